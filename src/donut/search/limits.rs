//! The limits that decide which method searches a maze. None of them can change an answer.

use super::flood;
use crate::donut::maze::Maze;
use crate::donut::portal_graph::PortalGraph;
use crate::grid::Shape;

/// A junction of the graph takes about as long as this many tiles of a flood.
const TILES_PER_JUNCTION: usize = 16;

/// A graph with this few junctions is always worth building.
const FEW_JUNCTIONS: usize = 64;

/// The memory that the corridors, the graph and its search take for each junction.
const BYTES_PER_JUNCTION: usize = 384;

/// Measuring the corridors also takes about as much memory as this many grids.
const GRIDS_FOR_CORRIDORS: usize = 3;

/// A graph may take this much memory, or else a byte for each tile of the maze.
const GRAPH_BYTES: usize = 48 << 20;

/// Up to this many nodes, relaxing every edge in rounds is quicker than keeping a queue.
pub const BELLMAN_FORD_NODES: usize = 10;

/// After this many rounds, a queue would have been quicker after all.
pub const BELLMAN_FORD_ROUNDS: usize = 32;

/// A state of Dijkstra's algorithm takes about as long as this many tiles of a flood.
const TILES_PER_STATE: usize = 32;

/// Most routes are found before the flood has visited every open tile this many times.
const FLOOD_VISITS_PER_TILE: usize = 3;

/// The flood moves between the bitsets of many levels, so one of its tiles takes about as long as
/// this many units of the balanced search's work.
pub const WORK_PER_FLOODED_TILE: usize = 2;

/// The flood's bitsets may take twice the memory of the file, and [`FLOOD_BITS`] more.
const FLOOD_LEVELS: usize = 16;

/// That is 16 MiB.
const FLOOD_BITS: usize = 1 << 27;

/// Whether to build the portal graph of a maze, rather than search it tile by tile.
#[inline]
pub fn is_graph_worthwhile(junctions: usize, tiles: usize) -> bool {
    let is_quicker = junctions <= tiles / TILES_PER_JUNCTION;
    let is_small_enough = junctions <= GRAPH_BYTES.max(tiles) / BYTES_PER_JUNCTION;
    junctions <= FEW_JUNCTIONS || is_quicker && is_small_enough
}

/// The memory that building the graph of a skeleton of this `shape` takes.
#[inline]
pub fn bytes_for_graph(junctions: usize, shape: Shape) -> usize {
    BYTES_PER_JUNCTION * junctions + GRIDS_FOR_CORRIDORS * shape.bytes_with_margins()
}

/// The level down to which Dijkstra's algorithm takes no longer than the balanced search would.
/// That has a route for each pair of doors to settle, and must look at the whole maze.
#[inline]
pub fn deepest_level_for_dijkstra(maze: Maze<'_>, graph: &PortalGraph) -> u32 {
    let pairs_of_doors = maze.doors.all.len().pow(2);
    let states = pairs_of_doors.max(maze.open.shape().tiles() / TILES_PER_STATE);
    (states / graph.node_count()) as u32
}

/// What the flood may do in part 2 before its rival has a turn.
pub fn first_turn_of_flood(maze: Maze<'_>) -> flood::Budget {
    flood::Budget {
        tiles: FLOOD_VISITS_PER_TILE * tiles_in_a_turn(maze),
        levels: FLOOD_LEVELS + FLOOD_BITS / maze.open.shape().tiles(),
    }
}

/// The tiles that the flood may visit in each later turn.
pub fn tiles_in_a_turn(maze: Maze<'_>) -> usize {
    maze.open.bits().count_ones()
}
