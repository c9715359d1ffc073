//! Finned and sashimi fish: fish whose base lines have extra places, the fins, in one box.
//!
//! Evidence: `houses` are the base lines, `cover` the cover lines, `cells` all places in the base,
//! and the one group the fins.

use std::ops::Range;

use super::search::{BOX, Halt, Search, Subset, candidates, subsets};
use crate::model::{CellSet, bits};
use crate::technique::{Group, Role, Step};
use crate::{Digit, DigitSet};

/// Fish of `order` lines in which every base line has two places besides its fins.
pub(super) fn finned(search: &mut Search, order: u32) -> Result<(), Halt> {
    search.in_each_grid(|search| find(search, order, false))
}

/// Fish of `order` lines in which some base line has only one place besides its fins.
pub(super) fn sashimi(search: &mut Search, order: u32) -> Result<(), Halt> {
    search.in_each_grid(|search| find(search, order, true))
}

/// The search for one digit, with either rows or columns as the base `lines`. Slot `i` of a base
/// line is where it meets the `i`th of the `crossing` lines.
struct FishSearch<'a> {
    digit: Digit,
    order: u32,
    is_sashimi: bool,
    lines: Range<usize>,
    crossing: Range<usize>,
    /// For each line, the digit's slots.
    places: &'a [u32],
}

fn find(search: &mut Search, order: u32, is_sashimi: bool) -> Result<(), Halt> {
    let geometry = search.geometry;
    let size = geometry.size();
    let (rows, columns) = (geometry.rows_in(search.grid), geometry.columns_in(search.grid));
    let boxes: Vec<_> = geometry.boxes_in(search.grid).collect();
    for (lines, crossing) in [(rows.clone(), columns.clone()), (columns, rows)] {
        // At `box * size + line`: the line's slots that lie in the box.
        let mut in_box = vec![0u32; size * size];
        for (at, line) in lines.clone().enumerate() {
            for (slot, &cell) in geometry.cells_of(line).iter().enumerate() {
                let region = boxes.partition_point(|&id| id < search.house_of(cell, BOX));
                in_box[region * size + at] |= 1 << slot;
            }
        }
        let width = |slots: &[u32]| slots.iter().fold(0, |all, slots| all | slots).count_ones();
        let widest = in_box.chunks(size).map(width).max().unwrap_or(0);
        for digit in geometry.digits().iter() {
            let places: &Vec<_> =
                &lines.clone().map(|line| search.board.places(line, digit)).collect();
            let (lines, crossing) = (lines.clone(), crossing.clone());
            let fish = FishSearch { digit, order, is_sashimi, lines, crossing, places };
            let bases = subsets(places, order, order + widest - 1);
            search.spend(1 + bases.len() * size / 100)?;
            for base in bases.into_iter().filter(|base| base.members.count_ones() == order) {
                in_box.chunks(size).try_for_each(|slots| fish.try_box(search, base, slots))?;
            }
        }
    }
    Ok(())
}

impl FishSearch<'_> {
    /// Tries every cover of `base` that leaves fins in only one box. `slots` holds, for each line,
    /// its slots in that box.
    fn try_box(&self, search: &mut Search, base: Subset, slots: &[u32]) -> Result<(), Halt> {
        let outside = bits(base.members).fold(0, |all, at| all | self.places[at] & !slots[at]);
        if outside.count_ones() > self.order || base.union.count_ones() <= self.order {
            return Ok(());
        }
        let optional = base.union & !outside;
        let mut chosen = optional;
        while chosen != 0 {
            chosen = (chosen - 1) & optional;
            if (outside | chosen).count_ones() == self.order
                && let Some(step) = self.step(search, base.members, outside | chosen)
            {
                search.offer(step)?;
            }
        }
        Ok(())
    }

    fn step(&self, search: &Search, base: u32, cover: u32) -> Option<Step> {
        let thinnest = bits(base).map(|at| (self.places[at] & cover).count_ones()).min()?;
        if thinnest == 0 || (thinnest == 1) != self.is_sashimi {
            return None;
        }
        let cells = |lines: u32, slots: u32| {
            let of_line =
                move |at| search.board.cells_at(self.lines.start + at, self.places[at] & slots);
            bits(lines).flat_map(of_line)
        };
        let other_lines = search.geometry.digits().mask() & !base;
        let targets = cells(other_lines, cover).collect::<CellSet>()
            & search.seeing_all(self.digit, cells(base, !cover));
        let houses = |family: &Range<usize>, chosen: u32| {
            bits(chosen).map(|at| search.board.house(family.start + at)).collect()
        };
        let digits = DigitSet::only(self.digit);
        (!targets.is_empty()).then(|| Step {
            cells: cells(base, !0).collect(),
            houses: houses(&self.lines, base),
            cover: houses(&self.crossing, cover),
            groups: vec![Group { role: Role::Fin, cells: cells(base, !cover).collect(), digits }],
            ..search.step(digits, candidates(self.digit, targets))
        })
    }
}
