//! Which requests for variants can be met.

use super::super::plan::Plan;
use super::super::practice::possible_ratings;
use super::super::{Request, RequestError, Span};
use super::regions;
use crate::technique::{Technique, variant};
use crate::{Cage, Cell, Difficulty, Rating, Rules, Variant};

const MAX_KILLER_SIZE: usize = 9;

/// Rules with the request's size and variants. Their regions and cages only stand in for those
/// that each puzzle gets.
pub(in crate::generate) fn stand_in_rules(
    request: &Request,
    size: usize,
) -> Result<Rules, RequestError> {
    let has = |variant| request.variants.contains(&variant);
    let sizes = [(Variant::Jigsaw, regions::MAX_SIZE), (Variant::Killer, MAX_KILLER_SIZE)];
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
    let technique = plan.request.technique.and_then(|it| missing_technique(&plan.rules, it));
    let checks = [clashing_level, too_hard, never_minimal];
    match technique.or_else(|| checks.iter().find_map(|check| check(plan))) {
        Some((reason, remedy)) => Err(RequestError::impossible(reason, remedy)),
        None => Ok(()),
    }
}

/// A reason, and the nearest thing that works.
type Refusal = Option<(String, String)>;

fn missing_technique(rules: &Rules, technique: Technique) -> Refusal {
    use Technique::*;
    let (is_killer, is_jigsaw) = (rules.has(Variant::Killer), rules.has(Variant::Jigsaw));
    let (reason, remedy) = match technique {
        UniqueRectangle | UniqueLoop | HiddenRectangle | Bug if !rules.is_classic() => {
            ("is unsound under variants", "ask for a classic puzzle")
        }
        CageSum | SingleCombination | CageCombination | CagePointing | CageClaiming
        | CageConflict | InnieOutie | InnieOutieSet | InnieOutieDifference | CageChain
            if !is_killer =>
        {
            ("needs cages", "add the variant killer")
        }
        LawOfLeftovers if !is_jigsaw => ("needs irregular regions", "add the variant jigsaw"),
        CaseAnalysis if !is_killer && !is_jigsaw => {
            ("takes the place of nested chains in two variants", "add the variant jigsaw or killer")
        }
        _ if is_killer && technique > CageChain && technique != CaseAnalysis => {
            ("is not needed in a killer, where cage chains come first", "ask for cage-chain")
        }
        DynamicChainPlus | NestedChain if is_jigsaw => {
            ("is not needed in a jigsaw, where cases come first", "ask for case-analysis")
        }
        _ => return None,
    };
    Some((format!("{technique} {reason}"), remedy.to_owned()))
}

/// The ratings that a puzzle for practising `technique` can have under variants.
pub(super) fn ratings_of(technique: Technique) -> Span<Rating> {
    let Some((first, last)) = variant::floors(technique) else {
        return possible_ratings(technique);
    };
    // Past the techniques that the ladder shares with the scale, either may find the shorter way.
    let beyond = possible_ratings(Technique::NestedChain);
    Span { min: first.min(beyond.min), max: if last < beyond.min { last } else { beyond.max } }
}

fn clashing_level(plan: &Plan) -> Refusal {
    let technique = plan.request.technique.filter(|&it| variant::floors(it).is_some())?;
    let (asked, possible) = (plan.ratings?, ratings_of(technique));
    let (side, bound) =
        if possible.min > asked.max { ("least", possible.min) } else { ("most", possible.max) };
    asked.overlap(possible).is_empty().then(|| {
        let reason = format!("a puzzle for practising {technique} rates at {side} {bound}");
        (reason, "leave out the difficulty and the rating".to_owned())
    })
}

/// Small grids with many rules leave no room for the upper levels. Searches found those to be
/// absent, or too rare to offer.
fn too_hard(plan: &Plan) -> Refusal {
    let hardest = match (plan.size(), plan.rules.variants()) {
        (_, []) => return None,
        (4, [.., Variant::Killer]) => Difficulty::Medium,
        (4, _) => Difficulty::Easy,
        (5, [Variant::Diagonal, ..]) => Difficulty::Expert,
        _ => return None,
    };
    let practised = plan.request.technique.map(|technique| ratings_of(technique).min);
    let floor = plan.ratings.map(|span| span.min).max(practised)?;
    (floor > *hardest.ratings().end()).then(|| {
        let size = plan.size();
        let reason =
            format!("{size}x{size} puzzles with these variants are generated only up to {hardest}");
        (reason, format!("ask for {hardest}, or for size 6, which has every level"))
    })
}

fn never_minimal(plan: &Plan) -> Refusal {
    let most = plan.size() / 2;
    (plan.rules.has(Variant::Killer) && plan.request.minimal && plan.clues.min > most).then(|| {
        let reason = format!(
            "a minimal killer is generated with at most {most} givens, since its cages say the rest"
        );
        (reason, "leave out \"minimal\"".to_owned())
    })
}
