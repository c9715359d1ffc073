//! The wording of results, from the files in `messages/`.
//!
//! A file has one `key = text` a line, and `{name}` in a text marks the place of a value.

use std::collections::HashMap;
use std::fmt::Display;
use std::sync::OnceLock;

use sudokiln::explain::Language;
use sudokiln::{Cell, Clash};

const ENGLISH: &str = include_str!("../messages/en.txt");
const CHINESE: &str = include_str!("../messages/zh.txt");

/// One language's texts.
pub(crate) struct Messages {
    pub(crate) language: Language,
    texts: OnceLock<HashMap<&'static str, &'static str>>,
}

fn entries(file: &str) -> impl Iterator<Item = (&str, &str)> {
    let pairs = file.lines().filter_map(|line| line.split_once(" = "));
    pairs.map(|(key, text)| (key, text.trim_matches('"')))
}

impl Messages {
    pub(crate) fn new(language: Language) -> Self {
        Self { language, texts: OnceLock::new() }
    }

    /// The text for `key`. A missing key stands for itself.
    pub(crate) fn get<'a>(&self, key: &'a str) -> &'a str {
        let file = if self.language == Language::Chinese { CHINESE } else { ENGLISH };
        self.texts.get_or_init(|| entries(file).collect()).get(key).copied().unwrap_or(key)
    }

    /// The text for `key`, with its places filled.
    pub(crate) fn fill(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        values.iter().fold(self.get(key).to_owned(), |text, (name, value)| {
            text.replace(&format!("{{{name}}}"), &value.to_string())
        })
    }

    pub(crate) fn list(&self, items: impl IntoIterator<Item = impl Display>) -> String {
        let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
        items.join(self.get("comma"))
    }

    pub(crate) fn cells(&self, cells: &[Cell], size: usize) -> String {
        self.list(cells.iter().map(|cell| cell.label(size)))
    }

    pub(crate) fn clash(&self, clash: &Clash, size: usize) -> String {
        let cells = self.cells(clash.cells(), size);
        match clash {
            Clash::House { house, digit, .. } => {
                let number = usize::from(house.index) + 1;
                let house = self.fill(&format!("house-{}", house.kind), &[("number", &number)]);
                self.fill("clash-house", &[("digit", digit), ("house", &house), ("cells", &cells)])
            }
            Clash::Cage { digit, .. } => {
                self.fill("clash-cage", &[("digit", digit), ("cells", &cells)])
            }
            Clash::Sum { sum, .. } => self.fill("clash-sum", &[("sum", sum), ("cells", &cells)]),
            _ => clash.describe(size).to_string(),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use sudokiln::{HouseKind, Symmetry};

    use super::*;

    fn places(file: &str) -> BTreeMap<&str, BTreeSet<&str>> {
        fn names(text: &str) -> BTreeSet<&str> {
            text.split('{').filter_map(|part| Some(part.split_once('}')?.0)).collect()
        }
        entries(file).map(|(key, text)| (key, names(text))).collect()
    }

    #[test]
    fn the_languages_have_the_same_keys_and_places() {
        assert_eq!(places(ENGLISH), places(CHINESE));
    }

    #[test]
    fn every_house_and_symmetry_has_a_name() {
        let houses = HouseKind::ALL.iter().map(|kind| format!("house-{kind}"));
        let symmetries = Symmetry::ALL.iter().map(|kind| format!("symmetry-{kind}"));
        for key in houses.chain(symmetries) {
            assert!(places(ENGLISH).contains_key(key.as_str()), "{key}");
        }
    }
}
