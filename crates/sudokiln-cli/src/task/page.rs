//! A *page* holds the results of one batch. A worker thread fills it, and pages are written in
//! order.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;

use sudokiln::canon::Key;
use sudokiln::format::{Format, Record, WriteError};
use sudokiln::solve::prove_many;
use sudokiln::{Grid, Puzzle};

use super::Placeholder;
use super::tally::{MOST_REASONS, Tally};
use crate::input::{Batch, Item};
use crate::messages::Messages;
use crate::output::{Items, Output, Style};
use crate::run::{Finished, Limits, Run};

/// What all the pages of a run share.
pub(super) struct Setting<'a> {
    pub(super) run: &'a Run,
    pub(super) style: Style,
    pub(super) placeholder: Placeholder,
    pub(super) is_on_terminal: bool,
    /// Whether standard error still explains each puzzle with no single solution; see
    /// `MOST_REASONS`.
    pub(super) wants_reasons: AtomicBool,
}

pub(crate) struct Page<'a> {
    pub(super) setting: &'a Setting<'a>,
    pub(crate) items: Items,
    /// A key for each item, which `dedupe` compares in `Task::filter_page`.
    pub(crate) keys: Vec<Key>,
    pub(super) tally: Tally,
    /// Why puzzles were refused: each one's index among the page's refusals, and the message.
    pub(super) reasons: Vec<(u64, String)>,
    /// The line and the warning of each puzzle that states rules in prose, which are not applied.
    warnings: Vec<(u64, String)>,
    /// Other messages for standard error.
    pub(super) complaints: Vec<String>,
    /// Once set, nothing more is added, so that the output has no gap.
    pub(super) halted: Option<Halted>,
    pub(super) origin: String,
    lines: u64,
}

pub(super) enum Halted {
    Interrupted,
    Failed(anyhow::Error),
}

impl<'a> Page<'a> {
    pub(super) fn new(setting: &'a Setting<'a>, batch: &Batch) -> Self {
        Self {
            setting,
            items: Items::new(&setting.style, batch.grids().len()),
            keys: Vec::new(),
            tally: Tally::default(),
            reasons: Vec::new(),
            warnings: batch.warnings().map(|(line, text)| (line, text.to_owned())).collect(),
            complaints: Vec::new(),
            halted: None,
            origin: batch.origin().to_owned(),
            lines: batch.lines,
        }
    }

    pub(crate) fn run(&self) -> &'a Run {
        self.setting.run
    }

    pub(crate) fn messages(&self) -> &'a Messages {
        &self.setting.run.messages
    }

    /// The format of this puzzle's result.
    #[inline]
    pub(crate) fn format(&self, item: Item<'_>) -> Format {
        self.setting.style.format_for(item.grid.rules())
    }

    /// Calls `work` on each puzzle that has a single solution, and refuses the others.
    pub(crate) fn each_puzzle(
        &mut self,
        batch: &Batch,
        limits: Limits<'_>,
        mut work: impl FnMut(&mut Self, Item<'_>, &Puzzle),
    ) {
        let stop = &self.run().stop;
        let proofs = prove_many(batch.grids().to_vec(), limits.search);
        for (item, proof) in batch.items().zip(proofs) {
            match proof {
                _ if stop.should_stop() => self.give_up(item),
                Ok(puzzle) => work(self, item, &puzzle),
                Err(reason) => self.refuse(item, &reason),
            }
        }
    }

    /// Adds a result that `write` appends to the text.
    #[inline]
    pub(crate) fn answer_with(
        &mut self,
        item: Item<'_>,
        write: impl FnOnce(&mut Vec<u8>) -> Result<(), WriteError>,
    ) {
        self.tally.answered += 1;
        self.put(item.line, write);
    }

    #[inline]
    pub(crate) fn answer_text(&mut self, item: Item<'_>, text: &str) {
        self.tally.answered += 1;
        self.put_text(item.line, text);
    }

    pub(crate) fn answer_record(&mut self, item: Item<'_>, record: &Record) {
        self.tally.answered += 1;
        self.put_record(item.line, record);
    }

    /// Adds a grid, or its `record` if the format can hold more than the grid.
    #[inline]
    pub(crate) fn answer_grid(
        &mut self,
        item: Item<'_>,
        grid: &Grid,
        record: impl FnOnce() -> Record,
    ) {
        let style = &self.setting.style;
        match self.format(item) {
            Format::Grid if item.entry.is_some() => self.answer_record(item, &record()),
            Format::Line | Format::Grid => {
                self.answer_with(item, |text| style.write_grid(grid, text))
            }
            _ => self.answer_record(item, &record()),
        }
    }

    /// Notes that the last result is that of a puzzle with no single solution, or with a wrong
    /// stated one.
    pub(crate) fn mark_bad_input(&mut self) {
        self.tally.bad_input += 1;
    }

    /// Notes that the last result is incomplete for want of time.
    pub(crate) fn mark_out_of_time(&mut self) {
        self.tally.answered -= 1;
        self.tally.out_of_time += 1;
    }

    /// Ends the run as a wrong request, once the results so far are written.
    pub(crate) fn fail(&mut self, line: u64, error: impl Into<anyhow::Error>) {
        let place = format!("{}: line {line}", self.origin);
        self.halted.get_or_insert(Halted::Failed(error.into().context(place)));
    }

    #[inline]
    pub(super) fn put(
        &mut self,
        line: u64,
        write: impl FnOnce(&mut Vec<u8>) -> Result<(), WriteError>,
    ) {
        if self.halted.is_none()
            && let Err(error) = self.items.push(write)
        {
            self.fail(line, error);
        }
    }

    pub(super) fn put_record(&mut self, line: u64, record: &Record) {
        if self.halted.is_none()
            && let Err(error) = self.items.push_record(&self.setting.style, record)
        {
            self.fail(line, error);
        }
    }

    #[inline]
    pub(super) fn put_text(&mut self, line: u64, text: &str) {
        let warning = self.warnings.iter().find(|warning| warning.0 == line);
        let warning = warning.filter(|_| self.setting.style.format() == Format::Grid);
        let note = warning
            .map(|(_, text)| self.messages().fill("rules-warning", &[("text", text)]) + "\n");
        self.put(line, |out| {
            out.extend_from_slice(text.as_bytes());
            out.extend(note.unwrap_or_default().bytes());
            Ok(())
        });
    }

    /// Writes the items and messages, and adds the page to the `total`.
    pub(super) fn deliver(self, output: &mut Output<'_>, total: &mut Tally) -> ControlFlow<()> {
        let run = self.run();
        output.write(&self.items)?;
        let is_wanted = |(place, _): &&(u64, String)| total.refused + place < MOST_REASONS;
        let reasons = self.reasons.iter().filter(is_wanted).map(|(_, reason)| reason);
        reasons.for_each(|message| run.complain(message));
        for (line, warning) in &self.warnings {
            run.complain(format_args!("{}: line {line}: {warning}", self.origin));
        }
        self.complaints.iter().for_each(|message| run.complain(message));
        *total += self.tally;
        // Puzzles that are only reported as unknown after the deadline do not advance the bar.
        run.monitor.advance(if run.stop.should_stop() { 0 } else { self.lines }, total.answered);
        match self.halted {
            None => ControlFlow::Continue(()),
            Some(Halted::Interrupted) => ControlFlow::Break(()),
            Some(Halted::Failed(error)) => output.fail(error),
        }
    }
}

impl Finished for Page<'_> {
    fn bytes(&self) -> usize {
        let messages = self.reasons.iter().map(|(_, reason)| reason).chain(&self.complaints);
        self.items.bytes() + size_of_val(&self.keys[..]) + messages.map(String::len).sum::<usize>()
    }
}
