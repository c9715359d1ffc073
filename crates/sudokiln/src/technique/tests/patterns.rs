//! For each technique, a position where it must fire and a near miss where it must not.

use std::collections::BTreeSet;

use super::soundness::check;
use super::{find, meter, path, puzzle};
use crate::outside_data::shared_data;
use crate::technique::Technique::{self, *};
use crate::technique::{Board, Reason, Step, scale};
use crate::{Candidate, Cell, Digit, Grid, Rules, Variant};

fn numbers(text: &str) -> impl Iterator<Item = usize> + Clone {
    text.bytes().map(|byte| usize::from(byte - b'1'))
}

/// The candidates that `r12c3` and `45` stand for.
fn candidates(cells: &str, digits: &str) -> Vec<Candidate> {
    let (rows, columns) = cells[1..].split_once('c').unwrap();
    let cells =
        numbers(rows).flat_map(|row| numbers(columns).map(move |it| Cell::new(row * 9 + it)));
    let in_cell = |cell| numbers(digits).map(move |it| Candidate::new(cell, Digit::from_index(it)));
    cells.flat_map(in_cell).collect()
}

/// A position made from an empty 9x9 grid by these words:
///
/// | Word | Meaning |
/// |---|---|
/// | `r1c2+5` | 5 is placed in r1c2 |
/// | `r1c25=34` | r1c2 and r1c5 hold only 3 and 4 |
/// | `5@r14=27` | In rows 1 and 4, 5 is only in the 2nd and 7th cells; likewise `@c` and `@b` |
fn sketch<'g>(empty: &'g Grid, words: &str) -> Board<'g> {
    let mut board = Board::new(empty);
    for word in words.split(' ') {
        let (left, right) = word.split_once(['+', '=']).unwrap();
        let others: String = ('1'..='9').filter(|&it| !right.contains(it)).collect();
        if word.contains('+') {
            candidates(left, right).iter().for_each(|it| board.place(it.cell, it.digit));
        } else if let Some((digits, houses)) = left.split_once('@') {
            let first = 9 * "bcr".find(&houses[..1]).unwrap();
            let cells =
                numbers(&houses[1..]).map(|house| empty.rules().geometry().cells_of(first + house));
            for cell in cells.flat_map(|cells| numbers(&others).map(|slot| cells[slot])) {
                numbers(digits).for_each(|digit| board.eliminate(cell, Digit::from_index(digit)));
            }
        } else {
            candidates(left, &others).iter().for_each(|it| board.eliminate(it.cell, it.digit));
        }
    }
    board
}

/// Whether a step has this value and these conclusions, written like `4.2 r5c5-3` or `1.0 r1c9+9`.
fn concludes(step: &Step, expected: &str) -> bool {
    let (rating, words) = expected.split_once(' ').unwrap();
    let listed = |sign| {
        let parts = words.split(' ').filter_map(|word| word.split_once(sign));
        parts.flat_map(|(cells, digits)| candidates(cells, digits)).collect::<BTreeSet<_>>()
    };
    step.rating.to_string() == rating
        && listed('+') == step.placements.iter().copied().collect()
        && listed('-') == step.eliminations.iter().copied().collect()
}

const SEVEN: &str = "r1c1+1 r1c2+2 r1c3+3 r1c4+4 r1c5+5 r1c6+6 r1c7+7";

/// The technique, what both positions share, what makes it fire, what just misses, and the step.
#[rustfmt::skip]
const CASES: &[(Technique, &str, &str, &str, &str)] = &[
    (FullHouse, SEVEN, "r1c8+8", "r2c1+8", "1.0 r1c9+9"),
    (HiddenSingle, "r9c9+1", "5@b2=4", "5@b2=45", "1.2 r2c4+5"),
    (HiddenSingle, "r9c9+1", "5@c3=4", "5@c3=45", "1.5 r4c3+5"),
    (DirectPointing, "5@b1=12", "5@b2=15", "5@b2=156", "1.7 r2c5+5"),
    (DirectClaiming, "5@r1=12", "5@r2=15", "5@r2=159", "1.9 r2c5+5"),
    (DirectHiddenPair, "12@r1=15", "3@r1=19", "3@r1=189", "2.0 r1c9+3"),
    (NakedSingle, "r9c9+1", "r5c5=7", "r5c5=78", "2.3 r5c5+7"),
    (DirectHiddenTriple, "123@r1=147", "4@r1=149", "4@r1=1489", "2.5 r1c9+4"),
    (Pointing, "r9c9+1", "5@b1=12", "5@b1=15", "2.6 r1c456789-5"),
    (Claiming, "r9c9+1", "5@r1=12", "5@r1=14", "2.8 r23c123-5"),
    (NakedPair, "r1c1=12", "r1c5=12", "r1c5=13", "3.0 r1c2346789-12"),
    (XWing, "5@r1=27", "5@r5=27", "5@r5=278", "3.2 r2346789c27-5"),
    (HiddenPair, "1@r1=15", "2@r1=15", "2@r1=16", "3.4 r1c15-3456789"),
    (NakedTriple, "r1c1=12 r1c4=23", "r1c7=13", "r1c7=14", "3.6 r1c235689-123"),
    (Swordfish, "5@r1=14 5@r4=47", "5@r7=17", "5@r7=18", "3.8 r235689c147-5"),
    (HiddenTriple, "1@r1=14 2@r1=47", "3@r1=17", "3@r1=18", "4.0 r1c147-456789"),
    (XyWing, "r1c1=12 r1c5=13", "r5c1=23", "r5c1=24", "4.2 r5c5-3"),
    (XyzWing, "r1c1=123 r1c5=13", "r2c2=23", "r5c1=23", "4.4 r1c23-3"),
    (UniqueRectangle, "r1c14=12", "r2c1=12", "r4c1=12", "4.5 r2c4-12"),
    (UniqueRectangle, "r1c14=12 r2c1=123", "r2c4=123", "r2c4=124", "4.5 r2c2356789-3"),
    (UniqueRectangle, "r1c14=12 r2c1=123 r2c4=124", "r2c9=34", "r2c9=35", "4.6 r2c235678-34"),
    (UniqueRectangle, "r1c14=12 r2c14=1234", "12@r2=149", "12@r2=1489", "4.5 r2c9-3456789"),
    (UniqueRectangle, "r1c14=12", "1@r2=14", "1@r2=149", "4.5 r2c14-2"),
    (UniqueLoop, "r1c14=12 r2c47=12", "r3c7=12", "r3c7=13", "4.6 r3c1-12"),
    (NakedQuad, "r1c12=1234 r1c4=12", "r1c7=34", "r1c7=35", "5.0 r1c35689-1234"),
    (Jellyfish, "5@r124=1258", "5@r7=1258", "5@r7=1259", "5.2 r35689c1258-5"),
    (HiddenQuad, "123@r1=1247", "4@r1=1247", "4@r1=1248", "5.4 r1c1247-56789"),
    (AlignedPairExclusion, "r1c1=19 r1c2=234 r1c5=12 r2c3=13", "r1c8=14", "r1c8=15", "6.2 r1c1-1"),
    (XCycle, "5@r1=14 5@r4=47", "5@r7=17", "5@r7=18", "6.5 r235689c147-5"),
    (XChain, "5@r1=15", "5@r4=16", "5@r4=26", "6.6 r2c6-5"),
    (YCycle, "r1c1=12 r1c5=23 r5c5=34", "r5c1=14", "r5c1=45",
        "6.6 r1c2346789-2 r2346789c5-3 r5c2346789-4 r2346789c1-1"),
    (BidirectionalCycle, "r1c1=12 r1c5=23 r5c5=13", "1@r9=15", "1@r9=25",
        "7.1 r1c2346789-2 r234678c5-13 r2345678c1-1"),
    (ForcingChain, "r1c1=12 r1c5=13", "r5c1=23", "r5c1=24", "7.1 r5c5-3"),
    (AlignedTripletExclusion, "r1c1=19 r1c2=23 r1c3=45 r1c5=124 r1c6=125 r2c1=134",
        "r2c2=135", "r2c2=136", "7.5 r1c1-1"),
    (Nishio, "5@r1=15", "5@r4=156", "5@r4=159", "7.6 r5c5-5"),
    (CellForcingChain, "r1c1=123 r1c5=13", "r2c2=23", "r5c1=23", "8.2 r1c2-3"),
    (HouseForcingChain, "5@r1=15", "5@r4=156", "5@r4=159", "8.1 r5c5-5"),
    (DynamicChain, "r1c1=123 r1c5=13", "r2c2=23", "r5c1=23", "8.7 r1c2-3"),
];

#[test]
fn each_pattern_fires_and_its_near_miss_does_not() {
    let empty = Grid::empty(Rules::default());
    let mut faults = Vec::new();
    for &(technique, shared, hit, miss, expected) in CASES {
        let [hit, miss] =
            [hit, miss].map(|it| find(technique, &sketch(&empty, &format!("{shared} {it}"))));
        let fires =
            hit.as_ref().is_some_and(|it| it.technique == technique && concludes(it, expected));
        if !fires || miss.is_some() {
            faults.push(format!("{technique} {expected}: {hit:?}, near miss: {miss:?}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn variants_switch_uniqueness_off_and_add_houses() {
    let empty = Grid::empty(Rules::builder().variant(Variant::Diagonal).build().unwrap());
    assert_eq!(find(UniqueRectangle, &sketch(&empty, "r1c14=12 r2c1=12")), None);
    let step = find(Pointing, &sketch(&empty, "5@b1=15")).unwrap();
    assert!(concludes(&step, "2.6 r4c4-5 r5c5-5 r6c6-5 r7c7-5 r8c8-5 r9c9-5"), "{step:?}");
}

#[test]
fn cage_mates_are_peers_but_a_cage_is_no_house() {
    let cage = crate::Cage { sum: 10, cells: vec![Cell::new(0), Cell::new(40)] };
    let empty = Grid::empty(Rules::builder().cages([cage]).build().unwrap());
    let step = find(XyWing, &sketch(&empty, "r1c1=12 r1c9=13 r5c5=23")).unwrap();
    assert!(concludes(&step, "4.2 r1c5-3 r5c9-3"), "{step:?}");
    assert_eq!(find(HiddenSingle, &sketch(&empty, "r1c1=12")), None);
}

/// The puzzles of the extract that Sudoku Explainer gives this rating.
fn rated(rating: &str) -> impl Iterator<Item = crate::Puzzle> {
    let lines = include_str!("../../rate/se-rated.tsv").lines();
    lines.filter(move |line| &line[82..] == rating).map(|line| puzzle(&line[..81]))
}

#[test]
fn a_grave_needs_every_other_cell_to_have_two_candidates() {
    for rating in ["5.6", "5.7", "5.8", "5.9"] {
        let puzzle = rated(rating).next().unwrap();
        let mut steps = path(&puzzle, u64::MAX);
        assert_eq!(find(Bug, &steps.next().unwrap().0), None);
        let (board, step) = steps.find(|(_, step)| step.rating.to_string() == rating).unwrap();
        assert_eq!(step.technique, Bug);

        let mut spoilt = board.clone();
        let is_plain = |cell: &Cell| board.candidates(*cell).len() == 2;
        let cell = board.geometry().cells().find(is_plain).unwrap();
        spoilt.eliminate(cell, board.candidates(cell).iter().next().unwrap());
        assert_eq!(find(Bug, &spoilt), None);
    }
}

/// The inner techniques of the first use of `technique`, having checked that `weaker` is stuck there.
fn inner_techniques(line: &str, technique: Technique, weaker: Technique) -> Vec<Technique> {
    let puzzle = puzzle(line);
    let (board, step) = path(&puzzle, u64::MAX).find(|(_, it)| it.technique == technique).unwrap();
    assert_eq!(find(weaker, &board), None);
    check(&puzzle, &board, &step);
    let links = step.chains.iter().flat_map(|chain| &chain.links);
    let inner = |reason| if let Reason::Technique(inner) = reason { Some(inner) } else { None };
    links.filter_map(|link| inner(link.reason)).collect()
}

#[test]
fn inner_patterns_help_where_dynamic_chains_are_stuck() {
    let line = "\
        .E...6.3G....B.AC....E..B.......D5.....7.2..9.G.13A.......6E5...\
        6.B..1.9.......5....FC86...1.37.9......A...5F.8.714.2.5.AB..ED..\
        ..EC..21.8.9.4...F.36...C.....EG.DG8A...7.E3....4.......F.A..1.B\
        ...27F.......643.9.7..4.2A.....F.......2..C....7..8....C1.9.2.A.";
    let inner = inner_techniques(line, DynamicChainPlus, DynamicChain);
    assert!(!inner.is_empty() && inner.iter().all(|&it| it <= HiddenPair), "{inner:?}");
    assert_eq!(find(DynamicChainPlus, &Board::new(&Grid::empty(Rules::default()))), None);
}

#[test]
#[ignore = "needs the outside data"]
fn with_data_inner_chains_help_where_inner_patterns_are_stuck() {
    let hardest = shared_data("public/hardest-11plus.txt");
    let inner = inner_techniques(&hardest[..81], NestedChain, DynamicChainPlus);
    assert!(inner.iter().any(|&it| it >= XChain), "{inner:?}");
}

#[test]
fn the_deepest_rungs_are_sound() {
    let puzzle = rated("8.4").next().unwrap();
    let (board, _) = path(&puzzle, u64::MAX).max_by_key(|(_, step)| step.rating).unwrap();
    let nested: Vec<_> = scale::rungs(&board).filter(|it| it.technique == NestedChain).collect();
    assert_eq!(nested.len(), 4);
    for rung in nested {
        let step = rung.search(&board, &mut meter()).unwrap().unwrap();
        assert!(step.rating >= rung.floor);
        check(&puzzle, &board, &step);
    }
    // Every candidate of an empty grid belongs to some solution.
    assert_eq!(find(NestedChain, &Board::new(&Grid::empty(Rules::classic(4).unwrap()))), None);
}
