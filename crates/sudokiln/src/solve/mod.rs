//! Finding and counting solutions.

mod search;

use crate::model::Meter;
use crate::{Clash, Grid, Limit, Puzzle, Stopped};

/// The work allowed for one grid by default: about a minute.
const DEFAULT_WORK: u64 = 60_000_000;

/// What a search for solutions found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// There is no solution.
    None,
    /// This is the only solution.
    Unique(Grid),
    /// There are at least these two solutions.
    Multiple(Box<[Grid; 2]>),
    /// The search ended before it could tell.
    Unknown(Stopped),
}

/// How many solutions a grid has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// No more and no fewer.
    Exactly(u64),
    /// Counting stopped at the number asked for.
    AtLeast(u64),
    /// The search ended early, having found this many.
    Unknown(u64),
}

/// Why a grid is not a [`Puzzle`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotUnique {
    /// The givens break a rule outright.
    #[error("the puzzle has no solution: {}", clash.describe(*size))]
    Clash {
        /// The first rule broken.
        clash: Clash,
        /// The number of rows.
        size: usize,
    },
    /// The givens break no rule, but cannot be completed.
    #[error("the puzzle has no solution")]
    None,
    /// There are at least these two solutions.
    #[error("the puzzle has more than one solution")]
    Multiple(Box<[Grid; 2]>),
    /// The search ended before it could tell.
    #[error("it is unknown whether the puzzle has one solution: {0}")]
    Unknown(Stopped),
}

impl Outcome {
    /// Joins the `givens` that were solved to their solution, if they have exactly one.
    pub(crate) fn into_puzzle(self, givens: Grid) -> Result<Puzzle, NotUnique> {
        match self {
            Self::Unique(solution) => Ok(Puzzle::proved(givens, solution)),
            Self::Multiple(solutions) => Err(NotUnique::Multiple(solutions)),
            Self::Unknown(stopped) => Err(NotUnique::Unknown(stopped)),
            Self::None => Err(match givens.clashes().into_iter().next() {
                Some(clash) => NotUnique::Clash { clash, size: givens.rules().size() },
                None => NotUnique::None,
            }),
        }
    }
}

impl Puzzle {
    /// Proves that `givens` have exactly one solution.
    pub fn new(givens: Grid, limit: Limit<'_>) -> Result<Self, NotUnique> {
        solve(&givens, limit).into_puzzle(givens)
    }
}

/// Solves a grid and proves whether the solution is the only one.
pub fn solve(grid: &Grid, limit: Limit<'_>) -> Outcome {
    let mut found = Vec::new();
    let mut keep = |values: &[u8]| found.push(Grid::trusted(grid.rules().clone(), values));
    let result = search::enumerate(grid, 2, &mut Meter::new(limit, DEFAULT_WORK), &mut keep);
    match (result, found.pop(), found.pop()) {
        (Err(stopped), ..) => Outcome::Unknown(stopped),
        (_, Some(second), Some(first)) => Outcome::Multiple(Box::new([first, second])),
        (_, Some(only), None) => Outcome::Unique(only),
        (_, None, _) => Outcome::None,
    }
}

/// [`solve`] for many grids, in their order.
pub fn solve_many(grids: &[Grid], limit: Limit<'_>) -> Vec<Outcome> {
    grids.iter().map(|grid| solve(grid, limit)).collect()
}

/// [`Puzzle::new`] for many grids, in their order.
pub fn prove_many(grids: Vec<Grid>, limit: Limit<'_>) -> Vec<Result<Puzzle, NotUnique>> {
    let outcomes = solve_many(&grids, limit);
    outcomes.into_iter().zip(grids).map(|(outcome, grid)| outcome.into_puzzle(grid)).collect()
}

/// Counts solutions, up to `at_most`.
pub fn count(grid: &Grid, at_most: u64, limit: Limit<'_>) -> Count {
    let mut found = 0;
    let mut meter = Meter::new(limit, DEFAULT_WORK);
    match search::enumerate(grid, at_most, &mut meter, &mut |_| found += 1) {
        Err(_) => Count::Unknown(found),
        Ok(()) if found == at_most => Count::AtLeast(found),
        Ok(()) => Count::Exactly(found),
    }
}

/// [`count`] for many grids, in their order.
pub fn count_many(grids: &[Grid], at_most: u64, limit: Limit<'_>) -> Vec<Count> {
    grids.iter().map(|grid| count(grid, at_most, limit)).collect()
}
