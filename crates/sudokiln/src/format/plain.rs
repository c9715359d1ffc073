//! Writing the formats of plain rows that belong to no program.

use super::Entry;
use super::read::grid::margins;
use super::unchecked::possible;
use crate::{Cell, Digit, DigitSet, Grid, Variant};

/// Each row as one string: the `text` of its cells, joined by `between`.
pub(crate) fn rows(grid: &Grid, between: &str, text: &dyn Fn(Cell) -> String) -> Vec<String> {
    let cells: Vec<String> = grid.rules().cells().map(text).collect();
    cells.chunks(grid.rules().size()).map(|row| row.join(between)).collect()
}

/// The rows of the whole picture, with `gap` where there is no cell.
fn picture(grid: &Grid, between: &str, blank: &str, gap: &str) -> Vec<String> {
    let (height, width) = grid.rules().rows_and_columns();
    let text = |row, column| {
        grid.rules().cell(row, column).map_or(gap.to_owned(), |it| decimal(grid, it, blank))
    };
    let line = |row| (0..width).map(|column| text(row, column)).collect::<Vec<_>>().join(between);
    (0..height).map(|row| line(row).trim_end().to_owned()).collect()
}

pub(crate) fn decimal(grid: &Grid, cell: Cell, blank: &str) -> String {
    grid.get(cell).map_or_else(|| blank.to_owned(), |digit| digit.get().to_string())
}

pub(crate) fn sheet(grid: &Grid) -> String {
    if grid.rules().overlaps() {
        return picture(grid, ",", "", "#").join("\n");
    }
    // Read back, an empty last column would look like a smaller grid with a comma after each row,
    // and other empty edges like margins around a smaller grid. Dots in the corners show where the
    // grid ends.
    let (size, values) = (grid.rules().size(), grid.values());
    let has_margins = margins::could_hold_smaller(size, values);
    let ends_empty = values.chunks(size).all(|row| row[size - 1] == 0);
    let is_dotted =
        |cell| cell == 0 && has_margins || cell + 1 == size * size && (has_margins || ends_empty);
    rows(grid, ",", &|cell| decimal(grid, cell, if is_dotted(cell.index()) { "." } else { "" }))
        .join("\n")
}

pub(crate) fn array(grid: &Grid) -> String {
    format!("[[{}]]", picture(grid, ",", "0", "null").join("],["))
}

pub(crate) fn numbers(grid: &Grid) -> String {
    if grid.rules().overlaps() {
        return picture(grid, " ", ".", " ").join("\n");
    }
    let width = if grid.rules().size() > 9 { 2 } else { 1 };
    rows(grid, " ", &|cell| format!("{:>width$}", decimal(grid, cell, "."))).join("\n")
}

pub(crate) fn markdown(grid: &Grid) -> String {
    let size = grid.rules().size();
    let body = rows(grid, "|", &|cell| format!("{:^3}", decimal(grid, cell, "")));
    format!("|{}\n|{}\n|{}|", "   |".repeat(size), ":-:|".repeat(size), body.join("|\n|"))
}

/// The candidates to write for each cell. The first of these that exists is used: its digit, its
/// Sukaku clue, its pencil marks, or the digits that its peers leave. In a Sukaku, a blank cell
/// without a clue gets every digit.
///
/// These formats cannot tell a lone candidate from a given, so such a cell gets a second
/// candidate, one that a peer rules out where there is one. The givens then read back unchanged.
pub(crate) fn candidates(entry: &Entry, placed: &Grid) -> Vec<DigitSet> {
    let rules = placed.rules();
    let of_cell = |cell: Cell| {
        if let Some(digit) = placed.get(cell) {
            return DigitSet::only(digit);
        }
        if let Some(clue) = rules.marks().iter().find(|mark| mark.cells == [cell]) {
            return clue.digits.iter().copied().collect();
        }
        // Beside a Sukaku's clues, any smaller set would read back as a clue too.
        if rules.has(Variant::Pencilmark) {
            return rules.digits();
        }
        let open = possible(placed, cell);
        let marks = entry.marks().map(|marks| marks[cell.index()]).filter(|set| !set.is_empty());
        let set = marks.unwrap_or(open);
        let spare = (rules.digits() - open - set).iter().chain((open - set).iter());
        set | spare.take(2_usize.saturating_sub(set.len())).collect()
    };
    rules.cells().map(of_cell).collect()
}

pub(crate) fn symbols(set: DigitSet) -> String {
    set.iter().map(Digit::symbol).collect()
}

pub(crate) fn sukaku(entry: &Entry) -> String {
    let digits = entry.grid.rules().digits();
    let of_cell = |set: DigitSet| {
        digits.iter().map(move |digit| if set.contains(digit) { digit.symbol() } else { '.' })
    };
    candidates(entry, &entry.grid).into_iter().flat_map(of_cell).collect()
}

pub(crate) fn pencilmarks(entry: &Entry) -> String {
    let (rules, sets) = (entry.grid.rules(), candidates(entry, &entry.grid));
    let size = rules.size();
    let box_width = rules.box_shape().map_or(size, |shape| shape.width());
    let width = sets.iter().map(|set| set.len()).max().unwrap_or(1);
    let text = |cell: Cell| {
        let bar = if cell.index().is_multiple_of(box_width) { "| " } else { "" };
        format!("{bar}{:<width$} ", symbols(sets[cell.index()]))
    };
    let rows = rows(&entry.grid, "", &text);
    let dashes = vec!["-".repeat(box_width * (width + 1) + 1); size / box_width];
    let bands: Vec<String> = rows.chunks(size / box_width).map(|band| band.join("|\n")).collect();
    let body = bands.join(&format!("|\n:{}:\n", dashes.join("+")));
    format!(".{}.\n{body}|\n'{}'", dashes.join("."), dashes.join("'"))
}
