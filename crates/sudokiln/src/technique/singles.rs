//! Singles: a house, or a cell, that leaves one way to place a digit.
//!
//! Evidence: `cells` and `digits` repeat the placement; `houses` holds the house of a full house or
//! a hidden single.

use super::board::exactly;
use super::{Board, Found, Step, Technique};
use crate::model::Meter;
use crate::{Candidate, Cell, DigitSet, Rating, Stopped};

pub(crate) const TECHNIQUES: [Technique; 3] =
    [Technique::FullHouse, Technique::HiddenSingle, Technique::NakedSingle];

pub(super) const FULL_HOUSE: Rating = Rating::from_tenths(10);
pub(super) const IN_BOX: Rating = Rating::from_tenths(12);
pub(super) const IN_LINE: Rating = Rating::from_tenths(15);
pub(super) const NAKED: Rating = Rating::from_tenths(23);

/// A single, kept apart from a [`Step`] because allocating a step's lists costs more than finding
/// the single does.
pub(crate) struct Single {
    pub(crate) technique: Technique,
    pub(crate) rating: Rating,
    pub(crate) placement: Candidate,
    house: Option<usize>,
}

impl Single {
    /// The scale's next step, if that is a full house or a hidden single.
    #[inline]
    pub(crate) fn in_house(board: &Board<'_>) -> Option<Self> {
        Self::full_house(board).or_else(|| Self::hidden(board))
    }

    #[inline]
    fn full_house(board: &Board<'_>) -> Option<Self> {
        let mut houses = 0..board.geometry().houses().len();
        let single = houses.find_map(|house| {
            exactly(board.empty_slots(house), 1).then(|| Self::hidden_in(board, house)).flatten()
        })?;
        Some(Self { technique: Technique::FullHouse, rating: FULL_HOUSE, ..single })
    }

    #[inline]
    fn hidden(board: &Board<'_>) -> Option<Self> {
        (0..board.geometry().houses().len()).find_map(|house| Self::hidden_in(board, house))
    }

    #[inline]
    fn hidden_in(board: &Board<'_>, house: usize) -> Option<Self> {
        let digit = board.scarce(house).iter().next()?;
        let cell = board.cells_at(house, board.places(house, digit)).next()?;
        Some(Self {
            technique: Technique::HiddenSingle,
            rating: if board.geometry().boxes().contains(&house) { IN_BOX } else { IN_LINE },
            placement: Candidate::new(cell, digit),
            house: Some(house),
        })
    }

    #[inline]
    fn naked_in(board: &Board<'_>, cell: Cell) -> Option<Self> {
        let placement = Candidate::new(cell, board.candidates(cell).single()?);
        Some(Self { technique: Technique::NakedSingle, rating: NAKED, placement, house: None })
    }

    fn into_step(self, board: &Board<'_>) -> Step {
        Step {
            placements: vec![self.placement],
            digits: DigitSet::only(self.placement.digit),
            cells: vec![self.placement.cell],
            houses: self.house.map(|house| board.house(house)).into_iter().collect(),
            ..Step::new(self.technique, self.rating.tenths())
        }
    }
}

pub(super) fn full_house(board: &Board<'_>, _: &mut Meter<'_>) -> Found {
    Ok(Single::full_house(board).map(|single| single.into_step(board)))
}

pub(super) fn hidden(board: &Board<'_>, _: &mut Meter<'_>) -> Found {
    Ok(Single::hidden(board).map(|single| single.into_step(board)))
}

pub(super) fn naked(board: &Board<'_>, _: &mut Meter<'_>) -> Found {
    let single = board.geometry().cells().find_map(|cell| Single::naked_in(board, cell));
    Ok(single.map(|single| single.into_step(board)))
}

/// Places singles rated up to `ceiling` until none is left. No single spoils another, so this ends
/// where taking them in the scale's order would.
pub(crate) fn sweep(
    board: &mut Board<'_>,
    ceiling: Rating,
    meter: &mut Meter<'_>,
) -> Result<(), Stopped> {
    let geometry = board.geometry();
    let mut moved = ceiling >= FULL_HOUSE;
    while moved && !board.is_solved() {
        meter.spend(1 + geometry.cell_count() as u64 / 256)?;
        moved = false;
        for house in 0..geometry.houses().len() {
            while let Some(Single { placement, rating, .. }) = Single::hidden_in(board, house)
                && (rating <= ceiling || exactly(board.empty_slots(house), 1))
            {
                board.place(placement.cell, placement.digit);
                moved = true;
            }
        }
        if !moved && ceiling >= NAKED {
            for cell in geometry.cells() {
                if let Some(Single { placement, .. }) = Single::naked_in(board, cell) {
                    board.place(cell, placement.digit);
                    moved = true;
                }
            }
        }
    }
    Ok(())
}
