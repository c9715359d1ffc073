//! The rules of a book's puzzles, in words and small figures.

use sudokiln::figure::{Example, Figure, PieceKind};
use sudokiln::{Digit, Grid, House, HouseKind, Rules, Variant};

use super::Answers;
use super::flow::Piece;
use super::prose;
use super::rich_text::{Emphasis, Prose};

use super::setting::Setting;
use super::summary::{SheetRules, Summary};
use super::words::Words;
use crate::Symbols;
use crate::draw::{Board, Frame, LEAST_TYPE, span};
use crate::scene::{Anchor, Colour, Look, Path, Pen, Scene};
use crate::symbols::{DIGITS, Set};
use crate::text::{Measure, is_wide, paragraph};

/// The rules for the top of a sheet, with a paragraph for each variant. An example of each, of side
/// `examples`, stands beside them or, if that would leave the text too narrow, under them.
pub(super) fn in_brief(
    setting: &Setting,
    puzzles: &Summary,
    examples: Option<f32>,
    measure: &mut dyn Measure,
) -> Scene {
    let (words, variants, size) = (setting.words(), puzzles.variants(), setting.small());
    let least = variants.iter().map(|&variant| legible_side(variant)).fold(0.0, f32::max);
    // Small print needs larger examples, which still shrink in step with the others.
    let side = examples.map(|side| side * (least / 108.0).clamp(1.0, 1.4));
    let (stride, count) = (side.unwrap_or(0.0) + 1.6 * size, variants.len() as f32);
    let is_beside = side.is_some() && count * stride < setting.width * 0.55;
    let width = if is_beside { setting.width - count * stride } else { setting.width };

    let (mut scene, look) = (Scene::new(width, 0.0), Look::regular(size));
    let mut opening = vec![basic_rule(puzzles, words)];
    let is_terse = puzzles.sheet_rules == SheetRules::Terse;
    let joined = variants.iter().filter(|_| is_terse);
    opening.extend(joined.flat_map(|&variant| variant_rule(variant, puzzles, words)));
    scene.stack(0.0, paragraph(&words.join(&opening), look, Anchor::Start, width, measure));
    legends(setting, puzzles, width).for_each(|legend| scene.stack(0.4 * size, legend));
    for &variant in variants.iter().filter(|_| !is_terse) {
        let mut prose = Prose::default();
        prose.push(
            &format!("{}  ", words.variant(variant)),
            Emphasis { is_bold: true, ..Emphasis::default() },
        );
        prose.push(&words.join(&variant_rule(variant, puzzles, words)), Emphasis::default());
        scene.height += 0.4 * size;
        prose.lines(look, width, measure).into_iter().for_each(|line| scene.stack(0.0, line));
    }
    scene.width = setting.width;
    let Some(side) = side else { return scene };

    let mut corner =
        if is_beside { (width + stride - side, 0.0) } else { (0.0, scene.height + size) };
    for &variant in &variants {
        let name = if count > 1.0 { words.variant(variant) } else { words.get("example") };
        let mut block = Scene::new(side, 0.0);
        block.stack(0.0, example(setting, variant, puzzles, side));
        block.stack(0.2 * size, paragraph(name, Look::soft(size), Anchor::Middle, side, measure));
        if corner.0 + side > setting.width + 1.0 {
            corner = (0.0, scene.height + 0.6 * size);
        }
        scene.height = scene.height.max(corner.1 + block.height);
        scene.place(block, corner);
        corner.0 += stride;
    }
    scene
}

/// The least side at which all the type in a variant's example can be read.
fn legible_side(variant: Variant) -> f32 {
    let Example { figure, grid, .. } = Example::of(variant);
    let labels = figure.pieces.iter().filter_map(|piece| match piece.kind {
        PieceKind::Label { size, .. } => Some(size),
        _ => None,
    });
    let least = labels.chain((grid.clues() > 0).then_some(figure.digit.size)).reduce(f32::min);
    // Drawing enlarges small labels by up to a sixth, so the example can be that much smaller.
    least.map_or(0.0, |size| 3.0 + span(figure) * LEAST_TYPE / size / 1.16)
}

fn example(setting: &Setting, variant: Variant, puzzles: &Summary, side: f32) -> Scene {
    if let Some(rules) = puzzles.own_layout.as_ref().filter(|_| variant == Variant::Overlap) {
        return layout_example(setting, rules, side);
    }
    let Example { grid, figure, .. } = Example::of(variant);
    let first = puzzles.alphabets.first().map(|(_, symbols)| symbols);
    let shared = first.filter(|&first| puzzles.alphabets.iter().all(|(_, other)| other == first));
    let symbols = shared.filter(|it| it.check_rules(grid.rules()).is_ok()).unwrap_or(&DIGITS);
    Board { symbols, ..Board::new(grid, figure, setting.finish) }.draw(side)
}

/// The user's own layout of overlapping grids, with the first one outlined.
fn layout_example(setting: &Setting, rules: &Rules, side: f32) -> Scene {
    let (grid, figure) = (Grid::empty(rules.clone()), Figure::of(rules));
    let mut scene = Board::new(&grid, &figure, setting.finish).draw(side);
    let frame = Frame::new(&figure, side, setting.finish);
    let [row, column] = rules.grids().first().copied().unwrap_or_default();
    let (corner, length) =
        (frame.point((column as f32, row as f32)), rules.size() as f32 * frame.cell);
    scene.stroke(Path::rectangle(corner, length, length), Pen::solid(Colour::BLACK, 3.0));
    scene
}

/// The rule of rows, columns and boxes, with the symbols of each size of grid.
fn basic_rule(puzzles: &Summary, words: Words<'_>) -> String {
    let mut alphabets: Vec<_> = puzzles.alphabets.iter().collect();
    alphabets.sort_by_key(|(size, _)| *size);
    let symbols = match alphabets[..] {
        [(size, symbols)] => symbols_name(*size, symbols, words),
        _ => worded(words.get("any-digit"), puzzles, words),
    };
    let lacks_boxes = |variant| Example::of(variant).grid.rules().box_shape().is_none();
    let region = if puzzles.variants().into_iter().any(lacks_boxes) { "region" } else { "box" };
    // Chinese sets a space between digits and characters, but none before its full stop.
    let is_spaced = words.get("rule").ends_with(is_wide) && !symbols.ends_with(is_wide);
    let symbols = if is_spaced { symbols + " " } else { symbols };
    let mut sentences =
        vec![words.say("rule", &[("region", &words.get(region)), ("symbols", &symbols)])];
    for (size, symbols) in alphabets.iter().filter(|_| alphabets.len() > 1) {
        let (name, symbols) = (format!("{size}×{size}"), symbols_name(*size, symbols, words));
        let is_alone = alphabets.iter().filter(|(other, _)| other == size).count() == 1;
        let label = if is_alone { "size-uses" } else { "size-may-use" };
        sentences.push(words.say(label, &[("size", &name), ("symbols", &symbols)]));
    }
    let mut lettered =
        puzzles.kinds.iter().filter(|it| alphabets.contains(&&(it.size, DIGITS.clone())));
    sentences.extend(
        lettered.find_map(|it| words.letter_values(it.size, &it.variants)).map(str::to_owned),
    );
    words.join(&sentences)
}

fn symbols_name(size: usize, symbols: &Symbols, words: Words<'_>) -> String {
    let last_digit = Digit::new(size as u8).map_or('?', Digit::symbol);
    match (&symbols.0, size) {
        (Set::Digits | Set::Numbers, ..=9) => words.say("digits", &[("last", &size)]),
        (Set::Digits, 10) => words.say("digits-and-letter", &[("last", &last_digit)]),
        (Set::Digits, _) => words.say("digits-and-letters", &[("last", &last_digit)]),
        (Set::Numbers, _) => words.say("numbers", &[("last", &size)]),
        (Set::Letters, _) => words.say("letters", &[("last", &char::from(b'A' + size as u8 - 1))]),
        (Set::Word(letters), _) => words.say("word", &[("word", &String::from_iter(&letters[..]))]),
        (Set::Shapes, _) => words.get("shapes").to_owned(),
        (Set::Pictures(_), _) => words.get("pictures").to_owned(),
    }
}

/// A row for each set of shapes or pictures.
fn legends(setting: &Setting, puzzles: &Summary, width: f32) -> impl Iterator<Item = Scene> {
    let drawn = puzzles.alphabets.iter().filter(|(_, symbols)| symbols.are_drawn());
    drawn.map(move |(size, symbols)| {
        let (mut scene, body) = (Scene::new(width, 0.0), setting.body());
        let name = (puzzles.alphabets.len() > 1).then(|| format!("{size}×{size}"));
        let left = if name.is_some() { 3.6 * body } else { 0.0 };
        let step = (2.9 * body).min((width - left) / *size as f32);
        scene.height = 0.9 * step;
        scene.text(
            name.unwrap_or_default(),
            (0.0, scene.height / 2.0),
            Anchor::Start,
            Look::regular(setting.small()),
        );
        for digit in (1..=*size as u8).filter_map(Digit::new) {
            let at = (left + (f32::from(digit.get()) - 0.6) * step, scene.height / 2.0);
            setting.finish.symbol(
                (symbols, *size),
                digit,
                at,
                Look::regular(0.64 * step),
                &mut scene,
            );
        }
        scene
    })
}

/// A sentence about digits, in the terms of the puzzles' symbols.
fn worded(text: &str, puzzles: &Summary, words: Words<'_>) -> String {
    if puzzles.is_numeric() { text.to_owned() } else { words.about_symbols(text) }
}

/// The statements of a variant's rule, with the numbered notes last.
fn variant_rule(variant: Variant, puzzles: &Summary, words: Words<'_>) -> Vec<String> {
    let notes = puzzles.notes();
    let own = puzzles.sentences.iter().filter(|it| it.variant == variant).map(|it| it.text);
    let has_values = variant.reads_values();
    let general = own.clone().filter(|text| !notes.contains(text));
    let mut statements: Vec<_> = match words.own_rule(variant) {
        Some(rule) => vec![rule.to_owned()],
        None => general
            .map(|it| if has_values { it.to_owned() } else { worded(it, puzzles, words) })
            .collect(),
    };
    for (number, note) in (1..).zip(&notes).filter(|(_, note)| own.clone().any(|it| it == **note)) {
        statements.push(words.say("noted-rule", &[("number", &number), ("rule", note)]));
    }
    statements
}

/// The rules that all puzzles share.
pub(super) fn basics(
    setting: &Setting,
    puzzles: &Summary,
    measure: &mut dyn Measure,
) -> Vec<Piece> {
    let (words, size) = (setting.words(), setting.body());
    let mut pieces = vec![prose::heading(setting, words.get("how-to-play"), measure)];
    pieces.extend(prose::text(setting, &basic_rule(puzzles, words), measure));
    pieces.extend(legends(setting, puzzles, setting.width).map(|it| Piece::new(0.5 * size, it)));
    pieces.extend(house_figures(setting, puzzles, measure).map(|it| Piece::new(size, it)));
    let is_drawn = puzzles.alphabets.iter().any(|(_, symbols)| symbols.are_drawn());
    let has_bold_givens = setting.design.answers != Answers::None && !is_drawn;
    let key = has_bold_givens.then(|| worded(words.get("answer-key"), puzzles, words));
    let promise: Vec<_> = [words.get("promise").to_owned()].into_iter().chain(key).collect();
    for text in [worded(words.get("advice"), puzzles, words), words.join(&promise)] {
        pieces.extend(prose::text(setting, &text, measure));
    }
    pieces
}

/// The rules of the variants that the book has, under a heading.
pub(super) fn variations(
    setting: &Setting,
    puzzles: &Summary,
    measure: &mut dyn Measure,
) -> Vec<Piece> {
    let (variants, size) = (puzzles.variants(), setting.body());
    if variants.is_empty() {
        return Vec::new();
    }
    let mut pieces = vec![prose::heading(setting, setting.words().get("variations"), measure)];
    let least = variants.iter().map(|&variant| legible_side(variant)).fold(0.0, f32::max);
    let share = if setting.design.large_print { 0.55 } else { 0.36 };
    let side =
        (setting.width * share).min(setting.height * 0.7 * share).max(least).min(setting.width);
    for variant in variants {
        let gap = size * if pieces.len() == 1 { 0.8 } else { 1.9 };
        pieces.extend(variant_pieces(setting, variant, puzzles, (side, gap), measure));
    }
    pieces
}

/// A row, a column and a box, in the book's largest grid up to 9x9.
fn house_figures(setting: &Setting, puzzles: &Summary, measure: &mut dyn Measure) -> Option<Scene> {
    let mut boxed = puzzles.kinds.iter().rev().filter(|kind| kind.size <= 9);
    let rules = boxed.find_map(|kind| Rules::classic(kind.size).ok()).unwrap_or_default();
    let (column, look) = (setting.width / 3.0, Look::soft(setting.small()));
    let side = column * 0.84;
    let mut scene = setting.block();
    let kinds =
        [(HouseKind::Row, "a-row"), (HouseKind::Column, "a-column"), (HouseKind::Box, "a-box")];
    for (at, (kind, label)) in kinds.into_iter().enumerate() {
        let (grid, mut drawing) = (Grid::empty(rules.clone()), Figure::of(&rules));
        drawing.overlay(Figure::of_cells(&rules, rules.house_cells(House { kind, index: 1 })));
        let (board, name) =
            (Board::new(&grid, &drawing, setting.finish), setting.words().get(label));
        let mut figure = Scene::new(column, 0.0);
        figure.stack(look.size * 0.3, board.draw(side));
        figure.stack(look.size * 0.3, paragraph(name, look, Anchor::Middle, column, measure));
        scene.height = scene.height.max(figure.height);
        scene.place(figure, (at as f32 * column, 0.0));
    }
    (side > 4.0 * rules.size() as f32).then_some(scene)
}

/// A variant's name and a paragraph for each statement, beside its example or, on a narrow page,
/// above it.
fn variant_pieces(
    setting: &Setting,
    variant: Variant,
    puzzles: &Summary,
    (side, gap): (f32, f32),
    measure: &mut dyn Measure,
) -> Vec<Piece> {
    let (words, size) = (setting.words(), setting.body());
    let (picture, left) = (example(setting, variant, puzzles, side), side + size * 1.8);
    let is_beside = setting.width - left >= 13.0 * size;
    let mut text = Scene::new(if is_beside { setting.width - left } else { setting.width }, 0.0);
    let heading = words.say("variant-heading", &[("variant", &words.variant(variant))]);
    text.stack(
        0.0,
        paragraph(&heading, Look::bold(size * 1.15), Anchor::Start, text.width, measure),
    );
    for statement in variant_rule(variant, puzzles, words) {
        text.stack(
            0.45 * size,
            paragraph(&statement, Look::regular(size), Anchor::Start, text.width, measure),
        );
    }
    if !is_beside {
        return vec![Piece::kept(gap, text), Piece::new(0.8 * size, picture)];
    }
    let mut scene = Scene::new(setting.width, text.height.max(picture.height));
    scene.place(text, (left, -0.3 * size));
    let corner = ((side - picture.width) / 2.0, 0.0);
    scene.place(picture, corner);
    vec![Piece::new(gap, scene)]
}
