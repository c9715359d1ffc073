//! The sums that cages imply for a house, or for a run of houses: the "rule of 45".

use super::total::Total;
use crate::model::{CellSet, Geometry};
use crate::{Cage, Cell};

/// Longer sums cost more than they prune.
const MOST_CELLS: usize = 6;

/// Three ways to choose the cages to subtract from a block of houses, given a cage's numbers of
/// cells inside and outside it. The first leaves only cells inside the block (innies), the second
/// only cells outside it (outies), and the third whichever are fewer for each cage.
const CHOICES: [fn(usize, usize) -> bool; 3] =
    [|_, outside| outside == 0, |inside, _| inside > 0, |inside, outside| inside > outside];

/// Cells with their signs, and what they add up to.
type Equation = (Vec<(i32, Cell)>, i32);

/// The totals of the cages, and those of the innies and outies of each block where these are few.
pub(super) fn totals(geometry: &Geometry) -> impl Iterator<Item = Total> {
    let of_cage = |cage: &Cage| (cage.cells.iter().map(|&it| (1, it)).collect(), cage.sum as i32);
    let mut equations: Vec<Equation> = geometry.cages().iter().map(of_cage).collect();
    let size = geometry.size();
    for first in (0..geometry.houses().len()).filter(|_| !geometry.cages().is_empty()) {
        let mut block = CellSet::default();
        for house in first..end_of_run(geometry, first) {
            block = block | *geometry.house_set(house);
            let total = ((house + 1 - first) * size * (size + 1) / 2) as i32;
            for is_taken in CHOICES {
                let equation = without_cages(geometry, block, total, is_taken);
                if (1..=MOST_CELLS).contains(&equation.0.len()) && !equations.contains(&equation) {
                    equations.push(equation);
                }
            }
        }
    }
    equations.into_iter().map(|(terms, total)| Total::new(geometry, terms, total))
}

/// The equation that remains when the chosen cages are subtracted from a `block` that adds up to
/// `total`. Its first sign is positive, so that equal equations compare equal.
fn without_cages(
    geometry: &Geometry,
    block: CellSet,
    mut total: i32,
    is_taken: fn(usize, usize) -> bool,
) -> Equation {
    let mut taken = CellSet::default();
    for cage in geometry.cages() {
        let inside = cage.cells.iter().filter(|&&cell| block.contains(cell)).count();
        if is_taken(inside, cage.cells.len() - inside) {
            cage.cells.iter().for_each(|&cell| taken.insert(cell));
            total -= cage.sum as i32;
        }
    }
    let left = ((block - taken) | (taken - block)).to_vec();
    let sign = |cell: &Cell| if block.contains(*cell) { 1 } else { -1 };
    let first = left.first().map_or(1, sign);
    (left.iter().map(|cell| (first * sign(cell), *cell)).collect(), first * total)
}

/// The id after the last house that may join a block starting at `first`. A block's houses must not
/// overlap, which is certain only for the boxes, the columns or the rows of one grid.
fn end_of_run(geometry: &Geometry, first: usize) -> usize {
    let size = geometry.size();
    match [geometry.boxes(), geometry.columns(), geometry.rows()] {
        [boxes, ..] if boxes.contains(&first) && geometry.shape().overlaps() => first + 1,
        [boxes, ..] if boxes.contains(&first) => boxes.end,
        [_, columns, rows] if first < rows.end => first + size - (first - columns.start) % size,
        _ => first + 1,
    }
}
