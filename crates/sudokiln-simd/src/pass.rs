//! One branch-free pass over a vector's worth of lanes: propagate, then report on each lane.

use crate::candidates::{ALL_DIGITS, PIECES};
use crate::lanes::{GROUPS, LaneSet, Lanes};
use crate::sweep::sweep;
use crate::vector::Vector;

/// The spare word in which a pass leaves each lane's best cell to guess at: the cell in the low
/// seven bits under its score, or zero if no cell has two candidates.
pub(crate) const GUESS_WORD: usize = 81;
pub(crate) const GUESS_CELL_MASK: u16 = 0x7f;

/// The lanes that need scalar help. Each is in at most one set.
#[derive(Clone, Copy, Default)]
pub(crate) struct Report {
    pub(crate) dead: LaneSet,
    pub(crate) solved: LaneSet,
    pub(crate) stuck: LaneSet,
}

/// Runs a pass on every vector that has a `busy` lane.
///
/// # Safety
/// The processor must support the instructions of `V`.
#[allow(unsafe_code)]
#[inline(always)]
pub(crate) unsafe fn pass<V: Vector>(lanes: &mut Lanes, busy: LaneSet) -> Report {
    let mut report = Report::default();
    for group in (0..GROUPS).step_by(V::GROUPS) {
        let ours = busy & (LaneSet::MAX >> (32 - 8 * V::GROUPS) << (8 * group));
        if ours == 0 {
            continue;
        }
        // SAFETY: the caller vouches for the processor.
        let any = unsafe { V::load(&lanes.rows[0][0][group..]) };
        let mut cells = [any; 8 * PIECES];
        for (tile, rows) in cells.as_chunks_mut::<8>().0.iter_mut().zip(&lanes.rows) {
            let mut loaded = [any; 8];
            for (vector, row) in loaded.iter_mut().zip(rows) {
                // SAFETY: as above.
                *vector = unsafe { V::load(&row[group..]) };
            }
            *tile = transpose(loaded);
        }
        let found = propagate(&mut cells);
        for (tile, rows) in cells.as_chunks::<8>().0.iter().zip(&mut lanes.rows) {
            for (vector, row) in transpose(*tile).iter().zip(rows) {
                vector.store(&mut row[group..]);
            }
        }
        report.dead |= found.dead << (8 * group) & ours;
        report.solved |= found.solved << (8 * group) & ours;
        report.stuck |= found.stuck << (8 * group) & ours;
    }
    report
}

/// Three perfect shuffles transpose an 8x8 tile.
#[inline(always)]
fn transpose<V: Vector>(mut tile: [V; 8]) -> [V; 8] {
    for _ in 0..3 {
        let before = tile;
        for row in 0..4 {
            [tile[2 * row], tile[2 * row + 1]] = before[row].interleave(before[row + 4]);
        }
    }
    tile
}

#[inline(always)]
fn propagate<V: Vector>(cells: &mut [V; 8 * PIECES]) -> Report {
    for band in 0..3 {
        sweep::<V, 1, 9>(&mut cells[27 * band..]);
    }
    let before = checksum(cells);
    for stack in 0..3 {
        sweep::<V, 9, 1>(&mut cells[3 * stack..]);
    }
    let unchanged = checksum(cells).sub(before).zero_lanes();
    let alive = alive(cells);
    let (guess, open) = choose_guess(cells);
    cells[GUESS_WORD] = guess;
    let filled = open.zero_lanes();
    Report { dead: !alive, solved: alive & filled, stuck: alive & !filled & unchanged }
}

/// Masks only lose bits and 81 of them cannot overflow, so the sum changes whenever a cell does.
#[inline(always)]
fn checksum<V: Vector>(cells: &[V; 8 * PIECES]) -> V {
    let mut sum = cells[0].splat(0);
    for triad in cells[..81].as_chunks::<3>().0 {
        sum = sum.add(triad[0].add(triad[1]).add(triad[2]));
    }
    sum
}

/// The lanes in which every cell has a candidate and every house has every digit. With one
/// candidate in each cell, that is a solution.
#[inline(always)]
fn alive<V: Vector>(cells: &[V; 8 * PIECES]) -> LaneSet {
    let (none, all) = (cells[0].splat(0), cells[0].splat(ALL_DIGITS));
    let (mut everywhere, mut least) = (all, all);
    let mut columns = [none; 9];
    for band in cells[..81].as_chunks::<27>().0 {
        let mut rows = [none; 3];
        for block in 0..3 {
            let mut in_box = none;
            for (line, in_row) in rows.iter_mut().enumerate() {
                let at = 9 * line + 3 * block;
                let (a, b, c) = (band[at], band[at + 1], band[at + 2]);
                least = least.min(a.min(b).min(c));
                let triad = a.or(b).or(c);
                (in_box, *in_row) = (in_box.or(triad), in_row.or(triad));
            }
            everywhere = everywhere.and(in_box);
        }
        everywhere = everywhere.and(rows[0]).and(rows[1]).and(rows[2]);
        for (at, column) in columns.iter_mut().enumerate() {
            *column = column.or(band[at].or(band[at + 9]).or(band[at + 18]));
        }
    }
    for column in columns {
        everywhere = everywhere.and(column);
    }
    all.without(everywhere).zero_lanes() & !least.zero_lanes()
}

/// Picks the two-candidate cell whose houses have the most open cells. Also returns a vector that
/// is zero where no cell is open.
#[inline(always)]
fn choose_guess<V: Vector>(cells: &[V; 8 * PIECES]) -> (V, V) {
    let none = cells[0].splat(0);
    let point = none.splat(GUESS_CELL_MASK + 1);
    let (mut rows, mut columns, mut boxes) = ([none; 9], [none; 9], [none; 9]);
    let mut open = none;
    for (row, line) in cells[..81].as_chunks::<9>().0.iter().enumerate() {
        for block in 0..3 {
            let mut triad = none;
            for column in 3 * block..3 * block + 3 {
                let rest = line[column].without_lowest();
                open = open.or(rest);
                let weight = point.without(rest.where_zero(point));
                columns[column] = columns[column].add(weight);
                triad = triad.add(weight);
            }
            rows[row] = rows[row].add(triad);
            boxes[row / 3 * 3 + block] = boxes[row / 3 * 3 + block].add(triad);
        }
    }
    for (index, column) in columns.iter_mut().enumerate() {
        *column = column.add(none.splat(index as u16));
    }
    let mut best = none;
    for (row, line) in cells[..81].as_chunks::<9>().0.iter().enumerate() {
        let row_key = rows[row].add(none.splat(9 * row as u16));
        for block in 0..3 {
            let triad_key = row_key.add(boxes[row / 3 * 3 + block]);
            for column in 3 * block..3 * block + 3 {
                let rest = line[column].without_lowest();
                let key = rest.without_lowest().where_zero(triad_key.add(columns[column]));
                best = best.max(key.without(rest.where_zero(key)));
            }
        }
    }
    (best, open)
}
