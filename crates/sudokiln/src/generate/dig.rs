//! Digging: removing clues in a random order, and putting back each one without which the solution
//! is not unique, or the puzzle is too hard.

use smallvec::SmallVec;
use sudokiln_simd::Backend;

use super::dig_lanes;
use crate::model::{Meter, Orbit, Reasoning};
use crate::rng::Rng;
use crate::solve::{can_differ, is_plainly_ambiguous};
use crate::technique::bitboard::{Bulk, with_position};
use crate::technique::scale;
use crate::{Cell, Grid, Puzzle, Rating, Stopped};

/// A puzzle being dug. Between removals, `solution` is the only solution of `givens`.
#[derive(Clone)]
pub(super) struct Dig<'o> {
    pub(super) givens: Grid,
    pub(super) solution: Grid,
    orbits: &'o [Orbit],
    /// The indices of the orbits still to try, last first. Indices are smaller than slices, which
    /// helps a batch of digs fit in the cache.
    untried: Vec<u16>,
    /// The orbit being tried.
    current: u16,
    /// The orbits that were put back, in that order.
    kept: Vec<u16>,
    clues: usize,
    floor: usize,
    failures_left: u32,
    /// If set, steps up to this rating are known to solve the current givens.
    finished_under: Option<Rating>,
}

impl<'o> Dig<'o> {
    /// Starts on a puzzle whose clues fill whole `orbits`. The dig leaves at least `floor` clues.
    pub(super) fn new(puzzle: Puzzle, orbits: &'o [Orbit], floor: usize, rng: &mut Rng) -> Self {
        let (givens, solution) = puzzle.into_grids();
        let clues = givens.clues();
        let mut untried: Vec<_> = (0..orbits.len() as u16).collect();
        if clues < givens.values().len() {
            untried.retain(|&orbit| givens.get(orbits[usize::from(orbit)][0]).is_some());
        }
        rng.shuffle(&mut untried);
        let (kept, failures_left) = (Vec::with_capacity(untried.len() / 2), u32::MAX);
        let finished_under = (clues == givens.values().len()).then(Rating::default);
        Self {
            givens,
            solution,
            orbits,
            untried,
            current: 0,
            kept,
            clues,
            floor,
            failures_left,
            finished_under,
        }
    }

    /// Tries the orbits for which `is_early` holds before all others.
    pub(super) fn starting_with(mut self, is_early: impl Fn(&[Cell]) -> bool) -> Self {
        self.untried.sort_by_key(|&orbit| is_early(&self.orbits[usize::from(orbit)]));
        self
    }

    /// Ends the dig once this many removals had to be put back.
    pub(super) fn stop_after(self, failures: Option<u32>) -> Self {
        Self { failures_left: failures.unwrap_or(u32::MAX), ..self }
    }

    pub(super) fn clues(&self) -> usize {
        self.clues
    }

    pub(super) fn puzzle(&self) -> Puzzle {
        Puzzle::proved(self.givens.clone(), self.solution.clone())
    }

    /// The next orbit to try. The caller clears its cells, and may then [`Self::put_back`].
    #[inline]
    pub(super) fn next_orbit(&mut self) -> Option<&'o [Cell]> {
        while self.failures_left > 0 {
            self.current = self.untried.pop()?;
            let orbit = &self.orbits[usize::from(self.current)];
            if self.clues >= self.floor + orbit.len() {
                self.clues -= orbit.len();
                return Some(orbit);
            }
        }
        None
    }

    /// Puts back the `orbit` that [`Self::next_orbit`] gave last.
    pub(super) fn put_back(&mut self, orbit: &'o [Cell]) {
        orbit.iter().for_each(|&cell| self.givens.set(cell, self.solution.get(cell)));
        self.keep(orbit);
    }

    /// Records that the current `orbit` stays. The caller must see that its cells are given.
    #[inline]
    pub(super) fn keep(&mut self, orbit: &'o [Cell]) {
        self.clues += orbit.len();
        self.failures_left -= 1;
        self.kept.push(self.current);
    }

    /// Takes the givens from a dig on the vector kernel. It proves only uniqueness, so
    /// `finished_under` no longer holds.
    pub(super) fn replace_givens(&mut self, givens: Grid) {
        (self.givens, self.finished_under) = (givens, None);
    }

    /// Queues the orbits that were put back, so that a more lenient test can try them again.
    pub(super) fn start_over(&mut self) {
        self.untried.extend(self.kept.drain(..).rev());
    }

    /// Clears `orbit` if the solution stays unique, and puts it back otherwise.
    pub(super) fn clear_if_unique(
        &mut self,
        orbit: &'o [Cell],
        meter: &mut Meter<'_>,
    ) -> Result<bool, Stopped> {
        self.finished_under = None;
        orbit.iter().for_each(|&cell| self.givens.set(cell, None));
        let bulk = Bulk::within(Bulk::Locked.rating(), self.givens.rules().geometry());
        let comes_back = with_position(&self.givens, &self.solution, |position| {
            position.advance(bulk.unwrap_or(Bulk::Singles), orbit);
            orbit.iter().map(|&cell| position.is_filled(cell)).collect::<SmallVec<[bool; 8]>>()
        });
        meter.spend(self.bulk_work())?;
        // The cells are restored one by one, so each search asks only for a solution that first
        // differs at this cell. A cell that simple steps fill in again needs no search.
        for (&cell, comes_back) in orbit.iter().zip(comes_back) {
            if !comes_back && can_differ(&self.givens, &self.solution, cell, meter)? {
                self.put_back(orbit);
                return Ok(false);
            }
            self.givens.set(cell, self.solution.get(cell));
        }
        orbit.iter().for_each(|&cell| self.givens.set(cell, None));
        Ok(true)
    }

    fn bulk_work(&self) -> u64 {
        1 + self.givens.values().len() as u64 / 64
    }

    /// Clears `orbit` if steps up to `ceiling` still finish the puzzle, and puts it back otherwise.
    pub(super) fn clear_if_finished(
        &mut self,
        orbit: &'o [Cell],
        ceiling: Rating,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Stopped> {
        let is_known = self.finished_under.is_some_and(|known| known <= ceiling);
        let comes_straight_back = !is_known && self.comes_straight_back(orbit, ceiling);
        orbit.iter().for_each(|&cell| self.givens.set(cell, None));
        meter.spend(self.bulk_work())?;
        // If such steps solved the puzzle before this removal, they need only fill the orbit again.
        let is_finished = comes_straight_back
            || self.finishes(if is_known { orbit } else { &[] }, ceiling, meter)?;
        if !is_finished {
            self.put_back(orbit);
        } else {
            self.finished_under = (!comes_straight_back).then_some(ceiling);
        }
        Ok(is_finished)
    }

    /// Whether steps up to `ceiling` finish the givens, given that they do once `goal` is filled.
    fn finishes(
        &self,
        goal: &[Cell],
        ceiling: Rating,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Stopped> {
        let geometry = self.givens.rules().geometry();
        with_position(&self.givens, &self.solution, |position| {
            if let Some(bulk) = Bulk::within(ceiling, geometry) {
                position.advance(bulk, goal);
            }
            let has_goal = !goal.is_empty() && goal.iter().all(|&cell| position.is_filled(cell));
            let is_finished = has_goal || position.empty_count() == 0;
            if is_finished || scale::is_all_bulk(ceiling, geometry) {
                return Ok(is_finished);
            }
            Ok(!is_hopeless(&self.givens, &self.solution, ceiling, meter)?
                && scale::advance_from(position.board(), ceiling, meter)?.is_solved())
        })
    }

    /// Clears the cells of `orbit` in turn, and tells whether each is then a hidden single.
    fn comes_straight_back(&mut self, orbit: &[Cell], ceiling: Rating) -> bool {
        let houses = match ceiling {
            _ if ceiling >= Bulk::HiddenSingles.rating() => usize::MAX,
            _ => usize::from(ceiling >= Bulk::InBoxes.rating()),
        };
        orbit.iter().all(|&cell| {
            self.givens.set(cell, None);
            self.is_hidden_single(cell, houses)
        })
    }

    /// Whether the givens alone leave the blank `cell` as the only place for its digit in one of
    /// its houses. Only the first `houses` of them are tried, and the box comes first.
    fn is_hidden_single(&self, cell: Cell, houses: usize) -> bool {
        let geometry = self.givens.rules().geometry();
        let (givens, solution) = (self.givens.values(), self.solution.values());
        // A bit for each house in which the digit is already given.
        let mut showing = [0_u64; 4];
        let twins =
            geometry.cells().filter(|other| givens[other.index()] == solution[cell.index()]);
        let bit = |house: u8| (usize::from(house / 64), 1 << (house % 64));
        for (word, bit) in twins.flat_map(|twin| geometry.seats(twin)).map(|seat| bit(seat.house)) {
            showing[word] |= bit;
        }
        let is_closed = |&other: &Cell| {
            other == cell
                || givens[other.index()] != 0
                || geometry
                    .seats(other)
                    .iter()
                    .map(|seat| bit(seat.house))
                    .any(|(word, bit)| showing[word] & bit != 0)
        };
        let mut seats = geometry.seats(cell).iter().take(houses);
        seats.any(|seat| geometry.cells_of(seat.house.into()).iter().all(is_closed))
    }

    /// Digs on while the solution stays unique, with the general solver.
    pub(super) fn while_unique(&mut self, meter: &mut Meter<'_>) -> Result<(), Stopped> {
        while let Some(orbit) = self.next_orbit() {
            self.clear_if_unique(orbit, meter)?;
        }
        Ok(())
    }

    /// Digs on while steps up to `ceiling` finish the puzzle.
    pub(super) fn while_finished(
        &mut self,
        ceiling: Rating,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stopped> {
        let (givens, solution) = (self.givens.clone(), self.solution.clone());
        let is_known = self.finished_under.is_some_and(|known| known <= ceiling);
        let geometry = solution.rules().geometry();
        let Some(bulk) = Bulk::within(ceiling, geometry)
            .filter(|_| is_known && scale::is_all_bulk(ceiling, geometry))
        else {
            while let Some(orbit) = self.next_orbit() {
                self.clear_if_finished(orbit, ceiling, meter)?;
            }
            return Ok(());
        };
        // The most common case: every allowed step runs on bitboards, which are kept from one
        // removal to the next instead of being rebuilt.
        self.finished_under = Some(ceiling);
        with_position(&givens, &solution, |position| {
            while let Some(orbit) = self.next_orbit() {
                meter.spend(1 + givens.values().len() as u64 / 128)?;
                position.restart_flipping(orbit);
                position.advance(bulk, orbit);
                if orbit.iter().all(|&cell| position.is_filled(cell)) {
                    orbit.iter().for_each(|&cell| self.givens.set(cell, None));
                } else {
                    position.restart_flipping(orbit);
                    self.keep(orbit);
                }
            }
            Ok(())
        })
    }
}

/// Whether a short search finds a second solution, so that steps up to `ceiling` cannot finish
/// `givens`. It is tried only under rules such as marks or anti-knight, where those steps take far
/// longer to stall than the solver takes to find that solution.
pub(super) fn is_hopeless(
    givens: &Grid,
    solution: &Grid,
    ceiling: Rating,
    meter: &mut Meter<'_>,
) -> Result<bool, Stopped> {
    let is_slow =
        givens.rules().geometry().reasoning().has_any(Reasoning::MARKS.union(Reasoning::SIGHT));
    Ok(is_slow
        && ceiling > Bulk::HiddenSingles.rating()
        && is_plainly_ambiguous(givens, solution, meter)?)
}

/// The cells that steps up to `ceiling` leave empty.
pub(super) fn left_open(
    givens: &Grid,
    ceiling: Rating,
    meter: &mut Meter<'_>,
) -> Result<Vec<Cell>, Stopped> {
    let board = scale::advance(givens, ceiling, meter)?;
    Ok(givens.rules().cells().filter(|cell| board.values()[cell.index()] == 0).collect())
}

/// Digs each puzzle while its solution stays unique.
pub(super) fn while_unique(digs: &mut [Dig<'_>], meter: &mut Meter<'_>) -> Result<(), Stopped> {
    for alike in digs.chunk_by_mut(|one, next| one.solution.rules() == next.solution.rules()) {
        if !dig_lanes::while_unique(Backend::best(), alike, meter)? {
            alike.iter_mut().try_for_each(|dig| dig.while_unique(meter))?;
        }
    }
    Ok(())
}
