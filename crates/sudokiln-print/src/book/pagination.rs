//! Deciding what goes on which page.

use std::ops::Range;
use std::sync::Arc;

use super::contents::{self, Extras};
use super::cramped::{Cramped, remedy};
use super::flow::{Piece, flow};
use super::paper::{LEAST_INSIDE, LEAST_OUTSIDE};
use super::part::{Content, Part, arrange, length};
use super::prose::{self, Chapter};
use super::runs::{self, Run};
use super::setting::Setting;
use super::sheet::{self, Head};
use super::summary::Summary;
use super::{Answers, Design, Style, front, rules, service, teaching};
use crate::PrintError;
use crate::font::Typesetter;
use crate::scene::Scene;
use crate::text::Measure;

/// The parts of a document, in order. A class set has the body once for each sheet, and then the key
/// once for each sheet.
pub(super) struct Pagination {
    pub(super) setting: Setting,
    /// The summary of all the puzzles together.
    pub(super) whole: Summary,
    /// Everything up to the last puzzle.
    pub(super) body: Vec<Part>,
    /// The answers.
    pub(super) key: Vec<Part>,
    /// The user's closing pages.
    pub(super) back: Vec<Part>,
}

impl Pagination {
    pub(super) fn new(
        design: &Design,
        extras: &Extras,
        sections: &[Summary],
        typesetter: &mut Typesetter,
    ) -> Result<Self, PrintError> {
        let sections: Vec<_> = sections.iter().filter(|it| it.count > 0).cloned().collect();
        if sections.is_empty() {
            return Err(PrintError::NoPuzzles);
        }
        service::check_design(design)?;
        sections.iter().try_for_each(|it| {
            check_symbols(it, design).map_err(|error| error.in_section(it.section))
        })?;
        let pagination = Self::styled(design, extras, &sections, typesetter);
        typesetter.check()?;
        pagination.map_err(|error| match error {
            PrintError::Cramped(cramped) => {
                let remedy = remedy(design, extras, &sections, &cramped, typesetter);
                Cramped { remedy, ..cramped }.into()
            }
            other => other,
        })
    }

    pub(super) fn styled(
        design: &Design,
        extras: &Extras,
        sections: &[Summary],
        measure: &mut dyn Measure,
    ) -> Result<Self, PrintError> {
        let (style, design) =
            (contents::style(design, extras, sections)?, Arc::new(design.clone()));
        if style != Style::Book {
            return Self::set(Setting::new(design, style, 0.0), extras, sections, measure);
        }
        // More pages need a wider margin, which may in turn need more pages.
        for (most_pages, inside) in LEAST_INSIDE {
            let setting = Setting::new(design.clone(), style, inside - LEAST_OUTSIDE);
            let pagination = Self::set(setting, extras, sections, measure)?;
            if pagination.pages().max(length(&pagination.key)) <= most_pages {
                return Ok(pagination);
            }
        }
        unreachable!("the last margin is for any number of pages")
    }

    fn set(
        setting: Setting,
        extras: &Extras,
        sections: &[Summary],
        measure: &mut dyn Measure,
    ) -> Result<Self, PrintError> {
        if setting.width.min(setting.height) < 4.0 * setting.body() {
            return Err(PrintError::NoRoom { part: "margin" });
        }
        let (is_book, whole) = (setting.style == Style::Book, Summary::whole(sections));
        let puzzles = runs::of_puzzles(&setting, sections, measure)?;
        let answers = runs::of_answers(&setting, &puzzles, measure)?;
        let named = |(at, run): (usize, Run)| {
            let name = if at == 0 { run.name.clone() } else { String::new() };
            Part::new(&name, Content::Grids(Box::new(run)))
        };
        let key = answers.into_iter().enumerate().map(named).collect();
        let back = chapters(&setting, &extras.back, measure)?;
        let mut pagination = Self { setting, whole, body: Vec::new(), key, back };
        if is_book {
            pagination.body = pagination.introduction(extras, measure)?;
        }
        let has_openers = is_book
            && (pagination.setting.design.openers
                || sections.iter().any(|it| !it.intro.is_empty()));
        for run in puzzles {
            pagination.add_section(run, has_openers, measure)?;
        }
        for parts in [&mut pagination.body, &mut pagination.key, &mut pagination.back] {
            arrange(parts);
        }
        if is_book {
            pagination.add_opening_pages(extras, sections.len(), measure)?;
        }
        Ok(pagination)
    }

    /// What a book has between its contents and its puzzles.
    fn introduction(
        &self,
        extras: &Extras,
        measure: &mut dyn Measure,
    ) -> Result<Vec<Part>, PrintError> {
        let setting = &self.setting;
        let part = |label, pieces| {
            let pages = flow(setting, pieces, "front matter")?;
            Ok::<_, PrintError>((
                pages.len(),
                Part::new(setting.words().get(label), Content::Text(pages)),
            ))
        };
        let mut parts = chapters(setting, &extras.front, measure)?;
        parts.iter_mut().for_each(|part| part.begins_on_right = true);
        let basics = rules::basics(setting, &self.whole, measure);
        let variations = rules::variations(setting, &self.whole, measure);
        // The variants begin a page of their own, unless all the rules fit on one.
        match part("how-to-play", [&basics[..], &variations].concat())? {
            (pages, together) if pages == 1 || variations.is_empty() => parts.push(together),
            _ => parts.extend([part("how-to-play", basics)?.1, part("variations", variations)?.1]),
        }
        if !extras.techniques.is_empty() {
            let pages = teaching::chapter(setting, &extras.techniques, measure)?;
            let chapter = Part::new(setting.words().get("how-to-solve"), Content::Text(pages));
            parts.push(Part { begins_on_right: true, ..chapter });
        }
        Ok(parts)
    }

    /// Adds a run of puzzles, after its opener and its lesson.
    fn add_section(
        &mut self,
        run: Run,
        has_opener: bool,
        measure: &mut dyn Measure,
    ) -> Result<(), PrintError> {
        let (setting, section, first) = (&self.setting, &run.section, self.body.len());
        let (name, numbers) = (run.name.clone(), self.numbers(&run.items));
        if has_opener {
            let page = Content::Display(front::opener(setting, section, &numbers, measure)?);
            self.body.push(Part { begins_on_right: true, ..Part::new("", page) });
        }
        if let Some(example) = &section.example {
            let technique = setting.design.lang.technique_name(example.step.technique);
            let mut pieces = Vec::new();
            if setting.style == Style::Book {
                pieces.push(prose::heading(setting, technique, measure));
            } else {
                let title = sheet::title(setting, section);
                pieces.push(Piece::kept(0.0, Head::titled(setting, &title, false, measure).scene));
                pieces.extend(
                    (title != technique).then(|| Piece {
                        gap: 0.0,
                        ..prose::subheading(setting, technique, measure)
                    }),
                );
            }
            let pages = teaching::lesson(setting, example, pieces, measure)?;
            let lesson = Part::new(technique, Content::Lesson(run.items.start, pages));
            self.body.push(Part { name: String::new(), ..lesson });
        }
        self.body.push(Part::new("", Content::Grids(Box::new(run))));
        (self.body[first].name, self.body[first].detail) = (name, numbers);
        Ok(())
    }

    /// Puts the title page first and, in a book that has much to list, the imprint and the contents.
    fn add_opening_pages(
        &mut self,
        extras: &Extras,
        sections: usize,
        measure: &mut dyn Measure,
    ) -> Result<(), PrintError> {
        let setting = &self.setting;
        let title = front::title_page(setting, &self.whole, extras.logo.as_ref(), measure)?;
        let mut opening = vec![Part::new("", Content::Display(title))];
        let has_contents = sections > 1
            || !setting.design.imprint.trim().is_empty()
            || setting.design.how_to_solve
            || !extras.front.is_empty()
            || !extras.back.is_empty();
        if has_contents {
            opening.push(Part::new("", Content::Display(front::imprint(setting, measure)?)));
            // The length of the contents does not depend on the page numbers in it.
            let draft = self.contents(0, measure)?;
            opening.push(Part::new(setting.words().get("contents"), Content::Text(draft)));
        }
        self.body.splice(..0, opening);
        arrange(&mut self.body);
        if has_contents {
            self.body[2].content = Content::Text(self.contents(3, measure)?);
        }
        Ok(())
    }

    /// The contents, without the first `skipped` parts.
    fn contents(
        &self,
        skipped: usize,
        measure: &mut dyn Measure,
    ) -> Result<Vec<Scene>, PrintError> {
        let setting = &self.setting;
        let key = if self.has_answers_inside() { &self.key[..] } else { &[] };
        let lists =
            [(&self.body[skipped..], 0), (key, self.key_start()), (&self.back, self.back_start())];
        let mut lines =
            vec![Piece::new(0.0, setting.heading(setting.words().get("contents"), measure))];
        for (parts, start) in lists {
            for part in parts.iter().filter(|part| !part.name.is_empty()) {
                let page = start.saturating_add(part.first).saturating_add(1);
                lines.push(Piece::new(
                    0.0,
                    front::contents_line(setting, &part.name, &part.detail, page, measure),
                ));
            }
        }
        flow(setting, lines, "front matter")
    }

    pub(super) fn has_answers_inside(&self) -> bool {
        self.setting.design.answers == Answers::Back
    }

    /// The numbers of some puzzles in words, such as "Puzzles 5–8".
    pub(super) fn numbers(&self, items: &Range<usize>) -> String {
        let (words, first) = (self.setting.words(), items.start.saturating_add(1));
        match items.len() {
            1 => words.say("puzzle", &[("number", &first)]),
            _ => words.say("puzzle-range", &[("first", &first), ("last", &items.end)]),
        }
    }

    /// The pages that `parts` take on all sheets together.
    pub(super) fn repeated(&self, parts: &[Part]) -> usize {
        length(parts).saturating_mul(self.setting.design.sheet_count())
    }

    /// The pages before the answers, in whichever document holds them.
    pub(super) fn key_start(&self) -> usize {
        if self.has_answers_inside() { self.repeated(&self.body) } else { 0 }
    }

    /// The pages before the closing ones.
    pub(super) fn back_start(&self) -> usize {
        let key = if self.has_answers_inside() { self.repeated(&self.key) } else { 0 };
        self.repeated(&self.body).saturating_add(key)
    }

    /// The number of pages in the main document. In a book it is always even.
    pub(super) fn pages(&self) -> usize {
        let pages = self.back_start().saturating_add(length(&self.back));
        if self.setting.style == Style::Book { pages.saturating_add(pages % 2) } else { pages }
    }
}

fn chapters(
    setting: &Setting,
    chapters: &[Chapter],
    measure: &mut dyn Measure,
) -> Result<Vec<Part>, PrintError> {
    let part = |chapter: &Chapter| {
        if let Some(page) = front::dedication(setting, chapter, measure) {
            return Ok(Part::new("", Content::Display(page)));
        }
        let pages = flow(setting, chapter.pieces(setting, measure), "text")?;
        Ok(Part::new(&chapter.title, Content::Text(pages)))
    };
    chapters.iter().map(part).collect()
}

fn check_symbols(section: &Summary, design: &Design) -> Result<(), PrintError> {
    for (size, symbols) in &section.alphabets {
        let refuse = |error| PrintError::refused(symbols.option(), error);
        for kind in section.kinds.iter().filter(|kind| kind.size == *size) {
            symbols.check(*size, &kind.variants).map_err(refuse)?;
        }
        if section.lesson.is_some() || design.how_to_solve {
            symbols.check_for_steps(*size).map_err(refuse)?;
        }
    }
    Ok(())
}
