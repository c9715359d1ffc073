//! Runs work without the GIL, on one thread or many, until it ends, times out or meets Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError, mpsc};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use sudokiln::Stopped;
use sudokiln_calls::Host;

use crate::fault::{Fault, Result};

/// How often to look for signals. Each look takes the GIL, which a busy thread may hold for 5 ms.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(100);

/// The reasons for one call to stop early.
pub(crate) struct Watch {
    started: Instant,
    timeout: Option<f64>,
    /// Python runs signal handlers only on its own thread.
    caller: ThreadId,
    last_look: Mutex<Instant>,
    /// The first failure. It stops the other threads, so their failures are not reported.
    failure: OnceLock<Fault>,
    is_stopped: AtomicBool,
    /// Called with each look for signals. It ends the work by raising an exception.
    check: Option<Py<PyAny>>,
    warning: OnceLock<String>,
}

impl Watch {
    /// Releases the GIL while `work` runs. `timeout` is in seconds.
    pub(crate) fn run<T: Send>(
        py: Python<'_>,
        timeout: Option<f64>,
        work: impl FnOnce(&Self) -> Result<T> + Send,
    ) -> Result<T> {
        Self::run_checked(py, timeout, None, work)
    }

    /// Like [`Self::run`], but also stops if `check` raises an exception.
    pub(crate) fn run_checked<T: Send>(
        py: Python<'_>,
        timeout: Option<f64>,
        check: Option<Py<PyAny>>,
        work: impl FnOnce(&Self) -> Result<T> + Send,
    ) -> Result<T> {
        let started = Instant::now();
        let watch = Self {
            started,
            timeout,
            caller: thread::current().id(),
            last_look: Mutex::new(started),
            failure: OnceLock::new(),
            is_stopped: AtomicBool::new(false),
            check,
            warning: OnceLock::new(),
        };
        let result = py.detach(|| work(&watch));
        watch.failure.into_inner().map_or(result, Err)
    }

    /// The watch as a host, whose methods run the searches that it can stop.
    pub(crate) fn host(&self) -> &dyn Host {
        self
    }

    /// The first warning of rules in words that were not applied.
    pub(crate) fn warning(&self) -> Option<String> {
        self.warning.get().cloned()
    }

    /// Fails if some search has been told to stop.
    pub(crate) fn check(&self) -> Result<()> {
        if self.is_stopped.load(Relaxed) { Err(Stopped::Cancelled.into()) } else { Ok(()) }
    }

    /// Does every job on up to `threads` threads, and returns the results in the jobs' order.
    pub(crate) fn spread<J, T: Send>(
        &self,
        threads: usize,
        jobs: impl ExactSizeIterator<Item = J> + Send,
        work: impl Fn(J) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        let threads = threads.min(jobs.len());
        let (jobs, results) = (Mutex::new(jobs.enumerate()), Mutex::new(Vec::new()));
        let next_job = || {
            let job = lock(&jobs).next();
            job.filter(|_| !self.must_stop())
        };
        self.on_threads(threads, &|| {
            while let Some((number, job)) = next_job() {
                match work(job) {
                    Ok(result) => lock(&results).push((number, result)),
                    Err(fault) => self.fail(fault),
                }
            }
        });
        let mut results = std::mem::take(&mut *lock(&results));
        self.check()?;
        results.sort_unstable_by_key(|(number, _)| *number);
        Ok(results.into_iter().map(|(_, result)| result).collect())
    }

    fn look_for_signals(&self) {
        let mut last_look = lock(&self.last_look);
        if last_look.elapsed() >= SIGNAL_INTERVAL && self.failure.get().is_none() {
            let look = |py: Python<'_>| {
                py.check_signals()?;
                self.check.iter().try_for_each(|check| check.call0(py).map(drop))
            };
            if let Some(Err(error)) = Python::try_attach(look) {
                self.fail(error.into());
            }
            *last_look = Instant::now();
        }
    }

    fn fail(&self, fault: Fault) {
        self.failure.get_or_init(|| fault);
        self.is_stopped.store(true, Relaxed);
    }
}

impl Host for Watch {
    fn has_timeout(&self) -> bool {
        self.timeout.is_some()
    }

    /// The threads end with the call, so that a process may fork afterwards.
    fn on_threads(&self, threads: usize, work: &(dyn Fn() + Sync)) {
        keep_freed_memory();
        thread::scope(|scope| {
            let (alive, ended) = mpsc::channel::<()>();
            for _ in 1..threads {
                let alive = alive.clone();
                let helper = move || {
                    work();
                    drop(alive);
                };
                if thread::Builder::new().spawn_scoped(scope, helper).is_err() {
                    break; // The threads that did start take the jobs.
                }
            }
            drop(alive);
            work();
            while ended.recv_timeout(SIGNAL_INTERVAL) == Err(mpsc::RecvTimeoutError::Timeout) {
                self.look_for_signals();
            }
        });
    }

    fn must_stop(&self) -> bool {
        if self.timeout.is_some_and(|seconds| self.started.elapsed().as_secs_f64() >= seconds) {
            self.is_stopped.store(true, Relaxed);
        } else if thread::current().id() == self.caller {
            self.look_for_signals();
        }
        self.is_stopped.load(Relaxed)
    }

    fn random(&self) -> std::result::Result<u64, sudokiln_calls::Fault> {
        Err(sudokiln_calls::Fault::invalid(&"the package draws its own seeds"))
    }

    fn warn(&self, warning: &str) {
        self.warning.get_or_init(|| warning.to_owned());
    }
}

/// Until a process has freed one large block, glibc gives each job's memory back to the system and
/// faults it in again, which takes a tenth of the time on easy puzzles. The block is never touched.
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(2 << 20)));
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
