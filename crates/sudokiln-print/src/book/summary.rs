//! What layout needs to know of a section, which is known before its puzzles are.

use std::collections::BTreeSet;
use std::sync::Arc;

use sudokiln::explain::Language;
use sudokiln::figure::{Example, PieceKind};
use sudokiln::generate::Request;
use sudokiln::technique::Technique;
use sudokiln::{BoxShape, Difficulty, Rules, RulesBuilder, Variant};

use super::contents::Group;
use super::prose::Block;
use super::words::Words;
use super::worked::Worked;
use super::{Design, PerPage, PlannedSection};
use crate::Symbols;
use crate::symbols::Set;

/// A size with its variants.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Kind {
    pub(super) size: usize,
    /// The rows or the columns of the whole picture, whichever are more.
    pub(super) across: usize,
    pub(super) variants: Vec<Variant>,
}

impl Kind {
    fn of(rules: &Rules) -> Self {
        let (height, width) = rules.rows_and_columns();
        Self { size: rules.size(), across: height.max(width), variants: rules.variants().to_vec() }
    }

    /// The kind that a request will give. Rules are built only to learn the extent of overlapping
    /// grids. A wrong request is passed over here, since the generator reports it.
    fn planned(request: &Request) -> Self {
        let size = request.size.or(request.box_shape.map(BoxShape::size)).unwrap_or(9);
        let size = size.clamp(Rules::MIN_SIZE, Rules::MAX_SIZE);
        let layouts = request.variants.iter().copied().filter(|variant| variant.overlaps());
        let builder = Rules::builder().size(size).variants(layouts).grids(request.grids.clone());
        let builder = request.box_shape.into_iter().fold(builder, RulesBuilder::box_shape);
        let mut kind = Self { size, across: size, variants: Vec::new() };
        kind = builder.build().map_or(kind, |rules| Self::of(&rules));
        kind.variants.splice(..0, request.variants.iter().copied().filter(|it| !it.overlaps()));
        kind
    }

    /// Whether its cells may hold small print, such as a sum. The examples stand in for the puzzles.
    pub(super) fn has_small_print(&self) -> bool {
        let mut pieces = self.examples().flat_map(|example| &example.figure.pieces);
        pieces.any(|piece| matches!(piece.kind, PieceKind::Label { size, .. } if size < 0.3))
    }

    /// Its greatest width in cells, allowing for clues outside the grid on both sides.
    pub(super) fn span(&self) -> f32 {
        let margins = self.examples().flat_map(|example| example.figure.margins);
        self.across as f32 + 2.0 * margins.fold(0.0, f32::max)
    }

    fn examples(&self) -> impl Iterator<Item = &'static Example> {
        self.variants.iter().filter(|variant| variant.has_marks()).map(|&it| Example::of(it))
    }

    pub(super) fn dimensions(&self) -> String {
        format!("{0}×{0}", self.size)
    }
}

/// A sentence of a variant's rules, and the number of puzzles that it holds for.
#[derive(Clone)]
pub(super) struct Sentence {
    pub(super) variant: Variant,
    pub(super) text: &'static str,
    puzzles: usize,
}

/// Counts equal sentences together, in order of first appearance.
fn merged(sentences: impl IntoIterator<Item = Sentence>) -> Vec<Sentence> {
    let mut all: Vec<Sentence> = Vec::new();
    for new in sentences {
        match all.iter_mut().find(|it| (it.variant, it.text) == (new.variant, new.text)) {
            Some(known) => known.puzzles = known.puzzles.saturating_add(new.puzzles),
            None => all.push(new),
        }
    }
    all
}

/// How a sheet states the rules above its puzzles.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum SheetRules {
    /// With a paragraph for each variant.
    #[default]
    Full,
    /// As one paragraph, to save room.
    Terse,
    /// Not at all, since an earlier page has them.
    Omitted,
}

#[derive(Clone, Default)]
pub(super) struct Summary {
    /// Its place among the sections of the plan, for refusals.
    pub(super) section: usize,
    pub(super) title: String,
    pub(super) intro: Vec<Block>,
    pub(super) per_page: Option<PerPage>,
    /// The number of its puzzles, in a class set on each sheet.
    pub(super) count: usize,
    pub(super) kinds: BTreeSet<Kind>,
    pub(super) levels: BTreeSet<Difficulty>,
    pub(super) sentences: Vec<Sentence>,
    /// Each size of grid with the symbols that it is printed in.
    pub(super) alphabets: Vec<(usize, Symbols)>,
    /// The first layout of overlapping grids that has no name.
    pub(super) own_layout: Option<Rules>,
    /// Whether it is several sections on one sheet, whose titles its puzzles must then show.
    pub(super) is_shared: bool,
    pub(super) sheet_rules: SheetRules,
    /// The most empty cells in one puzzle.
    pub(super) most_blanks: usize,
    /// The technique that it teaches, and the worked example once there is one.
    pub(super) lesson: Option<Technique>,
    pub(super) example: Option<Arc<Worked>>,
}

fn distinct<T: PartialEq>(values: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut all = Vec::new();
    for value in values {
        if !all.contains(&value) {
            all.push(value);
        }
    }
    all
}

impl Summary {
    /// The summary of a group's puzzles, which are shared among so many `sheets`.
    pub(super) fn of(group: &Group, sheets: usize, language: Language) -> Self {
        let all_rules = group.items.iter().map(|item| item.puzzle.rules());
        let in_force =
            all_rules.clone().flat_map(|rules| rules.variants().iter().map(move |&it| (it, rules)));
        let sentences = in_force.flat_map(|(variant, rules)| {
            let texts = language.variant_sentences(variant, rules).into_iter();
            texts.map(move |text| Sentence { variant, text, puzzles: 1 })
        });
        let givens = group.items.iter().map(|item| item.puzzle.givens());
        let sizes = distinct(all_rules.clone().map(Rules::size));
        Self {
            section: group.section,
            title: group.title.clone(),
            intro: group.intro.clone(),
            per_page: group.per_page,
            count: group.items.len() / sheets,
            kinds: all_rules.clone().map(Kind::of).collect(),
            levels: group.items.iter().filter_map(|item| item.difficulty).collect(),
            sentences: merged(sentences),
            alphabets: sizes.into_iter().map(|size| (size, group.symbols.clone())).collect(),
            own_layout: all_rules.clone().find(|rules| rules.has(Variant::Overlap)).cloned(),
            most_blanks: givens.map(|it| it.rules().cell_count() - it.clues()).max().unwrap_or(0),
            lesson: group.lesson,
            ..Self::default()
        }
    }

    pub(super) fn planned(at: usize, section: &PlannedSection, design: &Design) -> Self {
        let (request, puzzles) = (&section.request, section.count);
        let sentence =
            |&variant| Sentence { variant, text: design.lang.variant_rule(variant), puzzles };
        let kind = Kind::planned(request);
        Self {
            section: at,
            title: section.title.clone(),
            intro: [section.intro.trim()]
                .into_iter()
                .filter(|it| !it.is_empty())
                .map(Block::plain)
                .collect(),
            per_page: section.per_page,
            count: section.count,
            levels: request.difficulty.into_iter().collect(),
            sentences: kind.variants.iter().map(sentence).collect(),
            alphabets: vec![(
                kind.size,
                section.symbols.as_ref().unwrap_or(&design.symbols).clone(),
            )],
            // This estimate is low, so that it never refuses tiles that would fit.
            most_blanks: kind.size * kind.size / 3,
            lesson: request.technique.filter(|_| section.lesson),
            kinds: [kind].into(),
            ..Self::default()
        }
    }

    /// The summary of several sections together.
    pub(super) fn whole(sections: &[Self]) -> Self {
        Self {
            section: sections.first().map_or(0, |first| first.section),
            count: sections.iter().fold(0, |sum, section| sum.saturating_add(section.count)),
            kinds: sections.iter().flat_map(|section| section.kinds.iter().cloned()).collect(),
            levels: sections.iter().flat_map(|section| section.levels.iter().copied()).collect(),
            sentences: merged(sections.iter().flat_map(|section| section.sentences.clone())),
            alphabets: distinct(sections.iter().flat_map(|section| section.alphabets.clone())),
            own_layout: sections.iter().find_map(|section| section.own_layout.clone()),
            ..Self::default()
        }
    }

    /// Its title, or else what all its puzzles have in common, such as "6×6 · Jigsaw · Easy".
    pub(super) fn name(&self, words: Words<'_>) -> String {
        if !self.title.trim().is_empty() {
            return self.title.split_whitespace().collect::<Vec<_>>().join(" ");
        }
        if let Some(technique) = self.lesson {
            return words.language.technique_name(technique).to_owned();
        }
        let kind = self.kinds.first().filter(|_| self.kinds.len() == 1);
        let level = self.levels.first().filter(|_| self.levels.len() == 1);
        let label = label(kind.map_or(&[], |kind| &kind.variants), level.copied(), words);
        match kind.filter(|kind| kind.size != 9).map(Kind::dimensions) {
            Some(size) if label.is_empty() => size,
            Some(size) => format!("{size} · {label}"),
            None if label.is_empty() => words.get("puzzles").to_owned(),
            None => label,
        }
    }

    /// The phrases that describe it, such as "120 puzzles" and "Easy to Hard".
    pub(super) fn description(&self, design: &Design) -> Vec<String> {
        let words = Words::of(design);
        let count = if self.count == 1 { "one-puzzle" } else { "puzzle-count" };
        let mut parts = vec![words.say(count, &[("count", &self.count)])];
        let names: Vec<_> = self.levels.iter().map(|&level| words.level(level)).collect();
        match names[..] {
            [] => {}
            [only] => parts.push(only.to_owned()),
            [first, .., last] => {
                parts.push(words.say("level-range", &[("first", &first), ("last", &last)]));
            }
        }
        parts.extend(design.large_print.then(|| words.get("large-print").to_owned()));
        parts
    }

    /// The most rows or columns that any of its puzzles has.
    pub(super) fn most_across(&self) -> usize {
        self.kinds.iter().map(|kind| kind.across).max().unwrap_or(0)
    }

    /// Whether all its puzzles are printed in digits or numbers.
    pub(super) fn is_numeric(&self) -> bool {
        self.alphabets.iter().all(|(_, symbols)| matches!(symbols.0, Set::Digits | Set::Numbers))
    }

    /// Whether a cell may hold a number of two digits.
    pub(super) fn has_wide_symbols(&self) -> bool {
        self.alphabets.iter().any(|(size, symbols)| *size > 9 && symbols.0 == Set::Numbers)
    }

    /// The sentences that hold for only some puzzles of their variant, such as that all dots are
    /// given. They are numbered from 1, and each puzzle names its own.
    pub(super) fn notes(&self) -> Vec<&'static str> {
        let is_partial = |it: &&Sentence| {
            self.sentences
                .iter()
                .any(|other| other.variant == it.variant && other.puzzles > it.puzzles)
        };
        self.sentences.iter().filter(is_partial).map(|sentence| sentence.text).collect()
    }

    /// Whether its puzzles differ in their rules, so that each must say which it has.
    pub(super) fn is_mixed(&self) -> bool {
        self.kinds
            .iter()
            .any(|kind| self.kinds.first().is_some_and(|it| it.variants != kind.variants))
    }

    /// The variants of any of its puzzles.
    pub(super) fn variants(&self) -> BTreeSet<Variant> {
        self.kinds.iter().flat_map(|kind| kind.variants.iter().copied()).collect()
    }
}

pub(super) fn label(variants: &[Variant], level: Option<Difficulty>, words: Words<'_>) -> String {
    let variants = variants.iter().map(|&variant| words.variant(variant));
    let parts: Vec<_> = variants.chain(level.map(|it| words.level(it))).collect();
    parts.join(" · ")
}
