//! How hard a puzzle is: its rating, level and effort.

mod effort;

pub use effort::{Effort, effort};

use std::collections::BTreeMap;

use crate::model::Meter;
use crate::technique::singles::{self, Single};
use crate::technique::{Board, Technique, scale, variant};
use crate::{Difficulty, Limit, Puzzle, Rating, Stopped};

/// The work allowed for one rating by default: about a minute.
const DEFAULT_WORK: u64 = 60_000_000;

/// How hard a puzzle is on the Sudoku Explainer scale.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The value of the hardest step; 0.0 for a full grid.
    pub rating: Rating,
    /// False where the limit ended the search, or the puzzle is beyond the scale. The rating and the
    /// level are then lower bounds, and the techniques are those used so far.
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
    let mut path = Path::new(puzzle);
    let outcome = path.follow(Rating::from_tenths(u8::MAX), &mut Meter::new(limit, DEFAULT_WORK));
    let uses = Technique::ALL.iter().copied().zip(path.uses);
    Report {
        rating: path.rating,
        exact: outcome == Ok(true),
        difficulty: Difficulty::of(path.rating, givens.clues(), givens.rules().cell_count()),
        techniques: uses.filter(|&(_, count)| count > 0).collect(),
    }
}

/// The rating, if it is at most `ceiling`. No technique beyond the ceiling is tried.
pub(crate) fn up_to(
    puzzle: &Puzzle,
    ceiling: Rating,
    meter: &mut Meter<'_>,
) -> Result<Option<Rating>, Stopped> {
    let mut path = Path { counts_singles: false, ..Path::new(puzzle) };
    Ok(path.follow(ceiling, meter)?.then_some(path.rating))
}

/// The scale's way through one puzzle.
struct Path<'p> {
    board: Board<'p>,
    /// The puzzle rates at least this.
    rating: Rating,
    uses: [u32; Technique::ALL.len()],
    /// Whether singles must be taken in the scale's order, which decides only what they are called.
    counts_singles: bool,
}

impl<'p> Path<'p> {
    fn new(puzzle: &'p Puzzle) -> Self {
        let (board, uses) = (Board::new(puzzle.givens()), [0; Technique::ALL.len()]);
        Self { board, rating: Rating::default(), uses, counts_singles: true }
    }

    /// Takes steps while they are rated up to `ceiling`, and tells whether they solve the puzzle.
    fn follow(&mut self, ceiling: Rating, meter: &mut Meter<'_>) -> Result<bool, Stopped> {
        // A variant's own rungs may come before the singles.
        let singles_lead = variant::rungs(self.board.geometry()).is_empty();
        loop {
            if singles_lead {
                self.take_singles(meter)?;
            }
            if self.rating > ceiling || self.board.is_solved() {
                return Ok(self.rating <= ceiling);
            }
            if !self.take_step(ceiling, meter)? {
                return Ok(false);
            }
        }
    }

    fn take_singles(&mut self, meter: &mut Meter<'_>) -> Result<(), Stopped> {
        loop {
            if !self.counts_singles {
                singles::sweep(&mut self.board, self.rating, meter)?;
            }
            let Some(single) = Single::in_house(&self.board) else { return Ok(()) };
            self.board.place(single.placement.cell, single.placement.digit);
            self.count(single.technique, single.rating);
        }
    }

    fn take_step(&mut self, ceiling: Rating, meter: &mut Meter<'_>) -> Result<bool, Stopped> {
        for rung in scale::rungs(&self.board).take_while(|rung| rung.floor <= ceiling) {
            // All earlier rungs have failed, so this holds even if the search is cut short.
            self.rating = self.rating.max(rung.floor);
            if let Some(step) = rung.search(&self.board, meter)? {
                self.board.apply(&step);
                self.count(step.technique, step.rating);
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn count(&mut self, technique: Technique, rating: Rating) {
        self.uses[technique as usize] += 1;
        self.rating = self.rating.max(rating);
    }
}
