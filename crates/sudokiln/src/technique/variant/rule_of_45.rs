//! The rule of 45: houses have a known sum. So where cages nearly match some houses, they give the
//! sum of the uncovered cells (innies) minus the sum of the cage cells outside the houses (outies).
//!
//! A block is one house, a run of neighbouring rows or columns, or up to four boxes or regions that
//! touch.
//!
//! Evidence: `houses` is the block and `cages` are those whose sums are used. `cells` are the empty
//! innies and outies, and each kind is a group.

use std::cell::{Cell as Memo, RefCell};
use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::RangeInclusive;

use super::combinations::{Cells, Equation, Options, empty_count};
use crate::model::{CellSet, Geometry, Meter, bits};
use crate::technique::{Board, Found, Group, Role, Step, Technique};
use crate::{Candidate, Cell, DigitSet};

const MOST_BOXES: u32 = 4;
/// The most unknowns that any technique solves for.
const MOST_UNKNOWNS: usize = 4;

/// Cached results on a position's blocks. They stay valid until a cell is filled, so each is stored
/// with the number of empty cells at the time.
#[derive(Clone, Default)]
pub(in crate::technique) struct BlockMemo {
    /// The number of empty cells when the search of single houses last found no step.
    fruitless_at: Memo<usize>,
    /// By grid, the blocks of several houses that leave few unknowns, in the order of the search.
    promising: RefCell<Vec<(usize, Vec<u64>)>>,
}

/// What to do with a cage that has empty cells on both sides of a block's edge.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    /// Leave its sum out: its cells in the block are innies.
    Inner,
    /// Use its sum: its cells beyond the block are outies.
    Outer,
    /// Whichever leaves fewer cells.
    Smaller,
}

/// Houses of one grid that do not overlap.
#[derive(Clone, Copy)]
struct Block<'c> {
    /// A bit for each of `ids`.
    houses: u64,
    /// The grid's houses: boxes, columns, rows, then others. Those past the first 64 are not used.
    ids: &'c [usize],
    /// For each cage, the number of its empty cells in the block. A last entry counts the block's
    /// empty cells that are in no cage.
    inside: &'c [u8],
    /// For each cage, the number of all its empty cells.
    empty: &'c [u8],
}

impl Block<'_> {
    /// The empty cells that `side` leaves to be solved for.
    #[inline]
    fn unknowns(&self, side: Side) -> usize {
        let cages = self.inside.iter().zip(self.empty).map(|(&inner, &all)| {
            let outer = all - inner;
            let count = match side {
                Side::Inner => inner,
                Side::Outer => outer,
                Side::Smaller => inner.min(outer),
            };
            u16::from(if inner == 0 || outer == 0 { 0 } else { count })
        });
        usize::from(cages.sum::<u16>()) + usize::from(self.inside[self.empty.len()])
    }

    /// The equation for the empty innies and outies, and the cages that it uses.
    fn equation(&self, board: &Board<'_>, side: Side) -> (Equation, Vec<usize>) {
        let geometry = board.geometry();
        let block = self.cells(geometry);
        let value = |cell: Cell| i32::from(board.value(cell));
        let size = geometry.size() as i32;
        let mut total = self.houses.count_ones() as i32 * size * (size + 1) / 2;
        let (mut cages, mut innies, mut outies) = (Vec::new(), block, Cells::new());
        for (id, cage) in geometry.cages().iter().enumerate() {
            let (inner, outer) = (self.inside[id], self.empty[id] - self.inside[id]);
            let is_used = match side {
                _ if inner == 0 => cage.cells.iter().all(|&cell| block.contains(cell)),
                Side::Inner => outer == 0,
                Side::Outer => true,
                Side::Smaller => outer < inner,
            };
            if is_used {
                cages.push(id);
                total -= cage.sum as i32;
                cage.cells.iter().for_each(|&cell| innies.remove(cell));
                outies.extend(cage.cells.iter().copied().filter(|&cell| !block.contains(cell)));
            }
        }
        total += outies.iter().copied().map(value).sum::<i32>();
        total -= innies.iter().map(value).sum::<i32>();
        let mut cells: Cells = innies.iter().filter(|&cell| value(cell) == 0).collect();
        let added = cells.len();
        outies.sort();
        cells.extend(outies.into_iter().filter(|&cell| value(cell) == 0));
        (Equation { cells, added, total }, cages)
    }

    fn cells(&self, geometry: &Geometry) -> CellSet {
        bits(self.houses)
            .fold(CellSet::default(), |all, at| all | *geometry.house_set(self.ids[at]))
    }

    fn step(&self, board: &Board<'_>, side: Side, tenths: u8) -> Option<Step> {
        let (equation, cages) = self.equation(board, side);
        let Equation { cells, added, .. } = &equation;
        let options: Options = cells.iter().map(|&cell| board.candidates(cell)).collect();
        let used = equation.support(board.geometry(), &options);
        let (innies, outies) = cells.split_at(*added);
        let mut step = if let [cell] = cells[..] {
            let placements = vec![Candidate::new(cell, used[0].single()?)];
            Step { placements, ..Step::new(Technique::InnieOutie, tenths) }
        } else {
            let eliminations =
                Some(board.candidates_outside(cells, &used)).filter(|it| !it.is_empty())?;
            let is_mixed = !innies.is_empty() && !outies.is_empty();
            let technique =
                if is_mixed { Technique::InnieOutieDifference } else { Technique::InnieOutieSet };
            Step { eliminations, ..Step::new(technique, tenths) }
        };
        for (role, cells) in [(Role::Innie, innies), (Role::Outie, outies)] {
            let group = || Group { role, cells: cells.to_vec(), digits: DigitSet::EMPTY };
            step.groups.extend((!cells.is_empty()).then(group));
        }
        let houses = bits(self.houses).map(|at| board.house(self.ids[at])).collect();
        Some(Step { houses, cages, cells: cells.to_vec(), ..step })
    }
}

/// Visits the blocks with a number of houses in `counts`, grid by grid and the smallest first. Of
/// those with several houses it leaves out the ones that no technique could use.
fn blocks<B>(
    board: &Board<'_>,
    counts: RangeInclusive<usize>,
    visit: &mut dyn FnMut(Block<'_>) -> ControlFlow<B>,
) -> ControlFlow<B> {
    board.geometry().grids().try_for_each(|grid| blocks_in(board, grid, &counts, visit))
}

fn blocks_in<B>(
    board: &Board<'_>,
    grid: usize,
    counts: &RangeInclusive<usize>,
    visit: &mut dyn FnMut(Block<'_>) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let geometry = board.geometry();
    let cages = geometry.cages().len();
    let ids: Vec<_> = geometry.houses_in(grid).take(64).collect();
    let empty: Vec<_> = (0..cages).map(|cage| empty_count(board, cage) as u8).collect();
    let mut by_house = vec![0_u8; ids.len() * (cages + 1)];
    for (&house, tally) in ids.iter().zip(by_house.chunks_exact_mut(cages + 1)) {
        let cells = board.cells_at(house, board.empty_slots(house));
        cells.for_each(|cell| tally[geometry.cage_of(cell).unwrap_or(cages)] += 1);
    }
    let mut inside = vec![0_u8; cages + 1];
    let mut with_block = |houses: u64, visit: &mut dyn FnMut(Block<'_>) -> ControlFlow<B>| {
        inside.fill(0);
        for house in bits(houses) {
            let tally = &by_house[house * (cages + 1)..];
            inside.iter_mut().zip(tally).for_each(|(sum, &count)| *sum += count);
        }
        visit(Block { houses, ids: &ids, inside: &inside, empty: &empty })
    };
    if counts.contains(&1) {
        (0..ids.len()).try_for_each(|house| with_block(1 << house, visit))?;
    }
    if *counts.end() == 1 {
        return Continue(());
    }
    let mut memo = board.blocks.promising.borrow_mut();
    memo.resize(geometry.grids().len(), Default::default());
    let (found_at, promising) = &mut memo[grid];
    if std::mem::replace(found_at, board.empty_count()) != board.empty_count() {
        promising.clear();
        for houses in larger_blocks(geometry, grid, &ids) {
            let _ = with_block(houses, &mut |block| {
                // `Smaller` leaves the fewest unknowns of any side. If it leaves none, neither do
                // the others.
                promising.extend(
                    (1..=MOST_UNKNOWNS).contains(&block.unknowns(Side::Smaller)).then_some(houses),
                );
                Continue(())
            });
        }
    }
    promising.iter().try_for_each(|&houses| with_block(houses, visit))
}

/// The blocks of several houses in a grid whose houses are `ids`, the smallest first.
fn larger_blocks(geometry: &Geometry, grid: usize, ids: &[usize]) -> Vec<u64> {
    let (size, touching) = (geometry.size(), touching_boxes(geometry, grid, ids));
    let (mut all, mut groups): (_, Vec<u64>) = (Vec::new(), (0..size).map(|at| 1 << at).collect());
    for count in 2..size {
        for first in [2 * size, size] {
            all.extend((first..=first + size - count).map(|at| ((1 << count) - 1) << at));
        }
        groups = if count as u32 <= MOST_BOXES { grown(&groups, &touching) } else { Vec::new() };
        all.extend(&groups);
    }
    all
}

/// For each box or region of a grid whose houses are `ids`, those that share an edge with it.
fn touching_boxes(geometry: &Geometry, grid: usize, ids: &[usize]) -> Vec<u64> {
    let size = geometry.size();
    let box_of = |&cell: &Cell| {
        let [id, ..] = geometry.houses_at(grid, cell);
        ids[..size].partition_point(|&other| other < id)
    };
    let mut touching = vec![0; size];
    for &line in &ids[size..3 * size] {
        geometry.cells_of(line).iter().map(box_of).reduce(|before, next| {
            touching[before] |= 1 << next;
            touching[next] |= 1 << before;
            next
        });
    }
    touching
}

/// Each of `groups` with one more box that touches it, in rising order and once each.
fn grown(groups: &[u64], touching: &[u64]) -> Vec<u64> {
    let mut larger = Vec::with_capacity(4 * groups.len());
    for &group in groups {
        for id in bits(bits(group).fold(0, |all, id| all | touching[id]) & !group) {
            if let Err(at) = larger.binary_search(&(group | 1 << id)) {
                larger.insert(at, group | 1 << id);
            }
        }
    }
    larger
}

/// The first step of `technique` from blocks of `counts` houses that leave so many `unknowns`.
fn search(
    board: &Board<'_>,
    technique: Technique,
    counts: RangeInclusive<usize>,
    unknowns: RangeInclusive<usize>,
    tenths: u8,
) -> Option<Step> {
    let is_mixed = technique == Technique::InnieOutieDifference;
    let sides: &[_] = if is_mixed { &[Side::Smaller] } else { &[Side::Inner, Side::Outer] };
    let found = blocks(board, counts, &mut |block| {
        let fitting = sides.iter().filter(|&&side| unknowns.contains(&block.unknowns(side)));
        let mut steps = fitting.filter_map(|&side| block.step(board, side, tenths));
        steps.find(|step| step.technique == technique).map_or(Continue(()), Break)
    });
    found.break_value()
}

/// Charges for a search of all blocks that solves for this many `unknowns`.
fn charge(board: &Board<'_>, unknowns: usize, meter: &mut Meter<'_>) -> Result<(), crate::Stopped> {
    meter.spend((board.geometry().cell_count() * unknowns * unknowns / 8) as u64)
}

pub(super) fn in_one_house(board: &Board<'_>, tenths: u8) -> Option<Step> {
    let is_fruitless = board.blocks.fruitless_at.get() == board.empty_count();
    let step = (!is_fruitless)
        .then(|| search(board, Technique::InnieOutie, 1..=1, 1..=1, tenths))
        .flatten();
    if step.is_none() {
        board.blocks.fruitless_at.set(board.empty_count());
    }
    step
}

pub(super) fn in_block(board: &Board<'_>, tenths: u8, meter: &mut Meter<'_>) -> Found {
    charge(board, 1, meter)?;
    Ok(search(board, Technique::InnieOutie, 2..=usize::MAX, 1..=1, tenths))
}

pub(super) fn set(board: &Board<'_>, cells: usize, tenths: u8, meter: &mut Meter<'_>) -> Found {
    charge(board, cells, meter)?;
    Ok(search(board, Technique::InnieOutieSet, 1..=usize::MAX, cells..=cells, tenths))
}

pub(super) fn difference(
    board: &Board<'_>,
    cells: RangeInclusive<usize>,
    tenths: u8,
    meter: &mut Meter<'_>,
) -> Found {
    charge(board, *cells.end(), meter)?;
    Ok(search(board, Technique::InnieOutieDifference, 1..=usize::MAX, cells, tenths))
}

/// Every equation with few unknowns, once each.
pub(super) fn equations(board: &Board<'_>) -> Vec<Equation> {
    let mut found: Vec<Equation> = Vec::new();
    let _ = blocks::<()>(board, 1..=usize::MAX, &mut |block| {
        for side in [Side::Inner, Side::Outer, Side::Smaller] {
            if (1..=MOST_UNKNOWNS).contains(&block.unknowns(side)) {
                let (new, _) = block.equation(board, side);
                let is_same = |old: &Equation| {
                    old.cells.len() == new.cells.len()
                        && old.cells.iter().all(|cell| new.cells.contains(cell))
                };
                if !found.iter().any(is_same) {
                    found.push(new);
                }
            }
        }
        Continue(())
    });
    found
}
