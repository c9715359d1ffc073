//! The shared driver of every command that reads puzzles and gives a result for each.

mod page;
mod refusal;
mod tally;

use std::io::{self, IsTerminal};
use std::ops::{ControlFlow, RangeInclusive};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use sudokiln::results::{add_result, drop_results};

use crate::fields::carried;
use crate::input::{Batch, Input, InputOptions, Origin};
use crate::output::{Completeness, Content, Output};
use crate::run::{Limits, Run, Status};
pub(crate) use page::Page;
use page::Setting;
pub(crate) use refusal::Placeholder;
use tally::Tally;

/// Job sizes for the solver. It works on many puzzles at once, and so wants hundreds.
pub(crate) const BULK: RangeInclusive<usize> = 32..=2048;

/// Job sizes for work that may take a microsecond on one puzzle and seconds on the next.
pub(crate) const UNEVEN: RangeInclusive<usize> = 1..=32;

/// What a command does with its puzzles.
pub(crate) trait Task: Sync {
    const CONTENT: Content;
    const JOB_SIZES: RangeInclusive<usize>;
    /// Its own columns in CSV.
    const COLUMNS: &[&str] = &["status"];
    const PLACEHOLDER: Placeholder = Placeholder::Word;

    /// Puts a result or a refusal on `page` for each puzzle, in order.
    fn work(&self, batch: &Batch, page: &mut Page<'_>, limits: Limits<'_>);

    /// Called on each page in input order, just before it is written. It may drop items, as
    /// `dedupe` does.
    fn filter_page(&self, _page: &mut Page<'_>) {}

    /// Reads the input, works on it and writes the results.
    fn perform(&self, options: &InputOptions, run: &Run) -> anyhow::Result<Status> {
        let mut input = options.open(run)?;
        let mut output = Output::open(run, Self::CONTENT, Self::COLUMNS)?;
        if output.style().is_table() {
            // The header is written first but must name every record's fields, so scan the input
            // for them.
            input.preview(|entry| {
                if entry.has_extras() {
                    let mut record = entry.record();
                    drop_results(&mut record);
                    let taken: Vec<_> =
                        Self::COLUMNS.iter().filter(|&&it| record.other.contains_key(it)).collect();
                    taken.into_iter().for_each(|name| add_result(&mut record, name, ""));
                    output.add_columns(carried(&record));
                }
            });
        }
        start_progress(&input, run);
        let setting = Setting {
            run,
            style: output.style().clone(),
            placeholder: Self::PLACEHOLDER,
            is_on_terminal: output.is_terminal(),
            wants_reasons: AtomicBool::new(true),
        };
        let work = |batch: Batch| {
            let mut page = Page::new(&setting, &batch);
            if run.stop.should_stop() {
                batch.items().for_each(|item| page.give_up(item));
            } else {
                run.stop.with_limits(|limits| self.work(&batch, &mut page, limits));
            }
            page.close(&batch);
            page
        };
        let mut total = Tally::default();
        let flow = run.schedule(Self::JOB_SIZES).run(&mut input, work, |mut page| {
            self.filter_page(&mut page);
            let flow = page.deliver(&mut output, &mut total);
            setting.wants_reasons.store(total.wants_reasons(), Relaxed);
            if run.stop.is_interrupted() { ControlFlow::Break(()) } else { flow }
        });
        conclude(&input, output, &total, flow.is_break(), run)
    }
}

/// Sets up the progress bar, or prompts for puzzles if they are to be typed at a terminal.
pub(crate) fn start_progress(input: &Input, run: &Run) {
    let origins = input.origins().to_vec();
    let is_standard = |origin| matches!(origin, &Origin::Standard);
    if origins.iter().any(is_standard) && io::stdin().is_terminal() {
        run.say("Type or paste puzzles, and end with Ctrl-D (Ctrl-Z on Windows).");
    } else {
        run.monitor.expect(move || origins.iter().map(Origin::count_lines).sum());
    }
}

fn conclude(
    input: &Input,
    output: Output<'_>,
    total: &Tally,
    is_abandoned: bool,
    run: &Run,
) -> anyhow::Result<Status> {
    let is_abandoned = is_abandoned || run.stop.is_interrupted();
    let is_cut_short = input.is_cut_short() && !is_abandoned;
    let status = if is_cut_short { Status::OutOfTime } else { total.status() };
    if !is_abandoned {
        total.sum_up(is_cut_short, run);
    }
    let is_in_place = || {
        let path = run.options.output.as_deref();
        path.is_some_and(|path| input.origins().iter().any(|origin| origin.is_file(path)))
    };
    output.finish(match status {
        _ if total.answered == 0 => Completeness::Empty,
        Status::BadInput | Status::OutOfTime if is_in_place() => Completeness::Partial,
        _ => Completeness::Complete,
    })?;
    Ok(status)
}
