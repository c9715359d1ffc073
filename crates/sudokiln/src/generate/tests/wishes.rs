//! Each wish is checked on the output, with the SAT oracle and a fresh rating.

use serde_json::{Value, json};

use super::*;
use crate::explain::{Language, explain};
use crate::format::Record;
use crate::generate::{MinimizeError, MinimizeOptions, minimize, practice_techniques};
use crate::rate::{effort, rate};
use crate::solve::oracle::{sat_count, solves};
use crate::technique::Technique;
use crate::{Difficulty, Grid, Stopped, Symmetry};

fn is_minimal(givens: &Grid) -> bool {
    givens.rules().cells().filter(|&cell| givens.get(cell).is_some()).all(|cell| {
        let mut fewer = givens.clone();
        fewer.set(cell, None);
        sat_count(&fewer, 2) == 2
    })
}

fn check(request: &Request, puzzle: &Puzzle) {
    let (givens, context) = (puzzle.givens(), format!("{request:?}: {puzzle}"));
    assert!(solves(puzzle.solution(), givens) && sat_count(givens, 2) == 1, "{context}");
    assert_eq!(givens.rules().box_shape(), request.box_shape, "{context}");
    assert!(givens.has_symmetry(request.symmetry.unwrap_or_default()), "{context}");
    assert!(request.clues.is_none_or(|clues| clues.contains(givens.clues())), "{context}");
    assert!(!request.minimal || is_minimal(givens), "{context}");
    assert_eq!(request.full, givens.is_full(), "{context}");
    if let Some(pattern) = &request.pattern {
        let drawn: String =
            givens.values().iter().map(|&v| if v == 0 { '.' } else { 'x' }).collect();
        assert_eq!(&drawn, pattern);
    }
    if request.difficulty.is_some() || request.rating.is_some() {
        let report = rate(puzzle, Limit::default());
        assert!(report.exact, "{context}");
        assert!(
            request.difficulty.is_none_or(|level| report.difficulty == Some(level)),
            "{context}"
        );
        assert!(request.rating.is_none_or(|span| span.contains(report.rating)), "{context}");
    }
    if let Some(technique) = request.technique {
        let steps = explain(puzzle, Language::English, Limit::unlimited()).unwrap();
        let hardest = steps.iter().map(|worded| worded.step.technique).max();
        assert_eq!(hardest, Some(technique), "{context}");
    }
}

fn check_some(options: &Value, count: u64) {
    let generator = generator(options, "wishes");
    puzzles(&generator, 0..count).iter().for_each(|puzzle| check(generator.request(), puzzle));
}

#[test]
fn every_level_at_small_sizes() {
    for (level, size) in
        Difficulty::ALL.iter().flat_map(|level| [6, 8, 9].map(|size| (level, size)))
    {
        check_some(&json!({"size": size, "difficulty": level}), 4);
    }
    for level in ["beginner", "easy"] {
        check_some(&json!({"size": 4, "difficulty": level}), 20);
    }
    check_some(&json!({"box": [3, 2]}), 2);
}

#[test]
fn every_level_on_large_grids() {
    for level in Difficulty::ALL {
        check_some(&json!({"size": 12, "difficulty": level}), 1);
        check_some(&json!({"size": 16, "difficulty": level}), 1);
    }
    check_some(&json!({"size": 25, "difficulty": "hard"}), 1);
}

#[test]
#[ignore = "takes minutes"]
fn every_level_at_every_size() {
    for size in (6..=25).filter(|&size| crate::Rules::classic(size).is_ok()) {
        Difficulty::ALL.iter().for_each(|l| check_some(&json!({"size": size, "difficulty": l}), 1));
    }
}

#[test]
fn every_symmetry() {
    for symmetry in Symmetry::ALL {
        check_some(&json!({"symmetry": symmetry}), 3);
        check_some(&json!({"symmetry": symmetry, "size": 6, "difficulty": "beginner"}), 3);
        check_some(&json!({"symmetry": symmetry, "size": 10, "difficulty": "easy"}), 1);
    }
}

#[test]
fn clues_ratings_and_patterns_alone_and_together() {
    for options in [
        json!({"full": true}),
        json!({"full": true, "size": 22}),
        json!({"minimal": true}),
        json!({"minimal": true, "size": 6, "clues": 8}),
        json!({"minimal": true, "symmetry": "rotational"}),
        json!({"minimal": true, "difficulty": "hard", "clues": "26..27"}),
        json!({"attempts": 5}),
        json!({"attempts": 3, "size": 16}),
        json!({"clues": 20}),
        json!({"clues": 80}),
        json!({"clues": 23, "symmetry": "rotational"}),
        json!({"clues": 22, "difficulty": "easy"}),
        json!({"clues": 50, "difficulty": "hard"}),
        json!({"clues": 45, "difficulty": "easy"}),
        json!({"clues": 102, "size": 16}),
        json!({"rating": 1.0}),
        json!({"rating": 3.2}),
        json!({"rating": "7.2..7.4", "symmetry": "diagonal"}),
        json!({"pattern": HEART}),
        json!({"pattern": HEART, "difficulty": "hard", "symmetry": "vertical"}),
        json!({"pattern": "x..x .x.. ..x. x..."}),
        json!({"technique": "x-wing", "clues": "28..30"}),
        json!({"technique": "xy-wing", "size": 12}),
    ] {
        check_some(&options, 2);
    }
}

#[test]
fn practice_puzzles_need_their_technique_at_the_given_position() {
    use Technique::*;
    for technique in [FullHouse, HiddenSingle, NakedSingle, HiddenPair, Skyscraper, Bug, XyChain] {
        assert!(practice_techniques().contains(&technique));
        let generator = generator(&json!({"technique": technique}), "practice");
        let puzzle = generator.puzzle(0, Limit::default()).unwrap();
        check(generator.request(), &puzzle);
        let steps = explain(&puzzle, Language::English, Limit::unlimited()).unwrap();
        let mut position = puzzle.givens().clone();
        for worded in steps.iter().take_while(|worded| worded.step.technique != technique) {
            worded.step.placements.iter().for_each(|new| position.set(new.cell, Some(new.digit)));
        }
        let practice =
            Record::generated(&generator, 0, &puzzle, Limit::default()).practice.unwrap();
        assert_eq!((practice.technique, practice.position), (technique, position.to_string()));
    }
}

#[test]
fn effort_rises_from_level_to_level() {
    let efforts = |level| {
        let puzzles = puzzles(&generator(&json!({"difficulty": level}), "ordered"), 0..150);
        let mut scores: Vec<_> = puzzles.iter().map(|puzzle| effort(puzzle).score).collect();
        scores.sort_by(f64::total_cmp);
        scores
    };
    let levels: Vec<_> = Difficulty::ALL.iter().map(efforts).collect();
    for (level, pair) in Difficulty::ALL.iter().zip(levels.windows(2)) {
        let next_median = pair[1][75];
        let above = pair[0].iter().filter(|&&score| score > next_median).count();
        assert!(
            above < if *level <= Difficulty::Hard { 15 } else { 75 },
            "{level}: {above} of 150"
        );
    }
}

#[test]
fn easy_puzzles_keep_plenty_of_clues() {
    let easy = puzzles(&generator(&json!({"difficulty": "easy"}), "plenty"), 0..200);
    assert!(easy.iter().all(|puzzle| puzzle.givens().clues() >= 30));
}

#[test]
fn searched_puzzles_are_not_near_copies() {
    let found = puzzles(&generator(&json!({"clues": 21}), "apart"), 0..10);
    for (at, puzzle) in found.iter().enumerate() {
        for other in &found[..at] {
            let pairs = puzzle.solution().values().iter().zip(other.solution().values());
            assert!(pairs.filter(|(a, b)| a == b).count() < 30);
        }
    }
}

#[test]
fn a_rare_request_ends_at_its_limit() {
    for options in [json!({"clues": 17}), json!({"size": 25, "minimal": true})] {
        let generator = generator(&options, "rare");
        assert_eq!(generator.puzzle(0, Limit::work(20_000)), Err(Stopped::OutOfWork));
        let cancelled = generator.puzzle(0, Limit::unlimited().stop_when(&|| true));
        assert_eq!(cancelled, Err(Stopped::Cancelled));
    }
}

#[test]
fn minimize_keeps_a_subset_of_the_clues() {
    for size in [4, 6, 9] {
        let start =
            &puzzles(&generator(&json!({"size": size, "difficulty": "beginner"}), "m"), 0..1)[0];
        let dug = minimize(start, &MinimizeOptions::default(), Limit::default()).unwrap();
        let mut cells = dug.givens().values().iter().zip(start.givens().values());
        assert!(cells.all(|(&now, &before)| now == 0 || now == before));
        assert!(sat_count(dug.givens(), 2) == 1 && is_minimal(dug.givens()));

        let options =
            MinimizeOptions { symmetry: Symmetry::Rotational, ..MinimizeOptions::default() };
        let turned = minimize(start, &options, Limit::default()).unwrap();
        assert!(turned.givens().has_symmetry(Symmetry::Rotational));
        assert_eq!(sat_count(turned.givens(), 2), 1);
        if size == 9 {
            let refusal = minimize(&dug, &options, Limit::default());
            assert_eq!(refusal, Err(MinimizeError::Asymmetric(Symmetry::Rotational)));
        }
    }
}
