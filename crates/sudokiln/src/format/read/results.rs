//! The last stage: puzzles get their captions, are checked, and wait in the order of the input.

use std::collections::VecDeque;

use super::bulk::Bulk;
use super::captions::Captions;
pub(crate) use super::join::Block;
use super::join::Joiner;
use crate::Rules;
use crate::format::error::{Location, fault};
use crate::format::overlap::Stated;
use crate::format::unchecked::Unchecked;
use crate::format::{Entry, ReadError, ReadOptions, Symbols};

/// Lines that a reader holds back, with their numbers.
pub(crate) type Lines = Vec<(u64, String)>;

pub(crate) struct Results {
    pub(crate) options: ReadOptions,
    pub(crate) captions: Captions,
    pub(crate) joiner: Joiner,
    queue: VecDeque<Result<Entry, ReadError>>,
    has_found: bool,
    /// The number of rows of the last good one-line puzzle.
    line_size: Option<usize>,
    bulk: Option<Bulk>,
}

impl Results {
    pub(crate) fn new(options: &ReadOptions) -> Self {
        Self {
            options: options.clone(),
            captions: Captions::default(),
            joiner: Joiner::default(),
            queue: VecDeque::new(),
            has_found: false,
            line_size: None,
            bulk: None,
        }
    }

    /// The fast path, if it is enabled and no earlier result is still queued.
    #[inline]
    pub(crate) fn bulk(&self) -> Option<&Bulk> {
        self.bulk.as_ref().filter(|_| self.queue.is_empty())
    }

    /// Enables the fast path after a 9x9 one-line puzzle without a title, if the options allow it.
    pub(crate) fn allow_bulk(&mut self, is_table: bool) {
        let is_standard = matches!(self.options.symbols, None | Some(Symbols::Standard));
        if is_standard && !self.captions.last_had_title && self.line_size == Some(9) {
            let empty = Unchecked::new(vec![0; 81]).finish(&self.options);
            self.bulk =
                empty.ok().map(|entry| Bulk { rules: entry.grid.rules().clone(), is_table });
        }
    }

    pub(crate) fn forbid_bulk(&mut self) {
        self.bulk = None;
    }

    /// The size that a one-line puzzle is expected to have.
    pub(crate) fn line_size(&self) -> Option<usize> {
        self.options.rows().or(self.line_size)
    }

    /// What the next puzzle's caption says of overlapping grids, or else what the options say.
    pub(crate) fn stated_layout(&self) -> Stated {
        self.captions.next.layout().unwrap_or_else(|| Stated::by(&self.options))
    }

    /// Whether the input has had text, and nothing else.
    pub(crate) fn is_all_text(&self) -> bool {
        !self.has_found && self.captions.has_notes()
    }

    pub(crate) fn has_items(&self) -> bool {
        !self.queue.is_empty()
    }

    pub(crate) fn pop(&mut self) -> Option<Result<Entry, ReadError>> {
        self.queue.pop_front()
    }

    pub(crate) fn push(&mut self, item: Result<Entry, ReadError>) {
        self.release();
        self.has_found = true;
        self.queue.push_back(item);
    }

    fn report(&mut self, errors: Vec<ReadError>) {
        errors.into_iter().for_each(|error| self.push(Err(error)));
    }

    pub(crate) fn comment(&mut self, text: &str) {
        // The fast path ignores captions, so a comment kept now would attach to the wrong puzzle.
        if self.bulk.is_none() {
            self.captions.comment(text);
        }
    }

    /// Records a line that is no puzzle. `reason` is the error from reading it, if it looked like
    /// one.
    pub(crate) fn text(&mut self, line: u64, text: &str, reason: Option<ReadError>) {
        let errors = self.captions.text(line, text, reason);
        self.report(errors);
    }

    pub(crate) fn start_table(&mut self) {
        let errors = self.captions.before_table();
        self.report(errors);
    }

    /// Queues a one-line puzzle or a record as exactly one entry or error. Unlike a grid of rows,
    /// it is never joined to what follows.
    pub(crate) fn line(&mut self, line: u64, puzzle: Result<Unchecked, ReadError>) {
        let (errors, caption) = self.captions.before_line();
        self.report(errors);
        let entry = self.check(line, puzzle.and_then(|puzzle| caption.apply(puzzle)));
        let rules = entry.as_ref().ok().map(|it| it.grid.rules()).filter(|it| !it.overlaps());
        self.line_size = rules.map(Rules::size).or(self.line_size);
        self.push(entry);
    }

    /// Takes a grid of rows, which may turn out to belong to the grid before it.
    pub(crate) fn grid(&mut self, mut block: Block) {
        block.caption = self.captions.before_grid();
        (self.has_found, self.line_size) = (true, None);
        let done = self.joiner.add(block);
        self.queue_blocks(done);
    }

    /// Queues the held grids, without waiting any longer for a solution or map to follow.
    pub(crate) fn release(&mut self) {
        let done = self.joiner.take();
        self.queue_blocks(done);
    }

    fn queue_blocks(&mut self, blocks: Vec<Block>) {
        for block in blocks {
            let puzzle = block.puzzle.and_then(|puzzle| block.caption.apply(puzzle));
            self.queue.push_back(self.check(block.line, puzzle));
        }
    }

    fn check(&self, line: u64, puzzle: Result<Unchecked, ReadError>) -> Result<Entry, ReadError> {
        let entry = puzzle.and_then(|puzzle| puzzle.finish(&self.options));
        entry.map(|entry| Entry { line, ..entry }).map_err(|error| error.at(Location::line(line)))
    }

    /// Settles what is left at the end of the input.
    pub(crate) fn finish(&mut self, failure: Option<ReadError>) {
        let mut blocks = self.joiner.take();
        if let Some(last) = blocks.pop() {
            // Rules under the last grid can only be its own.
            let caption = std::mem::take(&mut self.captions.next);
            blocks
                .push(Block { puzzle: last.puzzle.and_then(|it| caption.apply_rules(it)), ..last });
        }
        self.queue_blocks(blocks);
        self.bulk = None;
        let mut junk = self.captions.junk(true);
        if !self.captions.in_lines {
            junk.truncate(usize::from(!self.has_found && failure.is_none()));
        }
        junk.extend(failure);
        self.report(junk);
        if !self.has_found {
            self.push(Err(fault!(Empty, "the input holds no puzzle")));
        }
    }
}
