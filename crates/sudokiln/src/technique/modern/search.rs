//! What the modern techniques share: views of the position, and the collecting of the steps found.

use super::Pattern;
use crate::model::{CellSet, Geometry, Meter};
use crate::technique::{Board, Chain, Fact, Link, Reason, Step};
use crate::{Candidate, Cell, Digit, DigitSet, Stopped};

/// Why a finder returns early.
pub(super) enum Halt {
    Found,
    Stopped(Stopped),
}

pub(super) type Finder = fn(&mut Search) -> Result<(), Halt>;

/// The only two places for a digit in a house.
#[derive(Clone, Copy)]
pub(super) struct StrongLink {
    pub(super) house: usize,
    pub(super) ends: [Cell; 2],
}

impl StrongLink {
    pub(super) fn both_ways(self) -> [[Cell; 2]; 2] {
        [self.ends, [self.ends[1], self.ends[0]]]
    }
}

/// One search for one pattern.
pub(super) struct Search<'a, 'm> {
    pub(super) board: &'a Board<'a>,
    pub(super) geometry: &'a Geometry,
    /// Which of several overlapping grids is being searched, for patterns made of rows and columns.
    pub(super) grid: usize,
    pattern: &'a Pattern,
    /// For each digit, the cells where it is a candidate.
    holders: Vec<CellSet>,
    meter: &'a mut Meter<'m>,
    wanted: &'a dyn Fn(&Step) -> bool,
    best: Option<(usize, Step)>,
}

impl<'a, 'm> Search<'a, 'm> {
    pub(super) fn new(
        board: &'a Board<'a>,
        pattern: &'a Pattern,
        meter: &'a mut Meter<'m>,
        wanted: &'a dyn Fn(&Step) -> bool,
    ) -> Self {
        let (geometry, holders) = (board.geometry(), board.holders());
        Self { board, geometry, grid: 0, pattern, holders, meter, wanted, best: None }
    }

    pub(super) fn spend(&mut self, units: usize) -> Result<(), Halt> {
        self.meter.spend(units as u64).map_err(Halt::Stopped)
    }

    /// A step of this pattern that has its eliminations and digits, and no other evidence yet.
    pub(super) fn step(&self, digits: DigitSet, mut eliminations: Vec<Candidate>) -> Step {
        eliminations.sort();
        eliminations.dedup();
        Step { digits, eliminations, ..Step::new(self.pattern.technique, self.pattern.tenths) }
    }

    /// Ends the search with `step`, if it is wanted.
    pub(super) fn offer(&mut self, step: Step) -> Result<(), Halt> {
        self.keep(0, step);
        if self.best.is_some() { Err(Halt::Found) } else { Ok(()) }
    }

    /// Keeps `step` if it is wanted and the smallest so far. The search goes on.
    pub(super) fn keep(&mut self, size: usize, step: Step) {
        if size < self.size_to_beat() && (self.wanted)(&step) {
            self.best = Some((size, step));
        }
    }

    pub(super) fn size_to_beat(&self) -> usize {
        self.best.as_ref().map_or(usize::MAX, |&(size, _)| size)
    }

    pub(super) fn into_best(self) -> Option<Step> {
        self.best.map(|(_, step)| step)
    }

    pub(super) fn holders(&self, digit: Digit) -> CellSet {
        self.holders[digit.index()]
    }

    /// The cells with the candidate `digit` that see all of `cells`.
    pub(super) fn seeing_all(
        &self,
        digit: Digit,
        cells: impl IntoIterator<Item = Cell>,
    ) -> CellSet {
        let narrow = |seers, cell| seers & *self.geometry.peer_set(cell);
        cells.into_iter().fold(self.holders(digit), narrow)
    }

    /// The cells that see any of `cells`.
    pub(super) fn seeing_any(&self, cells: impl IntoIterator<Item = Cell>) -> CellSet {
        let widen = |seers, cell| seers | *self.geometry.peer_set(cell);
        cells.into_iter().fold(CellSet::default(), widen)
    }

    pub(super) fn sees(&self, cell: Cell, other: Cell) -> bool {
        self.geometry.peer_set(cell).contains(other)
    }

    /// Runs `find` once for each grid, with `self.grid` set to it.
    pub(super) fn in_each_grid(
        &mut self,
        find: impl Fn(&mut Self) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        self.geometry.grids().try_for_each(|grid| {
            self.grid = grid;
            find(self)
        })
    }

    /// The id of the cell's box, column or row in this grid, as `family` is [`BOX`], [`COLUMN`] or
    /// [`ROW`].
    pub(super) fn house_of(&self, cell: Cell, family: usize) -> usize {
        self.geometry.houses_at(self.grid, cell)[family]
    }

    /// [`COLUMN`] or [`ROW`], if `house` is a line of this grid.
    pub(super) fn family_of(&self, house: usize) -> Option<usize> {
        let is_column = self.geometry.columns_in(self.grid).contains(&house);
        let is_row = self.geometry.rows_in(self.grid).contains(&house);
        is_column.then_some(COLUMN).or(is_row.then_some(ROW))
    }

    /// The cell where a row and a column cross, given their ids in either order.
    pub(super) fn crossing(&self, line: usize, other: usize) -> Cell {
        self.geometry.cells_of(line)[(other - self.geometry.columns().start) % self.geometry.size()]
    }

    pub(super) fn bivalue_cells(&self) -> Vec<Cell> {
        self.geometry.cells().filter(|&cell| self.board.candidates(cell).len() == 2).collect()
    }

    pub(super) fn strong_links(&self, digit: Digit) -> Vec<StrongLink> {
        let link = |house| {
            let mut places = self.board.cells_at(house, self.board.places(house, digit));
            let ends = [places.next()?, places.next()?];
            places.next().is_none().then_some(StrongLink { house, ends })
        };
        (0..self.geometry.houses().len()).filter_map(link).collect()
    }

    /// The chain through `candidates` that supposes the first false, the second true, and so on.
    pub(super) fn chain(&self, candidates: &[Candidate]) -> Chain {
        let fact = |at: usize| {
            let Candidate { cell, digit } = candidates[at];
            Fact { cell, digit, on: at % 2 == 1 }
        };
        let links = (1..candidates.len()).map(|at| self.link(fact(at - 1), fact(at))).collect();
        Chain { start: fact(0), links }
    }

    /// The inference between two facts that are known to be linked. It names a line before a box.
    pub(super) fn link(&self, from: Fact, to: Fact) -> Link {
        let joins = |&house: &usize| {
            self.geometry.house_set(house).contains(to.cell)
                && from.digit == to.digit
                && (!to.on || self.board.places(house, to.digit).count_ones() == 2)
        };
        let seats = self.geometry.seats(from.cell);
        let ends = [from, to].map(|fact| Candidate::new(fact.cell, fact.digit));
        let reason = match seats.iter().map(|seat| usize::from(seat.house)).rfind(joins) {
            _ if from.cell == to.cell => Reason::Cell,
            Some(house) => Reason::House(self.board.house(house)),
            None => {
                let source = self.geometry.exclusion(ends[0], ends[1]);
                source.expect("a link outside the houses has a source").into()
            }
        };
        Link { from: vec![from], to, reason }
    }
}

pub(super) const BOX: usize = 0;
pub(super) const COLUMN: usize = 1;
pub(super) const ROW: usize = 2;

/// The candidate `digit` in each of `cells`.
pub(super) fn candidates(digit: Digit, cells: CellSet) -> Vec<Candidate> {
    cells.iter().map(|cell| Candidate::new(cell, digit)).collect()
}

/// Some of a list of bit masks, and their union.
#[derive(Clone, Copy)]
pub(super) struct Subset {
    /// One bit for each mask chosen, by its place in the list.
    pub(super) members: u32,
    pub(super) union: u32,
}

/// Every choice of one to `most_members` non-empty `masks` that has at most `most_bits` in all.
pub(super) fn subsets(masks: &[u32], most_members: u32, most_bits: u32) -> Vec<Subset> {
    let mut all = vec![Subset { members: 0, union: 0 }];
    for (at, &mask) in masks.iter().enumerate().filter(|&(_, &mask)| mask != 0) {
        for smaller in 0..all.len() {
            let Subset { members, union } = all[smaller];
            if members.count_ones() < most_members && (union | mask).count_ones() <= most_bits {
                all.push(Subset { members: members | 1 << at, union: union | mask });
            }
        }
    }
    all.remove(0);
    all
}

/// The candidates of each cell of a house as masks, by slot; 0 outside `slots`.
pub(super) fn candidate_masks(board: &Board, house: usize, slots: u32) -> Vec<u32> {
    let mask =
        |(slot, &cell)| if slots >> slot & 1 == 0u32 { 0 } else { board.candidates(cell).mask() };
    board.geometry().cells_of(house).iter().enumerate().map(mask).collect()
}
