//! Chains with branches: Nishio, multiple, dynamic and nested forcing chains.
//!
//! Evidence: `chains` holds a chain for each branch, in one of four forms.
//!
//! | Form | Chains | Also |
//! |---|---|---|
//! | Contradiction | Two with the same start, ending in a fact on and that fact off | Nishio: `digits` |
//! | Double | Two with opposite starts, both ending in the conclusion | |
//! | Cell | One from each candidate of the cell to the conclusion | `cells` |
//! | House | One from each place of the digit to the conclusion | `houses`, `digits` |

use std::rc::Rc;

use smallvec::SmallVec;

use super::finds::{Finds, Kind, Proof, Rank};
use super::graph::{Graph, Links, Literal, Node, Unit};
use super::inner::{self, InnerTechnique};
use super::run::{Ancestors, Run, Tallies, TrailIndex};
use crate::model::Meter;
use crate::technique::{Board, Found, Step, Technique};
use crate::{DigitSet, Stopped};

/// The memory that one search may spend on keeping runs for reuse.
const KEPT_BYTES: usize = 16 << 20;

/// The settings of the search for one rung of forcing chains.
pub(in crate::technique) struct Forcing {
    /// `None` for static chains, which are named by their form.
    dynamic: Option<Technique>,
    base_tenths: u8,
    links: Links,
    forms: &'static [Kind],
    /// What is tried when propagation stalls.
    inner: &'static [InnerTechnique],
}

pub(in crate::technique) const MULTIPLE: Forcing = Forcing {
    dynamic: None,
    base_tenths: 80,
    links: Links::Mixed,
    forms: &[Kind::Cell, Kind::House],
    inner: &[],
};
pub(in crate::technique) const CELL: Forcing = Forcing { forms: &[Kind::Cell], ..MULTIPLE };
pub(in crate::technique) const HOUSE: Forcing = Forcing { forms: &[Kind::House], ..MULTIPLE };
pub(in crate::technique) const NISHIO: Forcing = Forcing {
    links: Links::X,
    forms: &[Kind::Contradiction],
    ..Forcing::dynamic(Technique::Nishio, 75, &[])
};
pub(in crate::technique) const DYNAMIC: Forcing =
    Forcing::dynamic(Technique::DynamicChain, 85, &[]);
pub(in crate::technique) const PLUS: Forcing =
    Forcing::dynamic(Technique::DynamicChainPlus, 90, &[InnerTechnique::Patterns]);
const NESTED_SIMPLE: Forcing = Forcing::dynamic(
    Technique::NestedChain,
    95,
    &[InnerTechnique::Patterns, InnerTechnique::SimpleChains],
);
pub(in crate::technique) const NESTED: [Forcing; 4] = [
    NESTED_SIMPLE,
    Forcing::dynamic(
        Technique::NestedChain,
        100,
        &[
            InnerTechnique::Patterns,
            InnerTechnique::SimpleChains,
            InnerTechnique::Forcing(&MULTIPLE),
        ],
    ),
    Forcing::dynamic(
        Technique::NestedChain,
        105,
        &[InnerTechnique::Patterns, InnerTechnique::Forcing(&DYNAMIC)],
    ),
    Forcing::dynamic(
        Technique::NestedChain,
        110,
        &[
            InnerTechnique::Patterns,
            InnerTechnique::Forcing(&DYNAMIC),
            InnerTechnique::Forcing(&NESTED_SIMPLE),
        ],
    ),
];

impl Forcing {
    const fn dynamic(
        technique: Technique,
        base_tenths: u8,
        inner: &'static [InnerTechnique],
    ) -> Self {
        let forms = &[Kind::Contradiction, Kind::Double, Kind::Cell, Kind::House];
        Self { dynamic: Some(technique), base_tenths, links: Links::Mixed, forms, inner }
    }

    /// The best step.
    pub(in crate::technique) fn find(&self, board: &Board<'_>, meter: &mut Meter<'_>) -> Found {
        let mut finds = Finds::Best(None);
        self.search(&Graph::new(board), &mut finds, meter)?;
        Ok(finds.into_step())
    }

    pub(super) fn search(
        &self,
        graph: &Graph<'_>,
        finds: &mut Finds,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stopped> {
        meter.spend(graph.len() as u64 / 32)?;
        let tallies = Tallies::new(graph);
        let mut search = Search {
            forcing: self,
            graph,
            finds,
            meter,
            scratch: Run::new(graph),
            left: tallies.clone(),
            tallies,
            kept: vec![None; 2 * graph.len()],
            kept_bytes: 0,
            ancestors: Ancestors::default(),
        };
        // Proofs of different forms never tie, so searching form by form does not change the
        // winner. Contradictions go first: their complexity is cheap to compute, and the best of
        // them prunes the rest.
        for &form in self.forms {
            graph.nodes().try_for_each(|node| search.attempt(form, node))?;
        }
        Ok(())
    }
}

/// A run, and the fact in it at which a branch ends.
type Branch<'r> = (&'r Run, TrailIndex);

struct Search<'s, 'm> {
    forcing: &'s Forcing,
    graph: &'s Graph<'s>,
    finds: &'s mut Finds,
    meter: &'s mut Meter<'m>,
    scratch: Run,
    /// The units as they are on the board, and what the current run has left of them.
    tallies: Tallies,
    left: Tallies,
    /// A cache of runs by their assumption, since several forms of proof use the same run.
    kept: Vec<Option<Rc<Run>>>,
    kept_bytes: usize,
    ancestors: Ancestors,
}

impl Search<'_, '_> {
    /// Offers the proofs of one form that start at `node`. A cell or a house is tried only at its
    /// first node.
    fn attempt(&mut self, form: Kind, node: Node) -> Result<(), Stopped> {
        let graph = self.graph;
        let (on, off, rivals) =
            (Literal::on(node), Literal::off(node), graph.cell_mates(node).len());
        if rivals < if self.forcing.dynamic.is_some() { 1 } else { 2 } {
            return Ok(());
        }
        let units = match form {
            Kind::Contradiction => return [on, off].into_iter().try_for_each(|it| self.refute(it)),
            Kind::Double if rivals < 2 => return Ok(()),
            Kind::Double => return self.agree(form, None, &[on, off]),
            Kind::Cell => graph.units(node, Links::Y),
            _ => graph.units(node, Links::X),
        };
        for &unit in units {
            if graph.members(unit)[0] == node {
                let starts: SmallVec<[_; 8]> =
                    graph.members(unit).iter().copied().map(Literal::on).collect();
                self.agree(form, Some(unit), &starts)?;
            }
        }
        Ok(())
    }

    fn run(&mut self, start: Literal) -> Result<Rc<Run>, Stopped> {
        if let Some(run) = &self.kept[start.index()] {
            return Ok(Rc::clone(run));
        }
        self.follow(start)?;
        let run = Rc::new(self.scratch.clone());
        self.kept_bytes += run.bytes();
        if self.kept_bytes > KEPT_BYTES {
            self.kept.fill(None);
            self.kept_bytes = run.bytes();
        }
        Ok(Rc::clone(self.kept[start.index()].insert(run)))
    }

    /// Fills the scratch run with what follows from `start`.
    fn follow(&mut self, start: Literal) -> Result<(), Stopped> {
        let (graph, run) = (self.graph, &mut self.scratch);
        let Forcing { links, inner, .. } = *self.forcing;
        run.assume(start);
        if self.forcing.dynamic.is_none() {
            // Leave room for another branch of the proof, which takes at least two facts.
            run.spread(
                graph,
                links,
                self.finds.allowance(self.forcing.base_tenths, Kind::Cell, 0) - 2,
            );
        } else {
            self.left.reset(&self.tallies);
            let mut stalled = inner::Stalled::new(graph);
            while run.propagate(graph, links, &mut self.left).is_some()
                && stalled.deduce(inner, run, self.meter)?
            {}
        }
        self.meter.spend(1 + (run.entries().len() / 64 + graph.len() / 1024) as u64)
    }

    /// Offers the opposite of `start`, if that leads to a contradiction.
    fn refute(&mut self, start: Literal) -> Result<(), Stopped> {
        let run = self.run(start)?;
        if let Some(ends) = run.contradiction() {
            self.weigh(Kind::Contradiction, None, start.opposite(), &ends.map(|end| (&*run, end)));
        }
        Ok(())
    }

    /// Offers whatever follows from all of `starts`, one of which is true: on-facts first.
    fn agree(&mut self, form: Kind, unit: Option<Unit>, starts: &[Literal]) -> Result<(), Stopped> {
        if starts.len() < 2 {
            return Ok(());
        }
        let mut runs = SmallVec::<[Rc<Run>; 8]>::new();
        for &start in starts {
            runs.push(self.run(start)?);
        }
        let mut shared: SmallVec<[Literal; 32]> =
            runs[0].entries().iter().map(|it| it.fact).collect();
        for run in &runs[1..] {
            shared.retain(|fact| run.position(*fact).is_some());
        }
        self.meter.spend((shared.len() * runs.len() / 16) as u64)?;
        for on in [true, false] {
            for &fact in shared.iter().filter(|fact| fact.is_on() == on) {
                let branches = runs.iter().filter_map(|run| Some((&**run, run.position(fact)?)));
                self.weigh(form, unit, fact, &branches.collect::<SmallVec<[_; 8]>>());
            }
        }
        Ok(())
    }

    /// Offers a proof if it is simple enough to be kept.
    fn weigh(&mut self, form: Kind, unit: Option<Unit>, fact: Literal, branches: &[Branch<'_>]) {
        let most = self.finds.allowance_for(self.graph, fact, form);
        if let Some(complexity) = self.complexity(branches, most) {
            let rank = Rank::new(self.forcing.base_tenths, complexity, form, 0);
            let step = self.step(rank, form, unit, branches).concluding(self.graph.fact(fact));
            self.finds.offer(self.graph, Proof { rank, step });
        }
    }

    /// The facts that each branch needs, plus the complexity of each distinct inner chain, if that
    /// comes to at most `most`.
    fn complexity(&mut self, branches: &[Branch<'_>], most: usize) -> Option<usize> {
        let depth = |&(run, end): &Branch<'_>| usize::from(run.entry(end).depth);
        // It starts as a lower bound, and grows branch by branch into the exact count.
        let mut total = branches.iter().map(depth).sum::<usize>();
        let mut counted = Vec::<&Proof>::new();
        for branch @ &(run, end) in branches {
            let spare = most.checked_sub(total)?;
            run.ancestors(self.graph, end, spare + depth(branch), &mut self.ancestors);
            total += self.ancestors.len() - depth(branch);
            for proof in run.deductions_in(&self.ancestors).filter_map(|it| it.proof.as_deref()) {
                if counted.iter().all(|other| other.step.chains != proof.step.chains) {
                    total += proof.rank.complexity;
                    counted.push(proof);
                }
            }
        }
        (total <= most).then_some(total)
    }

    fn step(&self, rank: Rank, form: Kind, unit: Option<Unit>, branches: &[Branch<'_>]) -> Step {
        let graph = self.graph;
        let mut step = rank.step(self.forcing.dynamic.unwrap_or(match form {
            Kind::Cell => Technique::CellForcingChain,
            _ => Technique::HouseForcingChain,
        }));
        step.chains = branches.iter().map(|&(run, end)| run.chain(graph, end)).collect();
        let start = step.chains[0].start;
        step.cells.extend((form == Kind::Cell).then_some(start.cell));
        step.houses
            .extend(unit.and_then(|unit| graph.house_of(unit)).map(|id| graph.board.house(id)));
        if form == Kind::House || self.forcing.links == Links::X {
            step.digits = DigitSet::only(start.digit);
        }
        step
    }
}
