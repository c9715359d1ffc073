//! Typed values to and from JSON, with messages that name the field at fault in plain words.
//!
//! The bindings share this module, but it is no part of the library's interface.

use std::fmt;

use serde::de::{self, DeserializeOwned};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use serde_path_to_error::Segment;

/// Why a value is not of the type wanted.
#[derive(Debug, thiserror::Error)]
pub struct Mismatch {
    /// The fields that lead to the fault, the outermost first.
    fields: Vec<String>,
    reason: String,
}

impl Mismatch {
    /// The field of the whole value that holds the fault.
    pub(crate) fn field(&self) -> Option<&str> {
        self.fields.first().map(String::as_str)
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.fields.iter().try_for_each(|name| write!(f, "in \"{name}\": "))?;
        f.write_str(&self.reason)
    }
}

/// Reads `value` as a `T`.
pub fn read<T: DeserializeOwned>(value: &Value) -> Result<T, Mismatch> {
    serde_path_to_error::deserialize(value).map_err(|error| {
        let fields = error.path().iter().filter_map(|segment| match segment {
            Segment::Map { key: name } | Segment::Enum { variant: name } => Some(name.clone()),
            Segment::Seq { .. } | Segment::Unknown => None,
        });
        let mut fields: Vec<_> = fields.collect();
        // A call's "action" is an object with a tag that is also named "action". Name it once.
        fields.dedup();
        Mismatch { fields, reason: in_plain_words(&error.inner().to_string()) }
    })
}

/// Writes `value` as compact JSON.
pub fn text(value: &(impl Serialize + ?Sized)) -> String {
    serde_json::to_string(value).expect("our JSON holds only numbers, text and lists")
}

/// The value as a whole number. `9.0` counts too, since data frames write the integers of a column
/// with missing values that way.
pub(crate) fn whole(value: &Value) -> Option<u64> {
    const EXACT: f64 = (1_u64 << 53) as f64;
    let is_whole = |number: &f64| (0.0..EXACT).contains(number) && number.fract() == 0.0;
    value.as_u64().or(value.as_f64().filter(is_whole).map(|number| number as u64))
}

/// For `#[serde(deserialize_with)]`: reads a `T` in which `9.0` counts as 9, at any depth.
pub(crate) fn with_whole_numbers<'de, T: DeserializeOwned, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    let mut value = Value::deserialize(deserializer)?;
    drop_points(&mut value);
    read(&value).map_err(de::Error::custom)
}

/// As [`with_whole_numbers`], for a struct. Serde alone would also fill its fields from a list.
pub(crate) fn from_object<'de, T: DeserializeOwned, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    match Value::deserialize(deserializer)? {
        Value::Array(_) => Err(de::Error::custom("expected an object, but found a list")),
        value => with_whole_numbers(value).map_err(de::Error::custom),
    }
}

fn drop_points(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(drop_points),
        Value::Object(fields) => fields.values_mut().for_each(drop_points),
        _ => {
            if let Some(number) = whole(value) {
                *value = number.into();
            }
        }
    }
}

/// Rewords those of Serde's messages that speak of Rust's types.
fn in_plain_words(message: &str) -> String {
    let after = |starts: &[&str]| starts.iter().find_map(|start| message.strip_prefix(start));
    let halves = |starts| after(starts)?.rsplit_once(", expected ");
    if let Some((found, expected)) = halves(&["invalid type: ", "invalid value: "]) {
        format!("expected {}, but found {}", plain_type(expected), plain_value(found))
    } else if let Some((given, choices)) = halves(&["unknown variant ", "unknown field "]) {
        let choices = choices.trim_start_matches("one of ").replace('`', "");
        format!("unknown name {}; choose from {choices}", given.replace('`', "\""))
    } else if let Some(name) = after(&["missing field "]) {
        format!("{} is missing", name.replace('`', "\""))
    } else if let Some((length, _)) = halves(&["invalid length "]) {
        format!("a list of {length} has the wrong length")
    } else {
        message.to_owned()
    }
}

fn plain_type(expected: &str) -> &str {
    match expected {
        "u8" => "a whole number from 0 to 255",
        "u16" => "a whole number from 0 to 65535",
        "u32" => "a whole number from 0 to 4294967295",
        "u64" | "usize" => "a whole number from 0 up",
        "f64" => "a number",
        "a boolean" => "true or false",
        "a string" | "variant identifier" => "text",
        "a sequence" => "a list",
        "a map" => "an object",
        _ if expected.starts_with("struct ") || expected.contains(" enum ") => "an object",
        _ => expected,
    }
}

fn plain_value(found: &str) -> &str {
    match found {
        "null" | "unit value" => "nothing",
        "sequence" => "a list",
        "map" => "an object",
        _ if found.starts_with("string ") => "text",
        // A number or a truth value, as in "integer `5`".
        _ => found.split('`').nth(1).unwrap_or(found),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::format::Record;
    use crate::game::Action;

    #[test]
    fn messages_name_the_field_in_plain_words() {
        let cases = [
            (json!(7), "expected an object, but found 7"),
            (json!({"title": [1]}), r#"in "title": expected text, but found a list"#),
            (json!({"marks": null}), r#"in "marks": expected a list, but found nothing"#),
            (json!({"effort": {}}), r#"in "effort": expected a number, but found an object"#),
            (
                json!({"size": 9.5}),
                r#"in "size": expected a whole number from 0 up, but found 9.5"#,
            ),
            (json!({"box": [2, 3, 4]}), r#"in "box": a list of 3 has the wrong length"#),
            (json!({"request": [9]}), r#"in "request": expected an object, but found a list"#),
            (json!({"cages": [{"sum": 3}]}), r#"in "cages": "cells" is missing"#),
            (
                json!({"cages": [{"sum": 3, "cells": ["a, expected b"]}]}),
                r#"in "cages": in "cells": expected a whole number from 0 to 65535, but found text"#,
            ),
            (
                json!({"request": {"full": 1}}),
                r#"in "request": in "full": expected true or false, but found 1"#,
            ),
        ];
        for (value, message) in cases {
            assert_eq!(read::<Record>(&value).unwrap_err().to_string(), message);
        }
        let unknown = read::<Action>(&json!({"action": "jump"})).unwrap_err().to_string();
        assert!(unknown.contains(r#"unknown name "jump"; choose from enter, erase"#), "{unknown}");
    }

    #[test]
    fn a_whole_number_may_have_a_point() {
        let plain = r#"{"format": 1~, "size": 4~, "box": [2~, 2~], "regions": [0~], "marks": [[1~]],
            "cages": [{"sum": 3~, "cells": [0~]}], "clues": 6~, "techniques": {"x-wing": 2~},
            "index": 7~, "generator": 1~, "request": {"size": 4~, "clues": [5~, 6~]},
            "practice": {"technique": "x-wing", "position": "", "candidates": [[2~]]},
            "steps": [{"technique": "x-wing", "rating": 3~, "placements": [], "text": "",
                "eliminations": [{"cell": 0~, "digit": 1~}]}], "score": 2.0}"#;
        let record = |point| serde_json::from_str::<Record>(&plain.replace('~', point)).unwrap();
        assert_eq!(record(".0"), record(""));
        assert_eq!(text(&record(".0").other), r#"{"score":2.0}"#);

        let action = |text| serde_json::from_str::<Action>(text).unwrap();
        assert_eq!(
            action(r#"{"action": "enter", "cells": [3.0], "digit": 2.0}"#),
            action(r#"{"action": "enter", "cells": [3], "digit": 2}"#)
        );
    }
}
