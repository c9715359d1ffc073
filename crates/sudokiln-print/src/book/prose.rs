//! Running text with headings, lists, emphasis and pictures, as pieces for pages.

use std::sync::Arc;

use super::flow::Piece;
use super::rich_text::Prose;
use super::service::sharp_size;
use super::setting::{HAIRLINE, Setting};
use crate::image::Image;
use crate::scene::{Anchor, Look, Path, Scene, Weight};
use crate::text::Measure;

/// Text that begins on a new page.
#[derive(Clone, Debug, Default)]
pub(super) struct Chapter {
    /// A chapter without a title is left out of the contents.
    pub(super) title: String,
    pub(super) blocks: Vec<Block>,
}

#[derive(Clone, Debug)]
pub(super) enum Block {
    /// With its level, from 1.
    Heading(usize, Prose),
    Paragraph(Paragraph),
    Picture(Arc<Image>),
    Divider,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Paragraph {
    pub(super) prose: Prose,
    /// How many lists and quotations it lies in.
    pub(super) depth: usize,
    /// The bullet or number before it.
    pub(super) marker: String,
    pub(super) is_quoted: bool,
}

/// Lines as pieces, of which the first and the last never stand alone on a page.
fn pieces_of(lines: Vec<Scene>, gap: f32) -> Vec<Piece> {
    let count = lines.len();
    let piece = |(at, scene)| Piece {
        scene,
        gap: if at == 0 { gap } else { 0.0 },
        keeps_with_next: at + 1 < count && (at == 0 || at + 2 == count),
    };
    lines.into_iter().enumerate().map(piece).collect()
}

/// Plain running text, which a page break may divide.
pub(super) fn text(setting: &Setting, text: &str, measure: &mut dyn Measure) -> Vec<Piece> {
    let look = Look::regular(setting.body());
    pieces_of(Prose::plain(text).lines(look, setting.width, measure), 0.7 * look.size)
}

/// Smaller and softer running text, for definitions and keys.
pub(super) fn aside(setting: &Setting, text: &str, measure: &mut dyn Measure) -> Vec<Piece> {
    let lines = Prose::plain(text).lines(Look::soft(setting.small()), setting.width, measure);
    pieces_of(lines, 0.7 * setting.body())
}

/// A heading within a chapter.
pub(super) fn subheading(setting: &Setting, text: &str, measure: &mut dyn Measure) -> Piece {
    let size = setting.body();
    Piece::kept(1.8 * size, setting.paragraph(text, Look::bold(size * 1.3), measure))
}

/// The heading of a chapter, including the space under it.
pub(super) fn heading(setting: &Setting, text: &str, measure: &mut dyn Measure) -> Piece {
    let mut scene = setting.heading(text, measure);
    scene.height -= 0.5 * setting.body();
    Piece::kept(2.0 * setting.body(), scene)
}

/// Blocks as pieces that are `width` wide. A picture is at most `most_height` high.
pub(super) fn pieces(
    blocks: &[Block],
    look: Look,
    (width, most_height): (f32, f32),
    keeps_colour: bool,
    measure: &mut dyn Measure,
) -> Vec<Piece> {
    let (size, mut pieces, mut was_listed) = (look.size, Vec::new(), false);
    for block in blocks {
        let is_listed = matches!(block, Block::Paragraph(it) if !it.marker.is_empty());
        match block {
            Block::Heading(level, prose) => {
                let scale = [1.8, 1.3, 1.05][level.clamp(&1, &3) - 1];
                let look = Look { size: size * scale, weight: Weight::Bold, ..look };
                let lines = pieces_of(prose.lines(look, width, measure), 1.2 * look.size);
                pieces.extend(lines.into_iter().map(|it| Piece { keeps_with_next: true, ..it }));
            }
            Block::Paragraph(paragraph) => {
                let gap = size * if is_listed && was_listed { 0.25 } else { 0.7 };
                pieces.extend(pieces_of(indented(paragraph, look, width, measure), gap));
            }
            Block::Picture(image) => {
                let size_on_page = sharp_size(image, (width, most_height));
                let mut scene = Scene::new(width, size_on_page.1 + 0.4 * size);
                let middle = (width / 2.0, size_on_page.1 / 2.0);
                scene.image(image.inked(keeps_colour), middle, size_on_page);
                pieces.push(Piece::new(size, scene));
            }
            Block::Divider => {
                let mut scene = Scene::new(width, size);
                scene.stroke(
                    Path::line((width * 0.4, size / 2.0), (width * 0.6, size / 2.0)),
                    HAIRLINE,
                );
                pieces.push(Piece::new(0.7 * size, scene));
            }
        }
        was_listed = is_listed;
    }
    pieces
}

/// Blocks of text set one under another, as a scene that is `width` wide.
pub(super) fn column(
    setting: &Setting,
    blocks: &[Block],
    look: Look,
    width: f32,
    measure: &mut dyn Measure,
) -> Scene {
    let (mut scene, room) = (Scene::new(width, 0.0), (width, setting.height * 0.25));
    for piece in pieces(blocks, look, room, setting.finish.has_colour_symbols, measure) {
        scene.stack(if scene.height > 0.0 { piece.gap } else { 0.0 }, piece.scene);
    }
    scene
}

fn indented(
    paragraph: &Paragraph,
    look: Look,
    width: f32,
    measure: &mut dyn Measure,
) -> Vec<Scene> {
    let space = 0.5 * look.size;
    let least = measure.width(&paragraph.marker, look) + space;
    let left = match paragraph.depth {
        0 => 0.0,
        depth => (depth as f32 * 1.9 * look.size).min(width / 2.0).max(least),
    };
    let indent = |(at, line): (usize, Scene)| {
        let mut scene = Scene::new(width, line.height);
        if at == 0 {
            scene.text(&paragraph.marker, (left - space, line.height / 2.0), Anchor::End, look);
        }
        if paragraph.is_quoted {
            scene.stroke(Path::line((space, 0.0), (space, line.height)), HAIRLINE);
        }
        scene.place(line, (left, 0.0));
        scene
    };
    paragraph.prose.lines(look, width - left, measure).into_iter().enumerate().map(indent).collect()
}

impl Chapter {
    pub(super) fn pieces(&self, setting: &Setting, measure: &mut dyn Measure) -> Vec<Piece> {
        let (look, room) = (Look::regular(setting.body()), (setting.width, setting.height * 0.8));
        let title = (!self.title.is_empty()).then(|| heading(setting, &self.title, measure));
        let body = pieces(&self.blocks, look, room, setting.finish.has_colour_symbols, measure);
        title.into_iter().chain(body).collect()
    }

    /// Its blocks, with the title as a heading, for a place where it does not begin a page.
    pub(super) fn into_blocks(self) -> Vec<Block> {
        let heading =
            (!self.title.is_empty()).then(|| Block::Heading(1, Prose::plain(&self.title)));
        heading.into_iter().chain(self.blocks).collect()
    }

    /// Whether `character` occurs in it.
    pub(super) fn contains(&self, character: char) -> bool {
        self.title.contains(character) || self.blocks.iter().any(|it| it.contains(character))
    }
}

impl Block {
    pub(super) fn plain(text: &str) -> Self {
        Self::Paragraph(Paragraph { prose: Prose::plain(text), ..Paragraph::default() })
    }

    /// Whether `character` occurs in it.
    pub(super) fn contains(&self, character: char) -> bool {
        match self {
            Self::Heading(_, prose) | Self::Paragraph(Paragraph { prose, .. }) => {
                prose.text.contains(character)
            }
            Self::Picture(_) | Self::Divider => false,
        }
    }
}
