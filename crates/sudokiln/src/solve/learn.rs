//! Clause learning, for the positions where backtracking keeps making the same mistakes.

use std::cell::RefCell;

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};

use crate::model::{Geometry, Meter};
use crate::{Cell, Digit, DigitSet, Stopped};

/// Work charged for a decision and for a conflict.
const DECISION_WORK: u64 = 4;
const CONFLICT_WORK: u64 = 40;

/// A meter that both the backtracking search and the SAT solver's callbacks charge.
pub(super) type SharedMeter<'m, 'l> = RefCell<&'m mut Meter<'l>>;

struct Charger<'s, 'm, 'l>(&'s SharedMeter<'m, 'l>);

impl Callbacks for Charger<'_, '_, '_> {
    fn on_new_clause(&mut self, _: &[Lit], _: ClauseKind) {
        // A failed charge fails again in `stop`.
        let _ = self.0.borrow_mut().spend(CONFLICT_WORK);
    }

    fn stop(&self) -> bool {
        self.0.borrow_mut().spend(DECISION_WORK).is_err()
    }
}

/// A SAT encoding of one position, which answers for any narrowing of it.
pub(super) struct Learner<'s, 'm, 'l> {
    solver: Solver<Charger<'s, 'm, 'l>>,
    /// For each cell, its candidates in the encoded position.
    choices: Vec<Vec<(Digit, Lit)>>,
}

impl<'s, 'm, 'l> Learner<'s, 'm, 'l> {
    pub(super) fn new(
        geometry: &Geometry,
        root: &[DigitSet],
        meter: &'s SharedMeter<'m, 'l>,
    ) -> Self {
        let solver = Solver::new(SolverOpts::default(), Charger(meter));
        let mut learner = Self { solver, choices: Vec::new() };
        for digits in root {
            let choices: Vec<_> = digits.iter().map(|digit| (digit, learner.variable())).collect();
            learner.exactly_one(choices.iter().map(|&(_, literal)| literal).collect());
            learner.choices.push(choices);
        }
        for house in 0..geometry.houses().len() {
            for digit in geometry.digits().iter() {
                learner.exactly_one(learner.places(geometry.cells_of(house), digit));
            }
        }
        for cage in 0..geometry.cages().len() {
            learner.encode_cage(geometry, cage);
        }
        learner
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
            return Err(self.solver.cb().0.borrow().reason());
        }
        let is_chosen = |choice: &&(Digit, Lit)| self.solver.value_lit(choice.1) == lbool::TRUE;
        let chosen = self.choices.iter().filter_map(|choices| choices.iter().find(is_chosen));
        Ok((answer == lbool::TRUE).then(|| chosen.map(|(digit, _)| digit.get()).collect()))
    }

    fn variable(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    fn clause(&mut self, mut literals: Vec<Lit>) {
        self.solver.add_clause_reuse(&mut literals);
    }

    fn places(&self, cells: &[Cell], digit: Digit) -> Vec<Lit> {
        let choices = cells.iter().flat_map(|cell| &self.choices[cell.index()]);
        choices.filter(|choice| choice.0 == digit).map(|choice| choice.1).collect()
    }

    fn exactly_one(&mut self, literals: Vec<Lit>) {
        for (at, &first) in literals.iter().enumerate() {
            literals[..at].iter().for_each(|&second| self.clause(vec![!first, !second]));
        }
        self.clause(literals);
    }

    /// A cage picks a combination, which says for each digit whether it is absent or in one cell.
    fn encode_cage(&mut self, geometry: &Geometry, cage: usize) {
        let combinations = geometry.combinations(cage);
        let picks: Vec<_> = combinations.iter().map(|_| self.variable()).collect();
        for digit in geometry.digits().iter() {
            let absent = self.variable();
            let mut places = self.places(&geometry.cages()[cage].cells, digit);
            places.push(absent);
            self.exactly_one(places);
            let (mut with, mut without) = (vec![absent], vec![!absent]);
            for (combination, &pick) in combinations.iter().zip(&picks) {
                let has_digit = combination.contains(digit);
                self.clause(vec![!pick, if has_digit { !absent } else { absent }]);
                if has_digit { &mut with } else { &mut without }.push(pick);
            }
            self.clause(with);
            self.clause(without);
        }
    }
}
