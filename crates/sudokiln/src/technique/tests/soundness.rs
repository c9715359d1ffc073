//! No step may contradict the solution, and every link of a chain must follow from the rules.

use super::{meter, path, puzzle};
use crate::generate::{Generator, Request};
use crate::technique::{Board, Chain, Fact, Link, Reason, Step, Technique, finishes};
use crate::{Candidate, Difficulty, Limit, Puzzle, Rating, Variant, rate};

/// Asserts that `step` is true and makes progress on `board`.
pub(super) fn check(puzzle: &Puzzle, board: &Board<'_>, step: &Step) {
    let is_true = |it: &Candidate| puzzle.solution().get(it.cell) == Some(it.digit);
    let mut conclusions = step.placements.iter().chain(&step.eliminations).peekable();
    let is_sound = conclusions.peek().is_some()
        && conclusions.all(|it| board.candidates(it.cell).contains(it.digit))
        && step.placements.iter().all(is_true)
        && !step.eliminations.iter().any(is_true)
        && step.chains.iter().all(|chain| holds(board, chain));
    assert!(is_sound, "{puzzle:?}\n{step:?}");
}

fn holds(board: &Board<'_>, chain: &Chain) -> bool {
    let mut known = vec![chain.start];
    chain.links.iter().all(|link| {
        let is_grounded = !link.from.is_empty() && link.from.iter().all(|it| known.contains(it));
        known.push(link.to);
        is_grounded && follows(board, link)
    })
}

fn follows(board: &Board<'_>, Link { from, to, reason }: &Link) -> bool {
    let geometry = board.geometry();
    let (cells, digits) = match *reason {
        Reason::Technique(_) => return true,
        Reason::Mark(_) | Reason::Variant(_) => return false,
        Reason::Cell => (vec![to.cell], geometry.digits()),
        Reason::Cage(cage) => {
            (geometry.cages()[cage].cells.clone(), [to.digit].into_iter().collect())
        }
        Reason::House(house) => {
            let id = geometry.id_of(house).unwrap();
            (geometry.cells_of(id).to_vec(), [to.digit].into_iter().collect())
        }
    };
    let members = board.candidates_in(cells, digits);
    let facts = members.iter().map(|it| Fact { cell: it.cell, digit: it.digit, on: to.on });
    let mut rivals = facts.clone().filter(|it| it != to).map(|it| Fact { on: !it.on, ..it });
    facts.into_iter().any(|it| it == *to)
        && if to.on {
            !matches!(reason, Reason::Cage(_)) && rivals.all(|off| from.contains(&off))
        } else {
            rivals.any(|on| from.contains(&on))
        }
}

/// Checks every step of a puzzle, and that the shortcuts of rating agree with its path. Returns the
/// number of steps.
fn check_path(puzzle: &Puzzle) -> usize {
    const WORK: u64 = 2_000_000;
    let report = rate::rate(puzzle, Limit::work(WORK));
    let (mut uses, mut hardest) = (std::collections::BTreeMap::new(), Rating::default());
    for (board, step) in path(puzzle, 2 * WORK) {
        check(puzzle, &board, &step);
        *uses.entry(step.technique).or_insert(0) += 1;
        hardest = hardest.max(step.rating);
    }
    let steps = uses.values().sum::<u32>() as usize;
    if !report.exact {
        return steps;
    }
    assert_eq!((report.rating, &report.techniques), (hardest, &uses), "{puzzle:?}");
    let below = Rating::from_tenths(hardest.tenths().saturating_sub(1));
    let reach = |ceiling| rate::reach(puzzle, ceiling, usize::MAX, &mut meter()).unwrap();
    assert_eq!(reach(hardest), rate::Reach { hardest, open: 0 }, "{puzzle:?}");
    assert!(steps == 0 || reach(below).open > 0 && reach(below).hardest <= below, "{puzzle:?}");
    if steps > 0 && hardest.tenths() < 45 && !puzzle.rules().has(Variant::Killer) {
        let finishes = |ceiling| finishes(puzzle.givens(), ceiling, &mut meter()).unwrap();
        assert!(finishes(hardest) && !finishes(below), "{puzzle:?}");
    }
    steps
}

/// Sizes and variants, each with its share of 1,000 puzzles.
const KINDS: &[(usize, &[Variant], u64)] = &[
    (4, &[], 60),
    (6, &[], 170),
    (8, &[], 150),
    (9, &[], 500),
    (10, &[], 25),
    (12, &[], 4),
    (16, &[], 4),
    (25, &[], 1),
    (6, &[Variant::Diagonal], 30),
    (9, &[Variant::Diagonal], 10),
    (9, &[Variant::Windoku], 10),
    (7, &[Variant::Jigsaw], 26),
    (6, &[Variant::Killer], 10),
];

fn sweep(seed: &str, thousands: u64) {
    let (mut puzzles, mut steps) = (0, 0);
    for &(size, variants, share) in KINDS {
        let is_large = size > 12;
        let request = Request {
            size: Some(size),
            variants: variants.to_vec(),
            minimal: !is_large,
            difficulty: is_large.then_some(Difficulty::Hard),
            ..Request::default()
        };
        let generator = Generator::new(&request, seed).unwrap();
        let mut check = |_, puzzle| (puzzles, steps) = (puzzles + 1, steps + check_path(&puzzle));
        generator.puzzles(0..share * thousands, Limit::unlimited(), &mut check).unwrap();
    }
    assert_eq!(puzzles, 1000 * thousands);
    println!("{steps} steps of {puzzles} puzzles are sound");
}

#[test]
fn steps_of_generated_puzzles_are_sound() {
    sweep("soundness", 1);
}

/// Set `SUDOKILN_SWEEP` to a number of thousands for a sweep of another length and seed.
#[test]
#[ignore = "100,000 puzzles take minutes"]
fn steps_of_many_generated_puzzles_are_sound() {
    let thousands = std::env::var("SUDOKILN_SWEEP").map_or(100, |text| text.parse().unwrap());
    sweep(&format!("sweep {thousands}"), thousands);
}

#[test]
fn steps_all_over_the_scale_are_sound() {
    for line in include_str!("../../rate/se-rated.tsv").lines() {
        check_path(&puzzle(&line[..81]));
    }
}

#[test]
fn the_check_rejects_a_false_step_and_a_broken_link() {
    let line = include_str!("../../rate/se-rated.tsv").lines().find(|it| it.ends_with("7.2"));
    let puzzle = puzzle(&line.unwrap()[..81]);
    let is_chain = |(_, step): &(_, Step)| step.technique == Technique::ForcingChain;
    let (board, step) = path(&puzzle, u64::MAX).find(is_chain).unwrap();
    let mut chain = step.chains[0].clone();
    assert!(holds(&board, &chain));
    chain.links.remove(1);
    assert!(!holds(&board, &chain));
    let reversed = Step {
        placements: step.eliminations.clone(),
        eliminations: step.placements.clone(),
        ..step
    };
    let check = std::panic::AssertUnwindSafe(|| check(&puzzle, &board, &reversed));
    assert!(std::panic::catch_unwind(check).is_err());
}
