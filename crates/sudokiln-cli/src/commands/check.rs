//! `check`: what is right and wrong with each puzzle.

use std::ops::RangeInclusive;

use clap::Args;
use sudokiln::format::{Entry, Format};
use sudokiln::results::Findings;
use sudokiln::solve::prove_many;
use sudokiln::{Grid, Symmetry};

use crate::input::{Batch, InputOptions};
use crate::messages::Messages;
use crate::output::Content;
use crate::run::{Limits, Run, Status};
use crate::task::{Page, Task, UNEVEN};

const EXAMPLES: &str = "\
Examples:
  sudokiln check puzzle.sdk
  sudokiln check puzzles.txt --format csv";

/// Tell whether puzzles are valid, solved, unique, minimal and symmetric
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Check {
    #[command(flatten)]
    input: InputOptions,
}

impl Check {
    pub(super) fn run(&self, run: &Run) -> anyhow::Result<Status> {
        self.perform(&self.input, run)
    }
}

impl Task for Check {
    const CONTENT: Content = Content::Prose;
    const JOB_SIZES: RangeInclusive<usize> = UNEVEN;
    const COLUMNS: &[&str] =
        &["status", "valid", "solved", "unique", "minimal", "symmetry", "solution_right"];

    fn work(&self, batch: &Batch, page: &mut Page<'_>, limits: Limits<'_>) {
        let proofs = prove_many(batch.grids().to_vec(), limits.search);
        for (item, proof) in batch.items().zip(proofs) {
            let stated = item.entry.and_then(Entry::solution);
            let mut findings = Findings::new(item.grid, stated, proof, limits.search);
            // Finding redundant marks takes a search for each, so skip it for formats that do not
            // show them.
            if matches!(page.format(item), Format::Grid | Format::Jsonl | Format::Json) {
                let _ = findings.look_at_marks(limits.search);
            }
            if page.run().stop.is_unwanted() {
                return page.give_up(item);
            }
            match page.format(item) {
                Format::Grid => {
                    page.answer_text(item, &report(item.grid, &findings, page.messages()))
                }
                Format::Line => page.answer_text(item, &line(item.grid, &findings)),
                _ => page.answer_record(item, &findings.added_to(item.record())),
            }
            match (findings.unique(), findings.minimal()) {
                (Some(false), _) => page.mark_bad_input(),
                (_, None) => page.mark_out_of_time(),
                _ if findings.is_solution_right() == Some(false) => page.mark_bad_input(),
                _ => {}
            }
        }
    }
}

fn report(grid: &Grid, findings: &Findings<'_>, messages: &Messages) -> String {
    let mut lines = vec![grid.to_string()];
    let mut add = |name: &str, value: &str| {
        lines.push(messages.fill(&format!("check-{name}"), &[("value", &value)]));
    };
    for (name, answer) in findings.answers() {
        match findings.redundant.as_deref() {
            Some(cells @ [_, ..]) if name == "minimal" && !grid.is_full() => {
                let cells = messages.cells(cells, grid.rules());
                add(name, &messages.fill("check-redundant", &[("cells", &cells)]));
            }
            _ => add(name, messages.get(word(answer))),
        }
    }
    if let Some(marks) = &findings.redundant_marks {
        let name = |mark| messages.language.caption(mark, grid.rules()).map(|it| it.name);
        match marks.is_empty() {
            true => add("marks", messages.get("check-no-marks")),
            false => add("marks", &messages.list(marks.iter().filter_map(name))),
        }
    }
    add("clues", &grid.clues().to_string());
    let name = |kind| messages.fill(&format!("symmetry-{kind}"), &[]);
    add("symmetry", &messages.list(findings.symmetries().into_iter().map(name)));
    if let answer @ Some(_) = findings.is_solution_right() {
        add("stated-solution", messages.get(word(answer)));
    }
    let refusal = findings.proof.as_ref().err().map(|reason| messages.refusal(grid, reason, true));
    lines.join("\n") + "\n" + &refusal.unwrap_or_default()
}

fn line(grid: &Grid, findings: &Findings<'_>) -> String {
    let answers = findings.answers().map(|(name, answer)| format!("{name}={}", word(answer)));
    let symmetries: Vec<_> = findings.symmetries().into_iter().map(Symmetry::name).collect();
    format!("{grid}\t{}\tsymmetry={}\n", answers.join("\t"), symmetries.join(","))
}

fn word(answer: Option<bool>) -> &'static str {
    answer.map_or("unknown", |answer| if answer { "yes" } else { "no" })
}
