//! The recipes of generator 2. Every other request gets the puzzles of generator 1.

mod ascent;
#[cfg(test)]
mod tests;

use super::attempt::Attempt;
use super::judge::{Grade, is_unique_without, rough_grade};
use super::plan::Plan;
use super::{Request, RequestError, Span};
use crate::model::Meter;
use crate::rng::Rng;
use crate::technique::bitboard::Bulk;
use crate::technique::{Technique, variant};
use crate::{Difficulty, Puzzle, Rating, Stopped, Variant};

/// From this rating up, generator 1's attempts and local search rarely find a puzzle.
const ASCENT_FLOOR: Rating = Rating::from_tenths(93);
/// For this many attempts a puzzle must need each of its rules, and after that only all as a group.
const ATTEMPTS_FOR_EACH_RULE: u64 = 2000;

/// How generator 2 departs from generator 1 for one request.
#[derive(Clone, Debug)]
pub(super) struct Recipe {
    /// The plan that attempts start from.
    pub(super) first: Plan,
    way: Way,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Way {
    /// Take the puzzle of the first plan as it is.
    Plain,
    /// Remove as many clues as possible, then give back clues that leave the grade right.
    TopUp,
    /// Climb towards ever harder puzzles.
    Ascent,
}

impl Recipe {
    /// `None` if generator 2 makes these puzzles just as generator 1 does.
    pub(super) fn of(plan: &Plan) -> Result<Option<Self>, RequestError> {
        let request = &plan.request;
        if plan.template.is_some()
            || plan.rules.overlaps()
            || request.full
            || request.pattern.is_some()
        {
            return Ok(None);
        }
        let is_killer = plan.has(Variant::Killer) && !plan.is_marked();
        // Smaller killers and easier techniques come sooner without givens.
        let is_classic_pattern = |it: Technique| {
            plan.size() == 9 && it >= Technique::XWing && variant::floors(it).is_none()
        };
        let is_beyond_scanning =
            plan.ratings.is_some_and(|span| span.min > *Difficulty::Beginner.ratings().end())
                || request.technique > Some(Technique::HiddenSingle);
        let has_many_clues =
            request.clues.is_some_and(|clues| 100 * clues.min >= 32 * plan.cell_count());
        let way = match plan.ratings {
            _ if request.minimal || request.attempts.is_some() => Way::Plain,
            _ if has_many_clues
                && is_beyond_scanning
                && (!is_killer || request.technique.is_some_and(is_classic_pattern)) =>
            {
                Way::TopUp
            }
            Some(span)
                if span.min >= ASCENT_FLOOR
                    && plan.size() == 9
                    && request.variants.is_empty()
                    && request.technique.is_none()
                    && request.clues.is_none() =>
            {
                Way::Ascent
            }
            _ => Way::Plain,
        };
        // The recipe in `marked` already checks that a puzzle needs its rules.
        if way == Way::Plain && plan.is_marked() {
            return Ok(None);
        }
        let mut first = match way {
            Way::Plain => plan.clone(),
            Way::TopUp => Plan::new(&Request { clues: None, ..request.clone() })?,
            Way::Ascent => Plan::new(&Request {
                difficulty: None,
                rating: Some(ascent::START.into()),
                ..request.clone()
            })?,
        };
        if way == Way::TopUp {
            // Keep a range of clues: without one, `judge::grade_length` would also restrict the
            // number of hard steps.
            first.request.clues = Some(Span { min: 0, max: plan.clues.max });
            (first.clues.max, first.digs_to_the_end) = (plan.clues.max, true);
        }
        first.digs_killers = is_killer
            && !first.request.minimal
            && (way == Way::TopUp || request.clues.is_none())
            && request.technique.is_some_and(is_classic_pattern);
        let differs = way != Way::Plain || first.digs_killers || !droppable(plan).is_empty();
        Ok(differs.then_some(Self { first, way }))
    }

    /// Whether a request without a seed should use this recipe. One that only checks that the rules
    /// are needed is worthwhile only below the hard level, where puzzles often do not need them.
    pub(super) fn is_better(&self) -> bool {
        let may_not_need_rules =
            self.first.ratings.is_some_and(|span| span.min < *Difficulty::Hard.ratings().start());
        self.way != Way::Plain
            || self.first.digs_killers
            || may_not_need_rules && !self.first.request.shapes_clues()
    }

    /// The puzzle of an attempt that [`Self::first`] has started, if it can be made to meet `plan`.
    pub(super) fn finish(
        &self,
        plan: &Plan,
        started: Attempt,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Puzzle>, Stopped> {
        let (mut rng, attempt) = (started.rng.clone(), started.attempt);
        let puzzle = match (self.way, self.first.finish(started, meter)?) {
            (_, None) => None,
            (Way::Plain, puzzle) => puzzle,
            (Way::TopUp, Some(puzzle)) => top_up(plan, puzzle, &mut rng, meter)?,
            (Way::Ascent, Some(puzzle)) => ascent::ascend(plan, puzzle, &mut rng, meter)?,
        };
        let Some(puzzle) = puzzle else { return Ok(None) };
        let rules = droppable(plan);
        let together = if attempt < ATTEMPTS_FOR_EACH_RULE { 1 } else { rules.len() };
        for dropped in rules.chunks(together.max(1)) {
            if is_unique_without(&puzzle, dropped, meter)? {
                return Ok(None);
            }
        }
        Ok(Some(puzzle))
    }
}

/// The rules that a puzzle of the plan must need for its solution to be unique. There are none on
/// 4x4, or if most cells are given, since hardly any puzzle then needs an extra rule. A puzzle that
/// full houses alone solve always has most cells given.
fn droppable(plan: &Plan) -> Vec<Variant> {
    let is_nearly_full = 5 * plan.clues.min > 3 * plan.cell_count()
        || plan.ratings.is_some_and(|span| span.max < Bulk::InBoxes.rating())
        || plan.request.technique == Some(Technique::FullHouse);
    let has_room = !is_nearly_full && plan.size() > 4;
    plan.request.variants.iter().copied().filter(|&it| it != Variant::Jigsaw && has_room).collect()
}

/// Gives back orbits in a random order, each if the puzzle still has its grade, up to a number of
/// clues that the plan allows.
fn top_up(
    plan: &Plan,
    puzzle: Puzzle,
    rng: &mut Rng,
    meter: &mut Meter<'_>,
) -> Result<Option<Puzzle>, Stopped> {
    let wanted = rng.pick(&plan.allowed_counts()).copied().unwrap_or(plan.clues.min);
    let (_, mut blank) = plan.split_orbits(&puzzle);
    rng.shuffle(&mut blank);
    let mut best = puzzle;
    for orbit in blank {
        if best.givens().clues() + orbit.len() <= wanted {
            let mut givens = best.givens().clone();
            orbit.iter().for_each(|&cell| givens.set(cell, best.solution().get(cell)));
            let fuller = Puzzle::proved(givens, best.solution().clone());
            if rough_grade(plan, &fuller, meter)? == Grade::Fits {
                best = fuller;
            }
        }
    }
    Ok(plan.clues.contains(best.givens().clues()).then_some(best))
}
