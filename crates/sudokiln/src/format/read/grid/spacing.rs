//! Cutting rows in which a blank is nothing at all: an empty field or a space.

use crate::BoxShape;
use crate::format::symbols::{COMMON_SIZES, is_blank_mark, is_null};
use crate::format::token::{Token, characters};

/// The tokens of each row.
pub(crate) type Cells<'a> = Vec<Vec<Token<'a>>>;

/// Whether these are a spreadsheet's rows with the tabs at their ends trimmed off.
pub(crate) fn is_trimmed(rows: &[Token<'_>]) -> bool {
    let tabs = |row: &Token<'_>| row.text.matches('\t').count();
    rows.iter().any(|row| tabs(row) != tabs(&rows[0]))
        && !rows.iter().any(|row| row.text.ends_with('\t'))
        && !spells_blanks(rows)
}

/// Whether blanks have a symbol, such as `0` or `.`. A short row then cannot be explained by
/// trimmed empty fields.
fn spells_blanks(rows: &[Token<'_>]) -> bool {
    let is_blank = |text: &str| text == "0" || is_null(text) || text.chars().all(is_blank_mark);
    let blanks = rows.iter().flat_map(|row| row.words()).filter(|word| is_blank(word.text));
    blanks.count() > rows.len()
}

/// Cuts at each tab, comma, semicolon or bar, whichever is commonest.
pub(crate) fn at_delimiters<'a>(rows: &[Token<'a>]) -> Option<Cells<'a>> {
    let count = |c: &char| rows.iter().map(|row| row.text.matches(*c).count()).sum::<usize>();
    let delimiter = ['|', ';', ',', '\t'].into_iter().filter(|c| count(c) > 0).max_by_key(count)?;
    // Where blanks are spaces, two bars in a row are one thick border.
    let is_spaced = delimiter == '|' && rows.iter().any(|row| row.text.contains("|  "));
    let cut = |row: &Token<'a>| {
        let fields = row.trim().split(&|c| c == delimiter).into_iter();
        fields.filter(|field| !is_spaced || !field.text.is_empty()).map(Token::trim).collect()
    };
    let mut cells: Cells<'a> = rows.iter().map(cut).collect();
    let is_empty = |token: Option<&Token<'_>>| token.is_some_and(|token| token.text.is_empty());
    let widest = cells.iter().map(Vec::len).max()?;
    let is_framed = delimiter == '|' && !is_spaced;
    // A delimiter may end each row, but a usual grid with an empty last column is likelier.
    let has_spare = delimiter != '|'
        && !COMMON_SIZES.contains(&widest)
        && (widest == rows.len() + 1 || widest == 10 && rows.len() < 9);
    if (is_framed || has_spare) && cells.iter().all(|row| is_empty(row.last())) {
        cells.iter_mut().for_each(|row| row.truncate(row.len() - 1));
    }
    if is_framed && cells.iter().all(|row| is_empty(row.first())) {
        cells.iter_mut().for_each(|row| *row = row.split_off(1));
    }
    if delimiter == '\t' && !spells_blanks(rows) {
        restore_tabs(rows, &mut cells);
    }
    Some(cells)
}

/// Puts back the empty fields that trimming each line, or the whole text, took away.
fn restore_tabs<'a>(rows: &[Token<'a>], cells: &mut Cells<'a>) {
    let blank = |at: usize| Token { text: "", place: rows[at].place };
    let (widest, height) = (cells.iter().map(Vec::len).max().unwrap_or(0), rows.len());
    if is_trimmed(rows) {
        // Trimming hides empty columns at the right. Assume a square if at most one is missing, and
        // otherwise at least 9 columns.
        let is_square =
            (widest..widest + 2).contains(&height) && BoxShape::for_size(height).is_ok();
        let size = if is_square { height } else { widest.max(9) };
        cells.iter_mut().enumerate().for_each(|(at, row)| row.resize(size, blank(at)));
        return;
    }
    if !rows[0].text.starts_with('\t') && !rows[0].text.is_empty() {
        let missing = widest - cells[0].len();
        cells[0].splice(..0, vec![blank(0); missing]);
    }
    if !rows[height - 1].text.ends_with('\t') {
        cells[height - 1].resize(widest, blank(height - 1));
    }
}

/// Cuts rows into cells by character column. This needs bars that line up, or else runs of spaces
/// that can only be blanks.
pub(crate) fn by_position<'a>(rows: &[Token<'a>]) -> Option<Cells<'a>> {
    if rows.iter().any(|row| row.text.contains(|c| is_blank_mark(c) || "\t,;".contains(c))) {
        return None;
    }
    let is_framed = rows.iter().all(|row| row.text.trim_start().starts_with('|'));
    let boxes = between_bars(rows, is_framed)?;
    let count = boxes[0].len();
    let fits = rows.len().is_multiple_of(count) && rows.len() / count > 1;
    let per_box = if fits { rows.len() / count } else { count };
    let is_large =
        |word: &Token<'_>| word.text.len() == 2 || word.text.contains(char::is_alphabetic);
    let has_numbers = per_box * count > 9;
    if has_numbers && !rows.iter().any(|row| row.words().iter().any(is_large)) {
        return None;
    }
    let widest = |at: usize| boxes.iter().map(|row| row[at].text.len()).max().unwrap_or(0);
    let mut widths: Vec<usize> = (0..count).map(widest).collect();
    if count == 1 {
        widths[0] = bare_width(rows)?;
    } else if !is_framed {
        // The last box may have lost its trailing spaces.
        widths[count - 1] = widths[count - 1].max(widths[count - 2].saturating_sub(1)).max(per_box);
    }
    let cut = |row: &Vec<Token<'a>>| {
        let parts = row
            .iter()
            .zip(&widths)
            .map(|(&part, &width)| spread(part, width, per_box, has_numbers));
        Some(parts.collect::<Option<Vec<_>>>()?.concat())
    };
    boxes.iter().map(cut).collect()
}

/// Each row split at its bars, if the bars stand in the same columns in every row.
fn between_bars<'a>(rows: &[Token<'a>], is_framed: bool) -> Option<Cells<'a>> {
    let parts = |row: &Token<'a>| {
        let mut parts = row.split(&|c| c == '|');
        if is_framed {
            parts.remove(0);
            parts.pop_if(|last| last.text.trim().is_empty());
        }
        parts
    };
    let boxes: Cells<'a> = rows.iter().map(parts).collect();
    let starts = |row: &[Token<'_>]| row.iter().map(|part| part.place.column).collect::<Vec<_>>();
    let line_up = boxes.iter().all(|row| !row.is_empty() && starts(row) == starts(&boxes[0]));
    line_up.then_some(boxes)
}

/// The width of rows without bars, whose cells are one or two columns wide.
fn bare_width(rows: &[Token<'_>]) -> Option<usize> {
    let longest = rows.iter().map(|row| row.text.trim_end().len()).max()?;
    let is_spaced = |row: &Token<'_>| row.text.bytes().skip(1).step_by(2).all(|b| b == b' ');
    let has_blanks = rows.iter().any(|row| row.text.trim_end().contains("  "));
    match longest.div_ceil(rows.len()) {
        1 if has_blanks => Some(rows.len()),
        2 if has_blanks && rows.iter().all(is_spaced) => Some(2 * rows.len()),
        _ => None,
    }
}

/// Assigns each digit in one row of a box to one of `count` equally wide cells, by where its middle
/// lies in the `width` columns. `None` if two digits land in one cell.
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
