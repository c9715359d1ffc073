//! The law of leftovers: some neighbouring lines hold the same digits as equally many regions, so
//! the cells that only the lines have hold the same digits as the cells that only the regions have.
//!
//! Evidence: `houses` are the lines and `cover` the regions. The innie group is what only the lines
//! have and the outie group what only the regions have, filled cells included; `cells` is both.

use std::cmp::Reverse;
use std::ops::{Range, RangeInclusive};

use crate::model::{CellSet, Meter};
use crate::technique::{Board, Found, Group, Role, Step, Technique};
use crate::{Candidate, Cell, Digit, DigitSet};

/// The first step from a run of lines whose number of innies, and so of outies, is in `leftovers`.
pub(super) fn find(
    board: &Board<'_>,
    leftovers: RangeInclusive<usize>,
    tenths: u8,
    meter: &mut Meter<'_>,
) -> Found {
    let geometry = board.geometry();
    let size = geometry.size();
    meter.spend((size * size * size / 64) as u64)?;
    for lines in [geometry.rows(), geometry.columns()] {
        for first in lines.clone() {
            // Each region's id, with the number of its cells in the lines so far.
            let mut shares: Vec<_> = geometry.boxes().map(|region| (region, 0)).collect();
            for (count, last) in (1..size).zip(first..lines.end) {
                for &cell in geometry.cells_of(last) {
                    let region = usize::from(geometry.seats(cell)[0].house);
                    shares.iter_mut().filter(|it| it.0 == region).for_each(|it| it.1 += 1);
                }
                sort_by_share(&mut shares);
                let left: usize = shares[count..].iter().map(|&(_, cells)| cells).sum();
                if count > 1
                    && leftovers.contains(&left)
                    && let Some(step) = compare(board, first..last + 1, &shares[..count], tenths)
                {
                    return Ok(Some(step));
                }
            }
        }
    }
    Ok(None)
}

/// Sorts the regions by falling share. It is an insertion sort, since adding one line changes the
/// order little.
fn sort_by_share(shares: &mut [(usize, usize)]) {
    let key = |(region, cells)| (Reverse(cells), region);
    for end in 1..shares.len() {
        let at = shares[..end].partition_point(|&other| key(other) < key(shares[end]));
        shares[at..=end].rotate_right(1);
    }
}

fn compare(
    board: &Board<'_>,
    lines: Range<usize>,
    shares: &[(usize, usize)],
    tenths: u8,
) -> Option<Step> {
    let add = |all: CellSet, house| all | *board.geometry().house_set(house);
    let in_lines = lines.clone().fold(CellSet::default(), add);
    let in_regions = shares.iter().map(|&(region, _)| region).fold(CellSet::default(), add);
    let innies: Vec<_> = (in_lines - in_regions).iter().collect();
    let outies: Vec<_> = (in_regions - in_lines).iter().collect();
    let mut step = Step::new(Technique::LawOfLeftovers, tenths);
    let sides = [(&innies, &outies), (&outies, &innies)];
    step.placements.extend(sides.iter().find_map(|(ours, theirs)| placement(board, ours, theirs)));
    for (ours, theirs) in sides.into_iter().filter(|_| step.placements.is_empty()) {
        let offered = theirs
            .iter()
            .fold(owed(board, ours, theirs), |all, &cell| all | board.candidates(cell));
        let others = board.geometry().digits() - offered;
        step.eliminations.extend(board.candidates_in(ours.iter().copied(), others));
    }
    if step.placements.is_empty() && step.eliminations.is_empty() {
        return None;
    }
    step.houses = lines.map(|line| board.house(line)).collect();
    let regions = board.geometry().boxes().filter(|&id| shares.iter().any(|it| it.0 == id));
    step.cover = regions.map(|region| board.house(region)).collect();
    step.cells = [&innies[..], &outies].concat();
    let group = |role, cells| Group { role, cells, digits: DigitSet::EMPTY };
    step.groups = vec![group(Role::Innie, innies), group(Role::Outie, outies)];
    Some(step)
}

/// The digits that are placed more often in `theirs` than in `ours`.
fn owed(board: &Board<'_>, ours: &[Cell], theirs: &[Cell]) -> DigitSet {
    let value = |&cell: &Cell| board.value(cell);
    let times =
        |cells: &[Cell], digit: Digit| cells.iter().filter(|&at| value(at) == digit.get()).count();
    let placed = theirs.iter().map(value).filter_map(Digit::new);
    placed.filter(|&digit| times(theirs, digit) > times(ours, digit)).collect()
}

/// A digit that is [`owed`] to `ours` and has only one place there.
fn placement(board: &Board<'_>, ours: &[Cell], theirs: &[Cell]) -> Option<Candidate> {
    owed(board, ours, theirs).iter().find_map(|digit| {
        let mut places = ours.iter().filter(|&&cell| board.candidates(cell).contains(digit));
        places.next().filter(|_| places.next().is_none()).map(|&cell| Candidate::new(cell, digit))
    })
}
