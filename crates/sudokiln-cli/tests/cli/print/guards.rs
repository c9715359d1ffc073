//! What `book` refuses, and that it then harms nothing.

use crate::support::*;

const THERMO: &str = r#"{"constraints": [{"kind": "thermo", "cells": [0, 1, 2]}]}"#;

#[test]
fn a_failed_run_says_why_and_leaves_every_file_alone() {
    let ambiguous = format!("{MEDIUM}\n{NEARLY_FULL}\n");
    let files = [
        ("b.manifest.jsonl", MEDIUM),
        ("b.pdf", "the old book"),
        ("bad.toml", "[[section]]\ncount = 4\nlevle = 'easy'"),
        ("broken.txt", &format!("{MEDIUM}\n{}\n", &EASY[1..])),
        ("grids.toml", "[[section]]\ncount = 1\ngrids = [[0, 0, 6], [6]]"),
        ("one.txt", MEDIUM),
        ("two.txt", &ambiguous),
    ];
    let cases = [
        (
            "two.txt",
            1,
            &*format!("two.txt: line 2: the puzzle has more than one solution: {NEARLY_FULL}"),
        ),
        (&with(MEDIUM, &[(1, b'3')]), 1, "no solution"),
        ("broken.txt", 1, "broken.txt: line 2"),
        ("", 1, "standard input"),
        ("one.txt --exclude missing.jsonl", 1, "missing.jsonl"),
        ("one.txt --exclude one.txt", 2, "no puzzles"),
        ("-n 0", 2, "no puzzles"),
        ("-n 99999999999", 2, "at most"),
        (
            "-n 9999 -d extreme --per-page 20",
            2,
            "too small to write in (the least is 5.0 mm); 12 per page fits",
        ),
        ("-n 1 --size 25 --paper a5", 2, "1 per page fits on a4 paper"),
        ("-n 1 --size 16 --answers-per-page 20", 2, "too small to read"),
        ("one.txt --per-page 5", 2, "1, 2, 4, 6, 9, 12 or 20"),
        ("one.txt --title \u{10fffd}", 2, "(U+10FFFD); name one that has it with --font"),
        ("one.txt --font one.txt", 2, "not a TrueType or OpenType font"),
        ("one.txt -n 3", 2, "not both"),
        ("bad.toml", 2, "bad.toml: line 3: unknown field `levle`"),
        ("grids.toml", 2, "is not a list of grids"),
        ("bad.toml --size 4", 2, "give it alone"),
        ("--full", 2, "nothing to solve"),
        ("one.txt --format svg", 2, "writes pdf"),
        ("one.txt --manifest one.txt", 2, "would be overwritten"),
        ("-n 20 --exclude b.manifest.jsonl", 2, "would be overwritten"),
        ("one.txt --answers-file ./b.pdf", 2, "cannot hold two"),
        ("one.txt --manifest no/such.jsonl", 2, "cannot write no/such.jsonl"),
        (
            "-n 1 --variant killer --print-symbols shapes",
            2,
            "the killer rule works with the values",
        ),
        ("-n 1 --size 12 --print-symbols shapes", 2, "needs 12 shapes, and there are 9"),
        ("-n 1 --word banana", 2, "twice"),
        ("-n 1 --sheets 3 --style book", 2, "sheets is only for sheets and worksheets"),
        ("-n 999 --sheets 999", 2, "at most"),
        ("-n 20 --front missing.md", 2, "cannot use missing.md"),
        ("-n 20 --back b.pdf", 2, "would be overwritten"),
        ("-n 20 --cover b.pdf", 2, "cannot hold two"),
        ("-n 20 --logo one.txt", 2, "not a PNG or JPEG"),
        ("-n 20 --label puzzle=Rätsel", 2, "the same values in braces"),
        ("-n 20 --label puzzel=x", 2, "--list-labels"),
        ("-n 99 --service kdp --line-weights 0.5,2", 2, "at least 0.75 pt"),
        ("-n 99 --service kdp --answers separate", 2, "KDP prints a book from one file"),
        ("-n 4 --paper-type white", 2, "paper-type is only for books"),
        ("one.txt --paper-type cream", 2, "paper-type is only for books"),
        ("--technique pointing --lesson --tiles", 2, "leave out tiles or lesson"),
        ("--technique pointing --lesson --answers-per-page 12", 2, "4 per page fits"),
        ("-n 20 --cover-text ![a](no.png)", 2, "cover-text: line 1: cannot use no.png"),
        ("-n 1 --variant gattai-8 --large-print", 2, "1 per page fits on 420x594mm paper"),
        ("-n 99 --variant samurai --large-print --service kdp", 2, "or normal print"),
        ("-n 5000 -d extreme --timeout 0", 3, "nothing was written"),
    ];
    let folder = Folder::with(&files);
    for (arguments, status, complaint) in cases {
        folder.run(&format!("book -o b.pdf {arguments}")).ends(status).complains(complaint);
        assert_eq!(folder.names(), files.map(|(name, _)| name), "{arguments}");
        assert!(files.iter().all(|(name, text)| folder.read(name) == *text), "{arguments}");
    }
}

#[test]
fn no_output_replaces_a_font_a_pattern_or_a_template() {
    let folder = Folder::with(&[("pattern", "xx..\n.xx.\n..xx\nx..x\n"), ("template", THERMO)]);
    let font = super::reader::installed_font(":lang=en:fontformat=TrueType");
    std::fs::copy(font, folder.path().join("font")).unwrap();
    for (arguments, name) in [
        ("book -n 2 --font font -o b.pdf --cover", "font"),
        ("book -n 1 --font font#0 -f pdf -o", "font"),
        ("daily --font font -f pdf -o", "font"),
        (&format!("render {SMALL} --font font -f png -o"), "font"),
        ("book -n 1 --size 4 --pattern pattern -o b.pdf --manifest", "pattern"),
        ("book -n 1 --template template -o b.pdf --manifest", "template"),
    ] {
        let read = || std::fs::read(folder.path().join(name)).unwrap();
        let before = read();
        folder.run(&format!("{arguments} {name}")).ends(2).complains(&format!("{name} is"));
        assert!(read() == before, "{arguments}");
    }
}

#[test]
fn other_commands_point_to_render() {
    for command in ["generate --format svg", "techniques --format pdf"] {
        run(command).ends(2).complains("`render`");
    }
}

#[test]
fn a_finished_grid_stops_the_book() {
    let folder = Folder::with(&[]);
    let ran = folder.run(&format!("book {SMALL} 1234341221434321 -o book.pdf"));
    ran.ends(1).complains("argument 2").complains("nothing to solve");
    assert!(folder.names().is_empty());
}
