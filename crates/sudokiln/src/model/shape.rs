//! Where the cells lie: the only place that turns cells into rows and columns, and back.
//!
//! A puzzle is one or more square grids, which may overlap. Its cells are numbered in reading order
//! across the whole picture, leaving out the gaps between the grids.

use std::fmt;

use super::Cell;

/// A row and a column of the picture, counted from 0.
pub(crate) type Place = (usize, usize);

/// A move by some rows and columns.
pub(crate) type Offset = (i32, i32);

/// The moves to the cells that share a side with a cell, clockwise from above.
pub(crate) const SIDES: [Offset; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// One of the eight ways to turn or mirror a picture: bit 0 mirrors the columns, bit 1 mirrors the
/// rows, and then bit 2 exchanges rows and columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn(u8);

impl Turn {
    pub(crate) const MIRROR_COLUMNS: Self = Self(1);
    pub(crate) const MIRROR_ROWS: Self = Self(2);
    pub(crate) const HALF: Self = Self(3);
    pub(crate) const TRANSPOSE: Self = Self(4);
    pub(crate) const QUARTERS: [Self; 2] = [Self(5), Self(6)];
    pub(crate) const ANTI_TRANSPOSE: Self = Self(7);

    /// All eight, starting with the one that moves nothing.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..8).map(Self)
    }

    /// Whether rows become columns.
    pub(crate) fn transposes(self) -> bool {
        self.0 & 4 != 0
    }

    /// Where it takes a place, in a rectangle from (0, 0) to `last`.
    fn apply(self, (row, column): Place, last: Place) -> Place {
        let column = if self.0 & 1 == 0 { column } else { last.1 - column };
        let row = if self.0 & 2 == 0 { row } else { last.0 - row };
        if self.transposes() { (column, row) } else { (row, column) }
    }

    /// Where it takes the origins of some grids, in reading order.
    pub(crate) fn origins(self, origins: &[Place]) -> Vec<Place> {
        let last = origins.iter().fold((0, 0), |last, it| (it.0.max(last.0), it.1.max(last.1)));
        let mut turned: Vec<_> = origins.iter().map(|&it| self.apply(it, last)).collect();
        turned.sort_unstable();
        turned
    }
}

/// The cells of a puzzle and their places.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Shape {
    size: usize,
    origins: Vec<Place>,
    height: usize,
    width: usize,
    /// By cell.
    places: Vec<(u8, u8)>,
    /// By `row * width + column`.
    cells: Vec<Option<Cell>>,
}

impl Shape {
    /// One grid of `size` rows.
    pub(crate) fn square(size: usize) -> Self {
        Self::new(size, vec![(0, 0)])
    }

    /// Grids of `size` rows with their top left cells at `origins`.
    pub(crate) fn new(size: usize, origins: Vec<Place>) -> Self {
        let height = origins.iter().map(|&(top, _)| top + size).max().unwrap_or(0);
        let width = origins.iter().map(|&(_, left)| left + size).max().unwrap_or(0);
        let mut places = Vec::with_capacity(height * width);
        let mut cells = Vec::with_capacity(height * width);
        for (row, column) in (0..height).flat_map(|row| (0..width).map(move |at| (row, at))) {
            let covers = |&(top, left): &Place| {
                (top..top + size).contains(&row) && (left..left + size).contains(&column)
            };
            let exists = origins.iter().any(covers);
            cells.push(exists.then(|| Cell::new(places.len())));
            places.extend(exists.then_some((row as u8, column as u8)));
        }
        Self { size, origins, height, width, places, cells }
    }

    /// The number of rows in one grid, and so of digits.
    #[inline]
    pub(crate) fn size(&self) -> usize {
        self.size
    }

    /// The number of rows and of columns in the whole picture.
    pub(crate) fn rows_and_columns(&self) -> (usize, usize) {
        (self.height, self.width)
    }

    /// The top left place of each grid.
    pub(crate) fn origins(&self) -> &[Place] {
        &self.origins
    }

    /// Whether there is more than one grid.
    #[inline]
    pub(crate) fn overlaps(&self) -> bool {
        self.origins.len() > 1
    }

    /// The row and column of `cell` within one of the grids, if that grid has it.
    #[inline]
    pub(crate) fn place_in(&self, grid: usize, cell: Cell) -> Option<Place> {
        let ((row, column), (top, left)) = (self.place(cell), self.origins[grid]);
        let place = (row.wrapping_sub(top), column.wrapping_sub(left));
        (place.0 < self.size && place.1 < self.size).then_some(place)
    }

    /// The grids that have all of `cells`.
    pub(crate) fn grids_with(&self, cells: &[Cell]) -> impl Iterator<Item = usize> {
        (0..self.origins.len())
            .filter(|&grid| cells.iter().all(|&it| self.place_in(grid, it).is_some()))
    }

    /// The cells of one grid in reading order.
    pub(crate) fn cells_in(&self, grid: usize) -> impl Iterator<Item = Cell> {
        self.rectangle(self.origins[grid], self.size, self.size)
    }

    #[inline]
    pub(crate) fn cell_count(&self) -> usize {
        self.places.len()
    }

    #[inline]
    pub(crate) fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + Clone + use<> {
        (0..self.cell_count()).map(Cell::new)
    }

    #[inline]
    pub(crate) fn place(&self, cell: Cell) -> Place {
        let (row, column) = self.places[cell.index()];
        (row.into(), column.into())
    }

    /// The cell at a place, unless that is a gap or outside the picture.
    #[inline]
    pub(crate) fn cell(&self, (row, column): Place) -> Option<Cell> {
        (row < self.height && column < self.width).then(|| self.cells[row * self.width + column])?
    }

    /// The cell that lies `offset` away, if there is one.
    #[inline]
    pub(crate) fn shifted(&self, cell: Cell, (down, across): Offset) -> Option<Cell> {
        let (row, column) = self.place(cell);
        let row = row.checked_add_signed(down as isize)?;
        self.cell((row, column.checked_add_signed(across as isize)?))
    }

    /// The move that leads from one cell to another.
    #[inline]
    pub(crate) fn offset(&self, from: Cell, to: Cell) -> Offset {
        let (from, to) = (self.place(from), self.place(to));
        (to.0 as i32 - from.0 as i32, to.1 as i32 - from.1 as i32)
    }

    /// The cells that share a side with `cell`.
    pub(crate) fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        SIDES.into_iter().filter_map(move |side| self.shifted(cell, side))
    }

    /// Each cell with each cell that one of `offsets` leads to from it.
    pub(crate) fn pairs(&self, offsets: &[Offset]) -> impl Iterator<Item = [Cell; 2]> {
        let from =
            move |cell| offsets.iter().filter_map(move |&it| Some([cell, self.shifted(cell, it)?]));
        self.cells().flat_map(from)
    }

    /// The pairs of cells that share a side, each in reading order.
    pub(crate) fn edges(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.pairs(&[(0, 1), (1, 0)])
    }

    /// `start` and the cells that repeating `step` leads to, up to the edge or a gap.
    pub(crate) fn ray(&self, start: Cell, step: Offset) -> impl Iterator<Item = Cell> + Clone {
        std::iter::successors(Some(start), move |&cell| self.shifted(cell, step))
    }

    /// The cells of a rectangle in reading order. Places that have no cell are skipped.
    pub(crate) fn rectangle(
        &self,
        (top, left): Place,
        height: usize,
        width: usize,
    ) -> impl Iterator<Item = Cell> {
        let in_row = move |row| (left..left + width).filter_map(move |at| self.cell((row, at)));
        (top..top + height).flat_map(in_row)
    }

    /// Where `turn` takes a cell, if there is a cell there.
    pub(crate) fn turned(&self, cell: Cell, turn: Turn) -> Option<Cell> {
        self.cell(self.turned_place(cell, turn))
    }

    /// The place of a cell in the picture that results from `turn`, whose shape may differ from
    /// this.
    pub(crate) fn turned_place(&self, cell: Cell, turn: Turn) -> Place {
        turn.apply(self.place(cell), (self.height - 1, self.width - 1))
    }

    /// A cell as people write it: `r1c1`.
    pub(crate) fn label(&self, cell: Cell) -> impl fmt::Display + use<> {
        let (row, column) = self.place(cell);
        format!("r{}c{}", row + 1, column + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn overlapping_grids_are_numbered_in_reading_order_without_their_gaps() {
        let samurai = Shape::new(9, vec![(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)]);
        assert_eq!(samurai.cell_count(), 369);
        assert_eq!(samurai.place(Cell::new(9)), (0, 12));
        assert_eq!(samurai.cell((0, 9)), None);
        assert_eq!(samurai.cell((10, 10)), Some(Cell::new(184)));
        assert_eq!(samurai.ray(Cell::new(0), (0, 1)).count(), 9);
        for (cell, turn) in samurai.cells().flat_map(|cell| Turn::all().map(move |it| (cell, it))) {
            assert_eq!(samurai.cell(samurai.place(cell)), Some(cell));
            assert!(samurai.turned(cell, turn).is_some());
        }
    }

    #[test]
    fn moves_stop_at_the_edge() {
        let shape = Shape::square(4);
        assert_eq!(shape.shifted(Cell::new(3), (0, 1)), None);
        assert_eq!(shape.shifted(Cell::new(4), (-1, 2)), Some(Cell::new(2)));
        assert_eq!(shape.neighbours(Cell::new(0)).collect::<Vec<_>>(), [1, 4].map(Cell::new));
        assert_eq!(shape.turned(Cell::new(1), Turn::ANTI_TRANSPOSE), Some(Cell::new(11)));
    }
}
