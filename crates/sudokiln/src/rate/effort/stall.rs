//! What it takes to get going again when no single is open.

use super::FREE;
use crate::model::Meter;
use crate::technique::teaching::QUICK;
use crate::technique::{Board, Step, Technique, scale, variant};
use crate::{Candidate, Grid, Limit, Rating};

/// The highest floor among the rungs of variants that are tried before a refutation.
const SUMS: Rating = Rating::from_tenths(55);
/// A refutation shows that a cell's wrong candidates lead to contradictions. Its value in tenths is
/// this, plus [`ROUND`] for each round of singles that it takes.
const REFUTATION: u32 = 50;
const ROUND: u32 = 5;
/// A wrong digit that survives this many rounds of singles counts as taking this many.
const MOST_ROUNDS: u32 = 10;
/// How many cells are tried for a refutation.
const MOST_CELLS: usize = 8;

/// Takes steps until a digit is placed or a single is available. Returns the value of the hardest
/// step in tenths, as on the rating scale, or that of a refutation if the quick patterns fail.
pub(super) fn overcome(board: &mut Board<'_>, solution: &Grid) -> u32 {
    let mut meter = Meter::new(Limit::unlimited(), 0);
    let mut hardest = 0;
    loop {
        let quick = scale::rungs(board).take_while(|rung| rung.floor <= QUICK);
        let added = variant::rungs(board.geometry().reasoning()).iter();
        let quick = quick.chain(added.filter(|rung| QUICK < rung.floor && rung.floor <= SUMS));
        let Ok(Some(step)) = scale::first_step(quick, board, &mut meter) else {
            return REFUTATION + ROUND * refute_easiest(board, solution);
        };
        hardest = hardest.max(value(&step));
        board.apply(&step);
        if !step.placements.is_empty() || singles(board).is_none_or(|open| !open.is_empty()) {
            return hardest;
        }
    }
}

/// The value of a step, in tenths. A cage or a mark shows the player where to look, so a step
/// within one counts only a third of its value above [`FREE`].
fn value(step: &Step) -> u32 {
    let tenths = u32::from(step.rating.tenths());
    match step.technique {
        Technique::SingleCombination
        | Technique::CageCombination
        | Technique::MarkLimit
        | Technique::MarkCandidates => FREE + (tenths - FREE) / 3,
        _ => tenths,
    }
}

/// Fills the cell whose wrong candidates fail soonest, and returns the rounds that they take.
fn refute_easiest(board: &mut Board<'_>, solution: &Grid) -> u32 {
    let mut cells = Vec::new();
    for count in 2..=board.geometry().size() {
        let alike = board.geometry().cells().filter(|&cell| board.candidates(cell).len() == count);
        cells.extend(alike.take(MOST_CELLS - cells.len()));
    }
    let cost = |right: Candidate| {
        let wrong = board.candidates(right.cell).iter().filter(|&digit| digit != right.digit);
        wrong.map(|digit| rounds(board, Candidate::new(right.cell, digit))).sum::<u32>()
    };
    let right = cells.iter().filter_map(|&cell| Some(Candidate::new(cell, solution.get(cell)?)));
    let easiest = right.map(|right| (cost(right), right)).min();
    let (rounds, right) = easiest.expect("a stalled puzzle has a cell with several candidates");
    board.place(right.cell, right.digit);
    rounds
}

/// How many rounds of placing all open singles it takes for `wrong` to break the rules.
fn rounds(board: &Board<'_>, wrong: Candidate) -> u32 {
    let mut board = board.clone();
    let mut open = vec![wrong];
    for round in 1..MOST_ROUNDS {
        for Candidate { cell, digit } in open {
            if board.candidates(cell).contains(digit) {
                board.place(cell, digit);
            }
        }
        match singles(&board) {
            None => return round,
            Some(none) if none.is_empty() => break,
            Some(next) => open = next,
        }
    }
    MOST_ROUNDS
}

/// The open singles, some more than once; `None` if a cell or a digit has no option left.
fn singles(board: &Board<'_>) -> Option<Vec<Candidate>> {
    let mut open = Vec::new();
    for house in 0..board.geometry().houses().len() {
        for digit in board.scarce(house).iter() {
            let cell = board.cells_at(house, board.places(house, digit)).next()?;
            open.push(Candidate::new(cell, digit));
        }
    }
    for cell in board.geometry().cells().filter(|&cell| board.value(cell) == 0) {
        if board.candidates(cell).len() < 2 {
            open.push(Candidate::new(cell, board.candidates(cell).single()?));
        }
    }
    Some(open)
}
