//! The least line of a classic grid under all its symmetries.
//!
//! The result is built row by row, keeping every [`Arrangement`] that gives the least rows so far.
//! What keeps them few is that the order of columns is only settled when a digit needs it. Blanks
//! sort first, so the stacks that are still empty come first, as do a stack's empty columns:
//!
//! ```text
//!  . . . | . . 1 | . 2 3      rows so far
//!  . . . | . . 4 | 5 . .
//!  └open┘  └─┘                any order of these is as good as another, for now
//!  stack   open columns
//! ```

use super::full_rows;
use crate::BoxShape;

pub(super) const MAX_SIZE: usize = 9;
/// Above every label.
pub(super) const UNSET: u8 = u8::MAX;

pub(super) type Row = [u8; MAX_SIZE];
pub(super) type Rows = [Row; MAX_SIZE];

/// One way to get the rows so far.
#[derive(Clone, Copy)]
pub(super) struct Arrangement {
    /// The grid's column at each position.
    pub(super) columns: Row,
    /// The label of each digit, or 0.
    pub(super) labels: [u8; MAX_SIZE + 1],
    pub(super) label_count: u8,
    /// For each stack, how many of its leading columns can still be reordered. Stacks in which all
    /// can are also free to change places with each other.
    pub(super) open_columns: [u8; 4],
    /// A bit for each of the grid's rows that has been placed.
    pub(super) used_rows: u16,
    /// 1 if the grid is transposed.
    pub(super) side: u8,
}

/// The search for the next row.
struct Search {
    size: usize,
    width: usize,
    /// The grid's row that is being arranged.
    digits: Row,
    /// For each column, the first column of its stack that has the same contents.
    twins: Row,
    best: Row,
    winners: Vec<Arrangement>,
}

/// For each line, the first equal one in its group of `group` lines. Equal lines lead to equal
/// results, so only one need be tried: without this an empty grid has 2,592 arrangements.
fn twins(lines: &Rows, size: usize, group: usize) -> Row {
    let mut twins = [0; MAX_SIZE];
    for at in 0..size {
        twins[at] =
            (at - at % group..at).find(|&other| lines[other] == lines[at]).unwrap_or(at) as u8;
    }
    twins
}

/// Replaces `values` by their least form.
pub(super) fn minimize(values: &mut [u8], shape: BoxShape) {
    let (size, height, width) = (shape.size(), shape.height(), shape.width());
    let mut sides = [[[0; MAX_SIZE]; MAX_SIZE]; 2];
    for (row, digits) in values.chunks(size).enumerate() {
        for (column, &digit) in digits.iter().enumerate() {
            (sides[0][row][column], sides[1][column][row]) = (digit, digit);
        }
    }
    let row_twins = [twins(&sides[0], size, height), twins(&sides[1], size, width)];
    let sides = &sides[..if height == width { 2 } else { 1 }];

    let (mut arrangements, done) = full_rows::first_two(sides, shape, values)
        .map_or_else(|| (unarranged(sides.len(), shape), 0), |found| (found, 2));
    let mut search = Search {
        size,
        width,
        digits: [0; MAX_SIZE],
        twins: [0; MAX_SIZE],
        best: [UNSET; MAX_SIZE],
        winners: Vec::with_capacity(64),
    };
    for (place, result) in values.chunks_mut(size).enumerate().skip(done) {
        search.best = [UNSET; MAX_SIZE];
        for arrangement in arrangements.drain(..) {
            let side = usize::from(arrangement.side);
            search.twins = row_twins[1 - side];
            let mut tried = 0_u16;
            for row in next_rows(arrangement.used_rows, place, shape) {
                let twin = 1 << row_twins[side][row];
                if tried & twin == 0 {
                    tried |= twin;
                    search.digits = sides[side][row];
                    search.stack(
                        Arrangement { used_rows: arrangement.used_rows | 1 << row, ..arrangement },
                        0,
                    );
                }
            }
        }
        result.copy_from_slice(&search.best[..size]);
        std::mem::swap(&mut arrangements, &mut search.winners);
    }
}

fn unarranged(sides: usize, shape: BoxShape) -> Vec<Arrangement> {
    let start = |side| Arrangement {
        columns: std::array::from_fn(|at| at as u8),
        labels: [0; MAX_SIZE + 1],
        label_count: 0,
        open_columns: [shape.width() as u8; 4],
        used_rows: 0,
        side,
    };
    (0..sides as u8).map(start).collect()
}

/// The rows that can come at `place`: the rest of the band in hand, or any of the other bands.
fn next_rows(used: u16, place: usize, shape: BoxShape) -> impl Iterator<Item = usize> {
    let (height, mut allowed) = (shape.height(), (1 << shape.size()) - 1);
    if !place.is_multiple_of(height) {
        let bands = (0..shape.width()).map(|band| ((1 << height) - 1) << (band * height));
        allowed = bands.filter(|band| used & band != 0).fold(0, |all, band| all | band);
    }
    crate::model::bits(allowed & !used)
}

/// Offers `label` for position `at` of the best row, and tells whether it is as low as the best. A
/// lower label becomes the best, which discards the rest of that row and all `winners` so far.
#[inline]
pub(super) fn offer(best: &mut Row, winners: &mut Vec<Arrangement>, at: usize, label: u8) -> bool {
    if label < best[at] {
        best[at] = label;
        best[at + 1..].fill(UNSET);
        winners.clear();
    }
    label == best[at]
}

impl Search {
    fn digit(&self, arrangement: &Arrangement, at: usize) -> usize {
        usize::from(self.digits[usize::from(arrangement.columns[at])])
    }

    /// The label that the cell at a position has or would get.
    fn label(&self, arrangement: &Arrangement, at: usize) -> u8 {
        match self.digit(arrangement, at) {
            0 => 0,
            digit if arrangement.labels[digit] == 0 => arrangement.label_count + 1,
            digit => arrangement.labels[digit],
        }
    }

    /// Writes the cell at a position, and tells whether the row can still be the least.
    fn write(&mut self, arrangement: &mut Arrangement, at: usize) -> bool {
        let label = self.label(arrangement, at);
        arrangement.labels[self.digit(arrangement, at)] = label;
        arrangement.label_count = arrangement.label_count.max(label);
        offer(&mut self.best, &mut self.winners, at, label)
    }

    fn blanks(&self, arrangement: &Arrangement, stack: usize) -> usize {
        (stack * self.width..(stack + 1) * self.width)
            .filter(|&at| self.digit(arrangement, at) == 0)
            .count()
    }

    /// Arranges the row from a stack on.
    fn stack(&mut self, arrangement: Arrangement, stack: usize) {
        if stack * self.width == self.size {
            return self.winners.push(arrangement);
        }
        let is_open = |&other: &usize| usize::from(arrangement.open_columns[other]) == self.width;
        let open_end = (stack..self.size / self.width)
            .take_while(is_open)
            .last()
            .map_or(stack, |last| last + 1);
        if open_end <= stack + 1 {
            return self.open_columns(arrangement, stack);
        }
        let most = (stack..open_end).map(|other| self.blanks(&arrangement, other)).max();
        for other in stack..open_end {
            if Some(self.blanks(&arrangement, other)) == most {
                let mut next = arrangement;
                (0..self.width).for_each(|at| {
                    next.columns.swap(stack * self.width + at, other * self.width + at)
                });
                self.open_columns(next, stack);
                if most == Some(self.width) {
                    break;
                }
            }
        }
    }

    /// Moves the blanks among a stack's open columns to the front, where they stay open.
    fn open_columns(&mut self, mut arrangement: Arrangement, stack: usize) {
        let start = stack * self.width;
        let (open_end, mut next) = (start + usize::from(arrangement.open_columns[stack]), start);
        for at in start..open_end {
            if self.digit(&arrangement, at) == 0 {
                arrangement.columns.swap(next, at);
                offer(&mut self.best, &mut self.winners, next, 0);
                next += 1;
            }
        }
        arrangement.open_columns[stack] = (next - start) as u8;
        self.columns(arrangement, stack, next, open_end);
    }

    /// Arranges a stack from position `from` on. Its columns before `open_end` may be reordered.
    fn columns(
        &mut self,
        mut arrangement: Arrangement,
        stack: usize,
        from: usize,
        open_end: usize,
    ) {
        if from + 1 >= open_end {
            if (from..(stack + 1) * self.width).all(|at| self.write(&mut arrangement, at)) {
                self.stack(arrangement, stack + 1);
            }
            return;
        }
        let least = (from..open_end).map(|at| self.label(&arrangement, at)).min();
        let mut tried = 0_u16;
        for at in from..open_end {
            let twin = 1 << self.twins[usize::from(arrangement.columns[at])];
            if Some(self.label(&arrangement, at)) == least && tried & twin == 0 {
                tried |= twin;
                let mut next = arrangement;
                next.columns.swap(from, at);
                if self.write(&mut next, from) {
                    self.columns(next, stack, from + 1, open_end);
                }
            }
        }
    }
}
