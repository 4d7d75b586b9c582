//! The even-odd scanline: what a loop encloses.
//!
//! Move along a row, just below the centres of its tiles. Each southward link is a crossing of the
//! loop, and the way is inside after an odd number of them.
//!
//! ```text
//! row          .  F  -  7  .  |  .  .  L  7  .
//! south link   0  1  0  1  0  1  0  0  0  1  0
//! prefix XOR   0  1  1  0  0  1  1  1  1  0  0
//! on the loop  0  1  1  1  0  1  0  0  1  1  0
//! enclosed     0  0  0  0  0  0  1  1  0  0  0
//! ```
//!
//! Every row crosses a loop an even number of times, so one scan runs over the whole flat grid.

use crate::grid::Direction::West;
use crate::grid::Grid;
use crate::links::Links;
use crate::simd::{Bits, Simd, SimdBase, SimdInt, prefix_xor, simd, store_bits};

/// Marks the tiles inside the one loop that `links` holds. Counts those on it and those inside.
#[simd]
pub fn enclose<S: Simd>(simd: S, links: &Links, enclosed: &mut Grid) -> (u64, u64) {
    let (south, east) = (links.south.view(simd), links.east.view(simd));
    let (mut carry, [mut length, mut area]) = (false, [Bits::splat(simd, 0); 2]);
    for (block, enclosed) in south.blocks().zip(enclosed.blocks_mut()) {
        let inside = prefix_xor(simd, south.here(block), &mut carry);
        // A loop tile has two links, so it has at least one of these three.
        let on_loop = south.here(block) | east.here(block) | east.toward(West, block);
        length += on_loop.count_ones();
        area += (inside & !on_loop).count_ones();
        store_bits(inside & !on_loop, enclosed);
    }
    (length.reduce_sum(), area.reduce_sum())
}
