//! Walking the true loop tile by tile, for the rare maze whose junk loops are too long to erase.
//!
//! Two walkers leave `S` in opposite directions, and meet at the farthest tile. Neither waits for
//! the other's loads, so the CPU runs them side by side.

use crate::grid::{Direction, Grid, Tile};
use crate::links::bands::{self, LinksBand};
use crate::links::{Links, Walker};
use crate::simd::{Simd, load_bits, simd, store_bits};

/// Removes every loop but the one through `start`. `links` must hold only closed loops.
#[simd]
pub fn keep_only_loop<S: Simd>(simd: S, links: &mut Links, start: Tile, on_loop: &mut Grid) {
    on_loop.reset(links.shape());
    on_loop.set(start, true);

    let exits = links.around(start);
    let first_exit = Direction::first_of(exits);
    let second_exit = Direction::first_of(exits & !first_exit.bit());
    let mut one = Walker { tile: start, heading: first_exit };
    let mut other = Walker { tile: start, heading: second_exit };
    // A loop on a grid has an even length, so the two meet on a tile.
    loop {
        one.step(links);
        other.step(links);
        on_loop.set(one.tile, true);
        on_loop.set(other.tile, true);
        if one.tile == other.tile {
            break;
        }
    }
    bands::update_links(links, |band| keep_links_of(simd, on_loop, band));
}

#[simd]
fn keep_links_of<S: Simd>(simd: S, tiles: &Grid, links: LinksBand<'_>) {
    let tiles = links.view(simd, tiles);
    for (block, links) in links.blocks() {
        store_bits(load_bits(simd, links.south) & tiles.here(block), links.south);
        store_bits(load_bits(simd, links.east) & tiles.here(block), links.east);
    }
}
