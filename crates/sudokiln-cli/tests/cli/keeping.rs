//! The user's fields, rules and files outlast every command, and no option is ignored.

use crate::support::*;

const COMMANDS: [&str; 11] = [
    "candidates",
    "solve",
    "count",
    "check",
    "rate",
    "hint",
    "explain",
    "convert",
    "canon",
    "dedupe",
    "minimize",
];

#[test]
fn every_command_keeps_foreign_fields() {
    let table = format!("id,Notes,author,status,rating,puzzle\n17,keep me,Ann,sold,4.2,{SMALL}\n");
    for command in COMMANDS {
        let folder = Folder::with(&[("a.csv", &table)]);
        // The second run reads what the first wrote.
        (0..2).for_each(|_| drop(folder.run(&format!("{command} a.csv -o a.csv")).ends(0)));
        let piped = feed(&format!("{command} -f tsv"), &table).ends(0).out;
        let direct = feed(&format!("{command} -f jsonl"), &table).ends(0).out;
        for text in [folder.read("a.csv"), piped, direct] {
            let record = feed("convert -f jsonl", &text).ends(0).record();
            assert_eq!(
                [&record["id"], &record["Notes"], &record["author"]],
                ["17", "keep me", "Ann"]
            );
            assert!(record["status"] == "sold" || record["source_status"] == "sold", "{text}");
            assert!(
                record["source_rating"].to_string().contains("4.2") && record["rating"] != 4.2,
                "{text}"
            );
        }
    }
}

#[test]
fn a_table_gets_the_fields_of_its_last_record() {
    let records =
        format!("{MEDIUM}\n{{\"puzzle\": \"{SMALL}\", \"late\": \"x\"}}\n{SMALL}\n{EASY}\n");
    let folder = Folder::with(&[("in", &records)]);
    finish(folder.command("dedupe -o out.csv"), &records).ends(0);
    let streamed = feed("dedupe -f csv", &records).ends(0).complains("second header").out;
    for (text, headers) in
        [(folder.run("dedupe in -f csv").out, 1), (folder.read("out.csv"), 1), (streamed, 2)]
    {
        assert_eq!(text.matches("puzzle,").count(), headers, "{text}");
        let read = feed("convert -f jsonl", &text).ends(0).records();
        assert!(read.len() == 3 && read[1]["late"] == "x" && read[2]["puzzle"] == EASY, "{text}");
    }
}

#[test]
fn rules_in_words_are_mentioned_beside_every_result() {
    let record = format!(r#"{{"puzzle": "{NEARLY_FULL}", "rules": "Corners are odd."}}"#);
    for command in COMMANDS {
        feed(command, &record).complains("not applied").complains("Corners are odd.");
        feed(&format!("{command} -f csv"), &record).prints("rules_warning");
    }
    feed("solve -f text", &record).prints("Multiple").prints("not applied");
    feed("render", &record).ends(0).complains("not applied");
}

#[test]
fn a_history_is_added_to_and_never_replaced() {
    for name in ["all.txt", "all.csv", "all.json", "all.jsonl", "all.opensudoku"] {
        let folder = Folder::with(&[]);
        let generate = format!("generate --seed 1 -n 2 --exclude {name} -o {name}");
        (0..2).for_each(|_| drop(folder.run(&format!("{generate} --append")).ends(0)));
        folder.run(&generate).ends(2).complains("--append");
        folder.run(&format!("generate --seed 1 -n 4 -o whole-{name}")).ends(0);
        assert_eq!(folder.read(name), folder.read(&format!("whole-{name}")));
    }
    let folder = Folder::with(&[("open.txt", EASY), ("other.csv", "id,puzzle\n")]);
    folder.run("generate --append -o open.txt").ends(0);
    assert_eq!(folder.read("open.txt").lines().map(str::len).collect::<Vec<_>>(), [81, 81]);
    folder.run("generate --append -o other.csv").ends(2).complains("does not start as");
    run("generate --append").ends(2).complains("-o");
}

#[test]
fn a_refused_run_appends_nothing_and_creates_no_file() {
    for name in ["all.json", "all.opensudoku", "all.csv", "all.txt"] {
        let folder = Folder::with(&[]);
        let refuse = || {
            for command in ["generate", "daily --date 2027-01-01"] {
                folder.run(&format!("{command} --clues 3 --append -o {name}")).ends(2);
            }
        };
        refuse();
        assert!(folder.names().is_empty(), "{name}");
        folder.run(&format!("generate -n 0 --append -o {name}")).ends(0);
        let without_items = folder.read(name);
        refuse();
        assert_eq!(folder.read(name), without_items);
        folder.run(&format!("generate --seed 1 -n 2 --append -o {name}")).ends(0);
        folder.run(&format!("generate --seed 1 -n 2 -o whole-{name}")).ends(0);
        assert_eq!(folder.read(name), folder.read(&format!("whole-{name}")));
    }
}

#[test]
fn the_advice_after_a_timeout_is_safe_to_follow() {
    let (folder, generate) =
        (Folder::with(&[]), "generate --minimal -n 999999999 --timeout 1 -o all.jsonl");
    let errors = folder.run(generate).ends(3).errors;
    let (first, advice) =
        (folder.read("all.jsonl"), errors.trim().split_once("again with").unwrap().1);
    folder.run(&format!("{generate} {advice}")).ends(3);
    let all = folder.read("all.jsonl");
    let records: Vec<serde_json::Value> =
        all.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    assert!(all.starts_with(&first) && all.len() > first.len());
    assert!(
        records
            .iter()
            .zip(0..)
            .all(|(it, index)| it["index"] == index && it["seed"] == records[0]["seed"])
    );
}

#[test]
fn what_a_killed_run_left_is_taken_over_unless_it_is_read() {
    let (left, kept) = ("out.unfinished-1.partial", "out.AbCdEf.partial");
    let folder = Folder::with(&[(left, MEDIUM), (kept, EASY)]);
    folder.run(&format!("convert {left} -o out")).ends(0);
    assert_eq!([folder.read("out").trim(), &folder.read(left)], [MEDIUM; 2]);
    let living = std::fs::File::open(folder.path().join(left)).unwrap();
    living.lock().unwrap();
    folder.run(&format!("convert {SMALL} -o out")).ends(0);
    // Wine unlocks the file, but reports an error.
    drop(living.unlock());
    assert_eq!(folder.read(left), MEDIUM);
    folder.run(&format!("convert {SMALL} -o out")).ends(0);
    assert_eq!(
        (folder.names(), folder.read("out").trim()),
        (vec!["out".into(), kept.into()], SMALL)
    );
}

#[test]
fn an_option_that_cannot_be_honoured_is_refused() {
    let folder = Folder::with(&[("in", SMALL)]);
    for (arguments, named) in [
        ("book -n 1 --symbols a-p -o x.pdf", "--symbols"),
        ("book -n 1 --answers none --answers-per-page 4 -o x.pdf", "--answers-per-page"),
        ("book -n 1 -o x.eps", "eps"),
        ("generate -o x.xlsx", "xlsx"),
        ("generate --effort", "--effort"),
        ("render in --font a.ttf", "--font"),
        ("completions bash -f json", "--format"),
    ] {
        folder.run(arguments).ends(2).complains(named);
    }
    assert_eq!(folder.names(), ["in"]);
}

#[test]
fn a_back_end_that_cannot_be_used_is_refused() {
    let solve = |backend: &str, options: &str| {
        let mut solve = command(&format!("solve {SMALL} {options}"));
        solve.env("SUDOKILN_BACKEND", backend);
        finish(solve, "")
    };
    solve("nope", "").ends(2).complains("no back end \"nope\"").complains("portable");
    solve("nope", "--lang zh").ends(2).complains("没有名为“nope”的后端");
    for backend in ["portable", ""] {
        assert_eq!(solve(backend, "").ends(0).out, "1234342143122143\n");
    }
}

#[test]
fn a_pattern_may_be_a_sheet_or_have_comments() {
    let generate = |pattern: &str| feed("generate --seed 1 --pattern -", pattern).ends(0).out;
    let expected = generate("x..x\n.x..\n..x.\nx..x\n");
    for pattern in [
        "x,,,x\n,x,,\n,,x,\nx,,,x\n",
        "Cross;;;;\r\n;;;;\r\n;x;;;x\r\n;;x;;\r\n;;;x;\r\n;x;;;x\r\n",
        "x\t\t\tx\n\tx\n\t\tx\nx\t\t\tx\n",
        "# a 4x4 cross\n#..#\n.#..\n// middle\n..#.\n#..#\n",
    ] {
        assert_eq!(generate(pattern), expected, "{pattern}");
    }
}
