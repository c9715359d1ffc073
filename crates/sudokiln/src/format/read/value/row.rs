//! Turns the row of a data set, as a data frame writes it, back into the fields of a record.

use serde_json::Value;

use super::Object;

/// Whether the object has columns that only our data sets have. A row has no `format` to show it.
/// `canonical_key` alone does not count, since users add that column to their own tables.
pub(super) fn is_ours(object: &Object) -> bool {
    let has = |name| object.contains_key(name);
    has("rating_exact") || has("canonical_key") && has("split")
}

/// Decodes the columns that hold JSON as text, and the map of techniques. Other values stay.
pub(super) fn decode(object: &mut Object) {
    for (name, key) in [("steps", "technique"), ("constraints", "kind")] {
        if let Some(value) = object.get_mut(name)
            && let Some(Ok(Value::Array(items))) = value.as_str().map(serde_json::from_str)
            && items.iter().all(|item| item[key].is_string())
        {
            *value = items.into();
        }
    }
    // An entry of a map is a pair in pandas, and an object in polars.
    let pair = |entry: &Value| {
        let part = |place: usize, name: &str| entry.get(place).or(entry.get(name));
        Some((part(0, "key")?.as_str()?.to_owned(), part(1, "value")?.clone()))
    };
    if is_ours(object)
        && let Some(value) = object.get_mut("techniques")
        && let Some(Some(uses)) = value.as_array().map(|entries| entries.iter().map(pair).collect())
    {
        *value = Value::Object(uses);
    }
}
