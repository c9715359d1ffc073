//! Kropki: the digits across a white dot differ by its value, and those across a black dot have its
//! value as their ratio. The negative constraint applies only to edges with no dot of either
//! colour.

#[cfg(test)]
use super::conformance::{Check, bare_edges, mark_on, marks_of};
use super::{Key, Rule, Supply, lower, sketch};
use crate::explain::{Join, Narrowing, say};
use crate::figure::{Canvas, Layer, PieceKind, PieceRole};
use crate::model::{Field, Form, Lowering, MarkSpec, Statement};
use crate::rng::Rng;
use crate::{Grid, Mark, MarkKind};

pub(super) struct Definition;

pub(super) const DOTS: [MarkKind; 2] = [MarkKind::WhiteDot, MarkKind::BlackDot];

fn holds(kind: MarkKind, value: u32, one: u32, other: u32) -> bool {
    let (low, high) = (one.min(other), one.max(other));
    high == if kind == MarkKind::WhiteDot { low + value } else { low * value }
}

impl Rule for Definition {
    fn spec(&self, _: MarkKind) -> MarkSpec {
        MarkSpec::allowing(Form::Edge, Field::Value)
    }

    fn usual_value(&self, kind: MarkKind, _: usize) -> Option<u32> {
        Some(if kind == MarkKind::WhiteDot { 1 } else { 2 })
    }

    fn check_mark(&self, mark: &Mark, rules: &Statement) -> Result<(), String> {
        let size = rules.size() as u32;
        let values = if mark.kind == MarkKind::WhiteDot { 1..=size - 1 } else { 2..=size };
        match mark.value.filter(|value| !values.contains(value)) {
            Some(value) => Err(format!(
                "has the value {value}, but needs {} to {}",
                values.start(),
                values.end()
            )),
            None => Ok(()),
        }
    }

    fn lower_mark(&self, mark: &Mark, rules: &Statement, to: &mut Lowering) {
        let value = mark.value_at(rules.size()).unwrap_or(0);
        lower::pairs(&mark.cells, rules, to, |one, other| holds(mark.kind, value, one, other));
    }

    fn can_be_all_given(&self) -> bool {
        true
    }

    /// If white dots are all given, digits without a dot are not consecutive. If black dots are,
    /// they have none of the ratios of the puzzle's black dots, or not the ratio 2 if it has none.
    fn lower_absence(&self, kinds: &[MarkKind], rules: &Statement, to: &mut Lowering) {
        let mut banned = Vec::new();
        for &kind in kinds {
            let drawn =
                rules.marks.iter().filter(|it| it.kind == kind && kind == MarkKind::BlackDot);
            let mut values: Vec<_> = drawn.filter_map(|mark| mark.value_at(rules.size())).collect();
            values.extend(self.usual_value(kind, rules.size()).filter(|_| values.is_empty()));
            banned.extend(values.into_iter().map(|value| (kind, value)));
        }
        let allows =
            |one, other| !banned.iter().any(|&(kind, value)| holds(kind, value, one, other));
        lower::edges(rules.edges_without(&DOTS), rules, to, allows);
    }

    fn explain(&self, narrowing: &Narrowing<'_>) -> Option<String> {
        let (writer, mark) = (narrowing.writer, narrowing.mark?);
        let (value, size) = (mark.value_at(narrowing.size())?, narrowing.size() as u32);
        let pairs = (1..=size / value).map(|low| format!("{low}-{}", low * value));
        let pairs = say!(writer, "kropki.pairs", "pairs" = writer.list(pairs, Join::Or));
        (mark.kind == MarkKind::BlackDot && size <= 9).then(|| narrowing.after_saying(pairs))
    }

    fn names(&self) -> &'static str {
        "kropki"
    }

    fn vocabulary(&self) -> &'static str {
        "dot dots white black separated joined connected between consecutive ratio 1 2 one twice \
         double other have two adjacent"
    }

    fn fpuzzles_key(&self, kind: MarkKind) -> Option<Key> {
        Some(if kind == MarkKind::WhiteDot {
            Key::named("difference").all_given_by("nonconsecutive")
        } else {
            Key::named("ratio").all_given_by("ratio")
        })
    }

    fn draw_mark(&self, mark: &Mark, canvas: &mut Canvas<'_>) {
        let (at, radius) = (canvas.edge(mark), if mark.value.is_some() { 0.16 } else { 0.105 });
        let [ground, role] = match mark.kind {
            MarkKind::BlackDot => [PieceRole::Black, PieceRole::White],
            _ => [PieceRole::White, PieceRole::Black],
        };
        canvas.disc(Layer::Clues, ground, at, radius);
        canvas.ring(Layer::Clues, PieceRole::Ink, at, radius);
        if let Some(value) = mark.value {
            let size = if value < 10 { 0.25 } else { 0.2 };
            canvas.add(Layer::Clues, role, PieceKind::Label { text: value.to_string(), at, size });
        }
    }

    fn supply(&self, size: usize) -> Option<Supply> {
        Some(Supply { count: size * size * 2 / 5, comes_first: true })
    }

    fn sketch(&self, rules: &Statement, rng: &mut Rng) -> Option<Mark> {
        let kind = *rng.pick(&DOTS)?;
        Some(Mark::new(kind, sketch::edge(&rules.shape, rng)?))
    }

    /// Both dots hold between 1 and 2, and there the sketch keeps its colour.
    fn complete(&self, sketch: Mark, solution: &Grid) -> Option<Mark> {
        let (one, other) =
            solution.digits_in(&sketch.cells).min().zip(solution.digits_in(&sketch.cells).max())?;
        let fits = |&kind: &MarkKind| {
            self.usual_value(kind, 0).is_some_and(|it| holds(kind, it, one, other))
        };
        let kind = [sketch.kind].into_iter().chain(DOTS).find(fits)?;
        Some(Mark { kind, ..sketch })
    }

    #[cfg(test)]
    fn checks(&self, rules: &crate::Rules) -> Vec<Check> {
        let white =
            marks_of(rules, MarkKind::WhiteDot).map(|it| (it.cells.clone(), it.value.unwrap_or(1)));
        let black =
            marks_of(rules, MarkKind::BlackDot).map(|it| (it.cells.clone(), it.value.unwrap_or(2)));
        let mut ratios: Vec<_> = black.clone().map(|(_, ratio)| ratio).collect();
        ratios.extend(ratios.is_empty().then_some(2));
        let mut checks: Vec<_> = white
            .map(|(cells, n)| Check::pairs(cells, move |a, b| a + n == b || b + n == a))
            .collect();
        checks.extend(
            black.map(|(cells, n)| Check::pairs(cells, move |a, b| a * n == b || b * n == a)),
        );
        for cells in bare_edges(rules, &DOTS) {
            if rules.all_given().contains(&MarkKind::WhiteDot) {
                checks.push(Check::pairs(cells.clone(), |a, b| a + 1 != b && b + 1 != a));
            }
            for &n in ratios.iter().filter(|_| rules.all_given().contains(&MarkKind::BlackDot)) {
                checks.push(Check::pairs(cells.clone(), move |a, b| a * n != b && b * n != a));
            }
        }
        checks
    }

    #[cfg(test)]
    fn bad_marks(&self) -> Vec<(Mark, &'static str)> {
        vec![
            (mark_on(MarkKind::WhiteDot, [5, 6]), "two cells that share a side"),
            (mark_on(MarkKind::WhiteDot, [0, 1]).with_value(6), "needs 1 to 5"),
            (mark_on(MarkKind::BlackDot, [0, 1]).with_value(1), "needs 2 to 6"),
        ]
    }
}
