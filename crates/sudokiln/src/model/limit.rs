//! Bounds on work, and cancellation.

use std::fmt;

/// How long a search may run.
///
/// The library has no clock. It counts work, in units of very roughly a microsecond, and asks the
/// caller now and then whether to stop. Each operation has a default amount of work, given in its
/// documentation. A limit can end a search, but never changes what a finished one returns.
///
/// ```
/// use std::time::{Duration, Instant};
///
/// let deadline = Instant::now() + Duration::from_secs(2);
/// let late = || Instant::now() > deadline;
/// let two_seconds = sudokiln::Limit::unlimited().stop_when(&late);
/// ```
#[derive(Clone, Copy, Default)]
pub struct Limit<'a> {
    work: Option<u64>,
    stop: Option<&'a dyn Fn() -> bool>,
}

impl<'a> Limit<'a> {
    /// At most `units` of work for each puzzle.
    pub const fn work(units: u64) -> Self {
        Self { work: Some(units), stop: None }
    }

    /// No bound on work.
    pub const fn unlimited() -> Self {
        Self::work(u64::MAX)
    }

    /// Also stops as soon as `stop` returns true. It is asked about once a millisecond.
    #[must_use]
    pub const fn stop_when(self, stop: &'a dyn Fn() -> bool) -> Self {
        Self { stop: Some(stop), ..self }
    }
}

impl fmt::Debug for Limit<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Limit").field("work", &self.work).finish_non_exhaustive()
    }
}

/// Why a search ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Stopped {
    /// It used up the work that its [`Limit`] allows.
    #[error("the search reached its work limit")]
    OutOfWork,
    /// The caller's [`Limit::stop_when`] said so.
    #[error("the search was stopped")]
    Cancelled,
}

/// Counts one operation's work against a [`Limit`].
pub(crate) struct Meter<'a> {
    left: u64,
    until_poll: u64,
    is_cancelled: bool,
    stop: Option<&'a dyn Fn() -> bool>,
}

impl<'a> Meter<'a> {
    const POLL_INTERVAL: u64 = 1024;

    pub(crate) fn new(limit: Limit<'a>, default_work: u64) -> Self {
        let left = limit.work.unwrap_or(default_work);
        Self { left, until_poll: Self::POLL_INTERVAL, is_cancelled: false, stop: limit.stop }
    }

    /// Sets the work left to the allowance of `count` puzzles, which they share. A cancelled meter
    /// stays cancelled.
    pub(crate) fn refill(&mut self, limit: Limit<'_>, default_work: u64, count: u64) {
        if !self.is_cancelled {
            self.left = limit.work.unwrap_or(default_work).saturating_mul(count);
        }
    }

    /// Why a charge failed.
    pub(crate) fn reason(&self) -> Stopped {
        if self.is_cancelled { Stopped::Cancelled } else { Stopped::OutOfWork }
    }

    /// Charges `units` of work. After one failure every later charge fails too.
    #[inline]
    pub(crate) fn spend(&mut self, units: u64) -> Result<(), Stopped> {
        if units >= self.left {
            self.left = 0;
            return Err(self.reason());
        }
        self.left -= units;
        if units < self.until_poll {
            self.until_poll -= units;
        } else if self.stop.is_some_and(|stop| stop()) {
            (self.left, self.is_cancelled) = (0, true);
            return Err(Stopped::Cancelled);
        } else {
            self.until_poll = Self::POLL_INTERVAL;
        }
        Ok(())
    }
}
