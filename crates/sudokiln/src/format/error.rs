//! Why a puzzle could not be read or written.

use std::fmt;

use super::Format;
use crate::{GridError, RulesError};

/// A place in the input, counted from 1. Zero stands for "not known".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Location {
    pub(crate) line: u64,
    pub(crate) column: usize,
}

impl Location {
    pub(crate) const fn line(line: u64) -> Self {
        Self { line, column: 0 }
    }

    /// The column `characters` further on, or 0 if the column is not known.
    pub(crate) const fn column_after(self, characters: usize) -> usize {
        if self.column == 0 { 0 } else { self.column + characters }
    }
}

/// The broad cause of a [`ReadError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The text is damaged, or is no puzzle.
    Malformed,
    /// The text can be read in several ways, and one of the [`ReadOptions`](super::ReadOptions)
    /// settles which.
    Ambiguous,
    /// The puzzle has a rule or an encoding that this library lacks.
    Unsupported,
    /// The rules contradict themselves or the options.
    Rules,
    /// A limit on size or nesting was passed.
    TooLarge,
    /// The input holds no puzzle.
    Empty,
    /// The source failed. Nothing more is read.
    Io,
}

/// Why one puzzle could not be read, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    kind: ReadErrorKind,
    place: Location,
    message: String,
}

/// A [`ReadError`] of the named kind with a formatted message, and no place yet.
macro_rules! fault {
    ($kind:ident, $($message:tt)+) => {
        $crate::format::ReadError::new($crate::format::ReadErrorKind::$kind, format_args!($($message)+))
    };
}

pub(crate) use fault;

impl ReadError {
    #[cold]
    pub(crate) fn new(kind: ReadErrorKind, message: fmt::Arguments<'_>) -> Self {
        Self { kind, place: Location::default(), message: message.to_string() }
    }

    /// Gives the error a place, unless it has a more exact one already.
    pub(crate) fn at(mut self, place: Location) -> Self {
        if self.place.line == 0 {
            self.place = place;
        }
        self
    }

    /// Converts a place that is relative to a piece of text into one in the input, given the
    /// `start` of that piece.
    pub(crate) fn within(self, start: Location) -> Self {
        let column = start.column_after(self.place.column.saturating_sub(1));
        Self { place: Location { column, ..start }, ..self }
    }

    /// The broad cause.
    pub fn kind(&self) -> ReadErrorKind {
        self.kind
    }

    /// The line at fault, counted from 1.
    pub fn line(&self) -> u64 {
        self.place.line.max(1)
    }

    /// The character at fault in that line, counted from 1.
    pub fn column(&self) -> Option<usize> {
        (self.place.column != 0).then_some(self.place.column)
    }

    /// The cause in words, without the place.
    pub fn message(&self) -> &str {
        &self.message
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Location { line: 0, .. } => {}
            Location { line, column: 0 } => write!(f, "line {line}: ")?,
            Location { line, column } => write!(f, "line {line}, column {column}: ")?,
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for ReadError {}

impl From<RulesError> for ReadError {
    fn from(error: RulesError) -> Self {
        fault!(Rules, "{error}")
    }
}

impl From<GridError> for ReadError {
    fn from(error: GridError) -> Self {
        fault!(Malformed, "{error}")
    }
}

/// The start of a user's text, fit to be quoted in a message.
pub(crate) fn excerpt(text: &str) -> String {
    excerpt_of(text, 32)
}

/// Like [`excerpt`], but cut off after `length` characters.
pub(crate) fn excerpt_of(text: &str, length: usize) -> String {
    let mut characters = text.trim().chars().map(|c| if c.is_control() { '\u{fffd}' } else { c });
    let start: String = characters.by_ref().take(length).collect();
    format!("\"{start}{}\"", if characters.next().is_some() { "..." } else { "" })
}

/// Why a puzzle could not be written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The format has no way to say something that the puzzle needs.
    #[error("the {format} format cannot hold {what}; use jsonl, which holds every puzzle")]
    CannotHold {
        /// The format asked for.
        format: Format,
        /// What it lacks, such as "a killer puzzle".
        what: String,
    },
    /// The record does not describe a grid.
    #[error(transparent)]
    Record(#[from] ReadError),
}
