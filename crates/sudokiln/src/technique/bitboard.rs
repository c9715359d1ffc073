//! Singles and locked candidates in bulk, for a puzzle whose solution is known.
//!
//! The position in which these techniques run out of steps does not depend on the order of the
//! steps. So a question such as "do hidden singles finish it?" can be answered without a [`Board`].
//! The tests check the answers against one.
//!
//! Knowing the solution makes singles cheap to detect. Only the *wrong* candidates are kept, as a
//! set of cells for each digit. A cell is a naked single if it is in none of the sets, and a hidden
//! single if one of its houses has no cell in the set of its correct digit.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Sub};

use super::{Board, locked, singles};
use crate::model::{CellSet, Geometry, bits};
use crate::{Cell, Digit, Grid, Rating};

/// The techniques that can be applied in bulk. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Bulk {
    FullHouses,
    InBoxes,
    HiddenSingles,
    Singles,
    Locked,
}

impl Bulk {
    pub(crate) const ALL: [Self; 5] =
        [Self::FullHouses, Self::InBoxes, Self::HiddenSingles, Self::Singles, Self::Locked];

    /// The value of its hardest step.
    pub(crate) fn rating(self) -> Rating {
        match self {
            Self::FullHouses => singles::FULL_HOUSE,
            Self::InBoxes => singles::IN_BOX,
            Self::HiddenSingles => singles::IN_LINE,
            Self::Singles => singles::NAKED,
            Self::Locked => Rating::from_tenths(locked::CLAIMING),
        }
    }

    /// The strongest stage rated at most `ceiling`. With cages or marks, locked candidates are left
    /// out: eliminating those early could change which steps on cages and marks apply.
    pub(crate) fn within(ceiling: Rating, geometry: &Geometry) -> Option<Self> {
        let most = if geometry.constraints().is_empty() { Self::Locked } else { Self::Singles };
        Self::ALL.into_iter().rfind(|&bulk| bulk.rating() <= ceiling && bulk <= most)
    }
}

/// A position on bitboards, whatever their width.
pub(crate) trait Position<'g> {
    /// Applies the techniques of `bulk` until they stall. If `goal` is not empty, it also stops
    /// once all those cells are filled. Returns whether anything changed.
    fn advance(&mut self, bulk: Bulk, goal: &[Cell]) -> bool;

    /// Toggles each of `cells` between given and blank, and resets the position to the new givens.
    fn restart_flipping(&mut self, cells: &[Cell]);

    fn is_filled(&self, cell: Cell) -> bool;

    fn empty_count(&self) -> usize;

    /// The same position as a [`Board`], on which the other techniques work.
    fn board(&self) -> Board<'g>;
}

/// Calls `work` with the position of `givens`, whose every digit agrees with `solution`.
pub(crate) fn with_position<'g, T>(
    givens: &Grid,
    solution: &'g Grid,
    work: impl FnOnce(&mut dyn Position<'g>) -> T,
) -> T {
    match (givens.values().len(), givens.rules().size()) {
        (..=128, _) => work(&mut Bitboards::<2, 11>::new(givens, solution)),
        (..=384, ..=16) => work(&mut Bitboards::<6, 16>::new(givens, solution)),
        _ => work(&mut Bitboards::<10, 25>::new(givens, solution)),
    }
}

/// A set of cells, as `WORDS` 64-bit words.
#[derive(Clone, Copy, PartialEq)]
struct Set<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Set<WORDS> {
    const EMPTY: Self = Self([0; WORDS]);

    #[inline(always)]
    fn of(cells: &CellSet) -> Self {
        Self(from_fn(|at| cells.words()[at]))
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Itself if `condition` holds, and otherwise empty, without a branch.
    #[inline(always)]
    fn only_if(self, condition: bool) -> Self {
        Self(self.0.map(|word| word & u64::from(condition).wrapping_neg()))
    }

    #[inline(always)]
    fn for_each(self, mut visit: impl FnMut(Cell)) {
        for (at, word) in self.0.into_iter().enumerate() {
            for bit in bits(word) {
                visit(Cell::new(64 * at + bit));
            }
        }
    }

    #[inline(always)]
    fn flip_if(&mut self, cell: Cell, condition: bool) {
        self.0[cell.index() / 64 % WORDS] ^= u64::from(condition) << (cell.index() % 64);
    }
}

macro_rules! set_operator {
    ($trait:ident::$method:ident($one:ident, $other:ident) = $word:expr) => {
        impl<const WORDS: usize> $trait for Set<WORDS> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(from_fn(|at| {
                    let ($one, $other) = (self.0[at], other.0[at]);
                    $word
                }))
            }
        }
    };
}
set_operator!(BitAnd::bitand(one, other) = one & other);
set_operator!(BitOr::bitor(one, other) = one | other);
set_operator!(Sub::sub(one, other) = one & !other);

struct Bitboards<'g, const WORDS: usize, const DIGITS: usize> {
    solution: &'g Grid,
    geometry: &'g Geometry,
    /// By digit, its cells in the solution.
    truth: [Set<WORDS>; DIGITS],
    /// The cells that are not given.
    first_blank: Set<WORDS>,
    /// By digit, the cells where it is wrong and that see no given of that digit.
    first_wrong: [Set<WORDS>; DIGITS],
    blank: Set<WORDS>,
    /// By digit, where it is a wrong candidate. Only the cells that are still blank count.
    wrong: [Set<WORDS>; DIGITS],
}

impl<'g, const WORDS: usize, const DIGITS: usize> Bitboards<'g, WORDS, DIGITS> {
    fn new(givens: &Grid, solution: &'g Grid) -> Self {
        let geometry = solution.rules().geometry();
        let (mut blank, mut truth) = (Set::EMPTY, [Set::EMPTY; DIGITS]);
        for (at, (values, answers)) in
            givens.values().chunks(64).zip(solution.values().chunks(64)).enumerate()
        {
            let mut blanks = 0;
            for (bit, (&value, &answer)) in values.iter().zip(answers).enumerate() {
                blanks |= u64::from(value == 0) << bit;
                truth[usize::from(answer - 1)].0[at] |= 1 << bit;
            }
            blank.0[at] = blanks;
        }
        let wrong = [Set::EMPTY; DIGITS];
        let mut boards = Self {
            solution,
            geometry,
            truth,
            first_blank: blank,
            first_wrong: wrong,
            blank,
            wrong,
        };
        (0..geometry.size()).for_each(|digit| boards.survey(digit));
        boards.wrong = boards.first_wrong;
        boards
    }

    /// Works out where the givens leave `digit` as a wrong candidate.
    #[inline(always)]
    fn survey(&mut self, digit: usize) {
        let mut open = Set([u64::MAX; WORDS]) - self.truth[digit];
        (self.truth[digit] - self.first_blank)
            .for_each(|given| open = open - Set::of(self.geometry.peer_set(given)));
        self.first_wrong[digit] = open;
    }

    /// The blanks where `digit` belongs.
    #[inline(always)]
    fn right(&self, digit: usize) -> Set<WORDS> {
        self.truth[digit] & self.blank
    }

    #[inline(always)]
    fn house(&self, id: u8) -> Set<WORDS> {
        Set::of(self.geometry.house_set(id.into()))
    }

    /// Fills `cell` with `digit` if `condition` holds.
    #[inline(always)]
    fn place_if(&mut self, cell: Cell, digit: usize, condition: bool) {
        self.blank.flip_if(cell, condition);

        self.wrong[digit] =
            self.wrong[digit] - Set::of(self.geometry.peer_set(cell)).only_if(condition);
    }

    /// Places `cell` if it is a full house or a hidden single that `bulk` allows.
    #[inline(always)]
    fn try_in_houses(&mut self, cell: Cell, digit: usize, bulk: Bulk) {
        let (rivals, seats) = (self.wrong[digit] & self.blank, self.geometry.seats(cell));
        let mut is_single = false;
        if bulk >= Bulk::HiddenSingles {
            seats.iter().for_each(|seat| is_single |= (rivals & self.house(seat.house)).is_empty());
        } else {
            let mut others = self.blank;
            others.flip_if(cell, true);
            let boxes = if bulk == Bulk::InBoxes { self.geometry.boxes().end } else { 0 };
            for seat in seats {
                let open = if usize::from(seat.house) < boxes { rivals } else { others };
                is_single |= (open & self.house(seat.house)).is_empty();
            }
        }
        self.place_if(cell, digit, is_single);
    }

    /// Places the full houses and hidden singles that `bulk` allows, and returns whether there were
    /// any. `seen` holds each digit's wrong candidates at the last call. Once all hidden singles
    /// are allowed, only cells near a candidate that has gone since are tried again.
    fn place_in_houses(&mut self, bulk: Bulk, seen: &mut [Set<WORDS>; DIGITS]) -> bool {
        let before = self.blank;
        for (digit, seen) in seen.iter_mut().enumerate().take(self.geometry.size()) {
            let rivals = self.wrong[digit] & self.blank;
            let gone = if bulk < Bulk::HiddenSingles {
                self.blank
            } else {
                std::mem::replace(seen, rivals) - rivals
            };
            if !gone.is_empty() {
                self.right(digit).for_each(|cell| {
                    if self.is_near(cell, gone) || bulk < Bulk::HiddenSingles {
                        self.try_in_houses(cell, digit, bulk);
                    }
                });
            }
        }
        self.blank != before
    }

    /// Whether `cell` may see one of `cells`. On a small grid it nearly always does, so the test is
    /// skipped there.
    #[inline(always)]
    fn is_near(&self, cell: Cell, cells: Set<WORDS>) -> bool {
        WORDS <= 2 || !(Set::of(self.geometry.peer_set(cell)) & cells).is_empty()
    }

    fn place_naked(&mut self) -> bool {
        let singles =
            self.wrong[..self.geometry.size()].iter().fold(self.blank, |rest, &wrong| rest - wrong);
        singles.for_each(|cell| self.place_if(cell, self.digit_in(cell), true));
        !singles.is_empty()
    }

    /// Applies pointing and claiming, and returns whether that struck anything out. A digit's
    /// places in a house include its correct cell, so only the pairs of houses through that cell
    /// are tried.
    fn strike_locked(&mut self, seen: &mut [Set<WORDS>; DIGITS]) -> bool {
        let (geometry, mut has_struck) = (self.geometry, false);
        // Overlapping grids allow a lock between two boxes, or between two lines. The scale does
        // not use those, so pairs within one family are skipped.
        let family = |id: u8| match usize::from(id) {
            id if id < geometry.boxes().end => 0,
            id if id < geometry.rows().end => 1,
            id => id,
        };
        for (digit, seen) in seen.iter_mut().enumerate().take(geometry.size()) {
            let before = self.wrong[digit] & self.blank;
            let (mut wrong, gone) = (before, std::mem::replace(seen, before) - before);
            self.right(digit).only_if(!gone.is_empty()).for_each(|cell| {
                let seats = if self.is_near(cell, gone) { geometry.seats(cell) } else { &[] };
                for (at, one) in seats.iter().enumerate() {
                    for other in
                        seats[..at].iter().filter(|it| family(it.house) != family(one.house))
                    {
                        let (one, other) = (self.house(one.house), self.house(other.house));
                        let sides = [wrong & (one - other), wrong & (other - one)];
                        wrong = wrong
                            - (sides[0] | sides[1])
                                .only_if(sides[0].is_empty() | sides[1].is_empty());
                    }
                }
            });
            self.wrong[digit] = wrong;
            has_struck |= wrong != before;
        }
        has_struck
    }

    #[inline(always)]
    fn digit_in(&self, cell: Cell) -> usize {
        usize::from(self.solution.values()[cell.index()] - 1)
    }
}

impl<'g, const WORDS: usize, const DIGITS: usize> Position<'g> for Bitboards<'g, WORDS, DIGITS> {
    fn advance(&mut self, bulk: Bulk, goal: &[Cell]) -> bool {
        let (start, mut has_struck) = (self.blank, false);
        let [mut seen_for_singles, mut seen_for_locks] = [[Set([u64::MAX; WORDS]); DIGITS]; 2];
        loop {
            for &cell in goal {
                if !self.is_filled(cell) {
                    self.try_in_houses(cell, self.digit_in(cell), bulk);
                }
            }
            if self.blank.is_empty()
                || !goal.is_empty() && goal.iter().all(|&it| self.is_filled(it))
            {
                break;
            }
            if !(bulk >= Bulk::Singles && self.place_naked()
                || self.place_in_houses(bulk, &mut seen_for_singles))
            {
                if bulk < Bulk::Locked || !self.strike_locked(&mut seen_for_locks) {
                    break;
                }
                has_struck = true;
            }
        }
        has_struck || self.blank != start
    }

    fn restart_flipping(&mut self, cells: &[Cell]) {
        for &cell in cells {
            self.first_blank.flip_if(cell, true);
            self.survey(self.digit_in(cell));
        }
        (self.blank, self.wrong) = (self.first_blank, self.first_wrong);
    }

    fn is_filled(&self, cell: Cell) -> bool {
        self.blank.0[cell.index() / 64 % WORDS] >> (cell.index() % 64) & 1 == 0
    }

    fn empty_count(&self) -> usize {
        self.blank.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    fn board(&self) -> Board<'g> {
        let mut values = self.solution.values().to_vec();
        self.blank.for_each(|cell| values[cell.index()] = 0);
        Board::with_candidates(self.solution.rules(), values, |board| {
            for digit in 0..self.geometry.size() {
                let places = self.right(digit) | self.wrong[digit] & self.blank;
                places.for_each(|cell| board.pencil_in(cell, Digit::from_index(digit)));
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{Generator, Request};
    use crate::model::Meter;
    use crate::rate::{reach, rough_reach};
    use crate::technique::{Rung, Technique, scale};
    use crate::{Difficulty, Limit, Puzzle};

    fn puzzles() -> Vec<Puzzle> {
        let kinds = [
            (r#""size": 9"#, 150),
            (r#""size": 6"#, 60),
            (r#""size": 12"#, 3),
            (r#""variants": ["windoku", "diagonal"]"#, 20),
            (r#""variants": ["jigsaw"]"#, 20),
            (r#""variants": ["anti-knight"]"#, 5),
            (r#""variants": ["butterfly"]"#, 5),
            (r#""variants": ["gattai-8"]"#, 1),
        ];
        let of_kind = |(wishes, count): (&str, u64)| {
            let request: Request =
                serde_json::from_str(&format!(r#"{{{wishes}, "attempts": 12}}"#)).unwrap();
            let generator = Generator::new(&request, "bulk").unwrap();
            (0..count).map(move |index| generator.puzzle(index, Limit::default()).unwrap())
        };
        kinds.into_iter().flat_map(of_kind).collect()
    }

    #[test]
    fn each_stage_stalls_where_single_steps_do() {
        let mut meter = Meter::new(Limit::unlimited(), 0);
        let locks = [Technique::Pointing, Technique::Claiming].map(|it| Rung::of(it).unwrap());
        for (puzzle, bulk) in puzzles().iter().flat_map(|it| Bulk::ALL.map(|bulk| (it, bulk))) {
            let mut board = Board::new(puzzle.givens());
            singles::sweep(&mut board, bulk.rating(), &mut meter).unwrap();
            while bulk == Bulk::Locked
                && let Some(step) = scale::first_step(&locks, &board, &mut meter).unwrap()
            {
                board.apply(&step);
                singles::sweep(&mut board, bulk.rating(), &mut meter).unwrap();
            }
            let quick = with_position(puzzle.givens(), puzzle.solution(), |position| {
                position.advance(bulk, &[]);
                position.board()
            });
            assert_eq!(quick.values(), board.values(), "{bulk:?} {puzzle:?}");
            assert!(
                puzzle.rules().cells().all(|it| quick.candidates(it) == board.candidates(it)),
                "{puzzle:?}"
            );
        }
    }

    #[test]
    fn a_rough_reach_gives_the_verdict_of_an_exact_one() {
        let mut meter = Meter::new(Limit::unlimited(), 0);
        let levels = Difficulty::ALL[..5].iter().map(|level| level.ratings().into_inner());
        let narrow = [(10, 10), (12, 12), (15, 20), (17, 26), (23, 28), (29, 34)];
        let spans: Vec<_> = levels
            .chain(narrow.map(|(min, max)| (Rating::from_tenths(min), Rating::from_tenths(max))))
            .collect();
        for (puzzle, &span) in
            puzzles().iter().flat_map(|it| spans.iter().map(move |span| (it, span)))
        {
            let exact = reach(puzzle, span.1, usize::MAX, &mut meter).unwrap();
            let rough = rough_reach(puzzle, span, usize::MAX, &mut meter).unwrap();
            assert_eq!(
                (rough.open, rough.hardest >= span.0),
                (exact.open, exact.hardest >= span.0),
                "{span:?} {puzzle:?}"
            );
        }
    }
}
