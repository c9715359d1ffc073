//! The positions of all lanes, in a layout that suits both vector and scalar code.
//!
//! A pass wants one vector for each cell. Scalar code wants a lane's cells side by side, since
//! moving 81 scattered words for each guess would cost more than the passes. So the state is kept
//! half transposed, as 8x8 tiles:
//!
//! ```text
//!                    group 0      group 1      group 2      group 3
//! rows[piece][0]  [ lane 0     | lane 8     | lane 16    | lane 24    ]  each entry holds cells
//! rows[piece][1]  [ lane 1     | lane 9     | lane 17    | lane 25    ]  8 * piece .. 8 * piece + 8
//!      ...
//! rows[piece][7]  [ lane 7     | lane 15    | lane 23    | lane 31    ]
//! ```
//!
//! A lane moves as eleven 16-byte copies, and a pass turns tiles into cell vectors with the
//! interleaves that every instruction set has. A vector covers one, two or four groups.

use crate::candidates::{Candidates, PIECES, Piece};

/// How many searches run at once.
pub(crate) const LANES: usize = 32;

/// Groups of eight lanes.
pub(crate) const GROUPS: usize = LANES / 8;

/// One bit for each lane.
pub(crate) type LaneSet = u32;

#[repr(align(64))]
pub(crate) struct Lanes {
    pub(crate) rows: [[[Piece; GROUPS]; 8]; PIECES],
}

impl Lanes {
    #[inline]
    pub(crate) const fn new() -> Self {
        Self { rows: [[[[0; 8]; GROUPS]; 8]; PIECES] }
    }

    #[inline]
    pub(crate) fn read(&self, lane: usize, position: &mut Candidates) {
        for (piece, rows) in position.0.iter_mut().zip(&self.rows) {
            *piece = rows[lane % 8][lane / 8 % GROUPS];
        }
    }

    #[inline]
    pub(crate) fn write(&mut self, lane: usize, position: &Candidates) {
        for (piece, rows) in position.0.iter().zip(&mut self.rows) {
            rows[lane % 8][lane / 8 % GROUPS] = *piece;
        }
    }

    #[inline]
    pub(crate) fn word(&mut self, lane: usize, index: usize) -> &mut u16 {
        &mut self.rows[index / 8][lane % 8][lane / 8 % GROUPS][index % 8]
    }
}
