//! One search at a time, for callers with too few jobs to fill the lanes.
//!
//! A pass over the lanes takes as long for one puzzle as for sixteen. Here a single position is
//! spread over nine vectors instead: one for each place in a box, with a lane for each box.
//!
//! ```text
//! places[row % 3][column % 3] = [ box 0  box 1  box 2  - | box 3  box 4  box 5  - |
//!                                 box 6  box 7  box 8  - |   -      -      -    - ]
//! ```
//!
//! The spare lanes hold zero. Propagation and the choice of guess are exactly those of the lanes,
//! so both meet the solutions in the same order.

use crate::candidates::{ALL_DIGITS, Candidates, Piece};
use crate::jobs::{Ending, Jobs, PATIENCE, first_digit};
use crate::lanes::LaneSet;
use crate::pass::GUESS_CELL_MASK;
use crate::sweep::OTHERS;
use crate::unroll::unroll;
use crate::vector::Vector;

/// A vector of sixteen lanes, with a lane for each box, that can rotate the boxes of a band or
/// stack.
pub(crate) trait BoxVector: Vector {
    /// Gives each box the value of the next box in its band, and of the one after.
    fn along_band(self) -> [Self; 2];

    /// The same for its stack.
    fn along_stack(self) -> [Self; 2];
}

/// The lanes that hold a box.
const BOXES: LaneSet = 0x777;

/// Passes between calls of [`Jobs::keep_going`]. So many count as one pass over all the lanes.
const PASSES_PER_POLL: u64 = 32;

type Places<V> = [[V; 3]; 3];

/// The nine vectors in memory.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Position([[Piece; 2]; 9]);

/// For each cell, its word in a [`Position`].
const WORDS: [u8; 81] = {
    let mut words = [0; 81];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        words[cell as usize] = (row % 3 * 3 + column % 3) * 16 + row / 3 * 4 + column / 3;
        cell += 1;
    }
    words
};

impl Position {
    #[inline(always)]
    fn word(&mut self, cell: usize) -> &mut u16 {
        &mut self.0.as_flattened_mut().as_flattened_mut()[usize::from(WORDS[cell])]
    }

    #[inline(always)]
    fn write_to(&mut self, candidates: &mut Candidates) {
        for (cell, mask) in candidates.0.as_flattened_mut()[..81].iter_mut().enumerate() {
            *mask = *self.word(cell);
        }
    }
}

/// Runs each job to its end in turn.
///
/// # Safety
/// The processor must support the instructions of `V`.
#[allow(unsafe_code)]
#[inline(always)]
pub(crate) unsafe fn run<V: BoxVector>(jobs: &mut dyn Jobs) {
    let (mut candidates, mut position) = (Candidates::OPEN, Position([[[0; 8]; 2]; 9]));
    let mut branches = Vec::new();
    while let Some(job) = jobs.start(&mut candidates) {
        for cell in 0..81 {
            *position.word(cell) = candidates.get(cell);
        }
        let (mut passes, mut last_news, mut next_poll) = (0, 0, 0);
        let ending = loop {
            if passes >= next_poll {
                next_poll += PASSES_PER_POLL;
                if !jobs.keep_going() {
                    break Ending::Abandoned;
                }
            }
            // SAFETY: the caller vouches for the processor.
            let mut places = unroll!([row in [0, 1, 2] => unroll!([column in [0, 1, 2] => unsafe {
                V::load(&position.0[3 * row + column])
            }])]);
            let state = settle(&mut places, &mut passes);
            for (vector, pieces) in places.as_flattened().iter().zip(&mut position.0) {
                vector.store(pieces);
            }
            match state {
                State::Stuck if passes - last_news > PATIENCE => break Ending::TooHard,
                State::Stuck => {
                    let cell = guess_cell(&places).unwrap_or_else(|| {
                        position.write_to(&mut candidates);
                        candidates.narrowest_cell()
                    });
                    let digits = *position.word(cell);
                    let first = first_digit(digits, jobs.favourite(job, cell));
                    branches.push((position, cell, digits & !first));
                    *position.word(cell) = first;
                    continue;
                }
                State::Solved => {
                    position.write_to(&mut candidates);
                    if !jobs.solved(job, &candidates) {
                        break Ending::Satisfied;
                    }
                    last_news = passes;
                }
                State::Dead => {}
            }
            let Some((branch, cell, digits)) = branches.pop() else { break Ending::Exhausted };
            position = branch;
            *position.word(cell) = digits;
        };
        branches.clear();
        jobs.ended(job, ending, false);
    }
}

enum State {
    Dead,
    Solved,
    Stuck,
}

#[inline(always)]
fn settle<V: BoxVector>(places: &mut Places<V>, passes: &mut u64) -> State {
    loop {
        *passes += 1;
        sweep::<V, false>(places);
        let before = *places;
        let mut across = transposed(places);
        sweep::<V, true>(&mut across);
        *places = transposed(&across);

        let [mut changed, mut open, mut in_box] = [places[0][0].splat(0); 3];
        let [mut least, mut everywhere] = [changed.splat(ALL_DIGITS); 2];
        unroll!(line in 0..3 {
            unroll!(at in 0..3 {
                let digits = places[line][at];
                changed = changed.or(before[line][at].without(digits));
                open = open.or(digits.without_lowest());
                least = least.min(digits);
            });
            let [in_row, in_column] = [any_of(places[line]), any_of(across[line])];
            let ([row_1, row_2], [column_1, column_2]) = (in_row.along_band(), in_column.along_stack());
            everywhere = everywhere.and(in_row.or(row_1).or(row_2));
            everywhere = everywhere.and(in_column.or(column_1).or(column_2));
            in_box = in_box.or(in_row);
        });
        let missing = least.splat(ALL_DIGITS).without(everywhere.and(in_box));
        if (!missing.zero_lanes() | least.zero_lanes()) & BOXES != 0 {
            return State::Dead;
        } else if open.zero_lanes() & BOXES == BOXES {
            return State::Solved;
        } else if changed.zero_lanes() & BOXES == BOXES {
            return State::Stuck;
        }
    }
}

#[inline(always)]
fn any_of<V: Vector>([a, b, c]: [V; 3]) -> V {
    a.or(b).or(c)
}

#[inline(always)]
fn transposed<V: Vector>(places: &Places<V>) -> Places<V> {
    unroll!([column in [0, 1, 2] => unroll!([row in [0, 1, 2] => places[row][column]])])
}

#[inline(always)]
fn others<V: BoxVector, const STACKS: bool>(triads: V) -> [V; 2] {
    if STACKS { triads.along_stack() } else { triads.along_band() }
}

/// The rules of [`crate::sweep`], on three bands or stacks at once.
#[inline(always)]
fn sweep<V: BoxVector, const STACKS: bool>(lines: &mut Places<V>) {
    let solved = unroll!([line in [0, 1, 2] => {
        let [a, b, c] = lines[line];
        a.singles().add(b.singles()).add(c.singles())
    }]);
    let present = unroll!([line in [0, 1, 2] => {
        let ([line_1, line_2], [block_1, block_2]) = (OTHERS[line], others::<V, STACKS>(solved[line]));
        any_of(lines[line]).without(solved[line_1].or(solved[line_2])).without(block_1.or(block_2))
    }]);
    let beside = unroll!([line in [0, 1, 2] => others::<V, STACKS>(present[line])]);
    unroll!(line in 0..3 {
        let (one, two) = (beside[OTHERS[line][0]], beside[OTHERS[line][1]]);
        let allowed = present[line].and(one[0].and(two[1]).or(one[1].and(two[0])));
        let ([block_1, block_2], [a, b, c]) = (others::<V, STACKS>(allowed), lines[line]);
        let twice = a.and(b).or(c.and(a.or(b)));
        let hidden = allowed.without(twice).without(block_1.or(block_2));
        lines[line] = unroll!([at in [0, 1, 2] => lines[line][at].narrow(hidden, allowed)]);
    });
}

/// The two-candidate cell whose houses have the most open cells, if there is such a cell.
#[inline(always)]
fn guess_cell<V: BoxVector>(places: &Places<V>) -> Option<usize> {
    let none = places[0][0].splat(0);
    let (mut in_rows, mut in_columns) = ([none; 3], [none; 3]);
    unroll!(row in 0..3 {
        unroll!(column in 0..3 {
            let is_open = places[row][column].without_lowest().min(none.splat(1));
            in_rows[row] = in_rows[row].add(is_open);
            in_columns[column] = in_columns[column].add(is_open);
        });
    });
    let in_box = in_rows[0].add(in_rows[1]).add(in_rows[2]);
    unroll!(at in 0..3 {
        let ([row_1, row_2], [column_1, column_2]) =
            (in_rows[at].along_band(), in_columns[at].along_stack());
        let point = none.splat(GUESS_CELL_MASK + 1);
        let row = in_rows[at].add(row_1).add(row_2).add(in_box);
        in_rows[at] = row.mul(point).add(none.splat(9 * at as u16));
        let column = in_columns[at].add(column_1).add(column_2);
        in_columns[at] = column.mul(point).add(none.splat(at as u16));
    });
    let mut best = none;
    unroll!(row in 0..3 {
        unroll!(column in 0..3 {
            let rest = places[row][column].without_lowest();
            let key = rest.without_lowest().where_zero(in_rows[row].add(in_columns[column]));
            best = best.max(key.without(rest.where_zero(key)));
        });
    });
    const CORNERS: [u16; 16] = [0, 3, 6, 0, 27, 30, 33, 0, 54, 57, 60, 0, 0, 0, 0, 0];
    let mut keys = [[0; 8]; 2];
    best.store(&mut keys);
    let mut top = 0;
    for (key, corner) in keys.as_flattened().iter().zip(CORNERS) {
        top = top.max(key + corner);
    }
    (top > GUESS_CELL_MASK).then_some(usize::from(top & GUESS_CELL_MASK))
}
