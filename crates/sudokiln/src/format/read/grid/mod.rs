//! Grids of rows. This file collects lines into blocks: it decides where one grid ends and the next
//! begins. `role` says what a line can be, and `arrangement` how a whole block is cut into cells.

pub(crate) mod arrangement;
pub(crate) mod labels;
pub(crate) mod margins;
pub(crate) mod role;
mod spacing;

use std::mem::take;

use self::arrangement::Reading;
use self::role::{Line, Role};
use super::one_line::{self, is_rising};
use super::results::{Block, Results};
use crate::format::programs::simple_sudoku;
use crate::format::symbols::{self, COMMON_SIZES, is_blank_mark, is_cell};
use crate::format::token::characters;
use crate::format::{Format, ReadOptions};
use crate::{Rules, Variant};

/// No grid has more lines, even with a border and a spacer for every row.
pub(crate) const MAX_BLOCK: usize = 128;

/// The lines that wait for the rest of their grid.
#[derive(Default)]
pub(crate) struct Rows {
    lines: Vec<Line>,
    /// How many rows may follow the last blank line and still belong to this grid. It is usually
    /// the height of the first band.
    band: Option<usize>,
    /// The variants that a drawing's shading shows.
    shading: Vec<Variant>,
    /// The input's first line is blank, and could be a spreadsheet's empty row.
    starts_blank: bool,
    /// The number of the last empty row that followed a complete sheet. An empty row directly after
    /// it is also a spacer, and does not start the next grid.
    last_spacer: Option<u64>,
}

impl Rows {
    pub(crate) fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// The only pending line that is not blank, if there is exactly one.
    pub(crate) fn only_line(&self) -> Option<&Line> {
        let mut lines = self.lines.iter().filter(|line| line.role != Role::Gap);
        lines.next().filter(|_| lines.next().is_none())
    }

    fn rows(&self) -> impl DoubleEndedIterator<Item = &Line> {
        self.lines.iter().filter(|line| line.role == Role::Row)
    }

    /// The best reading of the pending lines as one grid. `None` if there are more rows than the
    /// largest grid has with a header and a footer.
    fn reading(&self) -> Option<Reading<'_>> {
        let may_fit = !self.is_empty() && self.rows().count() <= Rules::MAX_SIZE + 2;
        may_fit.then(|| arrangement::read(&self.lines))?
    }

    /// Whether the lines are the start of a grid.
    pub(crate) fn is_unfinished(&self) -> bool {
        self.reading().is_some_and(|reading| reading.height() < reading.width)
    }

    fn is_complete(&self) -> bool {
        self.reading().is_some_and(|reading| reading.is_square())
    }

    fn is_final(&self) -> bool {
        // A square that includes a margin or a size line is not all of its grid yet.
        let is_indented =
            |line: &Line| line.text.trim_start_matches(' ').starts_with([',', ';', '\t']);
        let has_margin = |reading: &Reading<'_>| {
            let first = &self.lines[0];
            let is_size_line = first.sizes().is_some() && self.has_tabs() && first.delimiters() < 3;
            (first.is_empty_row() || is_size_line) && reading.first_line() == first.number
                || !COMMON_SIZES.contains(&reading.width) && self.rows().all(is_indented)
        };
        self.reading().is_some_and(|reading| reading.is_final() && !has_margin(&reading))
    }

    fn has_tabs(&self) -> bool {
        self.lines.iter().any(|line| line.text.contains('\t'))
    }

    /// Whether a line of 16 cells is a 4x4 puzzle for certain, and no row of a 16x16.
    pub(crate) fn is_small_puzzle(&self, line: &Line, out: &Results) -> bool {
        if line.role != Role::Row
            || line.symbol_count() != 16
            || !may_be_small(&self.lines, &out.options)
        {
            return false;
        }
        let words = line.token().words();
        // Sixteen characters can also be a row with `-1` for a blank, or with numbers from 10.
        let length = 16 / words.len();
        if length == 2 || words.iter().any(|word| word.text.len() != length) {
            return false;
        }
        let cells = characters(&words);
        let repeats = |digit| cells.iter().filter(|cell| cell.text == digit).count() > 1;
        let is_no_row = line.is_small() && ["1", "2", "3", "4"].into_iter().any(repeats);
        let is_expected = out.line_size() == Some(4) && self.is_empty();
        (is_no_row || is_expected) && !words.iter().all(|word| is_rising(word.text))
    }

    /// Whether a line that was classed as text is really a row with a wrong character, judging by
    /// its likeness to the previous row.
    pub(crate) fn is_damaged_row(&self, line: &Line) -> bool {
        let cells = line.text.chars().filter(|&c| c.is_ascii_digit() || is_blank_mark(c));
        let is_mostly_cells = cells.count() * 3 >= line.symbol_count() * 2;
        let Some(last) = self.rows().next_back() else {
            return is_mostly_cells && line.symbol_count() == 9;
        };
        let has_tabs = |line: &Line| line.text.contains('\t');
        let is_alike =
            last.symbol_count() == line.symbol_count() || has_tabs(last) && has_tabs(line);
        let is_same_sheet = last.delimiters() > 2 && last.delimiters() == line.delimiters();
        (is_mostly_cells && is_alike || is_same_sheet) && self.is_unfinished()
    }

    /// Handles a blank line, which may end a grid, separate its bands, or be an empty row.
    pub(crate) fn gap(&mut self, line: Line, out: &mut Results) {
        out.captions.last_blank = line.number;
        self.starts_blank |= line.number == 1;
        if self.is_empty() {
            return;
        }
        let is_trimmed = self.has_tabs() && !self.lines.iter().any(|row| row.text.ends_with('\t'));
        let shape = arrangement::read(&self.lines).map(|reading| (reading.height(), reading.width));
        let width = match &self.lines[..] {
            // A single line with too few fields for a whole puzzle is the first row of a grid.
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
        } else if rows >= size || out.captions.in_lines && rows < 3 || self.lines.len() >= MAX_BLOCK
        {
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
    pub(crate) fn add(&mut self, line: Line, out: &mut Results) {
        if line.is_empty_row() && (self.last_spacer == Some(line.number - 1) || self.is_final()) {
            self.last_spacer = Some(line.number);
            return self.close(out);
        }
        let starts_another = match line.role {
            Role::Row => line.is_numbering() && !self.has_tabs(),
            _ => {
                line.symbol_count() > 0
                    && self.lines.last().is_some_and(|last| last.role != Role::Row)
            }
        };
        if starts_another && self.is_complete() || line.sizes().is_some() && self.is_final() {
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

    pub(crate) fn shade(&mut self, variant: Variant) {
        if !self.shading.contains(&variant) {
            self.shading.push(variant);
        }
    }

    /// Reads all pending lines.
    pub(crate) fn close(&mut self, out: &mut Results) {
        while !self.is_empty() {
            self.read_first(false, out);
        }
        self.shading.clear();
        self.band = None;
    }

    /// Reads the pending lines, or only the first grid if several are stacked. `goes_on` means that
    /// more lines of the block may follow.
    fn read_first(&mut self, goes_on: bool, out: &mut Results) {
        let are_small = may_be_small(&self.lines, &out.options)
            && self.lines.iter().all(|line| line.role == Role::Row);
        let has_rows = self.rows().next().is_some();
        if let Some((block, length)) = margins::read(&self.lines, &out.options) {
            self.lines.drain(..length);
            return out.grid(block);
        }
        if let Some(block) = read_column(&self.lines, &out.options) {
            self.lines.clear();
            return out.grid(block);
        }
        let mut lines = take(&mut self.lines);
        let is_grid = |reading: &Reading<'_>| {
            let is_sheet = reading.is_square() && lines[0].text.trim_matches(' ').len() != 16;
            let are_puzzles = are_small && (15..=17).contains(&reading.width) && !is_sheet;
            // Among one-line puzzles, a few short lines are separate bad puzzles, not one
            // incomplete grid.
            let are_lines = out.captions.in_lines && reading.height() + 1 < reading.width;
            (reading.is_square() || has_rows && reading.is_grid_like() && !are_lines)
                && !are_puzzles
        };
        let Some(reading) = arrangement::read(&lines).filter(is_grid) else {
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
        for mut block in reading.blocks(&out.options) {
            if let Ok(puzzle) = &mut block.puzzle {
                self.shading.iter().for_each(|&variant| puzzle.rules.add_variant(variant));
            }
            block.is_from_clipboard = lines[0].text.trim() == simple_sudoku::FRAME;
            out.grid(block);
        }
    }
}

/// Reads the 81 cells of a flat array that was saved with a line for each.
fn read_column(lines: &[Line], options: &ReadOptions) -> Option<Block> {
    let is_column = lines.len() == 81
        && lines.iter().all(|line| is_cell(line.text.trim(), 9) && line.symbol_count() <= 3);
    let cells = || lines.iter().map(|line| line.token().trim()).collect::<Vec<_>>();
    is_column.then(|| Block::new(lines[0].number, symbols::decode(&cells(), options)))
}

/// Handles rows that make no grid. Each is read as a one-line puzzle, unless it looks like a number
/// or a size in a caption.
fn read_singly(lines: &[Line], out: &mut Results) {
    let rows: Vec<&Line> = lines.iter().filter(|line| line.role == Role::Row).collect();
    match rows[..] {
        _ if rows.iter().all(|row| row.is_empty_row())
            && rows.len() < 4
            && !out.captions.in_lines => {}
        [row] if row.is_numbering() && !out.captions.in_lines => {
            out.text(row.number, &row.text, None)
        }
        [_] | [_, _] if rows.iter().all(|row| row.sizes().is_some()) && !out.captions.in_lines => {
            rows.iter().for_each(|row| out.text(row.number, &row.text, None));
        }
        // A few numbers among text, with no puzzle so far, belong to some other kind of file.
        _ if out.is_all_text() && rows.iter().all(|row| row.symbol_count() < 9) => {
            rows.iter().for_each(|row| out.text(row.number, &row.text, None));
        }
        _ => {
            for row in rows {
                out.line(row.number, one_line::read_short(row, out.line_size(), &out.options));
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
