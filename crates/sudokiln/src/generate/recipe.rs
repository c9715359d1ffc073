//! One attempt at a puzzle: fill a grid, dig it as the plan demands, and judge the result.

use super::dig::{Dig, while_unique};
use super::judge::{Grade, NEAR, REDUNDANT_DISTANCE, ceiling, distance, grade, rough_grade};
use super::plan::{HIDDEN_SINGLES, Plan, WINGS};
use super::{Span, climb, fill, fit, marked, overlap, variant};
use crate::model::Meter;
use crate::rng::Rng;
use crate::solve::are_solved_without_guessing;
use crate::technique::Technique;
use crate::{Difficulty, Grid, Puzzle, Rating, Stopped, Variant};

/// Above this size, proving a sparse puzzle unique can take hours, so techniques must do it.
pub(super) const MAX_SEARCH_SIZE: usize = 12;

const PAIRS: Rating = Rating::from_tenths(30);
const LONG_CHAINS: Rating = Rating::from_tenths(85);

/// Which removals a dig accepts.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Digging {
    /// All that keep the solution unique. The level is left to chance, which is fastest on small
    /// classic grids.
    Unique,
    /// Those after which steps up to this rating still solve the puzzle.
    Under(Rating),
    /// First those after which hidden singles still solve the puzzle, then others until the plan is
    /// met.
    Deepening,
}

/// An attempt that is ready to be judged.
pub(super) struct Attempt {
    pub(super) puzzle: Option<Puzzle>,
    pub(super) rng: Rng,
    pub(super) attempt: u64,
}

impl Plan {
    fn digging(&self) -> Digging {
        let (size, request) = (self.size(), &self.request);
        let ceiling = self.ratings.map(|span| span.max);
        match ceiling {
            _ if request.minimal => Digging::Unique,
            Some(ceiling) if ceiling <= HIDDEN_SINGLES => Digging::Under(ceiling),
            _ if self.is_small_classic()
                || (size <= MAX_SEARCH_SIZE && !self.request.is_graded()) =>
            {
                Digging::Unique
            }
            _ if request.attempts.is_some() => Digging::Under(self.finishing_ceiling()),
            _ => Digging::Deepening,
        }
    }

    /// The highest rating of steps that may prove uniqueness by solving the puzzle.
    pub(super) fn finishing_ceiling(&self) -> Rating {
        self.ratings.map_or(WINGS, |span| span.max.min(WINGS))
    }

    /// Whether its digs run on the vector kernel, which makes attempts cheaper in batches.
    pub(super) fn digs_in_lanes(&self) -> bool {
        let is_dug = !self.request.full && self.pattern.is_none();
        let has_same_rules =
            self.request.variants.iter().all(|it| !it.has_layout() && !it.overlaps());
        is_dug
            && self.size() <= 9
            && has_same_rules
            && !self.is_marked()
            && self.digging() == Digging::Unique
    }

    /// One attempt in this many goes on to a local search if it fails.
    fn climb_interval(&self) -> u64 {
        if self.size() <= 9 { 64 } else { 8 }
    }

    /// The numbers of clues at which a dig stops by choice. Easier levels keep more than they need.
    fn preferred_clues(&self) -> Span<usize> {
        let cells = self.cell_count();
        let share = |min: usize, max: usize| Span {
            min: (cells * min).div_ceil(100),
            max: (cells * max).div_ceil(100),
        };
        match (self.request.difficulty, self.ratings) {
            _ if self.request.minimal || self.digs_to_the_end => 0.into(),
            _ if self.request.clues.is_some() => self.clues,
            _ if self.request.attempts.is_some() => self.clues.min.into(),
            (Some(Difficulty::Beginner), _) => share(45, 52),
            // An easy killer needs about half the givens of a classic puzzle, because of its sums.
            (_, Some(ratings))
                if ratings.max <= HIDDEN_SINGLES
                    && self.has(Variant::Killer)
                    && !self.is_marked() =>
            {
                share(18, 24)
            }
            (_, Some(ratings)) if ratings.max <= HIDDEN_SINGLES && self.is_marked() => {
                share(26, 32)
            }
            (_, Some(ratings)) if ratings.max <= HIDDEN_SINGLES => share(36, 41),
            _ => 0.into(),
        }
    }

    /// The fewest clues that one attempt's dig will leave.
    pub(super) fn floor(&self, attempt: u64, rng: &mut Rng) -> usize {
        let Span { min, max } = self.preferred_clues();
        let drawn = min + rng.below(max - min + 1);
        // The request's only puzzles may have fewer clues than preferred. So once many attempts
        // have failed, every second one ignores the preference.
        let is_dropped = self.request.clues.is_none() && attempt >= self.climb_interval();
        let wanted = if is_dropped && attempt % 2 == 1 { 0 } else { drawn };
        let counts = &self.symmetric_counts;
        let at_most_wanted = counts[counts.partition_point(|&count| count <= wanted) - 1];
        at_most_wanted.max(self.lowest_floor())
    }

    pub(super) fn lowest_floor(&self) -> usize {
        let least = if self.request.minimal { 0 } else { self.clues.min };
        self.symmetric_counts.iter().copied().find(|&count| count >= least).unwrap_or(least)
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
        let has_slope = distance >= REDUNDANT_DISTANCE
            || self.pattern.is_some()
            || self.ratings.is_some_and(|span| span.min >= LONG_CHAINS)
            || self.request.technique >= Some(Technique::DynamicChain)
            || self.request.clues.is_some() && !self.digs_to_the_end;
        match distance {
            0 => Ok(Some(puzzle)),
            // `attempts` asks for the result of one plain dig, which a search would alter.
            _ if self.request.attempts.is_some() => Ok(None),
            _ if is_promising || has_slope && self.climbs(attempt) => {
                climb::climb(self, puzzle, distance, rng, meter)
            }
            _ => Ok(None),
        }
    }

    pub(super) fn dig(&self, digs: &mut [Dig<'_>], meter: &mut Meter<'_>) -> Result<(), Stopped> {
        match self.digging() {
            Digging::Unique => while_unique(digs, meter),
            Digging::Under(top) => {
                digs.iter_mut().try_for_each(|dig| dig.while_finished(top, meter))
            }
            Digging::Deepening => digs.iter_mut().try_for_each(|dig| self.deepen(dig, meter)),
        }
    }

    /// The ceiling of the steps by which `deepen` proves uniqueness, or `None` if it uses the
    /// solver.
    fn proving_ceiling(&self) -> Option<Rating> {
        let technique = self.request.technique;
        let is_easy = self.ratings.map_or(technique.is_none(), |span| span.max <= WINGS);
        // Above this size the solver can take seconds to prove a puzzle that is far too hard.
        let is_solver_quick = self.size() <= 16;
        // Large cages slow the solver down.
        let is_dug_killer = self.digs_killers && technique <= Some(Technique::XyzWing);
        if is_dug_killer || is_easy && !(is_solver_quick && technique.is_some()) {
            Some(self.finishing_ceiling())
        } else if is_solver_quick || technique > Some(Technique::XyChain) {
            None
        } else {
            // The steps that rate the puzzle may assume a unique solution. A proof cannot, so it
            // may need harder ones.
            let short_chains = *Difficulty::Expert.ratings().end();
            Some(self.ratings.map_or(short_chains, |span| ceiling(self, span).max(short_chains)))
        }
    }

    fn deepen(&self, dig: &mut Dig<'_>, meter: &mut Meter<'_>) -> Result<(), Stopped> {
        dig.while_finished(HIDDEN_SINGLES, meter)?;
        self.dig_until_fit(dig, self.proving_ceiling(), meter)
    }

    /// Tries again the orbits that an earlier pass put back, until the grade and the number of clues
    /// fit. A removal that makes the puzzle too hard is undone. Steps up to `proving_ceiling` prove
    /// uniqueness, or the solver does if that is `None`.
    pub(super) fn dig_until_fit(
        &self,
        dig: &mut Dig<'_>,
        proving_ceiling: Option<Rating>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stopped> {
        dig.start_over();
        let mut fits = rough_grade(self, &dig.puzzle(), meter)? == Grade::Fits;
        while !(fits && dig.clues() <= self.clues.max) {
            let Some(orbit) = dig.next_orbit() else { break };
            let is_cleared = match proving_ceiling {
                Some(top) => dig.clear_if_finished(orbit, top, meter)?,
                None => dig.clear_if_unique(orbit, meter)?,
            };
            if is_cleared {
                match rough_grade(self, &dig.puzzle(), meter)? {
                    Grade::TooHard(_) => dig.put_back(orbit),
                    grade => fits = grade == Grade::Fits,
                }
            }
        }
        Ok(())
    }
}
