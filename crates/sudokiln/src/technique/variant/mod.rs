//! The rungs that variants add to the scale, and the techniques for cages and irregular regions.
//!
//! Diagonals and windows are houses, so the classic techniques already use them.

mod cage;
mod cases;
mod combinations;
mod interactions;
mod leftovers;
mod restate;
mod rule_of_45;
#[cfg(test)]
mod tests;
mod trial;
mod trial_chain;

use std::sync::LazyLock;

pub(super) use cases::highest_value;
pub(super) use rule_of_45::BlockMemo;
pub(super) use trial_chain::is_short_chain_value;

pub(crate) use restate::{equation_total, restate};

use super::Rung;
use super::Technique::{self, *};
use super::marks::narrowing::{self, Weight};
use super::marks::{filling, places, pointing};
use crate::model::Reasoning;
use crate::{Rating, Variant};

const REGIONS: &[Rung] = &[
    Rung::new(LawOfLeftovers, 29, |board, meter| leftovers::find(board, 1..=2, 29, meter)),
    Rung::new(LawOfLeftovers, 35, |board, meter| leftovers::find(board, 3..=4, 35, meter)),
    Rung::new(LawOfLeftovers, 47, |board, meter| leftovers::find(board, 5..=6, 47, meter)),
];

const CAGES: &[Rung] = &[
    Rung::new(CageSum, 11, |board, _| Ok(cage::last_cell(board, 11))),
    Rung::new(SingleCombination, 15, |board, _| Ok(cage::single_combination(board, 15))),
    Rung::new(InnieOutie, 18, |board, _| Ok(rule_of_45::in_one_house(board, 18))),
    Rung::new(CageCombination, 24, |board, meter| cage::narrow(board, 2..=3, 24, meter)),
    Rung::new(CageCombination, 27, |board, meter| cage::narrow(board, 4..=16, 27, meter)),
    Rung::new(CagePointing, 27, |board, meter| interactions::pointing(board, 27, meter)),
    Rung::new(InnieOutie, 29, |board, meter| rule_of_45::in_block(board, 29, meter)),
    Rung::new(CageClaiming, 31, |board, meter| interactions::claiming(board, 31, meter)),
    Rung::new(InnieOutieSet, 33, |board, meter| rule_of_45::set(board, 2, 33, meter)),
    Rung::new(CageConflict, 37, |board, meter| interactions::conflict(board, 37, meter)),
    Rung::new(InnieOutieSet, 39, |board, meter| rule_of_45::set(board, 3, 39, meter)),
    Rung::new(InnieOutieDifference, 43, |board, meter| {
        rule_of_45::difference(board, 2..=2, 43, meter)
    }),
    Rung::new(InnieOutieSet, 48, |board, meter| rule_of_45::set(board, 4, 48, meter)),
    Rung::new(InnieOutieDifference, 55, |board, meter| {
        rule_of_45::difference(board, 3..=4, 55, meter)
    }),
    Rung::new(CageChain, trial_chain::LONG, trial_chain::through_cages),
];

const SIGHT: &[Rung] =
    &[Rung::new(GeneralisedPointing, 29, |board, meter| places::pointing(board, 29, meter))];

const MARKS: &[Rung] = &[
    Rung::new(MarkSingle, 11, |board, meter| narrowing::single(board, 11, meter)),
    // Its steps are worth 1.2. The floor is 1.1 so that it comes before the rung of hidden singles,
    // whose floor is 1.2 but whose steps go up to 1.5.
    Rung::new(MarkLimit, 11, |board, meter| narrowing::limit(board, Weight::Light, meter)),
    Rung::new(MarkLimit, Weight::Heavy.limit(), |board, meter| {
        narrowing::limit(board, Weight::Heavy, meter)
    }),
    Rung::new(MarkCandidates, Weight::Light.candidates(), |board, meter| {
        narrowing::candidates(board, Weight::Light, meter)
    }),
    Rung::new(MarkCandidates, Weight::Heavy.candidates(), |board, meter| {
        narrowing::candidates(board, Weight::Heavy, meter)
    }),
    Rung::new(MarkPointing, 27, |board, meter| pointing::find(board, 27, meter)),
    Rung::new(MarkFilling, 29, |board, meter| filling::find(board, 2..=4, 29, meter)),
    Rung::new(MarkClaiming, 31, |board, meter| places::claiming(board, 31, meter)),
    Rung::new(MarkFilling, 35, |board, meter| filling::find(board, 5..=9, 35, meter)),
    Rung::new(MarkChain, trial_chain::SHORT, trial_chain::short_through_marks),
    Rung::new(MarkChain, trial_chain::LONG, trial_chain::through_marks),
];

/// Each kind of reasoning with its rungs. Among rungs of one floor, this is the order.
const ADDED: [(Reasoning, &[Rung]); 4] = [
    (Reasoning::CAGES, CAGES),
    (Reasoning::REGIONS, REGIONS),
    (Reasoning::SIGHT, SIGHT),
    (Reasoning::MARKS, MARKS),
];

fn merged(reasoning: Reasoning) -> Vec<Rung> {
    let lists = ADDED.iter().filter(|(kind, _)| reasoning.has_any(*kind));
    let mut rungs: Vec<_> = lists.flat_map(|(_, rungs)| rungs.iter().copied()).collect();
    // A chain through marks goes through cages too.
    rungs.retain(|rung| rung.technique != CageChain || !reasoning.has_any(Reasoning::MARKS));
    if !rungs.is_empty() {
        rungs.push(Rung::new(CaseAnalysis, cases::FLOOR, cases::find));
    }
    rungs.sort_by_key(|rung| rung.floor);
    rungs
}

/// The rungs that `reasoning` adds to the rating scale, by rising floor.
#[inline]
pub(crate) fn rungs(reasoning: Reasoning) -> &'static [Rung] {
    static LISTS: LazyLock<[Vec<Rung>; Reasoning::COUNT]> =
        LazyLock::new(|| std::array::from_fn(|at| merged(Reasoning::from_index(at))));
    if reasoning == Reasoning::NONE { &[] } else { &LISTS[reasoning.index()] }
}

/// The floors of the first and the last rung of `technique`, if it belongs to a variant.
pub(crate) fn floors(technique: Technique) -> Option<(Rating, Rating)> {
    let all = ADDED.iter().flat_map(|&(kind, _)| rungs(kind));
    let floors = all.filter(|rung| rung.technique == technique).map(|rung| rung.floor);
    floors.clone().min().zip(floors.max())
}

impl Technique {
    /// The variants that bring this technique into play: a puzzle needs at least one of them. It is
    /// empty for a classic technique.
    pub fn variants(self) -> Vec<Variant> {
        let brings_it = |variant: &Variant| {
            rungs(variant.rule().reasoning()).iter().any(|rung| rung.technique == self)
        };
        Variant::ALL.iter().copied().filter(brings_it).collect()
    }
}
