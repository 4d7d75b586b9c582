//! A simpler drawing of the same loops, with a tenth of their U-turns.
//!
//! In one step, every horizontal run that begins with `┌` sinks by a row. All can at once, since
//! whatever lies in the way of such a run is another one. A cap that reaches a cup cancels it, and a
//! loop that has become flat sinks away, so those are noted. This is a relative of
//! [Levialdi's shrinking](https://doi.org/10.1145/361237.361240).
//!
//! ```text
//! ┌─┐ ┌─┐
//! │ └─┘ │   →   ┌─────┐   →             →
//! │     │       │     │       ┌─────┐
//! └─────┘       └─────┘       └─────┘       noted
//! ```
//!
//! The steps work on the *cells* between the tiles, each named after the tile at its top left, with
//! those inside an odd number of loops filled. To sink a run is to flip the cells below it.
//!
//! A run sinks only as far as the end of its byte, so there a tile may come to hold both `┘` and `┌`.
//! They do not join: the cells to the north-east and the south-west of that tile are neighbours.

use crate::grid::Grid;
use crate::simd::{Bits, Bytes, Simd, list_rare_bits, prefix_xor, simd, store_bits, u8x64};

/// Further steps cost more than they save the sweep.
const STEPS: usize = 8;

/// Draws the `cells` of the outline of the loops whose southward links are `south`. Adds to `ends`
/// the last tile of each loop as it sinks away.
#[simd]
pub fn draw<S: Simd>(simd: S, south: &Grid, [cells, other]: &mut [Grid; 2], ends: &mut Vec<u32>) {
    let (south, mut carry) = (south.view(simd), false);
    for (block, cells) in south.blocks().zip(cells.blocks_mut()) {
        store_bits(prefix_xor(simd, south.here(block), &mut carry), cells);
    }
    for _ in 0..STEPS {
        sink(simd, cells, other, ends);
        std::mem::swap(cells, other);
    }
}

#[inline(always)]
fn sink<S: Simd>(simd: S, from: &Grid, to: &mut Grid, ends: &mut Vec<u32>) {
    let (cells, to_bottom_right) = (from.view(simd), from.shape().stride() + 1);
    for (block, to) in cells.blocks().zip(to.blocks_mut()) {
        // A pipe runs along each side of a cell where its neighbour differs.
        let here = cells.here(block);
        let [north, south, west, east] = cells.around(block);
        let (top, bottom, left, right) = (here ^ north, here ^ south, here ^ west, here ^ east);
        let ([north_east, south_west], flat) = (cells.diagonal(block), top & bottom);
        store_bits(here ^ runs(top, top & left), to);

        let closed_on_the_left = runs(flat, flat & left & (here ^ south_west));
        let closed = closed_on_the_left & right & (here ^ north_east);
        list_rare_bits(closed, cells.first_tile(block) + to_bottom_right, ends);
    }
}

/// The runs of `bits` from each of `firsts` on, at most to the end of its byte.
#[inline(always)]
fn runs<S: Simd>(bits: Bits<S>, firsts: Bits<S>) -> Bits<S> {
    let carried = bits.bitcast::<u8x64<S>>() + firsts.bitcast::<u8x64<S>>();
    bits & !carried.bitcast::<Bits<S>>()
}
