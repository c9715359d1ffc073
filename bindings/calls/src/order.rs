//! Filling an order for puzzles on the host's threads.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::ops::{ControlFlow, Range};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use sudokiln::format::Record;
use sudokiln::generate::Generator;
use sudokiln::sieve::{Batch, Quota, Sieve, Take};
use sudokiln::{Puzzle, Stopped, rate};

use crate::{Fault, Host};

/// The most indices for each thread in one round, which bounds the memory beside the result.
const ROUND: u64 = 1 << 17;

/// An order for a number of puzzles from one generator.
pub struct Order<'a> {
    /// Makes the puzzles.
    pub generator: &'a Generator,
    /// Decides which puzzles to skip.
    pub sieve: Cow<'a, Sieve>,
    /// The first index.
    pub start: u64,
    /// How many must pass the sieve.
    pub count: u64,
    /// The most threads to use.
    pub threads: usize,
    /// Runs those threads, and can stop the work.
    pub host: &'a dyn Host,
}

impl Order<'_> {
    /// Makes the puzzles. `prepare` turns each, with its index, into a product on any thread.
    /// `deliver` takes the products in order, a batch at a time.
    pub fn fill<T: Send>(
        &self,
        prepare: &(dyn Fn(u64, &Puzzle) -> Result<T, Stopped> + Sync),
        deliver: &mut (dyn FnMut(Vec<T>) + Send),
    ) -> Result<(), Fault> {
        self.fill_quota(&mut Quota::new(self.start, self.count), prepare, deliver)
    }

    /// Like [`Self::fill`], with a `quota` that remembers the puzzles of earlier orders.
    pub fn fill_quota<T: Send>(
        &self,
        quota: &mut Quota,
        prepare: &(dyn Fn(u64, &Puzzle) -> Result<T, Stopped> + Sync),
        deliver: &mut (dyn FnMut(Vec<T>) + Send),
    ) -> Result<(), Fault> {
        let make = |indices, take: &mut Take<'_, T>| self.round(indices, prepare, take);
        let deliver = |products| {
            deliver(products);
            ControlFlow::Continue(())
        };
        Ok(quota.fill(make, deliver)?)
    }

    /// Makes the puzzles at the start of `indices`, up to [`ROUND`] for each thread. A finished batch
    /// waits in a queue until all earlier ones are done, so that `take` gets them in order.
    fn round<T: Send>(
        &self,
        indices: Range<u64>,
        prepare: &(dyn Fn(u64, &Puzzle) -> Result<T, Stopped> + Sync),
        take: &mut Take<'_, T>,
    ) {
        let count = (indices.end - indices.start).min(ROUND * self.threads as u64) as usize;
        let each = job_size(count, self.threads, self.generator.batch_size());
        let jobs = count.div_ceil(each);
        let index_at = |job: usize| indices.start + (job * each).min(count) as u64;
        let make = |job| {
            // The first batch is always tried, so that even a tiny timeout may give a puzzle.
            if index_at(job) > self.start && self.host.must_stop() {
                return Batch::stopped(Stopped::Cancelled);
            }
            let (indices, prepare) = (index_at(job)..index_at(job + 1), |at, it| prepare(at, &it));
            self.host.search(|limit| self.sieve.batch(self.generator, indices, limit, prepare))
        };
        let (taken, is_over) = (AtomicUsize::new(0), AtomicBool::new(false));
        let queue = Mutex::new((0, VecDeque::new(), take));
        self.host.on_threads(self.threads.min(jobs), &|| {
            while !is_over.load(Relaxed)
                && let job = taken.fetch_add(1, Relaxed)
                && job < jobs
            {
                let batch = make(job);
                let (next, waiting, take) =
                    &mut *queue.lock().unwrap_or_else(PoisonError::into_inner);
                waiting.resize_with(waiting.len().max(job - *next + 1), || None);
                waiting[job - *next] = Some(batch);
                while let Some(batch) = waiting.front_mut().and_then(Option::take) {
                    waiting.pop_front();
                    *next += 1;
                    is_over.fetch_or(take(batch).is_break(), Relaxed);
                }
            }
        });
    }

    /// The record of one of its puzzles. It fails if the time ran out, because a rating that was cut
    /// short would differ from run to run.
    pub fn record(
        &self,
        index: u64,
        puzzle: &Puzzle,
        rates: bool,
        adds_effort: bool,
    ) -> Result<Record, Stopped> {
        let mut record = match rates {
            true => self.host.reason(|it| Record::generated(self.generator, index, puzzle, it)),
            false => Record::unrated(self.generator, index, puzzle),
        };
        if adds_effort {
            record.set_effort(rate::effort(puzzle));
        }
        // Rating a large batch takes long, and each rating may be too short to look at the clock.
        if (rates || adds_effort) && index > self.start && self.host.must_stop()
            || record.rating_exact == Some(false) && self.host.must_stop()
        {
            return Err(Stopped::Cancelled);
        }
        Ok(record)
    }
}

/// How many of `count` items make a job: at most `most`, and few enough to occupy every thread.
pub fn job_size(count: usize, threads: usize, most: usize) -> usize {
    count.div_ceil(threads.max(1)).clamp(1, most)
}
