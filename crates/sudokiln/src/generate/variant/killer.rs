//! Killer puzzles that are made by changing the cages instead of by digging. The givens, usually
//! none, are chosen first. A local search then merges and splits cages until the plan is met.

use std::ops::RangeInclusive;

use super::super::dig::left_open;
use super::super::judge::{Grade, grade};
use super::super::plan::{HIDDEN_SINGLES, Plan};
use super::limits::ratings_of;
use crate::model::Meter;
use crate::rng::Rng;
use crate::rule::killer::cages::Cages;
use crate::solve::{capped_counts, find_redundant};
use crate::{Cell, Grid, Puzzle, Rating, Stopped};

/// The search gives up after this many changes without a lower distance.
const PATIENCE: usize = 80;

/// The distances of redundant givens and of a solution not proved unique. Both exceed that of any
/// grade.
const REDUNDANT_DISTANCE: u32 = 10_000;
const UNPROVED_DISTANCE: u32 = 100_000;

/// Steps up to this rating prove uniqueness faster than a search. If they stall, the cells left
/// empty show where the cages need to change.
const PATTERNS: Rating = Rating::from_tenths(69);

fn is_easy(plan: &Plan) -> bool {
    let bounds = [plan.ratings, plan.request.technique.map(ratings_of)];
    bounds.iter().flatten().any(|span| span.max <= HIDDEN_SINGLES)
}

/// Whether a killer is made by digging givens out of fixed cages, as a classic puzzle is.
pub(super) fn is_dug(plan: &Plan) -> bool {
    let request = &plan.request;
    let has_fixed_givens = request.clues.is_some() || request.pattern.is_some();
    let stops_early = request.attempts.is_some() && (has_fixed_givens || !plan.request.is_graded());
    request.full
        || plan.digs_killers
        || stops_early
        || is_easy(plan) && !has_fixed_givens && !request.minimal
}

/// The sizes of the cages before any search. A larger cage's sum restricts each cell less.
pub(super) fn cage_sizes(plan: &Plan) -> RangeInclusive<usize> {
    let is_gentle = plan.ratings.is_some_and(|span| span.max.tenths() < 30);
    match plan.digs_killers {
        true => 6..=7,
        false => 2..=if is_gentle { 3 } else { 4 },
    }
}

/// What a choice of cages gives.
enum Verdict {
    Fits(Puzzle),
    TooEasy(u32),
    /// The distance, and the cells whose cages may be made smaller.
    TooHard(u32, Vec<Cell>),
}

impl Verdict {
    fn distance(&self) -> u32 {
        match self {
            Self::Fits(_) => 0,
            Self::TooEasy(distance) | Self::TooHard(distance, _) => *distance,
        }
    }
}

/// Searches for cages over `solution`, which has none yet, that make a puzzle that meets the plan.
#[inline(never)]
pub(in crate::generate) fn cut_cages(
    plan: &Plan,
    solution: &Grid,
    rng: &mut Rng,
    meter: &mut Meter<'_>,
) -> Result<Option<Puzzle>, Stopped> {
    let Some(given) = choose_givens(plan, rng) else { return Ok(None) };
    let mut cages = Cages::new(solution, cage_sizes(plan), rng);
    let mut verdict = judge(plan, &cages, &given, meter)?;
    let mut stale = 0;
    while stale < PATIENCE {
        stale += 1;
        let mut changed = cages.clone();
        match &verdict {
            Verdict::Fits(puzzle) => return Ok(Some(puzzle.clone())),
            Verdict::TooEasy(_) => harden(&mut changed, rng.below(solution.values().len()), rng),
            Verdict::TooHard(_, open) => ease(&mut changed, open[rng.below(open.len())], rng),
        }
        if changed == cages || !changed.has_few_singles() {
            continue;
        }
        let next = judge(plan, &changed, &given, meter)?;
        if next.distance() < verdict.distance() {
            stale = 0;
        }
        if next.distance() <= verdict.distance() {
            (cages, verdict) = (changed, next);
        }
    }
    Ok(None)
}

fn harden(cages: &mut Cages<'_>, cell: usize, rng: &mut Rng) {
    if rng.below(2) == 0 { cages.merge(cell, rng) } else { cages.recut(cell, 3..=5, rng) }
}

fn ease(cages: &mut Cages<'_>, cell: Cell, rng: &mut Rng) {
    match rng.below(12) {
        0 => cages.isolate(cell.index(), rng),
        draw => cages.recut(cell.index(), 2..=2 + draw % 3, rng),
    }
}

/// The pattern's cells, or random orbits that make up a count that the plan allows.
fn choose_givens(plan: &Plan, rng: &mut Rng) -> Option<Vec<Cell>> {
    if let Some(pattern) = &plan.pattern {
        return Some(pattern.clues());
    }
    let counts = plan.allowed_counts();
    let wanted =
        *if is_easy(plan) && !plan.request.minimal { rng.pick(&counts) } else { counts.first() }?;
    let mut orbits: Vec<_> = plan.orbits.iter().collect();
    rng.shuffle(&mut orbits);
    let mut given = Vec::new();
    for orbit in orbits {
        if given.len() + orbit.len() <= wanted {
            given.extend_from_slice(orbit);
        }
    }
    (given.len() == wanted).then_some(given)
}

fn judge(
    plan: &Plan,
    cages: &Cages<'_>,
    given: &[Cell],
    meter: &mut Meter<'_>,
) -> Result<Verdict, Stopped> {
    let solution = cages.killer();
    meter.spend(solution.values().len() as u64 / 2)?;
    let mut givens = Grid::empty(solution.rules().clone());
    given.iter().for_each(|&cell| givens.set(cell, solution.get(cell)));

    let ceiling = plan.ratings.map_or(plan.finishing_ceiling(), |span| span.max.min(PATTERNS));
    let mut open = left_open(&givens, ceiling, meter)?;
    let may_be_harder = plan.ratings.is_none_or(|span| span.max > ceiling);
    // No step on a killer assumes a single solution, so steps that finish it are a proof.
    let is_proved = open.is_empty()
        || may_be_harder && capped_counts(std::slice::from_ref(&givens), 2, meter)? == [1];
    if !is_proved {
        return Ok(Verdict::TooHard(UNPROVED_DISTANCE + open.len() as u32, open));
    }
    let puzzle = Puzzle::proved(givens, solution);
    let redundant = if plan.request.minimal { find_redundant(&puzzle, meter)?.len() } else { 0 };
    if redundant > 0 {
        return Ok(Verdict::TooEasy(REDUNDANT_DISTANCE + redundant as u32));
    }
    if open.is_empty() {
        open.extend(puzzle.rules().cells());
    }
    Ok(match grade(plan, &puzzle, meter)? {
        Grade::Fits => Verdict::Fits(puzzle),
        Grade::TooEasy(distance) => Verdict::TooEasy(distance),
        Grade::TooHard(distance) => Verdict::TooHard(distance, open),
    })
}
