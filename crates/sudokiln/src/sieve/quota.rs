//! Counting the puzzles that pass a sieve, until there are enough or no new ones are left.

use std::ops::Range;

use super::Tag;
use crate::canon::Seen;

/// A request has run out after `PATIENCE` repeats in a row, plus `PATIENCE_PER_PUZZLE` for each
/// different puzzle met. If puzzles were equally likely, the chance of having missed one would be
/// under e^-20.
const PATIENCE: u64 = 2000;
const PATIENCE_PER_PUZZLE: u64 = 20;

/// Only repeats turn up: 2,000 in a row, and 20 more for each different puzzle met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "made {made} of {count}: different puzzles of this kind have run out, and only repeats turn up; \
     try a larger size or fewer requirements"
)]
pub struct RanOut {
    made: u64,
    count: u64,
}

/// A number of puzzles to take from a generator, and the memory of those met so far.
#[derive(Clone, Debug)]
pub struct Quota {
    start: u64,
    count: u64,
    made: u64,
    next_index: u64,
    met: Seen,
    repeats_in_a_row: u64,
    has_run_out: bool,
}

impl Quota {
    /// Asks for `count` puzzles, from index `start` on.
    pub fn new(start: u64, count: u64) -> Self {
        let met = Seen::new();
        Self {
            start,
            count,
            made: 0,
            next_index: start,
            met,
            repeats_in_a_row: 0,
            has_run_out: false,
        }
    }

    /// Asks for further puzzles, perhaps of another generator, that repeat none of those met so
    /// far.
    #[must_use]
    pub fn then(self, start: u64, count: u64) -> Self {
        Self { met: self.met, ..Self::new(start, count) }
    }

    /// The indices to generate next, or none if the quota is met. It is fine to take only the first
    /// few, and then to ask again.
    ///
    /// The range is as long as the number of puzzles still needed, or the number skipped so far if
    /// that is larger. So no puzzle is made in vain unless many have been skipped.
    pub fn next_indices(&self) -> Result<Option<Range<u64>>, RanOut> {
        if self.made == self.count {
            return Ok(None);
        } else if !self.is_open() {
            return Err(RanOut { made: self.made, count: self.count });
        }
        let skipped = self.next_index - self.start - self.made;
        let length = skipped.max(self.count - self.made);
        Ok(Some(self.next_index..self.next_index.saturating_add(length)))
    }

    /// Takes the tag of the puzzle at [`Self::next_index`], and tells whether to keep the puzzle.
    pub fn admit(&mut self, tag: Tag) -> bool {
        if !self.is_open() {
            return false;
        }
        self.next_index += 1;
        if tag.key.is_some_and(|key| !self.met.insert(key)) {
            self.repeats_in_a_row += 1;
            let patience = PATIENCE + PATIENCE_PER_PUZZLE * self.met.len() as u64;
            self.has_run_out = self.repeats_in_a_row >= patience;
            return false;
        }
        self.repeats_in_a_row = 0;
        self.made += u64::from(!tag.is_excluded);
        !tag.is_excluded
    }

    /// Whether it still takes puzzles: it is not met, and they have not run out.
    pub fn is_open(&self) -> bool {
        self.made < self.count && !self.has_run_out && self.next_index < u64::MAX
    }

    /// How many puzzles it asks for.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// How many puzzles were kept.
    pub fn made(&self) -> u64 {
        self.made
    }

    /// The index after the last one that it took.
    pub fn next_index(&self) -> u64 {
        self.next_index
    }
}
