//! The library's figures as scenes, with their digits. Nothing here knows any rule.

mod frame;
mod palette;
mod shapes;

use sudokiln::figure::{Figure, Layer};
use sudokiln::technique::Step;
use sudokiln::{Candidate, Cell, Digit, DigitSet, Grid};

use crate::scene::{Anchor, Look, Point, Scene, Weight};
use crate::symbols::{DIGITS, Set, Symbol};
use crate::{Ink, LineWeights, Symbols};
pub(crate) use frame::{Frame, cell_side, span};
pub(crate) use shapes::SHAPE_COUNT;

/// The least size of type that printers accept, in points.
pub(crate) const LEAST_TYPE: f32 = 7.0;
/// The width of the thinnest line, in points. A finer grey line breaks up into dots on a press.
pub(crate) const FINEST: f32 = 0.75;

/// How the grids of one picture or book are inked.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Finish {
    pub(crate) ink: Ink,
    /// Whether shapes and pictures keep their colours.
    pub(crate) has_colour_symbols: bool,
    pub(crate) has_bold_clues: bool,
    pub(crate) lines: Option<LineWeights>,
    /// Type that would be smaller than this grows towards it, as far as its cell has room.
    pub(crate) least_type: f32,
}

impl Finish {
    /// Draws the symbol of `digit` in a grid of `size` rows, about as large as a digit in `look`.
    pub(crate) fn symbol(
        self,
        (symbols, size): (&Symbols, usize),
        digit: Digit,
        at: Point,
        look: Look,
        scene: &mut Scene,
    ) {
        match symbols.of(digit) {
            Symbol::Text(text) => {
                // Two digits must fit where one would.
                let is_wide = size > 9 && symbols.0 == Set::Numbers;
                let narrowed = (look.size * 0.84).max(self.least_type.min(look.size));
                let look = if is_wide { Look { size: narrowed, ..look } } else { look };
                scene.text(text, at, Anchor::Middle, look);
            }
            Symbol::Shape(place) => {
                shapes::draw(place, at, look.size * 1.08, self.has_colour_symbols, scene);
            }
            Symbol::Picture(image) => {
                let side = look.size * 1.24;
                scene.image(image.inked(self.has_colour_symbols), at, (side, side));
            }
        }
    }
}

/// A figure with the digits on it.
pub(crate) struct Board<'a> {
    pub(crate) givens: &'a Grid,
    pub(crate) figure: &'a Figure,
    /// The digits that are not given, which are set lighter.
    pub(crate) entries: Option<&'a Grid>,
    /// A set for each cell, or none at all.
    pub(crate) candidates: &'a [DigitSet],
    pub(crate) symbols: &'a Symbols,
    pub(crate) finish: Finish,
}

impl<'a> Board<'a> {
    /// The givens alone, as digits.
    pub(crate) fn new(givens: &'a Grid, figure: &'a Figure, finish: Finish) -> Self {
        Self { givens, figure, entries: None, candidates: &[], symbols: &DIGITS, finish }
    }

    /// A scene whose longer side is `side`.
    pub(crate) fn draw(&self, side: f32) -> Scene {
        let frame = Frame::new(self.figure, side, self.finish);
        let (width, height) = self.figure.extent();
        let length = |cells: f32| side - (span(self.figure) - cells) * frame.cell;
        let mut scene = Scene::new(length(width), length(height));
        let pieces = &self.figure.pieces;
        let (under, over) =
            pieces.split_at(pieces.partition_point(|it| it.layer < Layer::Evidence));
        frame.paint_all(under, &mut scene);
        self.givens.rules().cells().for_each(|cell| self.draw_cell(&frame, cell, &mut scene));
        frame.paint_all(over, &mut scene);
        scene
    }

    /// As [`Self::draw`], with the rows and columns labelled in type of `size` as explanations name
    /// them. The labels take [`label_room`] beyond `side`.
    pub(crate) fn draw_labelled(&self, side: f32, size: f32) -> Scene {
        let (board, figure, look) = (self.draw(side), self.figure, Look::soft(size));
        let (left, top) = label_room(figure.height, size);
        let mut scene = Scene::new(board.width + left, board.height + top);
        let frame = Frame::new(figure, side, self.finish);
        let middle = |line: usize| frame.point((line as f32 - 0.5, line as f32 - 0.5));
        for column in 1..=figure.width {
            let at = (left + middle(column).0, 0.7 * size);
            scene.text(format!("c{column}"), at, Anchor::Middle, look);
        }
        for row in 1..=figure.height {
            let at = (left - 0.45 * size, top + middle(row).1);
            scene.text(format!("r{row}"), at, Anchor::End, look);
        }
        scene.place(board, (left, top));
        scene
    }

    fn draw_cell(&self, frame: &Frame, cell: Cell, scene: &mut Scene) {
        let (figure, finish, rules) = (self.figure, self.finish, self.givens.rules());
        let symbols = (self.symbols, rules.size());
        let middle = frame.point(figure.digit_at(cell));
        let size = figure.digit.size * frame.cell;
        let size = size.max(finish.least_type.min(size * 1.26));
        if let Some(digit) = self.givens.get(cell) {
            // Bold type tells givens from entries. Without entries, regular type looks better.
            let is_bold = self.entries.is_some() || finish.has_bold_clues;
            let weight = if is_bold { Weight::Bold } else { Weight::Regular };
            finish.symbol(symbols, digit, middle, Look { weight, ..Look::regular(size) }, scene);
        } else if let Some(digit) = self.entries.and_then(|grid| grid.get(cell)) {
            // Shapes and pictures have no lighter weight, so they are drawn smaller instead.
            let size = if self.symbols.are_drawn() { size * 0.68 } else { size };
            let look = Look { colour: finish.ink.of_entries(), ..Look::regular(size) };
            finish.symbol(symbols, digit, middle, look, scene);
        } else if let Some(&digits) = self.candidates.get(cell.index()) {
            let room = figure.notes[0].size * frame.cell;
            let look = Look::soft(finish.least_type.clamp(0.85 * room, 1.2 * room));
            for digit in (digits & rules.digits()).iter() {
                let at = frame.point(figure.note_at(Candidate::new(cell, digit)));
                finish.symbol(symbols, digit, at, look, scene);
            }
        }
    }
}

/// What the labels of so many rows take to the left of a grid and above it, in type of `size`.
pub(crate) fn label_room(rows: usize, size: f32) -> Point {
    (size * if rows > 9 { 2.3 } else { 1.6 }, size * 1.6)
}

/// The figure of `step` with its reasons, and the candidates to show on it. `position` and
/// `candidates` are as before the step.
pub(crate) fn step_figure(
    position: &Grid,
    step: &Step,
    candidates: &[DigitSet],
) -> (Figure, Vec<DigitSet>) {
    let (mut figure, mut shown) = (Figure::of(position.rules()), candidates.to_vec());
    // A filled cell has no candidates, whatever its set holds.
    for (cell, digits) in position.rules().cells().zip(&mut shown) {
        if position.get(cell).is_some() {
            *digits = DigitSet::EMPTY;
        }
    }
    figure.overlay(Figure::of_step(position.rules(), step, &shown));
    // Candidates give the reason by themselves, and crosses would hide them.
    if candidates.is_empty() {
        figure.overlay(Figure::of_blockers(position, step));
    }
    // The digit that a single places takes the whole cell.
    for placed in step.placements.iter().filter(|_| step.chains.is_empty()) {
        if let Some(digits) = shown.get_mut(placed.cell.index()) {
            *digits = DigitSet::EMPTY;
        }
    }
    (figure, shown)
}
