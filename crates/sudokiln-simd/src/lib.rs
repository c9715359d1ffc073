//! The classic 9x9 vector kernel of [Sudokiln](https://crates.io/crates/sudokiln).
//!
//! It runs 32 independent searches at once, one in each 16-bit lane. A branch-free pass
//! propagates all of them, and scalar code then serves only the lanes that are stuck, dead or
//! solved. The caller feeds it through [`Jobs`] and starts it with [`run`]. A caller that
//! digs puzzles asks [`Clues`] first, which spares it two searches in three.
//!
//! This crate is an implementation detail: use `sudokiln`, which pins its exact version.

mod arch;
mod candidates;
mod clues;
mod driver;
mod jobs;
mod lanes;
mod pass;
#[cfg(any(target_arch = "x86_64", all(target_arch = "wasm32", target_feature = "simd128")))]
mod solo;
mod sweep;
mod unroll;
mod vector;

pub use arch::Backend;
pub use candidates::Candidates;
pub use clues::{Clues, Removal};
pub use driver::run;
pub use jobs::{Ending, Jobs};
