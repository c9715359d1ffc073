//! Propagation over a table of houses, without branches on any lane's contents.
//!
//! The loops here avoid closures, which would not inherit the caller's target features.

use super::Houses;
use crate::lanes::LaneSet;
use crate::pass::{CELL_SLOTS, GUESS_CELL_MASK, GUESS_WORD, Report};
use crate::vector::Vector;

type Cells<V> = [V; CELL_SLOTS];

/// A cell as an index. The remainder changes nothing, but spares a bounds check.
#[inline(always)]
fn at(cell: u8) -> usize {
    usize::from(cell) % CELL_SLOTS
}

#[inline(always)]
pub(crate) fn propagate<V: Vector>(
    houses: &Houses,
    cells: &mut Cells<V>,
    busy: LaneSet,
    chooses: bool,
) -> Report {
    let (none, all) = (cells[0].splat(0), cells[0].splat(houses.all_digits()));
    // Masks only lose bits and 81 of them cannot overflow, so the sum changes whenever a cell does.
    let mut before = none;
    for &cell in &cells[..houses.cell_count] {
        before = before.add(cell);
    }
    // The commonest size gets its loops unrolled.
    let repeats = match houses.members.as_chunks::<9>() {
        (nines, _) if houses.size == 9 => {
            let mut repeats = none;
            for house in nines {
                repeats = repeats.or(place_singles(house, cells));
            }
            repeats
        }
        _ => {
            let mut repeats = none;
            for house in houses.members.chunks_exact(houses.size) {
                repeats = repeats.or(place_singles(house, cells));
            }
            repeats
        }
    };
    for &[one, other] in &houses.pairs {
        cells[at(one)] = cells[at(one)].without(cells[at(other)].singles());
        cells[at(other)] = cells[at(other)].without(cells[at(one)].singles());
    }
    let mut equal_groups = &houses.equal_groups[..];
    while let [length, rest @ ..] = equal_groups {
        let (both, after) = rest.split_at(2 * usize::from(*length));
        match both.as_chunks::<6>() {
            ([one, other], []) => match_digits(one, other, cells),
            _ => match_digits(&both[..both.len() / 2], &both[both.len() / 2..], cells),
        }
        equal_groups = after;
    }
    let (mut after, mut least, mut open, mut everywhere) = (none, all, none, all);
    for &cell in &cells[..houses.cell_count] {
        (after, least, open) = (after.add(cell), least.min(cell), open.or(cell.without_lowest()));
    }
    for house in houses.members.chunks_exact(houses.size) {
        everywhere = everywhere.and(union(house, cells));
    }
    let mut faults = all.without(everywhere).or(repeats);
    for &[one, other] in &houses.pairs {
        faults = faults.or(cells[at(one)].singles().and(cells[at(other)].singles()));
    }
    let alive = faults.zero_lanes() & !least.zero_lanes() & busy;
    let filled = open.zero_lanes();
    let stuck = alive & !filled & after.sub(before).zero_lanes();
    if stuck != 0 && chooses {
        cells[GUESS_WORD] = choose_guess(houses, cells);
    }
    Report { dead: busy & !alive, solved: alive & filled, stuck }
}

#[inline(always)]
fn union<V: Vector>(group: &[u8], cells: &Cells<V>) -> V {
    let mut digits = cells[0].splat(0);
    for &cell in group {
        digits = digits.or(cells[at(cell)]);
    }
    digits
}

/// Applies the naked and hidden singles of one house. The result is non-zero in the lanes where two
/// solved cells have the same digit.
#[inline(always)]
fn place_singles<V: Vector>(house: &[u8], cells: &mut Cells<V>) -> V {
    let none = cells[0].splat(0);
    let (mut once, mut twice, mut solved, mut sum) = (none, none, none, none);
    let mut singles = [none; Houses::MOST_DIGITS];
    for (&cell, single) in house.iter().zip(&mut singles) {
        let digits = cells[at(cell)];
        (twice, once) = (twice.or(once.and(digits)), once.or(digits));
        *single = digits.singles();
        (solved, sum) = (solved.or(*single), sum.add(*single));
    }
    let (hidden, free) = (once.without(twice), once.without(solved));
    for (&cell, &single) in house.iter().zip(&singles) {
        cells[at(cell)] = cells[at(cell)].narrow(hidden, free.or(single));
    }
    sum.sub(solved)
}

/// Keeps in each group only the digits that the other has.
#[inline(always)]
fn match_digits<V: Vector>(one: &[u8], other: &[u8], cells: &mut Cells<V>) {
    let common = union(one, cells).and(union(other, cells));
    for &cell in one {
        cells[at(cell)] = cells[at(cell)].and(common);
    }
    for &cell in other {
        cells[at(cell)] = cells[at(cell)].and(common);
    }
}

/// Picks the open cell with the fewest candidates, counting five or more as equally many. Ties go
/// to the cell whose houses have the most open cells. The result is a [`GUESS_WORD`].
#[inline(always)]
fn choose_guess<V: Vector>(houses: &Houses, cells: &Cells<V>) -> V {
    let (none, one) = (cells[0].splat(0), cells[0].splat(1));
    let (point, most) = (none.splat(GUESS_CELL_MASK + 1), none.splat(63));
    let mut scores = [none; CELL_SLOTS];
    for house in houses.members.chunks_exact(houses.size) {
        let mut open = none;
        for &cell in house {
            open = open.add(cells[at(cell)].without_lowest().min(one));
        }
        for &cell in house {
            scores[at(cell)] = scores[at(cell)].add(open);
        }
    }
    let (mut best, mut index, rank) = (none, none, none.splat(64));
    for (&digits, &score) in cells[..houses.cell_count].iter().zip(&scores) {
        let second = digits.without_lowest();
        let third = second.without_lowest();
        let fourth = third.without_lowest();
        let score = score.min(most).add(third.where_zero(rank)).add(fourth.where_zero(rank));
        let key = score.add(fourth.without_lowest().where_zero(rank)).mul(point).add(index);
        best = best.max(key.without(second.where_zero(key)));
        index = index.add(one);
    }
    best
}
