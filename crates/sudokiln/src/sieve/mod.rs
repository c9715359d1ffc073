//! Generating a number of different puzzles, by skipping repeats and those of earlier collections.
//!
//! A [`Sieve`] does the costly part on any thread, and gives each puzzle a [`Tag`]. A [`Quota`]
//! takes the tags in the order of the indices, so the result does not depend on how the work was
//! shared.
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use sudokiln::Limit;
//! use sudokiln::canon::Seen;
//! use sudokiln::generate::{Generator, Request};
//! use sudokiln::sieve::{Quota, Repeats, Sieve};
//!
//! let generator = Generator::new(&Request::default(), "any text")?;
//! let sieve = Sieve::new(Repeats::Distinct, Seen::new());
//! let mut puzzles = Vec::new();
//! Quota::new(0, 10).fill(
//!     |indices, take| {
//!         let _ = take(sieve.batch(&generator, indices, Limit::default(), |_, puzzle| Ok(puzzle)));
//!     },
//!     |kept| {
//!         puzzles.extend(kept);
//!         ControlFlow::Continue(())
//!     },
//! )?;
//! assert_eq!(puzzles.len(), 10);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod fill;
mod quota;
#[cfg(test)]
mod tests;

pub use fill::{Batch, Shortfall, Take};
pub use quota::{Quota, RanOut};

use crate::canon::{Key, Seen};
use crate::format::ReadOptions;
use crate::generate::Request;
use crate::{BoxShape, Grid};

/// Up to this size there are so few puzzles that exact repeats turn up, and far fewer that differ
/// by more than relabelling and shuffling.
const LARGEST_SMALL_SIZE: usize = 6;

/// Which repeats to skip.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Repeats {
    /// Exact repeats up to 6x6, and none above, where a repeat is most unlikely.
    #[default]
    Usual,
    /// None.
    Kept,
    /// Any puzzle that is an earlier one relabelled, turned or shuffled.
    Distinct,
    /// As `Distinct`, but up to 6x6 only identical puzzles count as the same, even when excluded.
    Book,
}

impl Repeats {
    /// The key under which to exclude `grid`.
    pub fn key(self, grid: &Grid) -> Key {
        if self == Self::Book && is_small(grid) { Key::exact(grid) } else { Key::class(grid) }
    }
}

fn is_small(grid: &Grid) -> bool {
    grid.rules().cell_count() <= LARGEST_SMALL_SIZE.pow(2)
}

/// What to skip. Threads can share it.
#[derive(Clone, Debug)]
pub struct Sieve {
    repeats: Repeats,
    /// `None` in place of an empty set, because `Seen::is_empty` checks 64 tables and `tag` would
    /// call it for every puzzle.
    excluded: Option<Seen>,
}

/// All that a [`Quota`] needs to know of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tag {
    /// The key to remember it by, if it is to be remembered.
    key: Option<Key>,
    is_excluded: bool,
}

impl Sieve {
    /// Skips `repeats`, and the puzzles whose [`Repeats::key`] is `excluded`.
    pub fn new(repeats: Repeats, excluded: Seen) -> Self {
        Self { repeats, excluded: (!excluded.is_empty()).then_some(excluded) }
    }

    /// Looks at one puzzle. That costs nothing if there is nothing to skip.
    pub fn tag(&self, grid: &Grid) -> Tag {
        let is_distinct = matches!(self.repeats, Repeats::Distinct | Repeats::Book);
        let key = (is_distinct || self.excluded.is_some()).then(|| self.repeats.key(grid));
        let is_excluded = self.excluded.as_ref().zip(key).is_some_and(|(it, key)| it.contains(key));
        // Excluded puzzles are remembered too, so that the quota runs out if only they are left.
        let key = if is_distinct || is_excluded {
            key
        } else {
            (self.repeats == Repeats::Usual && is_small(grid)).then(|| Key::exact(grid))
        };
        Tag { key, is_excluded }
    }
}

/// The options for reading earlier puzzles of `request`, in order to exclude them. They supply the
/// rules that a plain line of digits does not state: variants, unusual boxes and overlapping grids.
pub fn read_options(request: &Request) -> ReadOptions {
    let is_unusual = |shape: &BoxShape| BoxShape::for_size(shape.size()).ok() != Some(*shape);
    let mut variants = request.variants.clone();
    variants.retain(|variant| !variant.needs_record());
    let overlaps = request.variants.iter().any(|variant| variant.overlaps());
    ReadOptions {
        box_shape: request.box_shape.filter(|shape| overlaps || is_unusual(shape)),
        variants,
        grids: request.grids.clone(),
        ..Default::default()
    }
}
