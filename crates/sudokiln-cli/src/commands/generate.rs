//! `generate`: puzzles that meet a request.

use std::ops::ControlFlow;
use std::path::{Path, is_separator};

use anyhow::ensure;
use clap::Args;
use sudokiln::format::{Format, Record, WriteError};
use sudokiln::generate::Generator;
use sudokiln::rate::effort;
use sudokiln::sieve::{Quota, Sieve};
use sudokiln::{Limit, Puzzle};

use crate::order::{Harvest, OrderOptions, read_exclusions};
use crate::output::{Completeness, Content, Items, Output, Style};
use crate::run::{Run, Status};

const EXAMPLES: &str = "\
Examples:
  sudokiln generate --difficulty hard
  sudokiln generate -n 1000 --minimal --seed march -o march.jsonl
  sudokiln generate --size 6 --difficulty easy --symmetry quarter
  sudokiln generate --variant jigsaw,diagonal
  sudokiln generate --technique x-wing
  sudokiln generate --template heart.json --difficulty hard
  sudokiln generate -n 100 --distinct --exclude march.jsonl --append -o march.jsonl";

/// Make puzzles that have exactly one solution
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Generate {
    #[command(flatten)]
    pub(super) order: OrderOptions,

    /// Add the effort score and the estimated solving time in minutes to each record
    #[arg(long)]
    pub(super) effort: bool,

    /// Append to the file named by -o instead of replacing it
    #[arg(long)]
    pub(super) append: bool,
}

impl Generate {
    pub(super) fn run(&self, run: &Run) -> anyhow::Result<Status> {
        let findings: &[_] = if self.effort { &["effort", "minutes"] } else { &[] };
        let columns = [self.order.mark_columns(), findings].concat();
        if let Some(path) = run.options.output.as_deref().filter(|_| !self.append) {
            ensure!(
                !self.order.origins().any(|origin| origin.is_file(path)),
                "{} is read by this run, and would be replaced; add to it with --append, or choose \
                 another name for the output",
                path.display()
            );
        }
        let open = if self.append { Output::append } else { Output::open };
        let mut output = open(run, Content::Puzzles, &columns)?;
        let style = output.style().clone();
        ensure!(
            !self.effort || style.format().is_record(),
            "--effort adds fields to records; choose jsonl, json, csv or tsv with --format"
        );
        let (order, count) = (&self.order, self.order.count.unwrap_or(1));
        order.check_indices(count)?;
        output.check_room(count)?;
        let generator = order.generator(run)?;
        let repeats = order.repeats();
        let Some(excluded) = read_exclusions(&order.exclude, repeats, generator.request(), run)
        else {
            run.complain("made nothing, since --exclude could not be read whole");
            output.finish(Completeness::Empty)?;
            return Ok(Status::BadInput);
        };
        run.monitor.expect(move || Some(count));
        let (sieve, mut quota) = (Sieve::new(repeats, excluded), Quota::new(order.start, count));
        let status = Harvest { generator: &generator, sieve: &sieve, run }.fill(
            &mut quota,
            |index, puzzle, limit| self.text(&generator, index, &puzzle, &style, run, limit),
            |texts| deliver(texts, &style, &mut output),
        );
        let is_empty = quota.made() == 0 && count > 0;
        let file =
            output.finish(if is_empty { Completeness::Empty } else { Completeness::Complete })?;
        if run.stop.should_stop() && (1..count).contains(&quota.made()) {
            run.complain(self.how_to_go_on(&generator, &quota, file.as_deref(), &style, run));
        }
        Ok(status)
    }

    /// The advice after a run that was cut short: the options that make the remaining puzzles
    /// without overwriting those already written.
    fn how_to_go_on(
        &self,
        generator: &Generator,
        quota: &Quota,
        file: Option<&Path>,
        style: &Style,
        run: &Run,
    ) -> String {
        let mut options =
            format!("--start {} -n {}", quota.next_index(), quota.count() - quota.made());
        if self.order.seed.is_none() {
            options += &format!(" --seed {}", generator.seed());
            if self.order.generator.is_none() && generator.version() > 1 {
                options += &format!(" --generator {}", generator.version());
            }
        }
        let Some(file) = file else {
            return format!(
                "to go on, run it again with {options}, and keep this output: > would replace it"
            );
        };
        options += &format!(" --append -o {}", as_argument(file));
        // A partial file's name does not give its format.
        if run.options.output.as_deref() != Some(file) && style.format() != Format::Line {
            options += &format!(" --format {}", style.format());
        }
        if self.order.distinct {
            options += &format!(" --exclude {}", as_argument(file));
        }
        format!("to go on, run it again with {options}")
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

/// The path as it must be typed in the system's shell to make one argument that is no option.
fn as_argument(path: &Path) -> String {
    let text = path.display().to_string();
    let text = if text.starts_with('-') { format!("./{text}") } else { text };
    let is_plain =
        |symbol: char| symbol.is_alphanumeric() || is_separator(symbol) || "._:-".contains(symbol);
    if text.chars().all(is_plain) {
        text
    } else if cfg!(windows) {
        format!("\"{text}\"")
    } else {
        // Double quotes would still let the shell expand `$` and backticks.
        format!("'{}'", text.replace('\'', r"'\''"))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_in_the_advice_is_one_argument() {
        let typed = |path: &str| as_argument(Path::new(path));
        assert_eq!(typed("out/题目-1.jsonl"), "out/题目-1.jsonl");
        assert_eq!(typed("-a.txt"), "./-a.txt");
        if cfg!(windows) {
            assert_eq!(typed(r"C:\my file.txt"), r#""C:\my file.txt""#);
        } else {
            assert_eq!(typed("my $file.txt"), "'my $file.txt'");
            assert_eq!(typed("Ann's.txt"), r"'Ann'\''s.txt'");
        }
    }
}
