//! TypeScript names for the types that serialise as a simpler type. All other types derive `TS`.

use ts_rs::{Config, TS};

use crate::figure::Path;
use crate::generate::Span;
use crate::{BoxShape, Cell, Digit, DigitSet, Rating};

macro_rules! written_as {
    ($($type:ty => $simpler:ty,)+) => {$(
        impl TS for $type {
            type WithoutGenerics = Self;
            type OptionInnerType = Self;

            fn name(config: &Config) -> String {
                <$simpler as TS>::name(config)
            }

            fn inline(config: &Config) -> String {
                <$simpler as TS>::inline(config)
            }
        }
    )+};
}

written_as! {
    BoxShape => [u8; 2],
    Cell => u16,
    Digit => u8,
    DigitSet => Vec<u8>,
    Path => String,
    Rating => f64,
    Span<Rating> => [f64; 2],
    Span<usize> => [usize; 2],
}
