//! Fills a grid under any rules by a random search with a fixed budget.
//!
//! The solver could do this too, but its search order may change, and seeded output must not.

use std::borrow::Cow;

use smallvec::SmallVec;

use crate::generate::marked::has_own_recipe;
use crate::model::{Constraint, Geometry, Meter, bits};
use crate::rng::Rng;
use crate::{Cell, DigitSet, Stopped};

/// The values of a full grid, unless there is none or the budget runs out.
pub(in crate::generate) fn fill(
    geometry: &Geometry,
    rng: &mut Rng,
    meter: &mut Meter<'_>,
) -> Result<Option<Vec<u8>>, Stopped> {
    let stronger = |it| geometry.without_repeats(it).map_or(Cow::Borrowed(it), Cow::Owned);
    let constraints: Vec<_> = geometry.constraints().iter().map(stronger).collect();
    let (count, constraints) = (geometry.cell_count(), &constraints[..]);
    let mut narrowed = vec![0; if constraints.is_empty() { 0 } else { count }];
    let mut cells = vec![geometry.digits().mask(); count];
    // The position before each open guess, end to end, and the guesses themselves.
    let (mut saved, mut guesses) = (Vec::new(), Vec::new());
    let mut pending = Pending { geometry, solved: Vec::with_capacity(count), houses: [0; 4] };
    // Under rules such as anti-knight, dead ends show sooner if the filled cells stay together. So
    // ties between cells are then broken in reading order instead of at random.
    let keeps_together =
        geometry.statement().variants.iter().any(|it| !has_own_recipe(*it) && !it.has_marks());
    // A small budget makes the caller restart an unlucky search. Constraints make such searches
    // more common, so they get a smaller one.
    let guesses_per_cell = if constraints.is_empty() { 4 } else { 1 };
    // Constraints narrow even an empty grid.
    if !constraints.is_empty()
        && settle(geometry, constraints, &mut cells, (0, !0), &mut pending, &mut narrowed).is_none()
    {
        return Ok(None);
    }
    for _ in 0..guesses_per_cell * count {
        meter.spend(1 + (count / 64 + constraints.len() / 8) as u64)?;
        let Some(cell) = narrowest(&cells, if keeps_together { 0 } else { rng.below(count) })
        else {
            return Ok(Some(cells.iter().map(|mask| mask.trailing_zeros() as u8 + 1).collect()));
        };
        let digit = 1 << rng.pick_bit(cells[cell]);
        saved.extend_from_slice(&cells);
        guesses.push((cell, digit));
        let mut change = (cell, digit);
        while settle(geometry, constraints, &mut cells, change, &mut pending, &mut narrowed)
            .is_none()
        {
            let Some((cell, digit)) = guesses.pop() else { return Ok(None) };
            cells.copy_from_slice(&saved[guesses.len() * count..]);
            narrowed.iter_mut().zip(&cells).for_each(|(seen, &digits)| *seen = digits);
            saved.truncate(guesses.len() * count);
            change = (cell, !digit);
        }
    }
    Ok(None)
}

/// The unsolved cell with the fewest candidates. A tie goes to the first from `start`, wrapping
/// around.
fn narrowest(cells: &[u32], start: usize) -> Option<usize> {
    let mut best = (u32::MAX, None);
    for cell in (start..cells.len()).chain(0..start).filter(|&cell| !is_single(cells[cell])) {
        if cells[cell].count_ones() < best.0 {
            best = (cells[cell].count_ones(), Some(cell));
            if best.0 == 2 {
                break;
            }
        }
    }
    best.1
}

#[inline]
fn is_single(mask: u32) -> bool {
    mask & mask.wrapping_sub(1) == 0
}

/// Narrows a cell to the `allowed` digits and follows singles and constraints as far as they go.
/// `None` is a contradiction.
fn settle(
    geometry: &Geometry,
    constraints: &[Cow<'_, Constraint>],
    cells: &mut [u32],
    (cell, allowed): (usize, u32),
    pending: &mut Pending<'_>,
    narrowed: &mut [u32],
) -> Option<()> {
    pending.solved.clear();
    pending.houses = [0; 4];
    pending.keep(cells, cell, allowed)?;
    loop {
        while let Some(cell) = pending.solved.pop() {
            let digit = cells[cell];
            // Few peers have the digit as a candidate, and a branch on each would be mispredicted.
            // So they are first gathered in a mask.
            for peers in geometry.peers(Cell::new(cell)).chunks(64) {
                let holds =
                    |(at, peer): (usize, &Cell)| u64::from(cells[peer.index()] & digit != 0) << at;
                for at in bits(peers.iter().enumerate().map(holds).sum::<u64>()) {
                    pending.keep(cells, peers[at].index(), !digit)?;
                }
            }
        }
        let mut next = 0;
        while let Some(house) = pending.take_house_from(next) {
            next = house + 1;
            let (mut once, mut twice, mut placed) = (0, 0, 0);
            for mask in geometry.cells_of(house).iter().map(|cell| cells[cell.index()]) {
                twice |= once & mask;
                once |= mask;
                placed |= if is_single(mask) { mask } else { 0 };
            }
            if once != geometry.digits().mask() {
                return None;
            }
            let hidden = once & !twice & !placed;
            for cell in geometry.cells_of(house).iter().take_while(|_| hidden != 0) {
                match cells[cell.index()] & hidden {
                    0 => {}
                    digit if is_single(digit) => pending.keep(cells, cell.index(), digit)?,
                    _ => return None,
                }
            }
        }
        if pending.solved.is_empty() && !narrow(geometry, constraints, cells, pending, narrowed)? {
            return Some(());
        }
    }
}

/// Applies the constraints on each cell that has changed, and returns whether there were any.
/// `narrowed` holds each cell's candidates as of the last call.
fn narrow(
    geometry: &Geometry,
    constraints: &[Cow<'_, Constraint>],
    cells: &mut [u32],
    pending: &mut Pending<'_>,
    narrowed: &mut [u32],
) -> Option<bool> {
    let mut due = SmallVec::<[u64; 4]>::from_elem(0, constraints.len().div_ceil(64));
    for (cell, seen) in narrowed.iter_mut().enumerate() {
        if std::mem::replace(seen, cells[cell]) != cells[cell] {
            geometry.constraints_on(Cell::new(cell)).for_each(|id| due[id / 64] |= 1 << (id % 64));
        }
    }
    for id in
        due.iter().enumerate().flat_map(|(at, &word)| bits(word).map(move |bit| 64 * at + bit))
    {
        let constraint = &constraints[id];
        let kept = constraint.narrowed(|cell| DigitSet::from_mask(cells[cell.index()]))?;
        for (cell, kept) in constraint.cells.iter().zip(&kept) {
            pending.keep(cells, cell.index(), kept.mask())?;
        }
    }
    Some(due.iter().any(|&word| word != 0))
}

/// The changes that have yet to be followed up.
struct Pending<'g> {
    geometry: &'g Geometry,
    solved: Vec<usize>,
    /// A bit for each house in which a cell has changed.
    houses: [u64; 4],
}

impl Pending<'_> {
    #[inline]
    fn keep(&mut self, cells: &mut [u32], cell: usize, allowed: u32) -> Option<()> {
        if cells[cell] & !allowed != 0 {
            cells[cell] &= allowed;
            if is_single(cells[cell]) {
                self.solved.push(cell);
            }
            for seat in self.geometry.seats(Cell::new(cell)) {
                self.houses[usize::from(seat.house / 64)] |= 1 << (seat.house % 64);
            }
        }
        (cells[cell] != 0).then_some(())
    }

    /// The first changed house from the id `first` on.
    #[inline]
    fn take_house_from(&mut self, first: usize) -> Option<usize> {
        let mut wanted = u64::MAX << (first % 64);
        for word in first / 64..self.houses.len() {
            if let Some(bit) = bits(self.houses[word] & wanted).next() {
                self.houses[word] &= !(1 << bit);
                return Some(64 * word + bit);
            }
            wanted = u64::MAX;
        }
        None
    }
}
