//! The formats of other programs that hold variants too: Solo, ipuz and f-puzzles.

use serde_json::{Value, json};

use crate::format::drawing::areas;
use crate::format::solo::{LONGEST_RUN, borders};
use crate::format::{Entry, Format, WriteError};
use crate::{BoxShape, Cell, Digit, Grid, HouseKind, Rules, Variant, json};

pub(super) fn solo(grid: &Grid) -> Result<String, WriteError> {
    let (rules, size) = (grid.rules(), grid.rules().size());
    let refuse =
        |what: &str| WriteError::CannotHold { format: Format::Solo, what: what.to_owned() };
    let flag = |variant, flag| if rules.has(variant) { flag } else { "" };
    let shape = rules.box_shape().map_or_else(|| format!("{size}j"), |shape| shape.to_string());
    let clues = solo_numbers(grid.values().iter().map(|&value| value.into()));
    let mut id =
        format!("{shape}{}{}:{clues}", flag(Variant::Diagonal, "x"), flag(Variant::Killer, "k"));
    if rules.has(Variant::Jigsaw) {
        let labels: Vec<usize> = rules.regions().iter().map(|&label| label.into()).collect();
        id += &solo_walls(&labels, size).ok_or_else(|| refuse("regions that are in pieces"))?;
    }
    if rules.has(Variant::Killer) {
        let (mut labels, mut sums) = (vec![usize::MAX; size * size], vec![0; size * size]);
        for (label, cage) in rules.cages().iter().enumerate() {
            cage.cells.iter().for_each(|cell| labels[cell.index()] = label);
            sums[cage.cells[0].index()] = cage.sum;
        }
        if labels.contains(&usize::MAX) || rules.cages().iter().any(|cage| cage.cells.len() == 1) {
            return Err(refuse("a killer puzzle with one-cell cages or with cells in no cage"));
        }
        id += &solo_walls(&labels, size).ok_or_else(|| refuse("cages that are in pieces"))?;
        id = format!("{id},{}", solo_numbers(sums.into_iter()));
    }
    Ok(id)
}

/// The letter for a run of 1 to 26.
fn run_letter(length: usize) -> char {
    char::from(b'a' + length as u8 - 1)
}

fn solo_numbers(numbers: impl Iterator<Item = u32>) -> String {
    let numbers: Vec<u32> = numbers.collect();
    let mut text = String::new();
    for run in numbers.chunk_by(|&a, &b| (a == 0) == (b == 0)) {
        match run[0] {
            0 => text.extend(run.chunks(26).map(|zeros| run_letter(zeros.len()))),
            _ => text += &run.iter().map(u32::to_string).collect::<Vec<_>>().join("_"),
        }
    }
    text
}

/// A comma and the walls between cells of different labels, if those walls tell the labels apart.
fn solo_walls(labels: &[usize], size: usize) -> Option<String> {
    let pieces = areas(size, &|a, b| labels[a] == labels[b]);
    let first_with = |label| labels.iter().position(|other| other == label);
    if labels.iter().zip(pieces).any(|(label, first)| first_with(label) != Some(first)) {
        return None;
    }
    let mut text = ",".to_owned();
    for run in borders(size).split(|&(a, b)| labels[a] != labels[b]) {
        text += &"z".repeat(run.len() / LONGEST_RUN);
        text.push(if run.len() % LONGEST_RUN == 0 {
            '_'
        } else {
            run_letter(run.len() % LONGEST_RUN)
        });
    }
    Some(text)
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

/// Sets a field, unless there is nothing to say.
fn set(object: &mut Value, name: &str, value: impl Into<Value>) {
    let value = value.into();
    if !value.is_null() && value != json!([]) {
        object[name] = value;
    }
}

/// Escapes text for XML, and for the HTML that ipuz has in its fields.
pub(super) fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        match c {
            '&' => escaped += "&amp;",
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '"' => escaped += "&quot;",
            '\t' | '\n' | '\r' => escaped += &format!("&#{};", u32::from(c)),
            // XML 1.0 has no way to write these.
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => escaped.push('\u{fffd}'),
            _ => escaped.push(c),
        }
    }
    escaped
}

pub(super) fn ipuz(entry: &Entry) -> String {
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
    let mut root = json!({
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/sudoku#1"],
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
    json::text(&root)
}

pub(super) fn fpuzzles(entry: &Entry) -> String {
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
    let labels = |cells: &[Cell]| -> Value {
        cells.iter().map(|cell| cell.label(rules.size()).to_string().to_ascii_uppercase()).collect()
    };
    let windows =
        houses(rules, &[HouseKind::Window]).map(|window| json!({"cells": labels(window)}));
    let cages = rules
        .cages()
        .iter()
        .map(|cage| json!({"cells": labels(&cage.cells), "value": cage.sum.to_string()}));
    let mut root = json!({"size": rules.size(), "grid": rows(rules, &of_cell)});
    for name in ["diagonal+", "diagonal-"] {
        set(&mut root, name, rules.has(Variant::Diagonal).then_some(true));
    }
    set(&mut root, "extraregion", windows.collect::<Value>());
    set(&mut root, "killercage", cages.collect::<Value>());
    set(&mut root, "solution", entry.solution().map(|solution| solution.values().to_vec()));
    set(&mut root, "title", record.title);
    set(&mut root, "author", record.author);
    json::text(&root)
}

/// The compressed JSON that f-puzzles takes after `load=`.
pub(super) fn payload(entry: &Entry) -> String {
    lz_str::compress_to_base64(fpuzzles(entry).as_str())
}

/// The same as a part of a path, where a slash would mean something else.
pub(super) fn escaped_payload(entry: &Entry) -> String {
    payload(entry).trim_end_matches('=').replace('/', "%2F").replace('+', "%2B")
}
