//! Marks: what is drawn on or beside a grid and has a meaning, such as a thermometer.

use serde::{Deserialize, Serialize};

use super::{Cell, Digit, Field, Form, MarkSpec, Offset, Shape, Statement};
use crate::MarkKind;

/// One mark, as a record lists it under `constraints`. Its kind decides which fields it has.
///
/// ```
/// use sudokiln::{Cell, Mark, MarkKind, Rules};
///
/// let cage = Mark::new(MarkKind::Cage, [0, 1].map(Cell::new)).with_value(3);
/// let rules = Rules::builder().size(4).marks([cage]).build()?;
/// assert_eq!(rules.variants(), [MarkKind::Cage.variant()]);
/// # Ok::<(), sudokiln::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Mark {
    /// What it is.
    pub kind: MarkKind,
    /// The cells that it speaks of. A line lists them in order, and a clue outside the grid as
    /// they are seen from the clue.
    pub cells: Vec<Cell>,
    /// Its number, such as a sum.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub value: Option<u32>,
    /// The digits written in it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub digits: Vec<Digit>,
    /// For each of `cells`, a second cell that goes with it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub copy: Vec<Cell>,
    /// How many of the first cells form its bulb, if more than one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bulb: Option<usize>,
}

impl Mark {
    /// A mark that has nothing but its cells.
    pub fn new(kind: MarkKind, cells: impl IntoIterator<Item = Cell>) -> Self {
        let cells = cells.into_iter().collect();
        Self { kind, cells, value: None, digits: Vec::new(), copy: Vec::new(), bulb: None }
    }

    /// The same with a number.
    #[must_use]
    pub fn with_value(self, value: u32) -> Self {
        Self { value: Some(value), ..self }
    }

    pub(crate) fn spec(&self) -> MarkSpec {
        self.kind.variant().rule().spec(self.kind)
    }

    /// Checks it against the shape and regions of `rules`, and brings it into normal form. The
    /// error is the rest of a sentence whose subject is the mark, such as "has no cells".
    pub(crate) fn check(&mut self, rules: &Statement) -> Result<(), String> {
        self.spec().check(self, &rules.shape)?;
        self.kind.variant().rule().check_mark(self, rules)?;
        let usual = self.kind.variant().rule().usual_value(self.kind, rules.size());
        self.value = self.value.filter(|&value| Some(value) != usual);
        self.normalise();
        Ok(())
    }

    /// Whether it lacks the value or the digits that its kind needs, as it may in a template.
    pub(crate) fn is_blank(&self) -> bool {
        match self.spec().required {
            Some(Field::Value) => self.value.is_none(),
            Some(Field::Digits) => self.digits.is_empty(),
            _ => false,
        }
    }

    /// A copy of a blank mark with a stand-in value or digit, so that it passes validation in a
    /// grid of `size` rows.
    pub(crate) fn filled_in(&self, size: usize) -> Self {
        if self.spec().required == Some(Field::Digits) {
            return Self { digits: vec![Digit::from_index(0)], ..self.clone() };
        }
        let rules = Statement::plain(Shape::square(size), None, Vec::new());
        let is_valid = |mark: &Self| self.kind.variant().rule().check_mark(mark, &rules).is_ok();
        let mut valued = (0..=size.pow(2) as u32).map(|value| self.clone().with_value(value));
        valued.find(is_valid).unwrap_or_else(|| self.clone().with_value(0))
    }

    /// Refuses a mark with more cells than there are digits. The error reads as in [`Self::check`].
    pub(crate) fn check_can_differ(&self, size: usize) -> Result<(), String> {
        match self.cells.len() {
            count if count > size => {
                Err(format!("has {count} cells, but there are only {size} different digits"))
            }
            _ => Ok(()),
        }
    }

    /// Brings it into normal form, so that marks with the same meaning and drawing compare equal.
    pub(crate) fn normalise(&mut self) {
        self.digits.sort_unstable();
        self.bulb = self.bulb.filter(|&cells| cells != 1);
        match self.spec().form {
            _ if !self.copy.is_empty() => {
                let sorted = |firsts: &[Cell], seconds: &[Cell]| {
                    let mut pairs: Vec<_> =
                        firsts.iter().copied().zip(seconds.iter().copied()).collect();
                    pairs.sort_unstable();
                    pairs
                };
                let pairs = sorted(&self.cells, &self.copy).min(sorted(&self.copy, &self.cells));
                (self.cells, self.copy) = pairs.into_iter().unzip();
            }
            Form::Outline | Form::Shaded | Form::Edge | Form::Corner => self.cells.sort_unstable(),
            Form::Line | Form::Path if self.cells.iter().rev().lt(&self.cells) => {
                self.cells.reverse()
            }
            _ => {}
        }
    }

    /// Its value or, without one, the usual value of its kind in a grid of `size` rows.
    pub(crate) fn value_at(&self, size: usize) -> Option<u32> {
        self.value.or_else(|| self.kind.variant().rule().usual_value(self.kind, size))
    }

    /// Whether it sets an optional value or a long bulb. The mark must be in normal form, which
    /// leaves out both where they are the default.
    pub(crate) fn uses_optional_field(&self) -> bool {
        self.bulb.is_some() || self.value.is_some() && self.spec().required.is_none()
    }

    /// For a clue outside the grid, the step from the clue to its first cell.
    pub(crate) fn heading(&self, shape: &Shape) -> Offset {
        match self.cells[..] {
            [first, second, ..] => shape.offset(first, second),
            // A diagonal of one cell cuts off a corner. Its clue stands above or below the grid.
            _ => {
                let (row, column) = shape.place(self.cells[0]);
                (if row == 0 { 1 } else { -1 }, if column == 0 { -1 } else { 1 })
            }
        }
    }

    /// Its `cells`, and then those of its `copy`.
    pub(crate) fn all_cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.cells.iter().chain(&self.copy).copied()
    }

    /// The mark with each cell mapped by `to`, or `None` if `to` fails for one of them.
    pub(crate) fn moved(&self, to: impl Fn(Cell) -> Option<Cell>) -> Option<Self> {
        let all = |cells: &[Cell]| cells.iter().copied().map(&to).collect::<Option<Vec<_>>>();
        let (cells, copy) = (all(&self.cells)?, all(&self.copy)?);
        Some(Self { cells, copy, digits: self.digits.clone(), ..*self })
    }
}
