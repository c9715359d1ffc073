//! How hard a puzzle is: its rating, level and effort.

mod effort;
mod reach;
#[cfg(test)]
mod tests;

pub use effort::{Effort, effort};

pub(crate) use reach::{Reach, reach, rough_reach};

use std::collections::BTreeMap;

use crate::model::Meter;
use crate::technique::bitboard::{Bulk, with_position};
use crate::technique::singles::{self, Single};
use crate::technique::{Board, Technique, scale};
use crate::{Difficulty, Limit, Puzzle, Rating, Stopped};

/// The work allowed for one rating by default: about a minute.
const DEFAULT_WORK: u64 = 60_000_000;

/// How hard a puzzle is on the Sudoku Explainer scale.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The value of the hardest step; 0.0 for a full grid.
    pub rating: Rating,
    /// False where the limit ended the search, or the puzzle is beyond the scale. The rating and
    /// the level are then lower bounds, and the techniques are those used so far.
    pub exact: bool,
    /// The level. A full grid has none.
    pub difficulty: Option<Difficulty>,
    /// How often the solving path uses each technique.
    pub techniques: BTreeMap<Technique, u32>,
}

/// Rates a puzzle: solves it by always taking the first step on the scale, and reports the hardest.
///
/// The default limit, about a minute, is enough for 9x9 puzzles rated up to about 10.
///
/// ```
/// use sudokiln::{Difficulty, Limit, Puzzle, rate};
///
/// let line = "3..7.9.....78..5..4..2....6..36..7.96.9....282.8..74.5..4..5..7....6...........4.";
/// let puzzle = Puzzle::new(line.parse()?, Limit::default())?;
/// let report = rate::rate(&puzzle, Limit::default());
/// assert_eq!((report.rating.to_string().as_str(), report.exact), ("2.0", true));
/// assert_eq!(report.difficulty, Some(Difficulty::Medium));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn rate(puzzle: &Puzzle, limit: Limit<'_>) -> Report {
    let givens = puzzle.givens();
    let mut tally = Tally::NOTHING;
    let outcome = tally.follow(Board::new(givens), u32::MAX, &mut Meter::new(limit, DEFAULT_WORK));
    let uses = Technique::ALL.iter().copied().zip(tally.uses);
    Report {
        rating: tally.rating,
        exact: outcome == Ok(true),
        difficulty: Difficulty::of(tally.rating, givens.clues(), givens.rules().cell_count()),
        techniques: uses.filter(|&(_, count)| count > 0).collect(),
    }
}

/// Whether the rating's path has more than `most` steps that are not singles. There is no limit on
/// work, so the caller must know that the puzzle is quick to rate.
pub(crate) fn is_long(puzzle: &Puzzle, most: u32) -> bool {
    with_position(puzzle.givens(), puzzle.solution(), |position| {
        position.advance(Bulk::HiddenSingles, &[]);
        let (mut tally, mut meter) = (Tally::NOTHING, Meter::new(Limit::unlimited(), 0));
        tally.follow(position.board(), most, &mut meter) != Ok(true)
    })
}

/// What the scale's path through a puzzle has used so far.
struct Tally {
    /// The puzzle rates at least this.
    rating: Rating,
    uses: [u32; Technique::ALL.len()],
}

impl Tally {
    const NOTHING: Self = Self { rating: Rating::from_tenths(0), uses: [0; Technique::ALL.len()] };

    /// Follows the rating's path, and returns whether it solves the puzzle. It gives up rather than
    /// take more than `most` steps that are not singles.
    fn follow(
        &mut self,
        mut board: Board<'_>,
        mut most: u32,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Stopped> {
        let singles_lead = scale::singles_lead(&board);
        'path: loop {
            while singles_lead && let Some(single) = Single::in_house(&board) {
                board.place(single.placement.cell, single.placement.digit);
                self.count(single.technique, single.rating);
            }
            if board.is_solved() {
                return Ok(true);
            }
            for rung in scale::rungs(&board) {
                // All earlier rungs have failed, so the rating is at least this floor even if the
                // search is cut short.
                self.rating = self.rating.max(rung.floor);
                if let Some(step) = rung.search(&board, meter)? {
                    if !singles::TECHNIQUES.contains(&step.technique) {
                        let Some(left) = most.checked_sub(1) else { return Ok(false) };
                        most = left;
                    }
                    board.apply(&step);
                    self.count(step.technique, step.rating);
                    continue 'path;
                }
            }
            return Ok(false);
        }
    }

    fn count(&mut self, technique: Technique, rating: Rating) {
        self.uses[technique as usize] += 1;
        self.rating = self.rating.max(rating);
    }
}
