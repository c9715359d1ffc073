//! Skyscrapers, two-string kites and empty rectangles: two links on one digit.

use super::search::{BOX, COLUMN, Halt, ROW, Search, StrongLink, candidates};
use crate::technique::{Group, Role, Step};
use crate::{Candidate, Cell, Digit, DigitSet};

/// Evidence: `cells` are tip, joint, joint, tip; `houses` hold the links; `cover` joins them.
pub(super) fn skyscraper(search: &mut Search) -> Result<(), Halt> {
    joined_links(search, COLUMN, COLUMN, ROW)?;
    joined_links(search, ROW, ROW, COLUMN)
}

/// Evidence: as for a skyscraper.
pub(super) fn two_string_kite(search: &mut Search) -> Result<(), Halt> {
    joined_links(search, ROW, COLUMN, BOX)
}

/// Finds two strong links, one in a house of the family `first` and one of `second`, that each have
/// an end in the same house of the family `joint`. A family is [`BOX`], [`COLUMN`] or [`ROW`].
fn joined_links(
    search: &mut Search,
    first: usize,
    second: usize,
    joint: usize,
) -> Result<(), Halt> {
    for digit in search.geometry.digits().iter() {
        let links = search.strong_links(digit);
        let [firsts, seconds] = [first, second].map(|family| {
            links.iter().filter(|it| search.family_of(it.house) == Some(family)).collect::<Vec<_>>()
        });
        for &one in &firsts {
            for &other in seconds.iter().filter(|other| other.house != one.house) {
                join(search, digit, [*one, *other], joint)?;
            }
        }
    }
    Ok(())
}

fn join(
    search: &mut Search,
    digit: Digit,
    links: [StrongLink; 2],
    joint: usize,
) -> Result<(), Halt> {
    if links[0].ends.iter().any(|end| links[1].ends.contains(end)) {
        return Ok(());
    }
    for [tip, inner] in links[0].both_ways() {
        for [other_inner, other_tip] in links[1].both_ways() {
            let house = |cell| search.house_of(cell, joint);
            // Tips that share a house of the same family make an X-wing instead.
            if house(inner) != house(other_inner) || house(tip) == house(other_tip) {
                continue;
            }
            let cells = [tip, inner, other_inner, other_tip];
            let targets = search.seeing_all(digit, [tip, other_tip]) - cells.into_iter().collect();
            if !targets.is_empty() {
                search.offer(Step {
                    cells: cells.to_vec(),
                    houses: links.map(|link| search.board.house(link.house)).to_vec(),
                    cover: vec![search.board.house(house(inner))],
                    chains: vec![search.chain(&cells.map(|cell| Candidate::new(cell, digit)))],
                    ..search.step(DigitSet::only(digit), candidates(digit, targets))
                })?;
            }
        }
    }
    Ok(())
}

/// Evidence: `houses` are the box and the link's line. `cover` is the cross: the arm that holds the
/// link's near end, then the arm that holds the target. `cells` are the near end, the far end, then
/// the box's places, which are also the one group.
pub(super) fn empty_rectangle(search: &mut Search) -> Result<(), Halt> {
    for digit in search.geometry.digits().iter() {
        for link in search.strong_links(digit) {
            let across = match search.family_of(link.house) {
                Some(COLUMN) => ROW,
                Some(ROW) => COLUMN,
                _ => continue,
            };
            search.spend(1)?;
            for ends in link.both_ways() {
                for region in search.geometry.boxes_in(search.grid) {
                    if let Some(step) = cross(search, digit, link.house, ends, across, region) {
                        search.offer(step)?;
                    }
                }
            }
        }
    }
    Ok(())
}

/// The empty rectangle in `region` that has an arm through `near`, a line of the family `across`.
fn cross(
    search: &Search,
    digit: Digit,
    line: usize,
    [near, far]: [Cell; 2],
    across: usize,
    region: usize,
) -> Option<Step> {
    let along = COLUMN + ROW - across;
    let places = search.board.cells_at(region, search.board.places(region, digit));
    let near_arm = search.house_of(near, across);
    let mut off_arm = places.clone().filter(|&cell| search.house_of(cell, across) != near_arm);
    let far_arm = search.house_of(off_arm.next()?, along);
    let target = search.crossing(far_arm, search.house_of(far, across));
    let is_cross = off_arm.all(|cell| search.house_of(cell, along) == far_arm)
        && places.clone().any(|cell| search.house_of(cell, along) != far_arm);
    let is_apart = far_arm != line
        && [near, far, target].iter().all(|&cell| search.house_of(cell, BOX) != region);
    let digits = DigitSet::only(digit);
    (is_cross && is_apart && search.holders(digit).contains(target)).then(|| Step {
        cells: [near, far].into_iter().chain(places.clone()).collect(),
        houses: vec![search.board.house(region), search.board.house(line)],
        cover: vec![search.board.house(near_arm), search.board.house(far_arm)],
        groups: vec![Group { role: Role::Set, cells: places.collect(), digits }],
        chains: vec![search.chain(&[far, near].map(|cell| Candidate::new(cell, digit)))],
        ..search.step(digits, vec![Candidate::new(target, digit)])
    })
}
