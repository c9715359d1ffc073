//! What all pages share: the block within the margins, the sizes of type, headers and page numbers.

use std::sync::Arc;

use super::words::Words;
use super::{Design, PaperType, Style};
use crate::draw::{FINEST, Finish, LEAST_TYPE};
use crate::scene::{Anchor, Colour, Look, Path, Pen, Scene};
use crate::text::{LEADING, Measure, paragraph};
use crate::{Ink, LineWeights};

/// The least type of large print.
pub(super) const LARGE: f32 = 16.0;
const LARGE_LINES: LineWeights = LineWeights { thin: 1.1, thick: 3.6 };
pub(super) const HAIRLINE: Pen = Pen::solid(Colour::FAINT, FINEST);

/// The space between a heading and the line under it, in ems of running text.
const ABOVE_LINE: f32 = 0.3;

/// The space that is kept clear inside the margins, for rounding and for glyphs that overhang their place.
const CLEARANCE: f32 = 1.5;

pub(super) struct Setting {
    pub(super) design: Arc<Design>,
    pub(super) style: Style,
    pub(super) finish: Finish,
    outside: f32,
    inside: f32,
    /// The block within the margins, without the line of the page number.
    pub(super) width: f32,
    pub(super) height: f32,
}

impl Setting {
    /// The inside margin is wider than the others by `binding`.
    pub(super) fn new(design: Arc<Design>, style: Style, binding: f32) -> Self {
        let paper = design.paper;
        let outside = design.margin.map_or(paper.usual_margin(), |margin| margin.0) + CLEARANCE;
        let (inside, finish) = (outside + binding, finish(&design));
        let (width, height) = (paper.width - inside - outside, paper.height - 2.0 * outside);
        let setting = Self { design, style, finish, outside, inside, width, height };
        Self { height: height - setting.small() * 2.7, ..setting }
    }

    pub(super) fn words(&self) -> Words<'_> {
        Words::of(&self.design)
    }

    pub(super) fn title(&self) -> &str {
        Some(self.design.title.trim())
            .filter(|it| !it.is_empty())
            .unwrap_or(self.words().get("sudoku"))
    }

    /// The size of running text.
    pub(super) fn body(&self) -> f32 {
        if self.design.large_print { LARGE } else { (self.width / 36.0).clamp(9.0, 12.0) }
    }

    /// The size of headers and page numbers.
    pub(super) fn small(&self) -> f32 {
        if self.design.large_print { LARGE } else { self.body() * 0.88 }
    }

    /// The size of the least text that is not inside a grid.
    pub(super) fn least_text(&self) -> f32 {
        if self.design.large_print { LARGE } else { LEAST_TYPE }
    }

    pub(super) fn block(&self) -> Scene {
        Scene::new(self.width, 0.0)
    }

    pub(super) fn paragraph(&self, text: &str, look: Look, measure: &mut dyn Measure) -> Scene {
        paragraph(text, look, Anchor::Start, self.width, measure)
    }

    /// A heading with a line under it.
    pub(super) fn heading(&self, text: &str, measure: &mut dyn Measure) -> Scene {
        let mut scene = self.paragraph(text, Look::bold(self.body() * 1.8), measure);
        self.underline(&mut scene, Pen::solid(Colour::BLACK, 1.0));
        scene
    }

    pub(super) fn underline(&self, scene: &mut Scene, pen: Pen) {
        let y = scene.height + self.body() * ABOVE_LINE;
        scene.stroke(Path::line((0.0, y), (self.width, y)), pen);
        scene.height = y + self.body();
    }

    /// The height of a text page after a chapter's first. In a book it lies under a running head.
    pub(super) fn later_height(&self) -> f32 {
        let head = self.small() * LEADING + self.body() * (ABOVE_LINE + 1.0);
        if self.style == Style::Book { self.height - head } else { self.height }
    }

    /// The top of a bound page: the part of the book on the outside, and the book's title inside.
    pub(super) fn running_head(&self, part: &str, page: usize, measure: &mut dyn Measure) -> Scene {
        let size = self.small();
        let mut scene = Scene::new(self.width, size * LEADING);
        let part = shorten(part, Look::bold(size), self.width, measure);
        let room = self.width - measure.width(&part, Look::bold(size)) - 2.0 * size;
        let title = shorten(self.title(), Look::soft(size), room, measure);
        let [outer, inner] = self.sides(page);
        scene.text(part, (outer.0, size * 0.7), outer.1, Look::bold(size));
        scene.text(title, (inner.0, size * 0.7), inner.1, Look::soft(size));
        self.underline(&mut scene, HAIRLINE);
        scene
    }

    /// The outer and the inner end of a line. Odd pages lie on the right.
    fn sides(&self, page: usize) -> [(f32, Anchor); 2] {
        let (left, right) = ((0.0, Anchor::Start), (self.width, Anchor::End));
        if page % 2 == 1 { [right, left] } else { [left, right] }
    }

    /// Puts a block on the paper as page `page`, with `footer` under it.
    pub(super) fn page(&self, mut block: Scene, page: usize, footer: &str) -> Scene {
        let (x, anchor) = match self.style {
            Style::Book => self.sides(page)[0],
            _ => (self.width / 2.0, Anchor::Middle),
        };
        block.text(
            footer,
            (x, self.height + self.small() * 2.0),
            anchor,
            Look::regular(self.small()),
        );
        let mut scene = Scene::new(self.design.paper.width, self.design.paper.height);
        scene.place(block, (if page % 2 == 1 { self.inside } else { self.outside }, self.outside));
        if self.finish.ink == Ink::Black {
            scene.blacken();
        }
        scene
    }
}

fn finish(design: &Design) -> Finish {
    let is_large = design.large_print;
    let is_black_only = design.service.is_some() && design.paper_type != Some(PaperType::Colour);
    Finish {
        ink: design.ink.unwrap_or(if is_large { Ink::Black } else { Ink::Grey }),
        has_colour_symbols: design.ink.map_or(!is_black_only, |ink| ink == Ink::Colour),
        has_bold_clues: design.bold_clues.unwrap_or(is_large),
        lines: design.line_weights.or(is_large.then_some(LARGE_LINES)),
        least_type: LEAST_TYPE,
    }
}

/// `text` on one line, cut short with an ellipsis if it is wider than `width`.
pub(super) fn shorten(text: &str, look: Look, width: f32, measure: &mut dyn Measure) -> String {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if measure.width(&text, look) <= width {
        return text;
    }
    let cut = |end: usize| format!("{}…", text[..end].trim_end());
    let ends: Vec<_> = text.char_indices().map(|(at, _)| at).skip(1).collect();
    let fitting = ends.partition_point(|&end| measure.width(&cut(end), look) <= width);
    ends[..fitting].last().map_or_else(String::new, |&end| cut(end))
}
