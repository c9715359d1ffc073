//! An automaton that reads the digits of a line, unrolled into a layer of moves for each slot.

use smallvec::SmallVec;

use crate::DigitSet;
use crate::model::bits;

/// A bit for each state of one layer.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct States([u64; 2]);

impl States {
    const MOST: usize = 128;
    const ALL: Self = Self([!0; 2]);

    #[inline]
    fn has(&self, state: u8) -> bool {
        self.0[usize::from(state / 64) % 2] >> (state % 64) & 1 != 0
    }

    #[inline]
    fn add_if(&mut self, condition: bool, state: u8) {
        self.0[usize::from(state / 64) % 2] |= u64::from(condition) << (state % 64);
    }

    #[inline]
    fn for_each(self, mut visit: impl FnMut(u8)) {
        bits(self.0[0]).for_each(|state| visit(state as u8));
        bits(self.0[1]).for_each(|state| visit(state as u8 + 64));
    }
}

/// Any of `digits` leads to a state of the next layer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Move {
    pub(crate) to: u8,
    pub(crate) digits: DigitSet,
}

/// The moves from each state, at one slot.
type Layer = Vec<SmallVec<[Move; 2]>>;

/// The first layer starts in state 0, and every state after the last layer accepts. Moves that
/// cannot lead there are removed when it is built.
#[derive(Clone, Debug)]
pub(crate) struct Automaton {
    pub(crate) layers: Vec<Layer>,
}

impl Automaton {
    /// `step` takes a state, a slot and a digit, and gives the next state unless that digit cannot
    /// come there. A layer may have up to 128 states.
    pub(crate) fn new<S: Copy + PartialEq>(
        slots: usize,
        digits: DigitSet,
        start: S,
        step: impl Fn(S, usize, u32) -> Option<S>,
    ) -> Self {
        let (mut states, mut layers) = (vec![start], Vec::with_capacity(slots));
        for slot in 0..slots {
            let (mut next, mut layer): (_, Layer) =
                (Vec::new(), vec![SmallVec::new(); states.len()]);
            for (&state, moves) in states.iter().zip(&mut layer) {
                for (digit, state) in
                    digits.iter().filter_map(|it| Some((it, step(state, slot, it.get().into())?)))
                {
                    let to = next.iter().position(|&other| other == state).unwrap_or(next.len());
                    next.extend((to == next.len()).then_some(state));
                    match moves.iter_mut().find(|known| usize::from(known.to) == to) {
                        Some(known) => known.digits.insert(digit),
                        None => moves.push(Move { to: to as u8, digits: DigitSet::only(digit) }),
                    }
                }
            }
            assert!(next.len() <= States::MOST, "a rule's automaton has too many states");
            layers.push(layer);
            states = next;
        }
        let mut alive = States::ALL;
        for layer in layers.iter_mut().rev() {
            let later = std::mem::take(&mut alive);
            for (state, moves) in (0..).zip(layer) {
                moves.retain(|it| later.has(it.to));
                alive.add_if(!moves.is_empty(), state);
            }
        }
        Self { layers }
    }

    /// Keeps exactly the options that are part of some accepted line.
    pub(super) fn narrow(&self, options: &mut [DigitSet]) -> bool {
        let mut reached: SmallVec<[States; 16]> = SmallVec::new();
        let mut states = States([1, 0]);
        for (layer, &digits) in self.layers.iter().zip(&*options) {
            reached.push(states);
            std::mem::take(&mut states).for_each(|state| {
                for it in &layer[usize::from(state)] {
                    states.add_if(!(it.digits & digits).is_empty(), it.to);
                }
            });
        }
        for ((layer, digits), before) in self.layers.iter().zip(options).zip(reached).rev() {
            let (later, held) = (std::mem::take(&mut states), std::mem::take(digits));
            before.for_each(|state| {
                let moves = layer[usize::from(state)].iter();
                let onward =
                    moves.fold(0, |all, it| all | (it.digits.mask() * u32::from(later.has(it.to))));
                let used = held & DigitSet::from_mask(onward);
                *digits |= used;
                states.add_if(!used.is_empty(), state);
            });
        }
        states != States::default()
    }
}
