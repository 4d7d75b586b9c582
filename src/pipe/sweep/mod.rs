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
    /// Lists one tile of each loop of an [outline](super::outline).
    #[simd]
    pub fn find_loops<S: Simd>(&mut self, simd: S, outline: &[Grid; 2], loops: &mut Vec<u32>) {
        let (Self { turns, queue }, words) = (self, outline[0].shape().blocks() * 8);
        queue.clear();
        loops.clear();
        for first in (0..words).step_by(BATCH) {
            turns.scan(simd, outline, first..words.min(first + BATCH));
            if words <= BATCH {
                if brackets::follow(simd, turns, loops).is_some() {
                    return;
                }
                loops.clear();
            }
            queue.follow(simd, turns, loops);
        }
    }
}
