//! Walling up dead ends, which leaves only the ways between doors.
//!
//! ```text
//! #.#####      #.#####      #.#####
//! #.....#      #....##      #...###
//! ###.#.#  →   ###.###  →   ###.###
//! ###.###      ###.###      ###.###
//! ```
//!
//! A vector pass fills the last tile of every dead end at once. Passes go on while there are many;
//! the few long ones that outlast them are filled one by one, which keeps the total linear.

use crate::grid::{Direction, Grid, Tile};
use crate::simd::{Bits, Simd, simd, store_bits};

/// Passes between two counts of what they filled. Even, since each swaps the two grids.
const PASSES: usize = 4;

/// A pass over this many blocks costs about as much as filling one tile by hand.
const BLOCKS_PER_TILE: usize = 12;

#[simd]
pub fn fill<S: Simd>(
    simd: S,
    open: &mut Grid,
    doors: &Grid,
    scratch: &mut Grid,
    list: &mut Vec<u32>,
) {
    let mut count = open.view(simd).count();
    loop {
        for _ in 0..PASSES / 2 {
            pass(simd, open, doors, scratch);
            pass(simd, scratch, doors, open);
        }
        let before = std::mem::replace(&mut count, open.view(simd).count());
        if (before - count) * BLOCKS_PER_TILE <= PASSES * open.shape().blocks() {
            break;
        }
    }

    let (view, door_view) = (open.view(simd), doors.view(simd));
    for (block, tips) in view.blocks().zip(scratch.blocks_mut()) {
        store_bits(
            view.here(block) & !(at_least_two(view.around(block)) | door_view.here(block)),
            tips,
        );
    }
    list.clear();
    scratch.view(simd).list(list);
    for &tip in list.iter() {
        fill_from(tip as Tile, open, doors);
    }
}

#[inline(always)]
fn pass<S: Simd>(simd: S, from: &Grid, doors: &Grid, to: &mut Grid) {
    let (open, doors) = (from.view(simd), doors.view(simd));
    for (block, to) in open.blocks().zip(to.blocks_mut()) {
        store_bits(open.here(block) & at_least_two(open.around(block)) | doors.here(block), to);
    }
}

#[inline(always)]
fn at_least_two<S: Simd>([a, b, c, d]: [Bits<S>; 4]) -> Bits<S> {
    (a | b) & (c | d) | a & b | c & d
}

#[inline(always)]
fn fill_from(mut tile: Tile, open: &mut Grid, doors: &Grid) {
    loop {
        let exits = open.around(tile);
        if exits.count_ones() > 1 || doors.get(tile) {
            return;
        }
        open.set(tile, false);
        if exits == 0 {
            return;
        }
        tile = open.shape().step(tile, Direction::first_of(exits));
    }
}
