//! Windoku: four extra 3x3 windows of a 9x9 grid hold every digit once.

use super::{Relabelling, Rule};
use crate::figure::Canvas;
use crate::model::{Lowering, Place, Reasoning, Statement};
use crate::{Cell, House, HouseKind, RulesError, Variant};

/// The top left cell of each window.
const CORNERS: [Place; 4] = [(1, 1), (1, 5), (5, 1), (5, 5)];

pub(super) struct Definition;

fn windows(rules: &Statement) -> impl Iterator<Item = Vec<Cell>> {
    let in_grid = |&(top, left): &Place| CORNERS.map(|(row, at)| (top + row, left + at));
    let corners = rules.shape.origins().iter().flat_map(in_grid);
    corners.map(|corner| rules.shape.rectangle(corner, 3, 3).collect())
}

impl Rule for Definition {
    fn check_size(&self, _: Variant, size: usize) -> Result<(), RulesError> {
        if size == 9 { Ok(()) } else { Err(RulesError::WindokuSize { size }) }
    }

    fn lower(&self, rules: &Statement, to: &mut Lowering) {
        for (index, cells) in (0..).zip(windows(rules)) {
            to.house(House { kind: HouseKind::Window, index }, cells);
        }
    }

    /// Three rows hold each digit three times, and their two windows hold it twice, so their other
    /// nine cells are a house. The same goes for columns, and then for the nine cells that remain.
    fn implied_houses(&self, rules: &Statement) -> Vec<Vec<Cell>> {
        let third = |line: usize| if line.is_multiple_of(4) { 2 } else { line / 4 };
        let house = |thirds: (usize, usize)| {
            let cells = rules.shape.cells().map(|cell| (cell, rules.shape.place(cell)));
            cells
                .filter(|(_, at)| (third(at.0), third(at.1)) == thirds)
                .map(|(cell, _)| cell)
                .collect()
        };
        [(0, 2), (1, 2), (2, 0), (2, 1), (2, 2)].map(house).to_vec()
    }

    fn reasoning(&self) -> Reasoning {
        Reasoning::NONE
    }

    fn relabelling(&self) -> Relabelling {
        Relabelling::Any
    }

    fn vocabulary(&self) -> &'static str {
        "windoku hyper window windows four grey gray shaded extra"
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        windows(canvas.rules).for_each(|cells| canvas.shade(&cells));
    }

    fn largest(&self) -> Option<usize> {
        None
    }

    #[cfg(test)]
    fn checks(&self, rules: &crate::Rules) -> Vec<super::conformance::Check> {
        use super::conformance::{Check, cells_where};
        let window = |n: usize| {
            cells_where(rules, |r, c| r % 4 != 0 && c % 4 != 0 && (r / 4, c / 4) == (n / 2, n % 2))
        };
        (0..4).map(window).map(Check::differ).collect()
    }
}
