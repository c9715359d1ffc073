//! Writing puzzles, one at a time, so that threads can share the work.

use super::programs::{
    fpuzzles, ipuz, opensudoku, simple_sudoku, solo, sudocue, sudokupad, sudokuwiki,
};
use super::unchecked::Unchecked;
use super::{Drawing, Entry, Format, ReadOptions, Record, WriteError, plain, table};
use crate::Grid;

/// Writes puzzles in one format. It keeps no state.
///
/// A document is the header, the items with the separator between them, and the footer.
///
/// ```
/// use sudokiln::format::{Format, Writer};
///
/// let writer = Writer::new(Format::Csv).columns(["puzzle", "clues"]);
/// let mut text = writer.header().into_bytes();
/// writer.write_grid(&"1..4.4....1.2..3".parse()?, &mut text)?;
/// text.extend(writer.footer().bytes());
/// assert_eq!(text, b"puzzle,clues\n1..4.4....1.2..3,6\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Writer {
    format: Format,
    columns: Vec<String>,
}

impl Writer {
    /// The columns of `csv` and `tsv`, unless others are chosen. A puzzle with marks also needs its
    /// [`Record::mark_columns`].
    pub const COLUMNS: &'static [&'static str] = &[
        "puzzle",
        "solution",
        "size",
        "box",
        "variants",
        "regions",
        "cages",
        "clues",
        "difficulty",
        "rating",
        "rating_exact",
        "seed",
        "index",
        "title",
    ];

    /// A writer of `format`.
    pub fn new(format: Format) -> Self {
        Self { format, columns: Vec::new() }.columns(Self::COLUMNS.iter().copied())
    }

    /// Chooses the columns of `csv` and `tsv`, by the names that a record's fields have in JSON.
    #[must_use]
    pub fn columns(self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { columns: names.into_iter().map(Into::into).collect(), ..self }
    }

    /// What comes before the first item.
    pub fn header(&self) -> String {
        match self.format {
            Format::Json => "[\n".to_owned(),
            Format::Csv | Format::Tsv => table::header(&self.columns, self.format),
            Format::OpenSudoku => opensudoku::HEADER.to_owned(),
            _ => String::new(),
        }
    }

    /// What comes between two items.
    pub fn separator(&self) -> &'static str {
        use Format::*;
        match self.format {
            Json => ",\n",
            Grid | Sheet | Markdown | Numbers | Pencilmarks | Sdk | Sdx | Ss => "\n",
            _ => "",
        }
    }

    /// What comes after the last item.
    pub fn footer(&self) -> &'static str {
        match self.format {
            Format::Json => "\n]\n",
            Format::OpenSudoku => opensudoku::FOOTER,
            _ => "",
        }
    }

    /// Appends a record's puzzle to `out`, with as many of its other fields as the format holds.
    /// After an error `out` is as it was.
    pub fn write(&self, record: &Record, out: &mut Vec<u8>) -> Result<(), WriteError> {
        if self.format.is_record() {
            return self.write_record(record, out);
        }
        let entry = Unchecked::from_record(record.clone())?.finish(&ReadOptions::default())?;
        self.write_entry(&entry, out)
    }

    /// Appends a bare grid to `out`. For lines this is much faster than making a record.
    #[inline]
    pub fn write_grid(&self, grid: &Grid, out: &mut Vec<u8>) -> Result<(), WriteError> {
        if self.format != Format::Line {
            return self.write_entry(&grid.clone().into(), out);
        }
        Format::Line.check(grid.rules())?;
        grid.write_line(out);
        out.push(b'\n');
        Ok(())
    }

    fn write_record(&self, record: &Record, out: &mut Vec<u8>) -> Result<(), WriteError> {
        if matches!(self.format, Format::Csv | Format::Tsv) {
            // A table with a `cages` column is meant to hold all rules, so refuse to drop any
            // silently.
            let has = |name: &str| self.columns.iter().any(|column| column == name);
            if let Some(name) = record.mark_columns().find(|name| has("cages") && !has(name)) {
                let what = format!("this puzzle without a column named {name}");
                return Err(WriteError::CannotHold { format: self.format, what });
            }
            out.extend(table::row(record, &self.columns, self.format).bytes());
            return Ok(());
        }
        serde_json::to_writer(&mut *out, record).expect("a record's keys are strings");
        if self.format == Format::Jsonl {
            out.push(b'\n');
        }
        Ok(())
    }

    fn write_entry(&self, entry: &Entry, out: &mut Vec<u8>) -> Result<(), WriteError> {
        use Format::*;
        let grid = &entry.grid;
        self.format.check(grid.rules())?;
        let zeros = || grid.to_string().replace('.', "0");
        let text = match self.format {
            Jsonl | Json | Csv | Tsv => return self.write_record(&entry.record(), out),
            Grid => {
                let words = entry.extras.as_ref().and_then(|extras| extras.rules_text.as_deref());
                let lines = words.unwrap_or_default().lines();
                let caption =
                    lines.map(|line| format!("Rules: {}\n", line.replace(char::is_control, " ")));
                caption.chain([Drawing::new(grid).to_string()]).collect()
            }
            Line => grid.to_string(),
            Sheet => plain::sheet(grid),
            Markdown => plain::markdown(grid),
            Array => plain::array(grid),
            Numbers => plain::numbers(grid),
            Pencilmarks => plain::pencilmarks(entry),
            Sukaku => plain::sukaku(entry),
            Sdk => sudocue::write_sdk(entry),
            Sdm => zeros(),
            Sdx => sudocue::write_sdx(entry),
            Ss => simple_sudoku::write(grid),
            OpenSudoku => opensudoku::write(&zeros(), entry.title()),
            Solo => solo::write(grid)?,
            Ipuz => ipuz::write(entry),
            Fpuzzles => fpuzzles::write(entry),
            FpuzzlesLink => fpuzzles::link(entry),
            SudokuPad => sudokupad::link(entry),
            SudokuWiki => sudokuwiki::link(&zeros()),
            SudokuExchange => format!("https://sudokuexchange.com/play/?s={}", zeros()),
        };
        out.extend_from_slice(text.as_bytes());
        if !text.ends_with('\n') {
            out.push(b'\n');
        }
        Ok(())
    }
}

/// A whole document that holds one puzzle.
pub fn write(record: &Record, format: Format) -> Result<String, WriteError> {
    let columns = Writer::COLUMNS.iter().copied().chain(record.mark_columns());
    let writer = Writer::new(format).columns(columns);
    let mut out = writer.header().into_bytes();
    writer.write(record, &mut out)?;
    Ok(String::from_utf8_lossy(&out).into_owned() + writer.footer())
}
