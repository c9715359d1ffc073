//! The search for locked sets, which subsets, fish and the patterns of uniqueness share.

use std::ops::ControlFlow::{self, Continue};

use super::board::{at_most, exactly};
use crate::model::bits;

/// A search among up to 25 masks for a *locked set*: `size` masks whose union has only `size` bits.
/// It serves naked subsets (a mask of digits for each cell), hidden subsets (of cells for each
/// digit) and fish (of crossing lines for each line).
pub(super) struct Masks {
    size: usize,
    masks: [u32; 32],
    /// The members whose masks have 2 to `size` bits.
    eligible: u32,
}

/// A callback that receives each locked set: the bit mask of its members, and the union of their
/// masks.
type Visit<'v, B> = &'v mut dyn FnMut(u32, u32) -> ControlFlow<B>;

impl Masks {
    /// Takes the mask of each member of `among`.
    #[inline]
    pub(super) fn new(size: usize, among: u32, mask_of: impl Fn(usize) -> u32) -> Self {
        let mut all = Self { size, masks: [0; 32], eligible: 0 };
        for member in bits(among) {
            let mask = mask_of(member);
            all.masks[member % 32] = mask;
            all.eligible |= u32::from(at_most(mask, size) & !at_most(mask, 1)) << member;
        }
        all
    }

    /// Visits the locked sets by increasing bitmask of members.
    #[inline]
    pub(super) fn locked<B>(&self, visit: Visit<'_, B>) -> ControlFlow<B> {
        self.completing(0, self.size, visit)
    }

    /// Visits the sets of `wanted` members whose union, together with `seed`, has exactly `size`
    /// bits.
    #[inline]
    pub(super) fn completing<B>(
        &self,
        seed: u32,
        wanted: usize,
        visit: Visit<'_, B>,
    ) -> ControlFlow<B> {
        self.extend(self.eligible, wanted, (0, seed), visit)
    }

    #[inline]
    fn extend<B>(
        &self,
        pool: u32,
        wanted: usize,
        (chosen, union): (u32, u32),
        visit: Visit<'_, B>,
    ) -> ControlFlow<B> {
        match wanted {
            0 if exactly(union, self.size) => visit(chosen, union),
            1.. if !at_most(pool, wanted - 1) => self.branch(pool, wanted, (chosen, union), visit),
            _ => Continue(()),
        }
    }

    /// Tries each member of `pool` as the highest of those still wanted, and takes the rest from
    /// below it.
    fn branch<B>(
        &self,
        pool: u32,
        wanted: usize,
        (chosen, union): (u32, u32),
        visit: Visit<'_, B>,
    ) -> ControlFlow<B> {
        for member in bits(pool).skip(wanted - 1) {
            let union = union | self.masks[member % 32];
            let fits = |other: usize| at_most(union | self.masks[other % 32], self.size);
            let lower = if wanted > 1 { pool & ((1 << member) - 1) } else { 0 };
            let pool = bits(lower).fold(0, |pool, other| pool | u32::from(fits(other)) << other);
            self.extend(pool, wanted - 1, (chosen | 1 << member, union), visit)?;
        }
        Continue(())
    }
}
