//! A *run*: everything that follows from one assumption, found breadth first. Each fact keeps its
//! first derivation.

use std::rc::Rc;

use super::graph::{Graph, Links, Literal, Node, Unit};
use super::inner::Deduction;
use crate::technique::{Chain, Link, Reason};

/// A fact's place in a run.
pub(super) type TrailIndex = u16;

const ABSENT: TrailIndex = TrailIndex::MAX;

/// The cause of an off-fact that follows from its parent by a weak link.
const WEAK: u16 = u16::MAX;

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) fact: Literal,
    /// The fact that it most directly follows from.
    pub(super) parent: TrailIndex,
    /// For an on-fact, the unit in which it is the last candidate. For an off-fact, [`WEAK`] or an
    /// index into the deductions.
    cause: u16,
    /// The number of facts on the path of parents from the assumption to this one, both ends
    /// included.
    pub(super) depth: u16,
}

/// The nodes left in each unit during a dynamic run. The top byte counts them, and the lower bits
/// hold the sum of their numbers. So when one node is left, the sum is that node.
#[derive(Clone)]
pub(super) struct Tallies(Vec<u32>);

impl Tallies {
    const ONE: u32 = 1 << 24;

    pub(super) fn new(graph: &Graph<'_>) -> Self {
        let mut tallies = vec![0; graph.unit_count()];
        for node in graph.nodes() {
            for &unit in graph.units(node, Links::Mixed) {
                tallies[usize::from(unit)] += Self::ONE + u32::from(node);
            }
        }
        Self(tallies)
    }

    pub(super) fn reset(&mut self, to: &Self) {
        self.0.copy_from_slice(&to.0);
    }

    /// Takes `node` out of `unit`, and returns the only node left, if it has come to that.
    #[inline]
    fn erase(&mut self, unit: Unit, node: Node) -> Option<Node> {
        let tally = &mut self.0[usize::from(unit)];
        *tally -= Self::ONE + u32::from(node);
        (*tally / Self::ONE == 1).then_some(*tally as Node)
    }
}

#[derive(Clone)]
pub(super) struct Run {
    /// The facts in the order found. A fact that contradicts another comes last and has no
    /// position.
    trail: Vec<Entry>,
    /// By literal.
    positions: Vec<TrailIndex>,
    /// How many entries a dynamic run has followed up.
    followed: usize,
    is_contradicted: bool,
    deductions: Vec<Rc<Deduction>>,
}

impl Run {
    pub(super) fn new(graph: &Graph<'_>) -> Self {
        Self {
            trail: Vec::with_capacity(graph.len() + 1),
            positions: vec![ABSENT; 2 * graph.len()],
            followed: 0,
            is_contradicted: false,
            deductions: Vec::new(),
        }
    }

    /// Forgets everything but a new assumption.
    pub(super) fn assume(&mut self, start: Literal) {
        self.trail.drain(..).for_each(|entry| self.positions[entry.fact.index()] = ABSENT);
        self.deductions.clear();
        (self.followed, self.is_contradicted) = (0, false);
        self.add(Entry { fact: start, parent: 0, cause: WEAK, depth: 1 });
    }

    /// The facts that hold, in the order found.
    #[inline]
    pub(super) fn entries(&self) -> &[Entry] {
        &self.trail[..self.trail.len() - usize::from(self.is_contradicted)]
    }

    #[inline]
    pub(super) fn entry(&self, at: TrailIndex) -> Entry {
        self.trail[usize::from(at)]
    }

    #[inline]
    pub(super) fn position(&self, fact: Literal) -> Option<TrailIndex> {
        Some(self.positions[fact.index()]).filter(|&at| at != ABSENT)
    }

    /// A fact that is both on and off, in that order.
    pub(super) fn contradiction(&self) -> Option<[TrailIndex; 2]> {
        let last = self.is_contradicted.then(|| self.trail.len() as TrailIndex - 1)?;
        let other = self.position(self.entry(last).fact.opposite())?;
        Some(if self.entry(last).fact.is_on() { [last, other] } else { [other, last] })
    }

    /// Roughly the memory that it takes.
    pub(super) fn bytes(&self) -> usize {
        let chains = self.deductions.iter().filter_map(|deduction| deduction.proof.as_ref());
        let links: usize = chains.map(|proof| proof.rank.complexity).sum();
        size_of_val(&self.trail[..]) + size_of_val(&self.positions[..]) + 128 * links
    }

    #[inline]
    fn add(&mut self, entry: Entry) {
        let position = &mut self.positions[entry.fact.index()];
        if *position == ABSENT {
            *position = self.trail.len() as TrailIndex;
            self.trail.push(entry);
        }
    }

    /// Adds an entry unless it contradicts an earlier one, which ends the run.
    #[inline]
    fn add_checked(&mut self, entry: Entry) -> Option<()> {
        if self.positions[entry.fact.opposite().index()] != ABSENT {
            self.trail.push(entry);
            self.is_contradicted = true;
            return None;
        }
        self.add(entry);
        Some(())
    }

    /// Follows the links of the unchanged position, for chains of at most `most` facts.
    pub(super) fn spread(&mut self, graph: &Graph<'_>, links: Links, most: usize) {
        let mut next = 0;
        while let Some(&Entry { fact, depth, .. }) = self.trail.get(next)
            && usize::from(depth) < most
        {
            let (parent, depth) = (next as TrailIndex, depth + 1);
            if fact.is_on() {
                for &node in graph.weak(fact.node(), links) {
                    self.add(Entry { fact: Literal::off(node), parent, cause: WEAK, depth });
                }
            } else {
                for &(node, cause) in graph.strong(fact.node(), links) {
                    self.add(Entry { fact: Literal::on(node), parent, cause, depth });
                }
            }
            next += 1;
        }
    }

    /// Follows links and erases each off-fact from `tallies`, so that new singles appear. Returns
    /// `None` at a contradiction, and `Some` once nothing more follows. On-facts are followed up
    /// before off-facts.
    pub(super) fn propagate(
        &mut self,
        graph: &Graph<'_>,
        links: Links,
        tallies: &mut Tallies,
    ) -> Option<()> {
        if self.followed == 0 && self.trail[0].fact.is_on() {
            self.exclude_rivals(graph, links, 0)?;
        }
        while let Some(&Entry { fact, depth, .. }) = self.trail.get(self.followed) {
            let (parent, depth) = (self.followed as TrailIndex, depth + 1);
            self.followed += 1;
            if fact.is_on() {
                continue;
            }
            let known = self.trail.len();
            for &cause in graph.units(fact.node(), links) {
                if let Some(last) = tallies.erase(cause, fact.node()) {
                    self.add_checked(Entry { fact: Literal::on(last), parent, cause, depth })?;
                }
            }
            for new in known..self.trail.len() {
                self.exclude_rivals(graph, links, new as TrailIndex)?;
            }
        }
        Some(())
    }

    #[inline]
    fn exclude_rivals(
        &mut self,
        graph: &Graph<'_>,
        links: Links,
        parent: TrailIndex,
    ) -> Option<()> {
        let Entry { fact, depth, .. } = self.entry(parent);
        graph.weak(fact.node(), links).iter().try_for_each(|&node| {
            let fact = Literal::off(node);
            self.add_checked(Entry { fact, parent, cause: WEAK, depth: depth + 1 })
        })
    }

    /// Turns off what an inner technique rules out.
    pub(super) fn adopt(&mut self, deduction: Deduction) {
        let needs = deduction.needs.iter().filter_map(|&node| self.position(Literal::off(node)));
        let Some(parent) = needs.max() else { return };
        let (cause, depth) = (self.deductions.len() as u16, self.entry(parent).depth + 1);
        let known = self.trail.len();
        for &node in &deduction.victims {
            self.add(Entry { fact: Literal::off(node), parent, cause, depth });
        }
        if self.trail.len() > known {
            self.deductions.push(Rc::new(deduction));
        }
    }

    #[inline]
    fn deduction(&self, entry: Entry) -> Option<&Deduction> {
        let deduction = self.deductions.get(usize::from(entry.cause));
        deduction.filter(|_| !entry.fact.is_on()).map(Rc::as_ref)
    }

    /// Visits the facts from which the one at `at` follows directly.
    #[inline]
    fn parents(&self, graph: &Graph<'_>, at: TrailIndex, mut visit: impl FnMut(TrailIndex)) {
        let entry = self.entry(at);
        let mut visit_off = |node| visit(self.positions[Literal::off(node).index()]);
        if at == 0 {
            return;
        }
        if entry.fact.is_on() {
            let own = entry.fact.node();
            graph
                .members(entry.cause)
                .iter()
                .copied()
                .filter(|&node| node != own)
                .for_each(visit_off);
        } else if let Some(deduction) = self.deduction(entry) {
            deduction.needs.iter().for_each(|&node| visit_off(node));
        } else {
            visit(entry.parent);
        }
    }

    /// The facts needed to derive `end`, itself included. It gives up once it has more than `most`.
    pub(super) fn ancestors(
        &self,
        graph: &Graph<'_>,
        end: TrailIndex,
        most: usize,
        into: &mut Ancestors,
    ) {
        into.clear(self.trail.len());
        into.insert(end);
        let mut next = 0;
        while let Some(&at) = into.list.get(next)
            && into.list.len() <= most
        {
            self.parents(graph, at, |parent| into.insert(parent));
            next += 1;
        }
    }

    /// The inner techniques among some `ancestors`.
    pub(super) fn deductions_in<'r>(
        &'r self,
        ancestors: &Ancestors,
    ) -> impl Iterator<Item = &'r Deduction> {
        let entries = if self.deductions.is_empty() { &[] } else { &ancestors.list[..] };
        entries.iter().filter_map(|&at| self.deduction(self.entry(at)))
    }

    /// The derivation of `end`, as evidence.
    pub(super) fn chain(&self, graph: &Graph<'_>, end: TrailIndex) -> Chain {
        let mut needed = Ancestors::default();
        self.ancestors(graph, end, usize::MAX, &mut needed);
        needed.list.sort();
        let fact = |at| graph.fact(self.entry(at).fact);
        let link = |&at: &TrailIndex| {
            let entry = self.entry(at);
            let mut from = vec![fact(entry.parent)];
            self.parents(graph, at, |at| from.extend((at != entry.parent).then(|| fact(at))));
            let reason = match self.deduction(entry) {
                Some(deduction) => Reason::Technique(deduction.technique),
                None if entry.fact.is_on() => graph.strong_reason(entry.cause),
                None => graph.weak_reason(self.entry(entry.parent).fact.node(), entry.fact.node()),
            };
            Link { from, to: fact(at), reason }
        };
        Chain { start: fact(0), links: needed.list[1..].iter().map(link).collect() }
    }
}

/// A reusable set of positions.
#[derive(Default)]
pub(super) struct Ancestors {
    list: Vec<TrailIndex>,
    is_listed: Vec<bool>,
}

impl Ancestors {
    pub(super) fn len(&self) -> usize {
        self.list.len()
    }

    fn clear(&mut self, capacity: usize) {
        self.list.drain(..).for_each(|at| self.is_listed[usize::from(at)] = false);
        self.is_listed.resize(capacity.max(self.is_listed.len()), false);
    }

    #[inline]
    fn insert(&mut self, at: TrailIndex) {
        if !std::mem::replace(&mut self.is_listed[usize::from(at)], true) {
            self.list.push(at);
        }
    }
}
