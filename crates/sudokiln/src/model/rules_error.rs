//! Why rules are refused.

use super::validate::MOST_MARKS;
use super::{BoxShape, Cell, Rules};
use crate::{MarkKind, Variant};

/// Why rules were refused. Cages, marks and regions are counted from 1 in messages.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum RulesError {
    #[error(
        "there is no {size}x{size} grid with boxes; the sizes that work are {} \
         (a jigsaw can also be 5, 7 or 11)",
        box_sizes()
    )]
    Size { size: usize },
    #[error(
        "\"{given}\" is not a box shape; write HEIGHTxWIDTH, such as 2x3, with each side at least 2 \
         and at most 25 cells"
    )]
    BoxShape { given: String },
    #[error("{shape} boxes make a grid of size {}, not {size}", shape.size())]
    BoxMismatch { shape: BoxShape, size: usize },
    #[error("windoku needs a 9x9 grid, not {size}x{size}")]
    WindokuSize { size: usize },
    #[error("killer cages work up to 16x16, not at {size}x{size}")]
    KillerSize { size: usize },
    #[error("a jigsaw puzzle needs its regions; give it as a record with \"regions\"")]
    MissingRegions,
    #[error("a killer puzzle needs its cages; give it as a record with \"cages\"")]
    MissingCages,
    #[error("the regions cover {found} cells, but the grid has {expected}")]
    RegionMapLength { found: usize, expected: usize },
    #[error("the region at {} has {found} cells, but each needs {size}", cell.label(*size))]
    RegionSize { cell: Cell, found: usize, size: usize },
    #[error("cage {} has no cells", cage + 1)]
    EmptyCage { cage: usize },
    #[error("cage {} names cell {}, but cells run from 0 to {}", cage + 1, cell.index(), size * size - 1)]
    CageOutside { cage: usize, cell: Cell, size: usize },
    #[error("cage {} lists {} twice", cage + 1, cell.label(*size))]
    CageRepeatsCell { cage: usize, cell: Cell, size: usize },
    #[error("cages {} and {} overlap at {}", first + 1, second + 1, cell.label(*size))]
    CagesOverlap { first: usize, second: usize, cell: Cell, size: usize },
    #[error("cage {} has {cells} cells, but there are only {size} different digits", cage + 1)]
    CageTooLarge { cage: usize, cells: usize, size: usize },
    #[error(
        "cage {} has the sum {sum}, but {cells} different digits add up to between {least} and {most}",
        cage + 1
    )]
    CageSum { cage: usize, sum: u32, cells: usize, least: u32, most: u32 },
    #[error("{variant} puzzles work up to {most}x{most}, not at {size}x{size}")]
    VariantSize { variant: Variant, size: usize, most: usize },
    #[error("the rule {variant} needs its marks; give the puzzle as a record with \"constraints\"")]
    MissingMarks { variant: Variant },
    #[error("there are {found} marks, but a puzzle can have at most {MOST_MARKS}")]
    TooManyMarks { found: usize },
    #[error("mark {} ({kind}) {reason}", mark + 1)]
    #[non_exhaustive]
    Mark { mark: usize, kind: MarkKind, reason: String },
    #[error("\"all_given\" cannot list {kind}; it takes {}", completable_kinds())]
    AllGiven { kind: MarkKind },
    /// What is wrong with overlapping grids, or with the cages on them.
    #[error("{reason}")]
    #[non_exhaustive]
    Grids { reason: String },
}

fn completable_kinds() -> String {
    let kinds = MarkKind::ALL.iter().filter(|kind| kind.can_be_all_given());
    kinds.map(|kind| kind.name()).collect::<Vec<_>>().join(", ")
}

fn box_sizes() -> String {
    let sizes =
        (Rules::MIN_SIZE..=Rules::MAX_SIZE).filter(|&size| BoxShape::for_size(size).is_ok());
    sizes.map(|size| size.to_string()).collect::<Vec<_>>().join(", ")
}
