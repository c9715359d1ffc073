//! Generation under variants: full grids, jigsaw regions and killer cages.
//!
//! Once a grid has its regions and cages, it is dug like any other. The exceptions are killers made
//! by changing their cages, in `killer`, and the rules that `marked` generates.

mod killer;
mod limits;
pub(super) mod search;
#[cfg(test)]
mod tests;

pub(super) use killer::cut_cages;
pub(super) use limits::{check, fixed_rules};

use super::fill;
use super::plan::Plan;
use crate::model::Meter;
use crate::rng::Rng;
use crate::rule::diagonal::mend::mend;
use crate::rule::jigsaw::regions::Regions;
use crate::rule::killer::cages::Cages;
use crate::{Grid, Rules, Stopped, Variant};

/// Whether the plan is met by [`cut_cages`] instead of by digging.
pub(super) fn cuts_cages(plan: &Plan) -> bool {
    plan.has(Variant::Killer) && !killer::is_dug(plan)
}

/// A full grid under the plan's variants, with regions of its own. It has its cages too, unless
/// they are left to [`cut_cages`].
pub(super) fn full_grid(
    plan: &Plan,
    rng: &mut Rng,
    meter: &mut Meter<'_>,
) -> Result<Grid, Stopped> {
    let grid = unmarked_grid(plan, rng, meter)?;
    if plan.has(Variant::Killer) && killer::is_dug(plan) {
        return Ok(Cages::new(&grid, killer::cage_sizes(plan), rng).killer());
    }
    Ok(grid)
}

/// A full grid under those of the plan's variants that have no marks, with regions of its own.
pub(super) fn unmarked_grid(
    plan: &Plan,
    rng: &mut Rng,
    meter: &mut Meter<'_>,
) -> Result<Grid, Stopped> {
    let mut regions = plan.has(Variant::Jigsaw).then(|| Regions::new(plan.size(), rng));
    loop {
        meter.spend(plan.cell_count() as u64)?;
        let rules = match &mut regions {
            Some(regions) => {
                let builder = plan.rules.unmarked(|_| true).regions(regions.draw(rng));
                builder.build().expect("the plan's rules differ only in their regions")
            }
            None => plan.rules.clone(),
        };
        if let Some(grid) = try_fill(rules, rng, meter)? {
            return Ok(grid);
        }
    }
}

fn try_fill(rules: Rules, rng: &mut Rng, meter: &mut Meter<'_>) -> Result<Option<Grid>, Stopped> {
    let geometry = rules.geometry();
    let values = match rules.box_shape() {
        Some(shape) if rules.is_classic() => return Ok(Some(fill::classic(shape, rng))),
        Some(shape) if shape.size() > 9 && rules.variants() == [Variant::Diagonal] => {
            let mut values = fill::classic(shape, rng).values().to_vec();
            mend(shape, &mut values, rng, meter)?.then_some(values)
        }
        _ => search::fill(geometry, rng, meter)?,
    };
    Ok(values.map(|values| Grid::trusted(rules, &values)))
}
