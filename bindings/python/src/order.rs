//! Generating a range of indices on many threads.

use pyo3::prelude::*;
use pyo3::types::PyByteArray;
use serde::Deserialize;
use sudokiln::Puzzle;
use sudokiln::canon::Key;
use sudokiln::explain::{self, Language};
use sudokiln::format::Record;
use sudokiln::generate;

use crate::arrays::fill;
use crate::fault::{Fault, Result};
use crate::input::add_effort;
use crate::json;
use crate::watch::{Watch, job_size};

/// What to work out for each puzzle besides its digits.
#[derive(Default, Deserialize, PartialEq)]
#[serde(default)]
struct Wanted {
    record: bool,
    rate: bool,
    effort: bool,
    steps: Option<Language>,
    exact_key: bool,
    canonical_key: bool,
}

/// The record, the steps, the exact key and the canonical key; each is empty unless wanted.
type Details = (String, String, String, String);

/// The puzzles' digits, the solutions' digits, and the details if any are wanted.
type Batch<'py> = (Bound<'py, PyByteArray>, Bound<'py, PyByteArray>, Vec<Details>);

#[pyclass(frozen, module = "sudokiln._engine")]
pub(crate) struct Generator(generate::Generator);

#[pyfunction]
pub(crate) fn daily_seed(date: &str) -> Result<String> {
    generate::daily_seed(date).map_err(Fault::invalid)
}

#[pymethods]
impl Generator {
    #[new]
    fn new(request: &str, seed: &str, version: Option<u32>) -> Result<Self> {
        let request = json::options(request)?;
        Ok(Self(match version {
            Some(version) => generate::Generator::with_version(&request, seed, version)?,
            None => generate::Generator::new(&request, seed)?,
        }))
    }

    fn request(&self) -> String {
        json::text(self.0.request())
    }

    fn version(&self) -> u32 {
        self.0.version()
    }

    fn batch<'py>(
        &self,
        py: Python<'py>,
        start: u64,
        count: usize,
        wanted: &str,
        threads: usize,
        timeout: Option<f64>,
    ) -> Result<Batch<'py>> {
        let wanted: Wanted = json::options(wanted)?;
        if start.checked_add(count as u64).is_none() {
            return Err(Fault::invalid(format_args!("indices end at {}", u64::MAX - 1)));
        }
        let each = job_size(count, threads, self.0.batch_size());
        let (length, bytes) = (count.saturating_mul(self.cells()), each * self.cells());
        let (puzzles, (solutions, details)) = fill(py, length, |puzzles| {
            fill(py, length, |solutions| {
                let jobs = puzzles.chunks_mut(bytes).zip(solutions.chunks_mut(bytes)).enumerate();
                Watch::run(py, timeout, |watch| {
                    watch.spread(threads, jobs, |(job, places)| {
                        self.job(start + (job * each) as u64, places, &wanted, watch)
                    })
                })
            })
        })?;
        Ok((puzzles, solutions, details.into_iter().flatten().collect()))
    }
}

impl Generator {
    fn cells(&self) -> usize {
        self.0.request().size.expect("a normalised request has a size").pow(2)
    }

    /// Fills the places with the puzzles from index `first` on.
    fn job(
        &self,
        first: u64,
        (puzzles, solutions): (&mut [u8], &mut [u8]),
        wanted: &Wanted,
        watch: &Watch,
    ) -> Result<Vec<Details>> {
        let cells = self.cells();
        let indices = first..first + (puzzles.len() / cells) as u64;
        let has_details = *wanted != Wanted::default();
        let mut kept = Vec::new();
        let mut deliver = |index: u64, puzzle: Puzzle| {
            let at = (index - first) as usize * cells;
            puzzles[at..at + cells].copy_from_slice(puzzle.givens().values());
            solutions[at..at + cells].copy_from_slice(puzzle.solution().values());
            if has_details {
                kept.push((index, puzzle));
            }
        };
        watch.search(|limit| self.0.puzzles(indices, limit, &mut deliver))?;
        kept.iter().map(|(index, puzzle)| self.details(*index, puzzle, wanted, watch)).collect()
    }

    fn details(
        &self,
        index: u64,
        puzzle: &Puzzle,
        wanted: &Wanted,
        watch: &Watch,
    ) -> Result<Details> {
        let record = wanted.record.then(|| json::text(&self.record(index, puzzle, wanted, watch)));
        let explain = |language| watch.reason(|limit| explain::explain(puzzle, language, limit));
        let steps = wanted.steps.map(explain).transpose()?.map(|steps| json::text(&steps));
        let exact = wanted.exact_key.then(|| Key::exact(puzzle.givens()).to_string());
        let class = wanted.canonical_key.then(|| Key::class(puzzle.givens()).to_string());
        watch.check()?;
        Ok([record, steps, exact, class].map(Option::unwrap_or_default).into())
    }

    fn record(&self, index: u64, puzzle: &Puzzle, wanted: &Wanted, watch: &Watch) -> Record {
        let mut record = if wanted.rate {
            watch.reason(|limit| Record::generated(&self.0, index, puzzle, limit))
        } else {
            let mut plain = Record::from(puzzle);
            (plain.seed, plain.index) = (Some(self.0.seed().to_owned()), Some(index));
            plain.generator = Some(self.0.version());
            plain.request = Some(self.0.request().clone());
            plain
        };
        if wanted.effort {
            add_effort(&mut record, puzzle);
        }
        record
    }
}
