//! The picture of a position, with or without its step.

use sudokiln::DigitSet;
use sudokiln::figure::Figure;

use crate::book::flow::{Piece, height};
use crate::book::setting::Setting;
use crate::book::worked::Worked;
use crate::draw::{Board, LEAST_TYPE, label_room, span, step_figure};
use crate::length::MM;
use crate::scene::Scene;

/// The cells of a worked example grow no larger than this, or half as large again in large print.
const LARGEST_CELL: f32 = 13.0 * MM;

/// The position for the reader to work on, within a square of `side`.
pub(in crate::book) fn practice_position(setting: &Setting, worked: &Worked, side: f32) -> Scene {
    draw(setting, worked, &Figure::of(worked.givens.rules()), &worked.candidates, side)
}

/// The position with its step drawn in, within a square of `side`.
pub(in crate::book) fn solved_position(setting: &Setting, worked: &Worked, side: f32) -> Scene {
    let (figure, candidates) = solved_figure(worked);
    draw(setting, worked, &figure, &candidates, side)
}

/// The figure of the step, and the candidates to show on it.
pub(super) fn solved_figure(worked: &Worked) -> (Figure, Vec<DigitSet>) {
    step_figure(&worked.position, &worked.step, &worked.relevant_candidates())
}

fn draw(
    setting: &Setting,
    worked: &Worked,
    figure: &Figure,
    candidates: &[DigitSet],
    side: f32,
) -> Scene {
    let plain = Board::new(&worked.givens, figure, setting.finish);
    let board = Board { entries: Some(&worked.position), candidates, ..plain };
    let size = setting.least_text();
    board.draw_labelled(side - label_room(figure.height, size).0, size)
}

/// The picture of a worked example, whose size depends on the room that the text leaves.
pub(super) struct Diagram<'a> {
    setting: &'a Setting,
    worked: &'a Worked,
    /// The least side at which it can be read, and the largest that looks well.
    least: f32,
    most: f32,
}

impl<'a> Diagram<'a> {
    pub(super) fn new(setting: &'a Setting, worked: &'a Worked) -> Self {
        let (rules, is_large) = (worked.givens.rules(), setting.design.large_print);
        let figure = Figure::of(rules);
        let has_marks = rules.variants().iter().any(|variant| variant.has_marks());
        let cell = match (worked.candidates.is_empty(), has_marks) {
            (true, false) => 20.0,
            // Marks may have small print.
            (true, true) => 27.0,
            (false, _) => 1.1 * LEAST_TYPE / figure.notes[0].size,
        };
        // A quarter more makes the digits of the smallest cells 16 points.
        let (cell, largest) =
            if is_large { (1.25 * cell, 1.5 * LARGEST_CELL) } else { (cell, LARGEST_CELL) };
        let labels = label_room(figure.height, setting.least_text()).0;
        let side = |cell: f32| {
            (labels + cell * span(&figure).max(7.0)).min(setting.width).min(setting.height * 0.8)
        };
        Self { setting, worked, least: side(cell), most: side(cell.max(largest)) }
    }

    /// The picture between `before` and `after`, as large as lets all three fit in the height
    /// `room`. They may still be higher than that, since the picture has a least size.
    pub(super) fn between(&self, before: &[Piece], after: &[Piece], room: f32) -> Vec<Piece> {
        let gap = 0.8 * self.setting.body();
        let spare = room - height(&[before, after].concat()) - gap - 1.0;
        let picture =
            solved_position(self.setting, self.worked, spare.clamp(self.least, self.most));
        [before, &[Piece::kept(gap, picture)], after].concat()
    }
}
