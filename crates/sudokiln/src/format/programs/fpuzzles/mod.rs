//! The JSON of f-puzzles, which SudokuPad takes too.

mod key;
mod read_marks;
mod write_marks;

use serde_json::{Value, json};

pub(crate) use self::key::{Key, implied_by};
use self::read_marks::cells_at;
pub(crate) use self::write_marks::unsupported_part;
use super::{houses, rows, set};
use crate::format::error::{excerpt, fault};
use crate::format::read::value::{as_text, check_keys, is_set, items, leaves, number, square};
use crate::format::rules::names::{is_among, refuse};
use crate::format::rules::prose;
use crate::format::unchecked::Unchecked;
use crate::format::{Entry, ReadError, symbols};
use crate::{BoxShape, Cage, Cell, Digit, DigitSet, HouseKind, Mark, MarkKind, Variant, json};

/// The keys that are read here, or that change nothing about the puzzle. Any other that no rule
/// declares is an unknown rule, or a drawing that stands for one.
const KEYS: &str = "size grid title author ruleset solution diagonal+ diagonal- killercage negative \
    extraregion cage highlightConflicts disabledlogic truecandidatesoptions id successMessage";
/// `c` is the setter's shading, and `highlight` the player's. `parity` is left by an editor, and not shown.
const CELL_KEYS: &str = "value given region c cArray centerPencilMarks cornerPencilMarks \
    candidates highlight highlightArray parity";
/// The falling diagonal and the rising one.
const DIAGONALS: [&str; 2] = ["diagonal-", "diagonal+"];
const GROUP_KEYS: &str = "cells value outlineC fontC";
/// Our extension to an entry of `extraregion`, whose value is the kind of mark. Without it, the
/// entry may be a window or a diagonal, and is dropped if the other rules imply it.
const KIND_KEY: &str = "sudokiln";
/// The names of metadata that cannot affect the rules.
const HARMLESS_REMARKS: &str = "source id date created publishedat url copyright difficulty \
    msgcorrect msgincorrect msgvalid msginvalid msgunknown";

pub(crate) fn read(root: &Value) -> Result<Unchecked, ReadError> {
    let (keys, cell_keys) = (key::names(KEYS, false), key::names(CELL_KEYS, true));
    check_keys(root, &format!("{keys} {}", read_marks::DRAWINGS.join(" ")))?;
    let cells = square(&root["grid"])?;
    let mut puzzle = Unchecked::default();
    for (index, cell) in cells.iter().enumerate() {
        check_keys(cell, &cell_keys)?;
        let value = digit(&cell["value"])?;
        puzzle.givens.push(if cell["given"] == true { value } else { 0 });
        puzzle.entries.push(value);
        let notes = marks(&cell["centerPencilMarks"]) | marks(&cell["cornerPencilMarks"]);
        puzzle.record.marks.push(notes);
        for colour in
            [&cell["c"], &cell["cArray"]].into_iter().flat_map(leaves).filter(|c| is_set(c))
        {
            puzzle.rules.shade(&as_text(colour), Cell::new(index));
        }
    }
    let size = puzzle.size();
    puzzle.rules.size = number(&root["size"]).map(|size| size as usize);
    puzzle.rules.set_regions(regions(&cells, size)?);
    puzzle.rules.add_diagonals(DIAGONALS.map(|name| is_set(&root[name])), size);
    read_marks::read(root, &cells, &mut puzzle.rules)?;
    puzzle.solution =
        items(&root["solution"]).iter().map(|value| digit(value).unwrap_or(0)).collect();
    for (key, name) in [("title", "title"), ("author", "author"), ("ruleset", "rules")] {
        take_remark(&mut puzzle, name, root[key].as_str().unwrap_or_default())?;
    }
    // An entry of `cage` is only a drawing. It is refused unless its text is metadata, such as
    // `title: Monday`.
    for cage in items(&root["cage"]).iter().filter(|cage| is_set(cage)) {
        let remark = cage["value"].as_str().and_then(split_remark);
        let (name, value) = remark.ok_or_else(|| refuse("cage"))?;
        take_remark(&mut puzzle, name, value)?;
    }
    for group in items(&root["extraregion"]) {
        if group[KIND_KEY] == MarkKind::ExtraRegion.name() {
            let cells = members(group, &format!("{GROUP_KEYS} {KIND_KEY}"), size)?;
            puzzle.rules.marks.push(Mark::new(MarkKind::ExtraRegion, cells));
        } else {
            puzzle.rules.add_group(members(group, GROUP_KEYS, size)?);
        }
    }
    let mut cages = Vec::new();
    for cage in items(&root["killercage"]) {
        let cells = members(cage, GROUP_KEYS, size)?;
        match number(&cage["value"]) {
            Some(sum) => cages.push(Cage { sum, cells }),
            None if is_set(&cage["value"]) => return Err(refuse("killercage without a plain sum")),
            None => puzzle.rules.add_bare_cage(cells),
        }
    }
    puzzle.rules.add_cages(&cages, size);
    Ok(puzzle)
}

/// The name and the value in a cage's text, such as `title: Monday`.
pub(super) fn split_remark(text: &str) -> Option<(&str, &str)> {
    let (name, value) = text.split_once(':')?;
    name.starts_with(char::is_alphabetic).then(|| (name.trim(), value.trim()))
}

/// Stores one item of metadata. An unknown name is refused, since it may turn a rule on.
pub(super) fn take_remark(
    puzzle: &mut Unchecked,
    name: &str,
    value: &str,
) -> Result<(), ReadError> {
    match name.to_ascii_lowercase().as_str() {
        _ if value.is_empty() => {}
        "title" | "t" => puzzle.record.title = Some(value.to_owned()),
        "author" => puzzle.record.author = Some(value.to_owned()),
        "rules" => puzzle.add_foreign_prose(value),
        "solution" if value.len() == puzzle.givens.len() => {
            puzzle.solution = symbols::standard_line(value).unwrap_or_default();
        }
        "solution" => {}
        known if is_among(known, HARMLESS_REMARKS) => {
            puzzle.record.other.insert(name.to_owned(), value.into());
        }
        other => match (key::switched_by(other), value) {
            (Some(variant), "true") => puzzle.rules.add_variant(variant),
            (Some(_), "false") => {}
            _ => return Err(refuse(name)),
        },
    }
    Ok(())
}

/// A cell's value, or 0 if it has none.
pub(crate) fn digit(value: &Value) -> Result<u8, ReadError> {
    match number(value).and_then(|number| u8::try_from(number).ok()) {
        Some(digit) => Ok(digit),
        None if !is_set(value) => Ok(0),
        None => Err(fault!(
            Malformed,
            "a cell holds {}, which is no digit",
            excerpt(&json::text(value).replace('"', ""))
        )),
    }
}

pub(crate) fn marks(list: &Value) -> DigitSet {
    items(list).iter().filter_map(|mark| Digit::new(digit(mark).ok()?)).collect()
}

/// A cell names its region only where that differs from the usual boxes.
fn regions(cells: &[&Value], size: usize) -> Result<Vec<u32>, ReadError> {
    let (height, width) =
        BoxShape::for_size(size).map_or((1, size), |shape| (shape.height(), shape.width()));
    let region = |(index, cell): (usize, &&Value)| match cell.get("region") {
        None => Ok((index / size / height * height + index % size / width) as u32),
        Some(region) => number(region).ok_or_else(|| refuse("cells in no region")),
    };
    cells.iter().enumerate().map(region).collect()
}

fn members(group: &Value, keys: &str, size: usize) -> Result<Vec<Cell>, ReadError> {
    check_keys(group, keys)?;
    cells_at(&group["cells"], size)
}

pub(crate) fn write(entry: &Entry) -> String {
    let (rules, record, position) = (entry.grid.rules(), entry.record(), entry.position());
    let has_usual_boxes =
        BoxShape::for_size(rules.size()).is_ok_and(|usual| rules.box_shape() == Some(usual));
    let of_cell = |cell: Cell| {
        let mut object = json!({});
        let marks = entry
            .marks()
            .map(|marks| marks[cell.index()].iter().map(Digit::get).collect::<Value>());
        set(&mut object, "value", position.get(cell).map(Digit::get));
        set(&mut object, "given", entry.grid.get(cell).map(|_| true));
        set(&mut object, "region", (!has_usual_boxes).then(|| rules.regions()[cell.index()]));
        set(&mut object, "centerPencilMarks", marks);
        object
    };
    let labels = |cells: &[Cell]| write_marks::labels(cells, rules);
    let windows =
        houses(rules, &[HouseKind::Window]).map(|window| json!({"cells": labels(window)}));
    let cages = rules
        .cages()
        .iter()
        .map(|cage| json!({"cells": labels(&cage.cells), "value": cage.sum.to_string()}));
    let mut root = json!({"size": rules.size(), "grid": rows(rules, &of_cell)});
    for name in DIAGONALS {
        set(&mut root, name, rules.has(Variant::Diagonal).then_some(true));
    }
    set(&mut root, "extraregion", windows.collect::<Value>());
    set(&mut root, "killercage", cages.collect::<Value>());
    write_marks::write(rules, &mut root);
    set(&mut root, "solution", entry.solution().map(|solution| solution.values().to_vec()));
    set(&mut root, "title", record.title);
    set(&mut root, "author", record.author);
    set(&mut root, "ruleset", record.rules_text.or_else(|| prose::describe(rules)));
    json::text(&root)
}

/// The compressed JSON that links carry.
pub(super) fn payload(entry: &Entry) -> String {
    lz_str::compress_to_base64(write(entry).as_str())
}

pub(crate) fn link(entry: &Entry) -> String {
    format!("https://www.f-puzzles.com/?load={}", payload(entry))
}
