//! Making a book from a plan, with its files from disk and its puzzles from many threads.

use std::borrow::Cow;
use std::ops::ControlFlow;
use std::path::PathBuf;

use pyo3::prelude::*;
use serde::Deserialize;
use sudokiln::Puzzle;
use sudokiln::canon::Seen;
use sudokiln::generate::{Generator, Request};
use sudokiln::sieve::Repeats;
use sudokiln_calls::{Host, Order, excluded};
use sudokiln_print::Fonts;
use sudokiln_print::book::{Maker, Plan, Refusal, Stock};

use crate::fault::{Fault, Result};
use crate::json;
use crate::order::{Sources, borrowed};
use crate::watch::Watch;

/// Stands for the caller's own puzzles among the plan's files, as in `_book.py`.
const OWN_PUZZLES: &str = "<puzzles>";

#[derive(Default, Deserialize)]
#[serde(default)]
struct Wishes {
    folder: PathBuf,
    seed: Option<String>,
    /// Used if neither the caller nor the plan gives a seed.
    random_seed: String,
    threads: usize,
    timeout: Option<f64>,
}

/// The fields of `Book` in `records.py`.
type Book = (Vec<u8>, Option<Vec<u8>>, Option<Vec<u8>>, Vec<u8>, usize, Vec<String>);

#[pyfunction]
pub(crate) fn book(
    py: Python<'_>,
    plan: &str,
    wishes: &str,
    puzzles: Option<&[u8]>,
    exclude: Sources,
) -> Result<Book> {
    let wishes: Wishes = json::options(wishes)?;
    let plan = seeded(plan.parse().map_err(Refusal::from)?, &wishes);
    Watch::run(py, wishes.timeout, |watch| {
        let only =
            if let [only] = &plan.sections[..] { &only.request } else { &Request::default() };
        let excluded = excluded(&borrowed(&exclude), only, Repeats::Book, watch)?;
        let maker = Maker::new(plan, Fonts::with_system(), &mut |name| match puzzles {
            Some(puzzles) if name == OWN_PUZZLES => Ok(puzzles.to_vec()),
            _ => std::fs::read(wishes.folder.join(name)),
        })?;
        let goes_on =
            &|_| if watch.must_stop() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        let layout = maker.lay_out(&stock(&maker, excluded, wishes.threads, watch)?, goes_on)?;
        let (printed, manifest) = (layout.print(goes_on)?, layout.manifest()?);
        Ok((printed.pdf, printed.answers, printed.cover, manifest, printed.pages, printed.warnings))
    })
}

/// The plan with its seed and the version of its generator settled.
fn seeded(mut plan: Plan, wishes: &Wishes) -> Plan {
    let seed = wishes.seed.clone().or(plan.seed);
    let requests = plan.sections.iter().filter(|it| it.file.is_none()).map(|it| &it.request);
    plan.generator.get_or_insert_with(|| Generator::default_version(requests, seed.is_some()));
    plan.seed = seed.or_else(|| Some(wishes.random_seed.clone()));
    plan
}

fn stock(maker: &Maker, excluded: Seen, threads: usize, host: &Watch) -> Result<Stock> {
    maker.puzzles_with::<Fault>(0, excluded, &|| host.must_stop(), |wanted| {
        let (generator, sieve) = (wanted.generator, Cow::Borrowed(wanted.sieve));
        let (start, count) = (wanted.quota.next_index(), wanted.quota.count());
        let order = Order { generator, sieve, start, count, threads: threads.max(1), host };
        let prepare = |index, it: &Puzzle| Ok((it.clone(), order.record(index, it, true, false)?));
        let mut puzzles = Vec::new();
        let outcome = order.fill_quota(wanted.quota, &prepare, &mut |batch| puzzles.extend(batch));
        outcome.map_err(|fault| fault.within(&format_args!("section {}", wanted.section + 1)))?;
        Ok(puzzles)
    })
}
