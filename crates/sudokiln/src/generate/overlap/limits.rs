//! Which requests for overlapping grids can be met.

use super::super::plan::Plan;
use super::super::{Request, RequestError};
use super::needs_links;
use crate::model::Meter;
use crate::rule::overlap;
use crate::solve::capped_counts;
use crate::{Difficulty, Grid, Limit, Rules, Symmetry, Variant};

/// The work allowed for showing that a layout cannot be filled.
const PROBE_WORK: u64 = 200_000;

/// Refuses the options and rules that only one grid can have.
pub(in crate::generate) fn check_options(request: &Request) -> Result<(), RequestError> {
    if !request.overlaps() {
        return Ok(());
    }
    if request.grids.len() == 1 {
        return Err(RequestError::invalid("\"grids\" needs the origins of two or more grids"));
    }
    for (name, text) in [("pattern", &request.pattern), ("template", &request.template)] {
        if text.is_some() {
            let reason = format!("overlapping grids are not generated from a {name}");
            return Err(RequestError::impossible(reason, format!("leave out the {name}")));
        }
    }
    // The size is checked with the rules.
    overlap::check_combination(&request.variants, Rules::MIN_SIZE)
        .map_err(|reason| RequestError::impossible(reason, "leave out one of the two"))
}

/// The request with the layout of `rules` among its variants. It lists the grids' origins only if
/// they are not that layout's usual ones.
pub(in crate::generate) fn normalised(request: &Request, rules: &Rules) -> Request {
    let mut request = request.clone();
    if let Some(&layout) = rules.variants().iter().find(|variant| variant.overlaps()) {
        let usual = rules.box_shape().and_then(|boxes| overlap::origins(layout, boxes));
        let is_usual = usual.as_deref() == Some(rules.shape().origins());
        request.grids = if is_usual { Vec::new() } else { rules.grids() };
        request.variants.push(layout);
    }
    request
}

/// Why the clues of `rules` cannot have `symmetry`.
pub(in crate::generate) fn lacks(symmetry: Symmetry, rules: &Rules) -> RequestError {
    let others = Symmetry::ALL.iter().filter(|other| other.orbits(rules.shape()).is_some());
    let others = others.map(|other| other.name()).collect::<Vec<_>>().join(", ");
    let reason = format!("the picture of these grids has no {symmetry} symmetry");
    RequestError::impossible(reason, format!("ask for one of {others}"))
}

pub(in crate::generate) fn check(plan: &Plan) -> Result<(), RequestError> {
    if !plan.rules.overlaps() {
        return Ok(());
    }
    let refuse = |reason: &str, remedy: &str| Err(RequestError::impossible(reason, remedy));
    let has_diagonals = plan.has(Variant::Diagonal);
    let may_lack_grids = has_diagonals || plan.size() < 9 || plan.has(Variant::Overlap);
    let mut meter = Meter::new(Limit::default(), PROBE_WORK);
    if may_lack_grids
        && capped_counts(&[Grid::empty(plan.rules.clone())], 1, &mut meter) == Ok(vec![0])
    {
        let remedy =
            if has_diagonals { "leave out diagonal" } else { "move the grids further apart" };
        return refuse("no digits can fill all of these grids at once", remedy);
    }
    // Puzzles that are dug to the end keep a fifth to a quarter of their cells, and fewer with diagonals.
    let least = plan.cell_count() * if has_diagonals { 8 } else { 16 } / 100;
    if plan.clues.max < least && !plan.has(Variant::Killer) {
        let reason = format!(
            "these grids are not generated with fewer than {least} clues, which count over the whole picture"
        );
        return match plan.request.minimal {
            true => refuse(&reason, "leave out the number of clues"),
            false => refuse(&reason, &format!("ask for {} or more", plan.cell_count() * 3 / 10)),
        };
    }
    if !needs_links(plan) {
        return Ok(());
    }
    if has_diagonals && plan.size() == 4 {
        let reason = "4x4 grids with diagonals are generated only for beginners, where each may be solved alone";
        return refuse(reason, "ask for beginner, or for size 6");
    }
    let shape = plan.rules.shape();
    let shared =
        |grid| shape.cells_in(grid).filter(|&cell| shape.grids_with(&[cell]).count() > 1).count();
    if plan.has(Variant::Killer)
        && plan.size() > 4
        && (0..shape.origins().len()).any(|grid| shared(grid) < 4)
    {
        let reason = "in a killer above beginner, each grid must share at least four cells";
        return refuse(reason, "ask for beginner, or move the grids closer");
    }
    let most = Difficulty::beginner_clues(plan.cell_count()) * 3 / 2;
    if plan.clues.min > most {
        let reason = format!("with {} clues the grids would not need each other", plan.clues.min);
        return refuse(&reason, &format!("ask for {most} or fewer, or for beginner"));
    }
    Ok(())
}
