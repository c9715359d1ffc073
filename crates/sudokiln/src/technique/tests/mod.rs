//! Tests of the scale's techniques, and the walk along a rating's path that they share.

mod hodoku;
mod patterns;
mod soundness;

use super::{Board, Rung, Step, Technique, scale};
use crate::model::Meter;
use crate::{Limit, Puzzle};

fn meter() -> Meter<'static> {
    Meter::new(Limit::unlimited(), 0)
}

fn puzzle(line: &str) -> Puzzle {
    Puzzle::new(line.parse().unwrap(), Limit::default()).unwrap()
}

/// What the search for one technique finds.
fn find(technique: Technique, board: &Board<'_>) -> Option<Step> {
    Rung::of(technique).unwrap().search(board, &mut meter()).unwrap()
}

/// Each position on the scale's path with its step, for as long as the `work` lasts.
fn path(puzzle: &Puzzle, work: u64) -> impl Iterator<Item = (Board<'_>, Step)> {
    let (mut board, mut meter) = (Board::new(puzzle.givens()), Meter::new(Limit::default(), work));
    std::iter::from_fn(move || {
        let rungs = scale::rungs(&board).take_while(|_| !board.is_solved());
        let step = scale::first_step(rungs, &board, &mut meter).ok()??;
        let before = board.clone();
        board.apply(&step);
        Some((before, step))
    })
}
