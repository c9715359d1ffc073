//! What followed each context before, in a hash table that forgets when two contexts collide.
//!
//! A bucket serves one context and three levels of a tree. It has eight 16-bit words: a check, and
//! the states of seven forks. The buckets of a byte's eight contexts are transposed while in use,
//! so that one vector holds the same fork of all of them.

use core::arch::wasm32::*;
use core::array::from_fn;

pub(crate) const CONTEXTS: usize = 8;
/// 32 MB. Each halving costs 1% or more of the size, and saves little time.
const BUCKET_BITS: u32 = 21;

pub(crate) type Table = [v128; 1 << BUCKET_BITS];

/// Each context's hash, in two vectors of four.
#[derive(Clone, Copy)]
pub(crate) struct Hashes([v128; 2]);

impl Hashes {
    /// `salt` tells apart the lists of contexts that share the table.
    pub(crate) fn new(contexts: [u32; CONTEXTS], salt: u32) -> Self {
        Self(from_fn(|half| {
            let lane = |lane| contexts[4 * half + lane];
            let salts = u32x4_add(u32x4(0, 1, 2, 3), u32x4_splat(8 * salt + 4 * half as u32));
            let mut hashes = u32x4(lane(0), lane(1), lane(2), lane(3));
            hashes = u32x4_add(u32x4_mul(hashes, u32x4_splat(0x9e37_79b1)), salts);
            hashes = v128_xor(hashes, u32x4_shr(hashes, 15));
            u32x4_mul(hashes, u32x4_splat(0x2c1b_3c6d))
        }))
    }
}

pub(crate) struct Buckets {
    places: [usize; CONTEXTS],
    /// The checks, then the forks: 1 at the top, and `2n` and `2n + 1` below `n`.
    pub(crate) rows: [v128; 8],
}

impl Buckets {
    /// Takes the buckets of one part of a tree. The first four parts share a cache line.
    pub(crate) fn take(table: &Table, Hashes([low, high]): Hashes, part: u8) -> Self {
        let place = |hashes| {
            let places = v128_xor(u32x4_shr(hashes, 32 - BUCKET_BITS), u32x4_splat(part.into()));
            [
                u32x4_extract_lane::<0>(places),
                u32x4_extract_lane::<1>(places),
                u32x4_extract_lane::<2>(places),
                u32x4_extract_lane::<3>(places),
            ]
        };
        let halves = [place(low), place(high)];
        let places: [usize; CONTEXTS] = from_fn(|at| halves[at / 4][at % 4] as usize % table.len());
        let checks = u16x8_shuffle::<0, 2, 4, 6, 8, 10, 12, 14>(low, high);
        let mut rows = transposed(places.map(|place| table[place]));
        let is_ours = u16x8_eq(rows[0], checks);
        rows = rows.map(|row| v128_and(row, is_ours));
        rows[0] = checks;
        Self { places, rows }
    }

    pub(crate) fn put_back(&self, table: &mut Table) {
        for (place, bucket) in self.places.into_iter().zip(transposed(self.rows)) {
            table[place % table.len()] = bucket;
        }
    }
}

/// Three perfect shuffles transpose eight rows.
fn transposed(mut rows: [v128; 8]) -> [v128; 8] {
    for _ in 0..3 {
        rows = from_fn(|at| match (rows[at / 2], rows[at / 2 + 4], at % 2) {
            (a, b, 0) => u16x8_shuffle::<0, 8, 1, 9, 2, 10, 3, 11>(a, b),
            (a, b, _) => u16x8_shuffle::<4, 12, 5, 13, 6, 14, 7, 15>(a, b),
        });
    }
    rows
}
