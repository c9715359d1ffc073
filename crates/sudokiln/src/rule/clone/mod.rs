//! Clone: each cell of one shape holds the same digit as its partner in another.

#[cfg(test)]
use super::conformance::{Check, mark_on, marks_of};
use super::draw::parts;
use super::{Key, Relabelling, Rule, Supply, lower, sketch};
use crate::explain::Narrowing;
use crate::figure::Canvas;
use crate::model::{Field, Form, Lowering, MarkSpec, Statement};
use crate::rng::Rng;
use crate::{Cell, Mark, MarkKind};

pub(super) struct Definition;

impl Rule for Definition {
    fn spec(&self, _: MarkKind) -> MarkSpec {
        MarkSpec::needing(Form::Shaded, Field::Copy)
    }

    fn check_mark(&self, mark: &Mark, rules: &Statement) -> Result<(), String> {
        if mark.copy.len() != mark.cells.len() {
            return Err(format!(
                "has {} cells, but a copy of {}",
                mark.cells.len(),
                mark.copy.len()
            ));
        }
        match mark.cells.iter().zip(&mark.copy).find(|(cell, partner)| cell == partner) {
            Some((&cell, _)) => Err(format!("copies {} to itself", rules.shape.label(cell))),
            None => Ok(()),
        }
    }

    fn lower_mark(&self, mark: &Mark, rules: &Statement, to: &mut Lowering) {
        let partners = mark.cells.iter().zip(&mark.copy).map(|(&cell, &partner)| [cell, partner]);
        lower::edges(partners, rules, to, |one, other| one == other);
    }

    fn relabelling(&self) -> Relabelling {
        Relabelling::Any
    }

    fn explain(&self, narrowing: &Narrowing<'_>) -> Option<String> {
        Some(narrowing.of_equal_cells())
    }

    fn names(&self) -> &'static str {
        "clone"
    }

    fn vocabulary(&self) -> &'static str {
        "clones grey gray shaded shape shapes same identical position positions relative \
         corresponding two"
    }

    fn fpuzzles_key(&self, _: MarkKind) -> Option<Key> {
        Some(Key::named("clone"))
    }

    fn draw_mark(&self, mark: &Mark, canvas: &mut Canvas<'_>) {
        let clones = canvas.rules.marks.iter().filter(|other| other.kind == mark.kind);
        let number = clones.take_while(|&other| other != mark).count();
        // Lower case, because capitals are digits in the larger grids. After z come aa, bb and so
        // on.
        let letter = char::from(b'a' + (number % 26) as u8).to_string().repeat(number / 26 + 1);
        for cells in [&mark.cells, &mark.copy] {
            canvas.shade(cells);
        }
        if !self.is_unusual(mark, canvas.rules) {
            canvas.label_parts(&mark.cells, &letter);
            return canvas.label_parts(&mark.copy, &letter);
        }
        // In a copy that is turned or scattered, only labels can tell which cells go together.
        for (place, (&cell, &partner)) in (1..).zip(mark.cells.iter().zip(&mark.copy)) {
            for cell in [cell, partner] {
                canvas.corner_label(&[cell], &format!("{letter}{place}"));
            }
        }
    }

    fn is_unusual(&self, mark: &Mark, rules: &Statement) -> bool {
        let shift = |at: usize| rules.shape.offset(mark.cells[at], mark.copy[at]);
        let is_moved = (1..mark.cells.len()).all(|at| shift(at) == shift(0));
        !is_moved || parts(&rules.shape, &mark.cells).len() > 1
    }

    fn supply(&self, size: usize) -> Option<Supply> {
        Some(Supply { count: size / 4, comes_first: true })
    }

    fn sketch(&self, rules: &Statement, rng: &mut Rng) -> Option<Mark> {
        let shape = &rules.shape;
        let cells = sketch::area(shape, rules.size() / 2 + rng.below(rules.size() / 2), rng)?;
        let shift = shape.offset(cells[0], sketch::any_cell(shape, rng));
        let partner =
            |&cell: &Cell| shape.shifted(cell, shift).filter(|&it| !rules.shares_house(cell, it));
        let copy: Vec<_> = cells.iter().map(partner).collect::<Option<_>>()?;
        let is_apart = copy
            .iter()
            .all(|&cell| shape.neighbours(cell).chain([cell]).all(|it| !cells.contains(&it)));
        is_apart.then(|| Mark { copy, ..Mark::new(MarkKind::Clone, cells) })
    }

    #[cfg(test)]
    fn checks(&self, rules: &crate::Rules) -> Vec<Check> {
        let pairs =
            marks_of(rules, MarkKind::Clone).flat_map(|mark| mark.cells.iter().zip(&mark.copy));
        pairs.map(|(&cell, &partner)| Check::pairs(vec![cell, partner], |a, b| a == b)).collect()
    }

    #[cfg(test)]
    fn bad_marks(&self) -> Vec<(Mark, &'static str)> {
        let with_copy =
            |copy| Mark { copy: vec![Cell::new(copy)], ..mark_on(MarkKind::Clone, [0]) };
        vec![
            (mark_on(MarkKind::Clone, [0]), "needs \"copy\""),
            (Mark { cells: vec![Cell::new(0), Cell::new(1)], ..with_copy(20) }, "a copy of 1"),
            (with_copy(0), "copies r1c1 to itself"),
        ]
    }
}
