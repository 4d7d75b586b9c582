//! Wearing away every pipe that is not part of a closed loop.
//!
//! A tile with one link is a loose end. Cutting that link makes the next tile one, so an open pipe
//! shrinks from both ends, while a loop has no end to start from.
//!
//! ```text
//! ╶──S─┐ ╶┐        ╶─S─┐           ╶S─┐            S─┐
//!    │ │  │    →     │ │  ╷    →    │ │    →       │ │
//!    └─┘  └╴         └─┘  ╵         └─┘            └─┘
//! ```
//!
//! A vector pass cuts all loose ends at once. Passes go on while there are many; the few long
//! pipes that outlast them are erased one by one, which keeps the total linear.

use super::links::Links;
use crate::grid::Direction::{East, North, South, West};
use crate::grid::{Grid, Tile};
use crate::simd::{Bits, Simd, SimdBase, SimdInt, load_bits, simd, store_bits};

/// A pass over this many blocks costs about as much as erasing one link by hand.
const BLOCKS_PER_LOOSE_END: usize = 4;

#[simd]
pub fn prune<S: Simd>(
    simd: S,
    links: &mut Links,
    start: Tile,
    loose: &mut Grid,
    list: &mut Vec<u32>,
) {
    while mark(simd, links, start, loose) * BLOCKS_PER_LOOSE_END > loose.shape().blocks() {
        let loose = loose.view(simd);
        for (grid, direction) in [(&mut links.south, South), (&mut links.east, East)] {
            for (block, links) in loose.blocks().zip(grid.blocks_mut()) {
                let cut = loose.here(block) | loose.toward(direction, block);
                store_bits(load_bits(simd, links) & !cut, links);
            }
        }
    }
    list.clear();
    loose.view(simd).list(list);
    for &tile in list.iter() {
        links.erase_from(tile as Tile, start);
    }
}

/// Marks and counts the loose ends. No tile but `S` has over two links, so parity finds them.
#[inline(always)]
fn mark<S: Simd>(simd: S, links: &Links, start: Tile, loose: &mut Grid) -> usize {
    let (south, east) = (links.south.view(simd), links.east.view(simd));
    let mut count = Bits::splat(simd, 0);
    for (block, loose) in south.blocks().zip(loose.blocks_mut()) {
        let vertical = south.here(block) ^ south.toward(North, block);
        let odd = vertical ^ east.here(block) ^ east.toward(West, block);
        count += odd.count_ones();
        store_bits(odd, loose);
    }
    let start_is_odd = links.around(start).count_ones() as usize % 2;
    loose.set(start, false);
    count.reduce_sum() as usize - start_is_odd
}
