//! The pages of a book that hold little but names: title, imprint, contents, dedication and openers.

use super::contents::Logo;
use super::prose::{Block, Chapter, Paragraph, column};
use super::service::sharp_size;
use super::setting::{HAIRLINE, LARGE, Setting, shorten};
use super::summary::Summary;
use crate::PrintError;
use crate::scene::{Anchor, Colour, Look, Path, Pen, Scene};
use crate::text::{Measure, is_wide, paragraph, wrap};

pub(super) fn title_page(
    setting: &Setting,
    puzzles: &Summary,
    logo: Option<&Logo>,
    measure: &mut dyn Measure,
) -> Result<Scene, PrintError> {
    let (design, width, unit) = (&setting.design, setting.width, setting.body());
    let largest = Look::bold(width.min(setting.height) * 0.105);
    let title_look = title_look(setting.title(), largest, unit * 1.5, width, measure);
    let subtitle = match design.subtitle.trim() {
        "" => puzzles.description(design).join(" · "),
        subtitle => subtitle.to_owned(),
    };
    let size = if design.large_print { LARGE * 1.15 } else { unit * 1.3 };
    let mut centred = |text: &str, look| balanced(text, look, width, measure);
    let mut group = centred(setting.title(), title_look);
    group.stack(unit, short_rule(setting));
    group.stack(unit * 1.2, centred(&subtitle, Look::soft(size)));
    let side = width.min(setting.height) * 0.3;
    match logo {
        None => {}
        Some(Logo::Grid) => group.stack(setting.height * 0.07, ornament(side)),
        Some(Logo::Picture(image)) => {
            let (across, down) = sharp_size(image, (2.0 * side, side));
            let mut scene = Scene::new(across, down);
            scene.image(
                image.inked(setting.finish.has_colour_symbols),
                (across / 2.0, down / 2.0),
                (across, down),
            );
            group.stack(setting.height * 0.07, scene);
        }
    }
    let author = centred(design.author.trim(), Look::regular(size));
    let spare = setting.height - group.height - author.height;
    if spare < 0.0 {
        return Err(PrintError::NoRoom { part: "title" });
    }
    let mut page = setting.block();
    page.stack(spare * 0.36, group);
    page.stack(spare * 0.5, author);
    Ok(page)
}

/// The page that opens a section, with the numbers of its puzzles.
pub(super) fn opener(
    setting: &Setting,
    section: &Summary,
    numbers: &str,
    measure: &mut dyn Measure,
) -> Result<Scene, PrintError> {
    let (name, width, unit) = (section.name(setting.words()), setting.width, setting.body());
    let largest = Look::bold(width.min(setting.height) * 0.085);
    let mut group =
        balanced(&name, title_look(&name, largest, unit * 1.5, width, measure), width, measure);
    group.stack(unit, short_rule(setting));
    group.stack(unit * 1.2, balanced(numbers, Look::soft(unit * 1.2), width, measure));
    let narrow = width.min(28.0 * unit);
    group.stack(unit * 2.0, intro(setting, &section.intro, narrow, measure));
    if group.height > setting.height {
        return Err(PrintError::refused(
            "intro",
            "the intro does not fit on the page; use less text",
        )
        .in_section(section.section));
    }
    let mut page = setting.block();
    page.stack((setting.height - group.height) * 0.38, group);
    Ok(page)
}

/// The page of a few lines without a title, such as a dedication. It is `None` for any other chapter.
pub(super) fn dedication(
    setting: &Setting,
    chapter: &Chapter,
    measure: &mut dyn Measure,
) -> Option<Scene> {
    const MOST_BYTES: usize = 400;
    let length = |block: &Block| match block {
        Block::Paragraph(Paragraph { prose, depth: 0, .. }) => Some(prose.text.len()),
        _ => None,
    };
    let bytes: usize = chapter.blocks.iter().map(length).sum::<Option<_>>()?;
    if !chapter.title.is_empty() || bytes > MOST_BYTES {
        return None;
    }
    let text = intro(setting, &chapter.blocks, setting.width, measure);
    let (mut page, spare) = (setting.block(), setting.height - text.height);
    page.stack(0.3 * spare, text);
    (spare >= 0.0).then_some(page)
}

/// A few words on a page of their own. Plain paragraphs are centred, unless there are other blocks.
fn intro(setting: &Setting, blocks: &[Block], width: f32, measure: &mut dyn Measure) -> Scene {
    let (look, mut scene) = (Look::regular(setting.body()), Scene::new(width, 0.0));
    for block in blocks {
        let Block::Paragraph(Paragraph { prose, depth: 0, .. }) = block else {
            return column(setting, blocks, look, width, measure);
        };
        let gap = if scene.height > 0.0 { 0.7 * look.size } else { 0.0 };
        scene.stack(gap, prose.centred(look, width, measure));
    }
    scene
}

fn short_rule(setting: &Setting) -> Scene {
    let mut scene = Scene::new(setting.width * 0.14, 1.5);
    scene.stroke(Path::line((0.0, 0.75), (scene.width, 0.75)), Pen::solid(Colour::BLACK, 1.5));
    scene
}

/// Centred lines of about equal length.
pub(super) fn balanced(text: &str, look: Look, width: f32, measure: &mut dyn Measure) -> Scene {
    let shape = |lines: Vec<String>| (lines.len(), latin_words(&lines.join(" ")).count());
    let widest = shape(wrap(text, look, width, measure));
    let narrower = (8..20).map(|twentieths| width * twentieths as f32 / 20.0);
    let mut alike = narrower.filter(|&width| shape(wrap(text, look, width, measure)) == widest);
    let narrowest = alike.next().unwrap_or(width);
    let mut scene = Scene::new(width, 0.0);
    scene.stack(0.0, paragraph(text, look, Anchor::Middle, narrowest, measure));
    scene
}

/// The words that a line break must not divide, which are all but the Chinese ones.
fn latin_words(text: &str) -> impl Iterator<Item = &str> {
    text.split_whitespace().filter(|word| !word.contains(is_wide))
}

/// The largest type from `look` down to `least` that sets `title` in three lines and breaks no word.
pub(super) fn title_look(
    title: &str,
    mut look: Look,
    least: f32,
    width: f32,
    measure: &mut dyn Measure,
) -> Look {
    while look.size > least {
        let are_whole = latin_words(title).all(|word| measure.width(word, look) <= width);
        if are_whole && wrap(title, look, width, measure).len() <= title.lines().count().max(3) {
            break;
        }
        look.size *= 0.92;
    }
    Look { size: look.size.max(least), ..look }
}

/// One box of a grid, with some of its cells inked.
fn ornament(side: f32) -> Scene {
    const INKS: [u8; 9] = [0, 255, 205, 255, 130, 255, 205, 255, 0];
    let pen = Pen::solid(Colour::BLACK, side * 0.012);
    let (step, mut scene) = (side / 3.0, Scene::new(side, side));
    for (at, ink) in INKS.into_iter().enumerate() {
        let corner = |place: usize| (place as f32 + 0.06) * step;
        let square = Path::rectangle((corner(at % 3), corner(at / 3)), step * 0.88, step * 0.88);
        scene.fill(square.clone(), Colour::grey(ink));
        scene.stroke(square, pen);
    }
    scene
}

/// The back of the title page, with its text at the foot.
pub(super) fn imprint(setting: &Setting, measure: &mut dyn Measure) -> Result<Scene, PrintError> {
    let look = Look::regular(setting.small());
    let text = setting.paragraph(setting.design.imprint.trim(), look, measure);
    if text.height > setting.height {
        return Err(PrintError::NoRoom { part: "imprint" });
    }
    let mut page = setting.block();
    page.stack(setting.height - text.height, text);
    Ok(page)
}

pub(super) fn contents_line(
    setting: &Setting,
    name: &str,
    detail: &str,
    page: usize,
    measure: &mut dyn Measure,
) -> Scene {
    let (width, size) = (setting.width, setting.body());
    let (look, soft) = (Look::bold(size * 1.05), Look::soft(setting.small()));
    let room = width - 4.0 * size;
    let mut line = setting.block();
    line.height = size * 0.6;
    line.text(page, (width, line.height + look.size * 0.7), Anchor::End, Look::regular(look.size));
    for (text, look) in [(name, look), (&shorten(detail, soft, room, measure), soft)] {
        let text = paragraph(text, look, Anchor::Start, room, measure);
        line.stack(0.0, Scene { width, ..text });
    }
    line.height += size * 0.6;
    line.stroke(Path::line((0.0, line.height), (width, line.height)), HAIRLINE);
    line.height += HAIRLINE.width;
    line
}
