//! The front matter of a book: title page, imprint, contents and rules.

use super::rules;
use super::setting::{HAIRLINE, LARGE, Setting, shorten};
use super::summary::Summary;
use super::words::fill;
use crate::PrintError;
use crate::scene::{Anchor, Colour, Look, Path, Pen, Scene};
use crate::text::{Measure, is_wide, paragraph, wrap};

/// A page before the puzzles.
#[derive(Clone)]
pub(super) struct Leaf {
    pub(super) block: Scene,
    pub(super) is_numbered: bool,
    pub(super) bookmark: Option<&'static str>,
}

/// A line of the contents.
pub(super) struct Part {
    pub(super) name: String,
    pub(super) detail: String,
    /// Counted from 0 at the first page of puzzles.
    pub(super) offset: usize,
}

/// The title page and all after it up to the puzzles.
pub(super) fn leaves(
    setting: &Setting<'_>,
    puzzles: &Summary,
    parts: &[Part],
    has_contents: bool,
    measure: &mut dyn Measure,
) -> Result<Vec<Leaf>, PrintError> {
    let words = setting.words;
    let plain = |block| Leaf { block, is_numbered: false, bookmark: None };
    let rules = rule_pages(setting, puzzles, measure)?;
    // The length of the contents does not depend on the page numbers in it.
    let mut contents = |rules_page, first_page| match has_contents {
        true => {
            let lines = contents(setting, parts, rules_page, first_page, measure);
            flow(setting, lines, 0.0, words.contents)
        }
        false => Ok(Vec::new()),
    };
    let length = contents(0, 0)?.len();
    // The contents begin on the right, after the back of the title page.
    let rules_page = 2 + usize::from(has_contents) + length;
    let contents = contents(rules_page, rules_page + rules.len())?;

    let mut leaves = vec![plain(title_page(setting, puzzles, measure)?)];
    if has_contents {
        leaves.push(plain(imprint(setting, measure)?));
    }
    leaves.extend(contents.into_iter().chain(rules));
    Ok(leaves)
}

/// One page if all the rules fit on it. Otherwise the variants begin a page of their own.
fn rule_pages(
    setting: &Setting<'_>,
    puzzles: &Summary,
    measure: &mut dyn Measure,
) -> Result<Vec<Leaf>, PrintError> {
    let (words, gap) = (setting.words, setting.body());
    let basics = rules::basics(setting, puzzles, measure);
    let variations = rules::variations(setting, puzzles, measure);
    let together = flow(setting, [&basics[..], &variations].concat(), gap, words.how_to_play)?;
    if together.len() == 1 {
        return Ok(together);
    }
    let basics = flow(setting, basics, gap, words.how_to_play)?;
    Ok([basics, flow(setting, variations, gap, words.variations)?].concat())
}

/// Fills pages with blocks.
fn flow(
    setting: &Setting<'_>,
    blocks: Vec<Scene>,
    gap: f32,
    bookmark: &'static str,
) -> Result<Vec<Leaf>, PrintError> {
    let mut leaves: Vec<Leaf> = Vec::new();
    for block in blocks {
        let bookmark = leaves.is_empty().then_some(bookmark);
        match leaves.last_mut() {
            _ if block.height > setting.height => {
                return Err(PrintError::NoRoom { part: "front matter" });
            }
            Some(last) if last.block.height + gap + block.height <= setting.height => {
                last.block.stack(gap, block);
            }
            _ => leaves.push(Leaf { block, is_numbered: true, bookmark }),
        }
    }
    Ok(leaves)
}

fn title_page(
    setting: &Setting<'_>,
    puzzles: &Summary,
    measure: &mut dyn Measure,
) -> Result<Scene, PrintError> {
    let (design, width, unit) = (setting.design, setting.width, setting.body());
    let title_look = title_look(setting, measure);
    let subtitle = match design.subtitle.trim() {
        "" => description(setting, puzzles),
        subtitle => subtitle.to_owned(),
    };
    let size = if design.large_print { LARGE * 1.15 } else { unit * 1.3 };
    let mut centred = |text: &str, look| balanced(text, look, width, measure);
    let mut group = centred(setting.title(), title_look);
    group.stack(unit * 0.6, centred(&subtitle, Look::soft(size)));
    group.stack(setting.height * 0.07, ornament(width.min(setting.height) * 0.3));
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

/// Centred lines of about equal length.
fn balanced(text: &str, look: Look, width: f32, measure: &mut dyn Measure) -> Scene {
    let shape = |lines: Vec<String>| (lines.len(), latin_words(&lines.join(" ")).count());
    let widest = shape(wrap(text, look, width, measure));
    let narrower = (8..20).map(|twentieths| width * twentieths as f32 / 20.0);
    let mut alike = narrower.filter(|&width| shape(wrap(text, look, width, measure)) == widest);
    let narrowest = alike.next().unwrap_or(width);
    let mut scene = Scene::new(width, 0.0);
    scene.stack(0.0, paragraph(text, look, Anchor::Middle, narrowest, measure));
    scene
}

/// The words that must not be broken.
fn latin_words(text: &str) -> impl Iterator<Item = &str> {
    text.split_whitespace().filter(|word| !word.contains(is_wide))
}

/// The largest type, within reason, that sets the title in three lines and breaks no word.
fn title_look(setting: &Setting<'_>, measure: &mut dyn Measure) -> Look {
    let (title, width) = (setting.title(), setting.width);
    let mut look = Look::bold(width.min(setting.height) * 0.105);

    while look.size > setting.body() * 1.5 {
        let are_whole = latin_words(title).all(|word| measure.width(word, look) <= width);
        if are_whole && wrap(title, look, width, measure).len() <= title.lines().count().max(3) {
            break;
        }
        look.size *= 0.92;
    }
    look
}

/// Such as "120 puzzles · Easy to Hard".
fn description(setting: &Setting<'_>, puzzles: &Summary) -> String {
    let words = setting.words;
    let count = if puzzles.count == 1 { words.one_puzzle } else { words.puzzle_count };
    let mut parts = vec![fill(count, &[&puzzles.count])];
    let names: Vec<_> =
        puzzles.levels.iter().map(|&it| setting.design.lang.difficulty_name(it)).collect();
    match names[..] {
        [] => {}
        [only] => parts.push(only.to_owned()),
        [first, .., last] => parts.push(fill(words.level_range, &[&first, &last])),
    }
    parts.extend(setting.design.large_print.then(|| words.large_print.to_owned()));
    parts.join(" · ")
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
fn imprint(setting: &Setting<'_>, measure: &mut dyn Measure) -> Result<Scene, PrintError> {
    let look = Look::regular(setting.small());
    let text = setting.paragraph(setting.design.imprint.trim(), look, measure);
    if text.height > setting.height {
        return Err(PrintError::NoRoom { part: "imprint" });
    }
    let mut page = setting.block();
    page.stack(setting.height - text.height, text);
    Ok(page)
}

fn contents(
    setting: &Setting<'_>,
    parts: &[Part],
    rules_page: usize,
    first_page: usize,
    measure: &mut dyn Measure,
) -> Vec<Scene> {
    let mut lines = vec![setting.heading(setting.words.contents, measure)];
    lines.push(contents_line(setting, setting.words.how_to_play, "", rules_page, measure));
    for Part { name, detail, offset } in parts {
        lines.push(contents_line(setting, name, detail, first_page + offset, measure));
    }
    lines
}

fn contents_line(
    setting: &Setting<'_>,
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
