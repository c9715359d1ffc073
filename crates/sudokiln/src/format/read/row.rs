//! What one line can be in a grid of rows: cells, a border, labels or mere text.

use super::split::{characters, fold_line, is_separator};
use crate::format::error::Place;
use crate::format::symbols::{Token, is_blank_mark, is_null};

/// The part that a line can play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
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

/// A line in folded form.
#[derive(Clone, Debug)]
pub(super) struct Line {
    pub(super) number: u64,
    pub(super) text: String,
    pub(super) role: Role,
}

impl Line {
    pub(super) fn new(number: u64, raw: &str) -> Self {
        let mut text = fold_line(raw);
        blank_out_wrapping(&mut text);
        let mut line = Self { number, text, role: Role::Text };
        line.role = role(line.token());
        line
    }

    pub(super) fn token(&self) -> Token<'_> {
        Token { text: &self.text, place: Place { line: self.number, column: 1 } }
    }

    /// How many characters it has besides separators.
    pub(super) fn weight(&self) -> usize {
        self.text.chars().filter(|&c| !is_separator(c)).count()
    }

    /// How many commas, semicolons and tabs it has.
    pub(super) fn delimiters(&self) -> usize {
        self.text.matches([',', ';', '\t']).count()
    }

    /// Whether it is a sheet's row with nothing in it.
    pub(super) fn is_empty_row(&self) -> bool {
        self.role == Role::Row && self.weight() == 0
    }

    /// Whether it could be a number, a size or a date above a grid.
    pub(super) fn is_numbering(&self) -> bool {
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

    /// Whether it labels the columns, as `1 2 3 ...` or `A B C ...` do.
    pub(super) fn is_column_labels(&self) -> bool {
        let words = self.token().words();
        // A row of a sheet can count up too, but has empty fields besides.
        let fields = self.delimiters().max(self.text.matches('|').count().saturating_sub(2));
        let are_labels =
            |labels: &[Token<'_>]| labels.len() >= fields.max(4) && is_sequence(labels);
        are_labels(&words) || are_labels(&characters(&words))
    }

    /// Whether it has no digit above 4 and no letter, as a 4x4 puzzle on one line.
    pub(super) fn is_small(&self) -> bool {
        self.text.chars().all(|c| is_small_cell(c) || is_separator(c))
    }
}

pub(super) fn is_small_cell(c: char) -> bool {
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

/// Whether words are cells or runs of cells. Large grids have letters, but not as language does.
fn is_cells(words: &[Token<'_>], is_separated: bool) -> bool {
    let is_even = words.iter().all(|word| word.text.len() == words[0].text.len());
    let row_length = words.iter().map(|word| word.text.len()).sum::<usize>();
    let is_cell_word = |word: &str| {
        let is_symbol = |c: char| c.is_ascii_alphanumeric() || is_blank_mark(c);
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

/// Whether `labels` count up from the start: `1`, `0`, `A`, `r1` or `c1`. `I` may be left out.
pub(super) fn is_sequence(labels: &[Token<'_>]) -> bool {
    let labels: Vec<&str> = labels.iter().map(|label| label.text.trim_matches('*')).collect();
    let number = |label: &str| {
        label.trim_start_matches(['r', 'R', 'c', 'C']).trim_end_matches(['.', ')']).parse().ok()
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
pub(super) fn strip_labels<'a>(rows: &[Token<'a>]) -> Option<Vec<Token<'a>>> {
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
