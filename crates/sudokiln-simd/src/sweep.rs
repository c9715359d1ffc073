//! Propagation within one band or stack.
//!
//! A band is three lines crossing three boxes; each crossing is a *triad* of three cells.
//!
//! ```text
//!           box 0     box 1     box 2
//! line 0  [ a b c ] [ . . . ] [ . . . ]
//! line 1  [ . . . ] [ . . . ] [ . . . ]
//! line 2  [ . . . ] [ . . . ] [ . . . ]
//! ```
//!
//! A digit takes exactly one triad in each line and each box. A sweep never removes a solved digit
//! from the other cells of its own triad. The sweep in the other direction does, since there those
//! cells lie in different triads of one box. Contradictions show up as a cell or a house running
//! out of digits.
//!
//! The loops here avoid closures, which would not inherit the caller's target features.

use crate::unroll::unroll;
use crate::vector::Vector;

/// The other two of three.
pub(crate) const OTHERS: [[usize; 2]; 3] = [[1, 2], [2, 0], [0, 1]];

/// Sweeps the band or stack that starts at `cells[0]`. `ALONG` and `ACROSS` are the distances to
/// the next cell in the line and to the next line: 1 and 9 for a band, 9 and 1 for a stack. Returns
/// the sum of the new masks.
#[inline(always)]
pub(crate) fn sweep<V: Vector, const ALONG: usize, const ACROSS: usize>(cells: &mut [V]) -> V {
    let cells = &mut cells[..=8 * ALONG + 2 * ACROSS];
    let mut solved = [[cells[0]; 3]; 3];
    let mut present = solved;
    unroll!(line in 0..3 {
        unroll!(block in 0..3 {
            let at = line * ACROSS + block * 3 * ALONG;
            let (a, b, c) = (cells[at], cells[at + ALONG], cells[at + 2 * ALONG]);
            // `add` stands in for `or`, as it is one masked instruction on AVX-512. The two differ
            // only where a solved digit repeats, and such a lane is dead anyway.
            a.singles().add(b.singles()).add(c.singles()).spill(&mut solved[line][block]);
            a.or(b).or(c).spill(&mut present[line][block]);
        });
    });

    // A digit solved in one triad leaves the others of its line and box.
    let solved = reload_triads(&solved);
    unroll!(line in 0..3 {
        unroll!(block in 0..3 {
            let ([line_1, line_2], [block_1, block_2]) = (OTHERS[line], OTHERS[block]);
            V::reload(&present[line][block])
                .without(solved[line][block_1].or(solved[line][block_2]))
                .without(solved[line_1][block].or(solved[line_2][block]))
                .spill(&mut present[line][block]);
        });
    });

    // Reading the cells again beats the spills of keeping all 27 in registers.
    let cells: &mut [V] = &mut std::hint::black_box(cells)[..=8 * ALONG + 2 * ACROSS];
    let mut sum = cells[0].splat(0);
    unroll!(line in 0..3 {
        let present = reload_triads(&present);

        // Locked candidates: a digit stays in a triad only if the other two lines can hold it in
        // the other two boxes, one in each.
        let mut allowed = present[line];
        unroll!(block in 0..3 {
            let ([line_1, line_2], [block_1, block_2]) = (OTHERS[line], OTHERS[block]);
            let straight = present[line_1][block_1].and(present[line_2][block_2]);
            let crossed = present[line_1][block_2].and(present[line_2][block_1]);
            allowed[block] = allowed[block].and(straight.or(crossed));
        });

        // Hidden singles: a digit that must lie in a triad and has one cell there.
        unroll!(block in 0..3 {
            let (at, [block_1, block_2]) = (line * ACROSS + block * 3 * ALONG, OTHERS[block]);
            let (a, b, c) = (cells[at], cells[at + ALONG], cells[at + 2 * ALONG]);
            let twice = a.and(b).or(c.and(a.or(b)));
            let needed = allowed[block].without(allowed[block_1].or(allowed[block_2]));
            let hidden = needed.without(twice);
            cells[at] = a.narrow(hidden, allowed[block]);
            cells[at + ALONG] = b.narrow(hidden, allowed[block]);
            cells[at + 2 * ALONG] = c.narrow(hidden, allowed[block]);
            let in_triad = cells[at].add(cells[at + ALONG]).add(cells[at + 2 * ALONG]);
            sum = sum.add(in_triad).computed_now();
        });
    });
    sum
}

#[inline(always)]
fn reload_triads<V: Vector>(triads: &[[V; 3]; 3]) -> [[V; 3]; 3] {
    unroll!([line in [0, 1, 2] => V::reload_three(&triads[line])])
}
