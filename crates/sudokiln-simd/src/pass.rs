//! One branch-free pass over a vector's worth of lanes: propagate, then report on each lane.
//!
//! Seeded output rests on the classic pass deducing singles and locked candidates, and nothing
//! more.

use std::mem::MaybeUninit;

use crate::candidates::{ALL_DIGITS, PIECES};
use crate::houses::{self, Houses};
use crate::lanes::{GROUPS, LaneSet, Lanes};
use crate::sweep::sweep;
use crate::unroll::unroll;
use crate::vector::Vector;

/// The index of the spare word in which a pass leaves each lane's best cell to guess at. The low
/// seven bits are the cell and the rest its score. The word is zero if the pass found no cell.
pub(crate) const GUESS_WORD: usize = 81;
pub(crate) const GUESS_CELL_MASK: u16 = 0x7f;

/// A power of two above the number of words in a position.
pub(crate) const CELL_SLOTS: usize = 128;

/// The lanes that need scalar help. Each is in at most one set.
#[derive(Clone, Copy, Default)]
pub(crate) struct Report {
    pub(crate) dead: LaneSet,
    pub(crate) solved: LaneSet,
    pub(crate) stuck: LaneSet,
}

impl Report {
    /// Adds the report of the vector whose first eight lanes are `group`.
    #[inline(always)]
    fn add(&mut self, found: Self, group: usize) {
        self.dead |= found.dead << (8 * group);
        self.solved |= found.solved << (8 * group);
        self.stuck |= found.stuck << (8 * group);
    }
}

/// Runs a pass on every vector that has a `busy` lane. If it `chooses`, it sets the [`GUESS_WORD`]
/// of the stuck lanes.
///
/// # Safety
/// The processor must support the instructions of `V`.
#[allow(unsafe_code)]
#[inline(always)]
pub(crate) unsafe fn pass<V: Vector>(lanes: &mut Lanes, busy: LaneSet, chooses: bool) -> Report {
    let mut report = Report::default();
    for group in (0..GROUPS).step_by(V::GROUPS) {
        let ours = busy >> (8 * group) & LaneSet::MAX >> (32 - 8 * V::GROUPS);
        if ours == 0 {
            continue;
        }
        let mut tiles = [const { MaybeUninit::uninit() }; PIECES];
        // SAFETY: the caller vouches for the processor.
        let tiles = unsafe { load_tiles::<V>(lanes, group, &mut tiles) };
        let found = propagate(&mut tiles.as_flattened_mut()[..=GUESS_WORD], ours, chooses);
        for (tile, rows) in tiles.iter().zip(&mut lanes.rows) {
            for (vector, row) in transpose(*tile).iter().zip(rows) {
                vector.store(&mut row[group..]);
            }
        }
        report.add(found, group);
    }
    report
}

/// [`pass`] under a table of `houses`. It transposes only the pieces that hold the grid's cells,
/// and the last piece, which holds the guess.
///
/// # Safety
/// The processor must support the instructions of `V`.
#[allow(unsafe_code)]
#[inline(always)]
pub(crate) unsafe fn pass_under<V: Vector>(
    houses: &Houses,
    lanes: &mut Lanes,
    busy: LaneSet,
    chooses: bool,
) -> Report {
    let mut report = Report::default();
    // SAFETY: the caller vouches for the processor.
    let mut tiles = [[unsafe { V::load(&lanes.rows[0][0]) }; 8]; CELL_SLOTS / 8];
    let used = houses.cell_count().div_ceil(8).min(PIECES - 1);
    for group in (0..GROUPS).step_by(V::GROUPS) {
        let ours = busy >> (8 * group) & LaneSet::MAX >> (32 - 8 * V::GROUPS);
        if ours == 0 {
            continue;
        }
        for piece in (0..used).chain([PIECES - 1]) {
            tiles[piece] = transpose(unroll!([row in [0, 1, 2, 3, 4, 5, 6, 7] => {
            // SAFETY: the caller vouches for the processor.
            unsafe { V::load(&lanes.rows[piece][row][group..]) }
            }]));
        }
        let cells = tiles.as_flattened_mut().first_chunk_mut().expect("the tiles fill the slots");
        let found = houses::pass::propagate(houses, cells, ours, chooses);
        for piece in (0..used).chain([PIECES - 1]) {
            for (vector, row) in transpose(tiles[piece]).iter().zip(&mut lanes.rows[piece]) {
                vector.store(&mut row[group..]);
            }
        }
        report.add(found, group);
    }
    report
}

/// Fills `tiles` with one vector for each cell of the lanes from `group` on. Starting from
/// uninitialised memory spares each pass 88 vector stores.
///
/// # Safety
/// The processor must support the instructions of `V`.
#[allow(unsafe_code)]
#[inline(always)]
unsafe fn load_tiles<'t, V: Vector>(
    lanes: &Lanes,
    group: usize,
    tiles: &'t mut [MaybeUninit<[V; 8]>; PIECES],
) -> &'t mut [[V; 8]; PIECES] {
    for (tile, rows) in tiles.iter_mut().zip(&lanes.rows) {
        let loaded = unroll!([row in [0, 1, 2, 3, 4, 5, 6, 7] => {
            // SAFETY: the caller vouches for the processor.
            unsafe { V::load(&rows[row][group..]) }
        }]);
        tile.write(transpose(loaded));
    }
    // SAFETY: every tile has been written, and `MaybeUninit` has the layout of its content.
    unsafe { &mut *std::ptr::from_mut(tiles).cast() }
}

/// Three perfect shuffles transpose an 8x8 tile.
#[inline(always)]
fn transpose<V: Vector>(mut tile: [V; 8]) -> [V; 8] {
    unroll!(_round in 0..3 {
        let before = tile;
        unroll!(row in [0, 1, 2, 3] {
            [tile[2 * row], tile[2 * row + 1]] = before[row].interleave(before[row + 4]);
        });
    });
    tile
}

#[inline(always)]
fn propagate<V: Vector>(cells: &mut [V], busy: LaneSet, chooses: bool) -> Report {
    let mut before = cells[0].splat(0);
    for band in 0..3 {
        before = before.add(sweep::<V, 1, 9>(&mut cells[27 * band..]));
    }
    let mut after = cells[0].splat(0);
    for stack in 0..3 {
        after = after.add(sweep::<V, 9, 1>(&mut cells[3 * stack..]));
    }
    // Masks only lose bits and 81 of them cannot overflow, so the sum changes whenever a cell does.
    let unchanged = after.sub(before).zero_lanes();
    // In a live lane each row has every digit, so its masks add up to at least `ALL_DIGITS`, and to
    // exactly that only if each digit has one place.
    let filled = after.sub(after.splat(9 * ALL_DIGITS)).zero_lanes();
    let alive = alive(cells) & busy;
    let stuck = alive & !filled & unchanged;
    if stuck != 0 && chooses {
        cells[GUESS_WORD] = choose_guess(cells);
    }
    Report { dead: busy & !alive, solved: alive & filled, stuck }
}

/// The lanes in which every cell has a candidate and every house has every digit. With one
/// candidate in each cell, that is a solution.
#[inline(always)]
fn alive<V: Vector>(cells: &[V]) -> LaneSet {
    let (none, all) = (cells[0].splat(0), cells[0].splat(ALL_DIGITS));
    let (mut everywhere, mut least) = (all, all);
    let mut columns = [[none; 3]; 3];
    for band in cells[..81].as_chunks::<27>().0 {
        let mut rows = [none; 3];
        unroll!(block in 0..3 {
            let (mut in_box, mut in_columns) = (none, V::reload_three(&columns[block]));
            unroll!(line in 0..3 {
                let at = 9 * line + 3 * block;
                let (a, b, c) = (band[at], band[at + 1], band[at + 2]);
                least = least.min(a.min(b).min(c)).computed_now();
                let triad = a.or(b).or(c);
                (in_box, rows[line]) = (in_box.or(triad), rows[line].or(triad));
                in_columns = [in_columns[0].or(a), in_columns[1].or(b), in_columns[2].or(c)];
            });
            everywhere = everywhere.and(in_box).computed_now();
            unroll!(column in 0..3 { in_columns[column].spill(&mut columns[block][column]) });
        });
        everywhere = everywhere.and(rows[0]).and(rows[1]).and(rows[2]);
    }
    for column in columns.as_flattened() {
        everywhere = everywhere.and(*column);
    }
    all.without(everywhere).zero_lanes() & !least.zero_lanes()
}

/// Picks the two-candidate cell whose houses have the most open cells.
#[inline(always)]
fn choose_guess<V: Vector>(cells: &[V]) -> V {
    let (none, one) = (cells[0].splat(0), cells[0].splat(1));
    let point = none.splat(GUESS_CELL_MASK + 1);
    let bands = cells[..81].as_chunks::<27>().0;
    let (mut rows, mut boxes, mut columns) = ([[none; 3]; 3], [[none; 3]; 3], [none; 9]);
    for ((band, rows), boxes) in bands.iter().zip(&mut rows).zip(&mut boxes) {
        let mut triads = [[none; 3]; 3];
        unroll!(line in 0..3 {
            unroll!(column in [0, 1, 2, 3, 4, 5, 6, 7, 8] {
                let is_open = band[9 * line + column].without_lowest().min(one);
                columns[column] = columns[column].add(is_open);
                triads[line][column / 3] = triads[line][column / 3].add(is_open);
            });
        });
        unroll!(at in 0..3 {
            rows[at] = triads[at][0].add(triads[at][1]).add(triads[at][2]).mul(point);
            boxes[at] = triads[0][at].add(triads[1][at]).add(triads[2][at]).mul(point);
        });
    }
    for (index, column) in columns.iter_mut().enumerate() {
        *column = column.mul(point).add(none.splat(index as u16));
    }
    let (mut best, mut row_start) = ([none; 3], none);
    for ((band, rows), boxes) in bands.iter().zip(&rows).zip(&boxes) {
        unroll!(line in 0..3 {
            let row_key = rows[line].add(row_start);
            unroll!(column in [0, 1, 2, 3, 4, 5, 6, 7, 8] {
                let key = row_key.add(boxes[column / 3]).add(columns[column]);
                let rest = band[9 * line + column].without_lowest();
                let key = rest.without_lowest().where_zero(key);
                best[column % 3] = best[column % 3].max(key.without(rest.where_zero(key)));
            });
            row_start = row_start.add(none.splat(9));
        });
    }
    best[0].max(best[1]).max(best[2])
}
