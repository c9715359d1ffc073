//! The days' puzzles as text, in one file or in a file for each day.

use anyhow::ensure;
use jiff::civil::Date;
use sudokiln::Puzzle;
use sudokiln::format::{self, Format, Record};
use sudokiln::rate::effort;

use super::dates::DATE;
use super::{Daily, Day};
use crate::options::AnyFormat;
use crate::output::{Completeness, Content, Items, Output, asked_format};
use crate::printing::PendingFile;
use crate::run::Run;

impl Daily {
    /// Writes records or lines, each with its date where the format has room for one.
    pub(super) fn write(
        &self,
        dates: &[Date],
        pattern: Option<&str>,
        run: &Run,
    ) -> anyhow::Result<()> {
        let (generate, format) =
            (&self.generate, asked_format(run)?.map(AnyFormat::text).transpose()?);
        ensure!(
            !generate.effort || format.is_some_and(Format::is_record),
            "--effort adds fields to records; choose jsonl, json, csv or tsv with --format"
        );
        let record = |Day { date, puzzle, mut record }| {
            record.other.insert("date".to_owned(), date.into());
            if generate.effort {
                record.set_effort(effort(&puzzle));
            }
            (record, puzzle)
        };
        if let Some(names) = self.names(dates, pattern)? {
            ensure!(
                !generate.append,
                "--append adds to one file; leave it out, or leave {DATE} out of the name"
            );
            let text = |(record, puzzle): (Record, Puzzle)| {
                let usual =
                    if Format::Line.keeps(puzzle.rules()) { Format::Line } else { Format::Jsonl };
                format::write(&record, format.unwrap_or(usual))
            };
            let texts = self
                .make(dates, run)?
                .into_iter()
                .map(record)
                .map(text)
                .collect::<Result<Vec<_>, _>>()?;
            return PendingFile::write_series(&names, &texts);
        }
        run.options
            .output
            .iter()
            .filter(|_| !generate.append)
            .try_for_each(|it| self.check_output(it))?;
        let findings: &[_] = if generate.effort { &["effort", "minutes"] } else { &[] };
        let columns = [generate.order.mark_columns(), findings, &["date"]].concat();
        let open = if generate.append { Output::append } else { Output::open };
        let mut output = open(run, Content::Puzzles, &columns)?;
        output.check_room(dates.len() as u64)?;
        let mut items = Items::new(output.style(), dates.len());
        for (record, puzzle) in self.make(dates, run)?.into_iter().map(record) {
            let style = output.style();
            match style.format_for(puzzle.rules()) {
                Format::Line | Format::Grid => {
                    items.push(|text| style.write_grid(puzzle.givens(), text))?
                }
                _ => items.push(|text| style.write_record(&record, text))?,
            }
        }
        let _ = output.write(&items);
        output.finish(Completeness::Complete).map(drop)
    }
}
