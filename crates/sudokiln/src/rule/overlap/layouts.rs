//! Where the grids lie: the named layouts, and the checks on origins of one's own.

use crate::model::{Place, Shape, Turn};
use crate::{BoxShape, Rules, Variant};

/// A house's id must fit a byte, and eight 9x9 grids with diagonals have up to 232 houses.
const MOST_GRIDS: usize = 8;
const MOST_CELLS: usize = Rules::MAX_SIZE * Rules::MAX_SIZE;

/// The origins of a named layout in reading order. Its grids share whole boxes, at any size.
pub(crate) fn origins(layout: Variant, boxes: BoxShape) -> Option<Vec<Place>> {
    let (height, width) = (boxes.height(), boxes.width());
    // The origin of a grid that shares one corner box with the grid at (0, 0).
    let (down, across) = (boxes.size() - height, boxes.size() - width);
    let steps = |steps: &[Place]| steps.iter().map(|it| (it.0 * down, it.1 * across)).collect();
    let by_boxes = |steps: &[Place]| steps.iter().map(|it| (it.0 * height, it.1 * width)).collect();
    let mut origins: Vec<Place> = match layout {
        Variant::Twodoku => steps(&[(0, 0), (1, 1)]),
        Variant::Samurai => steps(&[(0, 0), (0, 2), (1, 1), (2, 0), (2, 2)]),
        Variant::Sohei => steps(&[(0, 1), (1, 0), (1, 2), (2, 1)]),
        Variant::Gattai8 => {
            steps(&[(0, 0), (0, 2), (0, 4), (1, 1), (1, 3), (2, 0), (2, 2), (2, 4)])
        }
        Variant::Butterfly => by_boxes(&[(0, 0), (0, 1), (1, 0), (1, 1)]),
        Variant::Flower => by_boxes(&[(0, 1), (1, 0), (1, 1), (1, 2), (2, 1)]),
        // On 4x4 this would be the samurai.
        Variant::Windmill if boxes.size() > 4 => vec![
            (0, across - width),
            (down - height, 2 * across),
            (down, across),
            (down + height, 0),
            (2 * down, across + width),
        ],
        _ => return None,
    };
    origins.sort_unstable();
    Some(origins)
}

/// Whether `stated`, in normal form, is a named layout that may be turned or mirrored.
fn is_layout(layout: Variant, stated: &[Place], boxes: BoxShape) -> bool {
    Turn::all().any(|turn| {
        let boxes = if turn.transposes() { boxes.transposed() } else { boxes };
        origins(layout, boxes).is_some_and(|origins| turn.origins(&origins) == stated)
    })
}

/// The layout and its origins in normal form, from a layout named in `variants`, from the origins
/// in `grids`, or from both if they agree.
pub(crate) fn arrange(
    variants: &[Variant],
    grids: &[[usize; 2]],
    boxes: BoxShape,
) -> Result<(Variant, Vec<Place>), String> {
    let layouts: Vec<_> = variants.iter().copied().filter(|it| it.overlaps()).collect();
    let size = boxes.size();
    match (&layouts[..], grids) {
        ([one, other, ..], _) => Err(format!("{one} and {other} are two layouts; choose one")),
        ([Variant::Overlap], []) => Err(
            "the variant overlap needs \"grids\": the row and column of each grid's top left cell"
                .to_owned(),
        ),
        (&[layout], []) => origins(layout, boxes)
            .map(|origins| (layout, origins))
            .ok_or_else(|| format!("there is no {layout} of {size}x{size} grids; take 6x6 or 9x9")),
        (stated, _) => {
            let origins = checked(grids, size)?;
            let fits = |&layout: &Variant| is_layout(layout, &origins, boxes);
            let layout = match *stated {
                [layout] if layout == Variant::Overlap || fits(&layout) => layout,
                [layout] => {
                    return Err(format!(
                        "these grids do not lie as those of a {layout} do; leave out the grids, or name the variant overlap"
                    ));
                }
                _ => Variant::ALL.iter().copied().find(fits).unwrap_or(Variant::Overlap),
            };
            Ok((layout, origins))
        }
    }
}

/// The origins in normal form: moved up to the first row and column, and in reading order.
fn checked(grids: &[[usize; 2]], size: usize) -> Result<Vec<Place>, String> {
    if !(2..=MOST_GRIDS).contains(&grids.len()) {
        return Err(format!(
            "overlapping puzzles have 2 to {MOST_GRIDS} grids, not {}",
            grids.len()
        ));
    }
    let meet =
        |one: &[usize; 2], other: &[usize; 2]| (0..2).all(|it| one[it].abs_diff(other[it]) < size);
    let mut joined = vec![grids[0]];
    while let Some(&next) =
        grids.iter().find(|it| !joined.contains(it) && joined.iter().any(|other| meet(it, other)))
    {
        joined.push(next);
    }
    for (at, origin @ [row, column]) in grids.iter().enumerate() {
        if grids[..at].contains(origin) {
            return Err(format!("two grids lie at {row},{column}"));
        }
        if !joined.contains(origin) {
            let [top, left] = grids[0];
            return Err(format!(
                "no shared cells join the grid at {row},{column} to the one at {top},{left}; move it closer"
            ));
        }
    }
    let [top, left] = [0, 1].map(|axis| grids.iter().map(|it| it[axis]).min().unwrap_or(0));
    let mut origins: Vec<_> =
        grids.iter().map(|[row, column]| (row - top, column - left)).collect();
    origins.sort_unstable();
    match Shape::new(size, origins.clone()).cell_count() {
        cells if cells > MOST_CELLS => Err(format!(
            "these grids have {cells} cells, but a puzzle can have at most {MOST_CELLS}"
        )),
        _ => Ok(origins),
    }
}
