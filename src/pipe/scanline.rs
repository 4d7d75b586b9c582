//! The even-odd scanline: what a loop encloses.
//!
//! Move along a row from the left, just below the centres of its tiles. The only pipes in the way
//! are those that link a tile to the one south of it. Each is a crossing of the loop, so the way is
//! inside after an odd number of them. A tile is enclosed if it is inside, and not on the loop.
//!
//! ```text
//! row          .  F  -  7  .  |  .  .  L  7  .
//! south link   0  1  0  1  0  1  0  0  0  1  0
//! inside       0  1  1  0  0  1  1  1  1  0  0     the XOR of the south links so far
//! on the loop  0  1  1  1  0  1  0  0  1  1  0
//! enclosed     0  0  0  0  0  0  1  1  0  0  0
//! ```
//!
//! Every row crosses a loop an even number of times, and so ends outside. One scan can therefore
//! run over all the rows, laid end to end. It takes them in blocks of 512 tiles, one bit for each.

use crate::grid::Direction::West;
use crate::grid::Grid;
use crate::links::Links;
use crate::simd::{Bits, Simd, SimdBase, SimdInt, prefix_xor, simd, store_bits};

pub struct TileCounts {
    pub on_loop: u64,
    pub enclosed: u64,
}

/// Marks the tiles inside the one loop that `links` holds. Counts those on it and those inside.
#[simd]
pub fn enclose<S: Simd>(simd: S, links: &Links, enclosed: &mut Grid) -> TileCounts {
    let south = links.south.view(simd);
    let east = links.east.view(simd);
    let mut ended_inside = false;
    let mut length = Bits::splat(simd, 0);
    let mut area = Bits::splat(simd, 0);
    for (block, enclosed) in south.blocks().zip(enclosed.blocks_mut()) {
        let inside = prefix_xor(simd, south.here(block), &mut ended_inside);
        // A loop tile has two links, so at least one leads south, east or west. The link to the
        // west is the western neighbour's link to the east.
        let on_loop = south.here(block) | east.here(block) | east.toward(West, block);
        let is_enclosed = inside & !on_loop;
        length += on_loop.count_ones();
        area += is_enclosed.count_ones();
        store_bits(is_enclosed, enclosed);
    }
    TileCounts { on_loop: length.reduce_sum(), enclosed: area.reduce_sum() }
}
