//! Pencilmark, also called Sukaku: a cell holds one of the digits written in it.

#[cfg(test)]
use super::conformance::{Check, mark_on, marks_of};
use super::{Key, Relabelling, Rule, Supply, sketch};
use crate::explain::{Narrowing, say};
use crate::figure::Canvas;
use crate::model::{Field, Form, Lowering, MarkSpec, Relation, Statement};
use crate::rng::Rng;
use crate::{Digit, DigitSet, Grid, Mark, MarkKind};

pub(super) struct Definition;

impl Rule for Definition {
    fn spec(&self, _: MarkKind) -> MarkSpec {
        MarkSpec::needing(Form::Cell, Field::Digits)
    }

    fn check_mark(&self, mark: &Mark, _: &Statement) -> Result<(), String> {
        match mark.digits.iter().copied().collect::<DigitSet>().len() == mark.digits.len() {
            true => Ok(()),
            false => Err("lists a digit twice".to_owned()),
        }
    }

    fn lower_mark(&self, mark: &Mark, _: &Statement, to: &mut Lowering) {
        to.relate(&mark.cells, Relation::Allowed(mark.digits.iter().copied().collect()));
    }

    fn relabelling(&self) -> Relabelling {
        Relabelling::Reversal
    }

    fn reverse(&self, mark: &mut Mark, size: usize) {
        mark.digits.iter_mut().for_each(|digit| *digit = digit.reversed(size));
    }

    fn explain(&self, narrowing: &Narrowing<'_>) -> Option<String> {
        Some(say!(narrowing.writer, "pencilmark.only"))
    }

    fn names(&self) -> &'static str {
        "pencilmark sukaku"
    }

    fn vocabulary(&self) -> &'static str {
        "pencilmarks candidates clues given one"
    }

    fn fpuzzles_key(&self, _: MarkKind) -> Option<Key> {
        Some(Key::named("givenPencilMarks"))
    }

    fn draw_mark(&self, mark: &Mark, canvas: &mut Canvas<'_>) {
        const IN_A_ROW: usize = 5;
        // The digits run along the top and the bottom of the cell, which leaves room to write.
        let rows = mark.digits.chunks(IN_A_ROW.max(mark.digits.len().div_ceil(2)));
        for (digits, (down, padding)) in
            rows.zip([(0.18, [0.29, 0.0, 0.0]), (0.82, [0.0, 0.0, 0.29])])
        {
            let text: String = digits.iter().map(|digit| digit.symbol()).collect();
            let size = 0.25 * (IN_A_ROW as f32 / digits.len() as f32).min(1.0);
            canvas.label(text, canvas.within(mark.cells[0], (0.5, down)), size);
            canvas.keep_clear(padding);
        }
    }

    fn supply(&self, size: usize) -> Option<Supply> {
        Some(Supply { count: size * size * 2 / 3, comes_first: false })
    }

    fn sketch(&self, rules: &Statement, rng: &mut Rng) -> Option<Mark> {
        let mut digits: Vec<_> = rules.digits().iter().collect();
        rng.shuffle(&mut digits);
        digits.truncate(2 + rng.below(rules.size().min(8) / 2 - 1));
        Some(Mark {
            digits,
            ..Mark::new(MarkKind::Pencilmark, [sketch::any_cell(&rules.shape, rng)])
        })
    }

    /// Shifts all digits cyclically until the first is the cell's solution. So a mark and its
    /// symmetric partner, which share a sketch, get different digits. A template's blank mark gets
    /// three.
    fn complete(&self, mut sketch: Mark, solution: &Grid) -> Option<Mark> {
        let (own, size) = (solution.get(sketch.cells[0])?, solution.rules().size());
        if sketch.digits.is_empty() {
            let gap = 1 + sketch.cells[0].index() % (size / 2 - 1);
            sketch.digits = [0, gap, gap + size / 2].map(Digit::from_index).into();
        }
        let shift = size + own.index() - sketch.digits[0].index();
        sketch
            .digits
            .iter_mut()
            .for_each(|it| *it = Digit::from_index((it.index() + shift) % size));
        Some(sketch)
    }

    #[cfg(test)]
    fn checks(&self, rules: &crate::Rules) -> Vec<Check> {
        let check = |mark: &Mark| {
            let digits: Vec<u32> = mark.digits.iter().map(|digit| digit.get().into()).collect();
            Check::each(mark.cells.clone(), move |digit| digits.contains(&digit))
        };
        marks_of(rules, MarkKind::Pencilmark).map(check).collect()
    }

    #[cfg(test)]
    fn bad_marks(&self) -> Vec<(Mark, &'static str)> {
        let with = |digits: [u8; 2]| Mark {
            digits: digits.into_iter().filter_map(Digit::new).collect(),
            ..mark_on(MarkKind::Pencilmark, [0])
        };
        vec![(with([2, 7]), "digits run from 1 to 6"), (with([2, 2]), "a digit twice")]
    }
}
