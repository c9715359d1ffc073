//! The back ends, and the choice among them at run time.

#![allow(unsafe_code)]

use crate::jobs::Jobs;
use crate::lanes::{LaneSet, Lanes};
use crate::pass::Report;

/// Implements the two-operand methods of `Vector` for a wrapper around a register type.
#[allow(unused_macros, reason = "targets with only the portable back end")]
macro_rules! binary_methods {
    ($($method:ident($a:ident, $b:ident) = $value:expr;)+) => {$(
        #[inline(always)]
        #[allow(unused_unsafe, reason = "some targets declare their intrinsics safe")]
        fn $method(self, other: Self) -> Self {
            let ($a, $b) = (self.0, other.0);
            // SAFETY: a value of this type proves that the processor has its instructions.
            Self(unsafe { $value })
        }
    )+};
}

#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm;
#[cfg(target_arch = "x86_64")]
mod x86;

/// An instruction set that this processor is known to support.
#[derive(Clone, Copy, Debug)]
pub struct Backend {
    name: &'static str,
    /// Lanes in one vector.
    width: usize,
    pass: unsafe fn(&mut Lanes, LaneSet) -> Report,
    /// The search for one job at a time, which needs vectors of sixteen lanes.
    solo: Option<unsafe fn(&mut dyn Jobs)>,
}

impl Backend {
    /// Every back end that works here, fastest first.
    #[inline]
    pub fn available() -> impl Iterator<Item = Self> {
        let native = std::iter::empty();
        #[cfg(target_arch = "x86_64")]
        let native = native.chain(x86::available());
        #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
        let native = native.chain([neon::BACKEND]);
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        let native = native.chain([wasm::BACKEND]);
        native.chain([portable::BACKEND])
    }

    /// The fastest back end that works here.
    #[inline]
    pub fn best() -> Self {
        // Spelled out, so that the portable back end is left out of the download.
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        return wasm::BACKEND;
        #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
        Self::available().next().unwrap_or(portable::BACKEND)
    }

    /// The name of its instruction set.
    pub fn name(self) -> &'static str {
        self.name
    }

    #[inline]
    pub(crate) fn pass(self, lanes: &mut Lanes, busy: LaneSet) -> Report {
        // SAFETY: `available` hands out a back end only if the processor supports it.
        unsafe { (self.pass)(lanes, busy) }
    }

    /// Runs the jobs one by one if this back end can, and returns whether it did.
    #[inline]
    pub(crate) fn run_solo(self, jobs: &mut dyn Jobs) -> bool {
        // SAFETY: `available` hands out a back end only if the processor supports it.
        self.solo.map(|solo| unsafe { solo(jobs) }).is_some()
    }

    /// The lanes in the same vector as `lane`, which a pass computes whether busy or not.
    #[inline]
    pub(crate) fn vector_mates(self, lane: usize) -> LaneSet {
        LaneSet::MAX >> (32 - self.width) << (lane & !(self.width - 1))
    }
}
