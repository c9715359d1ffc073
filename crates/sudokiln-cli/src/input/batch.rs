//! A run of puzzles from one origin, laid out for the solver's bulk functions.

use std::sync::Arc;
use std::{fmt, io};

use sudokiln::Grid;
use sudokiln::format::{Entry, ReadError, ReadErrorKind};

/// Puzzles that follow each other in the input, and perhaps a fault after them.
pub(crate) struct Batch {
    origin: Arc<str>,
    grids: Vec<Grid>,
    places: Vec<Place>,
    pub(crate) fault: Option<Fault>,
    /// How many lines of the input it covers.
    pub(crate) lines: u64,
}

struct Place {
    line: u64,
    /// Kept only if it holds more than the grid.
    entry: Option<Box<Entry>>,
}

/// Why some input could not be read.
pub(crate) enum Fault {
    Open(io::Error),
    Read(ReadError),
}

/// One puzzle of a batch.
#[derive(Clone, Copy)]
pub(crate) struct Item<'a> {
    pub(crate) grid: &'a Grid,
    pub(crate) line: u64,
    /// What else the input said, if anything.
    pub(crate) entry: Option<&'a Entry>,
}

impl Batch {
    pub(super) fn new(origin: Arc<str>, capacity: usize) -> Self {
        let (grids, places) = (Vec::with_capacity(capacity), Vec::with_capacity(capacity));
        Self { origin, grids, places, fault: None, lines: 0 }
    }

    pub(super) fn failed(origin: Arc<str>, error: io::Error) -> Self {
        Self { fault: Some(Fault::Open(error)), ..Self::new(origin, 0) }
    }

    pub(super) fn push(&mut self, entry: Entry) {
        let whole = entry.has_extras().then(|| Box::new(entry.clone()));
        self.places.push(Place { line: entry.line, entry: whole });
        self.grids.push(entry.grid);
    }

    pub(super) fn last_line(&self) -> Option<u64> {
        self.places.last().map(|place| place.line)
    }

    /// The name of the file, for messages.
    pub(crate) fn origin(&self) -> &str {
        &self.origin
    }

    pub(crate) fn grids(&self) -> &[Grid] {
        &self.grids
    }

    pub(crate) fn items(&self) -> impl Iterator<Item = Item<'_>> {
        let pairs = self.grids.iter().zip(&self.places);
        pairs.map(|(grid, place)| Item { grid, line: place.line, entry: place.entry.as_deref() })
    }
}

impl Fault {
    /// The error, if it stands where a puzzle should be and so is owed a result.
    pub(crate) fn of_puzzle(&self) -> Option<&ReadError> {
        let Self::Read(error) = self else { return None };
        (!matches!(error.kind(), ReadErrorKind::Empty | ReadErrorKind::Io)).then_some(error)
    }

    pub(crate) fn is_empty_input(&self) -> bool {
        matches!(self, Self::Read(error) if error.kind() == ReadErrorKind::Empty)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Open(error) => error.fmt(f),
            Self::Read(error) => error.fmt(f),
        }
    }
}
