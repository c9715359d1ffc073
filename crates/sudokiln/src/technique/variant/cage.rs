//! What the sum of one cage says about its own cells.
//!
//! Evidence: `cages` holds the cage and `cells` its empty cells. Each combination that is still
//! possible is a group.

use std::ops::RangeInclusive;

use super::combinations::{OpenCage, empty_count};
use crate::model::Meter;
use crate::technique::board::Scan;
use crate::technique::{Board, Found, Step, Technique};
use crate::{Candidate, DigitSet};

impl OpenCage<'_> {
    /// A step about this cage, with no conclusions yet.
    pub(super) fn step(&self, technique: Technique, tenths: u8) -> Step {
        Step { cages: vec![self.id], cells: self.cells.to_vec(), ..Step::new(technique, tenths) }
    }

    /// About the work of trying every combination.
    pub(super) fn work(&self) -> u64 {
        (self.cells.len() as u64 / 3).pow(3)
    }
}

pub(super) fn last_cell(board: &Board<'_>, tenths: u8) -> Option<Step> {
    let ids = 0..board.geometry().cages().len();
    ids.filter(|&id| empty_count(board, id) == 1).find_map(|id| {
        let cage = OpenCage::new(board, id);
        let digit = cage.fitting().next()?.single()?;
        let placements = vec![Candidate::new(cage.cells[0], digit)];
        Some(Step { placements, ..cage.step(Technique::CageSum, tenths) })
    })
}

/// The rest of the sum can be made in only one way, even without a look at the candidates.
pub(super) fn single_combination(board: &Board<'_>, tenths: u8) -> Option<Step> {
    OpenCage::first(board, Scan::OneCombination, |cage| {
        let mut combinations = cage.combinations();
        let digits = combinations.next().filter(|_| combinations.next().is_none())?;
        let is_done = cage.options.iter().all(|options: &DigitSet| options.is_subset(digits));
        (!is_done).then(|| Step {
            eliminations: board
                .candidates_in(cage.cells.clone(), board.geometry().digits() - digits),
            digits,
            groups: cage.evidence(cage.combinations()),
            ..cage.step(Technique::SingleCombination, tenths)
        })
    })
}

/// Candidates that no way of filling a cage uses, in a cage with `empty` cells left.
pub(super) fn narrow(
    board: &Board<'_>,
    empty: RangeInclusive<usize>,
    tenths: u8,
    meter: &mut Meter<'_>,
) -> Found {
    meter.spend(2)?;
    let found = OpenCage::first(board, Scan::Combinations(*empty.end()), |cage| {
        empty.contains(&cage.cells.len()).then_some(())?;
        if let Err(stopped) = meter.spend(cage.work()) {
            return Some(Err(stopped));
        }
        let eliminations =
            Some(cage.unused(board, cage.combinations())).filter(|it| !it.is_empty())?;
        let groups = cage.evidence(cage.fitting());
        Some(Ok(Step { eliminations, groups, ..cage.step(Technique::CageCombination, tenths) }))
    });
    found.transpose()
}
