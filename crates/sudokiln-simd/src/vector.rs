//! The narrow vector interface that the pass is written against.

use crate::candidates::Piece;
use crate::lanes::LaneSet;

/// A vector of 16-bit lanes.
///
/// Only [`Vector::load`] makes one from nothing, so holding a value proves that the processor has
/// its instructions, and every other operation is safe.
pub(crate) trait Vector: Copy {
    /// How many groups of eight lanes it holds.
    const GROUPS: usize;

    /// Reads the first `GROUPS` pieces.
    ///
    /// # Safety
    /// The processor must support this type's instructions.
    #[allow(unsafe_code)]
    unsafe fn load(pieces: &[Piece]) -> Self;

    /// Writes the first `GROUPS` pieces.
    fn store(self, pieces: &mut [Piece]);

    /// `value` in every lane.
    fn splat(self, value: u16) -> Self;

    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    /// `self & !other`.
    fn without(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn mul(self, other: Self) -> Self;
    /// For lanes below 0x8000, since SSE2 compares only signed words.
    fn min(self, other: Self) -> Self;
    /// For lanes below 0x8000.
    fn max(self, other: Self) -> Self;

    /// `value` in the lanes where `self` is zero, and zero elsewhere.
    fn where_zero(self, value: Self) -> Self;

    /// The lanes that are zero.
    fn zero_lanes(self) -> LaneSet;

    /// Within each group, alternates the words of `self` and `other`: first those of their low
    /// halves, then those of their high halves.
    fn interleave(self, other: Self) -> [Self; 2];

    /// Assigns `self` to `slot`. With [`Self::reload`], it marks where values should leave the
    /// registers and return, for a back end whose compiler would choose badly.
    #[inline(always)]
    fn spill(self, slot: &mut Self) {
        *slot = self;
    }

    /// The value in `slot`.
    #[inline(always)]
    fn reload(slot: &Self) -> Self {
        *slot
    }

    #[inline(always)]
    fn reload_three([a, b, c]: &[Self; 3]) -> [Self; 3] {
        [Self::reload(a), Self::reload(b), Self::reload(c)]
    }

    /// Returns `self`, but makes the compiler compute it here, which frees its operands' registers.
    /// It has an effect only where [`Self::spill`] is overridden.
    #[inline(always)]
    fn computed_now(self) -> Self {
        self.spill(&mut { self });
        self
    }

    /// `self` without its lowest bit.
    #[inline(always)]
    fn without_lowest(self) -> Self {
        self.and(self.add(self.splat(u16::MAX)))
    }

    /// The lanes that hold a single bit, and zero elsewhere.
    #[inline(always)]
    fn singles(self) -> Self {
        self.without_lowest().where_zero(self)
    }

    /// `self` narrowed to `forced` where the two overlap, and to `allowed` elsewhere.
    /// `forced` must be a subset of `allowed`.
    #[inline(always)]
    fn narrow(self, forced: Self, allowed: Self) -> Self {
        self.and(forced.or(self.and(forced).where_zero(allowed)))
    }
}
