//! The choice of output format, and items written in it.

use anyhow::ensure;
use sudokiln::format::{Format, Record, WriteError, Writer};
use sudokiln::{Grid, Rules};

use crate::options::{AnyFormat, Medium};
use crate::run::Run;

/// What a command prints, which decides the formats that it offers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Content {
    /// Puzzles, in any format.
    Puzzles,
    /// Puzzles with findings beside them, which other programs' formats would drop.
    Findings,
    /// A few words or numbers for each puzzle, which make a line in a pipe.
    Figures,
    /// Text for people, even in a pipe.
    Prose,
}

/// How a run writes its items. Threads share it.
#[derive(Clone)]
pub(crate) struct Style {
    format: Format,
    writer: Writer,
    /// Takes over for rules that a line would lose, unless the user asked for lines.
    fallback: Option<Writer>,
}

impl Style {
    pub(super) fn choose(
        run: &Run,
        content: Content,
        columns: &[&str],
        is_terminal: bool,
    ) -> anyhow::Result<Self> {
        let asked = asked_format(run).map(AnyFormat::text).transpose()?;
        let is_for_people = is_terminal || content == Content::Prose;
        let format = asked.unwrap_or(if is_for_people { Format::Grid } else { Format::Line });
        ensure!(
            content == Content::Puzzles
                || format.is_record()
                || matches!(format, Format::Grid | Format::Line),
            "{format} cannot hold this command's results; choose text, line, jsonl, json, csv or tsv"
        );
        let may_switch = asked.is_none()
            && format == Format::Line
            && matches!(content, Content::Puzzles | Content::Findings);
        let writer = Writer::new(format).columns(Writer::COLUMNS.iter().chain(columns).copied());
        Ok(Self { format, writer, fallback: may_switch.then(|| Writer::new(Format::Jsonl)) })
    }

    /// The format of the output as a whole.
    pub(crate) fn format(&self) -> Format {
        self.format
    }

    pub(super) fn writer(&self) -> &Writer {
        &self.writer
    }

    /// The format of a puzzle with these rules.
    #[inline]
    pub(crate) fn format_for(&self, rules: &Rules) -> Format {
        // Every bulk line passes here, so the commonest case is settled first.
        let is_plain = rules.size() == 9 && rules.is_classic();
        let is_kept = is_plain || self.fallback.is_none() || self.format.keeps(rules);
        if is_kept { self.format } else { Format::Jsonl }
    }

    /// Appends a bare grid. Its format must be the output's own.
    #[inline]
    pub(crate) fn write_grid(&self, grid: &Grid, text: &mut Vec<u8>) -> Result<(), WriteError> {
        self.writer.write_grid(grid, text)
    }

    pub(crate) fn write_record(
        &self,
        record: &Record,
        text: &mut Vec<u8>,
    ) -> Result<(), WriteError> {
        self.fallback.as_ref().unwrap_or(&self.writer).write(record, text)
    }
}

/// The format that the options ask for, if need be by the file's name. Plain text is none in particular.
pub(crate) fn asked_format(run: &Run) -> Option<AnyFormat> {
    run.options.format.or_else(|| {
        let extension = run.options.output.as_ref()?.extension()?.to_str()?.to_ascii_lowercase();
        let text = Format::from_extension(&extension).filter(|_| extension != "txt");
        Medium::named(&extension).map(AnyFormat::Drawn).or(text.map(AnyFormat::Text))
    })
}
