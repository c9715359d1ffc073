//! Reasoning on the constraints that marks and rules lower to, whatever rule they come from.
//!
//! Each step is defined by [`Relation::narrow`](crate::model::Relation::narrow) or by the
//! constraint's true solutions, and the rule supplies its sentence.
//!
//! Evidence: `marks` holds the mark, or `variants` the rule if the constraint comes from no mark.

pub(super) mod filling;
pub(crate) mod narrowing;
pub(super) mod places;
pub(super) mod pointing;

use std::cell::Cell as Memo;

use crate::model::{Constraint, Geometry, Meter, Options};
use crate::technique::{Board, Found};

/// The searches that look at one constraint at a time.
#[derive(Clone, Copy)]
enum Search {
    Single,
    Limit,
    Candidates,
    Pointing,
    Filling,
}

const SEARCHES: usize = Search::Filling as usize + 1;

/// For each constraint and kind of search, a fingerprint of the constraint's cells when that search
/// last found nothing there. Candidates only shrink, so an equal fingerprint means that nothing has
/// changed, and the constraint can be skipped.
#[derive(Clone)]
pub(super) struct Fruitless(Vec<[Memo<u32>; SEARCHES]>);

impl Fruitless {
    pub(super) fn new(geometry: &Geometry) -> Self {
        Self(vec![Default::default(); geometry.mark_constraints().len()])
    }
}

/// A constraint that is worth searching: it has empty cells, and is not recorded as [`Fruitless`]
/// in its present state.
struct Open<'b, 'g> {
    board: &'b Board<'g>,
    constraint: &'g Constraint,
    empty: usize,
    state: u32,
    memo: &'b Memo<u32>,
}

impl<'b, 'g> Open<'b, 'g> {
    /// The constraint with index `at` among those that are not cages, if it is worth searching.
    #[inline]
    fn new(board: &'b Board<'g>, at: usize, search: Search) -> Option<Self> {
        let geometry = board.geometry();
        let constraint = &geometry.constraints()[geometry.cages().len() + at];
        let masks = constraint.cells.iter().map(|&cell| board.candidates(cell).mask());
        let (empty, sum) = masks.fold((0, 0), |(n, sum), it| (n + u32::from(it != 0), sum + it));
        // `Single` and `Limit` read only placed digits, so their fingerprint is the number of empty
        // cells. The others use the sum of the candidate masks, which any lost candidate lowers.
        let state = if matches!(search, Search::Single | Search::Limit) { empty } else { sum };
        let memo = &board.fruitless_marks().0[at][search as usize];
        let is_due = empty > 0 && memo.get() != state;
        is_due.then_some(Self { board, constraint, empty: empty as usize, state, memo })
    }

    fn note_as_fruitless(&self) {
        self.memo.set(self.state);
    }

    fn options(&self) -> Options {
        self.constraint.options(|cell| self.board.options(cell))
    }
}

/// The step that `find` gives for the first constraint that `suits` it and has one.
fn first_step(
    board: &Board<'_>,
    search: Search,
    meter: &mut Meter<'_>,
    suits: impl Fn(&Open<'_, '_>) -> bool,
    find: impl Fn(&Open<'_, '_>, &mut Meter<'_>) -> Found,
) -> Found {
    let count = board.geometry().mark_constraints().len();
    meter.spend(count as u64 / 64)?;
    for open in (0..count).filter_map(|at| Open::new(board, at, search)).filter(suits) {
        meter.spend(open.constraint.work())?;
        if let Some(mut step) = find(&open, meter)? {
            step.cite(open.constraint.source);
            return Ok(Some(step));
        }
        open.note_as_fruitless();
    }
    Ok(None)
}
