//! OpenSudoku's collections and exports. No entity is ever expanded beyond XML's own.

use std::io::Read;

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use super::xml_text::{escape, unescape};
use crate::format::error::{Location, fault};
use crate::format::read::results::Results;
use crate::format::read::source::{Input, MAX_LINE};
use crate::format::read::{read_field, value};
use crate::format::token::Token;
use crate::format::unchecked::Unchecked;
use crate::format::{ReadError, ReadOptions};
use crate::{Digit, DigitSet};

pub(crate) const HEADER: &str =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Sudokiln</name>\n";
pub(crate) const FOOTER: &str = "</opensudoku>\n";

/// Whether an XML document starts here, be it OpenSudoku's or not.
pub(crate) fn starts(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '\t', '\u{feff}']);
    let is_page = line.to_ascii_lowercase().starts_with("<!doctype html");
    ["<?xml", "<!DOCTYPE", "<opensudoku", "<game "].iter().any(|start| line.starts_with(start))
        && !is_page
}

/// The progress through one document.
#[derive(Default)]
pub(crate) struct Xml {
    depth: u64,
    has_games: bool,
    author: Option<String>,
}

impl Xml {
    /// Reads to the end of the next tag. Returns false once the document has ended.
    pub(crate) fn step(&mut self, source: &mut Input<'_>, out: &mut Results) -> bool {
        out.forbid_bulk();
        self.read_tag(source, out).unwrap_or_else(|error| {
            let error = source.take_failure().unwrap_or(error);
            source.fail(error);
            false
        })
    }

    fn read_tag(&mut self, source: &mut Input<'_>, out: &mut Results) -> Result<bool, ReadError> {
        // The source is borrowed for this call only, so each tag gets a new XML reader. That reader
        // has not seen the opening tags, and must allow unmatched closing ones.
        let mut reader = quick_xml::Reader::from_reader(source.take(MAX_LINE as u64));
        let config = reader.config_mut();
        (config.allow_unmatched_ends, config.allow_dangling_amp) = (true, true);
        let (mut buffer, mut text) = (Vec::new(), String::new());
        let line = loop {
            let line = reader.get_ref().get_ref().place().line;
            match reader.read_event_into(&mut buffer) {
                Ok(Event::Eof) | Err(_) if reader.get_ref().limit() == 0 => {
                    return Err(fault!(
                        TooLarge,
                        "an XML tag or text is longer than {MAX_LINE} bytes"
                    ));
                }
                Ok(Event::Eof) => return Err(fault!(Malformed, "the XML is cut short")),
                Err(error) => {
                    return Err(fault!(Malformed, "the XML is damaged or cut short: {error}"));
                }
                Ok(Event::Text(part)) => text += &part,
                Ok(Event::CData(part)) => text += &part,
                Ok(Event::GeneralRef(name)) => text += &unescape(&format!("&{};", &*name)),
                Ok(Event::Empty(tag)) => {
                    self.open(&tag, line, out);
                    break line;
                }
                Ok(Event::Start(tag)) => {
                    self.depth += 1;
                    self.open(&tag, line, out);
                    break line;
                }
                Ok(Event::End(tag)) => {
                    self.depth = self.depth.saturating_sub(1);
                    if tag.name().0 == "author" {
                        self.author = Some(text.trim().to_owned()).filter(|name| !name.is_empty());
                    }
                    break line;
                }
                Ok(_) => return Ok(true),
            }
        };
        if self.depth == 0 && !self.has_games {
            let error = fault!(
                Empty,
                "the XML is in no known format: it has no <game data=\"...\"> element"
            );
            out.line(line, Err(error));
        }
        Ok(self.depth > 0)
    }

    /// Reads the puzzle in an opening tag, if it has one.
    fn open(&mut self, tag: &BytesStart<'_>, line: u64, out: &mut Results) {
        let has_data = !matches!(tag.try_get_attribute("data"), Ok(None));
        if matches!(tag.name().0, "game" | "sudoku") && (has_data || self.has_games) {
            let author = self.author.clone();
            out.line(line, game(tag, author, &out.options));
            self.has_games = true;
        }
    }
}

fn game(
    tag: &BytesStart<'_>,
    author: Option<String>,
    options: &ReadOptions,
) -> Result<Unchecked, ReadError> {
    let mut fields = serde_json::Map::new();
    for attribute in tag.attributes().with_checks(false) {
        let attribute =
            attribute.map_err(|error| fault!(Malformed, "the XML is damaged: {error}"))?;
        let value = attribute.normalized_value(XmlVersion::Implicit1_0);
        fields.insert(
            attribute.key.0.to_owned(),
            value.as_deref().unwrap_or(&attribute.value).into(),
        );
    }
    let mut take = |name| fields.remove(name).as_ref().and_then(value::text);
    let data = take("data").ok_or_else(|| fault!(Malformed, "the game has no data"))?;
    let mut puzzle = match data.contains('|') {
        true => saved_game(&data)?,
        false => read_field(Token { text: &data, place: Location::default() }, options)?,
    };
    (puzzle.record.title, puzzle.record.author) = (take("note"), author);
    value::record::take_fields(fields, false, &mut puzzle)?;
    Ok(puzzle)
}

/// Reads a saved game. After a line with the version, each cell has fields separated by `|`: its
/// value, its notes, and 1 if it may be edited. Notes are a list in version 1, a bit mask later,
/// and two masks in version 4.
fn saved_game(data: &str) -> Result<Unchecked, ReadError> {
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
    let mut puzzle = Unchecked::default();
    for cell in fields.chunks(fields.len() / 81) {
        let value = cell[0]
            .parse()
            .map_err(|_| fault!(Malformed, "the saved game has a cell with no number"))?;
        let notes = |notes: &&str| match version {
            "1" => notes.chars().filter_map(Digit::from_symbol).collect(),
            _ => DigitSet::from_mask(notes.parse::<u32>().unwrap_or(0) & 0x1ff),
        };
        let marks = cell[1..cell.len() - 1].iter().map(notes).fold(DigitSet::EMPTY, |a, b| a | b);
        puzzle.givens.push(if cell[cell.len() - 1] == "0" { value } else { 0 });
        puzzle.entries.push(value);
        puzzle.record.marks.push(if value == 0 { marks } else { DigitSet::EMPTY });
    }
    Ok(puzzle)
}

/// The `<game>` element for `cells`, a line with 0 for a blank.
pub(crate) fn write(cells: &str, title: Option<&str>) -> String {
    let note = title.map(|title| format!(" note=\"{}\"", escape(title)));
    format!("  <game data=\"{cells}\"{} />", note.unwrap_or_default())
}
