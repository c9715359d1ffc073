//! What the solver can say about a grid.

use crate::{Clash, Grid, Puzzle, Rules, Stopped};

/// What a search for solutions found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// There is no solution.
    None,
    /// This is the only solution.
    Unique(Grid),
    /// There are at least these two solutions. A later release may find two others.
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
    /// The givens of overlapping grids break a rule outright.
    #[error("the puzzle has no solution: {}", clash.describe_in(rules))]
    #[non_exhaustive]
    ClashInGrids {
        /// The first rule broken.
        clash: Clash,
        /// The rules, which say where the cells lie.
        rules: Rules,
    },
}

impl Outcome {
    /// Joins the `givens` that were solved to their solution, if they have exactly one.
    pub(super) fn into_puzzle(self, givens: Grid) -> Result<Puzzle, NotUnique> {
        match self {
            Self::Unique(solution) => Ok(Puzzle::proved(givens, solution)),
            Self::Multiple(solutions) => Err(NotUnique::Multiple(solutions)),
            Self::Unknown(stopped) => Err(NotUnique::Unknown(stopped)),
            Self::None => Err(NotUnique::without_solution(&givens)),
        }
    }
}

impl NotUnique {
    /// The reason for `givens` that are known to have no solution, with their first clash if any.
    pub fn without_solution(givens: &Grid) -> Self {
        match givens.clashes().into_iter().next() {
            Some(clash) if givens.rules().overlaps() => {
                Self::ClashInGrids { clash, rules: givens.rules().clone() }
            }
            Some(clash) => Self::Clash { clash, size: givens.rules().size() },
            None => Self::None,
        }
    }
}
