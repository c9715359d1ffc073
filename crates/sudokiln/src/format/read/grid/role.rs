//! What one line can be in a grid of rows: cells, a border, labels or mere text.

use crate::format::error::Location;
use crate::format::symbols::{is_blank_mark, is_cell, is_null, is_symbol};
use crate::format::token::{Token, characters, fold_line, is_separator};

/// The part that a line can play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// Nothing but spaces.
    Gap,
    /// A horizontal line of a drawing.
    Border,
    /// A border or a row of blanks, such as `---|---|---`. The other rows decide.
    Either,
    /// Cells.
    Row,
    Text,
}

/// A line after `fold_line` has replaced look-alike characters with ASCII, and its role.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub(crate) number: u64,
    pub(crate) text: String,
    pub(crate) role: Role,
}

impl Line {
    pub(crate) fn new(number: u64, raw: &str) -> Self {
        let mut text = fold_line(raw);
        blank_out_wrapping(&mut text);
        let mut line = Self { number, text, role: Role::Text };
        line.role = role(line.token());
        line
    }

    pub(crate) fn token(&self) -> Token<'_> {
        Token { text: &self.text, place: Location { line: self.number, column: 1 } }
    }

    /// How many characters it has besides separators.
    pub(crate) fn symbol_count(&self) -> usize {
        self.text.chars().filter(|&c| !is_separator(c)).count()
    }

    /// How many commas, semicolons and tabs it has.
    pub(crate) fn delimiters(&self) -> usize {
        self.text.matches([',', ';', '\t']).count()
    }

    /// Whether it is a sheet's row with nothing in it.
    pub(crate) fn is_empty_row(&self) -> bool {
        self.role == Role::Row && self.symbol_count() == 0
    }

    /// Whether it could be a number, a size or a date above a grid.
    pub(crate) fn is_numbering(&self) -> bool {
        let text = self.text.trim_matches(' ');
        let numbers: Vec<&str> = text.split(['-', '/', 'x', '.']).collect();
        let are_numbers = |numbers: &[&str]| numbers.iter().all(|n| n.parse::<u16>().is_ok());
        match numbers[..] {
            [number] | [number, ""] => number.len() <= 3 && are_numbers(&[number]),
            [height, width] => text.contains('x') && height == width && are_numbers(&numbers),
            [a, b, c] => {
                matches!([a, b, c].map(str::len), [4, 2, 2] | [2, 2, 4]) && are_numbers(&numbers)
            }
            _ => false,
        }
    }

    /// Its numbers, if it could state a size above a grid, as `9`, `9 9`, `9x9` and `6 2 3` do.
    pub(crate) fn sizes(&self) -> Option<Vec<usize>> {
        let words =
            self.text.split(|c| is_separator(c) || c == 'x').filter(|word| !word.is_empty());
        let number =
            |word: &str| word.parse().ok().filter(|_| word.len() <= 2 && !word.starts_with('0'));
        let sizes: Vec<usize> = words.take(4).map(number).collect::<Option<_>>()?;
        // In a sheet, sizes fill the leftmost fields with no empty field between them.
        let start = self.text.trim_end_matches(is_separator);
        let is_packed =
            start.matches([',', ';', '\t', 'x']).count() < sizes.len() && !start.contains("  ");
        (is_packed && sizes.len() <= 3 && !self.text.contains('|')).then_some(sizes)
    }

    /// Whether it labels the columns, as `1 2 3 ...` or `A B C ...` do.
    pub(crate) fn is_column_labels(&self) -> bool {
        let words = self.token().words();
        // A row of a sheet can count up too, but has empty fields besides.
        let fields = self.delimiters().max(self.text.matches('|').count().saturating_sub(2));
        let are_labels =
            |labels: &[Token<'_>]| labels.len() >= fields.max(4) && is_sequence(labels);
        are_labels(&words) || are_labels(&characters(&words))
    }

    /// Whether it has no digit above 4 and no letter, as a 4x4 puzzle on one line.
    pub(crate) fn is_small(&self) -> bool {
        self.text.chars().all(|c| is_small_cell(c) || is_separator(c))
    }
}

pub(crate) fn is_small_cell(c: char) -> bool {
    matches!(c, '0'..='4' | 'x' | 'X') || is_blank_mark(c)
}

/// Blanks out `Row` before a row's number, and the brackets around one row of a program's array.
fn blank_out_wrapping(text: &mut String) {
    let from = text.len() - text.trim_start().len();
    let inner = text.trim().trim_end_matches(',');
    let to = from + inner.len();
    if inner.get(..3).is_some_and(|start| start.eq_ignore_ascii_case("row"))
        && inner[3..].trim_start().starts_with(|c: char| c.is_ascii_digit())
    {
        text.replace_range(from..from + 3, "   ");
    } else if inner.starts_with(['(', '{']) && inner.find([')', '}']) == Some(inner.len() - 1) {
        text.replace_range(from..=from, " ");
        text.replace_range(to - 1..to, " ");
    }
}

fn role(line: Token<'_>) -> Role {
    let text = line.text.trim_matches(' ');
    let is_all = |allowed: &str| text.chars().all(|c| allowed.contains(c));
    if text.is_empty() {
        Role::Gap
    } else if is_all("| -") || is_all("| _") || is_all("| *") {
        Role::Either
    } else if is_all("|.? \t,;") || is_all("-_* \t,;") && text.contains(['\t', ',', ';']) {
        Role::Row
    } else if is_all("|-_*.:+=~#/\\ \t") {
        Role::Border
    } else if is_cells(&line.words(), text.contains(is_separator)) {
        Role::Row
    } else {
        Role::Text
    }
}

/// Whether `words` are cells or runs of cells. Large grids use letters as digits, so a word of
/// mostly letters passes only if none repeats and it looks like part of a row.
fn is_cells(words: &[Token<'_>], is_separated: bool) -> bool {
    let is_even = words.iter().all(|word| word.text.len() == words[0].text.len());
    let row_length = words.iter().map(|word| word.text.len()).sum::<usize>();
    let is_cell_word = |word: &str| {
        let letters = || word.bytes().filter(|b| b.is_ascii_alphabetic() && b | 32 != b'x');
        let index = |letter: u8| usize::from((letter | 32) - b'a');
        let count = letters().count();
        let distinct = letters().fold(0_u32, |set, b| set | 1 << index(b)).count_ones() as usize;
        let is_one_case = letters().all(|b| b < b'a') || letters().all(|b| b >= b'a');
        let is_mostly_letters = count > 1 && count * 2 > word.len();
        let fits_row = || {
            is_one_case && distinct == count && is_even && letters().all(|b| index(b) < row_length)
        };
        word.trim_matches(['(', ')', '{', '}', '+']).chars().all(is_symbol)
            && (!is_mostly_letters
                || fits_row()
                || words.len() > 3 && distinct == count && count < word.len())
    };
    words.iter().all(|word| is_null(word.text) && is_separated || is_cell_word(word.text))
}

/// Whether `labels` count up from the start: `1`, `0`, `A`, `r1` or `V1`. `I` may be left out.
pub(crate) fn is_sequence(labels: &[Token<'_>]) -> bool {
    let labels: Vec<&str> = labels.iter().map(|label| label.text.trim_matches('*')).collect();
    let number = |label: &str| {
        label
            .trim_start_matches(|c: char| c.is_ascii_alphabetic())
            .trim_end_matches(['.', ')'])
            .parse()
            .ok()
    };
    let counts_from = |first| labels.iter().zip(first..).all(|(label, n)| number(label) == Some(n));
    let spells = |alphabet: &str| {
        let letter = |at| alphabet.get(at..=at).unwrap_or_default();
        labels.iter().enumerate().all(|(at, label)| label.eq_ignore_ascii_case(letter(at)))
    };
    labels.len() > 1
        && (counts_from(0_usize)
            || counts_from(1)
            || spells("abcdefghijklmnopqrstuvwxy")
            || spells("abcdefghjklmnopqr")
            || spells("123456789abcdefghijklmnop"))
}

/// The rows without their labels, if they are labelled.
pub(crate) fn strip_labels<'a>(rows: &[Token<'a>]) -> Option<Vec<Token<'a>>> {
    let label_of = |row: &Token<'a>| {
        let from = row.text.find(|c| !is_separator(c))?;
        let to = from + row.text[from..].find(is_separator)?;
        Some((
            row.slice(from, to),
            row.slice(to + usize::from(!row.text[to..].starts_with('|')), row.text.len()),
        ))
    };
    let (labels, rows): (Vec<_>, Vec<_>) =
        rows.iter().map(label_of).collect::<Option<Vec<_>>>()?.into_iter().unzip();
    if !is_sequence(&labels) {
        return None;
    }
    let without_echo = |(row, label): (&Token<'a>, &Token<'a>)| {
        let text = row.text.trim_end().strip_suffix(label.text)?;
        text.ends_with(is_separator).then_some(Token { text, ..*row })
    };
    Some(rows.iter().zip(&labels).map(without_echo).collect::<Option<_>>().unwrap_or(rows))
}

/// Strips the signs that forums put on the cells of a solving step, as in `*18`, `A135` and `13-5`.
/// `None` unless `raw` is a row of nine cells' candidates with such signs.
pub(crate) fn without_step_marks(raw: &str) -> Option<String> {
    let is_break = |c| matches!(c, ' ' | '\t' | '|' | ':' | '│');
    let words: Vec<&str> = raw.split(is_break).filter(|word| !word.is_empty()).take(11).collect();
    let digits = |word: &str| word.chars().filter(char::is_ascii_digit).collect::<String>();
    let is_marked = |word: &str| digits(word) != word && !is_cell(word, 9);
    let is_candidates = |word: &&str| {
        let own = digits(word);
        let is_sign = |c: char| c.is_ascii_graphic() && !".,;_".contains(c);
        word.chars().all(is_sign)
            && word.len() <= own.len() + 3
            && own != "0"
            && !own.is_empty()
            && is_cell(&own, 9)
    };
    // A tenth word is the row's label, and nine words of one length are a whole puzzle.
    let cells = words.get(words.len().checked_sub(9).filter(|&extra| extra <= 1)?..)?;
    let is_row = cells.iter().all(is_candidates)
        && cells.iter().any(|word| is_marked(word))
        && cells.iter().any(|word| digits(word).len() > 1)
        && cells.iter().any(|word| word.len() != cells[0].len());
    let piece = |piece: &str| match piece.trim_end_matches(is_break) {
        word if is_marked(word) && cells.contains(&word) => {
            format!("{:<1$}", digits(word), word.len()) + &piece[word.len()..]
        }
        _ => piece.to_owned(),
    };
    is_row.then(|| raw.split_inclusive(is_break).map(piece).collect())
}
