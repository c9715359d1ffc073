//! Pictures of where the clues stand.

use super::RequestError;
use crate::{Cell, Grid, Rules};

/// For each cell, whether it is a clue.
#[derive(Clone, Debug)]
pub(super) struct Pattern(Vec<bool>);

impl Pattern {
    /// Reads rows of `x` and `.`, or all of them on one line. Spaces and drawn borders are skipped.
    pub(super) fn parse(picture: &str) -> Result<Self, RequestError> {
        let mut rows = Vec::new();
        for (number, line) in
            (1..).zip(picture.split(['\n', '\r'].as_slice()).filter(|l| !l.is_empty()))
        {
            let mut row = Vec::new();
            for symbol in line.chars() {
                match symbol {
                    'x' | 'X' | '#' | '*' | '1'..='9' => row.push(true),
                    '.' | '0' | '_' => row.push(false),
                    '|' | '-' | '+' | '\u{feff}' => {}
                    _ if symbol.is_whitespace() => {}
                    _ => {
                        return Err(RequestError::invalid(format!(
                            "row {number} of the pattern holds {}; \
                             write x for a clue and . for a blank",
                            crate::model::quote(symbol)
                        )));
                    }
                }
            }
            rows.extend((!row.is_empty()).then_some(row));
        }
        let uneven = rows.iter().position(|row| row.len() != rows.len());
        if let Some(at) = uneven.filter(|_| rows.len() > 1) {
            return Err(RequestError::invalid(format!(
                "row {} of the pattern has {} cells, but there are {} rows; it must be square",
                at + 1,
                rows[at].len(),
                rows.len()
            )));
        }
        let pattern = Self(rows.concat());
        if pattern.0.is_empty() || pattern.size().pow(2) != pattern.0.len() {
            let cells = pattern.0.len();
            return Err(RequestError::invalid(format!(
                "the pattern has {cells} cells, which do not make a square (9x9 has 81)"
            )));
        }
        Ok(pattern)
    }

    pub(super) fn size(&self) -> usize {
        self.0.len().isqrt()
    }

    pub(super) fn has_clue(&self, cell: Cell) -> bool {
        self.0[cell.index()]
    }

    pub(super) fn clues(&self) -> Vec<Cell> {
        (0..self.0.len()).map(Cell::new).filter(|&cell| self.has_clue(cell)).collect()
    }

    /// The normal form: one line of `x` and `.`.
    pub(super) fn line(&self) -> String {
        self.0.iter().map(|&is_clue| if is_clue { 'x' } else { '.' }).collect()
    }

    /// The digits of `solution` that show through the pattern.
    pub(super) fn cut(&self, solution: &Grid) -> Grid {
        let shown = solution.values().iter().zip(&self.0).map(|(&v, &clue)| v * u8::from(clue));
        Grid::trusted(solution.rules().clone(), &shown.collect::<Vec<_>>())
    }

    /// A grid that is filled exactly where the pattern has clues.
    pub(super) fn shape(&self, rules: &Rules) -> Grid {
        Grid::trusted(rules.clone(), &self.0.iter().map(|&clue| clue.into()).collect::<Vec<_>>())
    }
}
