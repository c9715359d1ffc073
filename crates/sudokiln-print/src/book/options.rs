//! The choices of a book that users spell by name or number.

use std::fmt;
use std::str::FromStr;

/// Text that is not one of an option's values.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{given}\" is not {what}; {remedy}")]
pub struct InvalidOption {
    given: String,
    what: &'static str,
    remedy: &'static str,
}

impl InvalidOption {
    pub(super) fn new(given: &str, what: &'static str, remedy: &'static str) -> Self {
        Self { given: given.to_owned(), what, remedy }
    }
}

/// What kind of document.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// Loose pages under a heading.
    Sheet,
    /// A sheet with a line for name and date, and the rules in brief.
    Worksheet,
    /// Facing pages for binding, after a title page and the rules.
    Book,
}

impl FromStr for Style {
    type Err = InvalidOption;

    fn from_str(text: &str) -> Result<Self, InvalidOption> {
        match text.trim().to_ascii_lowercase().as_str() {
            "sheet" => Ok(Self::Sheet),
            "worksheet" => Ok(Self::Worksheet),
            "book" => Ok(Self::Book),
            _ => Err(InvalidOption::new(text, "a style", "choose sheet, worksheet or book")),
        }
    }
}

/// Where the answers go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answers {
    /// After the puzzles.
    #[default]
    Back,
    /// In a second document.
    Separate,
    /// Nowhere.
    None,
}

impl FromStr for Answers {
    type Err = InvalidOption;

    fn from_str(text: &str) -> Result<Self, InvalidOption> {
        match text.trim().to_ascii_lowercase().as_str() {
            "back" => Ok(Self::Back),
            "separate" => Ok(Self::Separate),
            "none" => Ok(Self::None),
            _ => Err(InvalidOption::new(
                text,
                "a place for answers",
                "choose back, separate or none",
            )),
        }
    }
}

/// How many grids share a page: 1, 2, 4, 6, 9, 12 or 20.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PerPage(u8);

impl PerPage {
    pub(super) const ALL: [Self; 7] =
        [Self(1), Self(2), Self(4), Self(6), Self(9), Self(12), Self(20)];

    /// The number.
    pub fn get(self) -> usize {
        self.0.into()
    }
}

impl FromStr for PerPage {
    type Err = InvalidOption;

    fn from_str(text: &str) -> Result<Self, InvalidOption> {
        let found = Self::ALL.into_iter().find(|it| text.trim().parse() == Ok(it.0));
        let remedy = "choose 1, 2, 4, 6, 9, 12 or 20";
        found.ok_or_else(|| InvalidOption::new(text, "a number of grids for a page", remedy))
    }
}

impl fmt::Display for PerPage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
