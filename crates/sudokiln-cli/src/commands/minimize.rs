//! `minimize`: digs a user's own grids or puzzles until no clue can go.

use std::num::NonZeroU32;
use std::ops::RangeInclusive;

use clap::Args;
use sudokiln::Symmetry;
use sudokiln::format::Record;
use sudokiln::generate::{MinimizeError, MinimizeOptions, minimize};

use crate::input::{Batch, InputOptions};
use crate::options::{names, positive};
use crate::output::Content;
use crate::run::{Limits, Run, Status};
use crate::task::{Page, Task, UNEVEN};

const EXAMPLES: &str = "\
Examples:
  sudokiln minimize 1234341221434321
  sudokiln generate --full | sudokiln minimize --symmetry rotational --seed 2";

/// Remove clues from puzzles or full grids while the solution stays unique
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Minimize {
    /// Remove clues only in groups that keep this symmetry
    #[arg(long, value_name = "KIND", default_value = "none")]
    #[arg(value_parser = names(Symmetry::ALL, Symmetry::name))]
    symmetry: Symmetry,

    /// Any text, which decides the order in which clues are tried
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
    #[arg(allow_hyphen_values = true)]
    seed: String,

    /// Stop after this many clues were tried and could not be removed
    #[arg(long, value_name = "N", value_parser = positive::<NonZeroU32>)]
    attempts: Option<NonZeroU32>,

    #[command(flatten)]
    input: InputOptions,
}

impl Minimize {
    pub(super) fn run(&self, run: &Run) -> anyhow::Result<Status> {
        self.perform(&self.input, run)
    }
}

impl Task for Minimize {
    const CONTENT: Content = Content::Puzzles;
    const JOB_SIZES: RangeInclusive<usize> = UNEVEN;

    fn work(&self, batch: &Batch, page: &mut Page<'_>, limits: Limits<'_>) {
        let mut options = MinimizeOptions::default();
        (options.symmetry, options.attempts) = (self.symmetry, self.attempts.map(NonZeroU32::get));
        options.seed.clone_from(&self.seed);
        page.each_puzzle(batch, limits, |page, item, puzzle| {
            match minimize(puzzle, &options, limits.search) {
                Ok(dug) => {
                    page.answer_grid(item, dug.givens(), || item.passed_on(Record::from(&dug)))
                }
                Err(MinimizeError::Stopped(_)) => page.give_up(item),
                Err(error) => page.fail(item.line, error),
            }
        });
    }
}
