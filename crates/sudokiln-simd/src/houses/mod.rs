//! Grids of up to 81 cells and nine digits whose houses come from a table.
//!
//! They share the lanes and the driver with the classic grid. Only the pass differs, and the cells
//! past the grid's last are never looked at.

mod clues;
pub(crate) mod pass;

pub use clues::HouseClues;

use crate::candidates::Candidates;

/// A set of cells, one bit each.
pub type CellMask = u128;

/// The rules of a grid, as the lists that a pass walks.
#[derive(Clone, Debug)]
pub struct Houses {
    cell_count: usize,
    size: usize,
    /// The cells of each house, end to end.
    members: Vec<u8>,
    masks: Vec<CellMask>,
    /// Pairs of cells that differ although they share no house.
    pairs: Vec<[u8; 2]>,
    /// Pairs of cell groups that hold the same digits, end to end. Each pair is stored as a length
    /// *n*, the *n* cells of one group, and the *n* cells of the other.
    equal_groups: Vec<u8>,
    /// By cell, all others that it differs from.
    peers: Vec<CellMask>,
    /// By cell, a bit for each of its houses among the first 64.
    house_ids: Vec<u64>,
}

fn cells_of(mut mask: CellMask) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let cell = (mask != 0).then(|| mask.trailing_zeros() as u8)?;
        mask &= mask - 1;
        Some(cell)
    })
}

impl Houses {
    /// The most cells that a grid can have here.
    pub const MOST_CELLS: usize = 81;
    /// The most digits.
    pub const MOST_DIGITS: usize = 9;

    /// A grid of `size` digits, whose every cell is in one of `houses`. `peers` has, for each cell,
    /// all that it differs from.
    ///
    /// # Panics
    /// If the grid is too large, or a house has other than `size` cells.
    pub fn new(size: usize, houses: &[CellMask], peers: Vec<CellMask>) -> Self {
        assert!(peers.len() <= Self::MOST_CELLS && size <= Self::MOST_DIGITS);
        assert!(houses.iter().all(|house| house.count_ones() as usize == size));
        let (mut house_ids, mut seen) = (vec![0; peers.len()], vec![0; peers.len()]);
        for (id, &house) in houses.iter().enumerate() {
            for cell in cells_of(house).map(usize::from) {
                house_ids[cell] |= 1_u64.checked_shl(id as u32).unwrap_or(0);
                seen[cell] |= house;
            }
        }
        let unseen = |cell: u8| {
            let others = cells_of(peers[usize::from(cell)] & !seen[usize::from(cell)]);
            others.filter(move |&other| other > cell).map(move |other| [cell, other])
        };
        let mut table = Self {
            cell_count: peers.len(),
            size,
            members: houses.iter().copied().flat_map(cells_of).collect(),
            masks: houses.to_vec(),
            pairs: (0..peers.len() as u8).flat_map(unseen).collect(),
            equal_groups: Vec::new(),
            peers,
            house_ids,
        };
        // Where two houses cross, the rest of one holds the same digits as the rest of the other.
        // With fewer than three shared cells, that seldom removes a candidate.
        for (at, &one) in houses.iter().enumerate() {
            let crossing = houses[..at].iter().filter(|&&other| (one & other).count_ones() >= 3);
            crossing.for_each(|&other| table.add_equal_groups(one & !other, other & !one));
        }
        table
    }

    /// States that two groups of equal size hold the same digits.
    pub fn add_equal_groups(&mut self, one: CellMask, other: CellMask) {
        assert_eq!(one.count_ones(), other.count_ones());
        self.equal_groups.push(one.count_ones() as u8);
        self.equal_groups.extend(cells_of(one).chain(cells_of(other)));
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.cell_count
    }

    fn all_digits(&self) -> u16 {
        (1 << self.size) - 1
    }

    /// Each of `values` alone in its cell, and every digit in the blanks (0).
    pub fn position(&self, values: &[u8]) -> Candidates {
        let mut position = Candidates::FILLED;
        for (cell, &value) in values.iter().enumerate() {
            position.set(cell, if value == 0 { self.all_digits() } else { 1 << (value - 1) });
        }
        position
    }
}
