//! Thermo: digits rise along a thermometer, from its bulb. Each branch is a mark of its own.

mod words;

use super::{Key, Relabelling, Rule, Supply, lower, sketch};
use crate::explain::Narrowing;
use crate::figure::{Canvas, Layer, PieceRole};
use crate::model::{Form, Lowering, MarkSpec, Reasoning, Statement};
use crate::rng::Rng;
use crate::{Grid, Mark, MarkKind};

pub(super) struct Definition;

impl Rule for Definition {
    fn spec(&self, _: MarkKind) -> MarkSpec {
        MarkSpec::plain(Form::DirectedLine)
    }

    fn check_mark(&self, mark: &Mark, rules: &Statement) -> Result<(), String> {
        let (count, size) = (mark.cells.len(), rules.size());
        if count > size {
            Err(format!("has {count} cells, but only {size} digits can rise along it"))
        } else {
            Ok(())
        }
    }

    fn lower_mark(&self, mark: &Mark, rules: &Statement, to: &mut Lowering) {
        to.distinct(&mark.cells);
        lower::pairs(&mark.cells, rules, to, |low, high| low < high);
    }

    fn reasoning(&self) -> Reasoning {
        Reasoning::MARKS.union(Reasoning::SIGHT)
    }

    fn relabelling(&self) -> Relabelling {
        Relabelling::Reversal
    }

    fn reverse(&self, mark: &mut Mark, _: usize) {
        mark.cells.reverse();
    }

    fn explain(&self, narrowing: &Narrowing<'_>) -> Option<String> {
        words::bounds(narrowing)
    }

    fn names(&self) -> &'static str {
        "thermo thermometer"
    }

    fn vocabulary(&self) -> &'static str {
        "thermos thermometers along increase increasing rise strictly bulb bulbs tip tips end \
         ends starting start away as they move round towards"
    }

    fn fpuzzles_key(&self, _: MarkKind) -> Option<Key> {
        Some(Key::named("thermometer"))
    }

    fn draw_mark(&self, mark: &Mark, canvas: &mut Canvas<'_>) {
        canvas.band(PieceRole::Band, &canvas.course(mark), 0.28);
        canvas.disc(Layer::Marks, PieceRole::Band, canvas.centre(mark.cells[0]), 0.39);
    }

    fn supply(&self, size: usize) -> Option<Supply> {
        Some(Supply { count: size - size / 4, comes_first: true })
    }

    fn sketch(&self, rules: &Statement, rng: &mut Rng) -> Option<Mark> {
        let lengths = 3.min(rules.size() / 2)..=rules.size() * 3 / 4 + rules.size() / 9;
        Some(Mark::new(MarkKind::Thermo, sketch::line(&rules.shape, lengths, rng)?))
    }

    fn complete(&self, mut sketch: Mark, solution: &Grid) -> Option<Mark> {
        if solution.get(sketch.cells[0]) > solution.get(sketch.cells[1]) {
            sketch.cells.reverse();
        }
        solution.digits_in(&sketch.cells).is_sorted().then_some(sketch)
    }

    #[cfg(test)]
    fn checks(&self, rules: &crate::Rules) -> Vec<super::conformance::Check> {
        use super::conformance::{Check, marks_of};
        marks_of(rules, MarkKind::Thermo)
            .map(|it| Check::pairs(it.cells.clone(), |a, b| a < b))
            .collect()
    }

    #[cfg(test)]
    fn bad_marks(&self) -> Vec<(Mark, &'static str)> {
        let thermo = |cells: &[usize]| {
            Mark::new(MarkKind::Thermo, cells.iter().copied().map(crate::Cell::new))
        };
        vec![
            (thermo(&[0, 1, 2, 3, 4, 5, 11]), "only 6 digits"),
            (thermo(&[4, 5, 6]), "jumps from r1c6 to r2c1"),
            (thermo(&[7]), "at least two cells"),
        ]
    }
}
