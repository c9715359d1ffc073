//! Filling an order: generating on all cores, and delivering in the order of the indices.

use std::ops::{ControlFlow, Range, RangeInclusive};

use sudokiln::generate::Generator;
use sudokiln::sieve::{Batch, Quota, Shortfall, Sieve, Take};
use sudokiln::{Limit, Puzzle, Stopped};

use crate::run::{Finished, Limits, Run, Source, Status};

const BATCHES_IN_A_JOB: RangeInclusive<usize> = 1..=16;

/// The work of meeting a quota.
pub(crate) struct Harvest<'a> {
    pub(crate) generator: &'a Generator,
    pub(crate) sieve: &'a Sieve,
    pub(crate) run: &'a Run,
}

/// A batch, with about the memory that its products hold.
struct Crop<T> {
    batch: Batch<T>,
    bytes: usize,
}

impl<T: Send> Finished for Crop<T> {
    fn bytes(&self) -> usize {
        self.bytes
    }
}

/// Indices, handed out in whole batches of the generator.
struct Indices {
    range: Range<u64>,
    batch: u64,
}

impl Source for Indices {
    type Job = Range<u64>;

    fn next_job(&mut self, batches: usize) -> Option<Range<u64>> {
        let start = self.range.start;
        self.range.start = start.saturating_add(batches as u64 * self.batch).min(self.range.end);
        (start < self.range.start).then_some(start..self.range.start)
    }

    fn is_exhausted(&self) -> bool {
        self.range.is_empty()
    }
}

impl Harvest<'_> {
    /// Makes the puzzles, and tells the user why if it falls short. `prepare` turns each, with its
    /// index, into a product on a worker's thread; `deliver` takes the products in order, some at a
    /// time, and may break to end the run.
    pub(crate) fn fill<T: Send>(
        &self,
        quota: &mut Quota,
        prepare: impl Fn(u64, Puzzle, Limit<'_>) -> T + Sync,
        mut deliver: impl FnMut(Vec<T>) -> ControlFlow<()> + Send,
    ) -> Status {
        let run = self.run;
        let schedule = run.schedule(BATCHES_IN_A_JOB);
        let work = |indices| run.stop.with_limits(|limits| self.grow(indices, &prepare, limits));
        let make = |range: Range<u64>, take: &mut Take<'_, T>| {
            let share = (range.end - range.start).div_ceil(schedule.threads as u64);
            let batch = share.min(self.generator.batch_size() as u64);
            let _ = schedule.run(&mut Indices { range, batch }, work, |crop| take(crop.batch));
        };
        let mut made = quota.made();
        let outcome = quota.fill(make, |products| {
            made += products.len() as u64;
            run.monitor.advance(products.len() as u64, made);
            deliver(products)
        });
        run.complain(match outcome {
            Ok(()) => return Status::Done,
            Err(Shortfall::Stopped(stopped)) => self.explain(stopped, quota),
            Err(shortfall) => shortfall.to_string(),
        });
        Status::OutOfTime
    }

    fn grow<T>(
        &self,
        indices: Range<u64>,
        prepare: impl Fn(u64, Puzzle, Limit<'_>) -> T,
        limits: Limits<'_>,
    ) -> Crop<T> {
        let (stop, mut bytes) = (&self.run.stop, 0);
        if stop.should_stop() {
            return Crop { batch: Batch::stopped(Stopped::Cancelled), bytes };
        }
        let batch = self.sieve.batch(self.generator, indices, limits.search, |index, puzzle| {
            // About the length of a record.
            bytes += 8 * puzzle.rules().cell_count();
            let product = prepare(index, puzzle, limits.reasoning);
            // Its rating may have been cut short, and a record must not depend on the clock.
            if stop.should_stop() { Err(Stopped::Cancelled) } else { Ok(product) }
        });
        Crop { batch, bytes }
    }

    fn explain(&self, stopped: Stopped, quota: &Quota) -> String {
        let (made, index) = (quota.made(), quota.next_index());
        let cause = match stopped {
            Stopped::OutOfWork => format!(
                "out of time, for the puzzle at index {index} is too rare for the default limit; \
                 allow longer with --timeout SECONDS, or ask for less"
            ),
            _ if self.run.stop.is_interrupted() => "interrupted".to_owned(),
            _ => "out of time".to_owned(),
        };
        let (own, best) =
            (self.generator.version(), Generator::best_version(self.generator.request()));
        let is_outdone = own < best && !self.run.stop.is_interrupted();
        let advice = is_outdone.then(|| {
            format!("; --generator {best} has a better recipe for this request, with other puzzles")
        });
        format!("made {made} of {}: {cause}{}", quota.count(), advice.unwrap_or_default())
    }
}
