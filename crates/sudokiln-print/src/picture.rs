//! The picture of one grid, with its title and caption.

use sudokiln::figure::Figure;
use sudokiln::technique::Step;
use sudokiln::{DigitSet, Grid, Puzzle};

use crate::draw::{Board, Finish, LEAST_TYPE, label_room, span, step_figure};
use crate::scene::{Anchor, Look, Scene};
use crate::symbols::{DIGITS, NO_BOLD_DRAWINGS};
use crate::text::{Estimate, Measure, paragraph};
#[cfg(feature = "fonts")]
use crate::{Fonts, PrintError, font::Typesetter};
use crate::{Ink, LineWeights, Symbols, SymbolsError, Width};

const MARGIN: f32 = 12.0;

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
    symbols: &'a Symbols,
    finish: Finish,
    width: Option<Width>,
    margin: f32,
    earlier: Option<EarlierSolution<'a>>,
}

/// The solution of another puzzle, which is printed small under the grid.
#[derive(Clone, Copy, Debug)]
struct EarlierSolution<'a> {
    puzzle: &'a Puzzle,
    heading: &'a str,
}

impl<'a> Picture<'a> {
    /// The givens alone.
    pub fn new(givens: &'a Grid) -> Self {
        let finish = Finish {
            ink: Ink::Colour,
            has_colour_symbols: true,
            has_bold_clues: false,
            lines: None,
            least_type: 0.0,
        };
        Self {
            givens,
            entries: None,
            candidates: &[],
            step: None,
            title: "",
            caption: "",
            symbols: &DIGITS,
            finish,
            width: None,
            margin: MARGIN,
            earlier: None,
        }
    }

    /// Adds a player's digits or the solution, set apart from the givens. A grid of another size
    /// is ignored.
    pub fn entries(self, entries: &'a Grid) -> Self {
        let fits = entries.rules().size() == self.givens.rules().size()
            && entries.rules().grids() == self.givens.rules().grids();
        Self { entries: fits.then_some(entries), ..self }
    }

    /// Adds small digits to the blank cells, from a set for each cell of the grid.
    pub fn candidates(self, candidates: &'a [DigitSet]) -> Self {
        Self { candidates, ..self }
    }

    /// Shows a step's evidence and conclusions, and numbers the rows and columns. Give the entries
    /// and candidates as they are before the step; a single needs no candidates, and without
    /// them shows the digits that force it. A step is always drawn in digits.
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

    /// Draws other symbols in place of the digits. It fails if they do not suit the grid's size or
    /// rules, or the step.
    pub fn symbols(self, symbols: &'a Symbols) -> Result<Self, SymbolsError> {
        symbols.check_rules(self.givens.rules())?;
        if self.step.is_some() {
            symbols.check_for_steps(self.givens.rules().size())?;
        }
        Ok(Self { symbols, ..self })
    }

    /// Chooses the ink. The default is colour.
    pub fn ink(self, ink: Ink) -> Self {
        let has_colour_symbols = ink == Ink::Colour;
        Self { finish: Finish { ink, has_colour_symbols, ..self.finish }, ..self }
    }

    /// Sets the givens in bold even where there are no other digits.
    pub fn bold_clues(self) -> Self {
        Self { finish: Finish { has_bold_clues: true, ..self.finish }, ..self }
    }

    /// Chooses the widths of the grid's lines.
    pub fn line_weights(self, lines: LineWeights) -> Self {
        Self { finish: Finish { lines: Some(lines), ..self.finish }, ..self }
    }

    /// Makes the whole picture this wide on paper.
    pub fn width(self, width: Width) -> Self {
        Self {
            width: Some(width),
            finish: Finish { least_type: LEAST_TYPE, ..self.finish },
            ..self
        }
    }

    /// Leaves out the white border, so that the grid reaches the edges.
    pub fn no_border(self) -> Self {
        Self { margin: 0.0, ..self }
    }

    /// Adds the solution of another puzzle, small and under `heading`, as a newspaper prints
    /// yesterday's.
    pub fn earlier_solution(self, puzzle: &'a Puzzle, heading: &'a str) -> Self {
        Self { earlier: Some(EarlierSolution { puzzle, heading }), ..self }
    }

    /// What the user should know before printing it: type under 7 points at the chosen
    /// [width](Self::width), or a choice that has no effect.
    pub fn warnings(&self) -> Vec<String> {
        let small_type = self.width.and_then(|_| self.scene(&mut Estimate).type_under(LEAST_TYPE));
        let small_type = small_type.map(|size| {
            format!(
                "the picture has type of {size:.1} pt, and printers ask for {LEAST_TYPE}; use a \
                 larger width"
            )
        });
        let is_bold_in_vain = self.finish.has_bold_clues && self.symbols.are_drawn();
        small_type.into_iter().chain(is_bold_in_vain.then(|| NO_BOLD_DRAWINGS.to_owned())).collect()
    }

    /// An SVG document. Its text stays text, in the viewer's fonts.
    pub fn svg(&self) -> String {
        crate::svg::write(&self.scene(&mut Estimate), self.title, self.width.is_some())
    }

    /// An SVG document whose text is drawn as outlines, and so looks the same in every program.
    #[cfg(feature = "fonts")]
    pub fn outlined_svg(&self, fonts: &Fonts) -> Result<String, PrintError> {
        Ok(crate::svg::write(&self.outlined(fonts)?, self.title, self.width.is_some()))
    }

    /// A PNG image, `width` pixels wide or else at 192 to the inch.
    #[cfg(feature = "png")]
    pub fn png(&self, fonts: &Fonts, width: Option<u32>) -> Result<Vec<u8>, PrintError> {
        crate::png::write(&self.outlined(fonts)?, width)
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
        document.finish(Some(&crate::pdf::About { title, ..Default::default() }), &typesetter)
    }

    #[cfg(feature = "fonts")]
    fn outlined(&self, fonts: &Fonts) -> Result<Scene, PrintError> {
        let mut typesetter = Typesetter::new(fonts);
        let scene = self.scene(&mut typesetter);
        typesetter.outline(scene)
    }

    fn scene(&self, measure: &mut dyn Measure) -> Scene {
        // The border of a small picture must not take most of it.
        let margin = self.width.map_or(self.margin, |width| self.margin.min(width.0 / 30.0));
        let room = self.width.map(|width| width.0 - 2.0 * margin);
        // Type grows with the larger grids, which are seen from further away.
        let scale = |width: f32| match room {
            Some(_) => (width / 360.0).max(0.62),
            None => (width / 480.0).max(1.0),
        };
        let board = self.board(room, room.map_or(10.0, |it| (10.0 * scale(it)).max(LEAST_TYPE)));
        let (width, scale) = (board.width, scale(board.width));
        let mut text = |text, look, anchor| paragraph(text, look, anchor, width, measure);
        let mut parts = vec![
            text(self.title, Look::bold(17.0 * scale), Anchor::Middle),
            board,
            text(self.caption, Look::regular(12.0 * scale), Anchor::Start),
        ];
        if let Some(EarlierSolution { puzzle, heading }) = self.earlier {
            let mut part = text(heading, Look::bold(12.0 * scale), Anchor::Middle);
            part.stack(3.0 * scale, self.small_solution(puzzle, width));
            parts.push(part);
        }
        let mut content = Scene::new(width, 0.0);
        for part in parts.into_iter().filter(|part| part.height > 0.0) {
            content.stack(if content.height > 0.0 { 9.0 * scale } else { 0.0 }, part);
        }
        let height = content.height + 2.0 * margin;
        let height = if margin > 0.0 && room.is_none() { height.ceil() } else { height };
        let mut scene = Scene::new(width + 2.0 * margin, height);
        scene.place(content, (margin, margin));
        if self.finish.ink == Ink::Black {
            scene.blacken();
        }
        scene
    }

    /// The grid, `room` wide if that is given. A step's rows are labelled in type of `label_size`.
    fn board(&self, room: Option<f32>, label_size: f32) -> Scene {
        let rules = self.givens.rules();
        let (figure, candidates) = match self.step {
            Some(step) => step_figure(&self.position(), step, self.candidates),
            None => (Figure::of(rules), self.candidates.to_vec()),
        };
        let has_small_digits = !self.candidates.is_empty() || self.step.is_some();
        let cell = match (figure.width.max(figure.height), has_small_digits) {
            (..=9, false) => 40.0,
            (_, false) => 32.0,
            // Marks leave less of a cell for them.
            (_, true) if rules.variants().iter().any(|variant| variant.has_marks()) => 64.0,
            (_, true) => 52.0,
        };
        let labels =
            if self.step.is_some() { label_room(figure.height, label_size).0 } else { 0.0 };
        let side = match room {
            Some(room) => side_for_width(&figure, room - labels, self.finish),
            None => (cell * span(&figure)).max(240.0).round(),
        };
        let symbols = if self.step.is_some() { &DIGITS } else { self.symbols };
        let plain = Board::new(self.givens, &figure, self.finish);
        let board = Board { entries: self.entries, candidates: &candidates, symbols, ..plain };
        if self.step.is_some() { board.draw_labelled(side, label_size) } else { board.draw(side) }
    }

    /// The givens and the entries together.
    fn position(&self) -> Grid {
        let mut position = self.givens.clone();
        for cell in self.givens.rules().cells().filter(|&cell| self.givens.get(cell).is_none()) {
            position.set(cell, self.entries.and_then(|entries| entries.get(cell)));
        }
        position
    }

    /// Draws a solution at half of `width`, or larger if its digits would be hard to read.
    fn small_solution(&self, puzzle: &Puzzle, width: f32) -> Scene {
        let figure = Figure::of_answer(puzzle.rules());
        let side = (width / 2.0).max(11.5 * span(&figure)).min(width);
        let symbols =
            if self.symbols.check_rules(puzzle.rules()).is_ok() { self.symbols } else { &DIGITS };
        let plain = Board::new(puzzle.givens(), &figure, self.finish);
        Board { entries: Some(puzzle.solution()), symbols, ..plain }.draw(side)
    }
}

/// The longer side of a drawing of `figure` that is `width` wide.
fn side_for_width(figure: &Figure, width: f32, finish: Finish) -> f32 {
    let spare_cells = span(figure) - figure.extent().0;
    // The border depends a little on the side, so a few rounds settle it.
    let longer =
        |side: f32| width + spare_cells * crate::draw::cell_side(span(figure), side, finish);
    (0..3).fold(width * span(figure) / figure.extent().0, |side, _| longer(side))
}
