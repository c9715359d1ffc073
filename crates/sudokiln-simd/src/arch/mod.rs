//! The back ends, and the choice among them at run time.

#![allow(unsafe_code)]

use std::sync::OnceLock;

use crate::candidates::Piece;
use crate::houses::Houses;
use crate::jobs::Jobs;
use crate::lanes::{LaneSet, Lanes};
use crate::pass::Report;
use crate::vector::Vector;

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

#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
pub(crate) use neon::Neon as Baseline;
#[cfg(not(any(
    target_arch = "x86_64",
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
    all(target_arch = "wasm32", target_feature = "simd128"),
)))]
pub(crate) use portable::Words as Baseline;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(crate) use wasm::Simd128 as Baseline;
#[cfg(target_arch = "x86_64")]
pub(crate) use x86::Xmm as Baseline;

/// Loads a piece into the vector type that every processor of the target supports. Code outside the
/// passes uses it explicitly, because a build optimised for size vectorises no loops.
#[inline(always)]
pub(crate) fn baseline(piece: Piece) -> Baseline {
    // SAFETY: the target itself guarantees these instructions.
    unsafe { Baseline::load(&[piece]) }
}

/// An instruction set that this processor is known to support.
#[derive(Clone, Copy, Debug)]
pub struct Backend {
    name: &'static str,
    /// Lanes in one vector.
    width: usize,
    pass: unsafe fn(&mut Lanes, LaneSet, bool) -> Report,
    pass_under: unsafe fn(&Houses, &mut Lanes, LaneSet, bool) -> Report,
    solo: Option<Solo>,
}

/// The search for one job at a time, which needs vectors of sixteen lanes.
#[derive(Clone, Copy, Debug)]
struct Solo {
    run: unsafe fn(&mut dyn Jobs),
    /// From this many jobs at once, the lanes are as fast as the solo search, on typical puzzles
    /// and in digging. On hard puzzles they catch up at about eight jobs.
    break_even: usize,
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

    /// The fastest back end that works here, unless the environment variable `SUDOKILN_BACKEND`
    /// names another that does.
    #[inline]
    pub fn best() -> Self {
        static CHOSEN: OnceLock<Backend> = OnceLock::new();
        *CHOSEN.get_or_init(|| {
            let name = cfg!(not(target_family = "wasm"))
                .then(|| std::env::var("SUDOKILN_BACKEND").ok())
                .flatten();
            let named = Self::available().find(|backend| Some(backend.name) == name.as_deref());
            named.or_else(|| Self::available().next()).unwrap_or(portable::BACKEND)
        })
    }

    /// The name of its instruction set.
    pub fn name(self) -> &'static str {
        self.name
    }

    #[inline]
    pub(crate) fn pass(
        self,
        houses: Option<&Houses>,
        lanes: &mut Lanes,
        busy: LaneSet,
        chooses: bool,
    ) -> Report {
        // SAFETY: `available` hands out a back end only if the processor supports it.
        unsafe {
            match houses {
                None => (self.pass)(lanes, busy, chooses),
                Some(houses) => (self.pass_under)(houses, lanes, busy, chooses),
            }
        }
    }

    /// Runs the jobs one by one, if `at_once` are too few for the lanes to be faster. Returns
    /// whether it ran them.
    pub(crate) fn run_solo_if_few(self, at_once: usize, jobs: &mut dyn Jobs) -> bool {
        let solo = self.solo.filter(|solo| at_once < solo.break_even);
        // SAFETY: `available` hands out a back end only if the processor supports it.
        solo.map(|solo| unsafe { (solo.run)(jobs) }).is_some()
    }

    /// The lanes in the same vector as `lane`, which a pass computes whether busy or not.
    #[inline]
    pub(crate) fn vector_mates(self, lane: usize) -> LaneSet {
        LaneSet::MAX >> (32 - self.width) << (lane & !(self.width - 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Tests of every available back end would otherwise pass without meeting the processor's own.
    #[test]
    fn the_vectors_that_every_such_processor_has_are_available() {
        let names: Vec<_> = Backend::available().map(Backend::name).collect();
        match std::env::consts::ARCH {
            "aarch64" => assert_eq!(names, ["neon", "portable"]),
            "x86_64" => assert!(names.ends_with(&["sse2", "portable"])),
            _ => assert!(names.ends_with(&["portable"])),
        }
        assert_eq!(Backend::best().name(), names[0]);
    }
}
