//! No rule is dropped: each is applied, refused by name, or kept with a warning.

use serde_json::{Value, json};
use sudokiln::format::{Format, Record, parse, write};
use sudokiln::solve::NotUnique;
use sudokiln::{Cage, Cell, Grid, Limit, Mark, MarkKind, Puzzle, Rules, RulesError, Variant};

use crate::support::{
    Dice, PUZZLE, assert_refused, document, one, options, read, rows, shape, shared,
};

fn pad(extra: Value) -> String {
    let cell = |c: char| c.to_digit(10).map_or(json!({}), |digit| json!({"value": digit}));
    let cells: Vec<Vec<_>> =
        rows(PUZZLE).lines().map(|row| row.chars().map(cell).collect()).collect();
    let regions: Vec<_> = (0..9).map(|at| square(at / 3 * 3, at % 3 * 3)).collect();
    let mut root = json!({"cells": cells, "regions": regions});
    root.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
    root.to_string()
}

fn square(top: usize, left: usize) -> Vec<[usize; 2]> {
    (0..9).map(|at| [top + at / 3, left + at % 3]).collect()
}

fn windows() -> [Vec<[usize; 2]>; 4] {
    [(1, 1), (1, 5), (5, 1), (5, 5)].map(|(top, left)| square(top, left))
}

#[test]
fn sudokupads_keys_are_read_or_refused() {
    for (extra, name) in [
        (json!({"global": ["nabner"]}), "nabner"),
        (json!({"metaData": {"norowcol": true}}), "norowcol"),
        (json!({"metadata": {"bgimage": "a.png"}}), "bgimage"),
        (json!({"novelty": [1]}), "novelty"),
        (json!({"cages": [{"value": "antiqueen: true"}]}), "antiqueen"),
        (json!({"cages": [{"cells": [[0, 0], [0, 1]], "value": "2:3"}]}), "plain sum"),
        (
            json!({"cages": [{"cells": [[2, 2], [2, 3], [3, 3]], "value": 9, "unique": false}]}),
            "repeat",
        ),
        (json!({"cages": [{"cells": [[0, 0]], "style": "fpRowIndexer"}]}), "fpRowIndexer"),
    ] {
        assert_refused(&pad(extra), name);
    }
    let cages = windows().map(|cells| json!({"cells": cells, "sum": 45, "style": "extraregion"}));
    assert_eq!(one(&pad(json!({"cages": cages}))).grid.rules().variants(), [Variant::Windoku]);
    assert_eq!(one(&pad(json!({"metaData": {"title": "T", "source": "me"}}))).title(), Some("T"));
}

#[test]
fn shading_is_windows_or_decoration_or_refused() {
    for (format, grid) in [(Format::Fpuzzles, "grid"), (Format::Ipuz, "puzzle")] {
        let shaded = |cells: &[[usize; 2]]| {
            let mut root: Value = serde_json::from_str(&document(format, json!({}))).unwrap();
            for &[row, column] in cells {
                match &mut root[grid][row][column] {
                    cell if cell.is_object() => cell["c"] = "#A8A8A8".into(),
                    cell => *cell = json!({"given": cell, "style": {"color": "A8A8A8"}}),
                }
            }
            root.to_string()
        };
        assert_eq!(one(&shaded(&windows().concat())).grid.rules().variants(), [Variant::Windoku]);
        assert!(one(&shaded(&[square(0, 3), square(3, 0)].concat())).grid.rules().is_classic());
        assert_refused(&shaded(&square(1, 1)), "shaded");
    }
}

#[test]
fn ipuz_names_its_variants_and_refuses_what_is_unknown() {
    let text = write(
        &Record::from(&Dice(1).variant(shape("3x3"), &[Variant::Diagonal], true)),
        Format::Ipuz,
    )
    .unwrap();
    assert!(text.contains("sudoku/diagonalsudoku#1") && text.contains("long diagonals"));
    assert_refused(&document(Format::Ipuz, json!({"com.example:lines": [[1, 2]]})), "lines");
    assert_refused(&document(Format::Ipuz, json!({"settings": {"noTouch": true}})), "noTouch");
    let styled = document(Format::Ipuz, json!({"styles": {"a": {"lessthan": "R"}}}));
    assert_refused(&styled.replace("[[0,", r#"[[{"style":"a"},"#), "lessthan");
}

#[test]
fn a_foreign_record_states_rules_in_its_own_way() {
    let with = |field: &str| format!(r#"{{"initial_board": "{PUZZLE}", {field}}}"#);
    assert!(one(&with(r#""type": "Sudoku X""#)).grid.rules().has(Variant::Diagonal));
    assert!(
        one(&with(r#""type": "Default9x9", "killerCages": null, "narrow": 1"#))
            .grid
            .rules()
            .is_classic()
    );
    assert_refused(&with(r#""type": "KenKen""#), "kenken");
    assert_refused(&with(r#""killerCages": "[{}]""#), "killerCages");
    assert_refused(&with(r#""visual_elements": "[{}]""#), "visual_elements");
    assert_refused(&format!(r#"{{"type": "diagonal", "list": ["{PUZZLE}"]}}"#), "type");
}

#[test]
fn prose_is_kept_and_warned_of() {
    let with = |prose: &str| document(Format::Fpuzzles, json!({"ruleset": prose}));
    for prose in [
        "Normal sudoku rules apply.",
        "Place the digits 1-9 once in each row, column and 3x3 box. Digits can't repeat in a row.",
        "Standard rules. Tip: narrow it down.",
    ] {
        assert_eq!(one(&with(prose)).rules_warning(), None, "{prose}");
    }
    for prose in [
        "Normal sudoku rules do not apply.",
        "Digits may repeat in a box.",
        "Place the digits 1-8 in each row.",
        "Each marked region also contains the digits 1 to 9 exactly once.",
        "Normal sudoku rules apply.\nDigits do not repeat on the diagonals.",
        "相邻格之和不是十",
    ] {
        let record = one(&with(prose)).record();
        assert!(record.rules_warning.as_ref().unwrap().contains("not applied"));
        for format in [Format::Jsonl, Format::Grid, Format::Ipuz, Format::SudokuPad] {
            let back = one(&write(&record, format).unwrap()).record();
            assert_eq!(
                (back.rules_text.as_deref(), &back.rules_warning),
                (Some(prose), &record.rules_warning)
            );
        }
    }
    let diagonal = parse(
        &with("Digits do not repeat on the diagonals."),
        &options(r#"{"variants": ["diagonal"]}"#),
    );
    assert_eq!(diagonal.unwrap().rules_warning(), None);
    assert_refused(&with("No king’s move apart."), "king");
    for text in [
        format!("Windoku 12\n{}", rows(PUZZLE)),
        format!("{}Rules: corners are odd\n", rows(PUZZLE)),
        format!(r#"{{"puzzle": "{PUZZLE}", "title": "Anti-Knight Sudoku"}}"#),
        format!(r#"{{"puzzle": "{PUZZLE}", "description": "Both diagonals hold 1-9"}}"#),
        format!("puzzle,rules\n{PUZZLE},Corners are odd"),
    ] {
        assert!(one(&text).rules_warning().is_some(), "{text}");
    }
}

#[test]
fn our_own_exports_state_their_rules_and_raise_no_warning() {
    for &variant in &Variant::ALL[..4] {
        let record = Record::from(&Dice(2).variant(shape("3x3"), &[variant], true));
        let text = write(&record, Format::Fpuzzles).unwrap();
        assert!(text.contains(r#""ruleset":"Normal sudoku rules apply. "#));
        assert_eq!(one(&text).record(), record);
    }
}

#[test]
fn a_sukakus_candidates_are_not_passed_over() {
    assert_eq!(one(&"12.......".repeat(81)).grid.rules().marks().len(), 81);
    assert!(one(&write(&one(PUZZLE).record(), Format::Sukaku).unwrap()).grid.rules().is_classic());
}

#[test]
#[ignore = "needs the outside data"]
fn with_data_no_published_puzzle_gets_a_wrong_verdict_without_a_word() {
    let path = shared("public/variants-unstated.jsonl");
    let solve =
        |grid: Grid| Puzzle::new(grid, Limit::default()).map(|it| it.solution().to_string()).ok();
    let text = std::fs::read_to_string(path).unwrap();
    assert_eq!(text.lines().count(), 91);
    for line in text.lines() {
        let row: Value = serde_json::from_str(line).unwrap();
        for entry in read(row["input"].as_str().unwrap()).into_iter().flatten() {
            let is_warned = entry.rules_warning().is_some();
            assert!(
                is_warned || solve(entry.grid).as_deref() == row["solution"].as_str(),
                "{}",
                row["name"]
            );
        }
    }
}

#[test]
#[ignore = "needs the outside data"]
fn with_data_published_puzzles_are_read_from_their_records_and_their_originals() {
    let path = shared("public/variants.jsonl");
    let (mut checked, mut failures) = (0, Vec::new());
    for line in std::fs::read_to_string(path).unwrap().lines() {
        let row: Value = serde_json::from_str(line).unwrap();
        let names = row["record"]["variants"].as_array().into_iter().flatten();
        if names.filter_map(Value::as_str).any(|name| name.parse::<Variant>().is_err()) {
            continue;
        }
        let grid = one(&row["record"].to_string()).grid;
        let solution = Grid::from_line(grid.rules().clone(), row["solution"].as_str().unwrap());
        assert_eq!(solution.unwrap().clashes(), [], "{}", row["name"]);
        // The hardest take seconds unoptimised, and are left to `scripts/bench variants`.
        match Puzzle::new(grid.clone(), Limit::work(100_000)) {
            Err(NotUnique::Unknown(_)) => {}
            verdict => {
                assert_eq!(verdict.unwrap().solution().to_string(), row["solution"]);
                checked += 1;
            }
        }
        let Some(input) = row["input"].as_str() else { continue };
        match read(input).remove(0) {
            Ok(entry) if entry.grid == grid => {}
            Ok(entry) => {
                let found =
                    Puzzle::new(entry.grid, Limit::default()).map(|it| it.solution().to_string());
                if found.ok().as_deref() != row["solution"].as_str() {
                    failures.push(format!("{}: another solution", row["name"]));
                }
            }
            Err(error) => failures.push(format!("{}: {error}", row["name"])),
        }
    }
    assert!(checked > 200 && failures.is_empty(), "{checked}\n{}", failures.join("\n"));
}

#[test]
fn words_that_change_a_rule_in_force_are_warned_of() {
    let dot = json!([{"cells": ["R1C1", "R1C2"]}]);
    let arrow = json!([{"cells": ["R1C1"], "lines": [["R1C1", "R1C2", "R1C3"]]}]);
    for (mut extra, prose, warns) in [
        (json!({"difference": dot}), "Not all dots are given.", false),
        (json!({"difference": dot}), "All possible dots are given.", true),
        (json!({"difference": dot, "nonconsecutive": true}), "All dots are given.", false),
        (json!({"arrow": arrow}), "Digits along an arrow sum to the circled digit.", false),
        (json!({"arrow": arrow}), "Digits do not repeat along an arrow.", true),
    ] {
        extra["ruleset"] = prose.into();
        assert_eq!(
            one(&document(Format::Fpuzzles, extra)).rules_warning().is_some(),
            warns,
            "{prose}"
        );
    }
}

#[test]
fn a_mark_that_is_laid_out_wrongly_is_not_dropped() {
    for extra in [
        json!({"thermometer": [{"cells": ["R1C1", "R1C2"]}]}),
        json!({"thermometer": [{"lines": ["R1C1", "R1C2"]}]}),
        json!({"thermometer": [["R1C1", "R1C2"]]}),
        json!({"thermometer": [{"lines": [["R1C1", "R1C2", "R2C2", "R1C1"]]}]}),
        json!({"quadruple": [{"cells": ["R1C1", "R1C2", "R2C1", "R2C2"], "values": "12"}]}),
    ] {
        assert!(read(document(Format::Fpuzzles, extra.clone()))[0].is_err(), "{extra}");
    }
    let clue = |digit: u8| json!({"kind": "pencilmark", "cells": [0], "digits": [digit]});
    let record = json!({"puzzle": PUZZLE, "constraints": [clue(2), clue(3)]}).to_string();
    assert!(read(record).remove(0).unwrap_err().message().contains("other digits"));
}

#[test]
fn cages_count_towards_the_limit_on_marks() {
    let pairs = (0..81).flat_map(|one| (0..one).map(move |other| [other, one].map(Cell::new)));
    let marks: Vec<_> = pairs.map(|cells| Mark::new(MarkKind::Cage, cells).with_value(9)).collect();
    let cage = Cage { sum: 1, cells: vec![Cell::new(80)] };
    let build =
        |count| Rules::builder().cages([cage.clone()]).marks(marks[..count].to_vec()).build();
    assert!(build(1999).is_ok());
    assert_eq!(build(2000), Err(RulesError::TooManyMarks { found: 2001 }));
}
