//! Reducing open rooms to the few lines that shortest routes need.
//!
//! A straight run of links is not needed if it has no door, and a parallel beside it on both sides
//! all the way. A route that enters and leaves it on one side is shorter along that parallel, and
//! one that crosses it is no longer. What stays is part of the room's
//! [Hanan grid](https://en.wikipedia.org/wiki/Hanan_grid).
//!
//! ```text
//! ┌┬┬┬┬┬┐        ┌──┬──┐
//! ├┼┼┼┼┼┤    →   │  │  │
//! └┴┴┼┴┴┘        └──┼──┘
//!   door           door
//! ```

use crate::grid::Direction::{self, East, North, South, West};
use crate::grid::Grid;
use crate::links::Links;
use crate::simd::{Simd, simd, store_bits};

/// Fills `links` with those between `open` tiles that are needed.
#[simd]
pub fn thin<S: Simd>(
    simd: S,
    open: &Grid,
    doors: &Grid,
    links: &mut Links,
    [across, down]: &mut [Grid; 2],
) {
    links.reset(open.shape());
    link(simd, [open, doors], (East, [North, South]), across, &mut links.east);
    link(simd, [open, doors], (South, [West, East]), down, &mut links.south);
    spread_across(across.words(), links.east.words_mut());
    let pitch = open.shape().pitch();
    spread_down(down.bytes(), links.south.bytes_mut(), pitch);
}

/// Finds `all` links toward `heading`, and those of them that make their run `needed`.
#[inline(always)]
fn link<S: Simd>(
    simd: S,
    grids: [&Grid; 2],
    (heading, sides): (Direction, [Direction; 2]),
    all: &mut Grid,
    needed: &mut Grid,
) {
    let [open, doors] = grids.map(|grid| grid.view(simd));
    for (block, all) in open.blocks().zip(all.blocks_mut()) {
        store_bits(open.here(block) & open.toward(heading, block), all);
    }
    let all = all.view(simd);
    for (block, needed) in all.blocks().zip(needed.blocks_mut()) {
        let has_parallels = all.toward(sides[0], block) & all.toward(sides[1], block);
        let has_door = doors.here(block) | doors.toward(heading, block);
        store_bits(all.here(block) & (!has_parallels | has_door), needed);
    }
}

/// Extends `needed` to whole runs of `all`. An addition carries it along a run, so the way back
/// takes the bits in reverse.
#[inline(always)]
fn spread_across(all: &[u64], needed: &mut [u64]) {
    let mut carry = false;
    let mut spread = |all: u64, needed: u64| {
        let sum = u128::from(all) + u128::from(needed) + u128::from(carry);
        carry = sum >> 64 != 0;
        all & !(sum as u64) | needed
    };
    for (&all, needed) in all.iter().zip(&mut *needed) {
        *needed = spread(all, *needed);
    }
    for (&all, needed) in all.iter().zip(needed).rev() {
        *needed = spread(all.reverse_bits(), needed.reverse_bits()).reverse_bits();
    }
}

/// The same from row to row, downwards and then upwards.
#[inline(always)]
fn spread_down(all: &[u8], needed: &mut [u8], pitch: usize) {
    let rows = all.len() / pitch;
    let mut spread = |from: usize, to: usize| {
        let row = |row: usize| row * pitch..(row + 1) * pitch;
        if let Ok([from, needed]) = needed.get_disjoint_mut([row(from), row(to)]) {
            let links = needed.iter_mut().zip(from.iter().zip(&all[row(to)]));
            links.for_each(|(needed, (from, all))| *needed |= from & all);
        }
    };
    (1..rows).for_each(|row| spread(row - 1, row));
    (1..rows).rev().for_each(|row| spread(row, row - 1));
}
