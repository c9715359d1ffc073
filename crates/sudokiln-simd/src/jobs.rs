//! What a caller gives the kernel, and what it hears back.

use crate::candidates::Candidates;

/// A supply of searches, and the receiver of their results. Jobs go by numbers of the caller's
/// choice; a number may be used again once its job has ended.
pub trait Jobs {
    /// Writes the next job's position and returns its number, or `None` if no job is ready. It is
    /// asked again after every pass, and the run ends when no job is running or ready.
    fn start(&mut self, position: &mut Candidates) -> Option<usize>;

    /// Receives a solution, and returns whether to look for another.
    fn solved(&mut self, job: usize, solution: &Candidates) -> bool;

    /// Hears that a job is over. If it was `shared` among lanes, the order of its solutions
    /// depended on the other jobs and on the back end; otherwise it did not.
    fn ended(&mut self, job: usize, ending: Ending, shared: bool);

    /// Called about once a microsecond. False abandons the running jobs.
    fn keep_going(&mut self) -> bool;

    /// Called at each guess, for the mask of the digit to try first in `cell`, if there is one.
    fn favourite(&mut self, _job: usize, _cell: usize) -> u16 {
        0
    }

    /// Whether to score every cell before a guess, which pays on hard puzzles. Without that, the
    /// order of solutions may depend on the back end and on the number of jobs.
    fn need_careful_guesses(&self) -> bool {
        true
    }

    /// Whether to guess at all. If not, a classic job that singles and locked candidates cannot
    /// settle ends as too hard.
    fn may_guess(&self) -> bool {
        true
    }

    /// Whether idle lanes may take over branches of running jobs.
    fn may_share(&self) -> bool {
        true
    }
}

/// Why a job is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Every solution has been reported.
    Exhausted,
    /// [`Jobs::solved`] wanted no more.
    Satisfied,
    /// It went so long without a solution that a solver which learns from conflicts should take it.
    TooHard,
    /// [`Jobs::keep_going`] said no.
    Abandoned,
}

/// Passes without a solution before a job is too hard. The hardest known puzzles average under
/// 1,000.
pub(crate) const PATIENCE: u64 = 50_000;

/// The digit to guess first: the favourite if it is among `digits`, and otherwise the lowest.
#[inline]
pub(crate) fn first_digit(digits: u16, favourite: u16) -> u16 {
    if digits & favourite == 0 { digits & digits.wrapping_neg() } else { favourite }
}
