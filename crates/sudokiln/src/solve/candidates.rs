//! The digits that each cell holds in some solution.

use super::{DEFAULT_WORK, any_solution, open_candidates};
use crate::model::Meter;
use crate::{Digit, DigitSet, Grid, Limit, Stopped};

/// For each cell, the digits that it holds in at least one solution. A given has its own digit, and
/// every set is empty if there is no solution.
///
/// ```
/// use sudokiln::{Limit, solve::true_candidates};
///
/// let candidates = true_candidates(&"12343412.1.3.3.1".parse()?, Limit::default())?;
/// assert_eq!(format!("{:?}", &candidates[8..10]), "[{2, 4}, {1}]");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn true_candidates(grid: &Grid, limit: Limit<'_>) -> Result<Vec<DigitSet>, Stopped> {
    let (rules, mut meter) = (grid.rules(), Meter::new(limit, DEFAULT_WORK));
    let (mut possible, mut proved) =
        (open_candidates(grid), vec![DigitSet::EMPTY; rules.cell_count()]);
    // The first search has no cell restricted, so that a grid without solutions needs only one.
    let mut found = any_solution(rules.geometry(), possible.clone(), &[], &mut meter)?;
    if found.is_none() {
        return Ok(proved);
    }
    loop {
        for (digits, value) in proved.iter_mut().zip(found.unwrap_or_default()) {
            *digits |= Digit::new(value).into_iter().collect();
        }
        let unproved: Vec<_> = possible.iter().zip(&proved).map(|(&all, &it)| all - it).collect();
        let Some(cell) = unproved.iter().position(|digits| !digits.is_empty()) else {
            return Ok(proved);
        };
        // Steer towards unproved digits, so that each solution proves as many as possible.
        let guide: Vec<_> =
            unproved.iter().map(|it| it.iter().next().map_or(0, Digit::get)).collect();
        let mut root = possible.clone();
        root[cell] = unproved[cell];
        found = any_solution(rules.geometry(), root, &guide, &mut meter)?;
        if found.is_none() {
            possible[cell] = proved[cell];
        }
    }
}
