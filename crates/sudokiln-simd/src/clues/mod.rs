//! The clues of a puzzle being dug, in forms that settle most removals without a search.
//!
//! Of the 81 removals tried for a minimal puzzle, about 41 leave the cell a single, 12 leave a set
//! of swappable cells without a clue, and 28 need a search in the lanes. Nothing here is generic,
//! so it is compiled for speed even where its caller is compiled for size.

mod givens;
mod swaps;

use crate::candidates::{ALL_DIGITS, Candidates};
use givens::Givens;
use swaps::Swaps;

/// What is known without a search after a clue has left a puzzle that had one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Removal {
    /// The solution is still the only one.
    Unique,
    /// There is another solution.
    Multiple,
    /// It takes the search of [`Removals::ask_for_another`] to tell.
    Unknown,
}

/// The givens of a puzzle with one solution, as they are taken out and put back.
pub trait Removals {
    /// The givens, with 0 for a blank. A grid of fewer than 81 cells uses the first entries.
    fn values(&self) -> [u8; 81];

    /// The mask of the solution's digit in `cell`.
    fn answer(&self, cell: usize) -> u16;

    /// Clears a given cell.
    fn remove(&mut self, cell: usize) -> Removal;

    /// Makes a blank cell a given again.
    fn restore(&mut self, cell: usize);

    /// Writes a position that has the givens, and every digit but the solution's in the blank
    /// `cell`. Any solution of it is a second solution of the puzzle.
    fn ask_for_another(&self, cell: usize, position: &mut Candidates);
}

/// A solution, and which of its cells are given.
pub struct Clues {
    /// Digits count from 0 here.
    solution: [u8; 81],
    position: Candidates,
    givens: Givens,
    swaps: Swaps,
}

impl Clues {
    /// Starts on the givens in `values`, with 0 for a blank, and their only `solution`.
    pub fn new(values: &[u8; 81], solution: &[u8; 81]) -> Self {
        let solution = solution.map(|value| value - 1);
        let mut givens = Givens::FULL;
        if values.contains(&0) {
            let blanks = (0..81).filter(|&cell| values[cell] == 0);
            blanks.for_each(|cell| givens.toggle(cell, solution[cell].into()));
        }
        let position = Candidates::from_values(values);
        Self { solution, position, givens, swaps: Swaps::new(&solution) }
    }
}

impl Removals for Clues {
    fn values(&self) -> [u8; 81] {
        let mut values = self.solution;
        for (value, &mask) in values.iter_mut().zip(self.position.0.as_flattened()) {
            *value = (*value + 1) * u8::from(mask != ALL_DIGITS);
        }
        values
    }

    #[inline]
    fn answer(&self, cell: usize) -> u16 {
        1 << self.solution[cell]
    }

    fn remove(&mut self, cell: usize) -> Removal {
        let digit = self.solution[cell].into();
        self.position.set(cell, ALL_DIGITS);
        self.givens.toggle(cell, digit);
        if self.givens.leave_single(cell, digit) {
            Removal::Unique
        } else if self.swaps.has_clueless_swap(cell, digit, &self.givens) {
            Removal::Multiple
        } else {
            Removal::Unknown
        }
    }

    fn restore(&mut self, cell: usize) {
        self.position.set(cell, self.answer(cell));
        self.givens.toggle(cell, self.solution[cell].into());
    }

    fn ask_for_another(&self, cell: usize, position: &mut Candidates) {
        *position = self.position;
        position.set(cell, !self.answer(cell));
    }
}
