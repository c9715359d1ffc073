//! A thermometer's bounds in words: counting up from the bulb, and down from the tip.

use crate::explain::{Join, Narrowing, say};
use crate::{Digit, DigitSet};

/// One direction of counting.
struct Way {
    /// The middle of its message keys.
    name: &'static str,
    /// The slots in the order of counting.
    slots: Vec<usize>,
    /// The digit of a set that counting starts from.
    bound: fn(DigitSet) -> Option<Digit>,
}

pub(super) fn bounds(narrowing: &Narrowing<'_>) -> Option<String> {
    let slots = 0..narrowing.cells.len();
    let up = Way { name: "up", slots: slots.clone().collect(), bound: |it| it.iter().next() };
    let down = Way { name: "down", slots: slots.rev().collect(), bound: |it| it.iter().last() };
    let sentences: Vec<_> = [up, down].iter().flat_map(|way| counts(narrowing, way)).collect();
    (!sentences.is_empty()).then(|| narrowing.writer.sentences(&sentences))
}

/// A sentence for each cell whose lowest or highest digit removes candidates from the cells after
/// it.
fn counts(narrowing: &Narrowing<'_>, way: &Way) -> Vec<String> {
    let (writer, bound) = (narrowing.writer, way.bound);
    let is_pushed = |slot: usize| bound(narrowing.before[slot]) != bound(narrowing.after[slot]);
    let loses = |slot: usize| {
        let struck = narrowing.struck(slot);
        bound(struck | narrowing.after[slot]).is_some_and(|digit| struck.contains(digit))
    };
    let mut sentences = Vec::new();
    for run in way.slots.chunk_by(|_, &next| is_pushed(next)) {
        let limit = |&slot: &usize| {
            let digit = bound(narrowing.after[slot]).filter(|_| loses(slot))?;
            Some(say!(
                writer,
                &format!("thermo.{}.limit", way.name),
                "cell" = narrowing.label(slot),
                "digit" = digit
            ))
        };
        let limits: Vec<_> = run[1..].iter().filter_map(limit).collect();
        let (start, Some(digit)) = (run[0], bound(narrowing.after[run[0]])) else { continue };
        let from = match narrowing.placed(start) {
            Some(_) => "placed",
            None if Some(digit) == bound(writer.board.geometry().digits()) => "end",
            None => "bound",
        };
        sentences.extend((!limits.is_empty()).then(|| {
            say!(
                writer,
                &format!("thermo.{}.{from}", way.name),
                "cell" = narrowing.label(start),
                "digit" = digit,
                "limits" = writer.list(limits, Join::Facts),
            )
        }));
    }
    sentences
}
