//! How a plan's grids are dug: which removals a dig accepts, and where it stops.

use super::Span;
use super::dig::{Dig, while_unique};
use super::judge::{Grade, ceiling, rough_grade};
use super::plan::{HIDDEN_SINGLES, Plan, WINGS};
use crate::model::Meter;
use crate::rng::Rng;
use crate::technique::Technique;
use crate::{Difficulty, Rating, Stopped, Variant};

/// Above this size, proving a sparse puzzle unique can take hours, so techniques must do it.
pub(super) const MAX_SEARCH_SIZE: usize = 12;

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
            self.request.variants.iter().all(|it| !it.needs_record() && !it.overlaps());
        is_dug
            && self.size() <= 9
            && has_same_rules
            && !self.is_marked()
            && self.digging() == Digging::Unique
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
