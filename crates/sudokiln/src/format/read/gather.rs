//! Gathers rows into blocks: where one grid ends and the next begins.

use std::mem::take;

use super::block::{self, Reading};
use super::line::{self, is_rising};
use super::row::{Line, Role};
use super::sequence::Sequence;
use super::split::characters;
use crate::format::symbols::is_blank_mark;
use crate::format::{Format, ReadOptions};
use crate::{Rules, Variant};

/// No grid has more lines, even with a border and a spacer for every row.
pub(super) const MAX_BLOCK: usize = 128;

/// The lines that wait for the rest of their grid.
#[derive(Default)]
pub(super) struct Gather {
    lines: Vec<Line>,
    /// The most rows that may follow the last blank line: those of the first band, as a rule.
    band: Option<usize>,
    /// The variants that a drawing's shading shows.
    shading: Vec<Variant>,
    /// The input's first line is blank, and could be a spreadsheet's empty row.
    starts_blank: bool,
    /// An empty row after this line follows a complete sheet, and is no part of the next.
    last_spacer: Option<u64>,
}

impl Gather {
    pub(super) fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    fn rows(&self) -> impl DoubleEndedIterator<Item = &Line> {
        self.lines.iter().filter(|line| line.role == Role::Row)
    }

    /// The lines so far as one grid, if they are few enough for that with a header and a footer.
    fn reading(&self) -> Option<Reading<'_>> {
        let may_fit = !self.is_empty() && self.rows().count() <= Rules::MAX_SIZE + 2;
        may_fit.then(|| block::read(&self.lines))?
    }

    /// Whether the lines are the start of a grid.
    pub(super) fn is_unfinished(&self) -> bool {
        self.reading().is_some_and(|reading| reading.height() < reading.width)
    }

    fn is_complete(&self) -> bool {
        self.reading().is_some_and(|reading| reading.is_square())
    }

    fn is_final(&self) -> bool {
        self.reading().is_some_and(|reading| reading.is_final())
    }

    fn has_tabs(&self) -> bool {
        self.lines.iter().any(|line| line.text.contains('\t'))
    }

    /// Whether a line of 16 cells is a 4x4 puzzle for certain, and no row of a 16x16.
    pub(super) fn is_small_puzzle(&self, line: &Line, out: &Sequence) -> bool {
        if line.role != Role::Row || line.weight() != 16 || !may_be_small(&self.lines, &out.options)
        {
            return false;
        }
        let words = line.token().words();
        let cells = characters(&words);
        let repeats = |digit| cells.iter().filter(|cell| cell.text == digit).count() > 1;
        let is_no_row = line.is_small() && ["1", "2", "3", "4"].into_iter().any(repeats);
        let is_expected = out.line_size() == Some(4) && self.is_empty();
        (is_no_row || is_expected) && !words.iter().all(|word| is_rising(word.text))
    }

    /// Whether text is a row with a wrong character in it, going by the row before.
    pub(super) fn is_damaged_row(&self, line: &Line) -> bool {
        let cells = line.text.chars().filter(|&c| c.is_ascii_digit() || is_blank_mark(c));
        let is_mostly_cells = cells.count() * 3 >= line.weight() * 2;
        let Some(last) = self.rows().next_back() else {
            return is_mostly_cells && line.weight() == 9;
        };
        let has_tabs = |line: &Line| line.text.contains('\t');
        let is_alike = last.weight() == line.weight() || has_tabs(last) && has_tabs(line);
        let is_same_sheet = last.delimiters() > 2 && last.delimiters() == line.delimiters();
        (is_mostly_cells && is_alike || is_same_sheet) && self.is_unfinished()
    }

    /// Takes a blank line, which ends a grid, parts its bands, or is an empty row.
    pub(super) fn gap(&mut self, line: Line, out: &mut Sequence) {
        out.blank(line.number);
        self.starts_blank |= line.number == 1;
        if self.is_empty() {
            return;
        }
        let is_trimmed = self.has_tabs() && !self.lines.iter().any(|row| row.text.ends_with('\t'));
        let shape = block::read(&self.lines).map(|reading| (reading.height(), reading.width));
        let width = match &self.lines[..] {
            // Too few fields for a puzzle are the first row of one.
            [row] if (3..15).contains(&row.delimiters()) && !is_trimmed => row.delimiters() + 1,
            _ if is_trimmed => 9,
            _ => 0,
        };
        let (rows, size) = shape.unwrap_or((self.lines.len(), width));
        let band = self.band.unwrap_or(rows);
        let has_empty_fields = |row: &Line| row.text.contains("\t\t") || row.text.starts_with('\t');
        let has_spaces_for_blanks = |row: &Line| {
            row.text.len() == line.text.len()
                && row.text.bytes().all(|b| b" 123456789".contains(&b))
        };
        if self.lines.iter().all(has_spaces_for_blanks) && !self.is_complete() {
            self.add(Line { role: Role::Either, ..line }, out);
        } else if rows >= size || out.in_lines() && rows < 3 || self.lines.len() >= MAX_BLOCK {
            self.close(out);
        } else if is_trimmed && self.lines.iter().any(has_empty_fields) {
            self.lines.push(Line { role: Role::Either, text: String::new(), ..line });
        } else if self.rows().all(|row| row.delimiters() + 1 >= size) {
            // A stray blank line in a sheet, unless more rows follow than the sheet has room for.
            self.band = Some(size - rows);
            self.lines.push(line);
        } else if size.is_multiple_of(band) && rows.is_multiple_of(band) {
            self.band = Some(band);
            self.lines.push(line);
        } else {
            self.close(out);
        }
    }

    /// Takes a row or a border.
    pub(super) fn add(&mut self, line: Line, out: &mut Sequence) {
        if line.is_empty_row() && (self.last_spacer == Some(line.number - 1) || self.is_final()) {
            self.last_spacer = Some(line.number);
            return self.close(out);
        }
        let starts_another = match line.role {
            Role::Row => line.is_numbering() && !self.has_tabs(),
            _ => line.weight() > 0 && self.lines.last().is_some_and(|last| last.role != Role::Row),
        };
        if starts_another && self.is_complete() {
            self.close(out);
        }
        if self.starts_blank && line.number == 2 && line.text.contains('\t') {
            self.lines.push(Line { number: 1, text: String::new(), role: Role::Either });
        }
        self.lines.push(line);
        let gap = self.lines.iter().rposition(|line| line.role == Role::Gap);
        if let (Some(band), Some(gap)) = (self.band, gap)
            && self.lines[gap..].iter().filter(|line| line.role == Role::Row).count() > band
        {
            // What looked like a band was a grid cut short.
            let next = self.lines.split_off(gap + 1);
            self.close(out);
            self.lines = next;
        }
        if self.lines.len() > MAX_BLOCK {
            self.read_first(true, out);
        }
    }

    pub(super) fn shade(&mut self, variant: Variant) {
        if !self.shading.contains(&variant) {
            self.shading.push(variant);
        }
    }

    /// Reads a complete grid at once, since the input has paused.
    pub(super) fn pause(&mut self, out: &mut Sequence) {
        if self.is_final() {
            self.last_spacer = self.lines.last().map(|line| line.number);
            self.close(out);
        }
    }

    /// Reads whatever has gathered.
    pub(super) fn close(&mut self, out: &mut Sequence) {
        while !self.is_empty() {
            self.read_first(false, out);
        }
        self.shading.clear();
        self.band = None;
    }

    /// Reads the lines, or just the first of the grids that are stacked in them.
    fn read_first(&mut self, goes_on: bool, out: &mut Sequence) {
        let are_small = may_be_small(&self.lines, &out.options)
            && self.lines.iter().all(|line| line.role == Role::Row);
        let has_rows = self.rows().next().is_some();
        let mut lines = take(&mut self.lines);
        let is_grid = |reading: &Reading<'_>| {
            let is_sheet = reading.is_square() && lines[0].text.trim_matches(' ').len() != 16;
            let are_puzzles = are_small && (15..=17).contains(&reading.width) && !is_sheet;
            // Among one-line puzzles, a few short lines are a bad puzzle each.
            let are_lines = out.in_lines() && reading.height() + 1 < reading.width;
            (reading.is_square() || has_rows && reading.is_grid_like() && !are_lines)
                && !are_puzzles
        };
        let Some(reading) = block::read(&lines).filter(is_grid) else {
            return read_singly(&lines, out);
        };
        let is_stack = goes_on || reading.height().is_multiple_of(reading.width);
        if let Some(second) = reading.second_grid().filter(|_| is_stack) {
            let rest =
                lines.split_off(lines.iter().take_while(|line| line.number < second).count());
            self.lines = lines;
            self.read_first(false, out);
            return self.lines.extend(rest);
        }
        for mut draft in reading.drafts(&out.options) {
            if let Ok(draft) = &mut draft {
                self.shading.iter().for_each(|&variant| draft.add_variant(variant));
            }
            out.grid(reading.first_line(), draft);
        }
    }
}

/// Takes rows that make no grid as a puzzle each, or a lone number as a title.
fn read_singly(lines: &[Line], out: &mut Sequence) {
    let rows: Vec<&Line> = lines.iter().filter(|line| line.role == Role::Row).collect();
    match rows[..] {
        _ if rows.iter().all(|row| row.is_empty_row()) && rows.len() < 4 && !out.in_lines() => {}
        [row] if row.is_numbering() && !out.in_lines() => out.text(row.number, &row.text, None),
        _ => {
            for row in rows {
                out.line(row.number, line::read_short(row, out.line_size(), &out.options));
            }
        }
    }
}

/// Whether the options and the lines so far allow a line of 16 cells to be a 4x4 puzzle.
fn may_be_small(lines: &[Line], options: &ReadOptions) -> bool {
    use Format::{Grid, Markdown, Numbers, Sdk, Sheet, Ss};
    options.rows().is_none_or(|size| size == 4)
        && !matches!(options.from, Some(Grid | Markdown | Numbers | Sdk | Sheet | Ss))
        && lines.iter().all(|line| line.role != Role::Row || line.is_small())
}
