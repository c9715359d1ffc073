//! How far a puzzle is from meeting a plan.

use super::Span;
use super::plan::Plan;
use crate::model::Meter;
use crate::rate::{Reach, is_long, reach, rough_reach};
use crate::solve::{capped_counts, find_redundant};
use crate::technique::teaching::{Fit, practice};
use crate::{Difficulty, Grid, Puzzle, Rating, Stopped, Variant};

/// What each clue too many or too few, and each redundant clue, adds to the distance. A puzzle is
/// rated only once its clues are right, so these must exceed the distance of any grade.
const CLUE_DISTANCE: u32 = 100_000;
pub(super) const REDUNDANT_DISTANCE: u32 = 2000;

/// A distance below this means that the puzzle uses a step of the wanted kind, but needs harder
/// ones too. The distance is then the number of cells that the allowed steps leave empty.
pub(super) const NEAR: u32 = 1000;

/// How a puzzle's difficulty compares with the plan's, with a distance that is never zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Grade {
    Fits,
    TooEasy(u32),
    TooHard(u32),
}

/// How far the puzzle is from meeting the plan, or zero if it does. `is_irreducible` promises that
/// no orbit can be removed. Pass [`grade`] if the distance guides a search, and the quicker
/// [`rough_grade`] if only zero matters.
pub(super) fn distance(
    plan: &Plan,
    puzzle: &Puzzle,
    is_irreducible: bool,
    grade: fn(&Plan, &Puzzle, &mut Meter<'_>) -> Result<Grade, Stopped>,
    meter: &mut Meter<'_>,
) -> Result<u32, Stopped> {
    let clues = puzzle.givens().clues();
    let astray = clues.abs_diff(clues.clamp(plan.clues.min, plan.clues.max)) as u32;
    if astray > 0 {
        return Ok(astray * CLUE_DISTANCE);
    }
    let orbits_are_cells = plan.orbits.len() == plan.cell_count();
    if plan.request.minimal && !(is_irreducible && orbits_are_cells) {
        let redundant = find_redundant(puzzle, meter)?.len() as u32;
        if redundant > 0 {
            return Ok((redundant * REDUNDANT_DISTANCE).min(CLUE_DISTANCE - 1));
        }
    }
    Ok(match grade(plan, puzzle, meter)? {
        Grade::Fits => 0,
        Grade::TooEasy(distance) | Grade::TooHard(distance) => distance,
    })
}

/// Whether the puzzle still has one solution when the `dropped` rules are left out.
pub(super) fn is_unique_without(
    puzzle: &Puzzle,
    dropped: &[Variant],
    meter: &mut Meter<'_>,
) -> Result<bool, Stopped> {
    let rules = puzzle.rules();
    let fewer = rules
        .builder_with_marks(rules.all_marks(), dropped)
        .build()
        .expect("a part of valid rules is valid");
    Ok(capped_counts(&[Grid::trusted(fewer, puzzle.givens().values())], 2, meter)? == [1])
}

pub(super) fn grade(plan: &Plan, puzzle: &Puzzle, meter: &mut Meter<'_>) -> Result<Grade, Stopped> {
    let rough = rough_grade(plan, puzzle, meter)?;
    let is_rough =
        matches!(rough, Grade::TooEasy(_)) && puzzle.rules().geometry().constraints().is_empty();
    let Some(ratings) = plan.ratings.filter(|_| is_rough) else { return Ok(rough) };
    let reach = reach(puzzle, ceiling(plan, ratings), most_chains(plan), meter)?;
    Ok(match grade_rating(plan, puzzle, ratings, reach) {
        Grade::Fits => rough,
        exact => exact,
    })
}

/// The [`grade`], but with only a rough distance if the puzzle is too easy.
pub(super) fn rough_grade(
    plan: &Plan,
    puzzle: &Puzzle,
    meter: &mut Meter<'_>,
) -> Result<Grade, Stopped> {
    if let Some(ratings) = plan.ratings {
        let (top, chains) = (ceiling(plan, ratings), most_chains(plan));
        // With no upper bound, the puzzle fits if the steps below the lower bound cannot solve it.
        // So the slow steps above that bound are never searched for.
        let is_open = top.tenths() == u8::MAX
            && chains == usize::MAX
            && ratings.min >= *Difficulty::Extreme.ratings().start();
        let top = if is_open { Rating::from_tenths(ratings.min.tenths() - 1) } else { top };
        let mut reach = rough_reach(puzzle, (ratings.min, top), chains, meter)?;
        if is_open && reach.open > 0 {
            reach = Reach { hardest: ratings.min, open: 0 };
        }
        let grade = grade_rating(plan, puzzle, ratings, reach);
        if grade != Grade::Fits {
            return Ok(grade);
        }
    }
    let Some(technique) = plan.request.technique else { return Ok(grade_length(plan, puzzle)) };
    Ok(match practice(puzzle, technique, meter)? {
        Fit::Needed { .. } => Grade::Fits,
        Fit::TooEasy => Grade::TooEasy(NEAR + 2),
        Fit::TooHard { used: true, open } => Grade::TooHard(open as u32),
        Fit::TooHard { .. } => Grade::TooHard(NEAR + 1),
    })
}

/// Requires a hard 9x9 to have at most seven steps beyond singles, and an expert one to have more.
/// A rating reflects only the hardest step, so the two levels would otherwise take people about
/// equally long. This applies only to classic requests that name no rating and do not restrict the
/// clues.
fn grade_length(plan: &Plan, puzzle: &Puzzle) -> Grade {
    const MOST_FOR_HARD: u32 = 7;
    let request = &plan.request;
    let is_level_alone = plan.size() == 9
        && request.variants.is_empty()
        && request.rating.is_none()
        && !request.shapes_clues();
    let is_long = || is_long(puzzle, MOST_FOR_HARD);
    match request.difficulty.filter(|_| is_level_alone) {
        Some(Difficulty::Hard) if is_long() => Grade::TooHard(NEAR + 1),
        Some(Difficulty::Expert) if !is_long() => Grade::TooEasy(NEAR + 1),
        _ => Grade::Fits,
    }
}

fn is_marked_by_level(plan: &Plan) -> bool {
    plan.is_marked() && plan.request.rating.is_none() && plan.request.technique.is_none()
}

/// The most steps rated above 4.4 that a puzzle may need. A sparse puzzle with marks can need
/// dozens of chains, which is tedious to solve and slow to rate.
fn most_chains(plan: &Plan) -> usize {
    match plan.request.difficulty.filter(|_| is_marked_by_level(plan)) {
        Some(Difficulty::Expert) => 6,
        Some(Difficulty::Extreme) => 24,
        _ => usize::MAX,
    }
}

/// The highest rating that is accepted.
pub(super) fn ceiling(plan: &Plan, Span { min, max }: Span<Rating>) -> Rating {
    if is_marked_by_level(plan) {
        // A request for only a level stops short of case analysis, which is tedious to do by hand.
        return max.min(Rating::from_tenths(88));
    }
    // With more cells than 9x9, the longest chains take minutes to find. So a range that starts at
    // 7.0 or above ends at most 0.4 higher.
    let is_capped = plan.cell_count() > 81 && min.tenths() >= 70;
    if is_capped { max.min(Rating::from_tenths(min.tenths() + 4)) } else { max }
}

fn grade_rating(
    plan: &Plan,
    puzzle: &Puzzle,
    ratings: Span<Rating>,
    Reach { hardest, open }: Reach,
) -> Grade {
    let shortfall = u32::from(ratings.min.tenths().saturating_sub(hardest.tenths()));
    let givens = puzzle.givens();
    let level = Difficulty::of(hardest, givens.clues(), givens.values().len());
    match (shortfall, open) {
        (0, 0) if plan.request.difficulty.is_none_or(|wanted| level == Some(wanted)) => Grade::Fits,
        (_, 0) => Grade::TooEasy(NEAR + 1 + shortfall),
        (0, _) => Grade::TooHard(open as u32),
        _ => Grade::TooHard(NEAR + 1),
    }
}
