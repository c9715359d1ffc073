//! Ending a command early with the right status.

use std::fmt::{self, Display};

use anyhow::{anyhow, bail, ensure};
use sudokiln_print::PrintError;
use sudokiln_print::book::{Cause, Refusal};

use crate::run::{Run, Status};

/// An error that is not a wrong request.
#[derive(Debug)]
pub(crate) struct Halt(Status, String);

impl Halt {
    pub(crate) fn with(status: Status, message: impl Display) -> anyhow::Error {
        anyhow!(Self(status, message.to_string()))
    }

    /// Fails if the run must end.
    pub(crate) fn if_due(run: &Run) -> anyhow::Result<()> {
        let cause = if run.stop.is_interrupted() { "interrupted" } else { "out of time" };
        ensure!(
            !run.stop.should_stop(),
            Self(Status::OutOfTime, format!("{cause}; nothing was written"))
        );
        Ok(())
    }
}

impl Display for Halt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.1.fmt(f)
    }
}

impl std::error::Error for Halt {}

/// The status of a command that writes all or nothing.
pub(crate) fn conclude(outcome: anyhow::Result<()>, run: &Run) -> anyhow::Result<Status> {
    let Err(error) = outcome else { return Ok(Status::Done) };
    if let Some(&Halt(status, _)) = error.downcast_ref() {
        run.complain(format_args!("{error:#}"));
        return Ok(status);
    }
    let printing = match error.downcast_ref::<Refusal>().map(|refusal| &refusal.cause) {
        Some(Cause::Cancelled) => {
            return conclude(Halt::if_due(run).and(Err(anyhow!("{error}"))), run);
        }
        Some(Cause::Puzzles) => {
            return conclude(Err(Halt::with(Status::BadInput, format_args!("{error:#}"))), run);
        }
        Some(Cause::Print(cause)) => Some(&**cause),
        _ => error.downcast_ref(),
    };
    if let Some(PrintError::MissingGlyph { .. }) = printing {
        bail!(
            "{error:#}; name one that has it with --font FILE (for Chinese, Noto Sans CJK, which \
             Debian calls fonts-noto-cjk, is also found by itself if no font is named)"
        );
    }
    Err(error)
}
