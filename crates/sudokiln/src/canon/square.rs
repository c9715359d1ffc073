//! The eight symmetries of a square, which keep every rule that this library has.

use crate::{BoxShape, Cage, Cell, Grid, Rules, Variant};

/// A grid with its rules spread over the cells, so that both move together.
#[derive(Clone)]
pub(super) struct Picture {
    pub(super) box_shape: Option<BoxShape>,
    pub(super) values: Vec<u8>,
    /// Each cell's jigsaw region, or nothing.
    pub(super) regions: Vec<u8>,
    /// Each cell's cage and its sum, with zeros for no cage, or nothing.
    pub(super) cages: Vec<(u16, u16)>,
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

impl Picture {
    pub(super) fn of(grid: &Grid) -> Self {
        let rules = grid.rules();
        let mut cages =
            vec![(0, 0); if rules.has(Variant::Killer) { rules.cell_count() } else { 0 }];
        for (label, cage) in (1..).zip(rules.cages()) {
            cage.cells.iter().for_each(|cell| cages[cell.index()] = (label, cage.sum as u16));
        }
        let regions = if rules.has(Variant::Jigsaw) { rules.regions() } else { &[] };
        Self {
            box_shape: rules.box_shape(),
            values: grid.values().to_vec(),
            regions: regions.iter().map(|region| region + 1).collect(),
            cages,
        }
    }

    /// Back to a grid, with the variants of `rules`.
    pub(super) fn into_grid(self, rules: &Rules) -> Grid {
        if self.regions.is_empty() && self.cages.is_empty() {
            return Grid::trusted(rules.clone(), &self.values);
        }
        let mut builder =
            Rules::builder().size(rules.size()).variants(rules.variants().iter().copied());
        builder = match self.box_shape {
            Some(shape) => builder.box_shape(shape),
            None => builder.regions(self.regions),
        };
        let mut cages = vec![Cage { sum: 0, cells: Vec::new() }; rules.cages().len()];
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

    /// The image under one of eight symmetries: bit 0 mirrors the columns, bit 1 the rows, and
    /// bit 2 transposes.
    fn image(&self, symmetry: u8) -> Self {
        let size = self.values.len().isqrt();
        let source = |cell: usize| {
            let mirror = |at: usize, bit: u8| if symmetry & bit == 0 { at } else { size - 1 - at };
            let (row, column) = (mirror(cell / size, 2), mirror(cell % size, 1));
            if symmetry & 4 == 0 { row * size + column } else { column * size + row }
        };
        let moved = |cells: &[u8]| (0..cells.len()).map(|cell| cells[source(cell)]).collect();
        let turned = |shape: BoxShape| BoxShape::new(shape.width(), shape.height()).ok();
        let mut image = Self {
            box_shape: if symmetry & 4 == 0 {
                self.box_shape
            } else {
                self.box_shape.and_then(turned)
            },
            values: moved(&self.values),
            regions: moved(&self.regions),
            cages: (0..self.cages.len()).map(|cell| self.cages[source(cell)]).collect(),
        };
        renumber_bytes(&mut image.regions);
        renumber(&mut image.cages.iter_mut().map(|(label, _)| label));
        // Sums give the digits their meaning, so a killer cannot be relabelled.
        if image.cages.is_empty() {
            renumber_bytes(&mut image.values);
        }
        image
    }

    /// The least image whose boxes lie as these do.
    pub(super) fn least_image(self) -> Self {
        let images = (0..8).map(|symmetry| self.image(symmetry));
        let upright = images.filter(|image| image.box_shape == self.box_shape);
        let least = upright.min_by(|a, b| {
            (&a.values, &a.regions, &a.cages).cmp(&(&b.values, &b.regions, &b.cages))
        });
        least.unwrap_or(self)
    }

    /// Transposed if its boxes are taller than wide.
    pub(super) fn with_wide_boxes(self) -> Self {
        let is_tall = self.box_shape.is_some_and(|shape| shape.height() > shape.width());
        if is_tall { self.image(4) } else { self }
    }
}
