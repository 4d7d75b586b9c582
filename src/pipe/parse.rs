//! From the bytes of a clean Pipe Maze to its links.
//!
//! The XOR of its two nibbles differs for every tile character, so one 16-entry shuffle looks up
//! the arms of a whole vector of tiles, and a second the characters that they must be to count.
//!
//! ```text
//! character   |    -    L    J    7    F    .    S
//! byte        7C   2D   4C   4A   37   46   2E   53
//! slot        B    F    8    E    4    2    C    6
//! ```
//!
//! The text is read in strips one vector wide, downwards, so the row above is still in a register.

use super::links::Links;
use super::tile::{START, TILES, arms};
use crate::grid::Direction::{self, East, North, South, West};
use crate::grid::{Position, Rectangle, Shape, Tile, store_tiles};
use crate::simd::{Select, Simd, SimdBase, SimdMask, first_bits, load_text, prefetch, simd, u8x16};
use crate::text::EvenRows;

/// The text in a band of strips: little enough that the next strip finds it in the cache.
const BAND_BYTES: usize = 32 << 10;

/// The character and the arms in each slot. `S` is left out so that it stands out like a foreign
/// byte. No byte equals the 1 in an empty slot, except in slot 1, which gets a 0.
const SLOTS: ([u8; 16], [u8; 16]) = {
    let (mut characters, mut arms) = ([1; 16], [0; 16]);
    characters[1] = 0;
    let mut index = 0;
    while index < TILES.len() {
        let (character, its_arms) = TILES[index];
        let slot = ((character ^ character >> 4) & 15) as usize;
        arms[slot] = its_arms;
        if character != START {
            characters[slot] = character;
        }
        index += 1;
    }
    (characters, arms)
};

/// Fills `links` and returns the tile of `S`. `None` unless `text` is a clean grid with one `S`.
#[simd]
pub fn parse<S: Simd>(simd: S, text: &[u8], links: &mut Links) -> Option<Tile> {
    // Turns a donut down before any grid is cleared for it.
    arms(*text.first()?)?;
    let EvenRows { rows, width, period } = EvenRows::measure(text)?;
    let shape = Shape::new(rows, width)?;
    links.south.reset(shape);
    links.east.reset(shape);

    let mut start = None;
    // A byte must be able to count the rows of a strip.
    let height = (BAND_BYTES / period).clamp(16, u8::MAX.into());
    for top in (0..rows).step_by(height) {
        let band = top..rows.min(top + height);
        if rows > height {
            prefetch(&text[top * period..text.len().min(band.end * period)]);
        }
        // From the right, since the zeros past the end of a row are stored over the next one.
        for left in (0..width).step_by(S::u8s::LEN).rev() {
            let strip =
                Rectangle { rows: band.clone(), columns: left..width.min(left + S::u8s::LEN) };
            let (odd_bytes, columns) = link_strip(simd, (text, period), &strip, links);
            if odd_bytes > 0 {
                let column = left + columns.trailing_zeros() as usize;
                let row = band.clone().find(|row| text[row * period + column] == START)?;
                let earlier = start.replace(shape.tile(Position { row, column }));
                if odd_bytes > 1 || earlier.is_some() {
                    return None;
                }
            }
        }
    }
    start
}

/// Stores the links of `strip`. Returns the number of its bytes that are `S` or foreign, and the
/// set of their columns.
#[simd]
fn link_strip<S: Simd>(
    simd: S,
    (text, period): (&[u8], usize),
    Rectangle { rows, columns }: &Rectangle,
    links: &mut Links,
) -> (usize, u64) {
    let (shape, lanes) = (links.east.shape(), S::u8s::LEN);
    let zero = S::u8s::splat(simd, 0);
    let in_strip = S::mask8s::from_bitmask(simd, first_bits(columns.len()));
    let (mut at, period) = ((rows.start * period + columns.start) as u32, period as u32);
    let (mut above, mut odd_bytes) = (zero, zero);
    if at >= period {
        above = look_up(simd, SLOTS.1, load_text(simd, text, at - period));
    }

    let first = shape.tile(Position { row: rows.start, column: columns.start }) / 8;
    let (mut byte, end) = (0, rows.len() * shape.pitch());
    // A southward link is stored at the tile above.
    let south = &mut links.south.bytes_mut()[first - shape.pitch()..][..end + 8];
    let east = &mut links.east.bytes_mut()[first..][..end + 8];
    while byte < end {
        let bytes: S::u8s = load_text(simd, text, at);
        odd_bytes = look_up(simd, SLOTS.0, bytes).simd_eq(bytes).select(odd_bytes, odd_bytes + 1);
        let here = in_strip.select(look_up(simd, SLOTS.1, bytes), zero);
        let right = look_up(simd, SLOTS.1, load_text(simd, text, at + 1));
        let down = has::<S>(above, South) & has::<S>(here, North);
        let across = has::<S>(here, East) & has::<S>(right, West);
        store_tiles(south, byte, down.to_bitmask(), lanes);
        store_tiles(east, byte, across.to_bitmask(), lanes);
        (above, at, byte) = (here, at.wrapping_add(period), byte + shape.pitch());
    }
    let odd_bytes = in_strip.select(odd_bytes, zero);
    let count = odd_bytes.as_slice().iter().map(|&count| usize::from(count)).sum();
    (count, !odd_bytes.simd_eq(0).to_bitmask())
}

#[inline(always)]
fn look_up<S: Simd>(simd: S, table: [u8; 16], bytes: S::u8s) -> S::u8s {
    let table = S::u8s::block_splat(u8x16::load_array(simd, table));
    table.swizzle_dyn_within_blocks((bytes ^ bytes >> 4) & 15)
}

#[inline(always)]
fn has<S: Simd>(arms: S::u8s, direction: Direction) -> S::mask8s {
    (arms & direction.bit()).simd_eq(direction.bit())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::simd::{Engine, dispatch};

    fn random_rows(rows: usize, width: usize) -> Vec<Vec<u8>> {
        let mut rng = fastrand::Rng::with_seed(width as u64);
        let mut tile = move || b"|-LJ7F."[rng.usize(..7)];
        (0..rows).map(|_| (0..width).map(|_| tile()).collect()).collect()
    }

    #[test]
    fn links_match_a_tile_by_tile_reading_across_strips_and_bands() {
        for (engine, width) in Engine::all().flat_map(|e| (1..140).map(move |width| (e, width))) {
            let (mut rows, mut links) = (random_rows(300, width), Links::default());
            let start = Position { row: 2 * width, column: width / 2 };
            rows[start.row][start.column] = START;
            let text = rows.join(&b'\n');
            let found = dispatch!(engine, simd => parse(simd, &text, &mut links));
            let shape = links.east.shape();
            assert_eq!(found, Some(shape.tile(start)));

            let reaches = |at: Position, side: Direction| {
                let tile = rows.get(at.row).and_then(|row| row.get(at.column));
                tile.is_some_and(|&tile| arms(tile).unwrap() & side.bit() != 0)
            };
            for (grid, side) in [(&links.east, East), (&links.south, South)] {
                let all = Rectangle { rows: 0..rows.len(), columns: 0..width }.positions();
                let linked =
                    all.filter(|&at| reaches(at, side) && reaches(at.step(side), side.reverse()));
                assert!(grid.bits().iter_ones().eq(linked.map(|at| shape.tile(at))));
            }
        }
    }

    #[test]
    fn every_foreign_byte_and_a_second_start_are_turned_down() {
        for (engine, byte) in Engine::all().flat_map(|e| (0..=255).map(move |byte| (e, byte))) {
            for (row, column) in [(0, 1), (3, 5), (7, 6), (299, 5), (299, 69)] {
                let mut rows = random_rows(300, 70);
                (rows[7][5], rows[row][column]) = (START, byte);
                let text = rows.join(&b'\n');
                let found = dispatch!(engine, simd => parse(simd, &text, &mut Links::default()));
                assert_eq!(found.is_some(), byte != START && arms(byte).is_some());
            }
        }
    }
}
