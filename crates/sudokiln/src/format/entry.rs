//! One puzzle as it was read.

use super::Record;
use crate::{DigitSet, Grid};

/// A grid from the input, with whatever else the input said of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// The givens and the rules.
    pub grid: Grid,
    /// The line where it starts, counted from 1.
    pub line: u64,
    /// The fields other than the puzzle and its rules. The solution, entries and pencil marks have
    /// been checked to fit the grid. For a template, `constraints` holds the marks that have no
    /// value yet.
    pub(crate) extras: Option<Box<Record>>,
}

impl Entry {
    /// Whether the input held more than the grid.
    pub fn has_extras(&self) -> bool {
        self.extras.is_some()
    }

    /// Everything that the input said, as a record.
    pub fn record(&self) -> Record {
        let plain = Record::from(&self.grid);
        let Some(extras) = &self.extras else { return plain };
        Record {
            format: plain.format,
            puzzle: plain.puzzle,
            size: plain.size,
            box_shape: plain.box_shape,
            variants: plain.variants,
            grids: plain.grids,
            regions: plain.regions,
            cages: plain.cages,
            constraints: plain.constraints,
            all_given: plain.all_given,
            clues: plain.clues,
            ..Record::clone(extras)
        }
    }

    /// The puzzle's name.
    pub fn title(&self) -> Option<&str> {
        self.extras.as_ref()?.title.as_deref()
    }

    /// A warning, if the input states rules in words that go beyond the rules of [`Self::grid`].
    /// Show it beside any result.
    pub fn rules_warning(&self) -> Option<&str> {
        self.extras.as_ref()?.rules_warning.as_deref()
    }

    /// The solution that the input states. Nothing has proved it right.
    pub fn solution(&self) -> Option<Grid> {
        self.grid_of(self.extras.as_ref()?.solution.as_ref()?)
    }

    /// The digits that a player has entered, without the givens.
    pub fn entries(&self) -> Option<Grid> {
        self.grid_of(self.extras.as_ref()?.entries.as_ref()?)
    }

    /// The givens together with the player's entries.
    pub fn position(&self) -> Grid {
        let Some(entries) = self.entries() else { return self.grid.clone() };
        let both = self.grid.values().iter().zip(entries.values());
        let values: Vec<u8> = both.map(|(&given, &entry)| given.max(entry)).collect();
        Grid::trusted(self.grid.rules().clone(), &values)
    }

    /// Each cell's pencil marks. The set is empty where a cell is filled or has none.
    pub fn marks(&self) -> Option<&[DigitSet]> {
        Some(self.extras.as_ref()?.marks.as_slice()).filter(|marks| !marks.is_empty())
    }

    fn grid_of(&self, line: &str) -> Option<Grid> {
        Grid::from_line(self.grid.rules().clone(), line).ok()
    }
}

impl From<Grid> for Entry {
    fn from(grid: Grid) -> Self {
        Self { grid, line: 1, extras: None }
    }
}
