//! What a caller can tell the reader about its input.

use serde::{Deserialize, Serialize};

use super::Format;
use crate::model::named_enum;
use crate::{BoxShape, Variant};

named_enum! {
    /// How the digits of a grid are spelled.
    pub enum Symbols as "set of symbols" {
        /// `1`-`9`, then `A` for 10 and so on. `0` is a blank.
        Standard = "1-9a-p",
        /// `0`-`9`, then letters. `0` is the first digit.
        Hex = "0-f",
        /// Letters alone, with `A` for 1.
        Letters = "a-p",
        /// Separated decimal numbers from 1. `0` is a blank.
        Numbers = "numbers",
        /// Separated decimal numbers from 0.
        ZeroBased = "zero-based",
    }
}

/// Settles what the input leaves open. The default infers everything.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The number of rows, for input that does not state it.
    pub size: Option<usize>,
    /// The shape of the boxes, for input that does not state it.
    #[serde(rename = "box")]
    pub box_shape: Option<BoxShape>,
    /// Variants, for input that states none.
    pub variants: Vec<Variant>,
    /// The origins of overlapping grids, for input that states none.
    pub grids: Vec<[usize; 2]>,
    /// How digits are spelled.
    pub symbols: Option<Symbols>,
    /// The format. It matters only where text can be read in two ways.
    pub from: Option<Format>,
    /// Whether the user reads Chinese. The detector of legacy encodings then favours GBK, which it
    /// cannot recognise from only a few characters.
    #[serde(skip)]
    pub expect_chinese: bool,
    /// The input is a template, so its marks may lack their values.
    #[serde(skip)]
    pub(crate) is_template: bool,
}

impl ReadOptions {
    /// The number of rows that the size or the box calls for.
    pub(crate) fn rows(&self) -> Option<usize> {
        self.size.or(self.box_shape.map(BoxShape::size))
    }
}
