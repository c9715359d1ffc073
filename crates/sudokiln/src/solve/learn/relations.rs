//! The clauses of each kind of constraint.

use std::collections::BTreeMap;

use batsat::Lit;

use super::Learner;
use crate::model::{Automaton, Constraint, Relation, Split, Sums, Table, bits};
use crate::{Cell, Digit, DigitSet};

impl Learner<'_, '_, '_> {
    pub(super) fn encode(&mut self, constraint: &Constraint, digits: DigitSet) {
        let cells = &constraint.cells;
        match &constraint.relation {
            Relation::Allowed(allowed) => {
                cells.iter().for_each(|&cell| self.clause(self.holding(cell, *allowed).collect()));
            }
            Relation::Sums(sums) => self.encode_sums(cells, sums),
            Relation::Contains(listed) => self.encode_contains(cells, listed),
            Relation::Automaton(automaton) => self.encode_automaton(cells, automaton),
            Relation::Pairs(table) => self.encode_pairs(cells, table),
            Relation::Sets(sets) => self.encode_sets(cells, sets, digits),
            Relation::Splits(splits) => self.encode_splits(cells, splits, digits),
        }
    }

    /// Each digit of a cell needs a partner in the cell before it, and in the one after.
    fn encode_pairs(&mut self, cells: &[Cell], table: &Table) {
        let sides: [fn(&Table, Digit) -> DigitSet; 2] = [Table::after, Table::before];
        for (pair, side) in cells.windows(2).flat_map(|pair| [(pair, 0), (pair, 1)]) {
            for (digit, literal) in self.choices[pair[side].index()].clone() {
                let partners = self.holding(pair[1 - side], sides[side](table, digit));
                self.clause(partners.chain([!literal]).collect());
            }
        }
    }

    /// The running totals of each side are states, and all sides end in the same one.
    fn encode_sums(&mut self, cells: &[Cell], sums: &Sums) {
        let mut ends: Vec<BTreeMap<u32, Lit>> = Vec::new();
        for side in &sums.sides {
            let mut totals = BTreeMap::from([(0, self.truth())]);
            for (slot, weight) in
                side.iter().flat_map(|it| it.slots.clone().map(|slot| (slot, it.weight)))
            {
                let add = |total, digit: Digit| {
                    Some(total + weight * u32::from(digit.get()))
                        .filter(|&it| sums.total.is_none_or(|most| it <= most))
                };
                totals = self.advance(&totals, cells[slot], add);
            }
            ends.push(totals);
        }
        let is_common = |total| {
            sums.total.is_none_or(|it| it == total) && ends.iter().all(|it| it.contains_key(&total))
        };
        for (at, totals) in ends.iter().enumerate() {
            for (&total, &literal) in totals {
                let next = ends[(at + 1) % ends.len()].get(&total).filter(|_| is_common(total));
                self.clause(next.copied().into_iter().chain([!literal]).collect());
            }
        }
    }

    fn encode_automaton(&mut self, cells: &[Cell], automaton: &Automaton) {
        let mut states = BTreeMap::from([(0, self.truth())]);
        for (&cell, layer) in cells.iter().zip(&automaton.layers) {
            let step = |state: u32, digit| {
                let found = layer[state as usize].iter().find(|it| it.digits.contains(digit));
                found.map(|it| it.to.into())
            };
            states = self.advance(&states, cell, step);
        }
    }

    /// Counts each listed digit along the cells, up to the number that is needed.
    fn encode_contains(&mut self, cells: &[Cell], listed: &[Digit]) {
        for same in listed.chunk_by(|one, next| one == next) {
            let (needed, mut counts) = (same.len() as u32, BTreeMap::from([(0, self.truth())]));
            for &cell in cells {
                let step =
                    |count: u32, digit| Some(needed.min(count + u32::from(digit == same[0])));
                counts = self.advance(&counts, cell, step);
            }
            self.clause(counts.get(&needed).copied().into_iter().collect());
        }
    }

    fn truth(&mut self) -> Lit {
        let truth = self.variable();
        self.clause(vec![truth]);
        truth
    }

    /// Encodes one step of a state machine that reads `cell`, and returns a literal for each next
    /// state. Exactly one of them holds if exactly one of `states` does.
    fn advance(
        &mut self,
        states: &BTreeMap<u32, Lit>,
        cell: Cell,
        step: impl Fn(u32, Digit) -> Option<u32>,
    ) -> BTreeMap<u32, Lit> {
        // For each next state, its literal and those of the states that lead to it.
        let mut next: BTreeMap<u32, (Lit, Vec<Lit>)> = BTreeMap::new();
        for (&state, &is_in) in states {
            let mut way_on = vec![!is_in];
            for (digit, is_held) in self.choices[cell.index()].clone() {
                let mut clause = vec![!is_in, !is_held];
                if let Some(after) = step(state, digit) {
                    let (literal, sources) =
                        next.entry(after).or_insert_with(|| (self.variable(), Vec::new()));
                    sources.push(is_in);
                    way_on.push(*literal);
                    clause.push(*literal);
                }
                self.clause(clause);
            }
            self.clause(way_on);
        }
        // A next state needs one of its sources. At most one holds, by the sequential encoding: a
        // chain of variables that each say whether an earlier state holds.
        let mut earlier = !self.truth();
        for (literal, sources) in next.values() {
            let so_far = self.variable();
            self.clause([&sources[..], &[!*literal]].concat());
            [[!earlier, !*literal], [!earlier, so_far], [!*literal, so_far]]
                .into_iter()
                .for_each(|it| self.clause(it.into()));
            earlier = so_far;
        }
        next.into_iter().map(|(state, (literal, _))| (state, literal)).collect()
    }

    /// One set is picked, which says for each digit whether it is absent or in one cell.
    fn encode_sets(&mut self, cells: &[Cell], sets: &[DigitSet], digits: DigitSet) {
        let picks: Vec<_> = sets.iter().map(|_| self.variable()).collect();
        for digit in digits.iter() {
            let absent = self.variable();
            let mut places = self.places(cells, digit);
            places.iter().for_each(|&place| self.clause(vec![!place, !absent]));
            places.push(absent);
            self.clause(places);
            let (mut with, mut without) = (vec![absent], vec![!absent]);
            for (set, &pick) in sets.iter().zip(&picks) {
                let has_digit = set.contains(digit);
                self.clause(vec![!pick, if has_digit { !absent } else { absent }]);
                if has_digit { &mut with } else { &mut without }.push(pick);
            }
            self.clause(with);
            self.clause(without);
        }
    }

    /// A variable picks a split, and another one of its choices. The choice bars digits from each
    /// part, and the split maps the parts to cells. Splits with the same choice share its variable.
    fn encode_splits(&mut self, cells: &[Cell], splits: &[Split], digits: DigitSet) {
        let barred: [Vec<Lit>; 3] =
            std::array::from_fn(|_| digits.iter().map(|_| self.variable()).collect());
        let mut choices = BTreeMap::new();
        let mut picks = Vec::new();
        for split in splits {
            let pick = self.variable();
            picks.push(pick);
            let mut some_choice = vec![!pick];
            for &sets in split.choices.iter() {
                some_choice.push(*choices.entry(sets).or_insert_with(|| self.variable()));
            }
            self.clause(some_choice);
            for (part, slot) in (0..3).flat_map(|at| bits(split.parts[at]).map(move |it| (at, it)))
            {
                for (digit, literal) in self.choices[cells[slot].index()].clone() {
                    self.clause(vec![!pick, !literal, !barred[part][digit.index()]]);
                }
            }
        }
        self.clause(picks);
        for (sets, choice) in choices {
            for (set, barred) in sets.into_iter().zip(&barred) {
                (digits - set).iter().for_each(|it| self.clause(vec![!choice, barred[it.index()]]));
            }
        }
    }
}
