//! Values as JSON, JavaScript, Python and the C family write them, within fixed limits.
//!
//! Beyond JSON it takes single quotes, bare keys and words, comments, trailing and missing commas,
//! and lists in parentheses or braces.

use serde_json::{Map, Number, Value};

use super::as_text;
use crate::Rules;
use crate::format::ReadError;
use crate::format::error::{Location, excerpt, fault};
use crate::format::read::source::Input;
use crate::format::token::fold;
use crate::model::quote;

const MAX_DEPTH: usize = 32;
/// The most bytes in one record.
const MAX_RECORD: usize = 8 << 20;
/// The most values in one record. An object counts as [`OBJECT_WEIGHT`], for the memory it takes.
const MAX_VALUES: usize = 1 << 20;
const OBJECT_WEIGHT: usize = 12;
const MAX_LIST: usize = 100_000;

/// Reads one record's worth of values.
pub(crate) struct Literal<'s, 'r> {
    source: &'s mut Input<'r>,
    bytes: usize,
    values: usize,
    /// `[,1]` has an empty first element, as in SudokuPad's short form.
    has_holes: bool,
}

impl<'s, 'r> Literal<'s, 'r> {
    pub(crate) fn new(source: &'s mut Input<'r>) -> Self {
        Self { source, bytes: 0, values: 0, has_holes: false }
    }

    pub(crate) fn with_holes(self) -> Self {
        Self { has_holes: true, ..self }
    }

    pub(crate) fn place(&self) -> Location {
        self.source.place()
    }

    fn error(&self, error: ReadError) -> ReadError {
        error.at(self.source.place())
    }

    /// The next character, folded if it is a full-width one, and its length in bytes.
    fn peek(&mut self) -> Option<(u8, usize)> {
        let first = self.source.peek()?;
        if first & 0xf0 != 0xe0 {
            return Some((first, 1));
        }
        let bytes =
            [first, self.source.peek_at(1).unwrap_or(0), self.source.peek_at(2).unwrap_or(0)];
        let folded = str::from_utf8(&bytes).ok().and_then(|text| text.chars().next()).map(fold);
        Some(folded.filter(char::is_ascii).map_or((first, 1), |c| (c as u8, 3)))
    }

    fn take_raw(&mut self) -> Result<u8, ReadError> {
        self.bytes += 1;
        if self.bytes > MAX_RECORD {
            return Err(
                self.error(fault!(TooLarge, "the record is longer than {MAX_RECORD} bytes"))
            );
        }
        let byte = self.source.take_byte();
        byte.ok_or_else(|| {
            self.error(fault!(Malformed, "the input ends inside an array or object"))
        })
    }

    pub(crate) fn take(&mut self) -> Result<(), ReadError> {
        let length = self.peek().map_or(1, |(_, length)| length);
        (0..length).try_for_each(|_| self.take_raw().map(drop))
    }

    /// The next character that is neither space nor part of a comment.
    pub(crate) fn token(&mut self) -> Result<u8, ReadError> {
        loop {
            let Some((byte, _)) = self.peek() else { return self.take_raw() };
            match byte {
                b' ' | b'\t' | b'\n' | b'\r' => self.take()?,
                b'/' if self.source.peek_at(1) == Some(b'*') => {
                    while self.take_raw()? != b'*' || self.source.peek() != Some(b'/') {}
                    self.take()?;
                }
                b'#' | b'/' if !self.has_holes => {
                    while !matches!(self.take_raw()?, b'\n' | b'\r') {}
                }
                _ => return Ok(byte),
            }
        }
    }

    pub(crate) fn value(&mut self, depth: usize) -> Result<Value, ReadError> {
        let first = self.token()?;
        self.values += if first == b'{' { OBJECT_WEIGHT } else { 1 };
        if self.values > MAX_VALUES {
            return Err(self.error(fault!(TooLarge, "the record holds too many values")));
        }
        match first {
            b'[' | b'(' | b'{' if depth == MAX_DEPTH => {
                Err(self.error(fault!(TooLarge, "brackets are nested more than {MAX_DEPTH} deep")))
            }
            b'[' | b'(' | b'{' => self.take().and_then(|()| self.contents(first, depth + 1)),
            b'"' | b'\'' | b'`' => self.string(first).map(Value::String),
            _ => self.word(depth),
        }
    }

    /// Consumes a comma or the closing bracket, and returns whether another element follows.
    pub(crate) fn has_more(&mut self, opener: u8, is_first: bool) -> Result<bool, ReadError> {
        let closer = if opener == b'(' { b')' } else { opener + 2 };
        let has_comma = !is_first && matches!(self.token()?, b',' | b';');
        if has_comma {
            self.take()?;
        }
        match self.token()? {
            byte if byte != closer => Ok(true),
            _ if has_comma && self.has_holes => Ok(true),
            _ => self.take().map(|()| false),
        }
    }

    /// What follows an opening bracket. Braces hold an object if a colon follows the first value.
    fn contents(&mut self, opener: u8, depth: usize) -> Result<Value, ReadError> {
        let mut list = Vec::new();
        while self.has_more(opener, list.is_empty())? {
            let is_hole = matches!(self.token()?, b',' | b']') && opener == b'[';
            list.push(if is_hole { Value::Null } else { self.value(depth)? });
            if opener == b'{' && list.len() == 1 && self.token()? == b':' {
                return self.object(list.swap_remove(0), depth);
            }
            self.check_length(list.len())?;
        }
        Ok(if opener == b'{' && list.is_empty() { Map::new().into() } else { list.into() })
    }

    pub(crate) fn check_length(&self, length: usize) -> Result<(), ReadError> {
        match length > MAX_LIST {
            true => Err(self.error(fault!(TooLarge, "a list has more than {MAX_LIST} elements"))),
            false => Ok(()),
        }
    }

    fn object(&mut self, mut key: Value, depth: usize) -> Result<Value, ReadError> {
        let mut object = Map::new();
        loop {
            if self.token()? != b':' {
                return Err(self.unexpected("a colon"));
            }
            self.take()?;
            // A brace in column 1 starts the next record, so this one was cut short.
            if self.token()? == b'{' && self.source.place().column == 1 {
                return Err(self.unexpected("a value"));
            }
            let name = as_text(&key);
            if object.insert(name.clone(), self.value(depth)?).is_some() {
                return Err(self.error(fault!(
                    Malformed,
                    "the field {} is given twice",
                    excerpt(&name)
                )));
            }
            self.check_length(object.len())?;
            if !self.has_more(b'{', false)? {
                return Ok(object.into());
            }
            if matches!(self.token()?, b'{' | b'[') {
                return Err(self.unexpected("a field's name or a closing brace"));
            }
            key = self.value(depth)?;
        }
    }

    fn unexpected(&mut self, expected: &str) -> ReadError {
        let found = match self.peek() {
            None => ' ',
            Some((byte, _)) if byte.is_ascii() => char::from(byte),
            Some((first, _)) => {
                let length = first.leading_ones() as usize;
                let bytes: Vec<u8> = (0..length).map_while(|at| self.source.peek_at(at)).collect();
                String::from_utf8_lossy(&bytes).chars().next().unwrap_or('\u{fffd}')
            }
        };
        self.error(fault!(Malformed, "expected {expected}, but found {}", quote(found)))
    }

    fn string(&mut self, quote: u8) -> Result<String, ReadError> {
        let is_plain_quote = self.source.peek() == Some(quote);
        self.take()?;
        let mut bytes = Vec::new();
        loop {
            if !is_plain_quote && self.peek().is_some_and(|(byte, _)| byte == quote) {
                return self.take().map(|()| String::from_utf8_lossy(&bytes).into_owned());
            }
            if quote != b'`' && matches!(self.source.peek(), None | Some(b'\n' | b'\r')) {
                return Err(self.error(fault!(Malformed, "the line ends inside a string")));
            }
            match self.take_raw()? {
                // An escaped character beyond ASCII stands for itself. Its other bytes follow.
                b'\\' if self.source.peek().is_some_and(|byte| !byte.is_ascii()) => {
                    bytes.push(self.take_raw()?);
                }
                b'\\' => bytes.extend(self.escape()?.encode_utf8(&mut [0; 4]).bytes()),
                byte if byte == quote => return Ok(String::from_utf8_lossy(&bytes).into_owned()),
                byte => bytes.push(byte),
            }
        }
    }

    fn escape(&mut self) -> Result<char, ReadError> {
        Ok(match self.take_raw()? {
            b'n' => '\n',
            b't' => '\t',
            b'r' => '\r',
            b'b' => '\u{8}',
            b'f' => '\u{c}',
            b'u' => {
                let mut units = vec![self.code_unit()?];
                let is_high = (0xd800..0xdc00).contains(&units[0]);
                if is_high
                    && self.source.peek() == Some(b'\\')
                    && self.source.peek_at(1) == Some(b'u')
                {
                    self.take().and_then(|()| self.take())?;
                    units.push(self.code_unit()?);
                }
                char::decode_utf16(units).next().and_then(Result::ok).unwrap_or('\u{fffd}')
            }
            other => char::from(other),
        })
    }

    fn code_unit(&mut self) -> Result<u16, ReadError> {
        (0..4).try_fold(0, |unit, _| {
            let digit = self.source.peek().and_then(|byte| char::from(byte).to_digit(16));
            let digit = digit.ok_or_else(|| self.unexpected("a hexadecimal digit"))?;
            self.take().map(|()| unit << 4 | digit as u16)
        })
    }

    /// A number, a constant, a bare word, or a wrapper such as `vec![..]` or `array([..])`.
    fn word(&mut self, depth: usize) -> Result<Value, ReadError> {
        let is_cell = |byte: &u8| matches!(byte, b'0'..=b'9' | b'.');
        if self.place().column == 1
            && (0..=Rules::MAX_SIZE).all(|at| self.source.peek_at(at).as_ref().is_some_and(is_cell))
        {
            // This is the next puzzle, after a bracket that was never closed.
            return Err(self.unexpected("a closing bracket"));
        }
        let mut word = String::new();
        let is_part =
            |&(byte, _): &(u8, usize)| byte.is_ascii_alphanumeric() || b"_.+-*?!$#".contains(&byte);
        while let Some((byte, _)) = self.peek().filter(is_part) {
            word.push(char::from(byte));
            self.take()?;
        }
        if word.is_empty() {
            return Err(self.unexpected("a value"));
        }
        if word.starts_with(char::is_alphabetic) && matches!(self.source.peek(), Some(b'[' | b'('))
        {
            let is_call = self.source.peek() == Some(b'(');
            return Ok(match self.value(depth)? {
                Value::Array(mut arguments) if is_call && arguments.len() == 1 => {
                    arguments.swap_remove(0)
                }
                other => other,
            });
        }
        // A long run of digits is a line of cells, which as a number would lose most of them.
        let number = word.parse::<Number>().ok().filter(|n| !n.is_f64() || word.len() < 25);
        Ok(match word.as_str() {
            "null" | "None" | "nil" | "undefined" | "nan" | "NaN" => Value::Null,
            "t" | "f" if self.has_holes && self.source.peek() != Some(b':') => (word == "t").into(),
            "true" | "True" => true.into(),
            "false" | "False" => false.into(),
            _ => number.map_or(Value::String(word), Value::Number),
        })
    }
}
