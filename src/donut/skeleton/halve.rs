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

use crate::donut::doors::{Doors, LabelledTile};
use crate::grid::{Grid, Position, Rectangle, Shape, store_tiles};
use crate::links::Links;
use crate::simd::{Simd, first_bits, simd};

const EVEN_BITS: u64 = 0x5555_5555_5555_5555;

/// The columns and rows of nodes that are done at a time.
const STRIP: usize = 24;
const BAND: usize = 72;

/// Fills `links`, and lists the node behind each door. `None` if the maze is not of this kind.
#[simd]
pub fn halve<S: Simd>(
    _: S,
    (open, outline): (&Grid, &Rectangle),
    doors: &Doors,
    links: &mut Links,
    door_nodes: &mut Vec<u32>,
) -> Option<()> {
    // The nodes begin just inside the outer edge. Only doors are open on the edge itself.
    let first = Position { row: outline.rows.start + 1, column: outline.columns.start + 1 };
    let (rows, columns) = (outline.rows.len() / 2, outline.columns.len() / 2);
    let (full, half) = (open.shape(), Shape::new(rows, columns)?);
    let node_behind = |door: &LabelledTile| {
        let behind = door.at.step(door.side.reverse());
        let (row, column) =
            (behind.row.wrapping_sub(first.row), behind.column.wrapping_sub(first.column));
        let is_node =
            (row | column) % 2 == 0 && open.get(full.step(door.tile, door.side.reverse()));
        is_node.then(|| half.tile(Position { row: row / 2, column: column / 2 }) as u32)
    };
    for door in &doors.all {
        door_nodes.push(node_behind(door)?);
    }

    // Eight bytes hold 57 tiles from any bit on: a strip of 24 nodes with their neighbours to the
    // east. The strips go from the right, since what is stored past a row lands in the next one.
    links.reset(half);
    let mut diagonals = 0;
    for top in (0..rows).step_by(BAND) {
        let words = &mut [0; BAND][..BAND.min(rows - top)];
        for left in (0..columns).step_by(STRIP).rev() {
            let in_strip = first_bits(2 * STRIP.min(columns - left));
            let corner =
                full.tile(Position { row: first.row + 2 * top, column: first.column + 2 * left });
            let bytes = &open.bytes()[corner / 8..];
            let tiles = |row: usize| load_word(bytes, row * full.pitch()) >> (corner % 8);
            let mut nodes = tiles(0);
            for (row, word) in words.iter_mut().enumerate() {
                let (between, below) = (tiles(2 * row + 1), tiles(2 * row + 2));
                diagonals |= between & in_strip & !EVEN_BITS;
                let (across, down) = (nodes & nodes >> 1 & nodes >> 2, nodes & between & below);
                (*word, nodes) = ((across & EVEN_BITS | (down & EVEN_BITS) << 1) & in_strip, below);
            }
            // A loop of its own becomes vector code.
            words.iter_mut().for_each(|word| *word = unshuffle(*word));
            let first_byte = half.tile(Position { row: top, column: left }) / 8;
            for (grid, shift) in [(&mut links.east, 0), (&mut links.south, 32)] {
                let bytes = &mut grid.bytes_mut()[first_byte..];
                for (row, word) in words.iter().enumerate() {
                    store_tiles(bytes, row * half.pitch(), word >> shift, STRIP);
                }
            }
        }
    }
    (diagonals == 0).then_some(())
}

#[inline(always)]
fn load_word(bytes: &[u8], at: usize) -> u64 {
    let at = at as u32 as usize;
    bytes[at..at + 8].try_into().map_or(0, u64::from_le_bytes)
}

/// Gathers the even bits in the low half, and the odd bits in the high half.
#[inline(always)]
fn unshuffle(mut bits: u64) -> u64 {
    for (shift, middle) in [
        (1, 0x2222_2222_2222_2222),
        (2, 0x0C0C_0C0C_0C0C_0C0C),
        (4, 0x00F0_00F0_00F0_00F0),
        (8, 0x0000_FF00_0000_FF00),
        (16, 0x0000_0000_FFFF_0000),
    ] {
        let differing = (bits ^ bits >> shift) & middle;
        bits ^= differing | differing << shift;
    }
    bits
}
