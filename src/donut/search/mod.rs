//! Choosing how to search. Every limit that decides the choice is in this file.
//!
//! A route can go quadratically deep in the number of portals, and without a route a search by
//! levels never ends. So the quick methods run on a budget, with exact ones behind them. The first
//! that knows the answer gives it: a budget decides which that is, never what the answer is.
//!
//! | method | answers | takes time for |
//! |---|---|---|
//! | a walk on level 0 | part 2, if no route of part 1 is shorter | the room of `AA` |
//! | [`bellman_ford`] | part 2 on a tiny graph, within its budget | each edge, for all levels at once |
//! | [`dijkstra`] | within its budget | each node of the graph on each level |
//! | [`union_find`] | part 2, if there is no route | each room once |
//! | [`flood`] | within its budget | each tile on each level |
//! | [`brackets`] | always | each room once for each door, and each three doors |

mod balanced_routes;
mod bellman_ford;
mod brackets;
mod dijkstra;
mod door_distances;
mod flood;
#[cfg(test)]
mod tests;
mod union_find;
mod wave;

use bellman_ford::BellmanFord;
use brackets::Brackets;
use dijkstra::Dijkstra;
use door_distances::DoorDistances;
use flood::Flood;
pub use wave::Wave;

use super::corridors::Corridors;
use super::doors::Doors;
use super::portal_graph::PortalGraph;
use super::rules::Rules;
use super::walkers;
use crate::grid::Grid;
use crate::memory;
use crate::simd::{Simd, simd};

/// A junction takes about as long as this many tiles of a flood.
const TILES_PER_JUNCTION: usize = 16;
/// Beyond this many junctions, the graph may have only one in so many tiles, to bound its memory.
const MANY_JUNCTIONS: (usize, usize) = (1 << 17, 256);
/// A graph this small is always worth building, and quicker to search than to think about.
const FEW_JUNCTIONS: usize = 64;
/// Up to so many nodes, so many rounds over all edges are cheaper than a queue.
const TINY_GRAPH: (usize, usize) = (8, 32);
/// A flood's bitsets take at most twice the memory of the file, and 16 MiB.
const FLOOD_LEVELS: (usize, usize) = (16, 1 << 27);

#[inline]
pub fn is_graph_worthwhile(junctions: usize, tiles: usize) -> bool {
    let most = (tiles / TILES_PER_JUNCTION).min(MANY_JUNCTIONS.0.max(tiles / MANY_JUNCTIONS.1));
    junctions <= most.max(FEW_JUNCTIONS)
        && tiles <= walkers::MOST_STEPS
        && memory::has_room(256 * junctions)
}

/// A quick search used up its budget before it knew the answer. That says nothing about the maze.
#[derive(Debug, PartialEq)]
pub struct OverBudget;

/// The length of the shortest route, or `None` if there is provably none.
type Outcome = Result<Option<u64>, OverBudget>;

#[derive(Clone, Copy)]
pub struct Maze<'a> {
    pub open: &'a Grid,
    pub doors: &'a Doors,
    /// Missing where most tiles are junctions.
    pub graph: Option<(&'a Corridors, &'a PortalGraph)>,
}

#[derive(Default)]
pub struct Search {
    bellman_ford: BellmanFord,
    dijkstra: Dijkstra,
    flood: Flood,
    distances: DoorDistances,
    brackets: Brackets,
}

impl Search {
    #[simd]
    pub fn shortest<S: Simd>(&mut self, simd: S, maze: Maze<'_>, rules: Rules) -> Option<u64> {
        self.distances.forget();
        if let Rules::Recursive { flat } = rules
            && self.walk_on_level_0(maze) == Some(flat)
        {
            return Some(flat);
        }
        (self.by_rows_of_levels(simd, maze, rules))
            .or_else(|_| self.by_graph(simd, maze, rules))
            .or_else(|_| self.by_rooms(maze, rules))
            .or_else(|_| self.by_flood(maze, rules))
            .unwrap_or_else(|_| self.brackets.shortest(maze, &mut self.distances, rules))
    }

    /// The doors that a shortest route leaves by, in order; `None` if there is no route.
    pub fn portals_taken<S: Simd>(
        &mut self,
        simd: S,
        maze: Maze<'_>,
        rules: Rules,
    ) -> Option<Vec<usize>> {
        let flat = self.shortest(simd, maze, Rules::Flat)?;
        if self.walk_on_level_0(maze) == Some(flat) {
            return Some(Vec::new());
        }
        if let (Ok(length), Some(graph)) = (self.by_graph(simd, maze, rules), maze.graph) {
            return length.map(|_| self.dijkstra.portals_taken(graph, maze.doors, rules));
        }
        // The flood keeps no record of its way, so it cannot serve here.
        self.by_rooms(maze, rules).err()?;
        self.brackets.shortest(maze, &mut self.distances, rules)?;
        Some(self.brackets.portals_taken(maze.doors))
    }

    /// Part 1 if portals lead only from their inner door.
    pub fn shortest_inwards(&mut self, maze: Maze<'_>) -> Option<u64> {
        self.flood.shortest(maze, Rules::FlatInwards, 1).expect("the flood needs only one level")
    }

    /// Part 2 where level 0 is the maze `outermost`, and every other level is `deeper`.
    pub fn shortest_on(&mut self, outermost: Maze<'_>, deeper: Maze<'_>) -> Option<u64> {
        self.brackets.shortest_on(outermost, deeper)
    }

    /// Where there is no route: the doors that can be reached, on any level.
    pub fn reached_doors(&mut self, maze: Maze<'_>, rules: Rules) -> Vec<usize> {
        self.distances.forget();
        self.brackets.shortest(maze, &mut self.distances, rules);
        self.brackets.reached_doors(maze.doors)
    }

    #[inline(always)]
    fn walk_on_level_0(&mut self, maze: Maze<'_>) -> Option<u64> {
        if maze.graph.is_some_and(|(_, graph)| graph.nodes() <= FEW_JUNCTIONS) {
            return None;
        }
        let from_start = self.distances.from(maze, maze.doors.start);
        from_start
            .iter()
            .find(|distance| distance.to == maze.doors.end)
            .map(|distance| distance.steps)
    }

    #[inline(always)]
    fn by_rows_of_levels<S: Simd>(&mut self, simd: S, maze: Maze<'_>, rules: Rules) -> Outcome {
        match maze.graph {
            Some((_, graph)) if rules != Rules::Flat && graph.nodes() <= TINY_GRAPH.0 => {
                self.bellman_ford.shortest(simd, graph, TINY_GRAPH.1)
            }
            _ => Err(OverBudget),
        }
    }

    /// Its budget is about what the exact search would cost.
    #[inline(always)]
    fn by_graph<S: Simd>(&mut self, simd: S, maze: Maze<'_>, rules: Rules) -> Outcome {
        let states = maze.doors.all.len().pow(2).max(maze.open.shape().tiles() / 32);
        self.dijkstra.shortest(simd, maze.graph.ok_or(OverBudget)?.1, rules, states)
    }

    fn by_rooms(&mut self, maze: Maze<'_>, rules: Rules) -> Outcome {
        let has_none = rules != Rules::Flat && !union_find::has_route(maze, &mut self.distances);
        if has_none { Ok(None) } else { Err(OverBudget) }
    }

    /// With a graph, the exact search needs no flood at all. Without, it floods once for each door.
    fn by_flood(&mut self, maze: Maze<'_>, rules: Rules) -> Outcome {
        let tiles = maze.open.shape().tiles();
        let levels = maze.doors.all.len().min(FLOOD_LEVELS.0 + FLOOD_LEVELS.1 / tiles);
        match rules {
            _ if maze.graph.is_some() => Err(OverBudget),
            Rules::Flat | Rules::FlatInwards => self.flood.shortest(maze, rules, 1),
            Rules::Recursive { .. } => self.flood.shortest(maze, rules, levels),
        }
    }
}
