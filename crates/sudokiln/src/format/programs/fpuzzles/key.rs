//! How a rule declares its keys in the JSON of f-puzzles. The `Form` of a mark decides the layout
//! of its entry.

use crate::model::{Field, Form};
use crate::{MarkKind, Variant};

/// Describes the JSON list that holds the marks of one kind.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Key {
    pub(super) name: &'static str,
    /// The `value` of an entry, where that tells the kinds in one list apart.
    pub(super) label: Option<&'static str>,
    /// How f-puzzles says that these marks are all given: a word in its `negative` list, or the
    /// boolean key of another rule.
    pub(super) negative: Option<&'static str>,
    pub(super) drawing: Option<Fallback>,
    /// A line may end where it began, and that cell then counts once.
    pub(super) may_close: bool,
}

/// A plain drawing that is written beside a mark. Some keys come from user scripts, and f-puzzles
/// without the script shows only this drawing.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fallback {
    /// The script's name for the rule.
    pub(super) source: &'static str,
    /// The colour of a line, or the character around a number.
    pub(super) style: &'static str,
}

impl Key {
    pub(crate) const fn named(name: &'static str) -> Self {
        Self { name, label: None, negative: None, drawing: None, may_close: false }
    }

    pub(crate) const fn labelled(self, label: &'static str) -> Self {
        Self { label: Some(label), ..self }
    }

    pub(crate) const fn all_given_by(self, word: &'static str) -> Self {
        Self { negative: Some(word), ..self }
    }

    pub(crate) const fn closing(self) -> Self {
        Self { may_close: true, ..self }
    }

    pub(crate) const fn drawn_as(self, source: &'static str, style: &'static str) -> Self {
        Self { drawing: Some(Fallback { source, style }), ..self }
    }
}

/// Each kind of mark that has a key.
pub(super) fn all() -> impl Iterator<Item = (MarkKind, Key)> {
    MarkKind::ALL.iter().filter_map(|&kind| Some((kind, of(kind)?)))
}

pub(super) fn of(kind: MarkKind) -> Option<Key> {
    kind.variant().rule().fpuzzles_key(kind)
}

/// Whether marks of this kind are digits stored in their cell's object, rather than in a list.
pub(super) fn is_in_cell(kind: MarkKind) -> bool {
    let spec = kind.variant().rule().spec(kind);
    spec.form == Form::Cell && spec.required == Some(Field::Digits)
}

/// The rule that the boolean key `name` turns on.
pub(super) fn switched_by(name: &str) -> Option<Variant> {
    let is_named = |it: &Variant| {
        it.rule().fpuzzles_switch().is_some_and(|own| own == name || it.name() == name)
    };
    Variant::ALL.iter().copied().find(is_named)
}

/// The allowed keys of a cell's object (`in_cell`) or of the root, separated by spaces: `common`
/// and those that the rules declare.
pub(super) fn names(common: &str, in_cell: bool) -> String {
    let lists = all().filter(|&(kind, _)| is_in_cell(kind) == in_cell).map(|(_, key)| key.name);
    let switches =
        Variant::ALL.iter().filter(|_| !in_cell).filter_map(|it| it.rule().fpuzzles_switch());
    lists.chain(switches).chain([common]).collect::<Vec<_>>().join(" ")
}

/// The rules whose sentences may describe these all-given marks. f-puzzles uses one key for both
/// meanings: `nonconsecutive`, for example, also says that all white dots are given.
pub(crate) fn implied_by(all_given: &[MarkKind]) -> impl Iterator<Item = Variant> {
    let switched = all_given.iter().filter_map(|&kind| switched_by(of(kind)?.negative?));
    let borrows = |it: &Variant| it.rule().borrows().is_some_and(|kind| all_given.contains(&kind));
    Variant::ALL.iter().copied().filter(borrows).chain(switched)
}
