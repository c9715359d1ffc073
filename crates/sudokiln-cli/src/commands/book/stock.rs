//! The puzzles of a book, read or generated: each proved, graded, and unlike the others.

use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::ensure;
use sudokiln::canon::Seen;
use sudokiln::format::Record;
use sudokiln::generate::Request;
use sudokiln::rate::rate;
use sudokiln::sieve::{Quota, Repeats, Sieve};
use sudokiln::{Difficulty, Limit, Puzzle};
use sudokiln_print::book::{Item, PerPage, Plan, Section};

use crate::input::{self, Input};
use crate::order::{Harvest, generators, read_exclusions};
use crate::printing::{Halt, gather, prove};
use crate::run::{Limits, Run, Status};

/// A book is held in memory until it is complete.
const MOST_PUZZLES: usize = 200_000;

/// The work that nearly always settles a level. Beyond it lie ratings far into `extreme`.
const WORK_FOR_LEVEL: u64 = 100_000;

/// The most repeats to name one by one.
const MOST_NAMED: usize = 5;

#[derive(Default)]
pub(super) struct Stock {
    pub(super) sections: Vec<Section>,
    /// One for each puzzle, through all sections.
    pub(super) records: Vec<Record>,
}

impl Stock {
    pub(super) fn generate(
        plan: &Plan,
        start: u64,
        exclude: &[PathBuf],
        run: &Run,
    ) -> anyhow::Result<Self> {
        let total = plan.sections.iter().fold(0, |sum, it| it.count.saturating_add(sum));
        check_count(total)?;
        let requests = plan.sections.iter().map(|section| &section.request);
        let generators = generators(requests, plan.seed.as_deref(), plan.generator, run)?;
        let only = if let [only] = &generators[..] { only.request() } else { &Request::default() };
        let sieve = Sieve::new(Repeats::Book, excluded(exclude, only, run)?);
        let mut quota = Quota::new(start, 0);
        run.monitor.expect(move || Some(total as u64));
        let (mut stock, mut ends) = (Self::default(), Vec::new());
        for (planned, generator) in plan.sections.iter().zip(&generators) {
            // A section goes on where an earlier one of the same request ended.
            let earlier =
                generators.iter().zip(&ends).rfind(|(it, _)| it.request() == generator.request());
            let start = earlier.map_or(start, |(_, &end)| end);
            stock.open_section(&planned.title, planned.per_page);
            quota = quota.then(start, planned.count as u64);
            let status = Harvest { generator, sieve: &sieve, run }.fill(
                &mut quota,
                |index, puzzle, limit| {
                    (Record::generated(generator, index, &puzzle, limit), puzzle)
                },
                |puzzles| {
                    puzzles.into_iter().for_each(|(record, puzzle)| stock.push(puzzle, record));
                    ControlFlow::Continue(())
                },
            );
            Halt::if_due(run)?;
            if status != Status::Done {
                let part = if generators.len() > 1 {
                    format!("section {}", ends.len() + 1)
                } else {
                    "the book".into()
                };
                return Err(Halt::with(
                    status,
                    format_args!("{part} is not full; nothing was written"),
                ));
            }
            ends.push(quota.next_index());
        }
        Ok(stock)
    }

    /// Repeats and excluded puzzles are left out, with a word to the user.
    pub(super) fn read(
        mut input: Input,
        rules: &Request,
        per_page: Option<PerPage>,
        exclude: &[PathBuf],
        run: &Run,
    ) -> anyhow::Result<Self> {
        let (kept_out, mut met) = (excluded(exclude, rules, run)?, Seen::new());
        let (mut stock, mut repeats, mut excluded) = (Self::default(), 0, 0);
        let mut last_section = None;
        let work = |item: input::Item<'_>, limits: Limits<'_>| {
            let puzzle = prove(item, limits)?;
            if item.grid.is_full() {
                let message = format_args!("a finished grid leaves nothing to solve: {puzzle}");
                return Err(Halt::with(Status::BadInput, message));
            }
            Ok((
                item.line,
                Repeats::Book.key(item.grid),
                graded(item.record(), &puzzle, run, limits),
                puzzle,
            ))
        };
        gather(&mut input, run, work, |(line, key, record, puzzle)| {
            if kept_out.contains(key) {
                excluded += 1;
            } else if met.insert(key) {
                let section = super::files::section_of(&record)?;
                if last_section.as_ref() != Some(&section) {
                    stock.open_section(&section.1, per_page);
                    last_section = Some(section);
                }
                stock.push(puzzle, record);
            } else {
                repeats += 1;
                if repeats <= MOST_NAMED {
                    run.complain(format_args!(
                        "line {line}: left out, as it repeats an earlier puzzle"
                    ));
                }
            }
            check_count(stock.records.len())
        })?;
        let kept = stock.records.len();
        if repeats + excluded > 0 {
            run.complain(format_args!(
                "kept {kept}; left out {repeats} repeated and {excluded} excluded"
            ));
        }
        Ok(stock)
    }

    fn open_section(&mut self, title: &str, per_page: Option<PerPage>) {
        let mut section = Section::default();
        (section.title, section.per_page) = (title.to_owned(), per_page);
        self.sections.push(section);
    }

    fn push(&mut self, puzzle: Puzzle, record: Record) {
        let mut item = Item::new(puzzle, record.difficulty);
        item.title = record.title.clone().unwrap_or_default();
        self.sections.last_mut().expect("a section is open").items.push(item);
        self.records.push(record);
    }
}

fn check_count(count: usize) -> anyhow::Result<()> {
    ensure!(count <= MOST_PUZZLES, "a book holds at most {MOST_PUZZLES} puzzles; make several");
    Ok(())
}

fn excluded(paths: &[PathBuf], rules: &Request, run: &Run) -> anyhow::Result<Seen> {
    let unreadable = || {
        Halt::with(
            Status::BadInput,
            "the puzzles to exclude could not be read whole; nothing was written",
        )
    };
    read_exclusions(paths, Repeats::Book, rules, run).ok_or_else(unreadable)
}

/// The record with our own solution and level, whatever the input claimed.
fn graded(mut record: Record, puzzle: &Puzzle, run: &Run, limits: Limits<'_>) -> Record {
    let mut report = rate(puzzle, Limit::work(WORK_FOR_LEVEL).stop_when(&|| run.stop.is_due()));
    if !report.exact && report.difficulty != Some(Difficulty::Extreme) {
        report = rate(puzzle, limits.reasoning);
    }
    record.solution = Some(puzzle.solution().to_string());
    record.set_rating(report);
    record
}
