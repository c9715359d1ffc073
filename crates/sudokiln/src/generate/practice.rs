//! Which techniques a request can ask to practise, and what that implies for the rating.

use std::sync::LazyLock;

use super::{RequestError, Span};
use crate::Rating;
use crate::technique::{Rung, Technique, variant};

/// Up to this rating, the teaching ladder and the rating scale order their techniques alike.
const SHARED_TOP: Rating = Rating::from_tenths(40);

/// The techniques that a request can ask to practise. Those of cages and regions need their variant,
/// and direct claiming needs boxes with a side of four or more.
///
/// No puzzle needs one of the others, because an easier technique always makes progress too.
pub fn practice_techniques() -> &'static [Technique] {
    static OFFERED: LazyLock<Vec<Technique>> = LazyLock::new(|| {
        Technique::ALL.iter().copied().filter(|&technique| stand_in(technique).is_none()).collect()
    });
    &OFFERED
}

/// Those of the [`practice_techniques`] whose puzzles are so rare that a search takes many seconds,
/// and may run out of time.
pub fn rare_practice_techniques() -> &'static [Technique] {
    use Technique::*;
    &[
        Jellyfish,
        HiddenQuad,
        SashimiJellyfish,
        AlignedTripletExclusion,
        DynamicChainPlus,
        NestedChain,
    ]
}

/// For a technique that cannot be practised, the nearest that can.
pub(super) fn stand_in(technique: Technique) -> Option<Technique> {
    match technique {
        Technique::XCycle => Some(Technique::XChain),
        Technique::YCycle => Some(Technique::XyChain),
        Technique::BidirectionalCycle | Technique::ForcingChain => {
            Some(Technique::AlternatingInferenceChain)
        }
        Technique::Reveal => Some(Technique::NestedChain),
        _ => None,
    }
}

/// The ratings that a puzzle for practising `technique` must have. It is `None` unless the rating
/// scale has that technique at or below `SHARED_TOP`.
pub(super) fn exact_ratings(technique: Technique) -> Option<Span<Rating>> {
    let (min, max) = variant::floors(technique).or_else(|| {
        let floor = Rung::of(technique)?.floor;
        Some((
            floor,
            if technique == Technique::HiddenSingle { Rating::from_tenths(15) } else { floor },
        ))
    })?;
    (max <= SHARED_TOP).then_some(Span { min, max })
}

/// The ratings that a classic puzzle for practising `technique` can have.
pub(super) fn possible_ratings(technique: Technique) -> Span<Rating> {
    // The easier techniques of the teaching ladder cannot solve such a puzzle. So it rates at least
    // as high as the scale's lowest step that is not one of them.
    let least = match technique {
        _ if technique <= Technique::XyWing => 42,
        _ if technique <= Technique::XyzWing => 43,
        _ => 45,
    };
    exact_ratings(technique)
        .unwrap_or((Rating::from_tenths(least)..=Rating::from_tenths(u8::MAX)).into())
}

/// Refuses the `asked` ratings if none of them is `possible` for a puzzle that practises
/// `technique`.
pub(super) fn check_level(
    technique: Technique,
    possible: Span<Rating>,
    asked: Span<Rating>,
) -> Result<(), RequestError> {
    if !asked.overlap(possible).is_empty() {
        return Ok(());
    }
    let (side, bound) =
        if possible.min > asked.max { ("least", possible.min) } else { ("most", possible.max) };
    let reason = format!("a puzzle for practising {technique} rates at {side} {bound}");
    Err(RequestError::impossible(reason, "leave out the difficulty and the rating"))
}

/// The smallest grid size in which `technique` can be needed. In a smaller grid, the complementary
/// subset or fish makes the same eliminations, and is tried first.
pub(super) fn smallest_size(technique: Technique) -> usize {
    use Technique::*;
    match technique {
        NakedTriple | Swordfish | FinnedSwordfish | SashimiSwordfish => 6,
        HiddenPair => 5,
        HiddenTriple => 7,
        NakedQuad | Jellyfish | FinnedJellyfish | SashimiJellyfish => 8,
        HiddenQuad => 9,
        _ => 4,
    }
}
