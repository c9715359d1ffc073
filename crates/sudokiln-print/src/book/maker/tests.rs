//! Making books in memory, as a browser does.

use std::cell::RefCell;
use std::ops::ControlFlow;

use sudokiln::explain::Language;

use super::stock::Stocked;
use super::*;
use crate::book::study::Solver;
use crate::book::{Progress, Stage};

const SMALL: &str = "1..4.4....1.2..3\n";

fn go_on(_: Progress) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

fn maker(plan: &str, files: &[(&str, &str)]) -> Result<Maker, Refusal> {
    Maker::new(plan.parse()?, Fonts::built_in(), &mut |name| {
        let found = files.iter().find(|(other, _)| *other == name);
        found.map(|(_, text)| text.as_bytes().to_vec()).ok_or(io::ErrorKind::NotFound.into())
    })
}

fn lay_out(plan: &str, files: &[(&str, &str)]) -> Result<Layout, Refusal> {
    let maker = maker(plan, files)?;
    maker.lay_out(&maker.puzzles(&go_on)?, &go_on)
}

#[test]
fn a_refusal_names_its_key_and_section() {
    let files =
        [("a.txt", SMALL), ("bad.txt", "1...............\n"), ("table.md", "|a|\n|-|\n|b|")];
    let cases = [
        ("title = '数独'", "", "title", None),
        ("", "title = 'סודוקו'", "title", Some(1)),
        ("labels.answers = '答案'", "", "labels.answers", None),
        ("font = 'none.ttf'", "", "font", None),
        ("generator = 99", "", "generator", None),
        ("exclude = 'table.md'", "", "exclude", None),
        ("front = 'table.md'", "", "front", None),
        ("logo = 'a.txt'", "", "logo", None),
        ("pictures = ['a.txt', 'a.txt', 'a.txt', 'a.txt']", "", "pictures", None),
        ("symbols = 'letters'", "variant = 'killer'", "symbols", None),
        ("", "word = 'planet'", "word", Some(1)),
        ("", "per-page = 20", "per-page", Some(1)),
        ("answers-per-page = 20", "size = 16", "answers-per-page", None),
        ("paper = 'a5'", "size = 25", "paper", None),
        ("sheets = 3\ncover = true", "", "cover", None),
        ("style = 'book'\ntiles = true", "", "tiles", None),
        ("service = 'kdp'\npaper = 'a3'", "", "paper", None),
        ("service = 'kdp'", "", "count", None),
        ("", "file = 'bad.txt'", "file", Some(1)),
        ("service = 'kdp'\nanswers = 'separate'", "", "answers", None),
        ("paper-type = 'white'", "", "paper-type", None),
        ("", "intro = '![a](none.png)'", "intro", Some(1)),
        ("sheets = 2", "file = 'a.txt'", "count", Some(1)),
        ("", "file = 'a.txt'\nlesson = true\ntechnique = 'x-wing'", "count", Some(1)),
    ];
    for (top, second, field, section) in cases {
        let plan =
            format!("seed = 1\n{top}\n[[section]]\ncount = 1\n[[section]]\ncount = 1\n{second}");
        let refusal = lay_out(&plan, &files).unwrap_err();
        assert_eq!(
            (refusal.field.as_deref(), refusal.section),
            (Some(field), section),
            "{refusal}"
        );
    }
    assert_eq!(lay_out("[[section]]\ncount = 1", &[]).unwrap_err().field.unwrap(), "seed");
}

#[test]
fn progress_rises_through_the_stages_and_any_report_can_cancel() {
    let plan =
        "seed = 1\nhow-to-solve = true\n[[section]]\ncount = 3\nsize = 4\nrising-effort = true";
    let (maker, reports) = (maker(plan, &[]).unwrap(), RefCell::new(Vec::new()));
    let make = |allowed: usize| {
        reports.borrow_mut().clear();
        let watch = &|progress| {
            reports.borrow_mut().push(progress);
            if reports.borrow().len() > allowed {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        maker.lay_out(&maker.puzzles(watch)?, watch)?.print(watch)
    };
    let (pages, all) = (make(usize::MAX).unwrap().pages, reports.take());
    assert!(all.contains(&Progress { stage: Stage::Puzzles, done: 3, total: 3 }));
    assert!(all.contains(&Progress { stage: Stage::Solving, done: 2, total: 3 }));
    assert_eq!(all.last(), Some(&Progress { stage: Stage::Pages, done: pages, total: pages }));
    for (allowed, progress) in all.iter().enumerate() {
        assert_eq!(make(allowed).unwrap_err().cause, Cause::Cancelled, "{progress:?}");
    }
}

#[test]
fn every_page_has_a_preview_that_needs_no_font() {
    let layout =
        lay_out("seed = 1\nanswers = 'separate'\ncover = true\n[[section]]\ncount = 5", &[])
            .unwrap();
    let printed = layout.print(&go_on).unwrap();
    assert_eq!((layout.pages(), layout.answer_pages()), (printed.pages, 1));
    let pages: Vec<_> = (0..10).filter_map(|number| layout.page_svg(number).unwrap()).collect();
    assert_eq!(pages.len(), printed.pages + 1);
    for svg in pages.iter().chain(&layout.cover_svg().unwrap()) {
        assert!(svg.contains("<path") && !svg.contains("<text") && svg.contains("mm\""));
    }
    // Previews leave no trace in the files.
    assert!(layout.print(&go_on).unwrap().pdf == printed.pdf);
}

#[test]
fn a_manifest_keeps_its_puzzles_out_of_the_next_book() {
    let section = "[[section]]\ncount = 40\nsize = 4";
    let puzzles = |plan: String, files| {
        let stock = maker(&plan, files).unwrap().puzzles(&go_on).unwrap();
        let all = stock.sections.iter().flat_map(|section| &section.puzzles);
        all.map(|it| it.record.puzzle.clone()).collect::<Vec<_>>()
    };
    let manifest = lay_out(&format!("seed = 1\n{section}"), &[]).unwrap().manifest().unwrap();
    let files = [("old.jsonl", str::from_utf8(&manifest).unwrap())];
    let first = puzzles(format!("seed = 1\n{section}"), &[]);
    let second = puzzles(format!("seed = 1\nexclude = 'old.jsonl'\n{section}"), &files);
    assert!(second.len() == 40 && second.iter().all(|puzzle| !first.contains(puzzle)));
    // A section from a file comes later in the book, but still has the first claim.
    let both = puzzles(format!("seed = 1\n{section}\n[[section]]\nfile = 'old.jsonl'"), &files);
    assert_eq!(both, [second, first].concat());
}

#[test]
fn a_stock_is_solved_once_for_each_language() {
    let plan = "seed = 1\nhow-to-solve = true\nrising-effort = true\n[[section]]\ncount = 3\n\
                [[section]]\ncount = 2\nlesson = true\ntechnique = 'pointing'";
    let stock = maker(plan, &[]).unwrap().puzzles(&go_on).unwrap();
    let lay_out = |plan: &str| {
        let solves = std::cell::Cell::new(false);
        let watch = &|progress: Progress| {
            solves.set(solves.get() || progress.stage == Stage::Solving);
            ControlFlow::Continue(())
        };
        let layout = maker(plan, &[]).unwrap().lay_out(&stock, watch).unwrap();
        (solves.get(), layout.print(&go_on).unwrap().pdf)
    };
    let (first, again) = (lay_out(plan), lay_out(plan));
    assert!(first.0 && !again.0 && first.1 == again.1);
    assert!(!lay_out(&format!("paper = 'a5'\n{plan}")).0);

    let Stocked { puzzle, study, .. } = &stock.sections[0].puzzles[0];
    let chinese = Solver::new(&go_on, 1).uses(puzzle, study, Language::Chinese).unwrap();
    assert!(chinese.iter().all(|worked| !worked.text.is_ascii()));
}
