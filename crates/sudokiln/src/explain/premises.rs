//! Which earlier steps a step needs, so that a hint can leave the others out.

use crate::technique::{Link, Reason, Step, Technique};
use crate::{Candidate, House, Rules};

/// Keeps the last of a run of eliminating steps, and those that it builds on.
pub(super) fn needed(rules: &Rules, mut steps: Vec<Step>) -> Vec<Step> {
    let mut kept: Vec<Step> = steps.pop().into_iter().collect();
    while let Some(step) = steps.pop() {
        let serves = |later| step.eliminations.iter().any(|&gone| relies_on(rules, later, gone));
        if kept.iter().any(serves) {
            kept.insert(0, step);
        }
    }
    kept
}

/// Whether `step` may fail while the candidate `gone` is still there. In doubt, it may.
fn relies_on(rules: &Rules, step: &Step, gone: Candidate) -> bool {
    use Technique::*;
    let lies_in = |&house: &House| rules.house_cells(house).contains(&gone.cell);
    let link_relies = |link: &Link| match link.reason {
        Reason::Cell => link.to.on && link.to.cell == gone.cell,
        Reason::House(house) => link.to.on && link.to.digit == gone.digit && lies_in(&house),
        Reason::Cage(_) | Reason::Technique(_) => true,
    };
    match step.technique {
        NakedSingle | NakedPair | NakedTriple | NakedQuad | XyWing | XyzWing | RemotePairs
        | AlsXz | SueDeCoq => step.cells.contains(&gone.cell),
        HiddenSingle | DirectPointing | DirectClaiming | DirectHiddenPair | DirectHiddenTriple
        | Pointing | Claiming | HiddenPair | HiddenTriple | HiddenQuad | XWing | Swordfish
        | Jellyfish | FinnedXWing | FinnedSwordfish | FinnedJellyfish | SashimiXWing
        | SashimiSwordfish | SashimiJellyfish | Skyscraper | TwoStringKite | EmptyRectangle
        | SimpleColouring => {
            let is_placed = step.placements.iter().any(|new| new.digit == gone.digit);
            (is_placed || step.digits.contains(gone.digit)) && step.houses.iter().any(lies_in)
        }
        UniqueRectangle | UniqueLoop | HiddenRectangle => {
            step.cells.contains(&gone.cell) || step.houses.iter().any(lies_in)
        }
        WWing | XChain | XyChain | AlternatingInferenceChain => {
            step.chains.iter().flat_map(|chain| &chain.links).any(link_relies)
        }
        CageSum | SingleCombination | InnieOutie => false,
        CageCombination | InnieOutieSet | InnieOutieDifference | LawOfLeftovers => {
            step.cells.contains(&gone.cell)
        }
        CagePointing => rules.cages()[step.cages[0]].cells.contains(&gone.cell),
        _ => true,
    }
}
