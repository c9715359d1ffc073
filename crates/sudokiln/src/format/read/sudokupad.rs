//! SudokuPad's own JSON, in full or with the short names of its `scl` links.
//!
//! It describes a picture, and leaves the rules to prose. So anything drawn besides regions, cages
//! and the two diagonals is taken for a rule and refused.

use serde_json::Value;

use super::constraints::{self, is_set, refuse};
use super::data::{items, number, square};
use super::fpuzzles::{digit, marks, text};
use crate::format::draft::Draft;
use crate::format::error::fault;
use crate::format::{ReadError, symbols};
use crate::{Cage, Cell, Variant, json};

/// A field under its full name or its short one.
fn field<'a>(object: &'a Value, full: &str, short: &str) -> &'a Value {
    object.get(full).unwrap_or(&object[short])
}

pub(super) fn read(root: &Value) -> Result<Draft, ReadError> {
    for (full, short) in [("arrows", "a"), ("overlays", "o"), ("underlays", "u"), ("foglight", "")]
    {
        if is_set(field(root, full, short)) {
            return Err(refuse(full));
        }
    }
    let mut draft = Draft::default();
    for cell in square(field(root, "cells", "ce"))? {
        draft.givens.push(digit(field(cell, "value", "v"))?);
        draft.record.marks.push(marks(&cell["centremarks"]) | marks(&cell["pencilMarks"]));
    }
    let size = draft.size();
    let groups = items(field(root, "regions", "re")).iter().map(|cells| members(cells, size));
    let regions = constraints::partition(&groups.collect::<Result<Vec<_>, _>>()?, size);
    draft.set_regions(regions.ok_or_else(|| refuse("cells in no region"))?);
    read_lines(items(field(root, "lines", "l")), &mut draft)?;

    for (name, value) in root["metadata"].as_object().into_iter().flatten() {
        let value = text(value)
            .unwrap_or_else(|| if is_set(value) { json::text(value) } else { String::new() });
        describe(&mut draft, name, &value)?;
    }
    let mut houses = Vec::new();
    for cage in items(field(root, "cages", "ca")) {
        let (cells, value) =
            (members(field(cage, "cells", "ce"), size)?, field(cage, "value", "v"));
        match (
            number(value).or(number(&cage["sum"])),
            value.as_str().and_then(|text| text.split_once(':')),
        ) {
            (_, Some((name, value))) => describe(&mut draft, name, value.trim())?,
            _ if cells.is_empty() => {}
            (Some(sum), _) => draft.record.cages.push(Cage { sum, cells }),
            _ if is_set(value) => return Err(refuse("cage without a plain sum")),
            _ => houses.push(cells),
        }
    }
    constraints::add_extra_houses(&mut draft, houses, "cage without a sum")?;
    Ok(draft)
}

/// Takes a named remark, which older puzzles keep in cages without cells.
fn describe(draft: &mut Draft, name: &str, value: &str) -> Result<(), ReadError> {
    match name {
        _ if value.is_empty() => {}
        "title" | "t" => draft.record.title = Some(value.to_owned()),
        "author" => draft.record.author = Some(value.to_owned()),
        "rules" => constraints::check_prose(value)?,
        "solution" if value.len() == draft.givens.len() => {
            draft.solution = symbols::standard_line(value).unwrap_or_default();
        }
        _ => constraints::check_prose(name)?,
    }
    Ok(())
}

fn read_lines(lines: &[Value], draft: &mut Draft) -> Result<(), ReadError> {
    let size = draft.size() as u32;
    let mut diagonals = [false; 2];
    for line in lines.iter().filter(|line| is_set(line)) {
        let point = |point: &Value| number(&point[0]).zip(number(&point[1]));
        let points: Option<Vec<_>> =
            items(field(line, "wayPoints", "wp")).iter().map(point).collect();
        match points.as_deref() {
            Some(&[a, b]) if (a.min(b), a.max(b)) == ((0, 0), (size, size)) => diagonals[0] = true,
            Some(&[a, b]) if (a.min(b), a.max(b)) == ((0, size), (size, 0)) => diagonals[1] = true,
            _ => return Err(refuse("lines")),
        }
    }
    match diagonals {
        [true, true] => draft.add_variant(Variant::Diagonal),
        [false, false] => {}
        _ => return Err(refuse("one diagonal alone")),
    }
    Ok(())
}

/// Cells given as `[row, column]`, counted from 0.
fn members(cells: &Value, size: usize) -> Result<Vec<Cell>, ReadError> {
    let index = |value: &Value| number(value).map(|at| at as usize).filter(|&at| at < size);
    let cell = |pair: &Value| Some(Cell::new(index(&pair[0])? * size + index(&pair[1])?));
    let cells = items(cells).iter().filter(|pair| pair.is_array()).map(cell).collect::<Option<_>>();
    cells.ok_or_else(|| fault!(Rules, "a region or cage reaches outside the grid"))
}
