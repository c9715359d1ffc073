//! The candidates of a position, numbered by cell and digit, and the links between them.

use crate::technique::board::exactly;
use crate::technique::{Board, Fact, Reason};
use crate::{Candidate, Cell, Digit};

/// A candidate's number. The largest grid has 15,625.
pub(super) type Node = u16;

/// A cell, or a digit in a house: candidates of which exactly one is true. Cells come first, then
/// `house * size + digit`.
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

/// A list for each node, of which the first part arises in its cell and the rest in its houses.
struct Lists<T> {
    items: Vec<T>,
    /// Where each node's two parts begin, and then where the last ends.
    bounds: Vec<u32>,
}

impl<T> Lists<T> {
    fn new(nodes: usize, each: usize) -> Self {
        let mut bounds = Vec::with_capacity(2 * nodes + 1);
        bounds.push(0);
        Self { items: Vec::with_capacity(nodes * each), bounds }
    }

    #[inline]
    fn end_part(&mut self) {
        self.bounds.push(self.items.len() as u32);
    }

    #[inline]
    fn get(&self, node: Node, in_cell: bool, in_houses: bool) -> &[T] {
        let at = 2 * usize::from(node);
        let (start, end) = (at + usize::from(!in_cell), at + 1 + usize::from(in_houses));
        &self.items[self.bounds[start] as usize..self.bounds[end] as usize]
    }
}

/// Every list runs in the scale's order: cell, box, row, column, then what variants add.
pub(super) struct Graph<'b> {
    pub(super) board: &'b Board<'b>,
    candidates: Vec<Candidate>,
    /// At `cell * size + digit`.
    nodes: Vec<Node>,
    units: Lists<Unit>,
    weak: Lists<Node>,
    strong: Lists<(Node, Unit)>,
}

impl<'b> Graph<'b> {
    pub(super) fn new(board: &'b Board<'b>) -> Self {
        let geometry = board.geometry();
        let candidates = board.candidates_in(geometry.cells(), geometry.digits());
        let mut nodes = vec![0; geometry.cell_count() * geometry.size()];
        for (node, Candidate { cell, digit }) in candidates.iter().enumerate() {
            nodes[cell.index() * geometry.size() + digit.index()] = node as Node;
        }
        let count = candidates.len();
        let (units, weak, strong) =
            (Lists::new(count, 4), Lists::new(count, 12), Lists::new(count, 2));
        let mut graph = Self { board, candidates, nodes, units, weak, strong };
        let mut listed_for = vec![Node::MAX; count];
        graph.nodes().for_each(|node| graph.link(node, &mut listed_for));
        graph
    }

    /// Appends the lists of `node`. `listed_for` keeps a peer in two houses from appearing twice.
    fn link(&mut self, node: Node, listed_for: &mut [Node]) {
        let (board, Candidate { cell, digit }) = (self.board, self.candidate(node));
        let others = board.candidates(cell) - crate::DigitSet::only(digit);
        for other in others.iter() {
            self.weak.items.push(self.node(cell, other));
        }
        self.units.items.push(cell.index() as Unit);
        if let Some(other) = others.single() {
            self.strong.items.push((self.node(cell, other), cell.index() as Unit));
        }
        self.end_parts();

        listed_for[usize::from(node)] = node;
        for house in board.houses_of(cell) {
            let (unit, places) = (self.unit(house, digit), board.places(house, digit));
            let mut others = node;
            for peer in board.cells_at(house, places) {
                others ^= self.node(peer, digit);
                self.list_weak(node, self.node(peer, digit), listed_for);
            }
            self.units.items.push(unit);
            if exactly(places, 2) {
                self.strong.items.push((others, unit));
            }
        }
        for mate in board.cage_mates(cell).filter(|&mate| board.candidates(mate).contains(digit)) {
            self.list_weak(node, self.node(mate, digit), listed_for);
        }
        self.end_parts();
    }

    #[inline]
    fn list_weak(&mut self, node: Node, other: Node, listed_for: &mut [Node]) {
        let is_listed = std::mem::replace(&mut listed_for[usize::from(other)], node) == node;
        self.weak.items.push(other);
        self.weak.items.truncate(self.weak.items.len() - usize::from(is_listed));
    }

    fn end_parts(&mut self) {
        self.units.end_part();
        self.weak.end_part();
        self.strong.end_part();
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
        self.nodes[cell.index() * self.board.geometry().size() + digit.index()]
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
        self.weak.get(node, true, false)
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
        let geometry = self.board.geometry();
        geometry.cell_count() + geometry.houses().len() * geometry.size()
    }

    #[inline]
    fn unit(&self, house: usize, digit: Digit) -> Unit {
        let geometry = self.board.geometry();
        (geometry.cell_count() + house * geometry.size() + digit.index()) as Unit
    }

    /// The house of a unit that is not a cell.
    #[inline]
    pub(super) fn house_of(&self, unit: Unit) -> Option<usize> {
        let geometry = self.board.geometry();
        usize::from(unit).checked_sub(geometry.cell_count()).map(|at| at / geometry.size())
    }

    /// The nodes of a `unit` that `member` belongs to.
    #[inline]
    pub(super) fn members(&self, unit: Unit, member: Node) -> impl Iterator<Item = Node> {
        let Candidate { cell, digit } = self.candidate(member);
        let house = self.house_of(unit);
        let (mask, cells) = match house {
            Some(house) => (self.board.places(house, digit), self.board.geometry().cells_of(house)),
            None => (self.board.candidates(cell).mask(), &[][..]),
        };
        crate::model::bits(mask).map(move |bit| match house {
            Some(_) => self.node(cells[bit], digit),
            None => self.node(cell, Digit::from_index(bit)),
        })
    }

    pub(super) fn strong_reason(&self, unit: Unit) -> Reason {
        self.house_of(unit).map_or(Reason::Cell, |house| Reason::House(self.board.house(house)))
    }

    /// Why two weakly linked nodes exclude each other.
    pub(super) fn weak_reason(&self, from: Node, to: Node) -> Reason {
        let theirs = self.units(to, Links::Mixed);
        let shared = self.units(from, Links::Mixed).iter().find(|unit| theirs.contains(unit));
        let cage = self.board.geometry().cage_of(self.candidate(to).cell);
        match (shared, cage) {
            (Some(&unit), _) => self.strong_reason(unit),
            (None, cage) => Reason::Cage(cage.expect("peers share a house or a cage")),
        }
    }
}
