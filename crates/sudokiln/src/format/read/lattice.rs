//! Reads back the lattice that [`Drawing`](crate::format::Drawing) makes of a jigsaw or a killer.

use super::split::fold_line;
use crate::format::draft::Draft;
use crate::format::drawing::areas;
use crate::format::error::{Place, fault};
use crate::format::symbols::{self, Token};
use crate::format::{ReadError, ReadOptions};
use crate::{Cage, Cell, Rules, Variant};

/// The lines of a drawing as characters, and where its cells lie.
struct Lattice {
    lines: Vec<Vec<char>>,
    size: usize,
    /// Lines and columns from one wall to the next.
    pitch: (usize, usize),
}

/// Reads numbered lines from `┏` to `┗`, or gives nothing if they are another kind of drawing.
pub(super) fn read(
    lines: &[(u64, String)],
    options: &ReadOptions,
) -> Option<Result<Draft, ReadError>> {
    let characters: Vec<Vec<char>> =
        lines.iter().map(|(_, line)| line.trim().chars().collect()).collect();
    let (height, width) = (characters.len() - 1, characters[0].len() - 1);
    if characters.iter().any(|line| line.len() != width + 1) {
        return None;
    }
    let is_wall = |line: &Vec<char>| {
        line.iter().all(|&c| c == ' ' || ('─'..='╏').contains(&c) || ('╴'..='╿').contains(&c))
    };
    let is_cell_line = |line: &Vec<char>| !is_wall(line);
    let fits = |&step: &usize| {
        let size = height / step;
        height.is_multiple_of(step)
            && (Rules::MIN_SIZE..=Rules::MAX_SIZE).contains(&size)
            && width.is_multiple_of(size)
            && width / size > 3
            && characters.iter().step_by(step).all(is_wall)
            && characters.iter().skip(step - 1).step_by(step).all(is_cell_line)
            && characters.iter().flatten().any(|&c| c == '╍' || c == '╏' || c == '━')
    };
    let step = [2, 3].into_iter().find(fits)?;
    let size = height / step;
    let lattice = Lattice { lines: characters, size, pitch: (step, width / size) };
    lattice.has_open_wall().then(|| lattice.draft(lines[0].0, options))
}

impl Lattice {
    /// The text inside a cell, on the line that lies `above` lines over its digit.
    fn text(&self, cell: usize, above: usize) -> String {
        let (top, left) = (cell / self.size * self.pitch.0, cell % self.size * self.pitch.1);
        self.lines[top + self.pitch.0 - 1 - above][left + 1..left + self.pitch.1].iter().collect()
    }

    /// The wall between a cell and its neighbour to the right or below.
    fn wall(&self, cell: usize, next: usize) -> char {
        let (top, left) = (next / self.size * self.pitch.0, next % self.size * self.pitch.1);
        if next == cell + 1 { self.lines[top + 1][left] } else { self.lines[top][left + 1] }
    }

    /// Other programs draw every wall, and use their own characters for those of boxes.
    fn has_open_wall(&self) -> bool {
        let mut cells = (0..self.size * self.size - 1).filter(|cell| (cell + 1) % self.size != 0);
        self.pitch.0 == 3
            || cells.any(|cell| self.wall(cell, cell + 1) == ' ')
            || self.lines.iter().step_by(2).flatten().any(|&c| c == ' ')
    }

    fn draft(&self, first_line: u64, options: &ReadOptions) -> Result<Draft, ReadError> {
        let cells = 0..self.size * self.size;
        let texts: Vec<String> = cells.clone().map(|cell| fold_line(&self.text(cell, 0))).collect();
        let token = |cell: usize| {
            let line = first_line + ((cell / self.size + 1) * self.pitch.0 - 1) as u64;
            let place = Place { line, column: cell % self.size * self.pitch.1 + 2 };
            Token { text: &texts[cell], place }.trim()
        };
        let mut draft = symbols::decode(&cells.clone().map(token).collect::<Vec<_>>(), options)?;
        let regions = areas(self.size, &|a, b| matches!(self.wall(a, b), ' ' | '│' | '─'));
        draft.set_regions(regions.into_iter().map(|first| first as u32).collect());
        for (mark, variant) in [('╲', Variant::Diagonal), ('░', Variant::Windoku)] {
            if self.lines.iter().any(|line| line.contains(&mark)) {
                draft.add_variant(variant);
            }
        }
        let cages = areas(self.size, &|a, b| matches!(self.wall(a, b), ' ' | '╏' | '╍'));
        for cell in cells.clone().filter(|_| self.pitch.0 == 3) {
            let (text, label) = (self.text(cell, 1), Cell::new(cell).label(self.size));
            if !text.trim().is_empty() {
                let sum = text
                    .trim()
                    .parse()
                    .map_err(|_| fault!(Malformed, "the sum in {label} is no number"))?;
                let members = cells.clone().filter(|&other| cages[other] == cages[cell]);
                draft.record.cages.push(Cage { sum, cells: members.map(Cell::new).collect() });
            }
        }
        Ok(draft)
    }
}
