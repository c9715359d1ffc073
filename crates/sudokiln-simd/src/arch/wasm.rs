//! The WebAssembly SIMD back end, for builds with `-C target-feature=+simd128`.

use std::arch::wasm32::*;

use super::Backend;
use crate::candidates::Piece;
use crate::lanes::LaneSet;
use crate::pass::pass;
use crate::vector::Vector;

pub(super) const BACKEND: Backend =
    Backend { name: "simd128", width: 8, pass: pass::<Simd128>, solo: None };

#[derive(Clone, Copy)]
struct Simd128(v128);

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
