//! A cage chain: a candidate that, through singles and cage sums, leads to a contradiction.
//!
//! Evidence: two `chains` from the candidate, ending in a fact and in its opposite. A link that
//! rests on a cage's sum has the reason [`Technique::CageCombination`]. `cells` is the candidate's
//! cell, and `cages` are those whose sums are used.

use super::trial::{Cause, End, Position, Trial};
use crate::model::Meter;
use crate::technique::{Board, Chain, Fact, Found, Link, Reason, Step, Technique};
use crate::{Candidate, Cell};

/// The value of a chain that fills only its own cell. Each further cell adds a tenth, up to `TOP`.
pub(super) const FLOOR: u8 = 70;
const TOP: u8 = 88;

/// The candidate that fails after the fewest facts.
pub(super) fn find(board: &Board<'_>, meter: &mut Meter<'_>) -> Found {
    let start = Position::of(board);
    let mut trial = Trial::new(board, &[]);
    let mut best: Option<(Vec<_>, End)> = None;
    for cell in board.geometry().cells() {
        for digit in board.candidates(cell).iter() {
            let bound = best.as_ref().map_or(usize::MAX, |(trail, _)| trail.len());
            let outcome = trial.assume(&start, cell, digit, bound);
            meter.spend(1 + trial.trail.len() as u64 / 8)?;
            match outcome {
                Ok(()) | Err(End::TooLong) => {}
                Err(_) if trial.trail.len() >= bound => {}
                Err(end) => best = Some((trial.trail.clone(), end)),
            }
        }
    }
    Ok(best.and_then(|(trail, end)| Proof { board, trail }.step(&end)))
}

struct Proof<'b> {
    board: &'b Board<'b>,
    trail: Vec<(Fact, Cause)>,
}

impl Proof<'_> {
    fn step(mut self, end: &End) -> Option<Step> {
        let ends = self.close(end)?;
        let chains = ends.map(|end| self.chain(end));
        let start = self.trail[0].0;
        let links = || chains.iter().flat_map(|chain| &chain.links);
        let geometry = self.board.geometry();
        let filled =
            geometry.cells().filter(|&cell| links().any(|it| it.to.on && it.to.cell == cell));
        let tenths = (usize::from(FLOOR) + filled.count()).min(TOP.into()) as u8;
        let sums = links().filter(|link| matches!(link.reason, Reason::Technique(_)));
        let is_used =
            |&cage: &usize| sums.clone().any(|it| geometry.cage_of(it.to.cell) == Some(cage));
        Some(Step {
            eliminations: vec![Candidate::new(start.cell, start.digit)],
            cells: vec![start.cell],
            cages: (0..geometry.cages().len()).filter(is_used).collect(),
            chains: chains.to_vec(),
            ..Step::new(Technique::CageChain, tenths)
        })
    }

    /// The last option to go was a single until then. Returns where the trail has it on and off.
    fn close(&mut self, end: &End) -> Option<[usize; 2]> {
        let cells_of = |house| self.board.geometry().cells_of(house);
        let (off, cause) = match *end {
            End::NoDigit(_) => (self.trail.len() - 1, Cause::LastDigit),
            End::NoPlace(house, digit) => {
                let is_place =
                    |(it, _): &(Fact, _)| it.digit == digit && cells_of(house).contains(&it.cell);
                (self.trail.iter().rposition(is_place)?, Cause::LastPlace(house))
            }
            End::TooLong => return None,
        };
        let fact = Fact { on: true, ..self.trail[off].0 };
        let known = self.trail.iter().position(|&(other, _)| other == fact);
        self.trail.extend(known.is_none().then_some((fact, cause)));
        Some([known.unwrap_or(self.trail.len() - 1), off])
    }

    /// The facts that the one at `end` builds on, and that one.
    fn chain(&self, end: usize) -> Chain {
        let mut is_needed = vec![false; end + 1];
        is_needed[end] = true;
        let mut links = Vec::new();
        for at in (1..=end).rev() {
            if is_needed[at] {
                let parents = self.parents(at);
                parents.iter().for_each(|&parent| is_needed[parent] = true);
                let from = parents.iter().rev().map(|&parent| self.trail[parent].0).collect();
                links.insert(0, Link { from, to: self.trail[at].0, reason: self.reason(at) });
            }
        }
        Chain { start: self.trail[0].0, links }
    }

    fn parents(&self, at: usize) -> Vec<usize> {
        let geometry = self.board.geometry();
        let (fact, cause) = self.trail[at];
        let earlier = &self.trail[..at];
        let is_filled = |cell: Cell| earlier.iter().any(|(it, _)| it.on && it.cell == cell);
        let is_parent = |other: Fact| match cause {
            Cause::Assumed | Cause::Equation(_) => false,
            Cause::LastDigit => other.cell == fact.cell && other.digit != fact.digit,
            Cause::LastPlace(house) => {
                let is_rival = other.digit == fact.digit && other.cell != fact.cell;
                is_rival && geometry.house_set(house).contains(other.cell)
            }
            Cause::Filled(cell) => other.on && other.cell == cell,
            Cause::Sum(cage) => {
                let is_mate = other.cell != fact.cell && geometry.cage_of(other.cell) == Some(cage);
                // What the same look at the cage struck out adds nothing.
                let is_sibling = || {
                    let run = earlier.iter().rev().take_while(|&&(_, why)| why == cause);
                    run.into_iter().any(|&(struck, _)| struck == other)
                };
                is_mate && other.on == is_filled(other.cell) && !is_sibling()
            }
        };
        (0..at).filter(|&parent| is_parent(earlier[parent].0)).collect()
    }

    fn reason(&self, at: usize) -> Reason {
        let geometry = self.board.geometry();
        match self.trail[at] {
            (_, Cause::Sum(_) | Cause::Equation(_)) => {
                Reason::Technique(Technique::CageCombination)
            }
            (_, Cause::LastPlace(house)) => Reason::House(self.board.house(house)),
            (fact, Cause::Filled(cell)) if cell != fact.cell => {
                let pair = [cell, fact.cell];
                let house = self.board.shared_houses(&pair).next();
                let house = house.map(|(house, _)| Reason::House(self.board.house(house)));
                house.or(geometry.cage_of(cell).map(Reason::Cage)).unwrap_or(Reason::Cell)
            }
            _ => Reason::Cell,
        }
    }
}
