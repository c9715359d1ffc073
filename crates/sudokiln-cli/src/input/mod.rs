//! Puzzles from files, pipes and arguments, cut into batches.

mod batch;
mod item;
mod origin;
mod pipe;
mod whole;

use std::ffi::OsString;
use std::io::Read;
use std::sync::Arc;
use std::time::Duration;
use std::vec;

use clap::Args;
use sudokiln::format::{Entry, Format, ReadOptions, Reader, Symbols};
use sudokiln::{Rules, RulesError, Variant};

use crate::options::{RuleOptions, names};
use crate::run::{Run, Source, Stop};
pub(crate) use batch::{Batch, Fault};
pub(crate) use item::Item;
pub(crate) use origin::Origin;
pub(crate) use whole::{MOST_TEXT_BYTES, read_file, read_text, read_whole};

/// After the deadline the input is read for this much longer, to report its puzzles as unknown. So
/// each puzzle of an ordinary file still gets a result, while an endless pipe cannot keep the run
/// alive.
const TIME_TO_LIST_THE_REST: Duration = Duration::from_millis(200);

/// The arguments of every command that reads puzzles.
#[derive(Args)]
pub(crate) struct InputOptions {
    #[command(
        flatten,
        next_help_heading = "Rules and notation, for input that does not state them"
    )]
    rules: RuleOptions,

    #[command(flatten)]
    sources: SourceOptions,
}

/// The part of them that a command which also generates puzzles does not have already.
#[derive(Args)]
pub(crate) struct SourceOptions {
    /// A file, a puzzle typed in place, or - for standard input [default: -]
    #[arg(value_name = "INPUT", help_heading = None)]
    pub(crate) inputs: Vec<OsString>,

    /// How the digits of a large grid are written
    #[arg(long, value_name = "NAME", value_parser = names(Symbols::ALL, Symbols::name))]
    symbols: Option<Symbols>,

    /// The format of the input, if it is ambiguous; otherwise it is detected
    #[arg(long, value_name = "FORMAT", hide_possible_values = true)]
    #[arg(value_parser = names(Format::ALL, Format::name))]
    from: Option<Format>,
}

impl InputOptions {
    /// Checks the options, and starts on the inputs. Each is opened when its turn comes.
    pub(crate) fn open(&self, run: &Run) -> anyhow::Result<Input> {
        self.sources.open(&self.rules, run)
    }
}

impl SourceOptions {
    /// Whether an option says how to read input.
    pub(crate) fn describes_input(&self) -> bool {
        self.symbols.is_some() || self.from.is_some()
    }

    pub(crate) fn open(&self, rules: &RuleOptions, run: &Run) -> anyhow::Result<Input> {
        let mut options = ReadOptions::default();
        options.size = rules.size;
        options.box_shape = rules.box_shape;
        options.variants.clone_from(&rules.variants);
        options.grids = rules.grids.clone().unwrap_or_default();
        (options.symbols, options.from) = (self.symbols, self.from);
        check_shape(&options)?;
        let mut origins: Vec<_> = self.inputs.iter().map(|input| Origin::of(input)).collect();
        if origins.is_empty() {
            origins.push(Origin::Standard);
        }
        Ok(Input::new(origins, options, run))
    }
}

/// Refuses rules that no puzzle can have, as one wrong request rather than for each puzzle.
fn check_shape(options: &ReadOptions) -> Result<(), RulesError> {
    let mut rules = Rules::builder().variants(options.variants.iter().copied());
    rules = rules.grids(options.grids.clone());
    if let Some(size) = options.size {
        rules = rules.size(size);
    }
    if let Some(shape) = options.box_shape {
        rules = rules.box_shape(shape);
    }
    match rules.build() {
        // Regions, cages and marks come with each puzzle, so the options need not supply them.
        Ok(_)
        | Err(
            RulesError::MissingRegions | RulesError::MissingCages | RulesError::MissingMarks { .. },
        ) => Ok(()),
        Err(RulesError::Grids { .. })
            if options.variants.contains(&Variant::Overlap) && options.grids.is_empty() =>
        {
            Ok(())
        }
        Err(error) => Err(error),
    }
}

/// The source of batches. A batch comes from one origin, and ends at the first fault.
pub(crate) struct Input {
    origins: Vec<Origin>,
    waiting: vec::IntoIter<Origin>,
    current: Option<Open>,
    options: ReadOptions,
    stop: Stop,
    is_cut_short: bool,
    /// The puzzles so far, readable or not.
    puzzles: u64,
}

struct Open {
    name: Arc<str>,
    reader: Reader<Box<dyn Read + Send>>,
    /// Whether reading may wait on another program or on a person.
    can_wait: bool,
    last_line: u64,
}

impl Input {
    pub(crate) fn new(origins: Vec<Origin>, mut options: ReadOptions, run: &Run) -> Self {
        options.expect_chinese = run.is_chinese();
        let waiting = origins.clone().into_iter();
        Self {
            origins,
            waiting,
            current: None,
            options,
            stop: run.stop.clone(),
            is_cut_short: false,
            puzzles: 0,
        }
    }

    pub(crate) fn origins(&self) -> &[Origin] {
        &self.origins
    }

    /// Reads through the inputs that can be read twice, ahead of the work on them.
    pub(crate) fn preview(&self, visit: impl FnMut(Entry)) {
        let can_repeat = |origin: &&Origin| match origin {
            Origin::File(path) => path.is_file(),
            other => matches!(other, Origin::Typed(_)),
        };
        let sources = self.origins.iter().filter(can_repeat).flat_map(|it| it.open(&self.stop));
        let items = sources.flat_map(|(source, _)| Reader::new(source, &self.options));
        items.take_while(|_| !self.stop.should_stop()).flatten().for_each(visit);
    }

    /// Whether the run was stopped before all the input was read.
    pub(crate) fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }

    /// Reads on into `batch`, and tells whether the origin has more.
    fn fill(&mut self, open: &mut Open, batch: &mut Batch, size: usize) -> bool {
        let mut weight = 0;
        // What has arrived is worked on at once, rather than kept waiting for a full batch.
        while weight == 0 || weight < size && (!open.can_wait || open.reader.is_ready()) {
            match open.reader.next() {
                Some(Ok(entry)) => {
                    weight += weight_of(entry.grid.rules());
                    batch.push(entry);
                }
                // The pipe's read was given up because the run is stopping. The input is not at
                // fault.
                Some(Err(_)) if open.can_wait && self.stop.should_stop() => {
                    self.is_cut_short = true;
                    return false;
                }
                Some(Err(error)) => {
                    batch.fault = Some(Fault::Read(error));
                    break;
                }
                None => return false,
            }
        }
        true
    }
}

/// How much a puzzle counts towards a batch's size. Large grids and variants count for more,
/// because they are far slower and the size may have been tuned on quick puzzles.
fn weight_of(rules: &Rules) -> usize {
    match rules.size() {
        ..=9 if rules.is_classic() => 1,
        ..=9 if !rules.overlaps() => 16,
        _ => rules.cell_count() / 2,
    }
}

impl Source for Input {
    type Job = Batch;

    fn next_job(&mut self, size: usize) -> Option<Batch> {
        if self.is_exhausted() {
            return None;
        }
        if self.stop.is_unwanted() || self.stop.is_late_by(TIME_TO_LIST_THE_REST) {
            self.is_cut_short = true;
            return None;
        }
        let mut open = match self.current.take() {
            Some(open) => open,
            None => {
                let origin = self.waiting.next()?;
                let name = origin.name(self.origins.len() - self.waiting.len()).into();
                match origin.open(&self.stop) {
                    Ok((source, can_wait)) => {
                        let reader = Reader::new(source, &self.options);
                        Open { name, reader, can_wait, last_line: 0 }
                    }
                    Err(error) => return Some(Batch::failed(name, error)),
                }
            }
        };
        let mut batch = Batch::new(open.name.clone(), size);
        let has_more = self.fill(&mut open, &mut batch, size);
        let last_line = batch.last_line().unwrap_or(open.last_line);
        batch.lines = last_line.saturating_sub(open.last_line);
        batch.first = self.puzzles;
        self.puzzles = batch.end();
        self.current = has_more.then_some(Open { last_line, ..open });
        Some(batch)
    }

    fn is_exhausted(&self) -> bool {
        self.is_cut_short || self.current.is_none() && self.waiting.len() == 0
    }
}
