//! `canon`: the canonical form, which all equivalent puzzles share.

use std::ops::RangeInclusive;

use clap::Args;
use sudokiln::canon::canonical;
use sudokiln::format::Record;

use crate::input::{Batch, InputOptions};
use crate::output::Content;
use crate::run::{Limits, Run, Status};
use crate::task::{Page, Task};

/// A canonical form takes microseconds, but a full grid's takes a hundred times as long.
pub(super) const JOB_SIZES: RangeInclusive<usize> = 1..=512;

const EXAMPLES: &str = "\
Puzzles are equivalent if one is the other relabelled, turned, mirrored or shuffled.

Examples:
  sudokiln canon puzzles.txt";

/// Print the canonical form of puzzles, which is the same for equivalent ones
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Canon {
    #[command(flatten)]
    input: InputOptions,
}

impl Canon {
    pub(super) fn run(&self, run: &Run) -> anyhow::Result<Status> {
        self.perform(&self.input, run)
    }
}

impl Task for Canon {
    const CONTENT: Content = Content::Puzzles;
    const JOB_SIZES: RangeInclusive<usize> = JOB_SIZES;

    fn work(&self, batch: &Batch, page: &mut Page<'_>, _: Limits<'_>) {
        for item in batch.items() {
            let form = canonical(item.grid);
            page.answer_grid(item, &form, || item.passed_on(Record::from(&form)));
        }
    }
}
