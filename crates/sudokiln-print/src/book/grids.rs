//! Drawing one page of a run: its header, and each grid with the words around it.

use std::sync::{Arc, Mutex, PoisonError};

use sudokiln::Rules;
use sudokiln::figure::Figure;

use super::pages::{Entry, Pages};
use super::runs::Run;

use super::setting::{Setting, shorten};
use super::slots::Purpose;
use super::summary::label;
use super::worked::Worked;
use super::{Place, Style, teaching, tiles};
use crate::draw::{Board, LEAST_TYPE};
use crate::scene::{Anchor, Look, Scene};
use crate::text::{Measure, paragraph, wrap};

/// The figures that were drawn last. Most puzzles have the same rules as the one before them.
#[derive(Default)]
pub(super) struct Figures {
    puzzle: LastFigure,
    answer: LastFigure,
}

#[derive(Default)]
struct LastFigure(Mutex<Option<(Rules, Arc<Figure>)>>);

impl LastFigure {
    /// The figure of `rules`, which `draw` makes unless it is the last one again.
    fn of(&self, rules: &Rules, draw: fn(&Rules) -> Figure) -> Arc<Figure> {
        let mut last = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        last.take_if(|(other, _)| other != rules);
        last.get_or_insert_with(|| (rules.clone(), draw(rules).into())).1.clone()
    }
}

pub(super) struct GridPage<'a> {
    pub(super) pages: &'a Pages,
    pub(super) run: &'a Run,
    /// Counted from 0.
    pub(super) sheet: usize,
    pub(super) measure: &'a mut dyn Measure,
}

impl<'a> GridPage<'a> {
    fn setting(&self) -> &'a Setting {
        &self.pages.pagination.setting
    }

    /// The page at `offset` in the run, which is page `number` of its document.
    pub(super) fn draw(mut self, offset: usize, number: usize) -> Scene {
        let (setting, run, items) = (self.setting(), self.run, self.run.items_on(offset));
        let entries = &self.pages.sheets[self.sheet][items.clone()];
        let mut block = match &run.head {
            Some(head) => head.on(setting, setting.design.sheets.map(|_| self.sheet + 1)),
            None => setting.running_head(&run.name, number, self.measure),
        };
        for (slot, (index, entry)) in items.zip(entries).enumerate() {
            let place = self.pages.place(self.sheet, index);
            let grid = match run.purpose.is_answer() {
                false => self.puzzle(entry, index, place),
                true => self.answer(entry, index, place),
            };
            block.place(grid, run.slots.corner(slot));
        }
        if setting.design.tiles && run.purpose == Purpose::Puzzle {
            let side = tiles::side(setting, &run.slots, &run.section);
            let tiles = tiles::draw(setting, entries, side, self.measure);
            let top = setting.height - tiles.height;
            block.place(tiles, (0.0, top));
        }
        block
    }

    fn puzzle(&mut self, entry: &Entry, index: usize, place: Place) -> Scene {
        let (setting, slots, puzzle) = (self.setting(), &self.run.slots, &entry.item.puzzle);
        let mut scene = Scene::new(slots.side, slots.side);
        self.add_label(&mut scene, index, &entry.item.title, &self.remarks(entry));
        let board = match &entry.practice {
            Some(worked) => teaching::practice_position(setting, worked, slots.side),
            None => {
                let figure = self.pages.figures.puzzle.of(puzzle.rules(), Figure::of);
                Board {
                    symbols: &entry.symbols,
                    ..Board::new(puzzle.givens(), &figure, setting.finish)
                }
                .draw(slots.side)
            }
        };
        // A wide picture of overlapping grids stays close to its label and its note.
        let height = if puzzle.rules().overlaps() { board.height } else { slots.side };
        let corner = ((slots.side - board.width) / 2.0, (height - board.height) / 2.0);
        scene.place(board, corner);
        if let Some(page) = place.answer_page.filter(|_| slots.note > 0.0) {
            let look = Look::soft(slots.note);
            let labels = ["answer-page", "answer-page-short", "page", "page-short"];
            let mut notes =
                labels.iter().map(|label| setting.words().say(label, &[("page", &page)]));
            let note = notes.find(|note| self.measure.width(note, look) <= slots.side);
            let at = (slots.side, height + slots.note * 0.95);
            scene.text(note.unwrap_or_default(), at, Anchor::End, look);
        }
        scene
    }

    /// The full and the short description of a puzzle. If its neighbours have other rules, the reader
    /// needs its variants, so the short form keeps those and drops the level.
    fn remarks(&self, entry: &Entry) -> [String; 2] {
        let (setting, item, rules) = (self.setting(), &entry.item, entry.item.puzzle.rules());
        // The rules of a whole book are stated together, and those of a sheet on its pages.
        let scope = if setting.style == Style::Book {
            &self.pages.pagination.whole
        } else {
            &self.run.section
        };
        let (words, sentences) = (setting.words(), setting.design.lang.rule_sentences(rules));
        let own = (1..).zip(scope.notes()).filter(|(_, note)| sentences.contains(note));
        let notes: String =
            own.map(|(it, _)| format!(" · {}", words.say("note", &[("number", &it)]))).collect();
        let short = match scope.is_mixed() && !rules.is_classic() {
            true => label(rules.variants(), None, words),
            false => label(&[], item.difficulty, words),
        };
        let full = match &*self.pages.titles[entry.group] {
            title if self.run.section.is_shared && !title.is_empty() && rules.is_classic() => {
                title.to_owned()
            }
            title if self.run.section.is_shared && !title.is_empty() => {
                format!("{title} · {}", label(rules.variants(), None, words))
            }
            _ => label(rules.variants(), item.difficulty, words),
        };
        [full, short].map(|label| label + &notes)
    }

    fn answer(&mut self, entry: &Entry, index: usize, place: Place) -> Scene {
        let (setting, side, puzzle) = (self.setting(), self.run.slots.side, &entry.item.puzzle);
        let mut scene = Scene::new(side, side);
        // A pupil's sheet does not show its page in the file.
        let remarks = match place.sheet {
            Some(_) => self.remarks(entry),
            None => {
                ["page", "page-short"].map(|it| setting.words().say(it, &[("page", &place.page)]))
            }
        };
        self.add_label(&mut scene, index, "", &remarks);
        if let Some(worked) = &entry.practice {
            scene.place(teaching::solved_position(setting, worked, side), (0.0, 0.0));
            scene.stack(0.6 * self.run.slots.note, self.step_words(worked));
            return scene;
        }
        let figure = self.pages.figures.answer.of(puzzle.rules(), Figure::of_answer);
        let entries = Some(puzzle.solution());
        let plain = Board::new(puzzle.givens(), &figure, setting.finish);
        scene.place(Board { entries, symbols: &entry.symbols, ..plain }.draw(side), (0.0, 0.0));
        scene
    }

    /// The reasoning of a step or, if that is too long, its conclusions.
    fn step_words(&mut self, worked: &Worked) -> Scene {
        let (look, width) = (Look::regular(self.run.slots.note), self.run.slots.side);
        let most = self.run.slots.step_lines();
        let mut lines = wrap(&worked.text, look, width, self.measure);
        if lines.len() > most {
            lines = wrap(&worked.conclusions(), look, width, self.measure);
        }
        if lines.len() > most {
            let rest = lines.split_off(most - 1).join(" ");
            lines.push(shorten(&rest, look, width, self.measure));
        }
        paragraph(&lines.join("\n"), look, Anchor::Start, width, self.measure)
    }

    /// Writes a grid's number above its left corner, and the first of `remarks` that fits above its
    /// right corner.
    fn add_label(&mut self, scene: &mut Scene, index: usize, title: &str, remarks: &[String; 2]) {
        let (setting, size) = (self.setting(), self.run.slots.label);
        let (measure, number) = (&mut *self.measure, (index + 1).to_string());
        let name = match title.trim() {
            "" => setting.words().say("puzzle", &[("number", &number)]),
            title => format!("{number} · {title}"),
        };
        let remark_size =
            if setting.design.large_print { size } else { (size * 0.9).max(LEAST_TYPE) };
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
        // The remark is smaller, so it moves down to share the baseline.
        let (look, y) = (Look::soft(remark_size * scale), y + (size - remark_size) * scale * 0.36);
        scene.text(remark, (scene.width, y), Anchor::End, look);
    }
}
