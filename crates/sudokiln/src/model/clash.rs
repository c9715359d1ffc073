//! Digits that break the rules outright.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Cell, Digit, DigitSet, Grid, House};

/// A rule that the filled cells already break. Cages count from 0, as in [`crate::Rules::cages`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the variants describe their fields")]
pub enum Clash {
    /// `digit` stands in all these `cells` of one `house`.
    House { house: House, digit: Digit, cells: Vec<Cell> },
    /// `digit` stands in all these `cells` of one `cage`.
    Cage { cage: usize, digit: Digit, cells: Vec<Cell> },
    /// No digits can bring these filled `cells` of a `cage` to its `sum`.
    Sum { cage: usize, sum: u32, cells: Vec<Cell> },
}

impl Clash {
    /// The cells at fault.
    pub fn cells(&self) -> &[Cell] {
        let (Self::House { cells, .. } | Self::Cage { cells, .. } | Self::Sum { cells, .. }) = self;
        cells
    }

    /// Says in English what is wrong, for a grid of `size` rows.
    pub fn describe(&self, size: usize) -> impl fmt::Display + use<> {
        let labels: Vec<_> = self.cells().iter().map(|cell| cell.label(size).to_string()).collect();
        let cells = labels.join(", ");
        match self {
            Self::House { house, digit, .. } => format!("{digit} repeats in {house} ({cells})"),
            Self::Cage { digit, .. } => format!("{digit} repeats in a cage ({cells})"),
            Self::Sum { sum, .. } => format!("a cage cannot add up to {sum} ({cells})"),
        }
    }
}

impl Grid {
    /// Every rule that the filled cells break. A grid with no clash may still have no solution.
    pub fn clashes(&self) -> Vec<Clash> {
        let geometry = self.rules().geometry();
        let mut clashes = Vec::new();
        for (id, &house) in geometry.houses().iter().enumerate() {
            let repeats = self.repeats(geometry.cells_of(id));
            clashes.extend(repeats.map(|(digit, cells)| Clash::House { house, digit, cells }));
        }
        for (cage, rule) in geometry.cages().iter().enumerate() {
            let before = clashes.len();
            let repeats = self.repeats(&rule.cells);
            clashes.extend(repeats.map(|(digit, cells)| Clash::Cage { cage, digit, cells }));
            let placed: DigitSet = rule.cells.iter().filter_map(|&cell| self.get(cell)).collect();
            let can_add_up = geometry.combinations(cage).iter().any(|&set| placed.is_subset(set));
            if !can_add_up && clashes.len() == before {
                let filled = rule.cells.iter().copied().filter(|&cell| self.get(cell).is_some());
                clashes.push(Clash::Sum { cage, sum: rule.sum, cells: filled.collect() });
            }
        }
        clashes
    }

    fn repeats(&self, group: &[Cell]) -> impl Iterator<Item = (Digit, Vec<Cell>)> {
        let (mut seen, mut repeated) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for digit in group.iter().filter_map(|&cell| self.get(cell)) {
            repeated |= seen & DigitSet::only(digit);
            seen.insert(digit);
        }
        repeated.iter().map(move |digit| {
            (digit, group.iter().copied().filter(|&cell| self.get(cell) == Some(digit)).collect())
        })
    }
}
