//! Sue de Coq: cells where a box and a line cross, locked together with cells from each.
//!
//! The pattern is the crossing and two *arms*: further cells of the line, and further cells of the
//! box. No digit of the crossing is in both arms, so it can fill only one cell of the pattern. Any
//! other digit can fill one cell in each arm that has it. If these possible uses are exactly as
//! many as the cells, every one must occur, so the rest of the line and of the box lose those
//! digits.

use super::search::{Halt, Search, Subset, candidate_masks, subsets};
use crate::model::CellSet;
use crate::technique::{Group, Role, Step};
use crate::{Candidate, DigitSet};

/// Cells of one house.
#[derive(Clone, Copy)]
struct Part {
    house: usize,
    subset: Subset,
}

/// Evidence: the groups are the crossing, the line's arm and the box's arm; `houses` are the line
/// and the box.
pub(super) fn sue_de_coq(search: &mut Search) -> Result<(), Halt> {
    for region in search.geometry.boxes() {
        for shared in search.geometry.intersections(region) {
            let line = shared.other;
            for core in subsets(&candidate_masks(search.board, region, shared.slots), 3, 8) {
                let cells = core.members.count_ones();
                if cells >= 2 && core.union.count_ones() >= cells + 2 {
                    try_core(search, Part { house: region, subset: core }, line)?;
                }
            }
        }
    }
    Ok(())
}

fn try_core(search: &mut Search, core: Part, line: usize) -> Result<(), Halt> {
    let digits = core.subset.union;
    let surplus = digits.count_ones() - core.subset.members.count_ones();
    let in_box = arms(search, core, core.house)?;
    for (line_arm, taken) in arms(search, core, line)? {
        for &(box_arm, also_taken) in &in_box {
            let clash = line_arm.subset.union & box_arm.subset.union & digits;
            if taken + also_taken == surplus && clash == 0 {
                conclude(search, [core, line_arm, box_arm]);
            }
        }
    }
    Ok(())
}

/// The sets of other cells of `house` that must take digits of `core`, each with the least number
/// of them that it takes.
fn arms(search: &mut Search, core: Part, house: usize) -> Result<Vec<(Part, u32)>, Halt> {
    let most_cells = if search.geometry.size() <= 9 { 4 } else { 2 };
    let core_cells = cells(search, core);
    let slots = search.geometry.cells_of(house).iter().enumerate();
    let free =
        slots.fold(0, |free, (slot, &cell)| free | u32::from(!core_cells.contains(cell)) << slot);
    let all = subsets(&candidate_masks(search.board, house, free), most_cells, most_cells + 2);
    search.spend(1 + all.len() / 20)?;
    let arm = |subset: Subset| {
        let foreign = (subset.union & !core.subset.union).count_ones();
        let taken = subset.members.count_ones().saturating_sub(foreign);
        (taken > 0).then_some((Part { house, subset }, taken))
    };
    Ok(all.into_iter().filter_map(arm).collect())
}

fn cells(search: &Search, part: Part) -> CellSet {
    search.board.cells_at(part.house, part.subset.members).collect()
}

fn conclude(search: &mut Search, parts: [Part; 3]) {
    let sets = parts.map(|part| cells(search, part));
    let digits = parts.map(|part| DigitSet::from_mask(part.subset.union));
    let all = sets[0] | sets[1] | sets[2];
    let mut eliminations = Vec::new();
    for (arm, other) in [(1, 2), (2, 1)] {
        let locked = digits[arm] | (digits[0] - digits[other]);
        for cell in (*search.geometry.house_set(parts[arm].house) - all).iter() {
            let struck = search.board.candidates(cell) & locked;
            eliminations.extend(struck.iter().map(|digit| Candidate::new(cell, digit)));
        }
    }
    if !eliminations.is_empty() {
        let group = |at: usize| Group {
            role: Role::Set,
            cells: sets[at].iter().collect(),
            digits: digits[at],
        };
        let step = Step {
            cells: all.iter().collect(),
            houses: vec![search.board.house(parts[1].house), search.board.house(parts[2].house)],
            groups: (0..3).map(group).collect(),
            ..search.step(digits[0] | digits[1] | digits[2], eliminations)
        };
        search.keep(all.len(), step);
    }
}
