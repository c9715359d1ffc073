//! Cells that hold one of several sets of digits, as a whole or part by part.
//!
//! A set *fits* some slots if each slot has one of its digits and each of its digits has a slot.
//! Whether the digits can really be arranged there is not asked.

use std::sync::Arc;

use crate::rule::MAX_MARKED_SIZE;
use crate::{Digit, DigitSet};

/// Every way to pick `count` different digits from `pool` that add up to `sum`.
pub(crate) fn combinations(pool: DigitSet, count: usize, sum: u32) -> Vec<DigitSet> {
    fn extend(chosen: DigitSet, mut pool: DigitSet, count: u32, sum: u32, all: &mut Vec<DigitSet>) {
        if count == 1 {
            let last = u8::try_from(sum).ok().and_then(Digit::new).filter(|&d| pool.contains(d));
            all.extend(last.map(|digit| chosen | DigitSet::only(digit)));
            return;
        }
        for digit in pool.iter().take_while(|digit| u32::from(digit.get()) * count < sum) {
            pool.remove(digit);
            let rest = sum - u32::from(digit.get());
            extend(chosen | DigitSet::only(digit), pool, count - 1, rest, all);
        }
    }
    let mut all = Vec::new();
    match count {
        0 => all.extend((sum == 0).then_some(DigitSet::EMPTY)),
        _ => extend(DigitSet::EMPTY, pool, count as u32, sum, &mut all),
    }
    all
}

/// The least and the most that `count` different digits add up to.
pub(crate) fn sum_bounds(count: usize, size: usize) -> (u32, u32) {
    let least = count * (count + 1) / 2;
    (least as u32, (least + count * (size - count)) as u32)
}

/// Whether `set` fits slots with these `options`, whose union is `present`.
#[inline]
pub(crate) fn fits(set: DigitSet, present: DigitSet, options: &[DigitSet]) -> bool {
    set.is_subset(present) && options.iter().all(|&digits| !(digits & set).is_empty())
}

/// Keeps the digits of the `sets` that fit. A digit that is in every such set and has only one slot
/// left is then placed there.
#[inline]
pub(super) fn narrow(sets: &[DigitSet], options: &mut [DigitSet]) -> bool {
    let [mut once, mut twice] = [DigitSet::EMPTY; 2];
    for &digits in options.iter() {
        twice |= once & digits;
        once |= digits;
    }
    let (mut allowed, mut needed) = (DigitSet::EMPTY, once);
    for &set in sets {
        if fits(set, once, options) {
            allowed |= set;
            needed &= set;
        }
    }
    let lonely = needed - twice;
    !allowed.is_empty()
        && options.iter_mut().all(|digits| {
            let forced = *digits & lonely;
            *digits = if forced.is_empty() { *digits & allowed } else { forced };
            forced.is_empty() || forced.single().is_some()
        })
}

/// A mask of digits for each slot. Operations on all slots at once compile to vector instructions.
type Lanes = [u16; MAX_MARKED_SIZE];

#[inline]
fn lanes(options: &[DigitSet]) -> Lanes {
    std::array::from_fn(|slot| options.get(slot).map_or(u16::MAX, |digits| digits.mask() as u16))
}

/// One way to divide the slots into three parts, of which some may be empty.
#[derive(Clone, Debug)]
pub(crate) struct Split {
    /// A mask of slots for each part.
    pub(crate) parts: [u32; 3],
    /// The digits that the parts may hold together, a set for each part.
    pub(crate) choices: Arc<[[DigitSet; 3]]>,
    /// For each part, all ones in its slots.
    members: [Lanes; 3],
    /// For each part, the digits that it has in every choice.
    always: [DigitSet; 3],
}

impl Split {
    pub(crate) fn new(parts: [u32; 3], choices: Arc<[[DigitSet; 3]]>) -> Self {
        let members =
            |slots: u32| std::array::from_fn(|at| if slots >> at & 1 == 0 { 0 } else { !0 });
        let always = |part: usize| {
            choices.iter().map(|it| it[part]).reduce(|a, b| a & b).unwrap_or_default()
        };
        Self {
            parts,
            members: parts.map(members),
            always: [always(0), always(1), always(2)],
            choices,
        }
    }

    /// The choices whose sets all fit their parts.
    pub(crate) fn fitting(&self, options: &[DigitSet]) -> Vec<[DigitSet; 3]> {
        let mut fitting = Vec::new();
        self.visit_fitting(&lanes(options), |sets, _| fitting.push(sets));
        fitting
    }

    /// Visits each choice that fits, together with the set that it allows in each slot.
    #[inline]
    fn visit_fitting(&self, options: &Lanes, mut visit: impl FnMut([DigitSet; 3], &Lanes)) {
        let mut present = [DigitSet::EMPTY; 3];
        for ((found, members), always) in present.iter_mut().zip(&self.members).zip(self.always) {
            let digits = options.iter().zip(members).fold(0, |all, (a, b)| all | a & b);
            *found = DigitSet::from_mask(digits.into());
            if !always.is_subset(*found) {
                return;
            }
        }
        let [first, second, third] = &self.members;
        for &sets in self.choices.iter().filter(|it| (0..3).all(|at| it[at].is_subset(present[at])))
        {
            let [a, b, c] = [sets[0].mask() as u16, sets[1].mask() as u16, sets[2].mask() as u16];
            let (mut given, mut is_starved) = (Lanes::default(), false);
            for slot in 0..MAX_MARKED_SIZE {
                let is_used = first[slot] | second[slot] | third[slot];
                given[slot] = first[slot] & a | second[slot] & b | third[slot] & c | !is_used;
                is_starved |= given[slot] & options[slot] == 0;
            }
            if !is_starved {
                visit(sets, &given);
            }
        }
    }
}

/// Keeps in each slot the digits that its part has in some choice that fits.
pub(super) fn narrow_splits(splits: &[Split], options: &mut [DigitSet]) -> bool {
    let (before, mut allowed) = (lanes(options), Lanes::default());
    for split in splits {
        split.visit_fitting(&before, |_, given| {
            allowed.iter_mut().zip(given).for_each(|(a, b)| *a |= b)
        });
    }
    options
        .iter_mut()
        .zip(allowed)
        .for_each(|(digits, it)| *digits &= DigitSet::from_mask(it.into()));
    !options[0].is_empty()
}
