//! Digs many classic 9x9 puzzles at once on the lane kernel.
//!
//! Each removal asks for one solution that differs at the removed cell. A dig has one such query
//! in the lanes at a time, and the kernel tries the known solution's digits first.

use sudokiln_simd::{Backend, Candidates, Ending, Jobs};

use super::dig::Dig;
use crate::model::Meter;
use crate::solve::can_differ;
use crate::{Cell, Stopped};

const ALL: u16 = 0x1ff;

pub(super) fn while_unique(
    backend: Backend,
    digs: &mut [Dig<'_>],
    meter: &mut Meter<'_>,
) -> Result<(), Stopped> {
    let ready = (0..digs.len()).rev().collect();
    let diggers = digs.iter_mut().map(Digger::new).collect();
    let mut crew = Crew { diggers, ready, meter, result: Ok(()) };
    sudokiln_simd::run(backend, crew.diggers.len(), &mut crew);
    crew.result
}

struct Crew<'d, 'o, 'l> {
    diggers: Vec<Digger<'d, 'o>>,
    /// Diggers with no query in the lanes, next last.
    ready: Vec<usize>,
    meter: &'d mut Meter<'l>,
    result: Result<(), Stopped>,
}

impl Jobs for Crew<'_, '_, '_> {
    #[inline]
    fn start(&mut self, position: &mut Candidates) -> Option<usize> {
        loop {
            let job = self.ready.pop()?;
            let digger = &mut self.diggers[job];
            if let Some(cell) = digger.next_query() {
                *position = digger.position;
                position.set(cell, !digger.bit(cell));
                return Some(job);
            }
        }
    }

    #[inline]
    fn solved(&mut self, _: usize, _: &Candidates) -> bool {
        false
    }

    #[inline]
    fn ended(&mut self, job: usize, ending: Ending, _: bool) {
        let digger = &mut self.diggers[job];
        let differs = match ending {
            Ending::Exhausted => Ok(false),
            Ending::Satisfied => Ok(true),
            Ending::Abandoned => Err(self.meter.reason()),
            Ending::TooHard => {
                let cell = digger.orbit[digger.cleared - 1];
                can_differ(&digger.dig.givens, &digger.dig.solution, cell, self.meter)
            }
        };
        match differs {
            Ok(true) => digger.put_back(),
            Ok(false) => {}
            Err(stopped) => return self.result = Err(stopped),
        }
        self.ready.push(job);
    }

    #[inline]
    fn keep_going(&mut self) -> bool {
        self.meter.spend(1).is_ok()
    }

    #[inline]
    fn favourite(&mut self, job: usize, cell: usize) -> u16 {
        self.diggers[job].bit(cell)
    }
}

/// A dig, with its givens also in the kernel's form and as masks.
struct Digger<'d, 'o> {
    dig: &'d mut Dig<'o>,
    position: Candidates,
    givens: GivenMasks,
    /// The orbit being removed, and how many of its cells are blank so far.
    orbit: &'o [Cell],
    cleared: usize,
}

impl<'d, 'o> Digger<'d, 'o> {
    fn new(dig: &'d mut Dig<'o>) -> Self {
        let mut values = [0; 81];
        values.copy_from_slice(dig.givens.values());
        let mut givens = GivenMasks::FULL;
        if dig.clues() < 81 {
            let blanks = (0..81).filter(|&cell| values[cell] == 0);
            blanks.for_each(|cell| givens.toggle(cell, dig.solution.values()[cell]));
        }
        Self { position: Candidates::from_values(&values), givens, dig, orbit: &[], cleared: 0 }
    }

    #[inline]
    fn bit(&self, cell: usize) -> u16 {
        1 << (self.dig.solution.values()[cell] - 1)
    }

    /// Clears cells until one needs a search, and returns it.
    #[inline]
    fn next_query(&mut self) -> Option<usize> {
        loop {
            if self.cleared == self.orbit.len() {
                (self.orbit, self.cleared) = (self.dig.next_orbit()?, 0);
            }
            let cell = self.orbit[self.cleared];
            self.cleared += 1;
            self.dig.givens.set(cell, None);
            let (cell, value) = (cell.index(), self.dig.solution.values()[cell.index()]);
            self.position.set(cell, ALL);
            self.givens.toggle(cell, value);
            if !self.givens.is_single(cell, value) {
                return Some(cell);
            }
        }
    }

    #[inline]
    fn put_back(&mut self) {
        for cell in self.orbit[..self.cleared].iter().map(|cell| cell.index()) {
            self.position.set(cell, self.bit(cell));
            self.givens.toggle(cell, self.dig.solution.values()[cell]);
        }
        self.dig.put_back(self.orbit);
        self.cleared = self.orbit.len();
    }
}

/// The givens as sets, which tell without a search whether a removed clue is a naked or hidden
/// single. That settles half of all removals.
///
/// A set of houses has boxes in bits 0 to 8, columns in 9 to 17 and rows in 18 to 26.
struct GivenMasks {
    /// For each house, its given digits.
    digits: [u16; 32],
    /// For each house, its blank slots.
    blanks: [u16; 32],
    /// For each value, the houses in which it is given.
    houses: [u32; 16],
}

/// For each cell, its box, column and row, then its slot in the box.
const SEATS: [[u8; 4]; 81] = {
    let mut seats = [[0; 4]; 81];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        seats[cell as usize] =
            [row / 3 * 3 + column / 3, 9 + column, 18 + row, row % 3 * 3 + column % 3];
        cell += 1;
    }
    seats
};

#[inline(always)]
fn seats(cell: usize) -> [usize; 4] {
    let [block, column, row, slot] = SEATS[cell];
    let bounded = |at: u8| usize::from(at) % 32;
    [bounded(block), bounded(column), bounded(row), bounded(slot)]
}

impl GivenMasks {
    const FULL: Self = Self { digits: [ALL; 32], blanks: [0; 32], houses: [(1 << 27) - 1; 16] };

    #[inline]
    fn toggle(&mut self, cell: usize, value: u8) {
        let [block, column, row, slot] = seats(cell);
        // Not a loop over an array, which a build for size leaves as calls.
        let digit = 1 << (value - 1);
        self.digits[block] ^= digit;
        self.digits[column] ^= digit;
        self.digits[row] ^= digit;
        self.blanks[block] ^= 1 << slot;
        self.blanks[column] ^= 1 << (row - 18);
        self.blanks[row] ^= 1 << (column - 9);
        self.houses[usize::from(value) % 16] ^= 1 << block | 1 << column | 1 << row;
    }

    #[inline]
    fn is_single(&self, cell: usize, value: u8) -> bool {
        /// Three bits, each repeated three times.
        const TRIPLED: [u32; 8] = [0o000, 0o007, 0o070, 0o077, 0o700, 0o707, 0o770, 0o777];
        let [block, column, row, _] = seats(cell);
        let seen = self.digits[block] | self.digits[column] | self.digits[row];
        let houses = self.houses[usize::from(value) % 16];
        let (band_start, stack) = (block / 3 * 3, block % 3);
        let tripled = |three: u32| TRIPLED[three as usize & 7];
        let in_stack = houses >> stack;
        let stack_boxes = in_stack & 1 | in_stack >> 2 & 2 | in_stack >> 4 & 4;
        let closed_in_box =
            tripled(houses >> (18 + band_start)) | ((houses >> (9 + 3 * stack) & 7) * 0o111);
        let closed_in_column = houses >> 18 | tripled(stack_boxes);
        let closed_in_row = houses >> 9 | tripled(houses >> band_start);
        let has_one_place = |house: usize, closed: u32| {
            let places = u32::from(self.blanks[house]) & !closed;
            places & places.wrapping_sub(1) == 0
        };
        (seen | 1 << (value - 1) == ALL)
            | has_one_place(block, closed_in_box)
            | has_one_place(column, closed_in_column)
            | has_one_place(row, closed_in_row)
    }
}
