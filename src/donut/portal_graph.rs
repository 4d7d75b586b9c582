//! The portal graph: only the places where a route has a choice.
//!
//! A stop with two ways offers none, so a chain of them, portals and all, becomes one edge. The
//! edge keeps what part 2 needs: its change of level, and how far it rises on the way.
//!
//! ```text
//! junction ──40── BC ═up═ BC ──50── DE ═down═ DE ──60── FG ═down═ FG ──30── junction
//!
//! junction ─────────────── 183 steps, descent 1, needs level 1 ──────────── junction
//! ```
//!
//! The search pays for each node on every level, but `AA` and `ZZ` matter only on level 0. So the
//! forced way out of each is cut off as a *lead*, and other edges run past the place where it ends.

use std::ops::Range;

use super::corridors::{Corridors, Way};
use super::doors::Doors;
use super::rules::Rules;
use crate::simd::{Simd, simd};

const IN_A_CHAIN: u32 = u32::MAX;

#[derive(Clone, Copy, Default)]
pub struct Edge {
    pub from: u32,
    pub to: u32,
    pub steps: u32,
    pub descent: i32,
    /// The shallowest level from which it can be taken without rising above level 0.
    pub least_level: i32,
    /// How far it goes below the level where it begins.
    pub dip: i32,
    /// Where its ways begin and end in [`PortalGraph::chains`].
    ways: [u32; 2],
}

impl Edge {
    /// `None` if it would rise above level 0.
    #[inline(always)]
    pub fn level_after(&self, level: usize, rules: Rules) -> Option<usize> {
        match rules {
            Rules::Flat => Some(0),
            _ if level < self.least_level as usize => None,
            _ => Some(level.wrapping_add_signed(self.descent as isize)),
        }
    }
}

#[derive(Clone, Copy)]
struct Stop {
    node: u32,
    /// The set of directions that have a way.
    exits: u8,
}

#[derive(Default)]
pub struct PortalGraph {
    /// From `AA` and from `ZZ` to the nodes where the search begins and ends.
    pub leads: [Edge; 2],
    pub edges: Vec<Edge>,
    /// No edge changes level at a lower cost than this, but those of an end that is run past.
    pub least_steps_per_level: u32,
    /// Where each node's edges begin, and where the last one's end.
    first_edge: Vec<u32>,
    /// The ways of all edges, one edge after another.
    chains: Vec<u32>,
    stops: Vec<Stop>,
    stop_of_node: Vec<u32>,
}

impl PortalGraph {
    #[simd]
    pub fn build<S: Simd>(&mut self, _: S, corridors: &Corridors, doors: &Doors) {
        let ways = &corridors.ways[..];
        self.chains.clear();
        self.stops.clear();
        self.stops.extend(corridors.exits.iter().map(|&exits| Stop { node: IN_A_CHAIN, exits }));
        let [start, end] =
            [doors.start, doors.end].map(|door| corridors.stop_of_door[door] as usize);
        let (start, start_lead) = self.cut_lead(corridors, start, end);
        let (end, end_lead) = self.cut_lead(corridors, end, start);

        self.stop_of_node.clear();
        let ends = [start, end].map(|stop| self.node_at(stop));
        self.leads = [Edge { to: ends[0], ..start_lead }, Edge { to: ends[1], ..end_lead }];
        for stop in 0..self.stops.len() {
            if !matches!(self.stops[stop].exits.count_ones(), 0 | 2) {
                self.node_at(stop);
            }
        }

        self.edges.clear();
        self.first_edge.clear();
        self.first_edge.push(0);
        for node in 0..self.stop_of_node.len() {
            let stop = self.stop_of_node[node] as usize;
            self.add_edges(ways, stop);
            // Only the ends have two edges, and they come first. One may be run past unless it
            // shares its chain with an end, since a route may then stay within the chain.
            if matches!(&self.edges[self.edges_of(node)], [a, b] if !ends.contains(&a.to) && !ends.contains(&b.to))
            {
                self.stops[stop].node = IN_A_CHAIN;
            }
        }
        let is_a_node =
            |node: u32| self.stops[self.stop_of_node[node as usize] as usize].node != IN_A_CHAIN;
        let edges = self.edges.iter().filter(|edge| is_a_node(edge.from));
        let slopes = edges.filter_map(|edge| edge.steps.checked_div(edge.descent.unsigned_abs()));
        self.least_steps_per_level = slopes.min().unwrap_or(0);
    }

    #[inline(always)]
    fn empty_edge(&self, from: u32) -> Edge {
        Edge { from, ways: [self.chains.len() as u32; 2], ..Edge::default() }
    }

    /// Adds `way` to `edge`, and returns the way by which it arrives.
    #[inline(always)]
    fn extend(&mut self, edge: &mut Edge, ways: &[Way], way: u32) -> u32 {
        let Way { to, steps, descent, .. } = ways[way as usize];
        self.chains.push(way);
        edge.ways[1] += 1;
        edge.steps += steps;
        edge.descent += i32::from(descent);
        edge.least_level = edge.least_level.max(-edge.descent);
        edge.dip = edge.dip.max(edge.descent);
        to
    }

    /// Follows and removes the ways from `stop` while there is no choice, at most to `other`.
    #[inline(always)]
    fn cut_lead(&mut self, corridors: &Corridors, mut stop: usize, other: usize) -> (usize, Edge) {
        let mut lead = Edge { steps: corridors.door_steps, ..self.empty_edge(0) };
        while stop != other && self.stops[stop].exits.count_ones() == 1 {
            let exit = std::mem::take(&mut self.stops[stop].exits).trailing_zeros();
            let arrival = self.extend(&mut lead, &corridors.ways, 4 * stop as u32 + exit);
            stop = arrival as usize / 4;
            self.stops[stop].exits &= !(1 << (arrival % 4));
        }
        (stop, lead)
    }

    /// Makes `stop` a node, unless it is one.
    #[inline(always)]
    fn node_at(&mut self, stop: usize) -> u32 {
        if self.stops[stop].node == IN_A_CHAIN {
            self.stops[stop].node = self.stop_of_node.len() as u32;
            self.stop_of_node.push(stop as u32);
        }
        self.stops[stop].node
    }

    #[inline(always)]
    fn add_edges(&mut self, ways: &[Way], stop: usize) {
        let Stop { node, mut exits } = self.stops[stop];
        while exits != 0 {
            let (mut edge, mut way) =
                (self.empty_edge(node), 4 * stop as u32 + exits.trailing_zeros());
            edge.to = loop {
                let arrival = self.extend(&mut edge, ways, way);
                let next = self.stops[arrival as usize / 4];
                if next.node != IN_A_CHAIN {
                    break next.node;
                }
                way = arrival / 4 * 4 + (next.exits & !(1 << (arrival % 4))).trailing_zeros();
            };
            self.edges.push(edge);
            exits &= exits - 1;
        }
        self.first_edge.push(self.edges.len() as u32);
    }

    #[inline(always)]
    pub fn nodes(&self) -> usize {
        self.stop_of_node.len()
    }

    /// Indices into [`Self::edges`].
    #[inline(always)]
    pub fn edges_of(&self, node: usize) -> Range<usize> {
        self.first_edge[node] as usize..self.first_edge[node + 1] as usize
    }

    /// The ways for a route to finish, given the `level` on which the lead of `ZZ` ends. Each is an
    /// edge to walk backwards, with the level where it is entered. Edges may run past the node of
    /// `ZZ`, so a search cannot wait to arrive there.
    #[inline(always)]
    pub fn finishes(&self, level: usize, rules: Rules) -> impl Iterator<Item = (Edge, usize)> {
        let node = self.leads[1].to;
        let standing_still = Edge { to: node, ..Edge::default() };
        let edges =
            self.edges[self.edges_of(node as usize)].iter().copied().chain([standing_still]);
        edges.filter_map(move |edge| Some((edge, edge.level_after(level, rules)?)))
    }

    /// The doors that `edge` leaves by, in order.
    pub fn portals<'a>(
        &'a self,
        edge: &Edge,
        corridors: &'a Corridors,
    ) -> impl DoubleEndedIterator<Item = usize> + use<'a> {
        let ways = self.chains[edge.ways[0] as usize..edge.ways[1] as usize].iter();
        ways.map(|&way| corridors.ways[way as usize])
            .filter(|way| way.descent != 0)
            .map(|way| way.door.into())
    }
}
