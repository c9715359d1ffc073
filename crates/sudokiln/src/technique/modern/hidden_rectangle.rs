//! Hidden rectangles: unique rectangles found through two strong links.

use super::search::{BOX, COLUMN, Halt, ROW, Search};
use crate::technique::{Group, Role, Step};
use crate::{Candidate, Cell, Digit, DigitSet};

/// Evidence: `cells` go round from the two-candidate corner, so the third is the target; `houses`
/// are the target's row and column, which hold the strong links.
pub(super) fn hidden_rectangle(search: &mut Search) -> Result<(), Halt> {
    if !search.board.is_classic() {
        return Ok(());
    }
    for corner in search.bivalue_cells() {
        search.spend(1)?;
        for linked in search.board.candidates(corner).iter() {
            for opposite in search.holders(linked).iter() {
                if let Some(step) = rectangle(search, corner, opposite, linked) {
                    search.offer(step)?;
                }
            }
        }
    }
    Ok(())
}

fn rectangle(search: &Search, corner: Cell, opposite: Cell, linked: Digit) -> Option<Step> {
    let lines = [ROW, COLUMN].map(|family| search.house_of(opposite, family));
    if lines.iter().any(|&line| search.board.places(line, linked).count_ones() != 2) {
        return None;
    }
    let digits = search.board.candidates(corner);
    let cells = [
        corner,
        search.crossing(lines[0], search.house_of(corner, COLUMN)),
        opposite,
        search.crossing(lines[1], search.house_of(corner, ROW)),
    ];
    let boxes = cells.map(|cell| search.house_of(cell, BOX));
    // The two side cells need not have the other digit as a candidate: swapping the two digits
    // would give a second solution all the same.
    let is_deadly = !search.sees(corner, opposite)
        && corner != opposite
        && (boxes[0] == boxes[1] || boxes[0] == boxes[3])
        && cells.iter().all(|&cell| search.holders(linked).contains(cell))
        && digits.is_subset(search.board.candidates(opposite));
    let struck = (digits - DigitSet::only(linked)).single().filter(|_| is_deadly)?;
    let roofs = cells.into_iter().filter(|&cell| !search.board.candidates(cell).is_subset(digits));
    let extras = cells.iter().flat_map(|&cell| (search.board.candidates(cell) - digits).iter());
    Some(Step {
        cells: cells.to_vec(),
        houses: lines.map(|line| search.board.house(line)).to_vec(),
        groups: vec![Group { role: Role::Roof, cells: roofs.collect(), digits: extras.collect() }],
        ..search.step(digits, vec![Candidate::new(opposite, struck)])
    })
}
