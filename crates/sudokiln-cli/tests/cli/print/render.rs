//! Pictures of puzzles and steps.

use std::fs;

use super::reader::Pdf;
use crate::support::*;

/// The contents of the text elements that have `attribute`, run together.
fn texts(svg: &str, attribute: &str) -> String {
    let elements = svg.lines().filter(|line| line.starts_with("<text") && line.contains(attribute));
    elements.map(|line| line.split(['>', '<']).nth(2).unwrap()).collect()
}

#[test]
fn svg_shows_the_givens_the_solution_or_the_candidates() {
    assert_eq!(texts(&out(&format!("render {MEDIUM}")), ""), MEDIUM.replace('.', ""));
    let solved = out(&format!("render {MEDIUM} --solution --format svg"));
    assert_eq!(texts(&solved, ""), solution(MEDIUM));
    assert_eq!(texts(&solved, "font-weight"), MEDIUM.replace('.', ""));
    let marked = out(&format!("render {SMALL} --candidates"));
    assert_eq!(
        texts(&marked, "#444444"),
        ["23", "23", "3", "23", "12", "34", "3", "2", "1", "4"].concat()
    );
}

#[test]
fn titles_stay_text_in_svg() {
    let svg = out(&format!("render {SMALL} --title 数独<&>\u{1}"));
    assert!(svg.contains(">数独&lt;&amp;&gt; </text>"), "{svg}");
}

#[test]
fn a_step_shows_its_words_links_and_eliminations() {
    let explained = run(&format!("explain {RECTANGLE} --format jsonl")).ends(0).record();
    let chain = out("generate --technique xy-chain --seed 1");
    let chained = feed("explain --format jsonl", &chain).ends(0).record();
    let mut links_seen = 0;
    for record in [explained, chained] {
        let steps = (1..).zip(record["steps"].as_array().unwrap());
        for (number, step) in steps.filter(|(_, it)| it["eliminations"][0].is_object()) {
            let svg =
                out(&format!("render {} --step {number}", record["puzzle"].as_str().unwrap()));
            assert!(
                texts(&svg, "")
                    .replace(' ', "")
                    .ends_with(&step["text"].as_str().unwrap().replace([' ', '\n'], ""))
            );
            assert_eq!(
                svg.matches("fill=\"#c81e1e\"").count(),
                step["eliminations"].as_array().unwrap().len()
            );
            if step["technique"] == "xy-chain" {
                let links = step["chains"][0]["links"].as_array().unwrap();
                let weak = links.iter().filter(|link| link["to"]["on"] == false).count();
                // Each link is one curve, and a ring is four.
                let curves = svg.lines().filter(|line| line.matches('C').count() == 1);
                assert_eq!(curves.filter(|line| line.starts_with("<path")).count(), links.len());
                assert_eq!(svg.matches("stroke-dasharray").count(), weak);
                links_seen += links.len();
            }
        }
    }
    assert!(links_seen > 0);
    feed("render --step xy-chain", &chain).ends(0).prints(">XY-chain</text>");
}

#[test]
fn a_hidden_single_shows_the_digits_that_block_its_house() {
    let svg = out(&format!("render {MEDIUM} --step hidden-single"));
    let blockers = texts(&svg, "")
        .split_once("sees the")
        .unwrap()
        .1
        .split('.')
        .next()
        .unwrap()
        .matches('c')
        .count();
    let frames = svg.matches(r##"stroke="#804200""##).count();
    assert!(blockers > 0 && frames == blockers, "{svg}");
}

#[test]
fn png_and_pdf_follow_the_extension() {
    let folder = Folder::with(&[("two.txt", &format!("{MEDIUM}\n{EASY}\n"))]);
    folder.run("render two.txt -o p-{n}.PNG --width 500").ends(0);
    let [first, second] =
        ["p-1.PNG", "p-2.PNG"].map(|it| fs::read(folder.path().join(it)).unwrap());
    assert!(first.starts_with(b"\x89PNG") && first != second);
    assert_eq!(first[16..24], [500_u32.to_be_bytes(); 2].concat());

    folder.run("render two.txt -o two.pdf").ends(0);
    let pages = Pdf::open(&folder, "two.pdf").pages();
    let digits: Vec<_> = pages.iter().map(|page| page.replace(' ', "")).collect();
    assert_eq!(digits, [MEDIUM, EASY].map(|line| line.replace('.', "")));
}

#[test]
fn a_refused_picture_leaves_the_old_file() {
    let folder = Folder::with(&[("p.png", "old")]);
    let cases = [
        (format!("{NEARLY_FULL} --solution"), 1, "more than one solution"),
        (format!("{SMALL} {MEDIUM}"), 2, "one puzzle"),
        (format!("{SMALL} --step 99"), 2, "the path has 10"),
        (format!("{SMALL} --step x-wing"), 2, "no x-wing"),
        (format!("{SMALL} --width 4000000000"), 2, "pixels"),
        (format!("{SMALL} --title \u{10fffd}"), 2, "U+10FFFD"),
        (format!("{SMALL} --format csv"), 2, "svg, png or pdf"),
    ];
    for (arguments, status, complaint) in cases {
        folder.run(&format!("render -o p.png {arguments}")).ends(status).complains(complaint);
        assert_eq!((folder.names().len(), folder.read("p.png").as_str()), (1, "old"));
    }
}

#[test]
fn a_direct_pointing_strikes_only_empty_cells_of_the_line() {
    for puzzle in out("generate -n 6 --technique direct-pointing --seed 1").lines() {
        let svg = out(&format!("render {puzzle} --step direct-pointing"));
        // A line has three cells in the box where the digit is placed.
        let struck = svg.matches("fill=\"#c81e1e\"").count();
        assert!((1..=3).contains(&struck), "{puzzle}: {struck}");
    }
}
