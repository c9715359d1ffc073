//! Whether a puzzle suits the practice of one technique.

use super::{Ladder, Stall};
use crate::model::Meter;
use crate::technique::{Board, Technique, singles};
use crate::{DigitSet, Puzzle, Rating, Stopped};

/// How a puzzle suits the practice of one technique.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fit {
    /// The techniques below it on the ladder solve the puzzle.
    TooEasy,
    /// The technique is needed, and nothing harder is. The fields hold the first position in which
    /// it is the simplest step.
    Needed { values: Vec<u8>, candidates: Vec<DigitSet> },
    /// The techniques up to and including it stall with `open` cells empty. `used` says whether it
    /// was applied on the way.
    TooHard { used: bool, open: usize },
}

/// Solves `puzzle` with the ladder cut off above `technique`. If the technique does not exist under
/// the puzzle's rules, the answer is [`Fit::TooEasy`].
pub(crate) fn practice(
    puzzle: &Puzzle,
    technique: Technique,
    meter: &mut Meter<'_>,
) -> Result<Fit, Stopped> {
    let mut board = Board::new(puzzle.givens());
    let mut ladder = Ladder::new(board.geometry());
    let Some(top) = ladder.0.iter().rposition(|rung| rung.technique() == technique) else {
        return Ok(Fit::TooEasy);
    };
    ladder.0.truncate(top + 1);
    let below = Rating::from_tenths(ladder.0[top].floor().tenths() - 1);
    let mut fit = Fit::TooEasy;
    loop {
        singles::sweep(&mut board, below, meter)?;
        if board.is_solved() {
            return Ok(fit);
        }
        let step = match ladder.next_step(&board, meter) {
            Ok(step) => step,
            Err(Stall { stopped: Some(stopped), .. }) => return Err(stopped),
            Err(_) => {
                let open = board.empty_count();
                return Ok(Fit::TooHard { used: fit != Fit::TooEasy, open });
            }
        };
        if step.technique == technique && fit == Fit::TooEasy {
            let candidates = puzzle.rules().cells().map(|cell| board.candidates(cell)).collect();
            fit = Fit::Needed { values: board.values().to_vec(), candidates };
        }
        board.apply(&step);
    }
}
