use std::sync::LazyLock;

use super::alone;
use crate::generate::{Generator, Request};
use crate::rule::conformance::check_steps;
use crate::solve::oracle::{sat_count, solves};
use crate::{Difficulty, Limit, Puzzle, Symmetry, Variant, rate};

fn request(wishes: &str) -> Request {
    serde_json::from_str(&format!("{{{wishes}}}")).unwrap()
}

fn make(request: &Request) -> Puzzle {
    let generator =
        Generator::new(request, "overlap").unwrap_or_else(|why| panic!("{request:?}: {why}"));
    generator.puzzle(0, Limit::default()).unwrap_or_else(|why| panic!("{request:?}: {why}"))
}

/// Each layout at each level, and then other sizes, rules and origins.
static PUZZLES: LazyLock<Vec<(Difficulty, Puzzle)>> = LazyLock::new(|| {
    let layouts = Variant::ALL.iter().filter(|it| it.overlaps() && !it.needs_record());
    let named = layouts.map(|layout| (format!(r#""variants": ["{layout}"]"#), 6));
    let others = [
        (r#""variants": ["samurai"], "size": 6"#, 6),
        (r#""variants": ["twodoku"], "size": 4"#, 2),
        (r#""variants": ["samurai"], "size": 4"#, 2),
        (r#""variants": ["samurai", "diagonal"]"#, 4),
        (r#""variants": ["samurai", "killer"]"#, 3),
        (r#""variants": ["twodoku", "killer", "diagonal"]"#, 4),
        (r#""variants": ["twodoku", "killer"], "size": 6"#, 5),
        (r#""grids": [[0, 0], [4, 5]]"#, 6),
        (r#""grids": [[0, 0], [8, 8]]"#, 3),
        (r#""grids": [[0, 0], [0, 6], [3, 3], [6, 0], [6, 6]], "size": 4"#, 2),
    ];
    let all = named.chain(others.map(|(wishes, levels)| (wishes.to_owned(), levels)));
    all.flat_map(|(wishes, levels)| {
        let at =
            move |&level| (level, make(&Request { difficulty: Some(level), ..request(&wishes) }));
        Difficulty::ALL[..levels].iter().map(at)
    })
    .collect()
});

#[test]
fn puzzles_are_unique_by_the_sat_judge_and_have_their_level() {
    for (level, puzzle) in PUZZLES.iter() {
        assert!(solves(puzzle.solution(), puzzle.givens()));
        assert_eq!(sat_count(puzzle.givens(), 2), 1, "{puzzle:?}");
        assert_eq!(rate::rate(puzzle, Limit::default()).difficulty, Some(*level), "{puzzle:?}");
        assert!(puzzle.givens().has_symmetry(Symmetry::Rotational));
    }
}

#[test]
fn above_beginner_no_grid_can_be_solved_alone() {
    for (_, puzzle) in PUZZLES.iter().filter(|(level, _)| *level > Difficulty::Beginner) {
        for grid in puzzle.rules().geometry().grids() {
            assert_eq!(sat_count(&alone(puzzle.givens(), grid), 2), 2, "{grid} {puzzle:?}");
        }
    }
}

#[test]
fn every_step_is_sound_and_worded() {
    check_steps(PUZZLES.iter().map(|(_, puzzle)| puzzle));
}

#[test]
fn other_wishes_hold_over_the_whole_picture() {
    let quarter = make(&request(r#""variants": ["windmill"], "symmetry": "quarter""#));
    assert!(quarter.givens().has_symmetry(Symmetry::Quarter));
    assert_eq!(make(&request(r#""variants": ["twodoku"], "clues": 60"#)).givens().clues(), 60);
    assert!(make(&request(r#""variants": ["sohei"], "full": true"#)).givens().is_full());
    let named = request(r#""variants": ["twodoku"]"#);
    assert_eq!(make(&request(r#""grids": [[7, 7], [1, 1]]"#)), make(&named));
    // This picture has no half turn, so the clues get none by default.
    make(&request(r#""grids": [[0, 0], [0, 12], [6, 6]]"#));
}

#[test]
fn what_cannot_be_made_is_refused_by_name() {
    let cases = [
        (r#""variants": ["samurai", "jigsaw"]"#, "jigsaw does not work on overlapping grids"),
        (r#""variants": ["samurai", "arrow"]"#, "arrow does not work"),
        (r#""variants": ["windmill"], "symmetry": "vertical""#, "no vertical symmetry"),
        (r#""variants": ["samurai"], "pattern": "x...""#, "not generated from a pattern"),
        (r#""variants": ["samurai"], "clues": 360"#, "would not need each other"),
        (r#""variants": ["butterfly", "diagonal"], "size": 6"#, "no digits can fill"),
        (r#""grids": [[0, 0]]"#, "two or more"),
    ];
    for (wishes, reason) in cases {
        let error = Generator::new(&request(wishes), "").unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
}
