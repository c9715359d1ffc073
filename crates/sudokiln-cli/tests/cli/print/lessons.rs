//! Lessons, and the chapter on solving.

use serde_json::Value;

use super::reader::Pdf;
use super::{make, puzzles, records};
use crate::support::*;

/// The label of the first column, which only a position has.
const COLUMNS: &str = "c1 c2 c3";

#[test]
fn a_lesson_has_a_worked_example_positions_and_their_steps() {
    let (folder, pdf) = make("-n 2 --technique x-wing --lesson");
    let (records, pages) = (records(&folder, "b.jsonl"), pdf.pages());
    assert_eq!((records.len(), pages.len()), (3, 3));
    assert!(records[0]["book"]["number"].is_null() && records[2]["book"]["number"] == 2);
    assert!(pages[0].starts_with("X-wing What to look for") && pages[1].starts_with("Name Date"));
    let squeezed = |text: &str| text.replace(' ', "");
    for (record, page) in records.iter().zip([0, 2, 2]) {
        let explained =
            run(&format!("explain {} --format jsonl", record["puzzle"].as_str().unwrap())).record();
        let step =
            explained["steps"].as_array().unwrap().iter().find(|it| it["technique"] == "x-wing");
        assert!(
            squeezed(&pages[page]).contains(&squeezed(step.unwrap()["text"].as_str().unwrap()))
        );
    }
    // Cell by cell, a position has its digit or else its candidates.
    for practice in records[1..].iter().map(|record| &record["practice"]) {
        let cells = practice["position"]
            .as_str()
            .unwrap()
            .chars()
            .zip(practice["candidates"].as_array().unwrap());
        let shown = cells.map(|(digit, candidates)| match digit {
            '.' => candidates.as_array().unwrap().iter().map(Value::to_string).collect(),
            digit => digit.to_string(),
        });
        assert!(pdf.digits_in_order(2).contains(&shown.collect::<String>()));
    }
}

#[test]
fn the_chapter_on_solving_has_the_techniques_that_the_puzzles_need() {
    let (folder, pdf) = make("-n 4 -d hard --how-to-solve");
    let explained = folder.run("explain b.jsonl --format jsonl").ends(0).records();
    let steps: Vec<_> = explained.iter().flat_map(|it| it["steps"].as_array().unwrap()).collect();
    let text = pdf.pages().join(" ");
    for technique in run("techniques --format jsonl").records() {
        let is_needed = steps.iter().any(|step| step["technique"] == technique["name"]);
        let heading = format!(" {} What to look for", technique["title"].as_str().unwrap());
        assert_eq!(text.contains(&heading), is_needed, "{heading}");
    }
    assert!(pdf.bookmarks().iter().any(|(name, _)| name == "How to solve"));
}

#[test]
fn a_lesson_has_as_many_steps_on_a_page_as_asked() {
    let pages = |options| make(&format!("-n 4 --technique pointing --lesson {options}")).1.pages();
    assert_eq!([pages("").len(), pages("--answers-per-page 1").len()], [3, 6]);

    // Beside ordinary puzzles, a number that is too high for steps holds for those puzzles alone.
    let plan = "seed = 1\nanswers-per-page = 20\n[[section]]\ncount = 20\n\
                [[section]]\ncount = 4\nlesson = true\ntechnique = 'pointing'";
    let folder = Folder::with(&[("p.toml", plan)]);
    folder.run("book p.toml -o b.pdf").ends(0);
    let all = records(&folder, "b.manifest.jsonl");
    assert_eq!(all[0]["book"]["answer_page"], all[19]["book"]["answer_page"]);
}

#[test]
fn a_lesson_can_be_made_from_a_file() {
    let lines = out("generate -n 3 --technique naked-pair --seed 1");
    let folder = Folder::with(&[("own.txt", &lines)]);
    folder.run("book own.txt --technique naked-pair --lesson -o b.pdf --manifest b.jsonl").ends(0);
    assert_eq!(puzzles(&folder, "b.jsonl"), lines.lines().collect::<Vec<_>>());
    let pages = Pdf::open(&folder, "b.pdf").pages();
    assert!(pages[0].starts_with("Naked pair What to look for"));
    assert_eq!(pages[1].matches(COLUMNS).count(), 2);
    let wrong = folder.run("book own.txt --technique jellyfish --lesson -o b.pdf");
    wrong.ends(2).complains("puzzle 1 of the lesson is solved without jellyfish");
}

#[test]
fn the_hidden_singles_of_a_lesson_lie_in_boxes_rows_and_columns() {
    let text = make("-n 6 --technique hidden-single --lesson").1.pages().join(" ");
    for house in ["In box", "In row", "In column"] {
        assert!(text.contains(house), "{house}");
    }
}

#[test]
fn the_key_explains_only_what_is_drawn_and_is_never_dropped() {
    let sentences =
        ["Boxes are numbered", "in squares", "dark discs", "A struck", "dashed outline"];
    let cases = [
        ("hidden-single", [true, true, false, false, false]),
        ("naked-pair", [true, false, true, true, false]),
        ("direct-pointing --large-print --paper 6x9", [true, false, true, true, true]),
    ];
    for (options, expected) in cases {
        let pages = make(&format!("-n 1 --style book --lesson --technique {options}")).1.pages();
        let text = pages.join(" ");
        assert_eq!(sentences.map(|it| text.contains(it)), expected, "{options}");
        let example = pages.iter().find(|page| page.contains("A worked example")).unwrap();
        assert!(example.contains(COLUMNS) && example.contains("So "), "{example}");
    }
}

#[test]
fn in_the_chapter_on_solving_each_picture_faces_its_words() {
    for options in ["--paper 6x9", "--large-print --paper 6x9", "--large-print --paper letter"] {
        let (_folder, pdf) = make(&format!("-n 12 -d hard --how-to-solve {options}"));
        let marks = pdf.bookmarks();
        let at = marks.iter().position(|(name, _)| name == "How to solve").unwrap();
        let (first, end) = (marks[at].1 as usize, marks[at + 1].1 as usize);
        let pages = &pdf.pages()[first - 1..end - 1];
        assert!(
            pages.iter().all(|it| it.is_empty() || it.starts_with("How to solve")),
            "{pages:?}"
        );
        // The chapter begins on the right, so its later pages pair up as they lie open.
        assert_eq!(first % 2, 1);
        for spread in pages[1..].chunks(2).map(|pages| pages.join(" ")) {
            let counts =
                ["What to look for", COLUMNS, "From puzzle"].map(|it| spread.matches(it).count());
            assert_eq!(counts, [counts[0]; 3], "{options}: {spread}");
        }
        assert_eq!(pages.join(" ").matches("If some digits of a house").count(), 1);
    }
}

#[test]
fn a_killer_example_shows_only_the_candidates_that_matter() {
    let pages = make("-n 1 --variant killer --technique cage-combination --lesson").1.pages();
    let digits = |page: &str| page.chars().filter(char::is_ascii_digit).count();
    assert!(pages[0].contains("only the cells that matter"));
    assert!(digits(&pages[2]) + 50 < digits(&pages[1]), "{pages:?}");
}

#[test]
fn a_large_print_position_with_cages_has_cells_as_large_as_a_puzzle() {
    let order = "book -n 2 --technique cage-combination --variant killer --lesson --large-print";
    let ran = Folder::with(&[]).run(&format!("{order} --paper 6x9 --style book -o b.pdf")).ends(2);
    assert!(ran.errors.contains("the least is 14.0 mm"), "{}", ran.errors);
}

#[test]
fn the_task_follows_the_worked_example_over_page_breaks() {
    let order = "-n 2 --technique hidden-single --lesson --large-print --paper 6x9 --style book";
    let text = make(order).1.pages().join(" ");
    assert!(text.find("A worked example").unwrap() < text.find("Find this technique").unwrap());
}
