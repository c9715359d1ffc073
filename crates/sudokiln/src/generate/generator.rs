//! The generator: runs attempts for each index, and keeps the first that succeeds.

use std::ops::Range;

use super::plan::Plan;
use super::version2::Recipe;
use super::{DEFAULT_WORK, Request, RequestError, feasible, rarity};
use crate::model::Meter;
use crate::rng::StreamKey;
use crate::{Limit, Puzzle, Stopped};

/// How many attempts keep the vector kernel's lanes busy. When fewer puzzles than this are
/// unfinished, each may start several attempts at once.
const ATTEMPTS_AT_ONCE: usize = 128;

/// An endless, numbered series of puzzles that meet one request.
///
/// It holds no state, so threads can share it and ask for any indices in any order.
#[derive(Clone, Debug)]
pub struct Generator {
    plan: Plan,
    seed: String,
    key: StreamKey,
    version: u32,
    /// Set if this version makes the request's puzzles differently from version 1.
    recipe: Option<Recipe>,
}

impl Generator {
    /// The puzzles of `request` and `seed`, from version 1 of the generator.
    pub fn new(request: &Request, seed: &str) -> Result<Self, RequestError> {
        Self::with_version(request, seed, 1)
    }

    /// The puzzles of `request` and `seed` from a given version of the generator.
    pub fn with_version(request: &Request, seed: &str, version: u32) -> Result<Self, RequestError> {
        if !(1..=2).contains(&version) {
            let message =
                format!("there is no generator {version}; this release has generators 1 and 2");
            return Err(RequestError::invalid(message));
        }
        let plan = Plan::new(request)?;
        feasible::check(&plan)?;
        let recipe = if version == 1 { None } else { Recipe::of(&plan)? };
        Ok(Self { key: plan.key(seed), plan, seed: seed.to_owned(), version, recipe })
    }

    /// The version to take for `request` when the seed is drawn at random: 2 where that finds puzzles
    /// sooner or makes better ones, and otherwise 1. A request that is refused gets 1.
    pub fn best_version(request: &Request) -> u32 {
        Plan::new(request).map_or(1, |plan| best_version_of(&plan))
    }

    /// The version for a run of `requests` that names none.
    ///
    /// A run with a seed takes version 1, so that the seed keeps its puzzles. Any other run takes
    /// the highest [best version](Self::best_version), because all its requests share one version,
    /// and version 2 is never worse than version 1.
    pub fn default_version<'a>(
        requests: impl IntoIterator<Item = &'a Request>,
        has_seed: bool,
    ) -> u32 {
        if has_seed { 1 } else { requests.into_iter().map(Self::best_version).max().unwrap_or(1) }
    }

    /// If its puzzles are known to be rare, so that each may take more than a few seconds, the
    /// reason in English. It serves the command, and is no part of the library's interface.
    #[doc(hidden)]
    pub fn rarity(&self) -> Option<&'static str> {
        rarity::reason(&self.plan, self.version < best_version_of(&self.plan))
    }

    /// The request, with its defaults filled in.
    pub fn request(&self) -> &Request {
        &self.plan.request
    }

    /// The number of cells in each of its puzzles. It serves the bindings, and is no part of the
    /// library's interface.
    #[doc(hidden)]
    pub fn cell_count(&self) -> usize {
        self.plan.cell_count()
    }

    /// The seed.
    pub fn seed(&self) -> &str {
        &self.seed
    }

    /// The version of the generator.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// How many indices to ask [`Self::puzzles`] for at a time: enough for full speed, and few
    /// enough for the call to return soon.
    pub fn batch_size(&self) -> usize {
        let request = self.request();
        let is_symmetric = self.plan.orbits.len() < self.plan.cell_count();
        let may_be_rare = request.rating.is_some()
            || request.technique.is_some()
            || request.pattern.is_some()
            || request.clues.is_some_and(|clues| clues.max < 24 || request.is_graded())
            || request.minimal && (is_symmetric || request.is_graded());
        // WebAssembly is slower, and its users see progress only between batches.
        let scale = if cfg!(target_family = "wasm") { 1 } else { 4 };
        match request.is_graded() {
            _ if may_be_rare || !(self.plan.is_small_classic() || self.plan.digs_in_lanes()) => 1,
            _ if !self.plan.is_small_classic() => 32 * scale,
            true => 64 * scale,
            false => 512,
        }
    }

    /// The puzzle at `index`. By default it may take about a minute's work.
    pub fn puzzle(&self, index: u64, limit: Limit<'_>) -> Result<Puzzle, Stopped> {
        let mut found = None;
        let mut meter = Meter::new(limit, DEFAULT_WORK);
        self.batch(index, 1, &mut meter, &mut |_, puzzle| found = Some(puzzle))?;
        found.ok_or(meter.reason())
    }

    /// Passes each index and its puzzle to `deliver`, in order. On classic 9x9 this is several
    /// times faster than asking for them one by one.
    pub fn puzzles(
        &self,
        indices: Range<u64>,
        limit: Limit<'_>,
        deliver: &mut dyn FnMut(u64, Puzzle),
    ) -> Result<(), Stopped> {
        let mut meter = Meter::new(limit, DEFAULT_WORK);
        for first in indices.clone().step_by(self.batch_size()) {
            let count = (indices.end - first).min(self.batch_size() as u64);
            meter.refill(limit, DEFAULT_WORK, count);
            self.batch(first, count as usize, &mut meter, deliver)?;
        }
        Ok(())
    }

    fn batch(
        &self,
        first: u64,
        count: usize,
        meter: &mut Meter<'_>,
        deliver: &mut dyn FnMut(u64, Puzzle),
    ) -> Result<(), Stopped> {
        let first_plan = self.recipe.as_ref().map_or(&self.plan, |recipe| &recipe.first);
        let mut found = vec![None; count];
        let mut unfinished: Vec<usize> = (0..count).collect();
        let (mut next_attempt, mut delivered) = (0, 0);
        while !unfinished.is_empty() {
            // Attempts started ahead are wasted if an earlier one succeeds. The more have failed,
            // the less likely that is, so the more are started.
            let ahead =
                if first_plan.digs_in_lanes() { next_attempt.min(64) as usize / 2 } else { 0 };
            let each = ATTEMPTS_AT_ONCE.div_ceil(unfinished.len()).min(1 + ahead);
            let attempt_at = |at: usize| {
                let index = first + unfinished[at / each] as u64;
                let attempt = next_attempt + (at % each) as u64;
                (attempt, self.key.number(index).number(attempt).stream())
            };
            let attempts = first_plan.start((0..unfinished.len() * each).map(attempt_at), meter)?;
            for (at, attempt) in attempts.into_iter().enumerate() {
                let offset = unfinished[at / each];
                if offset >= delivered && found[offset].is_none() {
                    found[offset] = match &self.recipe {
                        Some(recipe) => recipe.finish(&self.plan, attempt, meter)?,
                        None => self.plan.finish(attempt, meter)?,
                    };
                }
                while let Some(puzzle) = found.get_mut(delivered).and_then(Option::take) {
                    deliver(first + delivered as u64, puzzle);
                    delivered += 1;
                }
            }
            unfinished.retain(|&offset| offset >= delivered && found[offset].is_none());
            next_attempt += each as u64;
        }
        Ok(())
    }
}

fn best_version_of(plan: &Plan) -> u32 {
    let recipe = Recipe::of(plan).ok().flatten();
    1 + u32::from(recipe.is_some_and(|recipe| recipe.is_better()))
}
