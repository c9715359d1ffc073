//! One puzzle of the input, and the records that commands make from it.

use sudokiln::Grid;
use sudokiln::format::{Entry, Record};
use sudokiln::results::{add_refusal, add_solution, drop_results};
use sudokiln::solve::NotUnique;

/// One puzzle of a batch.
#[derive(Clone, Copy)]
pub(crate) struct Item<'a> {
    pub(crate) grid: &'a Grid,
    pub(crate) line: u64,
    /// What else the input said, if anything.
    pub(crate) entry: Option<&'a Entry>,
}

impl Item<'_> {
    /// Everything that the input said, less the results of earlier commands.
    pub(crate) fn record(&self) -> Record {
        let mut record = self.entry.map_or_else(|| self.grid.into(), |entry| entry.record());
        drop_results(&mut record);
        record
    }

    /// The same, with the proved solution.
    pub(crate) fn solved_record(&self, solution: &Grid) -> Record {
        let mut record = self.record();
        add_solution(&mut record, solution);
        record
    }

    /// Copies the input's title, author, rules text and custom fields to `new`, the record of a
    /// grid made from this one. The seed and rating are not copied, since they do not describe the
    /// new grid.
    pub(crate) fn passed_on(&self, mut new: Record) -> Record {
        let Record { title, author, rules_text, rules_warning, other, .. } = self.record();
        (new.title, new.author, new.other) = (title, author, other);
        (new.rules_text, new.rules_warning) = (rules_text, rules_warning);
        new
    }

    /// The record of a puzzle that has no single solution, with the evidence.
    pub(crate) fn refused_record(&self, reason: &NotUnique) -> Record {
        let mut record = self.record();
        add_refusal(&mut record, self.grid, reason);
        record
    }
}
