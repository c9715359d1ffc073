//! X-sum: a clue outside a line is the sum of its first X digits, where X is the first of them.

#[cfg(test)]
use super::conformance::{Check, mark_on, marks_of};
use super::{Key, Rule, Supply, sketch};
use crate::explain::{Join, Narrowing, say};
use crate::figure::Canvas;
use crate::model::{Field, Form, Lowering, MarkSpec, Relation, Split, Statement, combinations};
use crate::rng::Rng;
use crate::{Difficulty, Digit, DigitSet, Grid, Mark, MarkKind, Variant};

pub(super) struct Definition;

/// A longer list of sums is left out of an explanation.
const MOST_LISTED: usize = 4;

/// A split for each first digit that allows `sum`. Its parts are the first cell, the other cells of
/// the sum, and the rest of the line.
fn splits(rules: &Statement, sum: u32) -> Vec<Split> {
    let split = |first: Digit| {
        let (own, count) = (DigitSet::only(first), usize::from(first.get()));
        let others = rules.digits() - own;
        let counted = combinations(others, count - 1, sum.checked_sub(count as u32)?);
        let choices: Vec<_> = counted.into_iter().map(|set| [own, set, others - set]).collect();
        let parts = [1, (1 << count) - 2, (1 << rules.size()) - (1 << count)];
        (!choices.is_empty()).then(|| Split::new(parts, choices.into()))
    };
    rules.digits().iter().filter_map(split).collect()
}

impl Rule for Definition {
    fn spec(&self, _: MarkKind) -> MarkSpec {
        MarkSpec::needing(Form::OutsideLine, Field::Value)
    }

    fn check_mark(&self, mark: &Mark, rules: &Statement) -> Result<(), String> {
        let sum = mark.value.unwrap_or(0);
        if splits(rules, sum).is_empty() {
            Err(format!("has the sum {sum}, which no first digit allows"))
        } else {
            Ok(())
        }
    }

    fn lower_mark(&self, mark: &Mark, rules: &Statement, to: &mut Lowering) {
        to.relate(&mark.cells, Relation::Splits(splits(rules, mark.value.unwrap_or(0))));
    }

    fn explain(&self, narrowing: &Narrowing<'_>) -> Option<String> {
        let (Relation::Splits(splits), writer) = (narrowing.relation, narrowing.writer) else {
            return None;
        };
        let choices: Vec<_> =
            splits.iter().flat_map(|split| split.fitting(&narrowing.before)).collect();
        let sentence = if choices.len() <= MOST_LISTED {
            let sum = |[first, rest, _]: [DigitSet; 3]| {
                first
                    .iter()
                    .chain(rest.iter())
                    .map(|digit| digit.to_string())
                    .collect::<Vec<_>>()
                    .join("+")
            };
            say!(writer, "x-sum.sums", "sums" = writer.list(choices.into_iter().map(sum), Join::Or))
        } else {
            say!(writer, "x-sum.first", "digits" = writer.digits(narrowing.after[0], Join::Or))
        };
        Some(narrowing.after_saying(sentence))
    }

    fn names(&self) -> &'static str {
        "xsum"
    }

    fn vocabulary(&self) -> &'static str {
        "x clue clues outside sum sums first that direction side where give show tell you"
    }

    fn fpuzzles_key(&self, _: MarkKind) -> Option<Key> {
        Some(Key::named("xsum").drawn_as("X Sum", "◯"))
    }

    fn draw_mark(&self, mark: &Mark, canvas: &mut Canvas<'_>) {
        let at = canvas.outside(mark);
        canvas.circle(at, 0.38);
        canvas.outside_number(mark, at);
    }

    fn supply(&self, size: usize) -> Option<Supply> {
        Some(Supply { count: 2 * size, comes_first: false })
    }

    fn sketch(&self, rules: &Statement, rng: &mut Rng) -> Option<Mark> {
        Some(Mark::new(MarkKind::XSum, sketch::outside_line(&rules.shape, rng)))
    }

    fn complete(&self, sketch: Mark, solution: &Grid) -> Option<Mark> {
        let count = solution.digits_in(&sketch.cells).next()?;
        let sum = solution.digits_in(&sketch.cells).take(count as usize).sum();
        Some(sketch.with_value(sum))
    }

    fn hardest(&self, size: usize, _: &[Variant]) -> Difficulty {
        match size {
            ..=5 => Difficulty::Easy,
            6 | 7 => Difficulty::Expert,
            _ => Difficulty::Extreme,
        }
    }

    #[cfg(test)]
    fn checks(&self, rules: &crate::Rules) -> Vec<Check> {
        let check = |mark: &Mark| {
            let step = |[count, sum, _]: [u32; 3], at, digit| {
                let count = if at == 0 { digit } else { count };
                Some([count, if at < count as usize { sum + digit } else { sum }, 0])
            };
            let value = mark.value.unwrap();
            Check::fold(mark.cells.clone(), step, move |[_, sum, _]| sum == value)
        };
        marks_of(rules, MarkKind::XSum).map(check).collect()
    }

    #[cfg(test)]
    fn bad_marks(&self) -> Vec<(Mark, &'static str)> {
        vec![(mark_on(MarkKind::XSum, 0..6).with_value(2), "no first digit allows")]
    }
}
