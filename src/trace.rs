//! The answers as places in the maze.

use crate::Solution;
pub use crate::grid::Position;

/// A solution together with where it runs. See [`Solver::trace`](crate::Solver::trace).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trace {
    /// The answers.
    pub solution: Solution,
    /// The maze as it was read, after any repair, in ASCII. Every [`Position`] points into these.
    pub rows: Vec<String>,
    /// What was found in it.
    pub findings: Findings,
}

/// What was found in a maze, by puzzle.
#[derive(Clone, Debug)]
pub enum Findings {
    /// In a Pipe Maze.
    Pipe(PipeLoop),
    /// In a Donut Maze.
    Donut(DonutRoutes),
}

/// The loop of a Pipe Maze.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PipeLoop {
    /// Its tiles in order, each once, beginning with `S`. The farthest is at half their number.
    pub tiles: Vec<Position>,
    /// The tiles that it encloses, in reading order.
    pub enclosed: Vec<Position>,
}

/// The routes through a Donut Maze.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DonutRoutes {
    /// Every label with its tile, `AA` and `ZZ` included.
    pub doors: Vec<Door>,
    /// The route of part 1, if that was asked for.
    pub part1: Option<Route>,
    /// The route of part 2, if that was asked for.
    pub part2: Option<Route>,
}

/// A labelled tile of a Donut Maze.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Door {
    /// The two letters.
    pub label: String,
    /// The open tile.
    pub tile: Position,
    /// Where the two letters stand.
    pub letters: [Position; 2],
    /// Whether the label is in the hole.
    pub is_inner: bool,
}

/// The way from `AA` to `ZZ`, or the lack of one.
#[derive(Clone, Debug)]
pub enum Route {
    /// A shortest route: `AA` first, then one entry for each step.
    Found(Vec<Step>),
    /// There is no route. These are the tiles that can be reached from `AA`, on any level.
    Blocked(Vec<Position>),
}

/// Where a route stands after a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The tile.
    pub tile: Position,
    /// The level; always 0 in part 1.
    pub level: usize,
    /// For a step through a portal, the index in [`DonutRoutes::doors`] of the door that it left by.
    pub through: Option<usize>,
}
