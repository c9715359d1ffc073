//! Aligned exclusion: combinations of digits in two or three cells that would empty a common peer.
//!
//! Evidence: `cells` are the two or three cells. Each group is one common peer that they could
//! leave without candidates, with its candidates.

use smallvec::SmallVec;

use super::board::at_most;
use super::{Board, Found, Group, Role, Step, Technique};
use crate::model::{CellSet, Meter, bits};
use crate::{Cell, DigitSet};

// The values, in tenths.
pub(super) const ALIGNED_PAIR_EXCLUSION: u8 = 62;
pub(super) const ALIGNED_TRIPLET_EXCLUSION: u8 = 75;

pub(super) fn pair(board: &Board<'_>, meter: &mut Meter<'_>) -> Found {
    each_pair(board, 2, meter, |cells, common, around| around.exclude(&cells, common))
}

pub(super) fn triplet(board: &Board<'_>, meter: &mut Meter<'_>) -> Found {
    let small_peers = |cell| {
        let (mut list, mut listed) = (SmallVec::<[Cell; 16]>::new(), CellSet::default());
        for peer in board.empty_peers(cell).filter(|&peer| is_small(board, peer, 3)) {
            list.extend((!listed.contains(peer)).then_some(peer));
            listed.insert(peer);
        }
        list
    };
    let small_peers: Vec<_> = board.geometry().cells().map(small_peers).collect();
    each_pair(board, 3, meter, |[first, second], common, around| {
        let listed = board.geometry().peer_set(first);
        let others = small_peers[second.index()].iter().filter(|&&peer| !listed.contains(peer));
        let thirds = small_peers[first.index()].iter().chain(others);
        thirds.copied().find_map(|third| {
            let common = common & around.seen_by(third);
            let is_promising = !at_most_one(common) & (third != first) & (third != second);
            is_promising.then(|| around.exclude(&[first, second, third], common)).flatten()
        })
    })
}

fn is_small(board: &Board<'_>, cell: Cell, most: usize) -> bool {
    let digits = board.candidates(cell).mask();
    at_most(digits, most) & !at_most(digits, 1)
}

fn at_most_one(mask: u64) -> bool {
    mask & mask.wrapping_sub(1) == 0
}

/// Tries each pair of cells that has two or more common peers of at most `most` candidates.
fn each_pair(
    board: &Board<'_>,
    most: usize,
    meter: &mut Meter<'_>,
    mut attempt: impl FnMut([Cell; 2], u64, &Surroundings<'_>) -> Option<Step>,
) -> Found {
    let geometry = board.geometry();
    let is_open = |&cell: &Cell| !at_most(board.candidates(cell).mask(), 1);
    let open: Vec<_> = geometry.cells().filter(is_open).collect();
    let small: CellSet = open.iter().copied().filter(|&cell| is_small(board, cell, most)).collect();
    let mut around =
        Surroundings { board, small: Vec::new(), seen: vec![0; geometry.cell_count()] };
    let all_fit = small.len() <= Surroundings::CAPACITY;
    for (at, &second) in open.iter().enumerate() {
        if at == 0 || !all_fit {
            around.move_to(if all_fit { small } else { small & *geometry.peer_set(second) });
        }
        let seen = around.seen_by(second);
        meter.spend((at * seen.count_ones() as usize * (most - 1).pow(3) / 256) as u64)?;
        let pairs = open[..at].iter().map(|&first| (first, around.seen_by(first) & seen));
        let mut pairs = pairs.filter(|&(_, common)| !at_most_one(common));
        if let Some(step) = pairs.find_map(|(first, it)| attempt([first, second], it, &around)) {
            return Ok(Some(step));
        }
    }
    Ok(None)
}

/// The *small* cells, which have so few candidates that the pattern could take them all. It lists
/// those of the whole grid or, if they exceed the capacity, those that one cell sees. A set of them
/// is a bit mask of indices into `small`.
struct Surroundings<'b> {
    board: &'b Board<'b>,
    small: Vec<(Cell, DigitSet)>,
    /// For each cell of the grid, the set of small cells that it sees.
    seen: Vec<u64>,
}

impl Surroundings<'_> {
    /// The bits in a mask. No cell of a classic grid has more peers than this.
    const CAPACITY: usize = 64;

    fn move_to(&mut self, small: CellSet) {
        self.small.clear();
        self.small.extend(
            small.iter().take(Self::CAPACITY).map(|cell| (cell, self.board.candidates(cell))),
        );
        self.seen.fill(0);
        for (at, &(cell, _)) in self.small.iter().enumerate() {
            for peer in self.board.geometry().peers(cell) {
                self.seen[peer.index()] |= 1 << at;
            }
        }
    }

    fn seen_by(&self, cell: Cell) -> u64 {
        self.seen[cell.index()]
    }

    /// The step from two or three `cells` with these `common` peers, if it eliminates anything.
    #[inline]
    fn exclude(&self, cells: &[Cell], common: u64) -> Option<Step> {
        let board = self.board;
        let held = cells.iter().fold(DigitSet::EMPTY, |all, &cell| all | board.candidates(cell));
        let is_at_risk = |at: usize| self.small[at].1.is_subset(held);
        let at_risk = bits(common).fold(0, |all, at| all | u64::from(is_at_risk(at)) << at);
        // With one peer at risk it would be a naked subset or a wing, which come earlier.
        if at_most_one(at_risk) {
            return None;
        }
        let kept = self.survivors(cells, at_risk)?;
        let lost = |(&cell, kept)| board.candidates_in([cell], held - kept);
        let group = |(cell, digits)| Group { role: Role::Set, cells: vec![cell], digits };
        let (technique, tenths) = match cells.len() {
            2 => (Technique::AlignedPairExclusion, ALIGNED_PAIR_EXCLUSION),
            _ => (Technique::AlignedTripletExclusion, ALIGNED_TRIPLET_EXCLUSION),
        };
        Some(Step {
            eliminations: cells.iter().zip(kept).flat_map(lost).collect(),
            cells: cells.to_vec(),
            groups: bits(at_risk).map(|at| group(self.small[at])).collect(),
            ..Step::new(technique, tenths)
        })
    }

    /// For each of `cells`, the digits that appear in some combination that empties no peer in
    /// `at_risk`. `None` if every candidate does.
    fn survivors(&self, cells: &[Cell], at_risk: u64) -> Option<[DigitSet; 3]> {
        let last = cells.len() - 1;
        let held =
            [0, 1, 2].map(|at| cells.get(at).map_or(0, |&it| self.board.candidates(it).mask()));
        let all_if = |condition: bool| u32::from(condition).wrapping_neg();
        let sees = |a: usize, b: usize| {
            all_if(self.board.geometry().peer_set(cells[a]).contains(cells[b]))
        };
        // What the last cell may still hold once the others have taken these digits.
        let allowed = |taken: u32, free: u32| {
            bits(at_risk).fold(free, |free, at| {
                let left = self.small[at].1.mask() & !taken;
                free & !(left & all_if(at_most(left, 1))) & all_if(left != 0)
            })
        };
        let (first_second, first_last, second_last) = (sees(0, 1), sees(0, last), sees(1, last));
        let mut kept = [0; 3];
        for first in bits(held[0]).map(|digit| 1 << digit) {
            let free = held[last] & !(first & first_last);
            if last == 1 {
                let left = allowed(first, free);
                kept = [kept[0] | first & all_if(left != 0), kept[1] | left, 0];
                continue;
            }
            for second in bits(held[1] & !(first & first_second)).map(|digit| 1 << digit) {
                let left = allowed(first | second, free & !(second & second_last));
                let stands = all_if(left != 0);
                kept = [kept[0] | first & stands, kept[1] | second & stands, kept[2] | left];
                if (left != 0) & (kept[1] == held[1]) & (kept[2] == held[2]) {
                    break;
                }
            }
        }
        (kept != held).then(|| kept.map(DigitSet::from_mask))
    }
}
