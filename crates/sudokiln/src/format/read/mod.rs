//! Reading puzzles from a stream, in whatever form they come.
//!
//! Structure is recognised first and cells are read last:
//!
//! | Stage | Job |
//! |---|---|
//! | `source`, `encoding` | Bytes become lines of text |
//! | `bulk` | Plain lines of 81 cells skip all later stages |
//! | `route` | Each other line goes to the reader for its kind |
//! | `one_line`, `grid`, `value`; `table`, `programs` | These make unchecked puzzles |
//! | `captions` | The text before a puzzle becomes its title and rules, or an error |
//! | `join` | A solution, saved game or map after a grid is joined to it |
//! | `results` | Puzzles are checked, and wait in order |
//!
//! No stage sees how the stream was split into reads, so the results never depend on that.

mod bulk;
mod captions;
mod encoding;
pub(crate) mod grid;
mod join;
pub(crate) mod one_line;
pub(crate) mod results;
mod route;
pub(crate) mod source;
pub(crate) mod value;

use std::io::Read;

use self::encoding::{Unmarked, follow_mark};
use self::results::Results;
use self::route::Router;
pub(crate) use self::route::read_field;
use self::source::{Input, Source};
use self::value::document::{self, Document};
use super::error::{Location, fault};
use super::programs::opensudoku::{self, Xml};
use super::{Entry, ReadError, ReadOptions};

/// Reads puzzles one after another, in constant memory.
///
/// It yields an entry or an error for each puzzle, and goes on after an error. Input that holds no
/// puzzle yields one error. It does its own buffering.
///
/// A puzzle on one line is yielded as soon as that line ends. A grid of rows waits for whatever comes
/// next, which may be its solution, a saved game or its regions.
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
    source: Source<Unmarked<R>>,
}

/// The state that does not depend on the source's type, so that its code is compiled only once.
struct Parser {
    results: Results,
    router: Router,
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
        let results = Results::new(options);
        let parser = Parser { results, router: Router::default(), inside: Inside::Text };
        let mut source = Source::new(follow_mark(source));
        source.decoder.expects_chinese = options.expect_chinese;
        Self { parser, source }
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
        if let Some(bulk) = self.parser.results.bulk()
            && let Some(entry) = bulk.read(&mut self.source)
        {
            return Some(Ok(entry));
        }
        self.parser.next(&mut self.source)
    }
}

impl Parser {
    fn next(&mut self, source: &mut Input<'_>) -> Option<Result<Entry, ReadError>> {
        while !self.has_answer() {
            self.step(source);
        }
        self.results.pop()
    }

    fn is_ready(&mut self, source: &mut Input<'_>) -> bool {
        while !self.has_answer() {
            if !source.has_line() {
                return false;
            }
            self.step(source);
        }
        true
    }

    /// Whether an item or the end is known.
    fn has_answer(&self) -> bool {
        self.results.has_items() || matches!(self.inside, Inside::Nothing)
    }

    /// Reads a line, an element or a tag.
    fn step(&mut self, source: &mut Input<'_>) {
        let goes_on = match &mut self.inside {
            Inside::Text => return self.step_in_text(source),
            Inside::Literal(document) => document.step(source, &mut self.results),
            Inside::Xml(xml) => xml.step(source, &mut self.results),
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
        if let Some(entry) = self.results.bulk().and_then(|bulk| bulk.read(source)) {
            return self.results.push(Ok(entry));
        }
        let number = source.place().line;
        let Some((line, is_whole)) = source.peek_line() else {
            self.router.finish(&mut self.results);
            self.results.finish(source.take_failure());
            self.inside = Inside::Nothing;
            return;
        };
        if is_whole && self.router.take_table_row(number, &line, &mut self.results) {
            return source.skip_line();
        }
        let may_open = !route::is_line_format(&self.results.options);
        if let Some(openers) = document::start(&line).filter(|_| may_open) {
            self.router.close(&mut self.results);
            self.inside = Inside::Literal(Document::open(source, openers));
        } else if may_open && opensudoku::starts(&line) {
            self.router.close(&mut self.results);
            self.inside = Inside::Xml(Xml::default());
        } else if is_whole {
            source.skip_line();
            self.router.line(number, &line, &mut self.results);
        } else {
            source.skip_line();
            self.router.close(&mut self.results);
            let error = fault!(TooLarge, "the line is longer than {} bytes", source::MAX_LINE);
            self.results.line(number, Err(error));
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
            Err(error.at(Location::line(second.line)))
        }
    }
}

/// Reads every puzzle in `text`, or fails with the first error. There is at least one.
pub fn parse_all(text: &str, options: &ReadOptions) -> Result<Vec<Entry>, ReadError> {
    Reader::new(text.as_bytes(), options).collect()
}
