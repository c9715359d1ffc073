//! The clues of a puzzle being dug under a table of houses.

use super::{CellMask, Houses, cells_of};
use crate::candidates::Candidates;
use crate::clues::{Removal, Removals};

/// A solution, and which of its cells are given.
pub struct HouseClues<'h> {
    houses: &'h Houses,
    /// Digits count from 0 here.
    solution: [u8; Houses::MOST_CELLS],
    position: Candidates,
    blank: CellMask,
    /// By digit, its cells in the solution.
    truth: [CellMask; Houses::MOST_DIGITS],
}

impl<'h> HouseClues<'h> {
    /// Starts on the givens in `values`, with 0 for a blank, and their only `solution`.
    pub fn new(houses: &'h Houses, values: &[u8], solution: &[u8]) -> Self {
        let position = houses.position(values);
        let mut clues = Self { houses, solution: [0; _], position, blank: 0, truth: [0; _] };
        for (cell, (&value, &answer)) in values.iter().zip(solution).enumerate() {
            clues.solution[cell] = answer - 1;
            clues.truth[usize::from(answer - 1)] |= 1 << cell;
            clues.blank |= CellMask::from(value == 0) << cell;
        }
        clues
    }

    /// Whether the givens alone force the blank `cell`.
    fn leave_single(&self, cell: usize) -> bool {
        let (houses, digit) = (self.houses, usize::from(self.solution[cell]));
        let seen = houses.peers[cell] & !self.blank;
        let unseen = self.truth[..houses.size].iter().filter(|&&cells| cells & seen == 0).count();
        let twins = cells_of(self.truth[digit] & !self.blank);
        let rivals = twins
            .fold(self.blank & !(1 << cell), |open, twin| open & !houses.peers[usize::from(twin)]);
        unseen == 1
            || cells_of(houses.house_ids[cell].into())
                .any(|id| houses.masks[usize::from(id)] & rivals == 0)
    }

    /// Whether the digit of the blank `cell` can be swapped with some other digit in a set of cells
    /// that are all blank, which gives a second solution.
    fn has_swap(&self, cell: usize) -> bool {
        let (peers, own) = (&self.houses.peers, self.truth[usize::from(self.solution[cell])]);
        let is_clueless_swap = |&other: &CellMask| {
            let (both, mut reached, mut fresh) = (own | other, 0, 1 << cell);
            while fresh != 0 && fresh & !self.blank == 0 {
                reached |= fresh;
                fresh = cells_of(fresh).fold(0, |all, it| all | peers[usize::from(it)])
                    & both
                    & !reached;
            }
            other != own && fresh == 0
        };
        self.truth[..self.houses.size].iter().any(is_clueless_swap)
    }
}

impl Removals for HouseClues<'_> {
    fn values(&self) -> [u8; 81] {
        let mut values = self.solution.map(|digit| digit + 1);
        cells_of(self.blank).for_each(|cell| values[usize::from(cell)] = 0);
        values
    }

    fn answer(&self, cell: usize) -> u16 {
        1 << self.solution[cell]
    }

    fn remove(&mut self, cell: usize) -> Removal {
        self.position.set(cell, self.houses.all_digits());
        self.blank |= 1 << cell;
        if self.leave_single(cell) {
            Removal::Unique
        } else if self.has_swap(cell) {
            Removal::Multiple
        } else {
            Removal::Unknown
        }
    }

    fn restore(&mut self, cell: usize) {
        self.position.set(cell, self.answer(cell));
        self.blank &= !(1 << cell);
    }

    fn ask_for_another(&self, cell: usize, position: &mut Candidates) {
        *position = self.position;
        position.set(cell, self.houses.all_digits() & !self.answer(cell));
    }
}
