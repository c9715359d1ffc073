//! From the spelling of cells to their values: blanks, alphabets, numbers and pencil marks.

use super::error::{excerpt, fault};
use super::token::Token;
use super::unchecked::Unchecked;
use super::{ReadError, ReadOptions, Symbols};
use crate::{Cell, Digit, DigitSet, Rules};

/// The sizes that most published puzzles have.
pub(crate) const COMMON_SIZES: [usize; 6] = [4, 6, 9, 12, 16, 25];

/// Whether so many cells make a square.
pub(crate) fn is_square(count: usize) -> bool {
    count.isqrt().pow(2) == count
}

/// Whether `character` is a digit or a blank in some spelling.
pub(crate) fn is_symbol(character: char) -> bool {
    character.is_ascii_alphanumeric() || is_blank_mark(character)
}

/// Whether `character` stands for a blank in some spelling. `0` and `X` can be digits too.
pub(crate) fn is_blank_mark(character: char) -> bool {
    matches!(character, '.' | '_' | '*' | '-' | '?')
}

/// Whether `word` is a program's name for a missing value.
pub(crate) fn is_null(word: &str) -> bool {
    let names = ["null", "none", "nil", "nan", "na", "undefined", "false", "-1", "&nbsp;"];
    names.iter().chain(&["n/a", "#n/a", "<na>", "\\n"]).any(|name| word.eq_ignore_ascii_case(name))
}

/// The number of rows of a grid with so many cells.
pub(crate) fn size_of(cells: usize, expected: Option<usize>) -> Result<usize, ReadError> {
    let sizes = Rules::MIN_SIZE..=Rules::MAX_SIZE;
    let usual = || COMMON_SIZES.into_iter().min_by_key(|size| cells.abs_diff(size * size));
    let exact = Some(cells.isqrt()).filter(|size| size * size == cells && sizes.contains(size));
    let is_far = |size: usize| cells > 100 && cells.abs_diff(size * size) * 8 > size * size;
    if expected.or(exact).is_none() && usual().is_some_and(is_far) {
        return Err(fault!(
            Malformed,
            "there are {cells} cells, which is no grid in any known format"
        ));
    }
    match expected.or(exact).or_else(usual).unwrap_or(9) {
        size if !sizes.contains(&size) => Err(crate::RulesError::Size { size }.into()),
        size if size * size == cells => Ok(size),
        size => Err(crate::GridError::Length { found: cells, size }.into()),
    }
}

/// The values of a line in the standard symbols, whatever its length.
pub(crate) fn standard_line(line: &str) -> Result<Vec<u8>, ReadError> {
    let value = |symbol| match symbol {
        '.' | '0' => Ok(0),
        _ => Digit::from_symbol(symbol).map(Digit::get).ok_or_else(|| {
            fault!(Malformed, "{} is neither a digit nor a blank", excerpt(&symbol.to_string()))
        }),
    };
    line.chars().map(value).collect()
}

/// The digit, or -1, that a number such as `5.00` or `1.2e+01` stands for.
pub(crate) fn whole_number(word: &str) -> Option<i8> {
    // With more digits before the point, or a zero first, it is a run of cells.
    let point = word.trim_start_matches('-').find(['.', 'e', 'E'])?;
    let is_number = (point == 1 || point == 2 && !word.starts_with('0'))
        && !word.ends_with('.')
        && word.contains(['e', 'E']) == word.contains('+');
    let number: f64 = word.parse().ok().filter(|_| is_number)?;
    ((-1.0..=25.0).contains(&number) && number.fract() == 0.0).then_some(number as i8)
}

/// What a token is, before the set of symbols is known.
#[derive(Clone, Copy, PartialEq)]
enum TokenKind {
    Blank,
    /// A missing value in a program's data, beside which 0 may well be a digit.
    Null,
    Number(u8),
    /// Counted from 0 for `A`.
    Letter(u8),
    /// A player's digit, as `u7` or `+7`.
    Entry(u8),
    Marks(DigitSet),
    Unknown,
}

const LETTER_X: TokenKind = TokenKind::Letter(b'x' - b'a');

fn kind_of(text: &str, size: usize) -> TokenKind {
    match *text.as_bytes() {
        [digit @ b'0'..=b'9'] => return TokenKind::Number(digit - b'0'),
        [letter] if letter.is_ascii_alphabetic() => return TokenKind::Letter((letter | 32) - b'a'),
        [b'u' | b'U' | b'+', digit @ b'1'..=b'9'] => return TokenKind::Entry(digit - b'0'),
        _ if text.len() < 3 && text.chars().all(is_blank_mark) => return TokenKind::Blank,
        [b'*', b'*', .., b'*', b'*'] if text.len() > 4 => {
            return kind_of(text.trim_matches('*'), size);
        }
        _ if is_null(text) => return TokenKind::Null,
        _ => {}
    }
    // Data frames print whole numbers as "5.0" or "5." once a column has a missing value.
    let whole = whole_number(text).map(|number| number.to_string());
    let whole = whole.as_deref().or(text.strip_suffix('.')).unwrap_or(text);
    let is_number = whole.len() == 1 || whole.len() == 2 && (size > 9 || whole.starts_with('0'));
    if let Some(number) = whole.parse().ok().filter(|_| is_number) {
        return TokenKind::Number(number);
    }
    let inner = text.trim_matches(['{', '}', '(', ')', '[', ']']);
    let digits = inner.chars().map(|symbol| Digit::from_symbol(symbol).filter(|_| size <= 9));
    match digits.collect::<Option<DigitSet>>() {
        Some(set) if set.len() == inner.len() && set.mask() >> size.min(9) == 0 => {
            TokenKind::Marks(set)
        }
        _ => TokenKind::Unknown,
    }
}

/// Whether `text` could be one cell of a grid with `size` rows.
pub(crate) fn is_cell(text: &str, size: usize) -> bool {
    match kind_of(text, size) {
        TokenKind::Number(number) => text.len() == 1 || usize::from(number) <= size,
        other => other != TokenKind::Unknown,
    }
}

/// Works out the set of symbols from those that occur.
fn infer(kinds: &[TokenKind], size: usize) -> Result<Symbols, ReadError> {
    let (mut top_number, mut top_letter) = (0, None);
    for &kind in kinds {
        match kind {
            TokenKind::Number(number) => top_number = top_number.max(usize::from(number)),
            TokenKind::Letter(letter) if kind != LETTER_X || size > 23 => {
                top_letter = top_letter.max(Some(usize::from(letter)));
            }
            _ => {}
        }
    }
    let is_zero = |kind: &&TokenKind| **kind == TokenKind::Number(0);
    let zero_can_be_digit = kinds.contains(&TokenKind::Number(0))
        && kinds.chunks(size).all(|row| row.iter().filter(is_zero).count() <= 1)
        && top_number.max(top_letter.map_or(0, |letter| letter + 10)) < size;
    let has_other_blanks =
        kinds.contains(&TokenKind::Null) || size > 9 && kinds.contains(&TokenKind::Blank);
    match top_letter {
        Some(letter) if top_number == 0 && letter + 10 > size => Ok(Symbols::Letters),
        Some(_) if zero_can_be_digit => Ok(Symbols::Hex),
        Some(_) if top_number == 0 => Err(fault!(
            Ambiguous,
            "the grid has letters but no digits, so A could be 1 or 10; \
             choose with --symbols a-p or --symbols 1-9a-p"
        )),
        None if zero_can_be_digit && has_other_blanks => Ok(Symbols::ZeroBased),
        _ => Ok(Symbols::Standard),
    }
}

/// The value of a single symbol, which may be out of range, or 0 for a blank.
fn value(kind: TokenKind, symbols: Symbols, size: usize) -> Option<u8> {
    use Symbols::{Hex, Letters, Standard, ZeroBased};
    match (kind, symbols) {
        (TokenKind::Blank | TokenKind::Null, _) => Some(0),
        (LETTER_X, _) if symbols != Letters || size < 24 => Some(0),
        (TokenKind::Number(number), Hex | ZeroBased) => Some(number + 1),
        (TokenKind::Number(1..), Letters) => None,
        (TokenKind::Number(number), _) => Some(number),
        (TokenKind::Letter(letter), Letters) => Some(letter + 1),
        (TokenKind::Letter(letter), Standard) => Some(letter + 10),
        (TokenKind::Letter(letter), Hex) => Some(letter + 11),
        _ => None,
    }
}

/// Reads a whole grid's cells.
pub(crate) fn decode(tokens: &[Token<'_>], options: &ReadOptions) -> Result<Unchecked, ReadError> {
    let size = size_of(tokens.len(), None)?;
    let kinds: Vec<TokenKind> = tokens.iter().map(|token| kind_of(token.text, size)).collect();
    let symbols = options.symbols.map_or_else(|| infer(&kinds, size), Ok)?;
    // Allow candidates only if they outnumber the blanks. Otherwise a stray "12" is a typing slip.
    let count = |wanted: fn(&TokenKind) -> bool| kinds.iter().filter(|&kind| wanted(kind)).count();
    let allows_marks = count(|kind| matches!(kind, TokenKind::Marks(_)))
        > count(|kind| matches!(kind, TokenKind::Blank | TokenKind::Null | TokenKind::Number(0)));

    let mut puzzle = Unchecked::new(vec![0; tokens.len()]);
    for (index, (&kind, token)) in kinds.iter().zip(tokens).enumerate() {
        match (kind, value(kind, symbols, size)) {
            (_, Some(value)) if usize::from(value) <= size => puzzle.givens[index] = value,
            (TokenKind::Entry(value), _) => {
                puzzle.entries.resize(tokens.len(), 0);
                puzzle.entries[index] = value;
            }
            (TokenKind::Marks(set), _) if allows_marks => {
                puzzle.record.marks.resize(tokens.len(), DigitSet::EMPTY);
                puzzle.record.marks[index] = set;
                puzzle.is_candidate_grid = true;
            }
            _ => {
                let (cell, text) = (Cell::new(index).label(size), excerpt(token.text));
                let hint = if size > 9 { "; --symbols says how digits are spelled" } else { "" };
                let error = fault!(
                    Malformed,
                    "{cell} holds {text}, which is neither a blank nor a digit of a \
                     {size}x{size} grid{hint}"
                );
                return Err(error.at(token.place));
            }
        }
    }
    Ok(puzzle)
}
