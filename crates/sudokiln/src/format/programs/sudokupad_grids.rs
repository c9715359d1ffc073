//! Overlapping grids in SudokuPad's own JSON, which has only one rectangular board.
//!
//! The board's own row and column checks are switched off, each grid's rows and columns become
//! hidden cages, and white patches cover the gaps. The layout cannot be recovered reliably from
//! such a drawing, so only our own links are read back: their `metadata` lists the grids.

use serde_json::{Value, json};

use super::fpuzzles::{digit, take_remark};
use crate::format::overlap::{Stated, layout_text, parse_caption, read_list};
use crate::format::read::value::{check_keys, items, number};
use crate::format::rules::names::refuse;
use crate::format::rules::prose;
use crate::format::unchecked::Unchecked;
use crate::format::{Entry, ReadError, ReadOptions};
use crate::{Cage, Cell, Grid, HouseKind, Rules, Variant};

/// In cell widths, how far a patch extends beyond a side where it hides the grid line, and how far
/// it stops short of a side that borders a cell.
const OVERHANG: f64 = 0.0625;

pub(super) fn link(entry: &Entry) -> String {
    let (rules, record) = (entry.grid.rules(), entry.record());
    let mut root = drawing(rules);
    let cell = |cell: Option<Cell>| match cell.and_then(|cell| entry.grid.get(cell)) {
        Some(digit) => json!({ "value": digit.get() }),
        None => json!({}),
    };
    root["cells"] = picture(rules).map(|row| row.map(cell).collect::<Value>()).collect();
    let line = |solution: Grid| -> String {
        let symbol =
            |cell: Option<Cell>| cell.and_then(|it| solution.get(it)).map_or('?', |it| it.symbol());
        picture(rules).flatten().map(symbol).collect()
    };
    let remarks = [
        ("grids", rules.box_shape().map(|boxes| layout_text(boxes, &rules.grids()))),
        ("title", record.title),
        ("author", record.author),
        ("rules", record.rules_text.or_else(|| prose::describe(rules))),
        ("solution", entry.solution().map(line)),
    ];
    root["metadata"] = remarks.into_iter().filter_map(|(name, text)| Some((name, text?))).collect();
    root["metadata"]["norowcol"] = true.into();
    let payload = lz_str::compress_to_base64(root.to_string().as_str());
    format!("https://sudokupad.app/scl{}", super::sudokupad::in_path(&payload))
}

/// Each row's cells and gaps.
fn picture(rules: &Rules) -> impl Iterator<Item = impl Iterator<Item = Option<Cell>>> {
    let (height, width) = rules.rows_and_columns();
    (0..height).map(move |row| (0..width).map(move |column| rules.cell(row, column)))
}

/// The regions, cages, lines and overlays that draw the rules.
fn drawing(rules: &Rules) -> Value {
    let places = |cells: &[Cell]| -> Value {
        cells.iter().map(|&cell| json!(<[usize; 2]>::from(rules.position(cell)))).collect()
    };
    let (mut regions, mut cages, mut lines) = (Vec::new(), Vec::new(), Vec::new());
    for &house in rules.houses() {
        let cells = rules.house_cells(house);
        match house.kind {
            HouseKind::Box => regions.push(places(cells)),
            _ => cages.push(
                json!({ "cells": places(cells), "unique": true, "hidden": true, "type": "rowcol" }),
            ),
        }
    }
    let visible = |cage: &Cage| json!({ "cells": places(&cage.cells), "value": cage.sum.to_string(), "unique": true });
    cages.extend(rules.cages().iter().map(visible));
    for [top, left] in rules.grids().into_iter().filter(|_| rules.has(Variant::Diagonal)) {
        let (bottom, right) = (top + rules.size(), left + rules.size());
        for ends in [[[top, left], [bottom, right]], [[top, right], [bottom, left]]] {
            lines.push(json!({ "wayPoints": ends, "color": "#34bbe6", "thickness": 2 }));
        }
    }
    json!({ "regions": regions, "cages": cages, "lines": lines, "overlays": patches(rules) })
}

fn patches(rules: &Rules) -> Vec<Value> {
    let (height, width) = rules.rows_and_columns();
    let patch = |(row, column): (usize, usize)| {
        let reach =
            |row, column| if rules.cell(row, column).is_some() { -OVERHANG } else { OVERHANG };
        let (up, down) = (reach(row.wrapping_sub(1), column), reach(row + 1, column));
        let (back, on) = (reach(row, column.wrapping_sub(1)), reach(row, column + 1));
        json!({
        "center": [row as f64 + 0.5 + (down - up) / 2.0, column as f64 + 0.5 + (on - back) / 2.0],
        "height": 1.0 + up + down,
        "width": 1.0 + back + on,
        "backgroundColor": "#FFFFFF",
        })
    };
    let all = (0..height).flat_map(|row| (0..width).map(move |column| (row, column)));
    all.filter(|&(row, column)| rules.cell(row, column).is_none()).map(patch).collect()
}

/// Reads what [`link`] packs. Anything else that is drawn may be a rule, and is refused.
pub(super) fn read(root: &Value) -> Result<Unchecked, ReadError> {
    let changed = || refuse("drawings on overlapping grids");
    check_keys(root, "id cells regions cages lines overlays metadata")?;
    let (boxes, grids) =
        root["metadata"]["grids"].as_str().and_then(parse_caption).ok_or_else(changed)?;
    let stated = Stated { grids, boxes, ..Stated::default() };
    let values =
        |row: &Value| items(row).iter().map(|it| digit(&it["value"])).collect::<Result<Value, _>>();
    let rows: Vec<_> = items(&root["cells"]).iter().map(values).collect::<Result<_, _>>()?;
    let mut puzzle = read_list(&rows, &stated).ok_or_else(changed)??;
    let shape = puzzle.overlapping_shape().ok_or_else(changed)?;
    for cage in items(&root["cages"]).iter().filter(|cage| cage["hidden"] != true) {
        let cell = |at: &Value| shape.cell((number(&at[0])? as usize, number(&at[1])? as usize));
        let cells = items(&cage["cells"]).iter().map(cell).collect::<Option<_>>();
        let (sum, cells) = number(&cage["value"]).zip(cells).ok_or_else(changed)?;
        puzzle.rules.cages.push(Cage { sum, cells });
    }
    if !items(&root["lines"]).is_empty() {
        puzzle.rules.add_variant(Variant::Diagonal);
    }
    let own = drawing(&puzzle.rules.clone().build(puzzle.givens.len(), &ReadOptions::default())?);
    let is_same = ["regions", "cages", "lines"].iter().all(|&key| own[key] == root[key])
        && items(&own["overlays"]).len() == items(&root["overlays"]).len();
    if !is_same {
        return Err(changed());
    }
    for (name, value) in root["metadata"].as_object().into_iter().flatten() {
        match (name.as_str(), value.as_str().unwrap_or("true")) {
            ("grids" | "norowcol", _) => {}
            ("solution", line) => take_remark(&mut puzzle, name, &line.replace('?', ""))?,
            (_, text) => take_remark(&mut puzzle, name, text)?,
        }
    }
    Ok(puzzle)
}
