//! Draws the shading, corner triangles and seams that show where each grid begins and ends.

use crate::Cell;
use crate::figure::{Canvas, Layer, Path, PieceRole};
use crate::model::Shape;

/// The short sides of the triangle in a grid's corner.
const CORNER: f32 = 0.36;

fn shared_cells(shape: &Shape) -> Vec<Cell> {
    shape.cells().filter(|&cell| shape.grids_with(&[cell]).count() > 1).collect()
}

/// Whether to shade the shared cells. If half or more are shared, shading would not show the grids.
pub(super) fn shades(shape: &Shape) -> bool {
    2 * shared_cells(shape).len() < shape.cell_count()
}

pub(super) fn grids(canvas: &mut Canvas<'_>) {
    let shape = &canvas.rules.shape;
    if shades(shape) {
        canvas.fill(Layer::Ground, PieceRole::Shade, canvas.around(&shared_cells(shape), 0.0));
    } else {
        canvas.fill(Layer::Marks, PieceRole::Band, corners(shape));
    }
    // Small grids can touch without sharing a cell, and must not pass for one wide grid.
    let is_seam = |pair: &[Cell; 2]| shape.grids_with(pair).next().is_none();
    let seam = |[one, other]: [Cell; 2]| {
        let (down, across) = shape.offset(one, other);
        Path::line(
            canvas.within(other, (0.0, 0.0)),
            canvas.within(other, (down as f32, across as f32)),
        )
    };
    let seams = shape.edges().filter(is_seam).map(seam).collect();
    canvas.line(Layer::Grid, PieceRole::Ink, seams, 0.16);
}

/// A triangle inside each corner of each grid.
fn corners(shape: &Shape) -> Path {
    let size = shape.size() as f32;
    let triangles = |&(top, left): &(usize, usize)| {
        [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|(right, bottom): (f32, f32)| {
            let (x, y) = (left as f32 + right * size, top as f32 + bottom * size);
            let (across, down) = (CORNER * (1.0 - 2.0 * right), CORNER * (1.0 - 2.0 * bottom));
            Path::polygon(&[(x, y), (x + across, y), (x, y + down)])
        })
    };
    shape.origins().iter().flat_map(triangles).collect()
}
