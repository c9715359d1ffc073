//! Options from JSON.

use serde::de::DeserializeOwned;

use crate::fault::{Fault, Result};

/// Reads an object of options. An error names the option at fault.
pub(crate) fn options<T: DeserializeOwned>(text: &str) -> Result<T> {
    let value = serde_json::from_str(text).map_err(Fault::invalid)?;
    sudokiln::json::read(&value).map_err(Fault::invalid)
}
