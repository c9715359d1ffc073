//! Effort: a model of how long a person takes.
//!
//! A simulated player picks among the available singles, favouring those that are easier to see.
//! Each pick costs the number of empty cells divided by the total visibility of those singles. A
//! *stall*, where no single is available, costs more the harder the step that ends it. Only exactly
//! rounded floating-point operations are used, so every platform agrees.

#[cfg(test)]
mod fitting;
mod stall;
#[cfg(test)]
mod tests;

use crate::technique::Board;
use crate::{Candidate, Puzzle};

/// How long a puzzle is likely to take a person.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Effort {
    /// Roughly the number of empty cells that a player looks at; 0 for a full grid.
    pub score: f64,
    /// The score as a regular player's time. See [`Effort::FITTED_ON`].
    pub minutes: f64,
}

impl Effort {
    /// What the minutes were fitted on. For other sizes and variants they are an extrapolation.
    pub const FITTED_ON: &str = "mean solving times of 1,361 classic 9x9 puzzles in the Cloud Sudoku \
        data set (Sheng-Wei Wang, IEEE Access 12, 2024)";
}

/// The fitted parameters. `fitting.rs` reproduces them.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Model {
    /// How visible a hidden single in a line is, against [`IN_BOX`].
    in_line: u32,
    /// How visible a naked single is.
    naked: u32,
    /// How many times a stall makes the player scan the empty cells, for each rating point of the
    /// step that ends it.
    stall: u32,
}

/// How visible a hidden single in a box, or a full house, is.
const IN_BOX: u32 = 20;
/// The value of a full house, in tenths. A stall is charged only for its value above this.
const FREE: u32 = 10;
/// From this value on, a player first has to write the candidates in.
const NEEDS_NOTES: u32 = 30;
const MODEL: Model = Model { in_line: 16, naked: 2, stall: 4 };
/// Minutes are this times the square root of the score.
const MINUTES: f64 = 0.333;

/// Estimates the effort of a puzzle. It is deterministic, and takes about a millisecond on 9x9.
///
/// ```
/// use sudokiln::{Limit, Puzzle, rate};
///
/// let line = "3..7.9.....78..5..4..2....6..36..7.96.9....282.8..74.5..4..5..7....6...........4.";
/// let effort = rate::effort(&Puzzle::new(line.parse()?, Limit::default())?);
/// assert!((3.0..15.0).contains(&effort.minutes));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn effort(puzzle: &Puzzle) -> Effort {
    let score = MODEL.score(puzzle);
    let tenths = |value: f64| (value * 10.0).round() / 10.0;
    Effort { score: tenths(score), minutes: tenths(MINUTES * score.sqrt()) }
}

impl Model {
    /// Averages several runs of singles between each two stalls. Singles lead to the same position
    /// in any order, so each stall needs to be analysed only once.
    fn score(self, puzzle: &Puzzle) -> f64 {
        let mut board = Board::new(puzzle.givens());
        // A larger grid needs fewer runs, since each run already averages over more steps.
        let runs = (2600 / board.geometry().cell_count()).clamp(4, 32) as u32;
        let mut player = Player { model: self, dice: 0, open: Vec::new() };
        let mut score = 0.0;
        let mut has_notes = false;
        loop {
            let start = board.clone();
            for _ in 0..runs {
                board.clone_from(&start);
                score += player.take_singles(&mut board) / f64::from(runs);
            }
            if board.is_solved() {
                return score;
            }
            let empty = empty_cells(&board);
            let tenths = stall::overcome(&mut board, puzzle.solution());
            score += f64::from(empty * self.stall * tenths.saturating_sub(FREE)) / 10.0;
            if tenths >= NEEDS_NOTES && !has_notes {
                // Each digit of each cell is checked against its row, its column and its box.
                score += f64::from(empty * board.geometry().size() as u32 * 3);
                has_notes = true;
            }
        }
    }
}

fn empty_cells(board: &Board<'_>) -> u32 {
    board.empty_count() as u32
}

struct Player {
    model: Model,
    /// A Weyl sequence, which spreads the picks evenly and needs no seed.
    dice: u32,
    /// The open singles, each with its visibility.
    open: Vec<(Candidate, u32)>,
}

impl Player {
    /// Places singles until none is left, and returns the cost.
    fn take_singles(&mut self, board: &mut Board<'_>) -> f64 {
        let mut cost = 0.0;
        for empty in (1..=empty_cells(board)).rev() {
            self.survey(board);
            let visible: u32 = self.open.iter().map(|&(_, visibility)| visibility).sum();
            let Some(Candidate { cell, digit }) = self.pick(visible) else { break };
            cost += f64::from(empty * IN_BOX) / f64::from(visible);
            board.place(cell, digit);
        }
        cost
    }

    /// Lists the available singles. A cell that is a single in several ways gets its highest
    /// visibility.
    fn survey(&mut self, board: &Board<'_>) {
        let geometry = board.geometry();
        self.open.clear();
        let mut note = |single: Candidate, visibility: u32| match self
            .open
            .iter_mut()
            .find(|(other, _)| other.cell == single.cell)
        {
            Some((_, most)) => *most = visibility.max(*most),
            None => self.open.push((single, visibility)),
        };
        for house in 0..geometry.houses().len() {
            let is_plain =
                geometry.boxes().contains(&house) || board.empty_slots(house).is_power_of_two();
            for digit in board.scarce(house).iter() {
                for cell in board.cells_at(house, board.places(house, digit)) {
                    note(
                        Candidate::new(cell, digit),
                        if is_plain { IN_BOX } else { self.model.in_line },
                    );
                }
            }
        }
        for cell in geometry.cells() {
            if let Some(digit) = board.candidates(cell).single() {
                note(Candidate::new(cell, digit), self.model.naked);
            }
        }
    }

    fn pick(&mut self, visible: u32) -> Option<Candidate> {
        self.dice = self.dice.wrapping_add(0x9E37_79B9);
        let target = ((u64::from(self.dice) * u64::from(visible)) >> 32) as u32;
        let mut passed = 0;
        let picked = self.open.iter().find(|&&(_, visibility)| {
            passed += visibility;
            passed > target
        });
        picked.map(|&(single, _)| single)
    }
}
