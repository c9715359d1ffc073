//! Local search for puzzles that fresh attempts would take too long to find.
//!
//! It is a best-first search: it keeps every puzzle seen so far, and always changes the one whose
//! `distance` from the plan is least. Ties go to the newest, so it keeps moving among equally good
//! puzzles, and returns to worse ones only when those have no moves left.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use super::dig::Dig;
use super::digging::MAX_SEARCH_SIZE;
use super::exchange::exchanges;
use super::judge::{NEAR, distance, grade};
use super::plan::Plan;
use crate::model::Meter;
use crate::rng::Rng;
use crate::{Cell, Puzzle, Stopped};

/// How many moves without a lower distance end the search. The first limit applies while the puzzle
/// has too many clues, and the second otherwise.
const PATIENCE_FOR_CLUES: usize = 4000;
const PATIENCE_FOR_GRADE: usize = 40;

/// Orbits that a refill adds before digging again.
const REFILL: usize = 3;

#[derive(Clone, Copy)]
enum Move {
    /// Remove the given orbit at this index, and give one orbit in its place, with any digits that
    /// make the solution unique. Under a pattern, it and one other orbit get new digits instead.
    Exchange(usize),
    /// Give a few more orbits, then dig in a new order.
    Refill,
    /// Give one more orbit, which may remove the steps that are too hard.
    Ease,
}

struct Node {
    puzzle: Puzzle,
    /// The moves still to try. They are listed when the node is first chosen.
    moves: Option<Vec<Move>>,
}

#[inline(never)]
pub(super) fn climb(
    plan: &Plan,
    start: Puzzle,
    mut nearest: u32,
    rng: &mut Rng,
    meter: &mut Meter<'_>,
) -> Result<Option<Puzzle>, Stopped> {
    let mut seen = BTreeSet::new();
    seen.insert(start.givens().values().to_vec());
    let mut nodes = vec![Node { puzzle: start, moves: None }];
    // The distances and indices of the nodes that have moves left: nearest first, then newest.
    let mut open = BinaryHeap::new();
    open.push((Reverse(nearest), 0));
    let mut stale = 0;
    while let Some(&(Reverse(how_far), best)) = open.peek() {
        let node = &mut nodes[best];
        let moves = node.moves.get_or_insert_with(|| moves(plan, &node.puzzle, how_far, rng));
        let Some(next) = moves.pop() else {
            open.pop();
            continue;
        };
        let has_too_many_clues = node.puzzle.givens().clues() > plan.clues.max;
        stale += 1;
        if stale > if has_too_many_clues { PATIENCE_FOR_CLUES } else { PATIENCE_FOR_GRADE } {
            break;
        }
        for puzzle in neighbours(plan, &node.puzzle, next, rng, meter)? {
            if !seen.insert(puzzle.givens().values().to_vec()) {
                continue;
            }
            let how_far = distance(plan, &puzzle, plan.pattern.is_none(), grade, meter)?;
            if how_far == 0 {
                return Ok(Some(puzzle));
            }
            if how_far < nearest {
                (nearest, stale) = (how_far, 0);
            }
            open.push((Reverse(how_far), nodes.len()));
            nodes.push(Node { puzzle, moves: None });
        }
    }
    Ok(None)
}

/// The moves to try on a puzzle, last first.
fn moves(plan: &Plan, puzzle: &Puzzle, distance: u32, rng: &mut Rng) -> Vec<Move> {
    let is_free = plan.pattern.is_none();
    let given = plan.split_orbits(puzzle).0.len();
    let mut moves = Vec::new();
    if plan.size() <= MAX_SEARCH_SIZE {
        moves.extend((0..given).map(Move::Exchange));
    }
    if is_free {
        moves.extend(std::iter::repeat_n(Move::Refill, given.div_ceil(4)));
    }
    rng.shuffle(&mut moves);
    if is_free && distance < NEAR && !plan.request.minimal {
        moves.push(Move::Ease);
    }
    moves
}

fn neighbours(
    plan: &Plan,
    puzzle: &Puzzle,
    chosen: Move,
    rng: &mut Rng,
    meter: &mut Meter<'_>,
) -> Result<Vec<Puzzle>, Stopped> {
    meter.spend(4)?;
    let (given, mut blank) = plan.split_orbits(puzzle);
    let giving = |orbits: &[&[Cell]]| {
        let mut givens = puzzle.givens().clone();
        orbits.concat().into_iter().for_each(|cell| givens.set(cell, puzzle.solution().get(cell)));
        Puzzle::proved(givens, puzzle.solution().clone())
    };
    let undug = match chosen {
        Move::Ease => {
            rng.shuffle(&mut blank);
            return Ok(blank.chunks(1).map(giving).collect());
        }
        Move::Exchange(at) if plan.pattern.is_some() => {
            // The cells are fixed, and changing one digit alone seldom keeps a single solution.
            let cells = [given[at], given[rng.below(given.len())]].concat();
            return exchanges(puzzle, &cells, &[&cells], rng, meter);
        }
        Move::Exchange(at) => {
            blank.push(given[at]);
            exchanges(puzzle, given[at], &blank, rng, meter)?
        }
        Move::Refill => {
            rng.shuffle(&mut blank);
            vec![giving(&blank[..REFILL.min(blank.len())])]
        }
    };
    let floor = plan.lowest_floor();
    let mut digs: Vec<_> =
        undug.into_iter().map(|puzzle| Dig::new(puzzle, &plan.orbits, floor, rng)).collect();
    plan.dig(&mut digs, meter)?;
    Ok(digs.iter().map(Dig::puzzle).collect())
}
