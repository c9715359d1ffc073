//! Generation under variants: full grids, jigsaw regions and killer cages.
//!
//! Once a grid has its regions and cages, it is dug like any other. Only killers without givens
//! take a way of their own.

mod cages;
mod diagonals;
mod killer;
mod limits;
mod partition;
mod regions;
mod search;
#[cfg(test)]
mod tests;

pub(super) use killer::cut_cages;
pub(super) use limits::{check, stand_in_rules};

use super::fill;
use super::plan::Plan;
use crate::model::Meter;
use crate::rng::Rng;
use crate::{Grid, Rules, Stopped, Variant};
use cages::Cages;
use regions::Regions;

/// Whether the plan is met by [`cut_cages`] instead of by digging.
pub(super) fn cuts_cages(plan: &Plan) -> bool {
    plan.rules.has(Variant::Killer) && !killer::is_dug(plan)
}

/// A full grid under the plan's variants, with regions of its own. It has its cages too, unless
/// they are left to [`cut_cages`].
#[inline(never)]
pub(super) fn full_grid(
    plan: &Plan,
    rng: &mut Rng,
    meter: &mut Meter<'_>,
) -> Result<Grid, Stopped> {
    let mut regions = plan.rules.has(Variant::Jigsaw).then(|| Regions::new(plan.size(), rng));
    let grid = loop {
        meter.spend(plan.size().pow(2) as u64)?;
        let labels = regions.as_mut().map(|regions| regions.draw(rng));
        if let Some(grid) = try_fill(houses(&plan.rules, labels), rng, meter)? {
            break grid;
        }
    };
    if plan.rules.has(Variant::Killer) && killer::is_dug(plan) {
        return Ok(Cages::new(&grid, killer::cage_sizes(plan), rng).killer());
    }
    Ok(grid)
}

/// The rules of `stand_in` without its cages, and with the `regions` of a jigsaw.
fn houses(stand_in: &Rules, regions: Option<Vec<u8>>) -> Rules {
    let builder = match (regions, stand_in.box_shape()) {
        (Some(labels), _) => Rules::builder().regions(labels),
        (None, Some(shape)) if stand_in.has(Variant::Killer) => Rules::builder().box_shape(shape),
        (None, _) => return stand_in.clone(),
    };
    let variants = stand_in.variants().iter().copied().filter(|&it| it != Variant::Killer);
    builder.variants(variants).build().expect("the stand-in had the same variants")
}

fn try_fill(rules: Rules, rng: &mut Rng, meter: &mut Meter<'_>) -> Result<Option<Grid>, Stopped> {
    let values = match rules.box_shape() {
        Some(shape) if rules.is_classic() => return Ok(Some(fill::classic(shape, rng))),
        Some(shape) if shape.size() > 9 => {
            let mut values = fill::classic(shape, rng).values().to_vec();
            diagonals::mend(shape, &mut values, rng, meter)?.then_some(values)
        }
        _ => search::fill(rules.geometry(), rng, meter)?,
    };
    Ok(values.map(|values| Grid::trusted(rules, &values)))
}
