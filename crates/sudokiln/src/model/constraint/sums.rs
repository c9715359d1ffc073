//! Sums of digits that equal each other, or a number.

use std::ops::Range;

use smallvec::{SmallVec, smallvec};

use crate::model::{bits, wide_bits};
use crate::rule::MAX_MARKED_SIZE;
use crate::{Digit, DigitSet};

/// A set of totals. Bit *n* stands for *n* more than the sum of the cells' lowest options.
type Totals = u128;

/// Slots whose digits differ and count `weight` times each.
#[derive(Clone, Debug)]
pub(crate) struct Term {
    /// At most [`Term::MOST_SLOTS`].
    pub(crate) slots: Range<usize>,
    pub(crate) weight: u32,
}

impl Term {
    /// Narrowing tries every filling of a term, which is too slow with more slots than this.
    pub(crate) const MOST_SLOTS: usize = 4;
}

/// Sides that all add up to the same, which is `total` if that is set.
#[derive(Clone, Debug)]
pub(crate) struct Sums {
    pub(crate) sides: Vec<Vec<Term>>,
    pub(crate) total: Option<u32>,
}

fn lowest(digits: DigitSet) -> u32 {
    digits.mask().trailing_zeros() + 1
}

fn highest(digits: DigitSet) -> u32 {
    32 - digits.mask().leading_zeros()
}

/// Bit *n* is set if different digits from `options`, none of them `taken`, add up to *n*.
fn reachable(options: &[DigitSet], taken: DigitSet) -> u64 {
    match options {
        [] => 1,
        [last] => u64::from((*last - taken).mask()) << 1,
        [first, rest @ ..] => (*first - taken).iter().fold(0, |all, digit| {
            all | reachable(rest, taken | DigitSet::only(digit)) << digit.get()
        }),
    }
}

/// Adds to `used` the digits of each filling, as in [`reachable`], whose sum has its bit set in
/// `wanted`. Returns whether there is such a filling.
fn support(options: &[DigitSet], taken: DigitSet, wanted: u64, used: &mut [DigitSet]) -> bool {
    let (first, rest) = (options[0] - taken, &options[1..]);
    if rest.is_empty() {
        let fitting = first & DigitSet::from_mask((wanted >> 1) as u32);
        used[0] |= fitting;
        return !fitting.is_empty();
    }
    let mut has_filling = false;
    for digit in first.iter() {
        // Once all options of the later slots are in `used`, a digit that is in it too adds
        // nothing.
        let adds_nothing = has_filling && used[0].contains(digit) && used[1..=rest.len()] == *rest;
        if !adds_nothing
            && support(rest, taken | DigitSet::only(digit), wanted >> digit.get(), &mut used[1..])
        {
            used[0].insert(digit);
            has_filling = true;
        }
    }
    has_filling
}

/// The least and the most that a side adds up to, if its digits may all repeat.
fn bounds(side: &[Term], options: &[DigitSet]) -> (u32, u32) {
    let slots = side
        .iter()
        .flat_map(|term| options[term.slots.clone()].iter().map(|&it| (term.weight, it)));
    slots.fold((0, 0), |(least, most), (weight, it)| {
        (least + weight * lowest(it), most + weight * highest(it))
    })
}

/// The totals of one side, term by term.
struct Side {
    least: u32,
    /// For each term, a mask of the sums that it can reach, and the sum of its slots' lowest
    /// options, which bit 0 of the mask stands for.
    terms: SmallVec<[(u64, u32); 8]>,
    /// Entry *i* has the totals that the first *i* terms can reach.
    before: SmallVec<[Totals; 9]>,
}

impl Side {
    fn new(terms: &[Term], options: &[DigitSet]) -> Self {
        let mut side = Self { least: 0, terms: SmallVec::new(), before: smallvec![1] };
        for Term { slots, weight } in terms {
            let options = &options[slots.clone()];
            let least: u32 = options.iter().copied().map(lowest).sum();
            let (sums, so_far) = (reachable(options, DigitSet::EMPTY) >> least, side.totals());
            side.before.push(bits(sums).fold(0, |all, sum| all | so_far << (sum as u32 * weight)));
            side.terms.push((sums, least));
            side.least += least * weight;
        }
        side
    }

    fn totals(&self) -> Totals {
        self.before[self.terms.len()]
    }

    /// Keeps the options that take part in one of the `wanted` totals.
    fn keep(&self, terms: &[Term], mut wanted: Totals, options: &mut [DigitSet]) {
        for (at, Term { slots, weight }) in terms.iter().enumerate().rev() {
            let ((sums, least), mut earlier, mut useful) = (self.terms[at], 0, 0);
            for sum in bits(sums) {
                let totals = wanted >> (sum as u32 * weight) & self.before[at];
                useful |= u64::from(totals != 0) << sum;
                earlier |= totals;
            }
            wanted = earlier;
            let options = &mut options[slots.clone()];
            let mut used = [DigitSet::EMPTY; Term::MOST_SLOTS];
            support(options, DigitSet::EMPTY, useful << least, &mut used);
            options.copy_from_slice(&used[..options.len()]);
        }
    }
}

impl Sums {
    /// Whether some side's totals are too far apart for a set of [`Totals`].
    fn is_wide(&self, options: &[DigitSet]) -> bool {
        self.sides
            .iter()
            .map(|side| bounds(side, options))
            .any(|(least, most)| most - least >= Totals::BITS)
    }

    /// Whether [`Self::is_wide`] is false for all possible options.
    pub(super) fn is_never_wide(&self) -> bool {
        let span = |term: &Term| term.weight * (term.slots.len() * (MAX_MARKED_SIZE - 1)) as u32;
        self.sides.iter().all(|side| side.iter().map(span).sum::<u32>() < Totals::BITS)
    }

    /// The least and the most that one side can add up to. The digits within a term differ, unless
    /// the sums are too wide to take that into account.
    pub(crate) fn range_of(&self, side: usize, options: &[DigitSet]) -> (u32, u32) {
        if self.is_wide(options) {
            return bounds(&self.sides[side], options);
        }
        let side = Side::new(&self.sides[side], options);
        let totals = wide_bits(side.totals()).map(|bit| side.least + bit as u32);
        totals.fold((u32::MAX, 0), |(least, most), total| (least.min(total), most.max(total)))
    }

    /// Keeps exactly the options that are part of a solution. Where the totals of a side span more
    /// than 127, it keeps those that the other slots' lowest and highest options allow.
    pub(super) fn narrow(&self, options: &mut [DigitSet]) -> bool {
        if options.iter().any(DigitSet::is_empty) {
            return false;
        }
        if self.is_wide(options) {
            return self.narrow_by_bounds(options);
        }
        let sides: SmallVec<[Side; 2]> =
            self.sides.iter().map(|it| Side::new(it, options)).collect();
        let least = sides.iter().map(|side| side.least).chain(self.total).max().unwrap_or(0);
        let from_least = |side: &Side| side.totals().checked_shr(least - side.least).unwrap_or(0);
        let allowed = self.total.map_or(Totals::MAX, |total| (total == least).into());
        let common = sides.iter().fold(allowed, |common, side| common & from_least(side));
        for (side, terms) in sides.iter().zip(&self.sides).filter(|_| common != 0) {
            side.keep(terms, common << (least - side.least), options);
        }
        common != 0
    }

    fn narrow_by_bounds(&self, options: &mut [DigitSet]) -> bool {
        let bounds: Vec<_> = self.sides.iter().map(|side| bounds(side, options)).collect();
        let floor = bounds.iter().map(|it| it.0).chain(self.total).max().unwrap_or(0);
        let ceiling = bounds.iter().map(|it| it.1).chain(self.total).min().unwrap_or(0);
        for (side, (least, most)) in self.sides.iter().zip(bounds) {
            for (slot, weight) in
                side.iter().flat_map(|it| it.slots.clone().map(|slot| (slot, it.weight)))
            {
                let (low, high) = (lowest(options[slot]), highest(options[slot]));
                let fits = |digit: &Digit| {
                    let digit = u32::from(digit.get());
                    least + (digit - low) * weight <= ceiling
                        && most - (high - digit) * weight >= floor
                };
                options[slot] = options[slot].iter().filter(fits).collect();
            }
        }
        floor <= ceiling && !options.iter().any(DigitSet::is_empty)
    }
}
