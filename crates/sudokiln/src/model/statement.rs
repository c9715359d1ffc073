//! What a puzzle's rules say, in normal form, and their lowering to houses and constraints.

use super::{BoxShape, Cage, Cell, House, HouseKind, Lowering, Mark, Place, Shape, Source};
use crate::{DigitSet, MarkKind, Variant};

/// Checked rules. Equal rules have equal statements, and a [`Geometry`](super::Geometry) follows
/// from nothing else.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Statement {
    pub(crate) shape: Shape,
    pub(crate) box_shape: Option<BoxShape>,
    pub(crate) variants: Vec<Variant>,
    /// Each cell's box or region, numbered in order of first appearance. A cell in several boxes of
    /// overlapping grids has the first.
    pub(crate) regions: Vec<u8>,
    pub(crate) cages: Vec<Cage>,
    pub(crate) marks: Vec<Mark>,
    /// The kinds of mark that are all given: an edge without a mark does not have their relation.
    pub(crate) all_given: Vec<MarkKind>,
}

impl Statement {
    /// Rows, columns and boxes alone.
    pub(super) fn boxed(box_shape: BoxShape) -> Self {
        let shape = Shape::square(box_shape.size());
        let box_of = |cell| box_shape.box_at(shape.place(cell)) as u8;
        let regions = shape.cells().map(box_of).collect();
        Self::plain(shape, Some(box_shape), regions)
    }

    /// The rows, columns and boxes of several grids.
    pub(super) fn overlapping(box_shape: BoxShape, origins: Vec<Place>) -> Self {
        let shape = Shape::new(box_shape.size(), origins);
        let mut regions = vec![0; shape.cell_count()];
        for (id, &corner) in box_corners(&shape, box_shape).iter().enumerate().rev() {
            let cells = shape.rectangle(corner, box_shape.height(), box_shape.width());
            cells.for_each(|cell| regions[cell.index()] = id as u8);
        }
        Self::plain(shape, Some(box_shape), regions)
    }

    /// Rows, columns and `regions` alone.
    pub(super) fn plain(shape: Shape, box_shape: Option<BoxShape>, regions: Vec<u8>) -> Self {
        let (variants, cages, marks, all_given) = Default::default();
        Self { shape, box_shape, variants, regions, cages, marks, all_given }
    }

    #[inline]
    pub(crate) fn size(&self) -> usize {
        self.shape.size()
    }

    #[inline]
    pub(crate) fn digits(&self) -> DigitSet {
        DigitSet::from_mask((1 << self.size()) - 1)
    }

    /// Whether two cells share a row, a column or a region. It holds for a single grid only.
    pub(crate) fn shares_house(&self, one: Cell, other: Cell) -> bool {
        let (down, across) = self.shape.offset(one, other);
        down == 0 || across == 0 || self.regions[one.index()] == self.regions[other.index()]
    }

    /// Whether the edge of a box or region runs between two cells that share a side.
    pub(crate) fn is_border(&self, one: Cell, other: Cell) -> bool {
        let Some(boxes) = self.box_shape.filter(|_| self.shape.overlaps()) else {
            return self.regions[one.index()] != self.regions[other.index()];
        };
        let box_in = |grid, cell| {
            let (row, column) = self.shape.place_in(grid, cell)?;
            Some((row / boxes.height(), column / boxes.width()))
        };
        (0..self.shape.origins().len()).any(|grid| box_in(grid, one) != box_in(grid, other))
    }

    /// For each grid in turn, the numbers of its boxes or regions.
    pub(super) fn boxes_by_grid(&self) -> Vec<u8> {
        let Some(boxes) = self.box_shape.filter(|_| self.shape.overlaps()) else {
            return (0..self.size() as u8).collect();
        };
        let all = box_corners(&self.shape, boxes);
        let corners = self.shape.origins().iter().flat_map(|&origin| corners_from(origin, boxes));
        corners.map(|corner| all.partition_point(|&other| other < corner) as u8).collect()
    }

    /// The variant in force that a mark of `kind` counts under.
    pub(crate) fn variant_of(&self, kind: MarkKind) -> Variant {
        kind.variant_among(&self.variants)
    }

    /// The pairs of cells that share a side, and have no mark of one of `kinds` between them.
    pub(crate) fn edges_without(&self, kinds: &[MarkKind]) -> impl Iterator<Item = [Cell; 2]> {
        let is_marked = |pair: &[Cell; 2]| {
            self.marks.iter().any(|it| kinds.contains(&it.kind) && it.cells == pair)
        };
        self.shape.edges().filter(move |pair| !is_marked(pair))
    }

    /// The houses come as boxes or regions, columns, rows, and then those of the variants. The rest
    /// is ordered by source, so that cage *i* is constraint *i*.
    pub(super) fn lower(&self) -> Lowering {
        let mut lowering = Lowering::new(Source::Cage(0));
        self.lower_houses(&mut lowering);
        for &variant in &self.variants {
            lowering.source = Source::Variant(variant);
            variant.rule().lower(self, &mut lowering);
        }
        for kinds in self.all_given.chunk_by(|&a, &b| self.variant_of(a) == self.variant_of(b)) {
            lowering.source = Source::Variant(self.variant_of(kinds[0]));
            kinds[0].variant().rule().lower_absence(kinds, self, &mut lowering);
        }
        for (id, mark) in self.marks.iter().enumerate() {
            lowering.source = Source::Mark(id);
            mark.kind.variant().rule().lower_mark(mark, self, &mut lowering);
        }
        lowering.distinct.sort_by_key(|group| group.source);
        lowering.constraints.sort_by_key(|constraint| constraint.source);
        lowering
    }

    fn lower_houses(&self, lowering: &mut Lowering) {
        let (shape, size) = (&self.shape, self.size());
        let kind = if self.box_shape.is_some() { HouseKind::Box } else { HouseKind::Region };
        if let Some(boxes) = self.box_shape.filter(|_| shape.overlaps()) {
            for (index, corner) in (0..).zip(box_corners(shape, boxes)) {
                let cells = shape.rectangle(corner, boxes.height(), boxes.width());
                lowering.house(House { kind, index }, cells);
            }
        } else {
            (0..size as u8).for_each(|index| lowering.house(House { kind, index }, []));
            for (cell, &region) in shape.cells().zip(&self.regions) {
                lowering.houses[usize::from(region)].1.push(cell);
            }
        }
        for kind in [HouseKind::Column, HouseKind::Row] {
            let lines = shape.origins().iter().flat_map(|&at| (0..size).map(move |it| (at, it)));
            for (index, ((top, left), line)) in (0..).zip(lines) {
                let cells = match kind {
                    HouseKind::Column => shape.rectangle((top, left + line), size, 1),
                    _ => shape.rectangle((top + line, left), 1, size),
                };
                lowering.house(House { kind, index }, cells);
            }
        }
    }
}

/// The top left places of the boxes of the grid at an origin, in reading order.
fn corners_from((top, left): Place, boxes: BoxShape) -> impl Iterator<Item = Place> {
    let (height, width) = (boxes.height(), boxes.width());
    (0..boxes.size()).map(move |at| (top + at / height * height, left + at % height * width))
}

/// The top left places of the boxes of all grids, sorted. A box that grids share comes once.
fn box_corners(shape: &Shape, boxes: BoxShape) -> Vec<Place> {
    let mut corners: Vec<_> =
        shape.origins().iter().flat_map(|&it| corners_from(it, boxes)).collect();
    corners.sort_unstable();
    corners.dedup();
    corners
}
