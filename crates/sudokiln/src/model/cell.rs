//! Cells, candidates and sets of cells.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

use super::{Digit, Rules, bits};

/// A cell's place in reading order, counted from 0.
///
/// [`Rules::cell`] makes one from a row and a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Cell(u16);

impl Cell {
    /// The cell at `index` in reading order. A huge index is clamped, so it never wraps into a
    /// grid.
    #[inline]
    pub const fn new(index: usize) -> Self {
        Self(if index > u16::MAX as usize { u16::MAX } else { index as u16 })
    }

    /// Its place in reading order.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Writes the cell as people do, `r1c1`, in a grid of `size` rows.
    pub fn label(self, size: usize) -> impl fmt::Display {
        format!("r{}c{}", self.index() / size + 1, self.index() % size + 1)
    }
}

/// A digit in a cell, whether possible, placed or ruled out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// What.
    pub digit: Digit,
}

impl Candidate {
    /// `digit` in `cell`.
    #[inline]
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }
}

const WORDS: usize = (Rules::MAX_SIZE * Rules::MAX_SIZE).div_ceil(64);

/// A set of cells of any grid, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct CellSet([u64; WORDS]);

impl CellSet {
    /// Cell 0 is the lowest bit of the first word.
    #[inline]
    pub(crate) fn words(&self) -> &[u64; WORDS] {
        &self.0
    }

    #[inline]
    pub(crate) fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 != 0
    }

    #[inline]
    pub(crate) fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    #[inline]
    pub(crate) fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.index() % 64));
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The cells in reading order.
    #[inline]
    pub(crate) fn iter(self) -> impl Iterator<Item = Cell> {
        (0..WORDS).flat_map(move |at| bits(self.0[at]).map(move |bit| Cell::new(at * 64 + bit)))
    }

    /// The cells in reading order, collected with a single allocation.
    pub(crate) fn to_vec(self) -> Vec<Cell> {
        let mut cells = Vec::with_capacity(self.len());
        self.iter().for_each(|cell| cells.push(cell));
        cells
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] & other.0[at]))
    }
}

impl BitOr for CellSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] | other.0[at]))
    }
}

impl Sub for CellSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] & !other.0[at]))
    }
}
