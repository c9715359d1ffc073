//! OpenSudoku's collections and exports, read tag by tag. No entity is ever expanded beyond XML's own.

use super::sequence::Sequence;
use super::source::{Input, MAX_LINE, decode};
use super::text;
use crate::format::draft::Draft;
use crate::format::error::{Place, fault};
use crate::format::symbols::Token;
use crate::format::{ReadError, ReadOptions};
use crate::{Digit, DigitSet};

pub(super) fn starts(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '\t', '\u{feff}']);
    ["<?xml", "<opensudoku", "<game "].iter().any(|start| line.starts_with(start))
}

/// The progress through one document.
#[derive(Default)]
pub(super) struct Xml {
    depth: u64,
    has_games: bool,
    author: Option<String>,
}

impl Xml {
    /// Reads up to the end of the next tag, and is false once the document has ended.
    pub(super) fn step(&mut self, source: &mut Input<'_>, out: &mut Sequence) -> bool {
        out.forbid_bulk();
        let (text, line, tag) = match next_tag(source) {
            Ok(found) => found,
            Err(error) => {
                source.fail(error);
                return false;
            }
        };
        match tag.split([' ', '\t', '\n', '\r']).next().unwrap_or_default() {
            "game" | "game/" => {
                let draft = game(&tag, &out.options).map(|mut draft| {
                    draft.record.author.clone_from(&self.author);
                    draft
                });
                out.line(line, draft);
                self.has_games = true;
            }
            "/author" => self.author = Some(unescape(text.trim())).filter(|name| !name.is_empty()),
            _ => {}
        }
        match tag.as_bytes() {
            [b'?' | b'!', ..] => return true,
            [b'/', ..] => self.depth = self.depth.saturating_sub(1),
            [.., b'/'] => {}
            _ => self.depth += 1,
        }
        if self.depth == 0 && !self.has_games {
            out.line(line, Err(fault!(Empty, "the XML has no <game data=\"...\"> element")));
        }
        self.depth > 0
    }
}

/// The text before the next tag, the tag's line, and what stands between its angle brackets.
fn next_tag(source: &mut Input<'_>) -> Result<(String, u64, String), ReadError> {
    let take = |source: &mut Input<'_>, length: usize| match source.take() {
        Some(byte) if length < MAX_LINE => Ok(byte),
        Some(_) => Err(fault!(TooLarge, "an XML tag or text is longer than {MAX_LINE} bytes")),
        None => {
            Err(source.take_failure().unwrap_or_else(|| fault!(Malformed, "the XML is cut short")))
        }
    };
    let mut text = Vec::new();
    while text.last() != Some(&b'<') {
        text.push(take(source, text.len())?);
    }
    text.pop();
    let (line, mut tag, mut quote) = (source.place().line, Vec::new(), None);
    loop {
        let byte = take(source, tag.len())?;
        let is_open = |start: &[u8], end: &[u8]| tag.starts_with(start) && !tag.ends_with(end);
        match byte {
            b'>' if quote.is_none() && !is_open(b"!--", b"--") && !is_open(b"![CDATA[", b"]]") => {
                return Ok((decode(&text), line, decode(&tag)));
            }
            _ if quote == Some(byte) => quote = None,
            b'"' | b'\'' if quote.is_none() && !tag.starts_with(b"!") => quote = Some(byte),
            _ => {}
        }
        tag.push(byte);
    }
}

fn attribute(tag: &str, name: &str) -> Option<String> {
    let mut rest = tag;
    loop {
        let (before, after) = rest.split_once('=')?;
        let after = after.trim_start();
        let quote = after.chars().next().filter(|c| matches!(c, '"' | '\''))?;
        let (value, after) = after[1..].split_once(quote)?;
        if before.split_whitespace().next_back() == Some(name) {
            return Some(unescape(value));
        }
        rest = after;
    }
}

/// Replaces numbered characters and the five named ones.
pub(super) fn unescape(text: &str) -> String {
    let character = |name: &str| match name {
        "amp" => Some('&'),
        "lt" => Some('<'),
        "gt" => Some('>'),
        "quot" => Some('"'),
        "apos" => Some('\''),
        _ => char::from_u32(match name.strip_prefix("#x") {
            Some(hex) => u32::from_str_radix(hex, 16).ok()?,
            None => name.strip_prefix('#')?.parse().ok()?,
        }),
    };
    let mut parts = text.split('&');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let known = part.split_once(';').and_then(|(name, rest)| Some((character(name)?, rest)));
        let (first, rest) = known.unwrap_or(('&', part));
        plain.push(first);
        plain.push_str(rest);
    }
    plain
}

fn game(tag: &str, options: &ReadOptions) -> Result<Draft, ReadError> {
    let data = attribute(tag, "data").ok_or_else(|| fault!(Malformed, "the game has no data"))?;
    let mut draft = match data.contains('|') {
        true => saved_game(&data)?,
        false => text::read_field(Token { text: &data, place: Place::default() }, options)?,
    };
    draft.record.title = attribute(tag, "note").filter(|note| !note.is_empty());
    Ok(draft)
}

/// After a line with the version, each cell has its value, its notes, and 1 if it may be edited.
/// Notes are a list in version 1, a mask later, and two masks in version 4.
fn saved_game(data: &str) -> Result<Draft, ReadError> {
    let (version, cells) = match data.strip_prefix("version:") {
        Some(rest) => rest.trim_start().split_once(char::is_whitespace).unwrap_or_default(),
        None => ("1", data),
    };
    let fields: Vec<&str> = cells.trim().trim_end_matches('|').split('|').collect();
    if ![81 * 3, 81 * 4].contains(&fields.len()) {
        return Err(fault!(
            Malformed,
            "the saved game has {} fields, but 81 cells need 243",
            fields.len()
        ));
    }
    let mut draft = Draft::default();
    for cell in fields.chunks(fields.len() / 81) {
        let value = cell[0]
            .parse()
            .map_err(|_| fault!(Malformed, "the saved game has a cell with no number"))?;
        let notes = |notes: &&str| match version {
            "1" => notes.chars().filter_map(Digit::from_symbol).collect(),
            _ => DigitSet::from_mask(notes.parse::<u32>().unwrap_or(0) & 0x1ff),
        };
        let marks = cell[1..cell.len() - 1].iter().map(notes).fold(DigitSet::EMPTY, |a, b| a | b);
        draft.givens.push(if cell[cell.len() - 1] == "0" { value } else { 0 });
        draft.entries.push(value);
        draft.record.marks.push(if value == 0 { marks } else { DigitSet::EMPTY });
    }
    Ok(draft)
}
