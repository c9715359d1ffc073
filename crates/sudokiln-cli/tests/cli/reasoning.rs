//! `rate`, `hint` and `explain`, and the language of results.

use serde_json::{Value, json};

use crate::support::*;

fn hint(options: &str) -> Value {
    run(&format!("hint {MEDIUM} -f jsonl {options}")).ends(0).record()
}

#[test]
fn a_rating_is_a_line_of_three_fields() {
    let rated = feed("rate", &format!("{MEDIUM}\n{EASY}\n{}\n", empty())).ends(1);
    let expected = format!("{MEDIUM}\t2.0\tmedium\n{EASY}\t1.5\teasy\n{}\t-\tmultiple\n", empty());
    assert_eq!(rated.out, expected);
}

#[test]
fn records_of_ratings_hold_the_effort() {
    let record = run(&format!("rate {MEDIUM} -f jsonl")).record();
    assert_eq!((&record["rating"], &record["difficulty"]), (&json!(2.0), &json!("medium")));
    assert!(record["techniques"]["hidden-single"].as_u64() > Some(0));
    assert!(record["minutes"].is_number() && record.get("rating_exact").is_none());
    run(&format!("rate {MEDIUM} -f csv"))
        .prints(",effort,")
        .prints(&format!(",{},", record["effort"]));
    run(&format!("rate {MEDIUM} -f text")).prints("Rating: 2.0").prints("fitted on");
}

#[test]
fn a_rating_cut_short_is_never_exact() {
    let ran = feed("rate --timeout 0.3", &format!("{HARDEST}\n").repeat(20_000)).ends(3);
    let exact = out(&format!("rate {HARDEST}"));
    let is_honest =
        |line: &str| line == exact.trim() || line.contains("+\t") || line.ends_with("unknown");
    assert!(ran.out.lines().all(is_honest));
}

#[test]
fn a_hint_gives_away_only_the_stages_asked_for() {
    assert_eq!(run(&format!("hint {MEDIUM} --stage look")).ends(0).lines().len(), 1);
    assert_eq!(run(&format!("hint {MEDIUM} --stage 2")).ends(0).lines().len(), 2);
    run(&format!("hint {MEDIUM}")).prints("Where: ").prints("Why: ").prints("[.]");
    assert!(hint("--stage look").get("steps").is_none());
    assert!(hint("")["steps"][0]["text"].is_string());
}

#[test]
fn entries_move_the_hint_on() {
    let first = &hint("")["steps"][0]["placements"][0];
    let (cell, digit) =
        (first["cell"].as_u64().unwrap() as usize, first["digit"].as_u64().unwrap());
    let listed = hint(&format!("--entries r{}c{}={digit}", cell / 9 + 1, cell % 9 + 1));
    assert_ne!(&listed["steps"][0]["placements"][0], first);
    let entry = [(cell, b'0' + digit as u8)];
    for line in [with(MEDIUM, &entry), with(&empty(), &entry)] {
        assert_eq!(hint(&format!("--entries {line}")), listed);
    }
    let record = json!({"puzzle": MEDIUM, "entries": with(&empty(), &entry)}).to_string();
    assert_eq!(feed("hint -f jsonl", &record).record()["steps"], listed["steps"]);
}

#[test]
fn mistakes_come_first() {
    let right = solution(MEDIUM).as_bytes()[1] - b'0';
    let wrong = right % 9 + 1;
    let entered = hint(&format!("--entries r1c2={wrong}"));
    assert_eq!(entered["hint"]["kind"], "wrong-entry");
    assert_eq!(entered["hint"]["mistakes"], json!([{"cell": 1, "digit": wrong}]));
    let erased = hint(&format!("--marks r1c2={wrong}"));
    assert_eq!(erased["hint"]["mistakes"], json!([{"cell": 1, "digit": right}]));
    let marks = out(&format!("convert {MEDIUM} -f pencilmarks"));
    let marked = feed(&format!("hint {MEDIUM} --marks - -f jsonl"), &marks).ends(0);
    assert_eq!(marked.record()["hint"]["kind"], "step");
}

#[test]
fn entries_that_do_not_fit_are_refused() {
    for entries in ["r1c1=4", "r10c1=4", "r1c2=A", "r1c2=12", SMALL, "missing.txt"] {
        assert_eq!(run(&format!("hint {MEDIUM} --entries {entries}")).ends(2).out, "", "{entries}");
    }
}

#[test]
fn an_explanation_numbers_its_steps_and_marks_their_cells() {
    let record = run(&format!("explain {MEDIUM} -f jsonl")).ends(0).record();
    let steps = record["steps"].as_array().unwrap();
    let brief = run(&format!("explain {MEDIUM} --brief"));
    let mut lines = brief.out.lines();
    for (at, step) in steps.iter().enumerate() {
        let line = lines.find(|line| line.starts_with(&format!("{}. ", at + 1))).unwrap();
        assert!(line.ends_with(step["text"].as_str().unwrap().lines().next().unwrap()));
    }
    assert!(!brief.out.contains('│'));
    run(&format!("explain {MEDIUM}")).prints("│[");
}

#[test]
fn the_language_comes_from_the_option_or_else_the_locale() {
    let is_chinese = |variables: &[(&str, &str)], arguments: &str| {
        let mut command = command(&format!("{arguments} {MEDIUM}"));
        command.envs(variables.iter().copied());
        finish(command, "").ends(0).out.chars().any(|symbol| ('一'..='鿿').contains(&symbol))
    };
    let chinese = ("LANG", "zh_CN.UTF-8");
    for command in ["check", "hint", "explain", "rate -f text", "count -f text"] {
        assert!(is_chinese(&[chinese], command) && !is_chinese(&[], command), "{command}");
    }
    assert!(is_chinese(&[], "check --lang zh") && !is_chinese(&[chinese], "check --lang en"));
    assert!(!is_chinese(&[chinese, ("LC_ALL", "C")], "check") && !is_chinese(&[chinese], "rate"));
    run("check --lang zh 1..1............").prints("1 在第1行重复（r1c1、r1c4）");
}
