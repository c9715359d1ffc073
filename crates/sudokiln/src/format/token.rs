//! Folding look-alike characters to ASCII, and cutting text into tokens that know their place.

use super::error::Location;
use super::symbols::{is_null, whole_number};

/// The text of one cell, and where it stands.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Token<'a> {
    pub(crate) text: &'a str,
    pub(crate) place: Location,
}

/// The ASCII character that `c` stands for in a grid, or `c` itself.
pub(crate) fn fold(c: char) -> char {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
        '\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{202f}' | '\u{3000}' | '\u{feff}' => ' ',
        '\u{c}' | '\u{1a}' | '╲' | '╱' | '╳' | '░' => ' ',
        '、' => ',',
        '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' | '○' | '◯' | '☐' | '⬜' => '.',
        '〇' => '0',
        '‐'..='―' | '−' => '-',
        '×' => 'x',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '│' | '┃' | '║' | '╎' | '╏' | '┆' | '┇' | '┊' | '┋' | '¦' | '‖' => '|',
        '\u{2500}'..='\u{257f}' => '=',
        _ => c,
    }
}

/// Folds a line, and blanks out quotes and square brackets. Characters keep their columns, except
/// after an ellipsis, which was three dots before it was autocorrected.
pub(crate) fn fold_line(line: &str) -> String {
    let plain = |c| match fold(c) {
        '"' | '\'' | '`' | '[' | ']' => ' ',
        '!' => '|',
        other => other,
    };
    let mut text: String = line.replace("[ ]", " . ").chars().map(plain).collect();
    if text.contains(['A', '/', '…', '‥']) {
        let spellings = [
            ("#N/A", "  NA"),
            ("N/A", " NA"),
            ("n/a", " NA"),
            ("<NA>", " NA "),
            ("…", "..."),
            ("‥", ".."),
        ];
        text = spellings.iter().fold(text, |text, (from, to)| text.replace(from, to));
    }
    without_fractions(&text).unwrap_or(text)
}

/// A line of numbers such as `5.00`, `5,0` or `1.2e+01` with each written as a whole number.
fn without_fractions(line: &str) -> Option<String> {
    let has_decimal_comma = line.contains([';', '\t']);
    let is_break = |c| is_separator(c) && !(c == ',' && has_decimal_comma);
    let whole = |word: &str| {
        if word.len() <= 2 || is_null(word) {
            return Some(word.to_owned());
        }
        whole_number(&word.replace(',', ".")).map(|number| format!("{number:<0$}", word.len()))
    };
    let piece = |piece: &str| {
        let word = piece.trim_end_matches(is_break);
        Some(whole(word)? + &piece[word.len()..])
    };
    let may_be_numbers =
        line.contains('+') || line.contains(['.', ',']) && line.split(is_break).count() >= 4;
    may_be_numbers.then(|| line.split_inclusive(is_break).map(piece).collect())?
}

/// Whether `c` parts cells or groups of cells.
pub(crate) fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | '|' | ':' | '/')
}

impl<'a> Token<'a> {
    /// The part in a range of bytes.
    pub(crate) fn slice(self, from: usize, to: usize) -> Self {
        let column = self.place.column_after(self.text[..from].chars().count());
        Token { text: &self.text[from..to], place: Location { column, ..self.place } }
    }

    /// Without spaces at either end.
    pub(crate) fn trim(self) -> Self {
        let text = self.text.trim_end_matches(' ');
        self.slice(text.len() - text.trim_start_matches(' ').len(), text.len())
    }

    /// The pieces between ASCII separators, empty ones too.
    pub(crate) fn split(self, is_separator: &dyn Fn(char) -> bool) -> Vec<Self> {
        let mut place = self.place;
        let piece = |text: &'a str| {
            let token = Token { text, place };
            place.column = place.column_after(text.chars().count() + 1);
            token
        };
        self.text.split(is_separator).map(piece).collect()
    }

    /// The runs of characters between separators.
    pub(crate) fn words(self) -> Vec<Self> {
        let mut words = self.split(&is_separator);
        words.retain(|word| !word.text.is_empty());
        words
    }
}

/// A token for each character of `words`.
pub(crate) fn characters<'a>(words: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut tokens = Vec::with_capacity(words.iter().map(|word| word.text.len()).sum());
    for word in words {
        for (nth, (at, character)) in word.text.char_indices().enumerate() {
            let place = Location { column: word.place.column_after(nth), ..word.place };
            tokens.push(Token { text: &word.text[at..at + character.len_utf8()], place });
        }
    }
    tokens
}
