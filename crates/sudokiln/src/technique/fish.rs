//! Basic fish: a digit whose places in some lines lie in as many crossing lines.
//!
//! Evidence: `digits` is the digit, `houses` the base lines, `cells` the digit's places in them,
//! and `cover` the crossing lines.

use std::ops::ControlFlow::Continue;

use super::board::at_most;
use super::locked_sets::Masks;
use super::{Board, Found, Step, Technique};
use crate::model::{Meter, bits};
use crate::{Candidate, Digit, DigitSet};

// The values, in tenths.
pub(super) const X_WING: u8 = 32;
pub(super) const SWORDFISH: u8 = 38;
pub(super) const JELLYFISH: u8 = 52;

/// Parallel lines of one grid. Bit `i` of `mask` stands for the house with id `first + i`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Lines {
    first: usize,
    pub(super) mask: u32,
}

impl Lines {
    pub(super) fn ids(self) -> impl Iterator<Item = usize> {
        bits(self.mask).map(move |line| self.first + line)
    }
}

/// The fields are arranged so that sorting puts fish in the scale's order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fish {
    pub(super) base: Lines,
    pub(super) digit: Digit,
    pub(super) cover: Lines,
}

impl Fish {
    pub(super) fn eliminations(&self, board: &Board<'_>) -> Vec<Candidate> {
        let outside = |line| board.cells_at(line, board.places(line, self.digit) & !self.base.mask);
        board.candidates_in(self.cover.ids().flat_map(outside), DigitSet::only(self.digit))
    }
}

/// The fish of `K` lines that eliminate something, in the scale's order. A digit that is missing
/// from fewer than `2 * K` lines is skipped, since a smaller fish in the crossing lines then
/// eliminates the same candidates.
pub(super) fn all_fish<const K: usize>(board: &Board<'_>) -> Vec<Fish> {
    let geometry = board.geometry();
    let mut found = Vec::new();
    for digit in board.fishable(K).iter() {
        let before = found.len();
        for grid in geometry.grids() {
            let (columns, rows) = (geometry.columns_in(grid).start, geometry.rows_in(grid).start);
            let open = |first: usize| {
                (0..geometry.size()).fold(0, |all, line| all | board.places(first + line, digit))
            };
            for (first, crossing) in [(columns, rows), (rows, columns)] {
                let lines = open(crossing);
                if at_most(lines, 2 * K - 1) {
                    break;
                }
                let masks = Masks::new(K, lines, |line| board.places(first + line, digit));
                let _ = masks.locked::<()>(&mut |base, cover| {
                    let (base, cover) =
                        (Lines { first, mask: base }, Lines { first: crossing, mask: cover });
                    if cover.ids().any(|line| board.places(line, digit) & !base.mask != 0) {
                        found.push(Fish { base, digit, cover });
                    }
                    Continue(())
                });
            }
        }
        if found.len() == before {
            board.rule_out_fish(K, digit);
        }
    }
    found.sort();
    found
}

pub(super) fn basic<const K: usize>(board: &Board<'_>, _: &mut Meter<'_>) -> Found {
    let (technique, tenths) = [
        (Technique::XWing, X_WING),
        (Technique::Swordfish, SWORDFISH),
        (Technique::Jellyfish, JELLYFISH),
    ][K - 2];
    Ok(all_fish::<K>(board).first().map(|fish| {
        let places = |line| board.cells_at(line, board.places(line, fish.digit));
        Step {
            eliminations: fish.eliminations(board),
            digits: DigitSet::only(fish.digit),
            cells: fish.base.ids().flat_map(places).collect(),
            houses: fish.base.ids().map(|line| board.house(line)).collect(),
            cover: fish.cover.ids().map(|line| board.house(line)).collect(),
            ..Step::new(technique, tenths)
        }
    }))
}
