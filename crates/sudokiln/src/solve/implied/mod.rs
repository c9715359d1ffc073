//! Checks that follow from several rules together. They are there only for speed: no rating and no
//! seeded puzzle depends on them, and so they may change freely.

mod blocks;
mod combination;
mod pointing;
mod total;

use std::rc::Rc;

use super::agenda::{Contradiction, Position, is_open};
use super::propagate::Check;
use crate::Cell;
use crate::model::{Constraint, Geometry, Relation};
use combination::Combination;
use pointing::Pointing;
use total::Total;

/// With more open cells than this, a sum is narrowed only by its [`Total`], which is cheaper.
const FEW_OPEN: usize = 4;

pub(super) enum Implied<'g> {
    /// A constraint that says more than the stated one.
    Stronger(Constraint),
    /// A sum's exact narrowing, which runs only once at most [`FEW_OPEN`] of its cells are open.
    NearlyFull(&'g Constraint),
    Total(Total),
    Combination(Combination<'g>),
}

impl Implied<'_> {
    pub(super) fn cells(&self) -> &[Cell] {
        match self {
            Self::Stronger(constraint) => &constraint.cells,
            Self::NearlyFull(constraint) => &constraint.cells,
            Self::Total(total) => total.cells(),
            Self::Combination(combination) => combination.cells,
        }
    }

    /// About the time of one run, with that of a small house as 1.
    pub(super) fn cost(&self) -> u64 {
        match self {
            Self::Stronger(_) => 1,
            Self::Total(total) => 2 + total.cells().len() as u64 / 2,
            Self::Combination(combination) => 2 + combination.sets.len() as u64 / 8,
            Self::NearlyFull(_) => 8,
        }
    }

    #[inline]
    pub(super) fn narrow(&self, position: &mut Position<'_>) -> Result<(), Contradiction> {
        match self {
            Self::Stronger(constraint) => position.fit(constraint),
            Self::NearlyFull(constraint) => {
                let open = constraint.cells.iter().filter(|&&it| is_open(position.get(it)));
                if open.count() <= FEW_OPEN { position.fit(constraint) } else { Ok(()) }
            }
            Self::Total(total) => total.narrow(position),
            Self::Combination(combination) => combination.narrow(position),
        }
    }
}

/// Checks that together enforce every constraint of `geometry`, and more.
pub(super) fn checks(geometry: &Geometry) -> Vec<Check<'_>> {
    let pointing = Rc::new(Pointing::new(geometry));
    let (mut stated, mut implied) = (Vec::new(), Vec::new());
    for constraint in geometry.constraints() {
        let cells = &constraint.cells;
        if let Some(stronger) = geometry.without_repeats(constraint) {
            implied.push(Implied::Stronger(stronger));
        } else if let Relation::Sets(sets) = &constraint.relation {
            let pointing = pointing.clone();
            implied.push(Implied::Combination(Combination { cells, sets, pointing }));
        } else if let Relation::Sums(sums) = &constraint.relation
            && let Some(total) = Total::of(geometry, cells, sums)
        {
            implied.extend([Implied::Total(total), Implied::NearlyFull(constraint)]);
        } else {
            stated.push(Check::Constraint(constraint));
        }
    }
    implied.extend(blocks::totals(geometry).map(Implied::Total));
    stated.into_iter().chain(implied.into_iter().map(|it| Check::Implied(Box::new(it)))).collect()
}
