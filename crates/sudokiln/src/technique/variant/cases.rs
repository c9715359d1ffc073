//! Case analysis, the last resort: tries each candidate of one cell, and splits it into further
//! cases until every one has failed. It is the top rung for cages and marks, which nested chains
//! cannot reason about, and for other variants whose few givens make nested chains take minutes.
//!
//! Evidence: `cells` starts with the cell, and goes on with every other on which a failed case was
//! split. The cases themselves may run to thousands, and are not listed.

use super::combinations::Equation;
use super::rule_of_45::equations;
use super::trial::{Cause, End, Position, Trial};
use crate::model::{CellSet, Geometry, Meter, Reasoning};
use crate::solve::any_solution;
use crate::technique::{Board, Found, Step, Technique};
use crate::{Candidate, Cell, Digit, DigitSet, Stopped};

/// The value of a single case. Each doubling of the cases adds a tenth.
pub(super) const FLOOR: u8 = 89;

/// With marks, or with rules that make further cells differ, cases are counted only up to this
/// number. They can run to millions, so beyond it the much faster solver decides the candidate.
const MOST_COUNTED: u64 = 1 << 12;

fn is_capped(reasoning: Reasoning) -> bool {
    reasoning.has_any(Reasoning::MARKS.union(Reasoning::SIGHT))
}

/// The highest value of any step under rules that call for `reasoning`, in tenths.
pub(in crate::technique) fn highest_value(reasoning: Reasoning) -> u8 {
    if is_capped(reasoning) { FLOOR + MOST_COUNTED.ilog2() as u8 } else { u8::MAX }
}

pub(super) fn find(board: &Board<'_>, meter: &mut Meter<'_>) -> Found {
    let geometry = board.geometry();
    let sums = if geometry.cages().is_empty() { Vec::new() } else { equations(board) };
    let mut search = Search {
        geometry,
        sums: &sums,
        trial: Trial::new(board, &sums),
        blame: vec![1; geometry.cell_count()],
        failures: 0,
        most_failures: if is_capped(geometry.reasoning()) { MOST_COUNTED } else { u64::MAX },
        splits: CellSet::default(),
    };
    let start = Position::of(board);
    let Some(cell) = search.most_telling(&start, meter)? else { return Ok(None) };
    let (mut wrong, mut cases, mut splits) = (Vec::new(), 0, CellSet::default());
    let options = board.candidates(cell);
    for digit in options.iter() {
        (search.failures, search.splits) = (0, CellSet::default());
        if wrong.len() + 1 < options.len() && !search.is_possible(&start, cell, digit, meter)? {
            wrong.push(Candidate::new(cell, digit));
            (cases, splits) = (cases + search.failures, splits | search.splits);
        }
    }
    Ok(cases.min(search.most_failures).checked_ilog2().map(|doublings| Step {
        eliminations: wrong,
        cells: std::iter::once(cell).chain(splits.iter()).collect(),
        ..Step::new(Technique::CaseAnalysis, FLOOR + doublings as u8)
    }))
}

struct Search<'g> {
    geometry: &'g Geometry,
    sums: &'g [Equation],
    trial: Trial<'g>,
    /// For each cell, one plus the number of failures that it took part in. The search prefers to
    /// split on cells that fail often.
    blame: Vec<u64>,
    failures: u64,
    /// After so many, the search gives up.
    most_failures: u64,
    splits: CellSet,
}

impl Search<'_> {
    /// The empty cell to analyse: the one whose least productive candidate has the most
    /// consequences, divided by its number of candidates. Candidates that fail at once are not
    /// counted as least productive.
    fn most_telling(
        &mut self,
        from: &Position,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Cell>, Stopped> {
        let mut best = (0, None);
        for cell in self.geometry.cells().filter(|cell| !from.is_filled[cell.index()]) {
            let options = from.options[cell.index()];
            let mut fewest = usize::MAX;
            for digit in options.iter() {
                if self.assume(from, cell, digit, meter)? {
                    fewest = fewest.min(self.trial.trail.len());
                }
            }
            let merit = 1 + fewest.min(1 << 16) * 64 / options.len().max(1);
            if merit > best.0 {
                best = (merit, Some(cell));
            }
        }
        Ok(best.1)
    }

    /// Whether the assumption survives its direct consequences.
    fn assume(
        &mut self,
        from: &Position,
        cell: Cell,
        digit: Digit,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Stopped> {
        let outcome = self.trial.assume(from, cell, digit, usize::MAX);
        meter.spend(1 + (self.trial.trail.len() / 8 + self.sums.len() / 2) as u64)?;
        let culprits = match (&outcome, self.trial.trail.last()) {
            (Ok(()), _) => return Ok(true),
            (Err(End::NoPlace(house, _)), _) => self.geometry.cells_of(*house),
            (_, Some((_, Cause::Sum(id) | Cause::Mark(id)))) => {
                &self.geometry.constraints()[*id].cells
            }
            (_, Some((_, Cause::Equation(at)))) => &self.sums[*at].cells,
            (Err(End::NoDigit(cell)), _) => std::slice::from_ref(cell),
            (Err(End::TooLong), _) => &[],
        };
        culprits.iter().for_each(|cell| self.blame[cell.index()] += 1);
        self.failures += 1;
        Ok(false)
    }

    /// Whether the assumption leads to a solution.
    fn is_possible(
        &mut self,
        from: &Position,
        cell: Cell,
        digit: Digit,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Stopped> {
        let is_solved = self.succeeds(from, cell, digit, meter)?;
        if is_solved || self.failures < self.most_failures {
            return Ok(is_solved);
        }
        let mut options = from.options.clone();
        options[cell.index()] = DigitSet::only(digit);
        Ok(any_solution(self.geometry, options, &[], meter)?.is_some())
    }

    /// Whether the assumption leads to a solution within `most_failures`. It splits on the cell
    /// with the lowest ratio of candidates to blame.
    fn succeeds(
        &mut self,
        from: &Position,
        cell: Cell,
        digit: Digit,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Stopped> {
        if self.failures >= self.most_failures || !self.assume(from, cell, digit, meter)? {
            return Ok(false);
        }
        let position = self.trial.position.clone();
        let weigh =
            |cell: Cell| (position.options[cell.index()].len() as u64, self.blame[cell.index()]);
        let empty = self.geometry.cells().filter(|cell| !position.is_filled[cell.index()]);
        let Some(split) = empty.min_by(|&one, &other| {
            let ((options, blame), (other_options, other_blame)) = (weigh(one), weigh(other));
            (options * other_blame).cmp(&(other_options * blame))
        }) else {
            return Ok(true);
        };
        self.splits.insert(split);
        for digit in position.options[split.index()].iter() {
            if self.succeeds(&position, split, digit, meter)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
