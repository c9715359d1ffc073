//! The candidates of a position, numbered by cell and digit, and the links between them.

use crate::technique::{Board, Fact, Reason};
use crate::{Candidate, Cell, Digit};

/// A candidate's number. The largest grid has 15,625.
pub(super) type Node = u16;

/// A cell, or a digit in a house: a set of candidates of which exactly one is true. A cell has its
/// own index, and a digit in a house has `cell_count + house * size + digit`.
pub(super) type Unit = u16;

/// A [`Fact`] about a node, in a form that can index a table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Literal(u16);

impl Literal {
    #[inline]
    pub(super) fn on(node: Node) -> Self {
        Self(node << 1 | 1)
    }

    #[inline]
    pub(super) fn off(node: Node) -> Self {
        Self(node << 1)
    }

    #[inline]
    pub(super) fn node(self) -> Node {
        self.0 >> 1
    }

    #[inline]
    pub(super) fn is_on(self) -> bool {
        self.0 & 1 == 1
    }

    #[inline]
    pub(super) fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// Which links a chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Links {
    /// Those within houses, so that the chain keeps to one digit.
    X,
    /// Any weak link, but strong links only within cells.
    Y,
    Mixed,
}

/// A list for each node, all stored in one vector. Each list has two parts: what concerns the
/// node's cell, and then what concerns its houses.
struct Lists<T> {
    items: Vec<T>,
    /// Where each node's two parts begin, and then where the last ends.
    bounds: Vec<u32>,
    len: usize,
}

impl<T: Copy + Default> Lists<T> {
    fn new(nodes: usize, most_items: usize) -> Self {
        let mut bounds = Vec::with_capacity(2 * nodes + 1);
        bounds.push(0);
        Self { items: vec![T::default(); most_items + 1], bounds, len: 0 }
    }

    /// Appends `item` if `condition` holds. It does not branch, as the condition is hard to
    /// predict.
    #[inline]
    fn push_if(&mut self, condition: bool, item: T) {
        self.items[self.len] = item;
        self.len += usize::from(condition);
    }

    #[inline]
    fn end_part(&mut self) {
        self.bounds.push(self.len as u32);
    }

    #[inline]
    fn get(&self, node: Node, in_cell: bool, in_houses: bool) -> &[T] {
        let at = 2 * usize::from(node);
        let (start, end) = (at + usize::from(!in_cell), at + 1 + usize::from(in_houses));
        &self.items[self.bounds[start] as usize..self.bounds[end] as usize]
    }
}

/// The candidates and their links. Every list is in the scale's order: cell, box, row, column, then
/// what variants add. Weak links from a table of pairs join different digits, so they are stored in
/// the cell's part, before the cell's own links.
pub(super) struct Graph<'b> {
    pub(super) board: &'b Board<'b>,
    candidates: Vec<Candidate>,
    /// The nodes of each unit in order, starting at `unit * size`; `sizes` says how many there are.
    members: Vec<Node>,
    sizes: Vec<u8>,
    units: Lists<Unit>,
    weak: Lists<Node>,
    strong: Lists<(Node, Unit)>,
}

impl<'b> Graph<'b> {
    pub(super) fn new(board: &'b Board<'b>) -> Self {
        let geometry = board.geometry();
        let (size, cells) = (geometry.size(), geometry.cell_count());
        let count = geometry.cells().map(|cell| board.candidates(cell).len()).sum();
        let mut candidates = Vec::with_capacity(count);
        let mut sizes = vec![0; cells + geometry.houses().len() * size];
        let mut members = vec![0; sizes.len() * size];
        let most_houses = geometry.cells().map(|cell| geometry.seats(cell).len()).max();
        let mut units = Lists::new(count, count * (1 + most_houses.unwrap_or(0)));
        for cell in geometry.cells() {
            for digit in board.candidates(cell).iter() {
                let mut join = |units: &mut Lists<_>, unit: usize| {
                    members[unit * size + usize::from(sizes[unit])] = candidates.len() as Node;
                    sizes[unit] += 1u8;
                    units.push_if(true, unit as Unit);
                };
                join(&mut units, cell.index());
                units.end_part();
                for house in board.houses_of(cell) {
                    join(&mut units, cells + house * size + digit.index());
                }
                units.end_part();
                candidates.push(Candidate::new(cell, digit));
            }
        }
        let (weak, strong) = (Lists::new(0, 0), Lists::new(0, 0));
        let mut graph = Self { board, candidates, members, sizes, units, weak, strong };
        (graph.weak, graph.strong) = graph.links();
        graph
    }

    fn links(&self) -> (Lists<Node>, Lists<(Node, Unit)>) {
        let in_units: usize = self.sizes.iter().map(|&size| usize::from(size).pow(2)).sum();
        let geometry = self.board.geometry();
        let most_mates = geometry.cells().map(|cell| geometry.mates(cell).len()).max();
        let by_pairs = self.links_by_pairs();
        let mut weak = Lists::new(
            self.len(),
            in_units + self.len() * most_mates.unwrap_or(0) + by_pairs.len(),
        );
        let mut by_pairs = by_pairs.into_iter().peekable();
        let mut strong = Lists::new(self.len(), self.units.len);
        // For each node, the last node in whose weak list it was put. This keeps a node out of its
        // own list, and a peer that shares two houses from being listed twice.
        let mut listed_for = vec![Node::MAX; self.len()];
        for node in self.nodes() {
            listed_for[usize::from(node)] = node;
            let mut list = |weak: &mut Lists<_>, other: Node| {
                let last = std::mem::replace(&mut listed_for[usize::from(other)], node);
                weak.push_if(last != node, other);
            };
            while let Some((_, other)) = by_pairs.next_if(|&(from, _)| from == node) {
                list(&mut weak, other);
            }
            for (at, &unit) in self.units(node, Links::Mixed).iter().enumerate() {
                let members = self.members(unit);
                members.iter().for_each(|&other| list(&mut weak, other));
                let partner = members[0] ^ members[members.len() - 1] ^ node;
                strong.push_if(members.len() == 2, (partner, unit));
                if at == 0 {
                    weak.end_part();
                    strong.end_part();
                }
            }
            let Candidate { cell, digit } = self.candidate(node);
            for mate in self.board.mates(cell) {
                if self.board.candidates(mate).contains(digit) {
                    list(&mut weak, self.node(mate, digit));
                }
            }
            weak.end_part();
            strong.end_part();
        }
        (weak, strong)
    }

    /// The weak links between different digits of different cells, by their first node.
    fn links_by_pairs(&self) -> Vec<(Node, Node)> {
        let geometry = self.board.geometry();
        let mut links = Vec::new();
        for node in self.nodes().filter(|_| !geometry.mark_constraints().is_empty()) {
            for (_, cell, digits) in geometry.ruled_out_by_pairs(self.candidate(node)) {
                let present = self.board.candidates(cell) & digits;
                links.extend(present.iter().map(|digit| (node, self.node(cell, digit))));
            }
        }
        links
    }

    pub(super) fn len(&self) -> usize {
        self.candidates.len()
    }

    pub(super) fn nodes(&self) -> std::ops::Range<Node> {
        0..self.len() as Node
    }

    #[inline]
    pub(super) fn candidate(&self, node: Node) -> Candidate {
        self.candidates[usize::from(node)]
    }

    /// The node of a candidate that is on the board.
    #[inline]
    pub(super) fn node(&self, cell: Cell, digit: Digit) -> Node {
        let lower = self.board.candidates(cell).mask() & ((1 << digit.index()) - 1);
        self.members(cell.index() as Unit)[lower.count_ones() as usize]
    }

    pub(super) fn fact(&self, literal: Literal) -> Fact {
        let Candidate { cell, digit } = self.candidate(literal.node());
        Fact { cell, digit, on: literal.is_on() }
    }

    /// The nodes that are off when `node` is on.
    #[inline]
    pub(super) fn weak(&self, node: Node, links: Links) -> &[Node] {
        self.weak.get(node, links != Links::X, true)
    }

    /// The other candidates of the cell.
    #[inline]
    pub(super) fn cell_mates(&self, node: Node) -> &[Node] {
        let first_part = self.weak.get(node, true, false);
        let count = self.board.candidates(self.candidate(node).cell).len() - 1;
        &first_part[first_part.len() - count..]
    }

    /// The nodes that are on when `node` is off, each with the unit that says so.
    #[inline]
    pub(super) fn strong(&self, node: Node, links: Links) -> &[(Node, Unit)] {
        self.strong.get(node, links != Links::X, links != Links::Y)
    }

    #[inline]
    pub(super) fn units(&self, node: Node, links: Links) -> &[Unit] {
        self.units.get(node, links != Links::X, links != Links::Y)
    }

    pub(super) fn unit_count(&self) -> usize {
        self.sizes.len()
    }

    /// The house of a unit that is not a cell.
    #[inline]
    pub(super) fn house_of(&self, unit: Unit) -> Option<usize> {
        let geometry = self.board.geometry();
        usize::from(unit).checked_sub(geometry.cell_count()).map(|at| at / geometry.size())
    }

    #[inline]
    pub(super) fn members(&self, unit: Unit) -> &[Node] {
        let unit = usize::from(unit);
        &self.members[unit * self.board.geometry().size()..][..usize::from(self.sizes[unit])]
    }

    pub(super) fn strong_reason(&self, unit: Unit) -> Reason {
        self.house_of(unit).map_or(Reason::Cell, |house| Reason::House(self.board.house(house)))
    }

    /// Why two weakly linked nodes exclude each other.
    pub(super) fn weak_reason(&self, from: Node, to: Node) -> Reason {
        let theirs = self.units(to, Links::Mixed);
        let shared = self.units(from, Links::Mixed).iter().find(|unit| theirs.contains(unit));
        let excluded = || self.board.geometry().exclusion(self.candidate(from), self.candidate(to));
        match shared {
            Some(&unit) => self.strong_reason(unit),
            None => excluded().expect("a weak link outside the units has a source").into(),
        }
    }
}
