//! Folding look-alike characters to ASCII, and cutting text into tokens that know their place.

use crate::format::error::Place;
use crate::format::symbols::Token;

/// The ASCII character that `c` stands for in a grid, or `c` itself.
pub(super) fn fold(c: char) -> char {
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

/// Folds a line, and blanks out quotes and square brackets. Every character keeps its column.
pub(super) fn fold_line(line: &str) -> String {
    let plain = |c| match fold(c) {
        '"' | '\'' | '`' | '[' | ']' => ' ',
        '!' => '|',
        other => other,
    };
    line.replace("[ ]", " . ").chars().map(plain).collect()
}

/// Whether `c` parts cells or groups of cells.
pub(super) fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | '|' | ':' | '/')
}

impl<'a> Token<'a> {
    /// The part in a range of bytes.
    pub(super) fn slice(self, from: usize, to: usize) -> Self {
        let column = self.place.column_after(self.text[..from].chars().count());
        Token { text: &self.text[from..to], place: Place { column, ..self.place } }
    }

    /// Without spaces at either end.
    pub(super) fn trim(self) -> Self {
        let text = self.text.trim_end_matches(' ');
        self.slice(text.len() - text.trim_start_matches(' ').len(), text.len())
    }

    /// The pieces between ASCII separators, empty ones too.
    pub(super) fn split(self, is_separator: &dyn Fn(char) -> bool) -> Vec<Self> {
        let mut place = self.place;
        let piece = |text: &'a str| {
            let token = Token { text, place };
            place.column = place.column_after(text.chars().count() + 1);
            token
        };
        self.text.split(is_separator).map(piece).collect()
    }

    /// The runs of characters between separators.
    pub(super) fn words(self) -> Vec<Self> {
        let mut words = self.split(&is_separator);
        words.retain(|word| !word.text.is_empty());
        words
    }
}

/// A token for each character of `words`.
pub(super) fn characters<'a>(words: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut tokens = Vec::with_capacity(words.iter().map(|word| word.text.len()).sum());
    for word in words {
        for (nth, (at, character)) in word.text.char_indices().enumerate() {
            let place = Place { column: word.place.column_after(nth), ..word.place };
            tokens.push(Token { text: &word.text[at..at + character.len_utf8()], place });
        }
    }
    tokens
}
