//! Finding digits that give a pattern of clues exactly one solution.

use super::digging::MAX_SEARCH_SIZE;
use super::pattern::Pattern;
use super::plan::Plan;
use crate::model::Meter;
use crate::rng::Rng;
use crate::solve::{all_solutions, capped_counts};
use crate::technique::{Board, finishes, singles};
use crate::{Cell, Digit, Grid, Puzzle, Rating, Stopped};

/// Solutions beyond this many are not counted.
const COUNT_CAP: u64 = 3000;

/// The most steps that `tighten` and `descend` take, for each cell of the grid.
const TIGHTENING_STEPS: usize = 20;
const DESCENT_STEPS: usize = 20;

const NAKED_SINGLE: Rating = Rating::from_tenths(23);

/// A puzzle whose clues stand where the pattern says. It tries the digits of `solution` first. If
/// those do not give a unique solution and `searches` is set, a local search changes them.
#[inline(never)]
pub(super) fn fit(
    plan: &Plan,
    pattern: &Pattern,
    mut solution: Grid,
    searches: bool,
    rng: &mut Rng,
    meter: &mut Meter<'_>,
) -> Result<Option<Puzzle>, Stopped> {
    let ceiling = plan.finishing_ceiling();
    let is_small = plan.size() <= 9 || (plan.size() <= MAX_SEARCH_SIZE && !searches);
    let givens = pattern.cut(&solution);
    if !is_small {
        let is_done = finishes(&givens, ceiling, meter)?
            || searches && tighten(pattern, &mut solution, ceiling, rng, meter)?;
        return Ok(is_done.then(|| Puzzle::proved(pattern.cut(&solution), solution)));
    }
    if !searches {
        let is_unique = count(&givens, 2, meter)? == 1;
        return Ok(is_unique.then(|| Puzzle::proved(givens, solution)));
    }
    if count(&givens, COUNT_CAP, meter)? == COUNT_CAP {
        tighten(pattern, &mut solution, ceiling, rng, meter)?;
    }
    descend(pattern.cut(&solution), &pattern.clues(), rng, meter)
}

fn count(givens: &Grid, cap: u64, meter: &mut Meter<'_>) -> Result<u64, Stopped> {
    Ok(capped_counts(std::slice::from_ref(givens), cap, meter)?[0])
}

/// Changes one clue's digit at a time to reduce the number of solutions to one. It also accepts a
/// change that adds some solutions, so that it can leave a local minimum.
fn descend(
    mut givens: Grid,
    clues: &[Cell],
    rng: &mut Rng,
    meter: &mut Meter<'_>,
) -> Result<Option<Puzzle>, Stopped> {
    let rules = givens.rules().clone();
    let mut solutions = count(&givens, COUNT_CAP, meter)?;
    for _ in 0..DESCENT_STEPS * rules.cell_count() {
        let Some(&cell) = rng.pick(clues).filter(|_| solutions > 1) else { break };
        let taken = rules.peers(cell).iter().chain([&cell]).filter_map(|&peer| givens.get(peer));
        let with = |digit| {
            let mut grid = givens.clone();
            grid.set(cell, Some(digit));
            grid
        };
        let mut changed: Vec<_> = (rules.digits() - taken.collect()).iter().map(with).collect();
        rng.shuffle(&mut changed);
        let too_many = (solutions + solutions / 2 + 6).min(COUNT_CAP);
        let counts = capped_counts(&changed, too_many, meter)?;
        let is_welcome = |&count: &u64| count > 0 && (count < too_many || solutions == COUNT_CAP);
        let options = changed.into_iter().zip(counts).filter(|(_, count)| is_welcome(count));
        if let Some(best) = options.min_by_key(|&(_, count)| count) {
            (givens, solutions) = best;
        }
    }
    let only = all_solutions(&givens, 1, meter)?;
    Ok(only.map(|values| Puzzle::proved(givens, Grid::trusted(rules, &values))))
}

/// Changes the full grid so that singles, starting from the pattern's clues, leave fewer
/// candidates. It returns whether steps up to `ceiling` then finish the puzzle. It counts no
/// solutions, so it also works on sparse and large grids, where counting is too slow.
fn tighten(
    pattern: &Pattern,
    solution: &mut Grid,
    ceiling: Rating,
    rng: &mut Rng,
    meter: &mut Meter<'_>,
) -> Result<bool, Stopped> {
    let mut loosest = usize::MAX;
    for _ in 0..TIGHTENING_STEPS * solution.values().len() {
        meter.spend(2)?;
        let Some(changed) = swap_chain(solution, rng) else { continue };
        let givens = pattern.cut(&changed);
        let mut board = Board::new(&givens);
        singles::sweep(&mut board, ceiling.min(NAKED_SINGLE), meter)?;
        let slack = givens.rules().cells().map(|cell| board.candidates(cell).len()).sum();
        if slack <= loosest.saturating_add(2) {
            *solution = changed;
            if slack < loosest && finishes(&givens, ceiling, meter)? {
                return Ok(true);
            }
            loosest = slack;
        }
    }
    Ok(false)
}

/// Another full grid, in which two random digits are swapped along a chain of peers. It is `None`
/// if the swap changes nothing, only renames the two digits everywhere, or breaks a constraint.
fn swap_chain(solution: &Grid, rng: &mut Rng) -> Option<Grid> {
    let rules = solution.rules();
    let start = Cell::new(rng.below(rules.cell_count()));
    let (first, second) = (solution.get(start)?, Digit::from_index(rng.below(rules.size())));
    let mut swapped = solution.clone();
    swapped.set(start, Some(second));
    let (mut chain, mut done) = (vec![start], 0);
    while let Some(&cell) = chain.get(done).filter(|_| first != second) {
        done += 1;
        for &peer in rules.peers(cell) {
            if swapped.get(peer) == swapped.get(cell) {
                swapped.set(peer, solution.get(cell));
                chain.push(peer);
            }
        }
    }
    let keeps_constraints =
        || rules.geometry().constraints().is_empty() || swapped.clashes().is_empty();
    (done > 0 && done < 2 * rules.size() && keeps_constraints()).then_some(swapped)
}
