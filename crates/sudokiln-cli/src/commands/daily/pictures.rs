//! The days' puzzles as pictures.

use anyhow::ensure;
use clap::Args;
use jiff::civil::Date;
use sudokiln_print::Picture;

use super::Daily;
use super::dates::{DATE, dated};
use crate::options::Medium;
use crate::printing::PictureOptions;
use crate::run::Run;

#[derive(Args)]
pub(super) struct DrawingOptions {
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

impl DrawingOptions {
    pub(super) fn are_given(&self) -> bool {
        self.title.is_some()
            || self.solution
            || self.previous_solution.is_some()
            || self.picture.are_given()
    }
}

impl Daily {
    /// Draws each day. If there is a `pattern`, it names a file for each.
    pub(super) fn draw(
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
        output.into_iter().try_for_each(|path| self.check_output(path))?;
        let (painter, names) = (options.picture.open(medium)?, self.names(&dates, pattern)?);
        let heading = (options.previous_solution.as_ref()).map(|own| {
            own.clone().unwrap_or_else(|| run.messages.fill("solution-for", &[("date", &DATE)]))
        });
        if heading.is_some() {
            dates.insert(0, dates[0].yesterday()?);
        }
        let titles = dated(options.title.as_deref().unwrap_or_default(), &dates)?;
        let headings = dated(heading.as_deref().unwrap_or_default(), &dates)?;
        let days = self.make(&dates, run)?;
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
            None => painter.write(output, &pictures, run),
        }
    }
}
