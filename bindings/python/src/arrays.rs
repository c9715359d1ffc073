//! The calls on many grids that share their rules, held in a NumPy array.
//!
//! The threads read and write the arrays in place. Copying the grids and clearing the solutions
//! beforehand, on one thread, would take a third of the time on easy puzzles.

use numpy::prelude::*;
use numpy::{PyArray3, PyReadonlyArray3, PyReadwriteArray1, PyReadwriteArray3};
use pyo3::prelude::*;
use sudokiln::canon::Key;
use sudokiln::format::ReadOptions;
use sudokiln::solve::{self, Count, Outcome};
use sudokiln::transform::transform_grid;
use sudokiln::{Grid, Puzzle, Rules, Stopped, rate, score};
use sudokiln_calls::job_size;

use crate::fault::{Fault, Result};
use crate::json;
use crate::watch::Watch;

/// Grids in a job for the vector kernel. Its lanes idle at the end of a job, so jobs are large.
const LANE_JOB: usize = 2048;
/// Grids in a job where each is worked on alone.
const PLAIN_JOB: usize = 16;

#[pyclass(frozen, module = "sudokiln._engine")]
pub(crate) struct Grids {
    /// In C order.
    values: Py<PyArray3<u8>>,
    rules: Rules,
    threads: usize,
    timeout: Option<f64>,
}

#[pymethods]
impl Grids {
    #[new]
    fn new(
        values: Py<PyArray3<u8>>,
        rules: &str,
        threads: usize,
        timeout: Option<f64>,
    ) -> Result<Self> {
        let options: ReadOptions = json::options(rules)?;
        let mut builder = Rules::builder().variants(options.variants);
        if let Some(size) = options.size {
            builder = builder.size(size);
        }
        if let Some(shape) = options.box_shape {
            builder = builder.box_shape(shape);
        }
        Ok(Self { values, rules: builder.build().map_err(Fault::invalid)?, threads, timeout })
    }

    /// Writes each grid's count of 0, 1 or 2, and its solution where the count is 1.
    fn solve(
        &self,
        py: Python<'_>,
        mut solutions: PyReadwriteArray3<'_, u8>,
        mut counts: PyReadwriteArray1<'_, u8>,
    ) -> Result<()> {
        let array = self.borrow(py)?;
        let (cells, rows) = (self.rules.cell_count(), self.job_rows(array.len(), LANE_JOB));
        let solutions = solutions.as_slice_mut().map_err(Fault::invalid)?.chunks_mut(rows * cells);
        let counts = counts.as_slice_mut().map_err(Fault::invalid)?.chunks_mut(rows);
        let values = array.as_slice().map_err(Fault::invalid)?.chunks(rows * cells);
        let jobs = values.enumerate().zip(solutions.zip(counts));
        Watch::run(py, self.timeout, |watch| {
            watch.spread(self.threads, jobs, |((job, values), (solutions, counts))| {
                let grids = self.grids(values, job * rows)?;
                let outcomes = watch.host().search(|limit| solve::solve_many(&grids, limit));
                let places = solutions.chunks_mut(cells).zip(counts);
                outcomes.iter().zip(places).try_for_each(|(outcome, (solution, count))| {
                    store(outcome, solution).map(|found| *count = found)
                })
            })
        })?;
        Ok(())
    }

    /// Each grid's count, as eight bytes in the machine's order.
    fn count(&self, py: Python<'_>, at_most: u64) -> Result<Vec<u8>> {
        let counts = self.map(py, LANE_JOB, |_, grids, watch| {
            let counts = watch.host().search(|limit| solve::count_many(&grids, at_most, limit));
            counts.into_iter().map(|count| finished(count, watch).map(u64::to_ne_bytes)).collect()
        })?;
        Ok(counts.into_flattened())
    }

    /// Each grid's rating, or NaN where it has no single solution.
    fn rate(&self, py: Python<'_>) -> Result<Vec<f64>> {
        self.measure(py, PLAIN_JOB, |_, puzzle, watch| rating(puzzle, watch))
    }

    /// Each grid's score for the values at its place in `answers`, or NaN where it has no single
    /// solution.
    fn score_values(&self, py: Python<'_>, answers: PyReadonlyArray3<'_, u8>) -> Result<Vec<f64>> {
        let (answers, cells) =
            (answers.as_slice().map_err(Fault::invalid)?, self.rules.cell_count());
        self.measure(py, LANE_JOB, |row, puzzle, _| {
            Ok(score::score_values(puzzle, &answers[row * cells..][..cells]))
        })
    }

    /// Like `score_values`, for answers that are text.
    fn score_texts(&self, py: Python<'_>, answers: Vec<String>) -> Result<Vec<f64>> {
        self.measure(py, LANE_JOB, |row, puzzle, _| Ok(score::score(puzzle, &answers[row])))
    }

    /// The digits of each grid's equivalent, end to end.
    fn transform(&self, py: Python<'_>, seed: &str, start: u64) -> Result<Vec<u8>> {
        self.map(py, LANE_JOB, |first, grids, _| {
            let mut digits = Vec::with_capacity(grids.len() * self.rules.cell_count());
            for (index, grid) in (start + first as u64..).zip(&grids) {
                digits.extend_from_slice(transform_grid(grid, seed, index).values());
            }
            Ok(digits)
        })
    }

    fn canonical_keys(&self, py: Python<'_>) -> Result<Vec<String>> {
        self.map(py, PLAIN_JOB, |_, grids, _| {
            Ok(grids.iter().map(|grid| Key::class(grid).to_string()).collect())
        })
    }
}

impl Grids {
    fn borrow<'py>(&self, py: Python<'py>) -> Result<PyReadonlyArray3<'py, u8>> {
        self.values.bind(py).try_readonly().map_err(Fault::invalid)
    }

    /// A number for each grid, or NaN where it has no single solution. `measure` gets the grid's row.
    fn measure(
        &self,
        py: Python<'_>,
        most: usize,
        measure: impl Fn(usize, &Puzzle, &Watch) -> Result<f64> + Sync,
    ) -> Result<Vec<f64>> {
        self.map(py, most, |first, grids, watch| {
            let proofs = watch.host().search(|limit| solve::prove_many(grids, limit));
            let number = |(row, proof)| match proof {
                Ok(puzzle) => measure(row, &puzzle, watch),
                Err(solve::NotUnique::Unknown(stopped)) => Err(stopped.into()),
                Err(_) => Ok(f64::NAN),
            };
            (first..).zip(proofs).map(number).collect()
        })
    }

    /// How many grids make a job, in an array whose length is `values`.
    fn job_rows(&self, values: usize, most: usize) -> usize {
        let has_lanes = self.rules.is_classic() && self.rules.size() == 9;
        let most = if has_lanes { most } else { PLAIN_JOB };
        job_size(values / self.rules.cell_count(), self.threads, most)
    }

    /// The grids in `values`, which start at row `first` of the array.
    fn grids(&self, values: &[u8], first: usize) -> Result<Vec<Grid>> {
        let rows = values.chunks(self.rules.cell_count());
        let mut grids = Vec::with_capacity(rows.len());
        for (row, values) in (first..).zip(rows) {
            let fault = |error| Fault::invalid(format_args!("in grids[{row}], {error}"));
            grids.push(Grid::new(self.rules.clone(), values).map_err(fault)?);
        }
        Ok(grids)
    }

    /// Spreads the grids over the threads, in jobs of at most `most`. `work` gets the row at which
    /// its job starts, and the job's grids.
    fn map<T: Send>(
        &self,
        py: Python<'_>,
        most: usize,
        work: impl Fn(usize, Vec<Grid>, &Watch) -> Result<Vec<T>> + Sync,
    ) -> Result<Vec<T>> {
        let array = self.borrow(py)?;
        let rows = self.job_rows(array.len(), most);
        let jobs = array.as_slice().map_err(Fault::invalid)?.chunks(rows * self.rules.cell_count());
        let parts = Watch::run(py, self.timeout, |watch| {
            watch.spread(self.threads, jobs.enumerate(), |(job, values)| {
                work(job * rows, self.grids(values, job * rows)?, watch)
            })
        })?;
        Ok(parts.into_iter().flatten().collect())
    }
}

/// Copies a unique solution to its place, and returns the count.
fn store(outcome: &Outcome, place: &mut [u8]) -> Result<u8> {
    match outcome {
        Outcome::None => Ok(0),
        Outcome::Unique(solution) => {
            place.copy_from_slice(solution.values());
            Ok(1)
        }
        Outcome::Multiple(_) => Ok(2),
        Outcome::Unknown(stopped) => Err((*stopped).into()),
    }
}

/// An array has no room to say that a rating is only a lower bound, so that is an error.
fn rating(puzzle: &Puzzle, watch: &Watch) -> Result<f64> {
    let report = watch.host().search(|limit| rate::rate(puzzle, limit));
    watch.check()?;
    if report.exact { Ok(report.rating.into()) } else { Err(Stopped::OutOfWork.into()) }
}

/// The number of solutions found, unless the search ended early.
fn finished(count: Count, watch: &Watch) -> Result<u64> {
    match count {
        Count::Exactly(found) | Count::AtLeast(found) => Ok(found),
        Count::Unknown(_) => watch.check().and(Err(Stopped::OutOfWork.into())),
    }
}
