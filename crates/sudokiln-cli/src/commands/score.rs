//! `score`: how much of each puzzle an answer has right.

use std::ffi::{OsStr, OsString};
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use anyhow::{Context, anyhow};
use clap::{ArgGroup, Args};
use sudokiln::format::Format;
use sudokiln::results::add_result;
use sudokiln::score::score;
use sudokiln::solve::prove_many;

use crate::input::{Batch, InputOptions, Origin, read_whole};
use crate::output::Content;
use crate::run::{Limits, Run, Status};
use crate::task::{BULK, Page, Task};

/// The largest file of answers, which is held in memory whole.
const MOST_BYTES: u64 = 1 << 30;

const EXAMPLES: &str = "\
The score is the share of the blanks that are right.
It is 0 if a given was changed, or if the answer is no grid.

Examples:
  sudokiln score 1..4.4....1.2..3 --answer 1324342143122143
  sudokiln score puzzles.txt --answers answers.txt";

/// Score answers to puzzles from 0 to 1
#[derive(Args)]
#[command(after_help = EXAMPLES, group(ArgGroup::new("given").required(true)))]
pub(crate) struct Score {
    /// The answer to one puzzle, as a grid in any format
    #[arg(long, value_name = "TEXT", group = "given", allow_hyphen_values = true)]
    answer: Option<OsString>,

    /// A file with a line for each puzzle; write an answer of several lines as a JSON string
    #[arg(long, value_name = "FILE", group = "given")]
    answers: Option<OsString>,

    #[command(flatten)]
    input: InputOptions,
}

impl Score {
    pub(super) fn run(&self, run: &Run) -> anyhow::Result<Status> {
        let answers = match &self.answers {
            Some(name) => read_answers(name, run)?,
            None => self.answer.iter().map(|text| text.to_string_lossy().into_owned()).collect(),
        };
        let scoring = Scoring { answers, puzzles: AtomicU64::new(0) };
        let status = scoring.perform(&self.input, run)?;
        let (answers, puzzles) = (scoring.answers.len() as u64, scoring.puzzles.into_inner());
        if status == Status::Done && answers > puzzles && !run.stop.is_unwanted() {
            run.complain(format_args!("there are {answers} answers, but only {puzzles} puzzles"));
            return Ok(Status::BadInput);
        }
        Ok(status)
    }
}

fn read_answers(name: &OsStr, run: &Run) -> anyhow::Result<Vec<String>> {
    let origin = if name == "-" { Origin::Standard } else { Origin::File(name.into()) };
    let context = || format!("cannot read {}", origin.name(1));
    let (source, _) = origin.open(&run.stop).with_context(context)?;
    let bytes = read_whole(source, MOST_BYTES).with_context(context)?;
    let text = String::from_utf8_lossy(&bytes);
    let answer = |line: &str| serde_json::from_str(line).unwrap_or_else(|_| line.to_owned());
    Ok(text.trim_start_matches('\u{feff}').lines().map(answer).collect())
}

struct Scoring {
    answers: Vec<String>,
    /// How many puzzles were met.
    puzzles: AtomicU64,
}

impl Task for Scoring {
    const CONTENT: Content = Content::Numbers;
    const JOB_SIZES: RangeInclusive<usize> = BULK;
    const COLUMNS: &[&str] = &["status", "score"];

    fn work(&self, batch: &Batch, page: &mut Page<'_>, limits: Limits<'_>) {
        self.puzzles.fetch_max(batch.end(), Relaxed);
        let proofs = prove_many(batch.grids().to_vec(), limits.search);
        for ((place, item), proof) in (batch.first..).zip(batch.items()).zip(proofs) {
            let Some(answer) = self.answers.get(place as usize) else {
                let lack = anyhow!("puzzle {} has no answer; give one for each", place + 1);
                return page.fail(item.line, lack);
            };
            match (proof, page.format(item)) {
                (Err(reason), _) => page.refuse(item, &reason),
                (Ok(puzzle), Format::Line | Format::Grid) => {
                    page.answer_text(item, &format!("{}\n", score(&puzzle, answer)))
                }
                (Ok(puzzle), _) => {
                    let mut record = item.solved_record(puzzle.solution());
                    add_result(&mut record, "score", score(&puzzle, answer));
                    page.answer_record(item, &record);
                }
            }
        }
    }
}
