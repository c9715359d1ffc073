//! Which earlier steps a step needs, so that a hint can leave the others out.

use crate::technique::{Board, Link, Reason, Step, Technique, variant};
use crate::{Candidate, House, Rules};

/// Prunes `steps`, which follow one another from `start`, to the last one and those that it needs
/// in order to satisfy `serves`.
///
/// Each earlier step is left out in turn, and the later ones are recomputed without it. So the
/// evidence of each kept step is true of the position that the kept steps before it produce.
pub(super) fn needed(
    rules: &Rules,
    start: &Board,
    mut steps: Vec<Step>,
    serves: impl Fn(&Step) -> bool,
) -> Vec<Step> {
    let mut at = 0;
    // Try dropping the earliest first: where either of two steps would do, the later one usually
    // does the work of both.
    while at + 1 < steps.len() {
        match without(rules, start, &steps, at).filter(|rest| rest.last().is_some_and(&serves)) {
            Some(rest) => (steps, at) = (rest, 0),
            None => at += 1,
        }
    }
    steps
}

/// Replays `steps` without the one at `left_out`, dropping any that no longer hold or change
/// nothing. `None` if the last step would be dropped.
fn without(rules: &Rules, start: &Board, steps: &[Step], left_out: usize) -> Option<Vec<Step>> {
    let mut board = start.clone();
    let mut kept = steps[..left_out].to_vec();
    kept.iter().for_each(|step| board.apply(step));
    for (at, step) in steps.iter().enumerate().skip(left_out + 1) {
        let holds = || {
            let struck = steps[left_out..at].iter().flat_map(|earlier| &earlier.eliminations);
            let mut back = struck.filter(|gone| board.candidates(gone.cell).contains(gone.digit));
            back.all(|&gone| !relies_on(rules, step, gone)).then(|| step.clone())
        };
        let restated = variant::restate(&board, step).or_else(holds);
        match restated.filter(|it| !it.eliminations.is_empty() || !it.placements.is_empty()) {
            Some(step) => {
                board.apply(&step);
                kept.push(step);
            }
            None if at + 1 == steps.len() => return None,
            None => {}
        }
    }
    Some(kept)
}

/// Whether `step` may depend on the candidate `gone` having been eliminated. It errs towards true.
pub(super) fn relies_on(rules: &Rules, step: &Step, gone: Candidate) -> bool {
    use Technique::*;
    let lies_in = |&house: &House| rules.house_cells(house).contains(&gone.cell);
    let link_relies = |link: &Link| match link.reason {
        Reason::Cell => link.to.on && link.to.cell == gone.cell,
        Reason::House(house) => link.to.on && link.to.digit == gone.digit && lies_in(&house),
        Reason::Cage(_) => link.to.on,
        Reason::Technique(CageCombination) => {
            rules.geometry().cage_of(link.to.cell) == rules.geometry().cage_of(gone.cell)
        }
        Reason::Mark(_) | Reason::Variant(_) => {
            let geometry = rules.geometry();
            let mut constraints =
                geometry.constraints_on(gone.cell).map(|id| &geometry.constraints()[id]);
            constraints.any(|it| {
                Reason::from(it.source) == link.reason && it.cells.contains(&link.to.cell)
            })
        }
        Reason::Technique(_) => true,
    };
    let in_links = || step.chains.iter().flat_map(|chain| &chain.links).any(link_relies);
    let in_cages = || step.cages.iter().any(|&id| rules.cages()[id].cells.contains(&gone.cell));
    match step.technique {
        NakedSingle | NakedPair | NakedTriple | NakedQuad | XyWing | XyzWing | RemotePairs
        | AlsXz | SueDeCoq => step.cells.contains(&gone.cell),
        HiddenSingle | DirectPointing | DirectClaiming | DirectHiddenPair | DirectHiddenTriple
        | Pointing | Claiming | HiddenPair | HiddenTriple | HiddenQuad | XWing | Swordfish
        | Jellyfish | FinnedXWing | FinnedSwordfish | FinnedJellyfish | SashimiXWing
        | SashimiSwordfish | SashimiJellyfish | Skyscraper | TwoStringKite | EmptyRectangle
        | SimpleColouring | GeneralisedPointing => {
            let is_placed = step.placements.iter().any(|new| new.digit == gone.digit);
            (is_placed || step.digits.contains(gone.digit)) && step.houses.iter().any(lies_in)
        }
        UniqueRectangle | UniqueLoop | HiddenRectangle => {
            step.cells.contains(&gone.cell) || step.houses.iter().any(lies_in)
        }
        WWing | XChain | XyChain | AlternatingInferenceChain | Nishio | CageChain | MarkChain => {
            in_links()
        }
        // Their cases must cover all the candidates of a cell, or all the places of a digit.
        CellForcingChain | HouseForcingChain | DynamicChain | MarkClaiming => {
            let mut starts = step.chains.iter().map(|chain| chain.start);
            in_links() || starts.any(|start| start.cell == gone.cell || start.digit == gone.digit)
        }
        FullHouse | Reveal | CageSum | SingleCombination | InnieOutie | MarkSingle | MarkLimit => {
            false
        }
        MarkCandidates | MarkFilling | CageCombination | InnieOutieSet | InnieOutieDifference
        | LawOfLeftovers => step.cells.contains(&gone.cell),
        CagePointing | CageConflict => {
            in_cages() || step.groups.iter().any(|group| group.cells.contains(&gone.cell))
        }
        MarkPointing => {
            let geometry = rules.geometry();
            geometry
                .constraints_on(gone.cell)
                .any(|id| Some(geometry.constraints()[id].source) == step.source())
        }
        CageClaiming => {
            in_cages() || step.digits.contains(gone.digit) && step.houses.iter().any(lies_in)
        }
        _ => true,
    }
}
