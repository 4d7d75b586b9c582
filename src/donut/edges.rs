//! Finding where the labels must be: at the open tiles on the edges of the ring.
//!
//! ```text
//! | - - - - - - - |
//! | # # - - - # # |       An edge that runs along a row is a slice of the text, so `memchr`
//! | # |       | # |       searches it. The edges that run down a column are found in the grid,
//! | # # - - - # # |       as the tiles that lack a neighbour to the west or the east.
//! | - - - - - - - |
//! ```

use super::parse::OPEN;
use super::ring::Ring;
use super::rows::Rows;
use crate::grid::Direction::{East, West};
use crate::grid::{Grid, Position};
use crate::links::bands::{self, Band};
use crate::simd::{Simd, simd, store_bits};

/// Makes `found` the `open` tiles that lie on an edge of the `ring`.
#[inline(always)]
pub fn find_open_tiles<S: Simd>(
    simd: S,
    rows: Rows<'_>,
    ring: &Ring,
    open: &Grid,
    ring_tiles: &Grid,
    found: &mut Grid,
) {
    let shape = open.shape();
    found.reshape(shape);
    bands::update(found, |band| mark_upright_edges(simd, open, ring_tiles, band));

    let Ring { outline, hole } = ring;
    let edges_along_rows = [
        (outline.rows.start, &outline.columns),
        (hole.rows.start - 1, &hole.columns),
        (hole.rows.end, &hole.columns),
        (outline.rows.end - 1, &outline.columns),
    ];
    for (row, columns) in edges_along_rows {
        let edge = &rows.text_from(row)[columns.clone()];
        let first_tile = shape.tile(Position { row, column: columns.start });
        for offset in memchr::memchr_iter(OPEN, edge) {
            found.set(first_tile + offset, true);
        }
    }
}

#[simd]
fn mark_upright_edges<S: Simd>(simd: S, open: &Grid, ring_tiles: &Grid, band: Band<'_>) {
    let open = band.view(simd, open);
    let ring_tiles = band.view(simd, ring_tiles);
    for (block, found) in band.blocks() {
        let is_between_tiles = ring_tiles.toward(West, block) & ring_tiles.toward(East, block);
        store_bits(open.here(block) & !is_between_tiles, found);
    }
}
