//! Generating: the records of an order, a part of the reply for each batch.

use sudokiln::canon::{Key, Seen};
use sudokiln::format::{self, ReadOptions, Record};
use sudokiln::generate::{Generator, Request, daily_seed};
use sudokiln::{BoxShape, Grid, Puzzle, Stopped, Variant};

use crate::call::{Arguments, Call};
use crate::fault::Fault;
use crate::host::{is_late, reply};
use crate::puzzles::add_effort;

pub(crate) fn generate(call: &Call<'_>) -> Result<(), Fault> {
    let order = &call.arguments;
    let generator = generator(order)?;
    let mut sieve = Sieve::new(order, generator.request())?;
    let (mut next, mut left) = (order.start, order.count);
    while left > 0 {
        let end = next + left.min(generator.batch_size() as u64);
        let mut records = Vec::new();
        let mut is_cut_short = false;
        let outcome = generator.puzzles(next..end, call.limit(), &mut |index, puzzle| {
            if !is_cut_short && sieve.admit(puzzle.givens()) {
                let record = record(call, &generator, index, &puzzle);
                is_cut_short = record.rating_exact == Some(false) && is_late();
                records.extend((!is_cut_short).then_some(record));
            }
        });
        reply(&records);
        outcome?;
        (next, left) = (end, left - records.len() as u64);
        if left > 0 && is_late() {
            return Err(Stopped::Cancelled.into());
        } else if left > 0 && sieve.has_run_out() {
            let found = order.count - left;
            let message = format!("only {found} different puzzles were found for this request");
            return Err(Fault::impossible(&message));
        }
    }
    Ok(())
}

fn generator(order: &Arguments) -> Result<Generator, Fault> {
    let daily = order.date.as_deref().map(daily_seed).transpose();
    let daily = daily.map_err(|error| Fault::invalid(&error))?;
    let seed = daily.as_ref().unwrap_or(&order.seed);
    Ok(match order.generator {
        Some(version) => Generator::with_version(&order.request, seed, version)?,
        None => Generator::new(&order.request, seed)?,
    })
}

fn record(call: &Call<'_>, generator: &Generator, index: u64, puzzle: &Puzzle) -> Record {
    let mut record;
    if call.arguments.rate {
        record = Record::generated(generator, index, puzzle, call.limit());
    } else {
        record = Record::from(puzzle);
        record.seed = Some(generator.seed().to_owned());
        record.index = Some(index);
        record.generator = Some(generator.version());
        record.request = Some(generator.request().clone());
    }
    if call.arguments.effort {
        add_effort(&mut record, puzzle);
    }
    record
}

/// Skips repeats and excluded puzzles by the command line's rules.
struct Sieve {
    is_distinct: bool,
    skips_exact: bool,
    excluded: Seen,
    met: Seen,
    repeats_in_a_row: usize,
}

impl Sieve {
    fn new(order: &Arguments, request: &Request) -> Result<Self, Fault> {
        // The rules that the request's puzzles would have lost if they were kept as lines.
        let mut unstated = ReadOptions::default();
        let is_unusual = |shape: &BoxShape| BoxShape::for_size(shape.size()).ok() != Some(*shape);
        unstated.box_shape = request.box_shape.filter(is_unusual);
        unstated.variants.clone_from(&request.variants);
        unstated.variants.retain(|kind| matches!(kind, Variant::Diagonal | Variant::Windoku));
        let mut excluded = Seen::new();
        for text in &order.exclude {
            for entry in format::parse_all(text, &unstated)? {
                excluded.insert(Key::class(&entry.grid));
            }
        }
        Ok(Self {
            is_distinct: order.distinct,
            skips_exact: !order.repeats && request.size <= Some(6),
            excluded,
            met: Seen::new(),
            repeats_in_a_row: 0,
        })
    }

    fn admit(&mut self, grid: &Grid) -> bool {
        let class = (self.is_distinct || !self.excluded.is_empty()).then(|| Key::class(grid));
        let is_excluded = class.is_some_and(|class| self.excluded.contains(class));
        // Remembering excluded puzzles is the way to notice that nothing else is left.
        let key = class
            .filter(|_| self.is_distinct || is_excluded)
            .or_else(|| self.skips_exact.then(|| Key::exact(grid)));
        let is_new = key.is_none_or(|key| self.met.insert(key));
        self.repeats_in_a_row = if is_new { 0 } else { self.repeats_in_a_row + 1 };
        is_new && !is_excluded
    }

    /// If puzzles were equally likely, the chance of having missed one would be under e^-20.
    fn has_run_out(&self) -> bool {
        self.repeats_in_a_row >= 2000 + 20 * self.met.len()
    }
}
