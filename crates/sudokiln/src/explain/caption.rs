//! Descriptions of a puzzle's cages and marks in words, for screen readers and messages.

use serde::Serialize;

use super::Language;
use super::writer::{Join, Writer, say};
use crate::technique::Board;
use crate::{Cell, Grid, Mark, Rules};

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
    /// The caption of one cage or mark. `None` if `rules` do not have it.
    pub fn caption(self, mark: &Mark, rules: &Rules) -> Option<Caption> {
        let mark = rules.all_marks().find(|own| own == mark)?;
        let grid = Grid::empty(rules.clone());
        let writer = Writer { language: self, board: &Board::new(&grid) };
        Some(writer.caption(&mark))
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
