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

/// Whether the plan is met by [`cut_cages`] instead of by digging.
pub(super) fn cuts_cages(plan: &Plan) -> bool {
    plan.rules.has(Variant::Killer) && !killer::is_dug(plan)
}

/// A full grid under the plan's variants, with regions of its own. It has its cages too, unless
/// they are left to [`cut_cages`].
pub(super) fn full_grid(
    plan: &Plan,
    rng: &mut Rng,
    meter: &mut Meter<'_>,
) -> Result<Grid, Stopped> {
    let grid = loop {
        if let Some(grid) = try_fill(&plan.rules, rng, meter)? {
            break grid;
        }
    };
    if plan.rules.has(Variant::Killer) && killer::is_dug(plan) {
        return Ok(Cages::new(&grid, killer::cage_sizes(plan), rng).killer());
    }
    Ok(grid)
}

/// A full grid with the houses of `stand_in`, but new regions and no cages.
fn try_fill(
    stand_in: &Rules,
    rng: &mut Rng,
    meter: &mut Meter<'_>,
) -> Result<Option<Grid>, Stopped> {
    let size = stand_in.size();
    meter.spend((size * size) as u64)?;
    let rules = match stand_in.box_shape() {
        Some(_) if !stand_in.has(Variant::Killer) => stand_in.clone(),
        shape => {
            let builder = match shape {
                Some(shape) => Rules::builder().box_shape(shape),
                None => Rules::builder().regions(regions::random(size, rng)),
            };
            let houses = stand_in.variants().iter().copied().filter(|&it| it != Variant::Killer);
            builder.variants(houses).build().expect("the stand-in had the same variants")
        }
    };
    let values = match rules.box_shape() {
        Some(shape) if rules.is_classic() => return Ok(Some(fill::classic(shape, rng))),
        Some(shape) if size > 9 => {
            let mut values = fill::classic(shape, rng).values().to_vec();
            diagonals::mend(shape, &mut values, rng, meter)?.then_some(values)
        }
        _ => search::fill(rules.geometry(), rng, meter)?,
    };
    Ok(values.map(|values| Grid::trusted(rules, &values)))
}
