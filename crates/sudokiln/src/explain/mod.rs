//! Hints and explanations in words.
//!
//! ```
//! use sudokiln::explain::{Language, explain, hint};
//! use sudokiln::{Limit, Puzzle};
//!
//! let puzzle = Puzzle::new("1..4.4....1.2..3".parse()?, Limit::default())?;
//! let hint = hint(&puzzle, puzzle.givens(), &[], Language::English, Limit::default())?;
//! assert_eq!(hint.look, "Look at box 1.");
//!
//! let path = explain(&puzzle, Language::Chinese, Limit::default())?;
//! assert_eq!(path.len(), 10);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod breakdown;
mod caption;
mod cases;
mod grids;
mod hint;
mod language;
mod marks;
mod patterns;
mod premises;
#[cfg(test)]
mod tests;
mod uniqueness;
mod variants;
mod writer;

pub use breakdown::{Breakdown, BreakdownLine};
pub use caption::Caption;
pub use hint::{Hint, HintError, HintKind, hint};
pub use language::Language;

pub(crate) use hint::{DetailedHint, detailed_hint, missing_note};
pub(crate) use marks::Narrowing;
pub(crate) use writer::{Join, say};

use crate::format::WordedStep;
use crate::model::Meter;
use crate::technique::teaching::Ladder;
use crate::technique::{Board, Step, Technique};
use crate::{Candidate, DigitSet, Grid, Limit, Puzzle, Rating, Stopped};
use writer::Writer;

/// The work allowed for one explanation by default: about twenty seconds.
const DEFAULT_WORK: u64 = 20_000_000;

/// Solves a puzzle step by step on the teaching ladder, and words each step.
///
/// The path always reaches the solution. Once the work is used up (by default about twenty
/// seconds' worth), only the quick patterns up to 4.4 are tried, and where they fail a step of
/// [`Technique::Reveal`] gives a digit away and says so. The only error is
/// [`Stopped::Cancelled`].
pub fn explain(
    puzzle: &Puzzle,
    language: Language,
    limit: Limit<'_>,
) -> Result<Vec<WordedStep>, Stopped> {
    let mut board = Board::new(puzzle.givens());
    let mut ladder = Ladder::new(board.geometry());
    let mut meter = Meter::new(limit, DEFAULT_WORK);
    let mut path = Vec::new();
    while !board.is_solved() {
        let step = match ladder.next_step(&board, &mut meter) {
            Ok(step) => step,
            Err(stall) => match stall.stopped {
                None => reveal(puzzle, &board, stall.reached),
                Some(Stopped::OutOfWork) => {
                    ladder.keep_quick_rungs();
                    meter.refill(Limit::unlimited(), 0, 1);
                    continue;
                }
                Some(stopped) => return Err(stopped),
            },
        };
        path.push(word_and_apply(&mut board, step, language));
    }
    Ok(path)
}

/// Words steps that follow one another from a `position` in which the player keeps `notes`.
pub(crate) fn word_steps(
    position: &Grid,
    notes: &[DigitSet],
    steps: impl IntoIterator<Item = Step>,
    language: Language,
) -> Vec<WordedStep> {
    let mut board = Board::new(position);
    board.keep_notes(notes);
    steps.into_iter().map(|step| word_and_apply(&mut board, step, language)).collect()
}

fn word_and_apply(board: &mut Board, step: Step, language: Language) -> WordedStep {
    let text = Writer { language, board }.step(&step);
    board.apply(&step);
    WordedStep { step, text }
}

/// A step that gives away the digit of the empty cell with the fewest candidates. `rating` is the
/// value of the last technique that the search tried.
fn reveal(puzzle: &Puzzle, board: &Board, rating: Rating) -> Step {
    let empty = puzzle.rules().cells().filter(|&cell| !board.candidates(cell).is_empty());
    let cell = empty.min_by_key(|&cell| board.candidates(cell).len());
    let placement = cell.and_then(|cell| Some(Candidate::new(cell, puzzle.solution().get(cell)?)));
    Step {
        placements: placement.into_iter().collect(),
        cells: cell.into_iter().collect(),
        ..Step::new(Technique::Reveal, rating.tenths())
    }
}
