//! Generating puzzles on many threads: as digits, as records, or as the rows of a data set.

use std::borrow::Cow;

use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyByteArray, PyList};
use serde::Deserialize;
use sudokiln::canon::Key;
use sudokiln::generate::Request;
use sudokiln::sieve::{Repeats, Sieve};
use sudokiln::{Puzzle, generate};
use sudokiln_calls::{Order, Source, each_key, excluded};

use crate::fault::{Fault, Result};
use crate::json;
use crate::rows::Wanted;
use crate::watch::Watch;

/// Which puzzles to make, and how.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Wishes {
    start: u64,
    count: usize,
    distinct: bool,
    repeats: bool,
    rate: bool,
    effort: bool,
    threads: usize,
    timeout: Option<f64>,
}

/// Texts of puzzles, each with the name of its file if it has one.
pub(crate) type Sources = Vec<(Option<String>, PyBackedBytes)>;

/// The puzzles' digits and the solutions' digits.
type Digits<'py> = (Bound<'py, PyByteArray>, Bound<'py, PyByteArray>);

#[pyclass(frozen, module = "sudokiln._engine")]
pub(crate) struct Generator(generate::Generator);

#[pyfunction]
pub(crate) fn daily_seed(date: &str, series: Option<&str>) -> Result<String> {
    generate::daily_seed(date, series).map_err(Fault::invalid)
}

/// The version of the generator for a run that names none.
#[pyfunction]
pub(crate) fn default_version(requests: Vec<String>, has_seed: bool) -> Result<u32> {
    let requests: Vec<Request> =
        requests.iter().map(|it| json::options(it)).collect::<Result<_>>()?;
    Ok(generate::Generator::default_version(&requests, has_seed))
}

#[pymethods]
impl Generator {
    #[new]
    fn new(request: &str, seed: &str, version: u32) -> Result<Self> {
        let generator = generate::Generator::with_version(&json::options(request)?, seed, version);
        Ok(Self(generator.map_err(sudokiln_calls::Fault::from)?))
    }

    fn request(&self) -> String {
        sudokiln::json::text(self.0.request())
    }

    /// The canonical keys of the puzzles in `sources`, read under this request's rules.
    fn keys_of(&self, py: Python<'_>, sources: Sources) -> Result<Vec<String>> {
        Watch::run(py, None, |watch| {
            let mut keys = Vec::new();
            let take = &mut |key: Key| keys.push(key.to_string());
            each_key(&borrowed(&sources), self.0.request(), Repeats::Kept, watch, take)?;
            Ok(keys)
        })
    }

    /// Each puzzle's givens end to end, and each solution's digits end to end.
    fn digits<'py>(&self, py: Python<'py>, wishes: &str, exclude: Sources) -> Result<Digits<'py>> {
        let (wishes, cells): (Wishes, _) = (json::options(wishes)?, self.0.cell_count());
        let write = |puzzles: &mut [u8], solutions: &mut [u8]| {
            let mut places = puzzles.chunks_mut(cells).zip(solutions.chunks_mut(cells));
            let prepare =
                |_, it: &Puzzle| Ok([it.givens().values(), it.solution().values()].concat());
            let mut deliver = |products: Vec<Vec<u8>>| {
                for (digits, (puzzle, solution)) in products.iter().zip(&mut places) {
                    puzzle.copy_from_slice(&digits[..cells]);
                    solution.copy_from_slice(&digits[cells..]);
                }
            };
            Watch::run(py, wishes.timeout, |watch| {
                Ok(self.order(&wishes, &exclude, watch)?.fill(&prepare, &mut deliver)?)
            })
        };
        let length = wishes.count.saturating_mul(cells);
        let (puzzles, (solutions, ())) = filled(py, length, |puzzles| {
            filled(py, length, |solutions| write(puzzles, solutions))
        })?;
        Ok((puzzles, solutions))
    }

    /// Adds each record to `records` as JSON, even if it fails before it has them all.
    fn records(&self, wishes: &str, exclude: Sources, records: &Bound<'_, PyList>) -> Result<()> {
        let (wishes, mut finished): (Wishes, Vec<String>) = (json::options(wishes)?, Vec::new());
        let length = wishes.count.saturating_mul(self.0.cell_count());
        Vec::<u8>::new().try_reserve(length).map_err(|_| too_many())?;
        let outcome = Watch::run(records.py(), wishes.timeout, |watch| {
            let order = self.order(&wishes, &exclude, watch)?;
            let prepare = |index, puzzle: &Puzzle| {
                order
                    .record(index, puzzle, wishes.rate, wishes.effort)
                    .map(|it| sudokiln::json::text(&it))
            };
            Ok(order.fill(&prepare, &mut |batch| finished.extend(batch))?)
        });
        finished.into_iter().try_for_each(|record| records.append(record))?;
        outcome
    }

    /// A line of JSON for each puzzle, and any pictures. `check` is called ten times a second, and
    /// ends the work by raising an exception.
    fn rows(
        &self,
        py: Python<'_>,
        wishes: &str,
        wanted: &str,
        check: Option<Py<PyAny>>,
    ) -> Result<(Vec<u8>, Vec<Vec<u8>>)> {
        let (wishes, wanted): (Wishes, Wanted) = (json::options(wishes)?, json::options(wanted)?);
        Watch::run_checked(py, wishes.timeout, check, |watch| {
            let (mut lines, mut pictures) = (Vec::new(), Vec::new());
            let prepare = |index, puzzle: &Puzzle| wanted.row(index, puzzle, watch);
            self.order(&wishes, &Vec::new(), watch)?.fill(&prepare, &mut |rows| {
                for (row, picture) in rows {
                    lines.extend_from_slice(row.as_bytes());
                    lines.push(b'\n');
                    pictures.extend(picture);
                }
            })?;
            Ok((lines, pictures.into_iter().collect::<std::result::Result<_, _>>()?))
        })
    }
}

impl Generator {
    fn order<'a>(
        &'a self,
        wishes: &Wishes,
        exclude: &Sources,
        host: &'a Watch,
    ) -> Result<Order<'a>> {
        let repeats = sudokiln_calls::repeats(wishes.distinct, wishes.repeats)?;
        let excluded = excluded(&borrowed(exclude), self.0.request(), repeats, host)?;
        let (sieve, count) = (Cow::Owned(Sieve::new(repeats, excluded)), wishes.count as u64);
        let (start, threads) = (wishes.start, wishes.threads.max(1));
        Ok(Order { generator: &self.0, sieve, start, count, threads, host })
    }
}

/// The sources as the shared calls take them.
pub(crate) fn borrowed(sources: &Sources) -> Vec<Source<'_>> {
    sources.iter().map(|(name, text)| (name.as_deref(), &text[..])).collect()
}

/// A new `bytearray` that `work` has filled in place, and what `work` returned.
fn filled<T>(
    py: Python<'_>,
    length: usize,
    work: impl FnOnce(&mut [u8]) -> Result<T>,
) -> Result<(Bound<'_, PyByteArray>, T)> {
    if length >= isize::MAX as usize {
        return Err(too_many());
    }
    let mut result = None;
    let bytes = PyByteArray::new_with(py, length, |bytes| {
        result = Some(work(bytes)?);
        Ok(())
    })?;
    Ok((bytes, result.expect("`new_with` succeeds only after the work")))
}

fn too_many() -> Fault {
    PyMemoryError::new_err("that many puzzles do not fit in memory").into()
}
