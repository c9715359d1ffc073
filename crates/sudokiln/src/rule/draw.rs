//! The parts of drawings that rules share: bands, rings, shading, cages, dots and outside numbers.

use crate::figure::Layer::{Clues, Ground, Marks};
use crate::figure::PieceRole::{self, Band, Ink, Outline, Paper, Shade, ThirdHue};
use crate::figure::{Canvas, Heading, Layer, Path, PieceKind, Point, between, outlines};
use crate::model::Shape;
use crate::{Cell, Mark};

/// The width of a thin line.
pub(super) const THIN: f32 = 0.03;
/// The radius of a ring around a cell's digit.
pub(super) const RING: f32 = 0.4;
/// The size of the type in a cell's corner, and the width of a character there.
const CORNER_TYPE: f32 = 0.25;
const CORNER_PITCH: f32 = 0.16;

impl Canvas<'_> {
    pub(super) fn centres(&self, cells: &[Cell]) -> Vec<Point> {
        cells.iter().map(|&cell| self.centre(cell)).collect()
    }

    /// The points of a line mark. An end is shortened where another line of its kind ends in the
    /// same cell, since the two would look like one.
    pub(super) fn course(&self, mark: &Mark) -> Vec<Point> {
        let ends = |mark: &Mark| [mark.cells[0], mark.cells[mark.cells.len() - 1]];
        let others = self.rules.marks.iter().filter(|it| it.kind == mark.kind && *it != mark);
        let gaps = ends(mark).map(|end| others.clone().any(|other| ends(other).contains(&end)));
        trimmed(self.centres(&mark.cells), gaps.map(|is_met| if is_met { 0.25 } else { 0.0 }))
    }

    /// A line under the grid's lines and the digits.
    pub(super) fn band(&mut self, role: PieceRole, points: &[Point], width: f32) {
        self.line(Marks, role, Path::through(points), width);
    }

    /// A line from corner to corner through the cells of a diagonal.
    pub(super) fn diagonal(&mut self, first: Cell, last: Cell) {
        let ends =
            trimmed(self.centres(&[first, last]), [-std::f32::consts::FRAC_1_SQRT_2 + THIN; 2]);
        self.band(ThirdHue, &ends, 0.05);
    }

    pub(super) fn ring(&mut self, layer: Layer, role: PieceRole, at: Point, radius: f32) {
        self.add(layer, role, PieceKind::Ring { at, radius, width: THIN });
    }

    /// A line that ends in an open arrowhead.
    pub(super) fn arrow(&mut self, layer: Layer, points: &[Point], head: f32) {
        let [.., before, tip] = *points else { return };
        let head = Heading::new(before, tip).head(tip, head, head);
        let path = [points, &head].into_iter().map(Path::through).collect();
        self.line(layer, Outline, path, 0.035);
    }

    /// Shades cells as one shape, whose edge sets it off from shading that it touches.
    pub(super) fn shade(&mut self, cells: &[Cell]) {
        let inset = self.free_inset(cells, 0.06);
        let edge = self.around(cells, inset);
        self.fill(Ground, Shade, edge.clone());
        self.line(Marks, Band, edge, THIN);
    }

    /// Reserves and returns the first of three insets, from `least` up, that no other outline uses
    /// in any of `cells`. If all are taken, it returns `least`.
    fn free_inset(&mut self, cells: &[Cell], least: f32) -> f32 {
        let mut insets = (0..3_u8).map(|depth| least + 0.06 * f32::from(depth));
        let free = insets.find(|&inset| {
            let places: Vec<_> = cells.iter().map(|&it| self.within(it, (inset, 0.5))).collect();
            self.take(&places)
        });
        free.unwrap_or(least)
    }

    /// A dashed outline around `cells`, which are in reading order. It has a gap for the sum, in
    /// the corner that [`Self::corner_label`] picks.
    pub(super) fn cage(&mut self, cells: &[Cell], sum: Option<u32>) {
        let inset = self.free_inset(cells, 0.09);
        let mut loops = outlines(&self.rules.shape, cells, inset);
        let mut paths = Vec::new();
        if let Some(sum) = sum.map(|sum| sum.to_string()) {
            let at = self.corner_label(cells, &sum);
            let distance = |corner: &Point| Heading::new(at, *corner).length;
            let corners = loops.iter().enumerate().flat_map(|(id, corners)| {
                corners.iter().enumerate().map(move |(place, it)| (distance(it), id, place))
            });
            let (_, id, place) = corners.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
            let mut open = loops.remove(id);
            open.rotate_left(place);
            open.push(open[0]);
            let gaps = [0.11 + CORNER_PITCH * sum.len() as f32 - inset, 0.32 - inset];
            paths.push(Path::through(&trimmed(open, gaps)));
        }
        let path = paths.into_iter().chain(loops.iter().map(|it| Path::polygon(it))).collect();
        self.add(Clues, Outline, PieceKind::Dashes { path, width: 0.02, dashes: [0.075, 0.055] });
        self.keep_clear([0.12, 0.13, 0.1]);
    }

    /// Writes `text` in a free corner of the first or last of `cells`, and returns where.
    pub(super) fn corner_label(&mut self, cells: &[Cell], text: &str) -> Point {
        let (first, last) = (cells[0], cells[cells.len() - 1]);
        let corners =
            [(first, false, false), (last, true, true), (first, true, false), (last, false, true)];
        let place = |canvas: &Self, (cell, is_right, is_low), (across, down): Point| {
            let far = |is_far, near: f32| if is_far { 1.0 - near } else { near };
            canvas.within(cell, (far(is_right, across), far(is_low, down)))
        };
        let free = corners.into_iter().find(|&it| self.take(&[place(self, it, (0.25, 0.25))]));
        let corner = free.unwrap_or(corners[0]);
        let at =
            place(self, corner, (0.075 + CORNER_PITCH * text.chars().count() as f32 / 2.0, 0.18));
        self.label(text, at, CORNER_TYPE);
        self.keep_clear(if corner.2 { [0.0, 0.1, 0.28] } else { [0.28, 0.1, 0.09] });
        at
    }

    /// Writes `text` on each separate part of some cells.
    pub(super) fn label_parts(&mut self, cells: &[Cell], text: &str) {
        for part in parts(&self.rules.shape, cells) {
            self.corner_label(&part, text);
        }
    }

    /// The middle of the side between a mark's first two cells. It also keeps notes clear of the
    /// sides.
    pub(super) fn edge(&mut self, mark: &Mark) -> Point {
        self.keep_clear([0.11; 3]);
        between(self.centre(mark.cells[0]), self.centre(mark.cells[1]))
    }

    /// A white circle over the grid's lines.
    pub(super) fn circle(&mut self, at: Point, radius: f32) {
        self.disc(Clues, Paper, at, radius);
        self.ring(Clues, Ink, at, radius);
    }

    /// A white square over the grid's lines.
    pub(super) fn square(&mut self, at: Point, side: f32) {
        self.fill(Clues, Paper, Path::square(at, side));
        self.line(Clues, Ink, Path::square(at, side), THIN);
    }

    /// The place of a clue outside the grid. It stands further out if another is there.
    pub(super) fn outside(&mut self, mark: &Mark) -> Point {
        let ((x, y), (down, across)) =
            (self.centre(mark.cells[0]), mark.heading(&self.rules.shape));
        let mut at = (x - across as f32, y - down as f32);
        while !self.take(&[at]) {
            at = (at.0 - across as f32, at.1 - down as f32);
        }
        self.make_room(at, 0.42);
        at
    }

    /// Writes the value of an outside clue, small enough for a frame.
    pub(super) fn outside_number(&mut self, mark: &Mark, at: Point) {
        let value = mark.value.unwrap_or_default();
        self.label(value, at, if value < 100 { 0.44 } else { 0.33 });
    }
}

/// A line shortened by `start` and `end` at its two ends. A negative length extends it.
pub(super) fn trimmed(mut points: Vec<Point>, [start, end]: [f32; 2]) -> Vec<Point> {
    let last = points.len() - 1;
    for (at, next, length) in [(0, 1, start), (last, last - 1, end)] {
        points[at] = Heading::new(points[at], points[next]).step(points[at], length, 0.0);
    }
    points
}

/// The groups among `cells` that hang together by their sides, each in reading order.
pub(super) fn parts(shape: &Shape, cells: &[Cell]) -> Vec<Vec<Cell>> {
    let mut parts: Vec<Vec<Cell>> = Vec::new();
    for &cell in cells {
        let touches = |part: &mut Vec<Cell>| shape.neighbours(cell).any(|it| part.contains(&it));
        let mut joined: Vec<_> = parts.extract_if(.., touches).flatten().chain([cell]).collect();
        joined.sort_unstable();
        parts.push(joined);
    }
    parts
}
