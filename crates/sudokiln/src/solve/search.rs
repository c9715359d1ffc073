//! The general solver: backtracking on any geometry, rescued by clause learning.
//!
//! Backtracking is the faster way through easy positions and through crowds of solutions. After a
//! long run of dead ends the SAT solver is asked about each pending branch instead. It either
//! refutes the branch or gives a solution, which guides the backtracking straight to it. So each
//! solution is still met exactly once, and counting needs no blocking clauses.

use std::cell::RefCell;

use super::choice::Chooser;
use super::learn::Learner;
use super::propagate::Propagator;
use crate::model::{Geometry, Meter};
use crate::{Cell, Digit, DigitSet, Stopped};

/// Dead ends after which a search counts as hard, and switches to the thorough propagator. If it
/// has no solution yet it also starts over, since its first guesses were made with no dead ends to
/// go by.
const PLAIN_DEAD_ENDS: u32 = 30;

/// Dead ends in a row after which clause learning takes over.
fn patience(geometry: &Geometry) -> u32 {
    match (geometry.size(), geometry.constraints().is_empty()) {
        (..=9, true) => 5000,
        // The SAT encoding lacks the implied checks, so here it is the last resort.
        (..=9, false) => 500_000,
        (_, false) => 5000,
        _ => 200,
    }
}

/// Passes each solution of `root` to `visit`, until that returns false. Where it can, the search
/// follows the values of `guide`, which may be empty.
pub(super) fn enumerate(
    geometry: &Geometry,
    root: Vec<DigitSet>,
    guide: &[u8],
    meter: &mut Meter<'_>,
    visit: &mut dyn FnMut(&[u8]) -> bool,
) -> Result<(), Stopped> {
    enumerate_with_patience(geometry, root, guide, patience(geometry), meter, visit)
}

pub(super) fn enumerate_with_patience(
    geometry: &Geometry,
    mut root: Vec<DigitSet>,
    guide: &[u8],
    patience: u32,
    meter: &mut Meter<'_>,
    visit: &mut dyn FnMut(&[u8]) -> bool,
) -> Result<(), Stopped> {
    let copy_work = geometry.cell_count() as u64 / 128;
    let mut propagator = Propagator::plain(geometry);
    let is_alive = propagator.settle(&mut root, geometry.cells()).is_ok();
    meter.spend(4 * (copy_work + 1) + propagator.take_work())?;
    if !is_alive {
        return Ok(());
    }
    let meter = RefCell::new(meter);
    let (mut learner, mut chooser) = (None, Chooser::new(geometry));
    // On large grids without constraints, clause learning is the better way out.
    let can_be_thorough = geometry.size() <= 9 || !geometry.constraints().is_empty();
    let mut plain_left = if can_be_thorough { PLAIN_DEAD_ENDS } else { 0 };
    let mut guide = guide.to_vec();
    let mut branches = Branches::at(&root);
    let mut cells = root.clone();
    let (mut dead_ends, mut has_solution) = (0, false);

    while let Some(changed) = branches.pop(&mut cells) {
        let is_alive = propagator.settle(&mut cells, [changed]).is_ok();
        meter.borrow_mut().spend(copy_work + propagator.take_work())?;
        if !is_alive {
            dead_ends += 1;
            chooser.record_dead_end(changed, propagator.culprits());
            if plain_left == 1 {
                meter.borrow_mut().spend(geometry.cell_count() as u64)?;
                propagator = Propagator::thorough(geometry);
                chooser.start_blaming();
                if !has_solution && learner.is_none() {
                    let is_alive = propagator.settle(&mut root, geometry.cells()).is_ok();
                    branches = if is_alive { Branches::at(&root) } else { Branches::default() };
                }
            }
            plain_left = plain_left.saturating_sub(1);
            continue;
        }
        if dead_ends >= patience {
            if !has_solution && learner.is_none() {
                // Start again at the root: a half-filled branch of a sparse grid is far harder for
                // the SAT solver than the grid itself.
                branches = Branches::default();
                cells.copy_from_slice(&root);
            }
            let learner = match &mut learner {
                Some(learner) => learner,
                None => learner.insert(Learner::new(geometry, &root, &meter)?),
            };
            let Some(solution) = learner.solve(&cells)? else { continue };
            (guide, dead_ends) = (solution, 0);
        }
        let Some((cell, likely)) = chooser.choose(&cells) else {
            let digits = cells.iter().filter_map(|digits| digits.single());
            if !visit(&digits.map(Digit::get).collect::<Vec<_>>()) {
                break;
            }
            (dead_ends, has_solution) = (0, true);
            continue;
        };
        let digits = cells[cell.index()];
        let guided = guide.get(cell.index()).and_then(|&value| Digit::new(value));
        let first = guided.filter(|&it| digits.contains(it)).or(likely.iter().next());
        let first: DigitSet = first.into_iter().collect();
        branches.push(&cells, cell, digits - first);
        branches.push(&cells, cell, first);
    }
    Ok(())
}

/// A stack of positions laid end to end, each with the one cell that has not been propagated.
#[derive(Default)]
struct Branches {
    positions: Vec<DigitSet>,
    changed: Vec<Cell>,
}

impl Branches {
    /// Just the settled position `root`.
    fn at(root: &[DigitSet]) -> Self {
        Self { positions: root.to_vec(), changed: vec![Cell::new(0)] }
    }

    fn push(&mut self, cells: &[DigitSet], cell: Cell, digits: DigitSet) {
        let start = self.positions.len();
        self.positions.extend_from_slice(cells);
        self.positions[start + cell.index()] = digits;
        self.changed.push(cell);
    }

    fn pop(&mut self, cells: &mut [DigitSet]) -> Option<Cell> {
        let changed = self.changed.pop()?;
        let start = self.positions.len() - cells.len();
        cells.copy_from_slice(&self.positions[start..]);
        self.positions.truncate(start);
        Some(changed)
    }
}
