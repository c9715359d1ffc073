//! `daily`: the same puzzle for everyone on a calendar date, or on each of a range of dates.

use std::ops::ControlFlow;
use std::path::Path;

use anyhow::{Context, ensure};
use clap::Args;
use jiff::civil::Date;
use sudokiln::Puzzle;
use sudokiln::format::{self, Format, Record};
use sudokiln::generate::{Generator, daily_seed};
use sudokiln::rate::effort;
use sudokiln::sieve::{Quota, Sieve};
use sudokiln_print::Picture;

use super::generate::Generate;
use crate::options::{AnyFormat, Medium};
use crate::order::{Harvest, generators, read_exclusions};
use crate::output::{Completeness, Content, Items, Output, asked_format};
use crate::printing::{Halt, PendingFile, PictureOptions, conclude};
use crate::run::{Run, Status};

const EXAMPLES: &str = "\
With --seed, the puzzles are a daily series of your own. The formats svg, png and pdf draw them.
In the name after -o and in a title, {date} stands for each day.

Examples:
  sudokiln daily
  sudokiln daily --date 2030-01-31 --difficulty expert
  sudokiln daily --date 2030-01-01..2030-12-31 -o year.csv
  sudokiln daily --date 2030-01-01..2030-01-31 --previous-solution --ink black -o 'sudoku-{date}.pdf'";

/// Stands for the day in a name or a title.
const DATE: &str = "{date}";
/// Ten years.
const MOST_DAYS: usize = 3660;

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

#[derive(Args)]
struct DrawingOptions {
    /// A heading
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// Fill in the day's solution
    #[arg(long)]
    solution: bool,

    /// Add the previous day's solution under the puzzle, with this heading [default: Solution for {date}]
    #[arg(long, value_name = "TEXT", num_args = 0..=1)]
    previous_solution: Option<Option<String>>,

    #[command(flatten)]
    picture: PictureOptions,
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
            run.options.output.as_deref().and_then(Path::to_str).filter(|it| it.contains(DATE));
        let format = asked_format(run)?;
        if let Some(AnyFormat::Drawn(medium)) = format {
            return conclude(self.draw(days_of(&dates)?, medium, pattern, run), run);
        }
        let DrawingOptions { title, solution, previous_solution, picture } = &self.drawing;
        ensure!(
            title.is_none() && !solution && previous_solution.is_none() && !picture.are_given(),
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
        let excluded = read_exclusions(&order.exclude, order.repeats(), first.request(), run);
        let unreadable = || {
            Halt::with(Status::BadInput, "made nothing, since --exclude could not be read whole")
        };
        let sieve = Sieve::new(order.repeats(), excluded.ok_or_else(unreadable)?);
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

    fn check_not_read(&self, path: &Path) -> anyhow::Result<()> {
        let is_read = self.generate.order.origins().any(|origin| origin.is_file(path));
        ensure!(
            !is_read,
            "{} is read by this run, and would be replaced; choose another name",
            path.display()
        );
        Ok(())
    }

    /// A file for each day if there is a `pattern` for their names.
    fn names(&self, dates: &[Date], pattern: Option<&str>) -> anyhow::Result<Option<Vec<String>>> {
        let names = pattern.map(|it| {
            dates.iter().map(|date| it.replace(DATE, &date.to_string())).collect::<Vec<_>>()
        });
        names.iter().flatten().try_for_each(|name| self.check_not_read(name.as_ref()))?;
        Ok(names)
    }

    /// Writes records or lines, each with its date where the format has room for one.
    fn write(&self, dates: &[Date], pattern: Option<&str>, run: &Run) -> anyhow::Result<()> {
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
            return names.iter().zip(texts).try_for_each(|(name, text)| {
                PendingFile::open(Some(name.as_ref()))?.write(text.as_bytes())?.commit()
            });
        }
        run.options
            .output
            .iter()
            .filter(|_| !generate.append)
            .try_for_each(|it| self.check_not_read(it))?;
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

    fn draw(
        &self,
        mut dates: Vec<Date>,
        medium: Medium,
        pattern: Option<&str>,
        run: &Run,
    ) -> anyhow::Result<()> {
        let (options, output) = (&self.drawing, run.options.output.as_deref());
        ensure!(
            !self.generate.effort && !self.generate.append,
            "--effort and --append are only for formats of text"
        );
        ensure!(
            dates.len() == 1 || pattern.is_some() || medium == Medium::Pdf,
            "a picture holds one puzzle; for more, write a pdf, or name the files by day with -o 'sudoku-{DATE}.svg'"
        );
        output.into_iter().try_for_each(|path| self.check_not_read(path))?;
        let (painter, names) = (options.picture.open(medium)?, self.names(&dates, pattern)?);
        let heading = (options.previous_solution.as_ref()).map(|own| {
            own.clone().unwrap_or_else(|| run.messages.fill("solution-for", &[("date", &DATE)]))
        });
        if heading.is_some() {
            dates.insert(0, dates[0].yesterday()?);
        }
        let days = self.make(&dates, run)?;
        let dated = |text: &Option<String>| {
            days.iter()
                .map(|day| text.as_deref().unwrap_or_default().replace(DATE, &day.date))
                .collect::<Vec<_>>()
        };
        let (titles, headings) = (dated(&options.title), dated(&heading));
        let picture = |at: usize| {
            let puzzle = &days[at].puzzle;
            let mut picture = Picture::new(puzzle.givens()).title(&titles[at]);
            if options.solution {
                picture = picture.entries(puzzle.solution());
            }
            if heading.is_some() {
                picture = picture.earlier_solution(&days[at - 1].puzzle, &headings[at - 1]);
            }
            picture
        };
        let pictures: Vec<_> = (usize::from(heading.is_some())..days.len()).map(picture).collect();
        match names {
            Some(names) => painter.write_each(&names, &pictures, run),
            None => painter.write(output, &pictures),
        }
    }
}

/// The days of a date, or of a range with both its ends.
fn days_of(dates: &str) -> anyhow::Result<Vec<Date>> {
    let day = |text: &str| {
        daily_seed(text, None)?;
        text.parse::<Date>().with_context(|| format!("cannot count days from {text}"))
    };
    let (first, last) = dates.split_once("..").unwrap_or((dates, dates));
    let (first, last) = (day(first.trim())?, day(last.trim())?);
    ensure!(first <= last, "{last} is before {first}; write the earlier date first");
    let all = std::iter::successors(Some(first), |day| day.tomorrow().ok());
    let days: Vec<_> = all.take_while(|day| *day <= last).take(MOST_DAYS + 1).collect();
    ensure!(days.len() <= MOST_DAYS, "a range has at most {MOST_DAYS} days; make it in parts");
    Ok(days)
}
