//! Unique rectangles and loops: cells that must not end up with two interchangeable digits.
//!
//! This file finds the loops, and `types` draws the conclusions.
//!
//! Evidence: `cells` is the loop in order and `digits` its two digits. The first group is the roof:
//! the cells with extra digits, and those digits. Types 3 and 4 name their house in `houses`. Type
//! 3 adds a set: the subset's other cells, and all its digits.

mod types;

use std::ops::RangeInclusive;

use smallvec::SmallVec;

use super::board::{at_most, exactly};
use super::{Board, Found};
use crate::model::Meter;
use crate::{Cell, Digit, DigitSet, Stopped};
use types::{Best, Loop};

/// The best step from a loop with one of these `lengths`: lowest value, then type, then first
/// found.
pub(super) fn find(
    board: &Board<'_>,
    lengths: RangeInclusive<usize>,
    meter: &mut Meter<'_>,
) -> Found {
    if !board.is_classic() {
        return Ok(None);
    }
    let is_bivalue = |&cell: &Cell| exactly(board.candidates(cell).mask(), 2);
    let floors: SmallVec<[_; 64]> = board.geometry().cells().filter(is_bivalue).collect();
    let search = |floor| Search::new(board, board.candidates(floor), lengths.clone());

    let mut useful = SmallVec::<[DigitSet; 8]>::new();
    for &floor in &floors {
        let mut survey = search(floor);
        survey.close(floor, 0, Roofs::default(), meter)?;
        useful.extend(survey.best.is_some().then(|| board.candidates(floor)));
    }
    let mut best = Best::default();
    for &floor in floors.iter().filter(|&&floor| useful.contains(&board.candidates(floor))) {
        let mut walk = Search { best, ..search(floor) };
        walk.walk(floor, None, Roofs::default(), meter)?;
        best = walk.best;
    }
    Ok(best.into_step())
}

/// The cells with extra digits met so far.
#[derive(Clone, Copy, Default)]
struct Roofs {
    count: usize,
    extras: DigitSet,
}

impl Roofs {
    fn with(self, extras: DigitSet) -> Self {
        Self { count: self.count + usize::from(!extras.is_empty()), extras: self.extras | extras }
    }

    fn is_allowed(self) -> bool {
        self.count <= 2 || at_most(self.extras.mask(), 1)
    }
}

struct Search<'b> {
    board: &'b Board<'b>,
    digits: DigitSet,
    lengths: RangeInclusive<usize>,
    cells: SmallVec<[Cell; 16]>,
    /// A bit mask of the houses that hold the cells at even positions, and one for the odd
    /// positions. The loop is closed when the two are equal.
    sides: [u128; 2],
    best: Best,
}

impl<'b> Search<'b> {
    fn new(board: &'b Board<'b>, digits: DigitSet, lengths: RangeInclusive<usize>) -> Self {
        Self {
            board,
            digits,
            lengths,
            cells: SmallVec::new(),
            sides: [0; 2],
            best: Best::default(),
        }
    }

    /// The slots of `house` that hold both digits.
    fn places(&self, house: usize) -> u32 {
        let (a, b) = (self.digits.mask().trailing_zeros(), self.digits.mask().ilog2());
        let places = |digit| self.board.places(house, Digit::from_index(digit as usize));
        places(a) & places(b)
    }

    /// Runs `then` with `cell` added on one `side`, unless no loop that could win would follow.
    fn adding(
        &mut self,
        cell: Cell,
        side: usize,
        then: impl FnOnce(&mut Self) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        let (mut houses, mut is_paired) = (0, true);
        for seat in self.board.geometry().seats(cell) {
            houses |= 1u128 << seat.house;
            is_paired &= !at_most(self.places(usize::from(seat.house)), 1);
        }
        let length = (self.cells.len() + 1).next_multiple_of(2);
        let is_wanted = length <= *self.lengths.end() && self.best.can_yield_to(length);
        if !is_paired || self.sides[side] & houses != 0 || !is_wanted {
            return Ok(());
        }
        self.cells.push(cell);
        self.sides[side] ^= houses;
        then(self)?;
        self.sides[side] ^= houses;
        self.cells.pop();
        Ok(())
    }

    fn examine_if_closed(&mut self) {
        if self.sides[0] == self.sides[1] && self.lengths.contains(&self.cells.len()) {
            Loop::new(self.board, &self.cells, self.digits).offer_steps(&mut self.best);
        }
    }

    /// Examines each possible loop once, by adding a partner in each house that so far holds only
    /// one of its cells. It starts from the loop's first *floor* cell, one with just the two
    /// digits. This pass only tells which pairs of digits are worth a [`Self::walk`], which saves
    /// 18% of the instructions in rating random puzzles.
    fn close(
        &mut self,
        cell: Cell,
        side: usize,
        roofs: Roofs,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stopped> {
        self.adding(cell, side, |this| {
            meter.spend(u64::from(this.cells.len() % 4 == 0))?;
            let unmatched = this.sides[0] ^ this.sides[1];
            if unmatched == 0 {
                this.examine_if_closed();
                return Ok(());
            }
            let house = unmatched.trailing_zeros() as usize;
            let side = (this.sides[0] >> house & 1) as usize;
            for next in this.board.cells_at(house, this.places(house)) {
                let extras = this.board.candidates(next) - this.digits;
                let is_fresh =
                    (!extras.is_empty() | (next > this.cells[0])) && !this.cells.contains(&next);
                if is_fresh && roofs.with(extras).is_allowed() {
                    this.close(next, side, roofs.with(extras), meter)?;
                }
            }
            Ok(())
        })
    }

    /// Examines loops in the scale's order, by walking from house to house.
    fn walk(
        &mut self,
        cell: Cell,
        through: Option<usize>,
        mut roofs: Roofs,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stopped> {
        self.adding(cell, self.cells.len() % 2, |this| {
            meter.spend(u64::from(this.cells.len() % 4 == 0))?;
            for house in this.board.houses_of(cell).filter(|&house| Some(house) != through) {
                for next in this.board.cells_at(house, this.places(house)) {
                    if !this.cells.contains(&next) {
                        let extras = this.board.candidates(next) - this.digits;
                        // As in Sudoku Explainer, the extras of abandoned branches still count.
                        roofs.extras |= extras;
                        if extras.is_empty() || roofs.with(extras).is_allowed() {
                            this.walk(next, Some(house), roofs.with(extras), meter)?;
                        }
                    } else if next == this.cells[0] {
                        this.examine_if_closed();
                    }
                }
            }
            Ok(())
        })
    }
}
