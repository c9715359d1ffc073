//! The text of a step split into lines, so that an interface can highlight the board line by line.

use serde::Serialize;

use super::Language;
use super::premises::relies_on;
use super::writer::Join::Or;
use super::writer::{Writer, say};
use crate::technique::{Board, Fact, Step};
use crate::{Candidate, Rules};

/// The text of one step, with the conclusion apart from the reasoning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Breakdown {
    /// The reasoning. A chain has a line for each assumption and each link.
    pub lines: Vec<BreakdownLine>,
    /// What to write in or strike out.
    pub conclusion: String,
}

/// A piece of reasoning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct BreakdownLine {
    /// One or more whole sentences.
    pub text: String,
    /// In a chain, what this line supposes or concludes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fact: Option<Fact>,
    /// The fact from which `fact` follows most directly. `None` for an assumption.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<Fact>,
}

impl BreakdownLine {
    pub(super) fn plain(text: String) -> Self {
        Self { text, fact: None, from: None }
    }
}

impl Breakdown {
    /// A breakdown of each of `steps`, taken in turn from `board`. `recalled` are the candidates
    /// that earlier hints ruled out; a step that relies on any of them starts with a line that says
    /// so.
    pub(super) fn of_steps(
        rules: &Rules,
        mut board: Board,
        steps: &[Step],
        recalled: &[Candidate],
        language: Language,
    ) -> Vec<Self> {
        let of_step = |step: &Step| {
            let writer = Writer { language, board: &board };
            let mut lines = writer.reasoning(step).concat();
            let mut used = recalled.to_vec();
            used.retain(|&gone| relies_on(rules, step, gone));
            if !used.is_empty() {
                lines.insert(0, BreakdownLine::plain(writer.recall(&used)));
            }
            let conclusion = writer.conclusion(step);
            board.apply(step);
            Self { lines, conclusion }
        };
        steps.iter().map(of_step).collect()
    }
}

impl Writer<'_> {
    /// Names the candidates that are `gone`, or what their cells have left if that is shorter.
    fn recall(&self, gone: &[Candidate]) -> String {
        let left = |cell| {
            let digits = self.digits(self.board.candidates(cell), Or);
            say!(self, "hint.left-in", "cell" = self.cell(cell), "digits" = digits)
        };
        let by_cell = gone.chunk_by(|one, next| one.cell == next.cell);
        let cells: Vec<_> = by_cell.map(|run| left(run[0].cell)).collect();
        let removed = say!(self, "hint.recalled", "removals" = self.removals(gone));
        let kept = say!(self, "hint.left", "cells" = self.clauses(&cells));
        if kept.len() < removed.len() { kept } else { removed }
    }
}
