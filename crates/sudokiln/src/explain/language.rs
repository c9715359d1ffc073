//! Languages, and the message files that hold their words.

use std::fmt::{Display, Write};
use std::sync::LazyLock;

use crate::model::named_enum;
use crate::technique::Technique;
use crate::{Difficulty, Variant};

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

/// Keys with their texts, sorted by key.
type Messages = Vec<(&'static str, &'static str)>;

static ENGLISH: LazyLock<Messages> = LazyLock::new(|| parse(include_str!("messages/en.txt")));
static CHINESE: LazyLock<Messages> = LazyLock::new(|| parse(include_str!("messages/zh.txt")));

fn parse(file: &'static str) -> Messages {
    let mut messages = Messages::new();
    let lines = file.lines().filter(|line| !line.starts_with('#'));
    for (key, text) in lines.filter_map(|line| line.split_once(" = ")) {
        let at = messages.partition_point(|&(other, _)| other < key);
        messages.insert(at, (key, text.trim_matches('"')));
    }
    messages
}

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

    /// The name of a level.
    pub fn difficulty_name(self, difficulty: Difficulty) -> &'static str {
        self.text(&format!("difficulty.{difficulty}"))
    }

    /// The name of a variant.
    pub fn variant_name(self, variant: Variant) -> &'static str {
        self.text(&format!("variant.{variant}"))
    }

    fn messages(self) -> &'static Messages {
        match self {
            Self::English => &ENGLISH,
            Self::Chinese => &CHINESE,
        }
    }

    pub(super) fn text(self, key: &str) -> &'static str {
        let messages = self.messages();
        let found = messages.binary_search_by(|&(other, _)| other.cmp(key));
        debug_assert!(found.is_ok(), "no message {key}");
        found.map_or("", |at| messages[at].1)
    }

    /// The message of `key` with its placeholders filled in.
    pub(super) fn say(self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        let mut rest = self.text(key);
        let mut said = String::new();
        while let Some((before, (name, after))) =
            rest.split_once('{').and_then(|(before, open)| Some((before, open.split_once('}')?)))
        {
            said.push_str(before);
            let value = values.iter().find(|&&(other, _)| other == name);
            debug_assert!(value.is_some(), "message {key} needs {name}");
            if let Some((_, value)) = value {
                // Writing to a string cannot fail.
                let _ = write!(said, "{value}");
            }
            rest = after;
        }
        said + rest
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn outline(language: Language) -> Vec<(&'static str, BTreeSet<&'static str>)> {
        let names = |text: &'static str| text.split(['{', '}']).skip(1).step_by(2).collect();
        language.messages().iter().map(|&(key, text)| (key, names(text))).collect()
    }

    #[test]
    fn languages_have_the_same_keys_and_placeholders() {
        let english = outline(Language::English);
        assert!(english.windows(2).all(|pair| pair[0].0 != pair[1].0), "a key is repeated");
        for &language in Language::ALL {
            let other = outline(language);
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
                assert!(!language.text(&format!("about.{technique}")).is_empty());
            }
            assert!(Difficulty::ALL.iter().all(|&it| names.insert(language.difficulty_name(it))));
            assert!(Variant::ALL.iter().all(|&it| names.insert(language.variant_name(it))));
            assert!(!names.contains(""));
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
