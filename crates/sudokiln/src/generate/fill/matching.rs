//! Fills a classic grid of any size without backtracking, so that no seed is slow.
//!
//! First, for each stack (a column of boxes), it chooses box by box which column gets each digit.
//! Then, for each band (a row of boxes), it chooses row by row which of those digits each column
//! places. Each choice is a perfect matching in a regular bipartite graph. Such a graph always has
//! one, and stays regular without it, so no choice leads to a dead end. Every grid can come out.

use crate::model::bits;
use crate::rng::Rng;
use crate::{BoxShape, Rules};

/// For each cell of the box or row being matched, the mask of the digits that it may have.
type Allowed = [u32; Rules::MAX_SIZE];

pub(super) fn fill(shape: BoxShape, rng: &mut Rng, values: &mut [u8]) {
    let (size, height, width) = (shape.size(), shape.height(), shape.width());
    // For each band and column, the digits of that column within the band.
    let mut bands = vec![[0_u32; Rules::MAX_SIZE]; width];
    for stack in 0..height {
        let mut unused = vec![(1_u32 << size) - 1; width];
        for band in &mut bands {
            let allowed = std::array::from_fn(|slot| unused[slot % width]);
            for (slot, digit) in assign(&allowed, size, rng).enumerate() {
                unused[slot % width] ^= 1 << digit;
                band[stack * width + slot % width] |= 1 << digit;
            }
        }
    }
    for (row, line) in values.chunks_exact_mut(size).enumerate() {
        let band = &mut bands[row / height];
        for (column, digit) in assign(band, size, rng).enumerate() {
            band[column] ^= 1 << digit;
            line[column] = digit as u8 + 1;
        }
    }
}

/// A random perfect matching, as the digit of each cell.
fn assign(allowed: &Allowed, size: usize, rng: &mut Rng) -> impl Iterator<Item = usize> + use<> {
    let mut cells: Vec<_> = (0..size).collect();
    rng.shuffle(&mut cells);
    let mut matching = Matching { owners: [0; Rules::MAX_SIZE], free: (1 << size) - 1 };
    for cell in cells {
        let is_matched = matching.augment(cell, allowed, &mut 0, rng);
        debug_assert!(is_matched, "a regular bipartite graph has a perfect matching");
    }
    let mut digits = [0; Rules::MAX_SIZE];
    bits((1_u32 << size) - 1).for_each(|digit| digits[matching.owners[digit]] = digit);
    digits.into_iter().take(size)
}

struct Matching {
    owners: [usize; Rules::MAX_SIZE],
    free: u32,
}

impl Matching {
    /// Finds an augmenting path: gives `cell` a free digit, or else one whose owner can move to
    /// another. `asked` is the mask of the digits that this search has visited.
    fn augment(&mut self, cell: usize, allowed: &Allowed, asked: &mut u32, rng: &mut Rng) -> bool {
        if allowed[cell] & self.free != 0 {
            let digit = rng.pick_bit(allowed[cell] & self.free);
            self.free ^= 1 << digit;
            self.owners[digit] = cell;
            return true;
        }
        while allowed[cell] & !*asked != 0 {
            let digit = rng.pick_bit(allowed[cell] & !*asked);
            *asked |= 1 << digit;
            if self.augment(self.owners[digit], allowed, asked, rng) {
                self.owners[digit] = cell;
                return true;
            }
        }
        false
    }
}
