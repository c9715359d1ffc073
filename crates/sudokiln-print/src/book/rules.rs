//! The rules of a book's puzzles, in words and small figures.

use std::collections::BTreeSet;

use sudokiln::{Cage, Cell, Digit, Grid, House, HouseKind, Rules, Variant};

use super::Answers;
use super::setting::Setting;
use super::summary::Summary;
use super::words::{Words, fill};
use crate::draw::Board;
use crate::scene::{Anchor, Colour, Look, Scene};
use crate::text::{Measure, paragraph};

/// The figure of a jigsaw.
const REGIONS: &[u8; 36] = b"000111002211032221333244355444355554";

/// The figure of a killer: a finished grid, and each cell's cage.
const KILLER: (&str, &[u8; 16]) = ("1342243132144123", b"0011203323445554");

/// The rules in one paragraph, for the top of a sheet.
pub(super) fn in_brief(puzzles: &Summary, words: &Words) -> String {
    let variants = puzzles.variants().into_iter().filter(|&variant| variant != Variant::Jigsaw);
    let variants = variants.map(|variant| variant_rule(variant, puzzles, words));
    [basic_rule(puzzles, words)].into_iter().chain(variants).collect::<Vec<_>>().join(words.space)
}

fn basic_rule(puzzles: &Summary, words: &Words) -> String {
    let sizes: BTreeSet<_> = puzzles.kinds.iter().map(|kind| kind.size).collect();
    let digits = match sizes.first() {
        Some(&size) if sizes.len() == 1 => digits(size, words),
        _ => words.any_digit.to_owned(),
    };
    let has_jigsaw = puzzles.variants().contains(&Variant::Jigsaw);
    fill(words.rule, &[&words.box_and_region[usize::from(has_jigsaw)], &digits])
}

fn digits(size: usize, words: &Words) -> String {
    let text = match size {
        ..=9 => words.digits,
        10 => words.digits_and_letter,
        _ => words.digits_and_letters,
    };
    fill(text, &[&Digit::new(size as u8).map_or('?', Digit::symbol)])
}

fn variant_rule(variant: Variant, puzzles: &Summary, words: &Words) -> String {
    let adds_letters = puzzles.kinds.iter().any(|kind| kind.size > 9 && kind.has(Variant::Killer));
    match variant {
        Variant::Killer if adds_letters => {
            [words.variant_rule(variant), words.letter_values].join(words.space)
        }
        _ => words.variant_rule(variant).to_owned(),
    }
}

/// The rules that all puzzles share, as blocks that a page break may come between.
pub(super) fn basics(
    setting: &Setting<'_>,
    puzzles: &Summary,
    measure: &mut dyn Measure,
) -> Vec<Scene> {
    let (words, look) = (setting.words, Look::regular(setting.body()));
    let mut rule = vec![basic_rule(puzzles, words)];
    let sizes: BTreeSet<_> = puzzles.kinds.iter().map(|it| (it.size, it.dimensions())).collect();
    if sizes.len() > 1 {
        rule.extend(
            sizes.iter().map(|(size, name)| fill(words.size_uses, &[name, &digits(*size, words)])),
        );
    }
    let mut opening = setting.heading(words.how_to_play, measure);
    opening.stack(0.0, setting.paragraph(&rule.join(words.space), look, measure));
    let mut blocks = vec![opening];
    blocks.extend(house_figures(setting, puzzles, measure));
    let has_answers = setting.design.answers != Answers::None;
    let promise =
        [words.promise, if has_answers { words.answer_key } else { "" }].join(words.space);
    blocks.extend([words.advice, &promise].map(|text| setting.paragraph(text, look, measure)));
    blocks
}

/// The rules of the variants that the book has, as blocks under a heading.
pub(super) fn variations(
    setting: &Setting<'_>,
    puzzles: &Summary,
    measure: &mut dyn Measure,
) -> Vec<Scene> {
    let mut blocks = Vec::new();
    for variant in puzzles.variants() {
        let mut block = setting.block();
        if blocks.is_empty() {
            block.stack(0.0, setting.heading(setting.words.variations, measure));
        }
        let rule = variant_rule(variant, puzzles, setting.words);
        block.stack(setting.body() * 0.3, variant_block(setting, variant, &rule, measure));
        blocks.push(block);
    }
    blocks
}

/// A row, a column and a box, in the book's largest grid up to 9x9.
fn house_figures(
    setting: &Setting<'_>,
    puzzles: &Summary,
    measure: &mut dyn Measure,
) -> Option<Scene> {
    let mut boxed = puzzles.kinds.iter().rev().filter(|kind| kind.size <= 9);
    let rules = boxed.find_map(|kind| Rules::classic(kind.size).ok()).unwrap_or_default();
    let (column, look) = (setting.width / 3.0, Look::soft(setting.small()));
    let side = column * 0.84;
    let mut scene = setting.block();
    let kinds = [HouseKind::Row, HouseKind::Column, HouseKind::Box];
    for (at, (kind, name)) in kinds.into_iter().zip(setting.words.row_column_box).enumerate() {
        let cells = rules.house_cells(House { kind, index: 1 });
        let grid = Grid::empty(rules.clone());
        let mut board = Board::new(&grid);
        board.evidence.tints.extend(cells.iter().map(|&cell| (cell, Colour::grey(190))));
        let mut figure = Scene::new(column, 0.0);
        figure.stack(look.size * 0.3, board.draw(side));
        figure.stack(look.size * 0.3, paragraph(name, look, Anchor::Middle, column, measure));
        scene.height = scene.height.max(figure.height);
        scene.place(figure, (at as f32 * column, 0.0));
    }
    (side > 4.0 * rules.size() as f32).then_some(scene)
}

fn variant_block(
    setting: &Setting<'_>,
    variant: Variant,
    rule: &str,
    measure: &mut dyn Measure,
) -> Scene {
    let size = setting.body();
    let side = (setting.width * 0.3).min(setting.height * 0.195);
    let (left, language) = (side + size * 1.4, setting.design.lang);
    let heading = fill(setting.words.variant_heading, &[&language.variant_name(variant)]);
    let mut text = Scene::new(setting.width - left, 0.0);
    for (words, look) in [(&*heading, Look::bold(size * 1.1)), (rule, Look::regular(size))] {
        text.stack(0.0, paragraph(words, look, Anchor::Start, text.width, measure));
    }
    let mut scene = Scene::new(setting.width, text.height.max(side));
    let top = (scene.height - text.height) / 2.0;
    scene.place(text, (left, top));
    if let Some(example) = example(variant) {
        scene.place(Board::new(&example).draw(side), (0.0, 0.0));
    }
    scene
}

fn example(variant: Variant) -> Option<Grid> {
    let builder = Rules::builder().variant(variant);
    match variant {
        Variant::Jigsaw => builder.size(6).regions(*REGIONS).build().ok().map(Grid::empty),
        Variant::Killer => {
            let (line, labels) = KILLER;
            let cage = |label: &u8| {
                let cells = (0..labels.len()).filter(|&at| labels[at] == *label);
                let sum = cells.clone().map(|at| u32::from(line.as_bytes()[at] - b'0')).sum();
                Cage { sum, cells: cells.map(Cell::new).collect() }
            };
            let cages = labels.iter().collect::<BTreeSet<_>>().into_iter().map(cage);
            Grid::from_line(builder.size(4).cages(cages).build().ok()?, line).ok()
        }
        _ => builder.size(9).build().ok().map(Grid::empty),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_variant_has_an_example_that_keeps_its_rules() {
        for &variant in Variant::ALL {
            let example = example(variant).unwrap();
            assert_eq!(example.rules().variants(), [variant]);
            assert_eq!(example.clashes(), []);
        }
    }
}
