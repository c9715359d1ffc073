//! Killer cages: dashed outlines just inside their cells, broken by their sums.

use std::collections::BTreeSet;

use sudokiln::Cage;

use super::{FINEST, Frame};
use crate::scene::{Anchor, Colour, Look, Path, Pen, Point, Scene};
use crate::text::{Estimate, Measure};

/// How far an outline lies inside its cells, and the size of a sum's type, as shares of a cell.
const INSET: f32 = 0.105;
const SUM: f32 = 0.25;

/// A column and a row, or a move by one of them.
type Place = (i32, i32);

/// Clockwise, so the one after a heading points into the cage whose edge follows that heading.
const HEADINGS: [Place; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

pub(super) fn draw(frame: &Frame<'_>, grounds: &[Colour], scene: &mut Scene) {
    let mut path = Path::default();
    for cage in frame.rules.cages() {
        for corners in outlines(&places(frame, cage)) {
            let points: Vec<_> = corners.iter().map(|&(x, y)| frame.point(x, y)).collect();
            path.append(Path::polygon(&points));
        }
    }
    let dashes = Some([frame.cell * 0.075, frame.cell * 0.055]);

    scene.stroke(path, Pen { colour: Colour::grey(60), width: FINEST, dashes });
    for cage in frame.rules.cages() {
        let Some(&first) = cage.cells.first() else { continue };
        let (sum, look) = (cage.sum.to_string(), Look::bold(frame.cell * SUM));
        let (width, height) = (Estimate.width(&sum, look) + frame.cell * 0.05, frame.cell * 0.27);
        let gap = Path::rectangle(frame.within(first, 0.05, 0.05), width, height);
        scene.fill(gap, grounds[first.index()]);
        scene.text(sum, frame.within(first, 0.075, 0.18), Anchor::Start, look);
    }
}

fn places(frame: &Frame<'_>, cage: &Cage) -> BTreeSet<Place> {
    let positions = cage.cells.iter().map(|&cell| frame.rules.position(cell));
    positions.map(|(row, column)| (column as i32, row as i32)).collect()
}

/// The corners of each closed outline, in cells: one for every part of the cage and every hole.
fn outlines(cage: &BTreeSet<Place>) -> Vec<Vec<Point>> {
    let step = |(x, y): Place, heading: usize| {
        let (across, down) = HEADINGS[heading % 4];
        (x + across, y + down)
    };
    // An edge is a cell and a heading, with the outside on its left.
    let sides = cage.iter().flat_map(|&place| (0..4).map(move |heading| (place, heading)));
    let mut edges: BTreeSet<_> =
        sides.filter(|&(place, heading)| !cage.contains(&step(place, heading + 3))).collect();
    let mut outlines = Vec::new();
    while let Some(&(mut place, mut heading)) = edges.first() {
        let mut corners = Vec::new();
        while edges.remove(&(place, heading)) {
            let (ahead, left) = (step(place, heading), (heading + 3) % 4);
            if !cage.contains(&ahead) {
                corners.push(corner(place, heading, 0.5 - INSET));
                heading = (heading + 1) % 4;
            } else if cage.contains(&step(ahead, left)) {
                corners.push(corner(place, heading, 0.5 + INSET));
                (place, heading) = (step(ahead, left), left);
            } else {
                place = ahead;
            }
        }
        outlines.push(corners);
    }
    outlines
}

/// The point on an edge's line that lies `reach` ahead of the middle of its cell.
fn corner((x, y): Place, heading: usize, reach: f32) -> Point {
    let (across, down) = (HEADINGS[heading].0 as f32, HEADINGS[heading].1 as f32);
    let aside = 0.5 - INSET;
    (x as f32 + 0.5 + across * reach + down * aside, y as f32 + 0.5 + down * reach - across * aside)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn corner_counts(places: &[Place]) -> Vec<usize> {
        outlines(&places.iter().copied().collect()).iter().map(Vec::len).collect()
    }

    #[test]
    fn an_outline_turns_inside_its_cells() {
        let [outline] = &outlines(&[(0, 0), (1, 0), (0, 1)].into())[..] else { panic!() };
        let (near, middle, far) = (INSET, 1.0 - INSET, 2.0 - INSET);
        let expected = [
            (far, near),
            (far, middle),
            (middle, middle),
            (middle, far),
            (near, far),
            (near, near),
        ];
        assert_eq!(outline.len(), expected.len());
        for (found, expected) in outline.iter().zip(expected) {
            assert!(
                (found.0 - expected.0).abs() + (found.1 - expected.1).abs() < 1e-5,
                "{found:?}"
            );
        }
    }

    #[test]
    fn holes_and_separate_parts_have_outlines_of_their_own() {
        let ring = [(0, 0), (1, 0), (2, 0), (0, 1), (2, 1), (0, 2), (1, 2), (2, 2)];
        assert_eq!(corner_counts(&ring), [4, 4]);
        assert_eq!(corner_counts(&[(0, 0), (1, 1)]), [4, 4]);
    }
}
