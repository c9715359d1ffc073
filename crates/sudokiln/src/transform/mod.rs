//! Random equivalents of a puzzle: the same logic with other digits in other places.
//!
//! ```
//! use sudokiln::{Limit, Puzzle, canon::Key, transform::transform};
//!
//! let puzzle = Puzzle::new("1..4.4....1.2..3".parse()?, Limit::default())?;
//! let other = transform(&puzzle, "any text", 0);
//! assert_ne!(other, puzzle);
//! assert_eq!(Key::class(other.givens()), Key::class(puzzle.givens()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Classic grids of any size have their digits relabelled and their bands, stacks, rows and columns
//! shuffled, and are transposed if their boxes are square. Other grids are turned and mirrored, and
//! have their digits relabelled or reversed if every rule allows that.
//!
//! The transform depends only on the seed, the index and the rules, and stays the same in every
//! release. For a batch, give each puzzle its place as the index.

mod mapping;
mod replay;
mod steps;
#[cfg(test)]
mod tests;

use self::mapping::Mapping;
use crate::canon::Key;
use crate::explain::Language;
use crate::format::{Entry, Practice, Record};
use crate::results::drop_results;
use crate::{Grid, Limit, Puzzle, Stopped};

/// Why the steps of a record cannot be carried along.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TransformError {
    /// They name a cell, digit, house, cage or mark that the puzzle lacks.
    #[error("the steps name a cell, digit, house or mark that the puzzle lacks")]
    StepsDoNotFit,
    /// They have words, and cannot be worded anew because they are false or lack their evidence.
    #[error(
        "the steps do not follow from the puzzle, or lack their evidence, so they cannot be worded \
         anew; remove them, or their text"
    )]
    StepsDoNotFollow,
    /// The limit ended the search that checks them.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// An equivalent of `puzzle`, with its solution. `index` chooses among those of the seed.
pub fn transform(puzzle: &Puzzle, seed: &str, index: u64) -> Puzzle {
    let mapping = Mapping::draw(puzzle.rules(), seed, index);
    Puzzle::proved(mapping.grid(puzzle.givens()), mapping.grid(puzzle.solution()))
}

/// An equivalent of any grid, whether or not it has a solution.
pub fn transform_grid(grid: &Grid, seed: &str, index: u64) -> Grid {
    Mapping::draw(grid.rules(), seed, index).grid(grid)
}

/// An equivalent of a whole record. Its solution, entries, pencil marks, practice position and steps move
/// along, and steps that have words get new ones in `language`.
///
/// The title and the user's own fields stay. The seed no longer makes this puzzle, and its rating may
/// differ slightly, so those fields are left out. A `canonical_key`, which the rows of a data
/// set have, is worked out again. `limit` bounds the search that checks steps with words.
pub fn transform_entry(
    entry: &Entry,
    seed: &str,
    index: u64,
    language: Language,
    limit: Limit<'_>,
) -> Result<Record, TransformError> {
    let (rules, mut old) = (entry.grid.rules(), entry.record());
    let mapping = Mapping::draw(rules, seed, index);
    drop_results(&mut old);
    let grid = mapping.grid(&entry.grid);
    // Above 9x9, the key does not recognise every transform.
    if let Some(key) = old.other.get_mut("canonical_key") {
        *key = Key::class(&grid).to_string().into();
    }
    let line = |grid: Grid| mapping.grid(&grid).to_string();
    let practice = |old: Practice| {
        let position = line(Grid::from_line(rules.clone(), &old.position).ok()?);
        Some(Practice { position, candidates: mapping.notes(&old.candidates)?, ..old })
    };
    Ok(Record {
        solution: entry.solution().map(line),
        entries: entry.entries().map(line),
        marks: mapping.notes(&old.marks).unwrap_or_default(),
        practice: old.practice.and_then(practice),
        steps: steps::carry(entry, &old.steps, &mapping, language, limit)?,
        title: old.title,
        author: old.author,
        rules_text: old.rules_text,
        rules_warning: old.rules_warning,
        other: old.other,
        ..Record::from(&grid)
    })
}
