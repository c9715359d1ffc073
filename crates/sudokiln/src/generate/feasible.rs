//! Refuses requests that have no puzzle, or none that a search could find, and says what to ask
//! for.

use super::judge::{distance, rough_grade};
use super::pattern::Pattern;
use super::plan::{Plan, level_ratings};
use super::{Request, RequestError, Span, overlap, practice, variant};
use crate::model::Meter;
use crate::rule::Relabelling;
use crate::solve::all_solutions;
use crate::technique::{Rung, Technique, scale};
use crate::{Cell, Difficulty, Grid, Limit, Puzzle, Rating, Symmetry, Variant};

type Checked = Result<(), RequestError>;

/// Hidden singles solve every classic 4x4 puzzle, as a test confirms by trying them all.
const HARDEST_4X4: Rating = Rating::from_tenths(15);

pub(super) fn check(plan: &Plan) -> Checked {
    check_options(&plan.request)?;
    variant::check(plan)?;
    check_ratings(plan)?;
    if let Some(pattern) = &plan.pattern {
        check_pattern(plan, pattern)?;
    }
    check_clues(plan)?;
    overlap::check(plan)?;
    let has_fixed_rules = plan.template.is_none()
        && plan.request.variants.iter().all(|&variant| variant == Variant::Diagonal);
    if plan.size() == 4 && has_fixed_rules && !plan.request.full && !some_4x4_fits(plan) {
        let remedy = "leave out the symmetry, the level or the number of clues";
        return refuse("no 4x4 puzzle meets all of these options (every one was tried)", remedy);
    }
    Ok(())
}

fn refuse(reason: impl AsRef<str>, remedy: impl AsRef<str>) -> Checked {
    Err(RequestError::impossible(reason, remedy))
}

fn is_classic(plan: &Plan, size: usize) -> bool {
    plan.size() == size && plan.request.variants.is_empty()
}

fn check_options(request: &Request) -> Checked {
    let digging = [
        ("difficulty", request.difficulty.is_some()),
        ("rating", request.rating.is_some()),
        ("technique", request.technique.is_some()),
        ("clues", request.clues.is_some()),
        ("pattern", request.pattern.is_some()),
        ("minimal", request.minimal),
        ("attempts", request.attempts.is_some()),
    ];
    if let Some((name, _)) = digging.iter().find(|(_, is_set)| *is_set && request.full) {
        let reason = format!("a full grid has no blanks, so \"{name}\" cannot apply to it");
        return refuse(reason, "leave out one of the two");
    }
    if request.attempts.is_some() && request.minimal {
        let reason = "\"attempts\" stops digging early, but \"minimal\" digs to the end";
        return refuse(reason, "leave out one of the two");
    }
    if request.attempts.is_some() && request.pattern.is_some() {
        let reason = "a pattern is not dug, so \"attempts\" cannot apply to it";
        return refuse(reason, "leave out one of the two");
    }
    Ok(())
}

fn check_technique(plan: &Plan, technique: Technique) -> Checked {
    if let Some(other) = practice::stand_in(technique) {
        let reason =
            format!("no puzzle needs {technique}, since a simpler technique always applies");
        return refuse(reason, format!("practise {other}"));
    }
    if technique == Technique::DirectClaiming
        && !can_rate(plan, practice::possible_ratings(technique).min)
    {
        let reason = "with boxes this small, direct pointing always applies before direct claiming";
        return refuse(reason, "practise direct-pointing, or ask for size 16");
    }
    let (size, smallest) = (plan.size(), practice::smallest_size(technique));
    if size < smallest {
        let reason = format!(
            "no {size}x{size} puzzle needs {technique}, since a smaller pattern always comes first"
        );
        return refuse(reason, "ask for size 9, or leave out the technique");
    }
    // A technique that belongs to a variant is checked against the level in `variant::check`.
    if crate::technique::variant::floors(technique).is_some() {
        return Ok(());
    }
    let possible = practice::possible_ratings(technique);
    let asked = [plan.request.difficulty.map(level_ratings), plan.request.rating];
    asked
        .into_iter()
        .flatten()
        .try_for_each(|span| practice::check_level(technique, possible, span))
}

fn check_ratings(plan: &Plan) -> Checked {
    let request = &plan.request;
    if let (Some(level), Some(rating)) = (request.difficulty, request.rating)
        && level_ratings(level).overlap(rating).is_empty()
    {
        let Span { min, max } = level_ratings(level);
        let span = match level {
            Difficulty::Beginner | Difficulty::Easy => format!("up to {max}"),
            Difficulty::Extreme => format!("{min} and up"),
            _ => format!("{min} to {max}"),
        };
        let reason = format!("{level} puzzles rate {span}, not {rating}");
        return refuse(reason, "leave out the difficulty or the rating");
    }
    request.technique.map_or(Ok(()), |technique| check_technique(plan, technique))?;
    let wanted = [plan.ratings, request.technique.map(practice::possible_ratings)];
    if is_classic(plan, 4) && wanted.iter().flatten().any(|span| span.min > HARDEST_4X4) {
        let remedy = match (request.technique, request.rating) {
            (None, None) => "ask for beginner or easy, or for size 6, which has every level",
            _ => "ask for size 9, or for beginner or easy without a technique or rating",
        };
        return refuse("hidden singles solve every 4x4 puzzle, so none rates above 1.5", remedy);
    }
    let Some(ratings) = plan.ratings else { return Ok(()) };
    let values = (0..=200).map(Rating::from_tenths).filter(|&value| can_rate(plan, value));
    if !values.clone().any(|value| ratings.contains(value)) {
        let below = values.clone().rfind(|&value| value < ratings.min);
        let above = values.clone().find(|&value| value > ratings.max);
        let reason = format!("no puzzle of this size rates {ratings}");
        return match below.zip(above).filter(|_| plan.size() < 9) {
            // On a small grid, one of the two may be far too rare.
            Some((below, above)) => refuse(reason, format!("ask for {below}..{above}")),
            None => refuse(reason, format!("ask for {}", either(below, above))),
        };
    }
    Ok(())
}

/// Whether a puzzle of the plan's size and variants can have the rating `value`.
///
/// Direct claiming is never the step taken if no side of a box exceeds three: direct pointing from
/// the third box then gives the same result, and is tried first.
fn can_rate(plan: &Plan, value: Rating) -> bool {
    let has_small_boxes = plan.request.variants.is_empty()
        && plan.request.box_shape.is_some_and(|shape| shape.height().max(shape.width()) <= 3);
    let direct_claiming = practice::possible_ratings(Technique::DirectClaiming);
    let is_only_value_of = |it: Technique| {
        Rung::of(it).is_some_and(|rung| rung.floor == value)
            && plan.size() < practice::smallest_size(it)
    };
    let needs_larger_grid =
        [Technique::HiddenTriple, Technique::HiddenQuad].into_iter().any(is_only_value_of)
            && plan.request.variants.is_empty();
    scale::has_value(&plan.request.variants, value)
        && !(has_small_boxes && direct_claiming.contains(value))
        && !needs_larger_grid
}

fn either<T: ToString>(below: Option<T>, above: Option<T>) -> String {
    below.iter().chain(&above).map(T::to_string).collect::<Vec<_>>().join(" or ")
}

/// The fewest clues that a puzzle can have, as far as is proved, and why.
fn fewest_clues(plan: &Plan) -> (usize, &'static str) {
    const SEARCHED: &str = "as exhaustive search has shown";
    match plan.size() {
        _ if Relabelling::under(&plan.request.variants) != Relabelling::Any => (0, ""),
        4 if is_classic(plan, 4) => (4, SEARCHED),
        6 if is_classic(plan, 6) => (8, SEARCHED),
        9 if is_classic(plan, 9) => (17, SEARCHED),
        size => (size - 1, "since two digits that are never given could swap"),
    }
}

/// The most clues that the other options allow, and why.
fn most_clues(plan: &Plan) -> (usize, &'static str) {
    let cells = plan.cell_count();
    let needs_more_than_full_houses = plan.ratings.is_some_and(|span| span.min.tenths() > 10)
        || plan.request.difficulty == Some(Difficulty::Easy)
            && plan.clues.min >= Difficulty::beginner_clues(cells)
        || plan.request.technique.is_some_and(|technique| technique != Technique::FullHouse);
    if plan.request.minimal {
        (cells - 2 * plan.size() + 1, "for a minimal puzzle, which has no full row, column or box")
    } else if needs_more_than_full_houses {
        (cells - 4, "at this level, since three blanks are always the last in some row or column")
    } else if plan.request.is_graded() {
        (cells - 1, "for a puzzle with a level")
    } else {
        (cells, "in the grid")
    }
}

/// A number of clues well beyond that of any minimal puzzle that a search here has found.
fn most_minimal_clues(plan: &Plan) -> Option<usize> {
    let share = match plan.size() {
        ..=5 => return None,
        6 | 7 => 46,
        8 | 9 => 40,
        10..=12 => 44,
        _ => 52,
    };
    Some(plan.cell_count() * share / 100)
}

fn check_clues(plan: &Plan) -> Checked {
    let request = &plan.request;
    let grid = match request.variants.iter().find(|variant| variant.overlaps()) {
        Some(Variant::Overlap) => "multi-grid".to_owned(),
        Some(layout) => layout.to_string(),
        None => format!("{0}x{0}", plan.size()),
    };
    let drawn = plan.pattern.as_ref().map(|pattern| pattern.clues().len());
    if let Some((drawn, clues)) = drawn.zip(request.clues).filter(|(n, span)| !span.contains(*n)) {
        return refuse(
            format!("the pattern has {drawn} clues, not {clues}"),
            "leave out \"clues\"",
        );
    }
    let asked = drawn.map(Span::from).or(request.clues).unwrap_or(plan.clues);
    let ((fewest, why_fewest), (most, why_most)) = (fewest_clues(plan), most_clues(plan));
    if asked.max < fewest {
        let reason = format!("a {grid} puzzle needs at least {fewest} clues, {why_fewest}");
        let quick = if is_classic(plan, 9) { " (20 and up are quick to find)" } else { "" };
        return refuse(reason, format!("ask for {fewest} or more{quick}"));
    }
    if asked.min > most {
        let reason = format!("{} clues are too many {why_most}", asked.min);
        // Hard puzzles with nearly `most` clues cannot be found, so advise half the cells for them.
        let is_hard =
            plan.ratings.is_some_and(|span| span.min.tenths() > 15) || request.technique.is_some();
        let advised = if is_hard { plan.cell_count() / 2 } else { most };
        let advised = plan.symmetric_counts.iter().rfind(|&&count| count <= advised);
        return match advised.filter(|_| !request.minimal) {
            Some(advised) => refuse(reason, format!("ask for {advised} or fewer")),
            None => refuse(reason, "leave out \"minimal\" or the number of clues"),
        };
    }
    if let Some(most) =
        most_minimal_clues(plan).filter(|&most| request.minimal && plan.clues.min > most)
    {
        let reason =
            format!("a minimal {grid} puzzle with more than {most} clues is far too rare to find");
        return refuse(reason, "leave out \"minimal\"");
    }
    if asked.max < plan.clues.min {
        let least = plan.clues.min;
        let reason = format!("a beginner's {grid} puzzle has at least {least} clues");
        let suits_easy = 3 * asked.max >= plan.cell_count();
        let other = if suits_easy { "for easy" } else { "leave out the number of clues" };
        return refuse(reason, format!("ask for that many, or {other}"));
    }
    let beginner_clues = Difficulty::beginner_clues(plan.cell_count());
    let only_scans = plan.ratings.is_some_and(|span| span.max.tenths() < 15)
        || request.technique == Some(Technique::FullHouse);
    if request.difficulty == Some(Difficulty::Easy) && only_scans && asked.min >= beginner_clues {
        let reason = format!("with {beginner_clues} clues or more, such a puzzle is a beginner's");
        return refuse(reason, "ask for beginner");
    }
    let counts = plan.symmetric_counts.iter().filter(|count| (fewest..=most).contains(count));
    if !counts.clone().any(|&count| plan.clues.contains(count)) {
        let below = counts.clone().rfind(|&&count| count < plan.clues.min);
        let above = counts.clone().find(|&&count| count > plan.clues.max);
        let symmetry = request.symmetry.unwrap_or(Symmetry::None);
        let reason = format!("{symmetry} symmetry cannot give {asked} clues on {grid}");
        return refuse(reason, format!("ask for {}", either(below, above)));
    }
    Ok(())
}

fn check_pattern(plan: &Plan, pattern: &Pattern) -> Checked {
    let symmetry = plan.request.symmetry.unwrap_or(Symmetry::None);
    if !pattern.shape(&plan.rules).has_symmetry(symmetry) {
        let reason = format!("the pattern does not have {symmetry} symmetry");
        return refuse(reason, "leave out the symmetry");
    }
    let Some(shape) = plan.request.box_shape.filter(|_| plan.request.variants.is_empty()) else {
        return Ok(());
    };
    let geometry = plan.rules.geometry();
    let has = |house: usize, is_clue: bool| {
        geometry.cells_of(house).iter().any(|&cell| pattern.has_clue(cell) == is_clue)
    };
    let full = (0..geometry.houses().len()).find(|&house| !has(house, false));
    if let Some(house) = full.filter(|_| plan.request.minimal) {
        let reason =
            format!("the pattern fills {}, so it cannot be minimal", geometry.houses()[house]);
        return refuse(reason, "leave out \"minimal\"");
    }
    let sides =
        [("rows", geometry.rows(), shape.height()), ("columns", geometry.columns(), shape.width())];
    for (lines, houses, per_band) in sides {
        let empty: Vec<_> = (0..plan.size()).filter(|at| !has(houses.start + at, true)).collect();
        if let Some(pair) = empty.windows(2).find(|pair| pair[0] / per_band == pair[1] / per_band) {
            let reason = format!(
                "the pattern leaves {lines} {} and {} empty, and they cross the same boxes, so \
                 swapping them gives a second solution",
                pair[0] + 1,
                pair[1] + 1
            );
            return refuse(reason, "put a clue in one of them");
        }
    }
    Ok(())
}

/// Tries every symmetric choice of clues on every 4x4 solution, up to renaming the digits.
fn some_4x4_fits(plan: &Plan) -> bool {
    let mut meter = Meter::new(Limit::unlimited(), 0);
    let solutions = all_solutions(&Grid::empty(plan.rules.clone()), 288, &mut meter);
    let solutions = solutions.ok().flatten().unwrap_or_default();
    let mask_of = |cells: &[Cell]| cells.iter().fold(0_u32, |mask, cell| mask | 1 << cell.index());
    let masks = match &plan.pattern {
        Some(pattern) => vec![mask_of(&pattern.clues())],
        None => plan.orbits.iter().fold(vec![0], |masks, orbit| {
            masks.iter().flat_map(|&mask| [mask, mask | mask_of(orbit)]).collect()
        }),
    };
    solutions.chunks(16).filter(|values| values.starts_with(&[1, 2, 3, 4])).any(|values| {
        let differs =
            |other: &[u8]| (0..16).map(|at| u32::from(other[at] != values[at]) << at).sum();
        let rivals: Vec<u32> =
            solutions.chunks(16).map(differs).filter(|&mask| mask != 0).collect();
        let allowed = masks.iter().filter(|mask| plan.clues.contains(mask.count_ones() as usize));
        allowed.filter(|&mask| rivals.iter().all(|rival| rival & mask != 0)).any(|mask| {
            let givens: Vec<_> = (0..16).map(|at| values[at] * (mask >> at & 1) as u8).collect();
            let [givens, solution] =
                [&givens, values].map(|v| Grid::trusted(plan.rules.clone(), v));
            distance(plan, &Puzzle::proved(givens, solution), false, rough_grade, &mut meter)
                == Ok(0)
        })
    })
}
