//! `solve`: the solution of each puzzle, or why there is no single one.

use std::ops::RangeInclusive;

use clap::Args;
use sudokiln::Grid;
use sudokiln::format::{Format, Record};
use sudokiln::solve::{NotUnique, Outcome, solve_many};

use crate::input::{Batch, InputOptions, Item};
use crate::output::Content;
use crate::run::{Limits, Run, Status};
use crate::task::{BULK, Page, Task};

const EXAMPLES: &str = "\
With --format line, each result is the solution or a word: multiple, none, invalid (unreadable) or unknown (out of time).

Examples:
  sudokiln solve 1..4.4....1.2..3
  sudokiln solve puzzles.txt -o solutions.csv";

/// Solve puzzles, and prove each solution to be the only one
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Solve {
    #[command(flatten)]
    input: InputOptions,
}

impl Solve {
    pub(super) fn run(&self, run: &Run) -> anyhow::Result<Status> {
        self.perform(&self.input, run)
    }
}

impl Task for Solve {
    const CONTENT: Content = Content::Puzzles;
    const JOB_SIZES: RangeInclusive<usize> = BULK;

    fn work(&self, batch: &Batch, page: &mut Page<'_>, limits: Limits<'_>) {
        let mut outcomes = solve_many(batch.grids(), limits.search);
        for (item, outcome) in batch.items().zip(&mut outcomes) {
            // Borrowed, since moving a grid costs as much as writing it.
            if let Outcome::Unique(solution) = outcome {
                answer(page, item, solution);
                continue;
            }
            let reason = match std::mem::replace(outcome, Outcome::None) {
                Outcome::Multiple(solutions) => NotUnique::Multiple(solutions),
                Outcome::Unknown(stopped) => NotUnique::Unknown(stopped),
                _ => NotUnique::without_solution(item.grid),
            };
            page.refuse(item, &reason);
        }
    }
}

fn answer(page: &mut Page<'_>, item: Item<'_>, solution: &Grid) {
    match page.format(item) {
        // A line cannot hold regions or cages, but a solution does not need them. So the format's
        // check of the rules is skipped.
        Format::Line => page.answer_with(item, |text| {
            solution.write_line(text);
            text.push(b'\n');
            Ok(())
        }),
        format if format.is_record() => page.answer_record(item, &item.solved_record(solution)),
        _ => page.answer_grid(item, solution, || item.passed_on(Record::from(solution))),
    }
}
