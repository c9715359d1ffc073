//! Symbols, class sets and lessons.

use std::collections::BTreeSet;
use std::fs;

use serde_json::Value;

use super::reader::Pdf;
use super::{draw_pictures, make, number, puzzles, records};
use crate::support::*;

/// A line of digits in other symbols, where the first of `symbols` stands for 1.
fn spelt(line: &Value, symbols: &[&str]) -> String {
    let spell = |digit: char| digit.to_digit(36).map_or(".", |value| symbols[value as usize - 1]);
    line.as_str().unwrap().chars().map(spell).collect()
}

#[test]
fn symbols_stand_for_the_digits_in_puzzles_answers_and_rules() {
    let numbers: Vec<_> = (1..=12).map(|it| it.to_string()).collect();
    let numbers: Vec<_> = numbers.iter().map(String::as_str).collect();
    let cases = [
        ("--print-symbols letters", &["A", "B", "C", "D", "E", "F"][..], "the letters A to F"),
        ("--word Żółw", &["Ż", "ó", "ł", "w"], "each letter of Żółw"),
        ("--print-symbols numbers", &numbers, "the numbers 1 to 12"),
    ];
    for (options, symbols, rule) in cases {
        let size = symbols.len();
        let (folder, pdf) =
            make(&format!("-n 1 -d easy --size {size} --answers-per-page 1 {options}"));
        let (record, grids) = (&records(&folder, "b.jsonl")[0], pdf.grids());
        assert_eq!(grids[0].line(size), spelt(&record["puzzle"], symbols));
        assert_eq!(grids[1].line(size), spelt(&record["solution"], symbols));
        assert!(pdf.pages()[0].contains(rule), "{}", pdf.pages()[0]);
    }
}

#[test]
fn tiles_are_exactly_the_missing_symbols() {
    let (folder, pdf) = make("-n 1 --size 6 -d easy --tiles --word planet --answers none");
    let (record, page) = (&records(&folder, "b.jsonl")[0], &pdf.pages()[0]);
    let (puzzle, solution) =
        (record["puzzle"].as_str().unwrap(), record["solution"].as_str().unwrap());
    let mut missing: Vec<_> =
        puzzle.chars().zip(solution.chars()).filter(|it| it.0 == '.').map(|it| it.1).collect();
    missing.sort();
    let tiles = page.split_once("empty cell.").unwrap().1.replace(' ', "");
    assert_eq!(tiles, spelt(&String::from_iter(missing).into(), &["p", "l", "a", "n", "e", "t"]));
}

#[test]
fn each_shape_is_its_own_in_grey() {
    let (folder, pdf) = make("-n 1 -d easy --print-symbols shapes --ink grey --answers none");
    let (grid, image) = (&pdf.grids()[0], pdf.image(1));
    let ink = |cell: usize| grid.ink(&image, 9, ((cell % 9) as f64 + 0.5, (cell / 9) as f64 + 0.5));
    let cells: Vec<_> =
        puzzles(&folder, "b.jsonl")[0].chars().enumerate().map(|(at, it)| (it, ink(at))).collect();
    for &(symbol, ink) in &cells {
        assert_eq!(ink == 0.0, symbol == '.');
        assert!(
            cells.iter().all(|&(other, theirs)| other != symbol || (ink - theirs).abs() < 0.02)
        );
    }
    let shades: BTreeSet<_> = cells.iter().map(|(_, ink)| (ink * 50.0) as u32).collect();
    assert!(shades.len() >= 6, "{cells:?}");
}

#[test]
fn a_class_set_of_pictures_embeds_each_picture_once() {
    let plan = "seed = 1\nsheets = 30\ntiles = true\npictures = ['1.png', '2.png', '3.png', '4.png']\n\
                [[section]]\ncount = 1\nsize = 4";
    let folder = Folder::with(&[("p.toml", plan)]);
    draw_pictures(&folder, 4, 320);
    folder.run("book p.toml -o b.pdf").ends(0);
    let pdf = Pdf::open(&folder, "b.pdf");
    assert_eq!(pdf.pages().len(), 60);
    // The key to the symbols, the givens and the tiles; and then the whole solution.
    assert_eq!([1, 30, 31].map(|page| pdf.images(page).len()), [4 + 16, 4 + 16, 16]);
    let objects: BTreeSet<_> =
        [1, 60].iter().flat_map(|&it| pdf.images(it)).map(|it| it[10].clone()).collect();
    assert_eq!(objects.len(), 4);

    folder.run("book p.toml -o 1.png --format pdf").ends(2).complains("would be overwritten");
    fs::copy(folder.path().join("1.png"), folder.path().join("3.png")).unwrap();
    folder.run("book p.toml -o b.pdf").ends(2).complains("3.png: it is the same as 1.png");
    let whole = fs::read(folder.path().join("1.png")).unwrap();
    fs::write(folder.path().join("3.png"), &whole[..whole.len() / 2]).unwrap();
    folder.run("book p.toml -o b.pdf").ends(2).complains("3.png: it is damaged");
}

#[test]
fn each_sheet_is_numbered_from_1_and_its_key_matches_it() {
    let (folder, pdf) = make(
        "-n 5 --sheets 3 --size 6 -d easy --per-page 4 --fields name,class,score,time --paper 16k",
    );
    let (records, grids, pages) = (records(&folder, "b.jsonl"), pdf.grids(), pdf.pages());
    assert_eq!(puzzles(&folder, "b.jsonl").iter().collect::<BTreeSet<_>>().len(), 15);
    assert_eq!((grids.len(), pages.len()), (30, 12));
    for (at, record) in records.iter().enumerate() {
        let (puzzle, answer, book) = (&grids[at], &grids[15 + at], &record["book"]);
        assert_eq!([puzzle.number, answer.number, number(&book["number"])], [at % 5 + 1; 3]);
        assert_eq!(
            [puzzle.page, answer.page],
            [number(&book["page"]), number(&book["answer_page"])]
        );
        assert_eq!(
            (puzzle.line(6), answer.line(6)),
            (
                record["puzzle"].as_str().unwrap().into(),
                record["solution"].as_str().unwrap().into()
            )
        );
        assert_eq!((answer.page - puzzle.page, answer.corner()), (6, puzzle.corner()));
        let sheet = format!("Sheet {}", number(&book["sheet"]));
        assert!(
            sheet == format!("Sheet {}", at / 5 + 1) && pages[answer.page - 1].contains(&sheet)
        );
        assert!(
            pages[puzzle.page - 1].starts_with("Name Class Score Time")
                && pages[puzzle.page - 1].contains(&sheet)
        );
    }
    assert_eq!(pdf.bookmarks()[2..], [("Sheet 3".into(), 5), ("Answers".into(), 7)]);

    folder.run("book b.jsonl --sheets 3 --per-page 4 -o c.pdf --manifest c.jsonl").ends(0);
    assert_eq!(folder.read("c.jsonl"), folder.read("b.jsonl"));
    folder.run("book b.jsonl --sheets 4 -o c.pdf").ends(2).complains("15 puzzles cannot be shared");
}

#[test]
fn small_puzzles_of_different_kinds_share_their_pages() {
    let kinds = [
        "size = 4",
        "size = 6\ntitle = 'Bigger'",
        "size = 6\nvariant = 'jigsaw'",
        "size = 4\nvariant = 'diagonal'",
    ];
    let sections = kinds.map(|kind| format!("[[section]]\ncount = 3\nlevel = 'easy'\n{kind}\n"));
    let folder = Folder::with(&[(
        "p.toml",
        &format!("seed = 1\nstyle = 'worksheet'\n{}", sections.concat()),
    )]);
    folder.run("book p.toml -o b.pdf --manifest b.jsonl").ends(0);
    let pdf = Pdf::open(&folder, "b.pdf");
    let (pages, records) = (pdf.pages(), records(&folder, "b.jsonl"));
    assert_eq!(pages.len(), 3);
    assert_eq!([0, 1].map(|at| pages[at].contains("Fill the grid")), [true, false]);
    assert!(
        pages[0].contains("Puzzle 4 Bigger") && pages[1].contains("Puzzle 7 Jigsaw"),
        "{pages:?}"
    );
    for (grid, record) in pdf.grids().iter().zip(&records) {
        assert_eq!(grid.line(number(&record["size"])), record["puzzle"]);
    }
}

#[test]
fn four_answers_make_a_square() {
    let grids = make("-n 4").1.grids();
    let [a, b, c, d] = [4, 5, 6, 7].map(|at| grids[at].corner());
    assert_eq!([a[1], c[1], a[0], b[0]], [b[1], d[1], c[0], d[0]]);
}

#[test]
fn an_option_with_nothing_to_do_is_warned_of() {
    let plan = "answers = 'none'\nanswers-per-page = 4\nsymbols = 'shapes'\n[[section]]\ncount = 1";
    let ran = Folder::with(&[("p.toml", plan)]).run("book p.toml --bold-clues -o b.pdf");
    ran.ends(0).complains("bold-clues has no effect").complains("answers-per-page has no effect");
    let ran = run(&format!("render {SMALL} --print-symbols shapes --bold-clues"));
    ran.ends(0).complains("bold-clues has no effect");
}
