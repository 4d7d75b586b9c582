//! From the bytes of a clean Pipe Maze to its links.
//!
//! Capped at `5B`, every tile character has a low nibble of its own. So one 16-entry shuffle looks
//! up an arm of a whole vector of tiles, and another the characters that they must be to count.
//!
//! ```text
//! character   |    -    L    J    7    F    .    S
//! byte        7C   2D   4C   4A   37   46   2E   53
//! slot        B    D    C    A    7    6    E    3
//! ```
//!
//! The text is read in strips one vector wide, downwards, so the row above is still in a register.

use super::tile::{START, TILES};
use crate::grid::{Position, Rectangle, Tile, store_tiles};
use crate::links::Links;
use crate::simd::{
    Bytes, Select, Simd, SimdBase, SimdInt, SimdMask, first_bits, load_text, load_text_twice,
    prefetch, simd, u8x16,
};
use crate::text::EvenRows;

/// The text in a band of strips: little enough that the next strip finds it in the cache.
const BAND_BYTES: usize = 32 << 10;

const CAP: u8 = 0x5B;

/// The character in each slot. `S` is off by one, so that it stands out like a foreign byte. No byte
/// equals the 1 in an empty slot, except in slot 1, which gets a 0.
const CHARACTERS: [u8; 16] = {
    let (mut characters, mut index) = ([1; 16], 0);
    characters[1] = 0;
    while index < TILES.len() {
        characters[slot(TILES[index].0)] = TILES[index].0 ^ (TILES[index].0 == START) as u8;
        index += 1;
    }
    characters
};

/// For each direction and slot, all ones if that tile has an arm there.
const ARMS: [[u8; 16]; 4] = {
    let (mut tables, mut index) = ([[0; 16]; 4], 0);
    while index < 4 * TILES.len() {
        let ((character, arms), direction) = (TILES[index / 4], index % 4);
        tables[direction][slot(character)] = (arms >> direction & 1).wrapping_neg();
        index += 1;
    }
    tables
};

const fn slot(character: u8) -> usize {
    (if character < CAP { character } else { CAP }) as usize % 16
}

/// Fills `links`, which must be empty, and returns the tile of `S`. `None` unless `text` has only
/// tiles, and one `S`.
#[simd]
pub fn parse<S: Simd>(simd: S, text: &[u8], rows: EvenRows, links: &mut Links) -> Option<Tile> {
    let (EvenRows { count: rows, width, period }, shape) = (rows, links.shape());
    let mut start = None;
    let height = (BAND_BYTES / period).max(16);
    for top in (0..rows).step_by(height) {
        let band = top..rows.min(top + height);
        if rows > height {
            prefetch(&text[top * period..text.len().min(band.end * period)]);
        }
        // From the right, since the zeros past the end of a row are stored over the next one.
        for left in (0..width).step_by(S::u8s::LEN).rev() {
            let strip =
                Rectangle { rows: band.clone(), columns: left..width.min(left + S::u8s::LEN) };
            let (oddness, columns) = link_strip(simd, text, (period, width), &strip, links);
            if oddness > 0 {
                let column = left + columns.trailing_zeros() as usize;
                let row = band.clone().find(|row| text[row * period + column] == START)?;
                let earlier = start.replace(shape.tile(Position { row, column }));
                if oddness > 1 || earlier.is_some() {
                    return None;
                }
            }
        }
    }
    start
}

/// Stores the links of `strip`. Returns a sum to which `S` adds 1 and a foreign byte at least 1,
/// and the set of their columns.
#[simd]
fn link_strip<S: Simd>(
    simd: S,
    text: &[u8],
    (period, width): (usize, usize),
    Rectangle { rows, columns }: &Rectangle,
    links: &mut Links,
) -> (usize, u64) {
    let (shape, lanes) = (links.shape(), S::u8s::LEN);
    let table = |table: [u8; 16]| S::u8s::block_splat(u8x16::load_array(simd, table));
    let (characters, zero) = (table(CHARACTERS), S::u8s::splat(simd, 0));
    let (north, south, west, east) =
        (table(ARMS[0]), table(ARMS[1]), table(ARMS[2]), table(ARMS[3]));
    let first_lanes = |count: usize| S::mask8s::from_bitmask(simd, first_bits(count));
    let (in_strip, has_right) =
        (first_lanes(columns.len()), first_lanes(width - 1 - columns.start));
    // Past the end of a row the cap is zero, and slot 0 has no arms.
    let (caps, right_caps) =
        (in_strip.select(zero + CAP, zero), has_right.select(zero + CAP, zero));
    let (mut at, period) = ((rows.start * period + columns.start) as u32, period as u32);
    let (mut from_above, mut oddness) = (zero, zero);
    if at >= period {
        from_above =
            south.swizzle_dyn_within_blocks(slots::<S>(load_text(simd, text, at - period), caps));
    }

    let first = shape.tile(Position { row: rows.start, column: columns.start }) / 8;
    let (mut byte, end) = (0, rows.len() * shape.pitch());
    // A southward link is stored at the tile above.
    let down = &mut links.south.bytes_mut()[first - shape.pitch()..][..end + lanes / 8 - 1];
    let across = &mut links.east.bytes_mut()[first..][..down.len()];
    while byte as u32 as usize + lanes / 8 <= down.len() {
        let (bytes, next_bytes) = load_text_twice(simd, text, at);
        let (here, right) = (slots::<S>(bytes, caps), slots::<S>(next_bytes, right_caps));
        oddness = oddness.saturating_add(characters.swizzle_dyn_within_blocks(here) ^ bytes);
        let vertical = from_above & north.swizzle_dyn_within_blocks(here);
        let horizontal =
            east.swizzle_dyn_within_blocks(here) & west.swizzle_dyn_within_blocks(right);
        store_tiles(down, byte, top_bits::<S>(vertical), lanes);
        store_tiles(across, byte, top_bits::<S>(horizontal), lanes);
        from_above = south.swizzle_dyn_within_blocks(here);
        (at, byte) = (at.wrapping_add(period), byte + shape.pitch());
    }
    let oddness = in_strip.select(oddness, zero);
    let sum = oddness.as_slice().iter().map(|&lane| usize::from(lane)).sum();
    (sum, !oddness.simd_eq(0).to_bitmask())
}

#[inline(always)]
fn slots<S: Simd>(bytes: S::u8s, caps: S::u8s) -> S::u8s {
    bytes.min(caps) & 15
}

#[inline(always)]
fn top_bits<S: Simd>(bytes: S::u8s) -> u64 {
    bytes.bitcast::<S::i8s>().simd_lt(0).to_bitmask()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Direction::{self, East, South};
    use crate::grid::Shape;
    use crate::pipe::arms;
    use crate::simd::{Engine, dispatch};

    fn parse_on(engine: Engine, text: &[u8], links: &mut Links) -> Option<Tile> {
        let rows = EvenRows::measure(text)?;
        links.reset(Shape::new(rows.count, rows.width)?);
        dispatch!(engine, simd => parse(simd, text, rows, links))
    }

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
            let found = parse_on(engine, &text, &mut links);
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
                assert!(grid.ones().eq(linked.map(|at| shape.tile(at))));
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
                let found = parse_on(engine, &text, &mut Links::default());
                assert_eq!(found.is_some(), byte != START && arms(byte).is_some());
            }
        }
    }
}
