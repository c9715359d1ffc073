//! What setters use: `generate --template`, the marks that `check` can spare, and `candidates`.

use serde_json::json;

use crate::support::*;

const DRAWING: &str = r#"{"size": 6, "cages": [{"cells": [0, 1, 6]}],
    "constraints": [{"kind": "thermo", "cells": ["r6c1", "r5c2", "r4c3", "r4c4"]}]}"#;

#[test]
fn a_template_is_filled_in_for_records_tables_and_books() {
    let folder = Folder::with(&[("drawing.json", DRAWING)]);
    let record = folder.run("generate --template drawing.json -d easy --seed 1").ends(0).record();
    assert_eq!(record["constraints"], json!([{"kind": "thermo", "cells": [30, 25, 20, 21]}]));
    assert_eq!(record["cages"][0]["cells"], json!([0, 1, 6]));
    folder.run("generate --template drawing.json -d easy --seed 1 -o one.csv").ends(0);
    let read = folder.run("solve one.csv -f jsonl").ends(0).record();
    assert_eq!((&read["solution"], &read["cages"]), (&record["solution"], &record["cages"]));
    folder.run("book --template drawing.json -n 2 -o book.pdf").ends(0);
    folder.run("generate --template drawing.json -o drawing.json").ends(2).complains("replaced");
    folder.run("generate --template missing.json").ends(2).complains("cannot read the template");
}

#[test]
fn check_names_the_marks_that_can_go() {
    let puzzle = json!({"puzzle": ".2.4.4.221434321", "constraints": [
        {"kind": "thermo", "cells": [0, 1]}, {"kind": "even", "cells": [3]}]});
    let text = puzzle.to_string();
    feed("check", &text).ends(0).prints("marks that can each go: the square in r1c4\n");
    feed("check --lang zh", &text).ends(0).prints("方块");
    let record = feed("check -f jsonl", &text).ends(0).record();
    assert_eq!(record["redundant_marks"], json!([{"kind": "even", "cells": [3]}]));
    let again = feed("solve -f jsonl", &record.to_string()).ends(0).record();
    assert!(again.get("redundant_marks").is_none());
}

#[test]
fn candidates_are_those_of_all_solutions() {
    let line = out("candidates .2.4.4.221434321 -f line");
    assert_eq!(line, "13 2 13 4 13 4 13 2 2 1 4 3 4 3 2 1\n");
    let record = run("candidates .2.4.4.221434321 -f jsonl").ends(0).record();
    assert_eq!(
        (&record["status"], &record["true_candidates"][0]),
        (&json!("multiple"), &json!([1, 3]))
    );
    run("candidates 11..............").ends(1).prints("r1c1");
}

#[test]
fn candidates_are_drawn_with_the_rules_of_the_puzzle() {
    run("candidates .2.4.4.221434321").ends(0).prints("│ 13 2  │ 13 4  │\n");
    let jigsaw = out("generate --variant jigsaw --size 6 --seed 1");
    feed("candidates", &jigsaw).ends(0).prints("Variant: jigsaw\n┏").prints("(1)");
}
