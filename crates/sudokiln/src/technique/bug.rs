//! The bivalue universal grave: a grid must not end up with two candidates in every cell and two
//! places for every digit, so one of the *extras* that keep it from that is true.
//!
//! Evidence: `cells` are the cells with extras, called the *roof*. The first group holds the roof
//! and the extras. `digits` are the extras too, except in type 4, where it is the locked digit.
//! Types 3 and 4 name their house in `houses`. Type 3 adds a group with the subset's other cells
//! and all its digits.

use std::ops::ControlFlow::{Break, Continue};

use super::board::{at_most, exactly};
use super::locked_sets::Masks;
use super::subsets::Subset;
use super::{Board, Found, Group, Role, Step, Technique};
use crate::model::Meter;
use crate::{Candidate, Cell, DigitSet};

/// The largest naked subset of type 3.
const LARGEST_SUBSET: usize = 6;

pub(super) fn find(board: &Board<'_>, _: &mut Meter<'_>) -> Found {
    Ok(board.is_classic().then(|| Grave::of(board)?.step()).flatten())
}

struct Grave<'b> {
    board: &'b Board<'b>,
    /// By cell.
    extras: Vec<DigitSet>,
    roof: Vec<Cell>,
    all_extras: DigitSet,
}

impl<'b> Grave<'b> {
    fn of(board: &'b Board<'b>) -> Option<Self> {
        let geometry = board.geometry();
        let is_crowded = |cell: &Cell| !at_most(board.candidates(*cell).mask(), 2);
        let mut extras = vec![DigitSet::EMPTY; geometry.cell_count()];
        let units = (0..geometry.houses().len())
            .flat_map(|house| board.missing(house).iter().map(move |digit| (house, digit)));

        let (mut all_extras, mut roof) = (DigitSet::EMPTY, Vec::new());
        for (house, digit) in units.clone() {
            let places = board.places(house, digit);
            let mut crowded = board.cells_at(house, places).filter(is_crowded);
            if !exactly(places, 2)
                && let (cell, None) = (crowded.next()?, crowded.next())
            {
                if extras[cell.index()].is_empty() {
                    roof.push(cell);
                }
                extras[cell.index()].insert(digit);
                all_extras.insert(digit);
                // Every type needs a single extra digit, or a cell that sees the whole roof.
                if all_extras.single().is_none() && board.common_peers(&roof).is_empty() {
                    return None;
                }
            }
        }
        let kept = |cell: Cell| board.candidates(cell) - extras[cell.index()];
        let is_bivalue = |cell: Cell| board.value(cell) != 0 || kept(cell).len() == 2;
        let is_twice = |(house, digit)| {
            let places = board.cells_at(house, board.places(house, digit));
            places.filter(|&cell| kept(cell).contains(digit)).count() == 2
        };
        let is_grave = geometry.cells().all(is_bivalue) && units.into_iter().all(is_twice);
        (is_grave && !roof.is_empty()).then_some(Self { board, extras, roof, all_extras })
    }

    fn step(&self) -> Option<Step> {
        if self.roof.len() == 1 {
            return self.evidence(56, self.all_but(DigitSet::EMPTY));
        }
        let seeing = self.board.common_peers(&self.roof);
        let one_extra = self.all_extras.single().is_some();
        (one_extra
            .then(|| self.evidence(57, self.board.candidates_in(seeing.iter(), self.all_extras))))
        .flatten()
        .or_else(|| self.locked_digit())
        .or_else(|| (!one_extra).then(|| self.naked_subset()).flatten())
    }

    /// The roof's candidates other than the extras and `spared`.
    fn all_but(&self, spared: DigitSet) -> Vec<Candidate> {
        let doomed = |&cell: &Cell| {
            let digits = self.board.candidates(cell) - self.extras[cell.index()] - spared;
            digits.iter().map(move |digit| Candidate::new(cell, digit))
        };
        self.roof.iter().flat_map(doomed).collect()
    }

    /// Type 4: the two roof cells share a house and one digit that is no extra. Each keeps only
    /// that digit and its extras.
    fn locked_digit(&self) -> Option<Step> {
        let &[first, second] = &self.roof[..] else { return None };
        let digits =
            (self.board.candidates(first) & self.board.candidates(second)) - self.all_extras;
        digits.single()?;
        let (house, _) = self.board.shared_houses(&self.roof).next()?;
        let step = self.evidence(57, self.all_but(digits))?;
        Some(Step { digits, houses: vec![self.board.house(house)], ..step })
    }

    /// Type 3: the extras act as one cell of a naked subset, in a house that holds the whole roof.
    fn naked_subset(&self) -> Option<Step> {
        let board = self.board;
        let in_house = |house: usize, roofs: u32, size: usize| {
            let held = |slot: usize| board.candidates(board.geometry().cells_of(house)[slot]);
            let masks = Masks::new(size, board.empty_slots(house) & !roofs, |at| held(at).mask());
            let found = masks.completing(0, size - 1, &mut |slots, digits| {
                let set = Subset { house, slots, digits: DigitSet::from_mask(digits) };
                let eliminations = Subset { slots: slots | roofs, ..set }.outside(board);
                match self.evidence(56 + size as u8, eliminations) {
                    Some(step) if self.all_extras.is_subset(set.digits) => Break((step, set)),
                    _ => Continue(()),
                }
            });
            found.break_value()
        };
        let (mut step, set) = board.shared_houses(&self.roof).find_map(|(house, roofs)| {
            (2..=LARGEST_SUBSET).find_map(|size| in_house(house, roofs, size))
        })?;
        step.houses.push(board.house(set.house));
        step.groups.push(set.group(board));
        Some(step)
    }

    fn evidence(&self, tenths: u8, eliminations: Vec<Candidate>) -> Option<Step> {
        let roof = || Group { role: Role::Roof, cells: self.roof.clone(), digits: self.all_extras };
        (!eliminations.is_empty()).then(|| Step {
            eliminations,
            digits: self.all_extras,
            cells: self.roof.clone(),
            groups: vec![roof()],
            ..Step::new(Technique::Bug, tenths)
        })
    }
}
