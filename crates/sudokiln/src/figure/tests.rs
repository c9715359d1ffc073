//! Figures of every rule, with no list to keep. Each rule's snapshot lies in its own folder.

use std::collections::BTreeSet;

use super::*;
use crate::explain::{Language, explain};
use crate::game::{Action, Game};
use crate::generate::{Generator, Request};
use crate::model::{Field, Form};
use crate::results::Position;
use crate::rule::conformance::sample;
use crate::solve::{Count, count};
use crate::technique::teaching::samples::{examples, search};
use crate::technique::{Board, Step, Technique};
use crate::{Difficulty, Digit, Limit, Mark, MarkKind, Variant};

/// A mark of `kind` on a 6x6 grid, and another with its optional field if it has one.
fn marks_of(kind: MarkKind) -> Vec<Rules> {
    let spec = kind.variant().rule().spec(kind);
    let cells: &[usize] = match spec.form {
        Form::Cell => &[7],
        Form::Edge | Form::DirectedEdge => &[7, 8],
        Form::Corner => &[7, 8, 13, 14],
        Form::Outline => &[7, 8, 14],
        Form::Shaded => &[0, 1, 2, 6, 7, 12],
        Form::Line | Form::DirectedLine | Form::Path | Form::Arrow => &[7, 8, 9, 16],
        Form::OutsideLine => &[6, 7, 8, 9, 10, 11],
        Form::OutsideDiagonal => &[3, 10, 17],
    };
    let mut plain = Mark::new(kind, cells.iter().copied().map(Cell::new));
    match spec.required {
        Some(Field::Digits) => plain.digits = [0, 1, 4].map(Digit::from_index).to_vec(),
        Some(Field::Copy) => plain.copy = cells.iter().map(|cell| Cell::new(cell + 21)).collect(),
        _ => {}
    }
    let rules = |mark| Rules::builder().size(6).marks([mark]).build().ok();
    let valued = (4..30).find_map(|value| rules(plain.clone().with_value(value)));
    let with_bulb = rules(Mark { bulb: Some(2), ..plain.clone() });
    [rules(plain), valued, with_bulb].into_iter().flatten().collect()
}

fn listing(figure: &Figure, is_listed: impl Fn(&Piece) -> bool) -> String {
    let pieces = figure.pieces.iter().filter(|piece| is_listed(piece));
    pieces.map(|piece| serde_json::to_string(piece).unwrap() + "\n").collect()
}

/// What a rule draws beyond the lines of the grid.
fn drawing(rules: &Rules) -> String {
    let figure = Figure::of(rules);
    let head = format!("margins {:?}, first note {:?}\n", figure.margins, figure.notes[0].at);
    head + &listing(&figure, |piece| piece.layer != Layer::Grid)
}

#[test]
fn each_rule_is_drawn_as_in_its_snapshot() {
    for &variant in crate::rule::conformance::single_grid_rules() {
        let mut all: Vec<_> = variant.mark_kinds().into_iter().flat_map(marks_of).collect();
        all.extend(Rules::builder().variant(variant).build().ok().filter(|_| all.is_empty()));
        all.retain(|rules| rules.has(variant));
        all.retain(|rules| Figure::of(rules).pieces.iter().any(|it| it.layer != Layer::Grid));
        if !all.is_empty() {
            let folder = format!("../rule/{}", variant.name().replace('-', "_"));
            let drawings: Vec<_> = all.iter().map(drawing).collect();
            insta::with_settings!({
                snapshot_path => folder, prepend_module_to_snapshot => false, omit_expression => true,
            }, { insta::assert_snapshot!("figure", drawings.join("\n")) });
        }
    }
}

#[test]
fn every_mark_and_unusual_value_differs_from_the_others_without_colour() {
    let mut seen = BTreeSet::new();
    for rules in MarkKind::ALL.iter().flat_map(|&kind| marks_of(kind)) {
        let hues = [PieceRole::FirstHue, PieceRole::SecondHue, PieceRole::ThirdHue];
        let mut figure = Figure::of(&rules);
        assert!(figure.pieces.iter().any(|it| it.layer != Layer::Grid), "{rules:?}");
        for piece in &mut figure.pieces {
            piece.role = if hues.contains(&piece.role) { PieceRole::Band } else { piece.role };
            // Two kinds of clue must differ in more than their number.
            if let PieceKind::Label { text, .. } = &mut piece.kind {
                text.retain(|it| !it.is_ascii_digit());
            }
        }
        assert!(seen.insert(listing(&figure, |_| true)), "{rules:?}");
    }
    assert!(seen.len() > MarkKind::ALL.len());
}

#[test]
fn clues_at_one_place_outside_stand_apart_within_the_margins() {
    let all = MarkKind::ALL.iter().flat_map(|&kind| marks_of(kind));
    let marks = all.flat_map(|rules| rules.marks().to_vec());
    let outside: Vec<_> = marks.filter(|it| it.spec().form == Form::OutsideLine).collect();
    let figure = Figure::of(&Rules::builder().size(6).marks(outside.clone()).build().unwrap());
    let labels = figure.pieces.iter().filter_map(|piece| match piece.kind {
        PieceKind::Label { at, .. } => Some(at.0),
        _ => None,
    });
    let places: Vec<_> = labels.collect();
    assert!(places.len() == outside.len() && places.len() > 1);
    assert!(places.windows(2).all(|pair| pair[0] - pair[1] > 0.75), "{places:?}");
    assert!(places.iter().all(|x| (0.35 - figure.margins[3]..-0.35).contains(x)));
    assert_eq!(figure.margins[..3], [0.0; 3]);
}

#[test]
fn a_grid_has_its_lines_and_the_places_of_its_digits() {
    let figure = Figure::of(&Rules::classic(4).unwrap());
    insta::assert_snapshot!(serde_json::to_string(&figure).unwrap());
}

#[test]
fn an_answer_has_no_clues_and_no_margins() {
    for rules in MarkKind::ALL.iter().flat_map(|&kind| marks_of(kind)) {
        let answer = Figure::of_answer(&rules);
        assert_eq!(answer.extent(), (6.0, 6.0));
        assert!(!answer.pieces.iter().any(|it| matches!(it.kind, PieceKind::Label { .. })));
    }
}

#[test]
fn every_rule_has_a_true_example_of_its_own() {
    let mut seen = BTreeSet::new();
    for &variant in Variant::ALL {
        let Example { grid, figure } = Example::of(variant);
        assert_eq!(grid.rules().variants(), [variant]);
        assert!((grid.clues() >= 4 || variant.overlaps()) && grid.clashes().is_empty(), "{grid:?}");
        assert_eq!(count(grid, 1, Limit::default()), Count::AtLeast(1), "{grid:?}");
        assert!(seen.insert(listing(figure, |_| true)), "{variant}");
    }
}

#[test]
fn every_mark_has_a_caption_and_glows_in_the_steps_that_use_it() {
    for &variant in Variant::ALL.iter().filter(|it| it.has_marks()) {
        let puzzle = sample(&[variant], 6, Difficulty::Medium).unwrap();
        let rules = puzzle.rules();
        for &language in Language::ALL {
            let captions = language.captions(rules);
            assert_eq!(captions.len(), rules.cages().len() + rules.marks().len());
            for caption in captions {
                let names = |&cell| caption.text.contains(&rules.shape().label(cell).to_string());
                assert!(caption.cells.iter().all(names) && !caption.name.is_empty(), "{caption:?}");
            }
        }
        for worded in explain(&puzzle, Language::English, Limit::default()).unwrap() {
            let figure = Figure::of_step(rules, &worded.step, &[]);
            let glowing: BTreeSet<_> = figure.pieces.iter().filter_map(|it| it.mark).collect();
            assert_eq!(glowing, worded.step.marks.iter().copied().collect());
        }
    }
}

#[test]
fn a_step_is_drawn_as_in_its_snapshot() {
    for technique in [Technique::XyWing, Technique::Skyscraper] {
        let (_, puzzle) = examples().find(|&(other, _)| other == technique).unwrap();
        let (rules, board) = (puzzle.rules(), Board::new(puzzle.givens()));
        let candidates: Vec<_> = rules.cells().map(|cell| board.candidates(cell)).collect();
        let figure = Figure::of_step(rules, &search(technique, &board).unwrap(), &candidates);
        insta::assert_snapshot!(technique.name(), listing(&figure, |_| true));
    }
}

#[test]
fn a_hint_shows_no_digit_before_its_last_stage() {
    let mut game = Game::new(sample(&[], 9, Difficulty::Hard).unwrap(), 0);
    assert_eq!(Figure::of_hint(&game, 0, None), None);
    while !game.is_finished() {
        for stage in 1..=3 {
            game.hint(Language::English, Limit::default()).unwrap();
            let figure = Figure::of_hint(&game, 0, None).unwrap();
            let has_digits = figure.pieces.iter().any(|piece| piece.layer == Layer::Evidence);
            assert_eq!(has_digits, stage == 3);
            assert!(Figure::of_hint(&game, 0, Some(usize::MAX)) == Some(figure));
        }
        game.play(&Action::ApplyHint, 0).unwrap();
    }
}

#[test]
fn a_hidden_single_frames_the_digits_that_its_words_name() {
    let mut named_in_all = 0;
    for variants in [&[][..], &[Variant::Jigsaw], &[Variant::AntiKnight]] {
        let puzzle = sample(variants, 9, Difficulty::Easy).unwrap();
        let (rules, mut position) = (puzzle.rules(), puzzle.givens().clone());
        for worded in explain(&puzzle, Language::English, Limit::default()).unwrap() {
            let figure = Figure::of_blockers(&position, &worded.step);
            let is_framed = |cell: &Cell| {
                let (left, top) = figure.cells[cell.index()];
                let mut frames = figure.pieces.iter().filter(|it| it.role == PieceRole::Apart);
                frames.any(|piece| {
                    let PieceKind::Line { path, .. } = &piece.kind else { return false };
                    matches!(path.0[0], Segment::Move((x, y)) if (x.floor(), y.floor()) == (left, top))
                })
            };
            if let Some((_, rest)) = worded.text.split_once("every other empty cell there sees") {
                let sentence = rest.split('.').next().unwrap();
                let is_named = |cell: &Cell| sentence.contains(&rules.label(*cell).to_string());
                let named: Vec<_> = rules.cells().filter(is_named).collect();
                assert_eq!(
                    rules.cells().filter(is_framed).collect::<Vec<_>>(),
                    named,
                    "{sentence}"
                );
                named_in_all += named.len();
            } else if worded.step.technique == Technique::FullHouse {
                assert!(figure.pieces.is_empty());
            }
            worded.step.placements.iter().for_each(|it| position.set(it.cell, Some(it.digit)));
        }
    }
    assert!(named_in_all > 50);
}

/// Calls `check` with each step of a puzzle's path, and the position before it.
fn for_each_step(puzzle: &crate::Puzzle, mut check: impl FnMut(&Position, &Step)) {
    let mut position = Position::new(puzzle.givens().clone());
    for worded in explain(puzzle, Language::English, Limit::default()).unwrap() {
        check(&position, &worded.step);
        position.apply(&worded.step);
    }
}

#[test]
fn a_direct_technique_shows_its_pattern_and_strikes_the_other_places() {
    use Technique::{DirectHiddenPair, DirectHiddenTriple, DirectPointing};
    for technique in [DirectPointing, DirectHiddenPair, DirectHiddenTriple] {
        let request = Request { technique: Some(technique), ..Request::default() };
        let puzzle = Generator::new(&request, "1").unwrap().puzzle(0, Limit::default()).unwrap();
        let mut uses = 0;
        for_each_step(&puzzle, |position, step| {
            if step.technique != technique {
                return;
            }
            let figure = Figure::of_step(puzzle.rules(), step, position.candidates());
            let labels = |role| -> Vec<_> {
                let pieces = figure.pieces.iter().filter(|piece| piece.role == role);
                let texts = pieces.filter_map(|piece| match &piece.kind {
                    PieceKind::Label { text, .. } => Some(text.clone()),
                    _ => None,
                });
                texts.collect()
            };
            let (struck, placed) = (labels(PieceRole::Wrong), step.placements[0].digit);
            assert!(!struck.is_empty() && struck.iter().all(|it| *it == placed.to_string()));
            // The digits on the pattern's discs have the colour of the paper.
            assert!(labels(PieceRole::Paper).len() >= step.cells.len(), "{technique}");
            uses += 1;
        });
        assert!(uses > 0, "{technique}");
    }
}

#[test]
fn the_discs_and_rings_of_a_killer_never_overlap() {
    let (puzzle, mut touching) = (sample(&[Variant::Killer], 9, Difficulty::Hard).unwrap(), 0);
    for_each_step(&puzzle, |position, step| {
        let figure = Figure::of_step(puzzle.rules(), step, position.candidates());
        let evidence = figure.pieces.iter().filter(|piece| piece.layer == Layer::Evidence);
        let circles = evidence.filter_map(|piece| match piece.kind {
            PieceKind::Disc { at, radius } => Some((at, radius)),
            PieceKind::Ring { at, radius, width } if piece.role != PieceRole::On => {
                Some((at, radius + width / 2.0))
            }
            _ => None,
        });
        let circles: Vec<_> = circles.collect();
        for (one, other) in circles.iter().flat_map(|one| circles.iter().map(move |it| (one, it))) {
            let gap = Heading::new(one.0, other.0).length - one.1 - other.1;
            assert!(one.0 == other.0 || gap > -0.003, "{step:?}");
            touching += usize::from(one.0 != other.0 && gap < 0.01);
        }
    });
    assert!(touching > 0);
}

#[test]
fn the_lines_of_a_hidden_single_break_off_at_digits() {
    let (puzzle, mut breaks) = (sample(&[], 9, Difficulty::Easy).unwrap(), 0);
    for_each_step(&puzzle, |position, step| {
        let figure = Figure::of_blockers(position.grid(), step);
        let filled = puzzle.rules().cells().filter(|&cell| position.grid().get(cell).is_some());
        let digits: Vec<_> = filled.map(|cell| figure.digit_at(cell)).collect();
        for piece in figure.pieces.iter().filter(|piece| piece.role == PieceRole::Glow) {
            let PieceKind::Line { path, .. } = &piece.kind else { panic!("{piece:?}") };
            breaks += path.0.len() / 2 - 1;
            for part in path.0.chunks(2) {
                let [Segment::Move(from), Segment::Line(to)] = *part else { panic!("{part:?}") };
                let way = Heading::new(from, to);
                for point in (0..=20).map(|at| way.step(from, way.length * at as f32 / 20.0, 0.0)) {
                    assert!(digits.iter().all(|&digit| Heading::new(point, digit).length > 0.37));
                }
            }
        }
    });
    assert!(breaks > 10);
}
