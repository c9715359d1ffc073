//! The count of what went well and what did not, and the exit status that follows.

use std::ops::AddAssign;

use crate::run::{Run, Status};

/// Standard error explains this many puzzles that have no single solution, and counts the rest.
/// Explaining one takes longer than solving it, and a collection may hold millions.
pub(super) const MOST_REASONS: u64 = 20;

#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    /// Puzzles that were read and worked on to the end, whatever came of it.
    pub(super) answered: u64,
    /// Those of them that have no single solution, or a wrong stated one.
    pub(super) bad_input: u64,
    /// Those of `bad_input` that got a placeholder, and so are owed a reason on standard error.
    pub(super) refused: u64,
    pub(super) unreadable: u64,
    pub(super) out_of_time: u64,
}

impl Tally {
    pub(super) fn wants_reasons(&self) -> bool {
        self.refused < MOST_REASONS
    }

    pub(super) fn status(&self) -> Status {
        if self.out_of_time > 0 {
            Status::OutOfTime
        } else if self.unreadable + self.bad_input > 0 {
            Status::BadInput
        } else {
            Status::Done
        }
    }

    /// Prints the totals of refused and unfinished puzzles, if the messages so far have not covered
    /// them.
    pub(super) fn sum_up(&self, is_cut_short: bool, run: &Run) {
        if self.refused > MOST_REASONS {
            let refused = self.refused;
            run.complain(format_args!(
                "{refused} puzzles have no single solution; `sudokiln check` explains each"
            ));
        }
        if self.out_of_time > 0 || is_cut_short {
            let (done, begun) = (self.answered, self.answered + self.out_of_time);
            let rest = if is_cut_short { ", and the rest of the input was not read" } else { "" };
            run.complain(format_args!(
                "out of time: {done} of {begun} puzzles are finished{rest}; --timeout sets the limit"
            ));
        }
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.answered += other.answered;
        self.bad_input += other.bad_input;
        self.refused += other.refused;
        self.unreadable += other.unreadable;
        self.out_of_time += other.out_of_time;
    }
}
