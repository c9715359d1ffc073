//! `count`: how many solutions each puzzle has.

use std::num::NonZeroU64;
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use clap::Args;
use sudokiln::format::{Format, Record};
use sudokiln::results::add_result;
use sudokiln::solve::{self, count_many};

use crate::input::{Batch, InputOptions, Item};
use crate::messages::Messages;
use crate::options::positive;
use crate::output::Content;
use crate::run::{Limits, Run, Status};
use crate::task::{BULK, Page, Task};

const DEFAULT_LIMIT: u64 = 100_000;

const EXAMPLES: &str = "\
With --format line, each result is the count. A count equal to the limit means at least that many.

Examples:
  sudokiln count ................
  sudokiln count --limit 2 puzzles.txt";

/// Count the solutions of puzzles
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Count {
    /// Stop counting at this many [default: 100000]
    #[arg(long, value_name = "N", value_parser = positive::<NonZeroU64>)]
    limit: Option<NonZeroU64>,

    #[arg(skip)]
    has_met_limit: AtomicBool,

    #[command(flatten)]
    input: InputOptions,
}

impl Count {
    pub(super) fn run(&self, run: &Run) -> anyhow::Result<Status> {
        let status = self.perform(&self.input, run)?;
        if self.limit.is_none() && self.has_met_limit.load(Relaxed) {
            run.complain(format_args!(
                "counting stopped at {DEFAULT_LIMIT}; --limit N goes further"
            ));
        }
        Ok(status)
    }
}

impl Task for Count {
    const CONTENT: Content = Content::Numbers;
    const JOB_SIZES: RangeInclusive<usize> = BULK;
    const COLUMNS: &[&str] = &["status", "count", "count_exact"];

    fn work(&self, batch: &Batch, page: &mut Page<'_>, limits: Limits<'_>) {
        let at_most = self.limit.map_or(DEFAULT_LIMIT, NonZeroU64::get);
        let counts = count_many(batch.grids(), at_most, limits.search);
        if counts.contains(&solve::Count::AtLeast(at_most)) {
            self.has_met_limit.store(true, Relaxed);
        }
        for (item, count) in batch.items().zip(counts) {
            match count {
                solve::Count::Unknown(_) => page.give_up(item),
                solve::Count::Exactly(found) => answer(page, item, found, true),
                solve::Count::AtLeast(found) => answer(page, item, found, false),
            }
        }
    }
}

#[inline]
fn answer(page: &mut Page<'_>, item: Item<'_>, found: u64, is_exact: bool) {
    match page.format(item) {
        Format::Line => page.answer_with(item, |text| {
            match found {
                ..10 => text.extend_from_slice(&[b'0' + found as u8, b'\n']),
                _ => text.extend_from_slice(format!("{found}\n").as_bytes()),
            }
            Ok(())
        }),
        Format::Grid => page.answer_text(item, &in_words(page.messages(), found, is_exact)),
        _ => page.answer_record(item, &record(item, found, is_exact)),
    }
    if found != 1 {
        page.mark_bad_input();
    }
}

fn in_words(messages: &Messages, found: u64, is_exact: bool) -> String {
    let key = match found {
        _ if !is_exact => "count-at-least",
        0 => "count-none",
        1 => "count-one",
        _ => "count-many",
    };
    messages.fill(key, &[("count", &found)]) + "\n"
}

fn record(item: Item<'_>, found: u64, is_exact: bool) -> Record {
    let status = match found {
        0 => "none",
        1 if is_exact => "unique",
        1 => "unknown",
        _ => "multiple",
    };
    let mut record = item.record();
    let fields: [(_, serde_json::Value); 3] =
        [("status", status.into()), ("count", found.into()), ("count_exact", is_exact.into())];
    fields.into_iter().for_each(|(name, value)| add_result(&mut record, name, value));
    record
}
