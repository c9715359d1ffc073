//! The keys of a plan, and what they mean together.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::num::NonZeroUsize;
use std::str::FromStr;

use serde::Deserialize;
use serde::de::IgnoredAny;
use sudokiln::explain::Language;
use sudokiln::format::parse_grids;
use sudokiln::generate::{Generator, Request, Span};
use sudokiln::technique::Technique;
use sudokiln::{BoxShape, Difficulty, Rating, Symmetry, Variant};
use toml::Spanned;

use super::values::{Count, Joined, List, Seed, Spelt, origins_text, value};
use super::{Fault, Plan};
use crate::book::{
    Answers, Cover, CoverColour, Design, Fields, Labels, Margin, Paper, PaperType, PerPage,
    PlannedSection, Service, Style,
};
use crate::{Ink, LineWeights, Symbols};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct File {
    #[serde(rename = "version")]
    _version: Option<IgnoredAny>,
    title: Option<Spelt<String>>,
    subtitle: Option<Spelt<String>>,
    author: Option<Spelt<String>>,
    imprint: Option<Spelt<String>>,
    seed: Option<Seed>,
    generator: Option<Spelt<u32>>,
    paper: Option<Spelt<Paper>>,
    margin: Option<Spelt<Margin>>,
    style: Option<Spelt<Style>>,
    answers: Option<Spelt<Answers>>,
    #[serde(alias = "per_page")]
    per_page: Option<Spelt<PerPage>>,
    #[serde(alias = "answers_per_page")]
    answers_per_page: Option<Spelt<PerPage>>,
    #[serde(alias = "large_print")]
    large_print: bool,
    lang: Language,
    labels: BTreeMap<String, Spanned<Spelt<String>>>,
    font: List,
    exclude: List,

    #[serde(alias = "print-symbols", alias = "print_symbols")]
    symbols: Option<Spelt<Symbols>>,
    word: Option<Spanned<Spelt<String>>>,
    pictures: Option<Spanned<List>>,
    tiles: bool,
    sheets: Option<Spelt<Count>>,
    fields: Option<Joined<Fields>>,

    ink: Option<Spelt<Ink>>,
    #[serde(alias = "bold_clues")]
    bold_clues: Option<bool>,
    #[serde(alias = "line_weights")]
    line_weights: Option<Joined<LineWeights>>,

    front: List,
    back: List,
    logo: Option<String>,
    openers: bool,
    #[serde(alias = "how_to_solve")]
    how_to_solve: bool,
    #[serde(alias = "rising_effort")]
    rising_effort: bool,
    bookmarks: Option<bool>,
    service: Option<Spelt<Service>>,
    #[serde(alias = "paper_type")]
    paper_type: Option<Spelt<PaperType>>,
    cover: Option<Spanned<bool>>,
    #[serde(alias = "cover_text")]
    cover_text: Option<Spelt<String>>,
    #[serde(alias = "cover_colour", alias = "cover-color", alias = "cover_color")]
    cover_colour: Option<Spelt<CoverColour>>,
    #[serde(alias = "cover_picture")]
    cover_picture: Option<String>,

    #[serde(alias = "sections")]
    section: Vec<Spanned<SectionTable>>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct SectionTable {
    title: Option<Spelt<String>>,
    intro: Option<Spelt<String>>,
    count: Option<Spelt<Count>>,
    file: Option<String>,
    #[serde(alias = "per_page")]
    per_page: Option<Spelt<PerPage>>,
    #[serde(alias = "level")]
    difficulty: Option<Difficulty>,
    size: Option<Spelt<Count>>,
    #[serde(rename = "box")]
    box_shape: Option<Spelt<BoxShape>>,
    #[serde(alias = "variants")]
    variant: List,
    grids: Option<toml::Value>,
    rating: Option<Span<Rating>>,
    technique: Option<Technique>,
    clues: Option<Span<usize>>,
    symmetry: Option<Symmetry>,
    minimal: bool,
    #[serde(alias = "all_given")]
    all_given: bool,
    #[serde(alias = "print-symbols", alias = "print_symbols")]
    symbols: Option<Spelt<Symbols>>,
    word: Option<Spanned<Spelt<String>>>,
    pictures: Option<Spanned<List>>,
    lesson: bool,
    #[serde(alias = "rising_effort")]
    rising_effort: Option<bool>,
}

fn fault(offset: usize, field: impl Display, message: impl Display) -> Fault {
    Fault { offset, section: None, field: field.to_string(), message: message.to_string() }
}

/// The symbols that a table names, or else the files of its pictures.
fn symbols(
    named: Option<Spelt<Symbols>>,
    word: Option<Spanned<Spelt<String>>>,
    pictures: Option<Spanned<List>>,
) -> Result<(Option<Symbols>, Vec<String>), Fault> {
    let only_one = "give only one of symbols, word and pictures";
    match (named, word, pictures) {
        (named, None, None) => Ok((value(named), Vec::new())),
        (None, None, Some(files)) => Ok((None, files.into_inner().0)),
        (None, Some(word), None) => match Symbols::word(&word.get_ref().0) {
            Ok(symbols) => Ok((Some(symbols), Vec::new())),
            Err(error) => Err(fault(word.span().start, "word", error)),
        },
        (_, _, Some(files)) => Err(fault(files.span().start, "pictures", only_one)),
        (_, Some(word), _) => Err(fault(word.span().start, "word", only_one)),
    }
}

impl File {
    pub(super) fn plan(self) -> Result<Plan, Fault> {
        if self.section.is_empty() {
            return Err(fault(0, "section", "the plan has no [[section]]; add one with a count"));
        }
        let per_page = value(self.per_page);
        let section = |(at, table): (usize, Spanned<SectionTable>)| {
            let start = table.span().start;
            let planned = table.into_inner().planned(start, per_page, self.rising_effort);
            planned.map_err(|fault| Fault { section: Some(at), ..fault })
        };
        let sections =
            self.section.into_iter().enumerate().map(section).collect::<Result<_, _>>()?;
        let mut labels = Labels::default();
        for (name, text) in &self.labels {
            let refuse = |error| fault(text.span().start, format_args!("labels.{name}"), error);
            labels.set(name, &text.get_ref().0).map_err(refuse)?;
        }
        let has_cover_keys = self.cover_text.is_some()
            || self.cover_colour.is_some()
            || self.cover_picture.is_some();
        if let Some(cover) = self.cover.as_ref().filter(|it| has_cover_keys && !it.get_ref()) {
            return Err(fault(
                cover.span().start,
                "cover",
                "other keys describe a cover; leave out them or this",
            ));
        }
        let cover =
            (has_cover_keys || self.cover.is_some_and(Spanned::into_inner)).then(|| Cover {
                text: value(self.cover_text).unwrap_or_default(),
                colour: value(self.cover_colour).unwrap_or_default(),
                picture: self.cover_picture,
            });
        let (symbols, pictures) = symbols(self.symbols, self.word, self.pictures)?;
        let design = Design {
            title: value(self.title).unwrap_or_default(),
            subtitle: value(self.subtitle).unwrap_or_default(),
            author: value(self.author).unwrap_or_default(),
            imprint: value(self.imprint).unwrap_or_default(),
            paper: value(self.paper).unwrap_or_default(),
            margin: value(self.margin),
            style: value(self.style),
            answers: value(self.answers).unwrap_or_default(),
            answers_per_page: value(self.answers_per_page),
            large_print: self.large_print,
            lang: self.lang,
            labels,
            symbols: symbols.unwrap_or_default(),
            tiles: self.tiles,
            sheets: value(self.sheets).and_then(|count| NonZeroUsize::new(count.0)),
            fields: self.fields.map(|fields| fields.0),
            ink: value(self.ink),
            bold_clues: self.bold_clues,
            line_weights: self.line_weights.map(|weights| weights.0),
            openers: self.openers,
            how_to_solve: self.how_to_solve,
            no_bookmarks: self.bookmarks == Some(false),
            service: value(self.service),
            paper_type: value(self.paper_type),
        };
        Ok(Plan {
            design,
            seed: self.seed.map(Seed::into_text),
            generator: value(self.generator),
            fonts: self.font.0,
            exclude: self.exclude.0,
            sections,
            pictures,
            front: self.front.0,
            back: self.back.0,
            logo: self.logo,
            cover,
        })
    }
}

type TakeOut = fn(&mut Request);

/// Each key of a request with a way to unset it. A refusal blames the first whose removal helps. The
/// first `WISHES` say how to generate, and the others are rules.
const REQUEST_KEYS: [(&str, TakeOut); 11] = [
    ("clues", |it| it.clues = None),
    ("technique", |it| it.technique = None),
    ("rating", |it| it.rating = None),
    ("symmetry", |it| it.symmetry = None),
    ("minimal", |it| it.minimal = false),
    ("all-given", |it| it.all_given = false),
    ("difficulty", |it| it.difficulty = None),
    ("box", |it| it.box_shape = None),
    ("grids", |it| it.grids.clear()),
    ("variant", |it| it.variants.clear()),
    ("size", |it| it.size = None),
];
const WISHES: usize = 7;

fn without(request: &Request, take_out: TakeOut) -> Request {
    let mut request = request.clone();
    take_out(&mut request);
    request
}

impl SectionTable {
    /// Its table begins at the byte `start`.
    fn planned(
        self,
        start: usize,
        per_page: Option<PerPage>,
        rising_effort: bool,
    ) -> Result<PlannedSection, Fault> {
        let count = match value(self.count) {
            Some(count) => count.0,
            None if self.file.is_some() => 0,
            None => return Err(fault(start, "count", "missing field `count`")),
        };
        let mut request = Request::default();
        request.size = value(self.size).map(|size| size.0);
        request.box_shape = value(self.box_shape);
        let names = self.variant.0.iter().flat_map(|names| names.split(','));
        let names = names.filter(|name| !name.trim().eq_ignore_ascii_case("classic"));
        let variants = names.map(Variant::from_str).collect::<Result<_, _>>();
        request.variants = variants.map_err(|error| fault(start, "variant", error))?;
        if let Some(grids) = self.grids {
            request.grids =
                parse_grids(&origins_text(&grids)).map_err(|it| fault(start, "grids", it))?;
        }
        request.difficulty = self.difficulty;
        request.rating = self.rating;
        request.technique = self.technique;
        request.clues = self.clues;
        request.symmetry = self.symmetry;
        request.minimal = self.minimal;
        request.all_given = self.all_given;
        if self.lesson && request.technique.is_none() {
            return Err(fault(start, "lesson", "a lesson needs a technique"));
        }
        if self.file.is_some() {
            let mut wishes =
                REQUEST_KEYS[..WISHES].iter().filter(|it| !self.lesson || it.0 != "technique");
            if let Some((key, _)) = wishes.find(|it| without(&request, it.1) != request) {
                return Err(fault(
                    start,
                    key,
                    format_args!("{key} is for generated puzzles, and these come from a file"),
                ));
            }
        } else if let Err(error) = Generator::new(&request, "") {
            let mends = |it: &&(_, _)| Generator::new(&without(&request, it.1), "").is_ok();
            return Err(fault(
                start,
                REQUEST_KEYS.iter().find(mends).map_or("size", |it| it.0),
                error,
            ));
        }
        let (symbols, pictures) = symbols(self.symbols, self.word, self.pictures)?;
        Ok(PlannedSection {
            title: value(self.title).unwrap_or_default(),
            per_page: value(self.per_page).or(per_page),
            count,
            request,
            file: self.file,
            intro: value(self.intro).unwrap_or_default(),
            symbols,
            pictures,
            rising_effort: self.rising_effort.unwrap_or(rising_effort),
            lesson: self.lesson,
        })
    }
}
