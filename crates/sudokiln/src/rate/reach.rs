//! How far a puzzle gets under a ceiling on the rating, which the generator asks in place of a full
//! rating.

use crate::model::Meter;
use crate::technique::bitboard::{Bulk, with_position};
use crate::technique::teaching::QUICK;
use crate::technique::{Board, scale, singles};
use crate::{Puzzle, Rating, Stopped};

/// How far the path of a rating gets under a ceiling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Reach {
    /// The value of the hardest step taken. If `open` is 0, it is the puzzle's rating.
    pub(crate) hardest: Rating,
    /// The cells still empty where the next step would exceed the ceiling.
    pub(crate) open: usize,
}

/// Follows the path of [`rate`](super::rate) up to `ceiling`, taking at most `most_chains` steps
/// above the quick patterns. No technique beyond the ceiling is tried.
pub(crate) fn reach(
    puzzle: &Puzzle,
    ceiling: Rating,
    most_chains: usize,
    meter: &mut Meter<'_>,
) -> Result<Reach, Stopped> {
    reach_from(Board::new(puzzle.givens()), Rating::default(), ceiling, most_chains, meter)
}

/// A faster [`reach`], which takes the easy steps on bitboards where it can. `open` is the same,
/// but `hardest` is approximate: it tells only whether the rating is at least `floor` and, if so,
/// its level.
pub(crate) fn rough_reach(
    puzzle: &Puzzle,
    (floor, ceiling): (Rating, Rating),
    most_chains: usize,
    meter: &mut Meter<'_>,
) -> Result<Reach, Stopped> {
    let (geometry, locked) = (puzzle.rules().geometry(), Bulk::Locked.rating());
    if !geometry.constraints().is_empty() {
        return reach(puzzle, ceiling, most_chains, meter);
    }
    meter.spend(1 + geometry.cell_count() as u64 / 64)?;
    with_position(puzzle.givens(), puzzle.solution(), |position| {
        let mut hardest = Rating::default();
        // Each stage includes the earlier ones, so a stage gets a pass of its own only where that
        // helps to compare the rating with `floor` or with the bounds of a level.
        let is_needed = |bulk: Bulk| match bulk {
            _ if floor > locked => bulk == Bulk::Locked,
            Bulk::FullHouses => {
                floor > bulk.rating() && floor <= Bulk::InBoxes.rating()
                    || ceiling < Bulk::InBoxes.rating()
            }
            Bulk::InBoxes => floor <= Bulk::HiddenSingles.rating(),
            Bulk::HiddenSingles => true,
            Bulk::Singles => false,
            Bulk::Locked => floor <= scale::FIRST_DIRECT,
        };
        for bulk in Bulk::ALL.into_iter().filter(|&it| it.rating() <= ceiling && is_needed(it)) {
            if position.advance(bulk, &[]) {
                hardest = bulk.rating();
            }
        }
        match position.empty_count() {
            open if open == 0 || scale::is_all_bulk(ceiling, geometry) => {
                Ok(Reach { hardest, open })
            }
            _ => reach_from(position.board(), hardest, ceiling, most_chains, meter),
        }
    })
}

fn reach_from(
    mut board: Board<'_>,
    mut hardest: Rating,
    mut ceiling: Rating,
    mut most_chains: usize,
    meter: &mut Meter<'_>,
) -> Result<Reach, Stopped> {
    let singles_lead = scale::singles_lead(&board);
    loop {
        if singles_lead {
            singles::sweep(&mut board, hardest, meter)?;
        }
        let rungs = scale::rungs(&board).filter(|rung| !rung.is_covered(hardest, &board));
        let Some(step) = scale::step_up_to(rungs, ceiling, &board, meter)? else {
            return Ok(Reach { hardest, open: board.empty_count() });
        };
        hardest = hardest.max(step.rating);
        if step.rating > QUICK {
            most_chains -= 1;
            ceiling = if most_chains == 0 { QUICK } else { ceiling };
        }
        board.apply(&step);
    }
}
