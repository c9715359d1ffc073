//! Random full grids. Seeded output depends on these routines, so they must not change. They do not
//! use the solvers, which may.

mod backtrack;
mod matching;
#[cfg(test)]
mod tests;

use super::plan::Plan;
use super::variant;
use crate::model::Meter;
use crate::rng::Rng;
use crate::{BoxShape, Grid, Rules, Stopped};

/// A full grid under the plan's rules.
pub(super) fn full_grid(
    plan: &Plan,
    rng: &mut Rng,
    meter: &mut Meter<'_>,
) -> Result<Grid, Stopped> {
    if !plan.request.variants.is_empty() {
        return variant::full_grid(plan, rng, meter);
    }
    meter.spend(plan.cell_count() as u64 / 16 + 1)?;
    let shape = plan.rules.box_shape().expect("rules without variants have boxes");
    Ok(classic(shape, rng))
}

pub(super) fn classic(shape: BoxShape, rng: &mut Rng) -> Grid {
    let size = shape.size();
    let mut filled = [0; Rules::MAX_SIZE * Rules::MAX_SIZE];
    let filled = &mut filled[..size * size];
    if size <= backtrack::MAX_SIZE {
        backtrack::fill(shape, rng, filled);
    } else {
        matching::fill(shape, rng, filled);
    }

    // Both fillers treat early rows differently from late ones. A random rearrangement makes
    // equivalent grids equally likely.
    let mut rows = line_order(shape.height(), size, rng).map(|row| row * size);
    let mut columns = line_order(shape.width(), size, rng);
    if shape.height() == shape.width() && rng.below(2) == 1 {
        std::mem::swap(&mut rows, &mut columns);
    }
    let mut values = [0; Rules::MAX_SIZE * Rules::MAX_SIZE];
    for (line, row) in values.chunks_exact_mut(size).zip(&rows[..size]) {
        line.iter_mut().zip(&columns).for_each(|(value, column)| *value = filled[row + column]);
    }
    Grid::trusted(Rules::with_boxes(shape), &values[..size * size])
}

/// A random order of `size` lines that keeps each band of `per_band` together.
fn line_order(per_band: usize, size: usize, rng: &mut Rng) -> [usize; Rules::MAX_SIZE] {
    let mut bands: [usize; Rules::MAX_SIZE / 2] = std::array::from_fn(|band| band);
    rng.shuffle(&mut bands[..size / per_band]);
    let mut lines = [0; Rules::MAX_SIZE];
    for (chunk, band) in lines[..size].chunks_exact_mut(per_band).zip(bands) {
        chunk.iter_mut().zip(band * per_band..).for_each(|(line, source)| *line = source);
        rng.shuffle(chunk);
    }
    lines
}
