//! Extra region: some cells differ. With a cell for every digit they are a house. A lone diagonal
//! and a cage without a sum are such regions too.

#[cfg(test)]
use super::conformance::{Check, mark_on, marks_of};
use super::draw::parts;
use super::{Key, Relabelling, Rule, Supply, sketch};
use crate::figure::Canvas;
use crate::model::{Form, Lowering, MarkSpec, Reasoning, Statement};
use crate::rng::Rng;
use crate::{Cell, HouseKind, Mark, MarkKind, Variant};

pub(super) struct Definition;

#[derive(PartialEq)]
enum Look {
    Shading,
    Diagonal,
    Cage,
}

fn look(mark: &Mark, rules: &Statement) -> Look {
    let (cells, shape) = (&mark.cells, &rules.shape);
    let runs = |step| cells.windows(2).all(|pair| shape.offset(pair[0], pair[1]) == step);
    match cells.len() == rules.size() {
        true if runs((1, 1)) || runs((1, -1)) => Look::Diagonal,
        false if parts(shape, cells).len() == 1 => Look::Cage,
        _ => Look::Shading,
    }
}

/// The number to write on each part of a disconnected shaded region. It needs one only if there are
/// other shaded regions, to which its parts might seem to belong.
fn number(mark: &Mark, rules: &Statement) -> Option<usize> {
    let is_shaded =
        |it: &&Mark| it.kind == MarkKind::ExtraRegion && look(it, rules) == Look::Shading;
    let shaded = rules.marks.iter().filter(is_shaded);
    let needs_one = is_shaded(&mark)
        && parts(&rules.shape, &mark.cells).len() > 1
        && shaded.clone().count() > 1;
    needs_one.then(|| shaded.take_while(|&other| other != mark).count() + 1)
}

impl Rule for Definition {
    fn spec(&self, _: MarkKind) -> MarkSpec {
        MarkSpec::plain(Form::Shaded)
    }

    fn check_mark(&self, mark: &Mark, rules: &Statement) -> Result<(), String> {
        mark.check_can_differ(rules.size())
    }

    fn lower_mark(&self, mark: &Mark, rules: &Statement, to: &mut Lowering) {
        match mark.cells.len() == rules.size() {
            true => to.next_house(HouseKind::ExtraRegion, &mark.cells),
            false => to.distinct(&mark.cells),
        }
    }

    fn reasoning(&self) -> Reasoning {
        Reasoning::SIGHT
    }

    fn relabelling(&self) -> Relabelling {
        Relabelling::Any
    }

    fn names(&self) -> &'static str {
        "extraregion"
    }

    fn vocabulary(&self) -> &'static str {
        "extra grey gray shaded cage cages"
    }

    fn fpuzzles_key(&self, _: MarkKind) -> Option<Key> {
        Some(Key::named("extraregion"))
    }

    fn draw_mark(&self, mark: &Mark, canvas: &mut Canvas<'_>) {
        let cells = &mark.cells[..];
        match look(mark, canvas.rules) {
            Look::Diagonal => canvas.diagonal(cells[0], cells[cells.len() - 1]),
            Look::Cage => canvas.cage(cells, None),
            Look::Shading => {
                canvas.shade(cells);
                if let Some(number) = number(mark, canvas.rules) {
                    canvas.label_parts(cells, &format!("#{number}"));
                }
            }
        }
    }

    fn caveats(&self, rules: &Statement) -> Vec<&'static str> {
        let has_numbers = rules.marks.iter().any(|mark| number(mark, rules).is_some());
        let shades = |variant: &Variant| matches!(variant, Variant::Clone | Variant::MinMax);
        let numbers = has_numbers.then_some("extra-region.numbers");
        numbers
            .into_iter()
            .chain(rules.variants.iter().any(shades).then_some("extra-region.others"))
            .collect()
    }

    fn is_unusual(&self, mark: &Mark, rules: &Statement) -> bool {
        look(mark, rules) != Look::Shading
    }

    fn supply(&self, size: usize) -> Option<Supply> {
        Some(Supply { count: size / 2, comes_first: true })
    }

    /// A region that is nearly a box would add little.
    fn sketch(&self, rules: &Statement, rng: &mut Rng) -> Option<Mark> {
        let cells = sketch::area(&rules.shape, rules.size(), rng)?;
        let in_region = |cell: &Cell| {
            cells
                .iter()
                .filter(|it| rules.regions[it.index()] == rules.regions[cell.index()])
                .count()
        };
        let is_spread = cells.iter().all(|cell| 3 * in_region(cell) <= 2 * rules.size());
        is_spread.then(|| Mark::new(MarkKind::ExtraRegion, cells))
    }

    #[cfg(test)]
    fn checks(&self, rules: &crate::Rules) -> Vec<Check> {
        marks_of(rules, MarkKind::ExtraRegion).map(|it| Check::differ(it.cells.clone())).collect()
    }

    #[cfg(test)]
    fn bad_marks(&self) -> Vec<(Mark, &'static str)> {
        vec![(mark_on(MarkKind::ExtraRegion, 0..7), "only 6 different digits")]
    }
}
