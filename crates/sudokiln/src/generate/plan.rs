//! A request, normalised and turned into the bounds that the recipes work with.

use super::pattern::Pattern;
use super::template::Template;
use super::{Request, RequestError, Span, overlap, practice, variant};
use crate::model::Orbit;
use crate::rng::StreamKey;
use crate::{BoxShape, Cell, Difficulty, Puzzle, Rating, Rules, Symmetry, Variant};

/// The highest rating of a hidden single.
pub(super) const HIDDEN_SINGLES: Rating = Rating::from_tenths(15);
/// Up to this rating no technique assumes a single solution, so steps that finish a puzzle prove
/// that it has one. They also do so faster than a search.
pub(super) const WINGS: Rating = Rating::from_tenths(44);

#[derive(Clone, Debug)]
pub(super) struct Plan {
    /// Every default is filled in, so that requests with the same meaning give the same puzzles.
    pub(super) request: Request,
    /// The rules that have no marks. A jigsaw's regions here are placeholders: each puzzle gets its
    /// own.
    pub(super) rules: Rules,
    pub(super) pattern: Option<Pattern>,
    pub(super) template: Option<Template>,
    /// The groups of cells that are given or left blank together, less those that a template fills.
    pub(super) orbits: Vec<Orbit>,
    /// What the level, the rating and the technique all allow, if they set any bound.
    pub(super) ratings: Option<Span<Rating>>,
    /// The numbers of clues that the symmetry can give, rising from 0.
    pub(super) symmetric_counts: Vec<usize>,
    /// The numbers of clues that the level, the pattern and the request's `clues` all allow.
    pub(super) clues: Span<usize>,
    /// Generator 2 only: a dig removes all that it can, instead of stopping at a preferred number
    /// of clues.
    pub(super) digs_to_the_end: bool,
    /// Generator 2 only: a killer gets large, fixed cages, and its givens are dug as in a classic
    /// puzzle.
    pub(super) digs_killers: bool,
}

impl Plan {
    /// Checks each option by itself. Whether they can be met together is for `feasible` to say.
    pub(super) fn new(request: &Request) -> Result<Self, RequestError> {
        check_values(request)?;
        overlap::check_options(request)?;
        let template = request.template.as_deref().map(|text| Template::read(text, request));
        let template = template.transpose()?;
        let request = &template.as_ref().map_or_else(|| request.clone(), |it| it.apply(request));
        let pattern = request.pattern.as_deref().map(Pattern::parse).transpose()?;
        let size = (request.size)
            .or(request.box_shape.map(BoxShape::size))
            .or(pattern.as_ref().map(Pattern::size))
            .unwrap_or(9);
        if let Some(drawn) = pattern.as_ref().map(Pattern::size).filter(|&drawn| drawn != size) {
            let message = format!("the pattern is {drawn}x{drawn}, but the grid is {size}x{size}");
            return Err(RequestError::invalid(message));
        }
        let rules = variant::fixed_rules(request, size)?;
        let request = Request {
            size: Some(size),
            box_shape: rules.box_shape(),
            pattern: pattern.as_ref().map(Pattern::line),
            ..with_defaults(&overlap::normalised(request, &rules), &rules)
        };
        let symmetry = request.symmetry.unwrap_or(Symmetry::None);
        let mut orbits =
            symmetry.orbits(rules.shape()).ok_or_else(|| overlap::lacks(symmetry, &rules))?;
        let symmetric_counts = sums_of_sizes(&orbits);
        if let Some(givens) = template.as_ref().map(Template::givens) {
            orbits.retain(|orbit| orbit.iter().all(|&cell| givens.get(cell).is_none()));
        }
        Ok(Self {
            ratings: [
                request.difficulty.map(level_ratings),
                request.rating,
                request.technique.and_then(practice::exact_ratings),
            ]
            .into_iter()
            .flatten()
            .reduce(Span::overlap),
            symmetric_counts,
            clues: clue_bounds(&request, pattern.as_ref(), rules.cell_count()),
            digs_to_the_end: false,
            digs_killers: false,
            request,
            rules,
            pattern,
            template,
            orbits,
        })
    }

    pub(super) fn size(&self) -> usize {
        self.rules.size()
    }

    pub(super) fn cell_count(&self) -> usize {
        self.rules.cell_count()
    }

    pub(super) fn has(&self, variant: Variant) -> bool {
        self.request.variants.contains(&variant)
    }

    /// The orbits that are given in `puzzle`, and those that are blank.
    pub(super) fn split_orbits(&self, puzzle: &Puzzle) -> (Vec<&[Cell]>, Vec<&[Cell]>) {
        let orbits = self.orbits.iter().map(Orbit::as_slice);
        orbits.partition(|orbit| puzzle.givens().get(orbit[0]).is_some())
    }

    /// The numbers of clues that both the symmetry and the bounds allow, in rising order.
    pub(super) fn allowed_counts(&self) -> Vec<usize> {
        self.symmetric_counts.iter().copied().filter(|&count| self.clues.contains(count)).collect()
    }

    /// Whether every mark of `variant` that holds in the solution is drawn.
    pub(super) fn gives_all(&self, variant: Variant) -> bool {
        let rule = variant.rule();
        rule.borrows().is_some() || self.request.all_given && rule.can_be_all_given()
    }

    /// Whether its puzzles are made by the general recipe in `marked`.
    pub(super) fn is_marked(&self) -> bool {
        let needs_it = |&variant: &Variant| !super::marked::has_own_recipe(variant);
        self.template.is_some() || self.request.variants.iter().any(needs_it)
    }

    /// Whether the grid is classic and at most 9x9. Attempts are then cheap enough to find every
    /// level by chance.
    pub(super) fn is_small_classic(&self) -> bool {
        self.size() <= 9 && self.request.variants.is_empty() && self.template.is_none()
    }

    /// The key of the random streams. It mixes the request into the seed, so that a day's easy and
    /// hard puzzles share no solution. Options that are not set are left out, so adding a new
    /// option changes no existing seed's puzzles.
    pub(super) fn key(&self, seed: &str) -> StreamKey {
        fn text(value: Option<impl ToString>) -> Option<String> {
            value.map(|value| value.to_string())
        }
        let request = &self.request;
        let options = [
            ("size", text(request.size)),
            ("box", text(request.box_shape)),
            ("difficulty", text(request.difficulty)),
            ("rating", text(request.rating)),
            ("technique", text(request.technique)),
            ("clues", text(request.clues)),
            ("symmetry", text(request.symmetry)),
            ("minimal", request.minimal.then(String::new)),
            ("attempts", text(request.attempts)),
            ("pattern", request.pattern.clone()),
            ("full", request.full.then(String::new)),
            ("all_given", request.all_given.then(String::new)),
            ("template", request.template.clone()),
            (
                "grids",
                request
                    .grids
                    .iter()
                    .map(|[row, column]| format!("{row},{column};"))
                    .reduce(|all, next| all + &next),
            ),
        ];
        let variants = request.variants.iter().map(|variant| ("variant", text(Some(variant))));
        let set = options.into_iter().chain(variants).filter_map(|(name, v)| Some((name, v?)));
        set.fold(StreamKey::ROOT.text(seed), |key, (name, value)| key.text(name).text(&value))
    }
}

fn check_values(request: &Request) -> Result<(), RequestError> {
    let backwards = |min: &dyn ToString, max: &dyn ToString| {
        let (min, max) = (min.to_string(), max.to_string());
        Err(RequestError::invalid(format!("the range {min}..{max} is empty; write {max}..{min}")))
    };
    match (request.rating, request.clues) {
        (Some(Span { min, max }), _) if min > max => backwards(&min, &max),
        (_, Some(Span { min, max })) if min > max => backwards(&min, &max),
        _ if request.attempts == Some(0) => Err(RequestError::invalid(
            "attempts must be at least 1; to remove nothing, ask for a full grid",
        )),
        _ => Ok(()),
    }
}

fn with_defaults(request: &Request, rules: &Rules) -> Request {
    let mut request = request.clone();
    request.variants.sort();
    request.variants.dedup();
    let shapes_clues = request.shapes_clues();
    if !(shapes_clues || request.full || request.rating.is_some() || request.technique.is_some()) {
        let usual = if rules.size() == 4 { Difficulty::Easy } else { Difficulty::Medium };
        request.difficulty.get_or_insert(usual);
    }
    let can_turn = !rules.overlaps() || Symmetry::Rotational.orbits(rules.shape()).is_some();
    let usual = if shapes_clues || !can_turn { Symmetry::None } else { Symmetry::Rotational };
    request.symmetry = (!request.full).then_some(request.symmetry.unwrap_or(usual));
    request
}

pub(super) fn level_ratings(level: Difficulty) -> Span<Rating> {
    level.ratings().into()
}

fn clue_bounds(request: &Request, pattern: Option<&Pattern>, cells: usize) -> Span<usize> {
    let is_beginner = request.difficulty == Some(Difficulty::Beginner);
    let by_level = Span {
        min: if is_beginner { Difficulty::beginner_clues(cells) } else { 0 },
        max: cells - usize::from(request.is_graded()),
    };
    let drawn = pattern.map(|pattern| pattern.clues().len().into());
    [request.clues, drawn].into_iter().flatten().fold(by_level, Span::overlap)
}

/// Every number of cells that some choice of whole orbits adds up to, in rising order.
fn sums_of_sizes(orbits: &[Orbit]) -> Vec<usize> {
    let cells: usize = orbits.iter().map(|orbit| orbit.len()).sum();
    // Orbits have 1, 2, 4 or 8 cells, so taking the largest first finds a sum if anything does.
    let stock = [8, 4, 2, 1].map(|size| (size, orbits.iter().filter(|o| o.len() == size).count()));
    let rest = |sum: usize| {
        stock.iter().fold(sum, |rest, &(size, count)| rest - size * count.min(rest / size))
    };
    (0..=cells).filter(|&sum| rest(sum) == 0).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_counts_are_those_of_all_choices_of_orbits() {
        for (size, symmetry) in (4..=11).flat_map(|n| Symmetry::ALL.iter().map(move |s| (n, s))) {
            let (orbits, mut sums) =
                (symmetry.orbits(&crate::model::Shape::square(size)).unwrap(), BTreeSet::from([0]));
            for orbit in &orbits {
                sums.extend(sums.clone().iter().map(|sum| sum + orbit.len()));
            }
            assert_eq!(sums_of_sizes(&orbits), Vec::from_iter(sums), "{size} {symmetry}");
        }
    }
}
