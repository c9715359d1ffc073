//! The calls that generate puzzles.

use std::borrow::Cow;

use sudokiln::generate::{Generator, daily_seed};
use sudokiln::sieve::{Repeats, Sieve};
use sudokiln::{Puzzle, json};

use crate::arguments::required;
use crate::{Call, Code, Fault, Host, Order, Reply, excluded, repeats};

/// The most puzzles in one reply, which is held in memory whole.
const MOST_IN_A_REPLY: u64 = 1_000_000;
const MOST_THREADS: usize = 1024;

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

    // A JavaScript engine compiles all of a hot WebAssembly function again to optimise it. This one
    // and the next two are never inlined, so that the hot one stays small.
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
        let version = wishes
            .generator
            .unwrap_or_else(|| Generator::default_version([&wishes.request], seed.is_some()));
        let seed = seed.map_or_else(|| host.random().map(|bits| format!("{bits:016x}")), Ok)?;
        Ok(Generator::with_version(&wishes.request, &seed, version)?)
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
        let sources: Vec<_> = wishes.exclude.iter().map(|text| (None, text.as_bytes())).collect();
        let excluded = excluded(&sources, request, repeats, host)?;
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
