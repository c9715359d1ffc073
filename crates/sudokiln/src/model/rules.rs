//! The rules of a puzzle: its size, boxes and variants.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::{
    Cell, DigitSet, Geometry, House, Mark, Place, RulesBuilder, RulesError, Shape, Statement,
};
use crate::{MarkKind, Variant};

/// The height and width of a box: `2x3` as text, `[2, 3]` in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "[usize; 2]", into = "[usize; 2]")]
pub struct BoxShape {
    height: u8,
    width: u8,
}

impl BoxShape {
    /// A box of at least two rows and two columns, and at most 25 cells.
    pub fn new(height: usize, width: usize) -> Result<Self, RulesError> {
        if height < 2 || width < 2 || height.saturating_mul(width) > Rules::MAX_SIZE {
            return Err(RulesError::BoxShape { given: format!("{height}x{width}") });
        }
        Ok(Self { height: height as u8, width: width as u8 })
    }

    /// The number of the box at a row and column of one grid, in reading order.
    pub(crate) fn box_at(self, (row, column): Place) -> usize {
        row / self.height() * self.height() + column / self.width()
    }

    /// The usual box for a grid of `size` rows: as square as can be, and no taller than wide.
    pub fn for_size(size: usize) -> Result<Self, RulesError> {
        let height = (2..=size.isqrt().min(Rules::MAX_SIZE)).rfind(|&h| size.is_multiple_of(h));
        height
            .and_then(|height| Self::new(height, size / height).ok())
            .ok_or(RulesError::Size { size })
    }

    /// Rows in a box.
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// Columns in a box.
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The same box on its side.
    pub(crate) const fn transposed(self) -> Self {
        Self { height: self.width, width: self.height }
    }

    /// Cells in a box, which is also the number of rows in the grid.
    pub const fn size(self) -> usize {
        self.height() * self.width()
    }
}

impl TryFrom<[usize; 2]> for BoxShape {
    type Error = RulesError;

    fn try_from([height, width]: [usize; 2]) -> Result<Self, RulesError> {
        Self::new(height, width)
    }
}

impl From<BoxShape> for [usize; 2] {
    fn from(shape: BoxShape) -> Self {
        [shape.height(), shape.width()]
    }
}

impl FromStr for BoxShape {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let sides = text.split_once(['x', 'X', '×']);
        match sides.map(|(height, width)| (height.trim().parse(), width.trim().parse())) {
            Some((Ok(height), Ok(width))) => Self::new(height, width),
            _ => Err(RulesError::BoxShape { given: text.to_owned() }),
        }
    }
}

impl fmt::Display for BoxShape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.height, self.width)
    }
}

/// A killer cage: its cells add up to `sum` and repeat no digit.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Cage {
    /// The total of its digits.
    pub sum: u32,
    /// Its cells.
    pub cells: Vec<Cell>,
}

/// Validated rules. They never change, and a clone shares the original's tables.
///
/// ```
/// use sudokiln::{Rules, Variant};
///
/// let rules = Rules::builder().size(6).variant(Variant::Diagonal).build()?;
/// assert_eq!(rules.box_shape().unwrap().to_string(), "2x3");
/// assert_eq!(rules.houses().len(), 20);
/// # Ok::<(), sudokiln::RulesError>(())
/// ```
#[derive(Clone)]
pub struct Rules(Shared);

/// Classic geometries live for ever, so that bulk work never touches a reference count.
#[derive(Clone)]
enum Shared {
    Classic(&'static Geometry),
    Custom(Arc<Geometry>),
}

impl Rules {
    /// The fewest rows that a grid can have.
    pub const MIN_SIZE: usize = 4;
    /// The most rows that a grid can have.
    pub const MAX_SIZE: usize = 25;

    /// Rows, columns and the usual boxes for `size`.
    pub fn classic(size: usize) -> Result<Self, RulesError> {
        BoxShape::for_size(size).map(Self::with_boxes)
    }

    /// Rows, columns and boxes of `shape`.
    #[inline]
    pub fn with_boxes(shape: BoxShape) -> Self {
        const SIDES: usize = Rules::MAX_SIZE / 2 + 1;
        static CLASSIC: [[OnceLock<Box<Geometry>>; SIDES]; SIDES] =
            [const { [const { OnceLock::new() }; SIDES] }; SIDES];
        let geometry = CLASSIC[shape.height()][shape.width()]
            .get_or_init(|| Box::new(Geometry::new(Statement::boxed(shape))));
        Self(Shared::Classic(geometry))
    }

    /// Starts on rules with variants.
    pub fn builder() -> RulesBuilder {
        RulesBuilder::default()
    }

    /// Wraps a statement that is known to be valid and in normal form.
    pub(super) fn from_statement(statement: Statement) -> Self {
        match statement.box_shape {
            Some(shape) if statement.variants.is_empty() => Self::with_boxes(shape),
            _ => Self(Shared::Custom(Arc::new(Geometry::new(statement)))),
        }
    }

    #[inline]
    pub(crate) fn shape(&self) -> &Shape {
        self.geometry().shape()
    }

    #[inline]
    pub(crate) fn geometry(&self) -> &Geometry {
        match &self.0 {
            Shared::Classic(geometry) => geometry,
            Shared::Custom(geometry) => geometry,
        }
    }

    /// The number of digits, and so of the rows and columns of one grid.
    #[inline]
    pub fn size(&self) -> usize {
        self.geometry().size()
    }

    /// The number of cells.
    #[inline]
    pub fn cell_count(&self) -> usize {
        self.geometry().cell_count()
    }

    /// Whether there are several grids, which overlap.
    pub fn overlaps(&self) -> bool {
        self.shape().overlaps()
    }

    /// The row and column, counted from 0, of each grid's top left cell, in reading order.
    pub fn grids(&self) -> Vec<[usize; 2]> {
        self.shape().origins().iter().map(|&origin| origin.into()).collect()
    }

    /// The number of rows and of columns in the whole picture, which for one grid are its size.
    pub fn rows_and_columns(&self) -> (usize, usize) {
        self.shape().rows_and_columns()
    }

    /// Writes a cell as people do, `r1c1`. The rows and columns are those of the whole picture.
    pub fn label(&self, cell: Cell) -> impl fmt::Display + use<> {
        let (row, column) = self.position(cell);
        format!("r{}c{}", row + 1, column + 1)
    }

    /// The shape of the boxes. A jigsaw has none.
    pub fn box_shape(&self) -> Option<BoxShape> {
        self.geometry().statement().box_shape
    }

    /// The variants in force, in the order of [`Variant::ALL`].
    pub fn variants(&self) -> &[Variant] {
        &self.geometry().statement().variants
    }

    /// Whether `variant` is in force.
    pub fn has(&self, variant: Variant) -> bool {
        self.variants().contains(&variant)
    }

    /// Whether there are only rows, columns and boxes.
    #[inline]
    pub fn is_classic(&self) -> bool {
        matches!(self.0, Shared::Classic(_))
    }

    /// Each cell's box or jigsaw region, numbered from 0 in order of first appearance.
    pub fn regions(&self) -> &[u8] {
        &self.geometry().statement().regions
    }

    /// The killer cages, ordered by first cell, each with its cells in reading order.
    pub fn cages(&self) -> &[Cage] {
        &self.geometry().statement().cages
    }

    /// The marks other than those cages, ordered by kind and then by their cells.
    pub fn marks(&self) -> &[Mark] {
        &self.geometry().statement().marks
    }

    /// The kinds of mark that are *all given*: every pair of neighbours that has the relation
    /// carries a mark, so an unmarked pair does not have it.
    pub fn all_given(&self) -> &[MarkKind] {
        &self.geometry().statement().all_given
    }

    /// Every house: boxes or regions, columns, rows, then those of the variants.
    pub fn houses(&self) -> &[House] {
        self.geometry().houses()
    }

    /// The cells of `house` in reading order; none if these rules have no such house.
    pub fn house_cells(&self, house: House) -> &[Cell] {
        self.geometry().id_of(house).map_or(&[], |id| self.geometry().cells_of(id))
    }

    /// The cells that cannot hold the same digit as `cell`, in reading order.
    ///
    /// # Panics
    /// If `cell` is outside the grid.
    pub fn peers(&self, cell: Cell) -> &[Cell] {
        self.geometry().peers(cell)
    }

    /// Every cell in reading order.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + Clone + use<> {
        self.geometry().cells()
    }

    /// Every digit.
    pub fn digits(&self) -> DigitSet {
        self.geometry().digits()
    }

    /// The cell at a row and column counted from 0, unless that is a gap or outside the picture.
    pub fn cell(&self, row: usize, column: usize) -> Option<Cell> {
        self.shape().cell((row, column))
    }

    /// The row and column of `cell`, counted from 0. A cell past the last gets a place in further
    /// rows below the picture.
    pub fn position(&self, cell: Cell) -> (usize, usize) {
        match cell.index() < self.cell_count() {
            true => self.shape().place(cell),
            false => {
                let ((height, width), past) =
                    (self.rows_and_columns(), cell.index() - self.cell_count());
                (height + past / width, past % width)
            }
        }
    }
}

/// Classic 9x9.
impl Default for Rules {
    #[inline]
    fn default() -> Self {
        Self::with_boxes(BoxShape { height: 3, width: 3 })
    }
}

impl PartialEq for Rules {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.geometry(), other.geometry());
        std::ptr::eq(ours, theirs) || ours.statement() == theirs.statement()
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.geometry().statement().hash(state);
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rules")
            .field("size", &self.size())
            .field("box_shape", &self.box_shape())
            .field("variants", &self.variants())
            .finish_non_exhaustive()
    }
}
