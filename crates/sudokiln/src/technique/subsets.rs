//! Naked and hidden subsets: as many cells as digits, locked together in one house.
//!
//! Evidence: `houses` holds the house, and `cells` and `digits` the subset. A direct step
//! eliminates nothing; it places a hidden single of the same house.

use std::ops::ControlFlow::{self, Break, Continue};

use super::board::{Scan, at_most, exactly};
use super::locked_sets::Masks;
use super::{Board, Found, Group, Role, Step, Technique};
use crate::model::Meter;
use crate::{Candidate, Digit, DigitSet};

// The values, in tenths.
pub(super) const DIRECT_HIDDEN_PAIR: u8 = 20;
pub(super) const DIRECT_HIDDEN_TRIPLE: u8 = 25;
pub(super) const NAKED_PAIR: u8 = 30;
pub(super) const HIDDEN_PAIR: u8 = 34;
pub(super) const NAKED_TRIPLE: u8 = 36;
pub(super) const HIDDEN_TRIPLE: u8 = 40;
pub(super) const NAKED_QUAD: u8 = 50;
pub(super) const HIDDEN_QUAD: u8 = 54;

/// A subset of a house. If naked, `slots` hold only `digits`; if hidden, `digits` occur only in
/// `slots`.
#[derive(Clone, Copy)]
pub(super) struct Subset {
    pub(super) house: usize,
    pub(super) slots: u32,
    pub(super) digits: DigitSet,
}

impl Subset {
    /// What it eliminates as a naked subset.
    pub(super) fn outside(&self, board: &Board<'_>) -> Vec<Candidate> {
        let places = self.digits.iter().fold(0, |all, digit| all | board.places(self.house, digit));
        board.candidates_in(board.cells_at(self.house, places & !self.slots), self.digits)
    }

    /// What it eliminates as a hidden subset.
    pub(super) fn inside(&self, board: &Board<'_>) -> Vec<Candidate> {
        let others = board.missing(self.house) - self.digits;
        board.candidates_in(board.cells_at(self.house, self.slots), others)
    }

    pub(super) fn group(&self, board: &Board<'_>) -> Group {
        let cells = board.cells_at(self.house, self.slots).collect();
        Group { role: Role::Set, cells, digits: self.digits }
    }

    fn evidence(&self, board: &Board<'_>, (technique, tenths): (Technique, u8)) -> Step {
        Step {
            digits: self.digits,
            cells: board.cells_at(self.house, self.slots).collect(),
            houses: vec![board.house(self.house)],
            ..Step::new(technique, tenths)
        }
    }

    fn eliminating(
        &self,
        board: &Board<'_>,
        eliminations: Vec<Candidate>,
        name: (Technique, u8),
    ) -> ControlFlow<Step> {
        if eliminations.is_empty() {
            return Continue(());
        }
        Break(Step { eliminations, ..self.evidence(board, name) })
    }
}

/// Visits the naked subsets of `K` cells in `house`. A house with fewer than `2 * K` empty cells is
/// skipped, since its other cells then form a smaller hidden subset with the same effect.
#[inline]
pub(super) fn naked_subsets<const K: usize, B>(
    board: &Board<'_>,
    house: usize,
    visit: &mut dyn FnMut(Subset) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let (empty, cells) = (board.empty_slots(house), board.geometry().cells_of(house));
    if at_most(empty, 2 * K - 1) {
        return Continue(());
    }
    Masks::new(K, empty, |slot| board.candidates(cells[slot]).mask()).locked(
        &mut |slots, digits| visit(Subset { house, slots, digits: DigitSet::from_mask(digits) }),
    )
}

/// Visits the hidden subsets of `K` digits in `house`, if it has more than `crowd` empty cells.
#[inline]
pub(super) fn hidden_subsets<const K: usize, B>(
    board: &Board<'_>,
    house: usize,
    crowd: usize,
    visit: &mut dyn FnMut(Subset) -> ControlFlow<B>,
) -> ControlFlow<B> {
    if at_most(board.empty_slots(house), crowd) {
        return Continue(());
    }
    let places = |digit| board.places(house, Digit::from_index(digit));
    Masks::new(K, board.missing(house).mask(), places).locked(&mut |digits, slots| {
        visit(Subset { house, slots, digits: DigitSet::from_mask(digits) })
    })
}

/// The step of the first house in which `look` finds one.
#[inline]
fn first(board: &Board<'_>, scan: Scan, mut look: impl FnMut(usize) -> ControlFlow<Step>) -> Found {
    let mut houses = 0..board.geometry().houses().len();
    Ok(houses.try_for_each(|house| board.scan(house, scan, || look(house))).break_value())
}

pub(super) fn naked<const K: usize>(board: &Board<'_>, _: &mut Meter<'_>) -> Found {
    let name = [
        (Technique::NakedPair, NAKED_PAIR),
        (Technique::NakedTriple, NAKED_TRIPLE),
        (Technique::NakedQuad, NAKED_QUAD),
    ];
    let mut step = |set: Subset| set.eliminating(board, set.outside(board), name[K - 2]);
    first(board, Scan::Naked(K), |house| naked_subsets::<K, _>(board, house, &mut step))
}

pub(super) fn hidden<const K: usize>(board: &Board<'_>, _: &mut Meter<'_>) -> Found {
    let name = [
        (Technique::HiddenPair, HIDDEN_PAIR),
        (Technique::HiddenTriple, HIDDEN_TRIPLE),
        (Technique::HiddenQuad, HIDDEN_QUAD),
    ];
    let mut step = |set: Subset| set.eliminating(board, set.inside(board), name[K - 2]);
    first(board, Scan::Hidden(K), |house| hidden_subsets::<K, _>(board, house, 2 * K, &mut step))
}

pub(super) fn direct_hidden<const K: usize>(board: &Board<'_>, _: &mut Meter<'_>) -> Found {
    let name = [
        (Technique::DirectHiddenPair, DIRECT_HIDDEN_PAIR),
        (Technique::DirectHiddenTriple, DIRECT_HIDDEN_TRIPLE),
    ];
    let mut step = |set: Subset| {
        for digit in (board.missing(set.house) - board.scarce(set.house) - set.digits).iter() {
            let left = board.places(set.house, digit) & !set.slots;
            if exactly(left, 1) {
                let cell = board.cells_at(set.house, left);
                let placements = board.candidates_in(cell, DigitSet::only(digit));
                return Break(Step { placements, ..set.evidence(board, name[K - 2]) });
            }
        }
        Continue(())
    };
    first(board, Scan::DirectHidden(K), |house| hidden_subsets::<K, _>(board, house, K, &mut step))
}
