//! Random places for marks, shaped as a person would draw them. Seeded puzzles depend on every draw
//! here, so these routines must not change.

use std::ops::RangeInclusive;

use crate::Cell;
use crate::model::{Offset, SIDES, Shape};
use crate::rng::Rng;

pub(super) fn any_cell(shape: &Shape, rng: &mut Rng) -> Cell {
    Cell::new(rng.below(shape.cell_count()))
}

/// `count` cells that are connected by their sides.
pub(super) fn area(shape: &Shape, count: usize, rng: &mut Rng) -> Option<Vec<Cell>> {
    let mut cells = vec![any_cell(shape, rng)];
    while cells.len() < count {
        let around = cells.iter().flat_map(|&cell| shape.neighbours(cell));
        let free: Vec<_> = around.filter(|cell| !cells.contains(cell)).collect();
        cells.push(*rng.pick(&free)?);
    }
    Some(cells)
}

/// The eight headings, clockwise. The even ones run along rows and columns.
const HEADINGS: [Offset; 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

/// The bends of a line, in eighths of a turn clockwise. Repeats make a bend likelier.
const BENDS: [usize; 16] = [0, 0, 0, 0, 0, 0, 0, 0, 2, 2, 2, 6, 6, 6, 1, 7];

/// A line of one of `lengths`. It mostly runs straight, never bends by more than a right angle, and
/// never comes back to lie beside itself.
pub(super) fn line(
    shape: &Shape,
    lengths: RangeInclusive<usize>,
    rng: &mut Rng,
) -> Option<Vec<Cell>> {
    const TRIES: usize = 4;
    // The larger of two draws, since long lines find room less often.
    let choices = lengths.end() + 1 - lengths.start();
    let length = lengths.start() + rng.below(choices).max(rng.below(choices));
    let mut cells = Vec::with_capacity(length);
    let (mut end, mut heading) =
        (any_cell(shape, rng), 2 * rng.below(4) + usize::from(rng.below(4) == 0));
    while cells.len() + 1 < length {
        let is_clear =
            |&next: &Cell| shape.neighbours(next).chain([next]).all(|it| !cells.contains(&it));
        let (next, bent) = (0..TRIES).find_map(|_| {
            let bent = if cells.is_empty() {
                heading
            } else {
                (heading + BENDS[rng.below(BENDS.len())]) % 8
            };
            Some((shape.shifted(end, HEADINGS[bent]).filter(is_clear)?, bent))
        })?;
        cells.push(end);
        (end, heading) = (next, bent);
    }
    cells.push(end);
    Some(cells)
}

/// Two cells that share a side.
pub(super) fn edge(shape: &Shape, rng: &mut Rng) -> Option<[Cell; 2]> {
    let cell = any_cell(shape, rng);
    Some([cell, shape.shifted(cell, SIDES[rng.below(4)])?])
}

/// A whole row or column, from either end.
pub(super) fn outside_line(shape: &Shape, rng: &mut Rng) -> Vec<Cell> {
    whole_line(shape, HEADINGS[2 * rng.below(4)], rng)
}

/// A whole diagonal, from either end. The longer it is, the likelier.
pub(super) fn outside_diagonal(shape: &Shape, rng: &mut Rng) -> Vec<Cell> {
    whole_line(shape, HEADINGS[2 * rng.below(4) + 1], rng)
}

fn whole_line(shape: &Shape, (down, across): Offset, rng: &mut Rng) -> Vec<Cell> {
    let through = any_cell(shape, rng);
    let start = shape.ray(through, (-down, -across)).last().unwrap_or(through);
    shape.ray(start, (down, across)).collect()
}
