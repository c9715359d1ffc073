//! The ways in which people solve: each technique inspects a position and returns a [`Step`].
//!
//! A *value* is a step's rating, often held in tenths. A *slot* is the index of a cell within a
//! house or a constraint. Comments that start with "Evidence" say how a technique fills in the
//! fields of its steps.

mod aligned;
pub(crate) mod bitboard;
mod board;
mod bug;
mod catalogue;
mod chains;
mod fish;
mod locked;
mod locked_sets;
mod step;
mod subsets;
mod unique_loops;
mod wings;

pub(crate) mod marks;
pub(crate) mod modern;
pub(crate) mod scale;
pub(crate) mod singles;
pub(crate) mod teaching;
pub(crate) mod variant;

#[cfg(test)]
mod reglib;
#[cfg(test)]
mod tests;

pub use catalogue::Technique;
pub use step::{Chain, Fact, Group, Link, Reason, Role, Step};

pub(crate) use board::Board;
pub(crate) use scale::{Found, Rung, finishes};
