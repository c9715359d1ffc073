//! Puzzles in the values of JSON and of programming languages.
//!
//! `document` finds them in text and `literal` parses them. `search` looks through a value for an
//! `array` of cells, a `record`, or another program's object. `foreign` looks for rules in the
//! fields that a record of ours does not have.

mod array;
pub(crate) mod document;
mod foreign;
pub(crate) mod literal;
pub(crate) mod record;
mod row;
mod search;
mod template;

use serde_json::{Map, Value};

use crate::format::rules::names::{is_among, refuse};
use crate::format::{ReadError, symbols};
use crate::json;

type Object = Map<String, Value>;

/// A string that is not empty.
pub(crate) fn text(value: &Value) -> Option<String> {
    value.as_str().filter(|text| !text.is_empty()).map(str::to_owned)
}

/// A string as it is, and any other value as JSON.
pub(crate) fn as_text(value: &Value) -> String {
    value.as_str().map_or_else(|| json::text(value), str::to_owned)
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

/// The values inside nested arrays, flattened. Any other value is its own only leaf.
pub(crate) fn leaves(value: &Value) -> Vec<&Value> {
    value.as_array().map_or_else(|| vec![value], |items| items.iter().flat_map(leaves).collect())
}

/// Whether a field's value switches anything on.
pub(crate) fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(flag) => *flag,
        Value::Number(_) => *value != 0,
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => items.iter().any(is_set),
        Value::Object(object) => !object.is_empty(),
    }
}

/// Refuses the first key of another program's `object` that is set and is not among the `known`
/// ones, which are those that its reader understands or knows to be harmless.
pub(crate) fn check_keys(object: &Value, known: &str) -> Result<(), ReadError> {
    let mut keys = object.as_object().into_iter().flatten();
    let unknown = keys.find(|(name, value)| is_set(value) && !is_among(name, known));
    unknown.map_or(Ok(()), |(name, _)| Err(refuse(name)))
}

/// The cells of a square array of rows, in reading order.
pub(crate) fn square(rows: &Value) -> Result<Vec<&Value>, ReadError> {
    let rows = items(rows);
    array::check_rows(&rows.iter().map(|row| items(row).len()).collect::<Vec<_>>(), &[])?;
    symbols::size_of(rows.len() * rows.len(), Some(rows.len()))?;
    Ok(rows.iter().flat_map(items).collect())
}
