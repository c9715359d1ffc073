//! The puzzles of a book, read or generated on all the run's threads.

use std::ops::ControlFlow;

use sudokiln::canon::Seen;
use sudokiln::format::Record;

use sudokiln::sieve::Repeats;
use sudokiln_print::book::{Maker, Order, Stock};

use crate::input::{self, Input};
use crate::order::Harvest;
use crate::printing::{Halt, gather, prove};
use crate::run::{Limits, Run, Status};

/// The most repeats to name one by one.
const MOST_NAMED: usize = 5;

/// The puzzles of a plan that has so many `sections`, from the index `start` on.
pub(super) fn generate(
    maker: &Maker,
    sections: usize,
    start: u64,
    excluded: Seen,
    run: &Run,
) -> anyhow::Result<Stock> {
    let total = maker.generated_count() as u64;
    run.monitor.expect(move || Some(total));
    maker.puzzles_with(
        start,
        excluded,
        &|| run.stop.should_stop(),
        |Order { section, generator, sieve, quota, .. }| {
            let mut puzzles = Vec::new();
            let status = Harvest { generator, sieve, run }.fill(
                quota,
                |index, puzzle, limit| {
                    let record = Record::generated(generator, index, &puzzle, limit);
                    (puzzle, record)
                },
                |made| {
                    puzzles.extend(made);
                    ControlFlow::Continue(())
                },
            );
            Halt::if_due(run)?;
            if status != Status::Done {
                let part = if sections > 1 {
                    format!("section {}", section + 1)
                } else {
                    "the book".into()
                };
                return Err(Halt::with(
                    status,
                    format_args!("{part} is not full; nothing was written"),
                ));
            }
            Ok(puzzles)
        },
    )
}

/// The puzzles of the input. Repeats and those `kept_out` are left out, and the user is told.
pub(super) fn read(mut input: Input, kept_out: &Seen, run: &Run) -> anyhow::Result<Stock> {
    let (mut stock, mut met, mut repeats, mut excluded) = (Stock::default(), Seen::new(), 0, 0);
    let work = |item: input::Item<'_>, limits: Limits<'_>| {
        let puzzle = prove(item, limits)?;
        if item.grid.is_full() {
            let message = format_args!("a finished grid leaves nothing to solve: {puzzle}");
            return Err(Halt::with(Status::BadInput, message));
        }
        let record = Stock::graded(item.record(), &puzzle, &|| run.stop.should_stop());
        Ok((item.line, Repeats::Book.key(item.grid), record, puzzle))
    };
    gather(&mut input, run, work, |(line, key, record, puzzle)| {
        if kept_out.contains(key) {
            excluded += 1;
        } else if met.insert(key) {
            stock.add(puzzle, record)?;
        } else {
            repeats += 1;
            if repeats <= MOST_NAMED {
                run.complain(format_args!(
                    "line {line}: left out, as it repeats an earlier puzzle"
                ));
            }
        }
        Ok(())
    })?;
    if repeats + excluded > 0 {
        let kept = met.len();
        run.complain(format_args!(
            "kept {kept}; left out {repeats} repeated and {excluded} excluded"
        ));
    }
    Ok(stock)
}
