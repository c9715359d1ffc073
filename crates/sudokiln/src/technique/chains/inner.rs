//! The techniques that a dynamic chain may use when its propagation stalls.

use std::ops::ControlFlow::Continue;
use std::rc::Rc;

use super::finds::{Finds, Kind, Proof, victims};
use super::forcing::Forcing;
use super::graph::{Graph, Node};
use super::run::Run;
use super::simple;
use crate::model::Meter;
use crate::technique::locked::{Direction, locks};
use crate::technique::subsets::{hidden_subsets, naked_subsets};
use crate::technique::{Board, Reason, Technique, fish};
use crate::{Candidate, Cell, DigitSet, Stopped};

pub(super) enum InnerTechnique {
    /// Locked candidates, hidden pairs, naked pairs and X-wings, in that order.
    Patterns,
    SimpleChains,
    Forcing(&'static Forcing),
}

/// One use of an inner technique, in the nodes of the outer chain.
pub(super) struct Deduction {
    pub(super) technique: Technique,
    /// The nodes that must be off for it to apply.
    pub(super) needs: Vec<Node>,
    pub(super) victims: Vec<Node>,
    /// Its own proof, if it is a chain.
    pub(super) proof: Option<Rc<Proof>>,
}

/// The position that a stalled run has reached.
pub(super) struct Stalled<'s> {
    outer: &'s Graph<'s>,
    /// The outer board without the run's off-facts; on-facts are not placed.
    board: Option<Board<'s>>,
    /// How many of the run's facts the board reflects.
    applied: usize,
}

impl<'s> Stalled<'s> {
    pub(super) fn new(outer: &'s Graph<'s>) -> Self {
        Self { outer, board: None, applied: 0 }
    }

    /// Adds to `run` all that the first successful technique eliminates, and tells whether there
    /// was one.
    pub(super) fn deduce(
        &mut self,
        techniques: &[InnerTechnique],
        run: &mut Run,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Stopped> {
        if techniques.is_empty() {
            return Ok(false);
        }
        let board = self.board.get_or_insert_with(|| self.outer.board.clone());
        for entry in run.entries()[self.applied..].iter().filter(|entry| !entry.fact.is_on()) {
            let Candidate { cell, digit } = self.outer.candidate(entry.fact.node());
            board.eliminate(cell, digit);
        }
        self.applied = run.entries().len();

        let mut finder = Finder { outer: self.outer, board, found: Vec::new() };
        for technique in techniques {
            meter.spend(board.geometry().cell_count() as u64 / 16)?;
            match technique {
                InnerTechnique::Patterns => finder.patterns(),
                InnerTechnique::SimpleChains => {
                    finder
                        .chains(|graph, finds| simple::search(graph, simple::ALL, finds, meter))?;
                }
                InnerTechnique::Forcing(forcing) => {
                    finder.chains(|graph, finds| forcing.search(graph, finds, meter))?;
                }
            }
            if !finder.found.is_empty() {
                break;
            }
        }
        finder.found.into_iter().for_each(|deduction| run.adopt(deduction));
        Ok(run.entries().len() > self.applied)
    }
}

struct Finder<'f> {
    outer: &'f Graph<'f>,
    board: &'f Board<'f>,
    found: Vec<Deduction>,
}

impl Finder<'_> {
    /// The candidates among `digits` in `cells` that the run has turned off.
    fn erased(&self, cells: impl Iterator<Item = Cell>, digits: DigitSet) -> Vec<Node> {
        let mut erased = Vec::new();
        for cell in cells {
            let gone = self.outer.board.candidates(cell) - self.board.candidates(cell);
            erased.extend((gone & digits).iter().map(|digit| self.outer.node(cell, digit)));
        }
        erased
    }

    /// Likewise in a house, leaving out some slots.
    fn erased_in(&self, house: usize, except: u32, digits: DigitSet) -> Vec<Node> {
        self.erased(self.board.cells_at(house, self.board.empty_slots(house) & !except), digits)
    }

    /// Keeps a deduction if it is of use and depends on the assumption.
    fn keep(
        &mut self,
        technique: Technique,
        eliminations: &[Candidate],
        proof: Option<Rc<Proof>>,
        needs: impl FnOnce(&Self) -> Vec<Node>,
    ) {
        if eliminations.is_empty() {
            return;
        }
        let needs = needs(self);
        if !needs.is_empty() {
            let victims =
                eliminations.iter().map(|it| self.outer.node(it.cell, it.digit)).collect();
            self.found.push(Deduction { technique, needs, victims, proof });
        }
    }

    fn patterns(&mut self) {
        let searches = [Self::locks, Self::hidden_pairs, Self::naked_pairs, Self::x_wings];
        for search in searches {
            if self.found.is_empty() {
                search(self);
            }
        }
    }

    fn locks(&mut self) {
        let board = self.board;
        for (direction, technique) in
            [(Direction::Pointing, Technique::Pointing), (Direction::Claiming, Technique::Claiming)]
        {
            let _ = locks::<()>(board, direction, &mut |lock| {
                self.keep(technique, &lock.eliminations(board), None, |finder| {
                    finder.erased_in(lock.source, lock.crossing, DigitSet::only(lock.digit))
                });
                Continue(())
            });
        }
    }

    fn hidden_pairs(&mut self) {
        let board = self.board;
        for house in 0..board.geometry().houses().len() {
            let _ = hidden_subsets::<2, ()>(board, house, 4, &mut |set| {
                self.keep(Technique::HiddenPair, &set.inside(board), None, |finder| {
                    finder.erased_in(set.house, set.slots, set.digits)
                });
                Continue(())
            });
        }
    }

    fn naked_pairs(&mut self) {
        let board = self.board;
        for house in 0..board.geometry().houses().len() {
            let _ = naked_subsets::<2, ()>(board, house, &mut |set| {
                self.keep(Technique::NakedPair, &set.outside(board), None, |finder| {
                    finder.erased_in(set.house, !set.slots, board.geometry().digits() - set.digits)
                });
                Continue(())
            });
        }
    }

    fn x_wings(&mut self) {
        for fish in fish::all_fish::<2>(self.board) {
            self.keep(Technique::XWing, &fish.eliminations(self.board), None, |finder| {
                let erased =
                    |line| finder.erased_in(line, fish.cover.mask, DigitSet::only(fish.digit));
                fish.base.ids().flat_map(erased).collect()
            });
        }
    }

    fn chains(
        &mut self,
        search: impl FnOnce(&Graph<'_>, &mut Finds) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        let graph = Graph::new(self.board);
        let mut finds = Finds::each(&graph);
        search(&graph, &mut finds)?;
        for proof in finds.into_proofs() {
            let victims =
                victims(&graph, &proof.step).into_iter().map(|node| graph.candidate(node));
            let victims: Vec<_> = victims.collect();
            self.keep(proof.step.technique, &victims, Some(Rc::clone(&proof)), |it| {
                it.needs(&proof)
            });
        }
        Ok(())
    }

    /// The candidates that must be off for an inner chain to hold: those that the run has erased
    /// from the units in which the chain branches or turns a fact on.
    fn needs(&self, Proof { rank, step }: &Proof) -> Vec<Node> {
        let branching = match step.houses.first() {
            Some(&house) => Some(Reason::House(house)),
            None => (rank.kind == Kind::Cell).then_some(Reason::Cell),
        };
        let links = step.chains.iter().flat_map(|chain| &chain.links);
        let strong = links.filter(|link| link.to.on).map(|link| (link.to, link.reason));
        let mut needs = Vec::new();
        for (fact, reason) in
            branching.map(|it| (step.chains[0].start, it)).into_iter().chain(strong)
        {
            let mut houses = self.board.houses_of(fact.cell);
            needs.extend(match houses.find(|&id| reason == Reason::House(self.board.house(id))) {
                Some(house) => self.erased_in(house, 0, DigitSet::only(fact.digit)),
                None => self.erased([fact.cell].into_iter(), self.board.geometry().digits()),
            });
        }
        needs.sort();
        needs.dedup();
        needs
    }
}
