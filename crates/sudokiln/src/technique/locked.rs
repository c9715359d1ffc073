//! Locked candidates: a digit whose places in one house all lie in a second.
//!
//! It is pointing from a box, region or window, and claiming from a line or diagonal.
//!
//! Evidence: `digits` is the digit, `cells` its places, `houses` the first house and `cover` the
//! second. A direct step eliminates nothing; it adds to `houses` the house of its hidden single.

use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::Range;

use super::board::{Scan, at_most, exactly};
use super::{Board, Found, Step, Technique};
use crate::model::{Geometry, Meter};
use crate::{Candidate, Cell, Digit, DigitSet, HouseKind};

// The values, in tenths.
pub(super) const DIRECT_POINTING: u8 = 17;
pub(super) const DIRECT_CLAIMING: u8 = 19;
pub(super) const POINTING: u8 = 26;
pub(super) const CLAIMING: u8 = 28;

/// A digit confined to the crossing of `source` and `target`.
pub(super) struct Lock {
    pub(super) source: usize,
    target: usize,
    pub(super) digit: Digit,
    /// The slots of `source` that lie in `target`.
    pub(super) crossing: u32,
    /// The digit's other places in `target`. There is at least one.
    victims: u32,
}

/// Which houses a lock starts from.
#[derive(Clone, Copy)]
pub(super) enum Direction {
    Pointing,
    Claiming,
}

impl Direction {
    /// Source and target houses, in the order of the search.
    fn passes(self, geometry: &Geometry) -> [(Range<usize>, Range<usize>); 4] {
        let (boxes, columns, rows) = (geometry.boxes(), geometry.columns(), geometry.rows());
        let houses = geometry.houses();
        let extra = &houses[rows.end..];
        let windows = rows.end + extra.partition_point(|house| house.kind == HouseKind::Diagonal);
        let (all, extra) = (0..houses.len(), rows.end..houses.len());
        let if_extra = |sources| if extra.is_empty() { 0..0 } else { sources };
        match self {
            Self::Pointing => [
                (boxes.clone(), columns),
                (boxes.clone(), rows),
                (if_extra(boxes), extra),
                (windows..houses.len(), all),
            ],
            Self::Claiming => [
                (columns.clone(), boxes.clone()),
                (rows.clone(), boxes),
                (if_extra(columns.start..rows.end), extra),
                (rows.end..windows, all),
            ],
        }
    }
}

/// Whether any lock starts from `source`. Only a change in that house can bring a new one about.
#[inline]
fn has_lock(board: &Board<'_>, source: usize) -> bool {
    let look = || {
        let mut has_one = false;
        for digit in (board.missing(source) - board.scarce(source)).iter() {
            let places = board.places(source, digit);
            for overlap in board.geometry().intersections(source) {
                has_one |= (places & !overlap.slots == 0)
                    & (board.places(overlap.other, digit) & !overlap.other_slots != 0);
            }
        }
        if has_one { Break(()) } else { Continue(()) }
    };
    board.scan(source, Scan::Locks, look).is_break()
}

/// Visits the locks that eliminate something, in the scale's order.
pub(super) fn locks<B>(
    board: &Board<'_>,
    direction: Direction,
    visit: &mut dyn FnMut(Lock) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let geometry = board.geometry();
    for (sources, targets) in direction.passes(geometry) {
        for source in sources.filter(|&source| has_lock(board, source)) {
            let spread = board.missing(source) - board.scarce(source);
            for overlap in geometry.intersections(source) {
                let target = overlap.other;
                if !targets.contains(&target) {
                    continue;
                }
                for digit in spread.iter() {
                    let victims = board.places(target, digit) & !overlap.other_slots;
                    if (board.places(source, digit) & !overlap.slots == 0) & (victims != 0) {
                        visit(Lock { source, target, digit, crossing: overlap.slots, victims })?;
                    }
                }
            }
        }
    }
    Continue(())
}

impl Lock {
    pub(super) fn eliminations(&self, board: &Board<'_>) -> Vec<Candidate> {
        board.candidates_in(board.cells_at(self.target, self.victims), DigitSet::only(self.digit))
    }

    fn evidence(&self, board: &Board<'_>, technique: Technique, tenths: u8) -> Step {
        Step {
            digits: DigitSet::only(self.digit),
            cells: board.cells_at(self.source, board.places(self.source, self.digit)).collect(),
            houses: vec![board.house(self.source)],
            cover: vec![board.house(self.target)],
            ..Step::new(technique, tenths)
        }
    }

    /// The first house of the source's kind in which the lock leaves one place, and that place.
    fn exposed_single(&self, board: &Board<'_>) -> Option<(usize, Cell)> {
        let kind = board.house(self.source).kind;
        let victims = board.cells_at(self.target, self.victims);
        let seats = victims.flat_map(|cell| board.geometry().seats(cell));
        let single_in = |house: usize| {
            let lost = seats.clone().filter(|seat| usize::from(seat.house) == house);
            let places = board.places(house, self.digit);
            let left = lost.fold(places, |left, seat| left & !(1 << seat.slot));
            let is_exposed = exactly(left, 1) && !at_most(places, 1);
            board.cells_at(house, left).next().filter(|_| is_exposed).map(|cell| (house, cell))
        };
        let touched = seats.clone().map(|seat| usize::from(seat.house));
        touched.filter(|&house| board.house(house).kind == kind).filter_map(single_in).min()
    }
}

fn eliminating(board: &Board<'_>, from: Direction, technique: Technique, tenths: u8) -> Found {
    Ok(locks(board, from, &mut Break).break_value().map(|lock| Step {
        eliminations: lock.eliminations(board),
        ..lock.evidence(board, technique, tenths)
    }))
}

fn direct(board: &Board<'_>, from: Direction, technique: Technique, tenths: u8) -> Found {
    let found = locks(board, from, &mut |lock| {
        let Some((house, cell)) = lock.exposed_single(board) else { return Continue(()) };
        let mut step = lock.evidence(board, technique, tenths);
        step.houses.push(board.house(house));
        step.placements.push(Candidate::new(cell, lock.digit));
        Break(step)
    });
    Ok(found.break_value())
}

pub(super) fn pointing(board: &Board<'_>, _: &mut Meter<'_>) -> Found {
    eliminating(board, Direction::Pointing, Technique::Pointing, POINTING)
}

pub(super) fn claiming(board: &Board<'_>, _: &mut Meter<'_>) -> Found {
    eliminating(board, Direction::Claiming, Technique::Claiming, CLAIMING)
}

pub(super) fn direct_pointing(board: &Board<'_>, _: &mut Meter<'_>) -> Found {
    direct(board, Direction::Pointing, Technique::DirectPointing, DIRECT_POINTING)
}

pub(super) fn direct_claiming(board: &Board<'_>, _: &mut Meter<'_>) -> Found {
    direct(board, Direction::Claiming, Technique::DirectClaiming, DIRECT_CLAIMING)
}
