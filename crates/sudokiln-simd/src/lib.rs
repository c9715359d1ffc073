//! The vector kernel of [Sudokiln](https://crates.io/crates/sudokiln).
//!
//! It runs 32 independent searches at once, one in each 16-bit lane. A branch-free pass propagates
//! all of them, and scalar code then serves only the lanes that are stuck, dead or solved. The
//! caller feeds it through [`Jobs`] and starts it with [`run`]. A caller that digs puzzles, by
//! removing clues from a full grid, asks [`Clues`] first, which spares it two searches in three.
//! Grids other than the classic 9x9 are described by [`Houses`].
//!
//! This crate is an implementation detail: use `sudokiln`, which pins its exact version.

mod arch;
mod candidates;
mod clues;
mod driver;
mod houses;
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
pub use clues::{Clues, Removal, Removals};
pub use driver::{run, run_under};
pub use houses::{CellMask, HouseClues, Houses};
pub use jobs::{Ending, Jobs};
