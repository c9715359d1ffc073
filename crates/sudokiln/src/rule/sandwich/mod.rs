//! Sandwich: a clue outside a row or column is the sum of the digits between its 1 and its top
//! digit. Solvers call those two the crusts, and the digits between them the filling.

mod words;

use std::sync::Arc;

use super::{Key, Rule, Supply, sketch};
use crate::explain::Narrowing;
use crate::figure::Canvas;
use crate::model::{Field, Form, Lowering, MarkSpec, Relation, Split, Statement, combinations};
use crate::rng::Rng;
use crate::{DigitSet, Grid, Mark, MarkKind};

pub(super) struct Definition;

/// The parts of a split.
const CRUSTS: usize = 0;
const FILLING: usize = 1;

/// A split for each pair of places for the crusts, with every filling that fits between them and
/// adds up to `sum`. Unlike an automaton with a running sum, this uses that a filling's digits
/// differ.
fn splits(size: usize, sum: u32) -> Vec<Split> {
    let all = (1 << size) - 1;
    let crusts = DigitSet::from_mask(1 | 1 << (size - 1));
    let others = DigitSet::from_mask(all) - crusts;
    let mut splits = Vec::new();
    for length in 0..=size - 2 {
        let fillings = combinations(others, length, sum).into_iter();
        let choices: Arc<[_]> =
            fillings.map(|filling| [crusts, filling, others - filling]).collect();
        for first in (0..size - length - 1).filter(|_| !choices.is_empty()) {
            let (ends, between) =
                (1 << first | 2 << (first + length), ((1 << length) - 1) << (first + 1));
            splits.push(Split::new([ends, between, all - ends - between], choices.clone()));
        }
    }
    splits
}

impl Rule for Definition {
    fn spec(&self, _: MarkKind) -> MarkSpec {
        MarkSpec::needing(Form::OutsideLine, Field::Value)
    }

    fn check_mark(&self, mark: &Mark, rules: &Statement) -> Result<(), String> {
        let (size, sum) = (rules.size(), mark.value.unwrap_or(0));
        if splits(size, sum).is_empty() {
            return Err(format!(
                "has the sum {sum}, which no different digits from 2 to {} make",
                size - 1
            ));
        }
        Ok(())
    }

    fn lower_mark(&self, mark: &Mark, rules: &Statement, to: &mut Lowering) {
        to.relate(&mark.cells, Relation::Splits(splits(rules.size(), mark.value.unwrap_or(0))));
    }

    fn explain(&self, narrowing: &Narrowing<'_>) -> Option<String> {
        words::crusts(narrowing)
    }

    fn names(&self) -> &'static str {
        "sandwich sandwichsum"
    }

    fn vocabulary(&self) -> &'static str {
        "sandwiched clue clues outside sum sums total between 1 9 that give show lie"
    }

    fn fpuzzles_key(&self, _: MarkKind) -> Option<Key> {
        Some(Key::named("sandwichsum"))
    }

    fn draw_mark(&self, mark: &Mark, canvas: &mut Canvas<'_>) {
        let at = canvas.outside(mark);
        canvas.outside_number(mark, at);
    }

    fn supply(&self, size: usize) -> Option<Supply> {
        Some(Supply { count: 2 * size, comes_first: false })
    }

    fn sketch(&self, rules: &Statement, rng: &mut Rng) -> Option<Mark> {
        Some(Mark::new(MarkKind::Sandwich, sketch::outside_line(&rules.shape, rng)))
    }

    /// A sum is the same from both ends, and by custom stands above or to the left.
    fn complete(&self, mut sketch: Mark, solution: &Grid) -> Option<Mark> {
        sketch.cells.sort_unstable();
        let is_crust = |&digit: &u32| digit == 1 || digit as usize == solution.rules().size();
        let from_crust = solution.digits_in(&sketch.cells).skip_while(|digit| !is_crust(digit));
        let sum = from_crust.skip(1).take_while(|digit| !is_crust(digit)).sum();
        Some(sketch.with_value(sum))
    }

    #[cfg(test)]
    fn checks(&self, rules: &crate::Rules) -> Vec<super::conformance::Check> {
        use super::conformance::{Check, marks_of};
        let top = rules.size() as u32;
        let step = move |[crusts, sum, _]: [u32; 3], _, digit| match digit == 1 || digit == top {
            true => (crusts < 2).then_some([crusts + 1, sum, 0]),
            false => Some([crusts, sum + if crusts == 1 { digit } else { 0 }, 0]),
        };
        let check = |mark: &Mark| {
            let value = mark.value.unwrap();
            Check::fold(mark.cells.clone(), step, move |state| state == [2, value, 0])
        };
        marks_of(rules, MarkKind::Sandwich).map(check).collect()
    }

    #[cfg(test)]
    fn bad_marks(&self) -> Vec<(Mark, &'static str)> {
        let clue = |cells: std::ops::Range<usize>| {
            Mark::new(MarkKind::Sandwich, cells.map(crate::Cell::new))
        };
        vec![
            (clue(0..6).with_value(1), "no different digits from 2 to 5"),
            (clue(0..6).with_value(15), "the sum 15"),
            (clue(0..6), "needs \"value\""),
            (clue(1..7).with_value(5), "a whole row or column"),
        ]
    }
}
