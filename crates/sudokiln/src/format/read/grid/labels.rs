//! Maps of regions or cages, in which each cell bears a label.

use std::fmt;

use super::role::Line;
use crate::Rules;
use crate::format::error::fault;
use crate::format::read::results::{Block, Lines};
use crate::format::symbols::{is_blank_mark, is_null};
use crate::format::token::characters;

/// What a cell holds, before it is known to be a digit, a sum or a label.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Label {
    /// A number, or 0 for a blank.
    Number(u16),
    /// Two letters, or a space and one letter.
    Letters([u8; 2]),
}

impl Label {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        match *text.as_bytes() {
            _ if text.chars().all(is_blank_mark) || is_null(text) => Some(Self::Number(0)),
            [one] if one.is_ascii_alphabetic() => Some(Self::Letters([b' ', one])),
            [one, two] if one.is_ascii_alphabetic() && two.is_ascii_alphabetic() => {
                Some(Self::Letters([one, two]))
            }
            _ => text.parse().ok().map(Self::Number),
        }
    }

    pub(crate) fn number(self) -> Option<u32> {
        if let Self::Number(number) = self { Some(number.into()) } else { None }
    }

    /// A number that no other label has.
    pub(crate) fn code(self) -> u32 {
        match self {
            Self::Number(number) => number.into(),
            Self::Letters(letters) => 1 << 16 | u32::from(u16::from_be_bytes(letters)),
        }
    }

    /// Whether so many neighbours are equal that this is a map, and no grid of digits.
    pub(crate) fn is_map(labels: &[Self]) -> bool {
        let size = labels.len().isqrt();
        let repeats = |&at: &usize| {
            !matches!(labels[at], Self::Number(0) | Self::Letters([b' ', b'x' | b'X']))
                && [at + 1, at + size].iter().any(|&next| labels.get(next) == Some(&labels[at]))
        };
        (0..labels.len()).filter(repeats).count() * 4 > labels.len()
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Letters(letters) => String::from_utf8_lossy(letters).trim().fmt(f),
        }
    }
}

/// Lines that may be the rows of a map of letters. One such line looks like ordinary text, so they
/// are held until they make a square.
#[derive(Default)]
pub(crate) struct LetterRows {
    lines: Lines,
    labels: Vec<Label>,
}

impl LetterRows {
    pub(crate) fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Takes a line if it starts a map or continues this one.
    pub(crate) fn add(&mut self, number: u64, raw: &str) -> Option<()> {
        let first = raw.trim_start_matches(|c: char| !c.is_alphanumeric()).chars().next()?;
        if raw.len() > 8 * Rules::MAX_SIZE || self.is_empty() && !first.is_ascii_alphabetic() {
            return None;
        }
        let line = Line::new(number, raw);
        let words = line.token().words();
        // A table's header has words between its delimiters.
        if line.delimiters() > 0 && words.len() < 4 {
            return None;
        }
        let cells = if words.len() < 4 || words[0].text.len() > 2 && line.delimiters() == 0 {
            characters(&words)
        } else {
            words
        };
        let row = cells.iter().map(|cell| Label::parse(cell.text)).collect::<Option<Vec<_>>>()?;
        let fits = match self.lines.len() {
            0 => {
                (Rules::MIN_SIZE..=Rules::MAX_SIZE).contains(&row.len())
                    && row.iter().all(|it| it.number().is_none())
            }
            height => row.len() * height == self.labels.len() && !row.contains(&Label::Number(0)),
        };
        fits.then(|| {
            self.lines.push((number, raw.to_owned()));
            self.labels.extend(row);
        })
    }

    pub(crate) fn is_square(&self) -> bool {
        self.lines.len().pow(2) == self.labels.len()
    }

    /// The map as a block. If the lines are no map, they are returned as `Err` for the other
    /// readers.
    pub(crate) fn finish(self) -> Result<Block, Lines> {
        if self.is_empty() || !self.is_square() || !Label::is_map(&self.labels) {
            return Err(self.lines);
        }
        let alone = fault!(
            Malformed,
            "this map needs the givens beside it, or sums such as A = 19 under it"
        );
        Ok(Block { labels: self.labels, ..Block::new(self.lines[0].0, Err(alone)) })
    }
}
