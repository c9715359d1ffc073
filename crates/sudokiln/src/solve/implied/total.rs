//! A linear equation on cells: their digits, each times a positive or negative weight, make a
//! total.
//!
//! A subtracted digit *d* is counted as `size + 1 - d`, so that the reasoning only ever adds.

use smallvec::SmallVec;

use super::FEW_OPEN;
use crate::model::{Geometry, Sums, Term, bits};
use crate::rule::MAX_MARKED_SIZE;
use crate::solve::agenda::{Contradiction, Position, is_open};
use crate::{Cell, DigitSet};

/// With at most this many open cells, every reachable total is computed, if they fit [`Totals`].
const MOST_OPEN: usize = 6;

/// A bit for each total that some cells can reach.
type Totals = u64;

/// Cells that all see each other, and have the same weight and sign.
struct Group {
    len: usize,
    weight: i32,
    is_subtracted: bool,
}

pub(in crate::solve) struct Total {
    /// Group by group.
    cells: Vec<Cell>,
    groups: Vec<Group>,
    total: i32,
    size: u32,
}

/// An open cell. Its digits are reversed if it is subtracted.
#[derive(Clone, Copy, Default)]
struct Open {
    slot: usize,
    group: usize,
    digits: u32,
}

/// Adds to `taken` the lowest free digit that is no lower than the lowest of `digits`. Folded over
/// cells that differ, this gives a set whose sum is a lower bound on theirs.
#[inline]
fn with_lowest(taken: u32, digits: u32) -> u32 {
    let free = !taken & (digits | digits.wrapping_neg());
    taken | free & free.wrapping_neg()
}

#[inline]
fn sum_of(digits: u32) -> i32 {
    bits(digits).map(|bit| bit as i32 + 1).sum()
}

/// The digits that exceed one of `digits` by no more than `slack`.
#[inline]
fn raised(digits: u32, slack: i32) -> u32 {
    (0..slack.min(MAX_MARKED_SIZE as i32)).fold(digits, |all, _| all | all << 1)
}

impl Total {
    /// The digits of some cells, each times its factor, add up to `total`.
    pub(super) fn new(geometry: &Geometry, mut terms: Vec<(i32, Cell)>, total: i32) -> Self {
        let size = geometry.size() as u32;
        let mut made = Self { cells: Vec::new(), groups: Vec::new(), total, size };
        terms.sort_unstable();
        for alike in terms.chunk_by(|one, next| one.0 == next.0) {
            let (weight, is_subtracted) = (alike[0].0.abs(), alike[0].0 < 0);
            if is_subtracted {
                made.total += weight * alike.len() as i32 * (size as i32 + 1);
            }
            let cells: Vec<_> = alike.iter().map(|&(_, cell)| cell).collect();
            for group in grouped(geometry, &cells) {
                made.groups.push(Group { len: group.len(), weight, is_subtracted });
                made.cells.extend(group);
            }
        }
        made
    }

    /// The same as `sums` on `cells`, if that is a single equation.
    pub(super) fn of(geometry: &Geometry, cells: &[Cell], sums: &Sums) -> Option<Self> {
        let total = match (sums.sides.len(), sums.total) {
            (1, Some(total)) => total as i32,
            (2, None) => 0,
            _ => return None,
        };
        let mut terms = Vec::new();
        for (side, sign) in sums.sides.iter().zip([1, -1]) {
            for Term { slots, weight } in side {
                terms.extend(cells[slots.clone()].iter().map(|&it| (sign * *weight as i32, it)));
            }
        }
        Some(Self::new(geometry, terms, total))
    }

    pub(super) fn cells(&self) -> &[Cell] {
        &self.cells
    }

    #[inline]
    fn reversed(&self, digits: u32) -> u32 {
        digits.reverse_bits() >> (32 - self.size)
    }

    /// Reverses the digits if the group is subtracted. It is its own inverse.
    #[inline]
    fn counted(&self, digits: u32, group: usize) -> u32 {
        if self.groups[group].is_subtracted { self.reversed(digits) } else { digits }
    }

    #[inline]
    fn keep(
        &self,
        position: &mut Position<'_>,
        slot: usize,
        group: usize,
        kept: u32,
    ) -> Result<(), Contradiction> {
        position.keep(self.cells[slot], DigitSet::from_mask(self.counted(kept, group)))
    }

    #[inline]
    pub(super) fn narrow(&self, position: &mut Position<'_>) -> Result<(), Contradiction> {
        let (mut open, mut count) = ([Open::default(); MOST_OPEN], 0);
        let (mut rest, mut slot, mut is_weighted) = (self.total, 0, false);
        for (group, &Group { len, weight, .. }) in self.groups.iter().enumerate() {
            for _ in 0..len {
                let held = position.get(self.cells[slot]);
                let digits = self.counted(held.mask(), group);
                if is_open(held) {
                    open[count.min(MOST_OPEN - 1)] = Open { slot, group, digits };
                    count += 1;
                    is_weighted |= weight > 1;
                } else {
                    rest -= weight * (digits.trailing_zeros() as i32 + 1);
                }
                slot += 1;
            }
        }
        let is_short =
            !is_weighted && count <= MOST_OPEN && count as u32 * self.size < Totals::BITS;
        if is_short {
            self.narrow_by_totals(position, &open[..count], rest)?;
        }
        if is_short && count <= FEW_OPEN { Ok(()) } else { self.narrow_by_bounds(position) }
    }

    /// Keeps the digits with which the `open` cells can make `rest`, were they free to repeat.
    #[inline]
    fn narrow_by_totals(
        &self,
        position: &mut Position<'_>,
        open: &[Open],
        rest: i32,
    ) -> Result<(), Contradiction> {
        let mut before: [Totals; MOST_OPEN + 1] = [1; MOST_OPEN + 1];
        for (at, cell) in open.iter().enumerate() {
            before[at + 1] = bits(cell.digits).fold(0, |all, bit| all | before[at] << (bit + 1));
        }
        let mut wanted = Totals::checked_shl(1, rest as u32).unwrap_or(0) & before[open.len()];
        if wanted == 0 {
            return Err(Contradiction);
        }
        // Two cells that see each other cannot share the rest equally.
        let repeated = match open {
            [one, other] if one.group == other.group && rest % 2 == 0 => 1 << (rest / 2 - 1),
            _ => 0,
        };
        for (at, &cell) in open.iter().enumerate().rev() {
            let (mut earlier, mut used) = (0, 0);
            for bit in bits(cell.digits & !repeated) {
                let totals = wanted >> (bit + 1) & before[at];
                used |= u32::from(totals != 0) << bit;
                earlier |= totals;
            }
            wanted = earlier;
            self.keep(position, cell.slot, cell.group, used)?;
        }
        Ok(())
    }

    /// Bounds each group by its least and its greatest set of different digits. The total's
    /// distance from the sum of all least sets limits how far a digit can lie above its group's
    /// least set, and likewise below the greatest.
    fn narrow_by_bounds(&self, position: &mut Position<'_>) -> Result<(), Contradiction> {
        let mut extremes = SmallVec::<[[u32; 2]; 8]>::new();
        let (mut above, mut below, mut slot) = (self.total, -self.total, 0);
        for (group, &Group { len, weight, .. }) in self.groups.iter().enumerate() {
            // The greatest set is found as the least of the reversed digits.
            let (mut least, mut greatest) = (0, 0);
            for &cell in &self.cells[slot..slot + len] {
                let digits = self.counted(position.get(cell).mask(), group);
                least = with_lowest(least, digits);
                greatest = with_lowest(greatest, self.reversed(digits));
            }
            above -= weight * sum_of(least);
            below += weight * (len as i32 * (self.size as i32 + 1) - sum_of(greatest));
            extremes.push([least, greatest]);
            slot += len;
        }
        if above < 0 || below < 0 {
            return Err(Contradiction);
        }
        let mut slot = 0;
        for (group, &Group { len, weight, .. }) in self.groups.iter().enumerate() {
            if above.min(below) < weight * (self.size as i32 - 1) {
                let [least, greatest] = extremes[group];
                let kept =
                    raised(least, above / weight) & self.reversed(raised(greatest, below / weight));
                (slot..slot + len).try_for_each(|slot| self.keep(position, slot, group, kept))?;
            }
            slot += len;
        }
        Ok(())
    }
}

/// Divides `cells` into groups that all see each other, and are as large as is easily found.
fn grouped(geometry: &Geometry, cells: &[Cell]) -> Vec<Vec<Cell>> {
    let by_house = |family: usize| {
        let house = |cell: &Cell| geometry.seats(*cell)[family].house;
        let mut cells = cells.to_vec();
        cells.sort_by_key(house);
        cells.chunk_by(|one, next| house(one) == house(next)).map(<[_]>::to_vec).collect()
    };
    let (mut left, mut greedy) = (cells.to_vec(), Vec::new());
    while let Some(group) = largest_group(geometry, &left) {
        left.retain(|cell| !group.contains(cell));
        greedy.push(group);
    }
    let pairs = |groups: &Vec<Vec<Cell>>| groups.iter().map(|it| it.len().pow(2)).sum::<usize>();
    (0..3).map(by_house).chain([greedy]).max_by_key(pairs).unwrap_or_default()
}

/// A large subset of `cells` that all see each other, found greedily. `None` if there are no cells.
fn largest_group(geometry: &Geometry, cells: &[Cell]) -> Option<Vec<Cell>> {
    let from = |start: &Cell| {
        let mut group = vec![*start];
        for &cell in cells {
            if group.iter().all(|&member| geometry.peer_set(member).contains(cell)) {
                group.push(cell);
            }
        }
        group
    };
    cells.iter().rev().map(from).max_by_key(Vec::len)
}
