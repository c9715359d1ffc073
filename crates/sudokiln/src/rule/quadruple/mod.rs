//! Quadruple: the four cells around a circle hold its digits, each at least as often as it is
//! listed.

#[cfg(test)]
use super::conformance::{Check, mark_on, marks_of};
use super::{Key, Relabelling, Rule, Supply, sketch};
use crate::figure::Canvas;
use crate::model::{Field, Form, Lowering, MarkSpec, Relation, Statement};
use crate::rng::Rng;
use crate::{Digit, Grid, Mark, MarkKind};

pub(super) struct Definition;

impl Rule for Definition {
    fn spec(&self, _: MarkKind) -> MarkSpec {
        MarkSpec::needing(Form::Corner, Field::Digits)
    }

    fn check_mark(&self, mark: &Mark, _: &Statement) -> Result<(), String> {
        let times = |digit: &Digit| mark.digits.iter().filter(|&it| it == digit).count();
        match mark.digits.len() {
            5.. => Err(format!("has {} digits for four cells", mark.digits.len())),
            _ if mark.digits.iter().any(|digit| times(digit) > 2) => {
                Err("has a digit more than twice in two rows".to_owned())
            }
            _ => Ok(()),
        }
    }

    fn lower_mark(&self, mark: &Mark, _: &Statement, to: &mut Lowering) {
        to.relate(&mark.cells, Relation::Contains(mark.digits.clone()));
    }

    fn relabelling(&self) -> Relabelling {
        Relabelling::Reversal
    }

    fn reverse(&self, mark: &mut Mark, size: usize) {
        mark.digits.iter_mut().for_each(|digit| *digit = digit.reversed(size));
    }

    fn names(&self) -> &'static str {
        "quadruple"
    }

    fn vocabulary(&self) -> &'static str {
        "quadruples circle circles circled white four surrounding around touching that some order \
         at least"
    }

    fn fpuzzles_key(&self, _: MarkKind) -> Option<Key> {
        Some(Key::named("quadruple"))
    }

    /// The circles cover the corners of their cells, so no label may stand there.
    fn reserve(&self, mark: &Mark, canvas: &mut Canvas<'_>) {
        let (x, y) = canvas.within(mark.cells[0], (1.0, 1.0));
        for (across, down) in [(-0.25, -0.25), (0.25, -0.25), (-0.25, 0.25), (0.25, 0.25)] {
            canvas.take(&[(x + across, y + down)]);
        }
    }

    fn draw_mark(&self, mark: &Mark, canvas: &mut Canvas<'_>) {
        let (x, y) = canvas.within(mark.cells[0], (1.0, 1.0));
        canvas.circle((x, y), 0.29);
        let offset = |at: usize, count: usize| at as f32 - (count - 1) as f32 / 2.0;
        let rows = mark.digits.chunks(2);
        for (row, digits) in rows.clone().enumerate() {
            for (at, digit) in digits.iter().enumerate() {
                let place =
                    (x + 0.19 * offset(at, digits.len()), y + 0.22 * offset(row, rows.len()));
                canvas.label(digit, place, 0.23);
            }
        }
        canvas.keep_clear([0.15; 3]);
    }

    fn supply(&self, size: usize) -> Option<Supply> {
        Some(Supply { count: size * size / 6, comes_first: false })
    }

    /// The digits are placeholders: `complete` replaces them by those of the first so many cells,
    /// which are shuffled here.
    fn sketch(&self, rules: &Statement, rng: &mut Rng) -> Option<Mark> {
        let corner = rules.shape.place(sketch::any_cell(&rules.shape, rng));
        let digits = vec![Digit::from_index(0); [2, 3, 3, 4, 4, 4][rng.below(6)]];
        let mut cells: Vec<_> = rules.shape.rectangle(corner, 2, 2).collect();
        rng.shuffle(&mut cells);
        (cells.len() == 4).then(|| Mark { digits, ..Mark::new(MarkKind::Quadruple, cells) })
    }

    fn complete(&self, sketch: Mark, solution: &Grid) -> Option<Mark> {
        let shown = if sketch.digits.is_empty() { 4 } else { sketch.digits.len() };
        let digits =
            sketch.cells.iter().take(shown).filter_map(|&cell| solution.get(cell)).collect();
        Some(Mark { digits, ..sketch })
    }

    #[cfg(test)]
    fn checks(&self, rules: &crate::Rules) -> Vec<Check> {
        let mut checks = Vec::new();
        for mark in marks_of(rules, MarkKind::Quadruple) {
            for &wanted in &mark.digits {
                let times = mark.digits.iter().filter(|&&digit| digit == wanted).count() as u32;
                let step = move |[seen, ..]: [u32; 3], _, digit| {
                    Some([seen + u32::from(digit == u32::from(wanted.get())), 0, 0])
                };
                checks.push(Check::fold(mark.cells.clone(), step, move |[seen, ..]| seen >= times));
            }
        }
        checks
    }

    #[cfg(test)]
    fn bad_marks(&self) -> Vec<(Mark, &'static str)> {
        let with = |cells: [usize; 4], count| Mark {
            digits: vec![Digit::from_index(0); count],
            ..mark_on(MarkKind::Quadruple, cells)
        };
        vec![
            (with([0, 1, 2, 3], 1), "around a corner"),
            (with([0, 1, 6, 7], 3), "more than twice"),
            (with([0, 1, 6, 7], 5), "5 digits"),
        ]
    }
}
