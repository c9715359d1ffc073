//! A puzzle's images under turning, mirroring and the changes of digits that its rules allow.

use std::borrow::Cow;

use crate::model::{Shape, Turn};
use crate::rule::Relabelling;
use crate::{BoxShape, Cage, Cell, Grid, Mark, MarkKind, Rules, Variant};

/// A grid with its rules spread over the cells, so that both move together.
#[derive(Clone)]
pub(super) struct Image<'r> {
    /// The rules of the original.
    pub(super) rules: &'r Rules,
    pub(super) shape: Cow<'r, Shape>,
    pub(super) box_shape: Option<BoxShape>,
    pub(super) values: Vec<u8>,
    /// Each cell's jigsaw region, counted from 1. It is empty unless the puzzle is a jigsaw.
    pub(super) regions: Vec<u8>,
    /// Each cell's cage, counted from 1, and that cage's sum; zeros for a cell in no cage. It is
    /// empty if there are no cages, or if some overlap: they are then among the marks.
    pub(super) cages: Vec<(u16, u16)>,
    /// In normal form and in order.
    pub(super) marks: Vec<Mark>,
}

/// Numbers the labels other than 0 from 1, in order of first appearance.
fn renumber(labels: &mut dyn Iterator<Item = &mut u16>) {
    let (mut numbers, mut count) = ([0; Rules::MAX_SIZE * Rules::MAX_SIZE + 1], 0);
    for label in labels.filter(|label| **label != 0) {
        let number = &mut numbers[usize::from(*label)];
        if *number == 0 {
            count += 1;
            *number = count;
        }
        *label = *number;
    }
}

fn renumber_bytes(labels: &mut [u8]) {
    let mut wide: Vec<u16> = labels.iter().map(|&label| label.into()).collect();
    renumber(&mut wide.iter_mut());
    labels.iter_mut().zip(wide).for_each(|(label, number)| *label = number as u8);
}

/// Moves the item of each cell to that cell's target. An empty list stays empty.
fn moved<T: Copy>(items: &[T], targets: &[Cell]) -> Vec<T> {
    let mut moved = items.to_vec();
    items.iter().zip(targets).for_each(|(&item, target)| moved[target.index()] = item);
    moved
}

/// The turns under which `rules` keep their meaning. Some may turn oblong boxes on their side.
pub(crate) fn allowed_turns(rules: &Rules) -> impl Iterator<Item = Turn> + Clone + use<> {
    let statement = rules.geometry().statement();
    let can_turn = statement.variants.iter().all(|it| it.rule().survives_turning(statement));
    Turn::all().take(if can_turn { usize::MAX } else { 1 })
}

impl<'r> Image<'r> {
    pub(super) fn of(grid: &'r Grid) -> Self {
        let rules = grid.rules();
        // Which of two overlapping cages is held as a mark depends on how they lie, so then all are.
        let cages_overlap = rules.marks().iter().any(|mark| mark.kind == MarkKind::Cage);
        let (labelled, mut marks) = match cages_overlap {
            true => (&[][..], rules.all_marks().collect()),
            false => (rules.cages(), rules.marks().to_vec()),
        };
        marks.sort_unstable();
        let mut cages = vec![(0, 0); if labelled.is_empty() { 0 } else { rules.cell_count() }];
        for (label, cage) in (1..).zip(labelled) {
            cage.cells.iter().for_each(|cell| cages[cell.index()] = (label, cage.sum as u16));
        }
        let regions = if rules.has(Variant::Jigsaw) { rules.regions() } else { &[] };
        Self {
            rules,
            shape: Cow::Borrowed(rules.shape()),
            box_shape: rules.box_shape(),
            values: grid.values().to_vec(),
            regions: regions.iter().map(|region| region + 1).collect(),
            cages,
            marks,
        }
    }

    pub(super) fn into_grid(self) -> Grid {
        let has_moved = self.shape.origins() != self.rules.shape().origins();
        if self.regions.is_empty() && self.cages.is_empty() && self.marks.is_empty() && !has_moved {
            return Grid::trusted(self.rules.clone(), &self.values);
        }
        let origins = self.shape.origins().iter().map(|&origin| origin.into());
        let mut builder = self.rules.builder_with_marks(self.marks, &[]).grids(origins);
        if !self.regions.is_empty() {
            builder = builder.regions(self.regions);
        }
        let cage_count = self.cages.iter().map(|&(label, _)| label).max().unwrap_or(0);
        let mut cages = vec![Cage { sum: 0, cells: Vec::new() }; cage_count.into()];
        for (cell, (label, sum)) in
            self.cages.into_iter().enumerate().filter(|(_, cage)| cage.0 != 0)
        {
            let cage = &mut cages[usize::from(label) - 1];
            cage.sum = sum.into();
            cage.cells.push(Cell::new(cell));
        }
        if !cages.is_empty() {
            builder = builder.cages(cages);
        }
        Grid::trusted(builder.build().expect("an image of valid rules is valid"), &self.values)
    }

    /// The image under `turn`. Where any relabelling keeps the rules, its digits are numbered in
    /// order of first appearance.
    fn turned(&self, turn: Turn) -> Option<Self> {
        let shape = match self.shape.overlaps() {
            true => Cow::Owned(Shape::new(self.shape.size(), turn.origins(self.shape.origins()))),
            false => self.shape.clone(),
        };
        let target = |cell| shape.cell(self.shape.turned_place(cell, turn));
        let targets: Vec<_> = self.shape.cells().map(target).collect::<Option<_>>()?;
        let marks = self.marks.iter().map(|mark| mark.moved(|cell| Some(targets[cell.index()])));
        let mut image = Self {
            rules: self.rules,
            shape,
            box_shape: if turn.transposes() {
                self.box_shape.map(BoxShape::transposed)
            } else {
                self.box_shape
            },
            values: moved(&self.values, &targets),
            regions: moved(&self.regions, &targets),
            cages: moved(&self.cages, &targets),
            marks: marks.collect::<Option<_>>()?,
        };
        renumber_bytes(&mut image.regions);
        renumber(&mut image.cages.iter_mut().map(|(label, _)| label));
        image.marks.iter_mut().for_each(Mark::normalise);
        image.marks.sort_unstable();
        if Relabelling::under(self.rules.variants()) == Relabelling::Any {
            renumber_bytes(&mut image.values);
        }
        Some(image)
    }

    /// The image with each digit *d* replaced by `size + 1 - d`, if that is the only relabelling
    /// that its rules allow.
    fn reversed(&self) -> Option<Self> {
        let size = self.rules.size();
        (Relabelling::under(self.rules.variants()) == Relabelling::Reversal).then(|| {
            let mut image = self.clone();
            image
                .values
                .iter_mut()
                .filter(|it| **it != 0)
                .for_each(|it| *it = size as u8 + 1 - *it);
            image.marks.iter_mut().for_each(|mark| mark.kind.variant().rule().reverse(mark, size));
            image
        })
    }

    /// The least of its images whose boxes have the same orientation as its own.
    pub(super) fn least(self) -> Self {
        let reversed = self.reversed();
        let originals = [&self].into_iter().chain(&reversed);
        let turns = allowed_turns(self.rules);
        let images = originals.flat_map(|it| turns.clone().filter_map(|turn| it.turned(turn)));
        let upright = images.filter(|image| image.box_shape == self.box_shape);
        let least = upright.min_by(|a, b| {
            (a.shape.origins(), &a.values, &a.regions, &a.cages, &a.marks).cmp(&(
                b.shape.origins(),
                &b.values,
                &b.regions,
                &b.cages,
                &b.marks,
            ))
        });
        least.unwrap_or(self)
    }

    /// Transposed if its boxes are taller than wide.
    pub(super) fn with_wide_boxes(self) -> Self {
        let is_tall = self.box_shape.is_some_and(|shape| shape.height() > shape.width());
        is_tall.then(|| self.turned(Turn::TRANSPOSE)).flatten().unwrap_or(self)
    }
}
