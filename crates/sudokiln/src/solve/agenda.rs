//! A position that is being narrowed, and what remains to be looked at in it.

use crate::model::{Constraint, bits};
use crate::{Cell, DigitSet};

/// A cell or a house has run out of digits.
pub(super) struct Contradiction;

/// The propagation that is still to be done after changes to a position.
pub(super) struct Agenda {
    /// Solved cells whose digit has not yet left their peers.
    solved: Vec<Cell>,
    /// A bit for each check whose cells changed since it last ran.
    due: Vec<u64>,
    /// For each cell in turn, a mask as long as `due` of the checks that include the cell.
    watchers: Vec<u64>,
}

impl Agenda {
    /// `checks` gives the cells of each check, in the order of their numbers.
    pub(super) fn new<'c>(
        cell_count: usize,
        checks: impl ExactSizeIterator<Item = &'c [Cell]>,
    ) -> Self {
        let words = checks.len().div_ceil(64);
        let mut watchers = vec![0; words * cell_count];
        for (at, cells) in checks.enumerate() {
            cells.iter().for_each(|it| watchers[it.index() * words + at / 64] |= 1 << (at % 64));
        }
        Self { solved: Vec::with_capacity(cell_count), due: vec![0; words], watchers }
    }
}

/// The digits that some cells hold at least once, at least twice, and as their only candidate.
#[derive(Clone, Copy, Default)]
pub(super) struct Spread {
    pub(super) once: DigitSet,
    pub(super) twice: DigitSet,
    pub(super) solved: DigitSet,
}

/// The candidates of every cell. Each change to them goes on the agenda.
pub(super) struct Position<'p> {
    cells: &'p mut [DigitSet],
    agenda: &'p mut Agenda,
}

impl<'p> Position<'p> {
    pub(super) fn new(cells: &'p mut [DigitSet], agenda: &'p mut Agenda) -> Self {
        agenda.solved.clear();
        agenda.due.fill(0);
        Self { cells, agenda }
    }

    #[inline]
    pub(super) fn get(&self, cell: Cell) -> DigitSet {
        self.cells[cell.index()]
    }

    #[inline]
    pub(super) fn spread(&self, cells: &[Cell]) -> Spread {
        cells.iter().map(|&cell| self.get(cell)).fold(Spread::default(), |so_far, digits| Spread {
            once: so_far.once | digits,
            twice: so_far.twice | so_far.once & digits,
            solved: so_far.solved | if is_open(digits) { DigitSet::EMPTY } else { digits },
        })
    }

    /// Puts a cell that has changed on the agenda.
    #[inline]
    pub(super) fn note(&mut self, cell: Cell) -> Result<(), Contradiction> {
        let (digits, Agenda { solved, due, watchers }) = (self.get(cell), &mut *self.agenda);
        if !is_open(digits) {
            if digits.is_empty() {
                return Err(Contradiction);
            }
            solved.push(cell);
        }
        let watchers = &watchers[cell.index() * due.len()..];
        due.iter_mut().zip(watchers).for_each(|(due, watching)| *due |= watching);
        Ok(())
    }

    /// Keeps only the `allowed` digits of a cell.
    #[inline]
    pub(super) fn keep(&mut self, cell: Cell, allowed: DigitSet) -> Result<(), Contradiction> {
        let digits = &mut self.cells[cell.index()];
        if digits.is_subset(allowed) {
            return Ok(());
        }
        *digits &= allowed;
        self.note(cell)
    }

    /// Places `digits`, each of which has one place among `cells` and must stand there.
    #[inline]
    pub(super) fn place_each(
        &mut self,
        cells: &[Cell],
        digits: DigitSet,
    ) -> Result<(), Contradiction> {
        for &cell in cells.iter().take_while(|_| !digits.is_empty()) {
            let forced = self.get(cell) & digits;
            if !forced.is_empty() {
                self.keep(cell, DigitSet::only(forced.single().ok_or(Contradiction)?))?;
            }
        }
        Ok(())
    }

    /// Keeps what a constraint's own narrowing keeps.
    #[inline]
    pub(super) fn fit(&mut self, constraint: &Constraint) -> Result<(), Contradiction> {
        let narrowed = constraint.narrowed(|cell| self.get(cell)).ok_or(Contradiction)?;
        constraint.cells.iter().zip(&narrowed).try_for_each(|(&cell, &kept)| self.keep(cell, kept))
    }

    #[inline]
    pub(super) fn next_solved(&mut self) -> Option<Cell> {
        self.agenda.solved.pop()
    }

    /// Removes and returns the first due check from `start` on, wrapping round to the beginning.
    #[inline]
    pub(super) fn next_due(&mut self, start: usize) -> Option<usize> {
        let (due, first) = (&mut self.agenda.due, start / 64);
        let (at, word) = match due.get(first).map_or(0, |word| word & (u64::MAX << (start % 64))) {
            0 => (first + 1..due.len())
                .chain(0..due.len())
                .map(|at| (at, due[at]))
                .find(|it| it.1 != 0)?,
            later => (first, later),
        };
        let bit = bits(word).next()?;
        due[at] ^= 1 << bit;
        Some(at * 64 + bit)
    }

    /// Marks an idempotent check as done, although its own changes have made it due again.
    #[inline]
    pub(super) fn mark_done(&mut self, check: usize) {
        self.agenda.due[check / 64] &= !(1 << (check % 64));
    }
}

/// Whether a cell has two or more candidates.
#[inline]
pub(super) fn is_open(digits: DigitSet) -> bool {
    digits.mask() & digits.mask().wrapping_sub(1) != 0
}
