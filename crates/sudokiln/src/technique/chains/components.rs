//! Finds where a cycle could eliminate something, from the strongly connected components of the
//! graph of implications.
//!
//! A cycle lies within one component, so it is of use only if some candidate sees both an on-fact
//! and an off-fact of that component. Checking this first about halves the time spent following
//! static links.

use super::graph::{Graph, Links, Literal, Node};

const UNSEEN: u32 = 0;

/// The nodes whose on-fact may lie on a useful cycle, in order.
pub(super) fn cycle_starts(graph: &Graph<'_>, links: Links) -> Vec<Node> {
    let component = components(graph, links);
    let of = |literal: Literal| usize::from(!component[literal.index()] as u16);
    let mut seen_on_by = vec![Node::MAX; component.len()];
    let mut is_useful = vec![false; component.len()];
    for victim in graph.nodes() {
        let peers = graph.weak(victim, Links::X);
        peers.iter().for_each(|&peer| seen_on_by[of(Literal::on(peer))] = victim);
        for off in peers.iter().map(|&peer| of(Literal::off(peer))) {
            is_useful[off] |= seen_on_by[off] == victim;
        }
    }
    graph.nodes().filter(|&node| is_useful[of(Literal::on(node))]).collect()
}

/// Gabow's search for strongly connected components. For each literal it returns the bitwise
/// complement of the index of its component's root. During the search, the mark of a literal that
/// is not yet in a component is its height on the stack `open`, counted from 1.
fn components(graph: &Graph<'_>, links: Links) -> Vec<u32> {
    let closed = |root: Literal| !(root.index() as u32);
    let mut marks = vec![UNSEEN; 2 * graph.len()];
    for node in graph.nodes().filter(|&node| graph.strong(node, links).is_empty()) {
        for literal in [Literal::on(node), Literal::off(node)] {
            marks[literal.index()] = closed(literal);
        }
    }
    let (mut open, mut roots, mut path) = (Vec::new(), Vec::new(), Vec::new());
    for start in graph.nodes().map(Literal::on) {
        let mut next = Some(start).filter(|start| marks[start.index()] == UNSEEN);
        loop {
            if let Some(new) = next {
                open.push(new);
                marks[new.index()] = open.len() as u32;
                roots.push(open.len() as u32);
                path.push((new, 0));
            }
            let Some((literal, followed)) = path.last_mut() else { break };
            let (mut lowest, skip) = (u32::MAX, *followed);
            let is_unseen = |to: &Literal| {
                *followed += 1;
                let mark = marks[to.index()];
                lowest = lowest.min(mark.wrapping_sub(1));
                mark == UNSEEN
            };
            next = successor(graph, links, *literal, skip, is_unseen);
            while roots.last().is_some_and(|&root| root - 1 > lowest) {
                roots.pop();
            }
            if next.is_none() {
                let (literal, height) = (*literal, marks[literal.index()]);
                path.pop();
                if roots.pop_if(|root| *root == height).is_some() {
                    let members = open.drain(height as usize - 1..);
                    members.for_each(|member| marks[member.index()] = closed(literal));
                }
            }
        }
    }
    marks
}

/// Among the facts that `from` implies, the first after the first `skip` that passes `test`.
#[inline]
fn successor(
    graph: &Graph<'_>,
    links: Links,
    from: Literal,
    skip: usize,
    test: impl FnMut(&Literal) -> bool,
) -> Option<Literal> {
    if from.is_on() {
        graph.weak(from.node(), links)[skip..].iter().map(|&node| Literal::off(node)).find(test)
    } else {
        graph.strong(from.node(), links)[skip..]
            .iter()
            .map(|&(node, _)| Literal::on(node))
            .find(test)
    }
}
