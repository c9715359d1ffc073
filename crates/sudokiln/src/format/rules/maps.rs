//! Regions and cages from maps, which give each cell a label.

use crate::{BoxShape, Cage, Cell, Rules, Variant};

/// For each cell, the first cell of its connected area. `is_open` is asked about a cell and its
/// neighbour to the right or below.
pub(crate) fn areas(size: usize, is_open: &dyn Fn(usize, usize) -> bool) -> Vec<usize> {
    let mut first: Vec<usize> = (0..size * size).collect();
    for cell in 0..size * size {
        let right = Some(cell + 1).filter(|next| next % size != 0);
        let below = Some(cell + size).filter(|&next| next < size * size);
        for next in right.into_iter().chain(below).filter(|&next| is_open(cell, next)) {
            let (kept, merged) = (first[cell].min(first[next]), first[cell].max(first[next]));
            first.iter_mut().filter(|area| **area == merged).for_each(|area| *area = kept);
        }
    }
    first
}

/// The cells of each label, in the order in which the labels first occur.
pub(crate) fn cells_by_label<T: PartialEq>(labels: &[T]) -> Vec<Vec<Cell>> {
    let firsts = (0..labels.len()).filter(|&at| !labels[..at].contains(&labels[at]));
    let alike = |at: usize| (at..labels.len()).filter(move |&other| labels[other] == labels[at]);
    firsts.map(|at| alike(at).map(Cell::new).collect()).collect()
}

/// The connected areas of equal labels. There are none unless the labels make a grid.
fn pieces<T: PartialEq>(labels: &[T]) -> Vec<Vec<Cell>> {
    let size = labels.len().isqrt();
    if size * size != labels.len() || !(Rules::MIN_SIZE..=Rules::MAX_SIZE).contains(&size) {
        return Vec::new();
    }
    cells_by_label(&areas(size, &|a, b| labels[a] == labels[b]))
}

/// Whether each label covers a connected area with as many cells as a row. No puzzle and no
/// solution looks like that.
pub(crate) fn is_region_map<T: PartialEq>(labels: &[T]) -> bool {
    let size = labels.len().isqrt();
    let is_even = |first: &T| labels.iter().filter(|&label| label == first).count() == size;
    labels.len() > 1
        && (labels[0] == labels[1] || labels[0] == labels[size])
        && labels.iter().all(is_even)
        && pieces(labels).len() == size
}

/// A cage for each connected area of equal labels. `sums` has a value for each cell, and exactly
/// one in each area must be above 0.
pub(crate) fn cages<T: PartialEq>(labels: &[T], sums: &[u32]) -> Option<Vec<Cage>> {
    let cage = |cells: Vec<Cell>| {
        let mut stated = cells.iter().map(|cell| sums[cell.index()]).filter(|&sum| sum > 0);
        let sum = stated.next().filter(|_| stated.next().is_none())?;
        Some(Cage { sum, cells })
    };
    let pieces = Some(pieces(labels)).filter(|all| !all.is_empty() && sums.len() == labels.len());
    pieces?.into_iter().map(cage).collect()
}

/// A region label for each cell, if `groups` cover the grid.
pub(crate) fn partition(groups: &[Vec<Cell>], size: usize) -> Option<Vec<u32>> {
    let mut labels = vec![None; size * size];
    for (label, group) in (0..).zip(groups) {
        for cell in group {
            labels.get_mut(cell.index())?.replace(label).is_none().then_some(())?;
        }
    }
    labels.into_iter().collect()
}

/// The shape of the boxes, if the regions of a map are plain boxes.
pub(crate) fn boxes_shown(labels: &[u32]) -> Option<BoxShape> {
    let size = labels.len().isqrt();
    let shapes = (2..size).filter_map(|height| BoxShape::new(height, size / height).ok());
    let mut shapes = shapes.filter(|shape| shape.size() == size && labels.len() == size * size);
    shapes
        .find(|&shape| cells_by_label(Rules::with_boxes(shape).regions()) == cells_by_label(labels))
}

/// The houses that a variant adds to a grid of this size. There are none if it cannot have them.
pub(crate) fn houses_of(variant: Variant, size: usize) -> Vec<Vec<Cell>> {
    let rows = (0..size * size).map(|cell| (cell / size) as u32);
    let Ok(rules) = Rules::builder().regions(rows).variant(variant).build() else {
        return Vec::new();
    };
    rules.houses()[3 * size..].iter().map(|&house| rules.house_cells(house).to_vec()).collect()
}

/// Whether a cage holds every digit, so that its sum says nothing.
pub(crate) fn has_every_digit(cage: &Cage, size: usize) -> bool {
    cage.cells.len() == size && cage.sum as usize == size * (size + 1) / 2
}

/// The falling diagonal and the rising one.
pub(crate) fn diagonals(size: usize) -> [Vec<Cell>; 2] {
    let cells = |column: &dyn Fn(usize) -> usize| {
        (0..size).map(|row| Cell::new(row * size + column(row))).collect()
    };
    [cells(&|row| row), cells(&|row| size - 1 - row)]
}
