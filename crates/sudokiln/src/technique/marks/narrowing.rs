//! What one constraint says about its own cells: first from the digits placed in it, and then from
//! their candidates.
//!
//! Evidence: `cells` are those of the constraint, in its order.

use super::{Open, Search, first_step};
use crate::model::{Constraint, Meter, Options, Relation};
use crate::technique::{Board, Found, Step, Technique};
use crate::{Candidate, DigitSet, Rating, Stopped};

/// How much a person must keep in mind to narrow a constraint.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::technique) enum Weight {
    /// It compares cells two by two, or has few empty cells.
    Light,
    Heavy,
}

impl Weight {
    fn of(open: &Open<'_, '_>) -> Self {
        let is_light = match open.constraint.relation {
            Relation::Allowed(_) | Relation::Pairs(_) | Relation::Contains(_) => true,
            Relation::Sets(_) | Relation::Sums(_) => open.empty <= 2,
            Relation::Splits(_) | Relation::Automaton(_) => {
                2 * open.empty <= open.constraint.cells.len() + 1
            }
        };
        if is_light { Self::Light } else { Self::Heavy }
    }

    /// The value of narrowing from placed digits, in tenths.
    pub(in crate::technique) const fn limit(self) -> u8 {
        [12, 15][self as usize]
    }

    /// The value of narrowing from candidates, in tenths.
    pub(in crate::technique) const fn candidates(self) -> u8 {
        [24, 27][self as usize]
    }
}

/// The options of a constraint for someone who keeps no notes and looks at it alone: an empty cell
/// may hold any digit that it does not see placed in the constraint.
fn bare_options(board: &Board<'_>, constraint: &Constraint) -> Options {
    let geometry = board.geometry();
    let mut options =
        constraint.options(|cell| board.digit(cell).map_or(geometry.digits(), DigitSet::only));
    for (cell, digit) in
        constraint.cells.iter().filter_map(|&cell| Some((cell, board.digit(cell)?)))
    {
        let slots = constraint.cells.iter().zip(&mut options);
        slots
            .filter(|(other, _)| geometry.peer_set(cell).contains(**other))
            .for_each(|(_, it)| it.remove(digit));
    }
    options
}

impl Open<'_, '_> {
    fn narrowed(&self, mut options: Options) -> Option<Options> {
        self.constraint.relation.narrow(&mut options).then_some(options)
    }

    /// A step that strikes out what `kept` lacks, if there is any such candidate.
    pub(super) fn striking(
        &self,
        kept: &Options,
        technique: Technique,
        tenths: u8,
    ) -> Option<Step> {
        let lost = self.board.candidates_outside(&self.constraint.cells, kept);
        let eliminations = Some(lost).filter(|lost| !lost.is_empty())?;
        let cells = self.constraint.cells.to_vec();
        Some(Step { eliminations, cells, ..Step::new(technique, tenths) })
    }
}

/// The digits placed in a light constraint leave one digit for one of its cells.
pub(in crate::technique) fn single(board: &Board<'_>, tenths: u8, meter: &mut Meter<'_>) -> Found {
    let find = |open: &Open<'_, '_>| {
        let (cells, kept) =
            (&open.constraint.cells, open.narrowed(bare_options(board, open.constraint))?);
        let singles = cells.iter().zip(kept).filter_map(|(&cell, it)| Some((cell, it.single()?)));
        let (cell, digit) =
            singles.into_iter().find(|&(at, it)| board.candidates(at).contains(it))?;
        let placements = vec![Candidate::new(cell, digit)];
        Some(Step { placements, cells: cells.to_vec(), ..Step::new(Technique::MarkSingle, tenths) })
    };
    let is_light = |open: &Open<'_, '_>| Weight::of(open) == Weight::Light;
    first_step(board, Search::Single, meter, is_light, |open, _| Ok(find(open)))
}

pub(in crate::technique) fn limit(
    board: &Board<'_>,
    weight: Weight,
    meter: &mut Meter<'_>,
) -> Found {
    let suits = |open: &Open<'_, '_>| Weight::of(open) == weight;
    first_step(board, Search::Limit, meter, suits, |open, _| {
        let kept = open.narrowed(bare_options(board, open.constraint));
        Ok(kept.and_then(|kept| open.striking(&kept, Technique::MarkLimit, weight.limit())))
    })
}

pub(in crate::technique) fn candidates(
    board: &Board<'_>,
    weight: Weight,
    meter: &mut Meter<'_>,
) -> Found {
    let suits = |open: &Open<'_, '_>| Weight::of(open) == weight;
    first_step(board, Search::Candidates, meter, suits, |open, _| {
        let (kept, tenths) = (open.narrowed(open.options()), weight.candidates());
        Ok(kept.and_then(|kept| open.striking(&kept, Technique::MarkCandidates, tenths)))
    })
}

/// Narrows each constraint once, as far as steps rated up to `ceiling` would, but without building
/// a [`Step`]. Returns whether that struck anything out.
pub(in crate::technique) fn sweep(
    board: &mut Board<'_>,
    ceiling: Rating,
    meter: &mut Meter<'_>,
) -> Result<bool, Stopped> {
    let mut has_moved = false;
    for at in 0..board.geometry().mark_constraints().len() {
        let Some(open) = Open::new(board, at, Search::Candidates) else { continue };
        let weight = Weight::of(&open);
        let (options, open) = if weight.candidates() <= ceiling.tenths() {
            (open.options(), open)
        } else if weight.limit() <= ceiling.tenths()
            && let Some(open) = Open::new(board, at, Search::Limit)
        {
            (bare_options(board, open.constraint), open)
        } else {
            continue;
        };
        meter.spend(open.constraint.work())?;
        let lost = open
            .narrowed(options)
            .map(|kept| board.candidates_outside(&open.constraint.cells, &kept))
            .unwrap_or_default();
        // This is safe even if candidates are removed below: either that changes the fingerprint,
        // or the same narrowing would find nothing more.
        open.note_as_fruitless();
        has_moved |= !lost.is_empty();
        lost.into_iter().for_each(|gone| board.eliminate(gone.cell, gone.digit));
    }
    Ok(has_moved)
}

/// The constraint that a step of this module narrows, with its options before and after on `board`.
pub(crate) fn recall<'g>(board: &Board<'g>, step: &Step) -> Option<(&'g Constraint, [Options; 2])> {
    let is_used = |it: &&Constraint| Some(it.source) == step.source() && it.cells[..] == step.cells;
    let constraint = board.geometry().constraints().iter().find(is_used)?;
    let before = match step.technique {
        Technique::MarkCandidates => constraint.options(|cell| board.options(cell)),
        _ => bare_options(board, constraint),
    };
    let mut after = before.clone();
    constraint.relation.narrow(&mut after).then_some((constraint, [before, after]))
}
