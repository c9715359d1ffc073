//! A table of the pairs of digits that two cells may hold, applied along a line.

use crate::model::bits;
use crate::rule::MAX_MARKED_SIZE;
use crate::{Digit, DigitSet};

/// For each digit, a mask of the digits that may stand next to it.
type Row = [u16; MAX_MARKED_SIZE];

/// The digits that may follow each digit, and those that may come before it.
#[derive(Clone, Debug)]
pub(crate) struct Table {
    after: Row,
    before: Row,
}

#[inline]
fn image(row: &Row, digits: DigitSet) -> DigitSet {
    let mask = bits(digits.mask()).fold(0, |all, digit| all | row[digit % MAX_MARKED_SIZE]);
    DigitSet::from_mask(mask.into())
}

impl Table {
    /// The pairs of digits up to `size` that pass `allows`.
    pub(crate) fn new(size: usize, allows: impl Fn(u32, u32) -> bool) -> Self {
        let mut table = Self { after: Row::default(), before: Row::default() };
        for (first, second) in (0..size).flat_map(|first| (0..size).map(move |it| (first, it))) {
            let bit = u16::from(allows(first as u32 + 1, second as u32 + 1));
            table.after[first] |= bit << second;
            table.before[second] |= bit << first;
        }
        table
    }

    /// The table without its pairs of equal digits, or `None` if it has no such pair.
    pub(crate) fn without_repeats(&self) -> Option<Self> {
        let without = |row: &Row| std::array::from_fn(|digit| row[digit] & !(1 << digit));
        let table = Self { after: without(&self.after), before: without(&self.before) };
        (table.after != self.after).then_some(table)
    }

    /// The digits that may follow `digit`.
    pub(crate) fn after(&self, digit: Digit) -> DigitSet {
        image(&self.after, DigitSet::only(digit))
    }

    /// The digits that may come before `digit`.
    pub(crate) fn before(&self, digit: Digit) -> DigitSet {
        image(&self.before, DigitSet::only(digit))
    }

    /// Keeps exactly the options that are part of some sequence of allowed pairs.
    #[inline]
    pub(super) fn narrow(&self, options: &mut [DigitSet]) -> bool {
        for slot in 1..options.len() {
            options[slot] &= image(&self.after, options[slot - 1]);
        }
        for slot in (1..options.len()).rev() {
            options[slot - 1] &= image(&self.before, options[slot]);
        }
        !options[0].is_empty()
    }
}
