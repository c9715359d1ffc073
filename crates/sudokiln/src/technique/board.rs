//! The position that techniques inspect: placed digits and remaining candidates.

use super::Step;
use crate::model::{Geometry, bits};
use crate::{Cell, Digit, DigitSet, Grid};

/// A position, indexed both by cell and by house and digit. Houses go by their geometry ids.
#[derive(Clone)]
pub(crate) struct Board<'g> {
    geometry: &'g Geometry,
    /// 0 for an empty cell.
    values: Vec<u8>,
    /// Empty for a filled cell.
    candidates: Vec<DigitSet>,
    /// At `house * size + digit`: the slots where the digit is still a candidate.
    places: Vec<u32>,
    /// For each house, the slots of its empty cells.
    empty_slots: Vec<u32>,
    empty_count: usize,
}

impl<'g> Board<'g> {
    /// The position of `grid`, which has no clash, with every candidate that no peer rules out.
    pub(crate) fn new(grid: &'g Grid) -> Self {
        let geometry = grid.rules().geometry();
        let (size, house_count) = (geometry.size(), geometry.houses().len());
        let all = geometry.digits();
        let mut board = Self {
            geometry,
            values: vec![0; geometry.cell_count()],
            candidates: vec![all; geometry.cell_count()],
            places: vec![all.mask(); house_count * size],
            empty_slots: vec![all.mask(); house_count],
            empty_count: geometry.cell_count(),
        };
        for cell in geometry.cells() {
            if let Some(digit) = grid.get(cell) {
                board.place(cell, digit);
            }
        }
        board
    }

    #[inline]
    pub(crate) fn geometry(&self) -> &'g Geometry {
        self.geometry
    }

    /// The values in reading order, with 0 for an empty cell.
    #[inline]
    pub(crate) fn values(&self) -> &[u8] {
        &self.values
    }

    #[inline]
    pub(crate) fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    /// The slots of `house` where `digit` is a candidate.
    #[inline]
    pub(crate) fn places(&self, house: usize, digit: Digit) -> u32 {
        self.places[house * self.geometry.size() + digit.index()]
    }

    #[inline]
    pub(crate) fn empty_slots(&self, house: usize) -> u32 {
        self.empty_slots[house]
    }

    /// The cells in some `slots` of a house.
    #[inline]
    pub(crate) fn cells_at(
        &self,
        house: usize,
        slots: u32,
    ) -> impl Iterator<Item = Cell> + Clone + use<'g> {
        let cells = self.geometry.cells_of(house);
        bits(slots).map(move |slot| cells[slot])
    }

    #[inline]
    pub(crate) fn is_solved(&self) -> bool {
        self.empty_count == 0
    }

    /// Strikes out a candidate, if it is still there.
    #[inline]
    pub(crate) fn eliminate(&mut self, cell: Cell, digit: Digit) {
        if !self.candidates(cell).contains(digit) {
            return;
        }
        self.candidates[cell.index()].remove(digit);
        for seat in self.geometry.seats(cell) {
            let at = usize::from(seat.house) * self.geometry.size() + digit.index();
            self.places[at] &= !(1 << seat.slot);
        }
    }

    /// Fills an empty cell and strikes the digit from its peers.
    pub(crate) fn place(&mut self, cell: Cell, digit: Digit) {
        debug_assert_eq!(self.values[cell.index()], 0);
        self.values[cell.index()] = digit.get();
        self.empty_count -= 1;
        for other in self.candidates(cell).iter() {
            self.eliminate(cell, other);
        }
        for seat in self.geometry.seats(cell) {
            self.empty_slots[usize::from(seat.house)] &= !(1 << seat.slot);
        }
        for &peer in self.geometry.peers(cell) {
            self.eliminate(peer, digit);
        }
    }

    pub(crate) fn apply(&mut self, step: &Step) {
        step.eliminations.iter().for_each(|gone| self.eliminate(gone.cell, gone.digit));
        step.placements.iter().for_each(|new| self.place(new.cell, new.digit));
    }
}
