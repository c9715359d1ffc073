//! Generating: the records of an order, a part of the reply for each batch.

use sudokiln::canon::Seen;
use sudokiln::format::{self, Record};
use sudokiln::generate::{Generator, Request, daily_seed};
use sudokiln::sieve::{self, Quota, Repeats, Sieve};
use sudokiln::{Puzzle, Stopped, rate};

use crate::call::{Arguments, Call};
use crate::fault::Fault;
use crate::host::{is_late, reply};

// The engine optimises a hot function whole, so this is kept apart from the other calls and from
// its own set-up.
#[inline(never)]
pub(crate) fn generate(call: &Call<'_>) -> Result<(), Fault> {
    let order = &call.arguments;
    let generator = generator(order)?;
    let sieve = sieve(order, generator.request())?;
    let mut quota = Quota::new(order.start, order.count);
    while let Some(indices) = quota.next_indices().map_err(|error| Fault::impossible(&error))? {
        let batch = indices.start..indices.end.min(indices.start + generator.batch_size() as u64);
        let mut records = Vec::new();
        let mut is_cut_short = false;
        let outcome = generator.puzzles(batch, call.limit(), &mut |index, puzzle| {
            if !is_cut_short && quota.admit(sieve.tag(puzzle.givens())) {
                let record = record(call, &generator, index, &puzzle);
                is_cut_short = record.rating_exact == Some(false) && is_late();
                records.extend((!is_cut_short).then_some(record));
            }
        });
        reply(&records);
        outcome?;
        if is_cut_short || quota.is_open() && is_late() {
            return Err(Stopped::Cancelled.into());
        }
    }
    Ok(())
}

#[inline(never)]
fn generator(order: &Arguments) -> Result<Generator, Fault> {
    let daily = order.date.as_deref().map(|date| daily_seed(date, order.series.as_deref()));
    let daily = daily.transpose().map_err(|error| Fault::invalid(&error))?;
    let seed = daily.as_ref().unwrap_or(&order.seed);
    Ok(match order.generator {
        Some(version) => Generator::with_version(&order.request, seed, version)?,
        None => Generator::new(&order.request, seed)?,
    })
}

fn record(call: &Call<'_>, generator: &Generator, index: u64, puzzle: &Puzzle) -> Record {
    let mut record = if call.arguments.rate {
        Record::generated(generator, index, puzzle, call.limit())
    } else {
        Record::unrated(generator, index, puzzle)
    };
    if call.arguments.effort {
        record.set_effort(rate::effort(puzzle));
    }
    record
}

#[inline(never)]
fn sieve(order: &Arguments, request: &Request) -> Result<Sieve, Fault> {
    let repeats = match (order.distinct, order.repeats) {
        (true, _) => Repeats::Distinct,
        (_, true) => Repeats::Kept,
        _ => Repeats::Usual,
    };
    let mut excluded = Seen::new();
    for text in &order.exclude {
        for entry in format::parse_all(text, &sieve::read_options(request))? {
            excluded.insert(repeats.key(&entry.grid));
        }
    }
    Ok(Sieve::new(repeats, excluded))
}
