//! What a picture shows, worked out from a puzzle and owned.

use sudokiln::explain::Language;
use sudokiln::format::{Entry, WordedStep};
use sudokiln::results::Position;
use sudokiln::{DigitSet, Grid, Puzzle};

use crate::Picture;

/// The grid, digits and words of one picture. A [`Picture`] borrows them from it.
///
/// ```
/// use sudokiln::explain::{Language, explain};
/// use sudokiln::{Limit, Puzzle};
/// use sudokiln_print::Subject;
///
/// let puzzle = Puzzle::new("1..4.4....1.2..3".parse()?, Limit::default())?;
/// let path = explain(&puzzle, Language::English, Limit::default())?;
/// let second = Subject::of_step(puzzle.givens(), &path, 1, Language::English).unwrap();
/// assert!(second.with_title("Step 2").picture().svg().contains(">Step 2</text>"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Subject {
    givens: Grid,
    /// The givens with the digits that are written in, if there are any.
    entries: Option<Grid>,
    /// A player's pencil marks, or the candidates before a step.
    marks: Vec<DigitSet>,
    shows_marks: bool,
    step: Option<WordedStep>,
    title: String,
}

impl Subject {
    /// The givens alone.
    pub fn new(givens: Grid) -> Self {
        let (marks, title) = (Vec::new(), String::new());
        Self { givens, entries: None, marks, shows_marks: true, step: None, title }
    }

    /// A puzzle as it was read, with its title and any entries and pencil marks.
    pub fn of_entry(entry: &Entry) -> Self {
        Self {
            entries: entry.entries().map(|_| entry.position()),
            marks: entry.marks().unwrap_or_default().to_vec(),
            title: entry.title().unwrap_or_default().to_owned(),
            ..Self::new(entry.grid.clone())
        }
    }

    /// The step at `index`, counted from 0, of the `path` that solves `givens`. Its title is the
    /// technique's name in `language`. It is `None` if the path is too short.
    pub fn of_step(
        givens: &Grid,
        path: &[WordedStep],
        index: usize,
        language: Language,
    ) -> Option<Self> {
        let (worded, mut position) = (path.get(index)?, Position::new(givens.clone()));
        path[..index].iter().for_each(|earlier| position.apply(&earlier.step));
        Some(Self {
            givens: givens.clone(),
            entries: Some(position.grid().clone()),
            marks: position.candidates().to_vec(),
            shows_marks: !Position::is_single(&worded.step),
            step: Some(worded.clone()),
            title: language.technique_name(worded.step.technique).to_owned(),
        })
    }

    /// Fills in the solution of `puzzle`, in place of any entries, marks and step.
    pub fn with_solution(self, puzzle: &Puzzle) -> Self {
        Self { entries: Some(puzzle.solution().clone()), marks: Vec::new(), step: None, ..self }
    }

    /// Shows the candidates of every blank cell. A cell that has pencil marks keeps only those of
    /// them that are still possible.
    pub fn with_candidates(self) -> Self {
        let mut position = Position::new(self.entries.as_ref().unwrap_or(&self.givens).clone());
        position.narrow(&self.marks);
        Self { marks: position.candidates().to_vec(), shows_marks: true, ..self }
    }

    /// Replaces the title.
    pub fn with_title(self, title: &str) -> Self {
        Self { title: title.to_owned(), ..self }
    }

    /// The picture, which can be written in any medium.
    pub fn picture(&self) -> Picture<'_> {
        let mut picture = Picture::new(&self.givens).title(&self.title);
        if self.shows_marks {
            picture = picture.candidates(&self.marks);
        }
        picture = self.entries.iter().fold(picture, Picture::entries);
        self.step.iter().fold(picture, |picture, it| picture.step(&it.step).caption(&it.text))
    }
}
