//! Why a request is refused.

use crate::RulesError;
use crate::model::named_enum;

named_enum! {
    /// What is wrong with a request.
    pub enum RequestErrorKind as "kind of error" {
        /// An option has a value that it cannot take.
        Invalid = "invalid",
        /// No puzzle meets all the options.
        Impossible = "impossible",
    }
}

/// A request that cannot be met. Its message gives the reason and the nearest thing that works.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct RequestError {
    kind: RequestErrorKind,
    message: String,
}

impl RequestError {
    /// What is wrong.
    pub fn kind(&self) -> RequestErrorKind {
        self.kind
    }

    pub(super) fn invalid(message: impl Into<String>) -> Self {
        Self { kind: RequestErrorKind::Invalid, message: message.into() }
    }

    pub(super) fn impossible(reason: impl AsRef<str>, remedy: impl AsRef<str>) -> Self {
        let message = [reason.as_ref(), remedy.as_ref()].join("; ");
        Self { kind: RequestErrorKind::Impossible, message }
    }
}

impl From<RulesError> for RequestError {
    fn from(error: RulesError) -> Self {
        Self::invalid(error.to_string())
    }
}
