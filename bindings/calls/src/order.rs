//! Generating: filling an order on the host's threads, and the calls that do so.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::ops::{ControlFlow, Range};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use sudokiln::canon::{Key, Seen};
use sudokiln::format::{ReadErrorKind, Reader, Record};
use sudokiln::generate::{Generator, Request, daily_seed};
use sudokiln::sieve::{self, Batch, Quota, Repeats, Sieve, Take};
use sudokiln::{Puzzle, Stopped, json, rate};

use crate::arguments::required;
use crate::{Call, Code, Fault, Host, Reply};

/// The most indices for each thread in one round, which bounds the memory beside the result.
const ROUND: u64 = 1 << 17;
/// The most puzzles in one reply, which is held in memory whole.
const MOST_IN_A_REPLY: u64 = 1_000_000;
const MOST_THREADS: usize = 1024;

/// So many puzzles of one generator.
pub struct Order<'a> {
    /// Makes them.
    pub generator: &'a Generator,
    /// Says which to skip.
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

    /// The same for a `quota` that remembers the puzzles of earlier orders.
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

    /// Makes the first of `indices`. Whichever thread finishes the batch that is next in order passes
    /// it on, with those that waited for it.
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

    /// The record of one of its puzzles. It fails rather than depend on the clock.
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

/// Without a `version` it takes the best for the request, which suits a seed that was just drawn.
pub fn generator(request: &Request, seed: &str, version: Option<u32>) -> Result<Generator, Fault> {
    let version = version.unwrap_or_else(|| Generator::best_version(request));
    Ok(Generator::with_version(request, seed, version)?)
}

/// The meaning of the options `distinct` and `repeats`.
pub fn repeats(distinct: bool, repeats: bool) -> Result<Repeats, Fault> {
    match (distinct, repeats) {
        (true, true) => {
            Err(Fault::invalid(&"distinct skips the repeats that repeats would keep; choose one"))
        }
        (true, false) => Ok(Repeats::Distinct),
        (false, true) => Ok(Repeats::Kept),
        (false, false) => Ok(Repeats::Usual),
    }
}

/// Passes on the key of each puzzle in `text`, read under the rules of `request`. It may hold none.
pub fn each_key(
    text: &[u8],
    request: &Request,
    repeats: Repeats,
    host: &dyn Host,
    take: &mut dyn FnMut(Key),
) -> Result<(), Fault> {
    for (place, entry) in Reader::new(text, &sieve::read_options(request)).enumerate() {
        match entry {
            _ if place % 256 == 255 && host.must_stop() => return Err(Stopped::Cancelled.into()),
            Ok(entry) => take(repeats.key(&entry.grid)),
            Err(error) if error.kind() == ReadErrorKind::Empty => {}
            Err(error) => return Err(error.into()),
        }
    }
    Ok(())
}

pub(crate) fn generate(call: &Call<'_>, host: &dyn Host) -> Result<Reply, Fault> {
    let mut record = String::new();
    call.fill(1, Repeats::Kept, host, &mut |records| record += &records.concat())?;
    Ok(Reply::Json(record))
}

pub(crate) fn generate_many(call: &Call<'_>, host: &dyn Host) -> Result<Reply, Fault> {
    if call.arguments.count > Some(MOST_IN_A_REPLY) {
        let reason = format_args!("count is at most {MOST_IN_A_REPLY}; go on with a rising start");
        return Err(Fault::invalid(&reason));
    }
    let lines = call.arguments.lines;
    let mut text = String::from(if lines { "" } else { "[" });
    let outcome = call.generate_in_batches(host, &mut |items| {
        for item in items {
            text.push_str(&item);
            text.push(if lines { '\n' } else { ',' });
        }
    });
    if !lines {
        text.truncate(text.trim_end_matches(',').len());
        text.push(']');
    }
    match outcome {
        Ok(()) => Ok(if lines { Reply::Text(text) } else { Reply::Json(text) }),
        Err(fault) => {
            let records = if lines { json::text(&text.lines().collect::<Vec<_>>()) } else { text };
            Err(Fault { records: Some(records), ..fault })
        }
    }
}

impl Call<'_> {
    /// Does the work of the call `generate_many`, and passes on the records of each batch as JSON.
    pub fn generate_in_batches(
        &self,
        host: &dyn Host,
        deliver: &mut (dyn FnMut(Vec<String>) + Send),
    ) -> Result<(), Fault> {
        let count = required("count", self.arguments.count)?;
        self.fill(count, repeats(self.arguments.distinct, self.arguments.repeats)?, host, deliver)
    }

    // A JavaScript engine optimises a hot function whole, so this is kept apart from its callers and
    // from its own set-up.
    #[inline(never)]
    fn fill(
        &self,
        count: u64,
        repeats: Repeats,
        host: &dyn Host,
        deliver: &mut (dyn FnMut(Vec<String>) + Send),
    ) -> Result<(), Fault> {
        let (wishes, generator) = (&self.arguments, self.generator(host)?);
        let order = self.order(&generator, count, repeats, host)?;
        let prepare = |index, puzzle: &Puzzle| match wishes.lines {
            true => Ok(puzzle.to_string()),
            false => (order.record(index, puzzle, wishes.rate != Some(false), wishes.effort))
                .map(|record| json::text(&record)),
        };
        order.fill(&prepare, deliver)
    }

    #[inline(never)]
    fn generator(&self, host: &dyn Host) -> Result<Generator, Fault> {
        let wishes = &self.arguments;
        let seed = match self.name {
            "daily" => {
                let date = required("date", wishes.date.as_deref())?;
                Some(daily_seed(date, wishes.seed.as_deref()).map_err(|it| Fault::invalid(&it))?)
            }
            _ => wishes.seed.clone(),
        };
        let version = wishes.generator.or(seed.is_some().then_some(1));
        let seed = seed.map_or_else(|| host.random().map(|bits| format!("{bits:016x}")), Ok)?;
        generator(&wishes.request, &seed, version)
    }

    #[inline(never)]
    fn order<'a>(
        &self,
        generator: &'a Generator,
        count: u64,
        repeats: Repeats,
        host: &'a dyn Host,
    ) -> Result<Order<'a>, Fault> {
        let (wishes, request) = (&self.arguments, generator.request());
        let (start, threads) = (wishes.start, wishes.threads.unwrap_or(1));
        if !(1..=MOST_THREADS).contains(&threads) {
            return Err(Fault::invalid(&format_args!("threads must be from 1 to {MOST_THREADS}")));
        } else if start.checked_add(count).is_none() {
            return Err(Fault::invalid(&format_args!("indices end at {}", u64::MAX - 1)));
        } else if wishes.lines && (wishes.effort || wishes.rate == Some(true)) {
            return Err(Fault::invalid(&"lines have no place for a rating or the effort"));
        } else if let Some(drawn) =
            request.variants.iter().find(|it| wishes.lines && it.needs_record())
        {
            let reason = format_args!("a line cannot hold the layout of a {drawn} puzzle");
            return Err(Fault::new(Code::Unsupported, &reason));
        }
        let mut excluded = Seen::new();
        for text in &wishes.exclude {
            each_key(text.as_bytes(), request, repeats, host, &mut |key| _ = excluded.insert(key))?;
        }
        Ok(Order {
            generator,
            sieve: Cow::Owned(Sieve::new(repeats, excluded)),
            start,
            count,
            threads,
            host,
        })
    }
}
