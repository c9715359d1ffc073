//! The names of the techniques.

use crate::model::named_enum;

named_enum! {
    /// A way to make progress, ordered as on the teaching ladder.
    pub enum Technique as "technique" {
        /// The last empty cell of a house.
        FullHouse = "full-house",
        /// The last empty cell of a killer cage.
        CageSum = "cage-sum",
        /// A cell for which a mark and the digits placed on it leave one digit.
        MarkSingle = "mark-single",
        /// Candidates that a mark and the digits placed on it rule out.
        MarkLimit = "mark-limit",
        /// A digit with one place left in a house.
        HiddenSingle = "hidden-single",
        /// A cage whose sum can be made in only one way.
        SingleCombination = "single-combination",
        /// Pointing that at once exposes a hidden single.
        DirectPointing = "direct-pointing",
        /// The rule of 45, where cages match some houses but for one cell.
        InnieOutie = "innie-outie",
        /// Claiming that at once exposes a hidden single.
        DirectClaiming = "direct-claiming",
        /// A hidden pair that at once exposes a hidden single.
        DirectHiddenPair = "direct-hidden-pair",
        /// A cell with one candidate left.
        NakedSingle = "naked-single",
        /// Candidates that no way of filling a cage uses.
        CageCombination = "cage-combination",
        /// Candidates that a mark rules out, given its other cells' candidates.
        MarkCandidates = "mark-candidates",
        /// A hidden triple that at once exposes a hidden single.
        DirectHiddenTriple = "direct-hidden-triple",
        /// A digit whose places in a box all lie in one line.
        Pointing = "pointing",
        /// A digit that a cage needs, and a cell that sees all its places there.
        CagePointing = "cage-pointing",
        /// A digit that a mark needs, and a cell that sees all its places there.
        MarkPointing = "mark-pointing",
        /// A digit whose places in a line all lie in one box.
        Claiming = "claiming",
        /// Lines and jigsaw regions that nearly match, so that the rest of each has the same
        /// digits.
        LawOfLeftovers = "law-of-leftovers",
        /// A digit whose places in a house are all seen by one cell, through houses or other rules.
        GeneralisedPointing = "generalised-pointing",
        /// Candidates that fit a mark only by repeating a digit where it cannot repeat.
        MarkFilling = "mark-filling",
        /// Two cells of a house with two candidates between them.
        NakedPair = "naked-pair",
        /// A digit whose places in a house all lie in one cage.
        CageClaiming = "cage-claiming",
        /// A digit whose places in a house all rule out one candidate, some through a mark.
        MarkClaiming = "mark-claiming",
        /// A digit whose places in two lines lie in two crossing lines.
        XWing = "x-wing",
        /// The rule of 45, giving the sum of two to four cells.
        InnieOutieSet = "innie-outie-set",
        /// Two digits with two places between them in a house.
        HiddenPair = "hidden-pair",
        /// Three cells of a house with three candidates between them.
        NakedTriple = "naked-triple",
        /// A combination of a cage that would leave a cell or another cage without digits.
        CageConflict = "cage-conflict",
        /// An X-wing of three lines.
        Swordfish = "swordfish",
        /// Three digits with three places between them in a house.
        HiddenTriple = "hidden-triple",
        /// A chain of cells that all hold the same two candidates.
        RemotePairs = "remote-pairs",
        /// Two parallel strong links on a digit, level at one end.
        Skyscraper = "skyscraper",
        /// Strong links on a digit in a row and a column, joined in a box.
        TwoStringKite = "two-string-kite",
        /// A two-candidate pivot that forces a digit into one of two pincers.
        XyWing = "xy-wing",
        /// A digit confined to a cross in a box, with a strong link outside it.
        EmptyRectangle = "empty-rectangle",
        /// The rule of 45, giving the difference between cells inside and outside some houses.
        InnieOutieDifference = "innie-outie-difference",
        /// An XY-wing whose pivot also holds the pincers' digit.
        XyzWing = "xyz-wing",
        /// Two equal two-candidate cells joined by a strong link.
        WWing = "w-wing",
        /// An X-wing with extra places in one box.
        FinnedXWing = "finned-x-wing",
        /// A finned X-wing that lacks a corner.
        SashimiXWing = "sashimi-x-wing",
        /// A digit's strong links, coloured in two alternating colours.
        SimpleColouring = "simple-colouring",
        /// Four cells that must not end up with two interchangeable digits.
        UniqueRectangle = "unique-rectangle",
        /// A unique rectangle of six or more cells.
        UniqueLoop = "unique-loop",
        /// A unique rectangle found through its strong links.
        HiddenRectangle = "hidden-rectangle",
        /// Four cells of a house with four candidates between them.
        NakedQuad = "naked-quad",
        /// A candidate that leads to a contradiction through singles and marks.
        MarkChain = "mark-chain",
        /// An X-wing of four lines.
        Jellyfish = "jellyfish",
        /// Four digits with four places between them in a house.
        HiddenQuad = "hidden-quad",
        /// A swordfish with extra places in one box.
        FinnedSwordfish = "finned-swordfish",
        /// A finned swordfish that would fall apart without its fins.
        SashimiSwordfish = "sashimi-swordfish",
        /// A bivalue universal grave: the whole grid must not end up with two candidates
        /// everywhere.
        Bug = "bug",
        /// A jellyfish with extra places in one box.
        FinnedJellyfish = "finned-jellyfish",
        /// A finned jellyfish that would fall apart without its fins.
        SashimiJellyfish = "sashimi-jellyfish",
        /// The crossing of a box and a line, locked with cells from each.
        SueDeCoq = "sue-de-coq",
        /// Alternating strong and weak links on one digit.
        XChain = "x-chain",
        /// A chain of two-candidate cells.
        XyChain = "xy-chain",
        /// Two cells, some of whose combinations would empty a cell that sees both.
        AlignedPairExclusion = "aligned-pair-exclusion",
        /// A closed chain on one digit.
        XCycle = "x-cycle",
        /// A closed chain of two-candidate cells.
        YCycle = "y-cycle",
        /// Two almost locked sets that share a restricted digit.
        AlsXz = "als-xz",
        /// Alternating strong and weak links on any digits.
        AlternatingInferenceChain = "alternating-inference-chain",
        /// A closed chain of any links.
        BidirectionalCycle = "bidirectional-cycle",
        /// A candidate that leads to its own opposite.
        ForcingChain = "forcing-chain",
        /// A candidate that leads to a contradiction through singles and cage sums.
        CageChain = "cage-chain",
        /// Aligned exclusion on three cells.
        AlignedTripletExclusion = "aligned-triplet-exclusion",
        /// A candidate that leaves no way to place its digit everywhere.
        Nishio = "nishio",
        /// Every candidate of a cell leads to one conclusion.
        CellForcingChain = "cell-forcing-chain",
        /// Every place of a digit in a house leads to one conclusion.
        HouseForcingChain = "house-forcing-chain",
        /// A forcing chain that builds on its own earlier conclusions.
        DynamicChain = "dynamic-chain",
        /// Under variants that add more than houses, candidates that fail in every one of many
        /// cases.
        CaseAnalysis = "case-analysis",
        /// A dynamic chain that may use locked candidates, pairs and X-wings.
        DynamicChainPlus = "dynamic-chain-plus",
        /// A dynamic chain that may use other chains.
        NestedChain = "nested-chain",
        /// No deduction: a digit given away because the search for one reached its work limit.
        Reveal = "reveal",
    }
}
