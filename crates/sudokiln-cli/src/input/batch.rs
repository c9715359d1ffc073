//! A run of puzzles from one origin, laid out for the solver's bulk functions.

use std::sync::Arc;
use std::{fmt, io};

use sudokiln::Grid;
use sudokiln::format::{Entry, ReadError, ReadErrorKind};

use super::Item;

/// Consecutive puzzles of one input, and the read error that followed them, if any.
pub(crate) struct Batch {
    origin: Arc<str>,
    grids: Vec<Grid>,
    /// The line where each starts.
    starts: Vec<u64>,
    /// Indexed like `grids`: the entry of each puzzle that came with more than a grid. The list
    /// stops at the last such puzzle, so it is usually empty.
    entries: Vec<Option<Box<Entry>>>,
    pub(crate) fault: Option<Fault>,
    /// How many lines of the input it covers.
    pub(crate) lines: u64,
    /// How many puzzles came before it in all inputs, readable or not.
    pub(crate) first: u64,
}

/// Why some input could not be read.
pub(crate) enum Fault {
    Open(io::Error),
    Read(ReadError),
}

impl Batch {
    pub(super) fn new(origin: Arc<str>, capacity: usize) -> Self {
        let (grids, starts) = (Vec::with_capacity(capacity), Vec::with_capacity(capacity));
        Self { origin, grids, starts, entries: Vec::new(), fault: None, lines: 0, first: 0 }
    }

    pub(super) fn failed(origin: Arc<str>, error: io::Error) -> Self {
        Self { fault: Some(Fault::Open(error)), ..Self::new(origin, 0) }
    }

    #[inline]
    pub(super) fn push(&mut self, entry: Entry) {
        self.starts.push(entry.line);
        if entry.has_extras() {
            return self.push_with_extras(entry);
        }
        self.grids.push(entry.grid);
    }

    #[cold]
    fn push_with_extras(&mut self, entry: Entry) {
        self.entries.resize_with(self.grids.len(), || None);
        self.grids.push(entry.grid.clone());
        self.entries.push(Some(Box::new(entry)));
    }

    pub(super) fn last_line(&self) -> Option<u64> {
        self.starts.last().copied()
    }

    /// How many puzzles all inputs have had up to its end, readable or not.
    pub(crate) fn end(&self) -> u64 {
        let has_unreadable = self.fault.as_ref().is_some_and(|fault| fault.of_puzzle().is_some());
        self.first + self.grids.len() as u64 + u64::from(has_unreadable)
    }

    /// The name of the file, for messages.
    pub(crate) fn origin(&self) -> &str {
        &self.origin
    }

    pub(crate) fn grids(&self) -> &[Grid] {
        &self.grids
    }

    /// The line and the warning of each puzzle that states rules in prose, which are not applied.
    pub(crate) fn warnings(&self) -> impl Iterator<Item = (u64, &str)> {
        self.entries.iter().flatten().filter_map(|entry| Some((entry.line, entry.rules_warning()?)))
    }

    pub(crate) fn items(&self) -> impl Iterator<Item = Item<'_>> {
        self.grids.iter().zip(&self.starts).enumerate().map(|(at, (grid, &line))| Item {
            grid,
            line,
            entry: self.entries.get(at).and_then(Option::as_deref),
        })
    }
}

impl Fault {
    /// The error, if it is about one unreadable puzzle. Such a puzzle still gets a result in the
    /// output.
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
