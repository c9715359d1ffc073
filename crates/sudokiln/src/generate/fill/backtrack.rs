//! Fills a small classic grid by backtracking in reading order, trying digits at random.

use crate::BoxShape;
use crate::rng::Rng;

pub(super) const MAX_SIZE: usize = 9;

/// The search restarts after this many placements, so that an unlucky start cannot make it slow.
const BUDGET: usize = 400;

/// Indexed by a set of digits as a bit mask. An entry starts with the set's members, counted from
/// 0, and its last byte is their number.
const MEMBERS: [[u8; 16]; 512] = {
    let mut table = [[0; 16]; 512];
    let mut at = 0;
    while at < 512 * MAX_SIZE {
        let (set, digit) = (at / MAX_SIZE, at % MAX_SIZE);
        if set >> digit & 1 != 0 {
            table[set][table[set][15] as usize] = digit as u8;
            table[set][15] += 1;
        }
        at += 1;
    }
    table
};

pub(super) fn fill(shape: BoxShape, rng: &mut Rng, values: &mut [u8]) {
    let rules = crate::Rules::with_boxes(shape);
    // Tries are independent, so the chance of needing many falls geometrically.
    while !try_fill(shape.size(), rules.regions(), rng, values) {}
}

fn try_fill(size: usize, boxes: &[u8], rng: &mut Rng, values: &mut [u8]) -> bool {
    let all = (1_u16 << size) - 1;
    let [mut in_row, mut in_column, mut in_box] = [[0_u16; 16]; 3];
    let mut untried = [0_u16; MAX_SIZE * MAX_SIZE];
    let (mut cell, mut row, mut column) = (0, 0, 0);
    let mut options = all;
    for _ in 0..BUDGET {
        while options == 0 {
            (row, column) = if column == 0 { (row - 1, size - 1) } else { (row, column - 1) };
            cell -= 1;
            let digit = 1 << (values[cell] - 1);
            in_row[row % 16] ^= digit;
            in_column[column % 16] ^= digit;
            in_box[usize::from(boxes[cell]) % 16] ^= digit;
            options = untried[cell];
        }
        let members = &MEMBERS[usize::from(options) % 512];
        let index = members[rng.below(members[15].into()) % 16];
        let digit = 1 << index;
        (values[cell], untried[cell]) = (index + 1, options ^ digit);
        in_row[row % 16] |= digit;
        in_column[column % 16] |= digit;
        in_box[usize::from(boxes[cell]) % 16] |= digit;
        cell += 1;
        if cell == values.len() {
            return true;
        }
        (row, column) = if column + 1 == size { (row + 1, 0) } else { (row, column + 1) };
        options = all
            & !(in_row[row % 16] | in_column[column % 16] | in_box[usize::from(boxes[cell]) % 16]);
    }
    false
}
