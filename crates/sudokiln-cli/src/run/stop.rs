//! When a run must end early: its deadline, a signal, or an output that is gone.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use sudokiln::Limit;

use super::signals;

/// The reasons to stop, shared by every thread of a run.
#[derive(Clone)]
pub(crate) struct Stop {
    deadline: Option<Instant>,
    /// The number of the signal that came, or 0.
    signal: Arc<AtomicUsize>,
    is_abandoned: Arc<AtomicBool>,
}

/// The work allowed for each puzzle.
#[derive(Clone, Copy)]
pub(crate) struct Limits<'a> {
    /// For solving and generating, where a deadline takes the place of the library's default.
    pub(crate) search: Limit<'a>,
    /// For ratings and hints. They keep the default work limit even with a deadline, because they
    /// give their best answer at that limit, and `--timeout` should not change that answer.
    pub(crate) reasoning: Limit<'a>,
}

impl Stop {
    /// Starts the clock, and turns Ctrl-C into a request to stop.
    pub(crate) fn new(timeout: Option<Duration>) -> Self {
        let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        let stop = Self { deadline, signal: Arc::default(), is_abandoned: Arc::default() };
        signals::catch(&stop.signal);
        stop
    }

    /// Stops the jobs under way because nobody wants their results, or allows jobs again.
    pub(super) fn set_abandoned(&self, is_abandoned: bool) {
        self.is_abandoned.store(is_abandoned, Relaxed);
    }

    pub(crate) fn is_interrupted(&self) -> bool {
        self.signal.load(Relaxed) != 0
    }

    /// Whether further results would be thrown away.
    pub(crate) fn is_unwanted(&self) -> bool {
        self.is_interrupted() || self.is_abandoned.load(Relaxed)
    }

    /// Whether the deadline passed more than `grace` ago.
    pub(crate) fn is_late_by(&self, grace: Duration) -> bool {
        self.deadline.is_some_and(|deadline| deadline.elapsed() > grace)
    }

    pub(crate) fn should_stop(&self) -> bool {
        self.is_unwanted() || self.is_late_by(Duration::ZERO)
    }

    /// Calls `work` with limits that end with the run.
    pub(crate) fn with_limits<T>(&self, work: impl FnOnce(Limits<'_>) -> T) -> T {
        let should_stop = || self.should_stop();
        let search = if self.deadline.is_some() { Limit::unlimited() } else { Limit::default() };
        let (search, reasoning) =
            (search.stop_when(&should_stop), Limit::default().stop_when(&should_stop));
        work(Limits { search, reasoning })
    }

    /// If a signal was caught, ends the process by that signal, so that a calling shell loop stops
    /// too.
    pub(crate) fn pass_signal_on(&self) {
        if self.is_interrupted() {
            signals::die_of(self.signal.load(Relaxed) as i32);
        }
    }
}
