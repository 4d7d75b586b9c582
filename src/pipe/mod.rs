//! Pipe Maze: take away everything that is not the loop, then measure what is left.
//!
//! Walking the loop would be a chain of 14,000 dependent loads. These stages instead stream over
//! bitsets, hundreds of tiles at a time:
//!
//! ```text
//! ┌┐─S──┐┘      ┌┐ S──┐                     S──┐          S──┐
//! └┘┐│└┐│─  →   └┘ │  │   →    ● ┌──┐   →   │  │    →     │▒▒│
//! │─┌└──┘┐         └──┘          └──●       └──┘          └──┘
//!   parse      loose_ends   outline, sweep  junk_loops    scanline
//! ```
//!
//! Only closed loops outlast [`loose_ends`], so `S` then has its true shape, whatever pointed at
//! it. Telling those loops apart is half of the work: [`outline`] simplifies their drawing, and
//! [`sweep`] counts them, and finds about where each ends.

mod junk_loops;
mod outline;
mod parse;
mod scanline;
mod sweep;
mod tile;

pub use tile::{GROUND, START, arms, character};

use sweep::Sweep;

use crate::grid::{Grid, Tile};
use crate::links::{Links, loose_ends};
use crate::simd::{Simd, simd};
use crate::stage::Stopwatch;
use crate::text::EvenRows;
use crate::trace::PipeLoop;
use crate::{Error, Parts, Puzzle, Solution};

#[derive(Default)]
pub struct PipeSolver {
    links: Links,
    start: Tile,
    scratch: [Grid; 2],
    tiles: Vec<u32>,
    sweep: Sweep,
    has_junk_loops: bool,
}

/// What is known of the maze that has just been solved. The grids all have one shape.
#[allow(dead_code)]
pub struct PipeOverview<'a> {
    /// The links of the loop through `S`, and no others.
    pub links: &'a Links,
    /// The tiles that the loop encloses.
    pub enclosed: &'a Grid,
    pub start: Tile,
    /// Whether the maze has a closed loop of any size besides the one through `S`.
    pub has_junk_loops: bool,
}

impl PipeSolver {
    /// `None` unless `text` is a clean Pipe Maze with one loop through `S`.
    #[simd]
    pub fn solve<S: Simd>(
        &mut self,
        simd: S,
        text: &[u8],
        parts: Parts,
        stopwatch: &mut Stopwatch,
    ) -> Result<Option<Solution>, Error> {
        let Self { links, scratch, tiles, sweep, .. } = self;
        let begins_well = text.first().is_some_and(|&first| arms(first).is_some());
        let Some(rows) = begins_well.then(|| EvenRows::measure(text)).flatten() else {
            return Ok(None);
        };
        let shape = links.east.shape_for(rows.count, rows.width)?;
        links.reset(shape);
        let Some(start) = parse::parse(simd, text, rows, links) else { return Ok(None) };
        scratch.iter_mut().for_each(|grid| grid.reshape(shape));
        self.start = start;
        stopwatch.lap("parse");

        let has_squares = junk_loops::open_squares(simd, links, start, &mut scratch[0]);
        loose_ends::prune(simd, links, None, &mut scratch[0], tiles);
        stopwatch.lap("loose ends");
        // Only loops are left, so no links mean no loop through S, and four mean two.
        if links.around(start).count_ones() != 2 {
            return Ok(None);
        }

        tiles.clear();
        outline::draw(simd, &links.south, scratch, tiles);
        stopwatch.lap("outline");
        sweep.find_loops(simd, &scratch[0], tiles);
        stopwatch.lap("sweep");
        self.has_junk_loops = has_squares || tiles.len() > 1;
        junk_loops::erase(simd, links, start, tiles);
        stopwatch.lap("junk loops");

        let (length, enclosed) = scanline::enclose(simd, links, &mut scratch[0]);
        stopwatch.lap("scanline");
        let part1 = parts.has_one().then_some(length / 2);
        Ok(Some(Solution::new(Puzzle::Pipe, part1, parts.has_two().then_some(enclosed))))
    }

    /// Borrows what [`Self::solve`] has just found.
    #[allow(dead_code)]
    pub fn overview(&self) -> PipeOverview<'_> {
        PipeOverview {
            links: &self.links,
            enclosed: &self.scratch[0],
            start: self.start,
            has_junk_loops: self.has_junk_loops,
        }
    }

    /// The loop of the maze that [`Self::solve`] has just solved.
    pub fn trace(&self) -> PipeLoop {
        let position = |tile: Tile| self.links.shape().position(tile);
        let onward = self.links.trace(self.start).take_while(|&tile| tile != self.start);
        PipeLoop {
            tiles: std::iter::once(self.start).chain(onward).map(position).collect(),
            enclosed: self.scratch[0].ones().map(position).collect(),
        }
    }
}
