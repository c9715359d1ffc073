//! A book that is laid out: its pages to look at, and its files.

use std::sync::{Arc, Mutex, PoisonError};

use sudokiln::format::Record;

use super::stock::Stocked;
use super::{Maker, Refusal, Stock, manifest};
use crate::PrintError;
use crate::book::contents::Group;
use crate::book::cover::{self, BLEED};
use crate::book::pages::{Pages, Volume};
use crate::book::service::Shortcomings;
use crate::book::study::Solver;
use crate::book::{Item, Place, Printed, Watch};
use crate::font::Typesetter;
use crate::pdf::Document;
use crate::scene::Scene;

/// A book with its pagination settled. A page is drawn only when it is asked for.
pub struct Layout {
    maker: Maker,
    pages: Pages,
    cover: Option<Scene>,
    /// The title and the records of each section, in the order of the places.
    sections: Vec<(String, Vec<Arc<Record>>)>,
    /// One typesetter serves all previews and the PDF, because it caches glyphs and installed fonts.
    /// The lock lets those methods take `&self`.
    typesetter: Mutex<Typesetter>,
}

impl Maker {
    /// Lays out puzzles that came from this plan, or from one that differs only in how it looks.
    pub fn lay_out(&self, stock: &Stock, watch: &Watch<'_>) -> Result<Layout, Refusal> {
        self.try_lay_out(stock, watch).map_err(|error| self.refusal(error))
    }

    fn try_lay_out(&self, stock: &Stock, watch: &Watch<'_>) -> Result<Layout, PrintError> {
        let (design, unplanned) = (&self.plan.design, Default::default());
        let planned = |at| self.plan.sections.get(at).unwrap_or(&unplanned);
        let to_order =
            stock.sections.iter().filter(|section| planned(section.planned).rising_effort);
        let mut solver = Solver::new(watch, to_order.map(|section| section.puzzles.len()).sum());
        let (mut groups, mut sections) = (Vec::new(), Vec::new());
        for section in &stock.sections {
            let (planned, mut puzzles) =
                (planned(section.planned), Vec::from_iter(&section.puzzles));
            if planned.rising_effort {
                // A lesson's worked example stays first.
                let numbered = puzzles.get_mut(usize::from(planned.lesson)..).unwrap_or_default();
                // Each sheet of a class set is sorted by itself, so that none is harder than another.
                let each = (numbered.len() / design.sheet_count()).max(1);
                numbered.chunks_mut(each).try_for_each(|it| sort_by_effort(it, &mut solver))?;
            }
            let title = if section.origin.title.is_empty() {
                &planned.title
            } else {
                &section.origin.title
            };
            let item = |Stocked { puzzle, record, .. }: &&Stocked| Item {
                title: record.title.clone().unwrap_or_default(),
                ..Item::new(puzzle.clone(), record.difficulty)
            };
            groups.push(Group {
                section: section.planned,
                title: title.clone(),
                intro: self.extras.intros.get(section.planned).cloned().unwrap_or_default(),
                per_page: planned.per_page,
                symbols: planned.symbols.as_ref().unwrap_or(&design.symbols).clone(),
                lesson: planned.request.technique.filter(|_| planned.lesson),
                items: puzzles.iter().map(item).collect(),
                studies: puzzles.iter().map(|it| it.study.clone()).collect(),
            });
            sections.push((title.clone(), puzzles.iter().map(|it| it.record.clone()).collect()));
        }

        let mut typesetter = Typesetter::new(&self.fonts);
        let mut pages = Pages::new(design, self.extras.clone(), groups, &mut typesetter, watch)?;
        let cover =
            self.cover.as_ref().map(|it| cover::draw(it, &pages, &mut typesetter)).transpose()?;
        typesetter.check()?;
        let mut shortcomings = Shortcomings::new(design);
        cover.iter().try_for_each(|scene| shortcomings.check_page(scene, None))?;
        pages.warnings = [stock.warnings.clone(), pages.warnings, shortcomings.warnings].concat();
        Ok(Layout { maker: self.clone(), pages, cover, sections, typesetter: typesetter.into() })
    }
}

fn sort_by_effort(puzzles: &mut [&Stocked], solver: &mut Solver<'_>) -> Result<(), PrintError> {
    let scored = puzzles.iter().map(|&it| Ok((solver.effort(&it.puzzle, &it.study)?, it)));
    let mut scored = scored.collect::<Result<Vec<_>, PrintError>>()?;
    scored.sort_by(|one, other| one.0.total_cmp(&other.0));
    puzzles.iter_mut().zip(scored).for_each(|(place, (_, puzzle))| *place = puzzle);
    Ok(())
}

impl Layout {
    /// The number of pages in the main document.
    pub fn pages(&self) -> usize {
        self.pages.count(Volume::Main)
    }

    /// The number of pages in the separate document of answers, or 0.
    pub fn answer_pages(&self) -> usize {
        self.pages.count(Volume::Answers)
    }

    /// Where each puzzle is, in the order of the manifest.
    pub fn places(&self) -> Vec<Place> {
        self.pages.places()
    }

    /// What the user should know so far. [`Self::print`] adds what it finds on the pages.
    pub fn warnings(&self) -> &[String] {
        &self.pages.warnings
    }

    /// A page exactly as it is printed, as SVG whose text is outlines. Pages are counted from 1, and
    /// those of separate answers follow the others. There is none for a number beyond them.
    pub fn page_svg(&self, number: usize) -> Result<Option<String>, Refusal> {
        let (volume, number) = match number.checked_sub(self.pages()) {
            Some(beyond @ 1..) => (Volume::Answers, beyond),
            _ => (Volume::Main, number),
        };
        let exists = (1..=self.pages.count(volume)).contains(&number);
        exists
            .then(|| self.svg(|typesetter| self.pages.scene(volume, number, typesetter)))
            .transpose()
    }

    /// The cover with its bleed, if the plan has one, as SVG whose text is outlines.
    pub fn cover_svg(&self) -> Result<Option<String>, Refusal> {
        self.cover.as_ref().map(|cover| self.svg(|_| cover.clone())).transpose()
    }

    fn svg(&self, draw: impl FnOnce(&mut Typesetter) -> Scene) -> Result<String, Refusal> {
        let scene = self.with_typesetter(|typesetter| {
            let scene = draw(typesetter);
            typesetter.outline(scene)
        })?;
        Ok(crate::svg::write(&scene, self.pages.pagination.setting.title(), true))
    }

    /// The PDF files. The same plan and files give the same bytes.
    pub fn print(&self, watch: &Watch<'_>) -> Result<Printed, Refusal> {
        self.with_typesetter(|typesetter| {
            let mut printed = self.pages.print(typesetter, watch)?;
            if let Some(cover) = &self.cover {
                let mut document = Document::with_bleed(BLEED);
                document.add_page(cover, typesetter)?;
                let mut about = self.pages.about(self.pages.pagination.setting.title());
                about.iter_mut().for_each(|about| about.is_bound = false);
                printed.cover = Some(document.finish(about.as_ref(), typesetter)?);
            }
            Ok(printed)
        })
    }

    fn with_typesetter<T>(
        &self,
        work: impl FnOnce(&mut Typesetter) -> Result<T, PrintError>,
    ) -> Result<T, Refusal> {
        let mut typesetter = self.typesetter.lock().unwrap_or_else(PoisonError::into_inner);
        work(&mut typesetter).map_err(|error| self.maker.refusal(error))
    }

    /// The manifest, as JSON Lines in UTF-8: each puzzle's record with its place in the book.
    pub fn manifest(&self) -> Result<Vec<u8>, Refusal> {
        let sections = (1..).zip(&self.sections);
        let records =
            sections.flat_map(|(at, (title, all))| all.iter().map(move |it| (it, (at, &**title))));
        let mut text = Vec::new();
        for ((record, section), place) in records.zip(self.places()) {
            manifest::write(record, place, section, &mut text)?;
        }
        Ok(text)
    }
}

impl std::fmt::Debug for Layout {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Layout").field("pages", &self.pages()).finish_non_exhaustive()
    }
}
