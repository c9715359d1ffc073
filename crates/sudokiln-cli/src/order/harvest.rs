//! Filling an order: generating on all cores, and delivering in the order of the indices.

use std::ops::{ControlFlow, Range, RangeInclusive};

use sudokiln::{Limit, Puzzle, Stopped};

use super::Order;
use super::sieve::{Mark, Memory, Mesh};
use crate::run::{Finished, Limits, Run, Source, Status};

const BATCHES_IN_A_JOB: RangeInclusive<usize> = 1..=16;

/// How an order went.
pub(crate) struct Harvest {
    /// How many puzzles were delivered.
    pub(crate) count: u64,
    wanted: u64,
    pub(crate) next_index: u64,
    shortfall: Option<Shortfall>,
}

enum Shortfall {
    Stopped(Stopped),
    RanOut,
    UnreadableExclusions,
    Declined,
}

/// The puzzles of consecutive indices, up to the first that was not found in time.
struct Crop<T> {
    puzzles: Vec<(Mark, T)>,
    stopped: Option<Stopped>,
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

impl Order<'_> {
    /// Makes the puzzles. `prepare` turns each, with its index, into a product on a worker's thread;
    /// `deliver` takes the products in order, some at a time, and may break to end the run.
    pub(crate) fn fill<T: Send>(
        &self,
        prepare: impl Fn(u64, Puzzle, Limit<'_>) -> T + Sync,
        deliver: impl FnMut(Vec<T>) -> ControlFlow<()> + Send,
    ) -> Harvest {
        let wanted = self.count;
        self.run.monitor.expect(move || Some(wanted));
        match Mesh::new(self.repeats, self.exclude, self.generator.request(), self.run) {
            Some(mesh) => self.fill_through(&mesh, &mut Memory::default(), prepare, deliver),
            None => {
                let shortfall = Some(Shortfall::UnreadableExclusions);
                Harvest { count: 0, wanted, next_index: self.start, shortfall }
            }
        }
    }

    /// The same with a sieve of the caller's, which several orders can share.
    pub(crate) fn fill_through<T: Send>(
        &self,
        mesh: &Mesh,
        memory: &mut Memory,
        prepare: impl Fn(u64, Puzzle, Limit<'_>) -> T + Sync,
        mut deliver: impl FnMut(Vec<T>) -> ControlFlow<()> + Send,
    ) -> Harvest {
        let (run, wanted) = (self.run, self.count);
        let mut harvest = Harvest { count: 0, wanted, next_index: self.start, shortfall: None };
        let schedule = run.schedule(BATCHES_IN_A_JOB);
        let work = |indices| run.stop.with_limits(|it| self.grow(indices, mesh, &prepare, it));
        // The first round makes no puzzle in vain. If some were skipped, later rounds look further
        // ahead the more were, and are cut off when the order is full.
        while harvest.count < wanted && harvest.shortfall.is_none() {
            let skipped = harvest.next_index - self.start - harvest.count;
            let length = (wanted - harvest.count).max(skipped);
            let range = harvest.next_index..harvest.next_index.saturating_add(length);
            if range.is_empty() {
                harvest.shortfall = Some(Shortfall::RanOut);
            }
            let share = length.div_ceil(schedule.threads as u64);
            let mut indices =
                Indices { range, batch: share.min(self.generator.batch_size() as u64) };
            let _ = schedule.run(&mut indices, work, |crop| {
                let products = harvest.sift(crop, memory);
                run.monitor.advance(products.len() as u64, harvest.count);
                if deliver(products).is_break() {
                    harvest.shortfall = Some(Shortfall::Declined);
                }
                harvest.flow()
            });
        }
        harvest
    }

    fn grow<T>(
        &self,
        indices: Range<u64>,
        mesh: &Mesh,
        prepare: impl Fn(u64, Puzzle, Limit<'_>) -> T,
        limits: Limits<'_>,
    ) -> Crop<T> {
        let stop = &self.run.stop;
        let mut crop = Crop { puzzles: Vec::new(), stopped: None, bytes: 0 };
        let mut take = |index, puzzle: Puzzle| {
            let (mark, cells) = (mesh.mark(puzzle.givens()), puzzle.rules().cell_count());
            let product = prepare(index, puzzle, limits.reasoning);
            // Its rating may have been cut short, and a record must not depend on the clock.
            if stop.is_due() {
                crop.stopped = Some(Stopped::Cancelled);
            } else {
                crop.puzzles.push((mark, product));
                // About the length of a record.
                crop.bytes += 8 * cells;
            }
        };
        let outcome = match stop.is_due() {
            true => Err(Stopped::Cancelled),
            false => self.generator.puzzles(indices, limits.search, &mut take),
        };
        Crop { stopped: crop.stopped.or(outcome.err()), ..crop }
    }
}

impl Harvest {
    /// The products of `crop` that pass the sieve and are still wanted.
    fn sift<T>(&mut self, crop: Crop<T>, memory: &mut Memory) -> Vec<T> {
        let mut products = Vec::with_capacity(crop.puzzles.len());
        for (mark, product) in crop.puzzles {
            self.next_index += 1;
            if memory.admit(&mark) {
                products.push(product);
                self.count += 1;
            } else if memory.has_run_out() {
                self.shortfall = Some(Shortfall::RanOut);
            }
            if self.flow().is_break() {
                return products;
            }
        }
        self.shortfall = crop.stopped.map(Shortfall::Stopped);
        products
    }

    fn flow(&self) -> ControlFlow<()> {
        let is_over = self.count == self.wanted || self.shortfall.is_some();
        if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Tells the user why the order is not full, if it is not.
    pub(crate) fn report(&self, run: &Run) -> Status {
        let Self { count, wanted, next_index, .. } = self;
        let made = format!("made {count} of {wanted}");
        let (status, message) = match self.shortfall {
            None | Some(Shortfall::Declined) => return Status::Done,
            Some(Shortfall::UnreadableExclusions) => {
                (Status::BadInput, "made nothing, since --exclude could not be read whole".into())
            }
            Some(Shortfall::RanOut) => (
                Status::OutOfTime,
                format!(
                    "{made}: different puzzles of this kind have run out, and only repeats turn up; \
                     try a larger size or fewer wishes"
                ),
            ),
            Some(Shortfall::Stopped(Stopped::OutOfWork)) => (
                Status::OutOfTime,
                format!(
                    "{made}: out of time, for the puzzle at index {next_index} is too rare for the \
                     default limit; allow longer with --timeout SECONDS, or ask for less"
                ),
            ),
            Some(Shortfall::Stopped(_)) => {
                let cause = if run.stop.is_interrupted() { "interrupted" } else { "out of time" };
                let resume = format!("; the same seed with --start {next_index} goes on from here");
                let resume = if *count > 0 { resume.as_str() } else { "" };
                (Status::OutOfTime, format!("{made}: {cause}{resume}"))
            }
        };
        run.complain(message);
        status
    }
}
