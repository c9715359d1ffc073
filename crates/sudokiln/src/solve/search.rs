//! Backtracking search.

use crate::model::Meter;
use crate::technique::Board;
use crate::{Digit, DigitSet, Grid, Stopped};

/// Visits up to `at_most` solutions.
pub(super) fn enumerate(
    grid: &Grid,
    mut at_most: u64,
    meter: &mut Meter<'_>,
    visit: &mut dyn FnMut(&[u8]),
) -> Result<(), Stopped> {
    let mut stack = if grid.clashes().is_empty() { vec![Board::new(grid)] } else { Vec::new() };
    while let Some(mut board) = stack.pop().filter(|_| at_most > 0) {
        meter.spend(1)?;
        let geometry = board.geometry();
        let value = |board: &Board<'_>, cell: crate::Cell| Digit::new(board.values()[cell.index()]);
        let cages_hold = geometry.cages().iter().enumerate().all(|(id, cage)| {
            let placed: DigitSet =
                cage.cells.iter().filter_map(|&cell| value(&board, cell)).collect();
            geometry.combinations(id).iter().any(|&set| placed.is_subset(set))
        });
        if !cages_hold {
            continue;
        }
        let empty = geometry.cells().filter(|&cell| value(&board, cell).is_none());
        let Some(cell) = empty.min_by_key(|&cell| board.candidates(cell).len()) else {
            visit(board.values());
            at_most -= 1;
            continue;
        };
        let Some(digit) = board.candidates(cell).iter().next() else { continue };
        let hidden = (0..geometry.houses().len()).find_map(|house| {
            let digit =
                geometry.digits().iter().find(|&d| board.places(house, d).is_power_of_two())?;
            Some((board.cells_at(house, board.places(house, digit)).next()?, digit))
        });
        if hidden.is_none() {
            let mut rest = board.clone();
            rest.eliminate(cell, digit);
            stack.push(rest);
        }
        let (cell, digit) = hidden.unwrap_or((cell, digit));
        board.place(cell, digit);
        stack.push(board);
    }
    Ok(())
}
