//! One search position, outside the lanes.

use crate::arch::baseline;
use crate::vector::Vector;

/// Eight cells: the unit that moves between a position and a lane.
pub(crate) type Piece = [u16; 8];

/// Pieces in a position. The last holds one cell and seven spare words.
pub(crate) const PIECES: usize = 11;

/// The mask of all nine digits.
pub(crate) const ALL_DIGITS: u16 = 0x1ff;

/// The candidates of 81 cells in reading order. Bit 0 of a mask stands for digit 1.
#[derive(Clone, Copy, Debug)]
#[repr(align(16))]
pub struct Candidates(pub(crate) [Piece; PIECES]);

impl Candidates {
    /// Every digit in every cell.
    pub(crate) const OPEN: Self = Self([[ALL_DIGITS; 8]; PIECES]);

    /// The digit 1 in every cell.
    pub(crate) const FILLED: Self = Self([[1; 8]; PIECES]);

    /// Whether some house of a classic 9x9 has two digits whose only place is the same cell. A
    /// sweep misses this contradiction: it keeps both digits there, and only a guess would expose
    /// it.
    pub(crate) fn has_rival_hidden_singles(&self) -> bool {
        let has_rivals = |cells: [u16; 9]| {
            let count = |(once, twice), digits| (once | digits, twice | once & digits);
            let (_, twice): (u16, u16) = cells.into_iter().fold((0, 0), count);
            cells.into_iter().any(|digits| (digits & !twice).count_ones() > 1)
        };
        (0..9).any(|house| {
            let corner = house / 3 * 27 + house % 3 * 3;
            has_rivals(std::array::from_fn(|at| self.get(9 * house + at)))
                || has_rivals(std::array::from_fn(|at| self.get(9 * at + house)))
                || has_rivals(std::array::from_fn(|at| self.get(corner + at / 3 * 9 + at % 3)))
        })
    }

    /// Each given alone in its cell, and every digit in the blanks (0).
    #[inline]
    pub fn from_values(values: &[u8; 81]) -> Self {
        // A shift by a variable is slow without AVX2, so look up two cells at a time.
        const PAIRS: [[u16; 2]; 256] = {
            const fn mask(value: usize) -> u16 {
                if value == 0 { ALL_DIGITS } else { 1 << (value - 1) & ALL_DIGITS }
            }
            let mut pairs = [[0; 2]; 256];
            let mut index = 0;
            while index < 256 {
                pairs[index] = [mask(index % 16), mask(index / 16)];
                index += 1;
            }
            pairs
        };
        let mut candidates = Self::OPEN;
        let masks = candidates.0.as_flattened_mut();
        for (masks, values) in masks.chunks_exact_mut(2).zip(values.chunks_exact(2)) {
            masks.copy_from_slice(&PAIRS[usize::from(values[0] | values[1] << 4)]);
        }
        masks[80] = PAIRS[usize::from(values[80])][0];
        candidates
    }

    /// The digits of a solved position.
    #[inline]
    pub fn values(&self) -> [u8; 81] {
        let masks = self.0.as_flattened();
        let mut values = [0; 81];
        // Bit tests on bytes vectorise on every target, which `trailing_zeros` does not.
        for (value, &mask) in values.iter_mut().zip(masks) {
            let low = (mask & 0xff) as u8;
            let has = |bits: u8, weight: u8| if low & bits == 0 { 0 } else { weight };
            *value = if low == 0 { 9 } else { 1 + has(0xaa, 1) + has(0xcc, 2) + has(0xf0, 4) };
        }
        values
    }

    /// The first open cell with the fewest candidates.
    pub(crate) fn narrowest_cell(&self) -> usize {
        // Nearly always some cell has just two, so look for the first such cell before counting.
        let mut others = 0_u128;
        for (at, &piece) in self.0.iter().enumerate() {
            let rest = baseline(piece).without_lowest();
            others |= u128::from(rest.singles().zero_lanes()) << (8 * at);
        }
        match others.trailing_ones() as usize {
            cell @ ..81 => cell,
            _ => self.narrowest_by_counting(),
        }
    }

    #[cold]
    fn narrowest_by_counting(&self) -> usize {
        let key =
            |cell: u16| (self.get(cell.into()).count_ones() as u16).wrapping_sub(2) << 7 | cell;
        usize::from((0..81).map(key).fold(u16::MAX, u16::min) & 0x7f)
    }

    /// The mask of one cell.
    #[inline]
    pub fn get(&self, cell: usize) -> u16 {
        self.0.as_flattened()[cell]
    }

    /// Replaces the mask of one cell.
    #[inline]
    pub fn set(&mut self, cell: usize, mask: u16) {
        self.0.as_flattened_mut()[cell] = mask & ALL_DIGITS;
    }
}
