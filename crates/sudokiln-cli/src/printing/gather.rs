//! Reading input that must be sound throughout.

use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::Context;
use sudokiln::Puzzle;
use sudokiln::canon::Seen;
use sudokiln::generate::Request;
use sudokiln::sieve::Repeats;
use sudokiln::solve::NotUnique;

use super::Halt;
use crate::input::{Batch, Input, Item};
use crate::order::read_exclusions;
use crate::run::{Finished, Limits, Run, Status};
use crate::task::{UNEVEN, start_progress};

/// The puzzle of `item`, or an error that shows it and says why it is none.
pub(crate) fn prove(item: Item<'_>, limits: Limits<'_>) -> anyhow::Result<Puzzle> {
    Puzzle::new(item.grid.clone(), limits.search).map_err(|reason| {
        let is_unknown = matches!(reason, NotUnique::Unknown(_));
        let status = if is_unknown { Status::OutOfTime } else { Status::BadInput };
        Halt::with(status, format_args!("{reason}: {}", item.grid))
    })
}

/// The puzzles that `--exclude` keeps out. Lines that state no rules are read by those of `request`.
pub(crate) fn excluded(
    paths: &[PathBuf],
    repeats: Repeats,
    request: &Request,
    run: &Run,
) -> anyhow::Result<Seen> {
    read_exclusions(paths, repeats, request, run).ok_or_else(|| {
        Halt::with(
            Status::BadInput,
            "the puzzles to exclude could not be read whole; nothing was written",
        )
    })
}

/// A batch's products, up to its first error.
struct Products<T>(Vec<T>, anyhow::Result<()>);

impl<T: Send> Finished for Products<T> {
    fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }
}

/// Passes each puzzle through `work` on any thread, and then to `keep` in order. It stops at the
/// first error, and says where in the input that was.
pub(crate) fn gather<T: Send>(
    input: &mut Input,
    run: &Run,
    work: impl Fn(Item<'_>, Limits<'_>) -> anyhow::Result<T> + Sync,
    mut keep: impl FnMut(T) -> anyhow::Result<()> + Send,
) -> anyhow::Result<()> {
    start_progress(input, run);
    let work_on = |batch: Batch| {
        for (line, warning) in batch.warnings() {
            run.complain(format_args!("{}: line {line}: {warning}", batch.origin()));
        }
        let mut products = Vec::new();
        let mut outcome = batch.items().try_for_each(|item| {
            let place = || format!("{}: line {}", batch.origin(), item.line);
            products.push(run.stop.with_limits(|limits| work(item, limits)).with_context(place)?);
            Ok(())
        });
        if let (Ok(()), Some(fault)) = (&outcome, &batch.fault) {
            outcome =
                Err(Halt::with(Status::BadInput, format_args!("{}: {fault}", batch.origin())));
        }
        Products(products, outcome)
    };
    let (mut outcome, mut count) = (Ok(()), 0);
    let _ = run.schedule(UNEVEN).run(input, work_on, |Products(products, end)| {
        count += products.len() as u64;
        run.monitor.advance(products.len() as u64, count);
        outcome = products.into_iter().try_for_each(&mut keep).and(end);
        if outcome.is_ok() && !run.stop.should_stop() {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    Halt::if_due(run).and(outcome)
}
