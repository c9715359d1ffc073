//! The things that a search can keep of its solutions: two, their number, or all.

use super::batch::{Solution, Tally};
use super::{Count, Outcome};
use crate::{Rules, Stopped};

impl Tally for Outcome {
    #[inline]
    fn add(&mut self, rules: &Rules, solution: Solution<'_>) -> bool {
        let Self::Unique(first) = self else {
            *self = Self::Unique(solution.grid(rules));
            return true;
        };
        *self = Self::Multiple(Box::new([first.clone(), solution.grid(rules)]));
        false
    }

    fn reset(&mut self) {
        *self = Self::None;
    }

    fn stop(&mut self, reason: Stopped) {
        *self = Self::Unknown(reason);
    }

    #[inline]
    fn depends_on_order(&self) -> bool {
        matches!(self, Self::Multiple(_))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Counter {
    found: u64,
    at_most: u64,
    is_stopped: bool,
}

impl Counter {
    pub(super) fn new(at_most: u64) -> Self {
        Self { found: 0, at_most, is_stopped: false }
    }

    pub(super) fn count(self) -> Count {
        match self.found {
            found if self.is_stopped => Count::Unknown(found),
            found if found == self.at_most => Count::AtLeast(found),
            found => Count::Exactly(found),
        }
    }
}

impl Tally for Counter {
    #[inline]
    fn add(&mut self, _: &Rules, _: Solution<'_>) -> bool {
        self.found += 1;
        self.found < self.at_most
    }

    fn reset(&mut self) {
        self.found = 0;
    }

    fn stop(&mut self, _: Stopped) {
        self.is_stopped = true;
    }
}

/// Keeps the values of all solutions, until they outgrow its capacity.
pub(super) struct Gatherer {
    values: Vec<u8>,
    capacity: usize,
    stopped: Option<Stopped>,
}

impl Gatherer {
    pub(super) fn new(capacity: usize) -> Self {
        Self { values: Vec::new(), capacity, stopped: None }
    }

    pub(super) fn values(self) -> Result<Option<Vec<u8>>, Stopped> {
        let has_all = self.values.len() <= self.capacity;
        self.stopped.map_or(Ok(has_all.then_some(self.values)), Err)
    }
}

impl Tally for Gatherer {
    #[inline]
    fn add(&mut self, rules: &Rules, solution: Solution<'_>) -> bool {
        self.values.extend_from_slice(solution.grid(rules).values());
        self.values.len() <= self.capacity
    }

    fn reset(&mut self) {
        self.values.clear();
    }

    fn stop(&mut self, reason: Stopped) {
        self.stopped = Some(reason);
    }
}
