//! Drawing a maze at half the size, where its corridors keep to every other row and column.
//!
//! ```text
//! # # # # # # #
//! # o . o . o #          o─o─o        Nodes (o) lie two tiles apart. If no tile diagonal to a
//! # . # # # . #    →     │   │        node is open, each tile between two nodes is just a link.
//! # o . o # o #          o─o o
//! ```
//!
//! Official mazes are like this, and nothing relies on it: it is proved for each maze.

use crate::donut::doors::Doors;
use crate::grid::Direction::South;
use crate::grid::{Grid, Position, Rectangle, Shape};
use crate::links::Links;
use crate::simd::{Bits, Simd, SimdBase, SimdMask, even_bits, simd};

/// Rows are copied this many bytes at a time. What runs past the end of one is replaced by the next.
const CHUNK: usize = 32;

/// Fills `links`, and lists the node behind each door. `None` if the maze is not of this kind.
/// The rows of `open` must have an even number of bytes.
#[simd]
pub fn halve<S: Simd>(
    simd: S,
    (open, outline): (&Grid, &Rectangle),
    doors: &Doors,
    (links, door_nodes): (&mut Links, &mut Vec<u32>),
    [on_nodes, between]: &mut [Grid; 2],
) -> Option<()> {
    debug_assert!(open.shape().pitch().is_multiple_of(2));
    // The nodes begin just inside the outer edge. Only doors are open on the edge itself.
    // Rows are counted from there, and columns from the left of the grid.
    let first = Position { row: outline.rows.start + 1, column: (outline.columns.start + 1) % 2 };
    let (rows, full) = (outline.rows.len() / 2, open.shape());
    let (wide, half) =
        (Shape::new(rows, full.stride() - 1)?, Shape::new(rows, full.stride() / 2 - 1)?);
    for door in &doors.all {
        let Position { row, column } = door.at.step(door.side.reverse());
        let row = row.wrapping_sub(first.row);
        let is_node = (row % 2 == 0) & (column % 2 == first.column);
        if !(is_node && open.get(full.step(door.tile, door.side.reverse()))) {
            return None;
        }
        door_nodes.push(half.tile(Position { row: row / 2, column: column / 2 }) as u32);
    }
    every_other_row(open, first.row..outline.rows.end, wide, on_nodes);
    every_other_row(open, first.row + 1..outline.rows.end, wide, between);

    links.reset(half);
    let (on_nodes, between) = (on_nodes.view(simd), between.view(simd));
    let (east, south) = (links.east.blocks_mut(), links.south.blocks_mut());
    let (east, south) = (east.as_flattened_mut(), south.as_flattened_mut());
    let halves = east.as_chunks_mut().0.iter_mut().zip(south.as_chunks_mut().0);
    let (shift, mut any_between) = (first.column as u32, Bits::splat(simd, 0));
    for (block, (east, south)) in on_nodes.blocks().zip(halves) {
        let here = on_nodes.here(block);
        let across = here & on_nodes.to_the_east(block, 1) & on_nodes.to_the_east(block, 2);
        let down = here & between.here(block) & on_nodes.toward(South, block);
        (*east, *south) = (even_bits(across >> shift), even_bits(down >> shift));
        any_between |= between.here(block);
    }
    let diagonals = any_between & 0xAAAA_AAAA_AAAA_AAAA >> shift;
    diagonals.simd_eq(0).all_true().then_some(())
}

#[inline(always)]
fn every_other_row(from: &Grid, rows: std::ops::Range<usize>, shape: Shape, to: &mut Grid) {
    to.reset(shape);
    let (source, pitch) = (&from.bytes()[from.shape().margin()..], shape.pitch());
    let (target, mut end) = (&mut to.bytes_mut()[shape.margin()..], 0);
    for row in rows.step_by(2) {
        let mut byte = 0;
        while byte < pitch {
            target[end + byte..][..CHUNK].copy_from_slice(&source[row * pitch + byte..][..CHUNK]);
            byte += CHUNK;
        }
        end += pitch;
    }
    target[end..][..CHUNK].fill(0);
}
