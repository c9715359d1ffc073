//! Other programs' formats. Each program's file holds both its reader and its writer.

pub(crate) mod fpuzzles;
mod hodoku;
pub(crate) mod ipuz;
mod jsudoku;
pub(crate) mod link;
mod lz;
pub(crate) mod opensudoku;
pub(crate) mod simple_sudoku;
pub(crate) mod solo;
pub(crate) mod sudocue;
pub(crate) mod sudokupad;
mod sudokupad_grids;
pub(crate) mod sudokuwiki;
mod sumocue;
mod xml_text;

use serde_json::Value;

use super::error::fault;
use super::unchecked::Unchecked;
use super::{ReadError, ReadOptions};
use crate::{Cell, HouseKind, Rules};

/// The longest line of cells, in bytes. Links and rows of tables may be longer.
pub(crate) const MAX_CELL_LINE: usize = 1 << 14;

/// Reads a line that is a link, or some program's code for a puzzle.
pub(crate) fn read_line(line: &str, options: &ReadOptions) -> Option<Result<Unchecked, ReadError>> {
    let codes = [
        jsudoku::read,
        solo::read,
        hodoku::read,
        sumocue::read,
        sudokuwiki::read,
        jsudoku::read_arrows,
    ];
    let too_long =
        || Err(fault!(TooLarge, "a line of cells is at most {MAX_CELL_LINE} bytes long"));
    link::read(line, options)
        .or_else(|| (line.len() > MAX_CELL_LINE).then(too_long))
        .or_else(|| codes.iter().find_map(|read| read(line.trim())))
}

/// An array of rows.
fn rows(rules: &Rules, of_cell: &dyn Fn(Cell) -> Value) -> Value {
    let cells: Vec<Value> = rules.cells().map(of_cell).collect();
    cells.chunks(rules.size()).map(Value::from).collect()
}

/// The cells of each house of some kinds.
fn houses<'a>(rules: &'a Rules, kinds: &'a [HouseKind]) -> impl Iterator<Item = &'a [Cell]> {
    let chosen = rules.houses().iter().filter(|house| kinds.contains(&house.kind));
    chosen.map(|&house| rules.house_cells(house))
}

/// Sets a field, unless the value is null or an empty array.
fn set(object: &mut Value, name: &str, value: impl Into<Value>) {
    let value = value.into();
    if !value.is_null() && value.as_array().is_none_or(|items| !items.is_empty()) {
        object[name] = value;
    }
}
