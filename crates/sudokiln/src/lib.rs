//! Generate, solve, rate and explain Sudoku puzzles of every size.

#![forbid(unsafe_code)]

mod model;
mod rng;

pub mod canon;
pub mod explain;
pub mod format;
pub mod game;
pub mod generate;
pub mod rate;
pub mod solve;
pub mod technique;

pub use model::{
    BoxShape, Cage, Candidate, Cell, Clash, Difficulty, Digit, DigitSet, Grid, GridError, House,
    HouseKind, InvalidRating, Limit, Puzzle, Rating, Rules, RulesBuilder, RulesError, Stopped,
    Symmetry, UnknownName, Variant,
};
