//! The history of moves: the starting position, and the comparison of two copies of a game.

use super::Game;
use super::contents::{Contents, Edit};
use crate::model::named_enum;

named_enum! {
    /// How a game relates to another copy of it, judged by their moves alone.
    pub enum Comparison as "comparison" {
        /// They have the same moves, done and undone.
        Same = "same",
        /// It has the other's moves, and more.
        Ahead = "ahead",
        /// The other has its moves, and more.
        Behind = "behind",
        /// They differ only in moves that have been undone.
        Undone = "undone",
        /// Each has a move that the other lacks, or their puzzles differ.
        Apart = "apart",
    }
}

impl Game {
    /// Compares two copies of a game, such as saves from two devices. Time and hints do not count.
    pub fn compare(&self, other: &Self) -> Comparison {
        if self.puzzle.givens() != other.puzzle.givens() {
            return Comparison::Apart;
        }
        let (ours, theirs) = (self.moves(), other.moves());
        let has_theirs = ours.starts_with(&theirs[..other.undo.len()]);
        let has_ours = theirs.starts_with(&ours[..self.undo.len()]);
        match (has_theirs, has_ours) {
            (true, true) if ours == theirs && self.undo.len() == other.undo.len() => {
                Comparison::Same
            }
            (true, true) => Comparison::Undone,
            (true, false) => Comparison::Ahead,
            (false, true) => Comparison::Behind,
            (false, false) => Comparison::Apart,
        }
    }

    /// Raises the time, hints and mistakes to those of another copy of the game, where that has
    /// more. The other's time counts as [last read](Self::elapsed). A finished game no longer
    /// changes.
    pub fn merge_totals(&mut self, other: &Self, now: u64) {
        if !self.is_finished() {
            self.timer.raise_to(&other.timer, now);
            self.hints_used = self.hints_used.max(other.hints_used);
            self.mistakes_made = self.mistakes_made.max(other.mistakes_made);
        }
    }

    /// Makes the present position the start, for example once the notes of a practice puzzle are
    /// filled in. Undo and rewind stop there, and a restart returns to it.
    pub fn keep_as_start(&mut self) {
        self.start = self.undo.len();
    }

    pub(super) fn contents_at_start(&self) -> Contents {
        let mut contents = self.contents.clone();
        self.undo[self.start..].iter().rev().for_each(|edit| _ = contents.apply(edit));
        contents
    }

    /// All moves in playing order: those from the givens to this position, then those that can be
    /// redone.
    fn moves(&self) -> Vec<Edit> {
        let mut contents = self.contents.clone();
        let mut moves: Vec<_> = self.undo.iter().rev().map(|edit| contents.apply(edit)).collect();
        moves.reverse();
        moves.extend(self.redo.iter().rev().cloned());
        moves
    }
}
