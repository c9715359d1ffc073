//! What a sieve and a quota keep, on the 288 full 4x4 grids and their two classes.

use std::ops::ControlFlow;

use super::*;
use crate::generate::Generator;
use crate::{Limit, Puzzle, Stopped};

fn full_grids() -> Generator {
    Generator::new(&Request { size: Some(4), full: true, ..Request::default() }, "sieve").unwrap()
}

/// The kept indices and grids, generated at most `step` at a time.
fn fill(sieve: &Sieve, quota: &mut Quota, step: u64) -> (Vec<(u64, Grid)>, Result<(), Shortfall>) {
    let (generator, mut kept) = (full_grids(), Vec::new());
    let end = quota.fill(
        |indices, take| {
            let indices = indices.start..indices.end.min(indices.start.saturating_add(step));
            let prepare = |index, puzzle: Puzzle| Ok((index, puzzle.givens().clone()));
            let _ = take(sieve.batch(&generator, indices, Limit::default(), prepare));
        },
        |products| {
            kept.extend(products);
            ControlFlow::Continue(())
        },
    );
    (kept, end)
}

fn excluding(repeats: Repeats, grid: &Grid) -> Sieve {
    let mut excluded = Seen::new();
    excluded.insert(repeats.key(grid));
    Sieve::new(repeats, excluded)
}

#[test]
fn each_choice_keeps_what_it_says() {
    use Repeats::{Book, Distinct, Kept, Usual};
    for (repeats, made) in [(Kept, 300), (Usual, 288), (Book, 288), (Distinct, 2)] {
        let (kept, end) = fill(&Sieve::new(repeats, Seen::new()), &mut Quota::new(0, 300), 64);
        assert_eq!((kept.len(), end.is_ok()), (made, made == 300), "{repeats:?}");
    }
}

#[test]
fn the_result_does_not_depend_on_the_batches() {
    let sieve = Sieve::new(Repeats::Usual, Seen::new());
    for count in [0, 200, 300] {
        let outcome = |step| {
            let mut quota = Quota::new(7, count);
            (fill(&sieve, &mut quota, step), quota.next_index())
        };
        assert_eq!(outcome(1), outcome(u64::MAX));
    }
}

#[test]
fn a_class_is_excluded_but_in_a_small_book_only_the_grid() {
    let first = full_grids().puzzle(0, Limit::default()).unwrap().givens().clone();
    let (kept, end) = fill(&excluding(Repeats::Kept, &first), &mut Quota::new(0, 50), 64);
    assert!(end.is_ok() && kept.iter().all(|(_, grid)| Key::class(grid) != Key::class(&first)));
    let (kept, _) = fill(&excluding(Repeats::Book, &first), &mut Quota::new(0, 300), 64);
    assert!(kept.len() == 287 && kept.iter().all(|(_, grid)| *grid != first));
}

#[test]
fn a_later_quota_repeats_nothing_of_an_earlier_one() {
    let (sieve, mut quota) = (Sieve::new(Repeats::Usual, Seen::new()), Quota::new(0, 100));
    assert!(fill(&sieve, &mut quota, 64).1.is_ok());
    assert_eq!(fill(&sieve, &mut quota.then(0, 200), 64).0.len(), 188);
}

#[test]
fn the_indices_can_end() {
    let sieve = Sieve::new(Repeats::Kept, Seen::new());
    let (kept, end) = fill(&sieve, &mut Quota::new(u64::MAX - 2, 5), 64);
    assert!(kept.len() == 2 && end.is_err());
}

#[test]
fn an_order_ends_without_a_gap_where_it_is_stopped_or_declined() {
    let (generator, sieve) = (full_grids(), Sieve::new(Repeats::Kept, Seen::new()));
    let order = |failing: u64, most: usize| {
        let prepare = |at, _| if at == failing { Err(Stopped::Cancelled) } else { Ok(at) };
        let mut kept = Vec::new();
        let end = Quota::new(0, 9).fill(
            // Heedless of the breaks.
            |_, take| {
                for at in [0, 3, 6] {
                    let _ = take(sieve.batch(&generator, at..at + 3, Limit::default(), prepare));
                }
            },
            |indices| {
                kept.extend(indices);
                if kept.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            },
        );
        (kept, end)
    };
    assert_eq!(order(4, 99), (vec![0, 1, 2, 3], Err(Stopped::Cancelled.into())));
    assert_eq!(order(99, 2), (vec![0, 1, 2], Ok(())));
}

#[test]
fn an_order_for_which_no_batch_is_made_is_cancelled() {
    let end = Quota::new(0, 9).fill::<u64>(|_, _| {}, |_| ControlFlow::Continue(()));
    assert_eq!(end, Err(Stopped::Cancelled.into()));
}
