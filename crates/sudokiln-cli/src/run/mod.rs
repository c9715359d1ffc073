//! One run of a command: its threads, its clock, its messages to the user and how it ended.

mod monitor;
mod pipeline;
mod signals;
mod stop;

use std::fmt::Display;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::thread;

use sudokiln::explain::Language;

use crate::chinese;
use crate::messages::{Messages, language_of_locale};
use crate::options::Common;
pub(crate) use monitor::Monitor;
pub(crate) use pipeline::{Finished, Schedule, Source};
pub(crate) use stop::{Limits, Stop};

/// More threads than this only cost memory.
const MOST_THREADS: usize = 256;

/// The exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Done = 0,
    /// Some input was unreadable or had no single solution.
    BadInput = 1,
    /// The request is wrong or impossible.
    WrongRequest = 2,
    /// The run ran out of time or of distinct puzzles. What was finished is still written.
    OutOfTime = 3,
}

/// What every command works with.
pub(crate) struct Run {
    pub(crate) options: Common,
    pub(crate) messages: Messages,
    pub(crate) stop: Stop,
    pub(crate) monitor: Monitor,
}

impl Run {
    pub(crate) fn start(options: Common) -> Self {
        keep_freed_memory();
        let stop = Stop::new(options.timeout);
        let messages = Messages::new(options.lang.unwrap_or_else(language_of_locale));
        Self { monitor: Monitor::start(&stop), options, messages, stop }
    }

    pub(crate) fn is_chinese(&self) -> bool {
        self.messages.language == Language::Chinese
    }

    /// A schedule for the run's threads, whose jobs each have a number of puzzles within
    /// `job_sizes`.
    pub(crate) fn schedule(&self, job_sizes: RangeInclusive<usize>) -> Schedule<'_> {
        let threads = self.options.threads.or_else(|| thread::available_parallelism().ok());
        let threads = threads.map_or(1, NonZeroUsize::get).min(MOST_THREADS);
        Schedule { threads, job_sizes, stop: &self.stop }
    }

    /// Writes a line to standard error, and ignores a failure to do so.
    pub(crate) fn say(&self, line: impl Display) {
        let line = line.to_string();
        let line = if self.is_chinese() { chinese::translate(&line) } else { line };
        drop(self.monitor.aside(|| io::stderr().write_all(format!("{line}\n").as_bytes())));
    }

    pub(crate) fn complain(&self, problem: impl Display) {
        self.say(format_args!("sudokiln: {problem}"));
    }

    /// Clears the progress bar. After a signal it does not return.
    pub(crate) fn end(self) {
        self.monitor.clear();
        self.stop.pass_signal_on();
    }
}

/// Makes glibc keep freed memory. By default it returns each batch's memory to the system and
/// faults it in again, which takes a fifth of the time on easy puzzles. Freeing one large block
/// raises its trim threshold to twice that size. The block is never touched, so this costs nothing
/// under any allocator.
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(2 << 20)));
}
