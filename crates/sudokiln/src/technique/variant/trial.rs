//! Follows an assumption through singles and constraints, and keeps a trail of what it found.
//!
//! Ratings depend on exactly what this finds, so it shares nothing with the solver.

use std::ops::Range;

use super::combinations::{Equation, Options, support};
use crate::model::{Geometry, bits};
use crate::technique::{Board, Fact};
use crate::{Cell, Digit, DigitSet};

/// Why a fact is on the trail.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    Assumed,
    /// The cell has no other candidate.
    LastDigit,
    /// The digit has no other place in this house.
    LastPlace(usize),
    /// This cell, the fact's own or a peer, was filled.
    Filled(Cell),
    /// No way to make up the sum of this cage uses the candidate.
    Sum(usize),
    /// Narrowing the constraint with this id, which is not a cage, removes the candidate.
    Mark(usize),
    /// No solution of the equation with this index uses the candidate.
    Equation(usize),
}

/// Why a trial ended before it ran out of things to do.
pub(super) enum End {
    /// The cell has lost its last candidate.
    NoDigit(Cell),
    /// The digit has lost its last place in this house.
    NoPlace(usize, Digit),
    /// The trail outgrew its bound.
    TooLong,
}

/// A position in a trial.
#[derive(Clone)]
pub(super) struct Position {
    /// A filled cell has its digit alone.
    pub(super) options: Vec<DigitSet>,
    pub(super) is_filled: Vec<bool>,
}

impl Position {
    pub(super) fn of(board: &Board<'_>) -> Self {
        let options = |cell| board.options(cell);
        let cells = board.geometry().cells();
        Self {
            options: cells.clone().map(options).collect(),
            is_filled: cells.map(|cell| board.digit(cell).is_some()).collect(),
        }
    }
}

pub(super) struct Trial<'g> {
    geometry: &'g Geometry,
    /// Sums to use besides those of the cages.
    equations: &'g [Equation],
    pub(super) position: Position,
    pub(super) trail: Vec<(Fact, Cause)>,
    /// How much of the trail has been searched for naked singles.
    searched: usize,
    /// A bit for each constraint whose cells changed since it was tried.
    stale: Vec<u64>,
    /// A bit for each house whose cells changed since it was searched for hidden singles.
    stale_houses: [u64; 4],
    /// For each cell, whether it changed since the equations were tried.
    is_changed: Vec<bool>,
    /// The most moves that one trial may make, counting the assumption. A move fills a cell, or
    /// narrows a constraint that is not a cage. A contradiction is still detected after the last
    /// move.
    pub(super) most_moves: usize,
    moves: usize,
}

impl<'g> Trial<'g> {
    pub(super) fn new(board: &Board<'g>, equations: &'g [Equation]) -> Self {
        let geometry = board.geometry();
        Self {
            geometry,
            equations,
            position: Position::of(board),
            trail: Vec::new(),
            searched: 0,
            stale: vec![0; geometry.constraints().len().div_ceil(64)],
            stale_houses: [0; 4],
            is_changed: vec![false; geometry.cell_count()],
            most_moves: usize::MAX,
            moves: 0,
        }
    }

    /// Puts `digit` in `cell` of the position `from`, and follows that for up to `bound` facts.
    pub(super) fn assume(
        &mut self,
        from: &Position,
        cell: Cell,
        digit: Digit,
        bound: usize,
    ) -> Result<(), End> {
        self.position.options.copy_from_slice(&from.options);
        self.position.is_filled.copy_from_slice(&from.is_filled);
        self.trail.clear();
        self.stale.fill(0);
        self.is_changed.fill(false);
        (self.searched, self.moves, self.stale_houses) = (0, 0, [0; 4]);
        self.fill(cell, digit, Cause::Assumed)?;
        while self.mark(from)?
            || self.naked_single()?
            || self.sum()?
            || self.hidden_single()?
            || self.equation()?
        {
            if self.trail.len() > bound {
                return Err(End::TooLong);
            }
        }
        Ok(())
    }

    fn fill(&mut self, cell: Cell, digit: Digit, cause: Cause) -> Result<(), End> {
        self.position.is_filled[cell.index()] = true;
        self.moves += 1;
        self.trail.push((Fact { cell, digit, on: true }, cause));
        self.keep(cell, DigitSet::only(digit), Cause::Filled(cell))?;
        let others = self.geometry.digits() - DigitSet::only(digit);
        let mut peers = self.geometry.peers(cell).iter();
        peers.try_for_each(|&peer| self.keep(peer, others, Cause::Filled(cell)))
    }

    #[inline]
    fn keep(&mut self, cell: Cell, allowed: DigitSet, cause: Cause) -> Result<(), End> {
        let options = &mut self.position.options[cell.index()];
        let struck = *options - allowed;
        if struck.is_empty() {
            return Ok(());
        }
        *options &= allowed;
        self.trail.extend(struck.iter().map(|digit| (Fact { cell, digit, on: false }, cause)));
        self.is_changed[cell.index()] = true;
        self.geometry.constraints_on(cell).for_each(|id| self.stale[id / 64] |= 1 << (id % 64));
        for seat in self.geometry.seats(cell) {
            self.stale_houses[usize::from(seat.house / 64)] |= 1 << (seat.house % 64);
        }
        if options.is_empty() { Err(End::NoDigit(cell)) } else { Ok(()) }
    }

    fn naked_single(&mut self) -> Result<bool, End> {
        while let Some(&(Fact { cell, .. }, _)) = self.trail.get(self.searched) {
            self.searched += 1;
            if !self.position.is_filled[cell.index()]
                && self.moves < self.most_moves
                && let Some(digit) = self.position.options[cell.index()].single()
            {
                return self.fill(cell, digit, Cause::LastDigit).map(|()| true);
            }
        }
        Ok(false)
    }

    fn hidden_single(&mut self) -> Result<bool, End> {
        let words = self.stale_houses.into_iter().enumerate();
        for house in words.flat_map(|(at, word)| bits(word).map(move |bit| 64 * at + bit)) {
            let cells = self.geometry.cells_of(house);
            let [mut once, mut settled] = [DigitSet::EMPTY; 2];
            for cell in cells {
                let options = self.position.options[cell.index()];
                settled |=
                    if self.position.is_filled[cell.index()] { options } else { once & options };
                once |= options;
            }
            if let Some(digit) = (self.geometry.digits() - once).iter().next() {
                return Err(End::NoPlace(house, digit));
            }
            if let Some(digit) = (once - settled).iter().next()
                && self.moves < self.most_moves
                && let Some(&cell) =
                    cells.iter().find(|at| self.position.options[at.index()].contains(digit))
            {
                return self.fill(cell, digit, Cause::LastPlace(house)).map(|()| true);
            }
            self.stale_houses[house / 64] &= !(1 << (house % 64));
        }
        Ok(false)
    }

    fn options_of(&self, cells: &[Cell]) -> Options {
        cells.iter().map(|cell| self.position.options[cell.index()]).collect()
    }

    #[inline]
    fn first_stale(&self, ids: Range<usize>) -> Option<usize> {
        let mut words = self.stale.iter().enumerate().skip(ids.start / 64);
        let first = words.find_map(|(at, &word)| {
            let from = ids.start.saturating_sub(64 * at);
            bits(word >> from << from).next().map(|bit| 64 * at + bit)
        });
        first.filter(|id| ids.contains(id))
    }

    fn freshen(&mut self, id: usize) {
        self.stale[id / 64] &= !(1 << (id % 64));
    }

    /// Narrows the first stale constraint that is not a cage, and returns whether there was one. If
    /// it has no solution, the failure is recorded by removing all digits from one of its cells
    /// that is empty in `from`.
    #[inline]
    fn mark(&mut self, from: &Position) -> Result<bool, End> {
        let Some(id) = self.first_stale(self.geometry.mark_constraints()) else {
            return Ok(false);
        };
        self.freshen(id);
        let (constraint, position) = (&self.geometry.constraints()[id], &self.position);
        if let Some(kept) = constraint.narrowed(|cell| position.options[cell.index()]) {
            let is_same = constraint
                .cells
                .iter()
                .zip(&kept)
                .all(|(at, it)| position.options[at.index()] == *it);
            if is_same || self.moves >= self.most_moves {
                return Ok(true);
            }
            self.moves += 1;
            let mut slots = constraint.cells.iter().zip(kept);
            slots.try_for_each(|(&cell, kept)| self.keep(cell, kept, Cause::Mark(id)))?;
            if constraint.relation.is_idempotent() {
                self.freshen(id);
            }
            return Ok(true);
        }
        let empty = constraint.cells.iter().filter(|cell| !from.is_filled[cell.index()]);
        let simplest = empty.min_by_key(|cell| {
            (position.is_filled[cell.index()], position.options[cell.index()].len())
        });
        simplest.map_or(Ok(()), |&cell| self.keep(cell, DigitSet::EMPTY, Cause::Mark(id)))?;
        Ok(true)
    }

    fn sum(&mut self) -> Result<bool, End> {
        let Some(cage) = self.first_stale(0..self.geometry.cages().len()) else {
            return Ok(false);
        };
        let cells = &self.geometry.cages()[cage].cells;
        let used =
            support(&self.options_of(cells), self.geometry.combinations(cage).iter().copied());
        cells
            .iter()
            .zip(used)
            .try_for_each(|(&cell, used)| self.keep(cell, used, Cause::Sum(cage)))?;
        self.freshen(cage);
        Ok(true)
    }

    fn equation(&mut self) -> Result<bool, End> {
        let is_due =
            |(_, it): &(_, &Equation)| it.cells.iter().any(|at| self.is_changed[at.index()]);
        let due: Vec<_> = self.equations.iter().enumerate().filter(is_due).collect();
        self.is_changed.fill(false);
        let before = self.trail.len();
        for (at, equation) in due {
            let used = equation.support(self.geometry, &self.options_of(&equation.cells));
            let mut cells = equation.cells.iter().zip(used);
            cells.try_for_each(|(&cell, used)| self.keep(cell, used, Cause::Equation(at)))?;
        }
        Ok(self.trail.len() > before)
    }
}
