//! The formats by name, and what each can hold.

use super::WriteError;
use super::programs::fpuzzles;
use crate::model::named_enum;
use crate::{BoxShape, Rules, Variant};

named_enum! {
    /// A way to write puzzles. The reader recognises all of them, and many more spellings.
    pub enum Format as "format" {
        /// A [`Drawing`](super::Drawing).
        Grid = "grid",
        /// The cells on one line, with `.` for a blank.
        Line = "line",
        /// A [`Record`](super::Record) on each line.
        Jsonl = "jsonl",
        /// An array of records.
        Json = "json",
        /// A record in each row, safe to open in a spreadsheet.
        Csv = "csv",
        /// A record in each row, with tabs between the fields.
        Tsv = "tsv",
        /// Comma-separated values with a field for each cell.
        Sheet = "sheet",
        /// A Markdown table.
        Markdown = "markdown",
        /// An array of rows for JSON, JavaScript or Python, with 0 for a blank.
        Array = "array",
        /// Rows of separated decimal numbers.
        Numbers = "numbers",
        /// A framed grid of each cell's candidates.
        Pencilmarks = "pencilmarks",
        /// Each cell's candidates in one line of 729 characters.
        Sukaku = "sukaku",
        /// SadMan's and SudoCue's rows.
        Sdk = "sdk",
        /// A line for each puzzle, with `0` for a blank.
        Sdm = "sdm",
        /// SudoCue's rows of candidates.
        Sdx = "sdx",
        /// Simple Sudoku's rows.
        Ss = "ss",
        /// An OpenSudoku collection.
        OpenSudoku = "opensudoku",
        /// A game ID of Solo, in Simon Tatham's puzzle collection.
        Solo = "solo",
        /// An ipuz document.
        Ipuz = "ipuz",
        /// The JSON of f-puzzles.
        Fpuzzles = "fpuzzles",
        /// A link that opens in f-puzzles.
        FpuzzlesLink = "fpuzzles-link",
        /// A link that opens in SudokuPad.
        SudokuPad = "sudokupad",
        /// A link that opens in SudokuWiki's solver.
        SudokuWiki = "sudokuwiki",
        /// A link that opens in Sudoku Exchange.
        SudokuExchange = "sudoku-exchange",
    }
}

impl Format {
    /// The format that a file name's extension, without its dot, stands for.
    pub fn from_extension(extension: &str) -> Option<Self> {
        match extension.to_ascii_lowercase().as_str() {
            "txt" => Some(Self::Line),
            "ndjson" => Some(Self::Jsonl),
            "xml" => Some(Self::OpenSudoku),
            other => Self::ALL.iter().copied().find(|format| format.extension() == other),
        }
    }

    /// The usual extension of its files, without the dot.
    pub fn extension(self) -> &'static str {
        use Format::*;
        match self {
            Jsonl | Json | Csv | Tsv | Sdk | Sdm | Sdx | Ss | OpenSudoku | Ipuz => self.name(),
            Sheet => "csv",
            Markdown => "md",
            Array | Fpuzzles => "json",
            _ => "txt",
        }
    }

    /// Whether it writes a record's other fields, such as the rating, beside the puzzle.
    pub fn is_record(self) -> bool {
        matches!(self, Self::Jsonl | Self::Json | Self::Csv | Self::Tsv)
    }

    /// Whether other programs expect more than one puzzle in such a file. The reader always does.
    pub fn holds_many(self) -> bool {
        !matches!(self, Self::Sdk | Self::Sdx | Self::Ss | Self::Ipuz | Self::Fpuzzles)
    }

    /// Whether a puzzle with these rules can be written in this format and read back without
    /// options that restate the rules.
    ///
    /// `pencilmarks` and `sukaku` do not say whether candidates are clues or notes. A Sukaku reads
    /// back from them with the same solutions, but as a classic puzzle if its givens alone are
    /// enough. A clue of one digit becomes a given, and a clue that rules out nothing may be lost.
    pub fn keeps(self, rules: &Rules) -> bool {
        use Format::*;
        let is_usual =
            rules.is_classic() && rules.box_shape() == BoxShape::for_size(rules.size()).ok();
        let is_bare = matches!(self, Line | Sheet | Markdown | Array | Numbers);
        self.check(rules).is_ok() && (is_usual || !is_bare)
    }

    /// Refuses rules that the format cannot hold.
    ///
    /// Formats that hold only the cells, such as `line`, accept any box shape and any rule that
    /// needs no marks or regions, since [`ReadOptions`](super::ReadOptions) can supply those again.
    #[inline]
    pub fn check(self, rules: &Rules) -> Result<(), WriteError> {
        use Format::*;
        use Variant::{Diagonal, Jigsaw, Killer, Pencilmark, Windoku};
        let (variants, sizes): (&[Variant], _) = match self {
            Grid | Jsonl | Json | Csv | Tsv => return Ok(()),
            SudokuPad if rules.overlaps() && rules.marks().is_empty() => return Ok(()),
            Markdown | Fpuzzles | FpuzzlesLink | SudokuPad if rules.overlaps() => {
                return self.refuse(Some("these overlapping grids".to_owned()));
            }
            Line | Sheet | Markdown | Array | Numbers => {
                let is_drawn = |variant: &&Variant| **variant == Jigsaw || variant.has_marks();
                return self.refuse(rules.variants().iter().find(is_drawn).map(puzzle_of));
            }
            Ipuz => (&[Diagonal, Windoku, Jigsaw, Killer], 4..=25),
            Pencilmarks => (&[Pencilmark], 4..=9),
            Sukaku => (&[Pencilmark], 9..=9),
            Sdk | Sdm | Sdx | Ss | OpenSudoku | SudokuWiki | SudokuExchange => (&[], 9..=9),
            Solo if rules.has(Killer) => (&[Diagonal, Jigsaw, Killer], 4..=9),
            Solo => (&[Diagonal, Jigsaw], 4..=25),
            Fpuzzles | FpuzzlesLink | SudokuPad => (Variant::ALL, 4..=16),
        };
        let size = rules.size();
        let is_fpuzzles = matches!(self, Fpuzzles | FpuzzlesLink | SudokuPad);
        let has_extra_cages = rules.marks().iter().any(|mark| mark.kind.variant() == Killer);
        self.refuse(match rules.variants().iter().find(|variant| !variants.contains(variant)) {
            Some(variant) => Some(puzzle_of(variant)),
            None if !sizes.contains(&size) => Some(format!("this {size}x{size} puzzle")),
            None if is_fpuzzles => fpuzzles::unsupported_part(rules),
            None => has_extra_cages.then(|| "overlapping cages".to_owned()),
        })
    }

    #[inline]
    fn refuse(self, what: Option<String>) -> Result<(), WriteError> {
        what.map_or(Ok(()), |what| Err(WriteError::CannotHold { format: self, what }))
    }
}

pub(super) fn puzzle_of(variant: &Variant) -> String {
    let is_vowel_first = variant.name().starts_with(['a', 'e', 'i', 'o', 'u', 'x']);
    format!("{} {variant} puzzle", if is_vowel_first { "an" } else { "a" })
}
