//! A grid as an array of rows or of cells, or as a string.

use serde_json::Value;

use super::items;
use crate::format::error::{Location, excerpt, fault};
use crate::format::overlap::{self, Stated};
use crate::format::read::read_field;
use crate::format::token::{Token, fold};
use crate::format::unchecked::Unchecked;
use crate::format::{ReadError, ReadOptions, symbols};
use crate::{Rules, json};

pub(super) fn check_rows(lengths: &[usize], places: &[Location]) -> Result<(), ReadError> {
    let height = lengths.len();
    match lengths.iter().position(|&length| length != height) {
        None => Ok(()),
        Some(_) if lengths.iter().all(|&length| length == lengths[0]) => {
            Err(fault!(Malformed, "the grid has {height} rows, but each has {} cells", lengths[0]))
        }
        Some(at) => {
            let error =
                fault!(Malformed, "row {} has {} cells, but needs {height}", at + 1, lengths[at]);
            Err(error.at(places.get(at).copied().unwrap_or_default()))
        }
    }
}

pub(super) fn cells(
    value: &Value,
    place: Location,
    options: &ReadOptions,
) -> Result<Unchecked, ReadError> {
    match value {
        Value::Array(items) => read(items, &[], options),
        Value::String(text) => read_field(Token { text, place }, options),
        other => read_field(Token { text: &json::text(other), place }, options),
    }
}

/// Reads an array of rows or of cells. `places` are those of its elements, if known.
pub(crate) fn read(
    elements: &[Value],
    places: &[Location],
    options: &ReadOptions,
) -> Result<Unchecked, ReadError> {
    if elements.is_empty() {
        return Err(fault!(Empty, "the array is empty"));
    }
    if let Some(puzzle) = overlap::read_list(elements, &Stated::by(options)) {
        return puzzle;
    }
    let strings: Option<Vec<&str>> = elements.iter().map(Value::as_str).collect();
    if let Some(rows) = strings.filter(|rows| rows.len() <= Rules::MAX_SIZE && rows[0].len() >= 4) {
        return read_field(Token { text: &rows.join("\n"), place: Location::default() }, options);
    }
    let has_rows = elements.len() <= Rules::MAX_SIZE + 1 && elements[0].is_array();
    if has_rows {
        check_rows(&elements.iter().map(|row| items(row).len()).collect::<Vec<_>>(), places)?;
    }
    let mut texts = Vec::new();
    for (at, element) in elements.iter().enumerate() {
        let cells = if has_rows { items(element) } else { std::slice::from_ref(element) };
        texts.extend(
            cells.iter().map(|cell| (cell_text(cell), places.get(at).copied().unwrap_or_default())),
        );
    }
    let tokens: Vec<_> =
        texts.iter().map(|(text, place)| Token { text: text.trim(), place: *place }).collect();
    symbols::decode(&tokens, options)
}

fn cell_text(cell: &Value) -> String {
    match cell {
        Value::String(text) => text.chars().map(fold).collect(),
        Value::Array(candidates) => candidates.iter().map(cell_text).collect(),
        Value::Object(object) if object.is_empty() => String::new(),
        Value::Object(object) => {
            let text = object.get("value").map_or_else(|| excerpt(&json::text(cell)), cell_text);
            let is_entry =
                ["given", "isGiven", "fixed", "isFixed"].iter().any(|&flag| cell[flag] == false);
            if is_entry && matches!(text.as_bytes(), [b'1'..=b'9']) {
                format!("+{text}")
            } else {
                text
            }
        }
        other => json::text(other),
    }
}
