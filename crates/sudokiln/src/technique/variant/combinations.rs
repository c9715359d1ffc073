//! The ways to fill the empty cells of a cage, or any cells with a known sum.

use std::ops::ControlFlow::{Break, Continue};

use smallvec::SmallVec;

use crate::model::Geometry;
use crate::technique::board::Scan;
use crate::technique::{Board, Group, Role};
use crate::{Candidate, Cell, Digit, DigitSet};

/// With more cells than this there are too many orders to try, for us as for a player. A
/// combination then fits if each cell has one of its digits, and each digit has a cell.
const MOST_ARRANGED: usize = 5;

/// A few cells. This and [`Options`] hold fewer inline than the types of a constraint, since few
/// cages have more than eight empty cells.
pub(super) type Cells = SmallVec<[Cell; 8]>;
/// Candidates for each of a few cells.
pub(super) type Options = SmallVec<[DigitSet; 8]>;

/// What is left to do in one cage.
pub(super) struct OpenCage<'g> {
    pub(super) id: usize,
    /// The empty cells.
    pub(super) cells: Cells,
    /// Their candidates.
    pub(super) options: Options,
    placed: DigitSet,
    by_sum: &'g [DigitSet],
}

impl<'g> OpenCage<'g> {
    #[inline]
    pub(super) fn new(board: &Board<'g>, id: usize) -> Self {
        let (cells, options, placed) = (Cells::new(), Options::new(), DigitSet::EMPTY);
        let mut cage =
            Self { id, cells, options, placed, by_sum: board.geometry().combinations(id) };
        for &cell in &board.geometry().cages()[id].cells {
            if let Some(digit) = board.digit(cell) {
                cage.placed.insert(digit);
            } else {
                cage.cells.push(cell);
                cage.options.push(board.candidates(cell));
            }
        }
        cage
    }

    /// Every cage that has two or more empty cells.
    #[inline]
    pub(super) fn all(board: &Board<'g>) -> impl Iterator<Item = Self> {
        let ids = 0..board.geometry().cages().len();
        ids.filter(|&id| empty_count(board, id) > 1).map(|id| Self::new(board, id))
    }

    /// The first result of `look` over the cages with two or more empty cells. A cage in which it
    /// found nothing is skipped until its own cells change, so no change elsewhere may give it a
    /// result.
    #[inline]
    pub(super) fn first<T>(
        board: &Board<'g>,
        scan: Scan,
        mut look: impl FnMut(Self) -> Option<T>,
    ) -> Option<T> {
        let mut in_cage = |id| {
            let found = (empty_count(board, id) > 1).then(|| look(Self::new(board, id))).flatten();
            found.map_or(Continue(()), Break)
        };
        let mut ids = 0..board.geometry().cages().len();
        ids.try_for_each(|id| board.scan_cage(id, scan, || in_cage(id))).break_value()
    }

    /// The sets of digits that make up the rest of the sum, whatever the candidates.
    #[inline]
    pub(super) fn combinations(&self) -> impl Iterator<Item = DigitSet> + Clone + use<'g> {
        let placed = self.placed;
        self.by_sum.iter().filter(move |&&all| placed.is_subset(all)).map(move |&all| all - placed)
    }

    /// The combinations that the candidates allow.
    pub(super) fn fitting(&self) -> impl Iterator<Item = DigitSet> {
        self.combinations().filter(|&digits| fits(&self.options, digits))
    }

    /// The candidates that take part in none of `combinations`.
    pub(super) fn unused(
        &self,
        board: &Board<'_>,
        combinations: impl Iterator<Item = DigitSet>,
    ) -> Vec<Candidate> {
        board.candidates_outside(&self.cells, &support(&self.options, combinations))
    }

    /// A group for each of `combinations`.
    pub(super) fn evidence(&self, combinations: impl Iterator<Item = DigitSet>) -> Vec<Group> {
        let group = |digits| Group { role: Role::Combination, cells: self.cells.to_vec(), digits };
        combinations.map(group).collect()
    }
}

#[inline]
pub(super) fn empty_count(board: &Board<'_>, cage: usize) -> usize {
    let cells = &board.geometry().cages()[cage].cells;
    cells.iter().filter(|&&cell| board.value(cell) == 0).count()
}

/// For each cell, the `options` that take part in one of `combinations`.
#[inline]
pub(super) fn support(
    options: &[DigitSet],
    combinations: impl Iterator<Item = DigitSet>,
) -> Options {
    let mut used = Options::from_elem(DigitSet::EMPTY, options.len());
    let present = options.iter().fold(DigitSet::EMPTY, |all, &digits| all | digits);
    for digits in combinations.filter(|digits| digits.is_subset(present)) {
        if options.iter().zip(&used).any(|(&own, &used)| !(own & digits).is_subset(used)) {
            arrange(options, digits, &mut used);
        }
    }
    used
}

/// Whether the cells can take one of `digits` each.
fn fits(options: &[DigitSet], digits: DigitSet) -> bool {
    match options {
        [] => true,
        _ if options.len() > MOST_ARRANGED => {
            let present = options.iter().fold(DigitSet::EMPTY, |all, &own| all | own);
            digits.is_subset(present) && options.iter().all(|&own| !(own & digits).is_empty())
        }
        [first, rest @ ..] => {
            (*first & digits).iter().any(|it| fits(rest, digits - DigitSet::only(it)))
        }
    }
}

/// Like [`fits`], and adds to `used` what each cell can then take.
fn arrange(options: &[DigitSet], digits: DigitSet, used: &mut [DigitSet]) -> bool {
    match options {
        [] => true,
        [last] => {
            used[0] |= *last & digits;
            digits.is_subset(*last)
        }
        [first, second] => {
            let lower = DigitSet::from_mask(digits.mask() & digits.mask().wrapping_neg());
            let mut fits = false;
            for (one, other) in [(lower, digits - lower), (digits - lower, lower)] {
                if one.is_subset(*first) && other.is_subset(*second) {
                    (used[0], used[1], fits) = (used[0] | one, used[1] | other, true);
                }
            }
            fits
        }
        _ if options.len() > MOST_ARRANGED => {
            let fits = fits(options, digits);
            let cells = used.iter_mut().zip(options).filter(|_| fits);
            cells.for_each(|(used, &own)| *used |= own & digits);
            fits
        }
        [first, rest @ ..] => {
            let mut fits = false;
            for digit in (*first & digits).iter().map(DigitSet::only) {
                if arrange(rest, digits - digit, &mut used[1..]) {
                    used[0] |= digit;
                    fits = true;
                }
            }
            fits
        }
    }
}

/// A linear equation: the sum of some cells minus the sum of the others is `total`. Digits may
/// repeat where the rules allow.
pub(super) struct Equation {
    /// The first `added` cells are added, and the rest are subtracted.
    pub(super) cells: Cells,
    pub(super) added: usize,
    pub(super) total: i32,
}

impl Equation {
    /// For each cell, the `options` that take part in a solution.
    pub(super) fn support(&self, geometry: &Geometry, options: &[DigitSet]) -> Options {
        let mut used = Options::from_elem(DigitSet::EMPTY, options.len());
        self.extend(geometry, options, self.total, &mut used);
        used
    }

    /// Solves for the last `options.len()` cells, which must contribute `total`. Adds the digits of
    /// every solution to `used`, and returns whether there is one.
    fn extend(
        &self,
        geometry: &Geometry,
        options: &[DigitSet],
        total: i32,
        used: &mut [DigitSet],
    ) -> bool {
        let at = self.cells.len() - options.len();
        let sign = if at < self.added { 1 } else { -1 };
        if let [last] = options {
            let digit = u8::try_from(sign * total).ok().and_then(Digit::new);
            let digit = digit.filter(|&digit| last.contains(digit));
            return digit.map(|digit| used[0].insert(digit)).is_some();
        }
        let peers = geometry.peer_set(self.cells[at]);
        let mut rest = Options::from_slice(&options[1..]);
        let mut fits = false;
        for digit in options[0].iter() {
            for ((left, &all), &cell) in
                rest.iter_mut().zip(&options[1..]).zip(&self.cells[at + 1..])
            {
                *left = if peers.contains(cell) { all - DigitSet::only(digit) } else { all };
            }
            if self.extend(geometry, &rest, total - sign * i32::from(digit.get()), &mut used[1..]) {
                used[0].insert(digit);
                fits = true;
            }
        }
        fits
    }
}
