//! Positions where each variant technique must and must not fire, and a sweep for soundness.

use std::collections::BTreeSet;

use super::*;
use crate::explain::{Language, explain};
use crate::generate::{Generator, Request};
use crate::model::Meter;
use crate::rng::Rng;
use crate::technique::{Board, Chain, Fact, Link, Reason, Step, Technique, scale};
use crate::{
    Cage, Candidate, Cell, Difficulty, Digit, DigitSet, Grid, Limit, Puzzle, Rules, Variant,
};

/// Cells are written as row and column digits: 23 is r2c3.
fn cell(size: usize, at: usize) -> Cell {
    Cell::new((at / 10 - 1) * size + at % 10 - 1)
}

fn filled(rules: Rules, givens: &[(usize, u8)]) -> Grid {
    let mut grid = Grid::empty(rules);
    givens
        .iter()
        .for_each(|&(at, value)| grid.set(cell(grid.rules().size(), at), Digit::new(value)));
    grid
}

fn killer(cages: &[(u32, &[usize])], givens: &[(usize, u8)]) -> Grid {
    let cage = |&(sum, cells): &(u32, &[usize])| Cage {
        sum,
        cells: cells.iter().map(|&at| cell(9, at)).collect(),
    };
    filled(Rules::builder().cages(cages.iter().map(cage)).build().unwrap(), givens)
}

fn meter() -> Meter<'static> {
    Meter::new(Limit::unlimited(), 0)
}

/// The step of `technique`, once some cells are left only the digits in `notes`.
fn find(technique: Technique, grid: &Grid, notes: &[(usize, &str)]) -> Option<Step> {
    let mut board = Board::new(grid);
    for &(at, kept) in notes {
        let gone = grid.rules().digits().iter().filter(|digit| !kept.contains(digit.symbol()));
        gone.for_each(|digit| board.eliminate(cell(grid.rules().size(), at), digit));
    }
    let own = rungs(board.geometry().reasoning()).iter().filter(|rung| rung.technique == technique);
    scale::first_step(own, &board, &mut meter()).unwrap()
}

/// That step as text: its value, then `r1c1=5` for a placement and `r1c1-12` for eliminations.
fn result(technique: Technique, grid: &Grid, notes: &[(usize, &str)]) -> String {
    let Some(step) = find(technique, grid, notes) else { return "none".to_owned() };
    let mut words = vec![step.rating.to_string()];
    for (sign, targets) in [('=', &step.placements), ('-', &step.eliminations)] {
        for same in targets.chunk_by(|one, other| one.cell == other.cell) {
            let digits: String = same.iter().map(|it| it.digit.symbol()).collect();
            words.push(format!("{}{sign}{digits}", same[0].cell.label(grid.rules().size())));
        }
    }
    words.join(" ")
}

#[test]
fn floors_rise_and_houses_add_no_rungs() {
    for list in (1..Reasoning::COUNT).map(Reasoning::from_index).map(rungs) {
        assert!(list.is_sorted_by_key(|rung| rung.floor));
        assert_eq!(list.iter().filter(|rung| rung.technique == CaseAnalysis).count(), 1);
    }
    let houses = Rules::builder().variants([Variant::Diagonal, Variant::Windoku]).build().unwrap();
    assert!(rungs(houses.geometry().reasoning()).is_empty());
}

#[test]
fn cage_sum_needs_all_other_cells() {
    let cages: &[(u32, &[usize])] = &[(15, &[11, 12, 13])];
    assert_eq!(result(CageSum, &killer(cages, &[(11, 2), (13, 9)]), &[]), "1.1 r1c2=4");
    assert_eq!(result(CageSum, &killer(cages, &[(11, 2)]), &[]), "none");
}

#[test]
fn single_combination_counts_the_placed_digits_but_not_the_candidates() {
    let rest_is_1_and_5 = killer(&[(8, &[11, 12, 13])], &[(11, 2)]);
    assert_eq!(result(SingleCombination, &rest_is_1_and_5, &[]), "1.5 r1c2-346789 r1c3-346789");
    assert_eq!(result(SingleCombination, &killer(&[(5, &[11, 12])], &[(19, 1)]), &[]), "none");
}

#[test]
fn cage_combination_looks_at_arrangements() {
    let ten = killer(&[(10, &[11, 12])], &[]);
    assert_eq!(result(CageCombination, &ten, &[(11, "12")]), "2.4 r1c2-1234567");
    assert_eq!(result(CageCombination, &ten, &[(11, "12"), (12, "89")]), "none");
    assert_eq!(result(CageCombination, &killer(&[(20, &[11, 12, 13, 14])], &[]), &[]), "none");
    let twelve = killer(&[(12, &[11, 12, 13, 14])], &[]);
    assert_eq!(result(CageCombination, &twelve, &[]), "2.7 r1c1-789 r1c2-789 r1c3-789 r1c4-789");
}

#[test]
fn a_cage_points_only_with_a_digit_that_it_needs() {
    let eight = killer(&[(8, &[13, 14, 15])], &[]);
    let rest_of_row = "2.7 r1c1-1 r1c2-1 r1c6-1 r1c7-1 r1c8-1 r1c9-1";
    assert_eq!(result(CagePointing, &eight, &[]), rest_of_row);
    // A cage is not a house: 2+3+4 does without the 1.
    assert_eq!(result(CagePointing, &killer(&[(9, &[13, 14, 15])], &[]), &[]), "none");
}

#[test]
fn a_house_claims_a_digit_only_from_a_cage_that_has_all_its_places() {
    let grid = killer(&[(10, &[11, 12])], &[(24, 9), (37, 9), (13, 5)]);
    assert_eq!(result(CageClaiming, &grid, &[]), "3.1 r1c1-234678 r1c2-234678");
    assert_eq!(result(CageClaiming, &killer(&[(10, &[11, 12])], &[(24, 9), (37, 9)]), &[]), "none");
}

#[test]
fn a_conflict_needs_a_rival_that_sees_the_whole_cage() {
    let five = killer(&[(5, &[11, 12])], &[]);
    let notes = |rival| [(11, "1234"), (12, "1234"), (rival, "14")];
    assert_eq!(result(CageConflict, &five, &notes(19)), "3.7 r1c1-14 r1c2-14");
    assert_eq!(result(CageConflict, &five, &notes(91)), "none");
    // 6 is 1+5 or 2+4, and 1+4 spoils both.
    let with_six = killer(&[(5, &[11, 12]), (6, &[18, 19])], &[]);
    assert_eq!(result(CageConflict, &with_six, &notes(91)), "3.7 r1c1-14 r1c2-14");
    assert_eq!(find(CageConflict, &with_six, &notes(91)).unwrap().cages, [0, 1]);
}

#[test]
fn the_rule_of_45_places_a_lone_innie_or_outie() {
    let (left, right): (&[_], &[_]) = (&[11, 12, 13, 14], &[15, 16, 17, 18]);
    assert_eq!(result(InnieOutie, &killer(&[(20, left), (18, right)], &[]), &[]), "1.8 r1c9=7");
    let hook = killer(&[(20, left), (28, &[15, 16, 17, 18, 19, 29])], &[]);
    assert_eq!(result(InnieOutie, &hook, &[]), "1.8 r2c9=3");
    assert_eq!(result(InnieOutie, &killer(&[(20, left), (18, &right[..3])], &[]), &[]), "none");
}

#[test]
fn the_rule_of_45_spans_neighbouring_lines() {
    let columns: Vec<_> = (1..=8).map(|column| [10 + column, 20 + column]).collect();
    let cages: Vec<(u32, &[usize])> = columns.iter().map(|cells| (10, &cells[..])).collect();
    assert_eq!(result(InnieOutie, &killer(&cages, &[(19, 4)]), &[]), "2.9 r2c9=6");
}

#[test]
fn innies_that_do_not_see_each_other_may_repeat_a_digit() {
    let in_one_row = killer(&[(20, &[11, 12, 13, 14]), (21, &[15, 16, 17])], &[]);
    assert_eq!(result(InnieOutieSet, &in_one_row, &[]), "3.3 r1c8-2456789 r1c9-2456789");
    let apart =
        killer(&[(20, &[11, 12, 13, 14, 21]), (36, &[15, 16, 17, 18, 19, 39, 29])], &[(29, 9)]);
    assert_eq!(result(InnieOutieSet, &apart, &[]), "3.3 r2c1-2345678 r3c9-2345678");
    assert_eq!(result(InnieOutieSet, &in_one_row, &[(18, "13"), (19, "13")]), "none");
}

#[test]
fn a_difference_bounds_both_sides() {
    let cages = |sum| killer(&[(20, &[11, 12, 13, 14, 21]), (sum, &[15, 16, 17, 18])], &[]);
    assert_eq!(result(InnieOutieDifference, &cages(18), &[]), "4.3 r1c9-1234567 r2c1-3456789");
    assert_eq!(result(InnieOutieDifference, &cages(25), &[]), "none");
}

#[test]
fn leftovers_hold_the_same_digits() {
    let map = ["000011", "002111", "222221", "333344", "355544", "355544"].concat();
    let rules = Rules::builder().regions(map.bytes()).build().unwrap();
    // Rows 1 and 2 have r2c3 where regions 1 and 2 have r3c6.
    assert_eq!(result(LawOfLeftovers, &filled(rules.clone(), &[(23, 4)]), &[]), "2.9 r3c6=4");
    let empty = filled(rules, &[]);
    assert_eq!(result(LawOfLeftovers, &empty, &[(23, "12")]), "2.9 r3c6-3456");
    assert_eq!(result(LawOfLeftovers, &empty, &[]), "none");
}

#[test]
fn a_cage_chain_and_cases_need_a_contradiction() {
    let grid = killer(&[(10, &[11, 12]), (10, &[21, 22])], &[]);
    let notes = [(11, "12"), (12, "89"), (21, "13"), (22, "79"), (33, "27")];
    // A 1 in r1c3 gives r1c1=2, r2c1=3 and, by the sum, r2c2=7, which leaves nothing for r3c3.
    assert_eq!(result(CageChain, &grid, &notes), "7.4 r1c3-1");
    let open = killer(&[(15, &[11, 12, 13])], &[]);
    assert_eq!(result(CageChain, &open, &[]), "none");
    assert_eq!(result(CaseAnalysis, &open, &[]), "none");
}

/// Every combination of the four variants, with a size that suits it.
fn combinations() -> impl Iterator<Item = (Vec<Variant>, usize)> {
    (1..16_usize).flat_map(|mask| {
        let chosen = Variant::ALL.iter().enumerate().filter(|(at, _)| mask >> at & 1 != 0);
        let variants: Vec<_> = chosen.map(|(_, &variant)| variant).collect();
        let small = if variants.contains(&Variant::Jigsaw) { 7 } else { 6 };
        let sizes = if variants.contains(&Variant::Windoku) { vec![9] } else { vec![small, 9] };
        sizes.into_iter().map(move |size| (variants.clone(), size))
    })
}

fn assert_sound(step: &Step, board: &Board<'_>, solution: &Grid) {
    let is_true = |it: &Candidate| solution.get(it.cell) == Some(it.digit);
    let mut targets = step.placements.iter().chain(&step.eliminations).peekable();
    assert!(targets.peek().is_some(), "{step:?}");
    assert!(targets.all(|it| board.candidates(it.cell).contains(it.digit)), "{step:?}");
    assert!(step.placements.iter().all(is_true), "{step:?}");
    assert!(!step.eliminations.iter().any(is_true), "{step:?}");
    if step.technique == CageChain {
        let [on, off] = [0, 1].map(|at| checked_end(&step.chains[at], board));
        assert_eq!(on, Fact { on: !off.on, ..off });
    }
}

/// The end of a chain, once each link is shown to follow from the facts that it names.
fn checked_end(chain: &Chain, board: &Board<'_>) -> Fact {
    let mut known = vec![chain.start];
    for link in &chain.links {
        assert!(link.from.iter().all(|fact| known.contains(fact)), "{link:?}");
        assert!(follows(link, board), "{link:?} in {chain:?}");
        known.push(link.to);
    }
    known[known.len() - 1]
}

fn follows(Link { from, to, reason }: &Link, board: &Board<'_>) -> bool {
    let geometry = board.geometry();
    let options = |cell: Cell| {
        let placed = board.digit(cell).map(DigitSet::only);
        let facts = from.iter().filter(|fact| fact.cell == cell);
        facts.fold(placed.unwrap_or(board.candidates(cell)), |left, fact| {
            if fact.on { DigitSet::only(fact.digit) } else { left - DigitSet::only(fact.digit) }
        })
    };
    let others = |cells: &[Cell]| -> Vec<DigitSet> {
        assert!(cells.contains(&to.cell));
        cells.iter().filter(|&&cell| cell != to.cell).map(|&cell| options(cell)).collect()
    };
    let digit = DigitSet::only(to.digit);
    let house_cells = |house| geometry.cells_of(geometry.id_of(house).unwrap());
    match *reason {
        Reason::Cell if to.on => options(to.cell) == digit,
        Reason::Cell => !options(to.cell).contains(to.digit),
        Reason::House(house) if to.on => {
            others(house_cells(house)).iter().all(|it| !it.contains(to.digit))
        }
        Reason::House(house) => others(house_cells(house)).contains(&digit),
        Reason::Cage(cage) => others(&geometry.cages()[cage].cells).contains(&digit),
        Reason::Mark(_) | Reason::Variant(_) => false,
        Reason::Technique(_) => {
            let cage = &geometry.cages()[geometry.cage_of(to.cell).unwrap()];
            !to.on && !adds_up(&others(&cage.cells), digit, cage.sum)
        }
    }
}

fn adds_up(options: &[DigitSet], taken: DigitSet, sum: u32) -> bool {
    match options {
        [] => taken.iter().map(|digit| u32::from(digit.get())).sum::<u32>() == sum,
        [first, rest @ ..] => {
            (*first - taken).iter().any(|it| adds_up(rest, taken | DigitSet::only(it), sum))
        }
    }
}

/// The same solution with some of its cages dropped, as in puzzles that people bring.
fn with_fewer_cages(solution: &Grid, rng: &mut Rng) -> Grid {
    let rules = solution.rules();
    let mut builder =
        Rules::builder().size(rules.size()).variants(rules.variants().iter().copied());
    if rules.has(Variant::Jigsaw) {
        builder = builder.regions(rules.regions().iter().copied());
    }
    if rules.has(Variant::Killer) {
        builder = builder.cages(rules.cages().iter().filter(|_| rng.below(8) > 0).cloned());
    }
    Grid::new(builder.build().unwrap(), solution.values()).unwrap()
}

/// These techniques assume neither one solution nor that simpler ones have failed, so each is tried
/// on random positions on the way to a known solution.
#[test]
fn no_rung_strikes_out_the_solution_in_any_position() {
    let (mut rng, mut fired) = (Rng::new(5), BTreeSet::new());
    for (variants, size) in combinations() {
        let request = Request { size: Some(size), variants, full: true, ..Request::default() };
        let generator = Generator::new(&request, "sound").unwrap();
        for index in 0..3 {
            let full = generator.puzzle(index, Limit::default()).unwrap();
            let solution = if index == 0 {
                full.solution().clone()
            } else {
                with_fewer_cages(full.solution(), &mut rng)
            };
            let empty = Grid::empty(solution.rules().clone());
            let mut board = Board::new(&empty);
            let mut cells: Vec<_> = empty.rules().cells().collect();
            rng.shuffle(&mut cells);
            for (placed, &next) in cells.iter().enumerate() {
                for rung in rungs(board.geometry().reasoning()) {
                    let is_slow = rung.technique == CaseAnalysis && placed < 2 * size;
                    let step =
                        if is_slow { None } else { rung.search(&board, &mut meter()).unwrap() };
                    let Some(step) = step else { continue };
                    assert_sound(&step, &board, &solution);
                    assert!(step.technique == rung.technique && step.rating >= rung.floor);
                    fired.insert((rung.floor, rung.technique));
                    step.eliminations
                        .iter()
                        .for_each(|gone| board.eliminate(gone.cell, gone.digit));
                }
                board.place(next, solution.get(next).unwrap());
            }
        }
    }
    assert_eq!(
        fired,
        rungs(Reasoning::CAGES.union(Reasoning::REGIONS))
            .iter()
            .map(|rung| (rung.floor, rung.technique))
            .collect()
    );
}

fn assert_explained(puzzle: &Puzzle, language: Language) {
    let mut board = Board::new(puzzle.givens());
    for worded in explain(puzzle, language, Limit::unlimited()).unwrap() {
        let technique = worded.step.technique;
        assert_sound(&worded.step, &board, puzzle.solution());
        assert!(!matches!(
            technique,
            UniqueRectangle | UniqueLoop | HiddenRectangle | Bug | Reveal
        ));
        assert!(
            !worded.text.contains(['{', '}']) && !worded.text.contains("  "),
            "{}",
            worded.text
        );
        board.apply(&worded.step);
    }
    assert_eq!(board.values(), puzzle.solution().values());
}

#[test]
fn the_whole_teaching_ladder_is_sound_under_every_combination() {
    for (at, (variants, size)) in combinations().enumerate() {
        let difficulty = Some(if size == 9 { Difficulty::Hard } else { Difficulty::Extreme });
        let hard = Request { size: Some(size), variants, difficulty, ..Request::default() };
        let expert = Request { difficulty: Some(Difficulty::Expert), ..hard.clone() };
        for (request, language) in [(hard, at % 2), (expert, 1 - at % 2)] {
            let puzzle = Generator::new(&request, "ladder").unwrap().puzzle(0, Limit::default());
            assert_explained(&puzzle.unwrap(), Language::ALL[language]);
        }
    }
}
