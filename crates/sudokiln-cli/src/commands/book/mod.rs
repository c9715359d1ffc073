//! `book`: worksheets and whole books, from input, from the generator or from a plan.

mod files;
mod options;
mod stock;

use std::fs::File;
use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::Args;
use sudokiln::generate::Request;
use sudokiln::sieve::Repeats;
use sudokiln_print::PrintError;
use sudokiln_print::book::{Answers, Cause, Labels, Maker, PerPage, Plan, PlannedSection, Refusal};

use crate::input::{Origin, SourceOptions, read_file, read_text};
use crate::order::{OrderOptions, generators};
use crate::output::write_text;
use crate::printing::{FontOptions, Halt, LookOptions, MOST_FILE_BYTES, conclude, excluded};
use crate::run::{Run, Status};
use files::{FileOptions, Files};
use options::{ClassOptions, PageOptions, PublishingOptions, apply_look};

const EXAMPLES: &str = "\
The puzzles come from the input, from the options of `generate`, or from a plan.

Examples:
  sudokiln book -n 6 --size 4 --style worksheet -o friday.pdf
  sudokiln book -n 1 --size 4 --sheets 30 --print-symbols shapes --tiles -o class.pdf
  sudokiln book -n 4 --technique x-wing --lesson -o x-wing.pdf
  sudokiln generate -n 100 | sudokiln book -o book.pdf
  sudokiln book -n 200 --difficulty hard --paper 6x9 --service kdp --cover cover.pdf -o hard.pdf
  sudokiln book plan.toml --exclude hard.manifest.jsonl -o volume-2.pdf";

/// Puzzles to make when nothing says how many.
const USUAL_COUNT: usize = 4;

/// Lay out a worksheet or a whole book as PDF
#[derive(Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("count", |it| it.help("How many puzzles to make [default: as --per-page, or 4]")))]
#[command(mut_arg("exclude", |it| it.help("Keep out the puzzles of this manifest or other file; may be given more than once")))]
#[command(mut_arg("full", |it| it.hide(true)), mut_arg("repeats", |it| it.hide(true)))]
#[command(mut_arg("distinct", |it| it.hide(true)))]
pub(crate) struct Book {
    /// A plan of sections in TOML; an INPUT that ends in .toml is taken for one
    #[arg(long, value_name = "FILE")]
    plan: Option<PathBuf>,

    #[command(flatten)]
    sources: SourceOptions,

    #[command(flatten, next_help_heading = "Pages")]
    pages: PageOptions,

    /// List the names and texts that --label can replace, as a plan's [labels]
    #[arg(long, help_heading = "Pages")]
    list_labels: bool,

    #[command(flatten)]
    fonts: FontOptions,

    #[command(flatten)]
    look: LookOptions,

    #[command(flatten, next_help_heading = "For a class")]
    class: ClassOptions,

    #[command(flatten, next_help_heading = "For a bound book")]
    publishing: PublishingOptions,

    #[command(flatten, next_help_heading = "Further files")]
    files: FileOptions,

    #[command(flatten, next_help_heading = "Puzzles")]
    order: OrderOptions,
}

impl Book {
    pub(super) fn run(&self, run: &Run) -> anyhow::Result<Status> {
        if self.list_labels {
            return write_text(run, label_list(run).as_bytes()).map(|()| Status::Done);
        }
        conclude(self.make(run).map_err(|error| self.located(error)), run)
    }

    fn make(&self, run: &Run) -> anyhow::Result<()> {
        let (request, plan_path) = (self.order.request(run)?, self.plan_path());
        let reads_input = plan_path.is_none() && !self.generates(&request)?;
        let plan = self.whole_plan(&request, reads_input, run)?;
        // The files that the run reads, which no output may replace.
        let mut kept: Vec<_> =
            self.order.exclude.iter().cloned().chain(plan_path.map(Path::to_owned)).collect();
        let mut maker =
            Maker::new(plan.clone(), self.fonts.load(!plan.fonts.is_empty())?, &mut |name| {
                kept.push(self.folder().join(name));
                read_file(&self.folder().join(name), MOST_FILE_BYTES).map_err(io::Error::other)
            })?;
        let input = reads_input.then(|| self.sources.open(&self.order.rules, run)).transpose()?;
        let named = self.order.origins().chain(self.fonts.origins());
        let kept: Vec<_> = kept.into_iter().map(Origin::File).chain(named).collect();
        let origins = input.as_ref().map_or(&[][..], |input| input.origins());
        let files = Files::open(&self.files, &plan, origins, &kept, run)?;

        let rules = if reads_input { request } else { self.choose_seed(&plan, &mut maker, run)? };
        let excluded = excluded(&self.order.exclude, Repeats::Book, &rules, run)?;
        let stock = match input {
            Some(input) => stock::read(input, &excluded, run)?,
            None => stock::generate(&maker, plan.sections.len(), self.order.start, excluded, run)?,
        };
        let watch = &|_| {
            if run.stop.should_stop() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let layout = maker.lay_out(&stock, watch)?;
        let printed = layout.print(watch)?;
        Halt::if_due(run)?;
        files.write(&layout, &printed)?;
        printed.warnings.iter().for_each(|warning| run.say(format_args!("warning: {warning}")));
        Ok(())
    }

    /// Settles the seed and generator, and gives the rules by which to read excluded lines.
    fn choose_seed(&self, plan: &Plan, maker: &mut Maker, run: &Run) -> anyhow::Result<Request> {
        self.order.check_indices(1)?;
        let requests = plan.sections.iter().filter(|it| it.file.is_none()).map(|it| &it.request);
        let generators = generators(requests, plan.seed.as_deref(), plan.generator, run)?;
        if let Some(first) = generators.first() {
            maker.set_seed(first.seed(), first.version());
        }
        Ok(match (&generators[..], plan.sections.len()) {
            ([only], 1) => only.request().clone(),
            _ => Request::default(),
        })
    }

    /// Adds to an error the section of the plan that it is about. If a character cannot be set, it
    /// also names the key whose text has that character.
    fn located(&self, mut error: anyhow::Error) -> anyhow::Error {
        let Some(refusal) = error.downcast_ref::<Refusal>().cloned() else { return error };
        if let (Cause::Print(cause), Some(field)) = (&refusal.cause, &refusal.field)
            && matches!(
                **cause,
                PrintError::MissingGlyph { .. } | PrintError::UnsupportedScript { .. }
            )
            && field != "font"
        {
            error = error.context(field.clone());
        }
        match self.plan_path().zip(refusal.section) {
            Some((path, at)) => error.context(format!("{}: section {}", path.display(), at + 1)),
            None => error,
        }
    }

    /// Where the files that the plan names are.
    fn folder(&self) -> &Path {
        self.plan_path().and_then(Path::parent).unwrap_or(Path::new(""))
    }

    fn plan_path(&self) -> Option<&Path> {
        let is_plan =
            |path: &&Path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml"));
        self.plan.as_deref().or(self.sources.inputs.iter().map(Path::new).find(is_plan))
    }

    /// The plan with the options laid over it. For input, its one section has no count.
    fn whole_plan(&self, request: &Request, reads_input: bool, run: &Run) -> anyhow::Result<Plan> {
        let order = &self.order;
        ensure!(!request.full, "a finished grid leaves nothing to solve; leave out --full");
        ensure!(!order.repeats, "a book never repeats a puzzle; leave out --repeats");
        let mut plan = Plan::default();
        if let Some(path) = self.plan_path() {
            let inputs = self.sources.inputs.len() + usize::from(self.plan.is_some());
            ensure!(
                inputs == 1 && order.count.is_none() && *request == Request::default(),
                "a plan says which puzzles to make; give it alone, without input, -n, --size and the like"
            );
            plan = read_plan(path, run).with_context(|| path.display().to_string())?;
        } else {
            let mut section = PlannedSection::default();
            let usual = self.pages.per_page.map_or(USUAL_COUNT, PerPage::get);
            let count = order.count.map_or(usual, |it| it.try_into().unwrap_or(usize::MAX));
            section.count = if reads_input { 0 } else { count };
            (section.request, section.lesson) = (request.clone(), self.class.lesson);
            plan.sections.push(section);
        }
        ensure!(
            reads_input || !self.sources.describes_input(),
            "--symbols and --from say how to read input, but these puzzles are generated; to print other symbols, use --print-symbols"
        );
        // A plan gives the same book under any locale.
        if self.plan_path().is_none() || run.options.lang.is_some() {
            plan.design.lang = run.messages.language;
        }
        let rename = &|name: &String| match std::path::absolute(name) {
            Ok(path) if self.folder() != Path::new("") => path.to_string_lossy().into_owned(),
            _ => name.clone(),
        };
        self.pages.apply(&mut plan)?;
        self.class.apply(&mut plan);
        self.publishing.apply(&mut plan, rename);
        apply_look(&self.look, &mut plan, rename);
        self.files.apply(&mut plan, self.pages.answers)?;
        ensure!(
            self.pages.answers_per_page.is_none() || plan.design.answers != Answers::None,
            "--answers-per-page needs answers; leave it out, or choose --answers back"
        );
        plan.seed = order.seed.clone().or(plan.seed);
        plan.generator = order.generator.or(plan.generator);
        Ok(plan)
    }

    /// Whether the puzzles are generated rather than read. The options for size, box, variant and
    /// grids do not decide that, since they may describe the input.
    fn generates(&self, request: &Request) -> anyhow::Result<bool> {
        let (order, mut wishes) = (&self.order, request.clone());
        (wishes.size, wishes.box_shape, wishes.variants) = (None, None, Vec::new());
        wishes.grids.clear();
        let has_inputs = !self.sources.inputs.is_empty();
        // With input, the technique says what the lesson teaches from those puzzles.
        wishes.technique = wishes.technique.filter(|_| !(has_inputs && self.class.lesson));
        let is_ordered = wishes != Request::default()
            || order.count.is_some()
            || order.seed.is_some()
            || order.generator.is_some()
            || order.start > 0;
        ensure!(
            !(is_ordered && has_inputs),
            "give either input or the options that generate puzzles (-n, --difficulty, --seed...), not both"
        );
        Ok(is_ordered || !has_inputs && io::stdin().is_terminal())
    }
}

fn read_plan(path: &Path, run: &Run) -> anyhow::Result<Plan> {
    Ok(read_text(File::open(path)?, run)?.parse()?)
}

/// Every label in the run's language, as TOML.
fn label_list(run: &Run) -> String {
    let line = |(name, text)| format!("{name} = {}\n", serde_json::Value::from(text));
    let lines: String = Labels::built_in(run.messages.language).into_iter().map(line).collect();
    format!("[labels]\n{lines}")
}
