//! Reads a table's rows as records.

use serde_json::{Map, Value};

use super::columns::{Columns, Kind};
use super::fields::{Field, Splitter};
use super::write::unguard;
use crate::format::error::{Location, fault};
use crate::format::read::one_line::{is_long_run, is_scientific};
use crate::format::read::results::Results;
use crate::format::read::source::MAX_LINE;
use crate::format::read::value::record::{self, FINDINGS, is_solution_name};
use crate::format::rules::names::is_among;
use crate::format::symbols::{is_blank_mark, is_null, is_square, is_symbol};

/// An unclosed quote swallows no more lines than this.
const MAX_ROW_LINES: u64 = 64;
/// Enough for the cells of two 25x25 grids.
const MAX_COLUMNS: usize = 2048;

/// A table's header, and the row being read.
pub(crate) struct Table {
    splitter: Splitter,
    columns: Columns,
    is_guess: bool,
    /// A space follows each delimiter in the header, and so is no part of a field.
    is_spaced: bool,
    has_rows: bool,
    /// The first line and the text of a row whose quoted field goes on.
    open_row: Option<(u64, String)>,
}

impl Table {
    /// A table, if `line` names columns and one of them holds puzzles. With `may_guess`, any names
    /// will do, and the first row must show which column that is.
    pub(crate) fn from_header(line: &str, may_guess: bool) -> Option<Self> {
        let count = |&c: &char| line.matches(c).count();
        let delimiter = ['|', ';', ',', '\t'].into_iter().max_by_key(count)?;
        // Rows of cells are the common case, and must be passed over quickly.
        let letters = line.bytes().filter(|b| b.is_ascii_alphabetic() || !b.is_ascii()).count();
        let has_names = letters * 3 >= line.trim().len()
            || count(&delimiter) >= 35 && (letters >= 36 || line.contains("35"));
        if !has_names
            || !(1..MAX_COLUMNS).contains(&count(&delimiter))
            || line.starts_with("# ")
            || line.starts_with("//")
        {
            return None;
        }
        let mut splitter = Splitter::new(delimiter);
        let fields = splitter.split(line)?;
        let names: Vec<&str> = fields.iter().map(|(name, _)| name.trim()).collect();
        let columns = Columns::new(&names);
        let is_name = |name: &&str| !is_puzzle_like(name) || name.contains([' ', '_']);
        // A title such as "Monday, 3 March" has spaces after its commas.
        let may_guess = may_guess
            && (delimiter == '|' || !line.contains(", "))
            && !names.iter().any(|name| name.parse::<f64>().is_ok());
        let is_header = names.len() > 1
            && names.iter().all(is_name)
            && (may_guess || !columns.puzzle.is_empty());
        let is_spaced = fields.iter().skip(1).all(|(name, _)| name.starts_with(' '));
        let is_guess = columns.puzzle.is_empty();
        is_header.then_some(Self {
            splitter,
            columns,
            is_guess,
            is_spaced,
            has_rows: false,
            open_row: None,
        })
    }

    /// Whether it is known where the puzzles are.
    pub(crate) fn names_puzzles(&self) -> bool {
        !self.columns.puzzle.is_empty()
    }

    /// Whether the header named no puzzle column, so that it has to be guessed from the first row.
    pub(crate) fn is_guess(&self) -> bool {
        self.is_guess
    }

    pub(crate) fn has_rows(&self) -> bool {
        self.has_rows
    }

    /// Whether `line` is one of its rows for certain, even if it starts like a comment or JSON.
    pub(crate) fn claims(&mut self, line: &str) -> bool {
        if self.open_row.is_some() || !line.contains(self.splitter.delimiter) {
            return self.open_row.is_some();
        }
        // A leading `#` comments a row out if the puzzle is the first column, unless it is a
        // spreadsheet's error such as `#NUM!`. In any other first column it is data, as in `#12`.
        let first = line.split(self.splitter.delimiter).next().unwrap_or_default();
        let is_numbered = line.starts_with('#')
            && !line.starts_with("# ")
            && (self.columns.puzzle != [0] || first.ends_with('!') || is_null(first));
        let Some(fields) = self.splitter.split(line) else { return is_numbered };
        let is_whole = fields.len() >= self.columns.names.len();
        let is_cells = |text: &str| {
            let text = text.trim_matches([' ', '`', '\'']);
            is_puzzle_like(text) && text.chars().all(is_symbol)
        };
        if !self.names_puzzles() {
            let has_blanks = |text: &str| text.contains(|c| c == '0' || is_blank_mark(c));
            let is_grid = |text: &str| {
                is_cells(text) && is_square(text.len()) && (is_long_run(text) || text.contains('.'))
            };
            let grids =
                fields.iter().enumerate().filter(|(_, field)| is_whole && is_grid(field.0.trim()));
            let likeliest =
                grids.min_by_key(|(_, (text, _))| (!has_blanks(text), text.trim().len() != 81));
            self.columns.puzzle.extend(likeliest.map(|(at, _)| at));
            return self.names_puzzles();
        }
        let text = |at: usize| fields.get(at).map_or("", |field| field.0.trim());
        match self.columns.puzzle[..] {
            _ if is_numbered && is_whole => true,
            [at] => is_cells(text(at)),
            ref cells => is_whole && cells.iter().any(|&at| text(at) != self.columns.names[at].0),
        }
    }

    /// Takes a line, unless it is no part of the table.
    pub(crate) fn line(&mut self, number: u64, raw: &str, out: &mut Results) -> bool {
        let delimiter = self.splitter.delimiter;
        let is_rule = || raw.chars().all(|c| c == delimiter || "-: ".contains(c));
        let (first, text) = match self.open_row.take() {
            Some((first, text)) => (first, format!("{text}\n{raw}")),
            None if !raw.contains(delimiter) || !self.names_puzzles() => return false,
            None if is_rule() => return true,
            None => (number, raw.to_owned()),
        };
        let Some(fields) = self.splitter.split(&text) else {
            let is_hopeless = number - first >= MAX_ROW_LINES || text.len() > MAX_LINE;
            self.open_row = Some((first, text));
            if is_hopeless {
                self.finish(out);
            }
            return true;
        };
        if !self.has_rows
            && (self.columns.puzzle.len() > 1 || fields.iter().any(|it| is_puzzle_like(&it.0)))
        {
            self.has_rows = true;
            out.start_table();
        }
        if self.has_rows {
            self.row(first, &fields, out);
        }
        self.has_rows
    }

    /// Reports a quote that was never closed, and reads the lines that it swallowed.
    pub(crate) fn finish(&mut self, out: &mut Results) {
        while let Some((first, text)) = self.open_row.take() {
            out.line(first, Err(fault!(Malformed, "a quoted field is never closed")));
            for (raw, number) in text.lines().zip(first..).skip(1) {
                if !self.line(number, raw, out) && !raw.trim().is_empty() {
                    out.line(number, Err(fault!(Malformed, "the row has only one field")));
                }
            }
        }
    }

    fn row(&self, line: u64, fields: &[Field], out: &mut Results) {
        let Columns { names, puzzle, solution, is_ours } = &self.columns;
        let text = |at: usize| match fields.get(at).map_or("", |field| field.0.as_str()) {
            text if self.splitter.delimiter == '|' => text.trim().trim_matches('`'),
            text if self.is_spaced => text.strip_prefix(' ').unwrap_or(text),
            text => text,
        };
        let cells = |at: usize| Value::from(text(at).strip_prefix('\'').unwrap_or(text(at)));
        let mut object = Map::new();
        let others = (0..names.len().max(fields.len().min(MAX_COLUMNS)))
            .filter(|at| !puzzle.contains(at) && !solution.contains(at));
        for at in others {
            match names.get(at).filter(|name| !name.0.is_empty()) {
                Some((name, kind)) => {
                    object.extend(self.value(name, *kind, text(at)).map(|it| (name.clone(), it)))
                }
                None if text(at).trim().is_empty() => {}
                None => drop(object.insert(format!("column_{}", at + 1), text(at).into())),
            }
        }
        if !solution.is_empty() {
            object.insert("solution".to_owned(), solution.iter().copied().map(cells).collect());
        }
        let place = Location { line, column: fields.get(puzzle[0]).map_or(0, |field| field.1) };
        let puzzle = match puzzle[..] {
            [at] => Ok(cells(at)),
            _ if puzzle.iter().all(|&at| at < fields.len()) => {
                Ok(puzzle.iter().copied().map(cells).collect())
            }
            _ => Err(fault!(
                Malformed,
                "the row has {} fields, but needs {}",
                fields.len(),
                names.len()
            )),
        };
        out.line(
            line,
            puzzle.and_then(|cells| record::read(&cells, object, place, *is_ours, &out.options)),
        );
        let is_plain = names[1..].iter().all(|(name, _)| name.is_empty() || is_solution_name(name));
        if self.columns.puzzle == [0]
            && self.splitter.delimiter == ','
            && is_plain
            && names.len() == 2
        {
            out.allow_bulk(true);
        }
    }

    /// The value of a field, unless it has none.
    fn value(&self, name: &str, kind: Kind, text: &str) -> Option<Value> {
        let text = unguard(text);
        let trimmed = text.trim();
        let is_missing =
            trimmed.is_empty() || is_null(trimmed) && !trimmed.eq_ignore_ascii_case("false");
        // Keep the empty values of a foreign column, so that the column survives in the output.
        let is_kept = kind == Kind::Foreign && !is_solution_name(name)
            || !self.columns.is_ours && (is_among(name, FINDINGS) || name == "author");
        match kind {
            _ if is_missing && is_kept => Some(text.into()),
            Kind::Text => (!trimmed.is_empty()
                && (!is_missing || !self.columns.is_ours || !name.starts_with("rules")))
            .then(|| text.into()),
            _ if is_missing => None,
            Kind::Json => Some(
                serde_json::from_str(if trimmed.eq_ignore_ascii_case("false") {
                    "false"
                } else {
                    trimmed
                })
                .unwrap_or_else(|_| text.into()),
            ),
            Kind::Coded => Some(trimmed.trim_start_matches('\'').into()),
            Kind::Foreign => Some(text.into()),
        }
    }
}

fn is_puzzle_like(field: &str) -> bool {
    let cells = field.chars().filter(|&c| c.is_ascii_digit() || c == '.').count();
    field.len() >= 15 && (cells > 0 || field.len() > 80) || is_scientific(field)
}
