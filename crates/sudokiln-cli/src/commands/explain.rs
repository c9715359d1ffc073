//! `explain`: each puzzle's whole solving path.

use std::ops::RangeInclusive;

use clap::Args;
use sudokiln::explain::explain;
use sudokiln::format::{Drawing, Format, WordedStep};
use sudokiln::results::Position;
use sudokiln::{Cell, Grid};

use crate::input::{Batch, InputOptions};
use crate::messages::{Messages, draw_with_brackets};
use crate::output::Content;
use crate::run::{Limits, Run, Status};
use crate::task::{Page, Task, UNEVEN};

const EXAMPLES: &str = "\
Examples:
  sudokiln explain 1..4.4....1.2..3
  sudokiln generate --difficulty hard | sudokiln explain --brief --lang zh
  sudokiln explain puzzle.sdk --format json";

/// Explain every step of the way to the solution
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Explain {
    /// Give the steps without drawing the grid
    #[arg(long)]
    brief: bool,

    #[command(flatten)]
    input: InputOptions,
}

impl Explain {
    pub(super) fn run(&self, run: &Run) -> anyhow::Result<Status> {
        self.perform(&self.input, run)
    }
}

impl Task for Explain {
    const CONTENT: Content = Content::Prose;
    const JOB_SIZES: RangeInclusive<usize> = UNEVEN;
    const COLUMNS: &[&str] = &["status", "steps"];

    fn work(&self, batch: &Batch, page: &mut Page<'_>, limits: Limits<'_>) {
        let messages = page.messages();
        page.each_puzzle(batch, limits, |page, item, puzzle| {
            let Ok(steps) = explain(puzzle, messages.language, limits.reasoning) else {
                return page.give_up(item);
            };
            match page.format(item) {
                Format::Grid => page.answer_text(item, &self.in_words(messages, item.grid, &steps)),
                Format::Line => {
                    let names: Vec<_> = steps.iter().map(|it| it.step.technique.name()).collect();
                    page.answer_text(item, &format!("{puzzle}\t{}\n", names.join(" ")));
                }
                _ => {
                    let mut record = item.solved_record(puzzle.solution());
                    record.steps = steps;
                    page.answer_record(item, &record);
                }
            }
        });
    }
}

impl Explain {
    /// Draws the candidates under each step that needs them, and the grid once after a run of singles.
    fn in_words(&self, messages: &Messages, givens: &Grid, steps: &[WordedStep]) -> String {
        if steps.is_empty() {
            return format!("{}\n", messages.get("explain-full"));
        }
        let mut text = if self.brief { String::new() } else { Drawing::new(givens).to_string() };
        let mut position = Position::new(givens.clone());
        let mut placed: Vec<Cell> = Vec::new();
        for (at, WordedStep { step, text: reasoning, .. }) in steps.iter().enumerate() {
            let technique = messages.language.technique_name(step.technique);
            text += &messages.fill(
                "explain-step",
                &[
                    ("number", &(at + 1)),
                    ("technique", &technique),
                    ("rating", &step.rating),
                    ("text", reasoning),
                ],
            );
            text.push('\n');
            if self.brief {
                continue;
            }
            if Position::is_single(step) {
                placed.extend(step.placements.iter().map(|placement| placement.cell));
            } else {
                text += &position.draw_step(step);
            }
            position.apply(step);
            let is_run_over = steps.get(at + 1).is_none_or(|next| !Position::is_single(&next.step));
            if is_run_over && !placed.is_empty() {
                text += &draw_with_brackets(position.grid(), &std::mem::take(&mut placed));
            }
        }
        text
    }
}
