//! Aligned exclusion: combinations of digits in two or three cells that would empty a common peer.
//!
//! Evidence: `cells` are the two or three cells. Each group is a set of one common peer that some
//! combination would empty, with its candidates.

use super::board::at_most;
use super::{Board, Found, Group, Role, Step, Technique};
use crate::model::{CellSet, Meter};
use crate::{Cell, DigitSet};

pub(super) fn pair(board: &Board<'_>, meter: &mut Meter<'_>) -> Found {
    each_pair(board, 2, meter, |cells, common| exclude(board, &cells, common))
}

pub(super) fn triplet(board: &Board<'_>, meter: &mut Meter<'_>) -> Found {
    let small_peers = |cell| {
        let mut seen = CellSet::default();
        let is_new = |&peer: &Cell| !seen.contains(peer) && (seen.insert(peer), true).1;
        board.empty_peers(cell).filter(|&peer| is_small(board, peer, 3)).filter(is_new).collect()
    };
    let small_peers: Vec<Vec<Cell>> = board.geometry().cells().map(small_peers).collect();
    let mut common = Vec::new();
    each_pair(board, 3, meter, |[first, second], seen_by_two| {
        let seen_by_first = board.geometry().peer_set(first);
        let others = small_peers[second.index()].iter().filter(|&&c| !seen_by_first.contains(c));
        let thirds = small_peers[first.index()].iter().chain(others);
        thirds.filter(|&&third| third != first && third != second).find_map(|&third| {
            let peers = board.geometry().peer_set(third);
            common.clear();
            common.extend(seen_by_two.iter().filter(|&&cell| peers.contains(cell)));
            exclude(board, &[first, second, third], &common)
        })
    })
}

fn is_small(board: &Board<'_>, cell: Cell, most: usize) -> bool {
    let digits = board.candidates(cell).mask();
    at_most(digits, most) & !at_most(digits, 1)
}

/// Tries each pair of cells that has two or more common peers of at most `most` candidates.
fn each_pair(
    board: &Board<'_>,
    most: usize,
    meter: &mut Meter<'_>,
    mut attempt: impl FnMut([Cell; 2], &[Cell]) -> Option<Step>,
) -> Found {
    let geometry = board.geometry();
    let open: Vec<_> = geometry.cells().filter(|&cell| board.candidates(cell).len() > 1).collect();
    let (mut small, mut common) = (Vec::new(), Vec::new());
    for (at, &second) in open.iter().enumerate() {
        small.clear();
        small.extend(geometry.peers(second).iter().filter(|&&peer| is_small(board, peer, most)));
        if small.len() < 2 {
            continue;
        }
        meter.spend((at * small.len() * (most - 1).pow(4) / 256) as u64)?;
        for &first in &open[..at] {
            let peers = geometry.peer_set(first);
            common.clear();
            common.extend(small.iter().filter(|&&cell| peers.contains(cell)));
            if common.len() >= 2
                && let Some(step) = attempt([first, second], &common)
            {
                return Ok(Some(step));
            }
        }
    }
    Ok(None)
}

/// The step from two or three `cells` with these `common` small peers, if it eliminates anything.
fn exclude(board: &Board<'_>, cells: &[Cell], common: &[Cell]) -> Option<Step> {
    let held = cells.iter().fold(DigitSet::EMPTY, |all, &cell| all | board.candidates(cell));
    let at_risk = common.iter().copied().filter(|&cell| board.candidates(cell).is_subset(held));
    if common.len() < 2 || at_risk.clone().next().is_none() {
        return None;
    }
    let kept = survivors(board, cells, common);
    let lost = cells.iter().zip(kept).map(|(&cell, kept)| (cell, board.candidates(cell) - kept));
    if lost.clone().all(|(_, digits)| digits.is_empty()) {
        return None;
    }
    let (technique, tenths) = match cells.len() {
        2 => (Technique::AlignedPairExclusion, 62),
        _ => (Technique::AlignedTripletExclusion, 75),
    };
    let group = |cell| Group { role: Role::Set, cells: vec![cell], digits: board.candidates(cell) };
    Some(Step {
        eliminations: lost.flat_map(|(cell, digits)| board.candidates_in([cell], digits)).collect(),
        cells: cells.to_vec(),
        groups: at_risk.map(group).collect(),
        ..Step::new(technique, tenths)
    })
}

/// For each of `cells`, the digits that appear in some allowed combination.
fn survivors(board: &Board<'_>, cells: &[Cell], common: &[Cell]) -> [DigitSet; 3] {
    let last = cells.len() - 1;
    let held = |at: usize| board.candidates(cells[at]);
    let clash = |a: usize, b: usize, digits| {
        let sees = board.geometry().peer_set(cells[a]).contains(cells[b]);
        if sees { digits } else { DigitSet::EMPTY }
    };
    // What the last cell may still hold once the others have taken these digits.
    let allowed = |taken: DigitSet, free: DigitSet| {
        common.iter().fold(free, |free, &cell| {
            let left = board.candidates(cell) - taken;
            let barred = if left.is_empty() { free } else { left };
            if at_most(left.mask(), 1) { free - barred } else { free }
        })
    };
    let mut kept = [DigitSet::EMPTY; 3];
    for first in held(0).iter().map(DigitSet::only) {
        let free = held(last) - clash(0, last, first);
        if last == 1 {
            let left = allowed(first, free);
            kept[0] |= if left.is_empty() { left } else { first };
            kept[1] |= left;
            continue;
        }
        for second in (held(1) - clash(0, 1, first)).iter().map(DigitSet::only) {
            let left = allowed(first | second, free - clash(1, 2, second));
            if !left.is_empty() {
                kept = [kept[0] | first, kept[1] | second, kept[2] | left];
            }
        }
    }
    kept
}
