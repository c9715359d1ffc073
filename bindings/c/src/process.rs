//! The calling program as the host of a call: its clock, threads and signal.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Instant;

use sudokiln_calls::{Call, Code, Fault, Host};

use crate::reply::Warning;

pub(crate) struct Process<'a> {
    started: Instant,
    timeout: Option<f64>,
    signal: Option<&'a AtomicBool>,
    /// The work has noticed the signal, so its result may be cut short.
    was_aborted: AtomicBool,
    warning: &'a Warning,
}

impl<'a> Process<'a> {
    /// Does the `work` of `call` until it ends, times out or is aborted.
    pub(crate) fn run<T>(
        call: &Call<'_>,
        signal: Option<&'a AtomicBool>,
        warning: &'a Warning,
        work: impl FnOnce(&dyn Host) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let (started, was_aborted) = (Instant::now(), AtomicBool::new(false));
        let process = Self { started, timeout: call.timeout(), signal, was_aborted, warning };
        let aborted = || Fault::new(Code::Aborted, &"the call was aborted");
        let outcome = if process.notices_signal() { Err(aborted()) } else { work(&process) };
        match outcome {
            _ if !process.was_aborted.load(Relaxed) => outcome,
            Ok(_) => Err(aborted()),
            // The fault is kept, because it holds the puzzles that were finished.
            Err(mut fault) => {
                (fault.code, fault.message) = (Code::Aborted, aborted().message);
                Err(fault)
            }
        }
    }

    fn notices_signal(&self) -> bool {
        let is_aborted = self.signal.is_some_and(|signal| signal.load(Relaxed));
        if is_aborted {
            self.was_aborted.store(true, Relaxed);
        }
        is_aborted
    }
}

impl Host for Process<'_> {
    fn has_timeout(&self) -> bool {
        self.timeout.is_some()
    }

    fn must_stop(&self) -> bool {
        let is_late = |seconds| self.started.elapsed().as_secs_f64() >= seconds;
        self.notices_signal() || self.timeout.is_some_and(is_late)
    }

    fn random(&self) -> Result<u64, Fault> {
        let reason = |error| format!("cannot draw a seed ({error}); give one");
        getrandom::u64().map_err(|error| Fault::new(Code::Unsupported, &reason(error)))
    }

    fn warn(&self, warning: &str) {
        self.warning.get_or_init(|| warning.to_owned());
    }

    /// The threads end with the call, so that the library can be unloaded and the process can fork.
    fn on_threads(&self, threads: usize, work: &(dyn Fn() + Sync)) {
        if threads <= 1 {
            return work();
        }
        thread::scope(|scope| {
            // If some threads cannot be started, the others take all the jobs.
            let start = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
            let helpers: Vec<_> = (1..threads).map_while(start).collect();
            work();
            // Unlike the end of the scope, this waits until a thread has freed all that it holds.
            for helper in helpers {
                helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            }
        });
    }
}

/// Milliseconds on a clock that is never set back.
pub(crate) fn now() -> u64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_millis() as u64
}
