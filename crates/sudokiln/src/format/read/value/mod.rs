//! Puzzles in the values of JSON and of programming languages.
//!
//! `document` finds them in text and `literal` parses them. `search` looks through a value for an
//! `array` of cells, a `record`, or another program's object.

mod array;
pub(crate) mod document;
pub(crate) mod literal;
pub(crate) mod record;
mod row;
mod search;
mod template;

use serde_json::{Map, Value};

use crate::format::{ReadError, symbols};
use crate::json;

type Object = Map<String, Value>;

/// A string that is not empty.
pub(crate) fn text(value: &Value) -> Option<String> {
    value.as_str().filter(|text| !text.is_empty()).map(str::to_owned)
}

/// A whole number, which may be written as a string.
pub(crate) fn number(value: &Value) -> Option<u32> {
    match value {
        Value::String(text) => text.trim().parse().ok(),
        _ => json::whole(value)?.try_into().ok(),
    }
}

/// The elements of an array, and none for anything else.
pub(crate) fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// What is left of nested arrays when the brackets are taken away.
pub(crate) fn leaves(value: &Value) -> Vec<&Value> {
    value.as_array().map_or_else(|| vec![value], |items| items.iter().flat_map(leaves).collect())
}

/// The cells of a square array of rows, in reading order.
pub(crate) fn square(rows: &Value) -> Result<Vec<&Value>, ReadError> {
    let rows = items(rows);
    array::check_rows(&rows.iter().map(|row| items(row).len()).collect::<Vec<_>>(), &[])?;
    symbols::size_of(rows.len() * rows.len(), Some(rows.len()))?;
    Ok(rows.iter().flat_map(items).collect())
}
