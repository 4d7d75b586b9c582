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

use super::corridors::Way;

const IN_A_CHAIN: u32 = u32::MAX;

#[derive(Clone, Copy, Default)]
pub struct Edge {
    pub to: u32,
    pub steps: u32,
    pub descent: i32,
    /// The shallowest level from which it can be taken without rising above level 0.
    pub least_level: i32,
}

impl Edge {
    /// Adds `way`. Until the edge is finished, `to` is the way by which it arrives.
    #[inline(always)]
    fn followed_by(self, way: Way) -> Self {
        let descent = self.descent + way.descent;
        let least_level = self.least_level.max(-descent);
        Self { to: way.to, steps: self.steps + way.steps, descent, least_level }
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
    /// From `AA` and from `ZZ` to the nodes where their searches begin.
    pub leads: [Edge; 2],
    edges: Vec<Edge>,
    /// Where each node's edges begin, and where the last one's end.
    first_edge: Vec<u32>,
    stops: Vec<Stop>,
    stop_of_node: Vec<u32>,
}

impl PortalGraph {
    /// Builds the graph from four `ways` for each stop. `start` and `end` are stops.
    #[inline(always)]
    pub fn build(&mut self, ways: &[Way], [start, end]: [usize; 2]) {
        self.stops.clear();
        self.stops.extend(ways.as_chunks::<4>().0.iter().map(|ways| {
            let exits = (0..4).fold(0, |set, way| set | u8::from(ways[way].steps != 0) << way);
            Stop { node: IN_A_CHAIN, exits }
        }));
        let (start, start_lead) = self.cut_lead(ways, start, end);
        let (end, end_lead) = self.cut_lead(ways, end, start);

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
            // shares its chain with an end, since the two searches must then meet within the chain.
            if matches!(self.edges(node), [a, b] if !ends.contains(&a.to) && !ends.contains(&b.to))
            {
                self.stops[stop].node = IN_A_CHAIN;
            }
        }
    }

    /// Follows and removes the ways from `stop` while there is no choice, at most to `other`.
    #[inline(always)]
    fn cut_lead(&mut self, ways: &[Way], mut stop: usize, other: usize) -> (usize, Edge) {
        let mut lead = Edge::default();
        while stop != other && self.stops[stop].exits.count_ones() == 1 {
            let exit = std::mem::take(&mut self.stops[stop].exits).trailing_zeros();
            lead = lead.followed_by(ways[4 * stop + exit as usize]);
            stop = lead.to as usize / 4;
            self.stops[stop].exits &= !(1 << (lead.to % 4));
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
        let mut exits = self.stops[stop].exits;
        while exits != 0 {
            let (mut edge, mut way) = (Edge::default(), 4 * stop as u32 + exits.trailing_zeros());
            let to = loop {
                edge = edge.followed_by(ways[way as usize]);
                let next = self.stops[edge.to as usize / 4];
                if next.node != IN_A_CHAIN {
                    break next.node;
                }
                way = edge.to / 4 * 4 + (next.exits & !(1 << (edge.to % 4))).trailing_zeros();
            };
            self.edges.push(Edge { to, ..edge });
            exits &= exits - 1;
        }
        self.first_edge.push(self.edges.len() as u32);
    }

    #[inline(always)]
    pub fn nodes(&self) -> usize {
        self.stop_of_node.len()
    }

    #[inline(always)]
    pub fn edges(&self, node: usize) -> &[Edge] {
        &self.edges[self.first_edge[node] as usize..self.first_edge[node + 1] as usize]
    }
}
