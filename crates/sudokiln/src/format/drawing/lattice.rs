//! Reads back the lattice that [`Drawing`](crate::format::Drawing) makes of a jigsaw or a killer.

use super::SHADING;
use crate::format::error::{Location, fault};
use crate::format::rules::maps::areas;
use crate::format::token::{Token, fold_line};
use crate::format::unchecked::Unchecked;
use crate::format::{ReadError, ReadOptions, symbols};
use crate::{Cage, Cell, Rules};

/// The lines of text for each row of a killer: one each for the wall, the sums and the digits.
const KILLER_HEIGHT: usize = 3;

/// The lines of a drawing as characters, and where its cells lie.
struct Lattice {
    lines: Vec<Vec<char>>,
    size: usize,
    /// Lines from one wall to the next.
    height: usize,
    /// Columns from one wall to the next.
    width: usize,
}

/// Reads the lines from `┏` to `┗`, each with its line number. `None` if they are some other kind
/// of drawing.
pub(crate) fn read(
    numbered: &[(u64, String)],
    options: &ReadOptions,
) -> Option<Result<Unchecked, ReadError>> {
    let lines: Vec<Vec<char>> =
        numbered.iter().map(|(_, line)| line.trim().chars().collect()).collect();
    let (down, across) = (lines.len() - 1, lines[0].len() - 1);
    let is_wall = |line: &Vec<char>| line.iter().all(|c| matches!(c, ' ' | '─'..='╏' | '╴'..='╿'));
    let fits = |&height: &usize| {
        let size = down / height;
        (Rules::MIN_SIZE..=Rules::MAX_SIZE).contains(&size)
            && (down % height, across % size) == (0, 0)
            && across / size > 3
            && lines.iter().all(|line| line.len() == across + 1)
            && lines.iter().step_by(height).all(is_wall)
            && !lines.iter().skip(height - 1).step_by(height).any(is_wall)
    };
    let height = [2, KILLER_HEIGHT].into_iter().find(fits)?;
    let size = down / height;
    Some(Lattice { lines, size, height, width: across / size }.puzzle(numbered[0].0, options))
}

impl Lattice {
    /// The text inside a cell, on the line that lies `above` lines over its digit.
    fn text(&self, cell: usize, above: usize) -> String {
        let (bottom, left) = ((cell / self.size + 1) * self.height, cell % self.size * self.width);
        self.lines[bottom - 1 - above][left + 1..left + self.width].iter().collect()
    }

    /// The wall between a cell and its neighbour to the right or below.
    fn wall(&self, cell: usize, next: usize) -> char {
        let (top, left) = (next / self.size * self.height, next % self.size * self.width);
        if next == cell + 1 { self.lines[top + 1][left] } else { self.lines[top][left + 1] }
    }

    fn puzzle(&self, first_line: u64, options: &ReadOptions) -> Result<Unchecked, ReadError> {
        let cells = 0..self.size * self.size;
        let texts: Vec<String> = cells.clone().map(|cell| fold_line(&self.text(cell, 0))).collect();
        let token = |cell: usize| {
            let line = first_line + ((cell / self.size + 1) * self.height - 1) as u64;
            let place = Location { line, column: cell % self.size * self.width + 2 };
            Token { text: &texts[cell], place }.trim()
        };
        let mut puzzle = symbols::decode(&cells.map(token).collect::<Vec<_>>(), options)?;
        let regions = areas(self.size, &|a, b| matches!(self.wall(a, b), ' ' | '│' | '─'));
        puzzle.rules.set_regions(regions.into_iter().map(|first| first as u32).collect());
        for (mark, variant) in SHADING {
            if self.lines.iter().any(|line| line.contains(&mark)) {
                puzzle.rules.add_variant(variant);
            }
        }
        if self.height == KILLER_HEIGHT {
            puzzle.rules.cages = self.cages()?;
        }
        Ok(puzzle)
    }

    /// A cage for each walled area that shows a sum.
    fn cages(&self) -> Result<Vec<Cage>, ReadError> {
        let areas = areas(self.size, &|a, b| matches!(self.wall(a, b), ' ' | '╏' | '╍'));
        let cage = |(cell, text): (usize, String)| {
            let label = Cell::new(cell).label(self.size);
            let sum = text
                .trim()
                .parse()
                .map_err(|_| fault!(Malformed, "the sum in {label} is no number"))?;
            let cells = (0..areas.len()).filter(|&other| areas[other] == areas[cell]);
            Ok(Cage { sum, cells: cells.map(Cell::new).collect() })
        };
        let sums = (0..areas.len()).map(|cell| (cell, self.text(cell, 1)));
        sums.filter(|(_, text)| !text.trim().is_empty()).map(cage).collect()
    }
}
