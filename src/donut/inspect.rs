//! What the solver can tell of the maze that it has just solved, beyond the answers.

use super::DonutSolver;
use super::doors::LabelledTile;
use super::maze::Maze;
use super::route::Tracer;
use super::rules::Rules;
use super::search::{self, Search};
use crate::grid::{Grid, Rectangle};
use crate::simd::Simd;
use crate::trace::{DonutRoutes, Door, Route};
use crate::{Error, Parts};

/// A maze in the coordinates of its text, which are also those of `open`.
pub struct Layout<'a> {
    pub open: &'a Grid,
    /// The ring's tiles fill this rectangle, except for the hole.
    pub outline: &'a Rectangle,
    pub hole: &'a Rectangle,
    /// In the reading order of their tiles.
    pub doors: &'a [LabelledTile],
}

impl DonutSolver {
    pub fn layout(&self) -> Layout<'_> {
        Layout {
            open: &self.stages.open,
            outline: &self.stages.ring.outline,
            hole: &self.stages.ring.hole,
            doors: &self.stages.doors.all,
        }
    }

    /// The deepest level of the shallowest among the shortest routes of part 2, if it has a route.
    pub fn depth<S: Simd>(&mut self, simd: S) -> Result<Option<usize>, Error> {
        if !self.stages.doors.all_portals_cross() || self.part2(simd)?.is_none() {
            return Ok(None);
        }
        let depth = self.recursive.depth(self.stages.maze())?;
        Ok(depth.map(|depth| depth as usize))
    }

    /// Part 1 if portals lead only from their inner door.
    pub fn part1_inwards<S: Simd>(&mut self, simd: S) -> Result<Option<u64>, Error> {
        self.flat_inwards.shortest(simd, self.stages.maze())
    }

    /// Part 2 if the open tiles are `outermost` on level 0, and `deeper` on every other level.
    pub fn part2_on(&self, outermost: &Grid, deeper: &Grid) -> Result<Option<u64>, Error> {
        let level = |open| Maze { open, doors: &self.stages.doors, corridors: None, graph: None };
        search::shortest_on(level(outermost), level(deeper))
    }

    /// The routes of `parts`, which must be those that were solved.
    pub fn routes(&mut self, parts: Parts) -> Result<DonutRoutes, Error> {
        let maze = self.stages.maze();
        let mut tracer = Tracer::new(maze);
        let mut part1 = None;
        if parts.has_one() {
            part1 = Some(route(maze, &mut self.flat, Rules::Flat, &mut tracer)?);
        }
        let mut part2 = None;
        if parts.has_two() {
            part2 = Some(route(maze, &mut self.recursive, Rules::Recursive, &mut tracer)?);
        }
        let doors = maze.doors.all.iter().map(public_door).collect();
        Ok(DonutRoutes { doors, part1, part2 })
    }
}

fn route(
    maze: Maze<'_>,
    search: &mut Search,
    rules: Rules,
    tracer: &mut Tracer<'_>,
) -> Result<Route, Error> {
    match search.portals_taken(maze)? {
        Some(portals) => tracer.route(&portals, rules),
        None => tracer.blocked(&search.reached_doors(maze)?),
    }
}

fn public_door(door: &LabelledTile) -> Door {
    Door {
        label: door.label.to_string(),
        tile: door.at,
        letters: door.letters(),
        is_inner: door.is_inner,
    }
}
