//! Why a plan cannot be made, and which of its keys is at fault.

use std::fmt::{self, Display};

use crate::PrintError;
use crate::book::PlanError;

/// Why a plan cannot be made. It displays as the reason alone, to stand beside the key at fault.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Refusal {
    /// The key of the plan that is at fault, such as `per-page` or `labels.puzzle`, if one is.
    pub field: Option<String>,
    /// The section that has the key, counted from 0. It is none for a key at the top.
    pub section: Option<usize>,
    /// What kind of fault it is.
    pub cause: Cause,
    message: String,
}

/// The kinds of [`Refusal`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Cause {
    /// The plan is wrong, or a file that it names cannot be used.
    Plan,
    /// A file of puzzles is unreadable, or has a puzzle without a single solution.
    Puzzles,
    /// Too few different puzzles were found within the limit of work.
    Shortfall,
    /// The pages cannot be laid out or printed.
    Print(Box<PrintError>),
    /// The watcher cancelled the work.
    Cancelled,
}

impl Refusal {
    pub(super) fn new(cause: Cause, field: &str, message: impl Display) -> Self {
        Self { field: Some(field.to_owned()), section: None, cause, message: message.to_string() }
    }

    pub(super) fn caused_by(self, cause: Cause) -> Self {
        Self { cause, ..self }
    }

    pub(super) fn in_section(self, section: impl Into<Option<usize>>) -> Self {
        Self { section: section.into().filter(|_| self.cause != Cause::Cancelled), ..self }
    }
}

impl Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(f)
    }
}

impl std::error::Error for Refusal {}

impl From<PlanError> for Refusal {
    fn from(error: PlanError) -> Self {
        // Without a key, the line is all that shows where the fault is.
        let message = if error.field.is_some() { error.message } else { error.to_string() };
        Self { field: error.field, section: error.section, cause: Cause::Plan, message }
    }
}

impl From<PrintError> for Refusal {
    fn from(error: PrintError) -> Self {
        let message = error.to_string();
        let (field, section) = match &error {
            PrintError::Cancelled => {
                return Self { field: None, section: None, cause: Cause::Cancelled, message };
            }
            PrintError::Refused { option, section, .. } => (*option, *section),
            PrintError::Cramped(cramped) => cramped.option(),
            PrintError::NoRoom { part: part @ ("title" | "imprint" | "margin") } => (*part, None),
            PrintError::NoRoom { part: "heading" } => ("title", None),
            PrintError::NoPuzzles => ("count", None),
            PrintError::MissingGlyph { .. }
            | PrintError::UnsupportedScript { .. }
            | PrintError::DamagedFont { .. } => ("font", None),
            _ => ("paper", None),
        };
        Self { field: Some(field.to_owned()), section, cause: Cause::Print(error.into()), message }
    }
}
