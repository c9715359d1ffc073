//! The first stage: bytes become lines of UTF-8, in a buffer that knows its place.

use std::io::{self, BufRead, ErrorKind, Read};

use super::encoding::Decoder;
use crate::format::ReadError;
use crate::format::error::{Location, fault};

/// The longest line of text, in bytes. JSON and XML are not read by lines.
pub(crate) const MAX_LINE: usize = 1 << 20;
/// The most bytes to skip in search of the end of an overlong line, since a stream may never end
/// it.
const MAX_SKIP: usize = 64 << 20;
/// The buffer starts small, for single puzzles, and grows to this while reads keep filling it.
const BULK_BUFFER: usize = 1 << 17;

/// A source of any type.
pub(crate) type Input<'a> = Source<dyn Read + 'a>;

/// A buffer over a stream.
///
/// `buffer[start..end]` is decoded text that has not been consumed. `buffer[end..filled]` is the
/// raw start of an unfinished line. Only whole lines are decoded, so that the result does not
/// depend on how the stream was split into reads.
pub(crate) struct Source<R: ?Sized> {
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    filled: usize,
    place: Location,
    /// The last line ended in CR, so an LF that comes next belongs to it.
    after_return: bool,
    has_begun: bool,
    /// The last read filled the buffer, so a larger one would mean fewer reads.
    was_full: bool,
    has_ended: bool,
    failure: Option<ReadError>,
    pub(crate) decoder: Decoder,
    reader: R,
}

impl<R> Source<R> {
    pub(crate) fn new(reader: R) -> Self {
        Self {
            buffer: Vec::new(),
            start: 0,
            end: 0,
            filled: 0,
            place: Location { line: 1, column: 1 },
            after_return: false,
            has_begun: false,
            was_full: false,
            has_ended: false,
            failure: None,
            decoder: Decoder::default(),
            reader,
        }
    }
}

impl<R: ?Sized> Source<R> {
    #[inline]
    pub(crate) fn buffered(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Consumes a line of `length` bytes, including its final LF, and returns its number.
    #[inline]
    pub(crate) fn pass_line(&mut self, length: usize) -> u64 {
        self.start += length;
        self.after_return = false;
        self.place.line += 1;
        self.place.line - 1
    }
}

impl Input<'_> {
    pub(crate) fn place(&self) -> Location {
        self.place
    }

    /// Whether a whole line is buffered or the input has ended, so that reading will not block.
    pub(crate) fn has_line(&self) -> bool {
        self.has_ended || line_end(self.buffered()).is_some()
    }

    /// Why the input ended early, if it did.
    pub(crate) fn take_failure(&mut self) -> Option<ReadError> {
        self.failure.take()
    }

    /// The byte that is `ahead` places on.
    #[inline]
    pub(crate) fn peek_at(&mut self, ahead: usize) -> Option<u8> {
        while self.start + ahead >= self.end {
            if !self.fill() {
                return None;
            }
        }
        Some(self.buffer[self.start + ahead])
    }

    #[inline]
    pub(crate) fn peek(&mut self) -> Option<u8> {
        self.peek_at(0)
    }

    #[inline]
    pub(crate) fn take_byte(&mut self) -> Option<u8> {
        let byte = self.peek()?;
        self.start += 1;
        match byte {
            b'\n' if self.after_return => {}
            b'\n' | b'\r' => self.place = Location { line: self.place.line + 1, column: 1 },
            0x80..0xc0 => {}
            _ => self.place.column = self.place.column.saturating_add(1),
        }
        self.after_return = byte == b'\r';
        Some(byte)
    }

    /// Consumes the LF of a CRLF, if that is next.
    pub(crate) fn skip_line_feed(&mut self) -> bool {
        self.after_return && self.peek() == Some(b'\n') && self.take_byte().is_some()
    }

    /// The rest of the line, and whether it is whole. Of a line longer than `MAX_LINE`, only the
    /// start is returned.
    pub(crate) fn peek_line(&mut self) -> Option<(String, bool)> {
        /// Enough to recognise the start of JSON or XML.
        const GLIMPSE: usize = 4096;
        self.peek()?;
        let mut searched = 0;
        let length = loop {
            if let Some(at) = line_end(&self.buffered()[searched..]) {
                break searched + at;
            }
            searched = self.buffered().len();
            if searched > MAX_LINE || !self.fill() {
                break self.buffered().len();
            }
        };
        let is_whole = length <= MAX_LINE;
        let line = &self.buffered()[..if is_whole { length } else { GLIMPSE }];
        Some((String::from_utf8_lossy(line).into_owned(), is_whole))
    }

    /// Consumes the rest of the line with its line break.
    pub(crate) fn skip_line(&mut self) {
        let mut skipped = 0;
        while skipped <= MAX_SKIP {
            if let Some(at) = line_end(self.buffered()) {
                self.start += at;
                self.after_return &= at + skipped == 0;
                if self.take_byte() == Some(b'\r') && self.buffered().starts_with(b"\n") {
                    self.take_byte();
                }
                return;
            }
            skipped += self.buffered().len();
            self.start = self.end;
            if !self.fill() {
                return;
            }
        }
        self.fail(fault!(TooLarge, "the line does not end within {MAX_SKIP} bytes; reading stops"));
    }

    /// Ends the input here.
    pub(crate) fn fail(&mut self, error: ReadError) {
        self.failure = Some(error.at(Location::line(self.place.line)));
        (self.start, self.filled, self.has_ended) = (self.end, self.end, true);
    }

    /// Reads until more text is decoded. Returns false at the end of the input.
    fn fill(&mut self) -> bool {
        let before = self.buffered().len();
        while !self.has_ended && self.buffered().len() == before {
            self.make_room();
            match self.reader.read(&mut self.buffer[self.filled..]) {
                Ok(count) => {
                    self.filled += count;
                    (self.was_full, self.has_ended) =
                        (self.filled == self.buffer.len(), count == 0);
                    self.decode_lines(count);
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => self.fail(fault!(Io, "{error}")),
            }
        }
        self.buffered().len() > before
    }

    fn make_room(&mut self) {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.filled, 0);
            (self.start, self.end, self.filled) =
                (0, self.end - self.start, self.filled - self.start);
        }
        let size = self.buffer.len();
        if self.filled >= size / 2 || self.was_full && size < BULK_BUFFER {
            self.buffer.resize((size * 2).max(4096), 0);
        }
    }

    /// Turns into text the lines that the last `count` bytes have completed.
    fn decode_lines(&mut self, count: usize) {
        let raw = &self.buffer[self.end..self.filled];
        let old = raw.len() - count;
        let length = match memchr::memrchr2(b'\n', b'\r', &raw[old..]) {
            _ if self.has_ended => raw.len(),
            Some(at) => old + at + 1,
            // An overlong line is decoded in pieces. It is cut after a byte below `0`, which no
            // supported encoding uses inside a multi-byte character.
            None if raw.len() > MAX_LINE => {
                raw.iter().rposition(|&byte| byte < b'0').map_or(raw.len(), |at| at + 1)
            }
            None => return,
        };
        if !std::mem::replace(&mut self.has_begun, true) && is_binary(raw) {
            return self.fail(fault!(
                Unsupported,
                "this is an archive, a workbook, a database, a picture or a PDF; unpack it or save \
                 it as text first"
            ));
        }
        let lines = self.end..self.end + length;
        let Some(text) = self.decoder.decode(&self.buffer[lines.clone()]) else {
            return self.end = lines.end;
        };
        (self.end, self.filled) = (self.end + text.len(), self.filled - length + text.len());
        self.buffer.splice(lines, text.into_bytes());
    }
}

impl Read for Input<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}

impl BufRead for Input<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.peek();
        Ok(self.buffered())
    }

    fn consume(&mut self, count: usize) {
        for _ in 0..count {
            self.take_byte();
        }
    }
}

fn is_binary(start: &[u8]) -> bool {
    let signatures: [&[u8]; 7] = [
        b"\x1f\x8b",
        b"PK\x03\x04",
        b"%PDF",
        b"\xd0\xcf\x11\xe0",
        b"SQLite format",
        b"\x89PNG",
        b"\xff\xd8\xff",
    ];
    signatures.iter().any(|signature| start.starts_with(signature))
}

#[inline]
pub(crate) fn line_end(bytes: &[u8]) -> Option<usize> {
    memchr::memchr2(b'\n', b'\r', bytes)
}
