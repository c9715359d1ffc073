//! Runs singles and locked candidates, without guessing, on many classic 9x9 positions at once.
//!
//! The seeded puzzles of generator version 2 depend on these answers, so the kernel must deduce
//! exactly what those techniques do. A test checks that.

use sudokiln_simd::{Backend, Candidates, Ending, Jobs};

use super::lane_values;
use crate::{Candidate, Grid};

/// For each grid, whether it is a classic 9x9 that singles and locked candidates solve, so that it
/// rates at most 2.8. That is much cheaper than a rating.
pub(crate) fn are_solved_without_guessing(grids: &[&Grid]) -> Vec<bool> {
    let position = |job: usize| lane_values(grids[job]).map(Candidates::from_values);
    propagate(Backend::best(), grids.len(), &position)
        .into_iter()
        .map(|it| it == Ending::Satisfied)
        .collect()
}

/// Those of `suppositions` that singles and locked candidates do not refute. The position has as
/// candidates the digits of the classic 9x9 `solution` and all the suppositions, and each of those
/// is placed in it in turn.
pub(crate) fn unrefuted(solution: &Grid, suppositions: &[Candidate]) -> Vec<Candidate> {
    let start = lane_values(solution).map(|values| {
        let mut start = Candidates::from_values(values);
        for Candidate { cell, digit } in suppositions {
            start.set(cell.index(), start.get(cell.index()) | 1 << digit.index());
        }
        start
    });
    let position = |job: usize| {
        let (mut position, Candidate { cell, digit }) = (start?, suppositions[job]);
        position.set(cell.index(), 1 << digit.index());
        Some(position)
    };
    let endings = propagate(Backend::best(), suppositions.len(), &position);
    suppositions
        .iter()
        .zip(endings)
        .filter(|(_, ending)| *ending != Ending::Exhausted)
        .map(|(it, _)| *it)
        .collect()
}

fn propagate(
    backend: Backend,
    count: usize,
    position: &dyn Fn(usize) -> Option<Candidates>,
) -> Vec<Ending> {
    let mut probes = Probes { position, waiting: 0..count, endings: vec![Ending::TooHard; count] };
    sudokiln_simd::run(backend, count, &mut probes);
    probes.endings
}

struct Probes<'p> {
    position: &'p dyn Fn(usize) -> Option<Candidates>,
    waiting: std::ops::Range<usize>,
    endings: Vec<Ending>,
}

impl Jobs for Probes<'_> {
    fn start(&mut self, position: &mut Candidates) -> Option<usize> {
        let job;
        (job, *position) = self.waiting.find_map(|job| Some((job, (self.position)(job)?)))?;
        Some(job)
    }

    fn solved(&mut self, _: usize, _: &Candidates) -> bool {
        false
    }

    fn ended(&mut self, job: usize, ending: Ending, _: bool) {
        self.endings[job] = ending;
    }

    fn keep_going(&mut self) -> bool {
        true
    }

    fn may_guess(&self) -> bool {
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Limit;
    use crate::generate::{Generator, Request};

    /// How a position ends under singles and locked candidates, applied as plainly as can be.
    fn plain_ending(mut cells: [u16; 81]) -> Ending {
        let house = |number: usize, at: usize| match (number / 9, number % 9) {
            (0, row) => 9 * row + at,
            (1, column) => 9 * at + column,
            (_, block) => block / 3 * 27 + block % 3 * 3 + at / 3 * 9 + at % 3,
        };
        let houses: Vec<Vec<_>> =
            (0..27).map(|it| (0..9).map(|at| house(it, at)).collect()).collect();
        loop {
            let before = cells;
            for (house, digit) in houses.iter().flat_map(|it| (0..9).map(move |bit| (it, 1 << bit)))
            {
                let mut places = house.clone();
                places.retain(|&cell| cells[cell] & digit != 0);
                if let Some(&filled) = places.iter().find(|&&cell| cells[cell] == digit) {
                    places = vec![filled];
                }
                match places[..] {
                    [] => return Ending::Exhausted,
                    [only] => cells[only] = digit,
                    _ => {}
                }
                for other in houses.iter().filter(|it| places.iter().all(|cell| it.contains(cell)))
                {
                    other
                        .iter()
                        .filter(|it| !places.contains(it))
                        .for_each(|&it| cells[it] &= !digit);
                }
            }
            match cells {
                _ if cells.contains(&0) => return Ending::Exhausted,
                _ if cells != before => {}
                _ if cells.iter().all(|it| it.is_power_of_two()) => return Ending::Satisfied,
                _ => return Ending::TooHard,
            }
        }
    }

    #[test]
    fn every_back_end_settles_exactly_what_singles_and_locked_candidates_do() {
        let generator =
            Generator::new(&Request { minimal: true, ..Request::default() }, "").unwrap();
        let mut positions = Vec::new();
        for index in 0..40 {
            let puzzle = generator.puzzle(index, Limit::default()).unwrap();
            let start = Candidates::from_values(lane_values(puzzle.givens()).unwrap());
            positions.push(start);
            for cell in (0..81).filter(|&cell| puzzle.givens().values()[cell] == 0) {
                let mut supposed = start;
                supposed.set(cell, 1 << ((cell + index as usize) % 9));
                positions.push(supposed);
            }
        }
        let plain = |it: &Candidates| plain_ending(std::array::from_fn(|cell| it.get(cell)));
        let expected: Vec<_> = positions.iter().map(plain).collect();
        for ending in [Ending::Exhausted, Ending::Satisfied, Ending::TooHard] {
            assert!(expected.contains(&ending));
        }
        for (backend, at_once) in Backend::available().flat_map(|it| [(it, 3), (it, 500)]) {
            let settle =
                |part: &[Candidates]| propagate(backend, part.len(), &|job| Some(part[job]));
            let found: Vec<_> = positions.chunks(at_once).flat_map(settle).collect();
            assert!(found == expected, "{} with {at_once} at once", backend.name());
        }
    }
}
