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

use super::links::Links;
use crate::grid::Direction::West;
use crate::grid::Grid;
use crate::simd::{Simd, prefix_xor, simd, store_bits};

/// Marks the tiles inside the one loop that `links` holds, and returns their number.
#[simd]
pub fn enclose<S: Simd>(simd: S, links: &Links, enclosed: &mut Grid) -> usize {
    let (south, east) = (links.south.view(simd), links.east.view(simd));
    let mut carry = false;
    for (block, enclosed) in south.blocks().zip(enclosed.blocks_mut()) {
        let inside = prefix_xor(simd, south.here(block), &mut carry);
        // A loop tile has two links, so it has at least one of these three.
        let on_loop = south.here(block) | east.here(block) | east.toward(West, block);
        store_bits(inside & !on_loop, enclosed);
    }
    enclosed.view(simd).count()
}
