//! Drawings of grids and of steps, as data for any interface to paint.
//!
//! Lengths are in cells from the top left corner of the grid, with y growing downwards. A piece has
//! a role instead of a colour, so the same figure serves black ink and a dark screen.
//!
//! ```
//! use sudokiln::figure::{Figure, Layer, PieceKind};
//! use sudokiln::{Cage, Cell, Rules};
//!
//! let cage = Cage { sum: 3, cells: vec![Cell::new(0), Cell::new(1)] };
//! let figure = Figure::of(&Rules::builder().size(4).cages([cage]).build()?);
//! let sum = figure.pieces.iter().find(|it| matches!(it.kind, PieceKind::Label { .. })).unwrap();
//! assert_eq!(sum.layer, Layer::Clues);
//! assert!(matches!(&sum.kind, PieceKind::Label { text, .. } if text == "3"));
//! # Ok::<(), sudokiln::RulesError>(())
//! ```

mod blockers;
mod canvas;
mod evidence;
mod example;
mod hint;
mod outline;
mod path;
mod piece;
#[cfg(test)]
mod tests;

use serde::Serialize;

pub use example::Example;
pub use path::{Path, Point, Segment};
pub use piece::{Layer, Piece, PieceKind, PieceRole};

pub(crate) use canvas::Canvas;
pub(crate) use outline::outlines;
pub(crate) use path::{Heading, between};

use crate::{Candidate, Cell, Rules};

/// A drawing, and the places in it for digits and notes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Figure {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
    /// The room that clues take above, to the right of, below and to the left of the grid.
    pub margins: [f32; 4],
    /// The top left corner of each cell.
    pub cells: Vec<Point>,
    /// Where a cell's digit stands.
    pub digit: Lettering,
    /// Where each digit from 1 up stands as a note.
    pub notes: Vec<Lettering>,
    /// What to paint, in order.
    pub pieces: Vec<Piece>,
}

/// The place of a digit within any cell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Lettering {
    /// Its middle, from the cell's top left corner.
    pub at: Point,
    /// The size of its type.
    pub size: f32,
}

impl Figure {
    /// The empty grid of `rules`, with all its marks.
    pub fn of(rules: &Rules) -> Self {
        Canvas::of(rules).finish()
    }

    /// The grid for a small answer. It keeps the shading and the lines by which a reader knows the
    /// puzzle, and leaves out the clues, which would be too small to read.
    pub fn of_answer(rules: &Rules) -> Self {
        Canvas::of(rules).without_clues().finish()
    }

    /// The width and the height with the margins.
    pub fn extent(&self) -> (f32, f32) {
        let [top, right, bottom, left] = self.margins;
        (left + self.width as f32 + right, top + self.height as f32 + bottom)
    }

    /// The middle of the digit in `cell`.
    ///
    /// # Panics
    /// If the grid has no such cell.
    pub fn digit_at(&self, cell: Cell) -> Point {
        self.within(cell, self.digit.at)
    }

    /// The middle of a note.
    ///
    /// # Panics
    /// If the grid has no such cell or digit.
    pub fn note_at(&self, note: Candidate) -> Point {
        self.within(note.cell, self.notes[note.digit.index()].at)
    }

    /// The middle and the half-height of the part of `cell` that its marks leave free for writing.
    fn free_room(&self, cell: Cell) -> (Point, f32) {
        let (top, bottom) = (self.notes[0].at.1, self.notes[self.notes.len() - 1].at.1);
        let mut rows = self.notes.iter().map(|note| note.at.1 - top);
        let row_height = rows.find(|&down| down > 0.0).unwrap_or_default();
        (self.within(cell, (0.5, f32::midpoint(top, bottom))), (bottom - top + row_height) / 2.0)
    }

    fn within(&self, cell: Cell, (across, down): Point) -> Point {
        let (left, top) = self.cells[cell.index()];
        (left + across, top + down)
    }

    /// Paints the pieces of `other` too, each over those of its own layer.
    pub fn overlay(&mut self, other: Self) {
        self.pieces.extend(other.pieces);
        self.pieces.sort_by_key(|piece| piece.layer);
    }
}
