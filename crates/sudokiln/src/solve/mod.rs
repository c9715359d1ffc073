//! Finding and counting solutions.
//!
//! By default a search may do about a minute's work on each grid. The functions for many grids
//! are several times faster on classic 9x9, where 32 are searched at once; give them a few hundred
//! or more.
//!
//! ```
//! use sudokiln::Limit;
//! use sudokiln::solve::{Outcome, solve};
//!
//! let Outcome::Unique(solution) = solve(&"1..4.4....1.2..3".parse()?, Limit::default()) else {
//!     panic!("this puzzle has one solution");
//! };
//! assert_eq!(solution.to_string(), "1234342143122143");
//! # Ok::<(), sudokiln::GridError>(())
//! ```

mod agenda;
mod batch;
mod candidates;
mod choice;
mod implied;
mod learn;
#[cfg(test)]
pub(crate) mod oracle;
mod outcome;
mod probes;
mod propagate;
mod redundant;
mod search;
mod table;
mod tally;
#[cfg(test)]
mod tests;

use sudokiln_simd::Backend;

pub use candidates::true_candidates;
pub use outcome::{Count, NotUnique, Outcome};
pub use redundant::{redundant_clues, redundant_marks};

pub(crate) use batch::lane_values;
pub(crate) use probes::{are_solved_without_guessing, unrefuted};
pub(crate) use propagate::open_candidates;
pub(crate) use redundant::find_redundant;
pub(crate) use table::table;

use crate::model::{Geometry, Meter};
use crate::{Cell, DigitSet, Grid, Limit, Puzzle, Stopped};
use batch::search_all;
use tally::{Counter, Gatherer};

/// The work allowed for one grid by default.
const DEFAULT_WORK: u64 = 60_000_000;

fn meter_for<'l>(grids: &[Grid], limit: Limit<'l>) -> Meter<'l> {
    let mut meter = Meter::new(limit, DEFAULT_WORK);
    meter.refill(limit, DEFAULT_WORK, grids.len() as u64);
    meter
}

impl Puzzle {
    /// Proves that `givens` have exactly one solution.
    pub fn new(givens: Grid, limit: Limit<'_>) -> Result<Self, NotUnique> {
        solve(&givens, limit).into_puzzle(givens)
    }
}

/// Solves a grid and proves whether the solution is the only one.
pub fn solve(grid: &Grid, limit: Limit<'_>) -> Outcome {
    let mut outcome = [Outcome::None];
    let mut meter = Meter::new(limit, DEFAULT_WORK);
    search_all(Backend::best(), std::slice::from_ref(grid), &mut outcome, &mut meter);
    let [outcome] = outcome;
    outcome
}

/// [`solve`] for many grids, in their order.
pub fn solve_many(grids: &[Grid], limit: Limit<'_>) -> Vec<Outcome> {
    let mut outcomes: Vec<_> = grids.iter().map(|_| Outcome::None).collect();
    search_all(Backend::best(), grids, &mut outcomes, &mut meter_for(grids, limit));
    outcomes
}

/// [`Puzzle::new`] for many grids, in their order.
pub fn prove_many(grids: Vec<Grid>, limit: Limit<'_>) -> Vec<Result<Puzzle, NotUnique>> {
    let outcomes = solve_many(&grids, limit);
    outcomes.into_iter().zip(grids).map(|(outcome, grid)| outcome.into_puzzle(grid)).collect()
}

/// Counts solutions, up to `at_most`.
pub fn count(grid: &Grid, at_most: u64, limit: Limit<'_>) -> Count {
    count_many(std::slice::from_ref(grid), at_most, limit)[0]
}

/// [`count`] for many grids, in their order.
pub fn count_many(grids: &[Grid], at_most: u64, limit: Limit<'_>) -> Vec<Count> {
    count_metered(grids, at_most, &mut meter_for(grids, limit))
}

fn count_metered(grids: &[Grid], at_most: u64, meter: &mut Meter<'_>) -> Vec<Count> {
    let mut counters = vec![Counter::new(at_most); grids.len()];
    if at_most > 0 {
        search_all(Backend::best(), grids, &mut counters, meter);
    }
    counters.into_iter().map(Counter::count).collect()
}

/// The number of solutions of each grid, or `at_most` if that is smaller.
pub(crate) fn capped_counts(
    grids: &[Grid],
    at_most: u64,
    meter: &mut Meter<'_>,
) -> Result<Vec<u64>, Stopped> {
    let counts = count_metered(grids, at_most, meter);
    let finished = |count| match count {
        Count::Exactly(found) | Count::AtLeast(found) => Ok(found),
        Count::Unknown(_) => Err(meter.reason()),
    };
    counts.into_iter().map(finished).collect()
}

/// The values of every solution, end to end in no fixed order, unless there are more than
/// `at_most`.
pub(crate) fn all_solutions(
    grid: &Grid,
    at_most: usize,
    meter: &mut Meter<'_>,
) -> Result<Option<Vec<u8>>, Stopped> {
    let mut gatherer = [Gatherer::new(at_most * grid.values().len())];
    search_all(Backend::best(), std::slice::from_ref(grid), &mut gatherer, meter);
    let [gatherer] = gatherer;
    gatherer.values()
}

/// Counts solutions with the SAT solver in use from the start. Otherwise only hard positions reach
/// it.
#[cfg(test)]
pub(crate) fn count_by_learning(grid: &Grid, at_most: u64) -> u64 {
    let (mut found, mut meter) = (0, Meter::new(Limit::unlimited(), 0));
    let mut visit = |_: &[u8]| {
        found += 1;
        found < at_most
    };
    let (geometry, root) = (grid.rules().geometry(), open_candidates(grid));
    search::enumerate_with_patience(geometry, root, &[], 0, &mut meter, &mut visit).unwrap();
    found
}

/// Whether `givens` have a solution that differs from `solution` in the blank `cell`.
pub(crate) fn can_differ(
    givens: &Grid,
    solution: &Grid,
    cell: Cell,
    meter: &mut Meter<'_>,
) -> Result<bool, Stopped> {
    let mut root = open_candidates(givens);
    root[cell.index()] -= solution.get(cell).into_iter().collect();
    Ok(any_solution(givens.rules().geometry(), root, solution.values(), meter)?.is_some())
}

/// Whether a short search finds a solution of `givens` other than `solution`. True is certain, but
/// false is not, so this is only a quick filter before a full test.
pub(crate) fn is_plainly_ambiguous(
    givens: &Grid,
    solution: &Grid,
    meter: &mut Meter<'_>,
) -> Result<bool, Stopped> {
    const MOST_WORK: u64 = 1500;
    let (mut glance, mut found) = (Meter::new(Limit::work(MOST_WORK), 0), false);
    let mut visit = |values: &[u8]| {
        found = values != solution.values();
        !found
    };
    let (geometry, root) = (givens.rules().geometry(), open_candidates(givens));
    let is_finished = search::enumerate(geometry, root, &[], &mut glance, &mut visit).is_ok();
    meter.spend(if is_finished { MOST_WORK / 16 } else { MOST_WORK })?;
    Ok(found)
}

/// The values of some solution within each cell's `candidates`. Which one it is may change with the
/// solver. The search follows `guide`, which may be empty, where it can.
pub(crate) fn any_solution(
    geometry: &Geometry,
    candidates: Vec<DigitSet>,
    guide: &[u8],
    meter: &mut Meter<'_>,
) -> Result<Option<Vec<u8>>, Stopped> {
    let mut found = None;
    let mut visit = |values: &[u8]| {
        found = Some(values.to_vec());
        false
    };
    search::enumerate(geometry, candidates, guide, meter, &mut visit)?;
    Ok(found)
}
