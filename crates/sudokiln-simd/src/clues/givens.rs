//! The givens as sets, which tell whether a removed clue is a naked or hidden single.

use crate::candidates::ALL_DIGITS;

/// The givens, indexed by row, by column and by box. Digits, houses and the places in a house all
/// count from 0, and a mask has a bit for each of the nine.
pub(super) struct Givens {
    pub(super) rows: HouseGivens,
    pub(super) columns: HouseGivens,
    boxes: HouseGivens,
}

/// The givens of nine houses of one kind. The arrays are padded so that no index needs a check.
pub(super) struct HouseGivens {
    /// For each house, its given digits.
    pub(super) digits: [u16; 16],
    /// For each house, its blank places.
    blanks: [u16; 16],
    /// For each digit, the houses in which it is given.
    pub(super) showing: [u16; 16],
}

/// For each cell: its row, its column, its box, and its place in the box.
const COORDINATES: [[u8; 4]; 81] = {
    let mut table = [[0; 4]; 81];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        table[cell as usize] = [row, column, row / 3 * 3 + column / 3, row % 3 * 3 + column % 3];
        cell += 1;
    }
    table
};

#[inline(always)]
pub(super) fn coordinates(cell: usize) -> [usize; 4] {
    COORDINATES[cell].map(|index| usize::from(index) % 16)
}

impl HouseGivens {
    const FULL: Self = Self { digits: [ALL_DIGITS; 16], blanks: [0; 16], showing: [0x1ff; 16] };

    #[inline(always)]
    fn toggle(&mut self, house: usize, place: usize, digit: usize) {
        self.digits[house] ^= 1 << digit;
        self.blanks[house] ^= 1 << place;
        self.showing[digit] ^= 1 << house;
    }

    #[inline(always)]
    fn has_one_blank_outside(&self, house: usize, closed: u16) -> bool {
        let places = self.blanks[house] & !closed;
        places & places.wrapping_sub(1) == 0
    }
}

impl Givens {
    pub(super) const FULL: Self =
        Self { rows: HouseGivens::FULL, columns: HouseGivens::FULL, boxes: HouseGivens::FULL };

    /// Clears `cell` if it is given, and gives it otherwise.
    #[inline(always)]
    pub(super) fn toggle(&mut self, cell: usize, digit: usize) {
        let [row, column, block, place] = coordinates(cell);
        self.rows.toggle(row, column, digit % 16);
        self.columns.toggle(column, row, digit % 16);
        self.boxes.toggle(block, place, digit % 16);
    }

    /// Whether the givens alone force `digit` into the blank `cell`.
    #[inline(always)]
    pub(super) fn leave_single(&self, cell: usize, digit: usize) -> bool {
        /// Widens a three-bit mask to nine bits by repeating each bit three times.
        const TRIPLED: [u16; 8] = [0o000, 0o007, 0o070, 0o077, 0o700, 0o707, 0o770, 0o777];
        let tripled = |three: u16| TRIPLED[usize::from(three & 7)];
        let Self { rows, columns, boxes } = self;
        let [row, column, block, _] = coordinates(cell);
        let (band_start, stack) = (block / 3 * 3, block % 3);
        let seen = rows.digits[row] | columns.digits[column] | boxes.digits[block];

        let [in_rows, in_columns, in_boxes] = [rows, columns, boxes].map(|h| h.showing[digit % 16]);
        let closed_in_row = in_columns | tripled(in_boxes >> band_start);
        let closed_in_column = in_rows | ((in_boxes >> stack & 0o111) * 7);
        let closed_in_box =
            tripled(in_rows >> band_start) | ((in_columns >> (3 * stack) & 7) * 0o111);
        (seen | 1 << digit == ALL_DIGITS)
            | rows.has_one_blank_outside(row, closed_in_row)
            | columns.has_one_blank_outside(column, closed_in_column)
            | boxes.has_one_blank_outside(block, closed_in_box)
    }
}
