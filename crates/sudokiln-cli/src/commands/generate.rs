//! `generate`: puzzles made to order.

use std::ops::ControlFlow;

use clap::Args;
use sudokiln::format::{Format, Record, WriteError};
use sudokiln::generate::Generator;
use sudokiln::rate::effort;
use sudokiln::sieve::{Quota, Sieve};
use sudokiln::{Limit, Puzzle};

use crate::order::{Harvest, OrderOptions, read_exclusions};
use crate::output::{Content, Ending, Items, Output, Style};
use crate::run::{Run, Status};

const EXAMPLES: &str = "\
Examples:
  sudokiln generate --difficulty hard
  sudokiln generate -n 1000 --minimal --seed march -o march.jsonl
  sudokiln generate --size 6 --difficulty easy --symmetry quarter
  sudokiln generate --variant jigsaw,diagonal
  sudokiln generate --technique x-wing
  sudokiln generate -n 100 --distinct --exclude march.jsonl";

/// Make puzzles that have exactly one solution
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Generate {
    #[command(flatten)]
    pub(super) order: OrderOptions,

    /// Add the effort and the likely minutes to each record
    #[arg(long)]
    effort: bool,
}

impl Generate {
    pub(super) fn run(&self, run: &Run) -> anyhow::Result<Status> {
        let columns: &[_] = if self.effort { &["effort", "minutes"] } else { &[] };
        let mut output = Output::open(run, Content::Puzzles, columns)?;
        let style = output.style().clone();
        let (order, count) = (&self.order, self.order.count.unwrap_or(1));
        order.check_indices(count)?;
        output.check_room(count)?;
        let generator = order.generator(run)?;
        let repeats = order.repeats();
        let Some(excluded) = read_exclusions(&order.exclude, repeats, generator.request(), run)
        else {
            run.complain("made nothing, since --exclude could not be read whole");
            output.finish(Ending::Worthless)?;
            return Ok(Status::BadInput);
        };
        run.monitor.expect(move || Some(count));
        let (sieve, mut quota) = (Sieve::new(repeats, excluded), Quota::new(order.start, count));
        let status = Harvest { generator: &generator, sieve: &sieve, run }.fill(
            &mut quota,
            |index, puzzle, limit| self.text(&generator, index, &puzzle, &style, run, limit),
            |texts| deliver(texts, &style, &mut output),
        );
        let is_worthless = quota.made() == 0 && count > 0;
        output.finish(if is_worthless { Ending::Worthless } else { Ending::Fit })?;
        Ok(status)
    }

    fn text(
        &self,
        generator: &Generator,
        index: u64,
        puzzle: &Puzzle,
        style: &Style,
        run: &Run,
        limit: Limit<'_>,
    ) -> Result<Vec<u8>, WriteError> {
        let mut text = Vec::with_capacity(puzzle.rules().cell_count() + 1);
        let record = || Record::generated(generator, index, puzzle, limit);
        match style.format_for(puzzle.rules()) {
            Format::Line => style.write_grid(puzzle.givens(), &mut text)?,
            Format::Grid => {
                style.write_grid(puzzle.givens(), &mut text)?;
                let practice = generator.request().technique.and_then(|_| record().practice);
                if let Some(practice) = practice {
                    let technique = run.messages.language.technique_name(practice.technique);
                    let values =
                        [("technique", &technique as _), ("position", &practice.position as _)];
                    text.extend((run.messages.fill("practice", &values) + "\n").bytes());
                }
            }
            format if format.is_record() => {
                let mut record = record();
                if self.effort {
                    record.set_effort(effort(puzzle));
                }
                style.write_record(&record, &mut text)?;
            }
            _ => style.write_record(&puzzle.into(), &mut text)?,
        }
        Ok(text)
    }
}

fn deliver(
    texts: Vec<Result<Vec<u8>, WriteError>>,
    style: &Style,
    output: &mut Output<'_>,
) -> ControlFlow<()> {
    let mut items = Items::new(style, texts.len());
    for text in texts {
        match text {
            Ok(text) => items.push_text(&text),
            Err(error) => return output.fail(error.into()),
        }
    }
    output.write(&items)
}
