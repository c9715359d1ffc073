//! Work spread over threads, with results delivered in order and memory bounded.
//!
//! Every thread, the caller's included, repeats one loop: take the next job, do it, and hand in the
//! result. The thread that hands in the next result in order delivers it, and then any that were
//! waiting for it. There is no separate reader or writer, so a run on one thread never switches
//! threads, and a job's data stays in one core's cache.

use std::collections::BTreeMap;
use std::ops::{ControlFlow, RangeInclusive};
use std::sync::{Condvar, Mutex, MutexGuard};
use std::thread::{self, Scope};
use std::time::{Duration, Instant};

use super::Stop;

/// Jobs are sized to take about this long: enough to hide the locks and the write, yet short enough
/// for output to flow and for threads to finish together.
const JOB_TIME: Duration = Duration::from_millis(20);

/// Threads pause while finished results of this many bytes wait behind a slow job.
const MOST_WAITING_BYTES: usize = 8 << 20;

/// Where jobs come from.
pub(crate) trait Source: Send {
    type Job;

    /// The next job, of about `size` units of the source's choosing.
    fn next_job(&mut self, size: usize) -> Option<Self::Job>;

    /// Whether there are surely no more jobs, so that another thread would be wasted.
    fn is_exhausted(&self) -> bool;
}

/// A job's result.
pub(crate) trait Finished: Send {
    /// Roughly the memory that it holds.
    fn bytes(&self) -> usize;
}

/// How to cut work into jobs and share them out.
pub(crate) struct Schedule<'a> {
    pub(crate) threads: usize,
    /// Jobs start at the smallest size and grow while they are quick.
    pub(crate) job_sizes: RangeInclusive<usize>,
    pub(crate) stop: &'a Stop,
}

impl Schedule<'_> {
    /// Does `work` on each job of `source` and calls `deliver` on the results, in the jobs' order.
    /// If `deliver` breaks, so does this, and the jobs under way are cancelled.
    pub(crate) fn run<S: Source, T: Finished>(
        &self,
        source: &mut S,
        work: impl Fn(S::Job) -> T + Sync,
        mut deliver: impl FnMut(T) -> ControlFlow<()> + Send,
    ) -> ControlFlow<()> {
        let pipeline = Pipeline {
            schedule: self,
            work: &work,
            intake: Mutex::new(Intake { source, taken: 0, threads: 1 }),
            queue: Mutex::new(Queue {
                waiting: BTreeMap::new(),
                bytes: 0,
                due: 0,
                is_closed: false,
            }),
            has_room: Condvar::new(),
            deliver: Mutex::new(&mut deliver),
        };
        thread::scope(|scope| pipeline.serve(scope));
        self.stop.set_abandoned(false);
        if lock(&pipeline.queue).is_closed {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    fn resize(&self, size: usize, taken: Duration) -> usize {
        let growth = JOB_TIME.div_duration_f64(taken).min(4.0);
        ((size as f64 * growth) as usize).clamp(*self.job_sizes.start(), *self.job_sizes.end())
    }
}

struct Pipeline<'a, S: Source, T> {
    schedule: &'a Schedule<'a>,
    work: &'a (dyn Fn(S::Job) -> T + Sync),
    intake: Mutex<Intake<'a, S>>,
    queue: Mutex<Queue<T>>,
    has_room: Condvar,
    deliver: Mutex<&'a mut (dyn FnMut(T) -> ControlFlow<()> + Send)>,
}

struct Intake<'a, S> {
    source: &'a mut S,
    taken: u64,
    threads: usize,
}

struct Queue<T> {
    waiting: BTreeMap<u64, T>,
    bytes: usize,
    /// The job whose result goes out next. It moves on only after the delivery, so that only one
    /// thread delivers at a time.
    due: u64,
    is_closed: bool,
}

/// A lock is poisoned only after a panic, which the thread scope reports.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
}

impl<S: Source, T: Finished> Pipeline<'_, S, T> {
    fn serve<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>) {
        let _guard = CloseOnPanic(|| self.close());
        let mut size = *self.schedule.job_sizes.start();
        while let Some((number, job)) = self.take(size, scope) {
            let start = Instant::now();
            let result = (self.work)(job);
            size = self.schedule.resize(size, start.elapsed());
            self.hand_in(number, result);
        }
    }

    /// Takes the next job. Each job that is not the last starts one more thread, up to the number
    /// allowed, so a short run starts none.
    fn take<'scope>(
        &'scope self,
        size: usize,
        scope: &'scope Scope<'scope, '_>,
    ) -> Option<(u64, S::Job)> {
        let is_full = |queue: &mut Queue<T>| queue.bytes > MOST_WAITING_BYTES && !queue.is_closed;
        if self.has_room.wait_while(lock(&self.queue), is_full).ok()?.is_closed {
            return None;
        }
        let mut intake = lock(&self.intake);
        let job = intake.source.next_job(size)?;
        if intake.threads < self.schedule.threads && !intake.source.is_exhausted() {
            intake.threads += 1;
            // If the system has no thread to spare, those that run already do the work.
            drop(thread::Builder::new().spawn_scoped(scope, || self.serve(scope)));
        }
        intake.taken += 1;
        Some((intake.taken - 1, job))
    }

    fn hand_in(&self, number: u64, result: T) {
        let weight = |result: &T| size_of::<T>() + result.bytes();
        let mut queue = lock(&self.queue);
        queue.bytes += weight(&result);
        queue.waiting.insert(number, result);
        loop {
            let due = queue.due;
            let Some(result) = queue.waiting.remove(&due) else { return };
            let was_full = queue.bytes > MOST_WAITING_BYTES;
            queue.bytes -= weight(&result);
            drop(queue);
            if was_full {
                self.has_room.notify_all();
            }
            if lock(&self.deliver)(result).is_break() {
                return self.close();
            }
            queue = lock(&self.queue);
            queue.due += 1;
        }
    }

    fn close(&self) {
        self.schedule.stop.set_abandoned(true);
        lock(&self.queue).is_closed = true;
        self.has_room.notify_all();
    }
}

/// Keeps the other threads from waiting for ever on the result of one that panicked.
struct CloseOnPanic<F: Fn()>(F);

impl<F: Fn()> Drop for CloseOnPanic<F> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::ops::Range;
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

    use super::*;

    impl Source for Range<usize> {
        type Job = usize;

        fn next_job(&mut self, _: usize) -> Option<usize> {
            self.next()
        }

        fn is_exhausted(&self) -> bool {
            self.is_empty()
        }
    }

    impl Finished for usize {
        fn bytes(&self) -> usize {
            MOST_WAITING_BYTES / 10
        }
    }

    fn delivered(threads: usize, last: usize, work: impl Fn(usize) -> usize + Sync) -> Vec<usize> {
        let mut results = Vec::new();
        let schedule = Schedule { threads, job_sizes: 1..=1, stop: &Stop::new(None) };
        let flow = schedule.run(&mut (0..usize::MAX), work, |result| {
            results.push(result);
            if result == last { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        assert!(flow.is_break());
        results
    }

    #[test]
    fn a_slow_job_keeps_its_place_and_holds_the_others_back() {
        let started = AtomicUsize::new(0);
        let results = delivered(4, 200, |job| {
            started.fetch_add(1, SeqCst);
            if job == 0 {
                while started.load(SeqCst) < 10 {
                    thread::yield_now();
                }
                thread::sleep(Duration::from_millis(50));
                assert!(started.load(SeqCst) <= 10 + 4, "results piled up");
            }
            job
        });
        assert_eq!(results, Vec::from_iter(0..=200));
    }

    #[test]
    fn one_thread_is_the_callers_own() {
        let caller = thread::current().id();
        delivered(1, 50, |job| {
            assert_eq!(thread::current().id(), caller);
            job
        });
    }

    #[test]
    #[should_panic]
    fn a_panic_ends_the_run() {
        delivered(3, usize::MAX, |job| if job == 5 { panic!("a fault") } else { job });
    }
}
