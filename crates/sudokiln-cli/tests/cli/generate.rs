//! `generate` and `daily`.

use std::collections::BTreeSet;

use serde_json::json;

use crate::support::*;

fn different(text: &str) -> usize {
    text.lines().collect::<BTreeSet<_>>().len()
}

#[test]
fn the_default_is_a_symmetric_medium_puzzle_that_its_seed_repeats() {
    let ran = run("generate").ends(0).complains("generator: 1");
    let puzzle = ran.out.trim();
    assert!(completes(puzzle, &solution(puzzle)));
    assert!(puzzle.chars().zip(puzzle.chars().rev()).all(|(a, b)| (a == '.') == (b == '.')));
    run(&format!("rate {puzzle}")).prints("\tmedium\n");
    let seed = ran.errors.split_whitespace().nth(1).unwrap();
    let again = run(&format!("generate --seed {seed} --generator 1")).ends(0);
    assert_eq!((again.out.trim(), again.errors.as_str()), (puzzle, ""));
    assert_ne!(out("generate"), ran.out);
}

#[test]
fn neither_threads_nor_start_change_a_puzzle() {
    for options in ["--minimal", "--difficulty easy", "--size 6 --repeats"] {
        let command = format!("generate --seed 7 {options}");
        let all = out(&format!("{command} -n 520 --threads 1"));
        assert_eq!(out(&format!("{command} -n 520 --threads 5")), all);
        let some = run(&format!("{command} --start 500 -n 10"));
        assert_eq!(some.lines(), all.lines().skip(500).take(10).collect::<Vec<_>>());
    }
}

#[test]
fn a_record_holds_what_reproduces_it() {
    let record = run("generate --seed 种子 --start 3 --clues 30 -f jsonl --effort").record();
    assert_eq!(
        [&record["seed"], &record["index"], &record["clues"]],
        [&json!("种子"), &json!(3), &json!(30)]
    );
    assert_eq!(record["request"]["clues"], json!([30, 30]));
    assert!(record["effort"].is_number() && record["rating"].is_number());
    assert_eq!(record["puzzle"], out("generate --seed 种子 --start 3 --clues 30").trim());
}

#[test]
fn a_seed_may_look_like_an_option_or_a_puzzle() {
    for seed in ["-x", "-1234567890123456789"] {
        assert_eq!(run(&format!("generate --seed {seed} -f jsonl")).ends(0).record()["seed"], seed);
    }
}

#[test]
fn json_is_one_array_of_any_length() {
    for count in [0, 1, 300] {
        let ran = run(&format!("generate --seed 1 --minimal -f json -n {count}")).ends(0);
        assert_eq!(ran.record().as_array().unwrap().len(), count);
    }
}

#[test]
fn a_pipe_never_loses_the_rules() {
    for rules in
        ["--variant diagonal", "--box 3x2", "--size 6 --variant jigsaw", "--variant killer"]
    {
        let made = run(&format!("generate --seed 1 {rules}")).ends(0);
        let solved = feed("solve", &made.out).ends(0);
        assert_eq!(solved.record()["solution"], made.record()["solution"]);
    }
    for variant in ["jigsaw", "killer"] {
        let refused =
            run(&format!("generate --variant {variant} -f line")).ends(2).complains(variant);
        assert_eq!(refused.out, "");
    }
    let line = out("generate --seed 1 --variant diagonal -f line");
    assert_eq!(feed("count --variant diagonal", &line).ends(0).out, "1\n");
}

#[test]
fn a_wrong_request_ends_with_status_2_and_no_output() {
    let requests = [
        ("--size 7", "4, 6, 8, 9"),
        ("--clues 16", "17"),
        ("--size 4 --difficulty hard", "4x4"),
        ("--difficulty tricky", "beginner"),
        ("--generator 99", "99"),
        ("--threads 0", "--threads"),
        ("--timeout nan", "seconds"),
        ("--pattern missing.txt", "missing.txt"),
        ("-n 2 --start 18446744073709551615", "indices"),
        ("-n 2 -f sdk", "one puzzle"),
    ];
    for (options, reason) in requests {
        assert_eq!(run(&format!("generate {options}")).ends(2).complains(reason).out, "");
    }
}

#[test]
fn a_pattern_file_places_the_clues() {
    let picture = MEDIUM.replace(|symbol| symbol != '.', "x");
    let rows: Vec<_> = (0..9).map(|row| &picture[row * 9..][..9]).collect();
    let folder = Folder::with(&[("shape", &rows.join("\n"))]);
    let made = folder.run("generate --pattern shape --seed 1").ends(0).out;
    assert_eq!(made.trim().replace(|symbol| symbol != '.', "x"), picture);
    // As Windows PowerShell's `>` saves it.
    let wide = format!("\u{feff}{}", rows.join("\r\n"));
    let wide: Vec<u8> = wide.encode_utf16().flat_map(u16::to_le_bytes).collect();
    std::fs::write(folder.path().join("wide"), wide).unwrap();
    assert_eq!(folder.run("generate --pattern wide --seed 1").ends(0).out, made);
    assert_eq!(feed("generate --pattern - --seed 1", &picture).ends(0).out, made);
}

#[test]
fn small_sizes_skip_repeats_but_keep_their_indices() {
    let command = "generate --size 4 --full --seed 1";
    let with_repeats = run(&format!("{command} -n 2000 --repeats")).ends(0);
    let records = run(&format!("{command} -n 200 -f jsonl")).ends(0).records();
    for record in &records {
        let index = record["index"].as_u64().unwrap() as usize;
        let first = with_repeats.lines().iter().position(|line| record["puzzle"] == *line);
        assert_eq!(first, Some(index));
    }
    assert_eq!(records.len(), 200);
}

#[test]
fn a_size_that_runs_out_says_so() {
    let all =
        run("generate --size 4 --full -n 300").ends(3).complains("288 of 300").complains("run out");
    assert_eq!((all.lines().len(), different(&all.out)), (288, 288));
    let classes = run("generate --size 4 --full -n 3 --distinct").ends(3).complains("2 of 3");
    let folder = Folder::with(&[("both", &classes.out)]);
    folder.run("generate --size 4 --full --exclude both").ends(3).complains("run out");
}

#[test]
fn exclusions_are_skipped_in_any_disguise() {
    let all = run("generate --seed 1 -n 8");
    let all = all.lines();
    let (first, second) = (format!("{}\n{}\n", all[0], disguise(all[2])), disguise(all[3]));
    let folder = Folder::with(&[("a", &first), ("b", &second), ("new", ""), ("bad", &all[0][1..])]);
    let rest = folder.run("generate --seed 1 -n 4 --exclude a --exclude b --exclude new").ends(0);
    assert_eq!(rest.lines(), [all[1], all[4], all[5], all[6]]);
    for file in ["bad", "missing"] {
        assert_eq!(
            folder.run(&format!("generate --exclude {file}")).ends(1).complains(file).out,
            ""
        );
    }
}

#[test]
fn a_timeout_keeps_a_true_beginning() {
    let ran = run("generate --seed 1 --minimal -n 999999999999 --timeout 0.5 -f json");
    let records = ran.ends(3).complains("out of time").record();
    let puzzles = records.as_array().unwrap().iter().map(|it| it["puzzle"].as_str().unwrap());
    let whole = run(&format!("generate --seed 1 --minimal -n {}", puzzles.len()));
    assert_eq!(puzzles.collect::<Vec<_>>(), whole.lines());
}

#[test]
fn a_timeout_ends_a_single_long_search() {
    assert_eq!(run("generate --size 25 --minimal --seed 1 --timeout 0.2").ends(3).out, "");
}

#[test]
fn the_daily_puzzle_follows_the_date_alone() {
    let in_zone = |zone, arguments| {
        let mut command = command(arguments);
        command.env("TZ", zone);
        finish(command, "").ends(0)
    };
    let puzzle = in_zone("<+14>-14", "daily --date 2030-01-31").out;
    assert_eq!(in_zone("<-12>12", "daily --date 2030-01-31").out, puzzle);
    assert_ne!(out("daily --date 2030-02-01"), puzzle);
    assert_ne!(out("daily --date 2030-01-31 --seed club"), puzzle);
    run("daily --date 2030-02-30").ends(2);

    let today = in_zone("<+14>-14", "daily");
    let date = today.errors.trim().strip_prefix("date: ").unwrap();
    assert_eq!(out(&format!("daily --date {date}")), today.out);
    assert_ne!(in_zone("<-12>12", "daily").errors, today.errors);
}

#[test]
fn listed_techniques_can_be_practised() {
    let listed = run("techniques --practice -f line").ends(0);
    assert!(listed.lines().contains(&"x-wing"));
    run("techniques").prints("* x-wing");
    let record = run("generate --technique x-wing --seed 1 -f jsonl").ends(0).record();
    let position = record["practice"]["position"].as_str().unwrap();
    let drawn = run("generate --technique x-wing --seed 1 -f grid").prints(position);
    assert_eq!(record["puzzle"], feed("convert", &drawn.out).ends(0).out.trim());
}
