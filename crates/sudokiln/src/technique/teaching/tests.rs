//! The order of the ladder, its soundness, and the choice of puzzles for practice.

use std::ops::Range;

use super::samples::{self, KINDS, unlimited};
use super::*;
use crate::technique::scale;
use crate::{Grid, Limit, Puzzle, Rules};

#[test]
fn the_ladder_is_the_rating_scale_up_to_4_0() {
    let grid = Grid::empty(Rules::default());
    let board = Board::new(&grid);
    let top = Rating::from_tenths(40);
    let rated =
        scale::rungs(&board).take_while(|rung| rung.floor <= top).map(|rung| rung.technique);
    let ladder = Ladder::new(board.geometry());
    let taught = ladder.0.iter().filter(|rung| rung.floor() <= top).map(LadderRung::technique);
    assert_eq!(taught.collect::<Vec<_>>(), rated.collect::<Vec<_>>());
    assert!(ladder.0.is_sorted_by_key(LadderRung::floor));
}

/// The steps of the ladder, each checked, with the position before it. A long search ends the path.
fn path(puzzle: &Puzzle) -> Vec<(Board<'_>, Step)> {
    let mut board = Board::new(puzzle.givens());
    let ladder = Ladder::new(board.geometry());
    let mut meter = Meter::new(Limit::work(30_000), 0);
    let mut path = Vec::new();
    while !board.is_solved()
        && let Ok(step) = ladder.next_step(&board, &mut meter)
    {
        samples::check_step(puzzle, &board, &step);
        path.push((board.clone(), step.clone()));
        board.apply(&step);
    }
    path
}

/// Takes one puzzle of every kind in each `period`, and for the rest the classic sizes that are
/// quick to make. Returns the number of steps checked.
fn sweep(seeds: Range<u64>, period: u64) -> usize {
    let puzzle = |seed: u64| {
        let quick = ([9, 8, 6][(seed % 3) as usize], &[][..]);
        let (size, variants) = KINDS.get((seed % period) as usize).copied().unwrap_or(quick);
        samples::random(size, variants, seed)
    };
    seeds.map(|seed| path(&puzzle(seed)).len()).sum()
}

#[test]
fn no_step_contradicts_the_solution() {
    assert!(sweep(0..300, 30) > 10_000);
}

/// `SUDOKILN_SEEDS=A..B` runs a part.
#[test]
#[ignore = "100,000 puzzles take minutes"]
fn no_step_contradicts_the_solution_in_a_long_sweep() {
    let seeds = std::env::var("SUDOKILN_SEEDS").unwrap_or("0..100000".into());
    let (first, end) = seeds.split_once("..").unwrap();
    println!("{} steps", sweep(first.parse().unwrap()..end.parse().unwrap(), 400));
}

#[test]
fn practice_needs_exactly_the_hardest_technique_of_the_path() {
    let mut seen = std::collections::BTreeSet::new();
    for puzzle in (0..150).map(|seed| samples::random(9, &[], seed)) {
        let path = path(&puzzle);
        let hardest = path.iter().map(|(_, step)| step.technique).max().unwrap();
        let (board, _) = path.iter().find(|(_, step)| step.technique == hardest).unwrap();
        if hardest > Technique::AlternatingInferenceChain {
            continue;
        }
        seen.insert(hardest);
        let Ladder(ladder) = Ladder::new(board.geometry());
        let at = ladder.iter().position(|rung| rung.technique() == hardest).unwrap();
        let fit = |technique| practice(&puzzle, technique, &mut unlimited()).unwrap();
        let candidates = puzzle.rules().cells().map(|cell| board.candidates(cell)).collect();
        assert_eq!(fit(hardest), Fit::Needed { values: board.values().to_vec(), candidates });
        let open = board.values().iter().filter(|&&value| value == 0).count();
        let below = fit(ladder[at - 1].technique());
        assert!(matches!(below, Fit::TooHard { open: left, .. } if left == open), "{puzzle}");
        assert_eq!(fit(ladder[at + 1].technique()), Fit::TooEasy, "{puzzle}");
    }
    assert!(seen.len() >= 12, "{seen:?}");
}
