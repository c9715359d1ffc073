//! What solving a puzzle has shown, kept so that another layout need not solve it again.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use sudokiln::explain::Language;
use sudokiln::rate::effort;
use sudokiln::{Limit, Puzzle};

use super::worked::Worked;
use super::{Stage, Watch, report};
use crate::PrintError;

/// The findings about one puzzle. Each is worked out when a layout first needs it.
#[derive(Debug, Default)]
pub(super) struct Study {
    effort: OnceLock<f64>,
    /// The steps hold their words, so they serve only for the language that they were found in.
    uses: Mutex<Option<(Language, Arc<[Worked]>)>>,
}

/// Solves puzzles unless their studies have the answer, and reports its progress when it does.
pub(super) struct Solver<'a> {
    watch: &'a Watch<'a>,
    done: usize,
    total: usize,
}

impl<'a> Solver<'a> {
    /// A solver that will be asked about `total` puzzles.
    pub(super) fn new(watch: &'a Watch<'a>, total: usize) -> Self {
        Self { watch, done: 0, total }
    }

    fn report(&self) -> Result<(), PrintError> {
        report(self.watch, Stage::Solving, self.done, self.total)
    }

    pub(super) fn effort(&mut self, puzzle: &Puzzle, study: &Study) -> Result<f64, PrintError> {
        if study.effort.get().is_none() {
            self.report()?;
        }
        self.done += 1;
        Ok(*study.effort.get_or_init(|| effort(puzzle).score))
    }

    /// The puzzle's uses of each technique, as [`Worked::uses`] finds them.
    pub(super) fn uses(
        &mut self,
        puzzle: &Puzzle,
        study: &Study,
        language: Language,
    ) -> Result<Arc<[Worked]>, PrintError> {
        let kept = || study.uses.lock().unwrap_or_else(PoisonError::into_inner);
        let known = kept().clone().filter(|(worded_in, _)| *worded_in == language);
        let uses = match known {
            Some((_, uses)) => uses,
            None => {
                self.report()?;
                let stop = || self.report().is_err();
                let found = Worked::uses(puzzle, language, Limit::default().stop_when(&stop));
                found.map_err(|_| PrintError::Cancelled)?.into()
            }
        };
        *kept() = Some((language, Arc::clone(&uses)));
        self.done += 1;
        Ok(uses)
    }
}
