//! The words on the pages: those of each language, and the user's own in their place.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::sync::LazyLock;

use sudokiln::explain::Language;
use sudokiln::messages::{Messages, fill};
use sudokiln::{Difficulty, Variant};

use super::Design;
use crate::InvalidOption;

static ENGLISH: LazyLock<Messages> = LazyLock::new(|| Messages::parse(include_str!("en.txt")));
static CHINESE: LazyLock<Messages> = LazyLock::new(|| Messages::parse(include_str!("zh.txt")));

/// The label for the sentence on what letters are worth, which the library words.
const LETTER_VALUES: &str = "letter-values";

fn built_in(language: Language, name: &str) -> &'static str {
    let file = if language == Language::Chinese { &CHINESE } else { &ENGLISH };
    file.get(name).expect("both files have every label that the code names")
}

/// Words of one's own in place of the built-in ones, as for a book in another language.
///
/// ```
/// let mut labels = sudokiln_print::book::Labels::default();
/// labels.set("puzzle", "Rätsel {number}")?;
/// labels.set("easy", "Leicht")?;
/// assert!(labels.set("puzzle", "Rätsel").is_err());
/// # Ok::<(), sudokiln_print::InvalidOption>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Labels(BTreeMap<String, String>);

impl Labels {
    /// The name of every label, with its text in `language`.
    pub fn built_in(language: Language) -> Vec<(String, &'static str)> {
        let names = ENGLISH.outline().into_keys();
        let mut all: Vec<_> =
            names.map(|name| (name.to_owned(), built_in(language, name))).collect();
        all.push((LETTER_VALUES.to_owned(), language.letter_values()));
        all.extend(
            Difficulty::ALL.iter().map(|&it| (it.to_string(), language.difficulty_name(it))),
        );
        for &variant in Variant::ALL {
            all.push((variant.to_string(), language.variant_name(variant)));
            all.push((format!("{variant}-rule"), language.variant_rule(variant)));
        }
        all
    }

    /// Replaces a label. `text` must have the same values in braces as the built-in one.
    pub fn set(&mut self, name: &str, text: &str) -> Result<(), InvalidOption> {
        let key = name.trim().to_ascii_lowercase().replace('_', "-");
        let all = Self::built_in(Language::English);
        let Some(&(_, usual)) = all.iter().find(|(other, _)| *other == key) else {
            let remedy = "`sudokiln book --list-labels` lists them";
            return Err(InvalidOption::new(name, "the name of a label", remedy));
        };
        if placeholders(text) != placeholders(usual) {
            let remedy = format!("give {key} the same values in braces as in \"{usual}\"");
            return Err(InvalidOption::new(text, "a text for this label", remedy));
        }
        self.0.insert(key, text.to_owned());
        Ok(())
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, text)| (name.as_str(), text.as_str()))
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }
}

fn placeholders(text: &str) -> BTreeSet<&str> {
    text.split_inclusive('}').filter_map(|part| part.split_once('{')?.1.strip_suffix('}')).collect()
}

/// The words of one book.
#[derive(Clone, Copy)]
pub(super) struct Words<'a> {
    pub(super) language: Language,
    own: &'a Labels,
}

impl<'a> Words<'a> {
    pub(super) fn of(design: &'a Design) -> Self {
        Self { language: design.lang, own: &design.labels }
    }

    pub(super) fn get(self, name: &str) -> &'a str {
        self.own.get(name).unwrap_or_else(|| built_in(self.language, name))
    }

    /// A label with its values filled in.
    pub(super) fn say(self, name: &str, values: &[(&str, &dyn Display)]) -> String {
        fill(self.get(name), values)
    }

    /// Sentences as one paragraph.
    pub(super) fn join(self, sentences: &[impl AsRef<str>]) -> String {
        let sentences: Vec<_> = sentences.iter().map(AsRef::as_ref).collect();
        sentences.join(if self.language == Language::Chinese { "" } else { " " })
    }

    pub(super) fn level(self, level: Difficulty) -> &'a str {
        self.own.get(level.name()).unwrap_or_else(|| self.language.difficulty_name(level))
    }

    pub(super) fn variant(self, variant: Variant) -> &'a str {
        self.own.get(variant.name()).unwrap_or_else(|| self.language.variant_name(variant))
    }

    /// The user's statement of a variant's whole rule.
    pub(super) fn own_rule(self, variant: Variant) -> Option<&'a str> {
        self.own.get(&format!("{variant}-rule"))
    }

    pub(super) fn letter_values(self, size: usize, variants: &[Variant]) -> Option<&'a str> {
        let is_needed = size > 9 && variants.iter().any(|variant| variant.reads_values());
        is_needed.then_some(self.own.get(LETTER_VALUES).unwrap_or(self.language.letter_values()))
    }

    /// A built-in sentence about digits, for puzzles that have other symbols.
    pub(super) fn about_symbols(self, text: &str) -> String {
        let is_own = self.own.iter().any(|(_, own)| own == text);
        if is_own {
            text.to_owned()
        } else {
            text.replace("digit", "symbol").replace("数字", "符号")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_the_same_labels_with_words_of_its_own() {
        let english = Labels::built_in(Language::English);
        let names: BTreeSet<_> = english.iter().map(|(name, _)| name).collect();
        assert_eq!(names.len(), english.len());
        for &language in &Language::ALL[1..] {
            let other = Labels::built_in(language);
            assert_eq!(other.len(), english.len());
            for ((name, text), (other_name, other_text)) in english.iter().zip(&other) {
                assert_eq!((name, placeholders(text)), (other_name, placeholders(other_text)));
                assert!(text != other_text || ENGLISH.get(name).is_none(), "{name}");
            }
        }
    }

    #[test]
    fn a_value_is_never_taken_for_a_placeholder() {
        let design = Design::default();
        let text = Words::of(&design).say("level-range", &[("first", &"{last}"), ("last", &"b")]);
        assert_eq!(text, "{last} to b");
    }
}
