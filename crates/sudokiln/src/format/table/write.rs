//! Records as rows of CSV and TSV, guarded against what spreadsheets do to text.

use serde_json::Value;

use super::columns::{Kind, kind};
use crate::format::overlap::grids_text;
use crate::format::rules::marks::marks_texts;
use crate::format::rules::text::{cages_text, regions_text};
use crate::format::{Format, Record};
use crate::json;

pub(crate) fn header(columns: &[String], format: Format) -> String {
    join(columns.iter().map(|name| guard(name, format)), format)
}

pub(crate) fn row(record: &Record, columns: &[String], format: Format) -> String {
    let object = serde_json::to_value(record).unwrap_or_default();
    let size = record.puzzle.len().isqrt().max(1);
    let field = |name: &String| match (name.as_str(), &object[name]) {
        (_, Value::Null) => String::new(),
        ("box", _) => record.box_shape.map(|shape| shape.to_string()).unwrap_or_default(),
        ("variants", _) => record.variants.iter().map(|v| v.name()).collect::<Vec<_>>().join(" "),
        ("regions", _) => regions_text(record.regions.iter().copied()),
        ("grids", _) if !record.grids.is_empty() => grids_text(&record.grids),
        ("cages", _) => match (!record.grids.is_empty()).then(|| record.grid()) {
            Some(Ok(grid)) => {
                cages_text(&record.cages, &|cell| grid.rules().label(cell).to_string())
            }
            _ => cages_text(&record.cages, &|cell| cell.label(size).to_string()),
        },
        ("constraints", _) => marks_texts(&record.constraints, size).collect::<Vec<_>>().join(" "),
        ("all_given", _) => {
            record.all_given.iter().map(|it| it.name()).collect::<Vec<_>>().join(" ")
        }
        // No apostrophe here: programs read this column directly, and a solution that a spreadsheet
        // ruins can be computed again.
        ("solution", Value::String(line)) if line.bytes().all(|b| b.is_ascii_digit()) => {
            line.clone()
        }
        // Numbers in a foreign column are written back unchanged.
        (name, Value::String(text))
            if name != "puzzle"
                && kind(name) == Kind::Foreign
                && looks_like_number(text.strip_prefix('-').unwrap_or(text)) =>
        {
            text.clone()
        }
        (_, Value::String(text)) => guard(text, format),
        (_, other) => json::text(other),
    };
    join(columns.iter().map(field), format)
}

/// Puts an apostrophe before text that a spreadsheet would run as a formula or, in CSV, would
/// change by taking it for a number.
fn guard(text: &str, format: Format) -> String {
    /// Spreadsheets keep 15 significant digits.
    const EXACT_DIGITS: usize = 15;
    let is_exact = text.len() <= EXACT_DIGITS
        && text.parse::<u64>().is_ok_and(|number| number.to_string() == text);
    let is_changed = format == Format::Csv && !is_exact && looks_like_number(text);
    if is_formula(text) || is_changed || unguard(text) != text {
        format!("'{text}")
    } else {
        text.to_owned()
    }
}

/// Takes off an apostrophe that [`guard`] could have put there.
pub(super) fn unguard(text: &str) -> &str {
    let is_guarded =
        |rest: &&str| is_formula(rest) || looks_like_number(rest) || rest.starts_with('\'');
    text.strip_prefix('\'').filter(is_guarded).unwrap_or(text)
}

fn is_formula(text: &str) -> bool {
    text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r'])
}

/// Whether `text` is digits with at most a decimal point and an exponent.
fn looks_like_number(text: &str) -> bool {
    let are_digits = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    are_digits(&mantissa.replacen('.', "", 1))
        && are_digits(exponent.strip_prefix(['+', '-']).unwrap_or(exponent))
}

fn join(fields: impl Iterator<Item = String>, format: Format) -> String {
    // Semicolons are quoted too. Some locales split fields there, so the text after one could run
    // as a formula.
    let quote = |field: String| match field.contains(['"', ',', ';', '\t', '\n', '\r']) {
        true => format!("\"{}\"", field.replace('"', "\"\"")),
        false => field,
    };
    let delimiter = if format == Format::Tsv { "\t" } else { "," };
    fields.map(quote).collect::<Vec<_>>().join(delimiter) + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    proptest::proptest! {
        #[test]
        fn numbers_are_those_of_the_standard_parser(text in "([0-9.eEx][0-9.eEx+-]{0,5})?") {
            assert_eq!(looks_like_number(&text), text.parse::<f64>().is_ok());
        }
    }
}
