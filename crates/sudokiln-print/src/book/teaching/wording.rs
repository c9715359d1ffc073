//! The paragraphs that teach: what to look for, why it works, the terms, and the key to the pictures.

use sudokiln::figure::{Layer, Piece as FigurePiece, PieceKind, PieceRole};
use sudokiln::technique::Technique;

use super::diagram::solved_figure;
use crate::book::flow::Piece;
use crate::book::prose::text;
use crate::book::setting::Setting;
use crate::book::words::Words;
use crate::book::worked::Worked;
use crate::scene::Look;
use crate::text::Measure;

/// The sentences of the key, in the order in which they are printed.
const KEY: [&str; 12] = [
    "key-area",
    "key-pattern",
    "key-cover",
    "key-apart",
    "key-mark",
    "key-disc",
    "key-chain",
    "key-struck",
    "key-placed",
    "key-frame",
    "key-cross",
    "key-some-candidates",
];

/// The label that says why `technique` works. The techniques of variants have none, since their
/// summaries give the reason.
pub(super) fn reason(technique: Technique) -> Option<&'static str> {
    use Technique::*;
    Some(match technique {
        FullHouse => "why-full-house",
        HiddenSingle => "why-hidden-single",
        NakedSingle => "why-naked-single",
        DirectPointing | DirectClaiming | Pointing | Claiming => "why-locked",
        NakedPair | NakedTriple | NakedQuad => "why-naked-set",
        DirectHiddenPair | DirectHiddenTriple | HiddenPair | HiddenTriple | HiddenQuad => {
            "why-hidden-set"
        }
        XWing | Swordfish | Jellyfish => "why-fish",
        FinnedXWing | SashimiXWing | FinnedSwordfish | SashimiSwordfish | FinnedJellyfish
        | SashimiJellyfish => "why-finned-fish",
        Skyscraper | TwoStringKite | EmptyRectangle | SimpleColouring => "why-two-places",
        XyWing | XyzWing | WWing | AlsXz | RemotePairs => "why-wing",
        UniqueRectangle | UniqueLoop | HiddenRectangle | Bug => "why-uniqueness",
        XChain
        | XyChain
        | XCycle
        | YCycle
        | AlternatingInferenceChain
        | BidirectionalCycle
        | ForcingChain
        | Nishio
        | CellForcingChain
        | HouseForcingChain
        | DynamicChain
        | DynamicChainPlus
        | NestedChain
        | CageChain
        | MarkChain => "why-chain",
        _ => return None,
    })
}

/// What to look for, and then the text of the label `why` if there is one.
pub(super) fn explanation(
    setting: &Setting,
    technique: Technique,
    why: Option<&str>,
    measure: &mut dyn Measure,
) -> Vec<Piece> {
    let (words, size) = (setting.words(), setting.body());
    let summary =
        words.say("look-for", &[("summary", &words.language.technique_summary(technique))]);
    let mut pieces =
        vec![Piece::kept(0.5 * size, setting.paragraph(&summary, Look::bold(size), measure))];
    pieces.extend(why.into_iter().flat_map(|label| text(setting, words.get(label), measure)));
    pieces
}

/// The words of a step, with the number of the puzzle that it comes from.
pub(super) fn step_words(
    setting: &Setting,
    worked: &Worked,
    measure: &mut dyn Measure,
) -> Vec<Piece> {
    let words = setting.words();
    let source = worked.number.map(|number| words.say("from-puzzle", &[("number", &number)]));
    let sentences: Vec<_> = [worked.text.clone()].into_iter().chain(source).collect();
    text(setting, &words.join(&sentences), measure)
}

/// What to do with the positions of a lesson.
pub(in crate::book) fn task(setting: &Setting, technique: Technique) -> String {
    let name = setting.design.lang.technique_name(technique);
    setting.words().say("practice", &[("technique", &name)])
}

/// The definitions that the words of `examples` rely on.
pub(super) fn terms(examples: &[Worked], words: Words<'_>) -> String {
    let has_plain_boxes =
        |it: &Worked| it.givens.rules().box_shape().is_some() && !it.givens.rules().overlaps();
    let labels = [
        ("term-cell", true),
        ("term-box", examples.iter().any(has_plain_boxes)),
        ("term-region", !examples.iter().all(has_plain_boxes)),
        ("term-house", true),
        ("term-candidates", examples.iter().any(|it| !it.candidates.is_empty())),
    ];
    let needed = labels.into_iter().filter(|&(_, is_needed)| is_needed);
    words.join(&needed.map(|(label, _)| words.get(label)).collect::<Vec<_>>())
}

/// The key to the pictures of `examples`, with a sentence for each sign that they have.
pub(super) fn key(examples: &[Worked], words: Words<'_>) -> String {
    let mut drawn = Vec::new();
    for worked in examples {
        drawn.extend(solved_figure(worked).0.pieces.iter().filter_map(|it| key_label(it, worked)));
        if worked.relevant_candidates() != worked.candidates {
            drawn.push("key-some-candidates");
        }
    }
    let labels = KEY.into_iter().filter(|label| drawn.contains(label));
    words.join(&labels.map(|label| words.get(label)).collect::<Vec<_>>())
}

/// The sentence of the key that explains a piece of a step's figure.
fn key_label(piece: &FigurePiece, worked: &Worked) -> Option<&'static str> {
    use PieceRole::{Apart, Area, Glow, Off, On, Pattern, Wrong};
    Some(match (piece.role, &piece.kind) {
        (Area, _) => "key-area",
        // The ring of a plain single covers its cell, so the shading there needs no sentence.
        (Pattern, _) if !worked.candidates.is_empty() || worked.step.cells.len() > 1 => {
            "key-pattern"
        }
        (Glow, _) if piece.mark.is_some() => "key-mark",
        (Glow, PieceKind::Dashes { .. }) => "key-cover",
        (Apart, _) if piece.layer == Layer::Evidence => "key-frame",
        (Apart, _) => "key-apart",
        (On, PieceKind::Ring { .. }) => "key-placed",
        (On, PieceKind::Disc { .. }) if worked.step.chains.is_empty() => "key-disc",
        (On, PieceKind::Disc { .. }) | (Off, _) => "key-chain",
        (Wrong, _) if worked.candidates.is_empty() => "key-cross",
        (Wrong, _) => "key-struck",
        _ => return None,
    })
}
