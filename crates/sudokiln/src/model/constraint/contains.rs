//! A few cells that hold some digits, each at least as often as it is listed.

use smallvec::smallvec;

use super::Options;
use crate::{Digit, DigitSet};

/// Keeps exactly the options that are part of a solution.
pub(super) fn narrow(digits: &[Digit], options: &mut [DigitSet]) -> bool {
    let mut used: Options = smallvec![DigitSet::EMPTY; options.len()];
    let has_solution = assign(digits, 0, options, &mut used);
    options.copy_from_slice(&used);
    has_solution && !used.iter().any(DigitSet::is_empty)
}

/// Tries every way to give each of `digits` its own slot that is not `taken`. Adds to `used` what
/// each slot can hold in the ways that work, and returns whether there is one.
fn assign(digits: &[Digit], taken: u32, options: &[DigitSet], used: &mut [DigitSet]) -> bool {
    let free = (0..options.len()).filter(|slot| taken >> slot & 1 == 0);
    let Some((&digit, rest)) = digits.split_first() else {
        free.for_each(|slot| used[slot] = options[slot]);
        return true;
    };
    let mut fits = false;
    for slot in free.filter(|&slot| options[slot].contains(digit)) {
        if assign(rest, taken | 1 << slot, options, used) {
            used[slot].insert(digit);
            fits = true;
        }
    }
    fits
}
