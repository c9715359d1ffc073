//! Filling the stock: which puzzles each section gets, so that none repeats another.

use std::ops::{ControlFlow, Range};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use sudokiln::canon::Seen;
use sudokiln::format::Record;
use sudokiln::generate::{Generator, Request};
use sudokiln::sieve::{Quota, Repeats, Shortfall, Sieve, Take, read_options};
use sudokiln::{Limit, Puzzle, Stopped};

use super::stock::{StockSection, Stocked, check_count};
use super::{Cause, Maker, Refusal, Stock};
use crate::PrintError;
use crate::book::{Stage, Watch, report};

/// Progress is reported after at most so many puzzles.
const LARGEST_BATCH: usize = 64;

/// The puzzles that one section needs generated.
#[derive(Debug)]
#[non_exhaustive]
pub struct Order<'a> {
    /// The section, counted from 0.
    pub section: usize,
    /// The generator that makes them.
    pub generator: &'a Generator,
    /// The sieve that keeps out the excluded puzzles.
    pub sieve: &'a Sieve,
    /// The quota that counts them and keeps out repeats.
    pub quota: &'a mut Quota,
}

impl Maker {
    /// How many puzzles are generated, for all sections and sheets together.
    pub fn generated_count(&self) -> usize {
        let generated =
            (0..self.plan.sections.len()).filter(|&at| self.plan.sections[at].file.is_none());
        generated.map(|at| self.count_of(at)).fold(0, usize::saturating_add)
    }

    /// How many puzzles a section needs for all sheets, or 0 if it takes all that its file has.
    pub(super) fn count_of(&self, at: usize) -> usize {
        let section = &self.plan.sections[at];
        let example = usize::from(section.lesson && section.count > 0);
        section.count.saturating_mul(self.plan.design.sheet_count()).saturating_add(example)
    }

    /// Generates and reads the puzzles on this thread. The plan needs a seed to generate any.
    pub fn puzzles(&self, watch: &Watch<'_>) -> Result<Stock, Refusal> {
        let (done, total) = (AtomicUsize::new(0), self.generated_count());
        let stop = || report(watch, Stage::Puzzles, done.load(Relaxed), total).is_err();
        let stock = self.puzzles_with(
            0,
            Seen::new(),
            &stop,
            |Order { section, generator, sieve, quota }| {
                let (mut puzzles, limit) = (Vec::new(), Limit::default().stop_when(&stop));
                let record = |index, puzzle| {
                    let record = Record::generated(generator, index, &puzzle, limit);
                    // Its rating may have been cut short.
                    if stop() { Err(Stopped::Cancelled) } else { Ok((puzzle, record)) }
                };
                let make = |indices: Range<u64>, take: &mut Take<'_, _>| {
                    let length = generator.batch_size().min(LARGEST_BATCH) as u64;
                    let end = indices.end.min(indices.start.saturating_add(length));
                    let _ = take(sieve.batch(generator, indices.start..end, limit, record));
                };
                let outcome = quota.fill(make, |kept| {
                    done.fetch_add(kept.len(), Relaxed);
                    puzzles.extend(kept);
                    ControlFlow::Continue(())
                });
                let message = match outcome {
                    Ok(()) => return Ok(puzzles),
                    Err(Shortfall::Stopped(Stopped::Cancelled)) => {
                        return Err(PrintError::Cancelled.into());
                    }
                    Err(Shortfall::Stopped(_)) => {
                        format!(
                            "made {} of {}: such puzzles are too rare; ask for less",
                            quota.made(),
                            quota.count()
                        )
                    }
                    Err(other) => other.to_string(),
                };
                Err(Refusal::new(Cause::Shortfall, "count", message).in_section(section))
            },
        )?;
        report(watch, Stage::Puzzles, total, total)?;
        Ok(stock)
    }

    /// As [`Self::puzzles`], but `fill` generates each section's puzzles with their records, on
    /// whatever threads it likes. Each request begins at the index `start`, and the puzzles whose
    /// keys under [`Repeats::Book`] are `excluded` stay out too. `stop` cancels the reading of files.
    pub fn puzzles_with<E: From<Refusal>>(
        &self,
        start: u64,
        mut excluded: Seen,
        stop: &dyn Fn() -> bool,
        mut fill: impl FnMut(Order<'_>) -> Result<Vec<(Puzzle, Record)>, E>,
    ) -> Result<Stock, E> {
        let generators = self.generators()?;
        let only = match &generators[..] {
            [Some(only)] => only.request(),
            _ => &Request::default(),
        };
        self.read_exclusions(read_options(only), &mut excluded, stop)?;
        let section = |planned| StockSection { planned, ..StockSection::default() };
        let mut stock =
            Stock { sections: (0..generators.len()).map(section).collect(), ..Stock::default() };
        // Files come first, so that no generated puzzle repeats one of theirs.
        for (at, bytes) in &self.puzzle_files {
            self.read_section(*at, bytes, &mut excluded, &mut stock, stop)
                .map_err(|it| it.in_section(*at))?;
        }
        check_count(stock.count.saturating_add(self.generated_count()))?;
        let (sieve, mut quota) = (Sieve::new(Repeats::Book, excluded), Quota::new(start, 0));
        let mut ends: Vec<(&Request, u64)> = Vec::new();
        for (section, generator) in generators.iter().enumerate() {
            let Some(generator) = generator else { continue };
            // A section goes on where an earlier one of the same request ended.
            let earlier = ends.iter().rfind(|(request, _)| *request == generator.request());
            quota =
                quota.then(earlier.map_or(start, |&(_, end)| end), self.count_of(section) as u64);
            let puzzles = fill(Order { section, generator, sieve: &sieve, quota: &mut quota })?;
            stock.count += puzzles.len();
            stock.sections[section].puzzles =
                puzzles.into_iter().map(|(it, record)| Stocked::new(it, record)).collect();
            ends.push((generator.request(), quota.next_index()));
        }
        Ok(stock)
    }

    /// The generator of each section, or `None` for a section that has a file.
    fn generators(&self) -> Result<Vec<Option<Generator>>, Refusal> {
        let plan = &self.plan;
        let generator = |at: usize| {
            let missing =
                || Refusal::new(Cause::Plan, "seed", "the plan has no seed; give it any text");
            let (seed, request) =
                (plan.seed.as_deref().ok_or_else(missing)?, &plan.sections[at].request);
            Generator::with_version(request, seed, plan.generator.unwrap_or(1)).map_err(|error| {
                match Generator::new(request, seed) {
                    Ok(_) => Refusal::new(Cause::Plan, "generator", error),
                    Err(_) => Refusal::new(Cause::Plan, "section", error).in_section(at),
                }
            })
        };
        let each = |at: usize| plan.sections[at].file.is_none().then(|| generator(at)).transpose();
        (0..plan.sections.len()).map(each).collect()
    }
}
