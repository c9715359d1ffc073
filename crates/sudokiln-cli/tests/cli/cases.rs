//! The kinds of input that have broken other Sudoku programs.

use serde_json::json;

use crate::support::*;

fn assert_multiple(puzzle: &str) {
    let ran = run(&format!("solve {puzzle}")).ends(1).complains("Multiple solutions");
    assert_eq!(ran.out, "multiple\n");
    let record = run(&format!("solve -f jsonl {puzzle}")).record();
    let [first, second] = [0, 1].map(|which| record["solutions"][which].as_str().unwrap());
    let pairs = first.bytes().zip(second.bytes()).enumerate();
    let cells: Vec<_> = pairs.filter(|(_, (a, b))| a != b).map(|(cell, _)| cell).collect();
    assert!(!cells.is_empty() && record["differences"] == json!(cells));
    assert!(puzzle.len() != 81 || completes(puzzle, first) && completes(puzzle, second));
    assert!(record.get("solution").is_none());
}

/// Every step of the path agrees with the solution, and together they reach it.
fn assert_explained(puzzle: &str) {
    let record = run(&format!("explain -f jsonl {puzzle}")).ends(0).record();
    let solution = record["solution"].as_str().unwrap();
    assert!(completes(puzzle, solution));
    let mut placed = 0;
    for step in record["steps"].as_array().unwrap() {
        for (list, is_true) in [("placements", true), ("eliminations", false)] {
            for candidate in step[list].as_array().unwrap() {
                let digit = solution.as_bytes()[candidate["cell"].as_u64().unwrap() as usize];
                assert_eq!(candidate["digit"] == digit - b'0', is_true, "{step}");
                placed += usize::from(is_true);
            }
        }
    }
    assert_eq!(placed, puzzle.matches('.').count());
}

#[test]
fn nearly_full_yet_two_solutions() {
    let puzzle = NEARLY_FULL;
    assert_multiple(puzzle);
    assert_eq!(run(&format!("count {puzzle}")).ends(1).out, "2\n");
    let drawn = run(&format!("solve --format grid {puzzle}")).out;
    assert_eq!(drawn.matches('[').count(), 8, "four cells are marked in each of two grids");
}

#[test]
fn a_4x4_with_two_solutions() {
    assert_multiple(".2.4.4.221434321");
    assert_eq!(run("count .2.4.4.221434321").out, "2\n");
}

#[test]
fn a_clash_in_a_sparse_grid_is_named() {
    let puzzle = with(&empty(), &[(13, b'4'), (76, b'4'), (40, b'2')]);
    let ran =
        run(&format!("solve {puzzle}")).ends(1).complains("4 repeats in column 5 (r2c5, r9c5)");
    assert_eq!(ran.out, "none\n");
}

#[test]
fn a_clash_among_givens_whose_blanks_could_be_filled() {
    // Its one blank can still take its digit.
    let full = solution(MEDIUM);
    let puzzle = with(&full, &[(1, full.as_bytes()[0]), (80, b'.')]);
    run(&format!("solve {puzzle}")).ends(1).prints("none").complains("(r1c1, r1c2)");
    run(&format!("check {puzzle}")).ends(1).prints("valid: no").prints("3 repeats in row 1");
}

#[test]
fn sparse_and_slow_for_plain_backtracking() {
    // The last row leaves its first cell only a 1, which a search from the top learns very late.
    assert_multiple(&format!("{}.23456789", ".".repeat(72)));
}

#[test]
fn givens_that_look_like_an_avoidable_rectangle() {
    assert_explained(RECTANGLE);
}

#[test]
fn beyond_ordinary_techniques() {
    assert!(completes(HARDEST, &solution(HARDEST)));
    let hint = run(&format!("hint -f jsonl {HARDEST}")).ends(0).record();
    assert!(!hint["steps"].as_array().unwrap().is_empty());
}

#[test]
fn the_empty_grid() {
    assert_multiple(&empty());
    for command in ["rate", "hint", "explain", "minimize", "check"] {
        run(&format!("{command} {}", empty())).ends(1);
    }
    let counted = run(&format!("count {}", empty())).complains("--limit");
    assert_eq!(counted.out, "100000\n");
}
