//! Binary arithmetic coding. A chance is that of a 1, in 65,536ths.

use crate::{Buffer, CAPACITY};

/// The numbers that agree with every decision so far, without their settled leading bytes.
struct Range {
    low: u32,
    high: u32,
}

impl Range {
    const ALL: Self = Self { low: 0, high: u32::MAX };

    /// The last number that stands for a 1.
    fn divide(&self, chance: u32) -> u32 {
        self.low + ((u64::from(self.high - self.low) * u64::from(chance)) >> 16) as u32
    }

    /// Keeps one side, and passes on each leading byte that this settles.
    fn narrow(&mut self, divide: u32, bit: bool, mut settled: impl FnMut(u8)) {
        (self.low, self.high) = if bit { (self.low, divide) } else { (divide + 1, self.high) };
        while (self.low ^ self.high) >> 24 == 0 {
            settled((self.low >> 24) as u8);
            (self.low, self.high) = (self.low << 8, self.high << 8 | 0xff);
        }
    }
}

pub(crate) struct Encoder<'a> {
    range: Range,
    output: &'a mut Buffer,
    at: usize,
}

impl<'a> Encoder<'a> {
    pub(crate) fn new(output: &'a mut Buffer, at: usize) -> Self {
        Self { range: Range::ALL, output, at }
    }

    pub(crate) fn put(&mut self, chance: u32, bit: bool) -> bool {
        self.range.narrow(self.range.divide(chance), bit, |byte| {
            self.output[self.at] = byte;
            self.at += 1;
        });
        bit
    }

    /// Returns where the output ends.
    pub(crate) fn finish(self) -> usize {
        self.output[self.at..][..4].copy_from_slice(&self.range.low.to_be_bytes());
        self.at + 4
    }
}

pub(crate) struct Decoder<'a> {
    range: Range,
    /// The four bytes before `at`.
    window: u32,
    input: &'a Buffer,
    at: usize,
}

impl<'a> Decoder<'a> {
    pub(crate) fn new(input: &'a Buffer, at: usize) -> Self {
        let window = u32::from_be_bytes(core::array::from_fn(|offset| input[at + offset]));
        Self { range: Range::ALL, window, input, at: at + 4 }
    }

    pub(crate) fn take(&mut self, chance: u32) -> bool {
        let divide = self.range.divide(chance);
        let bit = self.window <= divide;
        self.range.narrow(divide, bit, |_| {
            self.window = self.window << 8 | u32::from(self.input[self.at % CAPACITY]);
            self.at += 1;
        });
        bit
    }
}
