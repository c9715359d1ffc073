//! An order for puzzles: the options of `generate`, and the work of filling it.

mod exclusions;
mod harvest;

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use clap::Args;
use sudokiln::generate::{Generator, Request, Span};
use sudokiln::sieve::Repeats;
use sudokiln::technique::Technique;
use sudokiln::{Difficulty, Rating, Symmetry, Variant};

use crate::input::{Origin, read_text};
use crate::options::{RuleOptions, names};
use crate::run::Run;
pub(crate) use exclusions::read_exclusions;
pub(crate) use harvest::Harvest;

/// The options of every command that makes puzzles.
#[derive(Args)]
pub(crate) struct OrderOptions {
    /// How many puzzles to make [default: 1]
    #[arg(short = 'n', long, overrides_with = "count")]
    pub(crate) count: Option<u64>,

    #[command(flatten)]
    pub(crate) rules: RuleOptions,

    /// The level [default: medium, or any if the puzzle is described by the options below]
    #[arg(long, short, value_name = "LEVEL")]
    #[arg(value_parser = names(Difficulty::ALL, Difficulty::name))]
    difficulty: Option<Difficulty>,

    /// A rating or a range on the Sudoku Explainer scale, such as 4.2 or 3.0..4.4
    #[arg(long, value_name = "A..B")]
    rating: Option<Span<Rating>>,

    /// A technique that the puzzle needs, with nothing harder; `sudokiln techniques` lists them
    #[arg(long, value_name = "NAME", hide_possible_values = true)]
    #[arg(value_parser = names(Technique::ALL, Technique::name))]
    technique: Option<Technique>,

    /// A number of clues or a range, such as 24 or 22..26
    #[arg(long, value_name = "N|A..B")]
    clues: Option<Span<usize>>,

    /// The symmetry of the clues [default: rotational, but none with --clues, --pattern, --minimal or --attempts]
    #[arg(long, value_name = "KIND", value_parser = names(Symmetry::ALL, Symmetry::name))]
    symmetry: Option<Symmetry>,

    /// Draw every kropki dot or XV letter that holds, so that a bare edge is a clue too
    #[arg(long)]
    all_given: bool,

    /// Leave no clue that could be removed
    #[arg(long)]
    minimal: bool,

    /// Stop after this many clues were tried and could not be removed
    #[arg(long, value_name = "N")]
    attempts: Option<u32>,

    /// A picture of where the clues stand: x for a clue, and . or an empty field for a blank
    #[arg(long, value_name = "FILE")]
    pattern: Option<PathBuf>,

    /// A partly drawn puzzle, as a record or an f-puzzles link; the generator adds its givens and missing values, such as cage sums
    #[arg(long, value_name = "FILE")]
    template: Option<PathBuf>,

    /// Make finished grids instead of puzzles
    #[arg(long)]
    full: bool,

    /// Any text; the same seed and options always give the same puzzles [default: a random one]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub(crate) seed: Option<String>,

    /// The version of the generator; a run without a seed picks the best for its request [default: 1]
    #[arg(long, value_name = "N")]
    pub(crate) generator: Option<u32>,

    /// The index of the first puzzle in the seed's sequence
    #[arg(long, value_name = "INDEX", default_value_t = 0, overrides_with = "start")]
    pub(crate) start: u64,

    /// Skip a puzzle that is an earlier one relabelled, turned or shuffled
    #[arg(long)]
    pub(crate) distinct: bool,

    /// Keep exact repeats, which are otherwise skipped up to 6x6
    #[arg(long, conflicts_with = "distinct")]
    pub(crate) repeats: bool,

    /// Skip the puzzles in this file, in any disguise; may be given more than once
    #[arg(long, value_name = "FILE")]
    pub(crate) exclude: Vec<PathBuf>,
}

impl OrderOptions {
    pub(crate) fn generator(&self, run: &Run) -> anyhow::Result<Generator> {
        let request = self.request(run)?;
        let mut all = generators([&request], self.seed.as_deref(), self.generator, run)?;
        Ok(all.remove(0))
    }

    /// Fails if there are not so many indices from `--start` on.
    pub(crate) fn check_indices(&self, count: u64) -> anyhow::Result<()> {
        ensure!(self.start.checked_add(count).is_some(), "indices end at {}", u64::MAX - 1);
        Ok(())
    }

    /// The files that it reads.
    pub(crate) fn origins(&self) -> impl Iterator<Item = Origin> {
        self.exclude
            .iter()
            .chain(&self.pattern)
            .chain(&self.template)
            .map(|path| Origin::of(path.as_os_str()))
    }

    /// The columns that a table of its puzzles needs for their marks or grids.
    pub(crate) fn mark_columns(&self) -> &'static [&'static str] {
        let needs_them = |variant: &Variant| variant.has_marks() && *variant != Variant::Killer;
        let may_have_marks = self.template.is_some() || self.rules.variants.iter().any(needs_them);
        let overlaps =
            self.rules.grids.is_some() || self.rules.variants.iter().any(|it| it.overlaps());
        match (overlaps, may_have_marks) {
            (true, _) => &["grids"],
            (_, true) => &["constraints", "all_given"],
            _ => &[],
        }
    }

    pub(crate) fn repeats(&self) -> Repeats {
        match (self.distinct, self.repeats) {
            (true, _) => Repeats::Distinct,
            (_, true) => Repeats::Kept,
            _ => Repeats::Usual,
        }
    }

    pub(crate) fn request(&self, run: &Run) -> anyhow::Result<Request> {
        let mut request = Request::default();
        request.size = self.rules.size;
        request.box_shape = self.rules.box_shape;
        request.variants.clone_from(&self.rules.variants);
        request.grids = self.rules.grids.clone().unwrap_or_default();
        request.difficulty = self.difficulty;
        request.rating = self.rating;
        request.technique = self.technique;
        request.clues = self.clues;
        request.symmetry = self.symmetry;
        request.all_given = self.all_given;
        request.minimal = self.minimal;
        request.attempts = self.attempts;
        request.full = self.full;
        request.pattern = self.pattern.as_deref().map(|it| read("pattern", it, run)).transpose()?;
        request.template =
            self.template.as_deref().map(|it| read("template", it, run)).transpose()?;
        Ok(request)
    }
}

fn read(what: &str, path: &Path, run: &Run) -> anyhow::Result<String> {
    let context = || format!("cannot read the {what} {}", path.display());
    let origin = if path == "-" { Origin::Standard } else { Origin::File(path.to_owned()) };
    let (source, _) = origin.open(&run.stop).with_context(context)?;
    read_text(source, run).with_context(context)
}

/// A generator for each request. Without a seed it draws one, and tells the user how to repeat the run.
pub(crate) fn generators<'a>(
    requests: impl IntoIterator<Item = &'a Request>,
    seed: Option<&str>,
    version: Option<u32>,
    run: &Run,
) -> anyhow::Result<Vec<Generator>> {
    let text = seed.map_or_else(random_seed, |seed| Ok(seed.to_owned()))?;
    let requests: Vec<_> = requests.into_iter().collect();
    let version = version
        .unwrap_or_else(|| Generator::default_version(requests.iter().copied(), seed.is_some()));
    let generators =
        requests.iter().map(|request| Generator::with_version(request, &text, version));
    let generators = generators.collect::<Result<Vec<_>, _>>()?;
    if let (None, Some(first)) = (seed, generators.first()) {
        run.say(format_args!("seed: {text}  generator: {}", first.version()));
    }
    if let Some(reason) = generators.iter().find_map(Generator::rarity) {
        run.say(format_args!("this may take long, since {reason}"));
    }
    Ok(generators)
}

pub(crate) fn random_seed() -> anyhow::Result<String> {
    let bits =
        getrandom::u64().map_err(|error| anyhow!("cannot draw a seed ({error}); give one"))?;
    Ok(format!("{bits:016x}"))
}
