//! A pagination with its puzzles, from which any one page can be drawn.

use std::sync::Arc;

use sudokiln::technique::Technique;

use super::contents::{Extras, Group, check_paper_type, idle_options};
use super::grids::{Figures, GridPage};
use super::pagination::Pagination;
use super::part::{Content, Part, length};
use super::service::Shortcomings;
use super::study::Solver;
use super::summary::Summary;
use super::worked::{Survey, Variety, Worked};
use super::{Answers, Design, Item, Place, Style, Watch};
use crate::font::Typesetter;
use crate::scene::Scene;
use crate::text::Measure;
use crate::{PrintError, Symbols};

/// A numbered puzzle.
pub(super) struct Entry {
    pub(super) item: Item,
    /// The place of its section among those that are printed.
    pub(super) group: usize,
    pub(super) symbols: Symbols,
    /// In a lesson, the position that is printed in its place.
    pub(super) practice: Option<Box<Worked>>,
}

/// One of the two files that hold pages.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Volume {
    Main,
    Answers,
}

/// Where one of the given puzzles went.
enum Origin {
    /// The sheet, and the place on it.
    Numbered(usize, usize),
    /// The worked example before the puzzle at this place.
    Example(usize),
}

pub(super) struct Pages {
    pub(super) pagination: Pagination,
    /// The puzzles of each sheet of a class set, or else of the one document.
    pub(super) sheets: Vec<Vec<Entry>>,
    /// The title of each section, on one line.
    pub(super) titles: Vec<String>,
    origins: Vec<Origin>,
    /// The page of each puzzle within the body and of its answer within the key, from 0.
    offsets: [Vec<usize>; 2],
    pub(super) warnings: Vec<String>,
    pub(super) figures: Figures,
}

impl Pages {
    pub(super) fn new(
        design: &Design,
        mut extras: Extras,
        groups: Vec<Group>,
        typesetter: &mut Typesetter,
        watch: &Watch<'_>,
    ) -> Result<Self, PrintError> {
        let (sheet_count, language) = (design.sheet_count(), design.lang);
        let is_solved = |group: &Group| group.lesson.is_some() || design.how_to_solve;
        let total = groups.iter().filter(|it| is_solved(it)).map(|it| it.items.len()).sum();
        let (mut solver, mut survey) = (Solver::new(watch, total), Survey::default());
        let (mut sheets, mut origins, mut summaries) =
            (Vec::<Vec<Entry>>::new(), Vec::new(), Vec::new());
        for mut group in groups.into_iter().filter(|group| !group.items.is_empty()) {
            let (section, first) = (group.section, sheets.first().map_or(0, Vec::len));
            let in_section = |error: PrintError| error.in_section(section);
            let studied = group.items.iter().zip(&group.studies).filter(|_| is_solved(&group));
            let uses = studied.map(|(item, study)| solver.uses(&item.puzzle, study, language));
            let uses = uses.collect::<Result<Vec<_>, _>>()?;
            let positions = group.lesson.map(|it| lesson_positions(&uses, it)).transpose();
            let mut positions = positions.map_err(in_section)?.into_iter().flatten();
            let example = positions.next().map(Arc::new);
            if example.is_some() {
                group.items.remove(0);
                origins.push(Origin::Example(first));
            }
            if design.how_to_solve {
                let numbered = uses.iter().skip(usize::from(example.is_some()));
                (first + 1..).zip(numbered).for_each(|(number, uses)| survey.add(number, uses));
            }
            let each = share(&group, sheet_count).map_err(in_section)?;
            summaries.push(Summary { example, ..Summary::of(&group, sheet_count, language) });
            sheets.resize_with(sheet_count, Vec::new);
            for (at, item) in group.items.into_iter().enumerate() {
                let refuse = |error| in_section(PrintError::refused(group.symbols.option(), error));
                group.symbols.check_rules(item.puzzle.rules()).map_err(refuse)?;
                let (symbols, practice) = (group.symbols.clone(), positions.next().map(Box::new));
                origins.push(Origin::Numbered(at / each, first + at % each));
                sheets[at / each].push(Entry {
                    item,
                    group: summaries.len() - 1,
                    symbols,
                    practice,
                });
            }
        }
        extras.techniques = survey.finish();

        let pagination = Pagination::new(design, &extras, &summaries, typesetter)?;
        check_paper_type(design, pagination.setting.style)?;
        let mut shortcomings = Shortcomings::new(design);
        if pagination.setting.style == Style::Book {
            shortcomings.check_too_long(design, pagination.pages())?;
            shortcomings.check_too_short(pagination.pages())?;
        }
        let offsets = [&pagination.body, &pagination.key].map(|parts| offsets(parts));
        let one_line = |it: &Summary| it.title.split_whitespace().collect::<Vec<_>>().join(" ");
        let titles = summaries.iter().map(one_line).collect();
        let warnings = [idle_options(design, &pagination.whole), shortcomings.warnings].concat();
        Ok(Self {
            pagination,
            sheets,
            titles,
            origins,
            offsets,
            warnings,
            figures: Figures::default(),
        })
    }

    /// The place of the puzzle at `index` on `sheet`, both counted from 0.
    pub(super) fn place(&self, sheet: usize, index: usize) -> Place {
        let (pagination, [puzzles, answers]) = (&self.pagination, &self.offsets);
        let before_key = pagination.key_start() + sheet * length(&pagination.key);
        Place {
            page: sheet * length(&pagination.body) + puzzles[index] + 1,
            answer_page: answers.get(index).map(|offset| before_key + offset + 1),
            number: Some(index + 1),
            sheet: pagination.setting.design.sheets.map(|_| sheet + 1),
        }
    }

    /// The places of all the puzzles, in the order in which they were given.
    pub(super) fn places(&self) -> Vec<Place> {
        let place = |origin: &Origin| match *origin {
            Origin::Numbered(sheet, index) => self.place(sheet, index),
            Origin::Example(index) => {
                let mut parts = self.pagination.body.iter();
                let lesson =
                    parts.find(|it| matches!(it.content, Content::Lesson(at, _) if at == index));
                Place {
                    page: lesson.map_or(0, |it| it.first) + 1,
                    answer_page: None,
                    number: None,
                    sheet: None,
                }
            }
        };
        self.origins.iter().map(place).collect()
    }

    pub(super) fn count(&self, volume: Volume) -> usize {
        let pagination = &self.pagination;
        match volume {
            Volume::Main => pagination.pages(),
            Volume::Answers if pagination.setting.design.answers == Answers::Separate => {
                pagination.repeated(&pagination.key)
            }
            Volume::Answers => 0,
        }
    }

    /// The parts among which a page lies, its sheet, and its place among those parts from 0.
    pub(super) fn locate(&self, volume: Volume, number: usize) -> (&[Part], usize, usize) {
        let (pagination, page) = (&self.pagination, number - 1);
        let (parts, start) = match volume {
            Volume::Main if page < pagination.repeated(&pagination.body) => (&pagination.body, 0),
            Volume::Main if page >= pagination.back_start() => {
                return (&pagination.back, 0, page - pagination.back_start());
            }
            _ => (&pagination.key, pagination.key_start()),
        };
        (parts, (page - start) / length(parts), (page - start) % length(parts))
    }

    /// Draws the page with this `number`, counted from 1. The volume must have it.
    pub(super) fn scene(&self, volume: Volume, number: usize, measure: &mut dyn Measure) -> Scene {
        let ((parts, sheet, offset), setting) =
            (self.locate(volume, number), &self.pagination.setting);
        let Some(part) = part_at(parts, offset) else {
            return setting.page(setting.block(), number, "");
        };
        let block = match &part.content {
            Content::Display(page) => return setting.page(page.clone(), number, ""),
            Content::Text(pages) | Content::Lesson(_, pages) => {
                let text = pages[offset - part.first].clone();
                if text.paintings.is_empty() {
                    return setting.page(text, number, "");
                }
                // A picture that needs the whole height of the page goes without the running head.
                let has_head = setting.style == Style::Book
                    && offset > part.first
                    && text.height <= setting.later_height() + 0.01;
                let mut block = if has_head {
                    setting.running_head(&part.running_head, number, measure)
                } else {
                    setting.block()
                };
                block.stack(0.0, text);
                block
            }
            Content::Grids(run) => {
                GridPage { pages: self, run, sheet, measure }.draw(offset - part.first, number)
            }
        };
        let words = setting.words();
        // A lone page has no number, and a sheet of a class set counts only its own pages.
        let footer = match setting.design.sheets {
            Some(_) if length(parts) > 1 => {
                let page = words.say("page", &[("page", &(offset + 1))]);
                format!("{} · {page}", words.say("sheet", &[("number", &(sheet + 1))]))
            }
            None if self.count(volume) > 1 => number.to_string(),
            _ => String::new(),
        };
        setting.page(block, number, &footer)
    }
}

/// A position that needs `technique` from each puzzle of a lesson, given the puzzles' `uses`.
fn lesson_positions(
    uses: &[Arc<[Worked]>],
    technique: Technique,
) -> Result<Vec<Worked>, PrintError> {
    let mut variety = Variety::default();
    let position = |(number, uses): (usize, &Arc<[Worked]>)| {
        variety.choose(uses, technique).ok_or_else(|| {
            let reason = format!(
                "puzzle {number} of the lesson is solved without {technique}; leave it out, or \
                 teach another technique"
            );
            PrintError::refused("lesson", reason)
        })
    };
    (1..).zip(uses).map(position).collect()
}

/// How many of a section's puzzles each sheet gets.
fn share(group: &Group, sheets: usize) -> Result<usize, PrintError> {
    match group.items.len() {
        0 => Err(PrintError::refused(
            "lesson",
            "a lesson needs two puzzles or more, since the first is its example",
        )),
        count if count.is_multiple_of(sheets) => Ok(count / sheets),
        count => Err(PrintError::refused(
            "sheets",
            format!("{count} puzzles cannot be shared equally among {sheets} sheets"),
        )),
    }
}

/// The page of each grid in `parts`.
fn offsets(parts: &[Part]) -> Vec<usize> {
    let runs = parts.iter().filter_map(|part| Some((part.first, part.run()?)));
    runs.flat_map(|(first, run)| (0..run.items.len()).map(move |at| first + at / run.slots.count()))
        .collect()
}

/// The part that has the page at `offset`, unless that page is blank.
pub(super) fn part_at(parts: &[Part], offset: usize) -> Option<&Part> {
    parts
        .get(parts.partition_point(|part| part.end() <= offset))
        .filter(|part| part.first <= offset)
}
