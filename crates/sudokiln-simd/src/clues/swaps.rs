//! Sets of cells that can trade digits to give another solution, so that each needs a clue.
//!
//! Two digits can trade places within a set that holds both or neither in every house. Two lines
//! of a band or stack can trade cells wherever they hold the same digits between them:
//!
//! ```text
//! 1 . . | 2 . .        1 . . | 2 . . | 3 . .
//! 2 . . | 1 . .        2 . . | 3 . . | 1 . .
//! ```
//!
//! Either kind is made of nine pairs of cells, which fall into groups that must trade together.
//! Knowing them saves two fifths of the passes in digging.

use std::slice::from_mut;

use super::givens::{Givens, HouseGivens, coordinates};
use crate::arch::{Baseline, baseline};
use crate::candidates::Piece;
use crate::sweep::OTHERS;
use crate::unroll::unroll;
use crate::vector::Vector;

/// Eight independent lanes of nine pairs each. A pair's mask is the union of the masks in its
/// group.
type Groups = [Piece; 9];

pub(super) struct Swaps {
    /// For each digit, with a lane for each other digit. Pair *r* is their two cells in row *r*,
    /// and the low nine bits of a mask are columns.
    of_digits: [Groups; 9],
    /// Entry *n* is for band *n* and stack *n*. Lane *i* below 3 pairs the band's two rows other
    /// than its row *i*; lane 3 + *i* does the same for the stack's columns. Pair *p* is the two
    /// cells at place *p* along those lines, and masks are digits.
    of_lines: [Groups; 3],
}

impl Swaps {
    #[inline]
    pub(super) fn new(solution: &[u8; 81]) -> Self {
        let mut swaps = Self { of_digits: [[[0; 8]; 9]; 9], of_lines: [[[0; 8]; 9]; 3] };
        let houses: [_; 9] = std::array::from_fn(|row| houses_of_digits(solution, row));
        for (digit, pairs) in swaps.of_digits.iter_mut().enumerate() {
            for (pair, houses) in pairs.iter_mut().zip(&houses) {
                with_each_other(houses, digit).store(from_mut(pair));
            }
        }
        let masks = solution.map(|digit| 1 << digit);
        for (third, pairs) in swaps.of_lines.iter_mut().enumerate() {
            for (place, pair) in pairs.iter_mut().enumerate() {
                unroll!(left_out in 0..3 {
                    let [one, two] = OTHERS[left_out].map(|line| 3 * third + line);
                    pair[left_out] = masks[9 * one + place] | masks[9 * two + place];
                    pair[3 + left_out] = masks[9 * place + one] | masks[9 * place + two];
                });
            }
        }
        swaps.of_digits.iter_mut().for_each(join);
        swaps.of_lines.iter_mut().for_each(join);
        swaps
    }

    /// Whether `cell`, whose digit is `digit`, is in a swappable set that has no given.
    #[inline(always)]
    pub(super) fn has_clueless_swap(&self, cell: usize, digit: usize, givens: &Givens) -> bool {
        let [row, column, ..] = coordinates(cell);
        let groups = baseline(self.of_digits[digit][row]);
        (groups.and(with_each_other(&givens.columns.showing, digit)).zero_lanes() != 0)
            | line_is_bare(&self.of_lines[row / 3][column][..3], &givens.rows, row)
            | line_is_bare(&self.of_lines[column / 3][row][3..], &givens.columns, column)
    }
}

/// Merges into each mask all others in its lane that overlap it, directly or through others. This
/// is Warshall's transitive closure.
#[inline(never)]
fn join(pairs: &mut Groups) {
    let mut groups = pairs.map(baseline);
    unroll!(through in [0, 1, 2, 3, 4, 5, 6, 7, 8] {
        let link = groups[through];
        unroll!(pair in [0, 1, 2, 3, 4, 5, 6, 7, 8] {
            let apart = groups[pair].and(link).where_zero(link);
            groups[pair] = groups[pair].or(link.without(apart));
        });
    });
    for (group, pair) in groups.iter().zip(pairs) {
        group.store(from_mut(pair));
    }
}

/// Whether `line` can swap cells with another line of its band or stack, because neither has a
/// given among the digits of their group. `groups` is indexed by the line that is left out.
#[inline(always)]
fn line_is_bare(groups: &[u16], lines: &HouseGivens, line: usize) -> bool {
    let given = |mate: usize| lines.digits[line] | lines.digits[(line / 3 * 3 + mate) % 16];
    let [one, two] = OTHERS[line % 3];
    (groups[two] & given(one) == 0) | (groups[one] & given(two) == 0)
}

/// For each digit, the column and box of its cell in `row`.
#[inline(always)]
fn houses_of_digits(solution: &[u8; 81], row: usize) -> [u16; 16] {
    let mut houses = [0; 16];
    for (column, &digit) in solution[9 * row..][..9].iter().enumerate() {
        // The columns take nine bits, which leaves too few for nine boxes. So each band's last box
        // is left out: boxes link a band's pairs in cycles, and a cycle stays connected without one
        // link.
        let block = if column < 6 { 1 << (9 + row / 3 * 2 + column / 3) } else { 0 };
        houses[usize::from(digit) % 16] = 1 << column | block;
    }
    houses
}

/// A lane for each other digit, with the union of its mask and that of `digit`. There are only
/// eight lanes, so digit 8 takes the lane that `digit` itself does not need.
#[inline(always)]
fn with_each_other(masks: &[u16; 16], digit: usize) -> Baseline {
    let eight = baseline(masks.as_chunks().0[0]);
    let from_digit = baseline([0, 1, 2, 3, 4, 5, 6, 7]).sub(eight.splat(digit as u16));
    eight.or(eight.splat(masks[digit % 16])).or(from_digit.where_zero(eight.splat(masks[8])))
}
