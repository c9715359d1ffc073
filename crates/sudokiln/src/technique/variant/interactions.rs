//! How a cage and its surroundings narrow each other. A cage is not a house: it repeats no digit,
//! but it needs only those that all its combinations have.
//!
//! Evidence: `cages` starts with the cage, and the combinations that remain possible are groups.
//!
//! - Pointing: `digits` is the digit that the cage needs, and `cells` its places there.
//! - Claiming: `houses` holds the house, `digits` the digit, and `cells` its places there.
//! - Conflict: `cells` are the cage's empty cells. A conflict group holds a combination that fails,
//!   with the cell, or the empty cells of the further cage, that it would leave without digits.

use super::combinations::{Cells, OpenCage, support};
use crate::model::{CellSet, Meter};
use crate::technique::board::Scan;
use crate::technique::{Board, Found, Group, Role, Step, Technique};
use crate::{Cell, Digit, DigitSet};

pub(super) fn pointing(board: &Board<'_>, tenths: u8, meter: &mut Meter<'_>) -> Found {
    meter.spend(3)?;
    let found = OpenCage::first(board, Scan::CagePointing, |cage| {
        if let Err(stopped) = meter.spend(cage.work()) {
            return Some(Err(stopped));
        }
        let needed = cage.fitting().reduce(|needed, digits| needed & digits).unwrap_or_default();
        needed.iter().find_map(|digit| {
            let mut places = cage.cells.clone();
            places.retain(|&mut cell| board.candidates(cell).contains(digit));
            let digits = DigitSet::only(digit);
            let eliminations = board.candidates_in(board.common_peers(&places).iter(), digits);
            (!eliminations.is_empty()).then(|| {
                let (cells, groups) = (places.to_vec(), cage.evidence(cage.fitting()));
                Ok(Step {
                    eliminations,
                    digits,
                    cells,
                    groups,
                    ..cage.step(Technique::CagePointing, tenths)
                })
            })
        })
    });
    found.transpose()
}

pub(super) fn claiming(board: &Board<'_>, tenths: u8, meter: &mut Meter<'_>) -> Found {
    let geometry = board.geometry();
    meter.spend(3)?;
    for house in 0..geometry.houses().len() {
        for digit in board.missing(house).iter() {
            let places = board.cells_at(house, board.places(house, digit));
            let mut owners = places.clone().map(|cell| geometry.cage_of(cell));
            let Some(id) = owners.next().flatten() else { continue };
            if owners.all(|other| other == Some(id)) {
                let cage = OpenCage::new(board, id);
                meter.spend(cage.work())?;
                if let Some(step) = claim(board, &cage, digit, places.collect(), tenths) {
                    return Ok(Some(Step { houses: vec![board.house(house)], ..step }));
                }
            }
        }
    }
    Ok(None)
}

/// What follows if one of the cage's `cells` holds `digit`.
pub(super) fn claim(
    board: &Board<'_>,
    cage: &OpenCage<'_>,
    digit: Digit,
    cells: Vec<Cell>,
    tenths: u8,
) -> Option<Step> {
    let mut options = cage.options.clone();
    let elsewhere = options.iter_mut().zip(&cage.cells).filter(|(_, cell)| !cells.contains(cell));
    elsewhere.for_each(|(options, _)| options.remove(digit));
    let used = support(&options, cage.combinations().filter(|digits| digits.contains(digit)));
    let eliminations = board.candidates_outside(&cage.cells, &used);
    (!eliminations.is_empty()).then(|| Step {
        eliminations,
        digits: DigitSet::only(digit),
        cells,
        groups: cage.evidence(cage.fitting().filter(|digits| digits.contains(digit))),
        ..cage.step(Technique::CageClaiming, tenths)
    })
}

/// A cell, or the empty cells of a cage, which must hold one of the sets of digits in `choices`.
struct Neighbour {
    cage: Option<usize>,
    cells: Cells,
    choices: Vec<DigitSet>,
}

impl Neighbour {
    fn is_emptied_by(&self, taken: DigitSet) -> bool {
        self.choices.iter().all(|&digits| !(digits & taken).is_empty())
    }
}

/// A combination fails if it leaves no digits for a cell, or another cage, that sees all the empty
/// cells of this cage.
pub(super) fn conflict(board: &Board<'_>, tenths: u8, meter: &mut Meter<'_>) -> Found {
    let mut cages = Vec::new();
    for cage in OpenCage::all(board) {
        meter.spend(1 + cage.work())?;
        let choices = cage.fitting().collect();
        cages.push(Neighbour { cage: Some(cage.id), cells: cage.cells, choices });
    }
    for (cage, own) in OpenCage::all(board).zip(&cages).filter(|(_, own)| own.choices.len() > 1) {
        let watchers = board.common_peers(&cage.cells);
        let cells = lone_neighbours(board, watchers, cage.cells.len());
        let sees_cage = |other: &&Neighbour| other.cells.iter().all(|&at| watchers.contains(at));
        let rivals: Vec<_> = cells.iter().chain(cages.iter().filter(sees_cage)).collect();
        let victim = |digits| rivals.iter().find(|rival| rival.is_emptied_by(digits));
        let left = own.choices.iter().copied().filter(|&digits| victim(digits).is_none());
        let eliminations = cage.unused(board, left);
        if eliminations.is_empty() {
            continue;
        }
        // Report only the conflicts that contribute to an elimination.
        let matters = |&digits: &DigitSet| {
            let unused = cage.unused(board, std::iter::once(digits));
            eliminations.iter().any(|gone| !unused.contains(gone))
        };
        let (failed, kept): (Vec<_>, Vec<_>) = own.choices.iter().copied().partition(matters);
        let mut step = cage.step(Technique::CageConflict, tenths);
        (step.eliminations, step.groups) = (eliminations, cage.evidence(kept.into_iter()));
        for (digits, rival) in failed.into_iter().filter_map(|it| Some((it, victim(it)?))) {
            step.groups.push(Group { role: Role::Conflict, cells: rival.cells.to_vec(), digits });
            step.cages.extend(rival.cage.filter(|id| !step.cages.contains(id)));
        }
        return Ok(Some(step));
    }
    Ok(None)
}

/// Whether `taken` leaves no digits for `cells`: one cell, or the empty cells of a cage.
pub(super) fn empties(board: &Board<'_>, taken: DigitSet, cells: &[Cell]) -> bool {
    match board.geometry().cage_of(cells[0]).filter(|_| cells.len() > 1) {
        Some(id) => OpenCage::new(board, id).fitting().all(|digits| !(digits & taken).is_empty()),
        None => board.candidates(cells[0]).is_subset(taken),
    }
}

/// The empty `cells` with at most `most` candidates.
fn lone_neighbours(board: &Board<'_>, cells: CellSet, most: usize) -> Vec<Neighbour> {
    let narrow = cells.iter().filter(|&cell| (1..=most).contains(&board.candidates(cell).len()));
    let neighbour = |cell| Neighbour {
        cage: None,
        cells: Cells::from_slice(&[cell]),
        choices: board.candidates(cell).iter().map(DigitSet::only).collect(),
    };
    narrow.map(neighbour).collect()
}
