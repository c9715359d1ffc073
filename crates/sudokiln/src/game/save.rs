//! Saved games: versioned JSON that holds the puzzle itself, the history and the time.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::Game;
use super::contents::{CellContents, Contents, Edit};
use super::description::Description;
use super::timer::Timer;
use crate::format::{ReadError, Record};
use crate::solve::NotUnique;
use crate::{Candidate, Cell, Digit, Grid, Limit, Puzzle, json};

/// The version that this release writes. Every earlier one must stay readable.
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Save {
    version: u32,
    puzzle: Record,
    /// The cells that differ from the givens.
    cells: Edit,
    undo: Vec<Edit>,
    redo: Vec<Edit>,
    elapsed_ms: u64,
    auto_clear: bool,
    hints_used: u32,
    mistakes_made: u32,
    /// How many of `undo`'s first moves make up the start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    start: Option<usize>,
    /// The candidates that hints have shown to be false.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    ruled_out: Vec<(Cell, Digit)>,
}

/// All that every version of a save has in common.
#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

/// Why a save cannot be loaded.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// It is not a saved game, or contradicts itself.
    #[error("the saved game is damaged: {0}")]
    Damaged(String),
    /// Its version is not one that this release knows.
    #[error("the saved game has version {0}, but this release reads version {VERSION}")]
    Version(u32),
    /// Its puzzle cannot be read.
    #[error("the saved game's puzzle cannot be read: {0}")]
    Unreadable(#[from] ReadError),
    /// Its puzzle was not proved to have one solution.
    #[error("the saved game cannot be played: {0}")]
    NotUnique(#[from] NotUnique),
}

impl Game {
    /// The whole game as JSON, except for the hint on show. It does not hold the solution.
    pub fn save(&mut self, now: u64) -> String {
        let save = Save {
            version: VERSION,
            puzzle: self.description.added_to(self.puzzle.givens().into()),
            cells: Contents::new(self.puzzle.givens()).edit_to(&self.contents),
            undo: self.undo.clone(),
            redo: self.redo.clone(),
            elapsed_ms: self.timer.read(now),
            auto_clear: self.auto_clear,
            hints_used: self.hints_used,
            mistakes_made: self.mistakes_made,
            start: (self.start > 0).then_some(self.start),
            ruled_out: self.ruled_out.iter().map(|gone| (gone.cell, gone.digit)).collect(),
        };
        json::text(&save)
    }

    /// Checks a save, proves its puzzle unique within `limit`, and returns the game, paused.
    pub fn load(text: &str, limit: Limit<'_>) -> Result<Self, LoadError> {
        let damaged = |error: &dyn Display| LoadError::Damaged(error.to_string());
        let value: serde_json::Value = serde_json::from_str(text).map_err(|e| damaged(&e))?;
        // Read first, since a later version may differ in everything else.
        let Versioned { version } = json::from_object(&value).map_err(|e| damaged(&e))?;
        if version != VERSION {
            return Err(LoadError::Version(version));
        }
        let save: Save = json::with_whole_numbers(value).map_err(|e| damaged(&e))?;
        let givens = save.puzzle.grid()?;
        for edit in save.undo.iter().chain(&save.redo).chain([&save.cells]) {
            check(&givens, edit).map_err(LoadError::Damaged)?;
        }
        let mut contents = Contents::new(&givens);
        contents.apply(&save.cells);
        check_history(&givens, &contents, &save)?;
        let puzzle = Puzzle::new(givens, limit)?;
        Ok(Self {
            ruled_out: check_ruled_out(&puzzle, &save.ruled_out)?,
            start: save.start.unwrap_or(0),
            puzzle,
            description: Description::of(&save.puzzle),
            contents,
            undo: save.undo,
            redo: save.redo,
            timer: Timer::stopped_at(save.elapsed_ms),
            auto_clear: save.auto_clear,
            hint: None,
            hints_used: save.hints_used,
            mistakes_made: save.mistakes_made,
        })
    }
}

fn check(givens: &Grid, edit: &[CellContents]) -> Result<(), String> {
    let rules = givens.rules();
    if !edit.is_sorted_by(|one, next| one.cell < next.cell) {
        return Err("the cells of a move are out of order".into());
    }
    for &CellContents { cell, digit, notes, .. } in edit {
        let fault = if cell.index() >= rules.cell_count() {
            "is outside the grid"
        } else if !(notes | digit.into_iter().collect()).is_subset(rules.digits()) {
            "holds a digit that is too large"
        } else if givens.get(cell).is_some_and(|given| Some(given) != digit) {
            "changes a given"
        } else if digit.is_some() && !notes.is_empty() {
            "holds both a digit and notes"
        } else {
            continue;
        };
        return Err(format!("cell {} {fault}", cell.index()));
    }
    Ok(())
}

/// Every move changes something, and undoing them all leads back to the givens.
fn check_history(givens: &Grid, contents: &Contents, save: &Save) -> Result<(), LoadError> {
    let walk = |edits: &[Edit]| {
        let mut contents = contents.clone();
        edits.iter().rev().all(|edit| contents.apply(edit) != *edit).then_some(contents)
    };
    if walk(&save.undo) == Some(Contents::new(givens))
        && walk(&save.redo).is_some()
        && save.start.unwrap_or(0) <= save.undo.len()
    {
        Ok(())
    } else {
        Err(LoadError::Damaged("the history does not lead to the position".into()))
    }
}

/// Later hints trust these eliminations, so each must fit the grid and differ from the solution.
fn check_ruled_out(puzzle: &Puzzle, pairs: &[(Cell, Digit)]) -> Result<Vec<Candidate>, LoadError> {
    let rules = puzzle.rules();
    let check = |&(cell, digit): &(Cell, Digit)| {
        let is_false = cell.index() < rules.cell_count()
            && rules.digits().contains(digit)
            && puzzle.solution().get(cell) != Some(digit);
        let fault = || format!("cell {} cannot have {digit} ruled out", cell.index());
        is_false.then_some(Candidate::new(cell, digit)).ok_or_else(|| LoadError::Damaged(fault()))
    };
    pairs.iter().map(check).collect()
}
