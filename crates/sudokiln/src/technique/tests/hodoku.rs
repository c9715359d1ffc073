//! The scale's patterns against the positions of HoDoKu's regression library.

use super::find;
use crate::technique::Technique::{self, *};
use crate::technique::reglib::Case;

/// HoDoKu's codes, with the technique that should draw their conclusions.
const CODES: &[(&str, Technique)] = &[
    ("0000", FullHouse),
    ("0002", HiddenSingle),
    ("0003", NakedSingle),
    ("0100", Pointing),
    ("0101", Claiming),
    ("0110", NakedPair),
    ("0111", NakedTriple),
    ("0200", NakedPair),
    ("0201", NakedTriple),
    ("0202", NakedQuad),
    ("0210", HiddenPair),
    ("0211", HiddenTriple),
    ("0212", HiddenQuad),
    ("0300", XWing),
    ("0301", Swordfish),
    ("0302", Jellyfish),
    ("0600", UniqueRectangle),
    ("0601", UniqueRectangle),
    ("0602", UniqueRectangle),
    ("0603", UniqueRectangle),
    ("0604", UniqueRectangle),
    ("0610", Bug),
    ("0800", XyWing),
    ("0801", XyzWing),
];

/// Whether `techniques`, used over and over, draw all of a case's conclusions.
fn reaches(case: &Case, techniques: &[Technique]) -> bool {
    let mut board = case.board();
    while let Some(step) = techniques.iter().find_map(|&technique| find(technique, &board)) {
        board.apply(&step);
    }
    case.eliminations.iter().all(|it| !board.candidates(it.cell).contains(it.digit))
        && case.placements.iter().all(|it| board.digit(it.cell) == Some(it.digit))
}

/// The scale leaves a pattern to a simpler one that draws the same conclusions, such as the hidden
/// pair beside a naked triple in a house of five empty cells.
const BASICS: [Technique; 9] = [
    HiddenSingle,
    NakedSingle,
    NakedPair,
    HiddenPair,
    XWing,
    NakedTriple,
    HiddenTriple,
    Swordfish,
    NakedQuad,
];

#[test]
#[ignore = "needs the outside data"]
fn with_data_the_patterns_draw_hodokus_conclusions() {
    let cases = Case::all();
    let (mut alone, mut helped, mut silent) = (0, 0, 0);
    for case in &cases {
        let Some(&(_, technique)) = CODES.iter().find(|(code, _)| *code == case.code) else {
            continue;
        };
        // The scale has no rectangles with a candidate missing.
        if technique == UniqueRectangle && case.variation == "2" {
            continue;
        }
        if !case.fires {
            assert_eq!(find(technique, &case.board()), None, "{}", case.grid);
            silent += 1;
        } else if reaches(case, &[technique]) {
            alone += 1;
        } else {
            let ladder = [&[technique][..], &BASICS].concat();
            assert!(reaches(case, &ladder), "{technique} in {}", case.grid);
            helped += 1;
        }
    }
    println!("{alone} cases by the technique alone, {helped} with others, {silent} rightly silent");
    assert_eq!((alone + helped, silent), (475, 3));
    assert!(alone >= 423);
}
