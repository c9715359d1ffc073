//! Grids, and puzzles: grids proved to have one solution.

use std::fmt;
use std::str::FromStr;

use smallvec::SmallVec;

use super::{Cell, Digit, DigitSet, Rules, RulesError};

/// Why values or a line do not make a grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum GridError {
    #[error("there are {found} cells, but a {size}x{size} grid has {}", size * size)]
    Length { found: usize, size: usize },
    #[error("{} holds {value}, but digits run from 1 to {size}", cell.label(*size))]
    Value { cell: Cell, value: u8, size: usize },
    #[error("{} holds {}, which is neither a digit nor a blank", cell.label(*size), quote(*symbol))]
    Symbol { cell: Cell, symbol: char, size: usize },
    #[error("{found} cells do not make a square grid (9x9 has 81)")]
    NotSquare { found: usize },
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// A wrong length, value or symbol on overlapping grids.
    #[error("{reason}")]
    #[non_exhaustive]
    Grids { reason: String },
}

impl GridError {
    /// Rewords the error if `rules` have overlapping grids, since the usual messages assume one
    /// square.
    #[cold]
    fn under(self, rules: &Rules) -> Self {
        let reason = match self {
            _ if !rules.overlaps() => return self,
            Self::Length { found, .. } => {
                let cells = rules.cell_count();
                format!("there are {found} cells, but these grids have {cells}, without the gaps")
            }
            Self::Value { cell, value, size } => {
                format!("{} holds {value}, but digits run from 1 to {size}", rules.label(cell))
            }
            Self::Symbol { cell, symbol, .. } => {
                let (cell, symbol) = (rules.label(cell), quote(symbol));
                format!("{cell} holds {symbol}, which is neither a digit nor a blank")
            }
            _ => return self,
        };
        Self::Grids { reason }
    }
}

/// A character as a message shows it: in quotes, or by its number if it may be invisible.
pub(crate) fn quote(symbol: char) -> String {
    let is_formatting = matches!(symbol, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{feff}')
        || matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}');
    if symbol != ' ' && (symbol.is_control() || symbol.is_whitespace() || is_formatting) {
        format!("U+{:04X}", u32::from(symbol))
    } else {
        format!("'{symbol}'")
    }
}

/// Digits and blanks under some rules. The digits are in range, but may clash.
///
/// It prints as a line, row by row: `.` for a blank, then `1`-`9` and `A`-`P`. It parses from such
/// a line too; [`format`](crate::format) reads everything else.
///
/// ```
/// let grid: sudokiln::Grid = "1..4.4....1.2..3".parse()?;
/// assert_eq!((grid.rules().size(), grid.clues()), (4, 6));
/// # Ok::<(), sudokiln::GridError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    rules: Rules,
    /// Inline up to 9x9, so that bulk work allocates nothing.
    values: SmallVec<[u8; 81]>,
}

impl Grid {
    /// A grid of blanks.
    pub fn empty(rules: Rules) -> Self {
        Self { values: SmallVec::from_elem(0, rules.cell_count()), rules }
    }

    /// A grid from its values in reading order, with 0 for a blank.
    #[inline]
    pub fn new(rules: Rules, values: &[u8]) -> Result<Self, GridError> {
        let size = rules.size();
        if values.len() != rules.cell_count() {
            return Err(GridError::Length { found: values.len(), size }.under(&rules));
        }
        let value = values.iter().copied().fold(0, u8::max);
        if usize::from(value) > size {
            let cell = Cell::new(values.iter().take_while(|&&other| other != value).count());
            return Err(GridError::Value { cell, value, size }.under(&rules));
        }
        Ok(Self::trusted(rules, values))
    }

    /// A grid from its line, in which `0` is a blank too.
    pub fn from_line(rules: Rules, line: &str) -> Result<Self, GridError> {
        let size = rules.size();
        let found = line.chars().count();
        if found != rules.cell_count() {
            return Err(GridError::Length { found, size }.under(&rules));
        }
        let value = |(index, symbol): (usize, char)| match symbol {
            '.' | '0' => Ok(0),
            _ => (Digit::from_symbol(symbol).map(Digit::get)).ok_or(GridError::Symbol {
                cell: Cell::new(index),
                symbol,
                size,
            }),
        };
        let values: Result<Vec<_>, _> = line.chars().enumerate().map(value).collect();
        let values = values.map_err(|error| error.under(&rules))?;
        Self::new(rules, &values)
    }

    /// A grid from values that are known to fit the rules in number and range.
    #[inline]
    pub(crate) fn trusted(rules: Rules, values: &[u8]) -> Self {
        debug_assert_eq!(values.len(), rules.cell_count());
        let values = match values.try_into() {
            Ok(classic) => SmallVec::from_buf(classic),
            Err(_) => SmallVec::from_slice(values),
        };
        Self { rules, values }
    }

    /// The rules it is played by.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The values in reading order, with 0 for a blank.
    #[inline]
    pub fn values(&self) -> &[u8] {
        &self.values
    }

    /// The digit in `cell`, if the grid has such a cell and it is filled.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(*self.values.get(cell.index())?)
    }

    /// The value of each of `cells`, with 0 for a blank.
    pub(crate) fn digits_in(&self, cells: &[Cell]) -> impl Iterator<Item = u32> + Clone {
        cells.iter().map(|cell| self.values[cell.index()].into())
    }

    /// The digit of a filled `cell` alone, or else every digit.
    #[inline]
    pub(crate) fn open_options(&self, cell: Cell) -> DigitSet {
        self.get(cell).map_or(self.rules.digits(), DigitSet::only)
    }

    /// Fills or clears a cell.
    ///
    /// # Panics
    /// If the grid has no such cell or digit.
    #[inline]
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        let value = digit.map_or(0, Digit::get);
        assert!(usize::from(value) <= self.rules.size(), "this grid has no digit {value}");
        self.values[cell.index()] = value;
    }

    /// How many cells are filled.
    pub fn clues(&self) -> usize {
        self.values.iter().filter(|&&value| value != 0).count()
    }

    /// Whether no cell is blank.
    pub fn is_full(&self) -> bool {
        !self.values.contains(&0)
    }

    /// Appends its line to `text`, without a line break. This is the fast way to write many grids.
    #[inline]
    pub fn write_line(&self, text: &mut Vec<u8>) {
        text.extend(self.values.iter().map(|&value| match value {
            0 => b'.',
            1..=9 => b'0' + value,
            _ => value.wrapping_add(b'A' - 10),
        }));
    }
}

impl FromStr for Grid {
    type Err = GridError;

    /// Reads a line as a classic grid with the usual boxes for its length.
    fn from_str(line: &str) -> Result<Self, GridError> {
        let found = line.chars().count();
        if found.isqrt().pow(2) != found {
            return Err(GridError::NotSquare { found });
        }
        Self::from_line(Rules::classic(found.isqrt())?, line)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = Vec::new();
        self.write_line(&mut line);
        f.pad(&String::from_utf8_lossy(&line))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self}, {:?})", self.rules)
    }
}

/// Givens with exactly one solution.
///
/// Only a proof makes one: [`Puzzle::new`] or the generator. Rating, hints and printing take a
/// `Puzzle`, so they can rely on it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    givens: Grid,
    solution: Grid,
}

impl Puzzle {
    /// The caller has proved that `solution` is the only completion of `givens`.
    #[inline]
    pub(crate) fn proved(givens: Grid, solution: Grid) -> Self {
        Self { givens, solution }
    }

    #[inline]
    pub(crate) fn into_grids(self) -> (Grid, Grid) {
        (self.givens, self.solution)
    }

    /// What the player starts from.
    #[inline]
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The one solution.
    #[inline]
    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    /// The rules it is played by.
    #[inline]
    pub fn rules(&self) -> &Rules {
        self.givens.rules()
    }
}

/// The line of the givens.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.givens.fmt(f)
    }
}
