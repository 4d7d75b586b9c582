//! Pipe Maze: take away everything that is not the loop, then measure what is left.
//!
//! ```text
//! ┌┐─S──┐┘        ┌┐ S──┐           S──┐           S──┐
//! └┘┐│└┐│─   →    └┘ │  │     →     │  │     →     │▒▒│
//! │─┌└──┘┐           └──┘           └──┘           └──┘
//!   parse        loose_ends     junk_loops       scanline
//! ```
//!
//! Every stage streams over bitsets in order, so the time per tile hardly grows with the maze.

mod junk_loops;
mod links;
mod loose_ends;
mod outline;
mod parse;
mod scanline;
mod strands;
mod sweep;
mod tile;

pub use tile::{GROUND, START, TILES, arms};

use links::Links;
use strands::Strands;

use crate::grid::{Grid, Tile};
use crate::simd::{Simd, simd};
use crate::stage::Stopwatch;
use crate::trace::PipeLoop;
use crate::{Parts, Puzzle, Solution};

#[derive(Default)]
pub struct PipeSolver {
    links: Links,
    start: Tile,
    scratch: [Grid; 2],
    tiles: Vec<u32>,
    strands: Strands,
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
    ) -> Option<Solution> {
        let Self { links, scratch, tiles, strands, .. } = self;
        let start = parse::parse(simd, text, links)?;
        scratch.iter_mut().for_each(|grid| grid.reshape(links.east.shape()));
        self.start = start;
        stopwatch.lap("parse");

        junk_loops::open_squares(simd, links, start, &mut scratch[0]);
        loose_ends::prune(simd, links, start, &mut scratch[0], tiles);
        stopwatch.lap("loose ends");
        // Only loops are left, so no links mean no loop through S, and four mean two.
        if links.around(start).count_ones() != 2 {
            return None;
        }

        outline::draw(simd, &links.south, scratch);
        stopwatch.lap("outline");
        sweep::find_loops(simd, scratch, strands, tiles);
        stopwatch.lap("sweep");
        junk_loops::erase(simd, links, start, tiles);
        stopwatch.lap("junk loops");

        let (length, enclosed) = scanline::enclose(simd, links, &mut scratch[0]);
        stopwatch.lap("scanline");
        let part1 = parts.has_one().then_some(length / 2);
        Some(Solution::new(Puzzle::Pipe, part1, parts.has_two().then_some(enclosed)))
    }

    /// The loop of the maze that [`Self::solve`] has just solved.
    pub fn trace(&self) -> PipeLoop {
        let enclosed = &self.scratch[0];
        let position = |tile: Tile| enclosed.shape().position(tile);
        let onward = self.links.trace(self.start).take_while(|&tile| tile != self.start);
        PipeLoop {
            tiles: std::iter::once(self.start).chain(onward).map(position).collect(),
            enclosed: enclosed.bits().iter_ones().map(position).collect(),
        }
    }
}
