//! A digit with few places in a house, every one of which rules out the same candidate.
//!
//! Evidence: `houses` holds the house, `digits` the digit and `cells` its places. In claiming each
//! place has one of the `chains`, with a single link to the candidate.

use smallvec::SmallVec;

use crate::model::{Meter, Source};
use crate::technique::board::at_most;
use crate::technique::{Board, Chain, Fact, Found, Link, Reason, Step, Technique};
use crate::{Candidate, Cell, Digit, DigitSet};

/// The most places that a digit may have for pointing, and below for claiming. With more, a player
/// would not see the pattern at a glance.
const MOST_SEEN: usize = 6;
const MOST_PLACES: usize = 3;

type Places = SmallVec<[Cell; 16]>;

/// The first step that `find` gives for a digit that has from two to `most` places in a house.
fn search(
    board: &Board<'_>,
    most: usize,
    find: impl Fn(Digit, &[Cell]) -> Option<Step>,
) -> Option<Step> {
    (0..board.geometry().houses().len()).find_map(|house| {
        (board.missing(house) - board.scarce(house)).iter().find_map(|digit| {
            let slots = Some(board.places(house, digit)).filter(|&slots| at_most(slots, most))?;
            let places: Places = board.cells_at(house, slots).collect();
            let step = find(digit, &places)?;
            let (houses, digits) = (vec![board.house(house)], DigitSet::only(digit));
            Some(Step { houses, digits, cells: places.to_vec(), ..step })
        })
    })
}

/// Generalised pointing: a cell loses the digit if it sees all the places, through any mix of
/// houses and rules.
pub(in crate::technique) fn pointing(
    board: &Board<'_>,
    tenths: u8,
    meter: &mut Meter<'_>,
) -> Found {
    let geometry = board.geometry();
    meter.spend(geometry.cell_count() as u64 / 8)?;
    let holders = board.holders();
    Ok(search(board, MOST_SEEN, |digit, places| {
        let targets =
            places.iter().fold(holders[digit.index()], |all, &it| all & *geometry.peer_set(it));
        let targets = Some(targets).filter(|targets| !targets.is_empty())?;
        let eliminations = board.candidates_in(targets.iter(), DigitSet::only(digit));
        let mut step = Step { eliminations, ..Step::new(Technique::GeneralisedPointing, tenths) };
        for target in step.eliminations.clone() {
            let sights = places.iter().filter_map(|&place| board.sight(place, target.cell));
            sights.for_each(|source| step.cite(source));
        }
        Some(step)
    }))
}

/// Mark claiming: every place rules out the same candidate, at least one through a constraint on
/// it.
pub(in crate::technique) fn claiming(
    board: &Board<'_>,
    tenths: u8,
    meter: &mut Meter<'_>,
) -> Found {
    meter.spend(board.geometry().cell_count() as u64 / 2)?;
    Ok(search(board, MOST_PLACES, |digit, places| {
        let losses: Vec<_> =
            places.iter().map(|&it| losses(board, Candidate::new(it, digit))).collect();
        let reason = |at: usize, target: Candidate| {
            let is_seen = board.geometry().peer_set(places[at]).contains(target.cell);
            if is_seen && target.digit == digit {
                return Some(board.why_apart(places[at], target.cell));
            }
            losses[at].iter().find(|(lost, _)| *lost == target).map(|&(_, source)| source.into())
        };
        let mut targets = losses.iter().flatten().map(|&(target, _)| target);
        let target = targets.find(|&it| (0..places.len()).all(|at| reason(at, it).is_some()))?;
        let mut step = Step::new(Technique::MarkClaiming, tenths);
        for (at, &cell) in places.iter().enumerate() {
            let start = Fact { cell, digit, on: true };
            let to = Fact { cell: target.cell, digit: target.digit, on: false };
            let reason: Reason = reason(at, target)?;
            step.chains.push(Chain { start, links: vec![Link { from: vec![start], to, reason }] });
        }
        step.eliminations.push(target);
        step.cite_links();
        Some(step)
    }))
}

/// The candidates of other cells that the constraints on `placed.cell` rule out, each with its
/// source, if `placed` is true. Its digit is first removed from its peers. Cages are left out.
fn losses(board: &Board<'_>, placed: Candidate) -> Vec<(Candidate, Source)> {
    let (geometry, digit) = (board.geometry(), DigitSet::only(placed.digit));
    let options = |cell| match cell {
        _ if cell == placed.cell => digit,
        _ if geometry.peer_set(placed.cell).contains(cell) => board.options(cell) - digit,
        _ => board.options(cell),
    };
    let mut losses = Vec::new();
    for id in geometry.constraints_on(placed.cell).filter(|&id| id >= geometry.cages().len()) {
        let constraint = &geometry.constraints()[id];
        let kept = constraint.narrowed(options).unwrap_or_default();
        for (&cell, kept) in constraint.cells.iter().zip(kept).filter(|(it, _)| **it != placed.cell)
        {
            let lost = (options(cell) & board.candidates(cell)) - kept;
            losses.extend(lost.iter().map(|it| (Candidate::new(cell, it), constraint.source)));
        }
    }
    losses
}
