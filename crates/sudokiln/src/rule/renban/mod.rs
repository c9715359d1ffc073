//! Renban: the digits of a line differ, and are consecutive in some order.

#[cfg(test)]
use super::conformance::{Check, mark_on, marks_of};
use super::{Key, Relabelling, Rule, Supply, sketch};
use crate::explain::{Join, Narrowing, say};
use crate::figure::{Canvas, PieceRole};
use crate::model::{Form, Lowering, MarkSpec, Reasoning, Relation, Statement, fits};
use crate::rng::Rng;
use crate::{DigitSet, Mark, MarkKind};

pub(super) struct Definition;

/// Every set of `count` consecutive digits.
fn runs(count: usize, size: usize) -> impl Iterator<Item = DigitSet> {
    (0..=size - count).map(move |below| DigitSet::from_mask(((1 << count) - 1) << below))
}

impl Rule for Definition {
    fn spec(&self, _: MarkKind) -> MarkSpec {
        MarkSpec::plain(Form::Line)
    }

    fn check_mark(&self, mark: &Mark, rules: &Statement) -> Result<(), String> {
        mark.check_can_differ(rules.size())
    }

    fn lower_mark(&self, mark: &Mark, rules: &Statement, to: &mut Lowering) {
        to.distinct(&mark.cells);
        to.relate(&mark.cells, Relation::Sets(runs(mark.cells.len(), rules.size()).collect()));
    }

    fn reasoning(&self) -> Reasoning {
        Reasoning::MARKS.union(Reasoning::SIGHT)
    }

    fn relabelling(&self) -> Relabelling {
        Relabelling::Reversal
    }

    fn explain(&self, narrowing: &Narrowing<'_>) -> Option<String> {
        let (writer, before) = (narrowing.writer, &narrowing.before);
        let present = before.iter().fold(DigitSet::EMPTY, |all, &digits| all | digits);
        let ends = |run: DigitSet| Some(format!("{}-{}", run.iter().next()?, run.iter().last()?));
        let runs = runs(before.len(), narrowing.size())
            .filter(|&run| fits(run, present, before))
            .filter_map(ends);
        Some(narrowing.after_saying(say!(
            writer,
            "renban.runs",
            "runs" = writer.list(runs, Join::Or)
        )))
    }

    fn names(&self) -> &'static str {
        "renban"
    }

    fn vocabulary(&self) -> &'static str {
        "line lines purple pink along set form consecutive non repeating order"
    }

    fn fpuzzles_key(&self, _: MarkKind) -> Option<Key> {
        Some(Key::named("renban").closing().drawn_as("Renban", "#F067F0"))
    }

    fn draw_mark(&self, mark: &Mark, canvas: &mut Canvas<'_>) {
        let course = canvas.course(mark);
        canvas.band(PieceRole::SecondHue, &course, 0.28);
        canvas.band(PieceRole::Paper, &course, 0.1);
    }

    fn supply(&self, size: usize) -> Option<Supply> {
        Some(Supply { count: size * size / 9 + 1, comes_first: true })
    }

    fn sketch(&self, rules: &Statement, rng: &mut Rng) -> Option<Mark> {
        let lengths = 3.min(rules.size() / 2)..=rules.size() / 2 + 1;
        Some(Mark::new(MarkKind::Renban, sketch::line(&rules.shape, lengths, rng)?))
    }

    #[cfg(test)]
    fn checks(&self, rules: &crate::Rules) -> Vec<Check> {
        let both = |mark: &Mark| {
            let span = mark.cells.len() as u32 - 1;
            let step = move |[low, high, _]: [u32; 3], at, digit: u32| {
                let (low, high) = (if at == 0 { digit } else { low.min(digit) }, high.max(digit));
                (high - low <= span).then_some([low, high, 0])
            };
            [Check::differ(mark.cells.clone()), Check::fold(mark.cells.clone(), step, |_| true)]
        };
        marks_of(rules, MarkKind::Renban).flat_map(both).collect()
    }

    #[cfg(test)]
    fn bad_marks(&self) -> Vec<(Mark, &'static str)> {
        vec![
            (mark_on(MarkKind::Renban, [0, 1, 2, 3, 4, 5, 11]), "only 6 different digits"),
            (mark_on(MarkKind::Renban, [0, 1, 0]), "lists r1c1 twice"),
        ]
    }
}
