//! Finds the *doomed* candidates: those that turn out to be off when assumed to be on. It follows
//! 256 assumptions at once.
//!
//! Each node carries the set of assumptions that turn it on, and the set that turn it off. Each
//! round extends every chain by one link. Every link also holds as its contrapositive, so an
//! assumption that first turns some node both on and off in round `k` has a chain of `2k` facts to
//! its own opposite, and none shorter.

use super::graph::{Graph, Links, Node};
use crate::Stopped;
use crate::model::{Meter, bits};

const WORDS: usize = 4;
const BATCH: usize = 64 * WORDS;

type Lanes = [u64; WORDS];

#[inline]
fn or(a: Lanes, b: Lanes) -> Lanes {
    std::array::from_fn(|at| a[at] | b[at])
}

/// Each doomed node whose shortest chain has at most `most` facts, with that number. With
/// `shortest_only`, nodes whose chains are longer than the shortest of all may be left out.
pub(super) fn doomed(
    graph: &Graph<'_>,
    links: Links,
    mut most: usize,
    shortest_only: bool,
    meter: &mut Meter<'_>,
) -> Result<Vec<(Node, usize)>, Stopped> {
    // Only a node with a strong link can lie inside a chain.
    let linked: Vec<_> = graph.nodes().filter(|&n| !graph.strong(n, links).is_empty()).collect();
    let mut found = Vec::new();
    for first in (0..graph.len()).step_by(BATCH) {
        let mut sets = Sets::new(graph.len(), first);
        let mut reported = [0; WORDS];
        for round in 1..=most / 2 {
            meter.spend(1 + linked.len() as u64 / 64)?;
            let Some(both) = sets.advance(graph, links, &linked, round) else { break };
            for (word, reported) in reported.iter_mut().enumerate() {
                let new = bits(both[word] & !*reported);
                found.extend(new.map(|bit| ((first + 64 * word + bit) as Node, 2 * round)));
                *reported |= both[word];
            }
            if shortest_only && both != [0; WORDS] {
                most = 2 * round;
                break;
            }
        }
    }
    Ok(found)
}

/// By node, the assumptions of one batch that turn it on and off.
struct Sets {
    on: Vec<Lanes>,
    off: Vec<Lanes>,
}

impl Sets {
    fn new(nodes: usize, first: usize) -> Self {
        let mut sets = Self { on: vec![[0; WORDS]; nodes], off: vec![[0; WORDS]; nodes] };
        for (lane, on) in sets.on[first..].iter_mut().take(BATCH).enumerate() {
            on[lane / 64] = 1 << (lane % 64);
        }
        sets
    }

    /// Follows the weak links in an odd round and the strong ones in an even round. Returns the
    /// assumptions that have contradicted themselves, or `None` if nothing changed.
    fn advance(
        &mut self,
        graph: &Graph<'_>,
        links: Links,
        linked: &[Node],
        round: usize,
    ) -> Option<Lanes> {
        let (mut both, mut changed) = ([0; WORDS], [0; WORDS]);
        for &node in linked {
            let (on, off) = (self.on[usize::from(node)], self.off[usize::from(node)]);
            let (old, new, other);
            if round % 2 == 1 {
                let sources = graph.weak(node, links).iter();
                new = sources.fold(off, |set, &from| or(set, self.on[usize::from(from)]));
                (old, other, self.off[usize::from(node)]) = (off, on, new);
            } else {
                let sources = graph.strong(node, links).iter();
                new = sources.fold(on, |set, &(from, _)| or(set, self.off[usize::from(from)]));
                (old, other, self.on[usize::from(node)]) = (on, off, new);
            }
            both = or(both, std::array::from_fn(|at| new[at] & other[at]));
            changed = or(changed, std::array::from_fn(|at| new[at] ^ old[at]));
        }
        (changed != [0; WORDS]).then_some(both)
    }
}
