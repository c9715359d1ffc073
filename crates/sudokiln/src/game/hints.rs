//! Hints in a game: their stages, and the memory of what they have shown.

use serde::Serialize;

use super::{Action, Game};
use crate::explain::{self, Breakdown, DetailedHint, Hint, HintError, HintKind, Language};
use crate::{DigitSet, Grid, Limit};

/// A hint, and how much of it the player has asked for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct StagedHint {
    /// 1 for where to look, 2 for the technique, 3 for the reasoning.
    #[cfg_attr(feature = "typescript", ts(type = "1 | 2 | 3"))]
    pub stage: u8,
    /// The language of its words.
    pub lang: Language,
    /// All three stages.
    #[serde(flatten)]
    pub hint: Hint,
    /// The words of each step, in pieces.
    pub breakdowns: Vec<Breakdown>,
    /// Each cell's candidates as the first step sees them. Empty if there is no step.
    pub candidates: Vec<DigitSet>,
    /// For a mistake, how many correct entries [`Action::Rewind`] would take back with it.
    pub rewind_cost: usize,
}

impl StagedHint {
    /// The words of the present stage.
    pub fn text(&self) -> &str {
        match self.stage {
            1 => &self.hint.look,
            2 => &self.hint.technique,
            _ => &self.hint.reasoning,
        }
    }
}

impl Game {
    /// Shows the first stage of a hint for this position, or the next stage of the one on show.
    /// Asking in another language repeats the present stage in that language. Any change to the
    /// entries, notes or colours ends the hint.
    ///
    /// In cells without notes, it builds on what earlier hints have ruled out.
    pub fn hint(&mut self, language: Language, limit: Limit<'_>) -> Result<&StagedHint, HintError> {
        if let Some(shown) = self.hint.take_if(|shown| shown.lang == language) {
            return Ok(self.hint.insert(StagedHint { stage: 3.min(shown.stage + 1), ..shown }));
        }
        let (puzzle, grid, notes) = (&self.puzzle, self.grid(), self.notes());
        let DetailedHint { hint, breakdowns, candidates } =
            explain::detailed_hint(puzzle, grid, notes, &self.ruled_out, language, limit)?;
        let stage = self.hint.as_ref().map(|shown| shown.stage);
        if stage.is_none() && hint.kind != HintKind::Solved {
            self.hints_used = self.hints_used.saturating_add(1);
        }
        let rewind_cost = if hint.mistakes.is_empty() { 0 } else { self.rewind_cost() };
        let (stage, lang) = (stage.unwrap_or(1), language);
        Ok(self.hint.insert(StagedHint { stage, lang, hint, breakdowns, candidates, rewind_cost }))
    }

    /// The hint on show, which [`Action::ApplyHint`] follows.
    pub fn shown_hint(&self) -> Option<&StagedHint> {
        self.hint.as_ref()
    }

    /// Ends the hint on show, after `action` has changed the position; `before` is the earlier
    /// grid. If the player read its reasoning, its eliminations are remembered for later hints.
    pub(super) fn end_hint(&mut self, action: &Action, before: &Grid) {
        let read = self.hint.take().filter(|shown| shown.stage == 3);
        let steps = read.iter().flat_map(|shown| &shown.hint.steps);
        self.ruled_out.extend(steps.flat_map(|worded| &worded.step.eliminations));
        self.ruled_out.retain(|gone| self.contents.grid.get(gone.cell).is_none());
        self.ruled_out.sort_by_key(|gone| (gone.cell, gone.digit));
        self.ruled_out.dedup();
        // The reasons may have rested on a digit that is now gone.
        if *action == Action::Restart || self.correct_entries_lost(before, self.grid()) > 0 {
            self.ruled_out.clear();
        }
    }

    fn rewind_cost(&self) -> usize {
        let mut rewound = self.clone();
        rewound.rewind();
        self.correct_entries_lost(self.grid(), rewound.grid())
    }

    fn correct_entries_lost(&self, before: &Grid, after: &Grid) -> usize {
        let is_correct = |grid: &Grid, cell| grid.get(cell) == self.puzzle.solution().get(cell);
        let cells = self.puzzle.rules().cells();
        cells.filter(|&cell| is_correct(before, cell) && !is_correct(after, cell)).count()
    }
}
