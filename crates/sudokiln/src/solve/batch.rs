//! The one solver interface: classic 9x9 grids go to the lane kernel, all others to the general
//! solver.

use sudokiln_simd::{Backend, Candidates, Ending, Jobs};

use super::propagate::open_candidates;
use super::search;
use crate::model::Meter;
use crate::{Grid, Rules, Stopped};

/// Gathers the solutions of one grid.
pub(super) trait Tally {
    /// Takes a solution, and returns whether to look for another.
    fn add(&mut self, rules: &Rules, solution: Solution<'_>) -> bool;

    /// Forgets everything, because the search starts over.
    fn reset(&mut self);

    /// Notes that the search ended early.
    fn stop(&mut self, reason: Stopped);

    /// Whether what it holds would differ had the solutions come in another order.
    fn depends_on_order(&self) -> bool {
        false
    }
}

/// A solution in its solver's own form, so that counting need not convert it.
pub(super) enum Solution<'a> {
    Values(&'a [u8]),
    Lane(&'a Candidates),
}

impl Solution<'_> {
    #[inline]
    pub(super) fn grid(&self, rules: &Rules) -> Grid {
        match self {
            Self::Values(values) => Grid::trusted(rules.clone(), values),
            Self::Lane(lane) => Grid::trusted(rules.clone(), &lane.values()),
        }
    }
}

/// The values of `grid`, if the lane kernel can take it.
#[inline]
pub(crate) fn lane_values(grid: &Grid) -> Option<&[u8; 81]> {
    grid.values().try_into().ok().filter(|_| grid.rules().is_classic())
}

/// Searches each grid into its tally. The results do not depend on the back end or on the batch.
pub(super) fn search_all<T: Tally>(
    backend: Backend,
    grids: &[Grid],
    tallies: &mut [T],
    meter: &mut Meter<'_>,
) {
    let mut batch = Batch {
        grids,
        tallies,
        meter,
        fresh: 0..grids.len(),
        again: Vec::new(),
        reordered: Vec::new(),
        general: Vec::new(),
        may_share: true,
    };
    sudokiln_simd::run(backend, grids.len(), &mut batch);
    if !batch.reordered.is_empty() {
        batch.again = std::mem::take(&mut batch.reordered);
        batch.may_share = false;
        sudokiln_simd::run(backend, batch.again.len(), &mut batch);
    }
    for job in batch.general {
        let (grid, tally) = (&grids[job], &mut tallies[job]);
        let rules = grid.rules();
        let mut visit = |values: &[u8]| tally.add(rules, Solution::Values(values));
        let searched =
            search::enumerate(rules.geometry(), open_candidates(grid), &[], meter, &mut visit);
        searched.unwrap_or_else(|reason| tally.stop(reason));
    }
}

struct Batch<'a, 'l, T> {
    grids: &'a [Grid],
    tallies: &'a mut [T],
    meter: &'a mut Meter<'l>,
    fresh: std::ops::Range<usize>,
    again: Vec<usize>,
    /// Jobs that must run again in a single lane, to meet their solutions in the usual order.
    reordered: Vec<usize>,
    /// Jobs for the general solver.
    general: Vec<usize>,
    may_share: bool,
}

impl<T: Tally> Jobs for Batch<'_, '_, T> {
    fn start(&mut self, position: &mut Candidates) -> Option<usize> {
        loop {
            let job = self.fresh.next().or_else(|| self.again.pop())?;
            match lane_values(&self.grids[job]) {
                Some(values) => {
                    *position = Candidates::from_values(values);
                    return Some(job);
                }
                None => self.general.push(job),
            }
        }
    }

    fn solved(&mut self, job: usize, solution: &Candidates) -> bool {
        self.tallies[job].add(self.grids[job].rules(), Solution::Lane(solution))
    }

    fn ended(&mut self, job: usize, ending: Ending, shared: bool) {
        let tally = &mut self.tallies[job];
        let queue = match ending {
            Ending::Abandoned => return tally.stop(self.meter.reason()),
            Ending::TooHard if !shared => &mut self.general,
            Ending::TooHard => &mut self.reordered,
            _ if shared && tally.depends_on_order() => &mut self.reordered,
            Ending::Exhausted | Ending::Satisfied => return,
        };
        tally.reset();
        queue.push(job);
    }

    fn keep_going(&mut self) -> bool {
        self.meter.spend(1).is_ok()
    }

    fn may_share(&self) -> bool {
        self.may_share
    }
}
