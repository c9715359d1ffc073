//! Sudoku in the ipuz format.

use serde_json::{Map, Value, json};

use super::xml_text::{escape, unescape};
use super::{houses, rows, set};
use crate::format::error::{excerpt, fault};
use crate::format::read::value::{
    as_text, check_keys, is_set, items, leaves, number, square, text,
};
use crate::format::rules::names::{self, is_among, refuse};
use crate::format::rules::{maps, prose};
use crate::format::unchecked::Unchecked;
use crate::format::{Entry, ReadError};
use crate::{BoxShape, Cage, Cell, Digit, Grid, HouseKind, Variant, json};

/// The keys that are read, or that change nothing about the puzzle.
const KEYS: &str = "version kind puzzle solution saved charset displaycharset boxes zones cages \
    cageborder showoperators empty block styles settings dimensions title author intro notes \
    checksum volatile";
/// The keys that describe the puzzle, and are kept as fields.
const DESCRIPTIONS: &str = "copyright publisher publication url uniqueid explanation annotation \
    editor date origin";
/// Our extension, which holds a record's further fields.
const FIELDS: &str = "sudokiln:fields";
const CELL_KEYS: &str = "given value guess style";
const STYLE_KEYS: &str = "barred color highlight named colortext colorborder colorbar";
const GROUP_KEYS: &str = "cells rect style value operator";

const KINDS: [(&str, Variant); 4] = [
    ("diagonalsudoku", Variant::Diagonal),
    ("hypersudoku", Variant::Windoku),
    ("jigsawsudoku", Variant::Jigsaw),
    ("killersudoku", Variant::Killer),
];

pub(crate) fn is_ipuz(object: &Map<String, Value>) -> bool {
    let names_ipuz = |value: &Value| value.as_str().is_some_and(|text| text.contains("ipuz.org"));
    object.get("kind").is_some_and(|kinds| leaves(kinds).into_iter().any(names_ipuz))
}

pub(crate) fn read(root: &Value) -> Result<Unchecked, ReadError> {
    let mut puzzle = Unchecked::default();
    for kind in leaves(&root["kind"]).into_iter().filter_map(Value::as_str) {
        let name =
            kind.split('#').next().and_then(|path| path.rsplit('/').next()).unwrap_or_default();
        match KINDS.iter().find(|known| known.0 == name) {
            Some(&(_, variant)) => puzzle.rules.add_variant(variant),
            None if is_among(name, "sudoku wordoku") => {}
            None if kind.contains("ipuz.org") => return Err(refuse(name)),
            // Programs add kinds of their own, which are harmless unless they name a rule.
            None => {
                names::check_name(name, &[])?;
                puzzle.remarks.push(name.to_owned());
            }
        }
    }
    read_descriptions(root, &mut puzzle)?;
    let cells = square(&root["puzzle"])?;
    let values = |cells: Vec<&Value>| {
        cells.into_iter().map(|cell| value(cell, root)).collect::<Result<Vec<_>, _>>()
    };
    puzzle.givens = values(cells)?;
    if is_set(&root["solution"]) {
        puzzle.solution = values(square(&root["solution"])?)?;
    }
    if is_set(&root["saved"]) {
        for cell in square(&root["saved"])? {
            let marks = items(cell).iter().filter_map(|mark| Digit::new(value(mark, root).ok()?));
            puzzle.record.marks.push(marks.collect());
            puzzle.entries.push(if cell.is_array() { 0 } else { value(cell, root)? });
        }
    }
    read_styles(root, &mut puzzle)?;
    read_groups(root, &mut puzzle)?;
    if puzzle.rules.box_shape.is_some() && puzzle.rules.regions.is_empty() {
        // Some programs call a grid a jigsaw whenever its boxes are given as zones.
        puzzle.rules.variants.retain(|&variant| variant != Variant::Jigsaw);
    }
    Ok(puzzle)
}

/// Takes the keys that hold words, and refuses those that are not known.
fn read_descriptions(root: &Value, puzzle: &mut Unchecked) -> Result<(), ReadError> {
    let html = |key: &str| text(&root[key]).as_deref().map(unescape);
    (puzzle.record.title, puzzle.record.author) = (html("title"), html("author"));
    ["intro", "notes"].into_iter().filter_map(html).for_each(|words| puzzle.add_prose(&words));
    for (key, value) in root.as_object().into_iter().flatten() {
        // An extension's key contains a dot or a colon. One whose value is a string or a number
        // cannot draw a rule, so it is kept as a field.
        let is_label = key.contains(['.', ':']) && (value.is_string() || value.is_number());
        let other = &mut puzzle.record.other;
        match key.as_str() {
            FIELDS => other.extend(value.as_object().cloned().unwrap_or_default()),
            "difficulty" => drop(other.insert("source_difficulty".to_owned(), value.clone())),
            _ if is_label || is_among(key, DESCRIPTIONS) => {
                names::check_prose(key, &[])?;
                other.insert(key.clone(), value.clone());
            }
            _ if is_among(key, KEYS) || !is_set(value) => {}
            _ => return Err(refuse(key)),
        }
    }
    Ok(())
}

/// Reads the box shape from `settings`, the shaded cells, and the regions that bars enclose.
fn read_styles(root: &Value, puzzle: &mut Unchecked) -> Result<(), ReadError> {
    let (size, settings) = (puzzle.size(), &root["settings"]);
    check_keys(settings, "boxRowCount boxColCount")?;
    if let (Some(down), Some(across)) =
        (number(&settings["boxRowCount"]), number(&settings["boxColCount"]))
    {
        puzzle.rules.box_shape = Some(BoxShape::new(across as usize, down as usize)?);
    }
    let mut bars = Vec::new();
    for (index, cell) in square(&root["puzzle"])?.into_iter().enumerate() {
        check_keys(cell, CELL_KEYS)?;
        let style = match cell["style"].as_str() {
            Some(name) => root["styles"].get(name).ok_or_else(|| refuse(name))?,
            None => &cell["style"],
        };
        check_keys(style, STYLE_KEYS)?;
        for colour in
            ["color", "highlight"].map(|key| &style[key]).into_iter().filter(|it| is_set(it))
        {
            puzzle.rules.shade(&as_text(colour), Cell::new(index));
        }
        bars.push(style["barred"].as_str().unwrap_or_default().to_ascii_uppercase());
    }
    if bars.iter().any(|sides| !sides.is_empty()) {
        let is_open = |a: usize, b: usize| {
            let (near, far) = if b == a + 1 { ('R', 'L') } else { ('B', 'T') };
            !bars[a].contains(near) && !bars[b].contains(far)
        };
        let labels: Vec<u32> = maps::areas(size, &is_open).iter().map(|&it| it as u32).collect();
        if !maps::is_region_map(&labels) {
            return Err(refuse("barred"));
        }
        puzzle.rules.set_regions(labels);
    }
    Ok(())
}

/// A cell's value: the position of its symbol in `charset`, counted from 1, or 0 for a blank.
fn value(cell: &Value, root: &Value) -> Result<u8, ReadError> {
    let cell = if cell.is_object() {
        cell.get("given").or(cell.get("value")).unwrap_or(&cell["guess"])
    } else {
        cell
    };
    let symbol = as_text(cell);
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

fn read_groups(root: &Value, puzzle: &mut Unchecked) -> Result<(), ReadError> {
    let size = puzzle.size();
    // Programs differ on whether rows and columns count from 0 or from 1.
    let groups = items(&root["zones"]).iter().chain(items(&root["cages"]));
    let mut numbers =
        groups.flat_map(|group| [leaves(&group["cells"]), leaves(&group["rect"])]).flatten();
    let origin = u32::from(!numbers.any(|number| *number == 0));
    let members = |group: &Value| {
        check_keys(group, GROUP_KEYS)?;
        members(group, origin, size)
            .ok_or_else(|| fault!(Rules, "a zone or cage reaches outside the grid"))
    };

    let mut cages = Vec::new();
    for cage in items(&root["cages"]) {
        let operator = cage["operator"].as_str().unwrap_or("+");
        let sum = number(&cage["value"]).ok_or_else(|| refuse("cage without a sum"))?;
        if operator != "+" {
            return Err(refuse(&format!("cage with the operator {operator}")));
        }
        let cells = members(cage)?;
        cages.push(Cage { sum: sum.saturating_add(shortfall(root)? * cells.len() as u32), cells });
    }
    puzzle.rules.add_cages(&cages, size);
    let mut zones = items(&root["zones"]).iter().map(members).collect::<Result<Vec<_>, _>>()?;
    zones.iter_mut().for_each(|zone| zone.sort());
    // The regions are the first `size` zones, or else the first `size` that are not diagonals or
    // windows.
    let extra = [Variant::Diagonal, Variant::Windoku].map(|it| maps::houses_of(it, size)).concat();
    let rest: Vec<_> = zones.iter().filter(|zone| !extra.contains(zone)).cloned().collect();
    let regions =
        [&zones, &rest].into_iter().find_map(|all| maps::partition(all.get(..size)?, size));
    let is_jigsaw = puzzle.rules.variants.contains(&Variant::Jigsaw);
    let has_bars = puzzle.rules.box_shape.is_some() || !puzzle.rules.regions.is_empty();
    match regions {
        Some(labels)
            if root["boxes"] != true || is_jigsaw || maps::boxes_shown(&labels).is_some() =>
        {
            puzzle.rules.set_regions(labels);
        }
        None if root["boxes"] == false && !has_bars => return Err(refuse("no boxes")),
        _ => {}
    }
    zones.into_iter().for_each(|zone| puzzle.rules.add_group(zone));
    Ok(())
}

/// What to add to a cage's sum for each cell: 1 if the charset starts at `0`, since our digits
/// start at 1, and otherwise 0. Letters count as their position in the charset.
fn shortfall(root: &Value) -> Result<u32, ReadError> {
    let charset = root["charset"].as_str().unwrap_or_default();
    let digits: String = charset.chars().filter(char::is_ascii_digit).collect();
    match charset.starts_with(&digits) {
        true if "123456789".starts_with(&digits) => Ok(0),
        true if "0123456789".starts_with(&digits) => Ok(1),
        _ => Err(refuse(&format!("sums of the digits {charset}"))),
    }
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

pub(crate) fn write(entry: &Entry) -> String {
    let (rules, record) = (entry.grid.rules(), entry.record());
    let symbol = |digit: Option<Digit>| match digit {
        Some(digit) if digit.get() > 9 => digit.to_string().into(),
        _ => Value::from(digit.map_or(0, Digit::get)),
    };
    let cells = |grid: &Grid| rows(rules, &|cell| symbol(grid.get(cell)));
    let pairs = |cells: &[Cell]| -> Value {
        cells
            .iter()
            .map(|&cell| rules.position(cell))
            .map(|(row, column)| json!([column + 1, row + 1]))
            .collect()
    };
    let has_square_boxes = rules.box_shape().is_some_and(|shape| shape.height() == shape.width());
    let kinds = [HouseKind::Box, HouseKind::Region, HouseKind::Diagonal, HouseKind::Window];
    let zones = houses(rules, &kinds[usize::from(has_square_boxes)..]);
    let cages = rules
        .cages()
        .iter()
        .map(|cage| json!({"cells": pairs(&cage.cells), "value": cage.sum, "operator": "+"}));
    let variants = KINDS.iter().filter(|kind| rules.has(kind.1));
    let kind = variants.map(|kind| format!("http://ipuz.org/sudoku/{}#1", kind.0));
    let kind: Vec<_> = ["http://ipuz.org/sudoku#1".to_owned()].into_iter().chain(kind).collect();
    let mut root = json!({
        "version": "http://ipuz.org/v2",
        "kind": kind,
        "charset": rules.digits().iter().map(Digit::symbol).collect::<String>(),
        "boxes": has_square_boxes,
        "puzzle": cells(&entry.grid),
    });
    set(&mut root, "zones", zones.map(|zone| json!({"cells": pairs(zone)})).collect::<Value>());
    set(&mut root, "cages", cages.collect::<Value>());
    set(&mut root, "solution", entry.solution().as_ref().map(cells));
    set(&mut root, "saved", entry.entries().as_ref().map(cells));
    set(&mut root, "title", record.title.as_deref().map(escape));
    set(&mut root, "author", record.author.as_deref().map(escape));
    let words = record.rules_text.or_else(|| prose::describe(rules));
    set(&mut root, "intro", words.as_deref().map(escape));
    for (name, value) in record.other {
        let is_standard = is_among(&name, DESCRIPTIONS) && value.is_string();
        (if is_standard { &mut root } else { &mut root[FIELDS] })[name] = value;
    }
    json::text(&root)
}
