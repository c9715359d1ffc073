//! The rows of a data set, as lines of JSON that Arrow reads in bulk.

use serde::{Deserialize, Serialize};
use sudokiln::canon::Key;
use sudokiln::explain::{self, Language};
use sudokiln::format::WordedStep;
use sudokiln::technique::Technique;
use sudokiln::{
    BoxShape, Cage, Difficulty, MarkKind, Puzzle, Rating, Stopped, Variant, json, rate,
};
use sudokiln_calls::Host;
use sudokiln_print::{Fonts, Picture, PrintError};

/// What to work out for each row.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Wanted {
    rate: bool,
    effort: bool,
    steps: Option<Language>,
    /// Whether the steps keep their words.
    prose: bool,
    /// The width of a picture.
    pictures: Option<u32>,
}

/// A row as JSON, and its picture as PNG.
pub(crate) type Product = (String, Option<Result<Vec<u8>, PrintError>>);

/// Every column that comes from the engine. `dataset/_columns.py` chooses among them.
#[derive(Serialize)]
struct Row<'a> {
    index: u64,
    puzzle: String,
    solution: String,
    clues: usize,
    canonical_key: String,
    size: usize,
    #[serde(rename = "box")]
    box_shape: Option<BoxShape>,
    variants: &'a [Variant],
    #[serde(flatten)]
    layout: Option<Layout<'a>>,
    #[serde(flatten)]
    grade: Option<Grade>,
    #[serde(flatten)]
    effort: Option<Effort>,
    #[serde(flatten)]
    trace: Option<Trace>,
}

#[derive(Serialize)]
struct Layout<'a> {
    grids: Option<Vec<[usize; 2]>>,
    regions: Option<&'a [u8]>,
    cages: &'a [Cage],
    /// JSON text, since each kind of mark has other fields.
    constraints: String,
    all_given: &'a [MarkKind],
}

#[derive(Serialize)]
struct Grade {
    difficulty: Option<Difficulty>,
    rating: Option<Rating>,
    rating_exact: bool,
    techniques: Vec<Uses>,
}

/// An entry of an Arrow map.
#[derive(Serialize)]
struct Uses {
    key: Technique,
    value: u32,
}

#[derive(Serialize)]
struct Effort {
    effort: f64,
    minutes: f64,
}

#[derive(Serialize)]
struct Trace {
    /// JSON text.
    steps: String,
    step_count: usize,
    step_techniques: Vec<Technique>,
    step_rating: Option<Rating>,
}

impl Wanted {
    pub(crate) fn row(
        &self,
        index: u64,
        puzzle: &Puzzle,
        host: &dyn Host,
    ) -> Result<Product, Stopped> {
        let rules = puzzle.rules();
        let layout = || Layout {
            grids: rules.overlaps().then(|| rules.grids()),
            regions: rules.has(Variant::Jigsaw).then(|| rules.regions()),
            cages: rules.cages(),
            constraints: json::text(rules.marks()),
            all_given: rules.all_given(),
        };
        let explain = |language| host.reason(|limit| explain::explain(puzzle, language, limit));
        let row = Row {
            index,
            puzzle: puzzle.to_string(),
            solution: puzzle.solution().to_string(),
            clues: puzzle.givens().clues(),
            canonical_key: Key::class(puzzle.givens()).to_string(),
            size: rules.size(),
            box_shape: rules.box_shape(),
            variants: rules.variants(),
            layout: (!rules.is_classic()).then(layout),
            grade: self.rate.then(|| Grade::of(puzzle, host)),
            effort: (self.effort.then(|| rate::effort(puzzle)))
                .map(|it| Effort { effort: it.score, minutes: it.minutes }),
            trace: self.steps.map(explain).transpose()?.map(|steps| Trace::of(&steps, self.prose)),
        };
        // Its rating may have been cut short, and a row must not depend on the clock.
        if host.must_stop() {
            return Err(Stopped::Cancelled);
        }
        Ok((json::text(&row), self.picture(puzzle)))
    }

    /// Only the built-in font is used, so that the picture is the same on every machine.
    fn picture(&self, puzzle: &Puzzle) -> Option<Result<Vec<u8>, PrintError>> {
        Some(Picture::new(puzzle.givens()).png(&Fonts::built_in(), Some(self.pictures?)))
    }
}

impl Grade {
    /// A full grid has no level, and then no rating either.
    fn of(puzzle: &Puzzle, host: &dyn Host) -> Self {
        let report = host.reason(|limit| rate::rate(puzzle, limit));
        Self {
            difficulty: report.difficulty,
            rating: report.difficulty.and(Some(report.rating)),
            rating_exact: report.exact,
            techniques: report
                .techniques
                .iter()
                .map(|(&key, &value)| Uses { key, value })
                .collect(),
        }
    }
}

impl Trace {
    fn of(steps: &[WordedStep], has_prose: bool) -> Self {
        let bare: Vec<_> = steps.iter().map(|it| &it.step).collect();
        Self {
            steps: if has_prose { json::text(steps) } else { json::text(&bare) },
            step_count: bare.len(),
            step_techniques: bare.iter().map(|step| step.technique).collect(),
            step_rating: bare.iter().map(|step| step.rating).max(),
        }
    }
}
