//! SudokuPad's own JSON, in full or with the short names of its `scl` links.
//!
//! It describes a picture, and leaves the rules to prose. So anything drawn besides regions, cages
//! and the two diagonals is taken for a rule and refused.

use serde_json::Value;

use super::fpuzzles::{self, digit, marks, split_remark, take_remark};
use crate::format::error::fault;
use crate::format::read::value::{as_text, check_keys, is_set, items, leaves, number, square};
use crate::format::rules::names::{is_among, refuse};
use crate::format::rules::{are_peers, maps};
use crate::format::unchecked::Unchecked;
use crate::format::{Entry, ReadError, ReadOptions};
use crate::{Cage, Cell, Variant};

/// The keys that are read, or that change nothing about the puzzle.
const KEYS: &str = "id cellSize cells regions cages lines metadata metaData global settings title \
    author rules solution videos duration";
const CELL_KEYS: &str = "value given centremarks pencilMarks candidates";
const CAGE_KEYS: &str = "cells value sum unique style type hidden fontC outlineC color borderColor \
    textColor";
const CAGE_STYLES: &str = "killer extraregion box rowcol region";
const SETTINGS: &str = "conflictchecker checkpencilmarks";

const SHORT_KEYS: [(&str, &str); 15] = [
    ("a", "arrows"),
    ("c", "color"),
    ("c1", "borderColor"),
    ("ca", "cages"),
    ("ce", "cells"),
    ("cs", "cellSize"),
    ("d", "duration"),
    ("l", "lines"),
    ("o", "overlays"),
    ("re", "regions"),
    ("t", "title"),
    ("u", "underlays"),
    ("v", "value"),
    ("vd", "videos"),
    ("wp", "wayPoints"),
];

/// The same value with full names for short keys.
pub(super) fn expand_keys(value: Value) -> Value {
    let field = |(key, value): (String, Value)| {
        let full = SHORT_KEYS.iter().find(|pair| pair.0 == key).map(|pair| pair.1.to_owned());
        (full.unwrap_or(key), expand_keys(value))
    };
    match value {
        Value::Array(items) => items.into_iter().map(expand_keys).collect(),
        Value::Object(object) => Value::Object(object.into_iter().map(field).collect()),
        other => other,
    }
}

pub(crate) fn read(root: &Value) -> Result<Unchecked, ReadError> {
    if is_set(&root["metadata"]["grids"]) {
        return super::sudokupad_grids::read(root);
    }
    check_keys(root, KEYS)?;
    check_keys(&root["settings"], SETTINGS)?;
    let mut puzzle = Unchecked::default();
    for rule in leaves(&root["global"]).into_iter().filter(|rule| is_set(rule)) {
        take_remark(&mut puzzle, rule.as_str().unwrap_or("global"), "true")?;
    }
    for cell in square(&root["cells"])? {
        check_keys(cell, CELL_KEYS)?;
        let value = digit(&cell["value"])?;
        puzzle.givens.push(if cell["given"] == false { 0 } else { value });
        puzzle.entries.push(value);
        puzzle.record.marks.push(marks(&cell["centremarks"]) | marks(&cell["pencilMarks"]));
    }
    let size = puzzle.size();
    let groups = items(&root["regions"]).iter().map(|cells| members(cells, size));
    let regions = maps::partition(&groups.collect::<Result<Vec<_>, _>>()?, size);
    puzzle.rules.set_regions(regions.ok_or_else(|| refuse("cells in no region"))?);
    read_lines(items(&root["lines"]), &mut puzzle)?;

    let at_top = ["title", "author", "rules", "solution"].map(|name| (name, &root[name]));
    let tables = ["metadata", "metaData"].into_iter().filter_map(|name| root[name].as_object());
    let remarks = tables.flatten().map(|(name, value)| (name.as_str(), value)).chain(at_top);
    for (name, values) in remarks {
        for value in leaves(values).into_iter().filter(|value| is_set(value)) {
            take_remark(&mut puzzle, name, &as_text(value))?;
        }
    }
    read_cages(items(&root["cages"]), &mut puzzle)?;
    Ok(puzzle)
}

/// Reads `cages`, which SudokuPad uses for killer cages, for extra houses and for metadata.
fn read_cages(all: &[Value], puzzle: &mut Unchecked) -> Result<(), ReadError> {
    let (size, mut cages) = (puzzle.size(), Vec::new());
    let regions = puzzle.rules.clone().build(size * size, &ReadOptions::default())?;
    for cage in all {
        if let Some((name, value)) = cage["value"].as_str().and_then(split_remark) {
            take_remark(puzzle, name, value)?;
            continue;
        }
        check_keys(cage, CAGE_KEYS)?;
        let mut styles = ["style", "type"].into_iter().filter_map(|key| cage[key].as_str());
        if let Some(style) = styles.find(|it| !it.is_empty() && !is_among(it, CAGE_STYLES)) {
            return Err(refuse(style));
        }
        let cells = members(&cage["cells"], size)?;
        let shown = if is_set(&cage["value"]) { &cage["value"] } else { &cage["sum"] };
        match number(shown) {
            _ if cells.is_empty() => {}
            _ if cage["unique"] == false && !are_peers(&regions, &cells) => {
                return Err(refuse("cage that may repeat digits"));
            }
            Some(sum) => cages.push(Cage { sum, cells }),
            None if is_set(shown) => return Err(refuse("cage without a plain sum")),
            // SudokuPad writes houses as cages too.
            None if cells.len() >= size => puzzle.rules.add_group(cells),
            None => puzzle.rules.add_bare_cage(cells),
        }
    }
    // SudokuPad writes a house as a cage with the sum of all digits. Such cages must not make the
    // puzzle a killer.
    cages.iter_mut().for_each(|cage| cage.cells.sort());
    let is_house =
        |cage: &Cage, house: &Vec<Cell>| maps::has_every_digit(cage, size) && cage.cells == *house;
    for variant in [Variant::Diagonal, Variant::Windoku] {
        let houses = maps::houses_of(variant, size);
        if !houses.is_empty() && houses.iter().all(|it| cages.iter().any(|cage| is_house(cage, it)))
        {
            puzzle.rules.add_variant(variant);
            cages.retain(|cage| !houses.iter().any(|house| is_house(cage, house)));
        }
    }
    cages.retain(|cage| !maps::has_every_digit(cage, size) || !are_peers(&regions, &cage.cells));
    puzzle.rules.add_cages(&cages, size);
    Ok(())
}

fn read_lines(lines: &[Value], puzzle: &mut Unchecked) -> Result<(), ReadError> {
    let size = puzzle.size() as u32;
    let mut diagonals = [false; 2];
    for line in lines.iter().filter(|line| is_set(line)) {
        let point = |point: &Value| number(&point[0]).zip(number(&point[1]));
        let points: Option<Vec<_>> = items(&line["wayPoints"]).iter().map(point).collect();
        match points.as_deref() {
            Some(&[a, b]) if (a.min(b), a.max(b)) == ((0, 0), (size, size)) => diagonals[0] = true,
            Some(&[a, b]) if (a.min(b), a.max(b)) == ((0, size), (size, 0)) => diagonals[1] = true,
            _ => return Err(refuse("lines")),
        }
    }
    puzzle.rules.add_diagonals(diagonals, size as usize);
    Ok(())
}

/// Cells given as `[row, column]`, counted from 0.
fn members(cells: &Value, size: usize) -> Result<Vec<Cell>, ReadError> {
    let index = |value: &Value| number(value).map(|at| at as usize).filter(|&at| at < size);
    let cell = |pair: &Value| Some(Cell::new(index(&pair[0])? * size + index(&pair[1])?));
    let cells = items(cells).iter().filter(|pair| pair.is_array()).map(cell).collect::<Option<_>>();
    cells.ok_or_else(|| fault!(Rules, "a region or cage reaches outside the grid"))
}

/// A SudokuPad link. It carries the JSON of f-puzzles, or SudokuPad's own for overlapping grids.
pub(crate) fn link(entry: &Entry) -> String {
    match entry.grid.rules().overlaps() {
        true => super::sudokupad_grids::link(entry),
        false => format!("https://sudokupad.app/fpuzzles{}", in_path(&fpuzzles::payload(entry))),
    }
}

/// Base64 as part of a path, where a slash would mean something else.
pub(super) fn in_path(payload: &str) -> String {
    payload.trim_end_matches('=').replace('/', "%2F").replace('+', "%2B")
}
