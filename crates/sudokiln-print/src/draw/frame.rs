//! Where a figure lies on the page, and the painting of its pieces.

use sudokiln::figure::{Figure, Layer, Piece, PieceKind, PieceRole};

use super::{FINEST, Finish};
use crate::scene::{Anchor, Colour, Ends, Look, Path, Pen, Point, Scene, circle};

/// How much a label may grow to reach the least size of type, before it would touch its neighbours.
const MOST_GROWTH: f32 = 1.17;
const MOST_GROWTH_ON_DISC: f32 = 1.3;
/// The largest type in the corner of a cell, where there is more room.
const LARGEST_IN_CORNER: f32 = 0.34;

/// The side of a cell, in a figure that is `span` cells across and `side` wide with its border.
pub(crate) fn cell_side(span: f32, side: f32, finish: Finish) -> f32 {
    let usual = (side * 0.06 / span.min(7.0)).clamp(2.2 * FINEST, 3.0);
    // Heavy lines must not swallow the cells of a small answer.
    let border = finish.lines.map_or(usual, |lines| lines.thick.min(side / span / 4.0));
    (side - border) / span
}

/// The larger of a figure's width and height, in cells.
pub(crate) fn span(figure: &Figure) -> f32 {
    let (width, height) = figure.extent();
    width.max(height)
}

/// Where a figure lies in a scene that holds all its ink.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    /// The side of a cell.
    pub(crate) cell: f32,
    /// The width of the lines around regions.
    thick: f32,
    /// The top left corner of the grid.
    origin: Point,
    finish: Finish,
}

impl Frame {
    /// The frame whose longer side is `side`.
    pub(crate) fn new(figure: &Figure, side: f32, finish: Finish) -> Self {
        let cell = cell_side(span(figure), side, finish);
        let (thick, [top, _, _, left]) = (side - cell * span(figure), figure.margins);
        Self { cell, thick, origin: (thick / 2.0 + left * cell, thick / 2.0 + top * cell), finish }
    }

    pub(crate) fn point(&self, (across, down): Point) -> Point {
        (self.origin.0 + across * self.cell, self.origin.1 + down * self.cell)
    }

    /// Paints the pieces. Labels that had to grow come last, since they need more room than the figure left them.
    pub(super) fn paint_all(&self, pieces: &[Piece], scene: &mut Scene) {
        let is_tiny = |piece: &&Piece| matches!(piece.kind, PieceKind::Label { size, .. } if size * self.cell < self.finish.least_type);
        let (others, tiny) =
            (pieces.iter().filter(|it| !is_tiny(it)), pieces.iter().filter(is_tiny));
        others.chain(tiny).for_each(|piece| self.paint(piece, scene));
    }

    fn paint(&self, piece: &Piece, scene: &mut Scene) {
        let colour = self.finish.ink.of(piece);
        let pen = |width: f32| Pen::solid(colour, (width * self.cell).max(FINEST));
        let placed = |path: &Path| {
            let mut path = path.clone();
            path.move_points(|point| self.point(point));
            path
        };
        match piece.kind {
            PieceKind::Fill { ref path } => scene.fill(placed(path), colour),
            PieceKind::Line { ref path, width } => {
                // The lines of the grid keep their weight at any size.
                let pen = match piece.role {
                    PieceRole::CellLine => Pen::solid(colour, self.thin()),
                    PieceRole::Border => {
                        Pen { ends: Ends::Square, ..Pen::solid(colour, self.thick) }
                    }
                    _ => Pen { ends: Ends::Round, ..pen(width) },
                };
                scene.stroke(placed(path), pen);
            }
            PieceKind::Dashes { ref path, width, dashes } => {
                let dashes = Some(dashes.map(|length| length * self.cell));
                scene.stroke(placed(path), Pen { dashes, ..pen(width) });
            }
            PieceKind::Disc { at, radius } => {
                scene.fill(circle(self.point(at), radius * self.cell), colour);
            }
            PieceKind::Ring { at, radius, width } => {
                scene.stroke(circle(self.point(at), radius * self.cell), pen(width));
            }
            PieceKind::Label { ref text, at, size } => {
                let (at, size) = self.legible(text, at, size, piece.layer, scene);
                scene.text(
                    text,
                    self.point(at),
                    Anchor::Middle,
                    Look { colour, ..Look::bold(size) },
                );
            }
        }
    }

    /// The width of the lines between cells. If the thick lines had to shrink, these shrink in
    /// proportion, but never below what a press can print.
    fn thin(&self) -> f32 {
        self.finish.lines.map_or(FINEST, |lines| {
            (lines.thin * self.thick / lines.thick).max(FINEST.min(lines.thin))
        })
    }

    /// The place of a label, and its size in points, as near the least type as there is room for.
    /// One in the corner of a cell grows away from that corner, and clears what it would cross.
    fn legible(
        &self,
        text: &str,
        at: Point,
        size: f32,
        layer: Layer,
        scene: &mut Scene,
    ) -> (Point, f32) {
        let least = self.finish.least_type;
        if size * self.cell >= least {
            return (at, size * self.cell);
        }
        let to_middle = |place: f32| 0.5 - place.rem_euclid(1.0);
        let (across, down) = (to_middle(at.0), to_middle(at.1));
        if layer != Layer::Clues || across.abs() < 0.05 || !(0.28..0.35).contains(&down.abs()) {
            let most = if layer == Layer::Evidence { MOST_GROWTH_ON_DISC } else { MOST_GROWTH };
            return (at, least.min(size * most * self.cell));
        }
        let grown = least.min(LARGEST_IN_CORNER.max(size) * self.cell);
        // Half the width and half the height of digits, in ems.
        let half = (0.32 * text.chars().count() as f32, 0.37);
        let growth = grown / self.cell - size;
        let at = (at.0 + across.signum() * half.0 * growth, at.1 + down.signum() * half.1 * growth);
        // The clearing reaches out only towards the middle, where no line of the grid runs.
        let ((x, y), pad) = (self.point(at), 0.015 * self.cell);
        let (x, y) = (x + across.signum() * 1.5 * pad, y + down.signum() * 1.5 * pad);
        let (right, low) = (half.0 * grown + pad, half.1 * grown + pad);
        scene.fill(Path::rectangle((x - right, y - low), 2.0 * right, 2.0 * low), Colour::WHITE);
        (at, grown)
    }
}
