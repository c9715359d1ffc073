//! Cycles and forcing chains without branches, on the position as it stands.
//!
//! Evidence: `chains` holds one chain. That of a cycle leads from an on-fact back to itself, and
//! `cells` are its cells. That of a forcing chain leads from a fact to its opposite, which is the
//! conclusion. On one digit, `digits` is that digit.

use smallvec::SmallVec;

use super::components::cycle_starts;
use super::doomed::doomed;
use super::finds::{Finds, Kind, Proof, Rank};
use super::graph::{Graph, Links, Literal, Node, Unit};
use super::run::{Run, TrailIndex};
use crate::model::Meter;
use crate::technique::Technique::{self, BidirectionalCycle, ForcingChain, XChain, XCycle, YCycle};
use crate::technique::{Board, Found, Link, Step};
use crate::{DigitSet, Rating, Stopped};

/// The techniques that compete on the scale.
pub(in crate::technique) const ALL: &[Technique] =
    &[XCycle, XChain, YCycle, BidirectionalCycle, ForcingChain];

/// No step with mixed links is rated lower.
pub(in crate::technique) const MIXED_FLOOR: Rating = Rating::from_tenths(70);

/// The cycles and chains of one sort of link, with their base values in tenths.
struct Family {
    links: Links,
    kind: Kind,
    cycle: (Technique, u8),
    chain: Option<(Technique, u8)>,
}

const FAMILIES: [Family; 3] = [
    Family { links: Links::X, kind: Kind::X, cycle: (XCycle, 65), chain: Some((XChain, 66)) },
    Family {
        links: Links::Mixed,
        kind: Kind::Mixed,
        cycle: (BidirectionalCycle, 70),
        chain: Some((ForcingChain, 70)),
    },
    Family { links: Links::Y, kind: Kind::Y, cycle: (YCycle, 65), chain: None },
];

/// The best step of any of the `wanted` techniques.
pub(in crate::technique) fn find(
    board: &Board<'_>,
    wanted: &[Technique],
    meter: &mut Meter<'_>,
) -> Found {
    let mut finds = Finds::Best(None);
    search(&Graph::new(board), wanted, &mut finds, meter)?;
    Ok(finds.into_step())
}

pub(super) fn search(
    graph: &Graph<'_>,
    wanted: &[Technique],
    finds: &mut Finds,
    meter: &mut Meter<'_>,
) -> Result<(), Stopped> {
    meter.spend(graph.len() as u64 / 32)?;
    let mut run = Run::new(graph);
    // Every chain or cycle also counts as a mixed one, so the shortest mixed chain gives a lower
    // bound on length for the family after it.
    let mut bound = Some(0);
    for family in &FAMILIES {
        let mut search = Search { graph, family, run: &mut run, finds, meter };
        let is_unbounded = search.finds.allowance(family.cycle.1, family.kind, 0) == usize::MAX;
        let shortest = match family.chain.filter(|(technique, _)| wanted.contains(technique)) {
            Some(name) => search.chains(name)?,
            None => bound,
        };
        if family.links == Links::Mixed && is_unbounded {
            bound = shortest;
        }
        // Whatever a cycle eliminates is doomed by a chain at most two facts longer. So no useful
        // cycle is more than two facts shorter than the shortest chain.
        if let Some(shortest) = shortest.filter(|_| wanted.contains(&family.cycle.0)) {
            search.cycles(shortest.max(6) - 2)?;
        }
    }
    Ok(())
}

/// A proof's position in the scale's order: by first node, and for one node the cycles, then the
/// chain that assumes it on, then the chain that assumes it off.
fn order(start: Literal, is_cycle: bool) -> usize {
    3 * usize::from(start.node()) + usize::from(!is_cycle) + usize::from(!start.is_on())
}

struct Search<'s, 'm> {
    graph: &'s Graph<'s>,
    family: &'s Family,
    run: &'s mut Run,
    finds: &'s mut Finds,
    meter: &'s mut Meter<'m>,
}

impl Search<'_, '_> {
    fn spread(&mut self, start: Literal, most: usize) -> Result<(), Stopped> {
        self.run.assume(start);
        self.run.spread(self.graph, self.family.links, most);
        self.meter.spend(1 + self.run.entries().len() as u64 / 128)
    }

    fn step(&self, rank: Rank, technique: Technique, start: Node) -> Step {
        let digit = DigitSet::only(self.graph.candidate(start).digit);
        let digits = if self.family.links == Links::X { digit } else { DigitSet::EMPTY };
        Step { digits, ..rank.step(technique) }
    }

    /// Offers the forcing chains, and returns the number of facts in the shortest. `None` means
    /// that there is none, or that all are so long that no cycle could be kept either.
    fn chains(&mut self, name: (Technique, u8)) -> Result<Option<usize>, Stopped> {
        let Family { links, kind, cycle: (_, cycle_base), .. } = *self.family;
        let most = self.finds.allowance(cycle_base, kind, 0).saturating_add(2);
        let shortest_only = matches!(self.finds, Finds::Best(_));
        let doomed = doomed(self.graph, links, most, shortest_only, self.meter)?;
        for &(node, facts) in &doomed {
            self.chain(name, Literal::on(node), facts)?;
            // If assuming a node off leads to it being on, the other end of the chain's first link
            // is doomed in no more facts. So only the strong partners of doomed nodes need to be
            // tried.
            for &(partner, _) in self.graph.strong(node, links) {
                self.chain(name, Literal::off(partner), facts)?;
            }
        }
        Ok(doomed.iter().map(|&(_, facts)| facts).min())
    }

    /// Offers the chain from `start` to its opposite, which is known to have at least `least`
    /// facts.
    fn chain(
        &mut self,
        (technique, base): (Technique, u8),
        start: Literal,
        least: usize,
    ) -> Result<(), Stopped> {
        let (graph, kind, end) = (self.graph, self.family.kind, start.opposite());
        let rank = |facts| Rank::new(base, facts, kind, order(start, false));
        if !self.finds.wants(graph, end, rank(least)) {
            return Ok(());
        }
        let most = self.finds.allowance(base, kind, order(start, false));
        self.spread(start, if start.is_on() { least } else { most })?;
        let Some(at) = self.run.position(end) else { return Ok(()) };
        let rank = rank(usize::from(self.run.entry(at).depth));
        if self.finds.wants(graph, end, rank) {
            let mut step = self.step(rank, technique, start.node()).concluding(graph.fact(end));
            step.chains.push(self.run.chain(graph, at));
            self.finds.offer(graph, Proof { rank, step });
        }
        Ok(())
    }

    /// Offers the cycles. Those with fewer than `least` facts are known to eliminate nothing.
    fn cycles(&mut self, least: usize) -> Result<(), Stopped> {
        let (graph, links) = (self.graph, self.family.links);
        if self.finds.allowance(self.family.cycle.1, self.family.kind, 0) < least {
            return Ok(());
        }
        self.meter.spend(graph.len() as u64 / 32)?;
        let mut closings = Vec::new();
        for start in cycle_starts(graph, links) {
            let order = order(Literal::on(start), true);
            let most = self.finds.allowance(self.family.cycle.1, self.family.kind, order) & !1;
            if most < least {
                break;
            }
            self.spread(Literal::on(start), most - 1)?;
            for &(partner, unit) in graph.strong(start, links) {
                let ends = graph.weak(partner, links).iter();
                let ends = ends.filter_map(|&node| self.run.position(Literal::on(node)));
                let ends = ends.filter(|&at| usize::from(self.run.entry(at).depth) + 1 >= least);
                closings.extend(ends.map(|at| (at, partner, unit)));
            }
            closings.sort_by_key(|&(at, partner, _)| {
                let weak = graph.weak(self.run.entry(at).fact.node(), links);
                (at, weak.iter().position(|&node| node == partner))
            });
            for (at, partner, unit) in closings.drain(..) {
                if let Some(proof) = self.cycle(at, partner, unit) {
                    self.finds.offer(graph, proof);
                }
            }
        }
        Ok(())
    }

    /// The cycle that runs to the on-fact at `end`, and returns to its start by turning off `last`,
    /// the start's partner in `unit`.
    fn cycle(&self, end: TrailIndex, last: Node, unit: Unit) -> Option<Proof> {
        let (graph, start) = (self.graph, self.run.entry(0).fact);
        let way =
            std::iter::successors(Some(end), |&at| (at > 0).then(|| self.run.entry(at).parent));
        let mut facts: SmallVec<[Literal; 16]> = way.map(|at| self.run.entry(at).fact).collect();
        if facts.contains(&Literal::off(last)) {
            return None;
        }
        facts.reverse();
        facts.push(Literal::off(last));
        let victims = self.seen_from_both_sides(&facts);
        let (technique, base) = self.family.cycle;
        let rank = Rank::new(base, facts.len(), self.family.kind, order(start, true));
        if !victims.iter().any(|&node| self.finds.wants(graph, Literal::off(node), rank)) {
            return None;
        }

        let mut step = self.step(rank, technique, start.node());
        step.eliminations = victims.iter().map(|&node| graph.candidate(node)).collect();
        for fact in &facts {
            let cell = graph.candidate(fact.node()).cell;
            step.cells.extend(Some(cell).filter(|cell| !step.cells.contains(cell)));
        }
        let (mut chain, on) = (self.run.chain(graph, end), self.run.entry(end).fact);
        let link =
            |from, to, reason| Link { from: vec![graph.fact(from)], to: graph.fact(to), reason };
        chain.links.push(link(on, Literal::off(last), graph.weak_reason(on.node(), last)));
        chain.links.push(link(Literal::off(last), start, graph.strong_reason(unit)));
        step.chains.push(chain);
        Some(Proof { rank, step })
    }

    /// The nodes outside the cells of a cycle that see both an on-fact and an off-fact of their
    /// digit.
    fn seen_from_both_sides(&self, facts: &[Literal]) -> Vec<Node> {
        let graph = self.graph;
        let mut victims = Vec::new();
        for on in facts.iter().step_by(2).map(|fact| fact.node()) {
            let digit = graph.candidate(on).digit;
            let offs = facts.iter().skip(1).step_by(2).map(|fact| graph.candidate(fact.node()));
            for off in offs.filter(|off| off.digit == digit) {
                let peers = graph.board.geometry().peer_set(off.cell);
                victims.extend(graph.weak(on, Links::X).iter().filter(|&&node| {
                    let cell = graph.candidate(node).cell;
                    peers.contains(cell)
                        && facts.iter().all(|fact| graph.candidate(fact.node()).cell != cell)
                }));
            }
        }
        victims.sort();
        victims.dedup();
        victims
    }
}
