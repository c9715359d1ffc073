//! Grading an attempt at a puzzle, such as a model's answer, from 0 to 1.
//!
//! ```
//! use sudokiln::{Limit, Puzzle, score::score};
//!
//! let puzzle = Puzzle::new("1..4.4....1.2..3".parse()?, Limit::default())?;
//! assert_eq!(score(&puzzle, "1234\n3421\n4312\n2143"), 1.0);
//! assert_eq!(score(&puzzle, "12343421.31.2..3"), 0.6);
//! assert_eq!(score(&puzzle, "I give up."), 0.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod markup;
#[cfg(test)]
mod tests;

use crate::{Grid, Puzzle};

/// Scores text that holds one grid, as [`score_values`] does. Any other text gets 0.
///
/// The grid may be in any format, in Markdown or LaTeX, or in the field `solution` or `answer` of a
/// JSON object. The text may repeat the puzzle, but it gets 0 if it offers two different answers.
pub fn score(puzzle: &Puzzle, answer: &str) -> f64 {
    answer::read(answer, puzzle.givens()).map_or(0.0, |values| score_values(puzzle, &values))
}

/// The share of the puzzle's blanks that `answer` fills as the solution does, so 1 for the solution
/// alone. It is 0 if a given was changed or erased, or if the values are no grid of this puzzle.
pub fn score_values(puzzle: &Puzzle, answer: &[u8]) -> f64 {
    let (givens, solution) = (puzzle.givens(), puzzle.solution().values());
    if !fits(givens, answer) {
        return 0.0;
    }
    let wrong = solution.iter().zip(answer).filter(|(right, value)| right != value).count();
    let blanks = solution.len() - givens.clues();
    if wrong == 0 { 1.0 } else { (blanks - wrong) as f64 / blanks as f64 }
}

/// Whether `values` are a grid of this shape that keeps every given.
fn fits(givens: &Grid, values: &[u8]) -> bool {
    let is_allowed = |(&given, &value): (&u8, &u8)| {
        usize::from(value) <= givens.rules().size() && (given == 0 || given == value)
    };
    values.len() == givens.values().len() && givens.values().iter().zip(values).all(is_allowed)
}
