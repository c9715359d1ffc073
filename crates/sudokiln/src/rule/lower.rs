//! Ways of lowering that several rules share.

use crate::Cell;
use crate::model::{Lowering, Relation, Statement, Sums, Table, Term};

/// The digits of each of `cells` and the next pass `allows`.
pub(super) fn pairs(
    cells: &[Cell],
    rules: &Statement,
    to: &mut Lowering,
    allows: impl Fn(u32, u32) -> bool,
) {
    to.relate(cells, Relation::Pairs(Table::new(rules.size(), allows)));
}

/// The same for each of many `edges`.
pub(super) fn edges(
    edges: impl Iterator<Item = [Cell; 2]>,
    rules: &Statement,
    to: &mut Lowering,
    allows: impl Fn(u32, u32) -> bool,
) {
    let table = Table::new(rules.size(), allows);
    edges.for_each(|pair| to.relate(&pair, Relation::Pairs(table.clone())));
}

/// Builds an equation between sums, one side at a time.
#[derive(Default)]
pub(super) struct EqualSums {
    cells: Vec<Cell>,
    sides: Vec<Vec<Term>>,
}

impl EqualSums {
    /// Adds a side that is the sum of `cells`. Cells that share houses are grouped into terms, so
    /// that narrowing knows that they differ. Each joins the first term with room whose cells all
    /// see it.
    pub(super) fn add_sum(&mut self, cells: &[Cell], rules: &Statement) {
        let mut groups: Vec<Vec<Cell>> = Vec::new();
        for &cell in cells {
            let suits = |group: &&mut Vec<Cell>| {
                group.len() < Term::MOST_SLOTS
                    && group.iter().all(|&it| rules.shares_house(it, cell))
            };
            match groups.iter_mut().find(suits) {
                Some(group) => group.push(cell),
                None => groups.push(vec![cell]),
            }
        }
        let side = groups.iter().map(|group| self.term(group, 1)).collect();
        self.sides.push(side);
    }

    /// Adds a side that is `cells` read as a decimal number.
    pub(super) fn add_number(&mut self, cells: &[Cell]) {
        let weights = (0..cells.len() as u32).rev().map(|place| 10_u32.pow(place));
        let side =
            cells.iter().zip(weights).map(|(&cell, weight)| self.term(&[cell], weight)).collect();
        self.sides.push(side);
    }

    fn term(&mut self, cells: &[Cell], weight: u32) -> Term {
        self.cells.extend(cells);
        Term { slots: self.cells.len() - cells.len()..self.cells.len(), weight }
    }

    /// The sides are equal, and equal to `total` if there is one.
    pub(super) fn relate(self, total: Option<u32>, to: &mut Lowering) {
        to.relate(&self.cells, Relation::Sums(Sums { sides: self.sides, total }));
    }
}
