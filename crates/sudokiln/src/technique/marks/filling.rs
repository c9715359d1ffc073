//! Candidates that no way of filling a constraint uses, if cells that see each other must differ.
//!
//! Evidence: `cells` are those of the constraint, in its order.

use std::ops::RangeInclusive;

use smallvec::smallvec;

use super::{Open, Search, first_step};
use crate::model::{Meter, Options, Relation, bits};
use crate::technique::{Board, Found, Technique};
use crate::{DigitSet, Stopped};

/// The first step from a constraint whose number of empty cells is in `empty`.
pub(in crate::technique) fn find(
    board: &Board<'_>,
    empty: RangeInclusive<usize>,
    tenths: u8,
    meter: &mut Meter<'_>,
) -> Found {
    let suits =
        |open: &Open<'_, '_>| empty.contains(&open.empty) && open.constraint.cells.len() <= 64;
    first_step(board, Search::Filling, meter, suits, |open, meter| {
        let used = Filler::new(open).used(open.options(), meter)?;
        Ok(used.and_then(|used| open.striking(&used, Technique::MarkFilling, tenths)))
    })
}

struct Filler<'g> {
    relation: &'g Relation,
    /// For each slot, a mask of the slots that it sees.
    sees: Vec<u64>,
    work: u64,
}

impl<'g> Filler<'g> {
    fn new(open: &Open<'_, 'g>) -> Self {
        let (geometry, cells) = (open.board.geometry(), &open.constraint.cells);
        let seen_by = |&cell| {
            let slots =
                cells.iter().enumerate().filter(|(_, it)| geometry.peer_set(cell).contains(**it));
            slots.fold(0, |mask, (slot, _)| mask | 1 << slot)
        };
        let sees = cells.iter().map(seen_by).collect();
        Self { relation: &open.constraint.relation, sees, work: open.constraint.work() }
    }

    /// For each slot, the options that some complete filling uses. `None` if there is no filling.
    fn used(
        &self,
        mut options: Options,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Options>, Stopped> {
        let mut used: Options = smallvec![DigitSet::EMPTY; options.len()];
        for slot in 0..options.len() {
            while let Some(digit) = (options[slot] - used[slot]).iter().next() {
                let mut tried = options.clone();
                tried[slot] = DigitSet::only(digit);
                match self.fill(tried, &used, meter)? {
                    Some(filling) => used.iter_mut().zip(filling).for_each(|(all, it)| *all |= it),
                    None => options[slot].remove(digit),
                }
            }
            if options[slot].is_empty() {
                return Ok(None);
            }
        }
        Ok(Some(used))
    }

    /// Any one filling. It tries digits that are not yet `used` first, so that few fillings are
    /// needed.
    fn fill(
        &self,
        mut options: Options,
        used: &Options,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Options>, Stopped> {
        meter.spend(self.work)?;
        if !self.settle(&mut options) {
            return Ok(None);
        }
        let open = (0..options.len()).filter(|&slot| options[slot].single().is_none());
        let Some(slot) = open.min_by_key(|&slot| options[slot].len()) else {
            return Ok(Some(options));
        };
        for digit in (options[slot] - used[slot]).iter().chain((options[slot] & used[slot]).iter())
        {
            let mut tried = options.clone();
            tried[slot] = DigitSet::only(digit);
            if let Some(filling) = self.fill(tried, used, meter)? {
                return Ok(Some(filling));
            }
        }
        Ok(None)
    }

    /// Narrows the constraint, and removes each slot's only digit from the slots that see it, until
    /// nothing changes. Returns false at a contradiction.
    fn settle(&self, options: &mut Options) -> bool {
        loop {
            let before = options.clone();
            for slot in 0..options.len() {
                let lone: DigitSet = options[slot].single().into_iter().collect();
                bits(self.sees[slot]).for_each(|other| options[other] -= lone);
            }
            if options.iter().any(DigitSet::is_empty) || !self.relation.narrow(options) {
                return false;
            }
            if *options == before {
                return true;
            }
        }
    }
}
