//! Exchanging clues: the puzzles that differ from a given one in a few cells and digits.
//!
//! Removing some clues leaves several solutions. If only one of them has certain digits in a group
//! of cells, then giving those digits makes it unique. So listing the solutions once finds the
//! exchanges for every group.

use crate::model::Meter;
use crate::rng::Rng;
use crate::solve::all_solutions;
use crate::{Cell, Grid, Puzzle, Stopped};

/// With more solutions than this the exchange is skipped: a few cells would rarely make one unique.
const MAX_SOLUTIONS: usize = 500;

/// The most puzzles that one exchange returns.
const MAX_RESULTS: usize = 8;

/// A random few of the puzzles, other than `puzzle`, that result from clearing the `removed` cells
/// and giving digits in one of the cell groups in `openings`. Each has exactly one solution.
pub(super) fn exchanges(
    puzzle: &Puzzle,
    removed: &[Cell],
    openings: &[&[Cell]],
    rng: &mut Rng,
    meter: &mut Meter<'_>,
) -> Result<Vec<Puzzle>, Stopped> {
    let mut rest = puzzle.givens().clone();
    removed.iter().for_each(|&cell| rest.set(cell, None));
    let Some(values) = all_solutions(&rest, MAX_SOLUTIONS, meter)? else { return Ok(Vec::new()) };
    let solutions: Vec<_> = values.chunks_exact(rest.values().len()).collect();
    meter.spend((solutions.len() * openings.len() / 128) as u64)?;

    let mut found = Vec::new();
    for &cells in openings {
        found.extend(singled_out(&solutions, cells).into_iter().map(|solution| (cells, solution)));
    }
    rng.shuffle(&mut found);
    let exchanged = found.into_iter().map(|(cells, values)| {
        let (mut givens, solution) = (rest.clone(), Grid::trusted(rest.rules().clone(), values));
        cells.iter().for_each(|&cell| givens.set(cell, solution.get(cell)));
        Puzzle::proved(givens, solution)
    });
    Ok(exchanged.filter(|other| other != puzzle).take(MAX_RESULTS).collect())
}

/// The solutions that differ from all others within `cells`. They are sorted by their digits there,
/// so that the result does not depend on the solver's search order.
fn singled_out<'s>(solutions: &[&'s [u8]], cells: &[Cell]) -> Vec<&'s [u8]> {
    if let [cell] = cells {
        let mut showing = [(0_u32, 0); 32];
        for (at, solution) in solutions.iter().enumerate() {
            let entry = &mut showing[usize::from(solution[cell.index()]) % 32];
            *entry = (entry.0 + 1, at);
        }
        return showing
            .iter()
            .filter(|entry| entry.0 == 1)
            .map(|entry| solutions[entry.1])
            .collect();
    }
    // Two orbits of eight cells, at five bits each, still fit.
    let digits = |solution: &[u8]| {
        cells.iter().fold(0_u128, |key, cell| key << 5 | u128::from(solution[cell.index()]))
    };
    let mut keyed: Vec<_> =
        solutions.iter().map(|&solution| (digits(solution), solution)).collect();
    keyed.sort_by_key(|entry| entry.0);
    keyed.chunk_by(|a, b| a.0 == b.0).filter(|same| same.len() == 1).map(|same| same[0].1).collect()
}
