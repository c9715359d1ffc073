//! Links that carry a puzzle.

use std::io::Read;

use super::line::is_long_run;
use super::literal::Literal;
use super::source::Source;
use super::{constraints, fpuzzles, lz, solo, sudokupad, text};
use crate::Variant;
use crate::format::draft::Draft;
use crate::format::error::{Place, fault};
use crate::format::symbols::Token;
use crate::format::{ReadError, ReadErrorKind, ReadOptions};

/// How lz-string starts every JSON object.
const PACKED_JSON: &str = "N4Ig";

/// Reads `line` if it holds a link, or the part of one that is the puzzle.
pub(super) fn read(line: &str, options: &ReadOptions) -> Option<Result<Draft, ReadError>> {
    let line = line.trim();
    let hosts = [
        "://",
        "www.",
        "sudokupad.app/",
        "f-puzzles.com/",
        "sudokuexchange.com/",
        "sudokuwiki.org/",
    ];
    let is_bare = ["fpuzzles", "fpuz", "scl", "ctc", ""].iter().any(|prefix| {
        line.strip_prefix(prefix).is_some_and(|payload| payload.starts_with(PACKED_JSON))
    });
    if is_bare {
        return packed(&percent_decode(line));
    }
    if !line.contains(['/', 'w']) {
        return None;
    }
    let start = hosts.iter().filter_map(|host| line.find(host)).min()?;
    if line[..start].split([' ', '\t', ',', ';']).any(is_long_run) {
        return None;
    }
    Some(address(&percent_decode(line[start..].trim_start_matches("://")), options))
}

/// Whether the error only says that a link holds no puzzle, so that it may be a grid's source.
pub(super) fn is_mere_address(error: &ReadError) -> bool {
    error.kind() == ReadErrorKind::Empty
}

fn address(link: &str, options: &ReadOptions) -> Result<Draft, ReadError> {
    let (host, path) = link.split_once('/').unwrap_or((link, ""));
    let after = |name: &str| path.split_once(name).map(|(_, value)| value);
    if let Some(payload) =
        after("load=").filter(|_| host.contains("f-puzzles") || path.contains(PACKED_JSON))
    {
        return unpack(payload, false);
    }
    let id = after("puzzleid=").or(after("puzzle=")).unwrap_or(path.trim_start_matches("sudoku/"));
    let is_sudokupad = host.contains("sudokupad") || host.contains("crackingthecryptic");
    if let Some(draft) = packed(id).filter(|_| is_sudokupad || id.contains(PACKED_JSON)) {
        return draft;
    }
    if let Some(draft) = after("#").and_then(solo::read) {
        return draft;
    }
    let mut parts = path.split(['?', '&', '=', '/', '#', ' ', ')', '"', '>']);
    let is_small = |part: &str| part.len() == 16 && part.chars().all(|c| "01234.".contains(c));
    match parts.find(|part| is_long_run(part) || is_small(part)) {
        _ if is_sudokupad && !id.is_empty() => Err(fault!(
            Unsupported,
            "this SudokuPad link holds a short ID or an encoding other than fpuzzles and scl; \
             export the puzzle as an f-puzzles link"
        )),
        Some(cells) => {
            let mut draft =
                text::read_field(Token { text: cells, place: Place::default() }, options)?;
            add_variants(&mut draft, &path.replace(cells, "").to_ascii_lowercase())?;
            Ok(draft)
        }
        None => Err(fault!(Empty, "the link does not hold a puzzle's cells")),
    }
}

/// Solvers for variants have their own pages, whose links look just like the plain one's.
fn add_variants(draft: &mut Draft, path: &str) -> Result<(), ReadError> {
    constraints::check_prose(path)?;
    let unread = ["killer", "jigsaw", "kenken", "kendoku", "colour", "str8ts"];
    if let Some(name) = unread.iter().find(|&name| path.contains(name)) {
        return Err(fault!(Unsupported, "the {name} rules of this link cannot be read"));
    }
    let known = [
        ("sudokux", Variant::Diagonal),
        ("diagonal", Variant::Diagonal),
        ("windoku", Variant::Windoku),
    ];
    known
        .into_iter()
        .filter(|(name, _)| path.contains(name))
        .for_each(|(_, variant)| draft.add_variant(variant));
    Ok(())
}

/// Reads a compressed puzzle after the prefix that names its encoding.
fn packed(id: &str) -> Option<Result<Draft, ReadError>> {
    let after = |prefixes: [&str; 2]| prefixes.iter().find_map(|prefix| id.strip_prefix(prefix));
    match (after(["fpuzzles", "fpuz"]), after(["scl", "ctc"])) {
        (Some(payload), _) => Some(unpack(payload, false)),
        (_, Some(payload)) if payload.len() > 32 => Some(unpack(payload, true)),
        _ => id.starts_with(PACKED_JSON).then(|| unpack(id, false)),
    }
}

fn unpack(payload: &str, is_sudokupad: bool) -> Result<Draft, ReadError> {
    let json = lz::decompress(payload)?;
    let mut source = Source::new(json.as_bytes());
    let literal = Literal::new(&mut source as &mut Source<dyn Read>);
    let value = if is_sudokupad { literal.with_holes() } else { literal }.value(0);
    let value = value.map_err(|error| error.within(Place::default()))?;
    if is_sudokupad { sudokupad::read(&value) } else { fpuzzles::read(&value) }
}

/// Undoes `%2B`, and `%252B` too, as links that were passed on are often escaped twice.
fn percent_decode(text: &str) -> String {
    let text = text.replace("%25", "%");
    let mut parts = text.split('%');
    let mut decoded = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.get(..2).and_then(|hex| u8::from_str_radix(hex, 16).ok()) {
            Some(byte) => decoded.extend([char::from(byte)].into_iter().chain(part[2..].chars())),
            None => decoded.extend(['%'].into_iter().chain(part.chars())),
        }
    }
    decoded
}
