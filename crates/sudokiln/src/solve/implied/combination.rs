//! Cells that hold one of several sets of digits, and what that takes from the cells around them.

use std::rc::Rc;

use super::pointing::Pointing;
use crate::solve::agenda::{Contradiction, Position};
use crate::{Cell, DigitSet};

pub(in crate::solve) struct Combination<'g> {
    pub(super) cells: &'g [Cell],
    pub(super) sets: &'g [DigitSet],
    pub(super) pointing: Rc<Pointing>,
}

impl Combination<'_> {
    /// A set stays if it has the solved digits, each of its digits has a cell, and each cell has
    /// one of its digits. A digit that all such sets have is placed if it has one cell, and
    /// otherwise removed from the cells that see all its places. That last step halves the search
    /// of a hard killer.
    ///
    /// The filter on sets resembles the one in `model/constraint/sets.rs`. They are kept apart so
    /// that tuning the solver cannot change a rating.
    #[inline]
    pub(super) fn narrow(&self, position: &mut Position<'_>) -> Result<(), Contradiction> {
        let spread = position.spread(self.cells);
        let (mut allowed, mut needed) = (DigitSet::EMPTY, spread.once);
        for &set in self.sets {
            if set.is_subset(spread.once)
                && spread.solved.is_subset(set)
                && self.cells.iter().all(|&cell| !(position.get(cell) & set).is_empty())
            {
                allowed |= set;
                needed &= set;
            }
        }
        self.cells.iter().try_for_each(|&cell| position.keep(cell, allowed))?;
        position.place_each(self.cells, needed - spread.twice - spread.solved)?;
        self.pointing.strike(position, self.cells, (needed & spread.twice) - spread.solved)
    }
}
