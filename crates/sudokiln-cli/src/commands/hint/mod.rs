//! `hint`: the next step from a position in play, in three stages.

mod play;

use std::ffi::OsString;
use std::ops::RangeInclusive;

use clap::{Args, ValueEnum};
use serde_json::json;
use sudokiln::explain::{self, HintKind, hint};
use sudokiln::format::{Format, Record};
use sudokiln::results::{Position, add_result};
use sudokiln::{Cell, Puzzle};

use crate::input::{Batch, InputOptions, Item};
use crate::messages::{Messages, draw_with_brackets};
use crate::output::Content;
use crate::run::{Limits, Run, Status};
use crate::task::{Page, Task, UNEVEN};
use play::{Play, PlayerInput};

const EXAMPLES: &str = "\
Examples:
  sudokiln hint 1..4.4....1.2..3 --stage look
  sudokiln hint 1..4.4....1.2..3 --entries r1c2=2,r2c1=3
  sudokiln hint puzzle.txt --entries progress.txt --marks r4c5=137";

/// Point out a mistake, or give the simplest next step
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Hint {
    /// The digits entered so far: a grid in any format, with or without the givens, or a list such as r1c2=5,r3c4=7
    #[arg(long, value_name = "INPUT")]
    entries: Option<OsString>,

    /// The pencil marks: a pencil-mark grid, or a list such as r1c2=157,r3c4=27
    #[arg(long, value_name = "INPUT")]
    marks: Option<OsString>,

    /// How much to reveal: where to look, also the technique, or also the reasoning
    #[arg(long, value_enum, default_value_t = Stage::Reasoning)]
    stage: Stage,

    #[command(flatten)]
    input: InputOptions,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
enum Stage {
    #[value(alias = "1")]
    Look,
    #[value(alias = "2")]
    Technique,
    #[value(alias = "3")]
    Reasoning,
}

impl Hint {
    pub(super) fn run(&self, run: &Run) -> anyhow::Result<Status> {
        let player = PlayerInput::read(self.entries.as_deref(), self.marks.as_deref(), run)?;
        Hinting { player, stage: self.stage }.perform(&self.input, run)
    }
}

struct Hinting {
    player: PlayerInput,
    stage: Stage,
}

impl Task for Hinting {
    const CONTENT: Content = Content::Prose;
    const JOB_SIZES: RangeInclusive<usize> = UNEVEN;
    const COLUMNS: &[&str] = &["status", "hint"];

    fn work(&self, batch: &Batch, page: &mut Page<'_>, limits: Limits<'_>) {
        let messages = page.messages();
        page.each_puzzle(batch, limits, |page, item, puzzle| {
            let play = match self.player.play(item) {
                Ok(play) => play,
                Err(error) => return page.fail(item.line, error),
            };
            match hint(puzzle, &play.grid, &play.marks, messages.language, limits.reasoning) {
                Err(_) if page.run().stop.should_stop() => page.give_up(item),
                Err(error) => page.fail(item.line, error),
                Ok(hint) => match page.format(item) {
                    Format::Grid => page.answer_text(item, &self.in_words(messages, &play, &hint)),
                    Format::Line => {
                        let texts: Vec<_> = self.stages(&hint).map(|(_, text)| text).collect();
                        page.answer_text(item, &(texts.join("\t").replace('\n', " ") + "\n"));
                    }
                    _ => page.answer_record(item, &self.record(item, puzzle, hint)),
                },
            }
        });
    }
}

impl Hinting {
    /// The name and the text of each stage that was asked for.
    fn stages<'a>(&self, hint: &'a explain::Hint) -> impl Iterator<Item = (&'a str, &'a str)> {
        let stages =
            [("look", &hint.look), ("technique", &hint.technique), ("reasoning", &hint.reasoning)];
        stages.into_iter().take(self.stage as usize + 1).map(|(name, text)| (name, text.as_str()))
    }

    fn in_words(&self, messages: &Messages, play: &Play, hint: &explain::Hint) -> String {
        if hint.kind == HintKind::Solved {
            return format!("{}\n", hint.reasoning);
        }
        let line = |(name, text)| messages.fill(&format!("hint-{name}"), &[("text", &text)]) + "\n";
        let text: String = self.stages(hint).map(line).collect();
        if self.stage < Stage::Reasoning {
            return text;
        }
        let mistakes: Vec<Cell> = hint.mistakes.iter().map(|mistake| mistake.cell).collect();
        if !mistakes.is_empty() {
            return text + &draw_with_brackets(&play.grid, &mistakes);
        }
        let mut position = Position::new(play.grid.clone());
        position.narrow(&play.marks);
        hint.steps.iter().fold(text, |text, worded| {
            let drawing = position.draw_step(&worded.step);
            position.apply(&worded.step);
            text + &drawing
        })
    }

    fn record(&self, item: Item<'_>, puzzle: &Puzzle, hint: explain::Hint) -> Record {
        let mut record = item.solved_record(puzzle.solution());
        let mut fields = json!({"kind": hint.kind, "houses": hint.houses});
        self.stages(&hint).for_each(|(name, text)| fields[name] = text.into());
        record.steps.clear();
        if self.stage == Stage::Reasoning {
            fields["mistakes"] = json!(hint.mistakes);
            record.steps = hint.steps;
        }
        add_result(&mut record, "hint", fields);
        record
    }
}
