//! Random jigsaw regions: neighbouring regions trade cells until the first layout is forgotten.

use super::partition::{Members, Partition};
use crate::rng::Rng;
use crate::{BoxShape, Rules};

/// Trades proposed for each cell of the grid.
const TRADES: usize = 16;

/// Connected regions of `size` cells each, as a label for each cell. They may have no solution.
pub(super) fn random(size: usize, rng: &mut Rng) -> Vec<u8> {
    let mut regions = Partition { size, labels: compact(size) };
    loop {
        (0..TRADES * size * size).for_each(|_| trade(&mut regions, rng));
        if is_irregular(&regions) {
            break;
        }
    }
    // The first layout may be wider than tall, and a trace of that could remain.
    let is_turned = rng.below(2) == 1;
    let source = |cell| if is_turned { cell % size * size + cell / size } else { cell };
    (0..size * size).map(|cell| regions.labels[source(cell)]).collect()
}

/// The usual boxes. A size that has none is odd, so a path can wind up and down through one band
/// of rows after another; it is cut into equal lengths.
pub(super) fn compact(size: usize) -> Vec<u8> {
    if let Ok(shape) = BoxShape::for_size(size) {
        return Rules::with_boxes(shape).regions().to_vec();
    }
    let band = size.isqrt();
    let label = |cell: usize| {
        let (row, column) = (cell / size, cell % size);
        let top = row - row % band;
        let height = band.min(size - top);
        let along = if (row / band).is_multiple_of(2) { column } else { size - 1 - column };
        let down = if along.is_multiple_of(2) { row - top } else { top + height - 1 - row };
        ((top * size + along * height + down) / size) as u8
    };
    (0..size * size).map(label).collect()
}

/// Moves a cell to a neighbouring region and takes another in return, if both stay connected.
fn trade(regions: &mut Partition, rng: &mut Rng) {
    let given = rng.below(regions.labels.len());
    let ours = regions.labels[given];
    let across: Members = regions.neighbours(given).collect();
    let border = across[rng.below(across.len())];
    let theirs = regions.labels[border];
    if ours == theirs {
        return;
    }
    let mut offers = regions.piece(border);
    let mut lost = regions.contacts(given, ours);
    regions.labels[given] = theirs;
    offers.retain(|&mut cell| regions.contacts(cell, ours) > 0);
    if let Some(&taken) = rng.pick(&offers) {
        lost += regions.contacts(taken, theirs);
        let won = regions.contacts(given, theirs) + regions.contacts(taken, ours);
        regions.labels[taken] = ours;
        // Each inner edge lost halves the chance. Without that, regions fray into thin strands.
        let is_welcome = rng.below(1 << lost.saturating_sub(won)) == 0;
        if is_welcome && [given, taken].iter().all(|&at| regions.piece(at).len() == regions.size) {
            return;
        }
        regions.labels[taken] = theirs;
    }
    regions.labels[given] = ours;
}

/// No region is a whole line, which would add no rule, and few are rectangles.
fn is_irregular(regions: &Partition) -> bool {
    let size = regions.size;
    let mut spans = vec![(0_u32, 0_u32); size];
    for (cell, &label) in regions.labels.iter().enumerate() {
        let (rows, columns) = &mut spans[usize::from(label)];
        *rows |= 1 << (cell / size);
        *columns |= 1 << (cell % size);
    }
    let sides = spans.iter().map(|(rows, columns)| (rows.count_ones(), columns.count_ones()));
    sides.clone().all(|(height, width)| height > 1 && width > 1)
        && sides.filter(|(height, width)| (height * width) as usize == size).count() <= size / 4
}
