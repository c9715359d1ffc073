//! `candidates`: the digits that each cell holds in some solution.

use std::ops::RangeInclusive;

use clap::Args;
use serde_json::json;
use sudokiln::format::{Drawing, Format, Record};
use sudokiln::results::add_result;
use sudokiln::solve::{NotUnique, true_candidates};
use sudokiln::{Digit, DigitSet};

use crate::input::{Batch, InputOptions, Item};
use crate::output::Content;
use crate::run::{Limits, Run, Status};
use crate::task::{Page, Task, UNEVEN};

const EXAMPLES: &str = "\
If a puzzle has several solutions, the cells that list several digits show where to add a clue.

Examples:
  sudokiln candidates .2.4.4.221434321
  sudokiln candidates draft.json --format jsonl";

/// List the digits that each cell holds in at least one solution
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Candidates {
    #[command(flatten)]
    input: InputOptions,
}

impl Candidates {
    pub(super) fn run(&self, run: &Run) -> anyhow::Result<Status> {
        self.perform(&self.input, run)
    }
}

impl Task for Candidates {
    const CONTENT: Content = Content::Prose;
    const JOB_SIZES: RangeInclusive<usize> = UNEVEN;
    const COLUMNS: &[&str] = &["status", "true_candidates"];

    fn work(&self, batch: &Batch, page: &mut Page<'_>, limits: Limits<'_>) {
        for item in batch.items() {
            match (true_candidates(item.grid, limits.search), page.format(item)) {
                (Err(_), _) => page.give_up(item),
                (Ok(cells), _) if cells[0].is_empty() => {
                    page.refuse(item, &NotUnique::without_solution(item.grid))
                }
                (Ok(cells), Format::Grid) => {
                    page.answer_text(item, &Drawing::new(item.grid).candidates(&cells).to_string());
                }
                (Ok(cells), Format::Line) => {
                    let cells: Vec<_> = cells.into_iter().map(symbols).collect();
                    page.answer_text(item, &(cells.join(" ") + "\n"));
                }
                (Ok(cells), _) => page.answer_record(item, &record(item, &cells)),
            }
        }
    }
}

fn symbols(digits: DigitSet) -> String {
    digits.iter().map(Digit::symbol).collect()
}

fn record(item: Item<'_>, cells: &[DigitSet]) -> Record {
    let is_unique = cells.iter().all(|digits| digits.len() == 1);
    let mut record = item.record();
    add_result(&mut record, "status", if is_unique { "unique" } else { "multiple" });
    add_result(&mut record, "true_candidates", json!(cells));
    record
}
