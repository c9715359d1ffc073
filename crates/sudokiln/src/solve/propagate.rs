//! Propagation on any geometry: naked singles, and then a list of checks until none finds more.

use super::agenda::{Agenda, Contradiction, Position};
use super::implied::{self, Implied};
use crate::model::{Constraint, Geometry, Relation};
use crate::{Cell, DigitSet, Grid};

/// Each given alone in its cell, and every digit in the blanks.
pub(crate) fn open_candidates(grid: &Grid) -> Vec<DigitSet> {
    grid.rules().cells().map(|cell| grid.open_options(cell)).collect()
}

/// The cost of checks that makes one unit of work.
const COST_PER_UNIT: u64 = 32;

/// One way to narrow some cells.
pub(super) enum Check<'g> {
    /// Hidden singles.
    House(&'g [Cell]),
    Constraint(&'g Constraint),
    Implied(Box<Implied<'g>>),
}

impl Check<'_> {
    fn cells(&self) -> &[Cell] {
        match self {
            Self::House(cells) => cells,
            Self::Constraint(constraint) => &constraint.cells,
            Self::Implied(implied) => implied.cells(),
        }
    }

    /// About the time of one run, with that of a small house as 1.
    fn cost(&self) -> u64 {
        match self {
            Self::House(cells) => 1 + cells.len() as u64 / 16,
            Self::Constraint(constraint) => match constraint.relation {
                Relation::Allowed(_) | Relation::Pairs(_) => 1,
                Relation::Sets(_) | Relation::Contains(_) => 2 * constraint.work(),
                _ => 16 * constraint.work(),
            },
            Self::Implied(implied) => implied.cost(),
        }
    }
}

/// Narrows positions, each given as the candidates of every cell. A solved cell has one candidate.
pub(super) struct Propagator<'g> {
    geometry: &'g Geometry,
    /// With their costs. They take turns, which is a third faster than running the cheapest first.
    checks: Vec<(u64, Check<'g>)>,
    agenda: Agenda,
    /// The check that ran last, if any has in this position.
    last: Option<usize>,
    /// The cost of the checks that have run since it was last taken.
    cost: u64,
}

impl<'g> Propagator<'g> {
    /// One that checks the houses and constraints as they are stated, and is quick to set up.
    pub(super) fn plain(geometry: &'g Geometry) -> Self {
        Self::new(geometry, geometry.constraints().iter().map(Check::Constraint).collect())
    }

    /// One that also checks what they imply together.
    pub(super) fn thorough(geometry: &'g Geometry) -> Self {
        Self::new(geometry, implied::checks(geometry))
    }

    fn new(geometry: &'g Geometry, others: Vec<Check<'g>>) -> Self {
        let houses = (0..geometry.houses().len()).map(|id| Check::House(geometry.cells_of(id)));
        let checks: Vec<_> = houses.chain(others).map(|it| (it.cost(), it)).collect();
        let agenda = Agenda::new(geometry.cell_count(), checks.iter().map(|(_, it)| it.cells()));
        Self { geometry, checks, agenda, last: None, cost: 0 }
    }

    /// The cells of the check that led to the last contradiction.
    pub(super) fn culprits(&self) -> &[Cell] {
        self.last.map_or(&[], |at| self.checks[at].1.cells())
    }

    /// The units of work done since the last call.
    pub(super) fn take_work(&mut self) -> u64 {
        1 + std::mem::take(&mut self.cost) / COST_PER_UNIT
    }

    /// Propagates until nothing more follows. That must already hold apart from the `changed`
    /// cells.
    pub(super) fn settle(
        &mut self,
        cells: &mut [DigitSet],
        changed: impl IntoIterator<Item = Cell>,
    ) -> Result<(), Contradiction> {
        let digits = self.geometry.digits();
        let mut position = Position::new(cells, &mut self.agenda);
        self.last = None;
        changed.into_iter().try_for_each(|cell| position.note(cell))?;
        loop {
            while let Some(cell) = position.next_solved() {
                let others = digits - position.get(cell);
                self.geometry.peers(cell).iter().try_for_each(|&it| position.keep(it, others))?;
            }
            let Some(at) = position.next_due(self.last.map_or(0, |at| at + 1)) else {
                return Ok(());
            };
            let (cost, check) = &self.checks[at];
            (self.last, self.cost) = (Some(at), self.cost + cost);
            match check {
                Check::House(house) => place_hidden(&mut position, house, digits)?,
                Check::Constraint(constraint) => {
                    position.fit(constraint)?;
                    if constraint.relation.is_idempotent() {
                        position.mark_done(at);
                    }
                }
                Check::Implied(implied) => implied.narrow(&mut position)?,
            }
        }
    }
}

/// Places each of the `needed` digits that has one cell left in `house`.
#[inline]
fn place_hidden(
    position: &mut Position<'_>,
    house: &[Cell],
    needed: DigitSet,
) -> Result<(), Contradiction> {
    let spread = position.spread(house);
    if !needed.is_subset(spread.once) {
        return Err(Contradiction);
    }
    position.place_each(house, needed - spread.twice - spread.solved)
}
