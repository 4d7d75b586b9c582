//! Donut Maze: shrink the maze to the few places with a choice, then search those.
//!
//! ```text
//! parse → ring → doors → skeleton → corridors → portal_graph → search
//! ```
//!
//! The first three prove that the text is a legal maze. [`skeleton`] drops the tiles that no
//! shortest route needs, [`corridors`] measures what is left, and [`portal_graph`] joins the pieces
//! that offer no choice. [`search`] picks among several exact methods.

mod corridors;
mod doors;
mod label;
mod parse;
mod portal_graph;
mod ring;
mod route;
mod rules;
mod search;
mod skeleton;
mod walkers;

pub use label::Label;
pub use parse::{OPEN, WALL, is_tile};

use corridors::Corridors;
use doors::Doors;
pub use doors::LabelledTile;
use parse::Planes;
use portal_graph::PortalGraph;
use rules::Rules;
use search::{Maze, Search};
use skeleton::Skeleton;

use crate::grid::{Grid, Position, Rectangle};
use crate::simd::{Simd, simd};
use crate::stage::Stopwatch;
use crate::text::UnevenRows;
use crate::trace::{DonutRoutes, Door};
use crate::{Error, Parts, Puzzle, Solution};

/// Room for a label on each side of the ring.
pub const MARGIN: usize = 2;

pub struct Overview {
    pub doors: Vec<LabelledTile>,
    pub thinnest_side: usize,
    pub has_flat_route: bool,
    /// The deepest level of a shortest part 2 route, if there is one.
    pub depth: Option<usize>,
}

/// The maze that has just been solved, in the coordinates of its text and of `open`.
pub struct Layout<'a> {
    pub open: &'a Grid,
    /// The ring's tiles fill this rectangle, except for the hole.
    pub outline: &'a Rectangle,
    pub hole: &'a Rectangle,
    /// In the reading order of their tiles.
    pub doors: &'a [LabelledTile],
    pub has_flat_route: bool,
}

#[derive(Default)]
pub struct DonutSolver {
    rows: UnevenRows,
    planes: Planes,
    outline: Rectangle,
    hole: Rectangle,
    doors: Doors,
    skeleton: Skeleton,
    corridors: Corridors,
    graph: PortalGraph,
    has_graph: bool,
    has_flat_route: bool,
    search: Search,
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
    ) -> Result<Option<Solution>, Error> {
        let Self { rows, planes, doors, skeleton, corridors, scratch, tiles, .. } = self;
        let Some(width) = parse::measure(simd, text, rows) else { return Ok(None) };
        // An even number of bytes in a row, so that the skeleton can halve it.
        let shape = planes.open.shape_for(rows.count(), width | 8)?;
        parse::parse(simd, (text, rows), (shape, width), planes);
        stopwatch.lap("parse");

        scratch.iter_mut().for_each(|grid| grid.reshape(shape));
        let Some([outline, hole]) = ring::find(simd, &planes.tiles, scratch, tiles) else {
            return Ok(None);
        };
        let has_doors = doors.find(simd, (text, rows), planes, &hole, tiles).is_some();
        if !has_doors || parts.has_two() && !doors.all_portals_cross() {
            return Ok(None);
        }
        (self.outline, self.hole) = (outline, hole);
        stopwatch.lap("ring and doors");

        skeleton.draw(simd, &planes.open, &self.outline, doors, scratch);
        stopwatch.lap("skeleton");
        skeleton.prune(simd, scratch, tiles);
        stopwatch.lap("dead ends");

        self.has_graph =
            search::is_graph_worthwhile(corridors.survey(simd, skeleton), shape.tiles());
        if self.has_graph {
            corridors.connect(simd, skeleton, doors);
            stopwatch.lap("corridors");
            self.graph.build(simd, corridors, doors);
            stopwatch.lap("portal graph");
        }

        let (search, maze) = self.searchable();
        let part1 = search.shortest(simd, maze, Rules::Flat);
        stopwatch.lap("flat search");
        // Where part 1 has no route, part 2 has none.
        let part2 = match part1 {
            Some(flat) if parts.has_two() => search.shortest(simd, maze, Rules::Recursive { flat }),
            _ => None,
        };
        stopwatch.lap("recursive search");
        self.has_flat_route = part1.is_some();
        Ok(Some(Solution::new(Puzzle::Donut, part1.filter(|_| parts.has_one()), part2)))
    }

    #[inline(always)]
    fn searchable(&mut self) -> (&mut Search, Maze<'_>) {
        let graph = self.has_graph.then_some((&self.corridors, &self.graph));
        (&mut self.search, Maze { open: &self.planes.open, doors: &self.doors, graph })
    }

    /// The routes through the maze that [`Self::solve`] has just solved.
    pub fn trace<S: Simd>(&mut self, simd: S, parts: Parts) -> DonutRoutes {
        let (search, maze) = self.searchable();
        let mut route = |rules: Rules| match search.portals_taken(simd, maze, rules) {
            Some(portals) => route::retrace(maze, &portals, rules),
            None => route::blocked(maze, search.reached_doors(maze, rules)),
        };
        let part1 = parts.has_one().then(|| route(Rules::Flat));
        let part2 = parts.has_two().then(|| route(Rules::RECURSIVE));
        DonutRoutes { doors: self.doors(), part1, part2 }
    }

    fn doors(&self) -> Vec<Door> {
        let doors = self.doors.all.iter().map(|door| {
            let letters = door.letters();
            Door { label: door.label.to_string(), tile: door.at, letters, is_inner: door.is_inner }
        });
        doors.collect()
    }

    /// The routes through the maze that [`Self::solve`] has just solved.
    pub fn routes<S: Simd>(&mut self, simd: S, parts: Parts) -> Result<DonutRoutes, Error> {
        Ok(self.trace(simd, parts))
    }

    /// The maze that [`Self::solve`] has just solved.
    pub fn layout(&self) -> Layout<'_> {
        Layout {
            open: &self.planes.open,
            outline: &self.outline,
            hole: &self.hole,
            doors: &self.doors.all,
            has_flat_route: self.has_flat_route,
        }
    }

    /// Part 1 of the maze just solved.
    pub fn part1<S: Simd>(&mut self, simd: S) -> Option<u64> {
        let (search, maze) = self.searchable();
        search.shortest(simd, maze, Rules::Flat)
    }

    /// Part 2 of the maze just solved. All its portals must join an inner door to an outer one.
    pub fn part2<S: Simd>(&mut self, simd: S) -> Option<u64> {
        let (search, maze) = self.searchable();
        search.shortest(simd, maze, Rules::RECURSIVE)
    }

    /// Part 1 of the maze just solved, if portals lead only from their inner door.
    pub fn part1_inwards(&mut self) -> Option<u64> {
        let (search, maze) = self.searchable();
        search.shortest_inwards(maze)
    }

    /// Part 2 of the maze just solved, if the open tiles are `outermost` on level 0 and `deeper` on
    /// every other level.
    pub fn part2_on(&mut self, outermost: &Grid, deeper: &Grid) -> Result<Option<u64>, Error> {
        /// The table of routes, its queue, and the distances on both kinds of level.
        const BYTES_PER_PAIR_OF_DOORS: usize = 128;
        crate::memory::ensure_room(BYTES_PER_PAIR_OF_DOORS * self.doors.all.len().pow(2))?;
        let level = |open| Maze { open, doors: &self.doors, graph: None };
        Ok(self.search.shortest_on(level(outermost), level(deeper)))
    }

    /// The deepest level of the shallowest among the shortest routes of part 2, if it has a route.
    pub fn depth<S: Simd>(&mut self, simd: S) -> Result<Option<usize>, Error> {
        Ok(self.overview(simd).depth)
    }

    /// What the search knows of the maze just solved, with its doors placed as in the clean text.
    pub fn overview<S: Simd>(&mut self, simd: S) -> Overview {
        let Rectangle { rows, columns } = self.outline.clone();
        let sides = [(&rows, &self.hole.rows), (&columns, &self.hole.columns)];
        let [upright, level] =
            sides.map(|(all, hole)| (hole.start - all.start).min(all.end - hole.end));
        let thinnest_side = upright.min(level);
        let has_levels = self.doors.all_portals_cross();
        let (search, maze) = self.searchable();
        let has_flat_route = search.shortest(simd, maze, Rules::Flat).is_some();
        let route =
            has_levels.then(|| search.portals_taken(simd, maze, Rules::RECURSIVE)).flatten();
        let depth = route.map(|route| {
            let levels = route.into_iter().scan(0, |level, door| {
                *level += maze.doors.all[door].descent();
                Some(*level as usize)
            });
            levels.max().unwrap_or(0)
        });
        let moved = |door: &LabelledTile| {
            let at = Position {
                row: door.at.row + MARGIN - rows.start,
                column: door.at.column + MARGIN - columns.start,
            };
            LabelledTile { at, ..*door }
        };
        Overview {
            doors: maze.doors.all.iter().map(moved).collect(),
            thinnest_side,
            has_flat_route,
            depth,
        }
    }

    /// `text`, which has just been solved, with exactly a margin around its ring.
    pub fn with_margins(&self, text: &str) -> String {
        let Rectangle { rows, columns } = &self.outline;
        let lines: Vec<&str> = text.lines().collect();
        let (mut clean, width) = (String::new(), columns.len() + 2 * MARGIN);
        for row in rows.start..rows.end + 2 * MARGIN {
            let line = lines.get(row.wrapping_sub(MARGIN)).copied().unwrap_or_default();
            let line = " ".repeat(MARGIN) + line;
            let shown = line.get(columns.start..).unwrap_or_default().chars();
            clean.extend(shown.chain(std::iter::repeat(' ')).take(width).chain(['\n']));
        }
        clean
    }
}
