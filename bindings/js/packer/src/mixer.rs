//! Predicts one decision from eight contexts at once, each in a 16-bit lane, and learns from it.
//!
//! A context's state is signed: its upper 13 bits lean towards 1 or 0, and the lower 3 count its
//! visits. So a new state is 0. The leanings are added up as weighted logarithms of their odds.

use core::arch::wasm32::*;

use crate::walk::{KINDS, Kind};

const VISITS: i16 = 7;
/// How far a state moves towards what happened, in 256ths, by its number of visits.
const RATES: v128 = u8x16(210, 120, 85, 65, 52, 44, 38, 32, 0, 0, 0, 0, 0, 0, 0, 0);
/// A weight of 1.
const UNIT: i16 = 1 << 13;
const LEARNING_RATE: i32 = 340;
/// The steps in which logarithms of the odds are told apart, each way.
const STEPS: i32 = 1024;

pub(crate) struct Mixer {
    /// By the kind of byte, and by which contexts have had a few visits.
    weights: [[v128; 256]; KINDS],
    /// What is added to those, by the latest opcode, the kind and the fork. It saves 1%.
    biases: [[[v128; 32]; 4]; 256],
    /// The chance of a 1 in 65,536ths, never quite 0 or 1, by the step.
    chances: [u16; 2 * STEPS as usize],
}

impl Mixer {
    pub(crate) fn new() -> Self {
        // e^(-1/128), and its power -STEPS.
        let (step, mut odds_against) = (0.992_218, 2981.0_f32);
        let chances = core::array::from_fn(|_| {
            odds_against *= step;
            (65536.0 / (1.0 + odds_against)) as u16
        });
        Self {
            weights: [[i16x8_splat(UNIT / 4); _]; _],
            biases: [[[i16x8_splat(0); _]; _]; _],
            chances,
        }
    }

    /// Gives `decide` the chance of a 1, and returns its answer.
    pub(crate) fn learn(
        &mut self,
        kind: Kind,
        opcode: u8,
        fork: u8,
        states: &mut v128,
        decide: impl FnOnce(u32) -> bool,
    ) -> bool {
        let visits = v128_and(*states, i16x8_splat(VISITS));
        let visited = i16x8_bitmask(i16x8_gt(visits, i16x8_splat(2)));
        let weights = &mut self.weights[kind as usize][usize::from(visited)];
        let biases = &mut self.biases[usize::from(opcode)][(kind as usize).min(3)];
        let bias = &mut biases[usize::from(fork.min(31))];
        let inputs = log_odds(*states);
        let step = sum(i32x4_dot_i16x8(inputs, i16x8_add_sat(*weights, *bias))) >> 18;
        let chance = self.chances[(step.clamp(-STEPS, STEPS - 1) + STEPS) as usize];

        let bit = decide(chance.into());

        let error = (i32::from(bit) << 16) - i32::from(chance);
        let rate = (error * LEARNING_RATE + (1 << 15)) >> 16;
        let change = i16x8_q15mulr_sat(inputs, i16x8_splat(rate as i16));
        *weights = i16x8_add_sat(*weights, change);
        *bias = i16x8_add_sat(*bias, change);
        *states = updated(*states, visits, bit);
        bit
    }
}

/// In 4,096ths. For a leaning `x` from -1 to 1, `2x + 2x^9` is near enough.
fn log_odds(states: v128) -> v128 {
    let square = |x| i16x8_q15mulr_sat(x, x);
    let ninth = i16x8_q15mulr_sat(square(square(square(states))), states);
    i16x8_add(i16x8_shr(states, 2), i16x8_shr(ninth, 2))
}

fn sum(values: v128) -> i32 {
    let halves = i32x4_add(values, i64x2_shuffle::<1, 0>(values, values));
    i32x4_extract_lane::<0>(halves) + i32x4_extract_lane::<1>(halves)
}

fn updated(states: v128, visits: v128, bit: bool) -> v128 {
    // The upper byte of each lane looks up the first rate, which the shift then drops.
    let rates = u16x8_shr(u16x8_shl(u8x16_swizzle(RATES, visits), 8), 1);
    let half_gap = i16x8_sub(i16x8_splat(if bit { 16376 } else { -16376 }), i16x8_shr(states, 1));
    let change = i16x8_q15mulr_sat(half_gap, rates);
    let leaning = v128_andnot(i16x8_add(states, i16x8_add(change, change)), i16x8_splat(VISITS));
    v128_or(leaning, i16x8_min(i16x8_add(visits, i16x8_splat(1)), i16x8_splat(VISITS)))
}
