//! The choice of output format, and items written in it.

use anyhow::ensure;
use sudokiln::format::{Format, Record, WriteError, Writer};
use sudokiln::{Grid, Rules};

use crate::fields::carried;
use crate::options::{AnyFormat, Medium};
use crate::run::Run;

/// What a command prints, which decides the formats that it offers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Content {
    /// Puzzles, in any format.
    Puzzles,
    /// Puzzles with results such as a rating, which other programs' formats cannot hold.
    Findings,
    /// A few words or numbers for each puzzle. In a pipe the default format is `line`.
    Numbers,
    /// Text for people, even in a pipe.
    Prose,
}

/// How a run writes its items. Threads share it.
#[derive(Clone)]
pub(crate) struct Style {
    format: Format,
    writer: Writer,
    /// The columns of a CSV or TSV table. Other formats have none.
    columns: Vec<String>,
    /// Writes JSON Lines for puzzles whose rules a line cannot hold. It is set only if `line` is
    /// the default rather than the user's choice.
    fallback: Option<Writer>,
}

impl Style {
    pub(super) fn choose(
        run: &Run,
        content: Content,
        columns: &[&str],
        is_terminal: bool,
    ) -> anyhow::Result<Self> {
        let asked = asked_format(run)?.map(AnyFormat::text).transpose()?;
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
        let fallback = may_switch.then(|| Writer::new(Format::Jsonl));
        let mut style = Self { format, writer: Writer::new(format), columns: Vec::new(), fallback };
        style.add_columns(Writer::COLUMNS.iter().chain(columns).copied());
        Ok(style)
    }

    pub(crate) fn is_table(&self) -> bool {
        matches!(self.format, Format::Csv | Format::Tsv)
    }

    pub(super) fn columns(&self) -> &[String] {
        &self.columns
    }

    /// Gives a table those of the columns that it lacks.
    pub(super) fn add_columns<'a>(&mut self, names: impl IntoIterator<Item = &'a str>) {
        let before = self.columns.len();
        for name in names {
            if self.is_table() && !self.columns.iter().any(|known| known == name) {
                self.columns.push(name.to_owned());
            }
        }
        if self.columns.len() > before {
            self.writer = Writer::new(self.format).columns(&self.columns);
        }
    }

    /// Whether it is a table without a column for one of the record's fields.
    pub(super) fn lacks_column_for(&self, record: &Record) -> bool {
        self.is_table() && carried(record).any(|name| !self.columns.iter().any(|it| it == name))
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

    /// Appends a grid without a record. It must be one for which `format_for` gives the output's
    /// format.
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

/// The format named by `--format`, or else by the extension of `-o`. `.txt` names no format.
pub(crate) fn asked_format(run: &Run) -> anyhow::Result<Option<AnyFormat>> {
    /// Extensions of file types that no command writes. They are refused rather than given to plain
    /// text.
    const FOREIGN: &str = "eps ps jpg jpeg gif webp bmp tif tiff svgz xlsx xls ods docx doc odt rtf \
        pptx epub html htm tex parquet arrow npy npz h5 pkl sqlite db yaml yml toml gz zip bz2 xz zst";
    let extension = run.options.output.as_ref().and_then(|path| path.extension()?.to_str());
    let Some(extension) =
        extension.filter(|_| run.options.format.is_none()).map(str::to_ascii_lowercase)
    else {
        return Ok(run.options.format);
    };
    ensure!(
        !FOREIGN.split_whitespace().any(|foreign| foreign == extension),
        "no {extension} is written; choose another extension, or name a format with --format"
    );
    let text = Format::from_extension(&extension).filter(|_| extension != "txt");
    Ok(Medium::named(&extension).map(AnyFormat::Drawn).or(text.map(AnyFormat::Text)))
}
