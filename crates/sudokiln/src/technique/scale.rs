//! The Sudoku Explainer scale: which techniques a rating tries, and in what order.
//!
//! Where one search could find several steps, the choice can change the rest of the path and so the
//! rating. The fixed order that decides it is called *the scale's order* in the techniques.

use super::Technique::{self, *};

use super::chains::{forcing, simple};
use super::{
    Board, Step, aligned, bug, fish, locked, marks, singles, subsets, unique_loops, variant, wings,
};
use crate::model::{Geometry, Meter, Reasoning};
use crate::{Grid, Rating, Stopped, Variant};

/// A technique's answer: its first or best step, if it has any.
pub(crate) type Found = Result<Option<Step>, Stopped>;

/// One search on a ladder of techniques.
#[derive(Clone, Copy)]
pub(crate) struct Rung {
    /// What it finds; where several techniques compete in one search, the simplest.
    pub(crate) technique: Technique,
    /// No step that it finds is rated lower.
    pub(crate) floor: Rating,
    pub(crate) find: fn(&Board<'_>, &mut Meter<'_>) -> Found,
}

impl Rung {
    pub(crate) const fn new(
        technique: Technique,
        floor_tenths: u8,
        find: fn(&Board<'_>, &mut Meter<'_>) -> Found,
    ) -> Self {
        Self { technique, floor: Rating::from_tenths(floor_tenths), find }
    }

    /// The search for `technique` and no other, if the scale has it.
    pub(crate) fn of(technique: Technique) -> Option<Self> {
        PARTS.iter().chain(CLASSIC).find(|rung| rung.technique == technique).copied()
    }

    fn assumes_uniqueness(&self) -> bool {
        matches!(self.technique, UniqueRectangle | UniqueLoop | Bug)
    }

    /// Whether this is a direct technique, such as direct pointing, whose full pattern is rated at
    /// most `allowed`. Skipping it then does not change where the steps up to `allowed` stall. That
    /// does not hold with cages or marks.
    pub(crate) fn is_covered(&self, allowed: Rating, board: &Board<'_>) -> bool {
        let full = match self.technique {
            DirectPointing | DirectClaiming => locked::CLAIMING,
            DirectHiddenPair => subsets::HIDDEN_PAIR,
            DirectHiddenTriple => subsets::HIDDEN_TRIPLE,
            _ => return false,
        };
        allowed.tenths() >= full && board.geometry().constraints().is_empty()
    }

    /// Runs the search, charging for one scan of the board. Searches charge for any more
    /// themselves.
    pub(crate) fn search(&self, board: &Board<'_>, meter: &mut Meter<'_>) -> Found {
        meter.spend(1 + board.geometry().cell_count() as u64 / 128)?;
        (self.find)(board, meter)
    }
}

/// Floors never fall, so a rung's floor bounds every step from it or from a later rung.
const CLASSIC: &[Rung] = &[
    Rung::new(FullHouse, singles::FULL_HOUSE.tenths(), singles::full_house),
    Rung::new(HiddenSingle, singles::IN_BOX.tenths(), singles::hidden),
    Rung::new(DirectPointing, locked::DIRECT_POINTING, locked::direct_pointing),
    Rung::new(DirectClaiming, locked::DIRECT_CLAIMING, locked::direct_claiming),
    Rung::new(DirectHiddenPair, subsets::DIRECT_HIDDEN_PAIR, subsets::direct_hidden::<2>),
    Rung::new(NakedSingle, singles::NAKED.tenths(), singles::naked),
    Rung::new(DirectHiddenTriple, subsets::DIRECT_HIDDEN_TRIPLE, subsets::direct_hidden::<3>),
    Rung::new(Pointing, locked::POINTING, locked::pointing),
    Rung::new(Claiming, locked::CLAIMING, locked::claiming),
    Rung::new(NakedPair, subsets::NAKED_PAIR, subsets::naked::<2>),
    Rung::new(XWing, fish::X_WING, fish::basic::<2>),
    Rung::new(HiddenPair, subsets::HIDDEN_PAIR, subsets::hidden::<2>),
    Rung::new(NakedTriple, subsets::NAKED_TRIPLE, subsets::naked::<3>),
    Rung::new(Swordfish, fish::SWORDFISH, fish::basic::<3>),
    Rung::new(HiddenTriple, subsets::HIDDEN_TRIPLE, subsets::hidden::<3>),
    Rung::new(XyWing, wings::XY_WING, wings::xy),
    Rung::new(XyzWing, wings::XYZ_WING, wings::xyz),
    Rung::new(UniqueRectangle, 45, |board, meter| unique_loops::find(board, 4..=usize::MAX, meter)),
    Rung::new(NakedQuad, subsets::NAKED_QUAD, subsets::naked::<4>),
    Rung::new(Jellyfish, fish::JELLYFISH, fish::basic::<4>),
    Rung::new(HiddenQuad, subsets::HIDDEN_QUAD, subsets::hidden::<4>),
    Rung::new(Bug, 56, bug::find),
    Rung::new(AlignedPairExclusion, aligned::ALIGNED_PAIR_EXCLUSION, aligned::pair),
    Rung::new(XCycle, 65, |board, meter| simple::find(board, simple::ALL, meter)),
    Rung::new(AlignedTripletExclusion, aligned::ALIGNED_TRIPLET_EXCLUSION, aligned::triplet),
    Rung::new(Nishio, 75, |board, meter| forcing::NISHIO.find(board, meter)),
    Rung::new(CellForcingChain, 80, |board, meter| forcing::MULTIPLE.find(board, meter)),
    Rung::new(DynamicChain, 85, |board, meter| forcing::DYNAMIC.find(board, meter)),
    Rung::new(DynamicChainPlus, 90, |board, meter| forcing::PLUS.find(board, meter)),
    Rung::new(NestedChain, 95, |board, meter| forcing::NESTED[0].find(board, meter)),
    Rung::new(NestedChain, 100, |board, meter| forcing::NESTED[1].find(board, meter)),
    Rung::new(NestedChain, 105, |board, meter| forcing::NESTED[2].find(board, meter)),
    Rung::new(NestedChain, 110, |board, meter| forcing::NESTED[3].find(board, meter)),
];

/// Searches for exactly one technique, where the scale has several techniques in one rung or splits
/// one over several rungs.
const PARTS: &[Rung] = &[
    Rung::new(UniqueRectangle, 45, |board, meter| unique_loops::find(board, 4..=4, meter)),
    Rung::new(UniqueLoop, 46, |board, meter| unique_loops::find(board, 6..=usize::MAX, meter)),
    Rung::new(XCycle, 65, |board, meter| simple::find(board, &[XCycle], meter)),
    Rung::new(YCycle, 65, |board, meter| simple::find(board, &[YCycle], meter)),
    Rung::new(XChain, 66, |board, meter| simple::find(board, &[XChain], meter)),
    Rung::new(BidirectionalCycle, 70, |board, meter| {
        simple::find(board, &[BidirectionalCycle], meter)
    }),
    Rung::new(ForcingChain, 70, |board, meter| simple::find(board, &[ForcingChain], meter)),
    Rung::new(CellForcingChain, 80, |board, meter| forcing::CELL.find(board, meter)),
    Rung::new(HouseForcingChain, 80, |board, meter| forcing::HOUSE.find(board, meter)),
    Rung::new(NestedChain, 95, |board, meter| {
        first_step(CLASSIC.iter().filter(|rung| rung.technique == NestedChain), board, meter)
    }),
];

/// The scale under the rules of `board`. A variant's rung follows the classic ones of its floor.
pub(crate) fn rungs(board: &Board<'_>) -> impl Iterator<Item = &'static Rung> + use<> {
    let mut classic = CLASSIC.iter().peekable();
    let mut added = variant::rungs(board.geometry().reasoning()).iter().peekable();
    std::iter::from_fn(move || {
        let is_next = |rung: &&Rung| classic.peek().is_none_or(|next| rung.floor < next.floor);
        added.next_if(is_next).or_else(|| classic.next())
    })
}

/// The step of the first of `rungs` that has one.
pub(crate) fn first_step<'r>(
    rungs: impl IntoIterator<Item = &'r Rung>,
    board: &Board<'_>,
    meter: &mut Meter<'_>,
) -> Found {
    rungs.into_iter().find_map(|rung| rung.search(board, meter).transpose()).transpose()
}

/// The first step of `rungs`, unless it exceeds `ceiling` or the board is full.
pub(crate) fn step_up_to(
    rungs: impl Iterator<Item = &'static Rung>,
    ceiling: Rating,
    board: &Board<'_>,
    meter: &mut Meter<'_>,
) -> Found {
    let allowed = rungs.take_while(|rung| rung.floor <= ceiling && !board.is_solved());
    // Mixed chains take most of the time of the X-cycle rung, so leave them out if they would
    // exceed the ceiling anyway.
    const SHORT_CHAINS: &Rung = &Rung::new(XCycle, 65, |board, meter| {
        simple::find(board, &[XCycle, XChain, YCycle], meter)
    });
    let is_short = |rung: &Rung| rung.technique == XCycle && ceiling < simple::MIXED_FLOOR;
    let allowed = allowed.map(|rung| if is_short(rung) { SHORT_CHAINS } else { rung });
    Ok(first_step(allowed, board, meter)?.filter(|step| step.rating <= ceiling))
}

/// Whether every rung that the variants add comes after the singles, so that singles can be taken
/// without consulting the scale.
pub(crate) fn singles_lead(board: &Board<'_>) -> bool {
    variant::rungs(board.geometry().reasoning())
        .first()
        .is_none_or(|rung| rung.floor >= singles::NAKED)
}

/// Whether any step can have this value under `variants`, on a grid large enough for its pattern.
pub(crate) fn has_value(variants: &[Variant], value: Rating) -> bool {
    let reasoning = Reasoning::of(variants);
    let mut rungs = CLASSIC.iter().chain(variant::rungs(reasoning));
    match value.tenths() {
        45..=53 | 56..=62 if variants.is_empty() => true,
        tenths if tenths > variant::highest_value(reasoning) => false,
        15 | 65.. => true,
        tenths if reasoning.has_any(Reasoning::MARKS) && variant::is_short_chain_value(tenths) => {
            true
        }
        _ => rungs.any(|rung| rung.floor == value && !rung.assumes_uniqueness()),
    }
}

/// Whether steps rated up to `ceiling` complete `grid`, which has no clash. None of them assumes a
/// single solution, so success proves that there is one.
pub(crate) fn finishes(
    grid: &Grid,
    ceiling: Rating,
    meter: &mut Meter<'_>,
) -> Result<bool, Stopped> {
    Ok(advance(grid, ceiling, meter)?.is_solved())
}

/// The position in which steps up to `ceiling` stall, or the solution. None of them assumes a
/// single solution.
pub(crate) fn advance<'g>(
    grid: &'g Grid,
    ceiling: Rating,
    meter: &mut Meter<'_>,
) -> Result<Board<'g>, Stopped> {
    advance_from(Board::new(grid), ceiling, meter)
}

/// The same from any position.
pub(crate) fn advance_from<'g>(
    mut board: Board<'g>,
    ceiling: Rating,
    meter: &mut Meter<'_>,
) -> Result<Board<'g>, Stopped> {
    loop {
        singles::sweep(&mut board, ceiling, meter)?;
        if marks::narrowing::sweep(&mut board, ceiling, meter)? {
            continue;
        }
        let sound = rungs(&board)
            .filter(|rung| !rung.assumes_uniqueness() && !rung.is_covered(ceiling, &board));
        let Some(step) = step_up_to(sound, ceiling, &board, meter)? else { return Ok(board) };
        board.apply(&step);
    }
}

/// The value of direct pointing, the first rung that is more than a hidden single.
pub(crate) const FIRST_DIRECT: Rating = Rating::from_tenths(locked::DIRECT_POINTING);

/// Whether the only steps rated up to `ceiling` are full houses and hidden singles, so that the
/// bitboards can take them all.
pub(crate) fn is_all_bulk(ceiling: Rating, geometry: &Geometry) -> bool {
    let added = variant::rungs(geometry.reasoning()).first();
    ceiling < FIRST_DIRECT && added.is_none_or(|rung| rung.floor > ceiling)
}
