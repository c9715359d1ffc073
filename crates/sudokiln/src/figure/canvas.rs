//! A figure in the making, on which the rules draw. `rule/draw.rs` has the marks that they share.

use super::outline::{grid_lines, outlines};
use super::piece::{rounded, rounded_point};
use super::{Figure, Layer, Lettering, Path, Piece, PieceKind, PieceRole, Point};
use crate::model::Statement;
use crate::{Cell, Rules};

/// What notes keep free at each side of a plain cell.
const PADDING: f32 = 0.06;
/// The size of a digit's type in a plain cell.
const DIGIT: f32 = 0.66;

pub(crate) struct Canvas<'a> {
    pub(crate) rules: &'a Statement,
    /// The mark that is being drawn.
    pub(crate) mark: Option<usize>,
    pub(super) pieces: Vec<Piece>,
    margins: [f32; 4],
    /// What marks take of a cell at its top, at each side and at its bottom.
    padding: [f32; 3],
    /// The places that a label or an outline has taken, so that the next one can go elsewhere.
    taken: Vec<Point>,
}

impl<'a> Canvas<'a> {
    pub(super) fn blank(rules: &'a Rules) -> Self {
        Self::with_pieces(rules.geometry().statement(), Vec::new())
    }

    fn with_pieces(rules: &'a Statement, pieces: Vec<Piece>) -> Self {
        let (margins, padding) = ([0.0; 4], [PADDING; 3]);
        Self { rules, mark: None, pieces, margins, padding, taken: Vec::new() }
    }

    /// The grid with all that its rules draw.
    pub(super) fn of(rules: &'a Rules) -> Self {
        let mut canvas = Self::blank(rules);
        let [thin, thick] = grid_lines(canvas.rules);
        canvas.line(Layer::Grid, PieceRole::CellLine, thin, 0.02);
        canvas.line(Layer::Grid, PieceRole::Border, thick, 0.06);
        rules.marks().iter().for_each(|mark| mark.kind.variant().rule().reserve(mark, &mut canvas));
        rules.variants().iter().for_each(|variant| variant.rule().draw(&mut canvas));
        for (id, mark) in rules.marks().iter().enumerate() {
            canvas.mark = Some(id);
            mark.kind.variant().rule().draw_mark(mark, &mut canvas);
        }
        canvas.mark = None;
        canvas
    }

    pub(super) fn without_clues(mut self) -> Self {
        self.pieces.retain(|piece| piece.layer != Layer::Clues);
        Self::with_pieces(self.rules, self.pieces)
    }

    pub(super) fn finish(mut self) -> Figure {
        self.pieces.sort_by_key(|piece| piece.layer);
        self.pieces.iter_mut().for_each(|piece| piece.kind.round());
        let shape = &self.rules.shape;
        let (height, width) = shape.rows_and_columns();
        Figure {
            width,
            height,
            margins: self.margins.map(rounded),
            cells: shape.cells().map(|cell| self.within(cell, (0.0, 0.0))).collect(),
            digit: self.digit(),
            notes: self.notes(),
            pieces: self.pieces,
        }
    }

    fn digit(&self) -> Lettering {
        let [top, _, bottom] = self.padding;
        let at = rounded_point((0.5, 0.5 + (top - bottom) / 4.0));
        Lettering { at, size: rounded(DIGIT.min(0.92 * (1.0 - top - bottom))) }
    }

    /// Notes lie as on a keypad.
    fn notes(&self) -> Vec<Lettering> {
        let ([top, side, bottom], count) = (self.padding, self.rules.size());
        let columns = (count - 1).isqrt() + 1;
        let width = (1.0 - 2.0 * side) / columns as f32;
        let height = (1.0 - top - bottom) / count.div_ceil(columns) as f32;
        let size = rounded(0.95 * width.min(1.1 * height).min(0.32));
        let note = |index: usize| {
            let (column, row) = ((index % columns) as f32 + 0.5, (index / columns) as f32 + 0.5);
            Lettering { at: rounded_point((side + column * width, top + row * height)), size }
        };
        (0..count).map(note).collect()
    }

    /// A point of `cell`, whose own corners are 0 and 1.
    pub(crate) fn within(&self, cell: Cell, (across, down): Point) -> Point {
        let (row, column) = self.rules.shape.place(cell);
        (column as f32 + across, row as f32 + down)
    }

    pub(crate) fn centre(&self, cell: Cell) -> Point {
        self.within(cell, (0.5, 0.5))
    }

    /// The closed lines `inset` inside the edge of `cells`.
    pub(crate) fn around(&self, cells: &[Cell], inset: f32) -> Path {
        outlines(&self.rules.shape, cells, inset).iter().map(|it| Path::polygon(it)).collect()
    }

    /// Keeps notes and digits this far from a cell's top, sides and bottom.
    pub(crate) fn keep_clear(&mut self, padding: [f32; 3]) {
        self.padding = std::array::from_fn(|side| self.padding[side].max(padding[side]));
    }

    /// Widens the margins to hold all within `reach` of a point.
    pub(crate) fn make_room(&mut self, (x, y): Point, reach: f32) {
        let (height, width) = self.rules.shape.rows_and_columns();
        let beyond = [-y, x - width as f32, y - height as f32, -x];
        self.margins = std::array::from_fn(|side| self.margins[side].max(beyond[side] + reach));
    }

    /// Takes all of `places`, unless one of them is taken. It returns whether it did.
    pub(crate) fn take(&mut self, places: &[Point]) -> bool {
        let is_free = places.iter().all(|place| !self.taken.contains(place));
        self.taken.extend(places.iter().filter(|_| is_free));
        is_free
    }

    pub(crate) fn add(&mut self, layer: Layer, role: PieceRole, kind: PieceKind) {
        use PieceKind::{Dashes, Fill, Line};
        let is_empty = matches!(&kind, Fill { path } | Line { path, .. } | Dashes { path, .. } if path.0.is_empty());
        self.pieces.extend((!is_empty).then_some(Piece { layer, role, mark: self.mark, kind }));
    }

    pub(crate) fn fill(&mut self, layer: Layer, role: PieceRole, path: Path) {
        self.add(layer, role, PieceKind::Fill { path });
    }

    pub(crate) fn line(&mut self, layer: Layer, role: PieceRole, path: Path, width: f32) {
        self.add(layer, role, PieceKind::Line { path, width });
    }

    pub(crate) fn disc(&mut self, layer: Layer, role: PieceRole, at: Point, radius: f32) {
        self.add(layer, role, PieceKind::Disc { at, radius });
    }

    /// Writes a clue in ink.
    pub(crate) fn label(&mut self, text: impl ToString, at: Point, size: f32) {
        let label = PieceKind::Label { text: text.to_string(), at, size };
        self.add(Layer::Clues, PieceRole::Ink, label);
    }
}
