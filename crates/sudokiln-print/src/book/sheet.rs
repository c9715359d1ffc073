//! The top of a loose page: the blanks to fill in, the title and the rules.

use super::setting::{Setting, shorten};
use super::summary::{SheetRules, Summary};
use super::{Style, prose, rules, teaching};
use crate::draw::FINEST;
use crate::scene::{Anchor, Colour, Look, Path, Pen, Scene};
use crate::text::{LEADING, Measure, paragraph};

/// The top of a loose page.
#[derive(Clone)]
pub(super) struct Head {
    pub(super) scene: Scene,
    /// The baseline of the title's first line, at whose end a class set numbers the sheet.
    baseline: f32,
}

/// The height of a capital above the baseline, in ems.
const CAPITAL: f32 = 0.73;

fn sheet_name(setting: &Setting, sheet: usize) -> String {
    setting.words().say("sheet", &[("number", &sheet)])
}

impl Head {
    /// A head with only the title. A page that `is_for_pupils` has the blanks to fill in above it.
    pub(super) fn titled(
        setting: &Setting,
        title: &str,
        is_for_pupils: bool,
        measure: &mut dyn Measure,
    ) -> Self {
        let (mut scene, size) = (setting.block(), setting.body());
        let usual: &[_] = if setting.style == Style::Worksheet { &["name", "date"] } else { &[] };
        let fields = setting.design.fields.as_ref().map_or(usual, |fields| &fields.0);
        if is_for_pupils && !fields.is_empty() {
            scene.stack(size * 0.6, blanks(setting, fields, measure));
        }
        let number = setting.design.sheets.map(|last| sheet_name(setting, last.get()));
        let taken = number.map_or(0.0, |text| measure.width(&text, Look::bold(size)) + size);
        let (look, room) = (Look::bold(size * 1.8), (setting.width - taken).max(size));
        let baseline = scene.height + look.size * (LEADING + CAPITAL) / 2.0;
        scene.stack(
            0.0,
            Scene { width: setting.width, ..paragraph(title, look, Anchor::Start, room, measure) },
        );
        setting.underline(&mut scene, Pen::solid(Colour::BLACK, 1.0));
        Self { scene, baseline }
    }

    /// The head of a page of puzzles. If `examples` is given, the rules have examples of that side.
    pub(super) fn of_puzzles(
        setting: &Setting,
        section: &Summary,
        examples: Option<f32>,
        measure: &mut dyn Measure,
    ) -> Self {
        let (design, size) = (&setting.design, setting.small());
        let mut head = Self::titled(setting, &title(setting, section), true, measure);
        let credits = [&section.title, &design.subtitle, &design.author];
        let credits: Vec<_> =
            credits.iter().map(|it| it.trim()).filter(|it| !it.is_empty()).collect();
        // The rules of an ordinary Sudoku are stated only on a worksheet, and not in a lesson.
        let is_unusual = section.kinds.iter().any(|it| it.size > 9 || !it.variants.is_empty())
            || !section.is_numeric();
        let has_rules = is_unusual || setting.style == Style::Worksheet && section.lesson.is_none();
        let task = section.lesson.map(|technique| teaching::task(setting, technique));
        let blocks = [
            setting.paragraph(&credits.join(" · "), Look::bold(size), measure),
            prose::column(setting, &section.intro, Look::regular(size), setting.width, measure),
            if has_rules && section.sheet_rules != SheetRules::Omitted {
                rules::in_brief(setting, section, examples, measure)
            } else {
                setting.block()
            },
            setting.paragraph(&task.unwrap_or_default(), Look::regular(size), measure),
            setting.paragraph(&design.imprint, Look::soft(size), measure),
        ];
        for block in blocks.into_iter().filter(|block| block.height > 0.0) {
            head.scene.stack(-0.5 * size, block);
            head.scene.height += size;
        }
        head
    }

    /// Draws the head. In a class set it shows the number of the `sheet`, counted from 1.
    pub(super) fn on(&self, setting: &Setting, sheet: Option<usize>) -> Scene {
        let (mut scene, look) = (self.scene.clone(), Look::bold(setting.body()));
        let at = (setting.width, self.baseline - look.size * CAPITAL / 2.0);
        scene.text(
            sheet.map(|it| sheet_name(setting, it)).unwrap_or_default(),
            at,
            Anchor::End,
            look,
        );
        scene
    }
}

/// The title of a section's sheets. That of a lesson is by default its technique.
pub(super) fn title(setting: &Setting, section: &Summary) -> String {
    let technique = section.lesson.filter(|_| setting.design.title.trim().is_empty());
    technique.map_or(setting.title(), |it| setting.design.lang.technique_name(it)).to_owned()
}

/// Draws each field as a word and a line to write on, in as few rows as leave room to write.
fn blanks(setting: &Setting, fields: &[&str], measure: &mut dyn Measure) -> Scene {
    let (look, mut scene) = (Look::regular(setting.body()), setting.block());
    let (size, words) = (look.size, setting.words());
    let mut blank = |field: &&str| {
        let word = shorten(words.get(field), look, setting.width * 0.6, measure);
        let ems = match *field {
            "name" => 10.0,
            "date" => 5.0,
            _ => 3.5,
        };
        Blank { word_width: measure.width(&word, look) + size / 2.0, word, line: ems * size }
    };
    let all: Vec<_> = fields.iter().map(&mut blank).collect();
    let width =
        |row: &[Blank]| row.iter().map(|it| it.word_width + it.line + size).sum::<f32>() - size;
    let fits = |&count: &usize| all.chunks(count).all(|row| width(row) <= setting.width);
    let mut counts = (1..=all.len()).map(|rows| all.len().div_ceil(rows));
    for row in all.chunks(counts.find(fits).unwrap_or(1)) {
        let lines: f32 = row.iter().map(|blank| blank.line).sum();
        let (stretch, mut x) = (1.0 + (setting.width - width(row)) / lines, 0.0);
        let (y, under) = (scene.height + 0.7 * size, scene.height + 1.2 * size);
        for Blank { word, word_width, line } in row {
            scene.text(word, (x, y), Anchor::Start, look);
            let (from, to) = (x + word_width, x + word_width + line * stretch);
            scene.stroke(Path::line((from, under), (to, under)), Pen::solid(Colour::BLACK, FINEST));
            x = to + size;
        }
        scene.height += size * 2.4;
    }
    scene
}

struct Blank {
    word: String,
    word_width: f32,
    /// The least length of its line.
    line: f32,
}
