//! Printing a layout: each page's grids and labels, and the bookmarks.

use std::ops::Range;

use super::layout::{Layout, Run};
use super::setting::shorten;
use super::slots::{Purpose, Slots};
use super::summary::label;
use super::words::fill;
use super::{Answers, Item, Place, Printed, Style};
use crate::PrintError;
use crate::draw::Board;
use crate::font::Typesetter;
use crate::pdf::{About, Bookmark, Document};
use crate::scene::{Anchor, Colour, Look, Scene};
use crate::text::Measure;

pub(super) struct Press<'a> {
    pub(super) layout: &'a Layout<'a>,
    pub(super) items: &'a [&'a Item],
    pub(super) typesetter: Typesetter,
}

/// A document in the making.
struct Volume {
    document: Document,
    bookmarks: Vec<Bookmark>,
    /// A lone page has no number.
    is_numbered: bool,
}

impl Volume {
    fn new(is_numbered: bool) -> Self {
        Self { document: Document::new(), bookmarks: Vec::new(), is_numbered }
    }
}

impl Press<'_> {
    pub(super) fn print(mut self) -> Result<Printed, PrintError> {
        let (layout, setting) = (self.layout, &self.layout.setting);
        let (places, pages) = (layout.places(), layout.pages());
        let mut main = Volume::new(pages > 1);
        self.add_front(&mut main)?;
        for run in layout.puzzles.chunks(1) {
            self.add_part(&mut main, run, Purpose::Puzzle, &places)?;
        }
        let mut answers = None;
        if setting.design.answers == Answers::Separate {
            let mut volume = Volume::new(places.iter().any(|place| place.answer_page > Some(1)));
            self.add_part(&mut volume, &layout.answers, Purpose::Answer, &places)?;
            let title = format!("{} · {}", setting.title(), setting.words.answers);
            answers = Some(self.finish(volume, &title)?);
        } else {
            self.add_part(&mut main, &layout.answers, Purpose::Answer, &places)?;
        }
        if main.document.page_count() < pages {
            main.document
                .add_page(&setting.page(setting.block(), pages, false), &mut self.typesetter)?;
        }
        Ok(Printed {
            pdf: self.finish(main, setting.title())?,
            pages,
            style: setting.style,
            answers,
            places,
        })
    }

    fn add_front(&mut self, volume: &mut Volume) -> Result<(), PrintError> {
        for (page, leaf) in (1..).zip(&self.layout.front) {
            let scene = self.layout.setting.page(leaf.block.clone(), page, leaf.is_numbered);
            volume.document.add_page(&scene, &mut self.typesetter)?;
            let bookmark =
                |title: &str| Bookmark { title: title.into(), page, children: Vec::new() };
            volume.bookmarks.extend(leaf.bookmark.map(bookmark));
        }
        Ok(())
    }

    /// Adds runs under one bookmark, which holds another for each page.
    fn add_part(
        &mut self,
        volume: &mut Volume,
        runs: &[Run],
        purpose: Purpose,
        places: &[Place],
    ) -> Result<(), PrintError> {
        let mut children = Vec::new();
        for (run, (page, items)) in runs.iter().flat_map(|run| run.pages().map(move |it| (run, it)))
        {
            children.push(Bookmark {
                title: self.layout.numbers(&items),
                page,
                children: Vec::new(),
            });
            let block = self.block(run, page, items, purpose, places);
            let scene = self.layout.setting.page(block, page, volume.is_numbered);
            volume.document.add_page(&scene, &mut self.typesetter)?;
        }
        let bookmark =
            |run: &Run| Bookmark { title: run.name.clone(), page: run.first_page, children };
        volume.bookmarks.extend(runs.first().map(bookmark));
        Ok(())
    }

    fn finish(&self, volume: Volume, title: &str) -> Result<Vec<u8>, PrintError> {
        let setting = &self.layout.setting;
        let about = About {
            title,
            author: setting.design.author.trim(),
            language: Some(setting.design.lang.name()),
            bookmarks: volume.bookmarks,
            is_bound: setting.style == Style::Book,
        };
        volume.document.finish(&about, &self.typesetter)
    }

    fn block(
        &mut self,
        run: &Run,
        page: usize,
        items: Range<usize>,
        purpose: Purpose,
        places: &[Place],
    ) -> Scene {
        let running_head =
            || self.layout.setting.running_head(&run.name, page, &mut self.typesetter);
        let mut block = run.head.clone().unwrap_or_else(running_head);
        for (slot, index) in items.enumerate() {
            let grid = match purpose {
                Purpose::Puzzle => self.puzzle(index, places[index], &run.slots),
                Purpose::Answer => self.answer(index, places[index], &run.slots),
            };
            block.place(grid, run.slots.corner(slot));
        }
        block
    }

    fn puzzle(&mut self, index: usize, place: Place, slots: &Slots) -> Scene {
        let (item, setting) = (self.items[index], &self.layout.setting);
        let mut scene = Scene::new(slots.side, slots.side);
        let variants = [item.puzzle.rules().variants(), &[]];
        let kinds = variants.map(|it| label(it, item.difficulty, setting.design.lang));
        self.add_label(&mut scene, index, &item.title, &kinds, slots.label);
        scene.place(Board::new(item.puzzle.givens()).draw(slots.side), (0.0, 0.0));
        if let Some(page) = place.answer_page.filter(|_| slots.note > 0.0) {
            let look = Look::soft(slots.note);
            let wordings = setting.words.answer_on_page.into_iter().chain(setting.words.page);
            let mut notes = wordings.map(|text| fill(text, &[&page]));
            let note = notes.find(|note| self.typesetter.width(note, look) <= slots.side);
            let at = (slots.side, slots.side + slots.note * 0.95);
            scene.text(note.unwrap_or_default(), at, Anchor::End, look);
        }
        scene
    }

    fn answer(&mut self, index: usize, place: Place, slots: &Slots) -> Scene {
        let puzzle = &self.items[index].puzzle;
        let mut scene = Scene::new(slots.side, slots.side);
        let pages = self.layout.setting.words.page.map(|text| fill(text, &[&place.page]));
        self.add_label(&mut scene, index, "", &pages, slots.label);
        let ink = if self.layout.setting.design.large_print { Colour::BLACK } else { Colour::SOFT };
        // Sums would be too small to read, and checking an answer does not need them.
        let entries = Some((puzzle.solution(), ink));
        let board = Board { entries, shows_cages: false, ..Board::new(puzzle.givens()) };
        scene.place(board.draw(slots.side), (0.0, 0.0));
        scene
    }

    /// Writes a grid's number above it, and opposite that one of `remarks`, which grow shorter.
    fn add_label(
        &mut self,
        scene: &mut Scene,
        index: usize,
        title: &str,
        remarks: &[String; 2],
        size: f32,
    ) {
        let (setting, measure) = (&self.layout.setting, &mut self.typesetter);
        let number = (index + 1).to_string();
        let name = match title.trim() {
            "" => fill(setting.words.puzzle, &[&number]),
            title => format!("{number} · {title}"),
        };
        let remark_size = if setting.design.large_print { size } else { (size * 0.9).max(7.0) };
        let mut width = |name: &str, remark: &str| {
            measure.width(name, Look::bold(size))
                + measure.width(remark, Look::soft(remark_size))
                + size * 0.6
        };
        let choices = [(&name, &remarks[0]), (&name, &remarks[1]), (&number, &remarks[0])];
        let fitting = choices.into_iter().find(|(name, remark)| width(name, remark) <= scene.width);
        let (chosen, remark) = fitting.unwrap_or((&number, &remarks[1]));
        // Only the tiniest grids make the shortest wording shrink.
        let scale = (scene.width / width(chosen, remark)).min(1.0);
        let room = scene.width - width("", remark);
        let cut =
            (!title.trim().is_empty()).then(|| shorten(&name, Look::bold(size), room, measure));
        let chosen =
            cut.as_ref().filter(|cut| cut.starts_with(&format!("{number} · "))).unwrap_or(chosen);
        let y = -0.85 * size;
        scene.text(chosen, (0.0, y), Anchor::Start, Look::bold(size * scale));
        // On the same baseline.
        let (look, y) = (Look::soft(remark_size * scale), y + (size - remark_size) * scale * 0.36);
        scene.text(remark, (scene.width, y), Anchor::End, look);
    }
}
