//! Puts puzzles in order, and settles what the text and grids around them are: titles, junk or
//! solutions.

use std::collections::VecDeque;
use std::mem::take;

use super::bulk::Bulk;
use super::constraints;
use crate::format::draft::Draft;
use crate::format::error::{Place, excerpt, fault};
use crate::format::{Entry, ReadError, ReadOptions, Symbols, fields};
use crate::{DigitSet, Grid};

/// More lines of text than this before a puzzle are not its title.
const MAX_NOTES: usize = 64;

/// A line of text whose meaning depends on what follows.
struct Note {
    /// What to report if it turns out to be junk.
    error: ReadError,
    /// It may stand above a one-line puzzle. Any text may stand above a grid.
    is_title: bool,
}

/// What the text since the last puzzle says of the next one.
#[derive(Default)]
struct Caption {
    title: Option<String>,
    author: Option<String>,
    variants: String,
    regions: String,
    cages: String,
    /// The next grid is a saved game of the last one.
    is_state: bool,
}

/// The results so far.
pub(super) struct Sequence {
    pub(super) options: ReadOptions,
    queue: VecDeque<Result<Entry, ReadError>>,
    /// The last grid, kept back in case its solution follows.
    held: Option<Entry>,
    /// The givens of the last grid, even once it is released.
    previous: Option<Grid>,
    notes: Vec<Note>,
    caption: Caption,
    has_found: bool,
    /// The last puzzle stood on one line, so each line is expected to be one.
    in_lines: bool,
    /// The number of rows of the last good one-line puzzle.
    line_size: Option<usize>,
    last_had_title: bool,
    last_blank: u64,
    bulk: Option<Bulk>,
}

impl Sequence {
    pub(super) fn new(options: &ReadOptions) -> Self {
        Self {
            options: options.clone(),
            queue: VecDeque::new(),
            held: None,
            previous: None,
            notes: Vec::new(),
            caption: Caption::default(),
            has_found: false,
            in_lines: false,
            line_size: None,
            last_had_title: false,
            last_blank: 0,
            bulk: None,
        }
    }

    /// The short cut, while nothing is pending that a plain line would have to settle.
    #[inline]
    pub(super) fn bulk(&self) -> Option<&Bulk> {
        self.bulk.as_ref().filter(|_| self.queue.is_empty())
    }

    /// Opens the short cut after a one-line puzzle, if the options allow.
    pub(super) fn allow_bulk(&mut self, is_table: bool) {
        let is_standard = matches!(self.options.symbols, None | Some(Symbols::Standard));
        if is_standard && !self.last_had_title && self.line_size == Some(9) {
            let empty = Draft::new(vec![0; 81]).finish(&self.options);
            self.bulk =
                empty.ok().map(|entry| Bulk { rules: entry.grid.rules().clone(), is_table });
        }
    }

    pub(super) fn forbid_bulk(&mut self) {
        self.bulk = None;
    }

    pub(super) fn in_lines(&self) -> bool {
        self.in_lines
    }

    /// The size that a one-line puzzle is expected to have.
    pub(super) fn line_size(&self) -> Option<usize> {
        self.options.rows().or(self.line_size)
    }

    pub(super) fn has_items(&self) -> bool {
        !self.queue.is_empty()
    }

    pub(super) fn pop(&mut self) -> Option<Result<Entry, ReadError>> {
        self.queue.pop_front()
    }

    pub(super) fn push(&mut self, item: Result<Entry, ReadError>) {
        self.release();
        self.has_found = true;
        self.queue.push_back(item);
    }

    pub(super) fn release(&mut self) {
        self.queue.extend(self.held.take().map(Ok));
    }

    pub(super) fn blank(&mut self, line: u64) {
        self.last_blank = line;
    }

    /// Takes the `#A` author and `#D` description of SudoCue from a comment.
    pub(super) fn comment(&mut self, text: &str) {
        let value = |tag| text.strip_prefix(tag).map(|value: &str| value.trim().to_owned());
        if self.bulk.is_none() {
            self.caption.author = value("#A").or(self.caption.author.take());
            self.caption.title = value("#D").or(self.caption.title.take());
        }
    }

    pub(super) fn expect_state(&mut self) {
        self.caption.is_state = true;
    }

    /// Takes a line that is no puzzle, with the reason if it looked like one.
    pub(super) fn text(&mut self, line: u64, text: &str, reason: Option<ReadError>) {
        let text = text.trim();
        if is_statistic(text) {
            return;
        }
        let stands_apart = !self.in_lines || self.last_blank + 1 == line;
        let is_title = is_heading(text)
            || (stands_apart || self.last_had_title) && (reason.is_some() || is_name(text));
        let error = reason.unwrap_or_else(|| fault!(Malformed, "{} is no puzzle", excerpt(text)));
        let error = error.at(Place::line(line));
        if self.in_lines && self.notes.len() == MAX_NOTES {
            self.report_notes(false);
        }
        if !is_title && !stands_apart && self.notes.is_empty() {
            return self.push(Err(error));
        }
        if self.notes.len() < MAX_NOTES {
            self.notes.push(Note { error, is_title });
        }
        if self.caption.title.is_none() && !text.contains(['|', '│', '=', '\t']) {
            self.caption.title = Some(text.to_owned());
        }
    }

    /// Takes a caption such as `Variant: diagonal`, for which [`states_rules`] holds.
    pub(super) fn rules(&mut self, text: &str) {
        let (name, value) = text.split_once(':').unwrap_or_default();
        *match name.to_ascii_lowercase().as_str() {
            "regions" => &mut self.caption.regions,
            "cages" => &mut self.caption.cages,
            _ => &mut self.caption.variants,
        } = value.trim().to_owned();
    }

    fn report_notes(&mut self, titles_too: bool) {
        for note in take(&mut self.notes).into_iter().filter(|note| titles_too || !note.is_title) {
            self.caption.title = None;
            self.push(Err(note.error));
        }
    }

    /// Takes a puzzle that stood on one line, or was a record. Each gives exactly one result.
    pub(super) fn line(&mut self, line: u64, draft: Result<Draft, ReadError>) {
        if self.notes.is_empty() {
            (self.caption.title, self.caption.author) = (None, None);
        }
        self.last_had_title = self.notes.iter().any(|note| note.is_title);
        self.report_notes(false);
        let entry = self.complete(line, draft);
        self.line_size =
            entry.as_ref().map(|entry| entry.grid.rules().size()).ok().or(self.line_size);
        (self.in_lines, self.previous) = (true, None);
        self.push(entry);
    }

    /// Drops the text before a table's header or a line of code, where it is no title.
    pub(super) fn forget_notes(&mut self) {
        if self.in_lines {
            self.report_notes(false);
        }
        self.notes.clear();
        self.caption.title = None;
    }

    /// Takes a grid of rows, which may turn out to belong to the grid before it.
    pub(super) fn grid(&mut self, line: u64, draft: Result<Draft, ReadError>) {
        let is_state = self.caption.is_state;
        self.notes.clear();
        (self.in_lines, self.line_size) = (false, None);
        match self.complete(line, draft) {
            Ok(entry) if self.absorb(&entry, is_state) => {}
            Ok(entry) => {
                self.release();
                self.previous = Some(entry.grid.clone()).filter(|_| entry.marks().is_none());
                (self.held, self.has_found) = (Some(entry), true);
            }
            Err(error) => {
                self.previous = None;
                self.push(Err(error));
            }
        }
    }

    /// Joins `next` to the grid before it, if it is its solution, saved state or pencil marks.
    fn absorb(&mut self, next: &Entry, is_state: bool) -> bool {
        let is_solution = next.grid.is_full();
        let is_sequel = |givens: &mut Grid| {
            let mut cells = givens.values().iter().zip(next.grid.values());
            (is_solution || is_state || next.marks().is_some())
                && givens.rules() == next.grid.rules()
                && (1..givens.values().len()).contains(&givens.clues())
                && cells.all(|(&given, &value)| given == 0 || given == value)
        };
        let Some(givens) = self.previous.take_if(is_sequel) else { return false };
        let Some(held) = &mut self.held else { return true };
        let extras = held.extras.get_or_insert_default();
        if is_solution && !is_state {
            extras.solution = Some(next.grid.to_string());
            return true;
        }
        let mut entries = next.grid.clone();
        let cells = givens.rules().cells();
        cells.filter(|&cell| givens.get(cell).is_some()).for_each(|cell| entries.set(cell, None));
        extras.entries = (entries.clues() > 0).then(|| entries.to_string());
        extras.marks = next.marks().map(<[DigitSet]>::to_vec).unwrap_or_default();
        true
    }

    /// Applies the caption and the options to a draft.
    fn complete(&mut self, line: u64, draft: Result<Draft, ReadError>) -> Result<Entry, ReadError> {
        let caption = take(&mut self.caption);
        let entry = draft.and_then(|mut draft| {
            constraints::add_named_variants(&mut draft, &caption.variants)?;
            if !caption.regions.is_empty() {
                draft.record.regions = fields::parse_regions(&caption.regions);
            }
            if !caption.cages.is_empty() {
                draft.record.cages = fields::parse_cages(&caption.cages, draft.size())?;
            }
            draft.record.title = draft.record.title.or(caption.title);
            draft.record.author = draft.record.author.or(caption.author);
            draft.finish(&self.options)
        });
        entry.map(|entry| Entry { line, ..entry }).map_err(|error| error.at(Place::line(line)))
    }

    /// Settles what is left at the end of the input.
    pub(super) fn finish(&mut self, failure: Option<ReadError>) {
        self.release();
        self.bulk = None;
        if self.in_lines {
            self.report_notes(true);
        }
        match (failure, self.notes.first()) {
            (Some(error), _) => self.push(Err(error)),
            _ if self.has_found => {}
            (None, Some(note)) => self.push(Err(note.error.clone())),
            (None, None) => self.push(Err(fault!(Empty, "the input holds no puzzle"))),
        }
    }
}

pub(super) fn states_rules(text: &str) -> bool {
    let name = text.split_once(':').unwrap_or_default().0;
    ["variant", "variants", "regions", "cages"].iter().any(|known| name.eq_ignore_ascii_case(known))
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

/// Whether `text` is written like a name, a column header or a comment, rather than like debris.
fn is_name(text: &str) -> bool {
    let first = text.trim_start_matches(['*', '=', '-', '[', '"', ' ']).chars().next();
    let is_capital = |c: char| c.is_alphabetic() && !c.is_ascii_lowercase();
    let is_words = text.contains(char::is_alphabetic) && text.contains([',', '\t', ':']);
    let is_counted = text.starts_with(char::is_numeric) && text.contains([' ', '-', '/']);
    first.is_some_and(is_capital) || is_words || is_counted
}
