//! Which requests for variants can be met.

use super::super::plan::Plan;
use super::super::{Request, RequestError};
use super::regions;
use crate::{Cage, Cell, Rules, Variant};

const MAX_JIGSAW_SIZE: usize = 12;
const MAX_KILLER_SIZE: usize = 9;

/// Rules with the request's size and variants. Their regions and cages only stand in for those
/// that each puzzle gets.
pub(in crate::generate) fn stand_in_rules(
    request: &Request,
    size: usize,
) -> Result<Rules, RequestError> {
    let has = |variant| request.variants.contains(&variant);
    let sizes = [(Variant::Jigsaw, MAX_JIGSAW_SIZE), (Variant::Killer, MAX_KILLER_SIZE)];
    for (variant, most) in sizes.into_iter().rev() {
        if has(variant) && !(Rules::MIN_SIZE..=most).contains(&size) {
            let reason = format!("{variant} puzzles are generated from 4x4 to {most}x{most}");
            let nearest = size.clamp(Rules::MIN_SIZE, most);
            return Err(RequestError::impossible(reason, format!("ask for size {nearest}")));
        }
    }
    let mut rules = Rules::builder().size(size).variants(request.variants.iter().copied());
    if let Some(shape) = request.box_shape {
        if has(Variant::Jigsaw) {
            let reason = "a jigsaw has regions instead of boxes";
            return Err(RequestError::impossible(reason, format!("ask for size {}", shape.size())));
        }
        rules = rules.box_shape(shape);
    }
    if has(Variant::Jigsaw) {
        rules = rules.regions(regions::compact(size));
    }
    if has(Variant::Killer) {
        rules = rules.cages([Cage { sum: 1, cells: vec![Cell::new(0)] }]);
    }
    Ok(rules.build()?)
}

/// Refuses what the variants put out of reach.
pub(in crate::generate) fn check(plan: &Plan) -> Result<(), RequestError> {
    let most = plan.size() / 2;
    if plan.rules.has(Variant::Killer) && plan.request.minimal && plan.clues.min > most {
        let reason = format!("cages say so much that a minimal killer keeps at most {most} givens");
        return Err(RequestError::impossible(reason, "leave out \"minimal\""));
    }
    Ok(())
}
