//! Dijkstra's algorithm on the portal graph, with a copy of the graph for each level.
//!
//! Routes can be walked backwards, so two searches set out, from `AA` and from `ZZ`, and share one
//! queue. Each covers half the distance, and so neither goes far below the route's deepest level.
//!
//! ```text
//! level 0     AA ●                   ● ZZ
//! level 1         ╲─●             ●─╱
//! level 2            ╲─●── meet ─╱
//! ```

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::portal_graph::{Edge, PortalGraph};
use super::search::{Outcome, OverBudget, Rules};

/// Far enough that two can still be added.
const UNREACHED: u64 = u64::MAX / 4;

/// A queue entry is a distance above the bits of a state, so that entries compare as integers.
const STATE_BITS: u32 = 26;
const LONGEST: u64 = u64::MAX >> STATE_BITS;

#[derive(Default)]
pub struct Dijkstra {
    /// For each state: a level, a node, and in the lowest bit, the end that the search came from.
    distance: Vec<u64>,
    queue: BinaryHeap<Reverse<u64>>,
}

impl Dijkstra {
    /// Gives up rather than look at more than `budget` pairs of a node and a level below level 0.
    #[inline(always)]
    pub fn shortest(&mut self, graph: &PortalGraph, rules: Rules, budget: usize) -> Outcome {
        let node_bits = graph.nodes().next_power_of_two().trailing_zeros();
        let state = |level: usize, node: usize, end: usize| (level << node_bits | node) << 1 | end;
        let most_states = (state(1, 0, 0) + 2 * budget).min(1 << STATE_BITS);
        let level_after = |edge: &Edge, level: usize| match rules {
            Rules::Flat => Some(0),
            Rules::Recursive if level < edge.least_level as usize => None,
            Rules::Recursive => Some(level.wrapping_add_signed(edge.descent as isize)),
        };
        let first = |end: usize| {
            let lead = &graph.leads[end];
            level_after(lead, 0).map(|level| state(level, lead.to as usize, end))
        };
        let (Some(from_start), Some(from_end)) = (first(0), first(1)) else { return Ok(None) };
        if from_start.max(from_end) >= most_states {
            return Err(OverBudget);
        }
        self.distance.clear();
        self.distance.resize((from_start | 1).max(from_end) + 1, UNREACHED);
        self.queue.clear();
        for first in [from_start, from_end] {
            self.distance[first] = 0;
            self.queue.push(Reverse(first as u64));
        }
        let mut queued = [1_usize; 2];
        let mut best = self.distance[from_start ^ 1];

        // A search that runs dry has seen all that it can reach, so it has met the other if it can.
        while queued[0] > 0 && queued[1] > 0 {
            let Some(Reverse(entry)) = self.queue.pop() else { break };
            let (distance, from) = (entry >> STATE_BITS, entry as usize % (1 << STATE_BITS));
            if 2 * distance >= best {
                break;
            }
            let (level, node, end) =
                (from >> 1 >> node_bits, (from >> 1) % (1 << node_bits), from & 1);
            queued[end] -= 1;
            if distance > self.distance[from] {
                continue;
            }
            for edge in graph.edges(node) {
                let Some(level) = level_after(edge, level) else { continue };
                let (to, distance) =
                    (state(level, edge.to as usize, end), distance + u64::from(edge.steps));
                if to >= most_states || distance > LONGEST {
                    return Err(OverBudget);
                }
                if to >= self.distance.len() {
                    self.distance.resize((2 * to + 2).min(most_states), UNREACHED);
                }
                best = best.min(distance + self.distance[to ^ 1]);
                if distance < self.distance[to] {
                    self.distance[to] = distance;
                    self.queue.push(Reverse(distance << STATE_BITS | to as u64));
                    queued[end] += 1;
                }
            }
        }
        let leads: u64 = graph.leads.iter().map(|lead| u64::from(lead.steps)).sum();
        Ok((best < UNREACHED).then_some(best + leads))
    }
}
