//! The symbols in one row of a picture of overlapping grids.

use serde_json::Value;

use crate::format::read::value::number;
use crate::format::symbols::{is_blank_mark, is_null};
use crate::format::token::fold_line;

/// The longest line, in bytes. It is enough for any layout's grids written separately, followed by
/// the solution.
const LONGEST_LINE: usize = 16_384;
/// What stands for an empty field, and for a program's `null`.
pub(super) const NOTHING: u8 = b' ';
/// The one symbol that is never a cell.
pub(super) const GAP: u8 = b'#';

/// One row of a picture. Its symbols are `1` to `9` for digits, and any other byte for a blank or a
/// gap.
#[derive(Clone, Default)]
pub(super) struct Row {
    pub(super) symbols: Vec<u8>,
    /// The spaces before the first symbol.
    pub(super) indent: usize,
    /// The row is split by commas, semicolons or tabs. Such a sheet may have empty cells around the
    /// picture.
    pub(super) is_delimited: bool,
}

/// The part that a line of text plays in a picture.
pub(super) enum Kind {
    Row(Row),
    Blank,
    /// A line between rows, or the size of the picture above them.
    Frame,
    /// A header that numbers the columns, starting at this number. The rows may then be numbered
    /// too.
    Numbering(usize),
    Other,
}

pub(super) fn is_digit(symbol: u8) -> bool {
    matches!(symbol, b'1'..=b'9')
}

fn symbol(text: &str) -> Option<u8> {
    match *text.as_bytes() {
        [] => Some(NOTHING),
        [byte @ (b'0'..=b'9' | b'x' | b'X' | GAP)] => Some(byte),
        [byte] if is_blank_mark(byte.into()) => Some(byte),
        [digit @ b'0'..=b'9', b'.', b'0'] => Some(digit),
        _ => is_null(text).then_some(NOTHING),
    }
}

impl Row {
    pub(super) fn of_values(values: &[Value]) -> Option<Self> {
        let of_value = |value: &Value| match value {
            Value::Null => Some(NOTHING),
            Value::String(text) => symbol(text.trim()),
            other if *other == -1 => Some(GAP),
            other => number(other).filter(|&digit| digit <= 9).map(|digit| b'0' + digit as u8),
        };
        values.iter().map(of_value).collect::<Option<_>>().map(Self::plain)
    }

    pub(super) fn plain(symbols: Vec<u8>) -> Self {
        Self { symbols, ..Self::default() }
    }

    pub(super) fn has_digits(&self) -> bool {
        self.symbols.iter().copied().any(is_digit)
    }
}

/// Classifies the line `raw`, given the rows `above` it. `first` is the first column number, if a
/// header gave one; a row may then start with its own number.
pub(super) fn kind(raw: &str, above: &[Row], first: Option<usize>) -> Kind {
    if raw.len() > LONGEST_LINE {
        return Kind::Other;
    }
    let remark =
        raw.rfind(" #").filter(|&at| raw[at..].contains(|c: char| c.is_alphabetic() && c != 'x'));
    let line = fold_line(&raw[..remark.unwrap_or(raw.len())]);
    let words: Vec<_> =
        line.split([' ', '\t', ',', ';', '|']).filter(|word| !word.is_empty()).collect();
    let is_delimited = line.contains([',', ';', '\t']);
    if words.is_empty() && !is_delimited {
        return if line.contains('|') { Kind::Frame } else { Kind::Blank };
    }
    if let Some(first) = numbering(&words).filter(|_| !above.iter().any(Row::has_digits)) {
        return Kind::Numbering(first);
    }
    if above.is_empty() && is_extent(&words) || is_border(&line, above) {
        return Kind::Frame;
    }
    // Two-digit numbers show that this is a row of one large grid.
    let numbers = words.iter().skip(1).filter(|word| word.len() == 2 && word.parse::<u8>().is_ok());
    if words.len() > 9 && words.iter().all(|word| word.len() <= 2) && numbers.count() > 0 {
        return Kind::Other;
    }
    let own_number = (above.len() + first.unwrap_or(1)).to_string();
    let label = words.first().filter(|&&word| {
        let after = line.trim_start().strip_prefix(word).unwrap_or_default().trim_start();
        let is_set_off = first.is_some()
            || after.starts_with('|') && line.matches('|').count() < 12 && !is_delimited;
        word.strip_prefix(['r', 'R']) == Some(&own_number)
            || word.strip_suffix([':', ')']) == Some(&own_number)
            || word == own_number && is_set_off && line.trim_start_matches(' ').starts_with(word)
    });
    let line = label.and_then(|label| line.split_once(label)).map_or(&line[..], |(_, rest)| rest);
    let symbols: Option<Vec<u8>> = if is_delimited {
        let fields = line.split([',', ';', '\t']).skip(usize::from(label.is_some()));
        fields.map(|field| symbol(field.trim())).collect()
    } else {
        let marks = line.split_inclusive(|_| true).filter(|mark| !matches!(*mark, " " | "|"));
        marks.map(symbol).collect()
    };
    let indent = line.len() - line.trim_start_matches(' ').len();
    symbols.map_or(Kind::Other, |symbols| Kind::Row(Row { symbols, indent, is_delimited }))
}

/// The first number, if the words count up from 0 or 1: ten or more, or any number after a `c`.
fn numbering(words: &[&str]) -> Option<usize> {
    let numbers = words.strip_prefix(&["c"]).unwrap_or(words);
    let value = |word: &&str| word.trim_start_matches(['c', 'C']).parse::<usize>().ok();
    let first = numbers.first().and_then(value).filter(|&first| first <= 1)?;
    let counts_up = numbers.iter().zip(first..).all(|(word, number)| value(word) == Some(number));
    (counts_up && (numbers.len() >= 10 || numbers.len() < words.len())).then_some(first)
}

/// Whether the words give the rows and columns of a picture, as `21 21` and `21x33` do.
fn is_extent(words: &[&str]) -> bool {
    let sides: Vec<_> = words.iter().take(3).flat_map(|word| word.split('x')).collect();
    sides.len() == 2
        && sides.iter().all(|side| side.parse().is_ok_and(|side: u8| (6..=99).contains(&side)))
}

/// Whether `line` is a horizontal border. Plain dashes count as blank cells instead if the rows
/// above use `-` for blanks.
fn is_border(line: &str, above: &[Row]) -> bool {
    let has_dashes = || above.iter().any(|row| row.symbols.contains(&b'-'));
    line.chars().all(|c| " -+=|:".contains(c))
        && (line.contains(['+', '=', ':']) || line.contains("--") && !has_dashes())
}
