//! Which families of techniques some rules call for.

use crate::Variant;

/// The kinds of reasoning that some rules call for, beyond that on houses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Reasoning(u8);

impl Reasoning {
    pub(crate) const NONE: Self = Self(0);
    /// The sums of cages.
    pub(crate) const CAGES: Self = Self(1);
    /// Irregular regions.
    pub(crate) const REGIONS: Self = Self(2);
    /// Cells that must differ, though they share no house or cage.
    pub(crate) const SIGHT: Self = Self(4);
    /// Constraints other than cages.
    pub(crate) const MARKS: Self = Self(8);
    /// The number of combinations of these flags.
    pub(crate) const COUNT: usize = 16;

    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Whether it includes any of `kinds`.
    pub(crate) const fn has_any(self, kinds: Self) -> bool {
        self.0 & kinds.0 != 0
    }

    /// What `variants` call for together.
    pub(crate) fn of(variants: &[Variant]) -> Self {
        variants.iter().fold(Self::NONE, |all, variant| all.union(variant.rule().reasoning()))
    }
}
