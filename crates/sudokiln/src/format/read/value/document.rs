//! Finds a literal in text, and reads it whole or, if it is a list of puzzles, one element at a time.

use serde_json::Value;

use super::literal::Literal;
use super::{array, search};
use crate::Rules;
use crate::format::error::{Location, fault};
use crate::format::read::one_line::is_long_run;
use crate::format::read::results::{Block, Results};
use crate::format::read::source::Input;
use crate::format::symbols::is_null;
use crate::format::token::{fold, is_separator};
use crate::format::{ReadError, ReadErrorKind};

const OPENERS: [char; 3] = ['[', '{', '('];

/// If a literal starts in `line`, how many opening brackets come before its own.
pub(crate) fn start(line: &str) -> Option<usize> {
    /// Longer than any declaration.
    const REACH: usize = 1024;
    if !line.contains(OPENERS) && line.is_ascii() {
        return None;
    }
    let line: String = line.chars().take(REACH).map(fold).collect();
    if line.trim_start().starts_with(['#', '/', '%', '|']) {
        return None;
    }
    line.match_indices(OPENERS).position(|(at, opener)| {
        let (before, after) = (line[..at].trim(), line[at + 1..].trim());
        let is_code = before.ends_with(['=', '(', ':', '!'])
            || before.ends_with("return")
            || opener == "{" && before.contains('=');
        let has_cells_before = before
            .split(|c| is_separator(c) || c == '"')
            .any(|word| is_long_run(word) || word.starts_with('.'));
        // An open quote means that the bracket is inside a string, such as JSON in a CSV field.
        let is_quoted = before.matches('"').count() % 2 == 1;
        (before.is_empty() || is_code && !has_cells_before && !is_quoted) && is_data(opener, after)
    })
}

/// Whether what follows a bracket is more than a word in brackets or a single row.
fn is_data(opener: &str, after: &str) -> bool {
    let inside = &after[..after.find([']', '}', ')']).unwrap_or(after.len())];
    let is_closed = inside.len() < after.len();
    let items = || inside.split([',', ' ']).filter(|item| !item.is_empty());
    let is_row_string = |item: &str| item.starts_with(['"', '\'']) && item.len() > 5;
    let is_value = |item: &str| !item.starts_with(char::is_alphabetic) || is_null(item);
    let starts_with_any = |starts: &[&str]| starts.iter().any(|start| after.starts_with(start));
    match opener {
        // The parenthesis of a call is passed over, in favour of the bracket inside it.
        "(" if after.is_empty() || starts_with_any(&["[", "{"]) => false,
        "{" if inside.contains(':') || inside.is_empty() => true,
        "{" if !is_closed && after.starts_with('"') => true,
        _ if after.is_empty() || starts_with_any(&["[", "{", "(", "vec!", "//", "#"]) => true,
        "[" if inside.is_empty() => after == "]",
        _ if !items().next().is_some_and(is_value) => false,
        _ if is_closed => items().any(is_row_string) || items().count() > Rules::MAX_SIZE,
        _ => {
            items().any(is_row_string) || items().count() > Rules::MAX_SIZE || inside.contains(',')
        }
    }
}

/// The progress through one literal.
pub(crate) enum Document {
    Start,
    /// Between the puzzles of a list with this opening bracket.
    List(u8),
    /// Skipping the rest of a broken value. The fields are the column where it started, and the
    /// opening bracket of the list around it, if any.
    Broken(usize, Option<u8>),
}

impl Document {
    /// Moves to the literal's opening bracket.
    pub(crate) fn open(source: &mut Input<'_>, mut openers_before: usize) -> Self {
        while let Some(byte) = source.peek() {
            let is_full_width = byte == 0xef
                && matches!(source.buffered(), [_, 0xbc, 0x88 | 0xbb, ..] | [_, 0xbd, 0x9b, ..]);
            if matches!(byte, b'\n' | b'\r') {
                break;
            }
            if is_full_width || OPENERS.contains(&char::from(byte)) {
                let Some(left) = openers_before.checked_sub(1) else { break };
                openers_before = left;
            }
            source.take_byte();
        }
        Self::Start
    }

    /// Reads a whole literal or one element of a list. Returns false once the literal has ended.
    pub(crate) fn step(&mut self, source: &mut Input<'_>, out: &mut Results) -> bool {
        out.forbid_bulk();
        let mut place = source.place();
        let (outcome, list) = match *self {
            Self::Start => (read_start(source, out), None),
            Self::List(opener) => (read_element(source, opener, &mut place, out), Some(opener)),
            Self::Broken(column, list) => return self.pass_remains(source, column, list),
        };
        match outcome {
            Ok(Some(opener)) => *self = Self::List(opener),
            Ok(None) => {
                // Answer at once after a list, or after a literal that fills one line: the sender
                // may be a program that waits for the reply. After `board = [...]`, keep waiting,
                // since a solution may follow.
                if place.column == 1 && place.line == source.place().line || list.is_some() {
                    out.release();
                }
                pass_line_end(source);
                return false;
            }
            Err(error) => {
                report(error, place, source, out);
                *self = Self::Broken(place.column, list);
            }
        }
        true
    }

    /// Skips a line that is indented under a broken value or closes it. Returns false once the
    /// literal has ended.
    fn pass_remains(&mut self, source: &mut Input<'_>, column: usize, list: Option<u8>) -> bool {
        if source.skip_line_feed() {
            return true;
        }
        let Some((line, _)) = source.peek_line() else { return false };
        let indent = source.place().column + line.len() - line.trim_start().len();
        let closes = line.trim_start().starts_with([']', '}', '"']);
        if line.trim().is_empty()
            || indent > column
            || closes && (indent == column || list.is_none())
        {
            source.skip_line();
            return true;
        }
        *self = list.map_or(Self::Start, Self::List);
        list.is_some()
    }
}

/// Reports a broken value that began at `start`, and skips the current line unless the next puzzle
/// starts on it.
fn report(error: ReadError, start: Location, source: &mut Input<'_>, out: &mut Results) {
    let here = source.place();
    let has_run_on = here.line > start.line
        && here.column <= start.column
        && matches!(source.peek(), None | Some(b'{' | b'.' | b'0'..=b'9'));
    if has_run_on && error.kind() != ReadErrorKind::TooLarge {
        return out.line(start.line, Err(fault!(Malformed, "a bracket here is never closed")));
    }
    out.line(start.line, Err(error));
    source.skip_line();
}

/// Reads a whole literal. For a list of puzzles it may read only the first, and then returns the
/// list's opening bracket.
fn read_start(source: &mut Input<'_>, out: &mut Results) -> Result<Option<u8>, ReadError> {
    let line = source.place().line;
    let opener = Literal::new(source).token()?;
    if opener == b'{' {
        emit(Literal::new(source).value(0)?, line, out);
        return Ok(None);
    }
    let mut literal = Literal::new(source);
    literal.take()?;
    let (mut elements, mut places) = (Vec::new(), Vec::new());
    while literal.has_more(opener, elements.is_empty())? {
        places.push(literal.place());
        elements.push(literal.value(1)?);
        if elements.len() == 1 && search::is_puzzle(&elements[0]) {
            emit(elements.swap_remove(0), places[0].line, out);
            return Ok(Some(opener));
        }
        literal.check_length(elements.len())?;
    }
    match search::is_list(&elements) {
        true => {
            elements.into_iter().zip(places).for_each(|(value, place)| emit(value, place.line, out))
        }
        false => out.grid(Block::new(line, array::read(&elements, &places, &out.options))),
    }
    Ok(None)
}

fn read_element(
    source: &mut Input<'_>,
    opener: u8,
    place: &mut Location,
    out: &mut Results,
) -> Result<Option<u8>, ReadError> {
    let mut literal = Literal::new(source);
    if !literal.has_more(opener, false)? {
        return Ok(None);
    }
    *place = literal.place();
    emit(literal.value(1)?, place.line, out);
    Ok(Some(opener))
}

fn emit(value: Value, line: u64, out: &mut Results) {
    let is_bare_grid = value.is_array();
    for puzzle in search::puzzles(value, &out.options) {
        if is_bare_grid { out.grid(Block::new(line, puzzle)) } else { out.line(line, puzzle) }
    }
}

/// Skips the rest of the line after a literal, unless another literal follows.
fn pass_line_end(source: &mut Input<'_>) {
    while matches!(source.peek(), Some(b' ' | b'\t' | b',' | b';' | b')')) {
        source.take_byte();
    }
    if !matches!(source.peek(), Some(b'[' | b'{')) {
        source.skip_line();
    }
}
