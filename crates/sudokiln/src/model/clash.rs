//! Digits that break the rules outright.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Cell, Constraint, Digit, DigitSet, Grid, House, Rules, Source};
use crate::Variant;

/// A rule that the filled cells already break. Cages and marks count from 0, as in
/// [`crate::Rules::cages`] and [`crate::Rules::marks`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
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
    /// These filled `cells` break the rule of `variant`, on a `mark` if the rule has marks.
    Rule {
        variant: Variant,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        mark: Option<usize>,
        cells: Vec<Cell>,
    },
}

impl Clash {
    /// The cells at fault.
    pub fn cells(&self) -> &[Cell] {
        let (Self::House { cells, .. }
        | Self::Cage { cells, .. }
        | Self::Sum { cells, .. }
        | Self::Rule { cells, .. }) = self;
        cells
    }

    /// Says in English what is wrong, for a grid of `size` rows.
    pub fn describe(&self, size: usize) -> impl fmt::Display + use<> {
        self.worded(|cell| cell.label(size).to_string(), |house| house.to_string())
    }

    /// Like [`Self::describe`], but it also names the cells of overlapping grids correctly.
    pub fn describe_in(&self, rules: &Rules) -> impl fmt::Display + use<> {
        let name = |house: House| match rules.overlaps() {
            true => format!("a {}", house.kind),
            false => house.to_string(),
        };
        self.worded(|cell| rules.label(cell).to_string(), name)
    }

    fn worded(&self, label: impl Fn(Cell) -> String, name: impl Fn(House) -> String) -> String {
        let cells = self.cells().iter().map(|&cell| label(cell)).collect::<Vec<_>>().join(", ");
        match self {
            Self::House { house, digit, .. } => {
                format!("{digit} repeats in {} ({cells})", name(*house))
            }
            Self::Cage { digit, .. } => format!("{digit} repeats in a cage ({cells})"),
            Self::Sum { sum, .. } => format!("a cage cannot add up to {sum} ({cells})"),
            Self::Rule { variant, .. } => format!("digits break the {variant} rule ({cells})"),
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
        let mut found = Vec::new();
        for group in geometry.distinct() {
            found.extend(self.repeats(&group.cells).map(|(digit, cells)| match group.source {
                Source::Cage(cage) => (group.source, Clash::Cage { cage, digit, cells }),
                source => (source, self.clash_with(source, cells)),
            }));
        }
        for constraint in geometry.constraints() {
            // A cage or mark that repeats a digit is reported for that alone.
            let (source, is_global) =
                (constraint.source, matches!(constraint.source, Source::Variant(_)));
            if is_global || found.iter().all(|&(other, _)| other != source) {
                let culprits = self.culprits(constraint);
                found.extend(culprits.map(|cells| (source, self.clash_with(source, cells))));
            }
        }
        found.sort_by_key(|&(source, _)| source);
        clashes.extend(found.into_iter().map(|(_, clash)| clash));
        clashes
    }

    fn clash_with(&self, source: Source, cells: Vec<Cell>) -> Clash {
        let rules = self.rules();
        match source {
            Source::Cage(cage) => Clash::Sum { cage, sum: rules.cages()[cage].sum, cells },
            Source::Mark(mark) => Clash::Rule {
                variant: rules.marks()[mark].kind.variant_among(rules.variants()),
                mark: Some(mark),
                cells,
            },
            Source::Variant(variant) => Clash::Rule { variant, mark: None, cells },
        }
    }

    /// The filled cells that break `constraint`, if it is broken. For a cage these are all its
    /// filled cells; otherwise they are a subset from which none can be left out.
    fn culprits(&self, constraint: &Constraint) -> Option<Vec<Cell>> {
        let breaks = |filled: &[Cell]| {
            let any = self.rules().digits();
            let options = |cell| if filled.contains(&cell) { self.open_options(cell) } else { any };
            !filled.is_empty() && constraint.narrowed(options).is_none()
        };
        let mut cells = constraint.cells.to_vec();
        cells.retain(|&cell| self.get(cell).is_some());
        if !breaks(&cells) {
            return None;
        }
        if !matches!(constraint.source, Source::Cage(_)) {
            for at in (0..cells.len()).rev() {
                let cell = cells.remove(at);
                if !breaks(&cells) {
                    cells.insert(at, cell);
                }
            }
        }
        Some(cells)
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
