//! Sorts lines of text into one-line puzzles, tables, blocks of rows and the words between them.

use std::mem::take;

use super::row::{Line, Role};
use super::sequence::Sequence;
use super::split::characters;
use super::table::Table;
use super::{block, lattice, line, link, solo};
use crate::Variant;
use crate::format::draft::Draft;
use crate::format::error::{Place, excerpt, fault};
use crate::format::symbols::{self, Token};
use crate::format::{Format, ReadError, ReadOptions};

/// No grid has more lines, even with a border and a spacer for every row.
const MAX_BLOCK: usize = 128;
/// No line of cells has more bytes. Links and rows of tables may.
const MAX_CELL_LINE: usize = 1 << 14;

/// The lines that wait for the rest of their grid.
#[derive(Default)]
pub(super) struct Text {
    block: Vec<Line>,
    /// The rows in the block's first band, once a blank line has ended that.
    band: Option<usize>,
    /// The variants that a drawing's shading shows.
    shading: Vec<Variant>,
    /// The lines of what may be a lattice, unfolded.
    lattice: Vec<(u64, String)>,
    table: Option<Table>,
    /// Inside a section of a SadMan file that holds no grid.
    is_skipping: bool,
    has_sections: bool,
    starts_blank: bool,
}

impl Text {
    /// Whether the next line could start JSON or XML.
    pub(super) fn is_between_records(&self, out: &Sequence) -> bool {
        !is_line_format(&out.options) && !self.table.as_ref().is_some_and(Table::is_in_row)
    }

    pub(super) fn line(&mut self, number: u64, raw: &str, out: &mut Sequence) {
        let trimmed = raw.trim().trim_start_matches('\u{feff}');
        if !self.table.as_ref().is_some_and(Table::is_in_row) && is_comment(trimmed) {
            if !self.is_unfinished() {
                self.close(out);
            }
            return out.comment(trimmed);
        }
        if !trimmed.is_empty() {
            out.forbid_bulk();
        }
        if self.table_line(number, raw, out) || self.section(trimmed, out) {
            return;
        }
        if trimmed.starts_with('┏') {
            self.close(out);
        }
        if trimmed.starts_with('┏') || !self.lattice.is_empty() {
            self.lattice.push((number, raw.to_owned()));
            let is_inside = trimmed.starts_with(['┏', '┃', '┠', '┣']);
            if !is_inside || self.lattice.len() > MAX_BLOCK {
                self.close_lattice(out);
            }
            return;
        }
        self.plain_line(number, raw, out);
    }

    /// Takes a table's header or row.
    fn table_line(&mut self, number: u64, raw: &str, out: &mut Sequence) -> bool {
        if !self.table.as_ref().is_some_and(Table::is_in_row)
            && let Some(table) = Table::from_header(raw)
        {
            self.close(out);
            out.forget_notes();
            self.table = Some(table);
            return true;
        }
        let Some(table) = self.table.as_mut().filter(|_| self.block.is_empty()) else {
            return false;
        };
        let is_taken = table.line(number, raw, out);
        if !is_taken && !table.has_rows() && !raw.trim().is_empty() {
            self.table = None;
        }
        is_taken
    }

    /// Takes the headings of a SadMan file, and the sections that hold no grid.
    fn section(&mut self, trimmed: &str, out: &mut Sequence) -> bool {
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

    fn plain_line(&mut self, number: u64, raw: &str, out: &mut Sequence) {
        let (raw, _) = raw
            .split_at(raw.find(" #").or(raw.find("\t#")).filter(|&at| at > 8).unwrap_or(raw.len()));
        match coded_line(raw, &out.options) {
            Some(Err(reason)) if link::is_mere_address(&reason) => {
                self.close(out);
                return out.text(number, raw, Some(reason));
            }
            Some(draft) => return self.one_line(number, vec![draft], out),
            None => {}
        }
        let mut line = Line::new(number, raw);
        if let Some(drafts) = line::read(&line, out.line_size(), &out.options) {
            self.one_line(number, drafts, out);
            return out.allow_bulk(self.table.is_some());
        }
        if self.is_one_line(&line, out) {
            return self.one_line(number, vec![lone_row(&line, out)], out);
        }
        if line.role == Role::Text && self.is_damaged_row(&line) {
            line.role = Role::Row;
        }
        for (mark, variant) in [('╲', Variant::Diagonal), ('░', Variant::Windoku)] {
            if line.role == Role::Row && raw.contains(mark) {
                self.shading.push(variant);
            }
        }
        match line.role {
            Role::Gap => self.gap(line, out),
            Role::Text => {
                self.close(out);
                if !raw.trim().chars().all(|c| ")]};,".contains(c)) {
                    out.text(number, raw, None);
                }
            }
            _ => self.add(line, out),
        }
    }

    fn one_line(&mut self, number: u64, drafts: Vec<Result<Draft, ReadError>>, out: &mut Sequence) {
        self.close(out);
        drafts.into_iter().for_each(|draft| out.line(number, draft));
    }

    /// Whether a short line is a whole puzzle. Sixteen cells are a 4x4 or a row of a 16x16.
    fn is_one_line(&self, line: &Line, out: &Sequence) -> bool {
        if is_line_format(&out.options) {
            return line.role != Role::Gap;
        }
        let cells = characters(&line.token().words());
        let is_repeat = |at: usize| {
            ("1"..="4").contains(&cells[at].text)
                && cells[..at].iter().any(|c| c.text == cells[at].text)
        };
        let is_pencilled = || line.token().words().iter().all(|word| line::is_rising(word.text));
        line.role == Role::Row
            && cells.len() == 16
            && may_be_small(&out.options)
            && self.block.iter().all(Line::is_small)
            && (line.is_small() && (0..16).any(is_repeat)
                || out.line_size() == Some(4) && self.block.is_empty())
            && !is_pencilled()
    }

    /// Whether text is a row with a wrong character in it, going by the row before.
    fn is_damaged_row(&self, line: &Line) -> bool {
        let cells = line.text.chars().filter(|&c| c.is_ascii_digit() || symbols::is_blank_mark(c));
        let is_like = |row: &Line| {
            row.weight() == line.weight() || row.text.contains('\t') && line.text.contains('\t')
        };
        let last = self.block.iter().rfind(|row| row.role == Role::Row);
        cells.count() * 3 >= line.weight() * 2
            && (last.is_none() && line.weight() == 9
                || last.is_some_and(is_like) && self.is_unfinished())
    }

    fn has_rows(&self) -> bool {
        self.block.iter().any(|line| line.role == Role::Row)
    }

    /// Whether the block is the start of a grid.
    fn is_unfinished(&self) -> bool {
        block::read(&self.block).is_some_and(|reading| reading.height() < reading.width)
    }

    fn is_complete(&self) -> bool {
        block::read(&self.block).is_some_and(|reading| reading.is_square())
    }

    fn has_tabs(&self) -> bool {
        self.block.iter().any(|line| line.text.contains('\t'))
    }

    /// A blank line ends a grid, parts its bands, or is a spreadsheet's empty row.
    fn gap(&mut self, line: Line, out: &mut Sequence) {
        out.blank(line.number);
        self.starts_blank |= line.number == 1;
        let shape = block::read(&self.block).map(|reading| (reading.height(), reading.width));
        let is_trimmed = self.has_tabs() && !self.block.iter().any(|row| row.text.ends_with('\t'));
        let has_empty_fields =
            || self.block.iter().any(|row| row.text.contains("\t\t") || row.text.starts_with('\t'));
        let (rows, size) = shape.unwrap_or((self.block.len(), if is_trimmed { 9 } else { 0 }));
        let band = self.band.unwrap_or(rows);
        if rows >= size || out.in_lines() && rows < 3 {
            self.close(out);
        } else if is_trimmed && has_empty_fields() {
            self.block.push(Line { role: Role::Either, text: String::new(), ..line });
        } else if size.is_multiple_of(band)
            && rows.is_multiple_of(band)
            && self.block.len() < MAX_BLOCK
        {
            self.band = Some(band);
            self.block.push(line);
        } else {
            self.close(out);
        }
    }

    fn add(&mut self, line: Line, out: &mut Sequence) {
        let after_border = self.block.last().is_some_and(|last| last.role != Role::Row);
        let starts_another = match line.role {
            Role::Row => line.is_numbering() && !self.has_tabs(),
            _ => after_border && line.weight() > 0,
        };
        if starts_another && self.is_complete() {
            self.close(out);
        }
        if self.starts_blank && line.number == 2 && line.text.contains('\t') {
            self.block.push(Line { number: 1, text: String::new(), role: Role::Either });
        }
        self.block.push(line);
        let gap = self.block.iter().rposition(|line| line.role == Role::Gap);
        if let (Some(band), Some(gap)) = (self.band, gap)
            && self.block[gap..].iter().filter(|line| line.role == Role::Row).count() > band
        {
            // What looked like a band was a grid cut short.
            let next = self.block.split_off(gap + 1);
            self.close(out);
            self.block = next;
        }
        if self.block.len() > MAX_BLOCK {
            self.read_first(true, out);
        }
    }

    /// Reads a complete grid at once, since the input has paused.
    pub(super) fn pause(&mut self, out: &mut Sequence) {
        let is_final = |reading: block::Reading<'_>| reading.is_final();
        if !self.block.is_empty() && block::read(&self.block).is_some_and(is_final) {
            self.close(out);
        }
    }

    /// Reads whatever has gathered.
    pub(super) fn close(&mut self, out: &mut Sequence) {
        if !self.lattice.is_empty() {
            self.close_lattice(out);
        }
        while self.has_rows() {
            self.read_first(false, out);
        }
        self.block.clear();
        self.shading.clear();
        self.band = None;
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

    /// Reads the block, or just the first of the grids that are stacked in it.
    fn read_first(&mut self, goes_on: bool, out: &mut Sequence) {
        let mut lines = take(&mut self.block);
        let rows = || lines.iter().filter(|line| line.role == Role::Row);
        let are_small = rows().all(Line::is_small) && may_be_small(&out.options);
        let reading = block::read(&lines).filter(|reading| {
            (reading.is_square() || reading.is_grid_like())
                && !(are_small && reading.width > 14 && reading.width < 18)
        });
        let Some(reading) = reading else {
            let stands_alone = rows().count() == 1 && !out.in_lines();
            for row in rows() {
                if stands_alone && row.is_numbering() {
                    out.text(
                        row.number,
                        &row.text,
                        Some(fault!(Malformed, "{} is no puzzle", excerpt(&row.text))),
                    );
                } else {
                    out.line(row.number, lone_row(row, out));
                }
            }
            return;
        };
        let is_stack = goes_on || reading.height().is_multiple_of(reading.width);
        if let Some(second) = reading.second_grid().filter(|_| is_stack) {
            let rest =
                lines.split_off(lines.iter().take_while(|line| line.number < second).count());
            self.block = lines;
            self.read_first(false, out);
            self.block.extend(rest);
            return;
        }
        for mut draft in reading.drafts(&out.options) {
            if let Ok(draft) = &mut draft {
                self.shading.iter().for_each(|&variant| draft.add_variant(variant));
            }
            out.grid(reading.first_line(), draft);
        }
    }
}

fn is_line_format(options: &ReadOptions) -> bool {
    matches!(options.from, Some(Format::Line | Format::Sdm))
}

/// Whether the options allow a line of 16 cells to be a 4x4 puzzle.
fn may_be_small(options: &ReadOptions) -> bool {
    use Format::{Grid, Markdown, Numbers, Sdk, Sheet, Ss};
    options.rows().is_none_or(|size| size == 4)
        && !matches!(options.from, Some(Grid | Markdown | Numbers | Sdk | Sheet | Ss))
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
    (link::read(raw, options).or_else(|| solo::read(raw.trim())))
        .or_else(|| (raw.len() > MAX_CELL_LINE).then(too_long))
        .or_else(|| line::read_library(raw.trim()))
}

/// Reads a line that belongs to no grid as a whole puzzle.
fn lone_row(line: &Line, out: &Sequence) -> Result<Draft, ReadError> {
    let words = line.token().words();
    let fields = line.token().split(&|c| matches!(c, ',' | ';' | '\t'));
    let cells = match fields.len() {
        16 => fields.into_iter().map(Token::trim).collect(),
        _ => characters(&words),
    };
    if line.role == Role::Text {
        return Err(fault!(Malformed, "{} is no puzzle", excerpt(&line.text)));
    }
    let expected = out.line_size().filter(|_| cells.len() != 16);
    symbols::size_of(cells.len(), expected.or((cells.len() < 12).then_some(9)))?;
    symbols::decode(&cells, &out.options)
}

/// Reads the one puzzle in a field of a table or a string of a record.
pub(super) fn read_field(field: Token<'_>, options: &ReadOptions) -> Result<Draft, ReadError> {
    if let Some(draft) = coded_line(field.text, options) {
        return draft;
    }
    let relocate = |error: ReadError| error.within(field.place);
    let lines: Vec<Line> = field
        .text
        .trim_matches('\n')
        .lines()
        .take(MAX_BLOCK)
        .zip(1..)
        .map(|(raw, n)| Line::new(n, raw))
        .collect();
    match (&lines[..], block::read(&lines)) {
        ([line], _) => match line::read(line, None, options).and_then(|all| all.into_iter().next())
        {
            Some(draft) => draft.map_err(relocate),
            None => lone_row(line, &Sequence::new(options)).map_err(relocate),
        },
        (_, Some(reading)) => {
            reading.draft(options).map_err(|error| error.within(Place::default()))
        }
        (_, None) => Err(fault!(Malformed, "{} is no puzzle", excerpt(field.text))),
    }
}
