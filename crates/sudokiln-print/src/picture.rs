//! The picture of one grid, with its title and caption.

use sudokiln::technique::Step;
use sudokiln::{DigitSet, Grid};

use crate::draw::{Board, Evidence};
use crate::scene::{Anchor, Colour, Look, Scene};
use crate::text::{Estimate, Measure, paragraph};
#[cfg(any(feature = "pdf", feature = "png"))]
use crate::{Fonts, PrintError, font::Typesetter};

const MARGIN: f32 = 12.0;
const ENTRY_INK: Colour = Colour([29, 78, 176]);

/// A grid to draw, and what to draw on it.
///
/// ```
/// use sudokiln::{Limit, Puzzle};
/// use sudokiln_print::Picture;
///
/// let puzzle = Puzzle::new("1..4.4....1.2..3".parse()?, Limit::default())?;
/// let svg = Picture::new(puzzle.givens()).entries(puzzle.solution()).title("Monday").svg();
/// assert!(svg.contains(">Monday</text>"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Picture<'a> {
    givens: &'a Grid,
    entries: Option<&'a Grid>,
    candidates: &'a [DigitSet],
    step: Option<&'a Step>,
    title: &'a str,
    caption: &'a str,
}

impl<'a> Picture<'a> {
    /// The givens alone.
    pub fn new(givens: &'a Grid) -> Self {
        Self { givens, entries: None, candidates: &[], step: None, title: "", caption: "" }
    }

    /// Adds a player's digits or the solution, set apart from the givens. A grid of another size
    /// is ignored.
    pub fn entries(self, entries: &'a Grid) -> Self {
        let fits = entries.rules().size() == self.givens.rules().size();
        Self { entries: fits.then_some(entries), ..self }
    }

    /// Adds small digits to the blank cells, from a set for each cell of the grid.
    pub fn candidates(self, candidates: &'a [DigitSet]) -> Self {
        Self { candidates, ..self }
    }

    /// Shows a step's evidence and conclusions, and numbers the rows and columns. Give the entries
    /// and candidates as they are before the step; a single needs no candidates.
    pub fn step(self, step: &'a Step) -> Self {
        Self { step: Some(step), ..self }
    }

    /// Adds a heading.
    pub fn title(self, title: &'a str) -> Self {
        Self { title, ..self }
    }

    /// Adds text under the grid.
    pub fn caption(self, caption: &'a str) -> Self {
        Self { caption, ..self }
    }

    /// An SVG document. Its text stays text, in the viewer's fonts.
    pub fn svg(&self) -> String {
        crate::svg::write(&self.scene(&mut Estimate), self.title)
    }

    /// A PNG image, `width` pixels wide or else at 192 to the inch.
    #[cfg(feature = "png")]
    pub fn png(&self, fonts: &Fonts, width: Option<u32>) -> Result<Vec<u8>, PrintError> {
        let mut typesetter = Typesetter::new(fonts);
        let scene = self.scene(&mut typesetter);
        crate::png::write(&scene, width, &mut typesetter)
    }

    /// A PDF document with a page for each picture, cut to its size.
    #[cfg(feature = "pdf")]
    pub fn pdf(pictures: &[Self], fonts: &Fonts) -> Result<Vec<u8>, PrintError> {
        let title = pictures.first().ok_or(PrintError::NoPuzzles)?.title;
        let mut typesetter = Typesetter::new(fonts);
        let mut document = crate::pdf::Document::new();
        for picture in pictures {
            let scene = picture.scene(&mut typesetter);
            document.add_page(&scene, &mut typesetter)?;
        }
        document.finish(&crate::pdf::About { title, ..Default::default() }, &typesetter)
    }

    fn scene(&self, measure: &mut dyn Measure) -> Scene {
        let board = self.board();
        let width = board.width;
        let mut content = Scene::new(width, 0.0);
        // Type grows with the larger grids, which are seen from further away.
        let scale = (width / 480.0).max(1.0);
        let title = paragraph(self.title, Look::bold(17.0 * scale), Anchor::Middle, width, measure);
        let caption =
            paragraph(self.caption, Look::regular(12.0 * scale), Anchor::Start, width, measure);
        let gap = |text: &Scene| if text.height > 0.0 { 9.0 * scale } else { 0.0 };
        let gaps = (gap(&title), gap(&caption));
        content.stack(0.0, title);
        content.stack(gaps.0, board);
        content.stack(gaps.1, caption);
        let mut scene = Scene::new(width + 2.0 * MARGIN, (content.height + 2.0 * MARGIN).ceil());
        scene.place(content, (MARGIN, MARGIN));
        scene
    }

    fn board(&self) -> Scene {
        let rules = self.givens.rules();
        let mut board = Board::new(self.givens);
        board.entries = self.entries.map(|entries| (entries, ENTRY_INK));
        board.candidates = self.candidates;
        let has_small_digits = !self.candidates.is_empty() || self.step.is_some();
        let cell = match (rules.size(), has_small_digits) {
            (..=9, false) => 40.0,
            (_, false) => 32.0,
            (_, true) if rules.cages().is_empty() => 52.0,
            (_, true) => 64.0,
        };
        let side = (cell * rules.size() as f32).max(240.0);
        let Some(step) = self.step else { return board.draw(side) };
        board.evidence = Evidence::of(step, rules, self.candidates);
        with_coordinates(board.draw(side), rules.size())
    }
}

/// Labels the rows and columns as explanations name them.
fn with_coordinates(board: Scene, size: usize) -> Scene {
    let (left, top, look) = (if size > 9 { 24.0 } else { 18.0 }, 16.0, Look::soft(10.0));
    let mut scene = Scene::new(board.width + left, board.height + top);
    for line in 0..size {
        let along = (line as f32 + 0.5) * board.width / size as f32;
        scene.text(format!("c{}", line + 1), (left + along, 7.0), Anchor::Middle, look);
        scene.text(format!("r{}", line + 1), (left - 5.0, top + along), Anchor::End, look);
    }
    scene.place(board, (left, top));
    scene
}
