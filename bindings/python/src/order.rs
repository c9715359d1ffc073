//! Generating so many puzzles on many threads.

use std::iter::repeat_n;
use std::sync::OnceLock;

use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyList};
use serde::Deserialize;
use sudokiln::canon::{Key, Seen};
use sudokiln::explain::{self, Language};
use sudokiln::format::{self, Record};
use sudokiln::sieve::{self, Quota, Repeats, Sieve, Tag};
use sudokiln::{Puzzle, generate, rate};

use crate::fault::{Fault, Result};
use crate::json;
use crate::watch::{Watch, job_size};

/// The most indices for each thread between two siftings, which bounds the memory beside the result.
const ROUND: u64 = 1 << 17;

/// Which puzzles to make, and what to work out for each besides its digits.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Order {
    start: u64,
    count: usize,
    distinct: bool,
    repeats: bool,
    exclude: Vec<String>,
    wanted: Option<Wanted>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Wanted {
    rate: bool,
    effort: bool,
    steps: Option<Language>,
    canonical_key: bool,
}

/// The record, the steps and the canonical key; the last two are empty unless wanted.
type Details = (String, String, String);

/// What is known of the puzzles of consecutive indices, besides their digits.
#[derive(Default)]
struct Crop {
    /// Runs of equal tags, so only one where there is nothing to skip.
    tags: Vec<(Tag, usize)>,
    details: Vec<Details>,
}

/// Room for the digits of puzzles, and for those of their solutions.
type Places<'a> = (&'a mut [u8], &'a mut [u8]);

/// An order that is being filled.
struct Harvest<'a> {
    order: &'a Order,
    sieve: Sieve,
    threads: usize,
    watch: &'a Watch,
}

/// The puzzles' digits and the solutions' digits.
type Batch<'py> = (Bound<'py, PyByteArray>, Bound<'py, PyByteArray>);

#[pyclass(frozen, module = "sudokiln._engine")]
pub(crate) struct Generator(generate::Generator);

#[pyfunction]
pub(crate) fn daily_seed(date: &str, series: Option<&str>) -> Result<String> {
    generate::daily_seed(date, series).map_err(Fault::invalid)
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

    /// The canonical keys of the puzzles in `texts`, read under this request's rules.
    fn keys_of(&self, py: Python<'_>, texts: Vec<String>) -> Result<Vec<String>> {
        let mut keys = Vec::new();
        py.detach(|| self.each_key(&texts, |key| keys.push(key.to_string())))?;
        Ok(keys)
    }

    /// Adds any wanted details to `details`, even if it fails before the order is full.
    fn fill<'py>(
        &self,
        order: &str,
        details: &Bound<'py, PyList>,
        threads: usize,
        timeout: Option<f64>,
    ) -> Result<Batch<'py>> {
        let (py, order): (_, Order) = (details.py(), json::options(order)?);
        let (length, mut finished) = (order.count.saturating_mul(self.cells()), Vec::new());
        let outcome = fill(py, length, |puzzles| {
            fill(py, length, |solutions| {
                Watch::run(py, timeout, |watch| {
                    let harvest =
                        Harvest { order: &order, sieve: self.sieve(&order)?, threads, watch };
                    self.harvest(&harvest, (puzzles, solutions), &mut finished)
                })
            })
        });
        finished.into_iter().try_for_each(|each| details.append(each))?;
        outcome.map(|(puzzles, (solutions, ()))| (puzzles, solutions))
    }
}

impl Generator {
    fn cells(&self) -> usize {
        self.0.request().size.expect("a normalised request has a size").pow(2)
    }

    fn each_key(&self, texts: &[String], mut take: impl FnMut(Key)) -> Result<()> {
        let options = sieve::read_options(self.0.request());
        for text in texts {
            format::parse_all(text, &options)?.iter().for_each(|it| take(Key::class(&it.grid)));
        }
        Ok(())
    }

    fn sieve(&self, order: &Order) -> Result<Sieve> {
        let repeats = match (order.distinct, order.repeats) {
            (true, _) => Repeats::Distinct,
            (_, true) => Repeats::Kept,
            _ => Repeats::Usual,
        };
        let mut excluded = Seen::new();
        self.each_key(&order.exclude, |key| _ = excluded.insert(key))?;
        Ok(Sieve::new(repeats, excluded))
    }

    /// Fills the places with the puzzles that pass the sieve.
    fn harvest(
        &self,
        harvest: &Harvest<'_>,
        (puzzles, solutions): Places<'_>,
        details: &mut Vec<Details>,
    ) -> Result<()> {
        let mut quota = Quota::new(harvest.order.start, harvest.order.count as u64);
        while let Some(indices) = quota.next_indices()? {
            let count = (indices.end - indices.start).min(ROUND * harvest.threads as u64);
            let (at, length) =
                (quota.made() as usize * self.cells(), count as usize * self.cells());
            if at + length <= puzzles.len() {
                let places = (&mut puzzles[at..][..length], &mut solutions[at..][..length]);
                self.round(harvest, &mut quota, places, details)?;
            } else {
                let mut spare = (vec![0; length], vec![0; length]);
                let kept =
                    self.round(harvest, &mut quota, (&mut spare.0, &mut spare.1), details)?;
                puzzles[at..at + kept].copy_from_slice(&spare.0[..kept]);
                solutions[at..at + kept].copy_from_slice(&spare.1[..kept]);
            }
        }
        Ok(())
    }

    /// Fills the places with the next puzzles, moves those that pass to the front, and returns the
    /// length of that.
    fn round(
        &self,
        harvest: &Harvest<'_>,
        quota: &mut Quota,
        (puzzles, solutions): Places<'_>,
        details: &mut Vec<Details>,
    ) -> Result<usize> {
        let (first, cells) = (quota.next_index(), self.cells());
        let each = job_size(puzzles.len() / cells, harvest.threads, self.0.batch_size());
        let places = puzzles.chunks_mut(each * cells).zip(solutions.chunks_mut(each * cells));
        let crops: Vec<OnceLock<Crop>> = (0..places.len()).map(|_| OnceLock::new()).collect();
        let outcome = harvest.watch.spread(harvest.threads, places.enumerate(), |(job, places)| {
            let crop = self.grow(harvest, first + (job * each) as u64, places)?;
            crops[job].get_or_init(|| crop);
            Ok(())
        });
        let (mut from, mut to) = (0, 0);
        for crop in crops.into_iter().map_while(OnceLock::into_inner) {
            let mut crop_details = crop.details.into_iter();
            for tag in crop.tags.into_iter().flat_map(|(tag, run)| repeat_n(tag, run)) {
                let own_details = crop_details.next();
                if quota.admit(tag) {
                    if from != to {
                        puzzles.copy_within(from..from + cells, to);
                        solutions.copy_within(from..from + cells, to);
                    }
                    details.extend(own_details);
                    to += cells;
                }
                from += cells;
            }
        }
        outcome.map(|_| to)
    }

    /// Fills the places with the puzzles from index `first` on.
    fn grow(
        &self,
        harvest: &Harvest<'_>,
        first: u64,
        (puzzles, solutions): Places<'_>,
    ) -> Result<Crop> {
        let Harvest { order, sieve, watch, .. } = harvest;
        let (cells, mut crop, mut kept) = (self.cells(), Crop::default(), Vec::new());
        let indices = first..first + (puzzles.len() / cells) as u64;
        let mut deliver = |index: u64, puzzle: Puzzle| {
            let at = (index - first) as usize * cells;
            puzzles[at..at + cells].copy_from_slice(puzzle.givens().values());
            solutions[at..at + cells].copy_from_slice(puzzle.solution().values());
            match (sieve.tag(puzzle.givens()), crop.tags.last_mut()) {
                (tag, Some((last, run))) if tag == *last => *run += 1,
                (tag, _) => crop.tags.push((tag, 1)),
            }
            kept.extend(order.wanted.as_ref().map(|wanted| (index, puzzle, wanted)));
        };
        watch.search(|limit| self.0.puzzles(indices, limit, &mut deliver))?;
        for (index, puzzle, wanted) in kept {
            crop.details.push(self.details(index, &puzzle, wanted, watch)?);
        }
        Ok(crop)
    }

    fn details(
        &self,
        index: u64,
        puzzle: &Puzzle,
        wanted: &Wanted,
        watch: &Watch,
    ) -> Result<Details> {
        let record = json::text(&self.record(index, puzzle, wanted, watch));
        let explain = |language| watch.reason(|limit| explain::explain(puzzle, language, limit));
        let steps = wanted.steps.map(explain).transpose()?.map(|steps| json::text(&steps));
        let class = wanted.canonical_key.then(|| Key::class(puzzle.givens()).to_string());
        watch.check()?;
        Ok((record, steps.unwrap_or_default(), class.unwrap_or_default()))
    }

    fn record(&self, index: u64, puzzle: &Puzzle, wanted: &Wanted, watch: &Watch) -> Record {
        let mut record = if wanted.rate {
            watch.reason(|limit| Record::generated(&self.0, index, puzzle, limit))
        } else {
            Record::unrated(&self.0, index, puzzle)
        };
        if wanted.effort {
            record.set_effort(rate::effort(puzzle));
        }
        record
    }
}

/// A new `bytearray` that `work` has filled in place, and what `work` returned.
fn fill<T>(
    py: Python<'_>,
    length: usize,
    work: impl FnOnce(&mut [u8]) -> Result<T>,
) -> Result<(Bound<'_, PyByteArray>, T)> {
    if length >= isize::MAX as usize {
        return Err(PyMemoryError::new_err("that many puzzles do not fit in memory").into());
    }
    let mut result = None;
    let bytes = PyByteArray::new_with(py, length, |bytes| {
        result = Some(work(bytes)?);
        Ok(())
    })?;
    Ok((bytes, result.expect("`new_with` succeeds only after the work")))
}
