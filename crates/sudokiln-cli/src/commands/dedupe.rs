//! `dedupe`: keeps the first of each set of equivalent puzzles.

use std::ops::RangeInclusive;
use std::sync::Mutex;

use clap::Args;
use sudokiln::canon::{Key, Seen};

use super::{canon, convert};
use crate::input::{Batch, InputOptions};
use crate::output::Content;
use crate::run::{Limits, Run, Status};
use crate::task::{Page, Placeholder, Task};

const EXAMPLES: &str = "\
Puzzles are equivalent if one is the other relabelled, turned, mirrored or shuffled.

Examples:
  sudokiln dedupe old.txt new.txt -o all.txt
  sudokiln dedupe --exact puzzles.txt";

/// Keep the first of each set of equivalent puzzles
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Dedupe {
    /// Drop only exact repeats
    #[arg(long)]
    exact: bool,

    #[arg(skip)]
    seen: Mutex<Seen>,

    #[command(flatten)]
    input: InputOptions,
}

impl Dedupe {
    pub(super) fn run(&self, run: &Run) -> anyhow::Result<Status> {
        self.perform(&self.input, run)
    }
}

impl Task for Dedupe {
    const CONTENT: Content = Content::Puzzles;
    const JOB_SIZES: RangeInclusive<usize> = canon::JOB_SIZES;
    const COLUMNS: &[&str] = &[];
    const PLACEHOLDER: Placeholder = Placeholder::Nothing;

    fn work(&self, batch: &Batch, page: &mut Page<'_>, _: Limits<'_>) {
        let key = if self.exact { Key::exact } else { Key::class };
        page.keys = batch.grids().iter().map(key).collect();
        batch.items().for_each(|item| convert::copy(page, item));
    }

    fn filter_page(&self, page: &mut Page<'_>) {
        let mut seen = self.seen.lock().expect("only one thread sifts at a time");
        page.items.retain(|place| seen.insert(page.keys[place]));
    }
}
