//! The samplers give valid grids, and reach all of them about evenly.

use std::collections::BTreeMap;

use super::*;
use crate::solve::oracle::solves;

#[test]
fn every_box_shape_gives_valid_grids() {
    let shapes = (2..=12).flat_map(|h| (2..=12).filter_map(move |w| BoxShape::new(h, w).ok()));
    for (shape, seed) in shapes.flat_map(|shape| (0..5).map(move |seed| (shape, seed))) {
        let grid = classic(shape, &mut Rng::new(seed));
        assert!(solves(&grid, &grid), "{shape}: {grid}");
    }
}

fn frequencies(samples: u64, sample: impl Fn(&mut Rng) -> Vec<u8>) -> Vec<u64> {
    let mut counts = BTreeMap::new();
    (0..samples).for_each(|seed| *counts.entry(sample(&mut Rng::new(seed))).or_insert(0) += 1);
    counts.into_values().collect()
}

#[test]
fn both_samplers_reach_all_288_small_grids() {
    let shape = BoxShape::new(2, 2).unwrap();
    let counts = frequencies(288 * 400, |rng| classic(shape, rng).values().to_vec());
    assert_eq!(counts.len(), 288);
    assert!(counts.iter().all(|count| (220..=700).contains(count)), "{counts:?}");
    let by_matching = frequencies(288 * 50, |rng| {
        let mut values = vec![0; 16];
        matching::fill(shape, rng, &mut values);
        values
    });
    assert_eq!(by_matching.len(), 288);
}

/// Rectangles whose two digits could swap: the usual yardstick of a sampler's bias.
fn rectangles(shape: BoxShape, values: &[u8]) -> usize {
    let size = shape.size();
    let pairs = || (0..size).flat_map(|a| (0..a).map(move |b| (a, b)));
    let swaps = |&((r, s), (c, d)): &((usize, usize), (usize, usize))| {
        (r / shape.height() == s / shape.height() || c / shape.width() == d / shape.width())
            && values[r * size + c] == values[s * size + d]
            && values[r * size + d] == values[s * size + c]
    };
    pairs().flat_map(|rows| pairs().map(move |columns| (rows, columns))).filter(swaps).count()
}

/// Fills cells in order without backtracking, and returns one over the chance of doing just that,
/// or zero at a dead end. Weighted so, the samples stand for the uniform distribution.
fn weighted_sample(rules: &Rules, rng: &mut Rng, values: &mut [u8]) -> f64 {
    values.fill(0);
    let mut weight = 1.0;
    for cell in rules.cells() {
        let seen = rules.peers(cell).iter().fold(0, |seen, peer| seen | 1 << values[peer.index()]);
        let free = rules.digits().mask() & !(seen >> 1);
        if free == 0 {
            return 0.0;
        }
        weight *= f64::from(free.count_ones());
        values[cell.index()] = rng.pick_bit(free) as u8 + 1;
    }
    weight
}

#[test]
#[ignore = "prints the figures of docs/generating.md"]
fn bias_against_uniform_sampling() {
    for size in [4, 6, 9] {
        let (shape, mut rng) = (BoxShape::for_size(size).unwrap(), Rng::new(0));
        let ours = (0..200_000).map(|_| rectangles(shape, classic(shape, &mut rng).values()));
        let ours = ours.sum::<usize>() as f64 / 200_000.0;
        let (rules, mut values) = (Rules::with_boxes(shape), vec![0; size * size]);
        let (mut total, mut weights) = (0.0, 0.0);
        for _ in 0..if size == 9 { 20_000_000 } else { 1_000_000 } {
            let weight = weighted_sample(&rules, &mut rng, &mut values);
            if weight > 0.0 {
                total += weight * rectangles(shape, &values) as f64;
                weights += weight;
            }
        }
        let uniform = total / weights;
        println!("{size}x{size}: {ours:.2} rectangles a grid; uniform {uniform:.2}");
        assert!((ours / uniform - 1.0).abs() < 0.15);
    }
}
