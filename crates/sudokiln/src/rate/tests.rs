//! Ratings against Sudoku Explainer 1.2.1, and under limits.

use super::*;
use crate::outside_data::shared_data;
use crate::{Grid, Rules, Variant};

const EXTRACT: &str = include_str!("se-rated.tsv");

fn rated(table: &str) -> impl DoubleEndedIterator<Item = (Puzzle, Rating)> {
    table.lines().map(|line| {
        let (line, rating) = line.split_once('\t').unwrap();
        (Puzzle::new(line.parse().unwrap(), Limit::default()).unwrap(), rating.parse().unwrap())
    })
}

fn assert_agreement(table: &str) {
    for (puzzle, rating) in rated(table) {
        let report = rate(&puzzle, Limit::default());
        assert_eq!((report.rating, report.exact), (rating, true), "{puzzle}");
    }
}

#[test]
fn ratings_agree_all_over_the_scale() {
    assert_agreement(EXTRACT);
}

#[test]
#[ignore = "needs the outside data"]
fn with_data_ratings_agree_with_every_reference_puzzle() {
    let names = ["se-rated.tsv", "se-random-minimal.tsv", "public/bank-se-rated.tsv"];
    names.into_iter().map(shared_data).for_each(|table| assert_agreement(&table));
}

#[test]
fn a_full_grid_has_no_level_and_one_blank_is_a_beginners() {
    let mut grid: Grid = "1234341221434321".parse().unwrap();
    let report =
        |grid: &Grid| rate(&Puzzle::new(grid.clone(), Limit::default()).unwrap(), Limit::default());
    let full = report(&grid);
    assert_eq!((full.rating.tenths(), full.exact, full.difficulty), (0, true, None));
    assert!(full.techniques.is_empty());
    grid.set(crate::Cell::new(5), None);
    let last = report(&grid);
    assert_eq!((last.rating.tenths(), last.difficulty), (10, Some(Difficulty::Beginner)));
    assert_eq!(last.techniques, [(Technique::FullHouse, 1)].into());
}

#[test]
fn a_rating_cut_short_is_a_lower_bound_that_rises_with_the_work() {
    let (puzzle, rating) = rated(EXTRACT).next_back().unwrap();
    let reports = [0, 10, 100, 1000, 3000].map(|work| rate(&puzzle, Limit::work(work)));
    assert!(reports.iter().all(|report| !report.exact && report.rating <= rating));
    assert!(reports.is_sorted_by_key(|report| report.rating));
    assert!(reports[0].rating < reports[4].rating);
    assert!(!rate(&puzzle, Limit::unlimited().stop_when(&|| true)).exact);
}

#[test]
fn a_ceiling_spares_the_work_of_the_techniques_above_it() {
    let (puzzle, _) = rated(EXTRACT).next_back().unwrap();
    let meter = &mut Meter::new(Limit::work(500), 0);
    assert!(reach(&puzzle, Rating::from_tenths(69), usize::MAX, meter).unwrap().open > 0);
    assert_eq!(
        reach(&puzzle, Rating::from_tenths(120), usize::MAX, meter),
        Err(Stopped::OutOfWork)
    );
}

#[test]
fn the_scale_has_gaps_and_more_of_them_without_uniqueness() {
    let has =
        |rules: &Rules, tenths| scale::has_value(rules.variants(), Rating::from_tenths(tenths));
    let classic = Rules::default();
    assert!(EXTRACT.lines().all(|line| scale::has_value(&[], line[82..].parse().unwrap())));
    assert!([0, 11, 16, 29, 55, 63, 64].iter().all(|&tenths| !has(&classic, tenths)));
    let diagonal = Rules::builder().variant(Variant::Diagonal).build().unwrap();
    assert_eq!([45, 50, 56, 62].map(|tenths| has(&diagonal, tenths)), [false, true, false, true]);
}
