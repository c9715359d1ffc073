//! The tables that solver, techniques and generator all work from.
//!
//! A house is named here by its *id*, its place in [`Geometry::houses`]:
//!
//! ```text
//! boxes or regions | columns | rows | diagonals, then the houses of other variants
//! ```
//!
//! A cell's *slot* in a house is its place among that house's cells in reading order, so any set
//! of a house's cells fits one `u32`.

use std::ops::Range;
use std::sync::OnceLock;

use smallvec::SmallVec;

use super::{
    Cage, Candidate, Cell, CellSet, Cells, Constraint, DigitSet, Distinct, House, Reasoning,
    Relation, Shape, Source, Statement,
};

/// A cell's place in one house.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Seat {
    pub(crate) house: u8,
    pub(crate) slot: u8,
}

/// Two or more cells that a house shares with `other`, as slots of each.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Intersection {
    pub(crate) other: usize,
    pub(crate) slots: u32,
    pub(crate) other_slots: u32,
}

/// The houses, peers and constraints of one set of rules.
pub(crate) struct Geometry {
    statement: Statement,
    reasoning: Reasoning,
    houses: Vec<House>,
    /// The ids at which the columns, the rows and the further houses begin.
    family_starts: [usize; 3],
    /// The ids of each grid's boxes: `size` of them for each grid in turn.
    grid_boxes: Vec<u8>,
    house_cells: Vec<Cell>,
    house_sets: Vec<CellSet>,
    seats: Vec<SmallVec<[Seat; 8]>>,
    peers: Vec<Vec<Cell>>,
    peer_sets: Vec<CellSet>,
    intersections: Vec<Vec<Intersection>>,
    distinct: Vec<Distinct>,
    constraints: Vec<Constraint>,
    /// By cell, the other cells of its distinct groups. It is empty if there are no such groups.
    mates: Vec<Cells>,
    /// By cell, the ids of its constraints, or empty if there are none at all.
    constraint_ids: Vec<SmallVec<[u16; 8]>>,
    /// The vector kernel's form of these rules, which the solver builds on first use.
    pub(crate) lane_table: OnceLock<sudokiln_simd::Houses>,
}

impl Geometry {
    pub(super) fn new(statement: Statement) -> Self {
        let (size, cell_count) = (statement.size(), statement.shape.cell_count());
        let lowering = statement.lower();
        let (distinct, constraints) = (lowering.distinct, lowering.constraints);
        let mut house_cells = Vec::with_capacity(lowering.houses.len() * size);
        let mut seats = vec![SmallVec::<[Seat; 8]>::new(); cell_count];
        for (id, (_, cells)) in lowering.houses.iter().enumerate() {
            house_cells.extend_from_slice(cells);
            for (slot, cell) in cells.iter().enumerate() {
                seats[cell.index()].push(Seat { house: id as u8, slot: slot as u8 });
            }
        }

        let mut peer_sets = vec![CellSet::default(); cell_count];
        for group in house_cells.chunks(size).chain(distinct.iter().map(|it| &it.cells[..])) {
            let members: CellSet = group.iter().copied().collect();
            for &cell in group {
                let peers = &mut peer_sets[cell.index()];
                *peers = *peers | members;
                peers.remove(cell);
            }
        }

        let has_marks = constraints.len() > statement.cages.len();
        let marks = if has_marks { Reasoning::MARKS } else { Reasoning::NONE };
        let grid_boxes = statement.boxes_by_grid();
        let boxes = grid_boxes.iter().max().map_or(0, |&last| usize::from(last) + 1);
        let lines = grid_boxes.len();
        Self {
            reasoning: Reasoning::of(&statement.variants).union(marks),
            houses: lowering.houses.iter().map(|&(house, _)| house).collect(),
            family_starts: [boxes, boxes + lines, boxes + 2 * lines],
            house_sets: house_cells.chunks(size).map(|h| h.iter().copied().collect()).collect(),
            peers: peer_sets.iter().map(|set| set.to_vec()).collect(),
            intersections: intersections(&house_cells, size, &seats),
            mates: mates(&distinct, cell_count),
            constraint_ids: constraint_ids(&constraints, cell_count),
            lane_table: OnceLock::new(),
            statement,
            grid_boxes,
            house_cells,
            seats,
            peer_sets,
            distinct,
            constraints,
        }
    }

    #[inline]
    pub(crate) fn statement(&self) -> &Statement {
        &self.statement
    }

    #[inline]
    pub(crate) fn shape(&self) -> &Shape {
        &self.statement.shape
    }

    #[inline]
    pub(crate) fn reasoning(&self) -> Reasoning {
        self.reasoning
    }

    #[inline]
    pub(crate) fn size(&self) -> usize {
        self.statement.size()
    }

    #[inline]
    pub(crate) fn cell_count(&self) -> usize {
        self.seats.len()
    }

    #[inline]
    pub(crate) fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + Clone + use<> {
        self.shape().cells()
    }

    #[inline]
    pub(crate) fn digits(&self) -> DigitSet {
        self.statement.digits()
    }

    #[inline]
    pub(crate) fn houses(&self) -> &[House] {
        &self.houses
    }

    /// The id of `house`, if there is such a house.
    pub(crate) fn id_of(&self, house: House) -> Option<usize> {
        self.houses.iter().position(|&other| other == house)
    }

    /// The ids of the boxes, or of a jigsaw's regions. In a single grid they cover each cell once.
    #[inline]
    pub(crate) fn boxes(&self) -> Range<usize> {
        0..self.family_starts[0]
    }

    /// The ids of the columns, grid by grid.
    #[inline]
    pub(crate) fn columns(&self) -> Range<usize> {
        self.family_starts[0]..self.family_starts[1]
    }

    /// The ids of the rows, grid by grid.
    #[inline]
    pub(crate) fn rows(&self) -> Range<usize> {
        self.family_starts[1]..self.family_starts[2]
    }

    /// The numbers of the grids, of which most puzzles have one.
    #[inline]
    pub(crate) fn grids(&self) -> Range<usize> {
        0..self.shape().origins().len()
    }

    /// The ids of one grid's boxes or regions, in reading order.
    #[inline]
    pub(crate) fn boxes_in(&self, grid: usize) -> impl Iterator<Item = usize> + Clone {
        self.grid_boxes[grid * self.size()..][..self.size()].iter().map(|&id| usize::from(id))
    }

    #[inline]
    pub(crate) fn columns_in(&self, grid: usize) -> Range<usize> {
        let first = self.family_starts[0] + grid * self.size();
        first..first + self.size()
    }

    #[inline]
    pub(crate) fn rows_in(&self, grid: usize) -> Range<usize> {
        let first = self.family_starts[1] + grid * self.size();
        first..first + self.size()
    }

    /// The ids of all houses of one grid: its boxes, columns and rows, and then any others.
    pub(crate) fn houses_in(&self, grid: usize) -> impl Iterator<Item = usize> {
        let is_inside = move |&id: &usize| {
            self.cells_of(id).iter().all(|&cell| self.shape().place_in(grid, cell).is_some())
        };
        let others = (self.family_starts[2]..self.houses.len()).filter(is_inside);
        self.boxes_in(grid).chain(self.columns_in(grid)).chain(self.rows_in(grid)).chain(others)
    }

    /// The ids of the box, column and row of `cell` in a grid that has it.
    #[inline]
    pub(crate) fn houses_at(&self, grid: usize, cell: Cell) -> [usize; 3] {
        let (shape, seats) = (self.shape(), self.seats(cell));
        match self.statement.box_shape.filter(|_| shape.overlaps()) {
            None => [0, 1, 2].map(|family| usize::from(seats[family].house)),
            Some(boxes) => {
                let (row, column) = shape.place_in(grid, cell).expect("the grid has the cell");
                let at = boxes.box_at((row, column));
                let region = usize::from(self.grid_boxes[grid * self.size() + at]);
                [region, self.columns_in(grid).start + column, self.rows_in(grid).start + row]
            }
        }
    }

    /// A house's cells, by slot.
    #[inline]
    pub(crate) fn cells_of(&self, house: usize) -> &[Cell] {
        &self.house_cells[house * self.size()..][..self.size()]
    }

    #[inline]
    pub(crate) fn house_set(&self, house: usize) -> &CellSet {
        &self.house_sets[house]
    }

    /// The houses of a cell by rising id: its boxes, columns and rows, then any others.
    #[inline]
    pub(crate) fn seats(&self, cell: Cell) -> &[Seat] {
        &self.seats[cell.index()]
    }

    /// The cells that share a house or a distinct group with `cell`, in reading order.
    #[inline]
    pub(crate) fn peers(&self, cell: Cell) -> &[Cell] {
        &self.peers[cell.index()]
    }

    #[inline]
    pub(crate) fn peer_set(&self, cell: Cell) -> &CellSet {
        &self.peer_sets[cell.index()]
    }

    /// The houses that share two or more cells with `house`, by rising id.
    #[inline]
    pub(crate) fn intersections(&self, house: usize) -> &[Intersection] {
        &self.intersections[house]
    }

    /// The groups other than houses that repeat no digit.
    #[inline]
    pub(crate) fn distinct(&self) -> &[Distinct] {
        &self.distinct
    }

    /// The other cells of the distinct groups that `cell` is in.
    #[inline]
    pub(crate) fn mates(&self, cell: Cell) -> &[Cell] {
        self.mates.get(cell.index()).map_or(&[], |mates| mates)
    }

    /// The cages, in their order, and then all other constraints.
    #[inline]
    pub(crate) fn constraints(&self) -> &[Constraint] {
        &self.constraints
    }

    /// The ids of the constraints that are not cages.
    #[inline]
    pub(crate) fn mark_constraints(&self) -> Range<usize> {
        self.cages().len()..self.constraints.len()
    }

    /// The ids of the constraints on `cell`, rising.
    #[inline]
    pub(crate) fn constraints_on(&self, cell: Cell) -> impl Iterator<Item = usize> + Clone {
        let ids = self.constraint_ids.get(cell.index()).map_or(&[][..], |ids| ids);
        ids.iter().map(|&id| usize::from(id))
    }

    /// A stronger copy of a `Pairs` constraint, without its pairs of equal digits. It is `None`
    /// unless the table has such pairs and each cell of the line is a peer of the next.
    pub(crate) fn without_repeats(&self, constraint: &Constraint) -> Option<Constraint> {
        let Relation::Pairs(table) = &constraint.relation else { return None };
        let all_differ = constraint.cells.windows(2).all(|it| self.peer_set(it[0]).contains(it[1]));
        let relation = Relation::Pairs(table.without_repeats().filter(|_| all_differ)?);
        Some(Constraint { source: constraint.source, cells: constraint.cells.clone(), relation })
    }

    /// What the `Pairs` constraints remove from neighbouring cells once `candidate` is placed, with
    /// the source of each removal. Its own digit is left out, and a cell may come more than once.
    pub(crate) fn ruled_out_by_pairs(
        &self,
        Candidate { cell, digit }: Candidate,
    ) -> impl Iterator<Item = (Source, Cell, DigitSet)> {
        let others = self.digits() - DigitSet::only(digit);
        let of_constraint = move |id: usize| {
            let Constraint { source, cells, relation: Relation::Pairs(table) } =
                &self.constraints[id]
            else {
                return None;
            };
            let slot = cells.iter().position(|&other| other == cell)?;
            let before = slot.checked_sub(1).map(|at| (cells[at], table.before(digit)));
            let after = cells.get(slot + 1).map(|&next| (next, table.after(digit)));
            let sides = before.into_iter().chain(after);
            Some(sides.map(move |(neighbour, allowed)| (*source, neighbour, others - allowed)))
        };
        self.constraints_on(cell).filter_map(of_constraint).flatten()
    }

    /// What, other than a house, keeps two candidates of different cells from both being true.
    pub(crate) fn exclusion(&self, one: Candidate, other: Candidate) -> Option<Source> {
        if one.digit == other.digit {
            return self.shared_group(one.cell, other.cell);
        }
        let is_other = |&(_, cell, digits): &(_, Cell, DigitSet)| {
            cell == other.cell && digits.contains(other.digit)
        };
        self.ruled_out_by_pairs(one).find(is_other).map(|(source, ..)| source)
    }

    /// The source of the first distinct group that holds both cells.
    pub(crate) fn shared_group(&self, one: Cell, other: Cell) -> Option<Source> {
        let holds_both = |it: &&Distinct| it.cells.contains(&one) && it.cells.contains(&other);
        self.distinct.iter().find(holds_both).map(|group| group.source)
    }

    #[inline]
    pub(crate) fn cages(&self) -> &[Cage] {
        &self.statement.cages
    }

    /// The one of [`Self::cages`] that holds `cell`. They do not overlap.
    #[inline]
    pub(crate) fn cage_of(&self, cell: Cell) -> Option<usize> {
        self.constraints_on(cell).next().filter(|&id| id < self.cages().len())
    }

    /// Every set of digits that could fill a cage.
    #[inline]
    pub(crate) fn combinations(&self, cage: usize) -> &[DigitSet] {
        match &self.constraints[cage].relation {
            Relation::Sets(sets) => sets,
            _ => &[],
        }
    }
}

fn mates(distinct: &[Distinct], cell_count: usize) -> Vec<Cells> {
    let mut mates = vec![Cells::new(); if distinct.is_empty() { 0 } else { cell_count }];
    for Distinct { cells, .. } in distinct {
        for &cell in cells {
            mates[cell.index()].extend(cells.iter().copied().filter(|&other| other != cell));
        }
    }
    mates
}

fn constraint_ids(constraints: &[Constraint], cell_count: usize) -> Vec<SmallVec<[u16; 8]>> {
    let mut ids = vec![SmallVec::new(); if constraints.is_empty() { 0 } else { cell_count }];
    for (id, constraint) in constraints.iter().enumerate() {
        constraint.cells.iter().for_each(|cell| ids[cell.index()].push(id as u16));
    }
    ids
}

fn intersections(
    house_cells: &[Cell],
    size: usize,
    seats: &[SmallVec<[Seat; 8]>],
) -> Vec<Vec<Intersection>> {
    let house_count = house_cells.len() / size;
    let of_house = |(id, cells): (usize, &[Cell])| {
        let mut shared: Vec<_> = (0..house_count)
            .map(|other| Intersection { other, slots: 0, other_slots: 0 })
            .collect();
        for (slot, cell) in cells.iter().enumerate() {
            for seat in &seats[cell.index()] {
                let overlap = &mut shared[usize::from(seat.house)];
                overlap.slots |= 1 << slot;
                overlap.other_slots |= 1 << seat.slot;
            }
        }
        shared.retain(|overlap| overlap.other != id && overlap.slots.count_ones() >= 2);
        shared
    };
    house_cells.chunks(size).enumerate().map(of_house).collect()
}
