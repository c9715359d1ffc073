//! The tables that solver, techniques and generator all work from.
//!
//! A house is named here by its *id*, its place in [`Geometry::houses`]:
//!
//! ```text
//! 0..n  boxes or regions | n..2n  columns | 2n..3n  rows | 3n..  diagonals, then windows
//! ```
//!
//! A cell's *slot* in a house is its place among that house's cells in reading order, so any set
//! of a house's cells fits one `u32`.

use std::ops::Range;

use smallvec::SmallVec;

use super::{BoxShape, Cage, Cell, CellSet, Digit, DigitSet, House, HouseKind, Variant};

/// What the rules say, in normal form. All else in a [`Geometry`] follows from it.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Layout {
    pub(super) size: usize,
    pub(super) box_shape: Option<BoxShape>,
    pub(super) variants: Vec<Variant>,
    pub(super) regions: Vec<u8>,
    pub(super) cages: Vec<Cage>,
}

impl Layout {
    pub(super) fn boxed(shape: BoxShape) -> Self {
        let (size, height, width) = (shape.size(), shape.height(), shape.width());
        let box_of = |cell: usize| (cell / size / height * height + cell % size / width) as u8;
        let regions = (0..size * size).map(box_of).collect();
        Self { size, box_shape: Some(shape), variants: Vec::new(), regions, cages: Vec::new() }
    }

    fn holds(&self, house: House, cell: usize) -> bool {
        let (row, column, index) = (cell / self.size, cell % self.size, usize::from(house.index));
        match house.kind {
            HouseKind::Box | HouseKind::Region => self.regions[cell] == house.index,
            HouseKind::Column => column == index,
            HouseKind::Row => row == index,
            HouseKind::Diagonal if index == 0 => row == column,
            HouseKind::Diagonal => row + column == self.size - 1,
            HouseKind::Window => {
                row % 4 != 0 && column % 4 != 0 && row / 4 * 2 + column / 4 == index
            }
        }
    }

    fn houses(&self) -> Vec<House> {
        let count_if = |variant, count| if self.variants.contains(&variant) { count } else { 0 };
        let kinds = [
            (if self.box_shape.is_some() { HouseKind::Box } else { HouseKind::Region }, self.size),
            (HouseKind::Column, self.size),
            (HouseKind::Row, self.size),
            (HouseKind::Diagonal, count_if(Variant::Diagonal, 2)),
            (HouseKind::Window, count_if(Variant::Windoku, 4)),
        ];
        let of_kind = |(kind, count)| (0..count as u8).map(move |index| House { kind, index });
        kinds.into_iter().flat_map(of_kind).collect()
    }
}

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

/// Houses, peers, intersections and cages of one set of rules.
pub(crate) struct Geometry {
    pub(super) layout: Layout,
    houses: Vec<House>,
    house_cells: Vec<Cell>,
    house_sets: Vec<CellSet>,
    seats: Vec<SmallVec<[Seat; 8]>>,
    peers: Vec<Vec<Cell>>,
    peer_sets: Vec<CellSet>,
    intersections: Vec<Vec<Intersection>>,
    cage_of: Vec<Option<u16>>,
    combinations: Vec<Vec<DigitSet>>,
}

impl Geometry {
    pub(super) fn new(layout: Layout) -> Self {
        let (size, cell_count) = (layout.size, layout.size * layout.size);
        let houses = layout.houses();
        let mut house_cells = Vec::with_capacity(houses.len() * size);
        let mut seats = vec![SmallVec::<[Seat; 8]>::new(); cell_count];
        for (id, &house) in houses.iter().enumerate() {
            for (slot, cell) in (0..cell_count).filter(|&at| layout.holds(house, at)).enumerate() {
                house_cells.push(Cell::new(cell));
                seats[cell].push(Seat { house: id as u8, slot: slot as u8 });
            }
        }

        let mut peer_sets = vec![CellSet::default(); cell_count];
        let cage_cells = layout.cages.iter().map(|cage| cage.cells.as_slice());
        for group in house_cells.chunks(size).chain(cage_cells) {
            let members: CellSet = group.iter().copied().collect();
            for &cell in group {
                let peers = &mut peer_sets[cell.index()];
                *peers = *peers | members;
                peers.remove(cell);
            }
        }

        let mut cage_of = vec![None; cell_count];
        for (id, cage) in layout.cages.iter().enumerate() {
            cage.cells.iter().for_each(|cell| cage_of[cell.index()] = Some(id as u16));
        }

        let digits = DigitSet::from_mask((1 << size) - 1);
        let cage_combinations = |cage: &Cage| combinations(digits, cage.cells.len(), cage.sum);
        Self {
            house_sets: house_cells.chunks(size).map(|h| h.iter().copied().collect()).collect(),
            peers: peer_sets.iter().map(|set| set.iter().collect()).collect(),
            intersections: intersections(&house_cells, size, &seats),
            combinations: layout.cages.iter().map(cage_combinations).collect(),
            layout,
            houses,
            house_cells,
            seats,
            peer_sets,
            cage_of,
        }
    }

    #[inline]
    pub(crate) fn size(&self) -> usize {
        self.layout.size
    }

    #[inline]
    pub(crate) fn cell_count(&self) -> usize {
        self.seats.len()
    }

    #[inline]
    pub(crate) fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + Clone + use<> {
        (0..self.cell_count()).map(Cell::new)
    }

    #[inline]
    pub(crate) fn digits(&self) -> DigitSet {
        DigitSet::from_mask((1 << self.size()) - 1)
    }

    #[inline]
    pub(crate) fn houses(&self) -> &[House] {
        &self.houses
    }

    /// The ids of the boxes, or of a jigsaw's regions.
    #[inline]
    pub(crate) fn boxes(&self) -> Range<usize> {
        0..self.size()
    }

    #[inline]
    pub(crate) fn columns(&self) -> Range<usize> {
        self.size()..2 * self.size()
    }

    #[inline]
    pub(crate) fn rows(&self) -> Range<usize> {
        2 * self.size()..3 * self.size()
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

    /// The houses of a cell by rising id: its box, column and row, then any others.
    #[inline]
    pub(crate) fn seats(&self, cell: Cell) -> &[Seat] {
        &self.seats[cell.index()]
    }

    /// The cells that share a house or a cage with `cell`, in reading order.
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

    #[inline]
    pub(crate) fn cages(&self) -> &[Cage] {
        &self.layout.cages
    }

    #[inline]
    pub(crate) fn cage_of(&self, cell: Cell) -> Option<usize> {
        self.cage_of[cell.index()].map(usize::from)
    }

    /// Every set of digits that could fill a cage.
    #[inline]
    pub(crate) fn combinations(&self, cage: usize) -> &[DigitSet] {
        &self.combinations[cage]
    }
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

/// Every way to pick `count` different digits from `pool` that add up to `sum`.
fn combinations(pool: DigitSet, count: usize, sum: u32) -> Vec<DigitSet> {
    fn extend(chosen: DigitSet, mut pool: DigitSet, count: u32, sum: u32, all: &mut Vec<DigitSet>) {
        if count == 1 {
            let last = u8::try_from(sum).ok().and_then(Digit::new).filter(|&d| pool.contains(d));
            all.extend(last.map(|digit| chosen | DigitSet::only(digit)));
            return;
        }
        for digit in pool.iter().take_while(|digit| u32::from(digit.get()) * count < sum) {
            pool.remove(digit);
            let rest = sum - u32::from(digit.get());
            extend(chosen | DigitSet::only(digit), pool, count - 1, rest, all);
        }
    }
    let mut all = Vec::new();
    extend(DigitSet::EMPTY, pool, count as u32, sum, &mut all);
    all
}
