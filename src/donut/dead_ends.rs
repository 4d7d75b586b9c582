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
//! the few long ones that outlast them are then followed from a list, which keeps the total linear.

use crate::grid::{Grid, Tile};
use crate::simd::{Bits, Simd, simd, store_bits};

/// Passes between two counts of what they filled. Even, since each swaps the two grids.
const PASSES: usize = 4;

/// Dead ends followed together: few enough that their surroundings stay in the cache.
const AT_ONCE: usize = 32;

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
        // A block in a pass costs about as much as filling one tile by hand.
        if before - count <= PASSES * open.shape().blocks() {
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
    follow(list, open, doors);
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

/// Fills one tile of several dead ends in turn, without a branch, so that the CPU overlaps them.
#[inline(always)]
fn follow(tips: &[u32], open: &mut Grid, doors: &Grid) {
    let steps = open.shape().steps();
    let (mut waiting, mut active, mut count) = (tips.iter(), [0; AT_ONCE], 0);
    loop {
        for (place, &tip) in active[count..].iter_mut().zip(&mut waiting) {
            *place = tip as Tile;
            count += 1;
        }
        if count == 0 {
            return;
        }
        for index in 0..std::mem::take(&mut count) {
            let tile = active[index];
            let exits = open.around(tile);
            let is_tip = (exits & exits.wrapping_sub(1) == 0) & open.get(tile) & !doors.get(tile);
            open.flip_if(tile, is_tip);
            // With no exit, this leads to a wall, which ends the matter in the next round.
            active[count] = tile.wrapping_add(steps[(exits | 8).trailing_zeros() as usize]);
            count += usize::from(is_tip);
        }
    }
}
