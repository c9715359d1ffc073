//! Sudoku in the ipuz format.

use serde_json::{Map, Value};

use super::constraints::{self, is_set, refuse};
use super::data::{items, leaves, number, square};
use super::fpuzzles::text;
use super::xml::unescape;
use crate::format::ReadError;
use crate::format::draft::Draft;
use crate::format::error::{excerpt, fault};
use crate::{Cage, Cell, Digit, Variant, json};

pub(super) fn is_ipuz(object: &Map<String, Value>) -> bool {
    let names_ipuz = |value: &Value| value.as_str().is_some_and(|text| text.contains("ipuz.org"));
    object.get("kind").is_some_and(|kinds| leaves(kinds).into_iter().any(names_ipuz))
}

pub(super) fn read(root: &Value) -> Result<Draft, ReadError> {
    let mut draft = Draft::default();
    for kind in leaves(&root["kind"]).into_iter().filter_map(Value::as_str) {
        let path = kind.split('#').next().unwrap_or_default();
        match path.rsplit('/').next().unwrap_or_default() {
            "sudoku" | "wordoku" | "jigsawsudoku" | "killersudoku" => {}
            "diagonalsudoku" => draft.add_variant(Variant::Diagonal),
            "hypersudoku" => draft.add_variant(Variant::Windoku),
            other => return Err(refuse(other)),
        }
    }
    let cells = square(&root["puzzle"])?;
    let values = |cells: Vec<&Value>| {
        cells.into_iter().map(|cell| value(cell, root)).collect::<Result<Vec<_>, _>>()
    };
    draft.givens = values(cells)?;
    if is_set(&root["solution"]) {
        draft.solution = values(square(&root["solution"])?)?;
    }
    if is_set(&root["saved"]) {
        for cell in square(&root["saved"])? {
            let marks = items(cell).iter().filter_map(|mark| Digit::new(value(mark, root).ok()?));
            draft.record.marks.push(marks.collect());
            draft.entries.push(if cell.is_array() { 0 } else { value(cell, root)? });
        }
    }
    // Text fields hold HTML.
    draft.record.title = text(&root["title"]).as_deref().map(unescape);
    draft.record.author = text(&root["author"]).as_deref().map(unescape);
    read_groups(root, &mut draft)?;
    Ok(draft)
}

/// The place of a cell's symbol in the character set, or 0 for a blank.
fn value(cell: &Value, root: &Value) -> Result<u8, ReadError> {
    if let Some(style) = cell["style"].as_object() {
        let is_rule = |name: &&String| {
            ["lessthan", "greaterthan", "equal", "shapebg"].contains(&name.as_str())
        };
        style.keys().find(is_rule).map_or(Ok(()), |name| Err(refuse(name)))?;
    }
    let cell = if cell.is_object() {
        cell.get("given").or(cell.get("value")).unwrap_or(&cell["guess"])
    } else {
        cell
    };
    let symbol = text(cell).unwrap_or_else(|| json::text(cell));
    let charset = root["charset"].as_str().unwrap_or("123456789ABCDEFGHIJKLMNOP");
    let place =
        charset.chars().position(|c| symbol.eq_ignore_ascii_case(c.encode_utf8(&mut [0; 4])));
    let is_empty = *cell == *root.get("empty").unwrap_or(&0.into()) || cell.is_null() || cell == "";
    let value = match place {
        _ if is_empty => Some(0),
        Some(place) => Some(place + 1),
        None => number(cell).map(|number| number as usize),
    };
    let error =
        || fault!(Malformed, "a cell holds {}, which is not in the charset", excerpt(&symbol));
    value.and_then(|value| u8::try_from(value).ok()).ok_or_else(error)
}

fn read_groups(root: &Value, draft: &mut Draft) -> Result<(), ReadError> {
    let size = draft.size();
    // Programs differ on whether rows and columns count from 0 or from 1.
    let groups = items(&root["zones"]).iter().chain(items(&root["cages"]));
    let mut numbers =
        groups.flat_map(|group| [leaves(&group["cells"]), leaves(&group["rect"])]).flatten();
    let origin = u32::from(!numbers.any(|number| *number == 0));
    let members = |group: &Value| {
        members(group, origin, size)
            .ok_or_else(|| fault!(Rules, "a zone or cage reaches outside the grid"))
    };

    for cage in items(&root["cages"]) {
        let operator = cage["operator"].as_str().unwrap_or("+");
        let sum = number(&cage["value"]).ok_or_else(|| refuse("cage without a sum"))?;
        if operator != "+" {
            return Err(refuse(&format!("cage with the operator {operator}")));
        }
        draft.record.cages.push(Cage { sum, cells: members(cage)? });
    }
    let mut zones = items(&root["zones"]).iter().map(members).collect::<Result<Vec<_>, _>>()?;
    match zones.get(..size).and_then(|regions| constraints::partition(regions, size)) {
        Some(_) if root["boxes"] == true && !draws_boxes(&zones[..size], draft) => {}
        Some(labels) => {
            draft.set_regions(labels);
            zones.drain(..size);
        }
        None if root["boxes"] == false => return Err(refuse("no boxes")),
        None => {}
    }
    constraints::add_extra_houses(draft, zones, "zones")
}

fn draws_boxes(zones: &[Vec<Cell>], draft: &Draft) -> bool {
    let mut trial = Draft::new(draft.givens.clone());
    trial.set_regions(constraints::partition(zones, draft.size()).unwrap_or_default());
    trial.record.box_shape.is_some()
}

/// The cells of a group, which lists them as `[column, row]` or gives two corners.
fn members(group: &Value, origin: u32, size: usize) -> Option<Vec<Cell>> {
    let index =
        |value: &Value| Some(number(value)?.checked_sub(origin)? as usize).filter(|&at| at < size);
    let cell = |pair: &Value| Some(Cell::new(index(&pair[1])? * size + index(&pair[0])?));
    let mut cells: Vec<Cell> = items(&group["cells"]).iter().map(cell).collect::<Option<_>>()?;
    if let [left, top, right, bottom] = items(&group["rect"]) {
        for row in index(top)?..=index(bottom)? {
            cells.extend(
                (index(left)?..=index(right)?).map(|column| Cell::new(row * size + column)),
            );
        }
    }
    Some(cells)
}
