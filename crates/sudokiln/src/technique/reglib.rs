//! Reads HoDoKu's regression library from the outside data, for tests.

use super::Board;
use crate::outside_data::shared_data;
use crate::{Candidate, Cell, Digit, Grid};

/// A position, with what one technique concludes there.
pub(crate) struct Case {
    /// The technique's four digits.
    pub(crate) code: String,
    /// What follows the dash in the code, if anything.
    pub(crate) variation: String,
    /// False where the technique must find nothing.
    pub(crate) fires: bool,
    /// The givens and the digits placed since.
    pub(crate) grid: Grid,
    struck: Vec<Candidate>,
    /// Sorted.
    pub(crate) eliminations: Vec<Candidate>,
    /// Sorted.
    pub(crate) placements: Vec<Candidate>,
}

impl Case {
    pub(crate) fn all() -> Vec<Self> {
        let text = shared_data("public/hodoku-reglib.txt");
        text.lines().filter(|line| line.starts_with(':')).map(Self::parse).collect()
    }

    fn parse(line: &str) -> Self {
        let fields: Vec<_> = line.split(':').collect();
        let candidates = |field: usize| {
            let candidate = |text: &str| {
                let [digit, row, column] =
                    [0, 1, 2].map(|at| usize::from(text.as_bytes()[at] - b'1'));
                Candidate::new(Cell::new(row * 9 + column), Digit::from_index(digit))
            };
            let list = fields.get(field).unwrap_or(&"").split_whitespace();
            let mut list: Vec<_> = list.map(candidate).collect();
            list.sort_unstable();
            list
        };
        Self {
            code: fields[1][..4].to_owned(),
            variation: fields[1].split_once('-').unwrap_or_default().1.to_owned(),
            fires: !fields[1].ends_with("-x"),
            grid: fields[3].replace('+', "").parse().expect("a case has a 9x9 grid"),
            struck: candidates(4),
            eliminations: candidates(5),
            placements: candidates(6),
        }
    }

    pub(crate) fn board(&self) -> Board<'_> {
        let mut board = Board::new(&self.grid);
        self.struck.iter().for_each(|gone| board.eliminate(gone.cell, gone.digit));
        board
    }
}
