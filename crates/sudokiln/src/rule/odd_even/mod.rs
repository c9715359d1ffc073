//! Odd and even: a marked cell has that parity. Nothing is said of the other cells.

#[cfg(test)]
use super::conformance::{Check, mark_on, marks_of};
use super::draw::THIN;
use super::{Key, Relabelling, Rule, Supply, sketch};
use crate::explain::{Join, Narrowing, say};
use crate::figure::{Canvas, Layer, Path, PieceRole};
use crate::model::{Form, Lowering, MarkSpec, Relation, Statement};
use crate::rng::Rng;
use crate::{DigitSet, Grid, Mark, MarkKind};

pub(super) struct Definition;

impl Rule for Definition {
    fn spec(&self, _: MarkKind) -> MarkSpec {
        MarkSpec::plain(Form::Cell)
    }

    fn lower_mark(&self, mark: &Mark, rules: &Statement, to: &mut Lowering) {
        let odd = DigitSet::from_mask(0x5555) & rules.digits();
        let allowed = if mark.kind == MarkKind::Odd { odd } else { rules.digits() - odd };
        to.relate(&mark.cells, Relation::Allowed(allowed));
    }

    fn relabelling(&self) -> Relabelling {
        Relabelling::Reversal
    }

    fn reverse(&self, mark: &mut Mark, size: usize) {
        if size.is_multiple_of(2) {
            mark.kind = if mark.kind == MarkKind::Odd { MarkKind::Even } else { MarkKind::Odd };
        }
    }

    fn explain(&self, narrowing: &Narrowing<'_>) -> Option<String> {
        let digits = narrowing.writer.digits(narrowing.after[0], Join::Or);
        Some(say!(narrowing.writer, "odd-even.digits", "digits" = digits))
    }

    fn names(&self) -> &'static str {
        "oddeven evenodd odd even"
    }

    fn vocabulary(&self) -> &'static str {
        "grey gray circle circles circled square squares"
    }

    fn fpuzzles_key(&self, kind: MarkKind) -> Option<Key> {
        Some(if kind == MarkKind::Odd { Key::named("odd") } else { Key::named("even") })
    }

    fn draw_mark(&self, mark: &Mark, canvas: &mut Canvas<'_>) {
        let at = canvas.centre(mark.cells[0]);
        if mark.kind == MarkKind::Odd {
            // On a thermometer's bulb the disc is smaller, so that the bulb still shows.
            let starts_here =
                |it: &Mark| it.kind == MarkKind::Thermo && it.cells[0] == mark.cells[0];
            let radius = if canvas.rules.marks.iter().any(starts_here) { 0.29 } else { 0.39 };
            canvas.disc(Layer::Marks, PieceRole::Shade, at, radius);
            canvas.ring(Layer::Marks, PieceRole::Band, at, radius);
        } else {
            canvas.fill(Layer::Marks, PieceRole::Shade, Path::square(at, 0.72));
            canvas.line(Layer::Marks, PieceRole::Band, Path::square(at, 0.72), THIN);
        }
    }

    fn supply(&self, size: usize) -> Option<Supply> {
        Some(Supply { count: size * size / 3, comes_first: false })
    }

    fn sketch(&self, rules: &Statement, rng: &mut Rng) -> Option<Mark> {
        Some(Mark::new(MarkKind::Odd, [sketch::any_cell(&rules.shape, rng)]))
    }

    fn complete(&self, sketch: Mark, solution: &Grid) -> Option<Mark> {
        let is_even = solution.digits_in(&sketch.cells).all(|digit| digit.is_multiple_of(2));
        Some(Mark { kind: if is_even { MarkKind::Even } else { MarkKind::Odd }, ..sketch })
    }

    #[cfg(test)]
    fn checks(&self, rules: &crate::Rules) -> Vec<Check> {
        let odd = marks_of(rules, MarkKind::Odd)
            .map(|it| Check::each(it.cells.clone(), |it| it % 2 == 1));
        let even = marks_of(rules, MarkKind::Even)
            .map(|it| Check::each(it.cells.clone(), |it| it % 2 == 0));
        odd.chain(even).collect()
    }

    #[cfg(test)]
    fn bad_marks(&self) -> Vec<(Mark, &'static str)> {
        vec![(mark_on(MarkKind::Odd, [0]).with_value(1), "cannot have \"value\"")]
    }
}
