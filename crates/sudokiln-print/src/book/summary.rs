//! What layout needs to know of a section, which is known before its puzzles are.

use std::collections::BTreeSet;

use sudokiln::explain::Language;
use sudokiln::{BoxShape, Difficulty, Rules, Variant};

use super::words::Words;
use super::{PerPage, PlannedSection, Section};

/// A size with its variants.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Kind {
    pub(super) size: usize,
    pub(super) variants: Vec<Variant>,
}

impl Kind {
    pub(super) fn has(&self, variant: Variant) -> bool {
        self.variants.contains(&variant)
    }

    pub(super) fn dimensions(&self) -> String {
        format!("{0}×{0}", self.size)
    }
}

#[derive(Clone, Default)]
pub(super) struct Summary {
    pub(super) title: String,
    pub(super) per_page: Option<PerPage>,
    pub(super) count: usize,
    pub(super) kinds: BTreeSet<Kind>,
    pub(super) levels: BTreeSet<Difficulty>,
}

impl Summary {
    pub(super) fn of(section: &Section) -> Self {
        let kind = |rules: &Rules| Kind { size: rules.size(), variants: rules.variants().to_vec() };
        Self {
            title: section.title.clone(),
            per_page: section.per_page,
            count: section.items.len(),
            kinds: section.items.iter().map(|item| kind(item.puzzle.rules())).collect(),
            levels: section.items.iter().filter_map(|item| item.difficulty).collect(),
        }
    }

    pub(super) fn planned(section: &PlannedSection) -> Self {
        let request = &section.request;
        let size = request.size.or(request.box_shape.map(BoxShape::size)).unwrap_or(9);
        let size = size.clamp(Rules::MIN_SIZE, Rules::MAX_SIZE);
        Self {
            title: section.title.clone(),
            per_page: section.per_page,
            count: section.count,
            kinds: [Kind { size, variants: request.variants.clone() }].into(),
            levels: request.difficulty.into_iter().collect(),
        }
    }

    /// All of them as one.
    pub(super) fn whole(sections: &[Self]) -> Self {
        Self {
            count: sections.iter().fold(0, |sum, section| sum.saturating_add(section.count)),
            kinds: sections.iter().flat_map(|section| section.kinds.iter().cloned()).collect(),
            levels: sections.iter().flat_map(|section| section.levels.iter().copied()).collect(),
            ..Self::default()
        }
    }

    /// Its title, or else what all its puzzles have in common, such as "6×6 · Jigsaw · Easy".
    pub(super) fn name(&self, language: Language) -> String {
        if !self.title.trim().is_empty() {
            return self.title.split_whitespace().collect::<Vec<_>>().join(" ");
        }
        let kind = self.kinds.first().filter(|_| self.kinds.len() == 1);
        let level = self.levels.first().filter(|_| self.levels.len() == 1);
        let label = label(kind.map_or(&[], |kind| &kind.variants), level.copied(), language);
        match kind.filter(|kind| kind.size != 9).map(Kind::dimensions) {
            Some(size) if label.is_empty() => size,
            Some(size) => format!("{size} · {label}"),
            None if label.is_empty() => Words::of(language).puzzles.to_owned(),
            None => label,
        }
    }

    /// The variants of any of its puzzles.
    pub(super) fn variants(&self) -> BTreeSet<Variant> {
        self.kinds.iter().flat_map(|kind| kind.variants.iter().copied()).collect()
    }
}

pub(super) fn label(variants: &[Variant], level: Option<Difficulty>, language: Language) -> String {
    let variants = variants.iter().map(|&variant| language.variant_name(variant));
    let parts: Vec<_> = variants.chain(level.map(|it| language.difficulty_name(it))).collect();
    parts.join(" · ")
}
