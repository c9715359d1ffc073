//! The cover: back, spine and front on one sheet, with bleed and room for a barcode.

use std::str::FromStr;
use std::sync::Arc;

use sudokiln::figure::Figure;

use super::front::{balanced, title_look};
use super::pages::Pages;
use super::prose::{self, Block, Paragraph};
use super::rich_text::Prose;

use super::setting::{Setting, shorten};
use crate::draw::{Board, Finish, Frame, LEAST_TYPE};
use crate::image::Image;
use crate::length::INCH;
use crate::option::choose;
use crate::scene::{Anchor, Colour, Look, Painting, Path, Placed, Point, Pose, Scene, rounded_box};
use crate::text::Measure;
use crate::{Ink, InvalidOption, PrintError};

pub(super) const BLEED: f32 = 0.125 * INCH;
/// The white box that the service prints its barcode in, and its distance from spine and foot.
const BARCODE: Point = (2.0 * INCH, 1.2 * INCH);
const BARCODE_MARGIN: f32 = 0.25 * INCH;
/// The folds may lie this far from where they should.
const FOLD_VARIANCE: f32 = 0.0625 * INCH;
/// A thinner book may have no text on its spine.
const FEWEST_PAGES_FOR_SPINE: usize = 80;

/// The cover of a paperback. Its title, subtitle and author are the book's.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Cover {
    /// Markdown for the back. By default the back lists the sections.
    pub text: String,
    /// The colour of the ground.
    pub colour: CoverColour,
    /// A file for the front, relative to the plan. By default the front shows the first puzzle.
    pub picture: Option<String>,
}

/// The ground of a cover. It parses from `navy` (the default), `teal`, `green`, `red`, `purple`,
/// `orange`, `yellow`, `black`, `white`, or six hexadecimal digits such as `#1b3a6b`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CoverColour(Colour);

const COLOURS: [(&str, u32); 9] = [
    ("navy", 0x16_3462),
    ("teal", 0x0b_5d66),
    ("green", 0x1c_5c3a),
    ("red", 0xa3_1f2b),
    ("purple", 0x4a_2a78),
    ("orange", 0xf7_9a3e),
    ("yellow", 0xff_d44d),
    ("black", 0x14_1414),
    ("white", 0xff_ffff),
];

fn rgb(code: u32) -> Colour {
    let [_, red, green, blue] = code.to_be_bytes();
    Colour([red, green, blue])
}

impl Default for CoverColour {
    fn default() -> Self {
        Self(rgb(COLOURS[0].1))
    }
}

impl FromStr for CoverColour {
    type Err = InvalidOption;

    fn from_str(text: &str) -> Result<Self, InvalidOption> {
        let digits = text.trim().trim_start_matches('#');
        let is_code = digits.len() == 6 && digits.bytes().all(|it| it.is_ascii_hexdigit());
        let code = u32::from_str_radix(digits, 16).ok().filter(|_| is_code);
        let remedy = "write navy, teal, green, red, purple, orange, yellow, black, white, or a code such as #1b3a6b";
        let found = code.or(choose(text, "a colour", &COLOURS).ok());
        found
            .map(|code| Self(rgb(code)))
            .ok_or_else(|| InvalidOption::new(text, "a colour", remedy))
    }
}

/// A cover whose text and picture are read.
#[derive(Clone)]
pub(super) struct LoadedCover {
    pub(super) text: Vec<Block>,
    pub(super) colour: CoverColour,
    pub(super) picture: Option<Arc<Image>>,
}

/// What the three panels share.
struct Panels<'a> {
    pages: &'a Pages,
    setting: &'a Setting,
    /// The trimmed size of the front, and of the back.
    size: Point,
    /// What text keeps free at each edge.
    margin: f32,
    /// The size of running text.
    unit: f32,
    ground: Colour,
    ink: Colour,
    accent: Colour,
}

pub(super) fn draw(
    cover: &LoadedCover,
    pages: &Pages,
    measure: &mut dyn Measure,
) -> Result<Scene, PrintError> {
    let setting = &pages.pagination.setting;
    let (design, CoverColour(ground)) = (&setting.design, cover.colour);
    let (width, height) = (design.paper.width, design.paper.height);
    let [red, green, blue] = ground.0.map(f32::from);
    let is_dark = 0.3 * red + 0.59 * green + 0.11 * blue < 135.0;
    let (ink, accent) =
        if is_dark { (Colour::WHITE, rgb(0xff_cf4a)) } else { (rgb(0x14_1414), rgb(0x16_3462)) };
    let (margin, unit) =
        ((width * 0.095).max(0.4 * INCH), (width.min(height * 0.72) / 36.0).max(9.0));
    let panels =
        Panels { pages, setting, size: (width, height), margin, unit, ground, ink, accent };

    let spine = design.paper_type.unwrap_or_default().spine(pages.pagination.pages());
    let mut scene = Scene::new(2.0 * (BLEED + width) + spine, 2.0 * BLEED + height);
    scene.fill(Path::rectangle((0.0, 0.0), scene.width, scene.height), ground);
    scene.place(panels.back(&cover.text, measure)?, (BLEED, BLEED));
    scene.place(panels.spine(spine, measure), (BLEED + width, BLEED));
    scene.place(panels.front(cover.picture.as_deref(), measure)?, (BLEED + width + spine, BLEED));
    Ok(scene)
}

impl Panels<'_> {
    fn look(&self, look: Look) -> Look {
        Look { colour: self.ink, ..look }
    }

    fn text_width(&self) -> f32 {
        self.size.0 - 2.0 * self.margin
    }

    fn front(
        &self,
        picture: Option<&Image>,
        measure: &mut dyn Measure,
    ) -> Result<Scene, PrintError> {
        let (design, (width, height), unit) = (&self.setting.design, self.size, self.unit);
        let (title, room) = (self.setting.title(), self.text_width());
        let mut look =
            title_look(title, self.look(Look::bold(7.0 * unit)), 1.6 * unit, room, measure);
        let mut head = close_set(title, look, room, measure);
        while head.height > 0.24 * height && look.size > 1.6 * unit {
            look.size *= 0.94;
            head = close_set(title, look, room, measure);
        }
        if !design.subtitle.trim().is_empty() {
            head.stack(
                0.6 * unit,
                balanced(
                    design.subtitle.trim(),
                    self.look(Look::regular(1.45 * unit)),
                    room,
                    measure,
                ),
            );
        }
        head.stack(1.2 * unit, self.badge(measure));
        let author =
            balanced(design.author.trim(), self.look(Look::bold(1.4 * unit)), room, measure);

        // The art lies between the head and the author.
        let top = self.margin + head.height + 2.0 * unit;
        let foot = if author.height > 0.0 {
            author.height + 1.5 * unit + 0.8 * self.margin
        } else {
            self.margin
        };
        if height - top - foot < 0.25 * height {
            return Err(PrintError::refused(
                "title",
                "the title does not fit on the cover; use less text or larger paper",
            ));
        }
        let mut scene = Scene::new(width, height);
        scene.place(head, (self.margin, self.margin));
        match picture {
            Some(picture) => {
                let bottom = if author.height > 0.0 { height - foot } else { height + BLEED };
                let size = (width + BLEED, bottom - top);
                let at = (0.0, top);
                scene.paintings.push(Painting::Image(Placed {
                    image: picture.cropped(size.0 / size.1),
                    at,
                    size,
                }));
            }
            None => {
                let side = room.min(height - top - foot);
                scene.place(
                    self.first_puzzle(side),
                    ((width - side) / 2.0, (top + height - foot - side) / 2.0),
                );
            }
        }
        let corner = (self.margin, height - 0.8 * self.margin - author.height);
        scene.place(author, corner);
        Ok(scene)
    }

    /// The number of puzzles and their levels, on a band.
    fn badge(&self, measure: &mut dyn Measure) -> Scene {
        let text = self.pages.pagination.whole.description(&self.setting.design).join("  ·  ");
        let mut look = Look { colour: self.ground, ..Look::bold(1.25 * self.unit) };
        look.size = look.size.min(self.text_width() / (measure.ems(&text, look.weight) + 2.0));
        let mut scene = Scene::new(measure.width(&text, look) + 2.0 * look.size, 2.0 * look.size);
        scene.fill(rounded_box((scene.width, scene.height), look.size), self.accent);
        scene.text(text, (scene.width / 2.0, look.size), Anchor::Middle, look);
        scene
    }

    /// The book's first puzzle on a white card, with its givens tinted.
    fn first_puzzle(&self, side: f32) -> Scene {
        let entry = &self.pages.sheets[0][0];
        let (givens, border) = (entry.item.puzzle.givens(), side * 0.035);
        let finish = Finish {
            ink: Ink::Colour,
            has_colour_symbols: true,
            has_bold_clues: true,
            lines: None,
            ..self.setting.finish
        };
        let (figure, inner) = (Figure::of(givens.rules()), side - 2.0 * border);
        let board =
            Board { symbols: &entry.symbols, ..Board::new(givens, &figure, finish) }.draw(inner);
        let (frame, mut grid) =
            (Frame::new(&figure, inner, finish), Scene::new(board.width, board.height));
        let is_tinted = |&cell: &_| givens.get(cell).is_some() && !entry.symbols.are_drawn();
        let cells = givens
            .rules()
            .cells()
            .filter(is_tinted)
            .map(|it| frame.point(figure.cells[it.index()]));
        let tint = Colour(self.accent.0.map(|level| 255 - (255 - level) / 3));
        let squares: Path =
            cells.map(|corner| Path::rectangle(corner, frame.cell, frame.cell)).collect();
        if !squares.0.is_empty() {
            grid.fill(squares, tint);
        }
        grid.place(board, (0.0, 0.0));
        let mut scene = Scene::new(side, side);
        scene.fill(rounded_box((side, side), border), Colour::WHITE);
        let corner = ((side - grid.width) / 2.0, (side - grid.height) / 2.0);
        scene.place(grid, corner);
        scene
    }

    /// The title and the author, if the book is thick enough for type that can be read.
    fn spine(&self, width: f32, measure: &mut dyn Measure) -> Scene {
        let mut scene = Scene::new(width, self.size.1);
        // A line is 1.2 ems high, from the tops of its letters to their tails.
        let size = ((width - 2.0 * FOLD_VARIANCE) / 1.2).min(1.6 * self.unit);
        if self.pages.pagination.pages() < FEWEST_PAGES_FOR_SPINE || size < LEAST_TYPE {
            return scene;
        }
        let (length, author) = (self.size.1 - 2.0 * self.margin, &self.setting.design.author);
        let ems = measure.ems(self.setting.title(), Look::bold(1.0).weight)
            + measure.width(author, Look::regular(1.0))
            + 2.0;
        let size = size.min(length / ems).max(LEAST_TYPE);
        let turned = |look| Look { pose: Pose::Downwards, ..self.look(look) };
        let (bold, regular) =
            (turned(Look::bold(size)), Look { colour: self.accent, ..turned(Look::regular(size)) });
        let title = shorten(self.setting.title(), bold, length, measure);
        let author =
            shorten(author, regular, length - measure.width(&title, bold) - 1.9 * size, measure);
        scene.text(title, (width / 2.0, self.margin), Anchor::Start, bold);
        scene.text(author, (width / 2.0, self.margin + length), Anchor::End, regular);
        scene
    }

    fn back(&self, text: &[Block], measure: &mut dyn Measure) -> Result<Scene, PrintError> {
        let ((width, height), mut scene) = (self.size, Scene::new(self.size.0, self.size.1));
        let corner = (width - BARCODE_MARGIN - BARCODE.0, height - BARCODE_MARGIN - BARCODE.1);
        let blocks = if text.is_empty() { self.usual_text() } else { text.to_vec() };
        let room = corner.1 - self.margin - 1.5 * self.unit;
        let set = |size: f32| {
            let (look, mut column) =
                (self.look(Look::regular(size)), Scene::new(self.text_width(), 0.0));
            for piece in prose::pieces(&blocks, look, (column.width, room / 2.0), true, measure) {
                column.stack(if column.height > 0.0 { piece.gap } else { 0.0 }, piece.scene);
            }
            column
        };
        let sizes = [1.2, 1.1, 1.0, 0.9, 0.8].map(|scale| scale * self.unit);
        let column =
            sizes.into_iter().map(set).find(|column| column.height <= room && corner.0 >= 0.0);
        let reason =
            "the text does not fit on the back of the cover; use less text or larger paper";
        let column = column.ok_or_else(|| PrintError::refused("cover-text", reason))?;
        let top = self.margin + 0.25 * (room - column.height);
        scene.place(column, (self.margin, top));
        scene.fill(Path::rectangle(corner, BARCODE.0, BARCODE.1), Colour::WHITE);
        Ok(scene)
    }

    /// The default text for the back: the title, a note on solutions and answers, and up to ten sections.
    fn usual_text(&self) -> Vec<Block> {
        let (pagination, words) = (&self.pages.pagination, self.setting.words());
        let plain = |text: &str| Paragraph { prose: Prose::plain(text), ..Paragraph::default() };
        let mut blocks = vec![Block::Heading(1, Prose::plain(self.setting.title()))];
        let answers = pagination.has_answers_inside().then(|| words.get("with-answers"));
        let sentences: Vec<_> = [words.get("promise")].into_iter().chain(answers).collect();
        blocks.push(Block::plain(&words.join(&sentences)));
        let runs: Vec<_> = pagination.body.iter().filter_map(|part| part.run()).collect();
        for run in runs.iter().filter(|_| runs.len() <= 10) {
            let count = &run.section.description(&self.setting.design)[0];
            let line = plain(&format!("{} · {count}", run.name));
            blocks.push(Block::Paragraph(Paragraph { depth: 1, marker: "•".to_owned(), ..line }));
        }
        blocks
    }
}

/// Centred lines that lie closer together than usual, which suits large type.
fn close_set(text: &str, look: Look, width: f32, measure: &mut dyn Measure) -> Scene {
    const CLOSER: f32 = 0.8;
    let mut scene = balanced(text, look, width, measure);
    for painting in &mut scene.paintings {
        if let Painting::Text(line) = painting {
            line.at.1 *= CLOSER;
        }
    }
    Scene { height: scene.height * CLOSER, ..scene }
}
