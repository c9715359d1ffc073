//! The four types of conclusion that a unique loop allows.

use std::ops::ControlFlow::Continue;

use smallvec::SmallVec;

use crate::technique::board::{at_most, exactly};
use crate::technique::locked_sets::Masks;
use crate::technique::subsets::Subset;
use crate::technique::{Board, Group, Role, Step, Technique};
use crate::{Candidate, Cell, Digit, DigitSet};

/// Like the scale's other subsets, those of type 3 end with quads.
const LARGEST_SUBSET: usize = 4;

/// A step's value and then its type; the least wins. The value is a floating-point sum on purpose:
/// on the scale, rounding makes 4.6 + 0.1 less than 4.7.
type Rank = (f64, u8);

/// The value of a loop of `length` cells, plus `added` tenths for a subset: as a float for ranking,
/// and in tenths.
fn value(length: usize, added: u8) -> (f64, u8) {
    let tenths = [0, 1, 2, 5][(length.clamp(4, 10) - 4) / 2];
    (4.5 + f64::from(tenths) / 10.0 + f64::from(added) * 0.1, 45 + tenths + added)
}

/// The best step so far.
#[derive(Default)]
pub(super) struct Best(Option<(Rank, Box<Step>)>);

impl Best {
    pub(super) fn is_some(&self) -> bool {
        self.0.is_some()
    }

    fn yields_to(&self, rank: Rank) -> bool {
        self.0.as_ref().is_none_or(|(best, _)| rank < *best)
    }

    /// Whether a loop of `length` cells could do better.
    #[inline]
    pub(super) fn can_yield_to(&self, length: usize) -> bool {
        !self.is_some() || self.yields_to((value(length, 0).0, 1))
    }

    pub(super) fn into_step(self) -> Option<Step> {
        self.0.map(|(_, step)| *step)
    }
}

pub(super) struct Loop<'l> {
    board: &'l Board<'l>,
    cells: &'l [Cell],
    digits: DigitSet,
    roof: SmallVec<[Cell; 4]>,
    extras: DigitSet,
}

impl<'l> Loop<'l> {
    pub(super) fn new(board: &'l Board<'l>, cells: &'l [Cell], digits: DigitSet) -> Self {
        let roof = cells.iter().copied().filter(|&cell| board.candidates(cell) != digits).collect();
        let extras = cells.iter().fold(digits, |all, &cell| all | board.candidates(cell)) - digits;
        Self { board, cells, digits, roof, extras }
    }

    pub(super) fn offer_steps(&self, best: &mut Best) {
        let board = self.board;
        if let [roof] = self.roof[..] {
            self.offer(best, 1, board.candidates_in([roof], self.digits), None);
        } else if self.extras.single().is_some() {
            let seeing = board.common_peers(&self.roof).iter();
            self.offer(best, 2, board.candidates_in(seeing, self.extras), None);
        } else if self.roof.len() == 2 {
            for size in self.extras.len()..=LARGEST_SUBSET {
                for (house, roofs) in board.shared_houses(&self.roof) {
                    self.naked_subsets(best, house, roofs, size);
                    self.hidden_subsets(best, house, roofs, size);
                }
            }
        }
        if self.roof.len() == 2 {
            self.locked_digit(best);
        }
    }

    /// Type 3, where the extras of the two `roofs` act as one cell of a naked subset.
    fn naked_subsets(&self, best: &mut Best, house: usize, roofs: u32, size: usize) {
        let (board, empty) = (self.board, self.board.empty_slots(house));
        if at_most(empty, 2 * size - 1) {
            return;
        }
        let held = |slot: usize| board.candidates(board.geometry().cells_of(house)[slot]).mask();
        let in_both = self.extras & board.candidates(self.roof[0]) & board.candidates(self.roof[1]);
        let masks = Masks::new(size, empty & !roofs, held);
        let _ = masks.completing::<()>(self.extras.mask(), size - 1, &mut |slots, digits| {
            let shown =
                board.cells_at(house, slots).fold(in_both, |all, it| all | board.candidates(it));
            if exactly(shown.mask(), size) {
                let set = Subset { house, slots, digits: DigitSet::from_mask(digits) };
                let eliminations = Subset { slots: slots | roofs, ..set }.outside(board);
                self.offer(best, 3, eliminations, Some((set, size as u8 - 1)));
            }
            Continue(())
        });
    }

    /// Type 3, where the two `roofs` act as one cell of a hidden subset with the loop's digits.
    fn hidden_subsets(&self, best: &mut Best, house: usize, roofs: u32, size: usize) {
        let board = self.board;
        if at_most(board.empty_slots(house), 2 * size) {
            return;
        }
        let places = |digit| board.places(house, digit);
        let second_roof = roofs & (roofs - 1);
        let merged = self.digits.iter().fold(0, |all, digit| all | places(digit)) & !second_roof;
        let others = board.missing(house) - self.digits - self.extras;
        let masks = Masks::new(size, others.mask(), |digit| places(Digit::from_index(digit)));
        let _ = masks.completing::<()>(merged, size - 2, &mut |digits, slots| {
            let digits = DigitSet::from_mask(digits) | self.digits;
            let set = Subset { house, slots: slots & !roofs, digits };
            self.offer(best, 3, set.inside(board), Some((set, size as u8 - 2)));
            Continue(())
        });
    }

    /// Type 4, where one digit must lie in the two roofs, so the other cannot.
    fn locked_digit(&self, best: &mut Best) {
        let lock = self.digits.iter().find_map(|digit| {
            let mut shared = self.board.shared_houses(&self.roof);
            let (house, slots) =
                shared.find(|&(house, it)| self.board.places(house, digit) == it)?;
            Some(Subset { house, slots, digits: DigitSet::only(digit) })
        });
        if let Some(lock) = lock {
            let other = self.digits - lock.digits;
            self.offer(
                best,
                4,
                self.board.candidates_in(self.roof.clone(), other),
                Some((lock, 0)),
            );
        }
    }

    /// Keeps a step of type `kind` if it is the best yet. Types 3 and 4 work `within` one house,
    /// and type 3 adds some tenths.
    fn offer(
        &self,
        best: &mut Best,
        kind: u8,
        eliminations: Vec<Candidate>,
        within: Option<(Subset, u8)>,
    ) {
        let (value, tenths) = value(self.cells.len(), within.map_or(0, |(_, added)| added));
        if eliminations.is_empty() || !best.yields_to((value, kind)) {
            return;
        }
        let technique = match self.cells.len() {
            4 => Technique::UniqueRectangle,
            _ => Technique::UniqueLoop,
        };
        let roof = Group { role: Role::Roof, cells: self.roof.to_vec(), digits: self.extras };
        let set = within.filter(|_| kind == 3).map(|(set, _)| set.group(self.board));
        let step = Step {
            eliminations,
            digits: self.digits,
            cells: self.cells.to_vec(),
            houses: within.iter().map(|(set, _)| self.board.house(set.house)).collect(),
            groups: [roof].into_iter().chain(set).collect(),
            ..Step::new(technique, tenths)
        };
        best.0 = Some(((value, kind), Box::new(step)));
    }
}
