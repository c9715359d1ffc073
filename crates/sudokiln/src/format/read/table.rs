//! Tables with a header and a puzzle in each row: CSV, TSV and Markdown.

use serde_json::{Map, Value};

use super::data::{self, PUZZLE_NAMES, SOLUTION_NAMES};
use super::line::is_scientific;
use super::sequence::Sequence;
use super::source::MAX_LINE;
use crate::format::error::{Place, fault};

/// The record's fields that are neither text nor rules, and so are written as JSON in a table.
const JSON_FIELDS: &str = "format size clues rating rating_exact effort minutes techniques index generator request \
     practice steps marks";
/// An unclosed quote swallows no more lines than this.
const MAX_ROW_LINES: u64 = 64;

/// A table's header, and the row being read.
pub(super) struct Table {
    delimiter: char,
    names: Vec<String>,
    puzzle: usize,
    has_rows: bool,
    /// The first line and the text of a row whose quoted field goes on.
    open_row: Option<(u64, String)>,
}

/// A field's text and the column where that starts.
type Field = (String, usize);

impl Table {
    /// A table, if `line` names columns and one of them holds puzzles.
    pub(super) fn from_header(line: &str) -> Option<Self> {
        // Rows of cells are the common case, and must be passed over quickly.
        let letters = line.bytes().filter(|b| b.is_ascii_alphabetic() || !b.is_ascii()).count();
        if letters * 3 < line.trim().len() {
            return None;
        }
        let delimiter =
            ['|', ';', ',', '\t'].into_iter().max_by_key(|&c| line.matches(c).count())?;
        let fields = split(line.trim_start_matches('\u{feff}'), delimiter)?;
        let names: Vec<String> =
            fields.iter().map(|(name, _)| name.trim().to_ascii_lowercase()).collect();
        let puzzle = PUZZLE_NAMES
            .split(' ')
            .find_map(|known| names.iter().position(|name| name == known))?;
        let is_header = names.len() > 1
            && names
                .iter()
                .all(|name| !is_puzzle_like(name) || name.contains(' ') || name.contains('_'));
        is_header.then_some(Self { delimiter, names, puzzle, has_rows: false, open_row: None })
    }

    pub(super) fn is_in_row(&self) -> bool {
        self.open_row.is_some()
    }

    /// Whether `line` has cells in the puzzle's column, whatever its other fields may look like.
    pub(super) fn has_puzzle_in(&self, line: &str) -> bool {
        let field = line.split(self.delimiter).nth(self.puzzle).map(str::trim);
        let is_cells = |field: &str| field.chars().all(|c| c.is_ascii_alphanumeric() || c == '.');
        field.is_some_and(|field| is_puzzle_like(field) && is_cells(field))
    }

    pub(super) fn has_rows(&self) -> bool {
        self.has_rows
    }

    /// Takes a line, unless it is no part of the table.
    pub(super) fn line(&mut self, number: u64, raw: &str, out: &mut Sequence) -> bool {
        let (first, text) = match self.open_row.take() {
            Some((first, text)) => (first, format!("{text}\n{raw}")),
            None if !raw.contains(self.delimiter) => return false,
            None if raw.chars().all(|c| c == self.delimiter || "-: ".contains(c)) => return true,
            None => (number, raw.to_owned()),
        };
        let Some(fields) = split(&text, self.delimiter) else {
            let is_hopeless = number - first >= MAX_ROW_LINES || text.len() > MAX_LINE;
            self.open_row = Some((first, text));
            if is_hopeless {
                self.finish(out);
            }
            return true;
        };
        self.has_rows |= fields.iter().any(|(text, _)| is_puzzle_like(text));
        if self.has_rows {
            self.row(first, fields, out);
        }
        self.has_rows
    }

    /// Reports a quote that was never closed, and reads the lines that it swallowed.
    pub(super) fn finish(&mut self, out: &mut Sequence) {
        while let Some((first, text)) = self.open_row.take() {
            out.line(first, Err(fault!(Malformed, "a quoted field is never closed")));
            for (raw, number) in text.lines().zip(first..).skip(1) {
                if !self.line(number, raw, out) && !raw.trim().is_empty() {
                    out.line(number, Err(fault!(Malformed, "the row has only one field")));
                }
            }
        }
    }

    fn row(&self, line: u64, fields: Vec<Field>, out: &mut Sequence) {
        let place = Place { line, column: fields.get(self.puzzle).map_or(0, |field| field.1) };
        let mut object = Map::new();
        object.insert("puzzle".to_owned(), "".into());
        for (at, (name, (text, _))) in self.names.iter().zip(fields).enumerate() {
            let text = if self.delimiter == '|' { text.trim().trim_matches('`') } else { &text };
            let text = text.strip_prefix('\'').unwrap_or(text);
            let is_json = JSON_FIELDS.split_whitespace().any(|known| known == name);
            let value = is_json.then(|| serde_json::from_str(text).ok()).flatten();
            let name = if at == self.puzzle { "puzzle" } else { name };
            if !text.is_empty() && !name.is_empty() {
                object.insert(name.to_owned(), value.unwrap_or_else(|| Value::from(text)));
            }
        }
        out.line(line, data::record(object, place, &out.options));
        let is_solution =
            |name: &String| name.is_empty() || SOLUTION_NAMES.split(' ').any(|known| known == name);
        if self.puzzle == 0 && self.delimiter == ',' && self.names[1..].iter().all(is_solution) {
            out.allow_bulk(true);
        }
    }
}

fn is_puzzle_like(field: &str) -> bool {
    let cells = field.chars().filter(|&c| c.is_ascii_digit() || c == '.').count();
    field.len() >= 15 && (cells > 0 || field.len() > 80) || is_scientific(field)
}

/// The fields of a row, or nothing if a quote is still open at its end.
fn split(row: &str, delimiter: char) -> Option<Vec<Field>> {
    /// No table of puzzles has more columns. The rest of a longer row is one field.
    const MAX_FIELDS: usize = 1024;
    let mut fields = Vec::new();
    let (mut field, mut start, mut is_quoted) = (String::new(), 1, false);
    let mut characters = row.chars().zip(1..).peekable();
    while let Some((c, column)) = characters.next() {
        match c {
            '"' if is_quoted && characters.next_if(|next| next.0 == '"').is_some() => field.push(c),
            '"' if is_quoted => is_quoted = false,
            // `="0012"` is how some programs keep a spreadsheet from dropping zeros.
            '"' if matches!(field.as_str(), "" | " " | "=") => {
                (field, start, is_quoted) = (String::new(), column + 1, true);
            }
            _ if c == delimiter && !is_quoted && fields.len() < MAX_FIELDS => {
                fields.push((std::mem::take(&mut field), start));
                start = column + 1;
            }
            _ => field.push(c),
        }
    }
    fields.push((field, start));
    (!is_quoted).then_some(fields)
}
