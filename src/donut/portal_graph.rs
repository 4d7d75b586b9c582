//! The portal graph: only the places where a route has a choice.
//!
//! A stop with two ways offers none, so a chain of them, portals and all, becomes one edge. The
//! edge keeps what part 2 needs: its change of level, and how far it rises on the way.
//!
//! ```text
//! AA ──40── BC ═up═ BC ──50── DE ═down═ DE ──60── FG ═down═ FG ──30── junction
//!
//! AA ─────────────── 183 steps, descent 1, needs level 1 ──────────── junction
//! ```

use super::corridors::Way;

const IN_A_CHAIN: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub struct Edge {
    pub to: u32,
    pub steps: u32,
    pub descent: i32,
    /// The shallowest level from which it can be taken without rising above level 0.
    pub least_level: u32,
}

#[derive(Default)]
pub struct PortalGraph {
    edges: Vec<Edge>,
    /// Where each node's edges begin, and where the last one's end.
    first_edge: Vec<u32>,
    node_of_stop: Vec<u32>,
    pub start: usize,
    pub end: usize,
}

impl PortalGraph {
    /// Builds the graph from four `ways` for each stop. `start` and `end` are stops.
    #[inline(always)]
    pub fn build(&mut self, ways: &[Way], start: usize, end: usize) {
        let stops: &[[Way; 4]] = ways.as_chunks().0;
        let exits = |stop: usize| {
            (0..4).fold(0, |set, way| set | u8::from(stops[stop][way].steps != 0) << way)
        };
        let mut nodes = 0;
        self.node_of_stop.clear();
        self.node_of_stop.extend((0..stops.len()).map(|stop| {
            let is_node = exits(stop).count_ones() != 2 || stop == start || stop == end;
            nodes += u32::from(is_node);
            if is_node { nodes - 1 } else { IN_A_CHAIN }
        }));
        (self.start, self.end) =
            (self.node_of_stop[start] as usize, self.node_of_stop[end] as usize);

        self.edges.clear();
        self.first_edge.clear();
        for stop in (0..stops.len()).filter(|&stop| self.node_of_stop[stop] != IN_A_CHAIN) {
            self.first_edge.push(self.edges.len() as u32);
            for mut way in stops[stop].into_iter().filter(|way| way.steps != 0) {
                let (mut steps, mut descent, mut highest) = (0, 0, 0);
                let to = loop {
                    steps += way.steps;
                    descent += way.descent;
                    highest = descent.min(highest);
                    let next = way.to as usize / 4;
                    if self.node_of_stop[next] != IN_A_CHAIN {
                        break self.node_of_stop[next];
                    }
                    let onward = exits(next) & !(1 << (way.to % 4));
                    way = stops[next][onward.trailing_zeros() as usize % 4];
                };
                self.edges.push(Edge { to, steps, descent, least_level: highest.unsigned_abs() });
            }
        }
        self.first_edge.push(self.edges.len() as u32);
    }

    #[inline(always)]
    pub fn nodes(&self) -> usize {
        self.first_edge.len() - 1
    }

    #[inline(always)]
    pub fn edges(&self, node: usize) -> &[Edge] {
        &self.edges[self.first_edge[node] as usize..self.first_edge[node + 1] as usize]
    }
}
