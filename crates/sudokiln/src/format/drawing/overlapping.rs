//! The drawing of overlapping grids: a line around each box, and numbered rows and columns.

use std::fmt::{self, Write};

use super::Drawing;
use crate::{Cell, Rules};

/// Corner characters, indexed by four bits that say which arms are drawn: up (8), down (4), left
/// (2) and right (1).
const JOINTS: [char; 16] =
    [' ', '─', '─', '─', '│', '┌', '┐', '┬', '│', '└', '┘', '┴', '│', '├', '┤', '┼'];

fn is_wall(rules: &Rules, one: Option<Cell>, other: Option<Cell>) -> bool {
    match (one, other) {
        (Some(one), Some(other)) => rules.geometry().statement().is_border(one, other),
        _ => one != other,
    }
}

impl Drawing<'_> {
    pub(super) fn write_overlapping(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rules, (cells, width)) = (self.grid.rules(), self.cells());
        let (rows, columns) = rules.rows_and_columns();
        let left = |row, column: usize| {
            is_wall(rules, rules.cell(row, column.wrapping_sub(1)), rules.cell(row, column))
        };
        let above = |row: usize, column| {
            is_wall(rules, rules.cell(row.wrapping_sub(1), column), rules.cell(row, column))
        };
        let joint = |row: usize, column: usize| {
            let arms = [
                left(row.wrapping_sub(1), column),
                left(row, column),
                above(row, column.wrapping_sub(1)),
                above(row, column),
            ];
            JOINTS[arms.iter().fold(0, |index, &arm| 2 * index + usize::from(arm))]
        };
        // Writes one line of text. A boundary between columns gets a character only if some row has
        // a wall there.
        let mut line =
            |label: &str, wall: &dyn Fn(usize) -> char, body: &dyn Fn(usize) -> String| {
                let mut text = format!("{label:>3} ");
                for column in 0..=columns {
                    text.extend((0..rows).any(|row| left(row, column)).then(|| wall(column)));
                    write!(
                        text,
                        "{:^width$}",
                        if column < columns { body(column) } else { String::new() }
                    )?;
                }
                writeln!(f, "{}", text.trim_end())
            };
        line("c", &|_| ' ', &|column| format!("{:>2} ", column + 1))?;
        for row in 0..=rows {
            if (0..columns).any(|column| above(row, column)) {
                let edge = |column| if above(row, column) { "─" } else { " " }.repeat(width);
                line("", &|column| joint(row, column), &edge)?;
            }
            if row < rows {
                let body = |column| {
                    rules.cell(row, column).map(|it| cells[it.index()].clone()).unwrap_or_default()
                };
                line(
                    &format!("r{}", row + 1),
                    &|column| if left(row, column) { '│' } else { ' ' },
                    &body,
                )?;
            }
        }
        Ok(())
    }
}
