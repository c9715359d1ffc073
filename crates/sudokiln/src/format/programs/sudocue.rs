//! The `.sdk` and `.sdx` files of SudoCue and SadMan: the writers, comment tags and section
//! headings. The general grid reader reads the rows.

use crate::Cell;
use crate::format::Entry;
use crate::format::plain::{candidates, decimal, rows, symbols};

/// What starts the comments that hold the author and the title.
pub(crate) const AUTHOR: &str = "#A";
pub(crate) const TITLE: &str = "#D";

/// The part of a file that a heading such as `[State]` opens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Section {
    Puzzle,
    /// The givens again, with the player's digits.
    State,
    Solution,
    /// It holds no grid.
    Other,
}

pub(crate) fn section(line: &str) -> Option<Section> {
    let name = line.strip_prefix('[')?.strip_suffix(']')?;
    name.chars().all(char::is_alphabetic).then(|| match name.to_ascii_lowercase().as_str() {
        "puzzle" => Section::Puzzle,
        "state" => Section::State,
        "solution" => Section::Solution,
        _ => Section::Other,
    })
}

pub(crate) fn write_sdk(entry: &Entry) -> String {
    let record = entry.record();
    let mut text = String::new();
    for (tag, value) in [(AUTHOR, &record.author), (TITLE, &record.title)] {
        if let Some(value) = value {
            text += &format!("{tag}{}\n", value.replace(char::is_control, " "));
        }
    }
    text + &rows(&entry.grid, "", &|cell| decimal(&entry.grid, cell, ".")).join("\n")
}

pub(crate) fn write_sdx(entry: &Entry) -> String {
    let position = entry.position();
    let sets = candidates(entry, &position);
    let text = |cell: Cell| {
        let is_entry = position.get(cell) != entry.grid.get(cell);
        format!("{}{}", if is_entry { "u" } else { "" }, symbols(sets[cell.index()]))
    };
    rows(&position, " ", &text).join("\n")
}
