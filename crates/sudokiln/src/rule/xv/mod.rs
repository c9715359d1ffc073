//! XV: two digits add up to 10 across an X, and to 5 across a V. The negative constraint applies
//! only to edges with neither letter.

#[cfg(test)]
use super::conformance::{Check, bare_edges, mark_on, marks_of};
use super::{Key, Rule, Supply, lower, sketch};
use crate::figure::{Canvas, Layer, PieceRole};
use crate::model::{Form, Lowering, MarkSpec, Statement};
use crate::rng::Rng;
use crate::{Grid, Mark, MarkKind};

pub(super) struct Definition;

const LETTERS: [MarkKind; 2] = [MarkKind::X, MarkKind::V];

fn sum_of(kind: MarkKind) -> u32 {
    if kind == MarkKind::X { 10 } else { 5 }
}

impl Rule for Definition {
    fn spec(&self, _: MarkKind) -> MarkSpec {
        MarkSpec::plain(Form::Edge)
    }

    fn check_mark(&self, mark: &Mark, rules: &Statement) -> Result<(), String> {
        match sum_of(mark.kind) as usize >= 2 * rules.size() {
            true => {
                Err(format!("needs a sum that no two different digits up to {} make", rules.size()))
            }
            false => Ok(()),
        }
    }

    fn lower_mark(&self, mark: &Mark, rules: &Statement, to: &mut Lowering) {
        lower::pairs(&mark.cells, rules, to, |one, other| {
            one != other && one + other == sum_of(mark.kind)
        });
    }

    fn can_be_all_given(&self) -> bool {
        true
    }

    fn lower_absence(&self, kinds: &[MarkKind], rules: &Statement, to: &mut Lowering) {
        let allows = |one, other| kinds.iter().all(|&kind| one + other != sum_of(kind));
        lower::edges(rules.edges_without(&LETTERS), rules, to, allows);
    }

    fn names(&self) -> &'static str {
        "xv"
    }

    fn vocabulary(&self) -> &'static str {
        "x v xs vs separated joined connected between sum add up 10 5"
    }

    fn fpuzzles_key(&self, kind: MarkKind) -> Option<Key> {
        Some(
            Key::named("xv")
                .labelled(if kind == MarkKind::X { "X" } else { "V" })
                .all_given_by("xv"),
        )
    }

    fn draw_mark(&self, mark: &Mark, canvas: &mut Canvas<'_>) {
        let at = canvas.edge(mark);
        // Without a frame, a V would look like a greater-than sign that points down.
        if canvas.rules.variants.contains(&crate::Variant::GreaterThan) {
            canvas.square(at, 0.32);
        } else {
            canvas.disc(Layer::Clues, PieceRole::Paper, at, 0.16);
        }
        canvas.label(if mark.kind == MarkKind::X { "X" } else { "V" }, at, 0.32);
    }

    fn supply(&self, size: usize) -> Option<Supply> {
        Some(Supply { count: size * size / 3, comes_first: true })
    }

    fn sketch(&self, rules: &Statement, rng: &mut Rng) -> Option<Mark> {
        Some(Mark::new(LETTERS[rng.below(5) / 3], sketch::edge(&rules.shape, rng)?))
    }

    fn complete(&self, sketch: Mark, solution: &Grid) -> Option<Mark> {
        let sum: u32 = solution.digits_in(&sketch.cells).sum();
        Some(Mark { kind: LETTERS.into_iter().find(|&kind| sum_of(kind) == sum)?, ..sketch })
    }

    #[cfg(test)]
    fn checks(&self, rules: &crate::Rules) -> Vec<Check> {
        let mut checks = Vec::new();
        for (kind, sum) in [(MarkKind::X, 10), (MarkKind::V, 5)] {
            checks.extend(marks_of(rules, kind).map(|mark| Check::sum(mark.cells.clone(), sum)));
            let bare = bare_edges(rules, &LETTERS)
                .into_iter()
                .filter(|_| rules.all_given().contains(&kind));
            checks.extend(bare.map(|cells| Check::pairs(cells, move |a, b| a + b != sum)));
        }
        checks
    }

    #[cfg(test)]
    fn bad_marks(&self) -> Vec<(Mark, &'static str)> {
        vec![(mark_on(MarkKind::V, [0, 1, 2]), "two cells that share a side")]
    }
}
