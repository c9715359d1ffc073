//! Puzzles that stand on one line, alone or among other fields.

use super::grid::role::{Line, Role, is_small_cell};
use crate::format::error::{excerpt, fault};
use crate::format::rules::maps;
use crate::format::symbols::{self, is_blank_mark, is_cell, is_square, is_symbol};
use crate::format::token::{Token, characters, is_separator};
use crate::format::unchecked::Unchecked;
use crate::format::{ReadError, ReadOptions, Symbols};
use crate::{Digit, DigitSet, Rules};

/// More cells than the longest row has.
const LONG: usize = Rules::MAX_SIZE + 1;
/// Nine places for each cell of a 9x9 grid.
const CANDIDATE_STRING: usize = 729;

type Puzzles = Vec<Result<Unchecked, ReadError>>;

/// Reads the cells of one puzzle.
type Decode<'a> = &'a dyn Fn(&[Token<'_>]) -> Result<Unchecked, ReadError>;

/// The puzzles on a line. `None` if the line holds no cells, or is short enough to be a row of a
/// grid. `usual` is the size of the puzzles around it.
pub(crate) fn read(line: &Line, usual: Option<usize>, options: &ReadOptions) -> Option<Puzzles> {
    let text = line.text.trim();
    let is_empty_grid = usual.is_some_and(|size| text.len() == size * size)
        && text.chars().all(|c| text.starts_with(c) && is_blank_mark(c));
    if matches!(line.role, Role::Gap | Role::Border | Role::Either) && !is_empty_grid {
        return None;
    }
    let comment = line.text.find('#').filter(|&at| at >= 16);
    let whole = line.token().slice(0, comment.unwrap_or(line.text.len()));
    let mut words = whole.split(&|c| is_separator(c) || "=(){}<>".contains(c));
    words.retain(|word| !word.text.is_empty());
    let decode = |tokens: &[Token<'_>]| {
        let expected = usual.filter(|_| !is_square(tokens.len()));
        symbols::size_of(tokens.len(), expected).and_then(|_| symbols::decode(tokens, options))
    };
    if let Some(tokens) = grouped(&words).or_else(|| with_spaces(whole, &words)) {
        return Some(vec![decode(&tokens)]);
    }
    among_fields(&words, &decode).or_else(|| {
        // With a column for each cell, a title row or an empty row has as many fields as a puzzle.
        // So require a cell, unless puzzles are already expected.
        let has_cells = usual.is_some() || words.iter().any(|word| is_cell(word.text, 9));
        let tokens = separated(whole, &words).filter(|_| has_cells)?;
        let each = if tokens.len() == 2 * 81 { 81 } else { tokens.len() };
        Some(join_parts(tokens.chunks(each).map(decode).collect()))
    })
}

/// A fast path for text that is only the digits and dots of one grid, as in most records.
pub(crate) fn read_plain(
    line: Token<'_>,
    options: &ReadOptions,
) -> Option<Result<Unchecked, ReadError>> {
    let size = Some(line.text.len().isqrt()).filter(|size| (4..=9).contains(size))?;
    let is_plain = size * size == line.text.len()
        && matches!(options.symbols, None | Some(Symbols::Standard))
        && line.text.bytes().all(|b| b == b'.' || (b'0'..=b'0' + size as u8).contains(&b));
    is_plain
        .then(|| Ok(Unchecked::new(line.text.bytes().map(|b| b.saturating_sub(b'0')).collect())))
}

/// Reads as a whole puzzle a line that [`read`] declined because it is short enough to be a row.
pub(crate) fn read_short(
    line: &Line,
    usual: Option<usize>,
    options: &ReadOptions,
) -> Result<Unchecked, ReadError> {
    if line.role == Role::Text {
        return Err(fault!(Malformed, "{} is no puzzle", excerpt(&line.text)));
    }
    let fields = line.token().split(&|c| matches!(c, ',' | ';' | '\t'));
    let cells = match fields.len() {
        16 => fields.into_iter().map(Token::trim).collect(),
        _ => characters(&line.token().words()),
    };
    let likeliest = (cells.len() < 12).then_some(9);
    symbols::size_of(cells.len(), usual.filter(|_| cells.len() != 16).or(likeliest))?;
    symbols::decode(&cells, options)
}

/// Whether `word` is digits in rising order, as a cell's candidates are.
pub(crate) fn is_rising(word: &str) -> bool {
    word.bytes().all(|b| matches!(b, b'1'..=b'9')) && word.as_bytes().is_sorted_by(|a, b| a < b)
}

/// Whether `word` is too long for a row and is mostly cells.
pub(crate) fn is_long_run(word: &str) -> bool {
    let is_usual = |c: &char| c.is_ascii_digit() || is_blank_mark(*c) || matches!(c, 'x' | 'X');
    let is_ruler = || word.chars().all(|c| "-_*".contains(c)) && word.len() != 81;
    let is_letter_grid = || match word.len() {
        36 => word.chars().all(|c| matches!(c, '.' | 'a'..='f' | 'A'..='F')),
        length => (length == 64 || length >= 80) && word.chars().all(is_symbol),
    };
    word.len() >= LONG
        && !is_ruler()
        && (word.chars().filter(is_usual).count() * 2 > word.len() || is_letter_grid())
}

/// Rows, bands or triples with separators between them: `.......1. 4........ ...`.
fn grouped<'a>(words: &[Token<'a>]) -> Option<Vec<Token<'a>>> {
    let length = words.first()?.text.len();
    let is_group =
        |word: &&Token<'_>| word.text.len() == length && word.text.chars().all(is_symbol);
    let groups = &words[..words.iter().take_while(is_group).count()];
    let (count, size) = (groups.len(), (groups.len() * length).isqrt());
    let is_grid = size > 5 && size * size == count * length;
    let fits_rows = size.is_multiple_of(length) || (length, count) == (27, 3);
    let are_all = |is_kind: &dyn Fn(&str) -> bool| groups.iter().all(|word| is_kind(word.text));
    let is_other = || {
        are_all(&is_rising)
            || are_all(&|word| word.len() == 5 && word.starts_with("**") && word.ends_with("**"))
            || count != length && are_all(&|word| word.chars().all(char::is_alphabetic))
    };
    (length > 2 && is_grid && fits_rows && !is_other()).then(|| characters(groups))
}

/// The cells of a line of 81 characters that contains spaces, either as its blanks or by mistake.
fn with_spaces<'a>(line: Token<'a>, words: &[Token<'a>]) -> Option<Vec<Token<'a>>> {
    let is_all =
        |allowed: &str| line.text.len() == 81 && line.text.chars().all(|c| allowed.contains(c));
    // The piece before a stray space must not pass for a smaller grid with a comment.
    if is_all(" .0123456789")
        && words.len() == 2
        && words[1].text.len() > 8
        && words[0].text.len() != words[1].text.len()
    {
        return Some(characters(words));
    }
    // A row of candidates has nine groups of rising digits, and a row of a large grid has numbers.
    let is_row = words.len() == 9 && words.iter().all(|word| is_rising(word.text))
        || words.len() > 9 && words.iter().all(|word| is_cell(word.text, words.len()));
    let is_puzzle = is_all(" 123456789") && words.len() > 2 && line.text.contains("  ") && !is_row;
    is_puzzle.then(|| characters(&[line]).into_iter().map(Token::trim).collect())
}

/// Reads the runs of cells in a line that may also hold identifiers, ratings and comments.
fn among_fields(words: &[Token<'_>], decode: Decode<'_>) -> Option<Puzzles> {
    let is_small =
        |word: &str| word.len() == 16 && words.len() > 1 && word.chars().all(is_small_cell);
    let is_hash = |word: &str| {
        matches!(word.len(), 32 | 36 | 40 | 64)
            && word.chars().all(|c| c.is_ascii_hexdigit() || c == '-')
            && word.contains(char::is_alphabetic)
            && word.contains(char::is_numeric)
    };
    let is_puzzle = |word: &&Token<'_>| {
        is_long_run(word.text) && !is_hash(word.text) && !is_other_code(word.text)
            || is_small(word.text)
    };
    let first = words.iter().find(|word| is_puzzle(word) || is_scientific(word.text))?;
    if is_scientific(first.text) {
        let error = fault!(
            Malformed,
            "{} is a puzzle that a spreadsheet has turned into a number, and its digits are lost; \
             import the column as text, or write blanks as dots",
            excerpt(first.text)
        );
        return Some(vec![Err(error.at(first.place))]);
    }
    if first.text.len() == CANDIDATE_STRING {
        return Some(vec![candidate_string(&characters(&[*first]))]);
    }
    if let Some(jigsaw) = with_map(*first, decode) {
        return Some(vec![Ok(jigsaw)]);
    }
    let runs = words.iter().filter(|word| word.text.len() == first.text.len()).filter(is_puzzle);
    let puzzles = join_parts(runs.map(|word| decode(&characters(&[*word]))).collect());
    let is_number = !first.text.starts_with('0') && first.text.bytes().all(|b| b.is_ascii_digit());
    Some(match &puzzles[0] {
        Ok(_) => puzzles,
        Err(error) if is_number && (65..81).contains(&first.text.len()) => {
            vec![Err(fault!(Malformed, "{error}; a spreadsheet may have dropped leading zeros"))]
        }
        Err(error) => vec![Err(error.clone())],
    })
}

/// Whether a long word is some program's own encoding: it has too many letters to be a damaged 9x9
/// puzzle, and the wrong letters or length to be a large grid.
fn is_other_code(word: &str) -> bool {
    let letters = || word.bytes().filter(|b| b.is_ascii_alphabetic() && b | 32 != b'x');
    let is_one_case = letters().all(|b| b < b'a') || letters().all(|b| b >= b'a');
    let may_be_large = word.len() > 120
        && is_one_case
        && letters().all(|b| usize::from((b | 32) - b'a') <= word.len().isqrt() + 1);
    letters().count() > 4 && !is_square(word.len()) && !is_square(word.len() / 2) && !may_be_large
}

/// Reads a run of givens and then regions, with nothing between them.
fn with_map(run: Token<'_>, decode: Decode<'_>) -> Option<Unchecked> {
    let (_, map) =
        run.text.split_at_checked(run.text.len() / 2).filter(|_| !is_square(run.text.len()))?;
    let mut puzzle = decode(&characters(&[run.slice(0, run.text.len() / 2)])).ok()?;
    puzzle.rules.set_regions(map.bytes().map(u32::from).collect());
    (map.len() == puzzle.givens.len() && maps::is_region_map(map.as_bytes())).then_some(puzzle)
}

/// Whether `word` is a long number in a spreadsheet's notation, such as `1.2E+80`.
pub(crate) fn is_scientific(word: &str) -> bool {
    let Some((mantissa, exponent)) = word.split_once("E+").or(word.split_once("e+")) else {
        return false;
    };
    exponent.parse::<u16>().is_ok_and(|exponent| exponent >= 10)
        && mantissa.chars().all(|c| c.is_ascii_digit() || c == '.' || c == ',')
}

/// Merges neighbouring grids on a line that are one puzzle: givens with their solution or region
/// map, in either order, or givens followed by a game in progress.
fn join_parts(puzzles: Puzzles) -> Puzzles {
    let mut joined: Puzzles = Vec::new();
    for puzzle in puzzles {
        let is_map = |one: &Unchecked| maps::is_region_map(&one.givens);
        let labels = |map: &Unchecked| map.givens.iter().copied().map(u32::from).collect();
        match (joined.last_mut(), puzzle) {
            (Some(Ok(puzzle)), Ok(map)) if is_map(&map) => puzzle.rules.set_regions(labels(&map)),
            (Some(Ok(map)), Ok(mut next)) if is_map(map) => {
                next.rules.set_regions(labels(map));
                *map = next;
            }
            (Some(Ok(puzzle)), Ok(next))
                if puzzle.solution.is_empty() && !next.givens.contains(&0) =>
            {
                puzzle.solution = next.givens;
            }
            (Some(Ok(full)), Ok(next))
                if !full.givens.contains(&0) && next.is_start_of(&full.givens) =>
            {
                *full = Unchecked { solution: std::mem::take(&mut full.givens), ..next };
            }
            (Some(Ok(puzzle)), Ok(next)) if puzzle.is_start_of(&next.givens) => {
                puzzle.entries = next.givens
            }
            (_, puzzle) => joined.push(puzzle),
        }
    }
    joined
}

/// A field or word for each cell: `0,0,5,...`.
fn separated<'a>(line: Token<'a>, words: &[Token<'a>]) -> Option<Vec<Token<'a>>> {
    let mut fields: Vec<_> =
        line.split(&|c| matches!(c, ',' | ';' | '\t')).into_iter().map(Token::trim).collect();
    if !is_square(fields.len()) {
        fields.pop_if(|last| last.text.is_empty());
    }
    let has_empty_fields =
        fields.len() > words.len() && (is_square(fields.len()) || !is_square(words.len()));
    let tokens = if has_empty_fields { fields } else { words.to_vec() };
    let size = tokens.len().isqrt().max(9);
    let strange = tokens.iter().filter(|token| !is_cell(token.text, size)).count();
    (tokens.len() >= 35 && strange * 8 <= tokens.len()).then_some(tokens)
}

/// Nine characters for each cell, which show its candidates.
fn candidate_string(tokens: &[Token<'_>]) -> Result<Unchecked, ReadError> {
    let mut puzzle = Unchecked { is_candidate_grid: true, ..Unchecked::new(vec![0; 81]) };
    for (cell, places) in tokens.chunks(9).enumerate() {
        let mut set = DigitSet::EMPTY;
        for token in places {
            match token.text.parse().ok().map(Digit::new) {
                Some(digit) => set |= digit.into_iter().collect(),
                None if token.text.chars().all(is_blank_mark) => {}
                None => {
                    let error = fault!(Malformed, "{} is no candidate", excerpt(token.text));
                    return Err(error.at(token.place));
                }
            }
        }
        puzzle.givens[cell] = set.single().map_or(0, Digit::get);
        puzzle.record.marks.push(if set.len() > 1 { set } else { DigitSet::EMPTY });
    }
    Ok(puzzle)
}
