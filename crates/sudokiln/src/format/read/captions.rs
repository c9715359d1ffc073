//! What the text between puzzles is: the next one's title or rules, a remark, or junk.

use std::mem::take;

use crate::format::ReadError;
use crate::format::error::{Location, excerpt, fault};
use crate::format::overlap::{Stated, parse_caption};
use crate::format::programs::sudocue;
use crate::format::rules::marks::{parse_kinds, parse_marks};
use crate::format::rules::names::{is_among, layout_in};
use crate::format::rules::text::{parse_cages, parse_regions};
use crate::format::symbols::COMMON_SIZES;
use crate::format::unchecked::Unchecked;

/// The most lines of each kind that are kept before a puzzle, which bounds the memory used.
const MAX_NOTES: usize = 64;

/// The most bytes of `Marks:` lines that are kept. That is already more marks than a puzzle may
/// have.
const MAX_MARKS_TEXT: usize = 1 << 23;

/// A line of text whose meaning depends on what follows.
struct Note {
    /// What to report if it turns out to be junk.
    error: ReadError,
    /// The line is acceptable as the title of a one-line puzzle. Above a grid of rows, any text is.
    is_title: bool,
}

/// What the text since the last puzzle says of the next one.
#[derive(Clone, Default)]
pub(crate) struct Caption {
    title: Option<String>,
    author: Option<String>,
    variants: String,
    grids: String,
    regions: String,
    cages: String,
    marks: String,
    all_given: String,
    /// The lines from `Rules:` on.
    prose: Vec<String>,
    remarks: Vec<String>,
    /// The next grid is a saved game of the last one.
    pub(crate) is_state: bool,
}

#[derive(Default)]
pub(crate) struct Captions {
    pub(crate) next: Caption,
    notes: Vec<Note>,
    /// The last puzzle stood on one line, so each line is expected to be one.
    pub(crate) in_lines: bool,
    pub(crate) last_had_title: bool,
    pub(crate) last_blank: u64,
}

impl Captions {
    /// Whether the line may be something other than a one-line puzzle: it follows a blank line, or
    /// the input is not in a run of such puzzles.
    pub(crate) fn stands_apart(&self, line: u64) -> bool {
        !self.in_lines || self.last_blank + 1 == line
    }

    pub(crate) fn has_notes(&self) -> bool {
        !self.notes.is_empty()
    }

    pub(crate) fn comment(&mut self, text: &str) {
        let value = |tag| text.strip_prefix(tag).map(|value: &str| value.trim().to_owned());
        self.next.author = value(sudocue::AUTHOR).or(self.next.author.take());
        self.next.title = value(sudocue::TITLE).or(self.next.title.take());
        if value(sudocue::AUTHOR).is_none() {
            self.next.remark(value(sudocue::TITLE).as_deref().unwrap_or(text));
        }
    }

    /// Takes a line for which [`states_rules`] holds.
    pub(crate) fn rules(&mut self, text: &str) {
        let (name, value) = text.split_once(':').unwrap_or_default();
        let value = value.trim().to_owned();
        match name.to_ascii_lowercase().as_str() {
            "grids" => self.next.grids = value,
            "regions" => self.next.regions = value,
            "cages" => self.next.cages = value,
            "marks" if self.next.marks.len() > MAX_MARKS_TEXT => {}
            "marks" => self.next.marks += &format!(" {value}"),
            "all given" => self.next.all_given = value,
            "rules" => self.next.prose.extend((self.next.prose.len() < MAX_NOTES).then_some(value)),
            _ => self.next.variants = value,
        }
    }

    /// Records a line that is no puzzle. `reason` is the error from reading it, if it looked like
    /// one. Returns the errors that no later line can excuse.
    pub(crate) fn text(
        &mut self,
        line: u64,
        text: &str,
        reason: Option<ReadError>,
    ) -> Vec<ReadError> {
        let text = text.trim();
        if is_statistic(text) {
            return Vec::new();
        }
        if (1..MAX_NOTES).contains(&self.next.prose.len()) {
            self.next.prose.push(text.to_owned());
            return Vec::new();
        }
        let stands_apart = self.stands_apart(line);
        let is_title = is_heading(text)
            || !self.in_lines && is_size(text)
            || (stands_apart || self.last_had_title) && (reason.is_some() || is_name(text));
        let unknown = || fault!(Malformed, "{} is no puzzle in any known format", excerpt(text));
        let error = reason.unwrap_or_else(unknown).at(Location::line(line));
        let is_crowded = self.in_lines && self.notes.len() == MAX_NOTES;
        let mut errors = if is_crowded { self.junk(false) } else { Vec::new() };
        if !is_title && !stands_apart && self.notes.is_empty() {
            errors.push(error);
            return errors;
        }
        if self.notes.len() < MAX_NOTES {
            self.notes.push(Note { error, is_title });
        }
        if self.next.title.is_none() && !text.contains(['|', '│', '=', '\t']) {
            self.next.title = Some(text.to_owned());
        }
        let heading = text.trim_end_matches(':').to_ascii_lowercase();
        self.next.is_state |= is_among(&heading, "state progress current");
        self.next.remark(text);
        errors
    }

    /// Drops the pending notes and returns their errors. Notes that may be titles are included only
    /// with `titles_too`.
    pub(crate) fn junk(&mut self, titles_too: bool) -> Vec<ReadError> {
        let junk = take(&mut self.notes).into_iter().filter(|note| titles_too || !note.is_title);
        let errors: Vec<_> = junk.map(|note| note.error).collect();
        self.next.title.take_if(|_| !errors.is_empty());
        errors
    }

    /// Called before a one-line puzzle. Returns the errors for the junk above it, and its caption.
    pub(crate) fn before_line(&mut self) -> (Vec<ReadError>, Caption) {
        if self.notes.is_empty() {
            (self.next.title, self.next.author) = (None, None);
        }
        (self.last_had_title, self.in_lines) = (self.notes.iter().any(|note| note.is_title), true);
        (self.junk(false), take(&mut self.next))
    }

    pub(crate) fn before_grid(&mut self) -> Caption {
        self.notes.clear();
        self.in_lines = false;
        take(&mut self.next)
    }

    /// Called at the start of a table. Text above the header is not a title for the first row, and
    /// junk there is reported only if it follows one-line puzzles.
    pub(crate) fn before_table(&mut self) -> Vec<ReadError> {
        self.next.title = None;
        let errors = self.junk(false);
        if self.in_lines { errors } else { Vec::new() }
    }
}

impl Caption {
    fn remark(&mut self, text: &str) {
        if self.remarks.len() < MAX_NOTES {
            self.remarks.push(text.to_owned());
        }
    }

    /// The overlapping grids that it states, if any.
    pub(crate) fn layout(&self) -> Option<Stated> {
        if self.variants.is_empty() && self.grids.is_empty() {
            return None;
        }
        let (boxes, grids) = parse_caption(&self.grids).unwrap_or_default();
        Some(Stated { name: layout_in(&self.variants), grids, size: None, boxes })
            .filter(Stated::is_overlapping)
    }

    /// Whether each rule that this caption states is the same in `earlier`.
    pub(crate) fn fits(&self, earlier: &Self) -> bool {
        let parts = [
            (&self.variants, &earlier.variants),
            (&self.grids, &earlier.grids),
            (&self.regions, &earlier.regions),
            (&self.cages, &earlier.cages),
            (&self.marks, &earlier.marks),
            (&self.all_given, &earlier.all_given),
        ];
        parts.iter().all(|(own, other)| own.is_empty() || own == other)
    }

    pub(crate) fn apply(self, mut puzzle: Unchecked) -> Result<Unchecked, ReadError> {
        puzzle.record.title = puzzle.record.title.or(self.title.clone());
        puzzle.record.author = puzzle.record.author.or(self.author.clone());
        self.apply_rules(puzzle)
    }

    pub(crate) fn apply_rules(self, mut puzzle: Unchecked) -> Result<Unchecked, ReadError> {
        puzzle.rules.add_named_variants(&self.variants)?;
        if !self.regions.is_empty() {
            puzzle.rules.regions = parse_regions(&self.regions);
        }
        if !self.cages.is_empty() {
            puzzle.rules.cages = parse_cages(&self.cages, &puzzle.cell_finder())?;
        }
        puzzle.rules.marks.extend(parse_marks(&self.marks, puzzle.size())?);
        puzzle.rules.all_given.extend(parse_kinds(&self.all_given)?);
        puzzle.add_prose(&self.prose.join("\n"));
        puzzle.remarks.extend(self.remarks);
        Ok(puzzle)
    }
}

/// Whether `text` is a caption such as `Variant: diagonal`.
pub(crate) fn states_rules(text: &str) -> bool {
    let (name, value) = text.split_once(':').unwrap_or_default();
    ["variant", "variants", "regions", "cages", "marks", "all given", "rules"]
        .iter()
        .any(|it| name.eq_ignore_ascii_case(it))
        || name.eq_ignore_ascii_case("grids") && parse_caption(value).is_some()
}

/// Whether `text` is one of the remarks that generators print after a puzzle.
fn is_statistic(text: &str) -> bool {
    let starts = ["Number of ", "Difficulty:", "Time:", "Rating:", "Level:", "Clues:", "Givens:"];
    let parts =
        ["The solution to the puzzle", " solutions to the puzzle", " generated in ", ". Round: "];
    starts.iter().any(|start| text.starts_with(start)) || parts.iter().any(|p| text.contains(p))
}

/// Whether `text` announces a puzzle, as `Grid 01`, `Hard:` and `第3题` do.
fn is_heading(text: &str) -> bool {
    const WORDS: &str = "puzzle puzzles sudoku grid game board problem no level solution quizzes \
                         beginner easy medium hard expert extreme";
    let (word, rest) = text.split_at(text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len()));
    let is_numbered = rest.trim_start_matches([' ', '.', '#']).starts_with(char::is_numeric);
    let is_known = WORDS.split_whitespace().any(|known| word.eq_ignore_ascii_case(known));
    is_known && (is_numbered || matches!(rest, "" | ":")) || text.starts_with('第')
}

/// Whether `text` is a usual size, as `9` or `9x9`.
fn is_size(text: &str) -> bool {
    text.split('x').all(|side| side.parse().is_ok_and(|side| COMMON_SIZES.contains(&side)))
}

/// Whether `text` is written like a name, a column header or a comment, rather than like debris.
fn is_name(text: &str) -> bool {
    let first = text.trim_start_matches(['*', '=', '-', '[', '"', ' ']).chars().next();
    let is_capital = |c: char| c.is_alphabetic() && !c.is_ascii_lowercase();
    let is_words = text.contains(char::is_alphabetic) && text.contains([',', '\t', ':']);
    let is_counted = text.starts_with(char::is_numeric) && text.contains([' ', '-', '/']);
    first.is_some_and(is_capital) || is_words || is_counted
}
