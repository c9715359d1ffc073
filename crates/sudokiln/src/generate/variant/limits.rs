//! Which requests for variants can be met.

use super::super::plan::Plan;
use super::super::practice::{check_level, possible_ratings};
use super::super::{Request, RequestError, Span, marked};
use crate::model::{Meter, Reasoning};
use crate::rule::jigsaw::regions;
use crate::technique::teaching::QUICK;
use crate::technique::{Technique, finishes, variant};
use crate::{Difficulty, Limit, Rating, Rules, Variant};

/// The rules that all puzzles of a request share: those of its variants that have no marks. A
/// jigsaw's regions here are placeholders, since each puzzle gets its own.
pub(in crate::generate) fn fixed_rules(
    request: &Request,
    size: usize,
) -> Result<Rules, RequestError> {
    let mut variants = request.variants.clone();
    variants.sort_unstable();
    let limits = variants.iter().filter_map(|&it| Some((it.rule().largest()?, it)));
    if let Some((most, variant)) =
        limits.min().filter(|it| !(Rules::MIN_SIZE..=it.0).contains(&size))
    {
        let reason = format!("{variant} puzzles are generated from 4x4 to {most}x{most}");
        let nearest = size.clamp(Rules::MIN_SIZE, most);
        let verb = if request.template.is_some() { "draw the template at" } else { "ask for" };
        return Err(RequestError::impossible(reason, format!("{verb} size {nearest}")));
    }
    let is_jigsaw = variants.contains(&Variant::Jigsaw);
    let mut rules = Rules::builder().size(size).grids(request.grids.iter().copied());
    if let Some(shape) = request.box_shape {
        if is_jigsaw {
            let reason = "a jigsaw has regions instead of boxes";
            return Err(RequestError::impossible(reason, format!("ask for size {}", shape.size())));
        }
        rules = rules.box_shape(shape);
    }
    if is_jigsaw {
        rules = rules.regions(regions::compact(size));
    }
    Ok(rules.variants(variants.into_iter().filter(|variant| !variant.has_marks())).build()?)
}

/// Refuses what the variants put out of reach.
pub(in crate::generate) fn check(plan: &Plan) -> Result<(), RequestError> {
    if let Some(technique) = plan.request.technique {
        check_technique(&plan.request.variants, technique)?;
    }
    if plan.template.is_some() {
        check_practice_level(plan)?;
        return check_template(plan);
    }
    check_all_given(plan)?;
    check_practice_level(plan)?;
    check_hardest_level(plan)?;
    check_minimal(plan)?;
    check_grids_exist(plan)
}

fn check_all_given(plan: &Plan) -> Result<(), RequestError> {
    let complete: Vec<_> = plan.request.variants.iter().filter(|&&it| plan.gives_all(it)).collect();
    let (reason, remedy) = match complete[..] {
        [] if plan.request.all_given => {
            let rules = Variant::ALL.iter().filter(|it| it.rule().can_be_all_given());
            let names = rules.map(|it| it.name()).collect::<Vec<_>>().join(" or ");
            (
                "\"all_given\" needs a rule with marks between cells".to_owned(),
                format!("add the variant {names}"),
            )
        }
        [one, other, ..] => (
            format!("with all of {one} and {other} given, some edges would need two marks"),
            "leave out \"all_given\"".to_owned(),
        ),
        _ => return Ok(()),
    };
    Err(RequestError::impossible(reason, remedy))
}

fn check_template(plan: &Plan) -> Result<(), RequestError> {
    let Some(template) = &plan.template else { return Ok(()) };
    let givens = template.givens();
    // If the template has no open marks, only givens can be added, and they never make it harder.
    let is_too_easy = |floor: Rating| {
        let ceiling = Rating::from_tenths(floor.tenths().saturating_sub(1)).min(QUICK);
        let mut meter = Meter::new(Limit::unlimited(), 0);
        template.is_complete()
            && floor > *Difficulty::Easy.ratings().end()
            && finishes(givens, ceiling, &mut meter) == Ok(true)
    };
    let (reason, remedy) = if givens.clues() > 0 && plan.request.shapes_clues() {
        (
            "the digits of a template stay, so \"clues\", \"pattern\", \"minimal\" and \"attempts\" cannot apply",
            "leave those out, or take the digits out of the template",
        )
    } else if template.is_contradictory() {
        ("no grid satisfies the template", "take out some of its marks, values or digits")
    } else if plan.orbits.is_empty() && !plan.request.full {
        ("the digits of the template leave no cell blank", "take some out, or use `minimize`")
    } else if plan.ratings.is_some_and(|span| is_too_easy(span.min)) {
        (
            "the template is already a puzzle, and an easier one than that",
            "take out some of its values or digits, or ask for a lower level",
        )
    } else {
        return Ok(());
    };
    Err(RequestError::impossible(reason, remedy))
}

fn check_grids_exist(plan: &Plan) -> Result<(), RequestError> {
    let (variants, size) = (&plan.request.variants, plan.size());
    let obstacle = variants.iter().find_map(|variant| variant.rule().obstacle(variants));
    let reason = obstacle.or_else(|| {
        let names: Vec<_> = variants.iter().map(|variant| variant.name()).collect();
        let reason = format!(
            "{size}x{size} grids under {} do not exist, or are too rare to find",
            names.join(" and ")
        );
        (plan.is_marked() && !marked::has_grids(plan)).then_some(reason)
    });
    let Some(reason) = reason else { return Ok(()) };
    let remedy =
        if variants.len() == 1 { "ask for size 9" } else { "leave out one of these variants" };
    Err(RequestError::impossible(reason, remedy))
}

fn check_technique(variants: &[Variant], technique: Technique) -> Result<(), RequestError> {
    use Technique::*;
    let reasoning = Reasoning::of(variants);
    let chain = [(Reasoning::MARKS, MarkChain), (Reasoning::CAGES, CageChain)];
    let chain =
        chain.into_iter().find(|&(kind, _)| reasoning.has_any(kind)).map(|(_, chain)| chain);
    let is_added = variant::rungs(reasoning).iter().any(|rung| rung.technique == technique);
    let add = || {
        let names: Vec<_> = technique.variants().iter().take(2).map(|it| it.name()).collect();
        format!("add the variant {}", names.join(" or "))
    };
    let (reason, remedy) = match (technique, chain) {
        _ if is_added => return Ok(()),
        (UniqueRectangle | UniqueLoop | HiddenRectangle | Bug, _) if !variants.is_empty() => (
            "is unsound under variants".to_owned(),
            "leave out the technique, or ask for a classic 9x9".to_owned(),
        ),
        (_, Some(chain)) if technique >= CageChain => {
            let place = if chain == CageChain { "in a killer" } else { "among marks" };
            (
                format!("is not needed {place}, where {chain} comes first"),
                format!("ask for {chain}"),
            )
        }
        (LawOfLeftovers, _) => ("needs irregular regions".to_owned(), add()),
        (CaseAnalysis, _) => ("takes the place of nested chains in variants".to_owned(), add()),
        _ if technique.variants() == [Variant::Killer] => ("needs cages".to_owned(), add()),
        _ if variant::floors(technique).is_some() => {
            ("needs a rule that these puzzles lack".to_owned(), add())
        }
        (DynamicChainPlus | NestedChain, _) if reasoning != Reasoning::NONE => {
            let reason = "is not needed under these variants, where cases come first";
            (reason.to_owned(), "ask for case-analysis".to_owned())
        }
        _ => return Ok(()),
    };
    Err(RequestError::impossible(format!("{technique} {reason}"), remedy))
}

/// The ratings that a puzzle for practising `technique` can have under variants.
pub(super) fn ratings_of(technique: Technique) -> Span<Rating> {
    let Some((first, last)) = variant::floors(technique) else {
        return possible_ratings(technique);
    };
    // From 4.5 up, the teaching ladder and the rating scale use different techniques. A puzzle that
    // needs such a technique may therefore rate lower or higher than the technique itself.
    let beyond = possible_ratings(Technique::NestedChain);
    Span { min: first.min(beyond.min), max: if last < beyond.min { last } else { beyond.max } }
}

fn check_practice_level(plan: &Plan) -> Result<(), RequestError> {
    let technique = plan.request.technique.filter(|&it| variant::floors(it).is_some());
    let Some((technique, asked)) = technique.zip(plan.ratings) else { return Ok(()) };
    check_level(technique, ratings_of(technique), asked)
}

/// Refuses a level above the hardest that the rules allow at this size. On small grids with extra
/// rules, the upper levels do not exist or are too rare to find.
fn check_hardest_level(plan: &Plan) -> Result<(), RequestError> {
    let variants = &plan.request.variants;
    let hardest_at = |size| variants.iter().map(|it| it.rule().hardest(size, variants)).min();
    let Some(hardest) = hardest_at(plan.size()) else { return Ok(()) };
    let practised = plan.request.technique.map(|technique| ratings_of(technique).min);
    let floor = plan.ratings.map(|span| span.min).max(practised);
    if floor.is_none_or(|floor| floor <= *hardest.ratings().end()) {
        return Ok(());
    }
    let size = plan.size();
    let reason =
        format!("{size}x{size} puzzles with these variants are generated only up to {hardest}");
    let has_all = |&other: &usize| other > size && hardest_at(other) == Some(Difficulty::Extreme);
    let larger = [6, 9].into_iter().find(has_all);
    let larger = larger.map(|size| format!(", or for size {size}, which has every level"));
    let larger = larger.unwrap_or_default();
    let remedy = match plan.request.rating {
        _ if practised > Some(*hardest.ratings().end()) => {
            "ask for size 9 without a level or rating".to_owned()
        }
        Some(_) => format!("leave out the rating and ask for {hardest}{larger}"),
        None => format!("ask for {hardest}{larger}"),
    };
    Err(RequestError::impossible(reason, remedy))
}

fn check_minimal(plan: &Plan) -> Result<(), RequestError> {
    let most = plan.size() / 2;
    let is_cut = plan.has(Variant::Killer) && !plan.is_marked() && !plan.rules.overlaps();
    if is_cut && plan.request.minimal && plan.clues.min > most {
        let reason = format!(
            "a minimal killer is generated with at most {most} givens, since its cages say the rest"
        );
        return Err(RequestError::impossible(reason, "leave out \"minimal\""));
    }
    Ok(())
}
