//! XY-wings and XYZ-wings: a pivot that forces a digit into itself or one of two pincers.
//!
//! Evidence: `cells` is the pivot and then the pincers, and `digits` all three digits. `groups`
//! holds the pivot and then each pincer, with its candidates.

use smallvec::SmallVec;

use super::board::exactly;
use super::{Board, Found, Group, Role, Step, Technique};
use crate::model::Meter;
use crate::{Cell, DigitSet};

// The values, in tenths.
pub(super) const XY_WING: u8 = 42;
pub(super) const XYZ_WING: u8 = 44;

pub(super) fn xy(board: &Board<'_>, _: &mut Meter<'_>) -> Found {
    Ok(board.geometry().cells().find_map(|pivot| wing_at::<2>(board, pivot)))
}

pub(super) fn xyz(board: &Board<'_>, _: &mut Meter<'_>) -> Found {
    Ok(board.geometry().cells().find_map(|pivot| wing_at::<3>(board, pivot)))
}

/// The first wing on a pivot of `K` candidates.
fn wing_at<const K: usize>(board: &Board<'_>, pivot: Cell) -> Option<Step> {
    let held = board.candidates(pivot);
    if !exactly(held.mask(), K) {
        return None;
    }
    let mut pincers = SmallVec::<[Cell; 16]>::new();
    board.empty_peers(pivot).for_each(|cell| {
        let digits = board.candidates(cell);
        if exactly(digits.mask(), 2) & exactly((digits & held).mask(), K - 1) {
            pincers.push(cell);
        }
    });
    pincers.iter().enumerate().find_map(|(at, &first)| {
        pincers[at + 1..].iter().find_map(|&second| wing::<K>(board, [pivot, first, second]))
    })
}

fn wing<const K: usize>(board: &Board<'_>, cells: [Cell; 3]) -> Option<Step> {
    let [pivot, first, second] = cells.map(|cell| board.candidates(cell));
    let (digits, shared) = (pivot | first | second, first & second);
    let is_wing = exactly(digits.mask(), 3) && digits == first | second;
    if !is_wing || (K == 2 && shared.is_subset(pivot)) {
        return None;
    }
    let seeing = board.common_peers(if K == 2 { &cells[1..] } else { &cells });
    let eliminations = board.candidates_in(seeing.iter(), shared);
    let group = |role, at: usize, digits: DigitSet| Group { role, cells: vec![cells[at]], digits };
    let (technique, tenths) = [(Technique::XyWing, XY_WING), (Technique::XyzWing, XYZ_WING)][K - 2];
    (!eliminations.is_empty()).then(|| Step {
        eliminations,
        digits,
        cells: cells.to_vec(),
        groups: vec![
            group(Role::Pivot, 0, pivot),
            group(Role::Pincer, 1, first),
            group(Role::Pincer, 2, second),
        ],
        ..Step::new(technique, tenths)
    })
}
