//! Unique rectangles and loops: cells that must not end up with two interchangeable digits.
//!
//! Evidence: `cells` is the loop in order and `digits` its two digits. The first group is the roof:
//! the cells with extra digits, and those digits. Types 3 and 4 name their house in `houses`. Type 3
//! adds a set: the subset's other cells, and all its digits.

use std::ops::ControlFlow::Continue;
use std::ops::RangeInclusive;

use smallvec::SmallVec;

use super::board::{at_most, exactly};
use super::subsets::{Masks, Subset};
use super::{Board, Found, Group, Role, Step, Technique};
use crate::model::Meter;
use crate::{Candidate, Cell, Digit, DigitSet, Stopped};

/// Like the scale's other subsets, those of type 3 end with quads.
const LARGEST_SUBSET: usize = 4;

/// The best step from a loop with one of these `lengths`: lowest value, then type, then first found.
pub(super) fn find(
    board: &Board<'_>,
    lengths: RangeInclusive<usize>,
    meter: &mut Meter<'_>,
) -> Found {
    if !board.is_classic() {
        return Ok(None);
    }
    let mut search = Search {
        board,
        lengths,
        pair: [Digit::from_index(0); 2],
        path: SmallVec::new(),
        visited: [0; 2],
        best: None,
    };
    for start in board.geometry().cells() {
        let mut digits = board.candidates(start).iter();
        if let (Some(a), Some(b), None) = (digits.next(), digits.next(), digits.next()) {
            search.pair = [a, b];
            search.enter(start, None, Roofs::default(), meter)?;
        }
    }
    Ok(search.best.map(|(_, step)| step))
}

/// The value as the scale's binary sum, in which 4.6 + 0.1 is less than 4.7, and then the type.
type Rank = (f64, u8);

/// The value of a loop of `length` cells, with `added` tenths for a subset.
fn value(length: usize, added: u8) -> (f64, u8) {
    let tenths = [0, 1, 2, 5][(length.clamp(4, 10) - 4) / 2];
    (4.5 + f64::from(tenths) / 10.0 + f64::from(added) * 0.1, 45 + tenths + added)
}

#[derive(Clone, Copy, Default)]
struct Roofs {
    count: usize,
    /// The extra digits met. As in Sudoku Explainer, abandoned branches count too.
    extras: DigitSet,
}

struct Search<'b> {
    board: &'b Board<'b>,
    lengths: RangeInclusive<usize>,
    pair: [Digit; 2],
    path: SmallVec<[Cell; 16]>,
    /// The houses of the path's even-placed and odd-placed cells, one bit each.
    visited: [u128; 2],
    best: Option<(Rank, Step)>,
}

impl Search<'_> {
    fn digits(&self) -> DigitSet {
        self.pair.into_iter().collect()
    }

    /// The slots of `house` that hold both digits.
    fn places(&self, house: usize) -> u32 {
        self.board.places(house, self.pair[0]) & self.board.places(house, self.pair[1])
    }

    /// Extends the path to `cell`, reached through the house `through`, if a loop could follow.
    fn enter(
        &mut self,
        cell: Cell,
        through: Option<usize>,
        roofs: Roofs,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stopped> {
        let (length, mut houses, mut is_paired) = (self.path.len() + 1, 0, true);
        for house in self.board.houses_of(cell) {
            houses |= 1u128 << house;
            is_paired &= !at_most(self.places(house), 1);
        }
        let parity = length % 2;
        let can_win = self.beats((value(length + parity, 0).0, 1)) && length <= *self.lengths.end();
        if !is_paired || self.visited[parity] & houses != 0 || !can_win {
            return Ok(());
        }
        meter.spend(u64::from(length % 4 == 0))?;
        self.path.push(cell);
        self.visited[parity] ^= houses;
        self.leave(cell, through, roofs, meter)?;
        self.visited[parity] ^= houses;
        self.path.pop();
        Ok(())
    }

    fn leave(
        &mut self,
        cell: Cell,
        through: Option<usize>,
        mut roofs: Roofs,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stopped> {
        for house in self.board.houses_of(cell).filter(|&house| Some(house) != through) {
            for next in self.board.cells_at(house, self.places(house)) {
                if !self.path.contains(&next) {
                    let extras = self.board.candidates(next) - self.digits();
                    roofs.extras |= extras;
                    if extras.is_empty() || roofs.count < 2 || roofs.extras.single().is_some() {
                        let count = roofs.count + usize::from(!extras.is_empty());
                        self.enter(next, Some(house), Roofs { count, ..roofs }, meter)?;
                    }
                } else if next == self.path[0]
                    && self.visited[0] == self.visited[1]
                    && self.lengths.contains(&self.path.len())
                {
                    meter.spend(1)?;
                    self.examine();
                }
            }
        }
        Ok(())
    }

    /// Offers what follows from the closed path.
    fn examine(&mut self) {
        let board = self.board;
        let roof: SmallVec<[Cell; 4]> = self.roof().collect();
        let extras = self.extras();
        if roof.len() == 1 {
            self.offer(1, board.candidates_in([roof[0]], self.digits()), None);
        } else if extras.single().is_some() {
            self.offer(2, board.candidates_in(board.common_peers(&roof).iter(), extras), None);
        }
        if roof.len() != 2 {
            return;
        }
        if extras.single().is_none() {
            for size in extras.len()..=LARGEST_SUBSET {
                for (house, slots) in board.shared_houses(&roof) {
                    self.naked_subsets(house, slots, size);
                    self.hidden_subsets(house, slots, size);
                }
            }
        }
        let [a, b] = self.pair;
        let lock = [(a, b), (b, a)].into_iter().find_map(|(locked, other)| {
            let mut shared = board.shared_houses(&roof);
            shared.find(|&(house, slots)| board.places(house, locked) == slots).zip(Some(other))
        });
        if let Some(((house, slots), other)) = lock {
            let eliminations = board.candidates_in(roof.iter().copied(), DigitSet::only(other));
            self.offer(4, eliminations, Some((Subset { house, slots, digits: extras }, 0)));
        }
    }

    fn roof(&self) -> impl Iterator<Item = Cell> {
        self.path.iter().copied().filter(|&cell| self.board.candidates(cell) != self.digits())
    }

    fn extras(&self) -> DigitSet {
        self.roof().fold(DigitSet::EMPTY, |all, cell| all | self.board.candidates(cell))
            - self.digits()
    }

    /// Type 3, where the extras of the two `roofs` act as one cell of a naked subset.
    fn naked_subsets(&mut self, house: usize, roofs: u32, size: usize) {
        let (board, empty) = (self.board, self.board.empty_slots(house));
        if at_most(empty, 2 * size - 1) {
            return;
        }
        let held = |slot: usize| board.candidates(board.geometry().cells_of(house)[slot]).mask();
        let extras = self.extras().mask();
        let in_both = board.cells_at(house, roofs).map(|cell| board.candidates(cell).mask());
        let in_both = in_both.fold(extras, |both, held| both & held);
        let masks = Masks::new(size, empty & !roofs, held);
        let _ = masks.completing::<()>(extras, size - 1, &mut |slots, digits| {
            let others = board.cells_at(house, slots).map(|cell| board.candidates(cell).mask());
            if exactly(others.fold(in_both, |all, held| all | held), size) {
                let set = Subset { house, slots, digits: DigitSet::from_mask(digits) };
                let eliminations = Subset { slots: slots | roofs, ..set }.outside(board);
                self.offer(3, eliminations, Some((set, size as u8 - 1)));
            }
            Continue(())
        });
    }

    /// Type 3, where the two `roofs` act as one cell of a hidden subset with the loop's digits.
    fn hidden_subsets(&mut self, house: usize, roofs: u32, size: usize) {
        let board = self.board;
        if at_most(board.empty_slots(house), 2 * size) {
            return;
        }
        let places = |digit| board.places(house, digit);
        let merged = (places(self.pair[0]) | places(self.pair[1])) & !(roofs & (roofs - 1));
        let others = board.missing(house) - self.digits() - self.extras();
        let masks = Masks::new(size, others.mask(), |digit| places(Digit::from_index(digit)));
        let _ = masks.completing::<()>(merged, size - 2, &mut |digits, slots| {
            let digits = DigitSet::from_mask(digits) | self.digits();
            let set = Subset { house, slots: slots & !roofs, digits };
            self.offer(3, set.inside(board), Some((set, size as u8 - 2)));
            Continue(())
        });
    }

    fn beats(&self, rank: Rank) -> bool {
        self.best.as_ref().is_none_or(|(best, _)| rank < *best)
    }

    /// Keeps a step of type `kind` if it is the best yet. Types 3 and 4 work `within` one house, and
    /// type 3 adds some tenths.
    fn offer(&mut self, kind: u8, eliminations: Vec<Candidate>, within: Option<(Subset, u8)>) {
        let (value, tenths) = value(self.path.len(), within.map_or(0, |(_, added)| added));
        if eliminations.is_empty() || !self.beats((value, kind)) {
            return;
        }
        let is_rectangle = self.path.len() == 4;
        let technique =
            if is_rectangle { Technique::UniqueRectangle } else { Technique::UniqueLoop };
        let roof = Group { role: Role::Roof, cells: self.roof().collect(), digits: self.extras() };
        let set = within.filter(|_| kind == 3).map(|(set, _)| set.group(self.board));
        let step = Step {
            eliminations,
            digits: self.digits(),
            cells: self.path.to_vec(),
            houses: within.iter().map(|(set, _)| self.board.house(set.house)).collect(),
            groups: [roof].into_iter().chain(set).collect(),
            ..Step::new(technique, tenths)
        };
        self.best = Some(((value, kind), step));
    }
}
