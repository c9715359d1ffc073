//! Ranking the proofs that a search finds, and keeping the best.

use std::rc::Rc;

use super::graph::{Graph, Literal, Node};
use crate::Candidate;
use crate::technique::{Fact, Step, Technique};

/// What decides between proofs of equal value and complexity, the preferred first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Double,
    X,
    Y,
    Mixed,
    Cell,
    House,
    Contradiction,
}

/// The bands of complexity, each as its highest complexity and what it adds to a chain's base
/// value. The additions are floating-point sums on purpose: in Sudoku Explainer, rounding makes
/// `6.6 + 0.1` sort before `6.5 + 0.2`, and the same proof must win here.
fn bands() -> impl Iterator<Item = (usize, f64)> {
    (0..56).scan(-0.1, |added, band: usize| {
        *added += 0.1;
        Some((((4 + 2 * (band % 2)) << (band / 2)) + 2, *added))
    })
}

/// The key by which proofs are compared, field by field; the least wins.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) struct Rank {
    value: f64,
    /// The facts needed, summed over branches and inner chains.
    pub(super) complexity: usize,
    pub(super) kind: Kind,
    /// The proof's position in the scale's order. Of proofs with equal ranks, the first offered is
    /// kept.
    order: usize,
}

impl Rank {
    pub(super) fn new(base_tenths: u8, complexity: usize, kind: Kind, order: usize) -> Self {
        let band = bands().find(|&(top, _)| complexity <= top);
        let value = f64::from(base_tenths) / 10.0 + band.map_or(5.6, |(_, added)| added);
        Self { value, complexity, kind, order }
    }

    /// A step of this value, with no conclusions or evidence yet.
    pub(super) fn step(self, technique: Technique) -> Step {
        Step::new(technique, (self.value * 10.0 + 0.5) as u8)
    }
}

pub(super) struct Proof {
    pub(super) rank: Rank,
    pub(super) step: Step,
}

/// What a step rules out: its eliminations, and the other candidates of each cell that it fills.
pub(super) fn victims(graph: &Graph<'_>, step: &Step) -> Vec<Node> {
    let node = |it: &Candidate| graph.node(it.cell, it.digit);
    let rivals = step.placements.iter().flat_map(|placed| graph.cell_mates(node(placed)));
    step.eliminations.iter().map(node).chain(rivals.copied()).collect()
}

/// What a search is asked for.
#[allow(
    clippy::large_enum_variant,
    reason = "few are alive at a time, so a box would only add an allocation"
)]
pub(super) enum Finds {
    /// The best proof of anything.
    Best(Option<Proof>),
    /// By node, the best proof that rules it out.
    Each(Vec<Option<Rc<Proof>>>),
}

impl Finds {
    pub(super) fn each(graph: &Graph<'_>) -> Self {
        Self::Each(vec![None; graph.len()])
    }

    /// The highest complexity at which a proof of this base value, kind and order could still be
    /// kept.
    pub(super) fn allowance(&self, base_tenths: u8, kind: Kind, order: usize) -> usize {
        let Self::Best(Some(Proof { rank: best, .. })) = self else { return usize::MAX };
        let base = f64::from(base_tenths) / 10.0;
        let tied = best.complexity - usize::from((kind, order) > (best.kind, best.order));
        let within = bands().take_while(|&(_, added)| base + added <= best.value);
        let tops =
            within.map(|(top, added)| if base + added < best.value { top } else { top.min(tied) });
        tops.max().unwrap_or(0)
    }

    /// The rank to beat with a proof of `conclusion`.
    #[inline]
    fn rival(&self, graph: &Graph<'_>, conclusion: Literal) -> Option<Rank> {
        match self {
            Self::Best(best) => best.as_ref().map(|best| best.rank),
            Self::Each(each) => {
                let own = [conclusion.node()];
                let victims = if conclusion.is_on() { graph.cell_mates(own[0]) } else { &own };
                let mut worst = None;
                for &victim in victims {
                    let rank = Some(each[usize::from(victim)].as_ref()?.rank);
                    worst = if rank > worst { rank } else { worst };
                }
                worst
            }
        }
    }

    /// [`Self::allowance`] for one conclusion, in a search whose proofs all have one base value and
    /// are offered in the scale's order.
    #[inline]
    pub(super) fn allowance_for(
        &self,
        graph: &Graph<'_>,
        conclusion: Literal,
        kind: Kind,
    ) -> usize {
        let rival = self.rival(graph, conclusion);
        rival.map_or(usize::MAX, |rival| rival.complexity - usize::from(kind >= rival.kind))
    }

    /// Whether a proof of `conclusion` with this rank would be kept.
    pub(super) fn wants(&self, graph: &Graph<'_>, conclusion: Literal, rank: Rank) -> bool {
        self.rival(graph, conclusion).is_none_or(|rival| rank < rival)
    }

    pub(super) fn offer(&mut self, graph: &Graph<'_>, proof: Proof) {
        match self {
            Self::Best(Some(best)) if best.rank <= proof.rank => {}
            Self::Best(best) => *best = Some(proof),
            Self::Each(each) => {
                let proof = Rc::new(proof);
                for victim in victims(graph, &proof.step) {
                    let kept = &mut each[usize::from(victim)];
                    if kept.as_ref().is_none_or(|kept| proof.rank < kept.rank) {
                        *kept = Some(Rc::clone(&proof));
                    }
                }
            }
        }
    }

    /// The step of the best proof, from a search that asked for one.
    pub(super) fn into_step(self) -> Option<Step> {
        let Self::Best(best) = self else { return None };
        best.map(|best| best.step)
    }

    /// The proofs kept for each node, the best first.
    pub(super) fn into_proofs(self) -> Vec<Rc<Proof>> {
        let Self::Each(each) = self else { return Vec::new() };
        let mut proofs: Vec<_> = each.into_iter().flatten().collect();
        proofs.sort_by(|a, b| a.rank.partial_cmp(&b.rank).expect("values are numbers"));
        proofs.dedup_by(|a, b| Rc::ptr_eq(a, b));
        proofs
    }
}

impl Step {
    /// Records that a chain proves `fact`.
    pub(super) fn concluding(mut self, fact: Fact) -> Self {
        let list = if fact.on { &mut self.placements } else { &mut self.eliminations };
        list.push(Candidate::new(fact.cell, fact.digit));
        self
    }
}
