//! The ways in which people solve: each technique inspects a position and returns a [`Step`].

mod board;
mod catalogue;

mod step;

pub(crate) mod modern;
pub(crate) mod teaching;
pub(crate) mod variant;

pub use catalogue::Technique;
pub use step::{Chain, Fact, Group, Link, Reason, Role, Step};

pub(crate) use board::Board;
