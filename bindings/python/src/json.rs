//! Options from JSON, and results to it.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::fault::{Fault, Result};

/// Reads an object whose fields all have defaults. An error names the option at fault.
pub(crate) fn options<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|error| {
        let fields: Map<String, Value> = serde_json::from_str(text).unwrap_or_default();
        let fault_in = |(name, value): (String, Value)| {
            let alone = Value::Object(Map::from_iter([(name.clone(), value)]));
            T::deserialize(alone).err().map(|error| format!("{name}: {error}"))
        };
        Fault::invalid(fields.into_iter().find_map(fault_in).unwrap_or_else(|| error.to_string()))
    })
}

pub(crate) fn text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the library's types all have a JSON form")
}
