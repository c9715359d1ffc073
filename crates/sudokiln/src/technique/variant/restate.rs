//! Recomputes a step on cages or on one mark for a position with the same digits but more
//! candidates. Hints use it to find out which earlier steps they can leave out.

use super::combinations::{Equation, OpenCage, Options};
use super::interactions::{claim, empties};
use crate::technique::{Board, Role, Step, Technique, marks};
use crate::{Cell, DigitSet};

/// `step` with its eliminations and evidence recomputed for `board`. The eliminations may be empty.
/// `None` if its technique cannot be recomputed here.
pub(crate) fn restate(board: &Board<'_>, step: &Step) -> Option<Step> {
    use Technique::*;
    let void = || Step { eliminations: Vec::new(), ..step.clone() };
    let cage = || OpenCage::new(board, step.cages[0]);
    Some(match step.technique {
        SingleCombination => {
            let others = board.geometry().digits() - step.digits;
            Step { eliminations: board.candidates_in(cage().cells, others), ..step.clone() }
        }
        CageCombination => {
            let cage = cage();
            let eliminations = cage.unused(board, cage.combinations());
            Step { eliminations, groups: cage.evidence(cage.fitting()), ..step.clone() }
        }
        CagePointing => pointing(board, &cage(), step).unwrap_or_else(void),
        CageClaiming => claiming(board, &cage(), step).unwrap_or_else(void),
        CageConflict => conflict(board, &cage(), step).unwrap_or_else(void),
        InnieOutieSet | InnieOutieDifference => {
            let options: Options = step.cells.iter().map(|&cell| board.candidates(cell)).collect();
            let used = equation(board, step).support(board.geometry(), &options);
            Step { eliminations: board.candidates_outside(&step.cells, &used), ..step.clone() }
        }
        MarkLimit | MarkCandidates => {
            let (constraint, [_, kept]) = marks::narrowing::recall(board, step)?;
            Step {
                eliminations: board.candidates_outside(&constraint.cells, &kept),
                ..step.clone()
            }
        }
        _ => return None,
    })
}

fn places(board: &Board<'_>, cells: &[Cell], digits: DigitSet) -> Vec<Cell> {
    board.candidates_in(cells.iter().copied(), digits).iter().map(|place| place.cell).collect()
}

fn pointing(board: &Board<'_>, cage: &OpenCage<'_>, step: &Step) -> Option<Step> {
    let cells = places(board, &cage.cells, step.digits);
    cage.fitting().all(|digits| step.digits.is_subset(digits)).then(|| Step {
        eliminations: board.candidates_in(board.common_peers(&cells).iter(), step.digits),
        groups: cage.evidence(cage.fitting()),
        cells,
        ..step.clone()
    })
}

fn claiming(board: &Board<'_>, cage: &OpenCage<'_>, step: &Step) -> Option<Step> {
    let geometry = board.geometry();
    let house = geometry.id_of(*step.houses.first()?)?;
    let cells = places(board, geometry.cells_of(house), step.digits);
    if !cells.iter().all(|cell| cage.cells.contains(cell)) {
        return None;
    }
    let claimed = claim(board, cage, step.digits.single()?, cells, step.rating.tenths())?;
    Some(Step { houses: step.houses.clone(), ..claimed })
}

fn conflict(board: &Board<'_>, cage: &OpenCage<'_>, step: &Step) -> Option<Step> {
    let failed = || step.groups.iter().filter(|group| group.role == Role::Conflict);
    let left = || cage.fitting().filter(|&digits| failed().all(|group| group.digits != digits));
    failed().all(|group| empties(board, group.digits, &group.cells)).then(|| Step {
        eliminations: cage.unused(board, left()),
        groups: cage.evidence(left()).into_iter().chain(failed().cloned()).collect(),
        ..step.clone()
    })
}

/// Rebuilds the equation of a step of the rule of 45.
fn equation(board: &Board<'_>, step: &Step) -> Equation {
    let innies = step.groups.iter().find(|group| group.role == Role::Innie);
    Equation {
        cells: step.cells.iter().copied().collect(),
        added: innies.map_or(0, |group| group.cells.len()),
        total: equation_total(board, step),
    }
}

/// The empty innies minus the empty outies of a step of the rule of 45. That is what the houses'
/// empty cells must add up to, minus what the cages' empty cells must.
pub(crate) fn equation_total(board: &Board<'_>, step: &Step) -> i32 {
    let geometry = board.geometry();
    let placed =
        |cells: &[Cell]| -> i32 { cells.iter().map(|&cell| i32::from(board.value(cell))).sum() };
    let whole = (geometry.size() * (geometry.size() + 1) / 2) as i32;
    let houses = step.houses.iter().filter_map(|&house| geometry.id_of(house));
    let cages = step.cages.iter().map(|&id| &geometry.cages()[id]);
    houses.map(|id| whole - placed(geometry.cells_of(id))).sum::<i32>()
        - cages.map(|cage| cage.sum as i32 - placed(&cage.cells)).sum::<i32>()
}
