//! The x86-64 back ends: SSE2, which every such processor has, AVX2 and AVX-512.

use std::arch::x86_64::*;

use super::{Backend, Solo};
use crate::candidates::Piece;
use crate::houses::Houses;
use crate::jobs::Jobs;
use crate::lanes::{LaneSet, Lanes};
use crate::pass::{Report, pass, pass_under};
use crate::solo::{self, BoxVector};
use crate::vector::Vector;

#[inline]
pub(super) fn available() -> impl Iterator<Item = Backend> {
    let has_avx2 = is_x86_feature_detected!("avx2");
    let has_avx512 = is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512vl");
    let backends = [
        has_avx512.then_some(Backend {
            name: "avx512",
            width: 32,
            pass: pass_avx512,
            pass_under: pass_under_avx512,
            solo: Some(Solo { run: solo_avx512, break_even: 20 }),
        }),
        has_avx2.then_some(Backend {
            name: "avx2",
            width: 16,
            pass: pass_avx2,
            pass_under: pass_under_avx2,
            solo: Some(Solo { run: solo_avx2, break_even: 14 }),
        }),
        Some(Backend {
            name: "sse2",
            width: 8,
            pass: pass::<Xmm>,
            pass_under: pass_under::<Xmm>,
            solo: None,
        }),
    ];
    backends.into_iter().flatten()
}

#[target_feature(enable = "avx2")]
fn pass_avx2(lanes: &mut Lanes, busy: LaneSet, chooses: bool) -> Report {
    // SAFETY: this function's features include those of `Ymm`.
    unsafe { pass::<Ymm>(lanes, busy, chooses) }
}

#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
fn pass_avx512(lanes: &mut Lanes, busy: LaneSet, chooses: bool) -> Report {
    // SAFETY: this function's features include those of `Zmm`.
    unsafe { pass::<Zmm>(lanes, busy, chooses) }
}

#[target_feature(enable = "avx2")]
fn pass_under_avx2(houses: &Houses, lanes: &mut Lanes, busy: LaneSet, chooses: bool) -> Report {
    // SAFETY: this function's features include those of `Ymm`.
    unsafe { pass_under::<Ymm>(houses, lanes, busy, chooses) }
}

#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
fn pass_under_avx512(houses: &Houses, lanes: &mut Lanes, busy: LaneSet, chooses: bool) -> Report {
    // SAFETY: this function's features include those of `Zmm`.
    unsafe { pass_under::<Zmm>(houses, lanes, busy, chooses) }
}

#[target_feature(enable = "avx2")]
fn solo_avx2(jobs: &mut dyn Jobs) {
    // SAFETY: this function's features include those of `Ymm`.
    unsafe { solo::run::<Ymm>(jobs) }
}

/// Uses 256-bit vectors too, but AVX-512 gives it twice the registers and three-input logic.
#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
fn solo_avx512(jobs: &mut dyn Jobs) {
    // SAFETY: this function's features include those of `Ymm`.
    unsafe { solo::run::<Ymm>(jobs) }
}

/// Declares a vector type. The three widths differ only in the names of their intrinsics.
macro_rules! x86_vector {
    (
        $name:ident($register:ty), groups: $groups:literal,
        load: $load:ident, store: $store:ident, splat: $splat:ident,
        interleave: [$low:ident, $high:ident],
        zero_lanes($vector:ident) = $zero_lanes:expr;
        $($binary:tt)+
    ) => {
        #[derive(Clone, Copy)]
        pub(crate) struct $name($register);

        impl Vector for $name {
            const GROUPS: usize = $groups;

            #[inline(always)]
            unsafe fn load(pieces: &[Piece]) -> Self {
                // SAFETY: the slice is cut to one vector, and the caller vouches for the processor.
                Self(unsafe { $load(pieces[..$groups].as_ptr().cast()) })
            }

            #[inline(always)]
            fn store(self, pieces: &mut [Piece]) {
                // SAFETY: the slice is cut to one vector, and `self` proves the instructions.
                unsafe { $store(pieces[..$groups].as_mut_ptr().cast(), self.0) }
            }

            #[inline(always)]
            fn splat(self, value: u16) -> Self {
                // SAFETY: `self` proves the instructions.
                Self(unsafe { $splat(value as i16) })
            }

            #[inline(always)]
            fn zero_lanes(self) -> LaneSet {
                let $vector = self.0;
                // SAFETY: `self` proves the instructions.
                unsafe { $zero_lanes }
            }

            #[inline(always)]
            fn interleave(self, other: Self) -> [Self; 2] {
                // SAFETY: `self` proves the instructions.
                unsafe { [Self($low(self.0, other.0)), Self($high(self.0, other.0))] }
            }

            binary_methods! { $($binary)+ }
        }
    };
}

x86_vector! {
    Xmm(__m128i), groups: 1,
    load: _mm_loadu_si128, store: _mm_storeu_si128, splat: _mm_set1_epi16,
    interleave: [_mm_unpacklo_epi16, _mm_unpackhi_epi16],
    zero_lanes(a) = {
        let zero = _mm_setzero_si128();
        _mm_movemask_epi8(_mm_packs_epi16(_mm_cmpeq_epi16(a, zero), zero)) as LaneSet
    };
    and(a, b) = _mm_and_si128(a, b);
    or(a, b) = _mm_or_si128(a, b);
    without(a, b) = _mm_andnot_si128(b, a);
    add(a, b) = _mm_add_epi16(a, b);
    sub(a, b) = _mm_sub_epi16(a, b);
    mul(a, b) = _mm_mullo_epi16(a, b);
    min(a, b) = _mm_min_epi16(a, b);
    max(a, b) = _mm_max_epi16(a, b);
    where_zero(a, b) = _mm_and_si128(_mm_cmpeq_epi16(a, _mm_setzero_si128()), b);
}

x86_vector! {
    Ymm(__m256i), groups: 2,
    load: _mm256_loadu_si256, store: _mm256_storeu_si256, splat: _mm256_set1_epi16,
    interleave: [_mm256_unpacklo_epi16, _mm256_unpackhi_epi16],
    zero_lanes(a) = {
        let is_zero = _mm256_cmpeq_epi16(a, _mm256_setzero_si256());
        let (low, high) = (_mm256_castsi256_si128(is_zero), _mm256_extracti128_si256::<1>(is_zero));
        _mm_movemask_epi8(_mm_packs_epi16(low, high)) as LaneSet
    };
    and(a, b) = _mm256_and_si256(a, b);
    or(a, b) = _mm256_or_si256(a, b);
    without(a, b) = _mm256_andnot_si256(b, a);
    add(a, b) = _mm256_add_epi16(a, b);
    sub(a, b) = _mm256_sub_epi16(a, b);
    mul(a, b) = _mm256_mullo_epi16(a, b);
    min(a, b) = _mm256_min_epi16(a, b);
    max(a, b) = _mm256_max_epi16(a, b);
    where_zero(a, b) = _mm256_and_si256(_mm256_cmpeq_epi16(a, _mm256_setzero_si256()), b);
}

x86_vector! {
    Zmm(__m512i), groups: 4,
    load: _mm512_loadu_si512, store: _mm512_storeu_si512, splat: _mm512_set1_epi16,
    interleave: [_mm512_unpacklo_epi16, _mm512_unpackhi_epi16],
    zero_lanes(a) = _mm512_testn_epi16_mask(a, a);
    and(a, b) = _mm512_and_si512(a, b);
    or(a, b) = _mm512_or_si512(a, b);
    without(a, b) = _mm512_andnot_si512(b, a);
    add(a, b) = _mm512_add_epi16(a, b);
    sub(a, b) = _mm512_sub_epi16(a, b);
    mul(a, b) = _mm512_mullo_epi16(a, b);
    min(a, b) = _mm512_min_epi16(a, b);
    max(a, b) = _mm512_max_epi16(a, b);
    where_zero(a, b) = _mm512_maskz_mov_epi16(_mm512_testn_epi16_mask(a, a), b);
}

/// Shuffle controls that rotate the first three of four items by one place, and by two.
const TURN_ONCE: i32 = 0b11_00_10_01;
const TURN_TWICE: i32 = 0b11_01_00_10;

impl BoxVector for Ymm {
    #[inline(always)]
    fn along_band(self) -> [Self; 2] {
        // SAFETY: `self` proves the instructions.
        unsafe {
            [
                Self(_mm256_shufflehi_epi16::<TURN_ONCE>(_mm256_shufflelo_epi16::<TURN_ONCE>(
                    self.0,
                ))),
                Self(_mm256_shufflehi_epi16::<TURN_TWICE>(_mm256_shufflelo_epi16::<TURN_TWICE>(
                    self.0,
                ))),
            ]
        }
    }

    #[inline(always)]
    fn along_stack(self) -> [Self; 2] {
        // SAFETY: `self` proves the instructions.
        unsafe {
            [
                Self(_mm256_permute4x64_epi64::<TURN_ONCE>(self.0)),
                Self(_mm256_permute4x64_epi64::<TURN_TWICE>(self.0)),
            ]
        }
    }
}
