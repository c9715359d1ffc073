//! `daily`: the same puzzle for everyone on a calendar date, or on each of a range of dates.

mod dates;
mod pictures;
mod records;

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::path::Path;

use anyhow::ensure;
use clap::Args;
use jiff::civil::Date;
use sudokiln::Puzzle;
use sudokiln::format::Record;
use sudokiln::generate::{Generator, daily_seed};
use sudokiln::sieve::{Quota, Sieve};

use super::generate::Generate;
use crate::options::AnyFormat;
use crate::order::{Harvest, generators};
use crate::output::asked_format;
use crate::printing::{Halt, check_not_an_input, conclude, excluded};
use crate::run::{Run, Status};
use dates::{dated, days_of, has_date};
use pictures::DrawingOptions;

const EXAMPLES: &str = "\
With --seed, the puzzles are a daily series of your own. The formats svg, png and pdf draw them.
In the name after -o and in a title, {date} stands for each day.
A strftime format may follow a colon, as in {date:%A %-d %B %Y}.

Examples:
  sudokiln daily
  sudokiln daily --date 2030-01-31 --difficulty expert
  sudokiln daily --date 2030-01-01..2030-12-31 -o year.csv
  sudokiln daily --date 2030-01-01..2030-01-31 --previous-solution --ink black -o 'sudoku-{date}.pdf'";

/// Make the puzzle of the day, which is the same for everyone
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Daily {
    /// The day, or the first and the last as A..B [default: today on this computer's calendar]
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<String>,

    #[command(flatten)]
    generate: Generate,

    #[command(flatten, next_help_heading = "For svg, png and pdf")]
    drawing: DrawingOptions,
}

struct Day {
    date: String,
    puzzle: Puzzle,
    record: Record,
}

impl Daily {
    pub(super) fn run(mut self, run: &Run) -> anyhow::Result<Status> {
        let dates = self.date.take().unwrap_or_else(|| {
            let date = jiff::ZonedDateTime::now().date().to_string();
            run.say(format_args!("date: {date}"));
            date
        });
        let pattern =
            run.options.output.as_deref().and_then(Path::to_str).filter(|it| has_date(it));
        let format = asked_format(run)?;
        if let Some(AnyFormat::Drawn(medium)) = format {
            return conclude(self.draw(days_of(&dates)?, medium, pattern, run), run);
        }

        ensure!(
            !self.drawing.are_given(),
            "the options for pictures need svg, png or pdf, by --format or the extension of -o"
        );
        if pattern.is_some() || dates.contains("..") {
            return conclude(self.write(&days_of(&dates)?, pattern, run), run);
        }
        let seed = &mut self.generate.order.seed;
        *seed = Some(daily_seed(&dates, seed.as_deref())?);
        self.generate.run(run)
    }

    /// Each day's puzzle, exactly as that date alone gives it.
    fn make(&self, dates: &[Date], run: &Run) -> anyhow::Result<Vec<Day>> {
        let order = &self.generate.order;
        ensure!(
            order.count.is_none_or(|count| count == 1),
            "pictures and ranges have one puzzle for each day; leave out -n"
        );
        order.check_indices(1)?;
        let (request, seed) =
            (order.request(run)?, |date: &str| daily_seed(date, order.seed.as_deref()));
        let first =
            generators([&request], Some(&seed(&dates[0].to_string())?), order.generator, run)?
                .remove(0);
        let excluded = excluded(&order.exclude, order.repeats(), first.request(), run)?;
        let sieve = Sieve::new(order.repeats(), excluded);
        let (mut days, total) = (Vec::new(), dates.len() as u64);
        run.monitor.expect(move || Some(total));
        for date in dates.iter().map(Date::to_string) {
            let generator = &Generator::with_version(&request, &seed(&date)?, first.version())?;
            let status = Harvest { generator, sieve: &sieve, run }.fill(
                &mut Quota::new(order.start, 1),
                |index, puzzle, limit| {
                    (Record::generated(generator, index, &puzzle, limit), puzzle)
                },
                |made| {
                    days.extend(made.into_iter().map(|(record, puzzle)| Day {
                        date: date.clone(),
                        puzzle,
                        record,
                    }));
                    ControlFlow::Continue(())
                },
            );
            Halt::if_due(run)?;
            if status != Status::Done {
                return Err(Halt::with(
                    status,
                    format_args!("{date} has no puzzle; nothing was written"),
                ));
            }
        }
        Ok(days)
    }

    /// Refuses to write over a file that the options name.
    fn check_output(&self, path: &Path) -> anyhow::Result<()> {
        check_not_an_input(path, self.generate.order.origins())
    }

    /// The name of each day's file, if there is a `pattern` for them.
    fn names(&self, dates: &[Date], pattern: Option<&str>) -> anyhow::Result<Option<Vec<String>>> {
        let Some(pattern) = pattern else { return Ok(None) };
        let names = dated(pattern, dates)?;
        ensure!(
            names.iter().collect::<BTreeSet<_>>().len() == names.len(),
            "{pattern} gives two days the same name; add more of the date to it"
        );
        names.iter().try_for_each(|name| self.check_output(name.as_ref()))?;
        Ok(Some(names))
    }
}
