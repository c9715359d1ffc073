//! Killer: the digits of a cage differ and add up to its sum.
//!
//! Cages that do not overlap are the rules' `cages`, which the killer techniques work on. A cage
//! that overlaps one of them stays a mark.

pub(crate) mod cages;
pub(crate) mod partition;

use super::{Key, MAX_MARKED_SIZE, Rule, Supply};
use crate::figure::Canvas;
use crate::model::{
    Field, Form, Lowering, MarkSpec, Reasoning, Relation, Source, Statement, combinations,
    sum_bounds,
};
use crate::rng::Rng;
use crate::{Cell, Difficulty, Grid, Mark, MarkKind, RulesError, Variant};

pub(super) struct Definition;

fn lower_cage(cells: &[Cell], sum: u32, rules: &Statement, to: &mut Lowering) {
    to.distinct(cells);
    to.relate(cells, Relation::Sets(combinations(rules.digits(), cells.len(), sum)));
}

impl Rule for Definition {
    fn check_size(&self, _: Variant, size: usize) -> Result<(), RulesError> {
        if size > MAX_MARKED_SIZE { Err(RulesError::KillerSize { size }) } else { Ok(()) }
    }

    fn spec(&self, _: MarkKind) -> MarkSpec {
        MarkSpec::needing(Form::Outline, Field::Value)
    }

    fn check_mark(&self, mark: &Mark, rules: &Statement) -> Result<(), String> {
        let (count, size, sum) = (mark.cells.len(), rules.size(), mark.value.unwrap_or(0));
        mark.check_can_differ(size)?;
        let (least, most) = sum_bounds(count, size);
        if (least..=most).contains(&sum) {
            return Ok(());
        }
        Err(format!(
            "has the sum {sum}, but {count} different digits add up to between {least} and {most}"
        ))
    }

    fn lower(&self, rules: &Statement, to: &mut Lowering) {
        for (id, cage) in rules.cages.iter().enumerate() {
            to.source = Source::Cage(id);
            lower_cage(&cage.cells, cage.sum, rules, to);
        }
    }

    fn lower_mark(&self, mark: &Mark, rules: &Statement, to: &mut Lowering) {
        lower_cage(&mark.cells, mark.value.unwrap_or(0), rules, to);
    }

    fn allows_overlap(&self) -> bool {
        true
    }

    fn reasoning(&self) -> Reasoning {
        Reasoning::CAGES
    }

    fn vocabulary(&self) -> &'static str {
        "killer cage cages sum sums add up total totals given if number small top left corner \
         clue dashed dotted shown"
    }

    fn fpuzzles_key(&self, _: MarkKind) -> Option<Key> {
        Some(Key::named("killercage"))
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        canvas.rules.cages.iter().for_each(|cage| canvas.cage(&cage.cells, Some(cage.sum)));
    }

    fn draw_mark(&self, mark: &Mark, canvas: &mut Canvas<'_>) {
        canvas.cage(&mark.cells, mark.value);
    }

    fn hardest(&self, size: usize, _: &[Variant]) -> Difficulty {
        if size == 4 { Difficulty::Medium } else { Difficulty::Extreme }
    }

    /// Used only when killer is combined with a rule that has no recipe of its own, such as thermo.
    /// Cages then cover only a part of the grid.
    fn supply(&self, size: usize) -> Option<Supply> {
        Some(Supply { count: size * size / 5, comes_first: false })
    }

    fn sketch(&self, rules: &Statement, rng: &mut Rng) -> Option<Mark> {
        let count = [2, 2, 3, 3, 3, 4][rng.below(6)];
        Some(Mark::new(MarkKind::Cage, super::sketch::area(&rules.shape, count, rng)?))
    }

    fn complete(&self, sketch: Mark, solution: &Grid) -> Option<Mark> {
        let sum = solution.digits_in(&sketch.cells).sum();
        Some(sketch.with_value(sum))
    }

    #[cfg(test)]
    fn checks(&self, rules: &crate::Rules) -> Vec<super::conformance::Check> {
        use super::conformance::{Check, marks_of};
        let cages = rules.cages().iter().map(|cage| (cage.cells.clone(), cage.sum));
        let marks = marks_of(rules, MarkKind::Cage).map(|it| (it.cells.clone(), it.value.unwrap()));
        let both =
            |(cells, sum): (Vec<Cell>, u32)| [Check::differ(cells.clone()), Check::sum(cells, sum)];
        cages.chain(marks).flat_map(both).collect()
    }

    #[cfg(test)]
    fn bad_marks(&self) -> Vec<(Mark, &'static str)> {
        let cage = |count| Mark::new(MarkKind::Cage, (0..count).map(Cell::new));
        vec![(cage(2).with_value(12), "between 3 and 11"), (cage(7).with_value(28), "7 cells")]
    }
}
