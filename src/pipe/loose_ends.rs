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
use crate::grid::Direction::{North, West};
use crate::grid::{Grid, Tile};
use crate::simd::{Bits, Select, Simd, SimdBase, load_bits, simd, store_bits};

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
        let links = links.south.blocks_mut().iter_mut().zip(links.east.blocks_mut());
        for (block, (south, east)) in loose.blocks().zip(links) {
            let (here, [_, below, _, right]) = (loose.here(block), loose.around(block));
            store_bits(load_bits(simd, south) & !(here | below), south);
            store_bits(load_bits(simd, east) & !(here | right), east);
        }
    }
    list.clear();
    loose.view(simd).list(list);
    for &tile in list.iter() {
        links.erase_from(tile as Tile, start);
    }
}

/// Marks the loose ends. No tile but `S` has over two links, so parity finds them. Returns how many
/// words have one, which is cheaper to count, and about the same once they are few.
#[inline(always)]
fn mark<S: Simd>(simd: S, links: &Links, start: Tile, loose: &mut Grid) -> usize {
    let (south, east) = (links.south.view(simd), links.east.view(simd));
    let mut count = Bits::splat(simd, 0);
    for (block, loose) in south.blocks().zip(loose.blocks_mut()) {
        let vertical = south.here(block) ^ south.toward(North, block);
        let odd = vertical ^ east.here(block) ^ east.toward(West, block);
        count = odd.simd_eq(0).select(count, count + 1);
        store_bits(odd, loose);
    }
    loose.set(start, false);
    // One of those words may hold only S.
    (count.reduce_sum() as usize).saturating_sub(1)
}
