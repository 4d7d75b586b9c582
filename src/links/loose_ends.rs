//! Wearing away every path that leads nowhere: a pipe's junk, and a donut's dead ends.
//!
//! A tile with one link is a loose end. Cutting that link may make the next tile one, so an open
//! path shrinks from its ends, while a loop has no end to start from. What stays is the graph's
//! [2-core](https://en.wikipedia.org/wiki/Degeneracy_(graph_theory)).
//!
//! ```text
//! ╶──┬─┐ ╶┐        ╶─┬─┐           ╶┬─┐            ┌─┐
//!    │ │  │    →     │ │  ╷    →    │ │    →       │ │
//!    └─┘  └╴         └─┘  ╵         └─┘            └─┘
//! ```
//!
//! A vector pass cuts all loose ends at once. Passes go on while there are many; the few long
//! paths that outlast them are erased one by one, which keeps the total linear.

use super::Links;
use crate::grid::Direction::{East, South};
use crate::grid::{Grid, Tile};
use crate::simd::{Bits, Select, Simd, SimdBase, load_bits, simd, store_bits};

/// A pass over this many blocks costs about as much as erasing one link by hand.
const BLOCKS_PER_LOOSE_END: usize = 2;

/// The tiles in `keep` are never loose. `loose` must have the shape of `links`.
#[simd]
pub fn prune<S: Simd>(
    simd: S,
    links: &mut Links,
    keep: Option<&Grid>,
    loose: &mut Grid,
    list: &mut Vec<u32>,
) {
    let few = loose.shape().blocks() / BLOCKS_PER_LOOSE_END + 1;
    // Counting is as dear as marking, so only every other pass does it.
    while mark(simd, links, keep, loose) > few {
        cut(simd, links, loose);
        mark(simd, links, keep, loose);
        cut(simd, links, loose);
    }
    list.clear();
    loose.view(simd).list(list);
    for &tile in list.iter() {
        links.erase_from(tile as Tile, keep);
    }
}

/// Marks the loose ends. Returns how many words have one, which is cheaper to count, and about the
/// same once they are few.
#[simd]
fn mark<S: Simd>(simd: S, links: &Links, keep: Option<&Grid>, loose: &mut Grid) -> usize {
    let (links, keep) = (links.view(simd), keep.map(|keep| keep.view(simd)));
    let mut count = Bits::splat(simd, 0);
    for (block, loose) in links.south.blocks().zip(loose.blocks_mut()) {
        let [north, south, west, east] = links.around(block);
        let mut is_loose = (north ^ south ^ west ^ east) & !(north & south | west & east);
        if let Some(keep) = keep {
            is_loose &= !keep.here(block);
        }
        count = is_loose.simd_eq(0).select(count + 1, count);
        store_bits(is_loose, loose);
    }
    8 * links.south.blocks().len() - count.reduce_sum() as usize
}

#[simd]
fn cut<S: Simd>(simd: S, links: &mut Links, loose: &Grid) {
    let loose = loose.view(simd);
    let links = links.south.blocks_mut().iter_mut().zip(links.east.blocks_mut());
    for (block, (south, east)) in loose.blocks().zip(links) {
        let (here, below, right) =
            (loose.here(block), loose.toward(South, block), loose.toward(East, block));
        store_bits(load_bits(simd, south) & !(here | below), south);
        store_bits(load_bits(simd, east) & !(here | right), east);
    }
}
