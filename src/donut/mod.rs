//! Donut Maze: shrink the maze to the few places with a choice, then search those.
//!
//! ```text
//! parse → ring → doors → dead_ends ─┬─ corridors → portal_graph → dijkstra → rooms ─┬─► brackets
//!                                   └─ mostly junctions? ───────→ rooms → flood ────┘
//! ```
//!
//! The first stage that knows the answer gives it. `dijkstra` and `flood` go level by level, so they
//! run on a budget. `rooms` proves that there is no route, and `brackets` finds any route that
//! there is. A budget decides only which of them answers, never what the answer is.

mod brackets;
mod corridors;
mod dead_ends;
mod dijkstra;
mod doors;
mod flood;
mod label;
mod parse;
mod portal_graph;
mod ring;
mod rooms;
mod route;
mod search;
mod trips;
mod walkers;
mod walks;

pub use label::Label;
pub use parse::{OPEN, WALL, is_tile};

use brackets::Brackets;
use corridors::Corridors;
use dijkstra::Dijkstra;
use doors::Doors;
use flood::Flood;
use parse::Planes;
use portal_graph::PortalGraph;
use search::Rules;
use walks::Walks;

use crate::grid::Grid;
use crate::simd::{Simd, simd};
use crate::stage::Stopwatch;
use crate::text::UnevenRows;
use crate::trace::{DonutRoutes, Door};
use crate::{Parts, Puzzle, Solution};

/// With more junctions than one in this many tiles, a graph would take more memory than the file.
const TILES_PER_JUNCTION: usize = 256;

/// A graph this small is always worth building.
const FEW_JUNCTIONS: usize = 64;

#[derive(Default)]
pub struct DonutSolver {
    rows: UnevenRows,
    planes: Planes,
    doors: Doors,
    corridors: Corridors,
    graph: PortalGraph,
    dijkstra: Dijkstra,
    flood: Flood,
    walks: Walks,
    brackets: Brackets,
    scratch: [Grid; 2],
    tiles: Vec<u32>,
}

impl DonutSolver {
    /// `None` unless `text` is a clean Donut Maze on which `parts` have a meaning.
    #[simd]
    pub fn solve<S: Simd>(
        &mut self,
        simd: S,
        text: &[u8],
        parts: Parts,
        stopwatch: &mut Stopwatch,
    ) -> Option<Solution> {
        let Self { rows, planes, doors, corridors, scratch, tiles, .. } = self;
        parse::parse(simd, text, rows, planes)?;
        stopwatch.lap("parse");

        let shape = planes.open.shape();
        scratch.iter_mut().for_each(|grid| grid.reshape(shape));
        let hole = ring::find_hole(simd, &planes.tiles, scratch, tiles)?;
        doors.find(simd, (text, rows), planes, &hole, scratch, tiles)?;
        if parts.has_two() && !doors.all_portals_cross() {
            return None;
        }
        stopwatch.lap("ring and doors");

        dead_ends::fill(simd, &mut planes.open, &doors.tiles, &mut scratch[0], tiles);
        stopwatch.lap("dead ends");

        let junctions = corridors.survey(simd, &planes.open, &doors.tiles, scratch);
        let has_graph = junctions <= FEW_JUNCTIONS.max(shape.tiles() / TILES_PER_JUNCTION)
            && shape.tiles() <= walkers::MOST_STEPS;
        if has_graph {
            corridors.connect(simd, &planes.open, doors, scratch);
            stopwatch.lap("corridors");
            let ends = [doors.start, doors.end].map(|door| corridors.stop_at(doors.all[door].tile));
            self.graph.build(&corridors.ways, ends);
            stopwatch.lap("portal graph");
        }

        // Part 1 is cheap, and where it has no route, part 2 has none.
        let part1 = self.search(simd, Rules::Flat, has_graph);
        stopwatch.lap("flat search");
        let wanted = parts.has_two() && part1.is_some();
        let part2 = if wanted { self.search(simd, Rules::Recursive, has_graph) } else { None };
        stopwatch.lap("recursive search");
        Some(Solution::new(Puzzle::Donut, part1.filter(|_| parts.has_one()), part2))
    }

    #[simd]
    fn search<S: Simd>(&mut self, _: S, rules: Rules, has_graph: bool) -> Option<u64> {
        let Self { planes: Planes { open, .. }, doors, .. } = self;
        // Each budget is about what the exact search would cost.
        let states = doors.all.len().pow(2).max(open.shape().tiles() / 32);
        if has_graph && let Ok(length) = self.dijkstra.shortest(&self.graph, rules, states) {
            return length;
        }
        let mut tiles = u64::MAX;
        if rules == Rules::Recursive {
            let mut rooms = self.walks.rooms(open, doors);
            if !rooms.have_recursive_route(doors) {
                return None;
            }
            tiles = rooms.tiles_times_doors;
        }
        if !has_graph && let Ok(length) = self.flood.shortest(open, doors, rules, tiles) {
            return length;
        }
        self.walks.measure(open, doors);
        self.brackets.shortest(doors, &self.walks, rules)
    }

    /// The routes through `text`, which [`Self::solve`] has just solved.
    pub fn trace<S: Simd>(&mut self, simd: S, text: &[u8], parts: Parts) -> DonutRoutes {
        let Self { rows, planes, doors, walks, brackets, .. } = self;
        walks.measure(&mut planes.open, doors);
        // Reopens the dead ends, which count among the tiles that can be reached.
        parse::parse(simd, text, rows, planes);
        let mut route = |rules: Rules| {
            brackets.shortest(doors, walks, rules);
            route::retrace(&mut planes.open, doors, brackets, rules)
        };
        let part1 = parts.has_one().then(|| route(Rules::Flat));
        let part2 = parts.has_two().then(|| route(Rules::Recursive));
        let doors = doors.all.iter().map(|door| {
            let tile = planes.open.shape().position(door.tile);
            let (near, far) = (tile.step(door.side), tile.step(door.side).step(door.side));
            let letters = [near.min(far), near.max(far)];
            Door { label: door.label.to_string(), tile, letters, is_inner: door.is_inner }
        });
        DonutRoutes { doors: doors.collect(), part1, part2 }
    }
}
