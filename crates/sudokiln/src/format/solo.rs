//! What reading and writing Solo's game IDs share.

/// The open borders that `z` stands for. Unlike the other letters, no wall follows them.
pub(super) const LONGEST_RUN: usize = 26;

/// Each pair of neighbouring cells in Solo's order: along the rows, then down the columns.
pub(super) fn borders(size: usize) -> Vec<(usize, usize)> {
    let steps = || (0..size).flat_map(|line| (0..size - 1).map(move |step| (line, step)));
    let across = steps().map(|(row, column)| (row * size + column, row * size + column + 1));
    let down = steps().map(|(column, row)| (row * size + column, (row + 1) * size + column));
    across.chain(down).collect()
}
