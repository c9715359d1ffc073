//! Follows an assumption through singles and cage sums, and keeps a trail of what it found.
//!
//! Ratings depend on exactly what this finds, so it shares nothing with the solver.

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
    /// No way to make up this cage's sum has it.
    Sum(usize),
    /// No solution of the equation at this place in the list has it.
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
        let value = |cell: Cell| Digit::new(board.values()[cell.index()]);
        let options = |cell| value(cell).map_or(board.candidates(cell), DigitSet::only);
        let cells = board.geometry().cells();
        Self {
            options: cells.clone().map(options).collect(),
            is_filled: cells.map(|cell| value(cell).is_some()).collect(),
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
    /// For each cage, whether its cells changed since its sum was tried.
    is_stale: Vec<bool>,
    /// A bit for each house whose cells changed since it was searched for hidden singles.
    stale_houses: [u64; 2],
    /// For each cell, whether it changed since the equations were tried.
    is_changed: Vec<bool>,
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
            is_stale: vec![false; geometry.cages().len()],
            stale_houses: [0; 2],
            is_changed: vec![false; geometry.cell_count()],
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
        self.is_stale.fill(false);
        self.is_changed.fill(false);
        (self.searched, self.stale_houses) = (0, [0; 2]);
        self.fill(cell, digit, Cause::Assumed)?;
        while self.naked_single()? || self.sum()? || self.hidden_single()? || self.equation()? {
            if self.trail.len() > bound {
                return Err(End::TooLong);
            }
        }
        Ok(())
    }

    fn fill(&mut self, cell: Cell, digit: Digit, cause: Cause) -> Result<(), End> {
        self.position.is_filled[cell.index()] = true;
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
        if let Some(cage) = self.geometry.cage_of(cell) {
            self.is_stale[cage] = true;
        }
        for seat in self.geometry.seats(cell) {
            self.stale_houses[usize::from(seat.house / 64)] |= 1 << (seat.house % 64);
        }
        if options.is_empty() { Err(End::NoDigit(cell)) } else { Ok(()) }
    }

    fn naked_single(&mut self) -> Result<bool, End> {
        while let Some(&(Fact { cell, .. }, _)) = self.trail.get(self.searched) {
            self.searched += 1;
            if !self.position.is_filled[cell.index()]
                && let Some(digit) = self.position.options[cell.index()].single()
            {
                return self.fill(cell, digit, Cause::LastDigit).map(|()| true);
            }
        }
        Ok(false)
    }

    fn hidden_single(&mut self) -> Result<bool, End> {
        let [low, high] = self.stale_houses;
        for house in bits(low).chain(bits(high).map(|house| house + 64)) {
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

    fn sum(&mut self) -> Result<bool, End> {
        let Some(cage) = self.is_stale.iter().position(|&is_stale| is_stale) else {
            return Ok(false);
        };
        let cells = &self.geometry.cages()[cage].cells;
        let used =
            support(&self.options_of(cells), self.geometry.combinations(cage).iter().copied());
        cells
            .iter()
            .zip(used)
            .try_for_each(|(&cell, used)| self.keep(cell, used, Cause::Sum(cage)))?;
        self.is_stale[cage] = false;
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
