//! Removing the closed loops that do not run through `S`.

use crate::grid::Direction::{East, North, South, West};
use crate::grid::{Grid, Tile};
use crate::links::Links;
use crate::simd::{Bits, Simd, SimdBase, SimdMask, load_bits, simd, store_bits};

/// Cuts the top link of every loop of four tiles, so that it wears away with the loose ends. Nine
/// junk loops in ten are of this size. Returns whether there was any.
#[simd]
pub fn open_squares<S: Simd>(simd: S, links: &mut Links, start: Tile, squares: &mut Grid) -> bool {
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
    let mut any = Bits::splat(simd, 0);
    for (block, east) in squares.blocks().zip(links.east.blocks_mut()) {
        store_bits(load_bits(simd, east) & !squares.here(block), east);
        any |= squares.here(block);
    }
    any.simd_ne(0).any_true()
}

/// Erases every loop but the one through `start`. `ends` has one place for each loop, near its last
/// tile. Only their number decides the result: the places just say where to look first.
///
/// Walking the true loop is what the sweep avoids, so the places race. Each round has four times
/// the budget, a place drops out once it has led to a junk loop, and the last loop is the true one.
#[simd]
pub fn erase<S: Simd>(_: S, links: &mut Links, start: Tile, ends: &mut Vec<u32>) {
    let (mut junk, mut budget) = (ends.len() - 1, 64_usize);
    while junk > 0 {
        ends.retain(|&end| {
            let is_found = junk > 0 && erase_near(links, start, end as Tile, budget);
            junk -= usize::from(is_found);
            !is_found
        });
        budget = budget.saturating_mul(4);
    }
}

/// Erases a junk loop whose last tile is near `end`, if it finds one. The farther from `end`, the
/// shorter the walks, so that all of them add up to a few times the `budget`.
#[inline(always)]
fn erase_near(links: &mut Links, start: Tile, end: Tile, budget: usize) -> bool {
    let tiles = links.shape().tile_range();
    for distance in 0..2 * budget.isqrt() {
        for last in [end.wrapping_sub(distance), end + distance + 1] {
            if !tiles.contains(&last) || links.around(last) != North.bit() | West.bit() {
                continue;
            }
            let walk = links.trace(last).take(budget / (distance + 1));
            if walk.take_while(|&tile| tile != start && tile <= last).any(|tile| tile == last) {
                let next = links.cut(last, North);
                links.erase_from(next, None);
                return true;
            }
        }
    }
    false
}
