//! What a user asks the generator for.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::Span;
use crate::technique::Technique;
use crate::{BoxShape, Difficulty, Rating, Symmetry, Variant};

/// What a generated puzzle must be like. The default asks for a medium 9x9.
///
/// ```
/// use sudokiln::{Difficulty, generate::Request};
///
/// let mut request = Request::default();
/// request.size = Some(6);
/// request.difficulty = Some(Difficulty::Easy);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Request {
    /// The number of rows in one grid. It follows from the box or the pattern, or is 9.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional = false, as = "usize"))]
    pub size: Option<usize>,
    /// The shape of the boxes.
    #[serde(rename = "box", default, skip_serializing_if = "Option::is_none")]
    pub box_shape: Option<BoxShape>,
    /// Rules beyond rows, columns and boxes.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub variants: Vec<Variant>,
    /// A custom layout of overlapping grids: the row and column of each one's top left cell, from
    /// 0.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub grids: Vec<[usize; 2]>,
    /// The level. It defaults to medium (easy on 4x4), but to any level if `rating`, `technique`,
    /// `clues`, `minimal`, `attempts` or `pattern` is set.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Difficulty>,
    /// The acceptable ratings.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rating: Option<Span<Rating>>,
    /// A technique to practise: the puzzle cannot be solved with easier ones, but can with this one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub technique: Option<Technique>,
    /// The acceptable numbers of clues.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clues: Option<Span<usize>>,
    /// The symmetry of the clues. It is rotational unless `clues`, `pattern`, `minimal` or
    /// `attempts` is set, or overlapping grids lack that symmetry.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub symmetry: Option<Symmetry>,
    /// No single clue can be removed without losing the one solution.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub minimal: bool,
    /// Stop digging once this many removals had to be put back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub attempts: Option<u32>,
    /// A picture of where the clues stand: `x` for a clue and `.` for a blank, row by row.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pattern: Option<String>,
    /// A partly drawn puzzle, as a record or in any other readable format. Its regions, marks and
    /// digits are kept. The generator adds givens, and the values that its marks lack, such as
    /// sums.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub template: Option<String>,
    /// Every dot or letter of `kropki` or `xv` is given, so that their absence is a clue too.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub all_given: bool,
    /// A finished grid instead of a puzzle.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub full: bool,
}

impl Request {
    /// Whether a puzzle must be rated, or followed along the teaching ladder, to be accepted.
    pub(super) fn is_graded(&self) -> bool {
        self.difficulty.is_some() || self.rating.is_some() || self.technique.is_some()
    }

    /// Whether it asks for several grids.
    pub(super) fn overlaps(&self) -> bool {
        !self.grids.is_empty() || self.variants.iter().any(|variant| variant.overlaps())
    }

    /// Whether it says anything about the number or places of the clues, symmetry apart.
    pub(super) fn shapes_clues(&self) -> bool {
        self.clues.is_some() || self.pattern.is_some() || self.minimal || self.attempts.is_some()
    }
}
