//! Sends each line of text to the reader for its kind: a table, a drawing, a map, a code, a one-line
//! puzzle, a grid of rows, overlapping grids, or the captions between them.

use std::mem::take;

use super::captions::states_rules;
use super::grid::labels::LetterRows;
use super::grid::role::{Line, Role, without_step_marks};
use super::grid::{MAX_BLOCK, Rows, arrangement};
use super::one_line;
use super::results::{Block, Results};
use crate::format::drawing::{SHADING, lattice};
use crate::format::error::{Location, excerpt, fault};
use crate::format::overlap::{self, Gathered, Stated};
use crate::format::programs::sudocue::{self, Section};
use crate::format::programs::{self, MAX_CELL_LINE, link, simple_sudoku};
use crate::format::table::Table;
use crate::format::token::Token;
use crate::format::unchecked::Unchecked;
use crate::format::{Format, ReadError, ReadOptions};

/// The state between lines: each reader's pending lines, and the current table or section.
#[derive(Default)]
pub(crate) struct Router {
    overlapping: Gathered,
    rows: Rows,
    letters: LetterRows,
    /// The lines of what may be a lattice drawing, with their box-drawing characters intact.
    lattice: Vec<(u64, String)>,
    table: Option<Table>,
    /// A `[Puzzle]` heading has shown this to be a SadMan file.
    has_sections: bool,
    /// Inside a section that holds no grid.
    is_skipping: bool,
}

impl Router {
    /// Gives the line to the current table if it is certainly one of its rows, even one that starts
    /// like JSON or a comment. Returns whether it was taken.
    pub(crate) fn take_table_row(&mut self, number: u64, raw: &str, out: &mut Results) -> bool {
        if !self.table.as_mut().is_some_and(|table| table.claims(raw)) {
            return false;
        }
        out.forbid_bulk();
        self.close(out);
        self.table.as_mut().is_some_and(|table| table.line(number, raw, out))
    }

    pub(crate) fn line(&mut self, number: u64, raw: &str, out: &mut Results) {
        if !self.overlapping.is_empty() {
            if self.overlapping.add(number, raw, &out.stated_layout()) {
                return;
            }
            self.close_overlapping(out);
        }
        if self.continues_map(number, raw, out) {
            return;
        }
        // Overlapping grids cannot start inside another structure. A single pending row does not
        // count as one, since it may be a date or a number above the picture.
        let is_busy = self.rows.is_unfinished() && self.rows.only_line().is_none()
            || !self.lattice.is_empty()
            || self.is_skipping
            || self.table.as_ref().is_some_and(Table::names_puzzles);
        if !is_busy
            && !is_line_format(&out.options)
            && self.overlapping.add(number, raw, &out.stated_layout())
        {
            out.forbid_bulk();
        } else if is_busy || !self.picture_line(number, raw, out) {
            self.single_grid_line(number, raw, out);
        }
    }

    /// Takes overlapping grids that stand on one line.
    fn picture_line(&mut self, number: u64, raw: &str, out: &mut Results) -> bool {
        let Some(puzzle) = overlap::read_line(raw, &out.stated_layout()) else { return false };
        out.forbid_bulk();
        self.one_line(number, vec![puzzle], out);
        true
    }

    /// Settles the lines that might have been overlapping grids.
    fn close_overlapping(&mut self, out: &mut Results) {
        match take(&mut self.overlapping).finish(&out.stated_layout()) {
            Ok(picture) => {
                if let Some(title) = self.rows.only_line().filter(|it| it.role == Role::Row) {
                    out.text(title.number, &title.text, None);
                    self.rows = Rows::default();
                }
                self.close(out);
                out.grid(picture);
            }
            Err(lines) => {
                lines.iter().for_each(|(number, raw)| self.single_grid_line(*number, raw, out))
            }
        }
    }

    fn single_grid_line(&mut self, number: u64, raw: &str, out: &mut Results) {
        if self.continues_map(number, raw, out) {
            return;
        }
        let may_be_map =
            out.captions.stands_apart(number) && !self.is_skipping && !is_line_format(&out.options);
        if !may_be_map || !self.add_letters(number, raw, out) {
            self.other_line(number, raw, out);
        }
    }

    /// Adds the line to the pending map of letters, or else ends that map and returns false. The
    /// line may then start a new map, as when the pending line was only a title.
    fn continues_map(&mut self, number: u64, raw: &str, out: &mut Results) -> bool {
        let is_taken = !self.letters.is_empty() && self.add_letters(number, raw, out);
        if !is_taken {
            self.close_letters(out);
        }
        is_taken
    }

    /// Takes a line that may be the next row of a map.
    fn add_letters(&mut self, number: u64, raw: &str, out: &mut Results) -> bool {
        let is_taken = self.letters.add(number, raw).is_some();
        if is_taken && self.letters.is_square() {
            self.close_letters(out);
        }
        is_taken
    }

    fn other_line(&mut self, number: u64, raw: &str, out: &mut Results) {
        let trimmed = raw.trim();
        if is_comment(trimmed) && !self.header_line(number, raw, out) {
            if !self.rows.is_unfinished() {
                self.close(out);
            }
            return out.comment(trimmed);
        }
        if !trimmed.is_empty() {
            out.forbid_bulk();
        }
        if states_rules(trimmed) {
            self.close(out);
            return out.captions.rules(trimmed);
        }
        let is_taken = is_comment(trimmed)
            || self.header_line(number, raw, out)
            || self.table_line(number, raw, out)
            || self.section_line(trimmed, out)
            || self.lattice_line(number, raw, out)
            || self.sequel_line(trimmed, out);
        if !is_taken {
            self.plain_line(number, raw, out);
        }
    }

    /// Handles a possible table header, and returns true if it names a column of puzzles. Any other
    /// header is remembered as a guess, until a row confirms it.
    fn header_line(&mut self, number: u64, raw: &str, out: &mut Results) -> bool {
        let may_guess = out.captions.stands_apart(number) && !is_comment(raw.trim());
        let Some(table) = Table::from_header(raw, may_guess) else { return false };
        let is_certain = table.names_puzzles();
        if is_certain {
            self.close(out);
            out.start_table();
        }
        if is_certain || self.table.as_ref().is_none_or(|open| open.is_guess() || !open.has_rows())
        {
            self.table = Some(table);
        }
        is_certain
    }

    /// Gives the table a row that it did not claim, so that a row with a bad puzzle still gets an
    /// error.
    fn table_line(&mut self, number: u64, raw: &str, out: &mut Results) -> bool {
        let Some(table) =
            self.table.as_mut().filter(|it| it.names_puzzles() && self.rows.is_empty())
        else {
            return false;
        };
        let is_taken = table.line(number, raw, out);
        if !is_taken && !table.has_rows() && !raw.trim().is_empty() {
            self.table = None;
        }
        is_taken
    }

    /// Takes the headings of a SadMan file, and the sections that hold no grid.
    fn section_line(&mut self, trimmed: &str, out: &mut Results) -> bool {
        let Some(section) = sudocue::section(trimmed) else { return self.is_skipping };
        self.has_sections |= section == Section::Puzzle;
        if self.has_sections {
            self.close(out);
            self.is_skipping = section == Section::Other;
            out.captions.next.is_state = section == Section::State;
        }
        self.has_sections
    }

    /// Takes a saved move in the last grid, or sums for the last map.
    fn sequel_line(&mut self, trimmed: &str, out: &mut Results) -> bool {
        let saved = simple_sudoku::Move::parse(trimmed);
        if saved.is_some() || trimmed.contains('=') && trimmed.starts_with(char::is_alphanumeric) {
            self.close(out);
        }
        let played = saved.and_then(|saved| saved.play(out.joiner.last_puzzle()?));
        played.is_some() || self.rows.is_empty() && out.joiner.take_sums(trimmed).is_some()
    }

    /// Takes the lines of a drawing with a heavy frame.
    fn lattice_line(&mut self, number: u64, raw: &str, out: &mut Results) -> bool {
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

    fn plain_line(&mut self, number: u64, raw: &str, out: &mut Results) {
        let unmarked = without_step_marks(raw);
        let raw = unmarked.as_deref().unwrap_or(raw);
        let comment = raw.find(" #").or(raw.find("\t#")).filter(|&at| at > 8);
        let raw =
            &raw[..comment.filter(|_| !raw.starts_with(char::is_alphabetic)).unwrap_or(raw.len())];
        match programs::read_line(raw, &out.options) {
            Some(Err(reason)) if link::is_mere_address(&reason) => {
                self.close(out);
                return out.text(number, raw, Some(reason));
            }
            Some(puzzle) => return self.one_line(number, vec![puzzle], out),
            None => {}
        }
        let line = Line::new(number, raw);
        if let Some(puzzles) = one_line::read(&line, out.line_size(), &out.options) {
            self.one_line(number, puzzles, out);
            return out.allow_bulk(self.table.as_ref().is_some_and(Table::names_puzzles));
        }
        if is_line_format(&out.options) && line.role != Role::Gap
            || self.rows.is_small_puzzle(&line, out)
        {
            let puzzle = one_line::read_short(&line, out.line_size(), &out.options);
            return self.one_line(number, vec![puzzle], out);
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

    fn one_line(
        &mut self,
        number: u64,
        puzzles: Vec<Result<Unchecked, ReadError>>,
        out: &mut Results,
    ) {
        self.close(out);
        self.table.take_if(|table| !table.names_puzzles());
        puzzles.into_iter().for_each(|puzzle| out.line(number, puzzle));
    }

    /// Reads all pending lines.
    pub(crate) fn close(&mut self, out: &mut Results) {
        if !self.overlapping.is_empty() {
            self.close_overlapping(out);
        }
        self.close_letters(out);
        if !self.lattice.is_empty() {
            self.close_lattice(out);
        }
        self.rows.close(out);
    }

    pub(crate) fn finish(&mut self, out: &mut Results) {
        self.close(out);
        if let Some(table) = &mut self.table {
            table.finish(out);
        }
    }

    /// Settles the lines that might have been a map.
    fn close_letters(&mut self, out: &mut Results) {
        match take(&mut self.letters).finish() {
            Ok(map) => {
                self.close(out);
                out.grid(map);
            }
            Err(lines) => lines.iter().for_each(|(number, raw)| self.other_line(*number, raw, out)),
        }
    }

    fn close_lattice(&mut self, out: &mut Results) {
        let lines = take(&mut self.lattice);
        match lattice::read(&lines, &out.options) {
            Some(puzzle) => out.grid(Block::new(lines[0].0, puzzle)),
            None => lines.iter().for_each(|(number, raw)| self.plain_line(*number, raw, out)),
        }
    }
}

pub(crate) fn is_line_format(options: &ReadOptions) -> bool {
    matches!(options.from, Some(Format::Line | Format::Sdm))
}

fn is_comment(trimmed: &str) -> bool {
    let is_remark = |rest: &str| rest.contains(char::is_alphabetic) && !rest.contains(';');
    // `#12,` numbers a puzzle, and `#N/A` is a spreadsheet's empty cell.
    let numbered = trimmed.strip_prefix('#').and_then(|rest| rest.split_once([',', ';', '\t']));
    let is_data = |(first, rest): (&str, &str)| {
        first == "N/A"
            || first.len() < 16
                && first.parse::<u64>().is_ok()
                && rest.split([',', ';', '\t']).any(one_line::is_long_run)
    };
    ["#", "//", "%", "```", "~~~"].iter().any(|start| trimmed.starts_with(start))
        && !numbered.is_some_and(is_data)
        || trimmed.strip_prefix(';').is_some_and(is_remark)
}

/// Reads the one puzzle in a field of a table or a string of a record.
pub(crate) fn read_field(field: Token<'_>, options: &ReadOptions) -> Result<Unchecked, ReadError> {
    if let Some(puzzle) = overlap::read_text(field.text, &Stated::by(options)) {
        return puzzle.map_err(|error| error.within(field.place));
    }
    if let Some(puzzle) =
        one_line::read_plain(field, options).or_else(|| programs::read_line(field.text, options))
    {
        return puzzle;
    }
    let raw_lines = field.text.trim_matches('\n').lines().take(MAX_BLOCK);
    let lines: Vec<Line> = raw_lines.zip(1..).map(|(raw, number)| Line::new(number, raw)).collect();
    if let [line] = &lines[..] {
        let puzzle = one_line::read(line, None, options).and_then(|all| all.into_iter().next());
        let puzzle = puzzle.unwrap_or_else(|| one_line::read_short(line, None, options));
        return puzzle.map_err(|error| error.within(field.place));
    }
    let reading = arrangement::read(&lines);
    let reading =
        reading.ok_or_else(|| fault!(Malformed, "{} is no puzzle", excerpt(field.text)))?;
    reading.puzzle(options).map_err(|error| error.within(Location::default()))
}
