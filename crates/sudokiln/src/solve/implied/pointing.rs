//! Pointing: a digit that a group must hold is removed from the cells that see all its places
//! there.

use crate::model::{Geometry, wide_bits};
use crate::solve::agenda::{Contradiction, Position};
use crate::{Cell, DigitSet};

pub(in crate::solve) struct Pointing {
    /// Each cell's peers as a mask. Above 128 cells it is empty, which turns pointing off.
    peers: Vec<u128>,
}

impl Pointing {
    pub(super) fn new(geometry: &Geometry) -> Self {
        let mask = |cell| geometry.peers(cell).iter().fold(0, |mask, it| mask | 1 << it.index());
        let fits = geometry.cell_count() <= u128::BITS as usize;
        Self { peers: geometry.cells().filter(|_| fits).map(mask).collect() }
    }

    /// Applies pointing for each of the `needed` digits, which `cells` must hold.
    #[inline]
    pub(super) fn strike(
        &self,
        position: &mut Position<'_>,
        cells: &[Cell],
        needed: DigitSet,
    ) -> Result<(), Contradiction> {
        for digit in needed.iter().take_while(|_| !self.peers.is_empty()) {
            let places = cells.iter().filter(|&&cell| position.get(cell).contains(digit));
            let seen = places.map(|cell| self.peers[cell.index()]).reduce(|all, its| all & its);
            let seen = seen.ok_or(Contradiction)?;
            let others = DigitSet::from_mask(!DigitSet::only(digit).mask());
            for index in wide_bits(seen) {
                position.keep(Cell::new(index), others)?;
            }
        }
        Ok(())
    }
}
