//! A batch's results as text, ready to be written. An *item* is the output for one puzzle.

use std::collections::BTreeMap;

use sudokiln::format::{Record, WriteError};

use super::Style;

/// The text of some items. Each is preceded by the format's separator, which the output drops from
/// the document's first item.
pub(crate) struct Items {
    separator: &'static str,
    text: Vec<u8>,
    ends: Vec<usize>,
    /// The records that need more columns than the table began with, by item index. They are
    /// formatted when they are written, since only the output knows which columns the table has by
    /// then.
    wide: BTreeMap<usize, Record>,
}

impl Items {
    /// Makes room for `count` lines of 9x9.
    pub(crate) fn new(style: &Style, count: usize) -> Self {
        let (text, ends) = (Vec::with_capacity(count * 82), Vec::with_capacity(count));
        Self { separator: style.writer().separator(), text, ends, wide: BTreeMap::new() }
    }

    pub(crate) fn len(&self) -> usize {
        self.ends.len()
    }

    pub(crate) fn bytes(&self) -> usize {
        self.wide.len() * 2 * size_of::<Record>()
            + self.text.capacity()
            + self.ends.capacity() * size_of::<usize>()
    }

    /// Adds what `write` appends, or nothing if it fails.
    #[inline]
    pub(crate) fn push(
        &mut self,
        write: impl FnOnce(&mut Vec<u8>) -> Result<(), WriteError>,
    ) -> Result<(), WriteError> {
        let start = self.text.len();
        if !self.separator.is_empty() {
            self.text.extend_from_slice(self.separator.as_bytes());
        }
        write(&mut self.text).inspect_err(|_| self.text.truncate(start))?;
        self.ends.push(self.text.len());
        Ok(())
    }

    pub(crate) fn push_record(&mut self, style: &Style, record: &Record) -> Result<(), WriteError> {
        if !style.lacks_column_for(record) {
            return self.push(|text| style.write_record(record, text));
        }
        self.wide.insert(self.len(), record.clone());
        self.push(|_| Ok(()))
    }

    pub(crate) fn push_text(&mut self, text: &[u8]) {
        self.text.extend_from_slice(self.separator.as_bytes());
        self.text.extend_from_slice(text);
        self.ends.push(self.text.len());
    }

    /// Keeps the items for whose index `keep` is true. It is called once for each, in order.
    pub(crate) fn retain(&mut self, mut keep: impl FnMut(usize) -> bool) {
        let (mut place, mut start, mut length) = (0, 0, 0);
        let (mut wide, mut kept) = (std::mem::take(&mut self.wide), 0);
        self.ends.retain_mut(|end| {
            let (item, is_kept) = (start..*end, keep(place));
            (place, start) = (place + 1, *end);
            if is_kept {
                self.wide.extend(wide.remove(&(place - 1)).map(|record| (kept, record)));
                kept += 1;
                *end = length + item.len();
                self.text.copy_within(item, length);
                length = *end;
            }
            is_kept
        });
        self.text.truncate(length);
    }

    pub(super) fn has_wide(&self) -> bool {
        !self.wide.is_empty()
    }

    /// Each row of a table as its text, or as its record if it is a wide one.
    pub(super) fn rows(&self) -> impl Iterator<Item = (&[u8], Option<&Record>)> {
        let start = |at: usize| at.checked_sub(1).map_or(0, |before| self.ends[before]);
        (0..self.len()).map(move |at| (&self.text[start(at)..self.ends[at]], self.wide.get(&at)))
    }

    pub(super) fn as_first(&self) -> &[u8] {
        &self.text[self.separator.len()..]
    }

    pub(super) fn as_following(&self) -> &[u8] {
        &self.text
    }
}
