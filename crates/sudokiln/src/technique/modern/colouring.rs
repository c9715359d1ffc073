//! Simple colouring: a digit's strong links, coloured in two alternating colours.

use super::search::{Halt, Search, StrongLink, candidates};
use crate::model::CellSet;
use crate::technique::{Chain, Fact, Group, Link, Reason, Role, Step};
use crate::{Cell, Digit, DigitSet};

/// Evidence: the two groups are the colours. The chain shows how they spread along the strong
/// links, which lie in `houses`. If two cells of one colour see each other, that colour is the
/// first group, and all its cells lose the digit.
pub(super) fn simple_colouring(search: &mut Search) -> Result<(), Halt> {
    for digit in search.geometry.digits().iter() {
        let mut links = search.strong_links(digit);
        while let Some(first) = links.first() {
            let start = first.ends[0];
            search.spend(1 + links.len() / 4)?;
            let chain = spread(search, digit, start, &mut links);
            if let Some(step) = conclude(search, chain) {
                search.offer(step)?;
            }
        }
    }
    Ok(())
}

/// Colours every cell that `links` connect with `start`, and removes those links from the list.
fn spread(search: &Search, digit: Digit, start: Cell, links: &mut Vec<StrongLink>) -> Chain {
    let mut facts = vec![Fact { cell: start, digit, on: true }];
    let mut chain = Chain { start: facts[0], links: Vec::new() };
    let mut next = 0;
    while let Some(&from) = facts.get(next) {
        next += 1;
        for link in links.extract_if(.., |link| link.ends.contains(&from.cell)) {
            let cell = link.ends[usize::from(link.ends[0] == from.cell)];
            if facts.iter().all(|fact| fact.cell != cell) {
                let to = Fact { cell, digit, on: !from.on };
                facts.push(to);
                let reason = Reason::House(search.board.house(link.house));
                chain.links.push(Link { from: vec![from], to, reason });
            }
        }
    }
    chain
}

fn conclude(search: &Search, chain: Chain) -> Option<Step> {
    // One strong link alone finds only what pointing and claiming do.
    if chain.links.len() < 2 {
        return None;
    }
    let digit = chain.start.digit;
    let facts = || chain.links.iter().map(|link| link.to).chain([chain.start]);
    let colour = |on| facts().filter(|fact| fact.on == on).map(|fact| fact.cell).collect();
    let mut colours: [CellSet; 2] = [colour(true), colour(false)];
    let seers = colours.map(|cells| search.seeing_any(cells.iter()));
    let targets = match (0..2).find(|&at| !(colours[at] & seers[at]).is_empty()) {
        Some(clashing) => {
            colours.swap(0, clashing);
            colours[0]
        }
        None => seers[0] & seers[1] & search.holders(digit),
    };
    let digits = DigitSet::only(digit);
    let house =
        |link: &Link| if let Reason::House(house) = link.reason { Some(house) } else { None };
    let group =
        |cells: CellSet| Group { role: Role::Colour, cells: cells.iter().collect(), digits };
    (!targets.is_empty()).then(|| Step {
        cells: (colours[0] | colours[1]).iter().collect(),
        houses: chain.links.iter().filter_map(house).collect(),
        groups: colours.map(group).to_vec(),
        chains: vec![chain],
        ..search.step(digits, candidates(digit, targets))
    })
}
