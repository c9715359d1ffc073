//! The record of a generated puzzle.

use super::{Practice, Record};
use crate::generate::Generator;
use crate::model::Meter;
use crate::rate::rate;
use crate::technique::teaching::{Fit, practice};
use crate::{Grid, Limit, Puzzle};

impl Record {
    /// The record of the puzzle at `index` of `generator`: what reproduces it, its rating (a lower
    /// bound if `limit` cuts that short) and, if a technique was asked for, where that applies.
    pub fn generated(generator: &Generator, index: u64, puzzle: &Puzzle, limit: Limit<'_>) -> Self {
        let mut record = Self {
            seed: Some(generator.seed().to_owned()),
            index: Some(index),
            generator: Some(generator.version()),
            request: Some(generator.request().clone()),
            ..puzzle.into()
        };
        let report = rate(puzzle, limit);
        if report.difficulty.is_some() {
            record.difficulty = report.difficulty;
            record.rating = Some(report.rating);
            record.rating_exact = (!report.exact).then_some(false);
            record.techniques = report.techniques;
        }
        record.practice = generator.request().technique.and_then(|technique| {
            // The generator has followed this same path to its end, so it needs no limit.
            let fit = practice(puzzle, technique, &mut Meter::new(Limit::unlimited(), 0));
            let Ok(Fit::Needed { values, candidates }) = fit else { return None };
            let position = Grid::trusted(puzzle.rules().clone(), &values).to_string();
            Some(Practice { technique, position, candidates })
        });
        record
    }
}
