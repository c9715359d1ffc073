//! The tests that every registered rule must pass, alone and beside each other rule.

mod check;

use std::sync::LazyLock;

pub(crate) use check::{
    Check, Fold, bare_edges, cells_by_grid, cells_where, checks, mark_on, marks_of, pairs_where,
};

use super::Relabelling;
use crate::canon::{Key, canonical};
use crate::explain::{Language, explain};
use crate::format::{self, Format, ReadOptions, Record};
use crate::generate::{Generator, Request, RequestErrorKind};
use crate::model::{Meter, Reasoning, Source, Turn};
use crate::rate::rate;
use crate::rng::Rng;
use crate::solve::oracle::{naive_count, sat_count, solves};
use crate::solve::{Count, count, count_by_learning, redundant_marks, true_candidates};
use crate::technique::teaching::samples::check_step;
use crate::technique::{Board, Technique, scale};
use crate::{
    Cell, Difficulty, Digit, DigitSet, Grid, Limit, Mark, Puzzle, Rules, RulesError, Variant,
};

/// The work allowed for a puzzle of two rules. Some pairs have few puzzles of a size and level.
const PAIR_WORK: u64 = 300_000;

/// The rules of a single grid. Overlapping grids have tests of their own.
pub(crate) fn single_grid_rules() -> impl Iterator<Item = &'static Variant> + Clone {
    Variant::ALL.iter().filter(|variant| !variant.overlaps())
}

fn request(variants: &[Variant], size: usize, level: Difficulty) -> Request {
    let variants = variants.to_vec();
    Request { variants, size: Some(size), difficulty: Some(level), ..Request::default() }
}

/// The generator of a request, unless that is refused as impossible.
fn generator(request: &Request) -> Option<Generator> {
    let is_windoku = request.variants.contains(&Variant::Windoku) && request.size != Some(9);
    Generator::new(request, "conformance")
        .inspect_err(|error| {
            assert!(is_windoku || error.kind() == RequestErrorKind::Impossible, "{error}")
        })
        .ok()
}

/// The puzzle of these variants, unless the request is refused as impossible.
pub(crate) fn sample(variants: &[Variant], size: usize, level: Difficulty) -> Option<Puzzle> {
    let request = request(variants, size, level);
    let puzzle = generator(&request)?.puzzle(0, Limit::default());
    Some(puzzle.unwrap_or_else(|why| panic!("{request:?}: {why}")))
}

/// Each rule alone, at every level on 9x9 and 6x6.
static ALONE: LazyLock<Vec<(Difficulty, Puzzle)>> = LazyLock::new(|| {
    let mut puzzles = Vec::new();
    for (&variant, &level) in
        single_grid_rules().flat_map(|v| Difficulty::ALL.iter().map(move |d| (v, d)))
    {
        let made = [9, 6].map(|size| sample(&[variant], size, level));
        assert!(made[0].is_some() || level > Difficulty::Hard, "{variant} {level}");
        puzzles.extend(made.into_iter().flatten().map(|puzzle| (level, puzzle)));
        if variant.rule().can_be_all_given() && level <= Difficulty::Medium {
            let request = Request { all_given: true, ..request(&[variant], 6, level) };
            let puzzle = generator(&request).unwrap().puzzle(0, Limit::default()).unwrap();
            assert_eq!(puzzle.rules().all_given(), variant.mark_kinds());
            puzzles.push((level, puzzle));
        }
    }
    puzzles
});

/// Each pair of rules that can be generated, on 6x6 if it can be there.
static PAIRED: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let pairs = single_grid_rules().flat_map(|&b| single_grid_rules().map(move |&a| [a, b]));
    let made = |pair: [Variant; 2]| {
        let wishes = [(6, Difficulty::Medium), (9, Difficulty::Medium), (6, Difficulty::Easy)];
        let puzzle = wishes.into_iter().find_map(|(size, level)| {
            generator(&request(&pair, size, level))?.puzzle(0, Limit::work(PAIR_WORK)).ok()
        });
        puzzle.inspect(|puzzle| assert_eq!(puzzle.rules().variants(), pair))
    };
    let pairs: Vec<_> = pairs.filter(|[a, b]| a < b).collect();
    let puzzles: Vec<_> = pairs.iter().copied().filter_map(made).collect();
    assert!(puzzles.len() * 10 >= pairs.len() * 9, "{} of {} pairs", puzzles.len(), pairs.len());
    puzzles
});

/// Puzzles of every rule, and of every pair of rules.
pub(crate) fn puzzles() -> impl Iterator<Item = &'static Puzzle> {
    ALONE.iter().map(|(_, puzzle)| puzzle).chain(PAIRED.iter())
}

fn with_marks(grid: &Grid, marks: impl IntoIterator<Item = Mark>) -> Result<Grid, RulesError> {
    let rules = grid.rules().builder_with_marks(marks, &[]).build()?;
    Ok(Grid::trusted(rules, grid.values()))
}

/// Whether the oracles, which have no shortcuts for sums, can solve it quickly.
fn is_quickly_judged(puzzle: &Puzzle) -> bool {
    puzzle.rules().size() == 6 || puzzle.givens().clues() >= 20
}

#[test]
fn generated_puzzles_have_one_solution_by_both_judges() {
    assert!(puzzles().all(|puzzle| solves(puzzle.solution(), puzzle.givens())));
    judge(puzzles().filter(|puzzle| is_quickly_judged(puzzle)));
}

#[test]
#[ignore = "takes many minutes"]
fn so_do_large_puzzles_with_few_givens() {
    judge(puzzles().filter(|puzzle| !is_quickly_judged(puzzle)));
}

fn judge<'a>(puzzles: impl Iterator<Item = &'a Puzzle>) {
    for puzzle in puzzles {
        let givens = puzzle.givens();
        assert_eq!(sat_count(givens, 2), 1, "{puzzle:?}");
        // The naive search knows nothing of sums until their last cell.
        if givens.values().len() - givens.clues() <= 32 {
            assert_eq!(naive_count(givens, 2), 1, "{puzzle:?}");
        }
    }
}

#[test]
fn puzzles_have_their_level_and_need_their_rule() {
    for (level, puzzle) in ALONE.iter() {
        let (report, rules) = (rate(puzzle, Limit::default()), puzzle.rules());
        assert!(report.exact && report.difficulty == Some(*level), "{puzzle:?}");
        // The first three rules have recipes that were fixed without this wish.
        if rules.variants()[0] > Variant::Killer {
            let classic =
                Grid::trusted(Rules::classic(rules.size()).unwrap(), puzzle.givens().values());
            assert_eq!(count(&classic, 2, Limit::default()), Count::AtLeast(2), "{puzzle:?}");
            assert!(!report.techniques.contains_key(&Technique::CaseAnalysis));
        }
    }
}

#[test]
fn both_solvers_count_as_the_sat_judge_does() {
    let mut rng = Rng::new(1);
    for puzzle in puzzles().filter(|puzzle| puzzle.rules().size() == 6) {
        // Fewer givens and marks give several solutions, and a wrong given most often none.
        let marks = puzzle.rules().all_marks().filter(|_| rng.below(4) > 0).collect::<Vec<_>>();
        let mut grid = with_marks(puzzle.givens(), marks).unwrap();
        let cell = Cell::new(rng.below(36));
        grid.set(cell, Digit::new(rng.below(7) as u8));
        let expected = sat_count(&grid, 6);
        let (Count::Exactly(found) | Count::AtLeast(found) | Count::Unknown(found)) =
            count(&grid, 6, Limit::default());
        assert_eq!((found, count_by_learning(&grid, 6)), (expected, expected), "{grid:?}");
    }
}

#[test]
fn true_candidates_and_redundant_marks_are_those_of_the_sat_judge() {
    let mut spared = 0;
    let is_small =
        |(level, it): &&(_, Puzzle)| *level == Difficulty::Easy && it.rules().size() == 6;
    for (_, puzzle) in ALONE.iter().filter(is_small) {
        let (givens, marks) = (puzzle.givens(), puzzle.rules().all_marks().collect::<Vec<_>>());
        let can_go = |mark: &&Mark| {
            let fewer = with_marks(givens, marks.iter().filter(|it| it != mark).cloned()).unwrap();
            let solution = Grid::trusted(fewer.rules().clone(), puzzle.solution().values());
            solves(&solution, &fewer) && sat_count(&fewer, 2) == 1
        };
        let expected: Vec<_> = marks.iter().filter(can_go).cloned().collect();
        spared += expected.len();
        assert_eq!(redundant_marks(puzzle, Limit::default()), Ok(expected), "{puzzle:?}");

        let mut open = givens.clone();
        givens.rules().cells().take(24).for_each(|cell| open.set(cell, None));
        let candidates = true_candidates(&open, Limit::default()).unwrap();
        for cell in [0, 15].map(Cell::new) {
            let is_possible = |&digit: &Digit| {
                let mut tried = open.clone();
                tried.set(cell, Some(digit));
                sat_count(&tried, 1) == 1
            };
            let expected: DigitSet = givens.rules().digits().iter().filter(is_possible).collect();
            assert_eq!(candidates[cell.index()], expected, "{open:?}");
        }
    }
    assert!(spared > 0);
}

#[test]
fn clashes_appear_exactly_where_a_full_grid_breaks_a_check() {
    let mut broken = 0;
    for puzzle in puzzles() {
        assert_eq!(puzzle.solution().clashes(), []);
        // Exchanging two digits everywhere keeps the houses, and tries the rest.
        let swap = |&value: &u8| if value == 2 || value == 4 { 6 - value } else { value };
        let values: Vec<_> = puzzle.solution().values().iter().map(swap).collect();
        let grid = Grid::trusted(puzzle.rules().clone(), &values);
        assert_eq!(grid.clashes().is_empty(), solves(&grid, &grid), "{grid:?}");
        broken += grid.clashes().len();
    }
    assert!(broken > 0);
}

#[test]
fn every_step_agrees_with_the_solution_and_has_words_in_both_languages() {
    check_steps(puzzles());
}

pub(crate) fn check_steps<'a>(puzzles: impl Iterator<Item = &'a Puzzle>) {
    for puzzle in puzzles {
        let mut board = Board::new(puzzle.givens());
        let mut meter = Meter::new(Limit::unlimited(), 0);
        while let Some(step) = scale::first_step(scale::rungs(&board), &board, &mut meter).unwrap()
        {
            check_step(puzzle, &board, &step);
            board.apply(&step);
            if board.is_solved() {
                break;
            }
        }
        for &language in Language::ALL {
            let mut board = Board::new(puzzle.givens());
            for worded in explain(puzzle, language, Limit::default()).unwrap() {
                check_step(puzzle, &board, &worded.step);
                let text = &worded.text;
                let has_gap = text.contains("  ") || text.contains(" .") || text.contains(", .");
                assert!(!text.contains('{') && !has_gap, "{text}");
                assert_ne!(worded.step.technique, Technique::Reveal);
                board.apply(&worded.step);
            }
            assert_eq!(board.values(), puzzle.solution().values());
        }
    }
}

#[test]
fn each_rule_is_stated_in_both_languages_and_declares_its_reasoning() {
    for (&variant, &language) in
        Variant::ALL.iter().flat_map(|v| Language::ALL.iter().map(move |l| (v, l)))
    {
        assert!(language.variant_rule(variant).ends_with(['.', '。']), "{variant}");
    }
    for (_, puzzle) in ALONE.iter() {
        let (geometry, declared) =
            (puzzle.rules().geometry(), Reasoning::of(puzzle.rules().variants()));
        assert_eq!(geometry.reasoning(), declared, "{puzzle:?}");
        let has_sight = geometry.distinct().iter().any(|it| !matches!(it.source, Source::Cage(_)));
        assert!(!has_sight || declared.has_any(Reasoning::SIGHT), "{puzzle:?}");
    }
}

/// The puzzle turned by half, mirrored or transposed, with its digits changed as far as its rules allow.
fn disguise(puzzle: &Puzzle, turn: Turn) -> [Grid; 2] {
    let (rules, size) = (puzzle.rules(), puzzle.rules().size() as u8);
    let target = |cell| rules.shape().turned(cell, turn);
    let moved = |values: &[u8]| {
        let mut moved = values.to_vec();
        rules.cells().for_each(|cell| moved[target(cell).unwrap().index()] = values[cell.index()]);
        moved
    };
    let relabelling = Relabelling::under(rules.variants());
    let relabelled = |value: u8| match relabelling {
        _ if value == 0 => 0,
        Relabelling::Any => value % size + 1,
        Relabelling::Reversal => size + 1 - value,
        Relabelling::Fixed => value,
    };
    let mut marks: Vec<_> = rules.all_marks().map(|mark| mark.moved(target).unwrap()).collect();
    if relabelling == Relabelling::Reversal {
        marks.iter_mut().for_each(|mark| mark.kind.variant().rule().reverse(mark, size.into()));
    }
    let mut builder = rules.builder_with_marks(marks, &[]);
    if rules.has(Variant::Jigsaw) {
        builder = builder.regions(moved(rules.regions()));
    }
    let disguised = builder.build().unwrap();
    [puzzle.givens(), puzzle.solution()].map(|grid| {
        let values: Vec<_> = moved(grid.values()).into_iter().map(relabelled).collect();
        Grid::trusted(disguised.clone(), &values)
    })
}

#[test]
fn a_disguise_is_a_puzzle_with_the_same_key_and_a_changed_mark_has_another() {
    for (at, puzzle) in puzzles().enumerate() {
        let (givens, rules) = (puzzle.givens(), puzzle.rules());
        let turns = Turn::all().skip(1).filter(|turn| rules.size() == 9 || !turn.transposes());
        let can_turn = rules
            .variants()
            .iter()
            .all(|it| it.rule().survives_turning(rules.geometry().statement()));
        let turn = if can_turn { turns.cycle().nth(at % 7) } else { Turn::all().next() };
        let [disguised, solution] = disguise(puzzle, turn.unwrap());
        assert!(solves(&solution, &disguised), "{puzzle:?}");
        assert_eq!(Key::class(&disguised), Key::class(givens), "{puzzle:?}");
        assert_eq!(canonical(&disguised), canonical(givens));
        assert_eq!(Key::class(&canonical(givens)), Key::class(givens));

        let marks: Vec<_> = rules.all_marks().collect();
        let others = (0..marks.len()).flat_map(|changed| {
            let mut with_other_value = marks.clone();
            with_other_value[changed].value = marks[changed].value.map(|value| value + 1);
            [with_other_value, [&marks[..changed], &marks[changed + 1..]].concat()]
        });
        for other in others.filter(|other| *other != marks).take(6) {
            assert!(
                with_marks(givens, other)
                    .ok()
                    .is_none_or(|other| Key::class(&other) != Key::class(givens))
            );
        }
    }
    let keys: std::collections::BTreeSet<_> = Variant::ALL
        .iter()
        .filter_map(|&variant| Rules::builder().variant(variant).build().ok())
        .map(|rules| Key::exact(&Grid::empty(rules)))
        .collect();
    let unmarked =
        Variant::ALL.iter().filter(|it| !it.needs_record() || it.rule().borrows().is_some());
    assert_eq!(keys.len(), unmarked.count());
}

#[test]
fn bad_marks_are_refused_by_name() {
    let refusal =
        |mark: Mark| Rules::builder().size(6).marks([mark]).build().unwrap_err().to_string();
    for &variant in Variant::ALL.iter().filter(|it| it.has_marks() && it.rule().borrows().is_none())
    {
        let missing = Rules::builder().variant(variant).build().unwrap_err().to_string();
        assert!(missing.contains(variant.name()), "{missing}");
        let mut bad = variant.rule().bad_marks();
        assert!(!bad.is_empty(), "{variant} lists no bad marks");
        let good =
            sample(&[variant], 6, Difficulty::Easy).unwrap().rules().all_marks().next().unwrap();
        bad.push((
            good.moved(|cell| Some(Cell::new(cell.index() + 36))).unwrap(),
            "cells run from 0 to 35",
        ));
        bad.push((Mark { cells: Vec::new(), ..good.clone() }, "no cells"));
        for (mark, reason) in bad {
            let (name, message) = (format!("mark 1 ({})", mark.kind), refusal(mark));
            assert!(message.starts_with(&name) && message.contains(reason), "{message}");
        }
    }
}

#[test]
fn each_format_that_claims_the_rules_reads_them_back() {
    let mut written = 0;
    for (puzzle, &format) in puzzles().flat_map(|p| Format::ALL.iter().map(move |f| (p, f))) {
        let (rules, text) = (puzzle.rules(), format::write(&Record::from(puzzle), format));
        assert_eq!(text.is_ok(), format.check(rules).is_ok(), "{format} {puzzle:?}");
        let Ok(text) = text else { continue };
        let mut options = ReadOptions::default();
        if !format.keeps(rules) {
            (options.variants, options.box_shape) = (rules.variants().to_vec(), rules.box_shape());
        }
        let entry = format::parse(&text, &options).unwrap_or_else(|why| panic!("{why}\n{text}"));
        assert_eq!(entry.rules_warning(), None, "{text}");
        if entry.grid != *puzzle.givens() {
            // Other formats may merge rules that we tell apart, such as consecutive and all white
            // dots.
            let is_exact = format.is_record() || format == Format::Grid;
            let read = entry.grid.rules();
            let has_marks = read.marks() == rules.marks() && read.cages() == rules.cages();
            assert!(has_marks || matches!(format, Format::Sukaku | Format::Pencilmarks), "{text}");
            let is_same_puzzle = Puzzle::new(entry.grid, Limit::default())
                .is_ok_and(|read| read.solution().values() == puzzle.solution().values());
            assert!(!is_exact && is_same_puzzle, "{format} {puzzle:?}");
        }
        written += usize::from(format == Format::Fpuzzles);
    }
    assert_eq!(written, puzzles().count(), "f-puzzles holds all that is generated");
}
