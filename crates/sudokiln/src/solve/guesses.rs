//! Whether the kernel's propagation alone solves a grid.

use sudokiln_simd::{Backend, Candidates, Ending, Jobs};

use super::lane_values;
use crate::Grid;

/// True only if singles and locked candidates solve `grid`, so that it rates at most 2.8. It is much
/// cheaper than a rating, and knows only classic 9x9.
pub(crate) fn is_solved_without_guessing(grid: &Grid) -> bool {
    let mut probe = Probe { values: lane_values(grid), has_guessed: false, is_solved: false };
    sudokiln_simd::run(Backend::best(), 1, &mut probe);
    probe.is_solved && !probe.has_guessed
}

struct Probe<'g> {
    values: Option<&'g [u8; 81]>,
    has_guessed: bool,
    is_solved: bool,
}

impl Jobs for Probe<'_> {
    fn start(&mut self, position: &mut Candidates) -> Option<usize> {
        *position = Candidates::from_values(self.values.take()?);
        Some(0)
    }

    fn solved(&mut self, _: usize, _: &Candidates) -> bool {
        self.is_solved = true;
        false
    }

    fn ended(&mut self, _: usize, _: Ending, _: bool) {}

    fn keep_going(&mut self) -> bool {
        !self.has_guessed
    }

    fn favourite(&mut self, _: usize, _: usize) -> u16 {
        self.has_guessed = true;
        0
    }
}
