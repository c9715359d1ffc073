//! Effort on puzzles of our own.

use std::collections::BTreeMap;

use super::effort;
use super::fitting::median;
use crate::rate::rate;
use crate::technique::teaching::samples::{self, KINDS, puzzle};
use crate::{Difficulty, Limit};

#[test]
fn a_full_grid_takes_no_effort_and_one_blank_takes_one_look() {
    assert_eq!(effort(&puzzle("1234341221434321")).score, 0.0);
    assert_eq!(effort(&puzzle("123434122143432.")).score, 1.0);
}

#[test]
fn effort_is_the_same_everywhere() {
    let line = "3..7.9.....78..5..4..2....6..36..7.96.9....282.8..74.5..4..5..7....6...........4.";
    let effort = effort(&puzzle(line));
    assert_eq!((effort.score, effort.minutes), (594.6, 8.1));
}

#[test]
fn effort_rises_with_the_level() {
    let mut scores = BTreeMap::<_, Vec<_>>::new();
    for puzzle in (0..400).map(|seed| samples::random(9, &[], seed)) {
        let level = rate(&puzzle, Limit::work(10_000)).difficulty.unwrap();
        scores.entry(level).or_default().push(effort(&puzzle).score);
    }
    let medians: Vec<_> = scores.values().cloned().map(median).collect();
    assert!(medians.len() == 5 && medians.is_sorted(), "{medians:?}");
    for (level, next) in [Difficulty::Easy, Difficulty::Medium].into_iter().zip(&medians[1..]) {
        let above = scores[&level].iter().filter(|&score| score > next).count();
        assert!(above * 10 < scores[&level].len(), "{above} {level} puzzles");
    }
}

#[test]
fn every_size_and_variant_takes_effort() {
    for &(size, variants) in KINDS {
        let puzzle = samples::random(size, variants, 1);
        let blanks = size * size - puzzle.givens().clues();
        assert!((blanks as f64 / 2.0..1e6).contains(&effort(&puzzle).score), "{size} {variants:?}");
    }
}
