//! Fills a grid of any houses by a random search with a fixed budget.
//!
//! The solver could do this too, but it is free to change, and this routine is frozen.

use crate::model::{Geometry, Meter};
use crate::rng::Rng;
use crate::{Cell, Stopped};

/// Guesses allowed for each cell of the grid. Starting afresh cuts off the search's long tail.
const GUESSES: usize = 4;

/// The values of a full grid, unless there is none or the budget runs out. Cages are not added up.
pub(super) fn fill(
    geometry: &Geometry,
    rng: &mut Rng,
    meter: &mut Meter<'_>,
) -> Result<Option<Vec<u8>>, Stopped> {
    let count = geometry.cell_count();
    let mut cells = vec![geometry.digits().mask(); count];
    // The position before each open guess, end to end, and the guesses themselves.
    let (mut saved, mut guesses) = (Vec::new(), Vec::new());
    let mut solved = Vec::with_capacity(count);
    for _ in 0..GUESSES * count {
        meter.spend(1 + count as u64 / 64)?;
        let Some(cell) = narrowest(&cells, rng) else {
            return Ok(Some(cells.iter().map(|mask| mask.trailing_zeros() as u8 + 1).collect()));
        };
        let digit = 1 << rng.pick_bit(cells[cell]);
        saved.extend_from_slice(&cells);
        guesses.push((cell, digit));
        let mut change = (cell, digit);
        while settle(geometry, &mut cells, change, &mut solved).is_none() {
            let Some((cell, digit)) = guesses.pop() else { return Ok(None) };
            cells.copy_from_slice(&saved[guesses.len() * count..]);
            saved.truncate(guesses.len() * count);
            change = (cell, !digit);
        }
    }
    Ok(None)
}

/// An open cell with the fewest candidates: the first from a random start.
fn narrowest(cells: &[u32], rng: &mut Rng) -> Option<usize> {
    let start = rng.below(cells.len());
    let mut best = (u32::MAX, None);
    for cell in (start..cells.len()).chain(0..start).filter(|&cell| !is_single(cells[cell])) {
        if cells[cell].count_ones() < best.0 {
            best = (cells[cell].count_ones(), Some(cell));
            if best.0 == 2 {
                break;
            }
        }
    }
    best.1
}

#[inline]
fn is_single(mask: u32) -> bool {
    mask & mask.wrapping_sub(1) == 0
}

/// Narrows a cell to the `allowed` digits and places all singles. `None` is a contradiction.
fn settle(
    geometry: &Geometry,
    cells: &mut [u32],
    (cell, allowed): (usize, u32),
    solved: &mut Vec<usize>,
) -> Option<()> {
    solved.clear();
    keep(cells, cell, allowed, solved)?;
    loop {
        while let Some(cell) = solved.pop() {
            let others = !cells[cell];
            for peer in geometry.peers(Cell::new(cell)) {
                keep(cells, peer.index(), others, solved)?;
            }
        }
        for house in 0..geometry.houses().len() {
            let (mut once, mut twice, mut placed) = (0, 0, 0);
            for mask in geometry.cells_of(house).iter().map(|cell| cells[cell.index()]) {
                twice |= once & mask;
                once |= mask;
                placed |= if is_single(mask) { mask } else { 0 };
            }
            if once != geometry.digits().mask() {
                return None;
            }
            let hidden = once & !twice & !placed;
            for cell in geometry.cells_of(house).iter().take_while(|_| hidden != 0) {
                match cells[cell.index()] & hidden {
                    0 => {}
                    digit if is_single(digit) => keep(cells, cell.index(), digit, solved)?,
                    _ => return None,
                }
            }
        }
        if solved.is_empty() {
            return Some(());
        }
    }
}

#[inline]
fn keep(cells: &mut [u32], cell: usize, allowed: u32, solved: &mut Vec<usize>) -> Option<()> {
    if cells[cell] & !allowed != 0 {
        cells[cell] &= allowed;
        if is_single(cells[cell]) {
            solved.push(cell);
        }
    }
    (cells[cell] != 0).then_some(())
}
