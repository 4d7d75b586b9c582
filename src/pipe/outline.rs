//! A simpler drawing of the same loops.
//!
//! Think of the *cells* between the tiles, each named after the tile at its top left, and fill
//! those inside an odd number of loops. A cell that differs from three of its neighbours is a bump
//! in a loop, and flipping it shaves the bump off.
//!
//! ```text
//!   ┌─┐
//! ┌─┘ └─┐    →    ┌─────┐
//! └─────┘         └─────┘
//! ```
//!
//! Shaving neither joins, splits nor removes loops, and it only takes tiles away from them. So the
//! outline has the maze's loops with a fifth of their turns, and each tile of a loop in the outline
//! is on that loop in the maze.

use crate::grid::Direction::{self, East, North, South, West};
use crate::grid::Grid;
use crate::simd::{Simd, prefix_xor, simd, store_bits};

/// Further rounds cost more than they save the sweep.
const ROUNDS: usize = 4;

/// Draws the outline of the loops whose southward links are `south`: first its cells, then its own
/// southward links.
#[simd]
pub fn draw<S: Simd>(simd: S, south: &Grid, [cells, other]: &mut [Grid; 2]) {
    let (south, mut carry) = (south.view(simd), false);
    for (block, cells) in south.blocks().zip(cells.blocks_mut()) {
        store_bits(prefix_xor(simd, south.here(block), &mut carry), cells);
    }
    // Never from opposite sides at once, or both halves of a loop around two cells would go.
    for _ in 0..ROUNDS {
        shave(simd, cells, other, [North, West]);
        shave(simd, other, cells, [South, East]);
    }
    let cells = cells.view(simd);
    for (block, south) in cells.blocks().zip(other.blocks_mut()) {
        store_bits(cells.here(block) ^ cells.toward(West, block), south);
    }
}

/// Flips each cell that matches its neighbour toward one of `roots`, and no other neighbour.
#[inline(always)]
fn shave<S: Simd>(simd: S, from: &Grid, to: &mut Grid, roots: [Direction; 2]) {
    let cells = from.view(simd);
    for (block, to) in cells.blocks().zip(to.blocks_mut()) {
        let (here, around) = (cells.here(block), cells.around(block));
        let [root, other_root] = roots.map(|side| around[side as usize]);
        let [tip, other_tip] = roots.map(|side| around[side.reverse() as usize]);
        store_bits(here ^ ((root ^ other_root) & (tip ^ here) & (other_tip ^ here)), to);
    }
}
