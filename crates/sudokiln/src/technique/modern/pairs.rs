//! W-wings and remote pairs: cells that hold the same two candidates.

use super::search::{Halt, Search, candidates};
use crate::model::CellSet;
use crate::technique::{Group, Role, Step};
use crate::{Candidate, Cell, Digit, DigitSet};

/// Evidence: `cells` are pincer, link end, link end, pincer; `houses` holds the link.
pub(super) fn w_wing(search: &mut Search) -> Result<(), Halt> {
    let bivalue = search.bivalue_cells();
    for (at, &one) in bivalue.iter().enumerate() {
        let pair = search.board.candidates(one);
        for &other in &bivalue[at + 1..] {
            if search.board.candidates(other) == pair && !search.sees(one, other) {
                search.spend(1)?;
                pair.iter().try_for_each(|digit| bridge(search, [one, other], digit))?;
            }
        }
    }
    Ok(())
}

/// Looks for the strong link that forces `digit` into one of two equal `pincers`.
fn bridge(search: &mut Search, pincers: [Cell; 2], digit: Digit) -> Result<(), Halt> {
    let [one, other] = pincers;
    let digits = search.board.candidates(one);
    let targets = search.seeing_all(digit, pincers);
    let linked = (digits - DigitSet::only(digit)).single().filter(|_| !targets.is_empty());
    let Some(linked) = linked else { return Ok(()) };
    for link in search.strong_links(linked) {
        for [near, far] in link.both_ways() {
            if search.sees(one, near) && search.sees(other, far) {
                let cells = [one, near, far, other];
                let mut path = vec![Candidate::new(one, digit)];
                path.extend(cells.map(|cell| Candidate::new(cell, linked)));
                path.push(Candidate::new(other, digit));
                search.offer(Step {
                    cells: cells.to_vec(),
                    houses: vec![search.board.house(link.house)],
                    groups: vec![Group { role: Role::Pincer, cells: pincers.to_vec(), digits }],
                    chains: vec![search.chain(&path)],
                    ..search.step(digits, candidates(digit, targets))
                })?;
            }
        }
    }
    Ok(())
}

/// Evidence: `cells` is the path, and the two groups are its odd and even cells.
pub(super) fn remote_pairs(search: &mut Search) -> Result<(), Halt> {
    let bivalue = search.bivalue_cells();
    for &start in &bivalue {
        let pair = search.board.candidates(start);
        let mut unvisited = bivalue.clone();
        unvisited.retain(|&cell| cell != start && search.board.candidates(cell) == pair);
        if unvisited.len() < 3 {
            continue;
        }
        search.spend(unvisited.len())?;
        let mut paths = std::collections::VecDeque::from([vec![start]]);
        while let Some(path) = paths.pop_front() {
            if path.len() >= 4 && path.len() % 2 == 0 {
                keep_path(search, &path, pair);
            }
            let neighbours =
                unvisited.extract_if(.., |cell| search.sees(path[path.len() - 1], *cell));
            paths.extend(neighbours.map(|next| [&path[..], &[next]].concat()));
        }
    }
    Ok(())
}

fn keep_path(search: &mut Search, path: &[Cell], pair: DigitSet) {
    let colours = [0, 1].map(|first| path.iter().copied().skip(first).step_by(2));
    let [odd, even] = colours.clone().map(|cells| search.seeing_any(cells));
    let targets = (odd & even) - path.iter().copied().collect::<CellSet>();
    let struck = |digit| candidates(digit, targets & search.holders(digit));
    let eliminations: Vec<_> = pair.iter().flat_map(struck).collect();
    if eliminations.is_empty() {
        return;
    }
    let digits: Vec<_> = pair.iter().collect();
    let through = |(at, &cell): (usize, &Cell)| {
        [at % 2, 1 - at % 2].map(|which| Candidate::new(cell, digits[which]))
    };
    let chain: Vec<_> = path.iter().enumerate().flat_map(through).collect();
    let groups =
        colours.map(|cells| Group { role: Role::Colour, cells: cells.collect(), digits: pair });
    let step = Step {
        cells: path.to_vec(),
        groups: groups.to_vec(),
        chains: vec![search.chain(&chain)],
        ..search.step(pair, eliminations)
    };
    search.keep(path.len(), step);
}
