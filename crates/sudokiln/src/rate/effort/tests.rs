//! Effort on puzzles of our own.

use super::effort;
use crate::{Limit, Puzzle};

fn score(line: &str) -> f64 {
    effort(&Puzzle::new(line.parse().unwrap(), Limit::default()).unwrap()).score
}

#[test]
fn a_full_grid_takes_no_effort_and_one_blank_takes_one_look() {
    assert_eq!(score("1234341221434321"), 0.0);
    assert_eq!(score("123434122143432."), 1.0);
}
