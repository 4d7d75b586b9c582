//! From the bytes of a clean Donut Maze to three bitsets.

use crate::grid::{Grid, Shape, store_tiles};
use crate::simd::{Simd, SimdBase, SimdMask, first_bits, load_text, simd, u8x64};
use crate::text::{UnevenRows, count};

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

/// Fills `rows`, and returns the width. `None` if the text's beginning or its size rule out a donut.
#[inline(always)]
pub fn measure<S: Simd>(simd: S, text: &[u8], rows: &mut UnevenRows) -> Option<usize> {
    let is_foreign = |byte: u8| {
        !(is_tile(byte)
            | byte.is_ascii_uppercase()
            | (byte == b' ')
            | (byte == b'\r')
            | (byte == b'\n'))
    };
    // Turns a title or a Pipe Maze down before any memory is taken for it.
    if count(&text[..text.len().min(64)], is_foreign) > 0 {
        return None;
    }
    rows.find(simd, text)?;
    let width = rows.width();
    (width.checked_mul(rows.count())? / TILES_PER_BYTE <= text.len()).then_some(width)
}

#[simd]
pub fn parse<S: Simd>(
    simd: S,
    (text, rows): (&[u8], &UnevenRows),
    (shape, width): (Shape, usize),
    planes: &mut Planes,
) {
    let size = shape.bytes_with_margins();
    let Planes { open, tiles, marks } = planes;
    [&mut *open, tiles, marks].into_iter().for_each(|grid| grid.reset(shape));
    let (open, tiles, marks) = (
        &mut open.bytes_mut()[..size],
        &mut tiles.bytes_mut()[..size],
        &mut marks.bytes_mut()[..size],
    );
    let mut first_byte = shape.margin();
    for (start, length) in rows.spans(text) {
        let mut column = 0;
        // Up to the width, not the length: a fixed number of rounds is easy to predict.
        while column < width {
            let bytes: u8x64<S> = load_text(simd, text, (start + column) as u32);
            let in_row = first_bits(length.saturating_sub(column));
            let is_open = bytes.simd_eq(OPEN);
            let is_tile = bytes.simd_eq(WALL) | is_open;
            let is_known = bytes.simd_eq(b' ') | is_tile;
            let byte = first_byte + column / 8;
            store_tiles(open, byte, is_open.to_bitmask() & in_row, 64);
            store_tiles(tiles, byte, is_tile.to_bitmask() & in_row, 64);
            store_tiles(marks, byte, !is_known.to_bitmask() & in_row, 64);
            column += 64;
        }
        first_byte += shape.pitch();
    }
}
