//! A background thread that draws the progress bar, and ends a run that does not stop after a
//! signal.

use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::Stop;

const TICK: Duration = Duration::from_millis(100);

/// Shorter work shows no bar.
const QUIET_TICKS: u32 = 5;

/// How long a run has after a signal to write its last records, before the process is ended anyway.
/// Without this, a run that is blocked on output which nobody reads would ignore Ctrl-C.
const TIME_TO_END: Duration = Duration::from_secs(2);

const BAR: &str = "{spinner} {wide_bar} {percent}%  {msg}  {elapsed_precise}, {eta} left";
const SPINNER: &str = "{spinner} {msg}  {elapsed_precise}";

/// Finds the total of a run's steps. It may be slow, since it is called only if a bar is shown.
type Total = Box<dyn FnOnce() -> Option<u64> + Send>;

/// The handle by which the work reports its progress.
pub(crate) struct Monitor {
    /// There is none unless standard error is a terminal.
    progress: Option<Arc<Progress>>,
}

struct Progress {
    bar: ProgressBar,
    total: Mutex<Option<Total>>,
}

impl Monitor {
    pub(super) fn start(stop: &Stop) -> Self {
        let new = || Arc::new(Progress { bar: ProgressBar::hidden(), total: Mutex::default() });
        let progress = io::stderr().is_terminal().then(new);
        let (stop, shared) = (stop.clone(), progress.clone());
        // The run can do without this thread.
        drop(thread::Builder::new().spawn(move || watch(&stop, shared.as_deref())));
        Self { progress }
    }

    /// Allows a bar to appear, if the work lasts. Without a total it is a spinner.
    pub(crate) fn expect(&self, total: impl FnOnce() -> Option<u64> + Send + 'static) {
        if let Some(Ok(mut slot)) = self.progress.as_ref().map(|progress| progress.total.lock()) {
            *slot = Some(Box::new(total));
        }
    }

    /// Advances the bar by `steps`, and shows `puzzles` as the number done so far.
    pub(crate) fn advance(&self, steps: u64, puzzles: u64) {
        if let Some(progress) = &self.progress {
            progress.bar.inc(steps);
            progress.bar.set_message(format!("{puzzles} done"));
        }
    }

    /// Takes the bar off the terminal while `write` runs.
    pub(crate) fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.progress {
            Some(progress) => progress.bar.suspend(write),
            None => write(),
        }
    }

    pub(super) fn clear(&self) {
        if let Some(progress) = &self.progress {
            progress.bar.finish_and_clear();
        }
    }
}

fn watch(stop: &Stop, progress: Option<&Progress>) {
    let mut ticks = 0_u32;
    while !stop.is_interrupted() {
        thread::sleep(TICK);
        ticks = ticks.saturating_add(1);
        if let Some(progress) = progress.filter(|_| ticks >= QUIET_TICKS) {
            progress.draw();
        }
    }
    thread::sleep(TIME_TO_END);
    stop.pass_signal_on();
}

impl Progress {
    fn draw(&self) {
        if let Some(total) = self.total.lock().ok().and_then(|mut slot| slot.take()) {
            let total = total().filter(|&total| total > 1);
            let template = if total.is_some() { BAR } else { SPINNER };
            self.bar.set_style(ProgressStyle::with_template(template).expect("it is a constant"));
            if self.bar.message().is_empty() {
                self.bar.set_message("0 done");
            }
            self.bar.set_length(total.unwrap_or_default());
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        if !self.bar.is_finished() {
            self.bar.tick();
        }
    }
}
