//! A digit that a constraint needs in one of some cells, and a cell outside it that sees all of
//! those.
//!
//! Evidence: `digits` is the digit, and `cells` are those places.

use super::{Open, Search, first_step};
use crate::model::{Cells, Meter};
use crate::technique::{Board, Found, Step, Technique};
use crate::{Cell, Digit, DigitSet};

pub(in crate::technique) fn find(board: &Board<'_>, tenths: u8, meter: &mut Meter<'_>) -> Found {
    first_step(
        board,
        Search::Pointing,
        meter,
        |open| open.empty > 1,
        |open, meter| {
            meter.spend(4 * open.constraint.work())?;
            let cells = open.constraint.cells.iter();
            let present = cells.fold(DigitSet::EMPTY, |all, &cell| all | board.candidates(cell));
            Ok(present.iter().find_map(|digit| point(open, digit, tenths)))
        },
    )
}

fn point(open: &Open<'_, '_>, digit: Digit, tenths: u8) -> Option<Step> {
    let (board, constraint, digits) = (open.board, open.constraint, DigitSet::only(digit));
    let is_needed_in = |places: &[Cell]| {
        let without = |cell| {
            board.options(cell) - if places.contains(&cell) { digits } else { DigitSet::EMPTY }
        };
        let mut options = constraint.options(without);
        options.iter().any(DigitSet::is_empty) || !constraint.relation.narrow(&mut options)
    };
    let mut all = constraint.cells.clone();
    all.retain(|&mut cell| board.candidates(cell).contains(digit));
    if !is_needed_in(&all) {
        return None;
    }
    let geometry = board.geometry();
    let is_target =
        |cell: &Cell| board.candidates(*cell).contains(digit) && !constraint.cells.contains(cell);
    let mut tried: Vec<Cells> = Vec::new();
    for target in geometry.cells().filter(is_target) {
        let mut seen = all.clone();
        seen.retain(|&mut place| geometry.peer_set(target).contains(place));
        if !seen.is_empty() && !tried.contains(&seen) {
            tried.push(seen);
        }
    }
    let cells = tried.into_iter().find(|places| is_needed_in(places))?.to_vec();
    let eliminations = board.candidates_in(board.common_peers(&cells).iter(), digits);
    Some(Step { eliminations, digits, cells, ..Step::new(Technique::MarkPointing, tenths) })
}
