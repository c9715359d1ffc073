//! Hints and explanations, as a player meets them.

use std::fmt::Write;

use super::*;
use crate::rule::conformance::sample;
use crate::technique::teaching::samples::{self, KINDS, puzzle};
use crate::technique::{Chain, Link, Reason, variant};
use crate::{Cell, Difficulty, Digit, DigitSet, Grid, Rules, Variant};

const SMALL: &str = "1..4.4....1.2..3";

fn english(puzzle: &Puzzle, entries: &Grid, notes: &[DigitSet]) -> Result<Hint, HintError> {
    hint(puzzle, entries, notes, Language::English, Limit::default())
}

fn example(technique: Technique) -> Puzzle {
    samples::examples().find(|&(other, _)| other == technique).unwrap().1
}

#[test]
fn each_technique_reads_well() {
    let mut texts = [String::new(), String::new()];
    for (technique, puzzle) in samples::examples() {
        let board = &Board::new(puzzle.givens());
        let step = samples::search(technique, board).unwrap();
        for (text, &language) in texts.iter_mut().zip(Language::ALL) {
            let writer = Writer { language, board };
            writeln!(text, "{}\n", writer.labelled(&step, &writer.step(&step))).unwrap();
        }
    }
    insta::assert_snapshot!("english", texts[0]);
    insta::assert_snapshot!("chinese", texts[1]);
}

#[test]
fn a_wrong_entry_comes_before_a_missing_note() {
    let puzzle = puzzle(SMALL);
    let mut notes = [DigitSet::EMPTY; 16];
    notes[14].insert(Digit::new(1).unwrap());
    let wrong = english(&puzzle, &".3.....1........".parse().unwrap(), &notes).unwrap();
    assert_eq!((wrong.kind, wrong.mistakes.len()), (HintKind::WrongEntry, 1));
    assert_eq!(wrong.look, "There is a mistake. Check your entries in box 1.");
    let clash = english(&puzzle, &".4..............".parse().unwrap(), &[]).unwrap();
    assert_eq!(clash.reasoning, "r1c2 cannot be 4, because it sees the 4 in r1c4.");
    let missing = english(&puzzle, puzzle.givens(), &notes).unwrap();
    assert_eq!(missing.reasoning, "Put 4 back in the notes of r4c3: it cannot be ruled out.");
    assert_eq!(english(&puzzle, puzzle.solution(), &notes).unwrap().kind, HintKind::Solved);
}

#[test]
fn a_position_that_does_not_fit_is_refused() {
    let puzzle = puzzle(SMALL);
    let refusal = |entries: &str, notes: &[DigitSet]| {
        english(&puzzle, &entries.parse().unwrap(), notes).unwrap_err().to_string()
    };
    let five = DigitSet::only(Digit::new(5).unwrap());
    assert_eq!(
        refusal(&".".repeat(81), &[]),
        "the entries are for a 9x9 grid, but the puzzle is 4x4"
    );
    assert_eq!(refusal("2...............", &[]), "the entries change the given digit in r1c1");
    assert_eq!(refusal(SMALL, &[five]), "there are notes for 1 cells, but the puzzle has 16");
    assert_eq!(refusal(SMALL, &[five; 16]), "the notes of r1c1 hold a digit above 4");
}

#[test]
fn a_refusal_on_overlapping_grids_keeps_its_cell() {
    let puzzle = sample(&[Variant::Samurai], 9, Difficulty::Easy).unwrap();
    let (rules, givens) = (puzzle.rules(), puzzle.givens());
    let single = Grid::empty(Rules::default());
    assert_eq!(english(&puzzle, &single, &[]), Err(HintError::EntriesLayout));

    let cell = rules.cells().rfind(|&cell| givens.get(cell).is_some()).unwrap();
    let label = rules.label(cell).to_string();
    let mut entries = givens.clone();
    entries.set(cell, Digit::new(givens.get(cell).unwrap().get() % 9 + 1));
    let changed = HintError::ChangedGivenInGrids { cell, label: label.clone() };
    assert_eq!(english(&puzzle, &entries, &[]), Err(changed));

    let mut notes = vec![DigitSet::EMPTY; rules.cell_count()];
    notes[cell.index()].insert(Digit::new(10).unwrap());
    let too_high = HintError::NoteDigitInGrids { cell, label, size: 9 };
    assert_eq!(english(&puzzle, givens, &notes), Err(too_high));
}

#[test]
fn a_mark_has_a_caption_only_under_rules_that_have_it() {
    let killer = samples::random(6, &[Variant::Killer], 0);
    let (rules, english) = (killer.rules(), Language::English);
    let cage = rules.all_marks().last().unwrap();
    assert_eq!(english.caption(&cage, rules), english.captions(rules).pop());
    assert_eq!(english.caption(&cage, puzzle(SMALL).rules()), None);
}

#[test]
fn a_hint_is_plain_json() {
    let puzzle = puzzle(SMALL);
    let hint = english(&puzzle, puzzle.givens(), &[]).unwrap();
    insta::assert_snapshot!("hint", serde_json::to_string(&hint).unwrap());
}

#[test]
fn running_out_of_work_reveals_a_cell_and_says_so() {
    let puzzle = example(Technique::DynamicChain);
    let hint = hint(&puzzle, puzzle.givens(), &[], Language::English, Limit::work(50)).unwrap();
    assert_eq!((hint.kind, hint.steps.len()), (HintKind::Reveal, 1));
    assert!(hint.reasoning.contains("work limit"));
    samples::check_step(&puzzle, &Board::new(puzzle.givens()), &hint.steps[0].step);

    let path = explain(&puzzle, Language::English, Limit::work(50)).unwrap();
    assert!(path.iter().any(|worded| worded.step.technique == Technique::Reveal));
    assert!(replay(&puzzle, Board::new(puzzle.givens()), &path).is_solved());
}

#[test]
fn cancelling_is_an_error() {
    let puzzle = example(Technique::DynamicChain);
    let limit = Limit::unlimited().stop_when(&|| true);
    assert_eq!(explain(&puzzle, Language::English, limit), Err(Stopped::Cancelled));
    assert_eq!(
        hint(&puzzle, puzzle.givens(), &[], Language::English, limit),
        Err(HintError::Cancelled)
    );
}

#[test]
fn an_explanation_can_be_cancelled_after_its_work_runs_out() {
    // The path must be long enough for the meter to ask whether to stop.
    let puzzle = samples::random(16, &[], 0);
    let limit = Limit::work(1).stop_when(&|| true);
    assert_eq!(explain(&puzzle, Language::English, limit).err(), Some(Stopped::Cancelled));
}

/// Applies steps, checking that each is sound and that what its words claim is there to see.
fn replay<'p>(puzzle: &Puzzle, mut board: Board<'p>, steps: &[WordedStep]) -> Board<'p> {
    use Technique::*;
    for WordedStep { step, text } in steps {
        samples::check_step(puzzle, &board, step);
        let in_houses = step.houses.iter().flat_map(|&house| puzzle.rules().house_cells(house));
        let places = board.candidates_in(in_houses.copied(), step.digits);
        let is_seen = match step.technique {
            NakedSingle | NakedPair | NakedTriple | XyWing | XyzWing => {
                step.cells.iter().all(|&cell| board.candidates(cell).is_subset(step.digits))
            }
            HiddenSingle | Pointing | Claiming | HiddenPair | DirectHiddenPair | XWing
            | Skyscraper => places.iter().all(|place| step.cells.contains(&place.cell)),
            _ => step.chains.iter().all(|chain| chain_holds(puzzle, &board, chain)),
        };
        assert!(is_seen && !text.contains('{'), "{puzzle}: {text}");
        board.apply(step);
    }
    board
}

/// Whether the chain has itself ruled out every rival of each last candidate and last place.
fn chain_holds(puzzle: &Puzzle, board: &Board, chain: &Chain) -> bool {
    let facts = || chain.links.iter().map(|link| link.to).chain([chain.start]);
    chain.links.iter().filter(|link| link.to.on).all(|&Link { to, reason, .. }| {
        let rivals = match reason {
            Reason::Cell => board.candidates_in([to.cell], puzzle.rules().digits()),
            Reason::House(house) => {
                let cells = puzzle.rules().house_cells(house).iter().copied();
                board.candidates_in(cells, DigitSet::only(to.digit))
            }
            _ => Vec::new(),
        };
        rivals.iter().all(|it| facts().any(|fact| (fact.cell, fact.digit) == (it.cell, it.digit)))
    })
}

#[test]
fn a_cage_step_is_restated_as_it_was_found() {
    let mut restated = std::collections::BTreeSet::new();
    for seed in 0..12 {
        let puzzle = samples::random(9, &[Variant::Killer], seed);
        let mut board = Board::new(puzzle.givens());
        for WordedStep { step, .. } in
            explain(&puzzle, Language::English, Limit::work(30_000)).unwrap()
        {
            if let Some(again) = variant::restate(&board, &step) {
                assert_eq!(again, step);
                restated.insert(step.technique.name());
            }
            board.apply(&step);
        }
    }
    assert_eq!(restated.len(), 7, "{restated:?}");
}

#[test]
fn a_chain_breaks_down_into_a_line_for_each_link() {
    let puzzle = example(Technique::XyChain);
    let board = Board::new(puzzle.givens());
    let step = samples::search(Technique::XyChain, &board).unwrap();
    let text = Writer { language: Language::English, board: &board }.step(&step);
    let steps = std::slice::from_ref(&step);
    let Breakdown { lines, conclusion } =
        &Breakdown::of_steps(puzzle.rules(), board, steps, &[], Language::English)[0];
    let drawn: Vec<_> = lines.iter().filter_map(|line| line.from.zip(line.fact)).collect();
    let links: Vec<_> = step.chains[0].links.iter().map(|link| (link.from[0], link.to)).collect();
    assert_eq!(drawn, links);
    assert_eq!(lines.iter().fold(String::new(), |all, it| all + &it.text + " ") + conclusion, text);
}

#[test]
fn explanations_reach_the_solution() {
    for (seed, &(size, variants)) in (0..30).zip(KINDS.iter().cycle()) {
        let puzzle = samples::random(size, variants, seed);
        for &language in Language::ALL {
            let path = explain(&puzzle, language, Limit::work(30_000)).unwrap();
            assert!(replay(&puzzle, Board::new(puzzle.givens()), &path).is_solved());
        }
    }
}

#[test]
fn each_hint_gives_a_digit_to_a_player_without_notes() {
    let mut longest = 0;
    for (seed, &(size, variants)) in (0..20).zip(KINDS.iter().cycle()) {
        let puzzle = samples::random(size, variants, seed);
        let mut entries = puzzle.givens().clone();
        while !entries.is_full() {
            let hint = hint(&puzzle, &entries, &[], Language::English, Limit::work(5_000)).unwrap();
            replay(&puzzle, Board::new(&entries), &hint.steps);
            longest = longest.max(hint.steps.len());
            let Candidate { cell, digit } = hint.steps.last().unwrap().step.placements[0];
            entries.set(cell, Some(digit));
        }
    }
    assert!(longest > 3);
}

#[test]
fn a_player_with_notes_gets_one_step_at_a_time() {
    let puzzle = example(Technique::XyChain);
    let mut board = Board::new(puzzle.givens());
    for expected in explain(&puzzle, Language::English, Limit::default()).unwrap() {
        let entries = Grid::new(puzzle.rules().clone(), board.values()).unwrap();
        let notes: Vec<_> = (0..81).map(|cell| board.candidates(Cell::new(cell))).collect();
        board.apply(&expected.step);
        assert_eq!(english(&puzzle, &entries, &notes).unwrap().steps, [expected]);
    }
}
