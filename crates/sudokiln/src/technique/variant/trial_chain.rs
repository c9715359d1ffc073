//! Cage chains and mark chains: a candidate that, through singles and constraints, leads to a
//! contradiction.
//!
//! Evidence: two `chains` from the candidate, ending in a fact and in its opposite. A link that
//! rests on a cage's sum has the reason [`Technique::CageCombination`]. `cells` is the candidate's
//! cell, `cages` are those whose sums are used, and `marks` and `variants` the other rules used.

use super::trial::{Cause, End, Position, Trial};
use crate::model::Meter;
use crate::technique::{Board, Chain, Fact, Found, Link, Reason, Step, Technique};
use crate::{Candidate, Cell, DigitSet, Stopped};

/// The value of a chain that fills only its own cell. Each further cell adds a tenth, up to `TOP`.
pub(super) const LONG: u8 = 70;
const TOP: u8 = 88;

/// The value of a short chain that fills only its own cell. Each further cell adds `SHORT_STEP`
/// tenths. A chain is short if its trial makes at most `SHORT_MOVES` moves.
pub(super) const SHORT: u8 = 50;
const SHORT_STEP: u8 = 3;
const SHORT_MOVES: usize = 5;

pub(in crate::technique) fn is_short_chain_value(tenths: u8) -> bool {
    (0..=SHORT_MOVES as u8).any(|filled| tenths == SHORT + SHORT_STEP * filled)
}

fn long_value(filled: usize) -> u8 {
    (usize::from(LONG) + filled).min(TOP.into()) as u8
}

pub(super) fn through_cages(board: &Board<'_>, meter: &mut Meter<'_>) -> Found {
    let proof = shortest(board, board.geometry().cells(), usize::MAX, meter)?;
    Ok(proof.and_then(|(proof, end)| proof.step(&end, Technique::CageChain, long_value)))
}

pub(super) fn through_marks(board: &Board<'_>, meter: &mut Meter<'_>) -> Found {
    from_simple_cells_first(board, usize::MAX, long_value, meter)
}

pub(super) fn short_through_marks(board: &Board<'_>, meter: &mut Meter<'_>) -> Found {
    from_simple_cells_first(board, SHORT_MOVES, |filled| SHORT + SHORT_STEP * filled as u8, meter)
}

/// Tries the cells with two candidates, as a person would, then those with three, and then the
/// rest. `value` rates a chain by the further cells that it fills.
fn from_simple_cells_first(
    board: &Board<'_>,
    most_moves: usize,
    value: fn(usize) -> u8,
    meter: &mut Meter<'_>,
) -> Found {
    for counts in [2..=2, 3..=3, 4..=usize::MAX] {
        let cells =
            board.geometry().cells().filter(|&it| counts.contains(&board.candidates(it).len()));
        if let Some((proof, end)) = shortest(board, cells, most_moves, meter)? {
            return Ok(proof.step(&end, Technique::MarkChain, value));
        }
    }
    Ok(None)
}

/// Of the candidates in `cells`, the one that fails after the fewest facts.
fn shortest<'b>(
    board: &'b Board<'b>,
    cells: impl Iterator<Item = Cell>,
    most_moves: usize,
    meter: &mut Meter<'_>,
) -> Result<Option<(Proof<'b>, End)>, Stopped> {
    let start = Position::of(board);
    let mut trial = Trial::new(board, &[]);
    trial.most_moves = most_moves;
    let mut best: Option<(Vec<_>, End)> = None;
    for cell in cells {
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
    Ok(best.map(|(trail, end)| (Proof { board, trail }, end)))
}

struct Proof<'b> {
    board: &'b Board<'b>,
    trail: Vec<(Fact, Cause)>,
}

impl Proof<'_> {
    fn step(mut self, end: &End, technique: Technique, value: fn(usize) -> u8) -> Option<Step> {
        let ends = self.close(end)?;
        let chains = ends.map(|end| self.chain(end));
        let start = self.trail[0].0;
        let links = || chains.iter().flat_map(|chain| &chain.links);
        let geometry = self.board.geometry();
        let filled =
            geometry.cells().filter(|&cell| links().any(|it| it.to.on && it.to.cell == cell));
        let tenths = value(filled.count());
        let sums = links().filter(|link| matches!(link.reason, Reason::Technique(_)));
        let is_used =
            |&cage: &usize| sums.clone().any(|it| geometry.cage_of(it.to.cell) == Some(cage));
        let mut step = Step {
            eliminations: vec![Candidate::new(start.cell, start.digit)],
            cells: vec![start.cell],
            cages: (0..geometry.cages().len()).filter(is_used).collect(),
            chains: chains.to_vec(),
            ..Step::new(technique, tenths)
        };
        step.cite_links();
        Some(step)
    }

    /// Turns the failure into a fact that is both on and off, and returns those two positions in
    /// the trail. The candidate removed last from the emptied cell or house was a single until
    /// then, so it is added as an on-fact if the trail lacks that.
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
            Cause::Mark(id) => geometry.constraints()[id].cells.contains(&other.cell),
            Cause::LastDigit => other.cell == fact.cell && other.digit != fact.digit,
            Cause::LastPlace(house) => {
                let is_rival = other.digit == fact.digit && other.cell != fact.cell;
                is_rival && geometry.house_set(house).contains(other.cell)
            }
            Cause::Filled(cell) => other.on && other.cell == cell,
            Cause::Sum(cage) => {
                let is_mate = other.cell != fact.cell && geometry.cage_of(other.cell) == Some(cage);
                // A candidate that was removed in the same narrowing of the cage is not a cause.
                let is_sibling = || {
                    let run = earlier.iter().rev().take_while(|&&(_, why)| why == cause);
                    run.into_iter().any(|&(struck, _)| struck == other)
                };
                is_mate && other.on == is_filled(other.cell) && !is_sibling()
            }
        };
        let parents = (0..at).filter(|&parent| is_parent(earlier[parent].0)).collect();
        match cause {
            Cause::Mark(id) => self.fewest_for(id, fact, parents),
            _ => parents,
        }
    }

    /// Drops each of `parents`, last first, that the constraint does not need in order to rule out
    /// `fact`. At least one stays.
    fn fewest_for(&self, id: usize, fact: Fact, mut parents: Vec<usize>) -> Vec<usize> {
        let constraint = &self.board.geometry().constraints()[id];
        let suffice = |parents: &[usize]| {
            let options = |cell| {
                let facts = parents.iter().map(|&at| self.trail[at].0).filter(|it| it.cell == cell);
                facts.fold(self.board.options(cell), |options, Fact { digit, on, .. }| {
                    if on { DigitSet::only(digit) } else { options - DigitSet::only(digit) }
                })
            };
            let mut slots =
                constraint.cells.iter().zip(constraint.narrowed(options).unwrap_or_default());
            !slots.any(|(&cell, kept)| cell == fact.cell && kept.contains(fact.digit))
        };
        for at in (0..parents.len()).rev() {
            let parent = parents.remove(at);
            if parents.is_empty() || !suffice(&parents) {
                parents.insert(at, parent);
            }
        }
        parents
    }

    fn reason(&self, at: usize) -> Reason {
        let geometry = self.board.geometry();
        match self.trail[at] {
            (_, Cause::Sum(_) | Cause::Equation(_)) => {
                Reason::Technique(Technique::CageCombination)
            }
            (_, Cause::LastPlace(house)) => Reason::House(self.board.house(house)),
            (_, Cause::Mark(id)) => geometry.constraints()[id].source.into(),
            (fact, Cause::Filled(cell)) if cell != fact.cell => {
                self.board.why_apart(cell, fact.cell)
            }
            _ => Reason::Cell,
        }
    }
}
