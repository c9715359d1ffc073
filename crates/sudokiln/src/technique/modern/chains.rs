//! X-chains, XY-chains and alternating inference chains.
//!
//! Each supposes one end false and shows that the other is then true. So any candidate that both
//! ends exclude is eliminated. Evidence: that one chain, and its `cells` in order.

use super::search::{Halt, Search, candidates};
use crate::technique::Step;
use crate::{Candidate, DigitSet};

/// Which links a chain may use.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// Links within houses.
    X,
    /// Strong links within cells, and weak links between them.
    Xy,
    /// All links.
    Mixed,
}

pub(super) fn x_chain(search: &mut Search) -> Result<(), Halt> {
    shortest(search, Kind::X)
}

pub(super) fn xy_chain(search: &mut Search) -> Result<(), Halt> {
    shortest(search, Kind::Xy)
}

pub(super) fn alternating_chain(search: &mut Search) -> Result<(), Halt> {
    shortest(search, Kind::Mixed)
}

/// The candidates that have a strong link, which are all that a chain can pass through.
///
/// A *state* is `2 * node` for a candidate that is false and `2 * node + 1` for one that is true.
struct Graph {
    nodes: Vec<Candidate>,
    /// For each state, the states that follow from it.
    implies: Vec<Vec<usize>>,
}

impl Graph {
    fn new(search: &Search, kind: Kind) -> Self {
        let strong = strong_links(search, kind);
        let mut nodes: Vec<_> = strong.iter().flatten().copied().collect();
        nodes.sort();
        nodes.dedup();
        let node = |candidate| nodes.partition_point(|&other| other < candidate);
        let mut implies = vec![Vec::new(); 2 * nodes.len()];
        for [one, other] in strong.into_iter().map(|ends| ends.map(node)) {
            implies[2 * one].push(2 * other + 1);
            implies[2 * other].push(2 * one + 1);
        }
        for (at, one) in nodes.iter().enumerate() {
            let by_pairs: Vec<_> = search.geometry.ruled_out_by_pairs(*one).collect();
            let is_unpaired = |other: &Candidate| {
                by_pairs
                    .iter()
                    .any(|&(_, cell, digits)| cell == other.cell && digits.contains(other.digit))
            };
            let is_weak = |other: &Candidate| match one.digit == other.digit {
                true => search.sees(one.cell, other.cell),
                false => kind == Kind::Mixed && (one.cell == other.cell || is_unpaired(other)),
            };
            let excluded = (0..nodes.len()).filter(|&other| is_weak(&nodes[other]));
            implies[2 * at + 1].extend(excluded.map(|other| 2 * other));
        }
        Self { nodes, implies }
    }
}

fn strong_links(search: &Search, kind: Kind) -> Vec<[Candidate; 2]> {
    let mut links = Vec::new();
    if kind != Kind::X {
        for cell in search.bivalue_cells() {
            let mut pair = search.board.candidates(cell).iter().map(|d| Candidate::new(cell, d));
            links.extend(pair.next().zip(pair.next()).map(<[_; 2]>::from));
        }
    }
    if kind != Kind::Xy {
        for digit in search.geometry.digits().iter() {
            let in_houses = search.strong_links(digit).into_iter();
            links.extend(in_houses.map(|link| link.ends.map(|cell| Candidate::new(cell, digit))));
        }
    }
    links
}

/// Searches breadth-first from every node, never deeper than the best chain so far.
fn shortest(search: &mut Search, kind: Kind) -> Result<(), Halt> {
    let graph = Graph::new(search, kind);
    search.spend(graph.nodes.len().pow(2) / 500)?;
    for start in 0..graph.nodes.len() {
        let mut parents = vec![None; graph.implies.len()];
        let mut queue = vec![(2 * start, 0)];
        let mut next = 0;
        while let Some(&(state, length)) = queue.get(next).filter(|at| at.1 < search.size_to_beat())
        {
            next += 1;
            // A chain read backwards is the same chain, so the earlier end alone reports it.
            if state % 2 == 1 && length >= 3 && state / 2 > start {
                let path = || {
                    let states = std::iter::successors(Some(state), |&state| parents[state]);
                    states.map(|state| graph.nodes[state / 2]).collect()
                };
                conclude(search, kind, [graph.nodes[start], graph.nodes[state / 2]], path);
            }
            for &implied in &graph.implies[state] {
                if implied / 2 != start && parents[implied].is_none() {
                    parents[implied] = Some(state);
                    queue.push((implied, length + 1));
                }
            }
        }
        search.spend(1 + next / 25)?;
    }
    Ok(())
}

/// Keeps the chain between `ends` if it eliminates something. `path` gives it last end first.
fn conclude(
    search: &mut Search,
    kind: Kind,
    ends: [Candidate; 2],
    path: impl Fn() -> Vec<Candidate>,
) {
    if kind != Kind::Mixed && ends[0].digit != ends[1].digit {
        return;
    }
    let eliminations = excluded_by_both(search, ends);
    if eliminations.is_empty() {
        return;
    }
    let mut path = path();
    path.reverse();
    let crosses_itself = (1..path.len()).any(|at| path[..at].contains(&path[at]));
    if !crosses_itself {
        let mut cells: Vec<_> = path.iter().map(|node| node.cell).collect();
        cells.dedup();
        let step = search.step(path.iter().map(|node| node.digit).collect(), eliminations);
        search.keep(path.len() - 1, Step { cells, chains: vec![search.chain(&path)], ..step });
    }
}

fn excluded_by_both(search: &Search, [one, other]: [Candidate; 2]) -> Vec<Candidate> {
    if one.digit == other.digit {
        let targets = search.seeing_all(one.digit, [one.cell, other.cell]);
        return if targets.is_empty() { Vec::new() } else { candidates(one.digit, targets) };
    }
    if one.cell == other.cell {
        let rest =
            search.board.candidates(one.cell) - DigitSet::from_iter([one.digit, other.digit]);
        return rest.iter().map(|digit| Candidate::new(one.cell, digit)).collect();
    }
    let crossed = [Candidate::new(one.cell, other.digit), Candidate::new(other.cell, one.digit)];
    let is_excluded = |target: &Candidate| {
        search.sees(one.cell, other.cell) && search.holders(target.digit).contains(target.cell)
    };
    crossed.into_iter().filter(is_excluded).collect()
}
