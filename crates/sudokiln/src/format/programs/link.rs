//! Links that carry a puzzle.

use std::io::Read;

use super::{fpuzzles, lz, solo, sudokupad, sudokuwiki};
use crate::Variant;
use crate::format::error::{Location, fault};
use crate::format::read::one_line::is_long_run;
use crate::format::read::read_field;
use crate::format::read::source::Source;
use crate::format::read::value::literal::Literal;
use crate::format::rules::text::parse_regions;
use crate::format::rules::{StatedRules, names};
use crate::format::token::Token;
use crate::format::unchecked::Unchecked;
use crate::format::{ReadError, ReadErrorKind, ReadOptions};

/// How lz-string starts every JSON object.
const PACKED_JSON: &str = "N4Ig";

/// Reads `line` if it holds a link, or the part of one that is the puzzle.
pub(crate) fn read(line: &str, options: &ReadOptions) -> Option<Result<Unchecked, ReadError>> {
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

/// Whether the error only means that the link holds no puzzle. Such a link is treated as a caption,
/// since it may credit the source of the next grid.
pub(crate) fn is_mere_address(error: &ReadError) -> bool {
    error.kind() == ReadErrorKind::Empty
}

fn address(link: &str, options: &ReadOptions) -> Result<Unchecked, ReadError> {
    let (host, path) = link.split_once('/').unwrap_or((link, ""));
    let after = |name: &str| path.split_once(name).map(|(_, value)| value);
    if let Some(payload) =
        after("load=").filter(|_| host.contains("f-puzzles") || path.contains(PACKED_JSON))
    {
        return unpack(payload, false);
    }
    let id = after("puzzleid=").or(after("puzzle=")).unwrap_or(path.trim_start_matches("sudoku/"));
    let is_sudokupad = host.contains("sudokupad") || host.contains("crackingthecryptic");
    if let Some(puzzle) = packed(id).filter(|_| is_sudokupad || id.contains(PACKED_JSON)) {
        return puzzle;
    }
    if let Some(puzzle) = after("#").and_then(solo::read) {
        return puzzle;
    }
    if is_sudokupad && !id.is_empty() {
        return Err(fault!(
            Unsupported,
            "this SudokuPad link holds a short ID or an encoding other than fpuzzles and scl; \
             export the puzzle as an f-puzzles link"
        ));
    }
    let parts = || path.split(['?', '&', '=', '/', '#', ' ', ')', '"', '>']);
    let named = |name: &str| parts().skip_while(|&part| part != name).nth(1);
    let map = ["jigmap", "regions"].into_iter().find_map(named).unwrap_or_default();
    let is_small = |part: &str| part.len() == 16 && part.chars().all(|c| "01234.".contains(c));
    let cells = named("bd").filter(|board| board.len() >= 16);
    let cells =
        cells.or_else(|| parts().find(|&it| it != map && (is_long_run(it) || is_small(it))));
    let cells = cells.ok_or_else(|| fault!(Empty, "the link does not hold a puzzle's cells"))?;
    let mut puzzle = match sudokuwiki::read_packed(cells).filter(|_| host.contains("sudokuwiki")) {
        Some(puzzle) => puzzle,
        None => read_field(Token { text: cells, place: Location::default() }, options)?,
    };
    puzzle.rules.set_regions(parse_regions(map));
    let page = [cells, map]
        .iter()
        .filter(|it| !it.is_empty())
        .fold(path.to_owned(), |page, it| page.replace(it, ""));
    add_variants(&mut puzzle.rules, &page.to_ascii_lowercase())?;
    Ok(puzzle)
}

/// Adds the variants that the link's `page` names, and refuses those that cannot be read. Solver
/// sites have a page for each variant, and only its name tells the links apart.
fn add_variants(rules: &mut StatedRules, page: &str) -> Result<(), ReadError> {
    names::check_prose(page, &[])?;
    let is_read = |name: &str| match name {
        "killer" => !rules.cages.is_empty(),
        "jigsaw" => !rules.regions.is_empty() || rules.box_shape.is_some(),
        _ => false,
    };
    let others = ["killer", "jigsaw", "kenken", "kendoku", "colour", "str8ts"];
    if let Some(name) = others.iter().find(|&name| page.contains(name) && !is_read(name)) {
        return Err(fault!(Unsupported, "the {name} rules of this link cannot be read"));
    }
    let known = [
        ("sudokux", Variant::Diagonal),
        ("diagonal", Variant::Diagonal),
        ("windoku", Variant::Windoku),
    ];
    let named = known.into_iter().filter(|(name, _)| page.contains(name));
    named.for_each(|(_, variant)| rules.add_variant(variant));
    Ok(())
}

/// Reads a compressed puzzle after the prefix that names its encoding.
fn packed(id: &str) -> Option<Result<Unchecked, ReadError>> {
    let after = |prefixes: [&str; 2]| prefixes.iter().find_map(|prefix| id.strip_prefix(prefix));
    match (after(["fpuzzles", "fpuz"]), after(["scl", "ctc"])) {
        (Some(payload), _) => Some(unpack(payload, false)),
        (_, Some(payload)) if payload.len() > 32 => Some(unpack(payload, true)),
        _ => id.starts_with(PACKED_JSON).then(|| unpack(id, false)),
    }
}

fn unpack(payload: &str, is_sudokupad: bool) -> Result<Unchecked, ReadError> {
    let json = lz::decompress(payload)?;
    let mut source = Source::new(json.as_bytes());
    let literal = Literal::new(&mut source as &mut Source<dyn Read>);
    let value = if is_sudokupad { literal.with_holes() } else { literal }.value(0);
    let value = value.map_err(|error| error.within(Location::default()))?;
    if is_sudokupad {
        sudokupad::read(&sudokupad::expand_keys(value))
    } else {
        fpuzzles::read(&value)
    }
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
