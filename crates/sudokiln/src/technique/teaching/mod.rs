//! The teaching ladder: the order in which hints and explanations try techniques.
//!
//! It is the order of [`Technique`]. A variant's own rungs go in by value, as on the rating scale.

mod practice;
#[cfg(test)]
pub(crate) mod samples;
#[cfg(test)]
mod tests;

pub(crate) use practice::{Fit, practice};

use super::modern::{PATTERNS, Pattern};
use super::{Board, Found, Rung, Step, Technique, variant};
use crate::model::{Geometry, Meter};
use crate::{Rating, Stopped};

/// The highest value among the *quick* patterns, whose searches scan the board a bounded number of
/// times at every size.
pub(crate) const QUICK: Rating = Rating::from_tenths(44);

#[derive(Clone, Copy)]
enum LadderRung {
    Rated(Rung),
    Modern(&'static Pattern),
}

impl LadderRung {
    fn of(technique: Technique) -> Option<Self> {
        let modern = PATTERNS.iter().find(|pattern| pattern.technique == technique);
        modern.map(Self::Modern).or_else(|| Rung::of(technique).map(Self::Rated))
    }

    fn technique(&self) -> Technique {
        match self {
            Self::Rated(rung) => rung.technique,
            Self::Modern(pattern) => pattern.technique,
        }
    }

    fn floor(&self) -> Rating {
        match self {
            Self::Rated(rung) => rung.floor,
            Self::Modern(pattern) => Rating::from_tenths(pattern.tenths),
        }
    }

    fn search(&self, board: &Board<'_>, meter: &mut Meter<'_>) -> Found {
        match self {
            Self::Rated(rung) => rung.search(board, meter),
            Self::Modern(pattern) => pattern.find(board, meter),
        }
    }
}

/// The techniques that apply under one set of rules, simplest first.
pub(crate) struct Ladder(Vec<LadderRung>);

/// Why the ladder gave no step.
#[derive(Debug)]
pub(crate) struct Stall {
    /// The value of the last technique tried.
    pub(crate) reached: Rating,
    /// `None` if every search finished.
    pub(crate) stopped: Option<Stopped>,
}

impl Ladder {
    pub(crate) fn new(geometry: &Geometry) -> Self {
        let mut rungs: Vec<_> = Technique::ALL.iter().copied().filter_map(LadderRung::of).collect();
        for &added in variant::rungs(geometry.reasoning()) {
            let at = rungs.iter().take_while(|rung| rung.floor() <= added.floor).count();
            rungs.insert(at, LadderRung::Rated(added));
        }
        Self(rungs)
    }

    /// Drops the techniques above [`QUICK`].
    pub(crate) fn keep_quick_rungs(&mut self) {
        self.0.retain(|rung| rung.floor() <= QUICK);
    }

    /// The step of the simplest technique that has one.
    pub(crate) fn next_step(
        &self,
        board: &Board<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Step, Stall> {
        let mut reached = Rating::default();
        for rung in &self.0 {
            reached = rung.floor();
            match rung.search(board, meter) {
                Ok(None) => {}
                Ok(Some(mut step)) => {
                    step.cite_links();
                    return Ok(step);
                }
                Err(stopped) => return Err(Stall { reached, stopped: Some(stopped) }),
            }
        }
        Err(Stall { reached, stopped: None })
    }
}
