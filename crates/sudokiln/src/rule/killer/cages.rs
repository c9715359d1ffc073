//! Random killer cages on a full grid: connected, with no repeated digit.

use std::ops::RangeInclusive;

use super::partition::{Members, Partition};
use crate::rng::Rng;
use crate::{Cage, Cell, Grid};

/// The label of a cell that is in no cage yet. A cage's label is the index of one of its cells.
const FREE: u16 = u16::MAX;
/// Fixed groups can enclose cells, so that every cover has many cages of one cell. After this many
/// covers the last is taken, which is valid all the same.
const MOST_COVERS: u32 = 10_000;

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Cages<'g> {
    solution: &'g Grid,
    parts: Partition<'g>,
}

impl<'g> Cages<'g> {
    /// Covers the grid with cages that aim for `sizes`.
    pub(crate) fn new(solution: &'g Grid, sizes: RangeInclusive<usize>, rng: &mut Rng) -> Self {
        Self::around(solution, &[], sizes, rng)
    }

    /// Like [`Self::new`], but the cells of each of `groups` share a cage. Each group is connected,
    /// and no two overlap.
    pub(crate) fn around(
        solution: &'g Grid,
        groups: &[Vec<Cell>],
        sizes: RangeInclusive<usize>,
        rng: &mut Rng,
    ) -> Self {
        let (shape, count) = (solution.rules().shape(), solution.values().len());
        let mut labels = vec![FREE; count];
        for group in groups {
            group.iter().for_each(|cell| labels[cell.index()] = group[0].index() as u16);
        }
        let mut tries = 0;
        loop {
            tries += 1;
            let mut cages = Self { solution, parts: Partition { shape, labels: labels.clone() } };
            cages.cover((0..count).filter(|&cell| labels[cell] == FREE).collect(), &sizes, rng);
            if cages.has_few_singles() || tries == MOST_COVERS {
                return cages;
            }
        }
    }

    /// A cage of one cell is a given in disguise, so there are at most three to a 9x9 grid.
    pub(crate) fn has_few_singles(&self) -> bool {
        let cells = 0..self.parts.labels.len();
        let most = self.parts.shape.size() / 3 * self.parts.shape.origins().len();
        cells.filter(|&cell| self.is_single(cell)).count() <= most
    }

    fn is_single(&self, cell: usize) -> bool {
        self.parts.contacts(cell, self.parts.labels[cell]) == 0
    }

    fn largest(&self) -> usize {
        self.parts.shape.size() * 2 / 3 + 1
    }

    fn can_share_a_cage(&self, cells: &[usize], more: &[usize]) -> bool {
        let values = self.solution.values();
        let digits = cells.iter().chain(more).fold(0_u32, |seen, &cell| seen | 1 << values[cell]);
        let count = cells.len() + more.len();
        digits.count_ones() as usize == count && count <= self.largest()
    }

    /// Puts the `free` cells into new cages, and any that is left alone into a neighbour's.
    fn cover(&mut self, mut free: Vec<usize>, sizes: &RangeInclusive<usize>, rng: &mut Rng) {
        rng.shuffle(&mut free);
        // Starting at the cell with the fewest free neighbours leaves the fewest cells alone.
        while let Some(start) = (free.iter().copied())
            .filter(|&cell| self.parts.labels[cell] == FREE)
            .min_by_key(|&cell| self.parts.contacts(cell, FREE))
        {
            self.grow(start, sizes.start() + rng.below(sizes.end() - sizes.start() + 1), rng);
        }
        for cell in free {
            if self.is_single(cell) {
                self.merge(cell, rng);
            }
        }
    }

    fn grow(&mut self, start: usize, size: usize, rng: &mut Rng) {
        let mut cage = Members::from_slice(&[start]);
        self.parts.labels[start] = start as u16;
        while cage.len() < size {
            let around = cage.iter().flat_map(|&cell| self.parts.neighbours(cell));
            let fits = |&cell: &usize| {
                self.parts.labels[cell] == FREE && self.can_share_a_cage(&cage, &[cell])
            };
            let Some(&cell) = rng.pick(&around.filter(fits).collect::<Members>()) else { break };
            self.parts.labels[cell] = start as u16;
            cage.push(cell);
        }
    }

    /// The cells of other cages that touch `cage`, once for each shared edge.
    fn border(&self, cage: &[usize]) -> Members {
        let around = cage.iter().flat_map(|&cell| self.parts.neighbours(cell));
        around.filter(|other| !cage.contains(other)).collect()
    }

    /// Joins the cage of `cell` to a neighbour, if any can take it.
    pub(crate) fn merge(&mut self, cell: usize, rng: &mut Rng) {
        let cage = self.parts.piece(cell);
        let mut border = self.border(&cage);
        border.retain(|&mut other| self.can_share_a_cage(&cage, &self.parts.piece(other)));
        if let Some(&other) = rng.pick(&border) {
            cage.iter().for_each(|&cell| self.parts.labels[cell] = self.parts.labels[other]);
        }
    }

    /// Replaces the cage of `cell` and one or two of its neighbours with cages that aim for
    /// `sizes`.
    pub(crate) fn recut(&mut self, cell: usize, sizes: RangeInclusive<usize>, rng: &mut Rng) {
        let mut free = self.parts.piece(cell).to_vec();
        for _ in 0..=rng.below(2) {
            free.extend(
                rng.pick(&self.border(&free)).into_iter().flat_map(|&at| self.parts.piece(at)),
            );
        }
        free.iter().for_each(|&cell| self.parts.labels[cell] = FREE);
        self.cover(free, &sizes, rng);
    }

    /// Gives `cell` a cage of its own, and covers the rest of its old cage anew.
    pub(crate) fn isolate(&mut self, cell: usize, rng: &mut Rng) {
        let rest = self.parts.piece(cell)[1..].to_vec();
        rest.iter().for_each(|&cell| self.parts.labels[cell] = FREE);
        self.parts.labels[cell] = cell as u16;
        self.cover(rest, &(2..=3), rng);
    }

    /// The solution, under its own rules and these cages.
    pub(crate) fn killer(&self) -> Grid {
        let (rules, values) = (self.solution.rules(), self.solution.values());
        let leaders =
            (0..values.len()).filter(|&cell| usize::from(self.parts.labels[cell]) == cell);
        let cages = leaders.map(|leader| self.parts.piece(leader)).map(|cells| Cage {
            sum: cells.iter().map(|&cell| u32::from(values[cell])).sum(),
            cells: cells.into_iter().map(Cell::new).collect(),
        });
        let killer = rules.unmarked(|_| true).cages(cages).build();
        Grid::trusted(killer.expect("cages cut from a solution are valid"), values)
    }
}
