//! `rate`: how hard each puzzle is.

use std::io::Write;
use std::ops::RangeInclusive;

use clap::Args;
use sudokiln::format::{Drawing, Format, Record};
use sudokiln::rate::{Report, effort, rate};
use sudokiln::{Difficulty, Puzzle};

use crate::input::{Batch, InputOptions, Item};
use crate::messages::Messages;
use crate::output::Content;
use crate::run::{Limits, Run, Status};
use crate::task::{Page, Placeholder, Task, UNEVEN};

const EXAMPLES: &str = "\
With --format line, each result is the puzzle, its rating and its level, separated by tabs.
A rating such as 10.2+ is a lower bound: the search reached its limit.
Records also hold the techniques and the effort.

Examples:
  sudokiln rate puzzles.txt
  sudokiln generate | sudokiln rate --format json";

/// Rate puzzles on the Sudoku Explainer scale, with their level and effort
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Rate {
    #[command(flatten)]
    input: InputOptions,
}

impl Rate {
    pub(super) fn run(&self, run: &Run) -> anyhow::Result<Status> {
        self.perform(&self.input, run)
    }
}

impl Task for Rate {
    const CONTENT: Content = Content::Findings;
    const JOB_SIZES: RangeInclusive<usize> = UNEVEN;
    const COLUMNS: &[&str] = &["status", "effort", "minutes", "techniques"];
    const PLACEHOLDER: Placeholder = Placeholder::Columns;

    fn work(&self, batch: &Batch, page: &mut Page<'_>, limits: Limits<'_>) {
        let stop = &page.run().stop;
        page.each_puzzle(batch, limits, |page, item, puzzle| {
            let report = rate(puzzle, limits.reasoning);
            if stop.is_unwanted() {
                return page.give_up(item);
            }
            match page.format(item) {
                Format::Line => page.answer_with(item, |text| {
                    Format::Line.check(puzzle.rules())?;
                    write_line(puzzle, &report, text);
                    Ok(())
                }),
                Format::Grid => page.answer_text(item, &in_words(page.messages(), puzzle, &report)),
                _ => page.answer_record(item, &record(item, puzzle, &report)),
            }
            if !report.exact && stop.should_stop() {
                page.mark_out_of_time();
            }
        });
    }
}

fn write_line(puzzle: &Puzzle, report: &Report, text: &mut Vec<u8>) {
    let (bound, level) = (if report.exact { "" } else { "+" }, report.difficulty);
    puzzle.givens().write_line(text);
    writeln!(text, "\t{}{bound}\t{}", report.rating, level.map_or("-", Difficulty::name))
        .expect("a vector takes any bytes");
}

fn in_words(messages: &Messages, puzzle: &Puzzle, report: &Report) -> String {
    let (drawing, language) = (Drawing::new(puzzle.givens()), messages.language);
    let Some(level) = report.difficulty.map(|level| language.difficulty_name(level)) else {
        return format!("{drawing}{}\n", messages.get("rate-full"));
    };
    let key = if report.exact { "rate-rating" } else { "rate-lower-bound" };
    let rating = messages.fill(key, &[("rating", &report.rating), ("level", &level)]);
    let effort = effort(puzzle);
    let (score, minutes) = (format!("{:.1}", effort.score), effort.minutes.round().max(1.0));
    let effort = messages.fill("rate-effort", &[("effort", &score), ("minutes", &minutes)]);
    let uses = report.techniques.iter();
    let uses = uses.map(|(&kind, count)| format!("{} ×{count}", language.technique_name(kind)));
    let techniques = messages.fill("rate-techniques", &[("techniques", &messages.list(uses))]);
    format!("{drawing}{rating}\n{effort}\n{techniques}\n")
}

fn record(item: Item<'_>, puzzle: &Puzzle, report: &Report) -> Record {
    let mut record = item.solved_record(puzzle.solution());
    record.set_rating(report.clone());
    record.set_effort(effort(puzzle));
    record
}
