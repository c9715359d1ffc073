//! The first two rows of the least form of a finished grid.
//!
//! After relabelling, every order of the columns gives the first row `123456789`, so the row-by-row
//! search would start with 23,328 arrangements. Instead, this uses that a digit's label is the
//! position of its column in the first row. To make the second row least, each of its cells in turn
//! sends the column that has its digit in the first row to the first position open to it.

use super::minlex::{Arrangement, MAX_SIZE, Row, Rows, UNSET, offer};
use crate::BoxShape;

/// The columns that have their position so far. Each stack fills from the left.
#[derive(Clone, Copy)]
struct Order {
    column_at: Row,
    position_of: Row,
    /// For each of the grid's stacks, the position that its next column takes.
    next_position: [u8; 4],
    stacks_placed: u8,
}

struct Search<'a> {
    shape: BoxShape,
    stack_of: Row,
    first: &'a Row,
    /// For each column, the column where the first row has the second row's digit.
    partners: Row,
    used_rows: u16,
    side: u8,
    best: Row,
    winners: Vec<Arrangement>,
}

/// Writes two rows of `result` and gives the arrangements that reach them, if every row holds
/// every digit.
pub(super) fn first_two(
    sides: &[Rows],
    shape: BoxShape,
    result: &mut [u8],
) -> Option<Vec<Arrangement>> {
    let (size, height) = (shape.size(), shape.height());
    let is_full =
        |row: &Row| row[..size].iter().fold(0, |set, digit| set | 1 << digit) == (2 << size) - 2;
    if !sides.iter().all(|rows| rows[..size].iter().all(is_full)) {
        return None;
    }
    let mut search = Search {
        shape,
        stack_of: std::array::from_fn(|column| (column / shape.width()) as u8),
        first: &sides[0][0],
        partners: [0; MAX_SIZE],
        used_rows: 0,
        side: 0,
        best: [UNSET; MAX_SIZE],
        winners: Vec::new(),
    };
    let start = Order {
        column_at: [UNSET; MAX_SIZE],
        position_of: [UNSET; MAX_SIZE],
        next_position: [UNSET; 4],
        stacks_placed: 0,
    };
    for (side, rows) in (0..).zip(sides) {
        for first in 0..size {
            let mut column_of = [0; MAX_SIZE + 1];
            (0..size).for_each(|column| column_of[usize::from(rows[first][column])] = column as u8);
            let band = first - first % height;
            for second in (band..band + height).filter(|&second| second != first) {
                search.partners = rows[second].map(|digit| column_of[usize::from(digit)]);
                (search.first, search.side) = (&rows[first], side);
                search.used_rows = 1 << first | 1 << second;
                search.extend(start, 0);
            }
        }
    }
    result[..size].iter_mut().zip(1..).for_each(|(cell, label)| *cell = label);
    result[size..2 * size].copy_from_slice(&search.best[..size]);
    Some(search.winners)
}

impl Search<'_> {
    /// The position of `column`, which it gets now if it has none.
    fn place(&self, order: &mut Order, column: usize) -> u8 {
        if order.position_of[column] == UNSET {
            let position = &mut order.next_position[usize::from(self.stack_of[column])];
            if *position == UNSET {
                *position = order.stacks_placed * self.shape.width() as u8;
                order.stacks_placed += 1;
            }
            order.position_of[column] = *position;
            order.column_at[usize::from(*position)] = column as u8;
            *position += 1;
        }
        order.position_of[column]
    }

    /// Writes the second row from position `from` on.
    fn extend(&mut self, mut order: Order, from: usize) {
        let size = self.shape.size();
        for at in from..size {
            if order.column_at[at] == UNSET {
                return self.branch(order, at);
            }
            let partner = self.partners[usize::from(order.column_at[at])];
            let label = self.place(&mut order, partner.into()) + 1;
            if !offer(&mut self.best, &mut self.winners, at, label) {
                return;
            }
        }
        let mut labels = [0; MAX_SIZE + 1];
        (0..size).for_each(|column| {
            labels[usize::from(self.first[column])] = order.position_of[column] + 1
        });
        self.winners.push(Arrangement {
            columns: order.column_at,
            labels,
            label_count: size as u8,
            open_columns: [0; 4],
            used_rows: self.used_rows,
            side: self.side,
        });
    }

    /// Tries each column that can take position `at`.
    fn branch(&mut self, order: Order, at: usize) {
        let wanted = if at.is_multiple_of(self.shape.width()) { UNSET } else { at as u8 };
        for column in 0..self.shape.size() {
            let is_next = order.next_position[usize::from(self.stack_of[column])] == wanted;
            if is_next && order.position_of[column] == UNSET {
                let mut next = order;
                self.place(&mut next, column);
                self.extend(next, at);
            }
        }
    }
}
