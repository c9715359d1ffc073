//! Reading puzzles from a stream.
use super::draft::Draft;
use super::error::{Place, fault};
use super::symbols::{self, Token};
use super::{Entry, ReadError, ReadOptions};
use std::io::{BufRead, BufReader, Read};

/// Reads puzzles one after another.
pub struct Reader<R> {
    source: BufReader<R>,
    options: ReadOptions,
    line: u64,
    found: bool,
}

impl<R: Read> Reader<R> {
    /// A reader of `source`.
    pub fn new(source: R, options: &ReadOptions) -> Self {
        Self { source: BufReader::new(source), options: options.clone(), line: 0, found: false }
    }
    /// Whether more input is at hand.
    pub fn is_ready(&self) -> bool {
        !self.source.buffer().is_empty()
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;
    fn next(&mut self) -> Option<Self::Item> {
        let mut text = String::new();
        while text.trim().is_empty() || text.starts_with('#') {
            text.clear();
            self.line += 1;
            if self.source.read_line(&mut text).unwrap_or(0) == 0 {
                return (!std::mem::replace(&mut self.found, true))
                    .then(|| Err(fault!(Empty, "the input is empty")));
            }
        }
        self.found = true;
        let place = Place { line: self.line, column: 1 };
        let draft = if text.starts_with('{') {
            serde_json::from_str(&text)
                .map_err(|e| fault!(Malformed, "{e}"))
                .and_then(Draft::from_record)
        } else {
            let word = Token { text: text.split_whitespace().next()?, place };
            symbols::decode(&word.characters().collect::<Vec<_>>(), &self.options)
        };
        let entry = draft.and_then(|draft| draft.finish(&self.options));
        Some(entry.map(|entry| Entry { line: self.line, ..entry }).map_err(|e| e.at(place)))
    }
}

/// Reads text that holds exactly one puzzle.
pub fn parse(text: &str, options: &ReadOptions) -> Result<Entry, ReadError> {
    parse_all(text, options).map(|mut all| all.remove(0))
}

/// Reads every puzzle in `text`.
pub fn parse_all(text: &str, options: &ReadOptions) -> Result<Vec<Entry>, ReadError> {
    Reader::new(text.as_bytes(), options).collect()
}
