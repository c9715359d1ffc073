//! Where to guess: in the cell with the most blame per candidate. A cell's *blame* is a weighted
//! count of the dead ends that it was involved in, in which recent ones count most.

use super::agenda::is_open;
use crate::model::Geometry;
use crate::{Cell, DigitSet};

/// The blame for each cell of the check that failed, relative to that for the guessed cell.
const CULPRIT_WEIGHT: f32 = 0.7;

/// Each dead end weighs so much more than the one before, so that old ones fade.
const GROWTH: f32 = 1.01;

/// By number of candidates, the reciprocal of that number. It is 0 for a solved cell.
const SHARES: [f32; 32] = {
    let (mut shares, mut count) = ([0.0; 32], 2);
    while count < 32 {
        shares[count] = 1.0 / count as f32;
        count += 1;
    }
    shares
};

pub(super) struct Chooser<'g> {
    geometry: &'g Geometry,
    /// By cell, and never zero. Without constraints it is empty until the search proves hard.
    blame: Vec<f32>,
    /// What the next dead end weighs.
    weight: f32,
}

impl<'g> Chooser<'g> {
    pub(super) fn new(geometry: &'g Geometry) -> Self {
        let mut chooser = Self { geometry, blame: Vec::new(), weight: 1.0 };
        if !geometry.constraints().is_empty() {
            chooser.start_blaming();
        }
        chooser
    }

    pub(super) fn start_blaming(&mut self) {
        if self.blame.is_empty() {
            let start = |cell| 1.0 + self.geometry.constraints_on(cell).count() as f32;
            self.blame = self.geometry.cells().map(start).collect();
        }
    }

    /// Records that a guess at a cell led to a dead end, found by a check on the `culprits`.
    pub(super) fn record_dead_end(&mut self, guessed: Cell, culprits: &[Cell]) {
        if self.blame.is_empty() {
            return;
        }
        self.blame[guessed.index()] += self.weight;
        culprits.iter().for_each(|cell| self.blame[cell.index()] += self.weight * CULPRIT_WEIGHT);
        self.weight *= GROWTH;
        if self.weight > 1e9 {
            self.blame.iter_mut().for_each(|blame| *blame = blame.max(1.0) / self.weight);
            self.weight = 1.0;
        }
    }

    /// An open cell, and those of its digits that are worth trying first. A full grid has none.
    pub(super) fn choose(&self, cells: &[DigitSet]) -> Option<(Cell, DigitSet)> {
        if self.blame.is_empty() {
            return narrowest_open_cell(cells).map(|cell| (cell, cells[cell.index()]));
        }
        let (mut most, mut best) = (0.0, None);
        for (index, (&digits, blame)) in cells.iter().zip(&self.blame).enumerate() {
            let score = blame * SHARES[digits.len() % 32];
            if score > most {
                (most, best) = (score, Some((Cell::new(index), digits)));
            }
        }
        if best?.1.len() == 2 {
            return best;
        }
        // The best cell has three or more candidates, so consider digits with two places in a
        // house. That cuts the search of a hard thermo to a quarter.
        for house in (0..self.geometry.houses().len()).map(|id| self.geometry.cells_of(id)) {
            let paired = with_two_places(house, cells);
            for &cell in house.iter().take_while(|_| !paired.is_empty()) {
                let (score, digits) = (self.blame[cell.index()], cells[cell.index()] & paired);
                if score > most && !digits.is_empty() {
                    (most, best) = (score, Some((cell, digits)));
                }
            }
        }
        best
    }
}

/// The digits that have exactly two places in `house`.
fn with_two_places(house: &[Cell], cells: &[DigitSet]) -> DigitSet {
    let [mut once, mut twice, mut thrice] = [DigitSet::EMPTY; 3];
    for digits in house.iter().map(|cell| cells[cell.index()]) {
        thrice |= twice & digits;
        twice |= once & digits;
        once |= digits;
    }
    twice - thrice
}

fn narrowest_open_cell(cells: &[DigitSet]) -> Option<Cell> {
    let mut best = (usize::MAX, None);
    for (index, digits) in cells.iter().enumerate().filter(|(_, digits)| is_open(**digits)) {
        if digits.len() < best.0 {
            best = (digits.len(), Some(Cell::new(index)));
            if best.0 == 2 {
                break;
            }
        }
    }
    best.1
}
