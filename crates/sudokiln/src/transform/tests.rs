//! A transform gives an equivalent puzzle under every rule, and its steps still hold.

use std::collections::BTreeSet;

use super::*;
use crate::explain::{explain, hint};
use crate::format::{ReadOptions, WordedStep, parse};
use crate::generate::{Generator, Request};
use crate::rule::conformance;
use crate::solve::oracle::solves;
use crate::technique::teaching::samples::{check_step, examples, puzzle};
use crate::technique::{Board, Step, Technique};
use crate::{BoxShape, Cell, Difficulty, DigitSet, Variant, json};

const SMALL: &str = "1..4.4....1.2..3";

fn made(request: Request) -> Puzzle {
    let request = Request { difficulty: Some(Difficulty::Medium), ..request };
    Generator::new(&request, "transform").unwrap().puzzle(0, Limit::default()).unwrap()
}

fn entry_of(record: &Record) -> Entry {
    parse(&json::text(record), &ReadOptions::default()).unwrap()
}

fn carried(record: &Record, index: u64) -> Result<Record, TransformError> {
    transform_entry(&entry_of(record), "seed", index, Language::English, Limit::default())
}

fn explained(puzzle: &Puzzle) -> Record {
    let steps = explain(puzzle, Language::English, Limit::default()).unwrap();
    Record { steps, ..puzzle.into() }
}

/// Transforms an explained puzzle twice. Each result is proved anew, and its steps are followed.
fn check_record(original: &Puzzle, index: u64) {
    let once = check_steps(original, &explained(original), index);
    check_steps(&transform(original, "seed", index), &once, index + 1);
}

fn check_steps(original: &Puzzle, old: &Record, index: u64) -> Record {
    let new = carried(old, index).unwrap_or_else(|why| panic!("{why}: {original:?}"));
    let puzzle = Puzzle::new(entry_of(&new).grid, Limit::default()).unwrap();
    assert_eq!(puzzle, transform(original, "seed", index));
    assert_eq!(new.solution, Some(puzzle.solution().to_string()));
    assert!(solves(puzzle.solution(), puzzle.givens()), "{original:?}");
    let mut board = Board::new(puzzle.givens());
    for worded in &new.steps {
        check_step(&puzzle, &board, &worded.step);
        let text = &worded.text;
        let target = worded.step.placements.iter().chain(&worded.step.eliminations).next().unwrap();
        assert!(text.contains(&puzzle.rules().label(target.cell).to_string()), "{text}");
        assert!(!text.starts_with(' ') && !text.contains("  ") && !text.contains(" ."), "{text}");
        board.apply(&worded.step);
    }
    assert_eq!((board.values(), new.steps.len()), (puzzle.solution().values(), old.steps.len()));
    new
}

#[test]
fn every_rule_keeps_its_class_its_solution_and_its_steps() {
    for (index, puzzle) in (0..).zip(conformance::puzzles()) {
        check_record(puzzle, index);
        let image = transform_grid(puzzle.givens(), "seed", index);
        assert_eq!(Key::class(&image), Key::class(puzzle.givens()), "{puzzle:?}");
    }
}

#[test]
fn so_do_all_techniques_oblong_boxes_and_overlapping_grids() {
    let with = |variants: &[Variant]| Request { variants: variants.to_vec(), ..Request::default() };
    let requests = [
        Request { box_shape: BoxShape::new(3, 2).ok(), ..Request::default() },
        Request { size: Some(12), ..Request::default() },
        Request { size: Some(6), grids: vec![[0, 0], [2, 3]], ..Request::default() },
        with(&[Variant::Twodoku]),
        with(&[Variant::Windmill]),
        with(&[Variant::Butterfly, Variant::Diagonal]),
    ];
    for puzzle in requests.map(made) {
        (0..8).for_each(|index| check_record(&puzzle, index));
    }
    (0..).zip(examples()).for_each(|(index, (_, puzzle))| check_record(&puzzle, index));
}

#[test]
fn the_whole_group_turns_up() {
    let count = |grid: &Grid, tries| {
        let keys = (0..tries).map(|index| Key::exact(&transform_grid(grid, "", index)));
        keys.collect::<BTreeSet<_>>().len()
    };
    // The 288 full 4x4 grids fall into classes of 96 and 192.
    assert_eq!(count(&"1234341221434321".parse().unwrap(), 3000), 96);
    assert_eq!(count(&"1234342143122143".parse().unwrap(), 3000), 192);
    for (variant, images) in [(Variant::Killer, 8), (Variant::Thermo, 16)] {
        let puzzle = made(Request { variants: vec![variant], ..Request::default() });
        assert_eq!(count(puzzle.givens(), 200), images, "{variant}");
    }
}

#[test]
fn a_players_position_moves_with_its_hint() {
    let original = puzzle(SMALL);
    let entries = Grid::from_line(original.rules().clone(), ".2..............").unwrap();
    let mut marks = vec![DigitSet::EMPTY; 16];
    marks[9] = original.rules().digits();
    let steps =
        hint(&original, &entries, &marks, Language::English, Limit::default()).unwrap().steps;
    let (entries, title) = (Some(entries.to_string()), Some("Monday".to_owned()));
    let old = Record { entries, marks, steps, title, seed: Some("1".into()), ..(&original).into() };
    let new = carried(&old, 0).unwrap();
    assert_eq!((&new.title, &new.seed), (&old.title, &None));

    let mapping = Mapping::draw(original.rules(), "seed", 0);
    let [entered, noted] = [1, 9].map(|cell| mapping.cell(Cell::new(cell)).unwrap());
    let entry = entry_of(&new);
    assert_eq!(entry.entries().unwrap().get(entered), entry.solution().unwrap().get(entered));
    assert_eq!((entry.entries().unwrap().clues(), new.marks[noted.index()].len()), (1, 4));
    for record in [carried(&new, 1).unwrap(), new] {
        assert!(record.steps[0].text.contains("the last empty cell"), "{:?}", record.steps);
    }
}

#[test]
fn steps_that_do_not_follow_move_only_without_words() {
    let mut record = explained(&puzzle(SMALL));
    let faults: [fn(&mut Vec<WordedStep>); 3] = [
        |steps| steps.push(steps[0].clone()),
        |steps| steps[0].step.eliminations = steps[1].step.placements.clone(),
        |steps| steps[0].step.houses.clear(),
    ];
    for spoil in faults {
        let mut spoilt = record.clone();
        spoil(&mut spoilt.steps);
        assert_eq!(carried(&spoilt, 0), Err(TransformError::StepsDoNotFollow));
    }
    record.steps[0].step.houses.clear();
    record.steps.iter_mut().for_each(|step| step.text.clear());
    assert_eq!(carried(&record, 0).unwrap().steps.len(), 10);
    record.steps[0].step.cells.push(Cell::new(16));
    assert_eq!(carried(&record, 0), Err(TransformError::StepsDoNotFit));
}

#[test]
fn a_single_from_a_later_position_is_refused() {
    let whole = explained(&made(Request::default()));
    for technique in [Technique::FullHouse, Technique::HiddenSingle] {
        let last = whole.steps.iter().rfind(|it| it.step.technique == technique).unwrap();
        let alone = Record { steps: vec![last.clone()], ..whole.clone() };
        assert_eq!(carried(&alone, 0), Err(TransformError::StepsDoNotFollow));
    }
}

#[test]
fn overlapping_cages_keep_their_places_among_cages_and_marks() {
    let record = r#"{"puzzle": "1..4.4....1.2..3", "cages": [{"sum": 3, "cells": [0, 1]}],
        "constraints": [{"kind": "cage", "value": 9, "cells": [1, 2, 3]}]}"#;
    let grid = parse(record, &ReadOptions::default()).unwrap().grid;
    let original = Puzzle::new(grid, Limit::default()).unwrap();
    for index in 0..16 {
        let image = transform(&original, "seed", index);
        assert_eq!((image.rules().cages()[0].sum, image.rules().marks()[0].value), (3, Some(9)));
        assert_eq!(Key::class(image.givens()), Key::class(original.givens()));
    }
}

#[test]
fn a_step_that_lacks_evidence_is_worded_or_refused_without_a_panic() {
    let losses: [fn(&mut Step); 7] = [
        |step| step.cells.clear(),
        |step| step.houses.clear(),
        |step| step.cover.clear(),
        |step| step.groups.clear(),
        |step| step.chains.clear(),
        |step| step.cages.clear(),
        |step| (step.marks, step.variants) = Default::default(),
    ];
    let mut seen = BTreeSet::new();
    for puzzle in examples().map(|(_, it)| it).chain(conformance::puzzles().cloned()) {
        let mut record = explained(&puzzle);
        while let Some(last) = record.steps.last().map(|it| it.step.clone()) {
            let outcome = |step| {
                let mut spoilt = record.clone();
                spoilt.steps.last_mut().unwrap().step = step;
                let outcome = carried(&spoilt, 0).map(drop);
                assert!(matches!(outcome, Ok(()) | Err(TransformError::StepsDoNotFollow)));
            };
            if seen.insert(last.technique) {
                for lose in losses {
                    let mut step = last.clone();
                    lose(&mut step);
                    outcome(step);
                }
                if matches!(last.technique, Technique::NakedSingle | Technique::Pointing) {
                    Technique::ALL
                        .iter()
                        .for_each(|&technique| outcome(Step { technique, ..last.clone() }));
                }
            }
            record.steps.pop();
        }
    }
    assert!(seen.len() > 30, "{seen:?}");
}

#[test]
fn a_canonical_key_is_that_of_the_new_puzzle() {
    let puzzle = made(Request { size: Some(12), ..Request::default() });
    let mut old = Record::from(&puzzle);
    old.other.insert("canonical_key".into(), Key::class(puzzle.givens()).to_string().into());
    let new = carried(&old, 0).unwrap();
    assert_eq!(new.other["canonical_key"], Key::class(&entry_of(&new).grid).to_string());
    assert_ne!(new.other, old.other);
}
