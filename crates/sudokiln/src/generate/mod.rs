//! Generating puzzles that meet a request.
//!
//! ```
//! use sudokiln::generate::{Generator, Request};
//! use sudokiln::{Difficulty, Limit};
//!
//! let mut request = Request::default();
//! request.difficulty = Some(Difficulty::Hard);
//! let generator = Generator::new(&request, "any text")?;
//! let puzzle = generator.puzzle(0, Limit::default())?;
//! assert_eq!(sudokiln::rate::rate(&puzzle, Limit::default()).difficulty, request.difficulty);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # A seed is a promise
//!
//! Puzzle *i* depends only on the generator's version, the seed, the request and *i*. Every
//! choice in this module therefore rests on the frozen random streams and on facts about a grid
//! (how many solutions it has, what it rates), never on the order in which a solver meets them.
//! The constants that steer those choices must not change: those in `version2` belong to version
//! 2, and the others to both versions.
//!
//! # Terms
//!
//! An *attempt* fills a grid, *digs* it (removes clues), and judges the result against the *plan*,
//! which is the request in normal form. An *orbit* is a group of cells that the symmetry maps onto
//! each other, so they are given or left blank together. A puzzle's *grade* says whether it is too
//! easy for the plan, too hard, or fits. A dig's *floor* is the fewest clues that it may leave, and
//! a *ceiling* is the highest rating that a solving step may have.

mod attempt;
mod climb;
mod daily;
mod dig;
mod dig_lanes;
mod digging;
mod error;
mod exchange;
mod feasible;
mod fill;
mod fit;
mod generator;
mod judge;
mod marked;
mod minimize;
mod overlap;
mod pattern;
mod plan;
mod practice;
mod rarity;
mod request;
mod span;
mod template;
#[cfg(test)]
mod tests;
mod variant;
mod version2;

pub use daily::{InvalidDate, daily_seed};
pub use error::{RequestError, RequestErrorKind};
pub use generator::Generator;
pub use minimize::{MinimizeError, MinimizeOptions, minimize};
pub use practice::{practice_techniques, rare_practice_techniques};
pub use request::Request;
pub use span::{InvalidSpan, Span};

/// The work allowed for one puzzle by default: about a minute.
const DEFAULT_WORK: u64 = 60_000_000;
