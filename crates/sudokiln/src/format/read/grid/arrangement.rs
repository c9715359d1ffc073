//! From a block of lines to a square of cells.
//!
//! No single line tells how it is to be cut: `12` is a number, two cells or two candidates, and
//! `-` is a blank or a border. So each way of cutting is tried on the whole block, and the one that
//! makes a square wins. If none does, the one that comes closest names the fault.

use super::labels::Label;
use super::role::{Line, Role, strip_labels};
use super::spacing::{self, Cells, is_trimmed};
use crate::format::error::{Location, fault};
use crate::format::read::results::Block;
use crate::format::symbols::{self, COMMON_SIZES, is_blank_mark, is_cell, is_null};
use crate::format::token::{Token, characters};
use crate::format::unchecked::Unchecked;
use crate::format::{ReadError, ReadOptions};
use crate::{BoxShape, Rules};

/// The sizes from which the height of a band is guessed.
const BANDED_SIZES: [usize; 7] = [4, 6, 8, 9, 12, 16, 25];

/// A way to cut rows into cells.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cut {
    /// At any run of separators.
    Words,
    /// At each tab, comma, semicolon or bar, so that an empty field is a blank.
    Fields,
    /// A cell for each character other than separators.
    Characters,
    /// By position, with spaces for blanks.
    Columns,
}

/// One reading of a block.
pub(crate) struct Reading<'a> {
    lines: &'a [Line],
    rows: Vec<Token<'a>>,
    cells: Cells<'a>,
    cut: Cut,
    /// The commonest number of cells in a row.
    pub(crate) width: usize,
    /// How many rows have that many.
    regular: usize,
    /// The numbers on a line above the rows that states their size.
    sizes: Vec<usize>,
}

/// The best reading of `lines`, if any gives rows of a likely length.
pub(crate) fn read(lines: &[Line]) -> Option<Reading<'_>> {
    /// The most lines of numbers above a grid: a count of puzzles, a size and a level.
    const MAX_HEADERS: usize = 3;
    let headers: Vec<_> = lines.iter().take(MAX_HEADERS).map_while(Line::sizes).collect();
    let under_headers = (1..=headers.len()).filter_map(|count| {
        let reading = best_cut(&lines[count..])?;
        let size = reading.width;
        let states = |sizes: &&Vec<usize>| match sizes[..] {
            [height, width] if height * width == size => true,
            _ => sizes[0] == size || sizes[0].pow(2) == size,
        };
        let sizes = headers[..count].iter().rfind(states).cloned().unwrap_or_default();
        Some(Reading { sizes, ..reading })
    });
    // A short first line can also be a row that has lost its trailing blanks. The earliest wins a tie.
    let all: Vec<_> = best_cut(lines).into_iter().chain(under_headers).collect();
    all.into_iter().rev().max_by_key(|reading| match reading.is_square() {
        true => {
            (true, !reading.sizes.is_empty(), COMMON_SIZES.contains(&reading.width), (0, false))
        }
        false => (false, false, false, reading.regularity()),
    })
}

fn best_cut(lines: &[Line]) -> Option<Reading<'_>> {
    let mut best: Option<Reading<'_>> = None;
    for rows in choices_of_rows(lines) {
        for cut in [Cut::Words, Cut::Fields, Cut::Characters, Cut::Columns] {
            let Some(reading) = Reading::new(lines, &rows, cut) else { continue };
            if reading.is_square() {
                return Some(reading);
            }
            if best.as_ref().is_none_or(|best| reading.regularity() > best.regularity()) {
                best = Some(reading);
            }
        }
    }
    best
}

/// Each plausible choice of rows once borders, headers and labels are removed, likeliest first.
fn choices_of_rows(lines: &[Line]) -> Vec<Vec<Token<'_>>> {
    fn tokens<'a>(rows: &[&'a Line]) -> Vec<Token<'a>> {
        rows.iter().map(|line| line.token()).collect()
    }
    let (mut choices, mut last_resorts) = (Vec::new(), Vec::new());
    for rows in without_borders(lines).iter().filter(|rows| !rows.is_empty()) {
        let (whole, body) = (tokens(rows), without_header(lines, rows).map(tokens));
        choices.extend(body.as_deref().and_then(strip_labels));
        choices.extend(strip_labels(&whole));
        match rows[0].is_column_labels() {
            _ if has_markdown_header(lines) && rows[0].number == lines[0].number => {}
            true => last_resorts.push(whole),
            false => choices.push(whole),
        }
        choices.extend(body);
    }
    choices.extend(last_resorts);
    choices
}

/// Each plausible choice of rows once borders are removed. There may be several, since a line such
/// as `---------` can be a border or a row of blanks.
fn without_borders(lines: &[Line]) -> Vec<Vec<&Line>> {
    let sure: Vec<&Line> = lines.iter().filter(|line| line.role == Role::Row).collect();
    let has_blanks = sure.iter().any(|line| line.text.contains(is_blank_mark));
    let could_be_row = |line: &&Line| match line.text.chars().find(|&c| is_blank_mark(c)) {
        _ if line.role != Role::Either => line.role == Role::Row,
        Some(mark) => sure
            .iter()
            .any(|row| row.text.contains(mark) && row.symbol_count() == line.symbol_count()),
        None => !has_blanks,
    };
    let all: Vec<&Line> = lines.iter().filter(could_be_row).collect();
    if all.len() == sure.len() && !all.iter().any(|line| line.is_empty_row()) {
        return vec![sure];
    }
    let without = |is_border: &dyn Fn(usize) -> bool| -> Vec<&Line> {
        let is_row =
            |&at: &usize| all[at].role == Role::Row && !all[at].is_empty_row() || !is_border(at);
        (0..all.len()).filter(is_row).map(|at| all[at]).collect()
    };
    let band = BANDED_SIZES.into_iter().rfind(|&size| size < all.len()).unwrap_or(4).isqrt();
    let is_unbroken = |at: usize| all[at].number == all[at - 1].number + 1;
    let under_header = without(&|at| at == 1);
    let between_bands = without(&|at| at % (band + 1) == band);
    let between_rows =
        without(&|at| (1..=at).rev().take_while(|&at| is_unbroken(at)).count() % 2 == 1);
    if all.len() == sure.len() {
        return vec![sure, between_bands];
    }
    vec![all.clone(), under_header, between_bands, between_rows, sure]
}

/// Whether the block starts with the empty or labelling header of a Markdown table.
fn has_markdown_header(lines: &[Line]) -> bool {
    let [header, rule, third, ..] = lines else { return false };
    let is_rule = |line: &Line| line.role != Role::Row && line.text.contains(['-', '=']);
    (header.symbol_count() == 0 || header.is_column_labels())
        && header.text.contains('|')
        && is_rule(rule)
        && (header.symbol_count() == 0 || !is_rule(third))
        && lines.iter().skip(3).all(|line| line.role != Role::Border && !line.text.contains("--"))
}

/// The rows after the first, if that could be column labels, a table's header or a title.
fn without_header<'a, 'b>(lines: &[Line], rows: &'a [&'b Line]) -> Option<&'a [&'b Line]> {
    let (first, body) = rows.split_first().filter(|(_, body)| !body.is_empty())?;
    let is_word = |word: &Token<'_>| {
        word.text.contains(|c: char| c.is_alphabetic() && c != 'x') && !is_null(word.text)
    };
    let has_letters = |line: &Line| line.token().words().iter().any(is_word);
    let is_underlined = lines[0].number == first.number
        && lines.get(1).is_some_and(|line| line.role != Role::Row && line.text.contains('-'));
    if first.is_column_labels() {
        let is_repeated = body.last()?.text.trim() == first.text.trim();
        return Some(&body[..body.len() - usize::from(is_repeated)]);
    }
    let is_spacer = first.text.is_empty() || first.is_empty_row();
    let is_title = has_letters(first) && !body.iter().any(|line| has_letters(line));
    (is_underlined || is_title || first.is_numbering() || is_spacer).then_some(body)
}

/// Whether a large grid looks like overlapping 9x9 grids instead: it has many givens, none above 9,
/// and some row repeats a digit.
fn is_overlapping(values: &[u8], size: usize) -> bool {
    let repeats = |row: &[u8]| (1..size).any(|at| row[at] != 0 && row[..at].contains(&row[at]));
    [12, 15, 21].contains(&size)
        && values.iter().all(|&value| value <= 9)
        && values.iter().filter(|&&value| value != 0).count() > 2 * size
        && values.chunks(size).any(repeats)
}

/// The commonest of `values` and how often it occurs. The earliest wins a tie.
fn commonest(values: &[usize]) -> (usize, usize) {
    let count = |value| values.iter().filter(|&&other| other == value).count();
    values
        .iter()
        .rev()
        .map(|&value| (value, count(value)))
        .max_by_key(|pair| pair.1)
        .unwrap_or((0, 0))
}

impl<'a> Reading<'a> {
    fn new(lines: &'a [Line], rows: &[Token<'a>], cut: Cut) -> Option<Self> {
        let cells = match cut {
            Cut::Words => rows.iter().map(|row| row.words()).collect(),
            Cut::Fields => spacing::at_delimiters(rows)?,
            Cut::Characters => rows.iter().map(|row| characters(&row.words())).collect(),
            Cut::Columns => spacing::by_position(rows)?,
        };
        let (width, regular) = commonest(&cells.iter().map(Vec::len).collect::<Vec<_>>());
        let all = || cells.iter().flatten();
        // Numbers above the highest digit are allowed, since they may be a killer's sums or the
        // labels of its cages.
        let is_sum = |text: &str| {
            !text.starts_with('0') && text.parse().is_ok_and(|sum: usize| sum <= width * width)
        };
        let strange =
            all().filter(|it| it.text.len() > 1 && !is_cell(it.text, width) && !is_sum(it.text));
        let is_likely = (Rules::MIN_SIZE..=Rules::MAX_SIZE).contains(&width)
            && strange.count() * 8 <= all().count();
        is_likely.then(|| Self {
            lines,
            rows: rows.to_vec(),
            cells,
            cut,
            width,
            regular,
            sizes: Vec::new(),
        })
    }

    pub(crate) fn height(&self) -> usize {
        self.cells.len()
    }

    pub(crate) fn is_square(&self) -> bool {
        self.regular == self.width && self.height() == self.width
    }

    /// Whether it is square, and more rows could not give it another meaning.
    pub(crate) fn is_final(&self) -> bool {
        let is_closed = self.lines.last().is_some_and(|line| line.role != Role::Row);
        let is_labels = |line: &Line| line.number == self.first_line() && line.is_column_labels();
        let is_guess = match self.cut {
            Cut::Columns => self.width != 9 || !is_closed,
            _ => is_trimmed(&self.rows),
        };
        self.is_square() && !is_guess && !self.lines.iter().any(is_labels)
    }

    /// Whether most rows agree on their length, as in a damaged grid and not in stray lines.
    pub(crate) fn is_grid_like(&self) -> bool {
        self.regular >= 3 && self.regular * 2 > self.height()
    }

    fn regularity(&self) -> (usize, bool) {
        (self.regular * 4 / self.height(), self.height().is_multiple_of(self.width))
    }

    /// The line of the row after the first square, if several squares are stacked.
    pub(crate) fn second_grid(&self) -> Option<u64> {
        self.rows.get(self.width).map(|row| row.place.line)
    }

    pub(crate) fn first_line(&self) -> u64 {
        self.rows[0].place.line
    }

    /// The grid, or two 9x9 grids that stand side by side.
    pub(crate) fn blocks(&self, options: &ReadOptions) -> Vec<Block> {
        let block = |tokens: &[Token<'_>], puzzle| {
            let labels: Option<_> = tokens.iter().map(|token| Label::parse(token.text)).collect();
            Block { labels: labels.unwrap_or_default(), ..Block::new(self.first_line(), puzzle) }
        };
        let is_parted = |row: &Vec<Token<'_>>| row.get(9).is_some_and(|cell| cell.text.is_empty());
        let has_gutter = self.width == 19 && self.cells.iter().all(is_parted);
        if self.height() == 9 && self.regular == 9 && (self.width == 18 || has_gutter) {
            let half = |from: usize| {
                let tokens: Vec<_> =
                    self.cells.iter().flat_map(|row| &row[from..from + 9]).copied().collect();
                block(&tokens, symbols::decode(&tokens, options))
            };
            return vec![half(0), half(self.width - 9)];
        }
        vec![block(
            &if self.is_square() { self.cells.concat() } else { Vec::new() },
            self.puzzle(options),
        )]
    }

    pub(crate) fn puzzle(&self, options: &ReadOptions) -> Result<Unchecked, ReadError> {
        let (size, height) = (self.width, self.height());
        if let Some(at) = self.cells.iter().position(|row| row.len() != size) {
            let (row, found) = (self.rows[at], self.cells[at].len());
            let end = row.slice(row.text.trim_end().len(), row.text.len());
            let error = fault!(Malformed, "row {} has {found} cells, but needs {size}", at + 1);
            return Err(error.at(self.cells[at].get(size).unwrap_or(&end).place));
        }
        if height != size {
            let error = fault!(Malformed, "the grid has {height} rows, but each has {size} cells");
            return Err(error.at(Location::line(self.rows[size.min(height - 1)].place.line)));
        }
        let mut puzzle = symbols::decode(&self.cells.concat(), options)?;
        if options.rows().is_none() && is_overlapping(&puzzle.givens, size) {
            return Err(fault!(
                Ambiguous,
                "these look like overlapping grids, but the givens fit no known layout, such as samurai; \
name it with --variant, or give its origins with --grids"
            ));
        }
        let stated = match self.sizes[..] {
            [height, width] | [_, height, width] if height * width == size => {
                BoxShape::new(height, width).ok()
            }
            _ => None,
        };
        puzzle.rules.box_shape = self.box_shape()?.or(stated);
        Ok(puzzle)
    }

    /// The boxes that the drawing shows, if it shows any.
    fn box_shape(&self) -> Result<Option<BoxShape>, ReadError> {
        let size = self.width;
        // Bit `n` stands for a border between cells or rows `n - 1` and `n`.
        let bars_of = |(row, cells): (&Token<'_>, &Vec<Token<'_>>)| {
            let columns = row.text.chars().zip(row.place.column..).filter(|&(c, _)| c == '|');
            let before = |column| cells.iter().filter(|cell| cell.place.column < column).count();
            columns.fold(0, |bars, (_, column)| bars | 1 << before(column)) & ((1 << size) - 2)
        };
        let bars: Vec<usize> = self.rows.iter().zip(&self.cells).map(bars_of).collect();
        let (bars, agreeing) = commonest(&bars);
        if agreeing * 3 < size * 2 && self.cut != Cut::Fields {
            return Err(fault!(
                Unsupported,
                "the borders are irregular, as in a jigsaw; give such a puzzle as a record with \
                 \"regions\""
            ));
        }
        let is_apart = |&at: &usize| self.rows[at].place.line > self.rows[at - 1].place.line + 1;
        let bands = (1..size).filter(is_apart).fold(0, |bands, at| bands | 1 << at);
        let spacing = |borders: usize| {
            let every = |step: usize| (step..size).step_by(step).fold(0, |all, at| all | 1 << at);
            (2..size).find(|&step| size.is_multiple_of(step) && every(step) == borders)
        };
        let height = spacing(bars).map(|width| size / width).or(spacing(bands));
        Ok(height.and_then(|height| BoxShape::new(height, size / height).ok()))
    }
}
