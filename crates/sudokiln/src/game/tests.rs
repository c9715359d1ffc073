//! Games played through the public interface.

use proptest::prelude::*;
use serde_json::{Value, json};

use super::Action::*;
use super::*;
use crate::explain::{HintKind, Language};
use crate::technique::Technique;
use crate::technique::teaching::samples;
use crate::{Digit, Limit, Variant};

const SAVE_V1: &str = include_str!("save-v1.json");

/// Solved, it is 1234 3421 4312 2143.
fn small() -> Game {
    Game::new(Puzzle::new("1..4.4....1.2..3".parse().unwrap(), Limit::default()).unwrap(), 0)
}

fn cells(indices: &[usize]) -> Vec<Cell> {
    indices.iter().copied().map(Cell::new).collect()
}

fn enter(cell: usize, digit: u8) -> Action {
    Enter { cells: cells(&[cell]), digit: Digit::new(digit).unwrap() }
}

fn note(indices: &[usize], digit: u8) -> Action {
    ToggleNote { cells: cells(indices), digit: Digit::new(digit).unwrap() }
}

fn play(game: &mut Game, actions: &[Action]) {
    for action in actions {
        assert_eq!(game.play(action, 0), Ok(true), "{action:?}");
    }
}

fn notes(game: &Game, cell: usize) -> String {
    game.notes()[cell].iter().map(Digit::symbol).collect()
}

fn hint(game: &mut Game) -> StagedHint {
    game.hint(Language::English, Limit::default()).unwrap().clone()
}

#[test]
fn undo_brings_back_the_notes_that_an_entry_cleared() {
    let mut game = small();
    play(&mut game, &[FillNotes, enter(1, 2)]);
    assert_eq!([notes(&game, 1), notes(&game, 2)], ["", "3"]);
    play(&mut game, &[Undo]);
    assert_eq!([notes(&game, 1), notes(&game, 2)], ["23", "23"]);
    play(&mut game, &[Redo, Undo]);
    game.set_auto_clear(false);
    play(&mut game, &[enter(1, 2)]);
    assert_eq!(notes(&game, 2), "23");
    assert!(game.can_undo() && !game.can_redo());
}

#[test]
fn a_note_goes_into_all_cells_before_it_leaves_any() {
    let mut game = small();
    play(&mut game, &[note(&[1], 3), note(&[0, 1, 2, 2], 3)]);
    assert_eq!([notes(&game, 0), notes(&game, 1), notes(&game, 2)], ["", "3", "3"]);
    play(&mut game, &[note(&[0, 1, 2], 3)]);
    assert!(game.notes().iter().all(DigitSet::is_empty));
}

#[test]
fn erasing_takes_entries_then_notes_then_colours() {
    let mut game = small();
    let erase = [Erase { cells: cells(&[0, 1, 2]) }];
    play(&mut game, &[enter(1, 2), note(&[2], 3), Colour { cells: cells(&[0]), colour: 7 }]);
    play(&mut game, &erase);
    assert_eq!((game.grid(), notes(&game, 2).as_str()), (game.puzzle().givens(), "3"));
    play(&mut game, &erase);
    assert_eq!((notes(&game, 2).as_str(), game.colours()[0]), ("", 7));
    play(&mut game, &erase);
    assert_eq!(game.contents, small().contents);
}

#[test]
fn moves_that_do_not_fit_change_nothing() {
    let mut game = small();
    for idle in [enter(0, 2), Undo, Redo, Rewind, ApplyHint, ClearNotes, Restart] {
        assert_eq!(game.play(&idle, 0), Ok(false));
    }
    let refusal = |action| small().play(&action, 0).unwrap_err().to_string();
    assert_eq!(refusal(enter(16, 1)), "there is no cell 16; cells run from 0 to 15");
    assert_eq!(refusal(note(&[1], 5)), "there is no digit 5; digits run from 1 to 4");
    assert_eq!(game, small());
}

#[test]
fn a_mistake_need_not_be_a_conflict() {
    let mut game = small();
    play(&mut game, &[enter(1, 3)]);
    assert_eq!((game.mistakes(), game.conflicts()), (cells(&[1]), vec![]));
    play(&mut game, &[enter(2, 4)]);
    assert_eq!((game.mistakes(), game.conflicts()), (cells(&[1, 2]), cells(&[2, 3])));
    assert_eq!((game.remaining(), game.mistakes_made()), (vec![2, 3, 2, 1], 2));
}

#[test]
fn rewinding_stops_at_the_last_correct_position_and_can_be_redone() {
    let mut game = small();
    play(&mut game, &[enter(4, 3), note(&[14], 1), enter(1, 3), enter(8, 4), Rewind]);
    assert_eq!(
        (game.grid().to_string().as_str(), notes(&game, 14).as_str()),
        ("1..434....1.2..3", "1")
    );
    play(&mut game, &[Rewind]);
    assert_eq!((game.grid().clues(), notes(&game, 14).as_str()), (7, ""));
    play(&mut game, &[Redo, Redo, Redo]);
    assert_eq!(game.grid().to_string(), "13.434..4.1.2..3");
}

#[test]
fn hints_come_in_stages_and_mend_mistakes_first() {
    let mut game = small();
    play(&mut game, &[enter(1, 3), note(&[14], 1)]);
    let stages = [(); 4].map(|()| hint(&mut game));
    assert_eq!(stages.each_ref().map(|shown| shown.stage), [1, 2, 3, 3]);
    assert_eq!(stages[2].text(), "r1c2 is not 3: with it the puzzle cannot be finished.");
    assert_eq!(game.hint(Language::Chinese, Limit::default()).unwrap().stage, 3);
    play(&mut game, &[ApplyHint]);
    assert_eq!((game.shown_hint(), game.hints_used()), (None, 1));
    assert_eq!(hint(&mut game).hint.kind, HintKind::MissingNote);
    play(&mut game, &[ApplyHint]);
    assert_eq!((game.mistakes().len(), notes(&game, 14).as_str()), (0, "14"));
    while hint(&mut game).hint.kind == HintKind::Step {
        play(&mut game, &[ApplyHint]);
    }
    assert_eq!((game.is_finished(), game.hints_used()), (true, 12));
}

#[test]
fn the_timer_pauses_survives_a_clock_set_back_and_freezes_at_the_finish() {
    let mut game = small();
    game.pause(1_000);
    assert_eq!((game.elapsed(9_000), game.is_paused()), (1_000, true));
    game.resume(10_000);
    game.resume(11_000);
    assert_eq!([12_000, 500, 1_500].map(|now| game.elapsed(now)), [3_000, 3_000, 4_000]);
    while !game.is_finished() {
        hint(&mut game);
        game.play(&ApplyHint, 2_500).unwrap();
    }
    game.resume(3_000);
    assert_eq!((game.elapsed(99_000), game.is_paused()), (5_000, false));
    assert_eq!(game.play(&Undo, 99_000), Ok(false));
    assert_eq!(Game::load(&game.save(99_000), Limit::default()).unwrap(), game);
}

#[test]
fn a_version_1_save_stays_readable() {
    let mut game = Game::load(SAVE_V1, Limit::default()).unwrap();
    assert_eq!(game.grid().to_string(), "13.4.4....1.2..3");
    assert_eq!((notes(&game, 2).as_str(), game.colours()[0]), ("23", 2));
    assert_eq!((game.elapsed(0), game.is_paused(), game.auto_clear()), (83_500, true, false));
    assert_eq!((game.hints_used(), game.mistakes_made()), (2, 1));
    play(&mut game, &[Redo]);
    assert_eq!(game.grid().to_string(), "13.434....1.2..3");
    play(&mut game, &[Undo, Undo, Undo, Undo, Undo]);
    assert_eq!(game.contents, small().contents);
}

#[test]
fn a_save_keeps_the_level_and_seed_but_no_solution() {
    let generator = crate::generate::Generator::new(&Default::default(), "kept").unwrap();
    let puzzle = generator.puzzle(3, Limit::default()).unwrap();
    let record = Record::generated(&generator, 3, &puzzle, Limit::default());
    let save = Game::new(puzzle, 0).described_by(&record).save(0);
    assert!(!save.contains(record.solution.as_ref().unwrap()), "{save}");
    let loaded = Game::load(&save, Limit::default()).unwrap().record();
    assert_eq!(loaded.seed.as_deref(), Some("kept"));
    assert_eq!(loaded, record);
}

#[test]
fn a_save_keeps_the_rules() {
    let killer = json!({"puzzle": "1..4.4....1.2..3", "cages": [{"sum": 5, "cells": [1, 2]}]});
    let grid = serde_json::from_value::<crate::format::Record>(killer).unwrap().grid().unwrap();
    let mut game = Game::new(Puzzle::new(grid, Limit::default()).unwrap(), 0);
    let loaded = Game::load(&game.save(0), Limit::default()).unwrap();
    assert_eq!((loaded.puzzle(), loaded.puzzle().rules().cages().len()), (game.puzzle(), 1));
}

#[test]
fn a_damaged_save_is_refused_with_the_reason() {
    let faults = [
        ("/version", json!(2), "version 2"),
        ("/elapsed_ms", json!(-1), "damaged"),
        ("/puzzle/puzzle", json!("1..4"), "cannot be read"),
        ("/puzzle/puzzle", json!("1..............."), "more than one solution"),
        ("/cells/2/0", json!(16), "cell 16 is outside"),
        ("/cells/2/0", json!(1), "out of order"),
        ("/cells/0/1", json!(2), "changes a given"),
        ("/cells/1/2", json!(1), "both a digit and notes"),
        ("/redo/0/0/1", json!(5), "too large"),
        ("/undo/1/0/2", json!(u32::MAX), "too large"),
        ("/undo", json!([]), "history"),
        ("/redo/0", json!([]), "history"),
    ];
    for (path, value, reason) in faults {
        let mut save: Value = serde_json::from_str(SAVE_V1).unwrap();
        *save.pointer_mut(path).unwrap() = value;
        let error = Game::load(&save.to_string(), Limit::default()).unwrap_err().to_string();
        assert!(error.contains(reason), "{path}: {error}");
    }
    for end in 0..SAVE_V1.trim_end().len() {
        assert!(matches!(
            Game::load(&SAVE_V1[..end], Limit::default()),
            Err(LoadError::Damaged(_))
        ));
    }
}

#[test]
fn copies_are_compared_by_their_moves() {
    let after = |actions: &[Action]| {
        let mut game = small();
        play(&mut game, actions);
        game
    };
    let (one, two, other) = (enter(1, 2), enter(2, 3), note(&[2], 3));
    let game = after(&[one.clone(), two.clone()]);
    let cases = [
        (vec![one.clone(), two.clone(), Undo, Redo], Comparison::Same, Comparison::Same),
        (vec![one.clone()], Comparison::Ahead, Comparison::Behind),
        (vec![one.clone(), other.clone(), Undo], Comparison::Ahead, Comparison::Behind),
        (vec![one.clone(), two.clone(), Undo], Comparison::Undone, Comparison::Undone),
        (vec![one.clone(), other], Comparison::Apart, Comparison::Apart),
        (vec![two, one], Comparison::Apart, Comparison::Apart),
    ];
    for (actions, ours, theirs) in cases {
        let copy = after(&actions);
        assert_eq!((game.compare(&copy), copy.compare(&game)), (ours, theirs), "{actions:?}");
    }
    let another = Game::new(samples::puzzle("12.4.4....1.2..3"), 0);
    assert_eq!(small().compare(&another), Comparison::Apart);
}

#[test]
fn merged_totals_never_fall() {
    let (mut game, mut copy) = (small(), small());
    hint(&mut game);
    game.pause(7_000);
    play(&mut copy, &[enter(1, 3)]);
    copy.elapsed(19_000);
    game.merge_totals(&copy, 19_000);
    assert_eq!((game.elapsed(30_000), game.hints_used(), game.mistakes_made()), (19_000, 1, 1));
    copy.merge_totals(&game, 25_000);
    assert_eq!((copy.elapsed(26_000), copy.hints_used()), (26_000, 1));
}

#[test]
fn a_kept_start_outlasts_undo_restart_and_a_save() {
    let mut game = small();
    play(&mut game, &[FillNotes, note(&[1], 3)]);
    game.keep_as_start();
    let start = game.contents.clone();
    play(&mut game, &[enter(2, 3), ClearNotes, Restart]);
    assert_eq!(game.contents, start);
    let mut game = Game::load(&game.save(0), Limit::default()).unwrap();
    play(&mut game, &[Undo, Undo, Undo]);
    assert_eq!((game.play(&Undo, 0), game.can_undo(), game.contents), (Ok(false), false, start));
}

#[test]
fn a_hint_on_a_mistake_tells_what_rewinding_would_cost() {
    let mut game = small();
    play(&mut game, &[enter(4, 3), note(&[14], 1), enter(1, 2), enter(2, 3)]);
    assert_eq!(hint(&mut game).rewind_cost, 2);
}

#[test]
fn hints_do_not_rule_out_a_candidate_twice() {
    let mut recalls = 0;
    for seed in 0..4 {
        let mut game = Game::new(samples::random(9, &[Variant::Killer], seed), 0);
        let mut told = Vec::new();
        while !game.is_finished() {
            let shown =
                [(); 3].map(|()| game.hint(Language::English, Limit::work(5_000)).unwrap().clone());
            for gone in shown[2].hint.steps.iter().flat_map(|it| &it.step.eliminations) {
                assert!(!told.contains(gone), "{gone:?}");
                told.push(*gone);
            }
            for (breakdown, worded) in shown[2].breakdowns.iter().zip(&shown[2].hint.steps) {
                if breakdown.lines[0].text.starts_with("Earlier hints") {
                    assert_ne!(worded.step.technique, Technique::FullHouse);
                    recalls += 1;
                }
            }
            play(&mut game, &[ApplyHint]);
            game = Game::load(&game.save(0), Limit::default()).unwrap();
            if !game.ruled_out.is_empty() {
                let mut undone = game.clone();
                play(&mut undone, &[Undo]);
                assert_eq!(undone.ruled_out, []);
            }
        }
    }
    assert!(recalls > 0);
}

#[test]
fn a_start_or_a_memory_that_does_not_fit_is_damage() {
    for (field, value) in
        [("start", json!(9)), ("ruled_out", json!([[1, 2]])), ("ruled_out", json!([[16, 1]]))]
    {
        let mut save: Value = serde_json::from_str(SAVE_V1).unwrap();
        save[field] = value;
        let outcome = Game::load(&save.to_string(), Limit::default());
        assert!(matches!(outcome, Err(LoadError::Damaged(_))), "{field}");
    }
}

fn any_action() -> impl Strategy<Value = Action> {
    let some_cells = || prop::collection::vec(0..16usize, 0..4);
    prop_oneof![
        (0..16usize, 1..=4u8).prop_map(|(cell, digit)| enter(cell, digit)),
        (some_cells(), 1..=4u8).prop_map(|(indices, digit)| note(&indices, digit)),
        some_cells().prop_map(|indices| Erase { cells: cells(&indices) }),
        (some_cells(), 0..3u8).prop_map(|(at, colour)| Colour { cells: cells(&at), colour }),
        prop::sample::select(vec![FillNotes, ClearNotes, Restart, Undo, Redo, Rewind]),
        Just(ApplyHint),
    ]
}

proptest! {
    #[test]
    fn any_game_survives_a_save(actions in prop::collection::vec(any_action(), 0..40)) {
        let mut game = small();
        for (now, action) in (0..).zip(&actions) {
            hint(&mut game);
            game.play(action, now).unwrap();
        }
        game.pause(50);
        game.hint = None;
        prop_assert_eq!(Game::load(&game.save(60), Limit::default()).unwrap(), game);
    }

    #[test]
    fn a_changed_byte_gives_an_error_or_a_playable_game(at in 0..SAVE_V1.len(), byte in b'0'..=b'9') {
        let mut bytes = SAVE_V1.as_bytes().to_vec();
        bytes[at] = byte;
        if let Ok(mut game) = Game::load(str::from_utf8(&bytes).unwrap(), Limit::default()) {
            while game.play(&Redo, 0).unwrap() {}
            hint(&mut game);
            while game.play(&Undo, 0).unwrap() {}
            prop_assert_eq!(game.grid(), game.puzzle().givens());
        }
    }
}

#[test]
fn every_action_is_read_as_it_is_written() {
    use Action::*;
    let (cells, digit) = (|| vec![Cell::new(3)], Digit::new(2).unwrap());
    let with_cells = [
        Enter { cells: cells(), digit },
        Erase { cells: cells() },
        ToggleNote { cells: cells(), digit },
        Colour { cells: cells(), colour: 7 },
    ];
    let bare = [FillNotes, ClearNotes, ApplyHint, Restart, Undo, Redo, Rewind];
    let unknown = serde_json::from_str::<Action>(r#"{"action": "jump"}"#).unwrap_err().to_string();
    for action in with_cells.into_iter().chain(bare) {
        let value = serde_json::to_value(&action).unwrap();
        assert!(unknown.contains(value["action"].as_str().unwrap()), "{unknown}");
        assert_eq!(serde_json::from_value::<Action>(value).unwrap(), action);
    }
}
