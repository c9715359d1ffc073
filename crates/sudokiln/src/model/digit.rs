//! Digits and sets of digits.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Rules;

/// The positions of the set bits of `mask`, lowest first.
#[inline]
pub(crate) fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut rest: u64 = mask.into();
    std::iter::from_fn(move || {
        (rest != 0).then(|| {
            let lowest = rest.trailing_zeros() as usize;
            rest &= rest - 1;
            lowest
        })
    })
}

/// The same for a mask of 128 bits.
#[inline]
pub(crate) fn wide_bits(mask: u128) -> impl Iterator<Item = usize> {
    bits(mask as u64).chain(bits((mask >> 64) as u64).map(|bit| bit + 64))
}

/// A value from 1 to 25. It prints as `1`-`9`, then `A`-`P`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(transparent)]
pub struct Digit(u8);

impl Digit {
    /// The digit of that value, if any grid has it.
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        if value >= 1 && value as usize <= Rules::MAX_SIZE { Some(Self(value)) } else { None }
    }

    /// The digit written as `symbol`, in either letter case.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(36)? as u8)
    }

    /// Its value, counted from 1.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0
    }

    /// Its character in a line.
    #[inline]
    pub const fn symbol(self) -> char {
        (if self.0 < 10 { b'0' + self.0 } else { b'A' + self.0 - 10 }) as char
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < Rules::MAX_SIZE);
        Self(index as u8 + 1)
    }

    /// Its mirror image among the digits up to `size`: 1 and `size` trade places, and so on.
    pub(crate) const fn reversed(self, size: usize) -> Self {
        Self(size as u8 + 1 - self.0)
    }

    /// Its value counted from 0, which is also its bit in a [`DigitSet`].
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize - 1
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbol().fmt(f)
    }
}

impl<'de> Deserialize<'de> for Digit {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = u8::deserialize(deserializer)?;
        Self::new(value)
            .ok_or_else(|| de::Error::custom(format_args!("{value} is not a digit from 1 to 25")))
    }
}

/// A set of digits, such as a cell's candidates. In JSON it is a list.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DigitSet(u32);

impl DigitSet {
    /// No digits.
    pub const EMPTY: Self = Self(0);

    /// Just `digit`.
    #[inline]
    pub const fn only(digit: Digit) -> Self {
        Self(1 << digit.index())
    }

    /// Whether `digit` is in the set.
    #[inline]
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.index() & 1 != 0
    }

    /// Adds `digit`.
    #[inline]
    pub fn insert(&mut self, digit: Digit) {
        *self |= Self::only(digit);
    }

    /// Takes `digit` out.
    #[inline]
    pub fn remove(&mut self, digit: Digit) {
        *self -= Self::only(digit);
    }

    /// How many digits it holds.
    #[inline]
    pub const fn len(&self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it holds none.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.0 == 0
    }

    /// Whether `other` holds all of these digits.
    #[inline]
    pub const fn is_subset(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    /// Its digit, if it holds exactly one.
    #[inline]
    pub fn single(self) -> Option<Digit> {
        let is_single = self.0 != 0 && self.0 & (self.0 - 1) == 0;
        is_single.then(|| Digit::from_index(self.0.trailing_zeros() as usize))
    }

    /// The digits, lowest first.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Digit> + Clone {
        bits(self.0).map(Digit::from_index)
    }

    /// Bit 0 stands for digit 1.
    #[inline]
    pub(crate) const fn from_mask(mask: u32) -> Self {
        Self(mask)
    }

    #[inline]
    pub(crate) const fn mask(self) -> u32 {
        self.0
    }
}

macro_rules! set_operator {
    ($op:ident::$method:ident, $assign:ident::$assign_method:ident, |$a:ident, $b:ident| $mask:expr) => {
        impl $op for DigitSet {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($mask)
            }
        }

        impl $assign for DigitSet {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
set_operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
set_operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::EMPTY, |set, digit| set | Self::only(digit))
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Digit::get)).finish()
    }
}

impl Serialize for DigitSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for DigitSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Vec::<Digit>::deserialize(deserializer)?.into_iter().collect())
    }
}
