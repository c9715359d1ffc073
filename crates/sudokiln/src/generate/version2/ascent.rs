//! A search for very hard classic puzzles.
//!
//! Rating every puzzle on the way would take far too long. So the search maximises a cheap
//! estimate, the *resistance*: how many wrong candidates lead to no contradiction when each is
//! assumed true and followed up with only singles and locked candidates.

use std::collections::{BTreeSet, BinaryHeap};
use std::ops::RangeInclusive;

use super::super::dig::{Dig, while_unique};
use super::super::exchange::exchanges;
use super::super::judge::{Grade, rough_grade};
use super::super::plan::Plan;
use crate::model::Meter;
use crate::rng::Rng;
use crate::solve::{are_solved_without_guessing, unrefuted};
use crate::technique::scale;
use crate::{Difficulty, Puzzle, Rating, Stopped};

/// The ratings of the puzzles that it starts from.
pub(super) const START: RangeInclusive<Rating> =
    Rating::from_tenths(70)..=Rating::from_tenths(u8::MAX);
/// The search gives up after expanding this many puzzles without a new highest resistance.
const PATIENCE: usize = 400;
const ROUNDS: usize = 3;

/// Applies the steps up to the hard level, then assumes each wrong candidate that is left, and
/// counts those that are not refuted. It sums this count over `ROUNDS` rounds, each of which starts
/// without the candidates refuted so far.
fn resistance(puzzle: &Puzzle, meter: &mut Meter<'_>) -> Result<i32, Stopped> {
    let board = scale::advance(puzzle.givens(), *Difficulty::Hard.ratings().end(), meter)?;
    let mut wrong = board.candidates_in(puzzle.rules().cells(), puzzle.rules().digits());
    wrong.retain(|it| puzzle.solution().get(it.cell) != Some(it.digit));
    let mut total = 0;
    for _ in 0..ROUNDS {
        meter.spend(wrong.len() as u64 / 4)?;
        wrong = unrefuted(puzzle.solution(), &wrong);
        total += wrong.len() as i32;
    }
    Ok(total)
}

/// The least resistance at which a puzzle has a fair chance of rating `floor`.
fn worth_rating(floor: Rating) -> i32 {
    (260 + 35 * (i32::from(floor.tenths()) - 93)).min(460)
}

/// A puzzle that meets the plan, found by best-first search: it always expands the puzzle with the
/// highest resistance.
pub(super) fn ascend(
    plan: &Plan,
    start: Puzzle,
    rng: &mut Rng,
    meter: &mut Meter<'_>,
) -> Result<Option<Puzzle>, Stopped> {
    let threshold = plan.ratings.map_or(0, |span| worth_rating(span.min));
    let mut seen = BTreeSet::from([start.givens().values().to_vec()]);
    let (mut open, mut puzzles) = (BinaryHeap::from([(i32::MIN, 0)]), vec![start]);
    let (mut best, mut stale) = (i32::MIN, 0);
    while let Some((score, at)) = open.pop().filter(|_| stale < PATIENCE) {
        let puzzle = puzzles[at].clone();
        (best, stale) = if score > best { (score, 0) } else { (best, stale + 1) };
        if score >= threshold && rough_grade(plan, &puzzle, meter)? == Grade::Fits {
            return Ok(Some(puzzle));
        }
        for next in neighbours(plan, &puzzle, rng, meter)? {
            if seen.insert(next.givens().values().to_vec()) {
                open.push((resistance(&next, meter)?, puzzles.len()));
                puzzles.push(next);
            }
        }
    }
    Ok(None)
}

/// The puzzles that result from exchanging one orbit and digging again. Those that singles and
/// locked candidates solve are left out.
fn neighbours(
    plan: &Plan,
    puzzle: &Puzzle,
    rng: &mut Rng,
    meter: &mut Meter<'_>,
) -> Result<Vec<Puzzle>, Stopped> {
    let (given, blank) = plan.split_orbits(puzzle);
    let mut digs = Vec::new();
    for orbit in given {
        for exchanged in exchanges(puzzle, orbit, &[&blank[..], &[orbit]].concat(), rng, meter)? {
            digs.push(Dig::new(exchanged, &plan.orbits, 0, rng));
        }
    }
    while_unique(&mut digs, meter)?;
    let is_easy =
        are_solved_without_guessing(&digs.iter().map(|dig| &dig.givens).collect::<Vec<_>>());
    Ok(digs
        .iter()
        .zip(is_easy)
        .filter(|(_, is_easy)| !is_easy)
        .map(|(dig, _)| dig.puzzle())
        .collect())
}
