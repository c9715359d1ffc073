//! The wording of results, from the files in `messages/`.

use std::fmt::Display;
use std::sync::LazyLock;

use sudokiln::explain::Language;
use sudokiln::format::Drawing;
use sudokiln::messages::{self, Messages as Texts};
use sudokiln::results::{differences, status};
use sudokiln::solve::NotUnique;
use sudokiln::{Cell, Clash, Grid, Rules};

static ENGLISH: LazyLock<Texts> =
    LazyLock::new(|| Texts::parse(include_str!("../messages/en.txt")));
static CHINESE: LazyLock<Texts> =
    LazyLock::new(|| Texts::parse(include_str!("../messages/zh.txt")));

/// One language's texts.
pub(crate) struct Messages {
    pub(crate) language: Language,
}

impl Messages {
    pub(crate) fn new(language: Language) -> Self {
        Self { language }
    }

    /// The text for `key`, or the key itself if there is none.
    pub(crate) fn get<'a>(&self, key: &'a str) -> &'a str {
        let texts = if self.language == Language::Chinese { &CHINESE } else { &ENGLISH };
        texts.get(key).unwrap_or(key)
    }

    /// The text for `key`, with its placeholders filled.
    pub(crate) fn fill(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        messages::fill(self.get(key), values)
    }

    pub(crate) fn list(&self, items: impl IntoIterator<Item = impl Display>) -> String {
        let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
        items.join(self.get("comma"))
    }

    pub(crate) fn cells(&self, cells: &[Cell], rules: &Rules) -> String {
        self.list(cells.iter().map(|&cell| rules.label(cell)))
    }

    pub(crate) fn clash(&self, clash: &Clash, rules: &Rules) -> String {
        let cells = self.cells(clash.cells(), rules);
        match clash {
            Clash::House { house, digit, .. } => {
                let number = usize::from(house.index) + 1;
                let house = match rules.overlaps() {
                    true => self.language.house_name(*house, rules),
                    false => self.fill(&format!("house-{}", house.kind), &[("number", &number)]),
                };
                self.fill("clash-house", &[("digit", digit), ("house", &house), ("cells", &cells)])
            }
            Clash::Cage { digit, .. } => {
                self.fill("clash-cage", &[("digit", digit), ("cells", &cells)])
            }
            Clash::Sum { sum, .. } => self.fill("clash-sum", &[("sum", sum), ("cells", &cells)]),
            Clash::Rule { variant, .. } => {
                let rule = self.language.variant_name(*variant);
                self.fill("clash-rule", &[("rule", &rule), ("cells", &cells)])
            }
            _ => clash.describe_in(rules).to_string(),
        }
    }

    /// Says why `grid` has no single solution, in lines that end with a break.
    pub(crate) fn refusal(&self, grid: &Grid, reason: &NotUnique, is_drawn: bool) -> String {
        let rules = grid.rules();
        match reason {
            NotUnique::Multiple(solutions) => {
                let cells = differences(solutions);
                let heading =
                    self.fill("refusal-multiple", &[("cells", &self.cells(&cells, rules))]);
                solutions.iter().fold(heading + "\n", |text, solution| match is_drawn {
                    true => text + &draw_with_brackets(solution, &cells),
                    false => format!("{text}  {solution}\n"),
                })
            }
            NotUnique::Clash { .. } | NotUnique::ClashInGrids { .. } => {
                let clashes = grid.clashes();
                let texts: Vec<_> = clashes.iter().map(|clash| self.clash(clash, rules)).collect();
                let list = texts.join(self.get("semicolon"));
                let heading = self.fill("refusal-clash", &[("clashes", &list)]) + "\n";
                let cells: Vec<_> = clashes.iter().flat_map(|it| it.cells()).copied().collect();
                if is_drawn { heading + &draw_with_brackets(grid, &cells) } else { heading }
            }
            _ => format!("{}\n", self.get(&format!("refusal-{}", status(reason)))),
        }
    }
}

/// A grid drawn with brackets around some cells.
pub(crate) fn draw_with_brackets(grid: &Grid, cells: &[Cell]) -> String {
    Drawing::new(grid).marked(cells).to_string()
}

/// The language of `LC_ALL`, `LC_MESSAGES` or `LANG`, in that order on every system. If none is
/// set, the system's own setting decides.
pub(crate) fn language_of_locale() -> Language {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    Language::from_locale(&locale.or_else(sys_locale::get_locale).unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use sudokiln::{HouseKind, Symmetry};

    use super::*;

    #[test]
    fn the_languages_have_the_same_keys_and_places() {
        assert_eq!(ENGLISH.outline(), CHINESE.outline());
    }

    #[test]
    fn every_house_and_symmetry_has_a_name() {
        let houses = HouseKind::ALL.iter().map(|kind| format!("house-{kind}"));
        let symmetries = Symmetry::ALL.iter().map(|kind| format!("symmetry-{kind}"));
        for key in houses.chain(symmetries) {
            assert!(ENGLISH.get(&key).is_some(), "{key}");
        }
    }
}
