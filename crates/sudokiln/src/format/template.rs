//! Reading a setter's drawing, whose marks need no values yet.

use super::error::fault;
use super::{ReadError, ReadOptions, parse};
use crate::{Grid, Mark};

/// The grid that `text` describes, and the marks that have no value yet. In the grid's rules those
/// marks have placeholder values.
pub(crate) fn parse_template(
    text: &str,
    options: ReadOptions,
) -> Result<(Grid, Vec<Mark>), ReadError> {
    let entry = parse(text, &ReadOptions { is_template: true, ..options })?;
    if entry.rules_warning().is_some() {
        return Err(fault!(
            Unsupported,
            "its rules in words say more than its drawing, and would not be applied; remove them"
        ));
    }
    Ok((entry.grid, entry.extras.map(|record| record.constraints).unwrap_or_default()))
}
