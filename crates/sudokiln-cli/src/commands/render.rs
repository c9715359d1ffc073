//! `render`: a puzzle, its solution, its candidates or one step, as a picture.

use std::num::NonZeroUsize;
use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, bail, ensure};
use clap::Args;
use sudokiln::explain::explain;

use sudokiln::technique::Technique;
use sudokiln_print::Subject;

use crate::input::{InputOptions, Item};
use crate::options::{AnyFormat, Medium};
use crate::output::asked_format;
use crate::printing::{PictureOptions, check_not_an_input, conclude, gather, prove};
use crate::run::{Limits, Run, Status};

const EXAMPLES: &str = "\
The format is svg, png or pdf, by --format or the extension of -o; the default is svg.

Examples:
  sudokiln generate --variant killer | sudokiln render -o killer.svg
  sudokiln render puzzle.txt --solution --title Monday -o monday.png
  sudokiln generate --technique x-wing | sudokiln render --step x-wing -o x-wing.pdf
  sudokiln render puzzle.txt --ink black --width 80mm --no-border --outline-text -o press.svg
  sudokiln render ten.txt -o 'puzzle-{n}.svg'";

/// Stands for a puzzle's number in the name of the output.
const NUMBER: &str = "{n}";

/// Draw a puzzle, its solution, its candidates or one explained step
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Render {
    /// Fill in the solution
    #[arg(long, conflicts_with_all = ["candidates", "step"])]
    solution: bool,

    /// Show the digits that each blank cell can still take
    #[arg(long)]
    candidates: bool,

    /// Show a step of `explain`: the one with this number, or the first use of this technique
    #[arg(long, value_name = "N|TECHNIQUE")]
    step: Option<StepChoice>,

    /// A heading [default: the puzzle's own title, or the step's technique]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    #[command(flatten)]
    picture: PictureOptions,

    #[command(flatten)]
    input: InputOptions,
}

#[derive(Clone, Copy)]
enum StepChoice {
    Number(NonZeroUsize),
    FirstOf(Technique),
}

impl FromStr for StepChoice {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let choice = text.parse().map(Self::Number).or_else(|_| text.parse().map(Self::FirstOf));
        choice.map_err(|_| "write a number from 1 up, or a name from `sudokiln techniques`")
    }
}

impl Render {
    pub(super) fn run(&self, run: &Run) -> anyhow::Result<Status> {
        conclude(self.render(run), run)
    }

    fn render(&self, run: &Run) -> anyhow::Result<()> {
        let (medium, output) = (medium(run)?, run.options.output.as_deref());
        let painter = self.picture.open(medium)?;
        let pattern = output.and_then(Path::to_str).filter(|name| name.contains(NUMBER));
        let subjects = self.subjects(pattern.is_some() || medium == Medium::Pdf, run)?;
        let pictures: Vec<_> = subjects.iter().map(Subject::picture).collect();
        let Some(pattern) = pattern else { return painter.write(output, &pictures, run) };
        let digits = pictures.len().to_string().len();
        let name = |number| pattern.replace(NUMBER, &format!("{number:0digits$}"));
        painter.write_each(&(1..=pictures.len()).map(name).collect::<Vec<_>>(), &pictures, run)
    }

    fn subjects(&self, allows_many: bool, run: &Run) -> anyhow::Result<Vec<Subject>> {
        let mut input = self.input.open(run)?;
        if let Some(output) = &run.options.output {
            check_not_an_input(output, input.origins().iter().cloned())?;
        }
        let mut subjects = Vec::new();
        let keep = |subject| {
            ensure!(
                allows_many || subjects.is_empty(),
                "a picture holds one puzzle; for more, write a pdf, or number the files with \
                 -o 'puzzle-{NUMBER}.svg'"
            );
            subjects.push(subject);
            Ok(())
        };
        gather(&mut input, run, |item, limits| self.subject(item, run, limits), keep)?;
        Ok(subjects)
    }

    fn subject(&self, item: Item<'_>, run: &Run, limits: Limits<'_>) -> anyhow::Result<Subject> {
        let as_read =
            || item.entry.map_or_else(|| Subject::new(item.grid.clone()), Subject::of_entry);
        let mut subject = match self.step {
            Some(choice) => self.step_subject(item, choice, run, limits)?,
            None if self.solution => as_read().with_solution(&prove(item, limits)?),
            None => as_read(),
        };
        if self.candidates {
            subject = subject.with_candidates();
        }
        Ok(self.title.as_deref().into_iter().fold(subject, Subject::with_title))
    }

    fn step_subject(
        &self,
        item: Item<'_>,
        choice: StepChoice,
        run: &Run,
        limits: Limits<'_>,
    ) -> anyhow::Result<Subject> {
        let language = run.messages.language;
        let steps = explain(&prove(item, limits)?, language, limits.reasoning)?;
        let place = match choice {
            StepChoice::Number(number) => number.get() - 1,
            StepChoice::FirstOf(technique) => {
                (steps.iter().position(|it| it.step.technique == technique)).with_context(|| {
                    format!("the path has no {technique}; `sudokiln explain` shows its steps")
                })?
            }
        };
        Subject::of_step(item.grid, &steps, place, language).with_context(|| {
            format!("there is no step {}; the path has {}", place + 1, steps.len())
        })
    }
}

fn medium(run: &Run) -> anyhow::Result<Medium> {
    let extension = run.options.output.as_deref().and_then(Path::extension);
    let other = match (asked_format(run)?, extension) {
        (Some(AnyFormat::Drawn(medium)), _) => return Ok(medium),
        (None, None) => return Ok(Medium::Svg),
        (Some(format), _) => format.name().into(),
        (None, Some(extension)) => extension.to_string_lossy(),
    };
    bail!("`render` writes no {other}; choose svg, png or pdf")
}
