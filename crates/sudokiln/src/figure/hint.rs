//! The figure of a game's hint, in which no stage gives away the next.

use super::evidence::{Evidence, cage_areas, house_areas, pattern_cells};
use super::{Figure, PieceRole};
use crate::DigitSet;
use crate::explain::{BreakdownLine, HintKind};
use crate::game::{Game, StagedHint};
use crate::technique::{Step, Technique};

impl Figure {
    /// What the hint on show in `game` has told so far, to [overlay](Self::overlay) on the figure of
    /// its rules. It is `None` if there is no hint.
    ///
    /// `step` chooses among the hint's steps. With a `line`, a chain is drawn only up to that line
    /// of the step's [`Breakdown`](crate::explain::Breakdown).
    pub fn of_hint(game: &Game, step: usize, line: Option<usize>) -> Option<Self> {
        let staged = game.shown_hint()?;
        let evidence = match staged.hint.steps.get(step) {
            Some(_) if staged.stage == 3 => reasoning(game, staged, step, line),
            Some(worded) => approach(game, staged, &worded.step),
            None => mistakes(game, staged),
        };
        Some(evidence.figure(game.puzzle().rules(), game.notes()))
    }
}

fn named_houses(game: &Game, staged: &StagedHint) -> Evidence {
    let areas = house_areas(&staged.hint.houses, game.puzzle().rules());
    Evidence { areas, ..Evidence::default() }
}

fn mistakes(game: &Game, staged: &StagedHint) -> Evidence {
    let mut evidence = named_houses(game, staged);
    if staged.stage == 3 {
        let mistakes = staged.hint.mistakes.iter();
        evidence.wrong = mistakes.clone().map(|it| it.cell).collect();
        let missing = mistakes.filter(|_| staged.hint.kind == HintKind::MissingNote);
        evidence.candidates.extend(missing.map(|&note| (note, PieceRole::On)));
    }
    evidence
}

/// Where to look, and at the second stage the pattern.
fn approach(game: &Game, staged: &StagedHint, step: &Step) -> Evidence {
    let mut evidence = named_houses(game, staged);
    if evidence.areas.is_empty() || staged.stage == 2 {
        evidence.marks.clone_from(&step.marks);
    }
    if evidence.areas.is_empty() {
        evidence.areas = cage_areas(step, game.puzzle().rules());
    }
    // The pattern of a single is its answer.
    if staged.stage == 2 && step.placements.is_empty() {
        evidence.cells = pattern_cells(step);
    }
    evidence
}

fn reasoning(game: &Game, staged: &StagedHint, index: usize, line: Option<usize>) -> Evidence {
    let (steps, rules) = (&staged.hint.steps, game.puzzle().rules());
    let (step, mut candidates) = (&steps[index].step, staged.candidates.clone());
    for gone in steps[..index].iter().flat_map(|earlier| &earlier.step.eliminations) {
        candidates[gone.cell.index()] -= DigitSet::only(gone.digit);
    }
    let lines = &staged.breakdowns[index].lines;
    if let Some(line) = line.filter(|&line| line < lines.len().saturating_sub(1)) {
        return chain_so_far(step, &lines[..=line], &candidates);
    }
    let mut evidence = Evidence::of(step, rules, &candidates);
    // The digit's other places are what leaves it one cell in the house.
    if let (Technique::HiddenSingle, [placed]) = (step.technique, &step.placements[..]) {
        let holders = rules.cells().filter(|&cell| game.grid().get(cell) == Some(placed.digit));
        evidence.cells.extend(holders);
    }
    evidence
}

/// The links since the last assumption.
fn chain_so_far(step: &Step, told: &[BreakdownLine], candidates: &[DigitSet]) -> Evidence {
    let start = told.iter().rposition(|line| line.fact.is_some() && line.from.is_none());
    let lines = &told[start.unwrap_or(0)..];
    let facts = lines.iter().filter_map(|line| line.fact);
    let mut evidence = Evidence {
        cells: facts.clone().map(|fact| fact.cell).collect(),
        links: lines.iter().filter_map(|line| line.from.zip(line.fact)).collect(),
        latest: lines.last().and_then(|line| line.fact),
        ..Evidence::default()
    };
    evidence.add_candidates(step, candidates);
    evidence.add_facts(facts);
    evidence
}
