//! One attempt at a puzzle: fill a grid, dig it as the plan demands, and judge the result.

use super::dig::Dig;
use super::judge::{NEAR, REDUNDANT_DISTANCE, distance, grade, rough_grade};
use super::plan::Plan;
use super::{climb, fill, fit, marked, overlap, variant};
use crate::model::Meter;
use crate::rng::Rng;
use crate::solve::are_solved_without_guessing;
use crate::technique::Technique;
use crate::{Grid, Puzzle, Rating, Stopped};

const PAIRS: Rating = Rating::from_tenths(30);
const LONG_CHAINS: Rating = Rating::from_tenths(85);

/// An attempt that is ready to be judged.
pub(super) struct Attempt {
    pub(super) puzzle: Option<Puzzle>,
    pub(super) rng: Rng,
    pub(super) attempt: u64,
}

impl Plan {
    /// One attempt in this many goes on to a local search if it fails.
    pub(super) fn climb_interval(&self) -> u64 {
        if self.size() <= 9 { 64 } else { 8 }
    }

    /// Starts attempts, each given as its number and its random stream, and makes their puzzles.
    // A JavaScript engine compiles a hot WebAssembly function with all that was inlined into it.
    // Not inlining this function and the rarer recipes saves it a tenth of a second.
    #[inline(never)]
    pub(super) fn start(
        &self,
        attempts: impl Iterator<Item = (u64, Rng)>,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Attempt>, Stopped> {
        let capacity = attempts.size_hint().0;
        let (mut made, mut digs) = (Vec::with_capacity(capacity), Vec::with_capacity(capacity));
        let mut owners = Vec::with_capacity(capacity);
        for (attempt, mut rng) in attempts {
            if self.is_marked() || self.rules.overlaps() {
                let recipe = if self.is_marked() { marked::attempt } else { overlap::attempt };
                let puzzle = recipe(self, attempt, &mut rng, meter)?;
                made.push(Attempt { puzzle, rng, attempt });
                continue;
            }
            let whole = |grid: Grid| Puzzle::proved(grid.clone(), grid);
            let grid = fill::full_grid(self, &mut rng, meter)?;
            let puzzle = match &self.pattern {
                _ if self.request.full => Some(whole(grid)),
                _ if variant::cuts_cages(self) => variant::cut_cages(self, &grid, &mut rng, meter)?,
                Some(pattern) => {
                    fit::fit(self, pattern, grid, self.climbs(attempt), &mut rng, meter)?
                }
                None => {
                    let floor = self.floor(attempt, &mut rng);
                    let dig = Dig::new(whole(grid), &self.orbits, floor, &mut rng);
                    digs.push(dig.stop_after(self.request.attempts));
                    owners.push(made.len());
                    None
                }
            };
            made.push(Attempt { puzzle, rng, attempt });
        }
        self.dig(&mut digs, meter)?;
        // A cheap test drops the puzzles that are plainly too easy. It saves rating them, and
        // changes no result.
        let is_screened =
            self.digs_in_lanes() && self.ratings.is_some_and(|span| span.min >= PAIRS);
        let screened: Vec<_> = digs.iter().map(|dig| &dig.givens).filter(|_| is_screened).collect();
        let mut is_too_easy =
            if is_screened { are_solved_without_guessing(&screened) } else { Vec::new() }
                .into_iter();
        for (dig, owner) in digs.iter().zip(owners) {
            let is_dropped = is_too_easy.next() == Some(true) && !self.climbs(made[owner].attempt);
            made[owner].puzzle = (!is_dropped).then(|| dig.puzzle());
        }
        Ok(made)
    }

    pub(super) fn climbs(&self, attempt: u64) -> bool {
        (attempt + 1).is_multiple_of(self.climb_interval())
    }

    /// The attempt's puzzle, if it meets the plan or a local search from it does.
    pub(super) fn finish(
        &self,
        started: Attempt,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Puzzle>, Stopped> {
        let Attempt { puzzle: Some(puzzle), mut rng, attempt } = started else { return Ok(None) };
        // These recipes have judged their puzzles already.
        if self.is_marked() || self.rules.overlaps() {
            Ok(Some(puzzle))
        } else {
            self.judge(puzzle, &mut rng, attempt, meter)
        }
    }

    /// The puzzle if it meets the plan, or else one that a local search from it finds.
    pub(super) fn judge(
        &self,
        puzzle: Puzzle,
        rng: &mut Rng,
        attempt: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Puzzle>, Stopped> {
        let distance = distance(
            self,
            &puzzle,
            self.pattern.is_none(),
            if self.climbs(attempt) { grade } else { rough_grade },
            meter,
        )?;
        let is_promising = distance < NEAR && attempt >= self.climb_interval();
        // Local search helps if the clues are wrong or restricted, if a new attempt is costly (a
        // pattern), or if the target is very hard, since hard puzzles have hard neighbours.
        // Otherwise a neighbour is no likelier to fit than a fresh puzzle.
        let search_helps = distance >= REDUNDANT_DISTANCE
            || self.pattern.is_some()
            || self.ratings.is_some_and(|span| span.min >= LONG_CHAINS)
            || self.request.technique >= Some(Technique::DynamicChain)
            || self.request.clues.is_some() && !self.digs_to_the_end;
        match distance {
            0 => Ok(Some(puzzle)),
            // `attempts` asks for the result of one plain dig, which a search would alter.
            _ if self.request.attempts.is_some() => Ok(None),
            _ if is_promising || search_helps && self.climbs(attempt) => {
                climb::climb(self, puzzle, distance, rng, meter)
            }
            _ => Ok(None),
        }
    }
}
