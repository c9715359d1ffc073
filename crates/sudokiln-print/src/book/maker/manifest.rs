//! The manifest: each puzzle's record, with its place in the book.

use serde_json::{Value, json};
use sudokiln::format::{Format, Record, Writer};

use super::{Cause, Refusal};
use crate::book::Place;

/// The field that a manifest adds to each record, and the version of its layout.
const FIELD: &str = "book";
const VERSION: u64 = 1;

/// Adds the line of one puzzle, whose section is counted from 1.
pub(super) fn write(
    record: &Record,
    place: Place,
    (section, title): (usize, &str),
    text: &mut Vec<u8>,
) -> Result<(), Refusal> {
    let mut fields = json!({"version": VERSION, "page": place.page, "section": section});
    let counts =
        [("number", place.number), ("answer_page", place.answer_page), ("sheet", place.sheet)];
    for (name, count) in counts.into_iter().filter(|(_, count)| count.is_some()) {
        fields[name] = count.into();
    }
    if !title.is_empty() {
        fields["section_title"] = title.into();
    }
    let mut record = record.clone();
    record.other.insert(FIELD.to_owned(), fields);
    Writer::new(Format::Jsonl)
        .write(&record, text)
        .map_err(|it| Refusal::new(Cause::Puzzles, "file", it))
}

/// The section that a record had in its manifest. The default is for a record from any other file.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct ManifestSection {
    number: Option<u64>,
    pub(super) title: String,
}

pub(super) fn section_of(record: &Record) -> Result<ManifestSection, Refusal> {
    let fields = record.other.get(FIELD).unwrap_or(&Value::Null);
    if let Some(version) = fields["version"].as_u64().filter(|&it| it > VERSION) {
        let message =
            format!("the manifest has version {version}, but this release reads version {VERSION}");
        return Err(Refusal::new(Cause::Puzzles, "file", message));
    }
    let title = fields["section_title"].as_str().unwrap_or_default().to_owned();
    Ok(ManifestSection { number: fields["section"].as_u64(), title })
}
