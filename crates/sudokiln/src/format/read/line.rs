//! Puzzles that stand on one line, alone or among other fields.

use super::row::{Line, Role, is_small_cell};
use super::split::{characters, is_separator};
use crate::format::draft::Draft;
use crate::format::error::{excerpt, fault};
use crate::format::symbols::{self, Token, is_blank_mark, is_cell};
use crate::format::{ReadError, ReadOptions};
use crate::{Cell, Digit, DigitSet, Grid, Rules};

/// More cells than the longest row has.
const LONG: usize = Rules::MAX_SIZE + 1;
/// Nine places for each cell of a 9x9 grid.
const CANDIDATE_STRING: usize = 729;

type Drafts = Vec<Result<Draft, ReadError>>;

/// The puzzles on a line, or nothing if it is too short for one or is no cells at all. `usual` is
/// the size of the puzzles around it.
pub(super) fn read(line: &Line, usual: Option<usize>, options: &ReadOptions) -> Option<Drafts> {
    let text = line.text.trim();
    let is_empty_grid = usual.is_some_and(|size| text.len() == size * size)
        && text.chars().all(|c| text.starts_with(c) && is_blank_mark(c));
    if matches!(line.role, Role::Gap | Role::Border | Role::Either) && !is_empty_grid {
        return None;
    }
    let whole = line.token();
    let whole =
        whole.slice(0, whole.text.find('#').filter(|&at| at >= 16).unwrap_or(whole.text.len()));
    let mut words = whole.split(&|c| is_separator(c) || "=(){}<>".contains(c));
    words.retain(|word| !word.text.is_empty());
    let cells = |tokens: &[Token<'_>]| {
        let expected = usual.filter(|_| !is_square(tokens.len()));
        symbols::size_of(tokens.len(), expected).and_then(|_| symbols::decode(tokens, options))
    };
    if let Some(tokens) = grouped(&words).or_else(|| spaces_as_blanks(whole)) {
        return Some(vec![cells(&tokens)]);
    }
    if let Some(drafts) = among_fields(whole, &words, &cells) {
        return Some(drafts);
    }
    let tokens = separated(whole, &words)?;
    Some(match tokens.len() {
        162 => join_solutions(vec![cells(&tokens[..81]), cells(&tokens[81..])]),
        _ => vec![cells(&tokens)],
    })
}

fn is_square(count: usize) -> bool {
    count.isqrt().pow(2) == count
}

/// Whether `word` is digits in rising order, as a cell's candidates are.
pub(super) fn is_rising(word: &str) -> bool {
    word.bytes().all(|b| matches!(b, b'1'..=b'9')) && word.as_bytes().is_sorted_by(|a, b| a < b)
}

/// Whether `word` is too long for a row and is mostly cells.
pub(super) fn is_long_run(word: &str) -> bool {
    let is_usual = |c: &char| c.is_ascii_digit() || is_blank_mark(*c) || matches!(c, 'x' | 'X');
    let is_ruler = word.chars().all(|c| "-_*".contains(c)) && word.len() != 81;
    word.len() >= LONG
        && !is_ruler
        && (word.chars().filter(is_usual).count() * 2 > word.len()
            || word.len() >= 80 && word.chars().all(|c| c.is_ascii_alphanumeric() || c == '.')
            || word.len() == 36 && word.chars().all(|c| matches!(c, '.' | 'a'..='f' | 'A'..='F')))
}

/// Rows or boxes of equal length with separators between them: `.......1. 4........ ...`.
fn grouped<'a>(words: &[Token<'a>]) -> Option<Vec<Token<'a>>> {
    let length = words.first()?.text.len();
    let is_group = |word: &&Token<'_>| {
        word.text.len() == length
            && word.text.chars().all(|c| c.is_ascii_alphanumeric() || is_blank_mark(c))
    };
    let groups = &words[..words.iter().take_while(is_group).count()];
    let (count, total) = (groups.len(), groups.len() * length);
    let is_whole_rows =
        total.isqrt().is_multiple_of(length) || length.is_multiple_of(total.isqrt().max(1));
    (length > 2
        && count > 2
        && total >= LONG
        && length < 36
        && is_square(total)
        && is_whole_rows
        && !groups.iter().all(|word| is_rising(word.text))
        && !(length == 16 && count != 16)
        && groups
            .iter()
            .any(|word| word.text.contains(|c: char| !c.is_alphabetic()) || count == length)
        && !groups.iter().all(|word| {
            word.text.starts_with("**") && word.text.ends_with("**") && word.text.len() == 5
        }))
    .then(|| characters(groups))
}

/// Exactly 81 digits and spaces.
fn spaces_as_blanks(line: Token<'_>) -> Option<Vec<Token<'_>>> {
    let is_plain =
        line.text.len() == 81 && line.text.bytes().all(|b| matches!(b, b' ' | b'1'..=b'9'));
    let words = if is_plain { line.words() } else { return None };
    // A row of candidates has nine groups, and a row of a wide drawing has regular gaps.
    (words.len() > 9
        && line.text.contains("  ")
        && words.iter().any(|word| word.text.len() > 1)
        && words.len() != 16)
        .then(|| {
            let blank = |token: Token<'_>| token.text == " ";
            characters(&[line])
                .into_iter()
                .map(|token| if blank(token) { Token { text: "", ..token } } else { token })
                .collect()
        })
}

/// Runs of cells among identifiers, ratings and comments.
fn among_fields(
    line: Token<'_>,
    words: &[Token<'_>],
    cells: &dyn Fn(&[Token<'_>]) -> Result<Draft, ReadError>,
) -> Option<Drafts> {
    let is_small =
        |word: &str| word.len() == 16 && words.len() > 1 && word.chars().all(is_small_cell);
    let is_hash = |word: &str| {
        matches!(word.len(), 32 | 36 | 40 | 64)
            && word.chars().all(|c| c.is_ascii_hexdigit() || c == '-')
            && word.contains(char::is_alphabetic)
            && word.contains(char::is_numeric)
    };
    let is_puzzle =
        |word: &&Token<'_>| is_long_run(word.text) && !is_hash(word.text) || is_small(word.text);
    let Some(first) = words.iter().find(|word| is_puzzle(word) || is_scientific(word.text)) else {
        return None;
    };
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
    // A stray space cuts a line in two, and the first piece could pass for a smaller grid.
    let pieces = || characters(&line.words());
    if first.text.len() < 81
        && !is_small(first.text)
        && line.text.trim().len() == 81
        && words.len() == 2
        && words
            .iter()
            .all(|w| w.text.len() > 8 && w.text.chars().all(|c| c.is_ascii_digit() || c == '.'))
    {
        return Some(vec![cells(&pieces())]);
    }
    let runs = words.iter().filter(is_puzzle).filter(|word| word.text.len() == first.text.len());
    let mut drafts = join_solutions(runs.map(|word| cells(&characters(&[*word]))).collect());
    if drafts[0].is_err() {
        drafts.truncate(1);
    }
    Some(drafts)
}

/// Whether `word` is a long number in a spreadsheet's notation, such as `1.2E+80`.
pub(super) fn is_scientific(word: &str) -> bool {
    let Some((mantissa, exponent)) = word.split_once("E+").or(word.split_once("e+")) else {
        return false;
    };
    exponent.parse::<u16>().is_ok_and(|exponent| exponent >= 10)
        && mantissa.chars().all(|c| c.is_ascii_digit() || c == '.' || c == ',')
}

/// Makes a full grid the solution of the puzzle before it.
fn join_solutions(drafts: Drafts) -> Drafts {
    let mut joined: Drafts = Vec::new();
    for draft in drafts {
        match (joined.last_mut(), draft) {
            (Some(Ok(puzzle)), Ok(next))
                if puzzle.solution.is_empty() && !next.givens.contains(&0) =>
            {
                puzzle.solution = next.givens;
            }
            (Some(Ok(full)), Ok(next))
                if !full.givens.contains(&0) && next.is_start_of(&full.givens) =>
            {
                *full = Draft { solution: std::mem::take(&mut full.givens), ..next };
            }
            (Some(Ok(puzzle)), Ok(next)) if puzzle.is_start_of(&next.givens) => {
                puzzle.entries = next.givens
            }
            (_, draft) => joined.push(draft),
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
    let has_empty_fields = fields.len() > words.len() && !is_square(words.len())
        || is_square(fields.len()) && fields.len() > words.len();
    let tokens = if has_empty_fields { fields } else { words.to_vec() };
    let size = tokens.len().isqrt().max(9);
    let strange = tokens.iter().filter(|token| !is_cell(token.text, size)).count();
    (tokens.len() >= 35 && strange * 8 <= tokens.len()).then_some(tokens)
}

/// Nine characters for each cell, which show its candidates.
fn candidate_string(tokens: &[Token<'_>]) -> Result<Draft, ReadError> {
    let mut draft = Draft::new(vec![0; 81]);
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
        draft.givens[cell] = set.single().map_or(0, Digit::get);
        draft.record.marks.push(if set.len() > 1 { set } else { DigitSet::EMPTY });
    }
    Ok(draft)
}

/// HoDoKu's `:technique:digits:cells:deleted candidates:...`, where `+` marks a placed digit and
/// `712` deletes 7 from r1c2.
pub(super) fn read_library(text: &str) -> Option<Result<Draft, ReadError>> {
    let mut fields = text.strip_prefix(':')?.split(':').skip(2);
    let cells = fields.next().filter(|cells| is_long_run(cells))?;
    Some(library_position(cells, fields.next().unwrap_or_default()))
}

fn library_position(cells: &str, deleted: &str) -> Result<Draft, ReadError> {
    let placed = Grid::from_line(Rules::default(), &cells.replace('+', ""))?;
    let mut draft = Draft { entries: placed.values().to_vec(), ..Draft::default() };
    for (nth, run) in cells.split('+').enumerate() {
        let values = symbols::standard_line(run)?;
        draft.givens.extend(
            values.iter().enumerate().map(|(at, &v)| if nth > 0 && at == 0 { 0 } else { v }),
        );
    }
    for word in deleted.split_whitespace() {
        let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = word.as_bytes()
        else {
            return Err(fault!(Malformed, "{} is no digit, row and column", excerpt(word)));
        };
        if draft.record.marks.is_empty() {
            let rules = placed.rules();
            let taken = |cell: Cell| {
                rules.peers(cell).iter().filter_map(|&peer| placed.get(peer)).collect()
            };
            let open = |cell| {
                if placed.get(cell).is_some() {
                    DigitSet::EMPTY
                } else {
                    rules.digits() - taken(cell)
                }
            };
            draft.record.marks = rules.cells().map(open).collect();
        }
        let cell = usize::from(row - b'1') * 9 + usize::from(column - b'1');
        draft.record.marks[cell].remove(Digit::from_index(usize::from(digit - b'1')));
    }
    Ok(draft)
}
