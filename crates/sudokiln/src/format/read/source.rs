//! Bytes from a stream: buffering, encodings, line breaks and the current place.

use std::io::{ErrorKind, Read};

use crate::format::ReadError;
use crate::format::error::{Place, fault};

/// The longest line of text, in bytes. JSON and XML are not read by lines.
pub(super) const MAX_LINE: usize = 1 << 20;
/// How far to look for the end of a refused line, which may have none.
const MAX_SKIP: usize = 64 << 20;
/// The buffer starts small, for single puzzles, and grows to this while reads keep filling it.
const BULK_BUFFER: usize = 1 << 17;

/// A source of any type.
pub(super) type Input<'a> = Source<dyn Read + 'a>;

/// A buffer over a stream. It holds UTF-8 or another superset of ASCII.
pub(super) struct Source<R: ?Sized> {
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    place: Place,
    /// The last line ended in CR, so an LF that comes next belongs to it.
    after_return: bool,
    has_begun: bool,
    /// The last read gave less than was asked for, so the next may block.
    was_short: bool,
    has_ended: bool,
    failure: Option<ReadError>,
    #[cfg(feature = "encodings")]
    utf16: Option<encoding_rs::Decoder>,
    reader: R,
}

impl<R> Source<R> {
    pub(super) fn new(reader: R) -> Self {
        Self {
            buffer: Vec::new(),
            start: 0,
            end: 0,
            place: Place { line: 1, column: 1 },
            after_return: false,
            has_begun: false,
            was_short: false,
            has_ended: false,
            failure: None,
            #[cfg(feature = "encodings")]
            utf16: None,
            reader,
        }
    }
}

impl<R: ?Sized> Source<R> {
    #[inline]
    pub(super) fn buffered(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Passes a line of so many bytes that ends in LF, and gives its number.
    #[inline]
    pub(super) fn pass_line(&mut self, length: usize) -> u64 {
        self.start += length;
        self.after_return = false;
        self.place.line += 1;
        self.place.line - 1
    }
}

impl Input<'_> {
    pub(super) fn place(&self) -> Place {
        self.place
    }

    /// Whether all that has arrived is used up, and more may be slow to come.
    pub(super) fn is_drained(&self) -> bool {
        self.start == self.end && self.was_short && !self.has_ended
    }

    /// Whether a whole line, or the end, is at hand.
    pub(super) fn has_line(&self) -> bool {
        self.has_ended || line_end(self.buffered()).is_some()
    }

    /// Why the input ended early, if it did.
    pub(super) fn take_failure(&mut self) -> Option<ReadError> {
        self.failure.take()
    }

    /// The byte that is `ahead` places on.
    #[inline]
    pub(super) fn peek_at(&mut self, ahead: usize) -> Option<u8> {
        while self.start + ahead >= self.end {
            if !self.fill() {
                return None;
            }
        }
        Some(self.buffer[self.start + ahead])
    }

    #[inline]
    pub(super) fn peek(&mut self) -> Option<u8> {
        self.peek_at(0)
    }

    #[inline]
    pub(super) fn take(&mut self) -> Option<u8> {
        let byte = self.peek()?;
        self.start += 1;
        match byte {
            b'\n' if self.after_return => {}
            b'\n' | b'\r' => self.place = Place { line: self.place.line + 1, column: 1 },
            0x80..0xc0 => {}
            _ => self.place.column = self.place.column.saturating_add(1),
        }
        self.after_return = byte == b'\r';
        Some(byte)
    }

    /// Passes the second half of a CRLF, if that is next.
    pub(super) fn skip_line_feed(&mut self) -> bool {
        self.after_return && self.peek() == Some(b'\n') && self.take().is_some()
    }

    /// The rest of the line and true, or the start of an overlong one and false.
    pub(super) fn peek_line(&mut self) -> Option<(String, bool)> {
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
        Some((decode(&self.buffered()[..if is_whole { length } else { GLIMPSE }]), is_whole))
    }

    /// Passes the rest of the line with its line break.
    pub(super) fn skip_line(&mut self) {
        let mut skipped = 0;
        while skipped <= MAX_SKIP {
            if let Some(at) = line_end(self.buffered()) {
                self.start += at;
                self.after_return &= at + skipped == 0;
                if self.take() == Some(b'\r') && self.buffered().starts_with(b"\n") {
                    self.take();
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
    pub(super) fn fail(&mut self, error: ReadError) {
        self.failure = Some(error.at(Place::line(self.place.line)));
        (self.start, self.has_ended) = (self.end, true);
    }

    /// Adds to the buffer, and is false at the end of the input.
    fn fill(&mut self) -> bool {
        let before = self.buffered().len();
        while !self.has_ended && (!self.has_begun || self.buffered().len() == before) {
            self.make_room();
            let from = self.end;
            match self.reader.read(&mut self.buffer[from..]) {
                Ok(count) => {
                    self.end += count;
                    self.was_short = self.end < self.buffer.len();
                    self.has_ended = count == 0;
                    self.convert(from);
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => self.fail(fault!(Io, "{error}")),
            }
        }
        self.buffered().len() > before
    }

    fn make_room(&mut self) {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        let size = self.buffer.len();
        if self.end >= size / 2 || !self.was_short && size < BULK_BUFFER {
            self.buffer.resize((size * 2).max(4096), 0);
        }
    }

    /// Deals with the encoding of the bytes just read, which start at `from`.
    fn convert(&mut self, from: usize) {
        if self.has_begun {
            return self.convert_utf16(from);
        }
        match *self.buffered() {
            [_] | [0xef, 0xbb] if !self.has_ended => return,
            [0xef, 0xbb, 0xbf, ..] => self.start = 3,
            [0xff, 0xfe, ..] | [b'\t'..=b'~', 0, ..] => self.begin_utf16(true),
            [0xfe, 0xff, ..] | [0, b'\t'..=b'~', ..] => self.begin_utf16(false),
            [0x1f, 0x8b, ..] | [b'P', b'K', 3, 4, ..] | [b'%', b'P', b'D', b'F', ..] => {
                self.fail(fault!(
                    Unsupported,
                    "this is an archive, a workbook or a PDF; unpack it or save it as text first"
                ));
            }
            _ => {}
        }
        self.has_begun = true;
    }

    #[cfg(feature = "encodings")]
    fn begin_utf16(&mut self, is_little_endian: bool) {
        let encoding = if is_little_endian { encoding_rs::UTF_16LE } else { encoding_rs::UTF_16BE };
        self.utf16 = Some(encoding.new_decoder_with_bom_removal());
        self.convert_utf16(0);
    }

    #[cfg(feature = "encodings")]
    fn convert_utf16(&mut self, from: usize) {
        let Some(decoder) = &mut self.utf16 else { return };
        let raw = self.buffer[from..self.end].to_vec();
        let room = from + decoder.max_utf8_buffer_length(raw.len()).unwrap_or(0);
        let mut converted = vec![0; room - from];
        let (_, _, written, _) = decoder.decode_to_utf8(&raw, &mut converted, self.has_ended);
        self.end = from + written;
        self.buffer.resize(self.buffer.len().max(self.end), 0);
        self.buffer[from..self.end].copy_from_slice(&converted[..written]);
    }

    #[cfg(not(feature = "encodings"))]
    fn begin_utf16(&mut self, _: bool) {
        self.fail(fault!(Unsupported, "this build does not read UTF-16"));
    }

    #[cfg(not(feature = "encodings"))]
    fn convert_utf16(&mut self, _: usize) {}
}

#[inline]
pub(super) fn line_end(bytes: &[u8]) -> Option<usize> {
    memchr::memchr2(b'\n', b'\r', bytes)
}

/// Takes bytes as UTF-8 if they are, else as GBK if they are, else as Windows-1252.
pub(super) fn decode(bytes: &[u8]) -> String {
    #[cfg(feature = "encodings")]
    if std::str::from_utf8(bytes).is_err() {
        // In Western text an accented letter stands alone, and would pair with the next letter.
        let is_paired = bytes.split(u8::is_ascii).any(|run| run.len() > 1);
        let gbk = encoding_rs::GBK.decode_without_bom_handling_and_without_replacement(bytes);
        let western = || encoding_rs::WINDOWS_1252.decode_without_bom_handling(bytes).0;
        return gbk.filter(|_| is_paired).unwrap_or_else(western).into_owned();
    }
    String::from_utf8_lossy(bytes).into_owned()
}
