//! The actions of a player, and what each does to the entries, notes and colours.

use serde::{Deserialize, Serialize};

use super::Game;
use super::contents::Contents;
use crate::explain::{Hint, HintKind};
use crate::json::with_whole_numbers;
use crate::{Cell, Digit, DigitSet};

/// One move. In JSON it is tagged: `{"action": "enter", "cells": [0], "digit": 5}`.
///
/// Givens among the `cells` are passed over, except by `Colour`. Whatever an action changes is
/// undone in one step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "action", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the variants describe their fields")]
pub enum Action {
    /// Writes `digit` in the `cells`, in place of their notes.
    Enter {
        #[serde(deserialize_with = "with_whole_numbers")]
        cells: Vec<Cell>,
        #[serde(deserialize_with = "with_whole_numbers")]
        digit: Digit,
    },
    /// Clears the entries of the `cells`; if they have none, their notes; failing that, their
    /// colours.
    Erase {
        #[serde(deserialize_with = "with_whole_numbers")]
        cells: Vec<Cell>,
    },
    /// Notes `digit` in the empty ones of the `cells`, or takes it out if they all have it.
    ToggleNote {
        #[serde(deserialize_with = "with_whole_numbers")]
        cells: Vec<Cell>,
        #[serde(deserialize_with = "with_whole_numbers")]
        digit: Digit,
    },
    /// Sets the notes of every empty cell to the digits that none of its peers holds.
    FillNotes,
    /// Clears all notes.
    ClearNotes,
    /// Gives the `cells` a `colour` from the interface's own palette; 0 is none.
    Colour {
        #[serde(deserialize_with = "with_whole_numbers")]
        cells: Vec<Cell>,
        #[serde(deserialize_with = "with_whole_numbers")]
        colour: u8,
    },
    /// Does what the hint on show says: takes out wrong entries, puts back notes, or takes its
    /// steps.
    ApplyHint,
    /// Goes back to the start: the givens, or the position that [`Game::keep_as_start`] kept. The
    /// timer keeps running.
    Restart,
    /// Takes back the last change.
    Undo,
    /// Repeats the last change that was taken back.
    Redo,
    /// Undoes moves until no entry is wrong. If none was wrong to begin with, it undoes moves until
    /// the notes of every cell that has any include its correct digit.
    Rewind,
}

/// Why an action does not fit the puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum ActionError {
    #[error("there is no cell {}; cells run from 0 to {}", cell.index(), cells - 1)]
    Cell { cell: Cell, cells: usize },
    #[error("there is no digit {}; digits run from 1 to {size}", digit.get())]
    Digit { digit: Digit, size: usize },
}

impl Game {
    pub(super) fn check(&self, action: &Action) -> Result<(), ActionError> {
        let rules = self.puzzle.rules();
        let (cells, digit) = match action {
            Action::Enter { cells, digit } | Action::ToggleNote { cells, digit } => {
                (cells, Some(*digit))
            }
            Action::Erase { cells } | Action::Colour { cells, .. } => (cells, None),
            _ => return Ok(()),
        };
        if let Some(&cell) = cells.iter().find(|cell| cell.index() >= rules.cell_count()) {
            return Err(ActionError::Cell { cell, cells: rules.cell_count() });
        }
        match digit.filter(|&digit| !rules.digits().contains(digit)) {
            Some(digit) => Err(ActionError::Digit { digit, size: rules.size() }),
            None => Ok(()),
        }
    }

    /// The entries, notes and colours after `action`, which has passed [`Self::check`]. Undo, redo
    /// and rewind change nothing here, as [`Self::play`] handles them.
    pub(super) fn contents_after(&self, action: &Action) -> Contents {
        let mut contents = self.contents.clone();
        match action {
            Action::Enter { cells, digit } => {
                self.open(cells).for_each(|cell| contents.enter(cell, *digit, self.auto_clear));
            }
            Action::Erase { cells } => self.erase(&mut contents, cells),
            Action::ToggleNote { cells, digit } => toggle_note(&mut contents, cells, *digit),
            Action::FillNotes => contents.fill_notes(),
            Action::ClearNotes => contents.notes.fill(DigitSet::EMPTY),
            Action::Colour { cells, colour } => {
                cells.iter().for_each(|cell| contents.colours[cell.index()] = *colour);
            }
            Action::ApplyHint => {
                self.hint.iter().for_each(|shown| self.follow(&mut contents, &shown.hint))
            }
            Action::Restart => contents = self.contents_at_start(),
            Action::Undo | Action::Redo | Action::Rewind => {}
        }
        contents
    }

    /// Those of `cells` that are not given.
    fn open(&self, cells: &[Cell]) -> impl Iterator<Item = Cell> {
        cells.iter().copied().filter(|&cell| self.puzzle.givens().get(cell).is_none())
    }

    fn erase(&self, contents: &mut Contents, cells: &[Cell]) {
        if self.open(cells).any(|cell| contents.grid.get(cell).is_some()) {
            self.open(cells).for_each(|cell| contents.grid.set(cell, None));
        } else if cells.iter().any(|cell| !contents.notes[cell.index()].is_empty()) {
            cells.iter().for_each(|cell| contents.notes[cell.index()] = DigitSet::EMPTY);
        } else {
            cells.iter().for_each(|cell| contents.colours[cell.index()] = 0);
        }
    }

    fn follow(&self, contents: &mut Contents, hint: &Hint) {
        for mistake in &hint.mistakes {
            match hint.kind {
                HintKind::WrongEntry => contents.grid.set(mistake.cell, None),
                _ => contents.notes[mistake.cell.index()].insert(mistake.digit),
            }
        }
        for step in hint.steps.iter().map(|worded| &worded.step) {
            step.eliminations
                .iter()
                .for_each(|gone| contents.notes[gone.cell.index()].remove(gone.digit));
            step.placements
                .iter()
                .for_each(|new| contents.enter(new.cell, new.digit, self.auto_clear));
        }
    }
}

fn toggle_note(contents: &mut Contents, cells: &[Cell], digit: Digit) {
    let empty = cells.iter().filter(|&&cell| contents.grid.get(cell).is_none());
    let all_have_it = empty.clone().all(|cell| contents.notes[cell.index()].contains(digit));
    for cell in empty {
        let notes = &mut contents.notes[cell.index()];
        if all_have_it { notes.remove(digit) } else { notes.insert(digit) }
    }
}
