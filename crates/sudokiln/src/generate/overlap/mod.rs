//! Generates overlapping grids. Above the beginner level, none of the grids can be solved alone.
//!
//! To ensure that, each grid gets a *link*: four blanks at the corners of a rectangle, whose two
//! digits could be exchanged without breaking that grid's own houses. Only a house of another grid
//! forbids the exchange, so the grid alone has two solutions, and no search is needed to prove it.
//! 4x4 grids have too little room for links, so there the solver tests each grid instead.

mod limits;
#[cfg(test)]
mod tests;

pub(super) use limits::{check, check_options, lacks, normalised};

use std::ops::RangeInclusive;

use super::dig::Dig;
use super::judge::{distance, rough_grade};
use super::plan::Plan;
use super::variant::unmarked_grid;
use crate::model::Meter;
use crate::rng::Rng;
use crate::rule::killer::cages::Cages;
use crate::solve::capped_counts;
use crate::{Cage, Cell, Difficulty, Grid, Puzzle, Rules, Stopped, Variant};

/// Two pairs of cells. Each pair lies in one box and one line, and both hold the same two digits.
type Link = [[Cell; 2]; 2];

fn needs_links(plan: &Plan) -> bool {
    !plan.request.full && plan.request.difficulty != Some(Difficulty::Beginner)
}

/// One attempt at a puzzle that meets the plan.
#[inline(never)]
pub(super) fn attempt(
    plan: &Plan,
    attempt: u64,
    rng: &mut Rng,
    meter: &mut Meter<'_>,
) -> Result<Option<Puzzle>, Stopped> {
    let (mut solution, links) = loop {
        let solution = unmarked_grid(plan, rng, meter)?;
        let links = if needs_links(plan) && plan.size() > 4 {
            choose_links(&solution, plan.has(Variant::Killer), rng)
        } else {
            Some(Vec::new())
        };
        if let Some(links) = links {
            break (solution, links);
        }
    };
    if plan.has(Variant::Killer) {
        // With each pair in one cage, the exchange changes no sum.
        let groups: Vec<_> = links.iter().flatten().map(|&pair| stretch(&solution, pair)).collect();
        solution = Cages::around(&solution, &groups, cage_sizes(plan), rng).killer();
    }
    let whole = Puzzle::proved(solution.clone(), solution);
    if plan.request.full {
        return Ok(Some(whole));
    }
    let blanks = links.as_flattened().as_flattened();
    let floor = plan.floor(attempt, rng);
    let dig = Dig::new(whole, &plan.orbits, floor, rng).stop_after(plan.request.attempts);
    let mut dig = [dig.starting_with(|orbit| orbit.iter().any(|cell| blanks.contains(cell)))];
    plan.dig(&mut dig, meter)?;
    let puzzle = dig[0].puzzle();
    let is_linked = blanks.iter().all(|&cell| puzzle.givens().get(cell).is_none());
    let mut is_met = is_linked && distance(plan, &puzzle, true, rough_grade, meter)? == 0;
    if is_met && links.is_empty() && needs_links(plan) {
        let grids: Vec<_> =
            plan.rules.geometry().grids().map(|it| alone(puzzle.givens(), it)).collect();
        is_met = !capped_counts(&grids, 2, meter)?.contains(&1);
    }
    Ok(is_met.then_some(puzzle))
}

/// Harder levels get larger cages, whose sums restrict each cell less.
fn cage_sizes(plan: &Plan) -> RangeInclusive<usize> {
    match plan.ratings.map(|span| (span.min.tenths(), span.max.tenths())) {
        Some((_, ..30)) => 2..=3,
        Some((45.., _)) => 3..=5,
        _ => 2..=4,
    }
}

/// One of the grids as a puzzle of its own, with the cages that lie wholly in it.
fn alone(givens: &Grid, grid: usize) -> Grid {
    let (rules, cells) =
        (givens.rules(), givens.rules().shape().cells_in(grid).collect::<Vec<_>>());
    let inside = |cage: &Cage| {
        let own = cage.cells.iter().map(|cell| cells.binary_search(cell).ok().map(Cell::new));
        Some(Cage { sum: cage.sum, cells: own.collect::<Option<_>>()? })
    };
    let cages: Vec<_> = rules.cages().iter().filter_map(inside).collect();
    let builder = rules.unmarked(|variant| !variant.overlaps()).grids([]);
    let builder = if cages.is_empty() { builder } else { builder.cages(cages) };
    let own: Rules = builder.build().expect("a part of valid rules is valid");
    Grid::trusted(own, &cells.iter().map(|cell| givens.values()[cell.index()]).collect::<Vec<_>>())
}

/// A random link for each grid, or `None` if some grid has none. With `cages`, each pair will be
/// put in a cage, so the links of different grids must not share the cells of those cages.
fn choose_links(solution: &Grid, cages: bool, rng: &mut Rng) -> Option<Vec<Link>> {
    let (mut chosen, mut taken) = (Vec::new(), Vec::new());
    for grid in solution.rules().geometry().grids() {
        let cells = |link: &Link| link.map(|pair| stretch(solution, pair)).concat();
        let mut links = links_in(solution, grid);
        links.retain(|link| !cells(link).iter().any(|cell| taken.contains(cell)));
        let link = *rng.pick(&links)?;
        taken.extend(cells(&link).into_iter().filter(|_| cages));
        chosen.push(link);
    }
    Some(chosen)
}

/// The straight run of cells from the first of a pair to the second, both included.
fn stretch(solution: &Grid, [first, last]: [Cell; 2]) -> Vec<Cell> {
    let shape = solution.rules().shape();
    let (down, across) = shape.offset(first, last);
    shape.rectangle(shape.place(first), down as usize + 1, across as usize + 1).collect()
}

/// Every link of one grid.
fn links_in(solution: &Grid, grid: usize) -> Vec<Link> {
    let geometry = solution.rules().geometry();
    let own: Vec<_> = geometry.houses_in(grid).collect();
    let box_of = |cell| geometry.houses_at(grid, cell)[0];
    let mut links = Vec::new();
    for lines in [geometry.rows_in(grid), geometry.columns_in(grid)] {
        for (one, other) in
            lines.clone().flat_map(|one| (one + 1..lines.end).map(move |it| (one, it)))
        {
            let (one, other) = (geometry.cells_of(one), geometry.cells_of(other));
            let pairs = one.iter().zip(other).map(|(&one, &other)| [one, other]);
            // Two lines share all their boxes or none, so comparing their first cells is enough.
            if box_of(one[0]) != box_of(other[0]) {
                continue;
            }
            for (at, first) in pairs.clone().enumerate() {
                let digits = first.map(|cell| solution.get(cell));
                let is_twin =
                    |it: &[Cell; 2]| [it[1], it[0]].map(|cell| solution.get(cell)) == digits;
                links
                    .extend(pairs.clone().skip(at + 1).find(is_twin).map(|second| [first, second]));
            }
        }
    }
    // The exchange breaks each house that has exactly one of the four cells. A link must break some
    // house, but none of this grid's.
    links.retain(|link: &Link| {
        let cells = link.as_flattened();
        let is_broken = |&id: &usize| {
            cells.iter().filter(|&&it| geometry.house_set(id).contains(it)).count() == 1
        };
        let seats = cells.iter().flat_map(|&cell| geometry.seats(cell));
        let mut broken = seats.map(|seat| usize::from(seat.house)).filter(is_broken).peekable();
        broken.peek().is_some() && broken.all(|id| !own.contains(&id))
    });
    links
}
