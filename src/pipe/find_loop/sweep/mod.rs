//! Counting the closed loops in one pass from top to bottom, without walking any.
//!
//! A line sweeps down the maze. A *strand* is a pipe where it crosses that line. What lies above
//! the line is a set of paths, each with a strand at both ends, and only U-turns change which two
//! strands belong to one path. A *cap* `┌─┐` starts a path. A *cup* `└─┘` joins two paths, unless
//! its strands are the ends of the same path: then it closes a loop.
//!
//! ```text
//!                                                 the strands below the row
//! ┌───┐ ┌─┐      two caps start two paths         a a b b
//! │ ┌─┘ │ │      a bend changes nothing           a a b b
//! │ └───┘ │      a cup joins a and b              a a
//! └───────┘      a cup on a and a closes a loop
//! ```
//!
//! ```text
//! for each U-turn, in reading order:
//!     if it is a cap:
//!         start a path, with two new strands as its ends
//!     else if the cup's two strands are the ends of one path:
//!         note a loop
//!     else:
//!         join their two paths into one
//! ```
//!
//! [`u_turns`] finds the turns. There are two ways to keep track of the strands, with the same
//! result: [`many_strands`] works for any maze, and [`few_strands`] is faster for a small one.

mod few_strands;
mod many_strands;
mod u_turns;

use many_strands::Queue;
use u_turns::{BLOCKS_IN_BATCH, UTurns};

use crate::grid::Grid;
use crate::simd::{Simd, simd};

#[derive(Default)]
pub struct Sweep {
    turns: UTurns,
    queue: Queue,
}

impl Sweep {
    /// Adds to `places` the last tile of each loop of an [outline](super::outline).
    #[simd]
    pub fn find_loops<S: Simd>(&mut self, simd: S, outline: &Grid, places: &mut Vec<u32>) {
        let blocks = outline.shape().blocks();
        let is_one_batch = blocks <= BLOCKS_IN_BATCH;
        self.queue.clear();
        for first in (0..blocks).step_by(BLOCKS_IN_BATCH) {
            let batch = first..blocks.min(first + BLOCKS_IN_BATCH);
            self.turns.scan(simd, outline, batch);
            if is_one_batch && few_strands::follow(simd, &self.turns, places).is_ok() {
                return;
            }
            self.queue.follow(simd, &self.turns, places);
        }
    }
}
