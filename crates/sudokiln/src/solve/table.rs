//! The table from which the lane kernel works under rules other than the classic 9x9.

use sudokiln_simd::{CellMask, Houses};

use crate::Cell;
use crate::model::Geometry;

/// Groups of more leftover cells than this seldom rule anything out.
const MOST_LEFTOVERS: u32 = 6;

/// The table of `geometry`, if it is small enough and all its rules say only that cells differ.
pub(crate) fn table(geometry: &Geometry) -> Option<&Houses> {
    let fits =
        geometry.cell_count() <= Houses::MOST_CELLS && geometry.size() <= Houses::MOST_DIGITS;
    (fits && geometry.constraints().is_empty())
        .then(|| geometry.lane_table.get_or_init(|| build(geometry)))
}

fn build(geometry: &Geometry) -> Houses {
    let statement = geometry.statement();
    let mask = |cells: &[Cell]| cells.iter().fold(0, |mask, cell| mask | 1 << cell.index());
    let mut houses: Vec<CellMask> =
        (0..geometry.houses().len()).map(|id| mask(geometry.cells_of(id))).collect();
    let implied = statement.variants.iter().flat_map(|it| it.rule().implied_houses(statement));
    houses.extend(implied.map(|cells| mask(&cells)));
    let peers = geometry.cells().map(|cell| mask(geometry.peers(cell))).collect();
    let mut table = Houses::new(geometry.size(), &houses, peers);
    if statement.box_shape.is_none() {
        leftovers(geometry, &houses)
            .for_each(|(innies, outies)| table.add_equal_groups(innies, outies));
    }
    table
}

/// The law of leftovers. Take a jigsaw's first *n* rows or columns, and the *n* regions that lie
/// most within them. The cells only in the lines hold the same digits as the cells only in the
/// regions.
fn leftovers(
    geometry: &Geometry,
    houses: &[CellMask],
) -> impl Iterator<Item = (CellMask, CellMask)> {
    let ends = |lines: std::ops::Range<usize>| {
        (lines.start + 2..lines.end - 1).map(move |end| lines.start..end)
    };
    let blocks = [geometry.rows(), geometry.columns()].into_iter().flat_map(ends);
    let differences = blocks.map(|lines| {
        let block = houses[lines.clone()].iter().fold(0, |all, line| all | line);
        let mut regions = houses[geometry.boxes()].to_vec();
        regions.sort_by_key(|region| (region & !block).count_ones());
        let covered = regions[..lines.len()].iter().fold(0, |all, region| all | region);
        (block & !covered, covered & !block)
    });
    differences.filter(|(innies, _)| (1..=MOST_LEFTOVERS).contains(&innies.count_ones()))
}
