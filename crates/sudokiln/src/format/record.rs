//! The record: one JSON object for each puzzle, the same in every language.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::draft::Draft;
use super::{ReadError, ReadOptions};
use crate::generate::Request;
use crate::json::{self, Mismatch};
use crate::technique::{Step, Technique};
use crate::{BoxShape, Cage, Difficulty, DigitSet, Grid, Puzzle, Rating, Variant};

/// A puzzle with its rules and whatever is known of it. Fields that do not apply are left out of
/// JSON.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Record {
    /// The version of this layout, [`Record::FORMAT`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub format: Option<u32>,
    /// The line of the givens.
    pub puzzle: String,
    /// The line of the solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<String>,
    /// The number of rows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<usize>,
    /// The shape of the boxes.
    #[serde(rename = "box", skip_serializing_if = "Option::is_none")]
    pub box_shape: Option<BoxShape>,
    /// Rules beyond rows, columns and boxes.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub variants: Vec<Variant>,
    /// A jigsaw's region for each cell.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub regions: Vec<u32>,
    /// A killer's cages.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cages: Vec<Cage>,
    /// Its name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// Who made it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub author: Option<String>,
    /// The line of the digits that a player has entered, without the givens.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub entries: Option<String>,
    /// Each cell's pencil marks.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<DigitSet>,
    /// The number of givens.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clues: Option<usize>,
    /// The level.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Difficulty>,
    /// The value of the hardest step.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<Rating>,
    /// False where the rating is only a lower bound.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating_exact: Option<bool>,
    /// A number that grows with the time that people take.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effort: Option<f64>,
    /// The time that a regular player is likely to take.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub minutes: Option<f64>,
    /// How often the rating's path uses each technique.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub techniques: BTreeMap<Technique, u32>,
    /// The seed that it was generated from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<String>,
    /// Its place among the puzzles of that seed and request.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub index: Option<u64>,
    /// The version of the generator.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub generator: Option<u32>,
    /// The normalised request.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub request: Option<Request>,
    /// Where the requested technique applies.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub practice: Option<Practice>,
    /// The whole solving path, or the next step of it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub steps: Vec<WordedStep>,
    /// Any further fields, which stand beside the others in JSON.
    #[serde(flatten)]
    pub other: BTreeMap<String, Value>,
}

impl Record {
    /// The version of the layout that this release writes.
    pub const FORMAT: u32 = 1;

    /// Checks the rules and the givens.
    pub fn grid(&self) -> Result<Grid, ReadError> {
        Draft::from_record(self.clone())?.finish(&ReadOptions::default()).map(|entry| entry.grid)
    }

    /// Sets the field that JSON calls `name`. After an error the record is as it was.
    pub(super) fn set(&mut self, name: &str, value: &Value) -> Result<(), Mismatch> {
        fn put<T: DeserializeOwned>(field: &mut T, value: &Value) -> Result<(), Mismatch> {
            json::read(value).map(|read| *field = read)
        }
        match name {
            "format" => put(&mut self.format, value),
            "puzzle" => put(&mut self.puzzle, value),
            "solution" => put(&mut self.solution, value),
            "size" => put(&mut self.size, value),
            "box" => put(&mut self.box_shape, value),
            "variants" => put(&mut self.variants, value),
            "regions" => put(&mut self.regions, value),
            "cages" => put(&mut self.cages, value),
            "title" => put(&mut self.title, value),
            "author" => put(&mut self.author, value),
            "entries" => put(&mut self.entries, value),
            "marks" => put(&mut self.marks, value),
            "clues" => put(&mut self.clues, value),
            "difficulty" => put(&mut self.difficulty, value),
            "rating" => put(&mut self.rating, value),
            "rating_exact" => put(&mut self.rating_exact, value),
            "effort" => put(&mut self.effort, value),
            "minutes" => put(&mut self.minutes, value),
            "techniques" => put(&mut self.techniques, value),
            "seed" => put(&mut self.seed, value),
            "index" => put(&mut self.index, value),
            "generator" => put(&mut self.generator, value),
            "request" => put(&mut self.request, value),
            "practice" => put(&mut self.practice, value),
            "steps" => put(&mut self.steps, value),
            _ => {
                self.other.insert(name.to_owned(), value.clone());
                Ok(())
            }
        }
    }
}

impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        json::via_value(deserializer, |object| {
            let mut record = Self::default();
            for (name, value) in
                object.as_object().ok_or_else(|| Mismatch::of(object, &"a record"))?
            {
                record.set(name, value).map_err(|error| error.inside(name))?;
            }
            Ok(record)
        })
    }
}

impl From<&Grid> for Record {
    fn from(grid: &Grid) -> Self {
        let rules = grid.rules();
        let regions = if rules.has(Variant::Jigsaw) { rules.regions() } else { &[] };
        Self {
            format: Some(Self::FORMAT),
            puzzle: grid.to_string(),
            size: Some(rules.size()),
            box_shape: rules.box_shape(),
            variants: rules.variants().to_vec(),
            regions: regions.iter().copied().map(u32::from).collect(),
            cages: rules.cages().to_vec(),
            clues: Some(grid.clues()),
            ..Self::default()
        }
    }
}

impl From<&Puzzle> for Record {
    fn from(puzzle: &Puzzle) -> Self {
        Self { solution: Some(puzzle.solution().to_string()), ..puzzle.givens().into() }
    }
}

/// The first position on a puzzle's path where the technique to practise is needed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Practice {
    /// The technique.
    pub technique: Technique,
    /// The line of the givens and the digits placed so far.
    pub position: String,
    /// Each cell's candidates at that point.
    pub candidates: Vec<DigitSet>,
}

/// A step with its explanation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct WordedStep {
    /// The deduction.
    #[serde(flatten)]
    pub step: Step,
    /// The reasoning in words.
    pub text: String,
}

impl<'de> Deserialize<'de> for WordedStep {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        json::via_value(deserializer, |value| {
            Ok(Self { step: json::read(value)?, text: json::field(value, "text")? })
        })
    }
}
