//! Choosing, among the shortest routes through the portal graph, one that goes least deep.
//!
//! No answer needs this, only a maze's facts and its picture. It works from the lengths that a
//! search has left behind. An edge lies on a shortest route exactly if it leads to a state on such
//! a route, and accounts for the whole difference in length between its two states. So it follows
//! those edges backwards from `ZZ`, and always goes on where it has been least deep.

use std::collections::HashMap;

use super::queue::MinQueue;
use crate::donut::portal_graph::{Edge, PortalGraph, State};
use crate::donut::rules::Rules;
use crate::{Error, memory};

pub struct ShallowestRoute<'a> {
    /// The deepest level on the way.
    pub depth: u32,
    /// From `AA` to `ZZ`.
    pub edges: Vec<&'a Edge>,
}

/// The way on from a state toward `ZZ`.
#[derive(Clone, Copy)]
struct Onward<'a> {
    edge: &'a Edge,
    next: State,
}

/// `length_to` must be exact for each state on a shortest route, of which there must be one.
pub fn find<'a>(
    graph: &'a PortalGraph,
    rules: Rules,
    length_to: &dyn Fn(State) -> Option<u64>,
) -> Result<ShallowestRoute<'a>, Error> {
    let mut by_target: Vec<&Edge> = memory::with_capacity(graph.edges().len())?;
    by_target.extend(graph.edges());
    by_target.sort_unstable_by_key(|edge| edge.to);

    let mut onward = HashMap::new();
    let mut queue = MinQueue::default();
    let mut state = State::GOAL;
    let mut depth = 0;
    while state != State::START {
        let first = by_target.partition_point(|edge| edge.to < state.node);
        for &edge in by_target[first..].iter().take_while(|edge| edge.to == state.node) {
            let Some(before) = edge.state_before(state.level, rules) else { continue };
            let Some(length_before) = length_to(before) else { continue };
            if Some(length_before + u64::from(edge.path.steps)) == length_to(state) {
                let deepest = depth.max(edge.deepest_level(before.level, rules));
                queue.push(deepest, (before, Onward { edge, next: state }))?;
            }
        }
        loop {
            let (deepest, (before, way)) =
                queue.pop().expect("a shortest route leads here from AA");
            if !onward.contains_key(&before) {
                onward.try_reserve(1).map_err(|_| memory::exhausted())?;
                onward.insert(before, way);
                state = before;
                depth = deepest;
                break;
            }
        }
    }

    let mut edges = memory::with_capacity(onward.len())?;
    while let Some(way) = onward.get(&state) {
        edges.push(way.edge);
        state = way.next;
    }
    Ok(ShallowestRoute { depth, edges })
}
