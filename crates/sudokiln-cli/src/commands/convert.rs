//! `convert`: the same puzzles in another format.

use std::ops::RangeInclusive;

use clap::Args;
use sudokiln::format::{Entry, Record};

use crate::input::{Batch, InputOptions, Item};
use crate::output::Content;
use crate::run::{Limits, Run, Status};
use crate::task::{BULK, Page, Placeholder, Task};

const EXAMPLES: &str = "\
Examples:
  sudokiln convert puzzles.txt -o puzzles.opensudoku
  sudokiln convert puzzle.sdk --format sudokupad";

/// Write puzzles in another format
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Convert {
    #[command(flatten)]
    input: InputOptions,
}

impl Convert {
    pub(super) fn run(&self, run: &Run) -> anyhow::Result<Status> {
        self.perform(&self.input, run)
    }
}

impl Task for Convert {
    const CONTENT: Content = Content::Puzzles;
    const JOB_SIZES: RangeInclusive<usize> = BULK;
    const COLUMNS: &[&str] = &[];
    const PLACEHOLDER: Placeholder = Placeholder::Nothing;

    fn work(&self, batch: &Batch, page: &mut Page<'_>, _: Limits<'_>) {
        batch.items().for_each(|item| copy(page, item));
    }
}

/// Writes a puzzle with as much of what the input said as the format holds.
pub(super) fn copy(page: &mut Page<'_>, item: Item<'_>) {
    let record = || item.entry.map_or_else(|| Record::from(item.grid), Entry::record);
    page.answer_grid(item, item.grid, record);
}
