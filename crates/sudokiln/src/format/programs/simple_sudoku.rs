//! Simple Sudoku's `.ss` files: the writer, and the saved moves that follow the rows. The general
//! grid reader reads the rows.

use crate::format::plain::{decimal, rows};
use crate::format::unchecked::Unchecked;
use crate::{Digit, Grid};

/// The top border of the grids that Simple Sudoku copies to the clipboard: the givens, then the
/// current position, then its candidates.
pub(crate) const FRAME: &str = "*-----------*";

/// A saved move: `I` enters a digit and `E` strikes a candidate. Two digits give the cell, from 0.
pub(crate) struct Move {
    is_entry: bool,
    cell: usize,
    digit: Digit,
}

impl Move {
    pub(crate) fn parse(line: &str) -> Option<Self> {
        let rest = line.strip_prefix(['I', 'E']).filter(|rest| rest.len() <= 5)?;
        let cell = rest.get(..2)?.parse().ok().filter(|&cell| cell < 81)?;
        let digit = Digit::new(rest.get(2..)?.parse().ok().filter(|&digit| digit <= 9)?)?;
        Some(Self { is_entry: line.starts_with('I'), cell, digit })
    }

    pub(crate) fn play(self, puzzle: &mut Unchecked) -> Option<()> {
        (puzzle.givens.len() == 81).then_some(())?;
        if !self.is_entry {
            return puzzle.strike(self.cell, self.digit).ok();
        }
        puzzle.entries.resize(81, 0);
        puzzle.entries[self.cell] = self.digit.get();
        Some(())
    }
}

pub(crate) fn write(grid: &Grid) -> String {
    let rows = rows(grid, "", &|cell| decimal(grid, cell, "."));
    let split = |row: &String| format!("{}|{}|{}\n", &row[..3], &row[3..6], &row[6..]);
    let bands: Vec<String> = rows.chunks(3).map(|band| band.iter().map(split).collect()).collect();
    bands.join("-----------\n")
}
