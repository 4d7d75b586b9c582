//! Removing the closed loops that do not run through `S`.

use crate::grid::Direction::{self, East, South};
use crate::grid::{Grid, Tile};
use crate::links::Links;
use crate::simd::{Simd, load_bits, simd, store_bits};

/// Cuts the top link of every loop of four tiles, so that it wears away with the loose ends. Nine
/// junk loops in ten are of this size.
#[simd]
pub fn open_squares<S: Simd>(simd: S, links: &mut Links, start: Tile, squares: &mut Grid) {
    let (south, east) = (links.south.view(simd), links.east.view(simd));
    for (block, squares) in south.blocks().zip(squares.blocks_mut()) {
        let top_and_bottom = east.here(block) & east.toward(South, block);
        store_bits(top_and_bottom & south.here(block) & south.toward(East, block), squares);
    }
    let above = start - squares.shape().stride();
    for top_left in [start, start - 1, above, above - 1] {
        squares.set(top_left, false);
    }
    let squares = squares.view(simd);
    for (block, east) in squares.blocks().zip(links.east.blocks_mut()) {
        store_bits(load_bits(simd, east) & !squares.here(block), east);
    }
}

/// Erases all of `loops`, each given by one of its tiles, but the one through `start`.
///
/// Walking the true loop is what the sweep avoids, so the loops race: each is walked a little
/// farther every round, those that close without `start` drop out, and the last is the true one.
#[simd]
pub fn erase<S: Simd>(_: S, links: &mut Links, start: Tile, loops: &mut Vec<u32>) {
    let mut steps: usize = 8;
    while loops.len() > 1 {
        loops.retain(|&first| {
            let first = first as Tile;
            let is_junk =
                links.trace(first).take(steps).take_while(|&t| t != start).any(|t| t == first);
            if is_junk {
                let next = links.cut(first, Direction::first_of(links.around(first)));
                links.erase_from(next, None);
            }
            !is_junk
        });
        steps = steps.saturating_mul(2);
    }
}
