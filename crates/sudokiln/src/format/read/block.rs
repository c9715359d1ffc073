//! From a block of lines to a square of cells.
//!
//! No single line tells how it is to be cut: `12` is a number, two cells or two candidates, and
//! `-` is a blank or a border. So each way of cutting is tried on the whole block, and the one that
//! makes a square wins. If none does, the one that comes closest names the fault.

use super::row::{Line, Role, strip_labels};
use super::split::characters;
use crate::format::draft::Draft;
use crate::format::error::{Place, fault};
use crate::format::symbols::{self, Token, is_blank_mark, is_cell};
use crate::format::{ReadError, ReadOptions};
use crate::{BoxShape, Rules};

const USUAL_SIZES: [usize; 7] = [4, 6, 8, 9, 12, 16, 25];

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

type Cells<'a> = Vec<Vec<Token<'a>>>;

/// One reading of a block.
pub(super) struct Reading<'a> {
    lines: &'a [Line],
    rows: Vec<Token<'a>>,
    cells: Cells<'a>,
    cut: Cut,
    /// The commonest number of cells in a row.
    pub(super) width: usize,
    /// How many rows have that many.
    regular: usize,
}

/// The best reading of `lines`, if any gives rows of a likely length.
pub(super) fn read(lines: &[Line]) -> Option<Reading<'_>> {
    let mut best: Option<Reading<'_>> = None;
    for rows in choices_of_rows(lines) {
        for cut in [Cut::Words, Cut::Fields, Cut::Characters, Cut::Columns] {
            let Some(reading) = Reading::new(lines, &rows, cut) else { continue };
            if reading.is_square() {
                return Some(reading);
            }
            if best.as_ref().is_none_or(|best| reading.merit() > best.merit()) {
                best = Some(reading);
            }
        }
    }
    best
}

/// Each way to tell rows from borders, headers and labels, likeliest first.
fn choices_of_rows(lines: &[Line]) -> Vec<Vec<Token<'_>>> {
    let sure: Vec<&Line> = lines.iter().filter(|line| line.role == Role::Row).collect();
    let has_blanks = sure.iter().any(|line| line.text.contains(is_blank_mark));
    let could_be_row = |line: &&Line| match line.text.chars().find(|&c| is_blank_mark(c)) {
        _ if line.role != Role::Either => line.role == Role::Row,
        Some(mark) => {
            sure.iter().any(|row| row.text.contains(mark) && row.weight() == line.weight())
        }
        None => !has_blanks,
    };
    let all: Vec<&Line> = lines.iter().filter(could_be_row).collect();
    // Some borders look just like rows of blanks. They are then the ones between the bands.
    let mut sets = vec![all.clone()];
    if all.len() > sure.len() {
        let size = USUAL_SIZES.into_iter().rfind(|&size| size < all.len()).unwrap_or(4);
        let period = size.isqrt() + 1;
        let is_between = |at: usize| at % period == period - 1 && all[at].role == Role::Either;
        sets.push((0..all.len()).filter(|&at| !is_between(at)).map(|at| all[at]).collect());
        sets.push(sure);
    }

    let mut choices = Vec::new();
    for set in sets.iter().filter(|set| !set.is_empty()) {
        let tokens =
            |set: &[&'_ Line]| -> Vec<u64> { set.iter().map(|line| line.number).collect() };
        let rows = |numbers: Vec<u64>| -> Vec<Token<'_>> {
            lines.iter().filter(|line| numbers.contains(&line.number)).map(Line::token).collect()
        };
        let (whole, body) = (rows(tokens(set)), without_header(lines, set).map(tokens).map(rows));
        choices.extend(body.as_deref().and_then(strip_labels));
        choices.extend(strip_labels(&whole));
        choices.push(whole);
        choices.extend(body);
    }
    choices
}

/// The rows after the first, if that could be column labels, a table's header or a title.
fn without_header<'a, 'b>(lines: &[Line], rows: &'a [&'b Line]) -> Option<&'a [&'b Line]> {
    let (first, body) = rows.split_first().filter(|(_, body)| !body.is_empty())?;
    let has_letters = |line: &Line| line.text.contains(|c: char| c.is_alphabetic() && c != 'x');
    let is_underlined = lines[0].number == first.number
        && lines.get(1).is_some_and(|line| line.role != Role::Row && line.text.contains('-'));
    if first.is_column_labels() {
        let is_repeated = body.last()?.text.trim() == first.text.trim();
        return Some(&body[..body.len() - usize::from(is_repeated)]);
    }
    let is_title = has_letters(first) && !body.iter().any(|line| has_letters(line));
    (is_underlined || is_title || first.is_numbering() || first.text.is_empty()).then_some(body)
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
            Cut::Fields => cut_fields(rows)?,
            Cut::Characters => rows.iter().map(|row| characters(&row.words())).collect(),
            Cut::Columns => cut_columns(rows)?,
        };
        let (width, regular) = commonest(&cells.iter().map(Vec::len).collect::<Vec<_>>());
        let all = || cells.iter().flatten();
        let strange = all().filter(|token| token.text.len() > 1 && !is_cell(token.text, width));
        let is_likely = (Rules::MIN_SIZE..=Rules::MAX_SIZE).contains(&width)
            && strange.count() * 8 <= all().count();
        is_likely.then(|| Self { lines, rows: rows.to_vec(), cells, cut, width, regular })
    }

    pub(super) fn height(&self) -> usize {
        self.cells.len()
    }

    pub(super) fn is_square(&self) -> bool {
        self.regular == self.width && self.height() == self.width
    }

    /// Whether it is square, and more rows could not give it another meaning.
    pub(super) fn is_final(&self) -> bool {
        let is_closed = self.lines.last().is_some_and(|line| line.role != Role::Row);
        let is_framed = self.lines[0].role != Role::Row;
        let is_guess = self.cut == Cut::Columns || is_trimmed(&self.rows);
        self.is_square()
            && (is_closed || !is_framed)
            && (!is_guess || self.width == 9 && self.cut == Cut::Columns && is_closed)
            && !self.lines.iter().any(|line| line.is_column_labels() && self.starts_at(line))
    }

    fn starts_at(&self, line: &Line) -> bool {
        self.rows[0].place.line == line.number
    }

    /// Whether most rows agree on their length, as in a damaged grid and not in stray lines.
    pub(super) fn is_grid_like(&self) -> bool {
        self.regular >= 3 && self.regular * 2 > self.height()
    }

    fn merit(&self) -> (usize, bool) {
        (self.regular * 4 / self.height(), self.height().is_multiple_of(self.width))
    }

    /// The line of the row after the first square, if several squares are stacked.
    pub(super) fn second_grid(&self) -> Option<u64> {
        self.rows.get(self.width).map(|row| row.place.line)
    }

    pub(super) fn first_line(&self) -> u64 {
        self.rows[0].place.line
    }

    /// The grid, or two 9x9 grids that stand side by side.
    pub(super) fn drafts(&self, options: &ReadOptions) -> Vec<Result<Draft, ReadError>> {
        let has_gutter = self.width == 19
            && self.cells.iter().all(|row| row.get(9).is_some_and(|t| t.text.is_empty()));
        if self.height() == 9 && self.regular == 9 && (self.width == 18 || has_gutter) {
            let half = |from: usize| {
                let tokens: Vec<_> =
                    self.cells.iter().flat_map(|row| &row[from..from + 9]).copied().collect();
                symbols::decode(&tokens, options)
            };
            return vec![half(0), half(self.width - 9)];
        }
        vec![self.draft(options)]
    }

    pub(super) fn draft(&self, options: &ReadOptions) -> Result<Draft, ReadError> {
        let (size, height) = (self.width, self.height());
        if let Some(at) = self.cells.iter().position(|row| row.len() != size) {
            let (row, found) = (self.rows[at], self.cells[at].len());
            let end = row.slice(row.text.trim_end().len(), row.text.len());
            let error = fault!(Malformed, "row {} has {found} cells, but needs {size}", at + 1);
            return Err(error.at(self.cells[at].get(size).unwrap_or(&end).place));
        }
        if height != size {
            let error = fault!(Malformed, "the grid has {height} rows, but each has {size} cells");
            return Err(error.at(Place::line(self.rows[size.min(height - 1)].place.line)));
        }
        let mut draft = symbols::decode(&self.cells.concat(), options)?;
        draft.record.box_shape = self.box_shape()?;
        Ok(draft)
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

/// Whether these are a spreadsheet's rows with the tabs at their ends trimmed off.
fn is_trimmed(rows: &[Token<'_>]) -> bool {
    let tabs = |row: &Token<'_>| row.text.matches('\t').count();
    rows.iter().any(|row| tabs(row) != tabs(&rows[0]))
        && !rows.iter().any(|row| row.text.ends_with('\t'))
}

fn cut_fields<'a>(rows: &[Token<'a>]) -> Option<Cells<'a>> {
    let count = |c: &char| rows.iter().map(|row| row.text.matches(*c).count()).sum::<usize>();
    let delimiter = ['|', ';', ',', '\t'].into_iter().filter(|c| count(c) > 0).max_by_key(count)?;
    let cut = |row: &Token<'a>| {
        let mut fields = row.trim().split(&|c| c == delimiter);
        if delimiter == '|' && fields.iter().any(|field| field.text.starts_with("  ")) {
            // Where blanks are spaces, two bars in a row are one thick border.
            let last = fields.len() - 1;
            fields = (0..=last)
                .filter(|&at| at == 0 || at == last || !fields[at].text.is_empty())
                .map(|at| fields[at])
                .collect();
        }
        fields.into_iter().map(Token::trim).collect()
    };
    let mut cells: Cells<'a> = rows.iter().map(cut).collect();
    let is_empty = |token: Option<&Token<'_>>| token.is_some_and(|token| token.text.is_empty());
    let widest = cells.iter().map(Vec::len).max()?;
    let has_spare = delimiter == '|' || widest == rows.len() + 1 || widest == 10 && rows.len() < 9;
    if has_spare && cells.iter().all(|row| is_empty(row.last())) && !is_trimmed(rows) {
        cells.iter_mut().for_each(|row| row.truncate(row.len() - 1));
    }
    if delimiter == '|' && cells.iter().all(|row| is_empty(row.first())) {
        cells.iter_mut().for_each(|row| *row = row.split_off(1));
    }
    if delimiter == '\t' {
        restore_tabs(rows, &mut cells);
    }
    Some(cells)
}

/// Puts back the empty fields that trimming each line, or the whole text, took away.
fn restore_tabs<'a>(rows: &[Token<'a>], cells: &mut Cells<'a>) {
    let blank = |at: usize| Token { text: "", place: rows[at].place };
    let (widest, last) = (cells.iter().map(Vec::len).max().unwrap_or(0), rows.len() - 1);
    if is_trimmed(rows) {
        let is_square = rows.len() >= widest && BoxShape::for_size(rows.len()).is_ok();
        let usual = USUAL_SIZES.into_iter().find(|&size| size >= widest && size != 8);
        let size = if is_square && widest + 2 > rows.len() { Some(rows.len()) } else { usual };
        let size = size.filter(|_| rows.len() != 9 || widest > 9).unwrap_or(widest.max(9));
        cells.iter_mut().enumerate().for_each(|(at, row)| row.resize(size, blank(at)));
    } else {
        if !rows[0].text.starts_with('\t') && !rows[0].text.is_empty() {
            let missing = widest - cells[0].len();
            cells[0].splice(..0, vec![blank(0); missing]);
        }
        if !rows[last].text.ends_with('\t') {
            cells[last].resize(widest, blank(last));
        }
    }
}

/// Cuts by position. It needs bars that line up, or else runs of spaces that must be blanks.
fn cut_columns<'a>(rows: &[Token<'a>]) -> Option<Cells<'a>> {
    if rows.iter().any(|row| row.text.contains(|c| is_blank_mark(c) || "\t,;".contains(c))) {
        return None;
    }
    let is_framed = rows.iter().all(|row| row.text.trim_start().starts_with('|'));
    let boxes_of = |row: &Token<'a>| {
        let mut boxes = row.split(&|c| c == '|');
        if is_framed {
            boxes.remove(0);
            boxes.pop_if(|last| last.text.trim().is_empty());
        }
        boxes
    };
    let boxes: Cells<'a> = rows.iter().map(boxes_of).collect();
    let starts =
        |row: &Vec<Token<'_>>| row.iter().map(|part| part.place.column).collect::<Vec<_>>();
    let count = boxes[0].len();
    if count == 0 || boxes.iter().any(|row| starts(row) != starts(&boxes[0])) {
        return None;
    }
    let fits = rows.len().is_multiple_of(count) && rows.len() / count > 1;
    let per_box = if fits { rows.len() / count } else { count };
    let widest = |at: usize| boxes.iter().map(|row| row[at].text.len()).max().unwrap_or(0);
    let mut widths: Vec<usize> = (0..count).map(widest).collect();
    if count == 1 {
        let longest = rows.iter().map(|row| row.text.trim_end().len()).max()?;
        widths[0] = if longest <= per_box { per_box } else { 2 * per_box };
        if longest > widths[0] || !rows.iter().any(|row| row.text.trim_end().contains("  ")) {
            return None;
        }
    } else if !is_framed {
        // The last box may have lost its trailing spaces.
        widths[count - 1] = widths[count - 1].max(widths[count - 2].saturating_sub(1)).max(per_box);
    }
    let cut = |row: &Vec<Token<'a>>| {
        let parts = row
            .iter()
            .zip(&widths)
            .map(|(&part, &width)| spread(part, width, per_box, per_box * count > 9));
        Some(parts.collect::<Option<Vec<_>>>()?.concat())
    };
    boxes.iter().map(cut).collect()
}

/// Shares the digits of one box's row among `count` cells that together are `width` columns wide.
fn spread(
    part: Token<'_>,
    width: usize,
    count: usize,
    has_numbers: bool,
) -> Option<Vec<Token<'_>>> {
    let words = part.words();
    let mut cells = vec![Token { text: "", ..part }; count];
    for token in if has_numbers && width > count { words } else { characters(&words) } {
        let middle = 2 * (token.place.column - part.place.column) + token.text.len();
        let cell = cells.get_mut(middle * count / (2 * width.max(1)))?;
        *cell = cell.text.is_empty().then_some(token)?;
    }
    Some(cells)
}
