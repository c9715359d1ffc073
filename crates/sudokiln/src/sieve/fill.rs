//! Filling a quota: batches of puzzles are made on any thread, and taken in the order of their
//! indices.

use std::ops::{ControlFlow, Range};

use super::{Quota, RanOut, Sieve, Tag};
use crate::generate::Generator;
use crate::{Limit, Puzzle, Stopped};

/// The tagged results for puzzles of consecutive indices, up to the first that was stopped.
#[derive(Debug)]
pub struct Batch<T> {
    products: Vec<(Tag, T)>,
    stopped: Option<Stopped>,
}

impl<T> Batch<T> {
    /// A batch that was stopped before its first puzzle.
    pub fn stopped(stopped: Stopped) -> Self {
        Self { products: Vec::new(), stopped: Some(stopped) }
    }
}

/// Takes the next batch for [`Quota::fill`], and breaks once no more are wanted.
pub type Take<'a, T> = dyn FnMut(Batch<T>) -> ControlFlow<()> + Send + 'a;

/// Why [`Quota::fill`] ended with too few puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Shortfall {
    /// Only repeats turn up.
    #[error(transparent)]
    RanOut(#[from] RanOut),
    /// The puzzle at [`Quota::next_index`] was not finished within its limit.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl Sieve {
    /// Makes and tags the puzzles of `indices`. `prepare` turns each, with its index, into what the
    /// caller wants of it, such as a record; if that fails, the batch ends there.
    pub fn batch<T>(
        &self,
        generator: &Generator,
        indices: Range<u64>,
        limit: Limit<'_>,
        mut prepare: impl FnMut(u64, Puzzle) -> Result<T, Stopped>,
    ) -> Batch<T> {
        let (mut products, mut stopped) = (Vec::new(), None);
        let outcome = generator.puzzles(indices, limit, &mut |index, puzzle| {
            if stopped.is_none() {
                let tag = self.tag(puzzle.givens());
                match prepare(index, puzzle) {
                    Ok(product) => products.push((tag, product)),
                    Err(cause) => stopped = Some(cause),
                }
            }
        });
        Batch { products, stopped: stopped.or(outcome.err()) }
    }
}

impl Quota {
    /// Takes batches until the quota is met.
    ///
    /// `make` gets the indices that are wanted next. It must make [batches](Sieve::batch) for at
    /// least the first few, on any threads, and pass them to its second argument in order. If it
    /// passes none, the work counts as cancelled.
    /// `deliver` gets what is kept of each batch. It may break to stop early, which is not an
    /// error.
    pub fn fill<T>(
        &mut self,
        mut make: impl FnMut(Range<u64>, &mut Take<'_, T>),
        mut deliver: impl FnMut(Vec<T>) -> ControlFlow<()> + Send,
    ) -> Result<(), Shortfall> {
        let (mut is_declined, mut stopped) = (false, None);
        while let Some(indices) = self.next_indices()? {
            if let Some(stopped) = stopped {
                return Err(Shortfall::Stopped(stopped));
            }
            let mut has_batch = false;
            make(indices, &mut |batch| {
                has_batch = true;
                // Ignore batches after one that ended early, since there would be a gap in the
                // indices.
                if !is_declined && stopped.is_none() {
                    let kept = batch.products.into_iter().filter(|&(tag, _)| self.admit(tag));
                    is_declined = deliver(kept.map(|(_, product)| product).collect()).is_break();
                    stopped = batch.stopped;
                }
                let goes_on = !is_declined && stopped.is_none() && self.is_open();
                if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
            if !has_batch {
                return Err(Stopped::Cancelled.into());
            }
            if is_declined {
                break;
            }
        }
        Ok(())
    }
}
