//! Worksheets and books: puzzles laid out on pages, with front matter and answers.
//!
//! ```
//! use sudokiln::generate::{Generator, Request};
//! use sudokiln::{Difficulty, Limit};
//! use sudokiln_print::Fonts;
//! use sudokiln_print::book::{Design, Item, Section};
//!
//! let generator = Generator::new(&Request::default(), "spring")?;
//! let mut section = Section::default();
//! generator.puzzles(0..40, Limit::default(), &mut |_, puzzle| {
//!     section.items.push(Item::new(puzzle, Some(Difficulty::Medium)));
//! })?;
//!
//! let mut design = Design::default();
//! design.title = "Spring Sudoku".into();
//! design.paper = "6x9".parse()?;
//! let book = design.print(&[section], &Fonts::built_in())?;
//! assert!(book.pdf.starts_with(b"%PDF"));
//! assert_eq!(book.places[0].page, 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod contents;
#[cfg(feature = "plan")]
mod cover;
mod cramped;
mod document;
mod flow;
mod front;
mod grids;

#[cfg(feature = "plan")]
mod maker;
#[cfg(feature = "plan")]
mod markdown;
mod options;
mod pages;
mod pagination;
mod paper;
mod part;
#[cfg(feature = "plan")]
mod plan;
mod prose;
mod rich_text;
mod rules;
mod runs;
mod service;
mod setting;
mod sheet;
mod slots;
mod study;
mod summary;
mod teaching;
#[cfg(test)]
mod tests;
mod tiles;
mod words;
mod worked;

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use sudokiln::explain::Language;
use sudokiln::generate::Request;
use sudokiln::{Difficulty, Puzzle};

pub use crate::InvalidOption;
use crate::font::Typesetter;
use crate::{Fonts, Ink, LineWeights, PrintError, Symbols};
use contents::{Extras, Group};
#[cfg(feature = "plan")]
pub use cover::{Cover, CoverColour};
pub use cramped::Cramped;
#[cfg(feature = "plan")]
pub use maker::{Cause, Layout, Maker, Order, Refusal, Stock};
pub use options::{Answers, Fields, PerPage, Style};
use pages::Pages;
use pagination::Pagination;
pub use paper::{Margin, Paper};
#[cfg(feature = "plan")]
pub use plan::{Plan, PlanError};
pub use service::{PaperType, Service};
use summary::Summary;
pub use words::Labels;

/// How a book looks. Empty text is left out.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Design {
    /// The title; "Sudoku" if it is empty.
    pub title: String,
    /// The line under the title. A book without one states its number of puzzles and their levels.
    pub subtitle: String,
    /// The name on the title page.
    pub author: String,
    /// The text on the back of the title page, such as the copyright and the ISBN.
    pub imprint: String,
    /// The trimmed size of a page.
    pub paper: Paper,
    /// The margin at the top, the bottom and the outside. By default it suits the paper.
    pub margin: Option<Margin>,
    /// By default a book, but a sheet for up to 12 puzzles or one page of them with no imprint.
    pub style: Option<Style>,
    /// Where the answers go.
    pub answers: Answers,
    /// By default as many as stay easy to read.
    pub answers_per_page: Option<PerPage>,
    /// Sets digits and text in at least 16 points.
    pub large_print: bool,
    /// The language of labels and rules.
    pub lang: Language,
    /// Words of one's own in place of that language's.
    pub labels: Labels,
    /// What stands for the digits.
    pub symbols: Symbols,
    /// Adds the missing symbols to the foot of each sheet, as tiles to cut out.
    pub tiles: bool,
    /// Makes a class set of so many different sheets, which share each section's puzzles equally.
    pub sheets: Option<NonZeroUsize>,
    /// The blanks at the top of a sheet. By default a worksheet has name and date.
    pub fields: Option<Fields>,
    /// By default grey, or black in large print. Shapes and pictures lose their colours only if
    /// grey or black is asked for.
    pub ink: Option<Ink>,
    /// By default only in large print.
    pub bold_clues: Option<bool>,
    /// By default they suit the size of the grid.
    pub line_weights: Option<LineWeights>,
    /// Begins each section of a book with a page of its own, on the right.
    pub openers: bool,
    /// Adds a chapter on the techniques that the book's puzzles need.
    pub how_to_solve: bool,
    /// Leaves out the bookmarks.
    pub no_bookmarks: bool,
    /// The service whose requirements the book must meet, or else be refused.
    pub service: Option<Service>,
    /// The paper that a book is bound in; white by default. Loose sheets refuse it.
    pub paper_type: Option<PaperType>,
}

/// Puzzles that share one pagination. In a book they begin on a new page; on a sheet, small
/// sections may share one.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Section {
    /// Its name in headers, contents and bookmarks. By default it says what the puzzles are.
    pub title: String,
    /// By default as many as leave comfortable room to write.
    pub per_page: Option<PerPage>,
    /// Its puzzles.
    pub items: Vec<Item>,
}

/// A puzzle and what is printed above it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Item {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its level.
    pub difficulty: Option<Difficulty>,
    /// A name to show beside its number, as far as there is room.
    pub title: String,
}

impl Item {
    /// A puzzle without a name.
    pub fn new(puzzle: Puzzle, difficulty: Option<Difficulty>) -> Self {
        Self { puzzle, difficulty, title: String::new() }
    }
}

/// A section whose puzzles are yet to be generated.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct PlannedSection {
    /// As in [`Section`].
    pub title: String,
    /// As in [`Section`].
    pub per_page: Option<PerPage>,
    /// How many puzzles, in a class set on each sheet. With a `file`, 0 takes all that it has.
    pub count: usize,
    /// What they are to be. With a `file`, the rules that it does not state.
    pub request: Request,
    /// A file to take the puzzles from, relative to the plan.
    pub file: Option<String>,
    /// Markdown for its opening page, or for the top of its sheet.
    pub intro: String,
    /// In place of the design's.
    pub symbols: Option<Symbols>,
    /// Files of pictures to serve as its symbols, relative to the plan.
    pub pictures: Vec<String>,
    /// Orders its puzzles by the effort of solving them.
    pub rising_effort: bool,
    /// Teaches the request's technique, with one more puzzle as the worked example.
    pub lesson: bool,
}

/// A finished book.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Printed {
    /// The document.
    pub pdf: Vec<u8>,
    /// Its number of pages.
    pub pages: usize,
    /// The style that it came out in.
    pub style: Style,
    /// The second document, with [`Answers::Separate`].
    pub answers: Option<Vec<u8>>,
    /// Where each puzzle is, in order. Puzzles are numbered from 1 through all sections, and in a
    /// class set afresh on each sheet.
    pub places: Vec<Place>,
    /// The cover, if a plan asked for one.
    pub cover: Option<Vec<u8>>,
    /// What the user should know, such as that the book is too thin to bind.
    pub warnings: Vec<String>,
}

/// The pages of one puzzle, counted from 1 as they are printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The page of the puzzle.
    pub page: usize,
    /// The page of its answer, in whichever document holds the answers.
    pub answer_page: Option<usize>,
    /// The number printed above it. A lesson's worked example has none.
    pub number: Option<usize>,
    /// Its sheet in a class set, from 1.
    pub sheet: Option<usize>,
}

/// How far the making of a book has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// What is being counted.
    pub stage: Stage,
    /// How many are finished.
    pub done: usize,
    /// How many there are in all.
    pub total: usize,
}

/// The stages of making a book, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// Puzzles are generated or read.
    Puzzles,
    /// Puzzles are solved, to order them or to teach from them.
    Solving,
    /// Pages are printed.
    Pages,
}

/// A function that is told of progress, and can cancel the work by returning `Break`. It is called
/// often, during long searches too. Once it has returned `Break`, it must keep doing so.
pub type Watch<'a> = dyn Fn(Progress) -> ControlFlow<()> + 'a;

/// Reports progress, and fails if the work is to end.
fn report(watch: &Watch<'_>, stage: Stage, done: usize, total: usize) -> Result<(), PrintError> {
    watch(Progress { stage, done, total }).continue_value().ok_or(PrintError::Cancelled)
}

impl Design {
    /// Lays out the sections that have puzzles. The same arguments give the same bytes.
    ///
    /// It prints what it is given: keep repeats out with [`sudokiln::sieve`].
    pub fn print(&self, sections: &[Section], fonts: &Fonts) -> Result<Printed, PrintError> {
        let groups = (0..).zip(sections).map(|(at, section)| Group {
            section: at,
            title: section.title.clone(),
            per_page: section.per_page,
            symbols: self.symbols.clone(),
            items: section.items.clone(),
            studies: section.items.iter().map(|_| Default::default()).collect(),
            ..Group::default()
        });
        let (mut typesetter, watch) = (Typesetter::new(fonts), &|_| ControlFlow::Continue(()));
        let pages = Pages::new(self, Extras::default(), groups.collect(), &mut typesetter, watch)?;
        pages.print(&mut typesetter, watch)
    }

    /// Finds a layout that is too small, or a title that no font can set, before any puzzle is made.
    pub fn check(&self, sections: &[PlannedSection], fonts: &Fonts) -> Result<(), PrintError> {
        self.check_with(&Extras::default(), sections, &mut Typesetter::new(fonts))
    }

    /// Checks the sections that are generated. What the files of the others hold is not known yet.
    fn check_with(
        &self,
        extras: &Extras,
        sections: &[PlannedSection],
        typesetter: &mut Typesetter,
    ) -> Result<(), PrintError> {
        let generated = sections.iter().enumerate().filter(|(_, section)| section.file.is_none());
        let summary = |(at, section)| {
            let planned = Summary::planned(at, section, self);
            Summary { intro: extras.intros.get(at).unwrap_or(&planned.intro).clone(), ..planned }
        };
        let summaries: Vec<_> = generated.map(summary).collect();
        if summaries.is_empty() && !sections.is_empty() {
            return Ok(());
        }
        let pagination = Pagination::new(self, extras, &summaries, typesetter)?;
        // The puzzles of a file may yet turn a sheet into a book.
        if summaries.len() == sections.len() {
            contents::check_paper_type(self, pagination.setting.style)?;
        }
        service::Shortcomings::new(self).check_too_long(self, pagination.pages())
    }

    /// How many sheets share each section's puzzles.
    fn sheet_count(&self) -> usize {
        self.sheets.map_or(1, NonZeroUsize::get)
    }
}
