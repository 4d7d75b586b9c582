//! From the bytes of a clean Donut Maze to three bitsets.

use crate::grid::{Grid, Shape, store_tiles};
use crate::simd::{Simd, SimdBase, SimdMask, first_bits, load_text, simd, u8x64};
use crate::text::UnevenRows;

pub const OPEN: u8 = b'.';
pub const WALL: u8 = b'#';

#[inline(always)]
pub fn is_tile(character: u8) -> bool {
    (character == OPEN) | (character == WALL)
}

/// The rows of a donut are all about as long as the longest, so a grid with many more tiles than
/// the text has bytes is not one, and is not worth its memory.
const TILES_PER_BYTE: usize = 4;

#[derive(Default)]
pub struct Planes {
    pub open: Grid,
    /// Open tiles and walls.
    pub tiles: Grid,
    /// Everything else but spaces. In a clean maze, these are the letters of the labels.
    pub marks: Grid,
}

/// Fills `rows` and `planes`. `None` if the text cannot be a clean donut by its size alone.
#[simd]
pub fn parse<S: Simd>(
    simd: S,
    text: &[u8],
    rows: &mut UnevenRows,
    planes: &mut Planes,
) -> Option<()> {
    rows.find(simd, text)?;
    let width = rows.width();
    if width.checked_mul(rows.count())? / TILES_PER_BYTE > text.len() {
        return None;
    }
    let shape = Shape::new(rows.count(), width)?;
    let size = shape.bytes_with_margins();
    let [open, tiles, marks] =
        [&mut planes.open, &mut planes.tiles, &mut planes.marks].map(|grid| {
            grid.reset(shape);
            &mut grid.bytes_mut()[..size]
        });

    for (row, (start, length)) in rows.spans(text).enumerate() {
        let mut column = 0;
        // Up to the width, not the length: a fixed number of rounds is easy to predict.
        while column < width {
            let bytes: u8x64<S> = load_text(simd, text, (start + column) as u32);
            let in_row = first_bits(length.saturating_sub(column));
            let is_open = bytes.simd_eq(OPEN).to_bitmask();
            let is_tile = bytes.simd_eq(WALL).to_bitmask() | is_open;
            let is_space = bytes.simd_eq(b' ').to_bitmask();
            let byte = shape.margin() + row * shape.pitch() + column / 8;
            store_tiles(open, byte, is_open & in_row, 64);
            store_tiles(tiles, byte, is_tile & in_row, 64);
            store_tiles(marks, byte, !(is_tile | is_space) & in_row, 64);
            column += 64;
        }
    }
    Some(())
}
