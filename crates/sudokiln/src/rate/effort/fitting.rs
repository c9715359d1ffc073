//! Fits the effort model to measured human difficulty, and cross-validates it.
//!
//! `cargo test --release -p sudokiln --lib effort::fitting -- --include-ignored --nocapture`

use super::{MINUTES, MODEL, Model, effort};
use crate::outside_data::shared_data;
use crate::{Limit, Puzzle};

/// The puzzles of a shared table, and the numbers in one of its columns.
fn table(name: &str, column: usize) -> (Vec<Puzzle>, Vec<f64>) {
    let row = |line: &str| {
        let fields: Vec<_> = line.split('\t').collect();
        let puzzle = Puzzle::new(fields[0].parse().unwrap(), Limit::default()).unwrap();
        (puzzle, fields[column].parse::<f64>().unwrap())
    };
    shared_data(name).lines().skip(1).map(row).unzip()
}

/// Ranks from 0, with ties sharing their mean.
fn ranks(values: &[f64]) -> Vec<f64> {
    let count =
        |test: &dyn Fn(f64) -> bool| values.iter().filter(|&&value| test(value)).count() as f64;
    values.iter().map(|&at| count(&|v| v < at) + (count(&|v| v == at) - 1.0) / 2.0).collect()
}

fn spearman(ours: &[f64], theirs: &[f64]) -> f64 {
    let mean = (ours.len() - 1) as f64 / 2.0;
    let dot =
        |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| (a - mean) * (b - mean)).sum::<f64>();
    let (ours, theirs) = (ranks(ours), ranks(theirs));
    dot(&ours, &theirs) / (dot(&ours, &ours) * dot(&theirs, &theirs)).sqrt()
}

pub(super) fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

#[test]
#[ignore = "needs the outside data"]
fn with_data_effort_follows_human_difficulty() {
    let (puzzles, measured) = table("public/human-difficulty.tsv", 1);
    let scores: Vec<_> = puzzles.iter().map(|puzzle| effort(puzzle).score).collect();
    let correlation = spearman(&scores, &measured);
    println!("{MODEL:?}: Spearman {correlation:.3} on {} puzzles", puzzles.len());
    assert!(correlation >= 0.82);
}

#[test]
#[ignore = "needs the outside data"]
fn with_data_the_model_holds_on_held_out_folds() {
    const FOLDS: usize = 5;
    let (puzzles, measured) = table("public/human-difficulty.tsv", 1);
    let mut scored = Vec::new();
    for in_line in [4, 8, 12, 16, 20] {
        for naked in [1, 2, 3, 5, 10] {
            for model in [2, 4, 8, 16].map(|stall| Model { in_line, naked, stall }) {
                scored.push((model, puzzles.iter().map(|it| model.score(it)).collect::<Vec<_>>()));
            }
        }
    }
    let correlation = |scores: &[f64], rows: &dyn Fn(usize) -> bool| {
        let chosen = (0..scores.len()).filter(|&row| rows(row));
        let (ours, theirs): (Vec<_>, Vec<_>) =
            chosen.map(|row| (scores[row], measured[row])).unzip();
        spearman(&ours, &theirs)
    };
    let best = |rows: &dyn Fn(usize) -> bool| {
        scored
            .iter()
            .max_by(|a, b| correlation(&a.1, rows).total_cmp(&correlation(&b.1, rows)))
            .unwrap()
    };
    let mut mean = 0.0;
    for fold in 0..FOLDS {
        let (model, scores) = best(&|row| row % FOLDS != fold);
        let held_out = correlation(scores, &|row| row % FOLDS == fold);
        println!("fold {fold}: {model:?}, held out {held_out:.3}");
        mean += held_out / FOLDS as f64;
    }
    let (model, scores) = best(&|_| true);
    println!(
        "mean held out {mean:.3}; on all rows {model:?}, {:.3}",
        correlation(scores, &|_| true)
    );
    assert!(mean >= 0.82);
}

#[test]
#[ignore = "needs the outside data"]
fn with_data_minutes_follow_solving_times() {
    let (puzzles, seconds) = table("public/human-times.tsv", 2);
    let scores: Vec<_> = puzzles.iter().map(|puzzle| effort(puzzle).score).collect();
    let factors =
        || scores.iter().zip(&seconds).map(|(score, seconds)| seconds / 60.0 / score.sqrt());
    let factor = median(factors().collect());
    let error = median(factors().map(|own| (MINUTES / own - 1.0).abs()).collect());
    let correlation = spearman(&scores, &seconds);
    println!("factor {factor:.3}; median error {:.0}%; Spearman {correlation:.3}", error * 100.0);
    assert!((factor / MINUTES - 1.0).abs() < 0.02);
}
