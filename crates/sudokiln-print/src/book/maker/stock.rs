//! The puzzles of a book, each proved and graded, with what is known from solving them.

use std::sync::Arc;

use sudokiln::format::Record;
use sudokiln::rate::rate;
use sudokiln::{Difficulty, Limit, Puzzle};

use super::manifest::{self, ManifestSection};
use super::{Cause, Refusal};
use crate::book::study::Study;

/// A book is held in memory until it is complete.
const MOST_PUZZLES: usize = 200_000;

/// This much work nearly always settles a level. Puzzles that need more are almost all `extreme`.
const WORK_FOR_LEVEL: u64 = 100_000;

/// The puzzles of a book, before they are laid out. They serve any plan that differs from theirs
/// only in how it looks. The stock keeps what a layout learns by solving them, so a later layout
/// does not solve them again.
#[derive(Clone, Debug, Default)]
pub struct Stock {
    pub(super) sections: Vec<StockSection>,
    pub(super) warnings: Vec<String>,
    pub(super) count: usize,
}

#[derive(Clone, Debug, Default)]
pub(super) struct StockSection {
    /// The section of the plan that says how to print it.
    pub(super) planned: usize,
    /// The section that its puzzles had in the manifest that they were read from, if any.
    pub(super) origin: ManifestSection,
    pub(super) puzzles: Vec<Stocked>,
}

#[derive(Clone, Debug)]
pub(super) struct Stocked {
    pub(super) puzzle: Puzzle,
    pub(super) record: Arc<Record>,
    pub(super) study: Arc<Study>,
}

impl Stocked {
    pub(super) fn new(puzzle: Puzzle, record: Record) -> Self {
        Self { puzzle, record: record.into(), study: Arc::default() }
    }
}

impl Stock {
    /// `record` with the puzzle's own solution and level, whatever it claimed. The rating is cut
    /// short once `stop` says so.
    pub fn graded(mut record: Record, puzzle: &Puzzle, stop: &dyn Fn() -> bool) -> Record {
        let mut report = rate(puzzle, Limit::work(WORK_FOR_LEVEL).stop_when(stop));
        if !report.exact && report.difficulty != Some(Difficulty::Extreme) {
            report = rate(puzzle, Limit::default().stop_when(stop));
        }
        record.solution = Some(puzzle.solution().to_string());
        record.set_rating(report);
        record
    }

    /// Adds a puzzle from elsewhere, to be printed as the plan's first section says. Records from a
    /// manifest keep their own sections. It does not look for repeats.
    pub fn add(&mut self, puzzle: Puzzle, record: Record) -> Result<(), Refusal> {
        let origin = manifest::section_of(&record)?;
        if self.sections.last().is_none_or(|last| last.origin != origin) {
            self.sections.push(StockSection { origin, ..StockSection::default() });
        }
        self.count += 1;
        let last = self.sections.len() - 1;
        self.sections[last].puzzles.push(Stocked::new(puzzle, record));
        check_count(self.count)
    }
}

pub(super) fn check_count(count: usize) -> Result<(), Refusal> {
    let message = format_args!("a book holds at most {MOST_PUZZLES} puzzles; make several");
    if count <= MOST_PUZZLES { Ok(()) } else { Err(Refusal::new(Cause::Plan, "count", message)) }
}
