//! Tracks where marks are drawn, so that no two overlap.
//!
//! Places are *spots* on a lattice of half cells, which has a margin around the grid. So the middle
//! of a cell, the middle of an edge, a corner and the place of an outside clue are each a spot.

use smallvec::SmallVec;

use crate::model::{Form, Shape};
use crate::{Cell, Mark};

/// A row and a column in half cells.
type Spot = (usize, usize);

pub(super) type Spots = SmallVec<[Spot; 16]>;

fn middle(shape: &Shape, cell: Cell) -> Spot {
    let (row, column) = shape.place(cell);
    (2 * row + 2, 2 * column + 2)
}

fn between(one: Spot, other: Spot) -> Spot {
    ((one.0 + other.0) / 2, (one.1 + other.1) / 2)
}

/// The spots that the drawing of `mark` covers, in order.
pub(super) fn spots(mark: &Mark, shape: &Shape) -> Spots {
    let middles: Spots = mark.all_cells().map(|cell| middle(shape, cell)).collect();
    let joints = middles.windows(2).map(|pair| between(pair[0], pair[1]));
    let mut spots: Spots = match mark.spec().form {
        Form::Cell | Form::Outline => middles,
        Form::Shaded => {
            let whole =
                |&(row, at): &Spot| (0..9).map(move |it| (row + it / 3 - 1, at + it % 3 - 1));
            middles.iter().flat_map(whole).collect()
        }
        Form::Edge | Form::DirectedEdge => joints.collect(),
        Form::Corner => {
            let sum = middles.iter().fold((0, 0), |sum, spot| (sum.0 + spot.0, sum.1 + spot.1));
            [(sum.0 / 4, sum.1 / 4)].into_iter().collect()
        }
        Form::Line | Form::DirectedLine | Form::Path | Form::Arrow => {
            middles.iter().copied().chain(joints).collect()
        }
        Form::OutsideLine | Form::OutsideDiagonal => {
            let (down, across) = mark.heading(shape);
            let back = |at: usize, step: i32| (at as i32 - 2 * step) as usize;
            [(back(middles[0].0, down), back(middles[0].1, across))].into_iter().collect()
        }
    };
    spots.sort_unstable();
    spots.dedup();
    spots
}

/// The spots that are taken, as one bit mask for each row.
#[derive(Clone)]
pub(super) struct Room([u128; 128]);

impl Room {
    pub(super) const EMPTY: Self = Self([0; 128]);

    fn is_taken(&self, (row, column): Spot) -> bool {
        self.0[row] >> column & 1 != 0
    }

    pub(super) fn has_room_for(&self, spots: &[Spot]) -> bool {
        spots.iter().all(|&spot| !self.is_taken(spot))
    }

    pub(super) fn take(&mut self, spots: &[Spot]) {
        spots.iter().for_each(|&(row, column)| self.0[row] |= 1 << column);
    }

    pub(super) fn covers(&self, shape: &Shape, cell: Cell) -> bool {
        self.is_taken(middle(shape, cell))
    }

    /// How many taken spots lie within a cell's width of one of `spots`, on average, in sixteenths.
    pub(super) fn crowding(&self, spots: &[Spot]) -> usize {
        let near = |&(row, column): &Spot| -> usize {
            let rows = &self.0[row.saturating_sub(2)..=row + 2];
            rows.iter().map(|taken| (taken << 2 >> column & 31).count_ones() as usize).sum()
        };
        16 * spots.iter().map(near).sum::<usize>() / spots.len()
    }
}
