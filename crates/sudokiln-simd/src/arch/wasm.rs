//! The WebAssembly SIMD back end, for builds with `-C target-feature=+simd128`.

use std::arch::wasm32::*;

use super::{Backend, Solo};
use crate::candidates::Piece;
use crate::houses::Houses;
use crate::jobs::Jobs;
use crate::lanes::{LaneSet, Lanes};
use crate::pass::{Report, pass, pass_under};
use crate::solo::{self, BoxVector};
use crate::vector::Vector;

pub(super) const BACKEND: Backend = Backend {
    name: "simd128",
    width: 8,
    pass: pass_simd128,
    pass_under: pass_under_simd128,
    solo: Some(Solo { run: solo_simd128, break_even: 8 }),
};

/// Not generic, so that it is compiled with this crate and not with a caller that is built for
/// size, where it takes twice as long.
#[inline(never)]
fn pass_simd128(lanes: &mut Lanes, busy: LaneSet, chooses: bool) -> Report {
    // SAFETY: an engine without these instructions refuses the whole module.
    unsafe { pass::<Simd128>(lanes, busy, chooses) }
}

#[inline(never)]
fn pass_under_simd128(houses: &Houses, lanes: &mut Lanes, busy: LaneSet, chooses: bool) -> Report {
    // SAFETY: an engine without these instructions refuses the whole module.
    unsafe { pass_under::<Simd128>(houses, lanes, busy, chooses) }
}

#[inline(never)]
fn solo_simd128(jobs: &mut dyn Jobs) {
    // SAFETY: an engine without these instructions refuses the whole module.
    unsafe { solo::run::<Pair>(jobs) }
}

#[derive(Clone, Copy)]
pub(crate) struct Simd128(v128);

impl Vector for Simd128 {
    const GROUPS: usize = 1;

    #[inline(always)]
    unsafe fn load(pieces: &[Piece]) -> Self {
        // SAFETY: a piece is one vector long.
        Self(unsafe { v128_load(pieces[0].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, pieces: &mut [Piece]) {
        // SAFETY: a piece is one vector long.
        unsafe { v128_store(pieces[0].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn splat(self, value: u16) -> Self {
        Self(u16x8_splat(value))
    }

    #[inline(always)]
    fn zero_lanes(self) -> LaneSet {
        u16x8_bitmask(u16x8_eq(self.0, u16x8_splat(0))).into()
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> [Self; 2] {
        [
            Self(u16x8_shuffle::<0, 8, 1, 9, 2, 10, 3, 11>(self.0, other.0)),
            Self(u16x8_shuffle::<4, 12, 5, 13, 6, 14, 7, 15>(self.0, other.0)),
        ]
    }

    /// V8 keeps loads and stores in order, but puts off all other work until a store needs it. Left
    /// to itself it loads a whole band first, and a third of the pass goes to spills.
    #[inline(always)]
    fn spill(self, slot: &mut Self) {
        // SAFETY: the pointer comes from a reference.
        unsafe { std::ptr::write_volatile(&mut slot.0, self.0) }
    }

    #[inline(always)]
    fn reload(slot: &Self) -> Self {
        // SAFETY: the pointer comes from a reference.
        Self(unsafe { std::ptr::read_volatile(&slot.0) })
    }

    binary_methods! {
        and(a, b) = v128_and(a, b);
        or(a, b) = v128_or(a, b);
        without(a, b) = v128_andnot(a, b);
        add(a, b) = u16x8_add(a, b);
        sub(a, b) = u16x8_sub(a, b);
        mul(a, b) = u16x8_mul(a, b);
        min(a, b) = u16x8_min(a, b);
        max(a, b) = u16x8_max(a, b);
        where_zero(a, b) = v128_and(u16x8_eq(a, u16x8_splat(0)), b);
    }
}

/// Sixteen lanes in two vectors.
#[derive(Clone, Copy)]
struct Pair(Simd128, Simd128);

macro_rules! on_both_halves {
    ($($method:ident),+) => {$(
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            Self(self.0.$method(other.0), self.1.$method(other.1))
        }
    )+};
}

impl Vector for Pair {
    const GROUPS: usize = 2;

    #[inline(always)]
    unsafe fn load(pieces: &[Piece]) -> Self {
        // SAFETY: the caller vouches for the instructions.
        unsafe { Self(Simd128::load(pieces), Simd128::load(&pieces[1..])) }
    }

    #[inline(always)]
    fn store(self, pieces: &mut [Piece]) {
        self.0.store(pieces);
        self.1.store(&mut pieces[1..]);
    }

    #[inline(always)]
    fn splat(self, value: u16) -> Self {
        Self(self.0.splat(value), self.1.splat(value))
    }

    #[inline(always)]
    fn zero_lanes(self) -> LaneSet {
        self.0.zero_lanes() | self.1.zero_lanes() << 8
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> [Self; 2] {
        let (low, high) = (self.0.interleave(other.0), self.1.interleave(other.1));
        [Self(low[0], high[0]), Self(low[1], high[1])]
    }

    on_both_halves!(and, or, without, add, sub, mul, min, max, where_zero);
}

impl BoxVector for Pair {
    #[inline(always)]
    fn along_band(self) -> [Self; 2] {
        let once = |Simd128(half)| Simd128(u16x8_shuffle::<1, 2, 0, 3, 5, 6, 4, 7>(half, half));
        let twice = |Simd128(half)| Simd128(u16x8_shuffle::<2, 0, 1, 3, 6, 4, 5, 7>(half, half));
        [Self(once(self.0), once(self.1)), Self(twice(self.0), twice(self.1))]
    }

    #[inline(always)]
    fn along_stack(self) -> [Self; 2] {
        let Self(Simd128(low), Simd128(high)) = self;
        [
            Self(
                Simd128(u64x2_shuffle::<1, 2>(low, high)),
                Simd128(u64x2_shuffle::<0, 3>(low, high)),
            ),
            Self(
                Simd128(u64x2_shuffle::<2, 0>(low, high)),
                Simd128(u64x2_shuffle::<1, 3>(low, high)),
            ),
        ]
    }
}
