//! The givens and marks that a puzzle could do without.

use super::{DEFAULT_WORK, can_differ, capped_counts, lane_values};
use crate::model::Meter;
use crate::{Cell, Grid, Limit, Mark, Puzzle, Stopped};

/// The givens that could each be removed, alone, without losing the one solution. A minimal puzzle
/// has none.
pub fn redundant_clues(puzzle: &Puzzle, limit: Limit<'_>) -> Result<Vec<Cell>, Stopped> {
    find_redundant(puzzle, &mut Meter::new(limit, DEFAULT_WORK))
}

/// The cages and marks that could each be removed, alone, without losing the one solution. Cages
/// come first, as marks of the kind `cage`.
pub fn redundant_marks(puzzle: &Puzzle, limit: Limit<'_>) -> Result<Vec<Mark>, Stopped> {
    let (rules, mut meter) = (puzzle.rules(), Meter::new(limit, DEFAULT_WORK));
    let (marks, mut redundant) = (rules.all_marks().collect::<Vec<_>>(), Vec::new());
    for mark in &marks {
        meter.spend((rules.cell_count() + marks.len()) as u64)?;
        let others = marks.iter().filter(|&other| other != mark).cloned();
        let fewer =
            rules.builder_with_marks(others, &[]).build().expect("a part of valid rules is valid");
        // Removing a mark can put its edge under a negative constraint, which the solution may
        // break.
        if Grid::trusted(fewer.clone(), puzzle.solution().values()).clashes().is_empty()
            && capped_counts(&[Grid::trusted(fewer, puzzle.givens().values())], 2, &mut meter)?
                == [1]
        {
            redundant.push(mark.clone());
        }
    }
    Ok(redundant)
}

pub(crate) fn find_redundant(puzzle: &Puzzle, meter: &mut Meter<'_>) -> Result<Vec<Cell>, Stopped> {
    let givens = puzzle.givens();
    let clues: Vec<_> = givens.rules().cells().filter(|&cell| givens.get(cell).is_some()).collect();
    let without = |&cell: &Cell| {
        let mut grid = givens.clone();
        grid.set(cell, None);
        grid
    };
    let mut redundant = Vec::new();
    if lane_values(givens).is_some() {
        let counts = capped_counts(&clues.iter().map(without).collect::<Vec<_>>(), 2, meter)?;
        redundant.extend(clues.iter().zip(counts).filter(|(_, n)| *n == 1).map(|(&cell, _)| cell));
    } else {
        for cell in &clues {
            if !can_differ(&without(cell), puzzle.solution(), *cell, meter)? {
                redundant.push(*cell);
            }
        }
    }
    Ok(redundant)
}
