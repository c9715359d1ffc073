//! The open set of rules: a folder for each, and the list that registers them.
//!
//! A folder holds an implementation of [`Rule`] named `Definition`, and the rule's words in
//! `en.txt` and `zh.txt`. `docs/architecture.md` tells how to add one.

#[cfg(test)]
pub(crate) mod conformance;
mod definition;
mod draw;
mod lower;
mod registry;
mod sketch;

pub(crate) use definition::{MAX_MARKED_SIZE, Relabelling, Rule, Supply};

use crate::format::programs::fpuzzles::Key;

// Each line has a variant or several, their folder, and its kinds of mark. New rules go last.
registry::rules! {
    Diagonal = "diagonal" in diagonal [];
    Windoku = "windoku" in windoku [];
    Jigsaw = "jigsaw" in jigsaw [];
    Killer = "killer" in killer [Cage = "cage"];
    Thermo = "thermo" in thermo [Thermo = "thermo"];
    AntiKnight = "anti-knight" in anti_knight [];
    Arrow = "arrow" in arrow [Arrow = "arrow"];
    Kropki = "kropki" in kropki [WhiteDot = "white-dot", BlackDot = "black-dot"];
    LittleKiller = "little-killer" in little_killer [LittleKiller = "little-killer"];
    Renban = "renban" in renban [Renban = "renban"];
    OddEven = "odd-even" in odd_even [Odd = "odd", Even = "even"];
    Whisper = "whisper" in whisper [Whisper = "whisper"];
    RegionSum = "region-sum" in region_sum [RegionSum = "region-sum"];
    Consecutive = "consecutive" in consecutive [];
    GreaterThan = "greater-than" in greater_than [GreaterThan = "greater-than"];
    AntiKing = "anti-king" in anti_king [];
    Disjoint = "disjoint" in disjoint [];
    NonConsecutive = "non-consecutive" in non_consecutive [];
    ExtraRegion = "extra-region" in extra_region [ExtraRegion = "extra-region"];
    MinMax = "min-max" in min_max [Minimum = "minimum", Maximum = "maximum"];
    Clone = "clone" in clone [Clone = "clone"];
    Pencilmark = "pencilmark" in pencilmark [Pencilmark = "pencilmark"];
    Xv = "xv" in xv [X = "x", V = "v"];
    Quadruple = "quadruple" in quadruple [Quadruple = "quadruple"];
    Palindrome = "palindrome" in palindrome [Palindrome = "palindrome"];
    Between = "between" in between [Between = "between"];
    XSum = "x-sum" in x_sum [XSum = "x-sum"];
    Skyscraper = "skyscraper" in skyscraper [Skyscraper = "skyscraper"];
    Sandwich = "sandwich" in sandwich [Sandwich = "sandwich"];
    Samurai = "samurai" | Twodoku = "twodoku" | Butterfly = "butterfly" | Flower = "flower"
        | Sohei = "sohei" | Windmill = "windmill" | Gattai8 = "gattai-8" | Overlap = "overlap"
        in overlap [];
}

impl Variant {
    /// The kinds of mark that its puzzles have.
    pub(crate) fn mark_kinds(self) -> Vec<MarkKind> {
        let own = MarkKind::ALL.iter().copied().filter(|kind| kind.variant() == self);
        own.chain(self.rule().borrows()).collect()
    }

    /// Whether its puzzles have marks or cages, which a line of digits cannot hold.
    pub fn has_marks(self) -> bool {
        self.rule().borrows().is_some() || MarkKind::ALL.iter().any(|kind| kind.variant() == self)
    }

    /// Whether each of its puzzles has marks, cages, regions or grids of its own, so that the name
    /// of the variant is not enough to state the rules.
    pub fn needs_record(self) -> bool {
        self.has_marks() || matches!(self, Self::Jigsaw | Self::Overlap)
    }

    /// Whether its rule depends on the values of digits, and not only on which digits are equal.
    pub fn reads_values(self) -> bool {
        self.rule().relabelling() != Relabelling::Any
    }

    /// Whether it lays out several grids, as samurai does.
    pub fn overlaps(self) -> bool {
        (Self::Samurai..=Self::Overlap).contains(&self)
    }
}

impl MarkKind {
    /// Whether a puzzle can state that these marks stand wherever their relation holds.
    pub(crate) fn can_be_all_given(self) -> bool {
        self.variant().rule().can_be_all_given()
    }

    /// The variant that this kind counts under: one of `variants` that borrows it, or else its own.
    pub(crate) fn variant_among(self, variants: &[Variant]) -> Variant {
        let borrower = variants.iter().find(|variant| variant.rule().borrows() == Some(self));
        borrower.copied().unwrap_or(self.variant())
    }
}
