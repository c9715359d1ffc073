//! The library's errors, sorted under the codes that every interface reports.

use std::fmt::Display;

use serde::Serialize;
use sudokiln::Stopped;
use sudokiln::explain::HintError;
use sudokiln::format::{ReadError, ReadErrorKind, WriteError};
use sudokiln::game::LoadError;
use sudokiln::generate::{MinimizeError, RequestError, RequestErrorKind};
use sudokiln::json::{self, Mismatch};
use sudokiln::sieve::Shortfall;
use sudokiln::solve::NotUnique;
use sudokiln::transform::TransformError;

/// The kind of a fault. The numbers are those of `sudokiln.h`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "the manual has a table of them")]
pub enum Code {
    InvalidArgument = 1,
    Impossible = 2,
    Unreadable = 3,
    Unsupported = 4,
    NoSolution = 5,
    MultipleSolutions = 6,
    Timeout = 7,
    Aborted = 8,
    DamagedSave = 9,
    SaveVersion = 10,
    Internal = 11,
}

/// Why a call failed.
#[derive(Debug, Serialize)]
pub struct Fault {
    /// Its kind.
    pub code: Code,
    /// The reason in English.
    pub message: String,
    /// Where unreadable text is at fault, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u64>,
    /// The column within that line, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<usize>,
    /// The puzzles that `generate_many` finished, as a JSON list.
    #[serde(skip)]
    pub(crate) records: Option<String>,
}

impl Fault {
    /// A fault of any kind.
    pub fn new(code: Code, message: &dyn Display) -> Self {
        Self { code, message: message.to_string(), line: None, column: None, records: None }
    }

    /// A wrong argument.
    pub fn invalid(message: &dyn Display) -> Self {
        Self::new(Code::InvalidArgument, message)
    }

    fn impossible(message: &dyn Display) -> Self {
        Self::new(Code::Impossible, message)
    }

    pub(crate) fn unknown<'a>(what: &str, name: &str, all: impl Iterator<Item = &'a str>) -> Self {
        let name: String = name.chars().take(40).collect();
        let all = all.collect::<Vec<_>>().join(", ");
        Self::invalid(&format_args!("unknown {what} \"{name}\"; choose from {all}"))
    }

    /// Says which of several inputs is at fault.
    #[must_use]
    pub fn within(self, place: &dyn Display) -> Self {
        Self { message: format!("in {place}, {}", self.message), ..self }
    }

    /// An object with the fields above, and any finished `records`.
    pub fn to_json(&self) -> String {
        let text = json::text(self);
        match &self.records {
            Some(records) => format!("{},\"records\":{records}}}", &text[..text.len() - 1]),
            None => text,
        }
    }
}

impl From<Mismatch> for Fault {
    fn from(mismatch: Mismatch) -> Self {
        Self::invalid(&mismatch)
    }
}

impl From<TransformError> for Fault {
    fn from(error: TransformError) -> Self {
        match error {
            TransformError::Stopped(stopped) => stopped.into(),
            _ => Self::invalid(&error),
        }
    }
}

impl From<Stopped> for Fault {
    fn from(stopped: Stopped) -> Self {
        let message = match stopped {
            Stopped::Cancelled => "the timeout passed before the work was done",
            _ => "the search reached its default limit; set a timeout to allow it longer",
        };
        Self::new(Code::Timeout, &message)
    }
}

impl From<Shortfall> for Fault {
    fn from(shortfall: Shortfall) -> Self {
        match shortfall {
            Shortfall::Stopped(stopped) => stopped.into(),
            _ => Self::impossible(&shortfall),
        }
    }
}

impl From<RequestError> for Fault {
    fn from(error: RequestError) -> Self {
        match error.kind() {
            RequestErrorKind::Impossible => Self::impossible(&error),
            _ => Self::invalid(&error),
        }
    }
}

impl From<ReadError> for Fault {
    fn from(error: ReadError) -> Self {
        let is_unsupported = error.kind() == ReadErrorKind::Unsupported;
        let code = if is_unsupported { Code::Unsupported } else { Code::Unreadable };
        Self { line: Some(error.line()), column: error.column(), ..Self::new(code, &error) }
    }
}

impl From<WriteError> for Fault {
    fn from(error: WriteError) -> Self {
        Self::new(Code::Unsupported, &error)
    }
}

impl From<NotUnique> for Fault {
    fn from(error: NotUnique) -> Self {
        match error {
            NotUnique::Unknown(stopped) => stopped.into(),
            NotUnique::Multiple(_) => Self::new(Code::MultipleSolutions, &error),
            _ => Self::new(Code::NoSolution, &error),
        }
    }
}

impl From<MinimizeError> for Fault {
    fn from(error: MinimizeError) -> Self {
        match error {
            MinimizeError::Stopped(stopped) => stopped.into(),
            _ => Self::impossible(&error),
        }
    }
}

impl From<HintError> for Fault {
    fn from(error: HintError) -> Self {
        match error {
            HintError::Cancelled => Stopped::Cancelled.into(),
            _ => Self::invalid(&error),
        }
    }
}

impl From<LoadError> for Fault {
    fn from(error: LoadError) -> Self {
        match error {
            LoadError::NotUnique(NotUnique::Unknown(stopped)) => stopped.into(),
            LoadError::Version(_) => Self::new(Code::SaveVersion, &error),
            _ => Self::new(Code::DamagedSave, &error),
        }
    }
}
