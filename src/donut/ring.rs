//! Proving that the tiles fill a rectangle around one rectangular hole.
//!
//! XOR a picture with itself moved down, and that with itself moved right: only its corners
//! remain, and they determine the picture. So a ring is exactly eight corners in the right places.
//!
//! ```text
//! #######      1......1
//! ##  ###      ..1.1...
//! ##  ###  →   ........
//! #######      ..1.1...
//!              1......1
//! ```

use crate::grid::Direction::{self, North, West};
use crate::grid::{Grid, Position, Rectangle, Tile};
use crate::simd::{Simd, simd, store_bits};

/// The outline and the hole of the ring that `tiles` form, or `None` if they form none.
#[simd]
pub fn find<S: Simd>(
    simd: S,
    tiles: &Grid,
    [edges, corners]: &mut [Grid; 2],
    list: &mut Vec<u32>,
) -> Option<[Rectangle; 2]> {
    changes(simd, tiles, North, edges);
    changes(simd, edges, West, corners);
    let corners = corners.view(simd);
    if corners.count() != 8 {
        return None;
    }
    list.clear();
    corners.list(list);
    let at = |index: usize| tiles.shape().position(list[index] as Tile);
    let outline = rectangle([0, 1, 6, 7].map(at))?;
    let hole = rectangle([2, 3, 4, 5].map(at))?;
    outline.surrounds(&hole).then_some([outline, hole])
}

/// Marks the tiles that differ from their neighbour in `direction`.
#[inline(always)]
fn changes<S: Simd>(simd: S, from: &Grid, direction: Direction, to: &mut Grid) {
    let from = from.view(simd);
    for (block, to) in from.blocks().zip(to.blocks_mut()) {
        store_bits(from.here(block) ^ from.toward(direction, block), to);
    }
}

/// The rectangle with these corners in reading order, if they are those of one.
#[inline]
fn rectangle([a, b, c, d]: [Position; 4]) -> Option<Rectangle> {
    let aligned = a.row == b.row && c.row == d.row && a.column == c.column && b.column == d.column;
    aligned.then_some(Rectangle { rows: a.row..c.row, columns: a.column..b.column })
}
