//! Clause learning, for the positions where backtracking keeps making the same mistakes.

mod relations;

use std::cell::RefCell;

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};

use crate::model::{Geometry, Meter};
use crate::{Cell, Digit, DigitSet, Stopped};

/// Work charged for a decision, and the least for a conflict.
const DECISION_WORK: u64 = 4;
const CONFLICT_WORK: u64 = 40;
/// Propagation slows as learnt clauses pile up, so a conflict costs one more unit for every this
/// many of them. On a hard 25x25 grid a conflict takes 50 microseconds at first, and 500 after
/// 50,000.
const LEARNT_CLAUSES_PER_UNIT: u64 = 100;
/// Clauses of the encoding that are added in one unit of work.
const CLAUSES_PER_UNIT: u64 = 4;

/// A meter that both the backtracking search and the SAT solver's callbacks charge.
pub(super) type SharedMeter<'m, 'l> = RefCell<&'m mut Meter<'l>>;

struct WorkCallbacks<'s, 'm, 'l> {
    meter: &'s SharedMeter<'m, 'l>,
    /// How many learnt clauses the solver keeps. Binary clauses are not counted: most deletions of
    /// those concern the encoding, and would make the count too low.
    learnt_clauses: u64,
}

impl Callbacks for WorkCallbacks<'_, '_, '_> {
    fn on_new_clause(&mut self, clause: &[Lit], _: ClauseKind) {
        self.learnt_clauses += u64::from(clause.len() > 2);
        let work = CONFLICT_WORK + self.learnt_clauses / LEARNT_CLAUSES_PER_UNIT;
        // The error can be ignored here, because the next charge in `stop` fails too.
        let _ = self.meter.borrow_mut().spend(work);
    }

    fn on_delete_clause(&mut self, clause: &[Lit]) {
        self.learnt_clauses = self.learnt_clauses.saturating_sub(u64::from(clause.len() > 2));
    }

    fn stop(&self) -> bool {
        self.meter.borrow_mut().spend(DECISION_WORK).is_err()
    }
}

/// A SAT encoding of one position, which answers for any narrowing of it.
pub(super) struct Learner<'s, 'm, 'l> {
    solver: Solver<WorkCallbacks<'s, 'm, 'l>>,
    /// For each cell, its candidates in the encoded position.
    choices: Vec<Vec<(Digit, Lit)>>,
    /// The clauses added since the meter was last charged for them.
    uncharged: u64,
}

impl<'s, 'm, 'l> Learner<'s, 'm, 'l> {
    pub(super) fn new(
        geometry: &Geometry,
        root: &[DigitSet],
        meter: &'s SharedMeter<'m, 'l>,
    ) -> Result<Self, Stopped> {
        let solver = Solver::new(SolverOpts::default(), WorkCallbacks { meter, learnt_clauses: 0 });
        let mut learner = Self { solver, choices: Vec::new(), uncharged: 0 };
        for digits in root {
            let choices: Vec<_> = digits.iter().map(|digit| (digit, learner.variable())).collect();
            learner.exactly_one(choices.iter().map(|&(_, literal)| literal).collect());
            learner.choices.push(choices);
        }
        for house in 0..geometry.houses().len() {
            for digit in geometry.digits().iter() {
                learner.exactly_one(learner.places(geometry.cells_of(house), digit));
            }
            learner.charge()?;
        }
        for group in geometry.distinct() {
            for digit in geometry.digits().iter() {
                learner.at_most_one(&learner.places(&group.cells, digit));
            }
        }
        for constraint in geometry.constraints() {
            learner.encode(constraint, geometry.digits());
            learner.charge()?;
        }
        Ok(learner)
    }

    fn charge(&mut self) -> Result<(), Stopped> {
        let work = std::mem::take(&mut self.uncharged) / CLAUSES_PER_UNIT;
        self.solver.cb().meter.borrow_mut().spend(work)
    }

    /// One solution of `position`, if it has any.
    pub(super) fn solve(&mut self, position: &[DigitSet]) -> Result<Option<Vec<u8>>, Stopped> {
        let mut ruled_out = Vec::new();
        for (choices, digits) in self.choices.iter().zip(position) {
            let gone = choices.iter().filter(|(digit, _)| !digits.contains(*digit));
            ruled_out.extend(gone.map(|&(_, literal)| !literal));
        }
        let answer = self.solver.solve_limited(&ruled_out);
        if answer == lbool::UNDEF {
            return Err(self.solver.cb().meter.borrow().reason());
        }
        let is_chosen = |choice: &&(Digit, Lit)| self.solver.value_lit(choice.1) == lbool::TRUE;
        let chosen = self.choices.iter().filter_map(|choices| choices.iter().find(is_chosen));
        Ok((answer == lbool::TRUE).then(|| chosen.map(|(digit, _)| digit.get()).collect()))
    }

    fn variable(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    fn clause(&mut self, mut literals: Vec<Lit>) {
        self.uncharged += 1;
        self.solver.add_clause_reuse(&mut literals);
    }

    fn places(&self, cells: &[Cell], digit: Digit) -> Vec<Lit> {
        let choices = cells.iter().flat_map(|cell| &self.choices[cell.index()]);
        choices.filter(|choice| choice.0 == digit).map(|choice| choice.1).collect()
    }

    /// The literals that put one of `digits` in `cell`.
    fn holding(&self, cell: Cell, digits: DigitSet) -> impl Iterator<Item = Lit> {
        let choices = self.choices[cell.index()].iter();
        choices.filter(move |choice| digits.contains(choice.0)).map(|choice| choice.1)
    }

    fn at_most_one(&mut self, literals: &[Lit]) {
        for (at, &first) in literals.iter().enumerate() {
            literals[..at].iter().for_each(|&second| self.clause(vec![!first, !second]));
        }
    }

    fn exactly_one(&mut self, literals: Vec<Lit>) {
        self.at_most_one(&literals);
        self.clause(literals);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Limit;

    #[test]
    fn conflicts_cost_more_as_learnt_clauses_pile_up() {
        let conflicts_within = |work: u64| {
            let mut meter = Meter::new(Limit::work(work), 0);
            let shared = RefCell::new(&mut meter);
            let mut callbacks = WorkCallbacks { meter: &shared, learnt_clauses: 0 };
            let goes_on = |_: &u32| {
                callbacks.on_new_clause(&[Lit::UNDEF; 3], ClauseKind::Learnt);
                !callbacks.stop()
            };
            (0..).take_while(goes_on).count()
        };
        // The time of a search grows with the square of its conflicts, and so must its work.
        assert!(conflicts_within(100_000_000) < 20 * conflicts_within(1_000_000));
    }
}
