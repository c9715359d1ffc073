//! Constraints: the few kinds of condition to which every rule is lowered.
//!
//! The solver, the techniques and the game see only houses, [`Distinct`] groups and
//! [`Constraint`]s. What [`Relation::narrow`] removes is stated exactly for each kind, because
//! ratings and seeded puzzles depend on it. It may be made faster, but no stronger or weaker.

mod automaton;
mod contains;
mod pairs;
mod sets;
mod sums;
#[cfg(test)]
mod tests;

use smallvec::SmallVec;

pub(crate) use automaton::Automaton;
pub(crate) use pairs::Table;
pub(crate) use sets::{Split, combinations, fits, sum_bounds};
pub(crate) use sums::{Sums, Term};

use super::{Cell, Digit, DigitSet, House, HouseKind};
use crate::Variant;

/// The cells of a constraint. A cell's place among them is its *slot*.
pub(crate) type Cells = SmallVec<[Cell; 12]>;

/// The digits that each slot may hold. A filled cell has its digit alone.
pub(crate) type Options = SmallVec<[DigitSet; 16]>;

/// What in a puzzle a constraint comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Source {
    /// The cage at this place in [`Rules::cages`](crate::Rules::cages).
    Cage(usize),
    /// The mark at this place in [`Rules::marks`](crate::Rules::marks).
    Mark(usize),
    /// A rule that holds throughout the grid.
    Variant(Variant),
}

/// Cells that repeat no digit. Unlike a house, they need not hold every digit.
#[derive(Clone, Debug)]
pub(crate) struct Distinct {
    pub(crate) source: Source,
    pub(crate) cells: Cells,
}

/// A condition on the digits of some cells.
#[derive(Clone, Debug)]
pub(crate) struct Constraint {
    pub(crate) source: Source,
    pub(crate) cells: Cells,
    pub(crate) relation: Relation,
}

/// What a constraint asks of its slots.
#[derive(Clone, Debug)]
pub(crate) enum Relation {
    /// Each slot holds one of these digits.
    Allowed(DigitSet),
    /// The digits of each slot and the next are a pair of the table.
    Pairs(Table),
    /// The slots hold the digits of one of these sets, once each.
    Sets(Vec<DigitSet>),
    /// The slots fall into parts in one of these ways, and each part holds a set of digits.
    Splits(Vec<Split>),
    /// Sums of the slots are equal.
    Sums(Sums),
    /// The slots hold these digits, each at least as often as it is listed.
    Contains(Vec<Digit>),
    /// The automaton accepts the slots in their order.
    Automaton(Automaton),
}

impl Relation {
    /// Whether narrowing twice is sure to remove no more than narrowing once.
    pub(crate) fn is_idempotent(&self) -> bool {
        match self {
            Self::Allowed(_) | Self::Pairs(_) | Self::Contains(_) | Self::Automaton(_) => true,
            Self::Sums(sums) => sums.is_never_wide(),
            Self::Sets(_) | Self::Splits(_) => false,
        }
    }

    /// Removes options that cannot be part of a solution. It returns false if it finds that there
    /// is none, and then leaves the options in any state. With one option in every slot, it
    /// returns whether the relation holds.
    #[inline]
    pub(crate) fn narrow(&self, options: &mut [DigitSet]) -> bool {
        match self {
            Self::Allowed(allowed) => options.iter_mut().all(|digits| {
                *digits &= *allowed;
                !digits.is_empty()
            }),
            Self::Pairs(table) => table.narrow(options),
            Self::Sets(sets) => sets::narrow(sets, options),
            Self::Splits(splits) => sets::narrow_splits(splits, options),
            Self::Sums(sums) => sums.narrow(options),
            Self::Contains(digits) => contains::narrow(digits, options),
            Self::Automaton(automaton) => automaton.narrow(options),
        }
    }
}

impl Constraint {
    /// The approximate cost of narrowing it once, in the units of a `Limit`.
    pub(crate) fn work(&self) -> u64 {
        let tries = match &self.relation {
            Relation::Sets(sets) => sets.len(),
            Relation::Splits(splits) => splits.iter().map(|split| split.choices.len()).sum(),
            Relation::Automaton(automaton) => {
                3 * automaton.layers.iter().map(Vec::len).sum::<usize>()
            }
            Relation::Sums(_) => 20 * self.cells.len(),
            _ => 0,
        };
        1 + tries as u64 / 200
    }

    /// The options of each slot, as `digits_of` gives them for its cell.
    #[inline]
    pub(crate) fn options(&self, digits_of: impl Fn(Cell) -> DigitSet) -> Options {
        // Filling an array is several times faster than collecting into a `SmallVec`.
        let mut inline = [DigitSet::EMPTY; 16];
        match inline.get_mut(..self.cells.len()) {
            Some(slots) => {
                slots.iter_mut().zip(&self.cells).for_each(|(it, &cell)| *it = digits_of(cell))
            }
            None => return self.cells.iter().map(|&cell| digits_of(cell)).collect(),
        }
        Options::from_buf_and_len(inline, self.cells.len())
    }

    /// The [`Self::options`] after [`Relation::narrow`], or `None` if that finds no solution.
    #[inline]
    pub(crate) fn narrowed(&self, digits_of: impl Fn(Cell) -> DigitSet) -> Option<Options> {
        let mut options = self.options(digits_of);
        self.relation.narrow(&mut options).then_some(options)
    }
}

/// Collects what the rules of a puzzle lower to.
pub(crate) struct Lowering {
    /// The source of whatever is added next.
    pub(crate) source: Source,
    pub(crate) houses: Vec<(House, Cells)>,
    pub(crate) distinct: Vec<Distinct>,
    pub(crate) constraints: Vec<Constraint>,
}

impl Lowering {
    pub(crate) fn new(source: Source) -> Self {
        Self { source, houses: Vec::new(), distinct: Vec::new(), constraints: Vec::new() }
    }

    /// The cells, in reading order, hold every digit once.
    pub(crate) fn house(&mut self, house: House, cells: impl IntoIterator<Item = Cell>) {
        self.houses.push((house, cells.into_iter().collect()));
    }

    /// Adds a house of `kind` with the next free index. A house's id must fit a byte, so after 256
    /// houses the cells become a distinct group instead.
    pub(crate) fn next_house(&mut self, kind: HouseKind, cells: &[Cell]) {
        if self.houses.len() > usize::from(u8::MAX) {
            return self.distinct(cells);
        }
        let index = self.houses.iter().filter(|(house, _)| house.kind == kind).count() as u8;
        self.house(House { kind, index }, cells.iter().copied());
    }

    /// The cells repeat no digit.
    pub(crate) fn distinct(&mut self, cells: &[Cell]) {
        self.distinct.push(Distinct { source: self.source, cells: cells.into() });
    }

    /// The cells must satisfy `relation`. For sets and splits, a house or a distinct group must
    /// already make the cells differ.
    pub(crate) fn relate(&mut self, cells: &[Cell], relation: Relation) {
        self.constraints.push(Constraint { source: self.source, cells: cells.into(), relation });
    }
}
