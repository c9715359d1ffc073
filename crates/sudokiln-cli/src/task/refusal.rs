//! What stands in the place of a result: for a puzzle with no single solution, for one that ran out
//! of time, and for input that could not be read.

use std::sync::atomic::Ordering::Relaxed;

use sudokiln::Stopped;
use sudokiln::format::{Format, Record};
use sudokiln::results::status;
use sudokiln::solve::NotUnique;

use super::page::{Halted, Page};
use super::tally::MOST_REASONS;
use crate::input::{Batch, Item};

/// How a command shows a missing result. Standard error gives the reason in any case.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Placeholder {
    /// A line is the word alone: `multiple`, `none`, `unknown` or `invalid`.
    Word,
    /// A line is the puzzle, a dash and the word, separated by tabs.
    Columns,
    /// Nothing is written, so that the output holds only puzzles.
    Nothing,
}

impl Page<'_> {
    /// Reports a puzzle as unknown, because the run has no time for it.
    pub(crate) fn give_up(&mut self, item: Item<'_>) {
        self.refuse(item, &NotUnique::Unknown(Stopped::Cancelled));
    }

    /// Writes the placeholder for a puzzle that has no single solution, or whose search did not
    /// finish.
    pub(crate) fn refuse(&mut self, item: Item<'_>, reason: &NotUnique) {
        match reason {
            NotUnique::Unknown(_) if self.run().stop.is_unwanted() => {
                self.halted.get_or_insert(Halted::Interrupted);
            }
            NotUnique::Unknown(_) => self.tally.out_of_time += 1,
            _ => self.explain_refusal(item, reason),
        }
        let word = status(reason);
        match (self.setting.placeholder, self.format(item)) {
            (Placeholder::Nothing, _) => {}
            (placeholder, Format::Line) => self.put(item.line, |text| {
                if placeholder == Placeholder::Columns {
                    item.grid.write_line(text);
                    text.extend(b"\t-\t");
                }
                text.extend(word.bytes().chain([b'\n']));
                Ok(())
            }),
            (_, Format::Grid) => {
                self.put_text(item.line, &self.messages().refusal(item.grid, reason, true));
            }
            (_, format) if format.is_record() => {
                self.put_record(item.line, &item.refused_record(reason));
            }
            _ => {}
        }
    }

    fn explain_refusal(&mut self, item: Item<'_>, reason: &NotUnique) {
        let place = self.tally.refused;
        self.tally.answered += 1;
        self.tally.bad_input += 1;
        if self.setting.is_on_terminal && self.format(item) == Format::Grid {
            return;
        }
        self.tally.refused += 1;
        if place < MOST_REASONS && self.setting.wants_reasons.load(Relaxed) {
            let text = self.messages().refusal(item.grid, reason, false);
            let message = format!("{}: line {}: {}", self.origin, item.line, text.trim_end());
            self.reasons.push((place, message));
        }
    }

    /// Ends the page with the batch's fault, if it has one.
    pub(super) fn close(&mut self, batch: &Batch) {
        let Some(fault) = batch.fault.as_ref().filter(|_| self.halted.is_none()) else { return };
        self.tally.unreadable += 1;
        self.complaints.push(format!("{}: {fault}", self.origin));
        let Some(error) = fault.of_puzzle() else { return };
        let (style, line) = (&self.setting.style, error.line());
        match (self.setting.placeholder, style.format()) {
            (Placeholder::Nothing, _) => {}
            (Placeholder::Word, Format::Line) => self.put_text(line, "invalid\n"),
            (Placeholder::Columns, Format::Line) => self.put_text(line, "-\t-\tinvalid\n"),
            (_, Format::Grid) if !self.setting.is_on_terminal => {
                let text = self.messages().fill("refusal-invalid", &[("error", error)]);
                self.put_text(line, &(text + "\n"));
            }
            (_, format) if format.is_record() => {
                let mut record = Record::default();
                record.other.insert("status".to_owned(), "invalid".into());
                record.other.insert("error".to_owned(), error.to_string().into());
                self.put_record(line, &record);
            }
            _ => {}
        }
    }
}
