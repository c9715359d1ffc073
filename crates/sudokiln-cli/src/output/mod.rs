//! A run's results as one well-formed document, written a whole number of items at a time.

mod append;
mod destination;
mod items;
mod style;

use std::fs::File;
use std::io;
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Context, anyhow};
use sudokiln::format::Format;

use crate::fields::carried;
use crate::run::Run;
use append::{AppendPoint, NewFile};
pub(crate) use destination::Destination;
pub(crate) use items::Items;
pub(crate) use style::{Content, Style, asked_format};

/// How far a run got, which decides whether its output may replace an old file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Completeness {
    /// The output is what was asked for, or all that the time allowed.
    Complete,
    /// The output is incomplete, and the old file holds something that it lacks.
    Partial,
    /// There is no result at all.
    Empty,
}

pub(crate) struct Output<'a> {
    run: &'a Run,
    destination: Destination,
    is_terminal: bool,
    style: Style,
    /// The number of columns in the rows that worker threads format. If `style` has gained columns
    /// since, those rows are padded.
    worker_columns: usize,
    /// The header that was written last.
    header: String,
    /// With `--append`, where the file's old items end. The first write takes it.
    append_point: Option<AppendPoint>,
    new_file: NewFile,
    items: usize,
    failure: Option<anyhow::Error>,
}

impl<'a> Output<'a> {
    /// A command's `columns` follow the usual ones in CSV.
    pub(crate) fn open(run: &'a Run, content: Content, columns: &[&str]) -> anyhow::Result<Self> {
        let destination = Destination::open(run.options.output.as_deref());
        Self::new(run, destination.with_context(|| cannot_write(run))?, content, columns)
    }

    /// As [`Self::open`], but adds to what the file holds.
    pub(crate) fn append(run: &'a Run, content: Content, columns: &[&str]) -> anyhow::Result<Self> {
        let path = run.options.output.as_deref().filter(|&path| path != "-");
        let path = path.context("--append needs a file; name it with -o")?;
        let context = || format!("cannot add to {}", path.display());
        let style = Style::choose(run, content, columns, false)?;
        let is_new = path.symlink_metadata().is_err();
        let file = File::options()
            .read(true)
            .append(true)
            .create(true)
            .open(path)
            .with_context(context)?;
        let new_file = NewFile(is_new.then(|| path.to_owned()));
        let append_point = AppendPoint::find(&file, &style).with_context(context)?;
        let output = Self::new(run, Destination::Stream(file), content, columns)?;
        Ok(Self { append_point, new_file, ..output })
    }

    fn new(
        run: &'a Run,
        destination: Destination,
        content: Content,
        columns: &[&str],
    ) -> anyhow::Result<Self> {
        let is_terminal = destination.is_terminal();
        let style = Style::choose(run, content, columns, is_terminal)?;
        let (worker_columns, header) = (style.columns().len(), String::new());
        Ok(Self {
            run,
            destination,
            is_terminal,
            style,
            worker_columns,
            header,
            append_point: None,
            new_file: NewFile(None),
            items: 0,
            failure: None,
        })
    }

    /// Gives a table more columns, before any of its rows is made.
    pub(crate) fn add_columns<'n>(&mut self, names: impl IntoIterator<Item = &'n str>) {
        self.style.add_columns(names);
        self.worker_columns = self.style.columns().len();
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

    /// Writes the items. It breaks on an error, which [`Self::finish`] reports, or on a closed
    /// pipe.
    pub(crate) fn write(&mut self, items: &Items) -> ControlFlow<()> {
        if let Err(error) = self.check_room((self.items + items.len()) as u64) {
            return self.fail(error);
        }
        if items.len() == 0 {
            return ControlFlow::Continue(());
        }
        let is_first = self.items == 0;
        self.items += items.len();
        if let Some(point) = self.append_point.take()
            && let Destination::Stream(file) = &self.destination
        {
            if let Err(error) = point.open(file) {
                return self.fail(anyhow!(error).context(cannot_write(self.run)));
            }
            if point.continues_document() {
                return self.send(items.as_following());
            }
        }
        if items.has_wide() || self.style.columns().len() > self.worker_columns {
            self.write_widening(items)
        } else if is_first {
            self.header = self.style.writer().header();
            self.send(&[self.header.as_bytes(), items.as_first()].concat())
        } else {
            self.send(items.as_following())
        }
    }

    /// Writes table rows when the columns have grown, as they can with records from a pipe. A
    /// file's header is rewritten at the end. A stream cannot be rewritten, so it gets a second
    /// header.
    fn write_widening(&mut self, items: &Items) -> ControlFlow<()> {
        let delimiter = if self.style.format() == Format::Tsv { b'\t' } else { b',' };
        let mut text = Vec::new();
        for (row, record) in items.rows() {
            let before = self.style.columns().len();
            self.style.add_columns(record.into_iter().flat_map(carried));
            let new = self.style.columns()[before..].join(", ");
            let is_late = !new.is_empty()
                && !self.header.is_empty()
                && !matches!(self.destination, Destination::File { .. });
            if is_late {
                self.run.complain(format_args!(
                    "a second header adds the columns {new}; for a single one, use a file as input or output"
                ));
            }
            if is_late || self.header.is_empty() {
                self.header = self.style.writer().header();
                text.extend(self.header.bytes());
            }
            if let Some(Err(error)) =
                record.map(|record| self.style.write_record(record, &mut text))
            {
                return self.fail(error.into());
            }
            if let Some(fields) = row.strip_suffix(b"\n") {
                let padding = vec![delimiter; self.style.columns().len() - self.worker_columns];
                text.extend([fields, &padding, b"\n"].concat());
            }
        }
        self.send(&text)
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

    /// Writes the footer and commits the file. An old file that is not empty is kept instead if
    /// there are no results, if they are `Partial`, or if the run was interrupted. It returns the
    /// path of the output file, if there is one.
    pub(crate) fn finish(mut self, completeness: Completeness) -> anyhow::Result<Option<PathBuf>> {
        if self.items > 0 || self.failure.is_none() && self.append_point.is_none() {
            let writer = self.style.writer();
            let header = if self.items == 0 { writer.header() } else { String::new() };
            let _ = self.send((header + writer.footer()).as_bytes());
        }
        if let Some(failure) = self.failure {
            return Err(failure);
        }
        self.new_file.keep();
        let header = self.style.writer().header();
        if !self.header.is_empty() && self.header != header {
            let replaced = self.destination.replace_start(self.header.len(), header.as_bytes());
            replaced.with_context(|| cannot_write(self.run))?;
        }
        let is_partial = completeness == Completeness::Partial || self.run.stop.is_interrupted();
        let old_file = self.destination.old_file().map(|path| path.display().to_string());
        match old_file {
            Some(old) if completeness == Completeness::Empty => {
                self.run.complain(format_args!("there are no results, so {old} is unchanged"));
            }
            Some(old) if is_partial => {
                let partial =
                    self.destination.set_aside().with_context(|| cannot_write(self.run))?;
                let partial = partial.unwrap_or_default();
                let place = partial.display();
                self.run.complain(format_args!("{old} is unchanged; the results are in {place}"));
                return Ok(Some(partial));
            }
            _ => self.destination.commit().with_context(|| cannot_write(self.run))?,
        }
        Ok(self.run.options.output.clone().filter(|path| path.is_file()))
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
