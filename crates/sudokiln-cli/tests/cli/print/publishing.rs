//! What makes a book fit to sell: own pages, order, labels, the cover and a service's requirements.

use std::fs;

use sudokiln::rate::effort;
use sudokiln::{Limit, Puzzle};

use super::reader::Pdf;
use super::{draw_pictures, make, number, puzzles, records};
use crate::support::*;

const PREFACE: &str =
    "# Welcome\n\nIt's *very* **good** & <https://a.org>.\n\n- one\n\n# Thanks\n\n![me](1.png)\n";

#[test]
fn own_pages_and_openers_are_numbered_and_listed() {
    let plan = "seed = 1\npaper = 'a5'\nfront = 'text/preface.md'\nback = ['end.md']\n\
                [[section]]\ntitle = 'First'\nintro = 'Go *slowly*.'\ncount = 3\n\
                [[section]]\ntitle = 'Second'\nfile = 'two.txt'";
    let end =
        format!("\u{feff}# About\r\n\r\n{}", "A sentence that fills the page.\r\n".repeat(200));
    let folder = Folder::with(&[
        ("p.toml", plan),
        ("end.md", &end),
        ("two.txt", &format!("{MEDIUM}\n{EASY}\n{MEDIUM}\n")),
    ]);
    draw_pictures(&folder, 1, 300);
    fs::create_dir(folder.path().join("text")).unwrap();
    fs::rename(folder.path().join("1.png"), folder.path().join("text/1.png")).unwrap();
    let utf16: Vec<_> =
        format!("\u{feff}{PREFACE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(folder.path().join("text/preface.md"), utf16).unwrap();
    folder.run("book p.toml -o b.pdf").ends(0).complains("two.txt: left out 1");
    assert_eq!(puzzles(&folder, "b.manifest.jsonl")[3..], [MEDIUM, EASY]);

    let pdf = Pdf::open(&folder, "b.pdf");
    let (pages, marks) = (pdf.pages(), pdf.bookmarks());
    let names: Vec<_> = marks.iter().map(|(name, _)| name).collect();
    assert_eq!(
        names,
        ["Contents", "Welcome", "Thanks", "How to play", "First", "Second", "Answers", "About"]
    );
    for (name, page) in &marks[1..] {
        assert!(pages[2].contains(&format!("{page} {name}")), "{}", pages[2]);
        assert!(pages[*page as usize - 1].starts_with(name));
    }
    // Opening pages begin on the right, and a chapter's later pages have a running head.
    assert_eq!(pages[3..6], ["", "Welcome It’s very good & https://a.org. • one 5", ""]);
    assert_eq!(pdf.images(7).len(), 1);
    assert_eq!(pages[8], "First Puzzles 1–3 Go slowly.");
    assert!(pages[marks[7].1 as usize].starts_with("About Sudoku"));
    assert!(marks[5].1 % 2 == 1 && pages.len() % 2 == 0);
    assert_eq!(pages.join(" ").matches("fills").count(), 200);
}

#[test]
fn a_dedication_is_centred_on_a_right_hand_page_without_a_number() {
    let folder = Folder::with(&[("d.md", "For Ann")]);
    folder.run("book -n 2 --seed 1 --front d.md -o b.pdf").ends(0);
    let pdf = Pdf::open(&folder, "b.pdf");
    let [left, right, top, _] = pdf.image(5).margins();
    assert!(pdf.pages()[4] == "For Ann" && (left - right).abs() < 0.2 && top > 3.0);
}

#[test]
fn a_logo_is_there_only_if_wanted() {
    let foot =
        |options: &str| make(&format!("-n 1 --style book {options}")).1.image(1).margins()[3];
    assert!(foot("") > foot("--logo grid") + 1.0);
}

#[test]
fn rising_effort_reorders_the_same_puzzles() {
    let order = |options| {
        let (folder, _) = make(&format!("-n 12 {options}"));
        let mut puzzles = puzzles(&folder, "b.jsonl");
        let proved = |line: &String| Puzzle::new(line.parse().unwrap(), Limit::default()).unwrap();
        let efforts: Vec<_> = puzzles.iter().map(|line| effort(&proved(line)).score).collect();
        puzzles.sort();
        (efforts.is_sorted(), puzzles)
    };
    let (plain, rising) = (order(""), order("--rising-effort"));
    assert_eq!((plain.0, rising.0, plain.1), (false, true, rising.1));
}

#[test]
fn every_label_can_be_replaced() {
    // Each label becomes its own values alone, so that any English that is left shows.
    let blank = |line: &str| {
        let values =
            line.split('{').skip(1).map(|rest| format!(" {{{}}}", rest.split('}').next().unwrap()));
        format!("{} = 'Ю{}'\n", line.split(' ').next().unwrap(), values.collect::<String>())
    };
    let labels: String = out("book --list-labels").lines().skip(1).map(blank).collect();
    for top in ["cover = true\nopeners = true", "sheets = 2\ntiles = true\nfields = 'name,score'"] {
        let sections = "[[section]]\ncount = 2\nsize = 6\nvariant = 'killer'\nlevel = 'easy'\n[[section]]\ncount = 1";
        let folder = Folder::with(&[(
            "p.toml",
            &format!("seed = 1\n{top}\n{sections}\n[labels]\n{labels}"),
        )]);
        folder.run("book p.toml -o b.pdf --label sudoku=Судоку").ends(0);
        for name in folder.names().iter().filter(|name| name.ends_with(".pdf")) {
            let text = Pdf::open(&folder, name).pages().join(" ");
            assert!(
                text.contains("Судоку") && !text.contains(|it: char| it.is_ascii_alphabetic()),
                "{text}"
            );
        }
    }
}

#[test]
fn the_cover_has_bleed_a_spine_for_its_pages_and_room_for_the_barcode() {
    for (count, paper_type, thickness, titles) in
        [(30, "white", 0.002_252, 2), (120, "cream", 0.002_5, 3)]
    {
        let options = "--size 6 -d easy --per-page 1 --paper 6x9 --title Evenings --cover c.pdf";
        let (folder, pdf) = make(&format!("-n {count} {options} --paper-type {paper_type}"));
        let (cover, spine) = (Pdf::open(&folder, "c.pdf"), pdf.pages().len() as f64 * thickness);
        let [width, height] = cover.inches();
        assert!((width - (12.25 + spine)).abs() < 0.001 && height == 9.25, "{width} by {height}");
        assert_eq!(cover.pages()[0].matches("Evenings").count(), titles);
        let image = cover.image(1);
        assert_eq!(image.margins()[..1], [0.0]);
        // The box ends a quarter of an inch from the spine and from the foot.
        assert_eq!(image.greys_within([3.89, 7.69], [5.86, 8.86]), [255]);
        assert!(image.greys_within([0.0, 8.9], [6.1, 9.2]).iter().all(|&grey| grey < 100));
    }
}

#[test]
fn a_cover_takes_text_and_a_picture_and_warns_of_a_coarse_one() {
    let plan = "seed = 1\npaper = '6x9'\ncover-text = '**Hours** of fun'\ncover-picture = '1.png'\n[[section]]\ncount = 50";
    let folder = Folder::with(&[("p.toml", plan)]);
    draw_pictures(&folder, 1, 300);
    folder.run("book p.toml -o b.pdf").ends(0).complains("the cover has a picture at");
    let cover = Pdf::open(&folder, "b.cover.pdf");
    assert!(cover.pages()[0].starts_with("Hours of fun") && cover.images(1).len() == 1);
    folder
        .run("book p.toml -o b.pdf --service kdp")
        .ends(2)
        .complains("use one of at least 1838 by");
}

#[test]
fn a_book_for_kdp_has_only_pages_and_no_type_under_7_points() {
    let options =
        "-n 40 --variant killer -d easy --paper 6x9 --per-page 2 --how-to-solve --author Ann";
    let (folder, pdf) = make(&format!("{options} --service kdp --cover c.pdf"));
    for word in pdf.words().iter().flatten() {
        assert!(word.height / 1.21 > 6.95, "{}: {}", word.text, word.height);
    }
    for name in ["b.pdf", "c.pdf"] {
        let file =
            String::from_utf8_lossy(&fs::read(folder.path().join(name)).unwrap()).into_owned();
        for key in ["/Outlines", "/Info", "/Author", "/Producer", "/Metadata", "/Annots", "/SMask"]
        {
            assert!(!file.contains(key), "{name} has {key}");
        }
    }
    assert_eq!(number(&records(&folder, "b.jsonl")[39]["book"]["number"]), 40);
    assert!(make("-n 20 --no-bookmarks").1.bookmarks().is_empty());
}

#[test]
fn a_length_that_cannot_be_bound_is_a_warning_or_for_kdp_a_refusal() {
    let cases = [
        ("-n 13 --paper 6x9 --per-page 4", "pages; print services bind at least 24"),
        (
            "-n 560 --paper letter --paper-type cream --per-page 1",
            "562 pages; print services bind at most 550",
        ),
    ];
    for (options, complaint) in cases {
        let (folder, order) =
            (Folder::with(&[]), format!("book --size 6 -d easy --answers none -o b.pdf {options}"));
        folder.run(&format!("{order} --service kdp")).ends(2).complains(complaint);
        assert!(folder.names().is_empty());
        folder.run(&order).ends(0).complains("warning: ").complains(complaint);
    }
}

#[test]
fn large_print_is_solid_black_unless_asked_otherwise() {
    let line = |options: &str| {
        let (_folder, pdf) = make(&format!("-n 1 --answers none {options}"));
        let (grid, image) = (&pdf.grids()[0], pdf.image(1));
        grid.darkest(&image, 9, (1.0, 0.5), 0.04)
    };
    assert_eq!([line("--large-print"), line("--ink black --line-weights 1,3")], [0, 0]);
    assert!(line("") > 100 && line("--large-print --ink grey") > 100);
}
