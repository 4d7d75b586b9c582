//! Dijkstra's algorithm on the portal graph, with a copy of the graph for each level.
//!
//! A route must climb back from any level, and no edge climbs more cheaply than the steepest. That
//! gives a lower bound on the rest of the way, which orders the queue as in
//! [A*](https://en.wikipedia.org/wiki/A*_search_algorithm) and keeps the search out of the depths.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Outcome, OverBudget, Rules};
use crate::donut::corridors::Corridors;
use crate::donut::doors::Doors;
use crate::donut::portal_graph::{Edge, PortalGraph};
use crate::simd::{Simd, simd};

/// Numbers the pairs of a level and a node, with the node in the low bits. So deeper states come
/// later, and the table of states need only reach as deep as the search.
#[derive(Clone, Copy)]
struct States {
    node_bits: u32,
}

impl States {
    #[inline(always)]
    fn of(graph: &PortalGraph) -> Self {
        Self { node_bits: graph.nodes().next_power_of_two().trailing_zeros() }
    }

    #[inline(always)]
    fn pack(self, level: usize, node: u32) -> usize {
        debug_assert!(node >> self.node_bits == 0);
        level << self.node_bits | node as usize
    }

    #[inline(always)]
    fn unpack(self, state: usize) -> (usize, usize) {
        (state >> self.node_bits, state % (1 << self.node_bits))
    }
}

/// A length above the deepest level on the way. So of the shortest routes, the shallowest is least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cost(u64);

impl Cost {
    const UNREACHED: Self = Self(u64::MAX);

    /// Two lengths up to this can still be added.
    const LONGEST: u64 = (u32::MAX / 2) as u64;

    #[inline(always)]
    fn new(length: u64, depth: u32) -> Self {
        debug_assert!(length <= 2 * Self::LONGEST);
        Self(length << 32 | u64::from(depth))
    }

    #[inline(always)]
    fn length(self) -> u64 {
        self.0 >> 32
    }

    #[inline(always)]
    fn depth(self) -> u32 {
        self.0 as u32
    }
}

#[derive(Clone, Copy)]
struct Visit {
    cost: Cost,
    /// The edge that it was reached by. The first state has none.
    edge: u32,
    /// Whether the lead of `ZZ` is at most one edge away.
    is_by_the_end: bool,
}

const UNVISITED: Visit = Visit { cost: Cost::UNREACHED, edge: 0, is_by_the_end: false };

/// One of [`PortalGraph::finishes`], with the deepest level from there on.
#[derive(Clone, Copy, Default)]
struct Finish {
    state: usize,
    edge: Edge,
    depth: u32,
}

#[derive(Default)]
pub struct Dijkstra {
    visits: Vec<Visit>,
    /// A lower bound above a state, so that entries compare as integers. Each fits 32 bits.
    queue: BinaryHeap<Reverse<u64>>,
    finishes: Vec<Finish>,
    /// That of the shortest route.
    finish: Finish,
}

impl Dijkstra {
    /// Gives up rather than look at more than `budget` states below level 0.
    #[simd]
    pub fn shortest<S: Simd>(
        &mut self,
        _: S,
        graph: &PortalGraph,
        rules: Rules,
        budget: usize,
    ) -> Outcome {
        let ([start, end], states) = (&graph.leads, States::of(graph));
        let Some((start_level, end_level)) =
            start.level_after(0, rules).zip(end.level_after(0, rules))
        else {
            return Ok(None);
        };
        let (first, most_states) = (states.pack(start_level, start.to), states.pack(1, 0) + budget);
        debug_assert!(most_states <= u32::MAX as usize);
        self.finishes.clear();
        self.finishes.extend(graph.finishes(end_level, rules).map(|(edge, level)| {
            let depth = (end.dip as u32).max(end_level as u32 + edge.dip as u32);
            Finish { state: states.pack(level, edge.to), edge, depth }
        }));
        let last = self.finishes.iter().fold(first, |last, finish| last.max(finish.state));
        if last >= most_states {
            return Err(OverBudget);
        }
        let Self { visits, queue, finishes, finish: best_finish } = self;
        visits.clear();
        visits.resize(last + 1, UNVISITED);
        finishes.iter().for_each(|finish| visits[finish.state].is_by_the_end = true);
        visits[first].cost = Cost::new(0, start.dip as u32);
        let steps_per_level = u64::from(graph.least_steps_per_level);
        let deepest_finish =
            finishes.iter().map(|finish| states.unpack(finish.state).0).fold(0, usize::max);
        let bound = |length: u64, level: usize| {
            length + steps_per_level * level.saturating_sub(deepest_finish) as u64
        };

        queue.clear();
        queue.push(Reverse(first as u64));

        let mut best = Cost::UNREACHED;
        while let Some(Reverse(entry)) = queue.pop().filter(|entry| entry.0 >> 32 <= best.length())
        {
            let from = entry as u32 as usize;
            let ((level, node), Visit { cost, is_by_the_end, .. }) =
                (states.unpack(from), visits[from]);
            if entry >> 32 > bound(cost.length(), level) {
                continue;
            }
            for finish in
                finishes.iter().take_while(|_| is_by_the_end).filter(|finish| finish.state == from)
            {
                let whole = Cost::new(
                    cost.length() + u64::from(finish.edge.steps),
                    cost.depth().max(finish.depth),
                );
                if whole < best {
                    (best, *best_finish) = (whole, *finish);
                }
            }
            for (index, edge) in graph.edges_of(node).zip(&graph.edges[graph.edges_of(node)]) {
                let Some(next_level) = edge.level_after(level, rules) else { continue };
                let (to, length) =
                    (states.pack(next_level, edge.to), cost.length() + u64::from(edge.steps));
                let bound = bound(length, next_level);
                if to >= visits.len() || bound > Cost::LONGEST {
                    if to >= most_states || bound > Cost::LONGEST {
                        return Err(OverBudget);
                    }
                    visits.resize((2 * to + 1).min(most_states), UNVISITED);
                }
                let (cost, visit) = (
                    Cost::new(length, cost.depth().max(level as u32 + edge.dip as u32)),
                    &mut visits[to],
                );
                if cost < visit.cost {
                    (visit.cost, visit.edge) = (cost, index as u32);
                    queue.push(Reverse(bound << 32 | to as u64));
                }
            }
        }
        Ok((best != Cost::UNREACHED)
            .then(|| best.length() + u64::from(start.steps) + u64::from(end.steps)))
    }

    /// The doors that the route leaves by, after [`Self::shortest`] has found one.
    pub fn portals_taken(
        &self,
        (corridors, graph): (&Corridors, &PortalGraph),
        doors: &Doors,
        rules: Rules,
    ) -> Vec<usize> {
        // Gathered from ZZ to AA.
        let from_end = [&graph.leads[1], &self.finish.edge]
            .into_iter()
            .flat_map(|edge| graph.portals(edge, corridors));
        let mut taken: Vec<usize> = from_end.map(|door| doors.all[door].twin).collect();
        let (states, mut state) = (States::of(graph), self.finish.state);
        while self.visits[state].cost.length() > 0 {
            let edge = &graph.edges[self.visits[state].edge as usize];
            let descent = if rules == Rules::Flat { 0 } else { edge.descent as isize };
            taken.extend(graph.portals(edge, corridors).rev());
            state = states.pack(states.unpack(state).0.wrapping_add_signed(-descent), edge.from);
        }
        taken.extend(graph.portals(&graph.leads[0], corridors).rev());
        taken.reverse();
        taken
    }
}
