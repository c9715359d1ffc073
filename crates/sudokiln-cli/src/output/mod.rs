//! A run's results as one well-formed document, written a whole number of items at a time.

mod destination;
mod items;
mod style;

use std::io;
use std::ops::ControlFlow;

use anyhow::{Context, anyhow};

use crate::run::Run;
pub(crate) use destination::Destination;
pub(crate) use items::Items;
pub(crate) use style::{Content, Style, asked_format};

/// How far a run got, which decides whether its output may replace an old file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    /// The output is what was asked for, or all that the time allowed.
    Fit,
    /// The old file holds something that the output lacks.
    Lacking,
    /// There is no result at all.
    Worthless,
}

pub(crate) struct Output<'a> {
    run: &'a Run,
    destination: Destination,
    is_terminal: bool,
    style: Style,
    items: usize,
    failure: Option<anyhow::Error>,
}

impl<'a> Output<'a> {
    /// A command's `columns` follow the usual ones in CSV.
    pub(crate) fn open(run: &'a Run, content: Content, columns: &[&str]) -> anyhow::Result<Self> {
        let destination = Destination::open(run.options.output.as_deref());
        let destination = destination.with_context(|| cannot_write(run))?;
        let is_terminal = destination.is_terminal();
        let style = Style::choose(run, content, columns, is_terminal)?;
        Ok(Self { run, destination, is_terminal, style, items: 0, failure: None })
    }

    pub(crate) fn style(&self) -> &Style {
        &self.style
    }

    pub(crate) fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    /// Refuses more items than the format holds.
    pub(crate) fn check_room(&self, items: u64) -> anyhow::Result<()> {
        let format = self.style.format();
        match items > 1 && !format.holds_many() {
            true => {
                Err(anyhow!("{format} holds one puzzle a file; for more, choose another format"))
            }
            false => Ok(()),
        }
    }

    /// Writes the items, or breaks. [`Self::finish`] then tells why.
    pub(crate) fn write(&mut self, items: &Items) -> ControlFlow<()> {
        if let Err(error) = self.check_room((self.items + items.len()) as u64) {
            return self.fail(error);
        }
        if items.len() == 0 {
            return ControlFlow::Continue(());
        }
        let is_first = self.items == 0;
        self.items += items.len();
        if is_first {
            self.send(&[self.style.writer().header().as_bytes(), items.as_first()].concat())
        } else {
            self.send(items.as_following())
        }
    }

    pub(crate) fn fail(&mut self, error: anyhow::Error) -> ControlFlow<()> {
        self.failure.get_or_insert(error);
        ControlFlow::Break(())
    }

    fn send(&mut self, bytes: &[u8]) -> ControlFlow<()> {
        let mut write = || self.destination.write(bytes);
        match if self.is_terminal { self.run.monitor.aside(write) } else { write() } {
            Ok(()) => ControlFlow::Continue(()),
            // The reader has seen enough, as `head` does.
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => ControlFlow::Break(()),
            Err(error) => self.fail(anyhow!(error).context(cannot_write(self.run))),
        }
    }

    /// Ends the document and puts a file in its place, unless the old one is worth more.
    pub(crate) fn finish(mut self, ending: Ending) -> anyhow::Result<()> {
        if self.items > 0 || self.failure.is_none() {
            let writer = self.style.writer();
            let header = if self.items == 0 { writer.header() } else { String::new() };
            let _ = self.send((header + writer.footer()).as_bytes());
        }
        if let Some(failure) = self.failure {
            return Err(failure);
        }
        let is_lacking = ending == Ending::Lacking || self.run.stop.is_interrupted();
        let old_file = self.destination.old_file().map(|path| path.display().to_string());
        match old_file {
            Some(old) if ending == Ending::Worthless => {
                self.run.complain(format_args!("there are no results, so {old} is unchanged"));
            }
            Some(old) if is_lacking => {
                let draft = self.destination.set_aside().with_context(|| cannot_write(self.run))?;
                let draft = draft.unwrap_or_default();
                let place = draft.display();
                self.run.complain(format_args!("{old} is unchanged; the results are in {place}"));
            }
            _ => self.destination.commit().with_context(|| cannot_write(self.run))?,
        }
        Ok(())
    }
}

fn cannot_write(run: &Run) -> String {
    match &run.options.output {
        Some(path) => format!("cannot write {}", path.display()),
        None => "cannot write the output".to_owned(),
    }
}

/// Writes a whole document that holds no puzzles.
pub(crate) fn write_text(run: &Run, text: &[u8]) -> anyhow::Result<()> {
    let write = || {
        let mut destination = Destination::open(run.options.output.as_deref())?;
        destination.write(text)?;
        destination.commit()
    };
    match write() {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.with_context(|| cannot_write(run)),
    }
}
