//! What the pages of a book hold.

use std::collections::BTreeSet;
use std::fs;

use serde_json::{Value, json};
use sudokiln::Variant;
use sudokiln::explain::Language;

use super::reader::{Pdf, Printed, installed_font};
use super::{make, number, puzzles, records};
use crate::support::*;

const PLAN: &str = include_str!("../../fixtures/plan-v1.toml");
const MANIFEST: &str = include_str!("../../fixtures/manifest-v1.jsonl");

/// Compares each puzzle and each answer, cell by cell, with the manifest.
fn compare(puzzles: &[Printed], answers: &[Printed], records: &[Value]) {
    assert_eq!((puzzles.len(), answers.len()), (records.len(), records.len()));
    for (at, record) in records.iter().enumerate() {
        let (puzzle, answer, book) = (&puzzles[at], &answers[at], &record["book"]);
        let size = number(&record["size"]);
        assert_eq!([puzzle.number, answer.number, number(&book["number"])], [at + 1; 3]);
        assert_eq!(
            [puzzle.page, answer.page],
            [number(&book["page"]), number(&book["answer_page"])]
        );
        assert_eq!(puzzle.line(size), record["puzzle"], "{puzzle:?}");
        assert_eq!(answer.line(size), record["solution"], "{answer:?}");
        assert!(puzzle.remark.to_lowercase().ends_with(record["difficulty"].as_str().unwrap()));
        assert!(answer.remark.ends_with(&format!(" {}", puzzle.page)), "{answer:?}");
        let cages = record["cages"].as_array().into_iter().flatten();
        let sums = cages.map(|it| (number(&it["cells"][0]), it["sum"].as_u64().unwrap()));
        assert_eq!(puzzle.sums(size), sums.collect());
    }
}

fn compare_whole(pdf: &Pdf, records: &[Value]) {
    let grids = pdf.grids();
    let (puzzles, answers) = grids.split_at(records.len());
    compare(puzzles, answers, records);
    for (puzzle, answer) in puzzles.iter().zip(answers) {
        assert_eq!(puzzle.note, format!("Answer on page {}", answer.page));
    }
}

#[test]
fn piped_puzzles_are_printed_in_order_with_their_answers() {
    let (lines, folder) = (out("generate -n 30 --seed piped"), Folder::with(&[]));
    finish(folder.command("book -o b.pdf --title Spring"), &lines).ends(0);
    assert_eq!(folder.names(), ["b.manifest.jsonl", "b.pdf"]);
    assert_eq!(puzzles(&folder, "b.manifest.jsonl"), lines.lines().collect::<Vec<_>>());
    let (pdf, records) = (Pdf::open(&folder, "b.pdf"), records(&folder, "b.manifest.jsonl"));
    compare_whole(&pdf, &records);
    let text = |record: &Value, field: &str| record[field].as_str().unwrap().to_owned();
    assert!(records.iter().all(|it| completes(&text(it, "puzzle"), &text(it, "solution"))));

    let pages = pdf.pages();
    assert_eq!((pages[0].as_str(), pages.len()), ("Spring 30 puzzles · Medium", 14));
    assert!(pages[1].starts_with("How to play") && !pages[1].contains("Variations"));
    assert!((2..=13).all(|page| pages[page - 1].ends_with(&format!(" {page}"))));
    let marks = [("How to play".into(), 2), ("Medium".into(), 3), ("Answers".into(), 11)];
    assert_eq!(pdf.bookmarks(), marks);
}

#[test]
fn every_layout_and_paper_holds_its_puzzles_within_the_margins() {
    let layouts = [
        (1, "a5", 16, [5.83, 8.27]),
        (2, "6x9", 9, [6.0, 9.0]),
        (4, "7x10", 9, [7.0, 10.0]),
        (6, "8x10", 9, [8.0, 10.0]),
        (9, "8.5x11", 9, [8.5, 11.0]),
        (12, "a4", 9, [8.27, 11.69]),
        (20, "letter", 6, [8.5, 11.0]),
        (6, "254x180mm", 4, [10.0, 7.09]),
    ];
    for (per_page, paper, size, inches) in layouts {
        let (folder, pdf) = make(&format!(
            "-n {} --per-page {per_page} --paper {paper} --size {size} -d easy --style book --margin 0.25",
            per_page + 1
        ));
        let records = records(&folder, "b.jsonl");
        compare_whole(&pdf, &records);
        assert_eq!(records.iter().filter(|it| it["book"]["page"] == 3).count(), per_page);
        for page in 1..=pdf.pages().len() {
            let image = pdf.image(page);
            assert!(
                image.inches().iter().zip(inches).all(|(a, b)| (a - b).abs() < 0.02),
                "{paper}"
            );
            let margins = image.margins();
            assert!(margins.iter().all(|&it| it >= 0.25), "{paper}, page {page}: {margins:?}");
            assert!(margins[1 - page % 2] >= 0.375, "{paper}, page {page}: {margins:?}");
        }
    }
}

#[test]
fn the_inside_margin_follows_the_page_count_and_changes_sides() {
    for (pages, inside) in [(150, 0.375), (152, 0.5), (302, 0.625), (502, 0.75), (702, 0.875)] {
        let options = "--size 6 -d easy --per-page 1 --paper 6x9 --margin 0.25 --answers none";
        let (_folder, pdf) = make(&format!("-n {} {options}", pages - 2));
        assert_eq!(pdf.pages().len(), pages);
        let ([left, right, ..], [back_left, back_right, ..]) =
            (pdf.image(3).margins(), pdf.image(4).margins());
        for (found, least) in
            [(left, inside), (back_right, inside), (right, 0.25), (back_left, 0.25)]
        {
            assert!((least..least + 0.04).contains(&found), "{pages} pages: {found} for {least}");
        }
    }
}

#[test]
fn variants_are_drawn_and_explained() {
    let (folder, pdf) = make("-n 1 --variant jigsaw,diagonal -d easy --style book");
    let (record, grid) = (&records(&folder, "b.jsonl")[0], &pdf.grids()[0]);
    let (image, regions) = (pdf.image(grid.page), &record["regions"]);
    for (row, column) in (0..9).flat_map(|row| (0..8).map(move |column| (row, column))) {
        let (x, y, cell) = (column as f64, row as f64, row * 9 + column);
        let is_thick = grid.darkest(&image, 9, (x + 1.0, y + 0.5), 0.08) < 40;
        assert_eq!(is_thick, regions[cell] != regions[cell + 1], "cell {cell}");
        let is_on_line = grid.darkest(&image, 9, (x + 0.15, y + 0.15), 0.02) < 240;
        assert_eq!(is_on_line, row == column, "cell {cell}");
        let is_on_line = grid.darkest(&image, 9, (x + 0.85, y + 0.15), 0.02) < 240;
        assert_eq!(is_on_line, row + column == 8, "cell {cell}");
    }
    let text = pdf.pages().join(" ");
    assert!(
        text.contains("Jigsaw puzzles")
            && text.contains("Diagonal puzzles")
            && !text.contains("Killer")
    );

    let (_folder, pdf) = make("-n 1 --variant windoku -d easy");
    let (grid, image) = (&pdf.grids()[0], pdf.image(1));
    for cell in 0..81 {
        let corner = (f64::from(cell % 9) + 0.15, f64::from(cell / 9) + 0.15);
        let is_window = cell % 9 % 4 != 0 && cell / 9 % 4 != 0;
        assert_eq!(grid.darkest(&image, 9, corner, 0.0) < 240, is_window, "cell {cell}");
    }
}

#[test]
fn every_variant_is_printed_with_its_rule_and_an_example() {
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    for &variant in Variant::ALL.iter().filter(|&&it| it != Variant::Overlap) {
        let (_folder, pdf) = make(&format!("-n 1 --variant {variant} -d easy --answers none"));
        let (text, rule) = (squeezed(&pdf.pages()[0]), Language::English.variant_rule(variant));
        // The example stands beside the rule, so its digits may come between the rule's lines.
        let opening: String = rule.split_whitespace().take(2).collect();
        assert!(text.contains(&opening) && text.contains("Example"), "{text}");
    }
}

#[test]
fn the_example_of_overlapping_grids_has_their_own_layout() {
    let has_ink_at_top_right = |grids| {
        let image = make(&format!("-n 1 --grids {grids} -d easy --answers none")).1.image(1);
        image.greys_within([7.4, 1.22], [7.6, 1.36]) != [255]
    };
    assert!(has_ink_at_top_right("3,0,0,6") && !has_ink_at_top_right("0,0,3,6"));
}

#[test]
fn rules_close_up_where_a_sheet_has_no_room_for_their_paragraphs() {
    let order = "-n 1 --variant diagonal,windoku -d easy --style worksheet --paper 6x9 --per-page";
    let [roomy, tight] = [4, 6].map(|count| make(&format!("{order} {count}")).1.pages().remove(0));
    assert!(roomy.contains("Windoku Each of the four") && tight.contains("once. Each of the four"));
}

#[test]
fn a_sentence_that_holds_for_only_some_puzzles_is_a_note_that_they_name() {
    let variant = Variant::Kropki;
    let order = format!("generate --size 6 --variant {variant} -d easy --seed 1 --format jsonl");
    let puzzles = out(&order) + &out(&format!("{order} --all-given"));
    let folder = Folder::with(&[("p.jsonl", &puzzles)]);
    folder.run("book p.jsonl --style book --per-page 1 -o b.pdf").ends(0);
    let pages = Pdf::open(&folder, "b.pdf").pages();
    let page_with = |text: &str| pages.iter().find(|page| page.contains(text)).unwrap();
    assert!(page_with("Variations").contains("Note 1, for the puzzles that name it"));
    assert!(!page_with("Puzzle 1").contains("Note") && page_with("Puzzle 2").contains("Note 1"));
}

#[test]
fn answers_tell_givens_from_solved_digits() {
    let (folder, pdf) = make("-n 1 --answers-per-page 4");
    let (answer, image) = (&pdf.grids()[1], pdf.image(2));
    let (puzzle, solution) = (&puzzles(&folder, "b.jsonl")[0], answer.line(9));
    let middle = |cell: usize| ((cell % 9) as f64 + 0.5, (cell / 9) as f64 + 0.5);
    assert!((0..81).all(|cell| answer.darkest(&image, 9, middle(cell), 0.3) < 40));
    let (given, solved): (Vec<_>, Vec<_>) =
        (0..81).partition(|&cell| puzzle.as_bytes()[cell] != b'.');
    for bold in given {
        let ink = |cell| answer.ink(&image, 9, middle(cell));
        let mut same =
            solved.iter().filter(|&&it| solution.as_bytes()[it] == solution.as_bytes()[bold]);
        assert!(same.all(|&light| ink(bold) > 1.2 * ink(light)), "cell {bold}");
    }
}

#[test]
fn answers_can_go_elsewhere_or_nowhere() {
    let (folder, pdf) = make("-n 14 --answers separate");
    compare(
        &pdf.grids(),
        &Pdf::open(&folder, "b.answers.pdf").grids(),
        &records(&folder, "b.jsonl"),
    );
    let (folder, pdf) = make("-n 14 --answers none");
    assert_eq!((pdf.grids().len(), folder.names().len()), (14, 2));
    assert!(!pdf.pages().join(" ").to_lowercase().contains("answer"));
}

#[test]
fn a_handful_is_a_sheet_and_a_worksheet_asks_for_a_name() {
    let folder = Folder::with(&[]);
    folder.run("book -n 6 --size 4 -o sheet.pdf").ends(0).complains("seed: ");
    assert_eq!(folder.names(), ["sheet.pdf"]);
    let pages = Pdf::open(&folder, "sheet.pdf").pages();
    assert!(pages.len() == 2 && pages[0].contains("Puzzle 6") && !pages[0].contains("Name"));

    let pages = make("-n 18 --size 4 --style worksheet --answers none").1.pages();
    assert_eq!(pages.len(), 3);
    assert!(pages.iter().all(|page| page.starts_with("Name Date") && page.contains("1 to 4")));
}

#[test]
fn large_print_has_nothing_under_16_points() {
    let (folder, pdf) = make("-n 13 --large-print --paper letter");
    compare_whole(&pdf, &records(&folder, "b.jsonl"));
    // Poppler's height of a word is 1.21 times the size of this font.
    for word in pdf.words().iter().flatten() {
        assert!(word.height / 1.21 > 15.95, "{}: {}", word.text, word.height);
    }
}

#[test]
fn a_version_1_plan_rebuilds_byte_for_byte() {
    let folder = Folder::with(&[("plan.toml", PLAN), ("manifest-v1.jsonl", MANIFEST)]);
    folder.run("book plan.toml -o a.pdf --threads 1").ends(0);
    let mut elsewhere = command("book --threads 5 --plan");
    elsewhere.arg(folder.path().join("plan.toml")).arg("-o").arg(folder.path().join("b.pdf"));
    elsewhere.env("LANG", "zh_CN.UTF-8");
    finish(elsewhere, "").ends(0);
    let bytes = |name| fs::read(folder.path().join(name)).unwrap();
    assert!(
        bytes("a.pdf") == bytes("b.pdf") && bytes("a.manifest.jsonl") == bytes("b.manifest.jsonl")
    );

    let (pdf, records) = (Pdf::open(&folder, "a.pdf"), records(&folder, "a.manifest.jsonl"));
    compare_whole(&pdf, &records);
    assert_eq!(records.len(), 17);
    assert_eq!(
        (&records[0]["box"], &records[6]["request"]["symmetry"]),
        (&json!([3, 2]), &json!("quarter"))
    );
    assert_eq!(records[10]["request"]["clues"], json!([22, 27]));
    assert_eq!(records[12]["request"]["technique"], "naked-pair");
    assert!(records.iter().all(|it| !MANIFEST.contains(it["puzzle"].as_str().unwrap())));
    let pages = pdf.pages();
    assert_eq!(pages[0], "Sudoku for Long Evenings A first collection The Puzzle Desk");
    assert!(pages[1].ends_with("All rights reserved."));
    let (pairs, answers) = (&records[12]["book"]["page"], &records[0]["book"]["answer_page"]);
    assert!(pages[2].contains(&format!("{pairs} Pairs Puzzles 13–14")), "{}", pages[2]);
    assert!(pages[2].contains(&format!("{answers} Answers")), "{}", pages[2]);
    assert!(pdf.bookmarks().contains(&("Pairs".into(), pairs.as_u64().unwrap())));
}

#[test]
fn a_version_1_manifest_is_printed_again_with_its_sections() {
    let newer = MANIFEST.replace("\"version\":1", "\"version\":2");
    let folder = Folder::with(&[("b.manifest.jsonl", MANIFEST), ("newer.jsonl", &newer)]);
    let before = puzzles(&folder, "b.manifest.jsonl");
    folder.run("book b.manifest.jsonl --style book --paper 7x10 -o b.pdf").ends(0);
    assert_eq!(puzzles(&folder, "b.manifest.jsonl"), before);
    let pdf = Pdf::open(&folder, "b.pdf");
    compare_whole(&pdf, &records(&folder, "b.manifest.jsonl"));
    assert!(pdf.bookmarks().iter().any(|(title, _)| title == "Warm-up"));
    folder.run("book newer.jsonl -o c.pdf").ends(1).complains("version 2");
}

#[test]
fn no_puzzle_comes_twice_or_from_an_excluded_book() {
    let section = "[[section]]\nsize = 4\ncount = 30\n";
    let plan = format!("seed = 1\n{section}{section}");
    let input =
        format!("{MEDIUM}\n{}\n{EASY}\n{SMALL}\n2..4.4....2.1..3\n{SMALL}\n", disguise(MEDIUM));
    let folder =
        Folder::with(&[("p.toml", &plan), ("in.txt", &input), ("old.txt", &disguise(EASY))]);
    folder.run("book p.toml -o a.pdf").ends(0);
    folder.run("book p.toml -o b.pdf --exclude a.manifest.jsonl").ends(0);
    let both = [puzzles(&folder, "a.manifest.jsonl"), puzzles(&folder, "b.manifest.jsonl")];
    assert_eq!(both.iter().flatten().collect::<BTreeSet<_>>().len(), 120);

    let ran = folder.run("book in.txt --exclude old.txt -o c.pdf --manifest c.jsonl").ends(0);
    ran.complains("line 2: left out").complains("2 repeated and 1 excluded");
    assert_eq!(puzzles(&folder, "c.jsonl"), [MEDIUM, SMALL, "2..4.4....2.1..3"]);
}

#[test]
fn chinese_comes_from_the_system_or_a_named_font() {
    let (_folder, pdf) = make("-n 13 --lang zh --title 每日数独");
    let text = pdf.pages().join("").replace(' ', "");
    assert!(text.starts_with("每日数独共13题·中等玩法") && text.contains("第13题"), "{text}");

    for (pattern, title, kind) in
        [(":lang=zh-cn", "数独", "CID"), (":lang=en:fontformat=TrueType", "Mine", "TrueType")]
    {
        let folder = Folder::with(&[]);
        let mut command = folder.command(&format!("book -n 1 -o b.pdf --title {title} --font"));
        command.arg(installed_font(pattern));
        finish(command, "").ends(0);
        let pdf = Pdf::open(&folder, "b.pdf");
        assert!(pdf.fonts()[0].contains(kind) && pdf.pages()[0].starts_with(title));
        assert!(pdf.image(1).margins()[2] < 1.0, "the title leaves no ink");
    }
}
