//! Descriptions of a puzzle's marks and houses in words, for screen readers and messages.

use serde::Serialize;

use super::Language;
use super::writer::{Join, Writer, say};
use crate::technique::Board;
use crate::{Cell, Grid, House, HouseKind, Mark, Rules};

/// One cage or mark in words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Caption {
    /// All the cells that it concerns.
    pub cells: Vec<Cell>,
    /// What to call it within a sentence, as hints do.
    pub name: String,
    /// What it requires and of which cells, in whole sentences.
    pub text: String,
}

impl Language {
    /// What to call a house within a sentence, as hints do.
    pub fn house_name(self, house: House) -> String {
        let key = match house.kind {
            HouseKind::Diagonal if house.index == 0 => "house.falling-diagonal".to_owned(),
            HouseKind::Diagonal => "house.rising-diagonal".to_owned(),
            kind => format!("house.{kind}"),
        };
        self.say(&key, &[("number", &(house.index + 1))])
    }

    /// What to call one of the cages or marks of `rules` within a sentence, as hints do.
    ///
    /// # Panics
    /// If `mark` does not fit the grid of `rules`.
    pub fn mark_name(self, mark: &Mark, rules: &Rules) -> String {
        let grid = Grid::empty(rules.clone());
        Writer { language: self, board: &Board::new(&grid) }.about_mark("mark", mark, "")
    }

    /// A caption for each cage of `rules`, and then for each of its marks.
    pub fn captions(self, rules: &Rules) -> Vec<Caption> {
        let grid = Grid::empty(rules.clone());
        let writer = Writer { language: self, board: &Board::new(&grid) };
        rules.all_marks().map(|mark| writer.caption(&mark)).collect()
    }
}

impl Writer<'_> {
    fn caption(&self, mark: &Mark) -> Caption {
        let mut sentences = vec![self.law_of(mark)];
        for (key, cells) in [("caption.cells", &mark.cells), ("caption.copy", &mark.copy)] {
            if !cells.iter().all(|&cell| sentences[0].contains(&self.cell(cell))) {
                sentences.push(say!(self, key, "cells" = self.cells(cells, Join::And)));
            }
        }
        let (name, text) = (self.about_mark("mark", mark, ""), self.sentences(&sentences));
        Caption { cells: mark.all_cells().collect(), name, text }
    }
}
