//! A game in play: all the state behind an interface, with no drawing and no clock.
//!
//! Calls that depend on time take `now`, a reading in milliseconds of any one clock.
//!
//! ```
//! use sudokiln::game::{Action, Game};
//! use sudokiln::{Cell, Digit, Limit, Puzzle};
//!
//! let puzzle = Puzzle::new("1..4.4....1.2..3".parse()?, Limit::default())?;
//! let mut game = Game::new(puzzle, 0);
//! let digit = Digit::new(4).unwrap();
//! game.play(&Action::Enter { cells: vec![Cell::new(1)], digit }, 3_000)?;
//! assert_eq!(game.mistakes(), [Cell::new(1)]);
//!
//! let mut game = Game::load(&game.save(5_000), Limit::default())?;
//! game.play(&Action::Undo, 60_000)?;
//! assert_eq!((game.mistakes().len(), game.elapsed(61_000)), (0, 6_000));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod contents;
mod description;
mod hints;
mod history;
mod save;
#[cfg(test)]
mod tests;
mod timer;

pub use action::{Action, ActionError};
pub use hints::StagedHint;
pub use history::Comparison;
pub use save::LoadError;

use crate::explain;
use crate::format::Record;
use crate::{Candidate, Cell, Clash, DigitSet, Grid, Puzzle};
use contents::{Contents, Edit};
use description::Description;
use timer::Timer;

/// A puzzle with the player's entries, notes, colours, history and time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    puzzle: Puzzle,
    description: Description,
    contents: Contents,
    undo: Vec<Edit>,
    redo: Vec<Edit>,
    /// How many of the first moves make up the start, and cannot be undone.
    start: usize,
    timer: Timer,
    auto_clear: bool,
    hint: Option<StagedHint>,
    /// The candidates of empty cells that hints have shown to be false, in reading order.
    ruled_out: Vec<Candidate>,
    hints_used: u32,
    mistakes_made: u32,
}

impl Game {
    /// Starts a game and its timer. Notes are cleared automatically.
    pub fn new(puzzle: Puzzle, now: u64) -> Self {
        let mut game = Self {
            contents: Contents::new(puzzle.givens()),
            puzzle,
            description: Description::default(),
            undo: Vec::new(),
            redo: Vec::new(),
            start: 0,
            timer: Timer::stopped_at(0),
            auto_clear: true,
            hint: None,
            ruled_out: Vec::new(),
            hints_used: 0,
            mistakes_made: 0,
        };
        game.resume(now);
        game
    }

    /// Attaches the description in `record`, such as the title, level and seed. Saves include it.
    #[must_use]
    pub fn described_by(self, record: &Record) -> Self {
        Self { description: Description::of(record), ..self }
    }

    /// The puzzle with its solution, and whatever [describes](Self::described_by) it.
    pub fn record(&self) -> Record {
        self.description.added_to(Record::from(&self.puzzle))
    }

    /// Makes a move, and tells whether it changed anything. One that does resumes a paused timer,
    /// and the one that completes the puzzle stops it. A finished game no longer changes.
    pub fn play(&mut self, action: &Action, now: u64) -> Result<bool, ActionError> {
        self.check(action)?;
        if self.is_finished() {
            return Ok(false);
        }
        let before = self.grid().clone();
        let changed = match action {
            Action::Undo => self.step_back(),
            Action::Redo => apply_last(&mut self.contents, &mut self.redo, &mut self.undo),
            Action::Rewind => self.rewind(),
            _ => self.change_to(&self.contents_after(action)),
        };
        if changed {
            self.end_hint(action, &before);
            self.resume(now);
        }
        Ok(changed)
    }

    fn change_to(&mut self, contents: &Contents) -> bool {
        let edit = self.contents.edit_to(contents);
        if edit.is_empty() {
            return false;
        }
        let before = self.contents.grid.clone();
        self.undo.push(self.contents.apply(&edit));
        self.redo.clear();
        let is_new = |&cell: &Cell| before.get(cell) != contents.grid.get(cell);
        let made = self.mistakes().into_iter().filter(is_new).count();
        self.mistakes_made = self.mistakes_made.saturating_add(made as u32);
        true
    }

    fn step_back(&mut self) -> bool {
        self.undo.len() > self.start
            && apply_last(&mut self.contents, &mut self.undo, &mut self.redo)
    }

    fn rewind(&mut self) -> bool {
        let has_wrong_entry: fn(&Self) -> bool = |game| !game.mistakes().is_empty();
        let is_wrong = if has_wrong_entry(self) { has_wrong_entry } else { Self::lacks_a_note };
        let mut changed = false;
        while is_wrong(self) && self.step_back() {
            changed = true;
        }
        changed
    }

    fn lacks_a_note(&self) -> bool {
        let lacks =
            |cell: Cell| explain::missing_note(&self.puzzle, cell, self.notes()[cell.index()]);
        self.puzzle.rules().cells().any(|cell| lacks(cell).is_some())
    }

    /// The milliseconds played. They never fall, even if the clock is set back.
    pub fn elapsed(&mut self, now: u64) -> u64 {
        self.timer.read(now)
    }

    /// Stops the timer.
    pub fn pause(&mut self, now: u64) {
        self.timer.set_running(false, now);
    }

    /// Runs the timer, unless the game is finished.
    pub fn resume(&mut self, now: u64) {
        self.timer.set_running(!self.is_finished(), now);
    }

    /// Whether the timer is stopped although the game is not finished.
    pub fn is_paused(&self) -> bool {
        !self.timer.is_running() && !self.is_finished()
    }

    /// Whether every cell holds its digit.
    pub fn is_finished(&self) -> bool {
        self.grid().values() == self.puzzle.solution().values()
    }

    /// Whether an entry also takes its digit out of its peers' notes.
    pub fn auto_clear(&self) -> bool {
        self.auto_clear
    }

    /// Turns [`auto_clear`](Self::auto_clear) on or off for later entries.
    pub fn set_auto_clear(&mut self, on: bool) {
        self.auto_clear = on;
    }

    /// The puzzle being played.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The givens and the entries.
    pub fn grid(&self) -> &Grid {
        &self.contents.grid
    }

    /// Each cell's notes.
    pub fn notes(&self) -> &[DigitSet] {
        &self.contents.notes
    }

    /// Each cell's colour; 0 is none.
    pub fn colours(&self) -> &[u8] {
        &self.contents.colours
    }

    /// The cells that break a rule outright, givens included, in reading order.
    pub fn conflicts(&self) -> Vec<Cell> {
        let clashes = self.grid().clashes();
        let clashes_in =
            |cell: &Cell| clashes.iter().map(Clash::cells).any(|all| all.contains(cell));
        self.puzzle.rules().cells().filter(clashes_in).collect()
    }

    /// The cells whose entries differ from the solution, in reading order.
    pub fn mistakes(&self) -> Vec<Cell> {
        let solution = self.puzzle.solution();
        let is_wrong =
            |&cell: &Cell| self.grid().get(cell).is_some_and(|it| Some(it) != solution.get(cell));
        self.puzzle.rules().cells().filter(is_wrong).collect()
    }

    /// For each digit from 1 up, how many more the grid needs.
    pub fn remaining(&self) -> Vec<usize> {
        let size = self.puzzle.rules().size();
        let count =
            |grid: &Grid, value| grid.values().iter().filter(|&&other| other == value).count();
        let left =
            |value| count(self.puzzle.solution(), value).saturating_sub(count(self.grid(), value));
        (1..=size as u8).map(left).collect()
    }

    /// Whether [`Action::Undo`] would change anything.
    pub fn can_undo(&self) -> bool {
        self.undo.len() > self.start && !self.is_finished()
    }

    /// Whether [`Action::Redo`] would change anything.
    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty() && !self.is_finished()
    }

    /// How many hints the player has asked for, each counted once for all its stages.
    pub fn hints_used(&self) -> u32 {
        self.hints_used
    }

    /// How many wrong digits the player has entered, whether or not they are still there.
    pub fn mistakes_made(&self) -> u32 {
        self.mistakes_made
    }
}

/// Pops an edit from `from`, applies it, and pushes its inverse on `to`. Returns false if `from` is
/// empty.
fn apply_last(contents: &mut Contents, from: &mut Vec<Edit>, to: &mut Vec<Edit>) -> bool {
    from.pop().map(|edit| to.push(contents.apply(&edit))).is_some()
}
