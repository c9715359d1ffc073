//! Reading puzzles from a stream, in whatever form they come.
//!
//! Structure is recognised first and cells are read last:
//!
//! ```text
//! source ─┬─ bulk ───────────────────────────────────────────────────────────▶ entries
//!         ├─ text ─── line, link, solo, table, block, lattice ─┐
//!         ├─ literal ─ data, ipuz, fpuzzles, sudokupad ────────┼─▶ sequence ─▶ entries
//!         └─ xml ──────────────────────────────────────────────┘
//! ```

mod block;
mod bulk;
mod constraints;
mod cut;
mod data;
mod document;
mod fpuzzles;
mod gather;
mod ipuz;
mod lattice;
mod line;
mod link;
mod literal;
mod lz;
mod row;
mod sequence;
mod solo;
mod source;
mod split;
mod sudokupad;
mod table;
mod text;
mod xml;

use std::io::Read;

use self::document::Document;
use self::sequence::Sequence;
use self::source::{Input, Source};
use self::text::Text;
use self::xml::Xml;
use super::error::{Place, fault};
use super::{Entry, ReadError, ReadOptions};

/// Reads puzzles one after another, in constant memory.
///
/// It yields an entry or an error for each puzzle, and goes on after an error. Input that holds no
/// puzzle yields one error. It does its own buffering.
///
/// ```
/// use sudokiln::format::{ReadOptions, Reader};
///
/// let text = "1..4.4....1.2..3\n1..4.4....1.2..\n";
/// let mut reader = Reader::new(text.as_bytes(), &ReadOptions::default());
/// assert_eq!(reader.next().unwrap()?.grid.clues(), 6);
/// let error = reader.next().unwrap().unwrap_err();
/// assert_eq!(error.to_string(), "line 2: there are 15 cells, but a 4x4 grid has 16");
/// # Ok::<(), sudokiln::format::ReadError>(())
/// ```
pub struct Reader<R> {
    parser: Parser,
    source: Source<R>,
}

/// All that is independent of the source's type, and so is compiled once.
struct Parser {
    sequence: Sequence,
    text: Text,
    inside: Inside,
}

/// What the next byte belongs to.
enum Inside {
    Text,
    Literal(Document),
    Xml(Xml),
    Nothing,
}

impl<R: Read> Reader<R> {
    /// A reader of `source`.
    pub fn new(source: R, options: &ReadOptions) -> Self {
        let sequence = Sequence::new(options);
        let parser = Parser { sequence, text: Text::default(), inside: Inside::Text };
        Self { parser, source: Source::new(source) }
    }

    /// False if the next item may have to wait for the source. A caller that works in batches
    /// should then finish its batch, so that someone who types a puzzle gets the answer.
    #[inline]
    pub fn is_ready(&mut self) -> bool {
        const MORE_THAN_IS_TYPED: usize = 8192;
        self.source.buffered().len() > MORE_THAN_IS_TYPED || self.parser.is_ready(&mut self.source)
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if let Some(bulk) = self.parser.sequence.bulk()
            && let Some(entry) = bulk.read(&mut self.source)
        {
            return Some(Ok(entry));
        }
        self.parser.next(&mut self.source)
    }
}

impl Parser {
    fn next(&mut self, source: &mut Input<'_>) -> Option<Result<Entry, ReadError>> {
        while !self.has_answer(source) {
            self.step(source);
        }
        self.sequence.pop()
    }

    fn is_ready(&mut self, source: &mut Input<'_>) -> bool {
        while !self.has_answer(source) {
            if !source.has_line() {
                return false;
            }
            self.step(source);
        }
        true
    }

    /// Whether an item or the end is known. Rather than wait, it lets go of a grid that was only
    /// held in case more of it, or its solution, should follow.
    fn has_answer(&mut self, source: &Input<'_>) -> bool {
        if source.is_drained() {
            self.text.pause(&mut self.sequence);
            self.sequence.release();
        }
        self.sequence.has_items() || matches!(self.inside, Inside::Nothing)
    }

    /// Reads a line, an element or a tag.
    fn step(&mut self, source: &mut Input<'_>) {
        let goes_on = match &mut self.inside {
            Inside::Text => return self.step_in_text(source),
            Inside::Literal(document) => document.step(source, &mut self.sequence),
            Inside::Xml(xml) => xml.step(source, &mut self.sequence),
            Inside::Nothing => true,
        };
        if !goes_on {
            self.inside = Inside::Text;
        }
    }

    fn step_in_text(&mut self, source: &mut Input<'_>) {
        if source.skip_line_feed() {
            return;
        }
        if let Some(entry) = self.sequence.bulk().and_then(|bulk| bulk.read(source)) {
            return self.sequence.push(Ok(entry));
        }
        let number = source.place().line;
        let Some((line, is_whole)) = source.peek_line() else {
            self.text.finish(&mut self.sequence);
            self.sequence.finish(source.take_failure());
            self.inside = Inside::Nothing;
            return;
        };
        let may_open = self.text.is_between_records(&self.sequence.options);
        if let Some(openers) = document::start(&line).filter(|_| may_open) {
            self.text.close(&mut self.sequence);
            self.inside = Inside::Literal(Document::open(source, openers));
        } else if may_open && xml::starts(&line) {
            self.text.close(&mut self.sequence);
            self.inside = Inside::Xml(Xml::default());
        } else if is_whole {
            source.skip_line();
            self.text.line(number, &line, &mut self.sequence);
        } else {
            source.skip_line();
            self.text.close(&mut self.sequence);
            let error = fault!(TooLarge, "the line is longer than {} bytes", source::MAX_LINE);
            self.sequence.line(number, Err(error));
        }
    }
}

/// Reads text that holds exactly one puzzle.
pub fn parse(text: &str, options: &ReadOptions) -> Result<Entry, ReadError> {
    let mut reader = Reader::new(text.as_bytes(), options);
    let first = reader.next().unwrap_or_else(|| Err(fault!(Empty, "the input is empty")))?;
    match reader.next().transpose()? {
        None => Ok(first),
        Some(second) => {
            let error = fault!(Ambiguous, "a second puzzle starts here, where one was expected");
            Err(error.at(Place::line(second.line)))
        }
    }
}

/// Reads every puzzle in `text`, or fails with the first error. There is at least one.
pub fn parse_all(text: &str, options: &ReadOptions) -> Result<Vec<Entry>, ReadError> {
    Reader::new(text.as_bytes(), options).collect()
}
