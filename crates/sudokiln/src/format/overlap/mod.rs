//! Overlapping grids as text, which has no standard form.
//!
//! A *picture* is the rectangle that the grids lie in, and a *gap* is a place in it that belongs to
//! no grid. The same character is a blank cell in one file and a gap in another. So gaps are
//! located from the layout, which is either stated or inferred from where the givens lie.
//!
//! | File | Job |
//! |---|---|
//! | `symbols` | A line or a list becomes a row of symbols |
//! | `layouts` | The layouts that are stated, or else may be meant |
//! | `fit` | Rows are laid on a layout, or the reason is found why they cannot be |
//! | `choose` | One of the layouts that fit is chosen |
//! | `gather` | Lines are held back for as long as they may be such rows |

mod choose;
mod fit;
mod gather;
mod layouts;
mod symbols;

use serde_json::Value;

pub(crate) use choose::MIN_INFERRED_CELLS;
pub(crate) use gather::Gathered;
pub use layouts::parse_grids;
pub(crate) use layouts::{Stated, grids_caption, grids_text, layout_text, parse_caption};

use self::symbols::{Kind, Row};
use super::ReadError;
use super::unchecked::Unchecked;

/// Reads the text of a field, if it shows overlapping grids or these are `stated`.
pub(crate) fn read_text(text: &str, stated: &Stated) -> Option<Result<Unchecked, ReadError>> {
    let mut rows = Vec::new();
    for line in text.lines().filter(|_| stated.is_overlapping() || text.len() >= MIN_INFERRED_CELLS)
    {
        match symbols::kind(line, &rows, None) {
            Kind::Row(row) => rows.push(row),
            Kind::Other => return None,
            _ => {}
        }
    }
    choose::read(&rows, stated)
}

/// Like [`read_text`], for a line of a file, where the solution or other fields may follow.
pub(crate) fn read_line(line: &str, stated: &Stated) -> Option<Result<Unchecked, ReadError>> {
    /// The least length of a word that is taken for cells. Shorter ones are identifiers or ratings.
    const LONG: usize = 25;
    if !stated.is_overlapping() && line.len() < MIN_INFERRED_CELLS {
        return None;
    }
    let runs: Vec<_> =
        line.split([' ', '\t', ',', ';']).filter(|word| word.len() >= LONG).take(3).collect();
    match runs[..] {
        [only] => read_text(only, stated),
        [first, second] if first.len() == second.len() && first.len() != 81 => {
            Some(read_text(first, stated)?.and_then(|mut puzzle| {
                let solution = read_text(second, &puzzle.stated_layout()).transpose()?;
                puzzle.solution = solution.map(|it| it.givens).unwrap_or_default();
                Ok(puzzle)
            }))
        }
        _ => read_text(line, stated),
    }
}

/// Like [`read_text`], for a JSON array of cells or of rows.
pub(crate) fn read_list(items: &[Value], stated: &Stated) -> Option<Result<Unchecked, ReadError>> {
    let rows: Option<Vec<Row>> = match items.first()? {
        Value::Array(_) if stated.is_overlapping() || items.len() > 9 => {
            items.iter().map(|row| Row::of_values(row.as_array()?)).collect()
        }
        _ if stated.is_overlapping() || items.len() >= MIN_INFERRED_CELLS => {
            Row::of_values(items).map(|row| vec![row])
        }
        _ => None,
    };
    choose::read(&rows?, stated)
}
