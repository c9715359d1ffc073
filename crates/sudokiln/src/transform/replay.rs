//! Replaying the steps of a record, to check that they can be worded and to find where they start.

use super::TransformError;
use crate::format::{Entry, WordedStep};
use crate::solve::NotUnique;
use crate::technique::marks::narrowing::recall;
use crate::technique::{Board, Role, Step, Technique};
use crate::{Candidate, DigitSet, Grid, Limit, Puzzle, Rules};

/// The position and the pencil marks from which `steps` follow one another. An explanation starts
/// from the givens, and a hint starts from the player's position.
///
/// The steps must name only cells, digits, houses and marks that the puzzle has.
pub(super) fn start<'a>(
    entry: &'a Entry,
    steps: &[WordedStep],
    limit: Limit<'_>,
) -> Result<(Grid, &'a [DigitSet]), TransformError> {
    let puzzle = Puzzle::new(entry.grid.clone(), limit).map_err(|reason| match reason {
        NotUnique::Unknown(stopped) => stopped.into(),
        _ => TransformError::StepsDoNotFollow,
    })?;
    let givens = (entry.grid.clone(), &[][..]);
    let played = (entry.position(), entry.marks().unwrap_or_default());
    // The step of a hint is also true of the givens, but its words would not be.
    let placed: usize = steps.iter().map(|it| it.step.placements.len()).sum();
    let is_whole_path = entry.grid.clues() + placed == puzzle.rules().cell_count();
    let starts = if is_whole_path { [givens, played] } else { [played, givens] };
    let found =
        starts.into_iter().find(|(position, notes)| follow(&puzzle, position, notes, steps));
    found.ok_or(TransformError::StepsDoNotFollow)
}

/// Whether each step in turn has its evidence, changes the position and agrees with the solution.
fn follow(puzzle: &Puzzle, position: &Grid, notes: &[DigitSet], steps: &[WordedStep]) -> bool {
    let is_true = |it: &Candidate| puzzle.solution().get(it.cell) == Some(it.digit);
    let mut board = Board::new(position);
    for (cell, &kept) in position.rules().cells().zip(notes).filter(|(_, it)| !it.is_empty()) {
        (board.candidates(cell) - kept).iter().for_each(|digit| board.eliminate(cell, digit));
    }
    let is_possible = |cell| {
        let left = position.get(cell).map_or(board.candidates(cell), DigitSet::only);
        puzzle.solution().get(cell).is_some_and(|digit| left.contains(digit))
    };
    if !position.rules().cells().all(is_possible) {
        return false;
    }
    steps.iter().all(|WordedStep { step, .. }| {
        let is_open = |it: &Candidate| board.candidates(it.cell).contains(it.digit);
        let is_new = |(at, it)| !step.placements[..at].contains(it);
        let follows = step.placements.len() + step.eliminations.len() > 0
            && step.placements.iter().all(|new| is_open(new) && is_true(new))
            && step.placements.iter().enumerate().all(is_new)
            && step.eliminations.iter().all(|gone| is_open(gone) && !is_true(gone))
            && has_evidence(step, &board)
            && is_sound_if_single(step, &board, puzzle.rules());
        if follows {
            board.apply(step);
        }
        follows
    })
}

/// Whether a single is one on this board. Taken from a later position, it would get false words.
fn is_sound_if_single(step: &Step, board: &Board<'_>, rules: &Rules) -> bool {
    step.placements.iter().all(|placed| {
        let cells = step.houses.iter().take(1).flat_map(|&house| rules.house_cells(house));
        let mut others = cells.filter(|&&cell| cell != placed.cell);
        match step.technique {
            Technique::NakedSingle => board.candidates(placed.cell).len() == 1,
            Technique::FullHouse => others.all(|&cell| board.digit(cell).is_some()),
            Technique::HiddenSingle => {
                others.all(|&cell| !board.candidates(cell).contains(placed.digit))
            }
            _ => true,
        }
    })
}

/// Whether the step has every part that the wording of its technique names.
fn has_evidence(step: &Step, board: &Board<'_>) -> bool {
    use Technique::*;
    let (cells, houses, cover) = (step.cells.len(), step.houses.len(), step.cover.len());
    let (groups, places) = (step.groups.len(), !step.placements.is_empty());
    let is_subset = houses > 0 && (2..=4).contains(&cells);
    let is_locked = houses > 0 && cover > 0;
    match step.technique {
        NakedSingle | Reveal => places,
        FullHouse | HiddenSingle => places && houses > 0,
        Pointing | Claiming | LawOfLeftovers => is_locked,
        DirectPointing | DirectClaiming => places && is_locked,
        NakedPair | NakedTriple | NakedQuad | HiddenPair | HiddenTriple | HiddenQuad => is_subset,
        DirectHiddenPair | DirectHiddenTriple => places && is_subset,
        XWing | Swordfish | Jellyfish | FinnedXWing | FinnedSwordfish | FinnedJellyfish
        | SashimiXWing | SashimiSwordfish | SashimiJellyfish => (2..=4).contains(&houses),
        Skyscraper | TwoStringKite => cells >= 4 && houses >= 2 && cover > 0,
        EmptyRectangle => cells >= 2 && houses >= 2 && cover >= 2 && !step.eliminations.is_empty(),
        SimpleColouring | RemotePairs | AlsXz => groups >= 2,
        XyWing | XyzWing => cells >= 3,
        WWing => cells >= 4 && houses > 0,
        SueDeCoq => groups >= 3 && houses >= 2,
        UniqueRectangle | UniqueLoop | Bug => groups > 0,
        HiddenRectangle => cells >= 4 && houses >= 2,
        AlignedPairExclusion | AlignedTripletExclusion => {
            let is_among_cells = |gone: &Candidate| step.cells.contains(&gone.cell);
            (2..=3).contains(&cells) && groups > 0 && step.eliminations.iter().all(is_among_cells)
        }
        XChain
        | XyChain
        | XCycle
        | YCycle
        | AlternatingInferenceChain
        | BidirectionalCycle
        | ForcingChain
        | Nishio
        | CellForcingChain
        | HouseForcingChain
        | DynamicChain
        | DynamicChainPlus
        | NestedChain
        | CageChain
        | MarkChain
        | MarkClaiming => !step.chains.is_empty(),
        CageSum => !step.cages.is_empty() && groups == 0,
        SingleCombination | CageCombination | CagePointing | CageClaiming | CageConflict => {
            let mut conflicts = step.groups.iter().filter(|group| group.role == Role::Conflict);
            !step.cages.is_empty() && conflicts.all(|group| !group.cells.is_empty())
        }
        InnieOutie | InnieOutieSet | InnieOutieDifference | GeneralisedPointing => houses > 0,
        MarkSingle | MarkLimit | MarkCandidates => recall(board, step).is_some(),
        MarkFilling | MarkPointing => {
            board.geometry().constraints().iter().any(|it| Some(it.source) == step.source())
        }
        CaseAnalysis => cells > 0,
    }
}
