//! Finding every closed loop in one pass from top to bottom, without walking any.
//!
//! A *strand* is a pipe where it crosses the sweep line. Only the U-turns decide which strands are
//! the two ends of one path, and since pipes never cross, strands keep their order in between.
//!
//! ```text
//! ┌───┐ ┌─┐      two caps: each starts two strands         ( ) ( )
//! │ ┌─┘ │ │      a bend changes nothing                    ( ) ( )
//! │ └───┘ │      a cup joins two paths into one            ( )
//! └───────┘      a cup joins the ends of one path: a loop
//! ```
//!
//! [`u_turns`] finds the turns. The strands wait in a [`queue`], in the order in which the sweep will
//! meet them. Where they are few, [`brackets`] holds that queue in one machine word instead.

mod brackets;
mod queue;
mod u_turns;

use queue::Queue;
use u_turns::{BATCH, UTurns};

use crate::grid::Grid;
use crate::simd::{Simd, simd};

#[derive(Default)]
pub struct Sweep {
    turns: UTurns,
    queue: Queue,
}

impl Sweep {
    /// Adds to `loops` the last tile of each loop of an [outline](super::outline).
    #[simd]
    pub fn find_loops<S: Simd>(&mut self, simd: S, outline: &Grid, loops: &mut Vec<u32>) {
        let (Self { turns, queue }, blocks) = (self, outline.shape().blocks());
        queue.clear();
        let known = loops.len();
        for first in (0..blocks).step_by(BATCH) {
            turns.scan(simd, outline, first..blocks.min(first + BATCH));
            if blocks <= BATCH {
                if brackets::follow(simd, turns, loops).is_some() {
                    return;
                }
                loops.truncate(known);
            }
            queue.follow(simd, turns, loops);
        }
    }
}
