//! Which generated puzzles to skip: repeats, and those of earlier collections.

use std::ops::ControlFlow;
use std::path::PathBuf;

use sudokiln::canon::{Key, Seen};
use sudokiln::format::ReadOptions;
use sudokiln::generate::Request;
use sudokiln::{BoxShape, Grid, Variant};

use crate::input::{Batch, Input, Origin};
use crate::run::{Finished, Run};

/// A request has run out after this many repeats in a row, and so many more for each puzzle met.
/// If puzzles were equally likely, the chance of having missed one would be under e^-20.
const PATIENCE: u64 = 2000;
const PATIENCE_PER_PUZZLE: u64 = 20;

/// Which repeats a batch may hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Repeats {
    Allowed,
    NoExact,
    NoEquivalent,
    /// No equivalent ones, but no exact ones up to 6x6, which has few classes. Exclusions alike.
    AsInBooks,
}

impl Repeats {
    /// What a puzzle shares with those that count as the same when excluded.
    fn likeness(self, grid: &Grid) -> Key {
        let is_exact = self == Self::AsInBooks && grid.rules().size() <= 6;
        if is_exact { Key::exact(grid) } else { Key::class(grid) }
    }
}

/// The part of the sieve that threads share, which does the costly work.
pub(crate) struct Mesh {
    repeats: Repeats,
    excluded: Seen,
}

/// What the mesh makes of a puzzle.
pub(crate) struct Mark {
    /// The key to remember it by, if it is to be remembered.
    key: Option<Key>,
    pub(crate) is_excluded: bool,
}

/// The part of the sieve that sees the puzzles in order.
#[derive(Default)]
pub(crate) struct Memory {
    met: Seen,
    repeats_in_a_row: u64,
}

impl Mesh {
    /// Reads the files to exclude. There is no mesh if some were unreadable, which it reports.
    pub(crate) fn new(
        repeats: Repeats,
        exclude: &[PathBuf],
        request: &Request,
        run: &Run,
    ) -> Option<Self> {
        let origins = exclude.iter().map(|path| Origin::of(path.as_os_str())).collect();
        let mut input = Input::new(origins, unstated_rules(request), &run.stop);
        let (mut excluded, mut is_sound) = (Seen::new(), true);
        let _ = run.schedule(1..=1024).run(
            &mut input,
            |batch| Classes::of(batch, repeats),
            |classes| {
                for key in classes.keys {
                    excluded.insert(key);
                }
                is_sound &= classes.fault.inspect(|fault| run.complain(fault)).is_none();
                ControlFlow::Continue(())
            },
        );
        is_sound.then_some(Self { repeats, excluded })
    }

    pub(crate) fn mark(&self, grid: &Grid) -> Mark {
        let needs_class = matches!(self.repeats, Repeats::NoEquivalent | Repeats::AsInBooks)
            || !self.excluded.is_empty();
        let class = needs_class.then(|| self.repeats.likeness(grid));
        let is_excluded = class.is_some_and(|class| self.excluded.contains(class));
        let key = match self.repeats {
            Repeats::NoEquivalent | Repeats::AsInBooks => class,
            // Remembering it is the way to notice that nothing but excluded puzzles is left.
            _ if is_excluded => class,
            Repeats::NoExact => Some(Key::exact(grid)),
            Repeats::Allowed => None,
        };
        Mark { key, is_excluded }
    }
}

impl Memory {
    /// Whether the next puzzle passes.
    pub(crate) fn admit(&mut self, mark: &Mark) -> bool {
        let is_new = mark.key.is_none_or(|key| self.met.insert(key));
        self.repeats_in_a_row = if is_new { 0 } else { self.repeats_in_a_row + 1 };
        is_new && !mark.is_excluded
    }

    pub(super) fn has_run_out(&self) -> bool {
        self.repeats_in_a_row >= PATIENCE + PATIENCE_PER_PUZZLE * self.met.len() as u64
    }
}

/// The rules of the request that its puzzles would have lost if they were saved as lines.
fn unstated_rules(request: &Request) -> ReadOptions {
    let mut options = ReadOptions::default();
    let is_unusual = |shape: &BoxShape| BoxShape::for_size(shape.size()).ok() != Some(*shape);
    options.box_shape = request.box_shape.filter(is_unusual);
    options.variants.clone_from(&request.variants);
    options.variants.retain(|variant| matches!(variant, Variant::Diagonal | Variant::Windoku));
    options
}

/// A batch of a file to exclude.
struct Classes {
    keys: Vec<Key>,
    fault: Option<String>,
}

impl Classes {
    fn of(batch: Batch, repeats: Repeats) -> Self {
        // The list of earlier puzzles starts out empty.
        let fault = batch.fault.as_ref().filter(|fault| !fault.is_empty_input());
        let fault = fault.map(|fault| format!("{}: {fault}", batch.origin()));
        Self { keys: batch.grids().iter().map(|grid| repeats.likeness(grid)).collect(), fault }
    }
}

impl Finished for Classes {
    fn bytes(&self) -> usize {
        size_of_val(&self.keys[..]) + self.fault.as_ref().map_or(0, String::len)
    }
}
