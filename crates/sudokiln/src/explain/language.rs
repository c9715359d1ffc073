//! Languages, and the message files that hold their words.

use std::fmt::Display;
use std::sync::LazyLock;

use crate::messages::{self, Messages};
use crate::model::named_enum;
use crate::technique::Technique;
use crate::{Difficulty, Mark, Rules, Variant, rule};

named_enum! {
    /// A language for hints and explanations.
    #[derive(Default)]
    pub enum Language as "language" {
        /// English.
        #[default]
        English = "en",
        /// Simplified Chinese.
        Chinese = "zh",
    }
}

static ENGLISH: LazyLock<Messages> = LazyLock::new(|| {
    Messages::parse([include_str!("messages/en.txt"), rule::ENGLISH].concat().leak())
});
static CHINESE: LazyLock<Messages> = LazyLock::new(|| {
    Messages::parse([include_str!("messages/zh.txt"), rule::CHINESE].concat().leak())
});

impl Language {
    /// The language for a locale such as `zh_CN.UTF-8` or `zh-Hans`; English for any that we lack.
    pub fn from_locale(locale: &str) -> Self {
        let code = locale.split(['_', '-', '.', '@', ':']).next();
        code.and_then(|code| code.parse().ok()).unwrap_or_default()
    }

    /// What players call `technique`.
    pub fn technique_name(self, technique: Technique) -> &'static str {
        self.text(&format!("name.{technique}"))
    }

    /// What to look for in order to use `technique`, worded to follow its name and a colon.
    pub fn technique_summary(self, technique: Technique) -> &'static str {
        self.text(&format!("about.{technique}"))
    }

    /// The name of a level.
    pub fn difficulty_name(self, difficulty: Difficulty) -> &'static str {
        self.text(&format!("difficulty.{difficulty}"))
    }

    /// The name of a variant.
    pub fn variant_name(self, variant: Variant) -> &'static str {
        self.text(&format!("variant.{variant}"))
    }

    /// What a variant asks of the solver, in a sentence or two.
    pub fn variant_rule(self, variant: Variant) -> &'static str {
        self.text(&format!("rule.{variant}"))
    }

    /// The rules of a puzzle beyond rows, columns and boxes, as sentences: the rule of each
    /// variant, followed by any remarks that this puzzle's marks call for.
    pub fn rule_sentences(self, rules: &Rules) -> Vec<&'static str> {
        rules.variants().iter().flat_map(|&it| self.variant_sentences(it, rules)).collect()
    }

    /// Those of the [`Self::rule_sentences`] that belong to one variant, starting with its rule.
    pub fn variant_sentences(self, variant: Variant, rules: &Rules) -> Vec<&'static str> {
        let mut sentences = vec![self.variant_rule(variant)];
        for kind in variant.mark_kinds() {
            let (rule, statement) = (kind.variant().rule(), rules.geometry().statement());
            let is_unusual = |mark: &Mark| mark.kind == kind && rule.is_unusual(mark, statement);
            if rules.marks().iter().any(is_unusual) {
                sentences.push(self.text(&format!("unusual.{kind}")));
            }
            if rules.all_given().contains(&kind) && statement.variant_of(kind) == kind.variant() {
                sentences.push(self.text(&format!("all-given.{kind}")));
            }
        }
        let caveats = variant.rule().caveats(rules.geometry().statement());
        sentences.extend(caveats.into_iter().map(|key| self.text(key)));
        sentences
    }

    /// A sentence on the numeric values of the letters that stand for digits above 9. A puzzle
    /// needs it if it has such digits and a variant that [reads values](Variant::reads_values).
    pub fn letter_values(self) -> &'static str {
        self.text("letter-values")
    }

    fn messages(self) -> &'static Messages {
        match self {
            Self::English => &ENGLISH,
            Self::Chinese => &CHINESE,
        }
    }

    pub(crate) fn text(self, key: &str) -> &'static str {
        let found = self.messages().get(key);
        debug_assert!(found.is_some(), "no message {key}");
        found.unwrap_or_default()
    }

    /// The message of `key` with its placeholders filled in.
    pub(crate) fn say(self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        messages::fill(self.text(key), values)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn languages_have_the_same_keys_and_placeholders() {
        let english = Language::English.messages().outline();
        for &language in Language::ALL {
            let other = language.messages().outline();
            english.iter().zip(&other).for_each(|(ours, theirs)| assert_eq!(ours, theirs));
            assert_eq!(english.len(), other.len());
        }
    }

    #[test]
    fn everything_has_a_name_of_its_own() {
        for &language in Language::ALL {
            let mut names = BTreeSet::new();
            for &technique in Technique::ALL {
                assert!(names.insert(language.technique_name(technique)), "{technique}");
                assert!(!language.technique_summary(technique).is_empty());
            }
            assert!(Difficulty::ALL.iter().all(|&it| names.insert(language.difficulty_name(it))));
            // A skyscraper is both a technique and a variant.
            let variants: BTreeSet<_> =
                Variant::ALL.iter().map(|&it| language.variant_name(it)).collect();
            assert_eq!(variants.len(), Variant::ALL.len());
            assert!(!names.contains("") && !variants.contains(""));
        }
    }

    #[test]
    fn locales_choose_a_language() {
        for locale in ["zh", "zh_CN.UTF-8", "ZH-Hans", "zh:en"] {
            assert_eq!(Language::from_locale(locale), Language::Chinese);
        }
        for locale in ["", "C", "en_GB", "fr_FR.UTF-8", "zha"] {
            assert_eq!(Language::from_locale(locale), Language::English);
        }
    }
}
