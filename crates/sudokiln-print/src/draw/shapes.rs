//! The shapes that stand for digits. They differ in outline, so colour is never needed.

use std::f32::consts::TAU;

use crate::scene::{Colour, Ends, Path, Pen, Point, Scene, Segment, circle};

/// Each one's colour, and its grey where there is no colour.
const FILLS: [([u8; 3], u8); 9] = [
    ([240, 82, 70], 40),
    ([74, 144, 232], 160),
    ([92, 190, 104], 255),
    ([255, 210, 50], 215),
    ([246, 138, 186], 110),
    ([255, 150, 48], 255),
    ([164, 118, 222], 40),
    ([64, 200, 200], 160),
    ([176, 126, 84], 215),
];

pub(crate) const SHAPE_COUNT: usize = FILLS.len();

/// Draws the shape at `place` in the list, within a square of `side` around `middle`.
pub(super) fn draw(place: usize, middle: Point, side: f32, has_colour: bool, scene: &mut Scene) {
    let mut path = outline(place);
    path.move_points(|(x, y)| (middle.0 + x * side / 2.0, middle.1 + y * side / 2.0));
    let (colour, grey) = FILLS[place];
    scene.fill(path.clone(), if has_colour { Colour(colour) } else { Colour::grey(grey) });
    let width = (side * 0.04).max(super::FINEST);
    scene.stroke(path, Pen { ends: Ends::Round, ..Pen::solid(Colour::BLACK, width) });
}

/// The outline of the shape at `place`, with coordinates from about -1 to 1.
fn outline(place: usize) -> Path {
    use Segment::{Close, Curve, Move};
    let around = |count: usize, radius: &dyn Fn(usize) -> f32, drop: f32| {
        let corner = |at: usize| {
            let (sine, cosine) = (at as f32 / count as f32 * TAU).sin_cos();
            (sine * radius(at), drop - cosine * radius(at))
        };
        Path::polygon(&(0..count).map(corner).collect::<Vec<_>>())
    };
    match place {
        0 => circle((0.0, 0.0), 0.88),
        1 => Path::rectangle((-0.78, -0.78), 1.56, 1.56),
        2 => Path::polygon(&[(0.0, -0.88), (0.95, 0.78), (-0.95, 0.78)]),
        // A star.
        3 => around(10, &|at| if at % 2 == 0 { 1.04 } else { 0.46 }, 0.08),
        // A heart.
        4 => Path(vec![
            Move((0.0, 0.88)),
            Curve([(-0.5, 0.45), (-0.95, 0.12), (-0.95, -0.34)]),
            Curve([(-0.95, -0.92), (-0.18, -1.0), (0.0, -0.45)]),
            Curve([(0.18, -1.0), (0.95, -0.92), (0.95, -0.34)]),
            Curve([(0.95, 0.12), (0.5, 0.45), (0.0, 0.88)]),
            Close,
        ]),
        // A cross.
        5 => {
            let arm = |(a, b): Point| {
                [(-0.3, -0.9), (0.3, -0.9), (0.3, -0.3)]
                    .map(|(x, y)| (a * x - b * y, b * x + a * y))
            };
            Path::polygon(
                [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)].map(arm).as_flattened(),
            )
        }
        // A moon.
        6 => Path(vec![
            Move((0.5, -0.86)),
            Curve([(-0.15, -1.05), (-0.78, -0.6), (-0.78, 0.02)]),
            Curve([(-0.78, 0.85), (0.3, 1.25), (0.82, 0.56)]),
            Curve([(-0.1, 0.66), (-0.36, -0.42), (0.5, -0.86)]),
            Close,
        ]),
        // A drop.
        7 => Path(vec![
            Move((0.0, -0.96)),
            Curve([(0.25, -0.5), (0.64, -0.1), (0.64, 0.3)]),
            Curve([(0.64, 1.13), (-0.64, 1.13), (-0.64, 0.3)]),
            Curve([(-0.64, -0.1), (-0.25, -0.5), (0.0, -0.96)]),
            Close,
        ]),
        // An arrow.
        _ => Path::polygon(&[
            (-0.9, -0.32),
            (0.05, -0.32),
            (0.05, -0.8),
            (0.95, 0.0),
            (0.05, 0.8),
            (0.05, 0.32),
            (-0.9, 0.32),
        ]),
    }
}
