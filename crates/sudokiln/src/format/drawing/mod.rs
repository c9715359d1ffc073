//! A grid drawn with box-drawing characters.
//!
//! Boxed grids get a line around each box. Jigsaws and killers get a lattice with room for a wall
//! between any two cells:
//!
//! ```text
//! ━ ┃  between regions    ─ │  between cages    ╍ ╏  between regions, inside one cage
//! ```

pub(crate) mod lattice;
mod overlapping;

use std::fmt::{self, Write};

use super::rules::maps::areas;
use crate::format::overlap::grids_caption;
use crate::format::rules::marks::marks_texts;
use crate::format::rules::text::{cages_text, regions_text};
use crate::{BoxShape, Cell, DigitSet, Grid, Rules, Variant};

/// The characters by which a drawing shows that it has these variants.
pub(crate) const SHADING: [(char, Variant); 2] =
    [('╲', Variant::Diagonal), ('░', Variant::Windoku)];

/// A grid as text for a terminal: the `grid` format. It ends with a line break.
///
/// ```
/// use sudokiln::{Cell, Grid, format::Drawing};
///
/// let grid: Grid = "1..4.4....1.2..3".parse()?;
/// let text = Drawing::new(&grid).marked(&[Cell::new(1)]).to_string();
/// assert_eq!(text.lines().nth(1), Some("│ 1 [.]│ .  4 │"));
/// # Ok::<(), sudokiln::GridError>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Drawing<'a> {
    grid: &'a Grid,
    marked: &'a [Cell],
    candidates: &'a [DigitSet],
}

/// The border between two neighbouring cells. The order indexes the tables of characters below.
#[derive(Clone, Copy, PartialEq)]
enum Wall {
    None,
    Cage,
    RegionInCage,
    Region,
}

impl<'a> Drawing<'a> {
    /// Draws the digits and the rules of `grid`.
    pub fn new(grid: &'a Grid) -> Self {
        Self { grid, marked: &[], candidates: &[] }
    }

    /// Puts brackets around these cells.
    pub fn marked(self, cells: &'a [Cell]) -> Self {
        Self { marked: cells, ..self }
    }

    /// Shows these candidates, a set for each cell, in the blank cells. A lone candidate is put in
    /// parentheses, so that it does not pass for a placed digit.
    pub fn candidates(self, candidates: &'a [DigitSet]) -> Self {
        Self { candidates, ..self }
    }

    fn content(&self, cell: Cell) -> String {
        let candidates = self.candidates.get(cell.index()).copied().unwrap_or_default();
        match (self.grid.get(cell), candidates.single()) {
            (Some(digit), _) => digit.to_string(),
            (None, Some(only)) => format!("({only})"),
            (None, None) if candidates.is_empty() => ".".to_owned(),
            (None, None) => candidates.iter().map(|digit| digit.symbol()).collect(),
        }
    }

    /// The characters on either side of a cell's content.
    fn flanks(&self, cell: Cell) -> (char, char) {
        let rules = self.grid.rules();
        let (row, column) = rules.position(cell);
        let places = rules.geometry().grids().filter_map(|grid| rules.shape().place_in(grid, cell));
        let is_falling = places.clone().any(|(row, column)| row == column);
        let is_rising = places.clone().any(|(row, column)| row + column + 1 == rules.size());
        let diagonal = match (is_falling, is_rising) {
            _ if !rules.has(Variant::Diagonal) => None,
            (true, true) => Some('╳'),
            (true, false) => Some('╲'),
            (false, true) => Some('╱'),
            (false, false) => None,
        };
        let window =
            (rules.has(Variant::Windoku) && row % 4 != 0 && column % 4 != 0).then_some('░');
        if self.marked.contains(&cell) {
            return ('[', ']');
        }
        (diagonal.or(window).unwrap_or(' '), window.or(diagonal).unwrap_or(' '))
    }

    /// Each cell's content between its flanking characters, padded to a common width, and that
    /// width.
    fn cells(&self) -> (Vec<String>, usize) {
        let cells = self.grid.rules().cells();
        let width = cells.clone().map(|cell| self.content(cell).len()).max().unwrap_or(1) + 2;
        let text = |cell| {
            let (left, right) = self.flanks(cell);
            format!("{:^width$}", format!("{left}{}{right}", self.content(cell)))
        };
        (cells.map(text).collect(), width)
    }

    fn write_boxes(&self, shape: BoxShape, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (cells, width) = self.cells();
        // If no cell has a bracket or shading beside it, neighbours share one space instead of two.
        let is_tight = self.marked.is_empty() && self.grid.rules().is_classic();
        let span = shape.width() * width - if is_tight { shape.width() - 1 } else { 0 };
        let rule = |joint| vec!["─".repeat(span); shape.height()].join(joint);
        writeln!(f, "┌{}┐", rule("┬"))?;
        for (row, cells) in cells.chunks(shape.size()).enumerate() {
            if row > 0 && row % shape.height() == 0 {
                writeln!(f, "├{}┤", rule("┼"))?;
            }
            for (column, text) in cells.iter().enumerate() {
                match column % shape.width() {
                    0 => write!(f, "│{text}")?,
                    _ => f.write_str(&text[usize::from(is_tight)..])?,
                }
            }
            f.write_str("│\n")?;
        }
        writeln!(f, "└{}┘", rule("┴"))
    }

    fn write_lattice(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rules, (cells, width)) = (self.grid.rules(), self.cells());
        let (size, walls) = (rules.size(), Walls::new(rules));
        let sum_at = |row, column| {
            let cage =
                rules.cages().iter().find(|cage| cage.cells[0].index() == row * size + column);
            cage.map_or(String::new(), |cage| cage.sum.to_string())
        };
        let width = if rules.has(Variant::Killer) { width + 2 } else { width };
        let upright = |row, column| [' ', '│', '╏', '┃'][walls.left(row, column) as usize];
        for row in 0..=size {
            for column in 0..size {
                f.write_char(walls.joint(row, column))?;
                f.write_str(
                    &[" ", "─", "╍", "━"][walls.above(row, column) as usize].repeat(width),
                )?;
            }
            writeln!(f, "{}", walls.joint(row, size))?;
            if row == size {
                break;
            }
            if rules.has(Variant::Killer) {
                for column in 0..size {
                    write!(f, "{}{:<width$}", upright(row, column), sum_at(row, column))?;
                }
                f.write_str("┃\n")?;
            }
            for column in 0..size {
                write!(f, "{}{:^width$}", upright(row, column), cells[row * size + column])?;
            }
            f.write_str("┃\n")?;
        }
        Ok(())
    }
}

impl fmt::Display for Drawing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.grid.rules();
        write_caption(rules, f)?;
        match rules.box_shape() {
            _ if rules.overlaps() => self.write_overlapping(f),
            Some(shape) if !rules.has(Variant::Killer) => self.write_boxes(shape, f),
            _ => self.write_lattice(f),
        }
    }
}

/// Writes the lines above the drawing: the variants, and what walls cannot show, such as marks and
/// disconnected regions or cages.
fn write_caption(rules: &Rules, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    if rules.is_classic() {
        return Ok(());
    }
    let (size, regions, walls) = (rules.size(), rules.regions(), Walls::new(rules));
    let names: Vec<_> = rules.variants().iter().map(|variant| variant.name()).collect();
    writeln!(f, "Variant: {}", names.join(", "))?;
    let cages = || cages_text(rules.cages(), &|cell| rules.label(cell).to_string());
    if rules.overlaps() {
        grids_caption(rules).map_or(Ok(()), |grids| writeln!(f, "Grids: {grids}"))?;
        if !rules.cages().is_empty() {
            writeln!(f, "Cages: {}", cages())?;
        }
        return Ok(());
    }
    let pieces = areas(size, &|a, b| regions[a] == regions[b]);
    if (0..pieces.len()).filter(|&cell| pieces[cell] == cell).count() > size {
        writeln!(f, "Regions: {}", regions_text(regions.iter().map(|&id| id.into())))?;
    }
    let pieces = areas(size, &|a, b| walls.cage_of[a] == walls.cage_of[b]);
    let is_whole = |cells: &[Cell]| cells.iter().all(|c| pieces[c.index()] == cells[0].index());
    if !rules.cages().iter().all(|cage| is_whole(&cage.cells)) {
        writeln!(f, "Cages: {}", cages())?;
    }
    marks_texts(rules.marks(), size).try_for_each(|text| writeln!(f, "Marks: {text}"))?;
    if !rules.all_given().is_empty() {
        let kinds: Vec<_> = rules.all_given().iter().map(|kind| kind.name()).collect();
        writeln!(f, "All given: {}", kinds.join(", "))?;
    }
    Ok(())
}

/// The walls of a lattice. Rows and columns run to `size` inclusive, for the far edges.
struct Walls<'a> {
    rules: &'a Rules,
    cage_of: Vec<Option<usize>>,
}

impl<'a> Walls<'a> {
    fn new(rules: &'a Rules) -> Self {
        let mut cage_of = vec![None; rules.cell_count()];
        for (id, cage) in rules.cages().iter().enumerate() {
            cage.cells.iter().for_each(|cell| cage_of[cell.index()] = Some(id));
        }
        Self { rules, cage_of }
    }

    fn between(&self, a: Option<Cell>, b: Option<Cell>) -> Wall {
        let (a, b) = match (a, b) {
            (Some(a), Some(b)) => (a.index(), b.index()),
            (None, None) => return Wall::None,
            _ => return Wall::Region,
        };
        let regions = self.rules.regions();
        match (regions[a] == regions[b], self.cage_of[a] == self.cage_of[b]) {
            (true, true) => Wall::None,
            (true, false) => Wall::Cage,
            (false, true) if self.cage_of[a].is_some() => Wall::RegionInCage,
            (false, _) => Wall::Region,
        }
    }

    fn left(&self, row: usize, column: usize) -> Wall {
        self.between(self.rules.cell(row, column.wrapping_sub(1)), self.rules.cell(row, column))
    }

    fn above(&self, row: usize, column: usize) -> Wall {
        self.between(self.rules.cell(row.wrapping_sub(1), column), self.rules.cell(row, column))
    }

    /// The character at a cell's top left corner.
    fn joint(&self, row: usize, column: usize) -> char {
        /// Indexed by four base-3 digits, for the arms up, down, left and right. Each is 0 for no
        /// line, 1 for a light one or 2 for a heavy one.
        const JOINTS: &str =
            " ╶╺╴─╼╸╾━╷┌┍┐┬┮┑┭┯╻┎┏┒┰┲┓┱┳╵└┕┘┴┶┙┵┷│├┝┤┼┾┥┽┿╽┟┢┧╁╆┪╅╈╹┖┗┚┸┺┛┹┻╿┞┡┦╀╄┩╃╇┃┠┣┨╂╊┫╉╋";
        let arms = [
            self.left(row.wrapping_sub(1), column),
            self.left(row, column),
            self.above(row, column.wrapping_sub(1)),
            self.above(row, column),
        ];
        let index = arms.iter().fold(0, |index, &wall| index * 3 + (wall as usize).min(2));
        JOINTS.chars().nth(index).unwrap_or(' ')
    }
}
