//! Propagation on any geometry: naked singles, hidden singles and cage combinations.

use crate::model::Geometry;
use crate::{Cell, DigitSet, Grid};

/// A cell or a house has run out of digits.
pub(super) struct Contradiction;

/// Each given alone in its cell, and every digit in the blanks.
pub(super) fn open_candidates(grid: &Grid) -> Vec<DigitSet> {
    let rules = grid.rules();
    rules.cells().map(|cell| grid.get(cell).map_or(rules.digits(), DigitSet::only)).collect()
}

/// Narrows positions, each given as the candidates of every cell. A solved cell has one candidate.
pub(super) struct Propagator<'g> {
    geometry: &'g Geometry,
    /// Solved cells whose digit has not yet left their peers.
    pending: Vec<Cell>,
}

impl<'g> Propagator<'g> {
    pub(super) fn new(geometry: &'g Geometry) -> Self {
        Self { geometry, pending: Vec::with_capacity(geometry.cell_count()) }
    }

    /// Settles a position in which only the `changed` cells differ from a settled one.
    pub(super) fn settle(
        &mut self,
        cells: &mut [DigitSet],
        changed: impl IntoIterator<Item = Cell>,
    ) -> Result<(), Contradiction> {
        self.pending.clear();
        for cell in changed {
            self.note(cell, cells[cell.index()])?;
        }
        loop {
            self.clear_peers(cells)?;
            for house in 0..self.geometry.houses().len() {
                self.place_hidden(cells, self.geometry.cells_of(house), self.geometry.digits())?;
            }
            let mut narrowed = false;
            for cage in 0..self.geometry.cages().len() {
                narrowed |= self.fit_cage(cells, cage)?;
            }
            if self.pending.is_empty() && !narrowed {
                return Ok(());
            }
        }
    }

    #[inline]
    fn note(&mut self, cell: Cell, digits: DigitSet) -> Result<(), Contradiction> {
        if digits.single().is_some() {
            self.pending.push(cell);
        }
        if digits.is_empty() { Err(Contradiction) } else { Ok(()) }
    }

    /// Keeps only the `allowed` digits of a cell, and returns whether that removed any.
    #[inline]
    fn keep(
        &mut self,
        cells: &mut [DigitSet],
        cell: Cell,
        allowed: DigitSet,
    ) -> Result<bool, Contradiction> {
        let digits = &mut cells[cell.index()];
        if digits.is_subset(allowed) {
            return Ok(false);
        }
        *digits &= allowed;
        self.note(cell, *digits).map(|()| true)
    }

    fn clear_peers(&mut self, cells: &mut [DigitSet]) -> Result<(), Contradiction> {
        while let Some(cell) = self.pending.pop() {
            let others = self.geometry.digits() - cells[cell.index()];
            for &peer in self.geometry.peers(cell) {
                self.keep(cells, peer, others)?;
            }
        }
        Ok(())
    }

    /// Places each of the `needed` digits that has one cell left in `group`.
    #[inline]
    fn place_hidden(
        &mut self,
        cells: &mut [DigitSet],
        group: &[Cell],
        needed: DigitSet,
    ) -> Result<(), Contradiction> {
        let [mut once, mut twice, mut solved] = [DigitSet::EMPTY; 3];
        for cell in group {
            let digits = cells[cell.index()];
            twice |= once & digits;
            once |= digits;
            solved |= if digits.single().is_some() { digits } else { DigitSet::EMPTY };
        }
        if !needed.is_subset(once) {
            return Err(Contradiction);
        }
        let hidden = needed - twice - solved;
        if hidden.is_empty() {
            return Ok(());
        }
        for &cell in group {
            let forced = cells[cell.index()] & hidden;
            if !forced.is_empty() {
                self.keep(cells, cell, DigitSet::only(forced.single().ok_or(Contradiction)?))?;
            }
        }
        Ok(())
    }

    /// Confines a cage to the combinations that still fit, and returns whether that removed a digit.
    fn fit_cage(&mut self, cells: &mut [DigitSet], cage: usize) -> Result<bool, Contradiction> {
        let members = &self.geometry.cages()[cage].cells;
        let present = members.iter().fold(DigitSet::EMPTY, |all, cell| all | cells[cell.index()]);
        let (mut allowed, mut needed) = (DigitSet::EMPTY, present);
        for &combination in self.geometry.combinations(cage) {
            let fits = |cell: &Cell| !(cells[cell.index()] & combination).is_empty();
            if combination.is_subset(present) && members.iter().all(fits) {
                allowed |= combination;
                needed &= combination;
            }
        }
        let mut narrowed = false;
        for &cell in members {
            narrowed |= self.keep(cells, cell, allowed)?;
        }
        self.place_hidden(cells, members, needed)?;
        Ok(narrowed)
    }
}
