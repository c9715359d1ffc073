//! The general recipe for any mix of rules. It fills a grid under the rules that have no marks,
//! adds marks that the grid satisfies, and then removes givens and marks until the plan is met.

mod marking;
mod room;

use super::dig::{Dig, is_hopeless, left_open, while_unique};
use super::judge::{Grade, ceiling, grade, is_unique_without};
use super::plan::{HIDDEN_SINGLES, Plan, WINGS};
use super::{fit, variant};
use crate::model::{CellSet, Meter};
use crate::rng::{Rng, StreamKey};
use crate::solve::capped_counts;
use crate::technique::finishes;
use crate::technique::scale::advance;
use crate::{Cell, Grid, Limit, Puzzle, Rating, Stopped, Variant};
use marking::Marking;

/// The first pass of a dig allows only steps up to this rating, which makes each removal cheap to
/// test.
const FIRST_PASS_CEILING: Rating = Rating::from_tenths(29);

/// The most times that marks are added to a puzzle with too many givens or several solutions.
const REINFORCEMENTS: usize = 12;

/// The work that [`has_grids`] may do, which is about half a second.
const PROBE_WORK: u64 = 400_000;

/// Filling a grid is costly, so each is dug several times. One without marks to remove gets more
/// digs.
const DIGS_PER_GRID: usize = 12;
const DIGS_PER_MARKING: usize = 3;

/// For this many attempts, a puzzle must need each of its rules. For as many more, it must need
/// them as a group, and after that the test is dropped. The test is relaxed because, with many
/// rules or many givens, no puzzle may pass it.
const ATTEMPTS_FOR_EACH_RULE: u64 = 200;
/// The same for a template. Its marks are fixed, so further attempts are less likely to help.
const TEMPLATE_ATTEMPTS_FOR_EACH_RULE: u64 = 16;

/// Whether `variant` is generated without this module, alone or mixed with others of this list.
pub(super) fn has_own_recipe(variant: Variant) -> bool {
    variant.overlaps()
        || matches!(
            variant,
            Variant::Diagonal | Variant::Windoku | Variant::Jigsaw | Variant::Killer
        )
}

/// Whether a search with a fixed seed and budget finds a full grid with marks of all the plan's
/// rules. Some rules have no grid in combination or at a small size, and others have too few to
/// find.
pub(super) fn has_grids(plan: &Plan) -> bool {
    let variants = &plan.request.variants;
    let is_known = match variants[..] {
        [_] => plan.size() >= 6,
        [one, other] => plan.size() >= 6 && one.needs_record() && other.needs_record(),
        _ => false,
    };
    if is_known {
        return true;
    }
    let (mut rng, mut meter) = (StreamKey::ROOT.stream(), Meter::new(Limit::work(PROBE_WORK), 0));
    let mut probe = || -> Result<bool, Stopped> {
        // A short run of the solver may prove that there is no grid, which saves the whole budget.
        let empty = [Grid::empty(plan.rules.clone())];
        let mut glance = Meter::new(Limit::work(PROBE_WORK / 100), 0);
        if !plan.has(Variant::Jigsaw) && capped_counts(&empty, 1, &mut glance) == Ok(vec![0]) {
            return Ok(false);
        }
        loop {
            let grid = variant::unmarked_grid(plan, &mut rng, &mut meter)?;
            if Marking::new(plan, grid, &mut rng, &mut meter)?.is_some() {
                return Ok(true);
            }
        }
    };
    probe().unwrap_or(false)
}

/// A puzzle that meets the plan, unless this attempt fails.
pub(super) fn attempt(
    plan: &Plan,
    attempt: u64,
    rng: &mut Rng,
    meter: &mut Meter<'_>,
) -> Result<Option<Puzzle>, Stopped> {
    let marking = match &plan.template {
        Some(template) => template.fill(rng, meter)?.map(Marking::fixed),
        None => Marking::new(plan, variant::unmarked_grid(plan, rng, meter)?, rng, meter)?,
    };
    let Some(marking) = marking else { return Ok(None) };
    if plan.request.full {
        let solution = marking.solution();
        return Ok(Some(Puzzle::proved(solution.clone(), solution)));
    }
    let digs = match plan.pattern {
        Some(_) => 1,
        None if marking.is_empty() => DIGS_PER_GRID,
        None => DIGS_PER_MARKING,
    };
    let round_length = if plan.template.is_some() {
        TEMPLATE_ATTEMPTS_FOR_EACH_RULE
    } else {
        ATTEMPTS_FOR_EACH_RULE
    };
    let mut maker = Maker { plan, marking, rng, meter };
    for _ in 0..digs {
        maker.marking.put_all_back();
        if let Some(puzzle) = maker.puzzle(attempt)?
            && needs_its_rules(&puzzle, attempt / round_length, maker.meter)?
        {
            return Ok(Some(puzzle));
        }
    }
    Ok(None)
}

struct Maker<'a, 'l> {
    plan: &'a Plan,
    marking: Marking,
    rng: &'a mut Rng,
    meter: &'a mut Meter<'l>,
}

impl Maker<'_, '_> {
    fn puzzle(&mut self, attempt: u64) -> Result<Option<Puzzle>, Stopped> {
        let plan = self.plan;
        let puzzle = match &plan.pattern {
            Some(pattern) if self.marking.is_empty() => {
                let solution = self.marking.solution();
                fit::fit(plan, pattern, solution, plan.climbs(attempt), self.rng, self.meter)?
            }
            Some(pattern) => self.with_givens(&pattern.clues())?,
            None => Some(self.dug(attempt)?),
        };
        let Some(puzzle) = puzzle else { return Ok(None) };
        let (puzzle, fits) = self.thin_marks(puzzle)?;
        if plan.request.shapes_clues() {
            return plan.judge(puzzle, self.rng, attempt, self.meter);
        }
        Ok(fits.then_some(puzzle))
    }

    /// The hardest step that the plan allows, if it sets a bound.
    fn top(&self) -> Option<Rating> {
        self.plan.ratings.map(|span| ceiling(self.plan, span))
    }

    /// The marking's solution with only the `given` cells filled. The caller must prove it unique.
    fn unproved(&self, given: impl IntoIterator<Item = Cell>) -> Puzzle {
        let solution = self.marking.solution();
        let mut givens = Grid::empty(solution.rules().clone());
        given.into_iter().for_each(|cell| givens.set(cell, solution.get(cell)));
        Puzzle::proved(givens, solution)
    }

    /// Whether `givens` have one solution. If the plan's ceiling is at most `WINGS`, steps up to
    /// that ceiling must also solve them.
    fn is_proved(&mut self, givens: &Grid) -> Result<bool, Stopped> {
        match self.top().filter(|&top| top <= WINGS) {
            Some(top) => finishes(givens, top, self.meter),
            None => Ok(capped_counts(std::slice::from_ref(givens), 2, self.meter)? == [1]),
        }
    }

    /// Adds marks where the steps stall, until the `given` cells make a puzzle.
    fn with_givens(&mut self, given: &[Cell]) -> Result<Option<Puzzle>, Stopped> {
        for _ in 0..REINFORCEMENTS {
            let puzzle = self.unproved(given.iter().copied());
            if self.is_proved(puzzle.givens())? {
                return Ok(Some(puzzle));
            }
            let open = left_open(puzzle.givens(), self.plan.finishing_ceiling(), self.meter)?;
            let open: CellSet = open.into_iter().collect();
            if !self.marking.reinforce(&open, self.rng, self.meter)? {
                break;
            }
        }
        Ok(None)
    }

    /// Digs the givens. While too many are left, it adds marks on their cells and digs again.
    fn dug(&mut self, attempt: u64) -> Result<Puzzle, Stopped> {
        let floor = self.plan.floor(attempt, self.rng);
        let mut puzzle = self.unproved(self.plan.rules.cells());
        for _ in 0..REINFORCEMENTS {
            puzzle = self.thin_givens(puzzle, floor)?;
            let given: CellSet = given_cells(&puzzle).collect();
            if given.len() <= self.plan.clues.max
                || self.plan.request.attempts.is_some()
                || !self.marking.reinforce(&given, self.rng, self.meter)?
            {
                break;
            }
            puzzle = self.unproved(given.iter());
        }
        Ok(puzzle)
    }

    fn thin_givens(&mut self, puzzle: Puzzle, floor: usize) -> Result<Puzzle, Stopped> {
        let (plan, top, drawn_on) = (self.plan, self.top(), self.marking.cells_drawn_on());
        // Givens on marks go first: such a digit hides the mark in the drawing, and makes it less
        // useful.
        let mut dig = Dig::new(puzzle, &plan.orbits, floor, self.rng)
            .starting_with(|orbit| orbit.iter().any(|&cell| drawn_on.contains(cell)))
            .stop_after(plan.request.attempts);
        if plan.request.minimal || !plan.request.is_graded() {
            while_unique(std::slice::from_mut(&mut dig), self.meter)?;
            return Ok(dig.puzzle());
        }
        let first = if plan.request.attempts.is_some() { WINGS } else { FIRST_PASS_CEILING };
        dig.while_finished(top.map_or(first, |top| top.min(first)), self.meter)?;
        if top.is_some_and(|top| top <= first) {
            return Ok(dig.puzzle());
        }
        plan.dig_until_fit(&mut dig, top.filter(|&top| top <= WINGS), self.meter)?;
        Ok(dig.puzzle())
    }

    /// Whether `thinner` has one solution, and the quick steps that the plan allows leave the same
    /// candidates in it as in `puzzle`.
    fn is_as_easy(&mut self, thinner: &Puzzle, puzzle: &Puzzle) -> Result<bool, Stopped> {
        let ceiling = self.plan.finishing_ceiling();
        let ours = advance(thinner.givens(), ceiling, self.meter)?;
        // Under so low a ceiling these steps solve `puzzle`. If they solve `thinner` too, it is as
        // easy, and its solution is unique.
        if self.top().is_some_and(|top| top <= ceiling) {
            return Ok(ours.is_solved());
        }
        let theirs = advance(puzzle.givens(), ceiling, self.meter)?;
        let is_same = puzzle.rules().cells().all(|cell| ours.options(cell) == theirs.options(cell));
        Ok(is_same && self.is_proved(thinner.givens())?)
    }

    /// Removes marks while the puzzle is too easy. Once its grade fits, it removes only marks whose
    /// absence makes it no harder. It also returns whether the grade fits.
    fn thin_marks(&mut self, mut puzzle: Puzzle) -> Result<(Puzzle, bool), Stopped> {
        let (plan, given) = (self.plan, given_cells(&puzzle).collect::<CellSet>());
        let mut now = grade(plan, &puzzle, self.meter)?;
        // The easiest puzzles keep the marks that they do not need, as they keep spare givens.
        let keeps_idle_marks = self.top().is_none_or(|top| top <= HIDDEN_SINGLES);
        for id in self.marking.group_ids(self.rng) {
            let is_hidden = self.marking.lies_within(id, &given);
            let is_wanted = match now {
                Grade::Fits => is_hidden || !keeps_idle_marks,
                Grade::TooEasy(_) => true,
                Grade::TooHard(_) => false,
            };
            if !is_wanted || !self.marking.take_out(id) {
                continue;
            }
            let thinner = self.unproved(given.iter());
            let (givens, solution) = (thinner.givens(), thinner.solution());
            // Clashes are checked because removing a dot can put its edge under a rule for unmarked
            // edges, such as non-consecutive, which the solution may break there.
            let is_kept = !is_hopeless(givens, solution, plan.finishing_ceiling(), self.meter)?
                && match now {
                    Grade::Fits => self.is_as_easy(&thinner, &puzzle)?,
                    _ => self.is_proved(givens)?,
                }
                && solution.clashes().is_empty();
            match is_kept.then(|| grade(plan, &thinner, self.meter)).transpose()? {
                Some(Grade::Fits) => (puzzle, now) = (thinner, Grade::Fits),
                Some(easy @ Grade::TooEasy(_)) if now != Grade::Fits => {
                    (puzzle, now) = (thinner, easy)
                }
                _ => self.marking.put_back(id),
            }
        }
        Ok((puzzle, now == Grade::Fits))
    }
}

fn given_cells(puzzle: &Puzzle) -> impl Iterator<Item = Cell> {
    puzzle.rules().cells().filter(|&cell| puzzle.givens().get(cell).is_some())
}

/// Whether the puzzle has several solutions without its rules: without each one in `round` 0, and
/// without all of them in round 1. Later rounds accept any puzzle. Diagonals, windows and jigsaw
/// regions are never left out.
fn needs_its_rules(puzzle: &Puzzle, round: u64, meter: &mut Meter<'_>) -> Result<bool, Stopped> {
    let mut needed = puzzle.rules().variants().to_vec();
    needed.retain(|&variant| variant.has_marks() || !has_own_recipe(variant));
    let together = match round {
        0 => 1,
        1 => needed.len().max(1),
        _ => return Ok(true),
    };
    for dropped in needed.chunks(together) {
        if is_unique_without(puzzle, dropped, meter)? {
            return Ok(false);
        }
    }
    Ok(true)
}
