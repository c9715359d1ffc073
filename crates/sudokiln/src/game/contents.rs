//! What a player has written on the grid, and the reversible edits that change it.

use serde::{Deserialize, Serialize};

use crate::{Cell, Digit, DigitSet, Grid};

/// All that one cell holds. In a save it is `[cell, digit, notes, colour]`, the notes as a bit
/// mask.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Packed", into = "Packed")]
pub(super) struct CellContents {
    pub(super) cell: Cell,
    pub(super) digit: Option<Digit>,
    pub(super) notes: DigitSet,
    pub(super) colour: u8,
}

type Packed = (Cell, Option<Digit>, u32, u8);

impl From<Packed> for CellContents {
    fn from((cell, digit, notes, colour): Packed) -> Self {
        Self { cell, digit, notes: DigitSet::from_mask(notes), colour }
    }
}

impl From<CellContents> for Packed {
    fn from(held: CellContents) -> Self {
        (held.cell, held.digit, held.notes.mask(), held.colour)
    }
}

/// New contents for some cells, in reading order.
pub(super) type Edit = Vec<CellContents>;

/// The digits, notes and colours of every cell. A cell with a digit has no notes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Contents {
    pub(super) grid: Grid,
    pub(super) notes: Vec<DigitSet>,
    pub(super) colours: Vec<u8>,
}

impl Contents {
    pub(super) fn new(givens: &Grid) -> Self {
        let cells = givens.rules().cell_count();
        Self { grid: givens.clone(), notes: vec![DigitSet::EMPTY; cells], colours: vec![0; cells] }
    }

    fn at(&self, cell: Cell) -> CellContents {
        let (notes, colour) = (self.notes[cell.index()], self.colours[cell.index()]);
        CellContents { cell, digit: self.grid.get(cell), notes, colour }
    }

    /// The edit that turns these contents into `other`.
    pub(super) fn edit_to(&self, other: &Self) -> Edit {
        let theirs = self.grid.rules().cells().map(|cell| other.at(cell));
        theirs.filter(|&held| held != self.at(held.cell)).collect()
    }

    /// Makes an edit, and returns the one that takes it back.
    pub(super) fn apply(&mut self, edit: &[CellContents]) -> Edit {
        let back = edit.iter().map(|held| self.at(held.cell)).collect();
        for &CellContents { cell, digit, notes, colour } in edit {
            self.grid.set(cell, digit);
            self.notes[cell.index()] = notes;
            self.colours[cell.index()] = colour;
        }
        back
    }

    pub(super) fn enter(&mut self, cell: Cell, digit: Digit, clears_peers: bool) {
        self.grid.set(cell, Some(digit));
        self.notes[cell.index()] = DigitSet::EMPTY;
        if clears_peers {
            for peer in self.grid.rules().peers(cell) {
                self.notes[peer.index()].remove(digit);
            }
        }
    }

    /// Notes in each empty cell every digit that none of its peers holds.
    pub(super) fn fill_notes(&mut self) {
        let rules = self.grid.rules();
        for cell in rules.cells().filter(|&cell| self.grid.get(cell).is_none()) {
            let seen = rules.peers(cell).iter().filter_map(|&peer| self.grid.get(peer)).collect();
            self.notes[cell.index()] = rules.digits() - seen;
        }
    }
}
