//! Sorts lines of text into one-line puzzles, tables, rows of grids and the words between them.

use std::mem::take;

use super::gather::{Gather, MAX_BLOCK};
use super::row::{Line, Role};
use super::sequence::{Sequence, states_rules};
use super::table::Table;
use super::{block, lattice, line, link, solo};
use crate::format::draft::Draft;
use crate::format::drawing::SHADING;
use crate::format::error::{Place, excerpt, fault};
use crate::format::symbols::Token;
use crate::format::{Format, ReadError, ReadOptions};

/// No line of cells has more bytes. Links and rows of tables may.
const MAX_CELL_LINE: usize = 1 << 14;

/// What the lines so far have left open.
#[derive(Default)]
pub(super) struct Text {
    rows: Gather,
    /// The lines of what may be a lattice, unfolded.
    lattice: Vec<(u64, String)>,
    table: Option<Table>,
    /// A `[Puzzle]` heading has shown this to be a SadMan file.
    has_sections: bool,
    /// Inside a section that holds no grid.
    is_skipping: bool,
}

impl Text {
    fn is_in_quotes(&self) -> bool {
        self.table.as_ref().is_some_and(Table::is_in_row)
    }

    /// Whether the next line could start JSON or XML.
    pub(super) fn is_between_records(&self, options: &ReadOptions) -> bool {
        !is_line_format(options) && !self.is_in_quotes()
    }

    pub(super) fn line(&mut self, number: u64, raw: &str, out: &mut Sequence) {
        let trimmed = raw.trim().trim_start_matches('\u{feff}');
        if !self.is_in_quotes() && is_comment(trimmed) {
            if !self.rows.is_unfinished() {
                self.close(out);
            }
            return out.comment(trimmed);
        }
        if !trimmed.is_empty() {
            out.forbid_bulk();
        }
        if !self.is_in_quotes() && states_rules(trimmed) {
            self.close(out);
            return out.rules(trimmed);
        }
        let is_taken = self.table_line(number, raw, out)
            || self.section_line(trimmed, out)
            || self.lattice_line(number, raw, out);
        if !is_taken {
            self.plain_line(number, raw, out);
        }
    }

    /// Takes a table's header or row.
    fn table_line(&mut self, number: u64, raw: &str, out: &mut Sequence) -> bool {
        if !self.is_in_quotes()
            && let Some(table) = Table::from_header(raw)
            && !self.table.as_ref().is_some_and(|open| open.has_puzzle_in(raw))
        {
            self.close(out);
            out.forget_notes();
            self.table = Some(table);
            return true;
        }
        let Some(table) = self.table.as_mut().filter(|_| self.rows.is_empty()) else {
            return false;
        };
        let is_taken = table.line(number, raw, out);
        if !is_taken && !table.has_rows() && !raw.trim().is_empty() {
            self.table = None;
        }
        is_taken
    }

    /// Takes the headings of a SadMan file, and the sections that hold no grid.
    fn section_line(&mut self, trimmed: &str, out: &mut Sequence) -> bool {
        let name = trimmed.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        let name = name.filter(|name| name.chars().all(char::is_alphabetic));
        let Some(name) = name.map(str::to_ascii_lowercase) else { return self.is_skipping };
        self.has_sections |= name == "puzzle";
        if self.has_sections {
            self.close(out);
            self.is_skipping = !matches!(name.as_str(), "puzzle" | "state" | "solution");
            if name == "state" {
                out.expect_state();
            }
        }
        self.has_sections
    }

    /// Takes the lines of a drawing with a heavy frame.
    fn lattice_line(&mut self, number: u64, raw: &str, out: &mut Sequence) -> bool {
        let first = raw.trim_start().chars().next();
        if first == Some('┏') {
            self.close(out);
        } else if self.lattice.is_empty() {
            return false;
        }
        self.lattice.push((number, raw.to_owned()));
        let goes_on = matches!(first, Some('┏' | '┃' | '┠' | '┣')) && raw.len() <= MAX_CELL_LINE;
        if !goes_on || self.lattice.len() > MAX_BLOCK {
            self.close_lattice(out);
        }
        true
    }

    fn plain_line(&mut self, number: u64, raw: &str, out: &mut Sequence) {
        let comment = raw.find(" #").or(raw.find("\t#")).filter(|&at| at > 8);
        let raw =
            &raw[..comment.filter(|_| !raw.starts_with(char::is_alphabetic)).unwrap_or(raw.len())];
        match coded_line(raw, &out.options) {
            Some(Err(reason)) if link::is_mere_address(&reason) => {
                self.close(out);
                return out.text(number, raw, Some(reason));
            }
            Some(draft) => return self.one_line(number, vec![draft], out),
            None => {}
        }
        let line = Line::new(number, raw);
        if let Some(drafts) = line::read(&line, out.line_size(), &out.options) {
            self.one_line(number, drafts, out);
            return out.allow_bulk(self.table.is_some());
        }
        if is_line_format(&out.options) && line.role != Role::Gap
            || self.rows.is_small_puzzle(&line, out)
        {
            let draft = line::read_short(&line, out.line_size(), &out.options);
            return self.one_line(number, vec![draft], out);
        }
        match line.role {
            Role::Gap => self.rows.gap(line, out),
            Role::Text if self.rows.is_damaged_row(&line) => {
                self.rows.add(Line { role: Role::Row, ..line }, out)
            }
            Role::Text => {
                self.close(out);
                if !raw.trim().chars().all(|c| ")]};,".contains(c)) {
                    out.text(number, raw, None);
                }
            }
            Role::Row | Role::Border | Role::Either => {
                let is_row = line.role == Role::Row;
                self.rows.add(line, out);
                let shown = SHADING.into_iter().filter(|&(mark, _)| is_row && raw.contains(mark));
                shown.for_each(|(_, variant)| self.rows.shade(variant));
            }
        }
    }

    fn one_line(&mut self, number: u64, drafts: Vec<Result<Draft, ReadError>>, out: &mut Sequence) {
        self.close(out);
        drafts.into_iter().for_each(|draft| out.line(number, draft));
    }

    /// Reads a complete grid at once, since the input has paused.
    pub(super) fn pause(&mut self, out: &mut Sequence) {
        self.rows.pause(out);
    }

    /// Reads whatever has gathered.
    pub(super) fn close(&mut self, out: &mut Sequence) {
        if !self.lattice.is_empty() {
            self.close_lattice(out);
        }
        self.rows.close(out);
    }

    pub(super) fn finish(&mut self, out: &mut Sequence) {
        self.close(out);
        if let Some(table) = &mut self.table {
            table.finish(out);
        }
    }

    fn close_lattice(&mut self, out: &mut Sequence) {
        let lines = take(&mut self.lattice);
        match lattice::read(&lines, &out.options) {
            Some(draft) => out.grid(lines[0].0, draft),
            None => lines.iter().for_each(|(number, raw)| self.plain_line(*number, raw, out)),
        }
    }
}

fn is_line_format(options: &ReadOptions) -> bool {
    matches!(options.from, Some(Format::Line | Format::Sdm))
}

fn is_comment(trimmed: &str) -> bool {
    let is_remark = |rest: &str| rest.contains(char::is_alphabetic) && !rest.contains(';');
    ["#", "//", "%", "```", "~~~"].iter().any(|start| trimmed.starts_with(start))
        || trimmed.strip_prefix(';').is_some_and(is_remark)
}

/// Reads the lines that are no plain cells: links, game IDs and HoDoKu's library.
fn coded_line(raw: &str, options: &ReadOptions) -> Option<Result<Draft, ReadError>> {
    let too_long =
        || Err(fault!(TooLarge, "a line of cells is at most {MAX_CELL_LINE} bytes long"));
    link::read(raw, options)
        .or_else(|| (raw.len() > MAX_CELL_LINE).then(too_long))
        .or_else(|| solo::read(raw.trim()))
        .or_else(|| line::read_library(raw.trim()))
}

/// Reads the one puzzle in a field of a table or a string of a record.
pub(super) fn read_field(field: Token<'_>, options: &ReadOptions) -> Result<Draft, ReadError> {
    if let Some(draft) =
        line::read_plain(field, options).or_else(|| coded_line(field.text, options))
    {
        return draft;
    }
    let raw_lines = field.text.trim_matches('\n').lines().take(MAX_BLOCK);
    let lines: Vec<Line> = raw_lines.zip(1..).map(|(raw, number)| Line::new(number, raw)).collect();
    if let [line] = &lines[..] {
        let draft = line::read(line, None, options).and_then(|all| all.into_iter().next());
        let draft = draft.unwrap_or_else(|| line::read_short(line, None, options));
        return draft.map_err(|error| error.within(field.place));
    }
    let reading = block::read(&lines);
    let reading =
        reading.ok_or_else(|| fault!(Malformed, "{} is no puzzle", excerpt(field.text)))?;
    reading.draft(options).map_err(|error| error.within(Place::default()))
}
