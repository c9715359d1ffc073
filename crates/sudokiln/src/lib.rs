//! Generate, solve, rate and explain Sudoku puzzles of every size.
//!
//! ```
//! use sudokiln::generate::{Generator, Request};
//! use sudokiln::{Difficulty, Limit, rate};
//!
//! let mut request = Request::default();
//! request.difficulty = Some(Difficulty::Hard);
//! let puzzle = Generator::new(&request, "any text")?.puzzle(0, Limit::default())?;
//! println!("{puzzle}\n{}", puzzle.solution());
//! assert_eq!(rate::rate(&puzzle, Limit::default()).difficulty, Some(Difficulty::Hard));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Grid`] is any digits and blanks under some [`Rules`]. It becomes a [`Puzzle`] only by a
//! proof that it has exactly one solution:
//!
//! ```
//! use sudokiln::{Limit, Puzzle, solve::NotUnique};
//!
//! let puzzle = Puzzle::new("1..4.4....1.2..3".parse()?, Limit::default())?;
//! assert_eq!(puzzle.solution().to_string(), "1234342143122143");
//!
//! let open = Puzzle::new("1..4............".parse()?, Limit::default());
//! assert!(matches!(open, Err(NotUnique::Multiple(_))));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The library touches no files, clock or terminal, and starts no threads. Every search takes a
//! [`Limit`].

#![forbid(unsafe_code)]

mod model;
#[cfg(test)]
mod outside_data;
mod record;
mod rng;
mod rule;
#[cfg(feature = "typescript")]
mod typescript;

pub mod canon;
pub mod explain;
pub mod figure;
pub mod format;
pub mod game;
pub mod generate;
#[doc(hidden)]
pub mod json;
#[doc(hidden)]
pub mod messages;
pub mod rate;
#[doc(hidden)]
pub mod results;
pub mod score;
pub mod sieve;
pub mod solve;
pub mod technique;
pub mod transform;

pub use model::{
    BoxShape, Cage, Candidate, Cell, Clash, Difficulty, Digit, DigitSet, Grid, GridError, House,
    HouseKind, InvalidRating, Limit, Mark, Puzzle, Rating, Rules, RulesBuilder, RulesError,
    Stopped, Symmetry, UnknownName,
};
pub use rule::{MarkKind, Variant};
