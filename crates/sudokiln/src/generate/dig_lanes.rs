//! Digs many puzzles of the same rules at once, each in a lane of the vector kernel.
//!
//! The kernel's [`Removals`] decides most removals without a search. Each of the others becomes a
//! *query*: a search for a solution that differs from the known one at the removed cell. A dig has
//! at most one query running, and the kernel guesses the known solution's digits first.

use std::slice::IterMut;

use sudokiln_simd::{Backend, Candidates, Clues, Ending, HouseClues, Jobs, Removal, Removals};

use super::dig::Dig;
use crate::model::Meter;
use crate::solve::{can_differ, lane_values, table};
use crate::{Cell, Grid, Stopped};

/// Digs puzzles that all have the same rules. If the kernel does not support those rules, it digs
/// nothing and returns `false`.
pub(super) fn while_unique(
    backend: Backend,
    digs: &mut [Dig<'_>],
    meter: &mut Meter<'_>,
) -> Result<bool, Stopped> {
    let Some(first) = digs.first().map(|dig| dig.solution.clone()) else { return Ok(true) };
    let count = digs.len();
    if lane_values(&first).is_some() {
        let clues = |dig: &Dig<'_>| {
            Some(Clues::new(lane_values(&dig.givens)?, lane_values(&dig.solution)?))
        };
        let mut jobs = DigJobs::new(digs, &clues, false, meter);
        sudokiln_simd::run(backend, count, &mut jobs);
        return jobs.result.map(|()| true);
    }
    let Some(houses) = table(first.rules().geometry()) else { return Ok(false) };
    let clues =
        |dig: &Dig<'_>| Some(HouseClues::new(houses, dig.givens.values(), dig.solution.values()));
    let mut jobs = DigJobs::new(digs, &clues, first.rules().size() > 6, meter);
    sudokiln_simd::run_under(backend, houses, &mut jobs);
    jobs.result.map(|()| true)
}

/// Feeds the queries of many digs to the kernel, and applies the answers.
struct DigJobs<'d, 'o, 'l, C> {
    waiting: IterMut<'d, Dig<'o>>,
    clues_of: &'d dyn Fn(&Dig<'_>) -> Option<C>,
    /// The digs under way: at most one for each lane, so that they stay in the cache. A job's
    /// number is an index into this list.
    diggers: Vec<Digger<'d, 'o, C>>,
    /// The indices of the diggers that have no query running. The last goes next.
    ready: Vec<usize>,
    /// Whether the kernel weighs every cell before it guesses. On the classic grid a query is easy,
    /// and not weighing saves 6% of a dig with AVX-512, 11% with AVX2 and 29% in WebAssembly.
    /// Variants with more houses leave fewer clues, which makes their queries harder.
    is_careful: bool,
    meter: &'d mut Meter<'l>,
    result: Result<(), Stopped>,
}

impl<'d, 'o, 'l, C> DigJobs<'d, 'o, 'l, C> {
    fn new(
        digs: &'d mut [Dig<'o>],
        clues_of: &'d dyn Fn(&Dig<'_>) -> Option<C>,
        is_careful: bool,
        meter: &'d mut Meter<'l>,
    ) -> Self {
        let (diggers, ready) = Default::default();
        Self {
            waiting: digs.iter_mut(),
            clues_of,
            diggers,
            ready,
            is_careful,
            meter,
            result: Ok(()),
        }
    }

    fn next_digger(&mut self) -> Option<Digger<'d, 'o, C>> {
        let dig = self.result.ok().and_then(|()| self.waiting.next())?;
        Some(Digger { clues: (self.clues_of)(dig)?, dig, orbit: &[], cleared: 0 })
    }
}

impl<C: Removals> Jobs for DigJobs<'_, '_, '_, C> {
    fn start(&mut self, position: &mut Candidates) -> Option<usize> {
        loop {
            let Some(job) = self.ready.pop() else {
                let digger = self.next_digger()?;
                self.ready.push(self.diggers.len());
                self.diggers.push(digger);
                continue;
            };
            let digger = &mut self.diggers[job];
            if let Some(cell) = digger.next_query() {
                digger.clues.ask_for_another(cell, position);
                return Some(job);
            }
            digger.update_givens();
            if let Some(next) = self.next_digger() {
                self.diggers[job] = next;
                self.ready.push(job);
            }
        }
    }

    fn solved(&mut self, _: usize, _: &Candidates) -> bool {
        false
    }

    fn ended(&mut self, job: usize, ending: Ending, _: bool) {
        let digger = &mut self.diggers[job];
        let differs = match ending {
            Ending::Exhausted => Ok(false),
            Ending::Satisfied => Ok(true),
            Ending::Abandoned => Err(self.meter.reason()),
            Ending::TooHard => digger.ask_general_solver(self.meter),
        };
        match differs {
            Ok(true) => digger.put_back(),
            Ok(false) => {}
            Err(stopped) => return self.result = Err(stopped),
        }
        self.ready.push(job);
    }

    fn keep_going(&mut self) -> bool {
        self.meter.spend(1).is_ok()
    }

    fn favourite(&mut self, job: usize, cell: usize) -> u16 {
        self.diggers[job].clues.answer(cell)
    }

    fn need_careful_guesses(&self) -> bool {
        self.is_careful
    }
}

/// A dig under way. Its current givens are in `clues`, and are copied to `dig` when it ends.
struct Digger<'d, 'o, C> {
    dig: &'d mut Dig<'o>,
    clues: C,
    /// The orbit being removed, and how many of its cells are blank so far.
    orbit: &'o [Cell],
    cleared: usize,
}

impl<C: Removals> Digger<'_, '_, C> {
    /// Clears cells until one needs a search, and returns it.
    #[inline]
    fn next_query(&mut self) -> Option<usize> {
        loop {
            if self.cleared == self.orbit.len() {
                (self.orbit, self.cleared) = (self.dig.next_orbit()?, 0);
            }
            let cell = self.orbit[self.cleared].index();
            self.cleared += 1;
            match self.clues.remove(cell) {
                Removal::Unique => {}
                Removal::Multiple => self.put_back(),
                Removal::Unknown => return Some(cell),
            }
        }
    }

    #[inline]
    fn put_back(&mut self) {
        for cell in &self.orbit[..self.cleared] {
            self.clues.restore(cell.index());
        }
        self.dig.keep(self.orbit);
        self.cleared = self.orbit.len();
    }

    #[cold]
    fn ask_general_solver(&mut self, meter: &mut Meter<'_>) -> Result<bool, Stopped> {
        self.update_givens();
        can_differ(&self.dig.givens, &self.dig.solution, self.orbit[self.cleared - 1], meter)
    }

    fn update_givens(&mut self) {
        let rules = self.dig.solution.rules();
        let givens = Grid::trusted(rules.clone(), &self.clues.values()[..rules.cell_count()]);
        self.dig.replace_givens(givens);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::fill;
    use crate::rng::Rng;
    use crate::{BoxShape, Limit};

    #[test]
    fn clues_settle_most_removals_and_agree_with_the_general_solver() {
        let mut meter = Meter::new(Limit::unlimited(), 0);
        let mut verdicts = Vec::new();
        for mut rng in (0..100).map(Rng::new) {
            let solution = fill::classic(BoxShape::new(3, 3).unwrap(), &mut rng);
            let (mut givens, values) = (solution.clone(), lane_values(&solution).unwrap());
            let mut clues = Clues::new(values, values);
            let mut cells: Vec<_> = solution.rules().cells().collect();
            rng.shuffle(&mut cells);
            for cell in cells {
                let mut resumed = Clues::new(lane_values(&givens).unwrap(), values);
                let verdict = clues.remove(cell.index());
                assert_eq!(resumed.remove(cell.index()), verdict);
                givens.set(cell, None);
                if can_differ(&givens, &solution, cell, &mut meter).unwrap() {
                    assert_ne!(verdict, Removal::Unique, "{givens}");
                    givens.set(cell, solution.get(cell));
                    clues.restore(cell.index());
                } else {
                    assert_ne!(verdict, Removal::Multiple, "{givens}");
                }
                verdicts.push(verdict);
            }
            assert_eq!(clues.values(), givens.values());
        }
        let per_grid = |kind| verdicts.iter().filter(|&&verdict| verdict == kind).count() / 100;
        assert!(per_grid(Removal::Unique) >= 40 && per_grid(Removal::Multiple) >= 11);
    }
}
