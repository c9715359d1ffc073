//! Turns a large classic solution into one whose diagonals hold every digit. Searching for such a
//! grid from scratch now and then takes very long.
//!
//! Two rows of one band can trade the digits of some columns and leave a valid grid, and so can two
//! columns of one stack. A walk takes every such trade that adds no repeat to the diagonals.

use crate::model::Meter;
use crate::rng::Rng;
use crate::{BoxShape, Stopped};

/// Trades to try for each cell of the grid, before giving up on this grid.
const TRADES: usize = 200;

/// Returns whether the diagonals of `values` now hold every digit.
pub(crate) fn mend(
    shape: BoxShape,
    values: &mut [u8],
    rng: &mut Rng,
    meter: &mut Meter<'_>,
) -> Result<bool, Stopped> {
    let size = shape.size();
    let mut shown = digits_on_diagonals(values, size);
    let mut pairs = Vec::with_capacity(size);
    for _ in 0..TRADES * size * size {
        if shown == 2 * size {
            break;
        }
        meter.spend(1)?;
        draw_trade(shape, values, rng, &mut pairs);
        pairs.iter().for_each(|&(first, second)| values.swap(first, second));
        match digits_on_diagonals(values, size) {
            now if now >= shown => shown = now,
            _ => pairs.iter().for_each(|&(first, second)| values.swap(first, second)),
        }
    }
    Ok(shown == 2 * size)
}

fn digits_on_diagonals(values: &[u8], size: usize) -> usize {
    let along = |start: usize, stride: usize| {
        (0..size).fold(0_u32, |seen, at| seen | 1 << values[start + at * stride]).count_ones()
    };
    (along(0, size + 1) + along(size - 1, size - 1)) as usize
}

/// Lists the `pairs` of cells to swap so that two lines of a band or stack keep their digits.
fn draw_trade(shape: BoxShape, values: &[u8], rng: &mut Rng, pairs: &mut Vec<(usize, usize)>) {
    let size = shape.size();
    let (group, across, along) =
        if rng.below(2) == 0 { (shape.height(), size, 1) } else { (shape.width(), 1, size) };
    let line = rng.below(size);
    let other = line - line % group + (line + 1 + rng.below(group - 1)) % group;
    let mut place_of = [0; 32];
    (0..size).for_each(|at| place_of[usize::from(values[line * across + at * along])] = at);
    let start = rng.below(size);
    let mut at = start;
    pairs.clear();
    while pairs.is_empty() || at != start {
        pairs.push((line * across + at * along, other * across + at * along));
        at = place_of[usize::from(values[other * across + at * along])];
    }
}
