//! Propagation on any geometry: naked singles, hidden singles, cage combinations and sums.

mod sums;

use crate::model::{Geometry, bits};
use crate::{Cell, DigitSet, Grid};
use sums::Sum;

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
    sums: Vec<Sum>,
    /// A bit for each cage, then for each sum, whose cells changed since it was last tried.
    stale: Vec<u64>,
    /// For each cell, the same bits for the cages and sums that it is in.
    watchers: Vec<u64>,
    /// For each cell of a killer, one more than the contradictions that its sums have met.
    blame: Vec<u32>,
}

impl<'g> Propagator<'g> {
    pub(super) fn new(geometry: &'g Geometry) -> Self {
        let (cages, count) = (geometry.cages(), geometry.cell_count());
        let sums = if cages.is_empty() { Vec::new() } else { sums::implied(geometry) };
        let words = (cages.len() + sums.len()).div_ceil(64);
        let mut watchers = vec![0; words * count];
        let groups = cages.iter().map(|cage| &cage.cells).chain(sums.iter().map(|sum| &sum.cells));
        for (at, cells) in groups.enumerate() {
            cells
                .iter()
                .for_each(|cell| watchers[cell.index() * words + at / 64] |= 1 << (at % 64));
        }
        let blame = vec![1; if cages.is_empty() { 0 } else { count }];
        Self {
            geometry,
            pending: Vec::with_capacity(count),
            sums,
            stale: vec![0; words],
            watchers,
            blame,
        }
    }

    /// How often each cell has been in trouble; empty without cages.
    pub(super) fn blame(&self) -> &[u32] {
        &self.blame
    }

    /// Settles a position in which only the `changed` cells differ from a settled one.
    pub(super) fn settle(
        &mut self,
        cells: &mut [DigitSet],
        changed: impl IntoIterator<Item = Cell>,
    ) -> Result<(), Contradiction> {
        self.pending.clear();
        self.stale.fill(0);
        for cell in changed {
            self.note(cell, cells[cell.index()])?;
        }
        loop {
            self.clear_peers(cells)?;
            while let Some(at) = self.next_stale() {
                self.fit(cells, at).inspect_err(|_| self.accuse(at))?;
            }
            for house in 0..self.geometry.houses().len() {
                self.place_hidden(cells, self.geometry.cells_of(house), self.geometry.digits())?;
            }
            if self.pending.is_empty() {
                return Ok(());
            }
        }
    }

    fn next_stale(&mut self) -> Option<usize> {
        let (at, word) = self.stale.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let bit = bits(*word).next()?;
        *word ^= 1 << bit;
        Some(at * 64 + bit)
    }

    /// Tries the cage or the sum that has this bit in `stale`.
    fn fit(&mut self, cells: &mut [DigitSet], at: usize) -> Result<(), Contradiction> {
        match at.checked_sub(self.geometry.cages().len()) {
            None => self.fit_cage(cells, at)?,
            Some(sum) => {
                let used = self.sums[sum].support(cells);
                for (place, &digits) in used[..self.sums[sum].cells.len()].iter().enumerate() {
                    self.keep(cells, self.sums[sum].cells[place], digits)?;
                }
                self.stale[at / 64] &= !(1 << (at % 64));
            }
        }
        self.clear_peers(cells)
    }

    fn accuse(&mut self, at: usize) {
        let cages = self.geometry.cages();
        let cells =
            cages.get(at).map_or_else(|| &self.sums[at - cages.len()].cells, |it| &it.cells);
        for cell in cells {
            self.blame[cell.index()] = self.blame[cell.index()].saturating_add(1);
        }
    }

    #[inline]
    fn note(&mut self, cell: Cell, digits: DigitSet) -> Result<(), Contradiction> {
        if digits.single().is_some() {
            self.pending.push(cell);
        }
        let watchers = &self.watchers[cell.index() * self.stale.len()..];
        self.stale.iter_mut().zip(watchers).for_each(|(stale, watching)| *stale |= watching);
        if digits.is_empty() { Err(Contradiction) } else { Ok(()) }
    }

    /// Keeps only the `allowed` digits of a cell.
    #[inline]
    fn keep(
        &mut self,
        cells: &mut [DigitSet],
        cell: Cell,
        allowed: DigitSet,
    ) -> Result<(), Contradiction> {
        let digits = &mut cells[cell.index()];
        if digits.is_subset(allowed) {
            return Ok(());
        }
        *digits &= allowed;
        self.note(cell, *digits)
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

    /// Confines a cage to the combinations that still fit.
    fn fit_cage(&mut self, cells: &mut [DigitSet], cage: usize) -> Result<(), Contradiction> {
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
        for &cell in members {
            self.keep(cells, cell, allowed)?;
        }
        self.place_hidden(cells, members, needed)
    }
}
