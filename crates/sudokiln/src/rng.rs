//! The frozen source of randomness behind every seed.
//!
//! Changing anything here changes every seeded puzzle. The generator is Blackman and Vigna's
//! xoshiro256++, seeded through the SplitMix64 mixer.

/// 2^64 divided by the golden ratio.
const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;

/// A one-to-one scramble in which every bit of the input affects every bit of the output.
#[inline]
const fn mix(word: u64) -> u64 {
    let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}

/// A digest of texts and numbers, from which a stream starts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StreamKey([u64; 4]);

impl StreamKey {
    pub(crate) const ROOT: Self = Self([1, 2, 3, 4]);

    #[inline]
    pub(crate) fn number(self, number: u64) -> Self {
        Self(self.0.map(|lane| mix(mix(lane.wrapping_add(GOLDEN)) ^ number)))
    }

    /// The length goes in first, so that ("ab", "c") and ("a", "bc") differ.
    pub(crate) fn text(self, text: &str) -> Self {
        text.bytes().fold(self.number(text.len() as u64), |key, byte| key.number(byte.into()))
    }

    #[inline]
    pub(crate) fn stream(self) -> Rng {
        Rng(self.0)
    }
}

/// A stream of random numbers that is the same on every platform.
#[derive(Clone, Debug)]
pub(crate) struct Rng([u64; 4]);

impl Rng {
    #[cfg(test)]
    pub(crate) fn new(seed: u64) -> Self {
        StreamKey::ROOT.number(seed).stream()
    }

    #[inline]
    fn word(&mut self) -> u64 {
        let [a, b, c, d] = self.0;
        self.0 = [a ^ b ^ d, a ^ b ^ c, a ^ c ^ b << 17, (b ^ d).rotate_left(45)];
        a.wrapping_add(d).rotate_left(23).wrapping_add(a)
    }

    /// A number below `bound`, which is under 2^32. The top 32 bits of a word are scaled, so no
    /// number is likelier than another by more than `bound` parts in 2^32.
    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        (((self.word() >> 32) * bound as u64) >> 32) as usize
    }

    /// One of `items`, unless there are none.
    pub(crate) fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// The position of one of the set bits of a `mask` that is not zero.
    #[inline]
    pub(crate) fn pick_bit(&mut self, mask: u32) -> usize {
        let skipped = self.below(mask.count_ones() as usize);
        (0..skipped).fold(mask, |rest, _| rest & (rest - 1)).trailing_zeros() as usize
    }

    #[inline]
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_match_the_published_generator() {
        let mut rng = Rng([1, 2, 3, 4]);
        let words = [rng.word(), rng.word(), rng.word(), rng.word()];
        assert_eq!(words, [41_943_041, 58_720_359, 3_588_806_011_781_223, 3_591_011_842_654_386]);
    }

    #[test]
    fn neighbouring_keys_share_no_words() {
        let mut words = std::collections::BTreeSet::new();
        for seed in ["", "1", "2", "12"] {
            for (index, attempt) in (0..20).flat_map(|index| (0..20).map(move |a| (index, a))) {
                let mut rng = StreamKey::ROOT.text(seed).number(index).number(attempt).stream();
                assert!((0..10).all(|_| words.insert(rng.word())));
            }
        }
    }

    #[test]
    fn shuffles_are_even() {
        let mut rng = Rng::new(0);
        let mut counts = std::collections::BTreeMap::new();
        for _ in 0..24_000 {
            let mut items = [0, 1, 2, 3];
            rng.shuffle(&mut items);
            *counts.entry(items).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 24);
        assert!(counts.values().all(|count| (870..1130).contains(count)), "{counts:?}");
    }
}
