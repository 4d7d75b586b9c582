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
use crate::links::{Links, link_neighbours};
use crate::simd::{Simd, simd, store_bits};

/// Fills `links` with those between `open` tiles that are needed.
#[simd]
pub fn thin<S: Simd>(simd: S, open: &Grid, doors: &Grid, links: &mut Links, scratch: &mut Grid) {
    let all_links = scratch;
    all_links.reshape(open.shape());
    links.reset(open.shape());

    link_neighbours(simd, open, East, all_links);
    mark_needed(simd, all_links, doors, East, &mut links.east);
    spread_across(all_links.words(), links.east.words_mut());

    link_neighbours(simd, open, South, all_links);
    mark_needed(simd, all_links, doors, South, &mut links.south);
    spread_down(all_links.bytes(), links.south.bytes_mut(), open.shape().pitch());
}

/// Marks those of `all` links toward `heading` that make their run needed.
#[inline(always)]
fn mark_needed<S: Simd>(simd: S, all: &Grid, doors: &Grid, heading: Direction, needed: &mut Grid) {
    let sides = if heading.is_vertical() { [West, East] } else { [North, South] };
    let all = all.view(simd);
    let doors = doors.view(simd);
    for (block, needed) in all.blocks().zip(needed.blocks_mut()) {
        let has_parallels = all.toward(sides[0], block) & all.toward(sides[1], block);
        let has_door = doors.here(block) | doors.toward(heading, block);
        store_bits(all.here(block) & (!has_parallels | has_door), needed);
    }
}

/// Extends `needed` to whole runs of `all`, first eastwards and then westwards.
///
/// Adding a bit to a run of ones clears the run from that bit up. The way back is the same with the
/// bits in reverse.
///
/// ```text
/// all           0 1 1 1 1 0        the lowest bit is on the left
/// needed        0 0 1 0 0 0
/// sum           0 1 0 0 0 1
/// all & !sum    0 0 1 1 1 0
/// ```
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

/// Does the same from row to row, first downwards and then upwards.
#[inline(always)]
fn spread_down(all: &[u8], needed: &mut [u8], pitch: usize) {
    let bytes_of = |row: usize| row * pitch..(row + 1) * pitch;
    let mut spread = |from: usize, to: usize| {
        let [source, target] =
            needed.get_disjoint_mut([bytes_of(from), bytes_of(to)]).expect("these are two rows");
        for ((target, source), all) in target.iter_mut().zip(&*source).zip(&all[bytes_of(to)]) {
            *target |= source & all;
        }
    };
    let rows = all.len() / pitch;
    for row in 1..rows {
        spread(row - 1, row);
    }
    for row in (1..rows).rev() {
        spread(row, row - 1);
    }
}
