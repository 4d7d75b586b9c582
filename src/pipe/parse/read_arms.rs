//! Reading the text of a maze into three bitsets of arms.

use rayon::prelude::*;

use super::classify::classify;
use crate::grid::Grid;
use crate::links::bands;
use crate::pipe::GROUND;
use crate::simd::{Select, Simd, SimdBase, SimdMask, first_bits, load_text, simd, store_at_end};
use crate::text::EvenRows;

/// A row has a byte that is no tile.
pub struct ForeignByte;

/// The bytes of the three grids that hold some whole rows.
struct Band<'a> {
    first_row: usize,
    north: &'a mut [u8],
    west: &'a mut [u8],
    east: &'a mut [u8],
}

/// Marks the tiles that have an arm to the `north`, `west` and `east`.
#[inline(always)]
pub fn read_arms<S: Simd>(
    simd: S,
    text: &[u8],
    rows: EvenRows,
    north: &mut Grid,
    west: &mut Grid,
    east: &mut Grid,
) -> Result<(), ForeignByte> {
    let shape = north.shape();
    let whole = Band {
        first_row: 0,
        north: bytes_of_rows(north, rows.count),
        west: bytes_of_rows(west, rows.count),
        east: bytes_of_rows(east, rows.count),
    };
    let read = |band: Band<'_>| read_band(simd, text, rows, shape.pitch(), band);
    if bands::is_parallel(shape) {
        read_in_parallel(whole, shape.pitch(), &read)
    } else {
        read(whole)
    }
}

/// Returns the bytes of the first `count` rows of `grid`, and clears the rest.
#[inline(always)]
fn bytes_of_rows(grid: &mut Grid, count: usize) -> &mut [u8] {
    let pitch = grid.shape().pitch();
    let (rows, rest) = grid.blocks_mut().as_flattened_mut().split_at_mut(count * pitch);
    rest.fill(0);
    rows
}

fn read_in_parallel(
    whole: Band<'_>,
    pitch: usize,
    read: &(dyn Fn(Band<'_>) -> Result<(), ForeignByte> + Sync),
) -> Result<(), ForeignByte> {
    let rows_in_band = bands::BYTES_IN_BAND.div_ceil(pitch);
    let north = whole.north.par_chunks_mut(rows_in_band * pitch);
    let west = whole.west.par_chunks_mut(rows_in_band * pitch);
    let east = whole.east.par_chunks_mut(rows_in_band * pitch);
    (north, west, east).into_par_iter().enumerate().try_for_each(|(index, (north, west, east))| {
        read(Band { first_row: index * rows_in_band, north, west, east })
    })
}

/// Each row is some whole vectors and one more, which is padded with ground. The padding runs on
/// into the next row, which is written afterwards.
#[simd]
fn read_band<S: Simd>(
    simd: S,
    text: &[u8],
    rows: EvenRows,
    pitch: usize,
    band: Band<'_>,
) -> Result<(), ForeignByte> {
    let lanes = S::u8s::LEN;
    let is_in_row = S::mask8s::from_bitmask(simd, first_bits(rows.width % lanes));
    let ground = S::u8s::splat(simd, GROUND);

    // With one length for all three, one bounds check serves them all.
    let north = band.north;
    let west = &mut band.west[..north.len()];
    let east = &mut band.east[..north.len()];
    let row_count = north.len() / pitch;

    let mut foreign = S::u8s::splat(simd, 0);
    let mut read_vector = {
        #[inline(always)]
        |tiles: S::u8s, byte: u32| {
            let classes = classify(simd, tiles);
            foreign |= classes.foreign;
            store_arms::<S>(north, byte, classes.north_arms);
            store_arms::<S>(west, byte, classes.west_arms);
            store_arms::<S>(east, byte, classes.east_arms);
        }
    };
    for row in 0..row_count {
        let mut offset = ((band.first_row + row) * rows.period) as u32;
        let mut byte = (row * pitch) as u32;
        for _ in 0..rows.width / lanes {
            read_vector(load_text(simd, text, offset), byte);
            offset += lanes as u32;
            byte += lanes as u32 / 8;
        }
        let end_of_row: S::u8s = load_text(simd, text, offset);
        read_vector(is_in_row.select(end_of_row, ground), byte);
    }
    if foreign.simd_eq(0).all_true() { Ok(()) } else { Err(ForeignByte) }
}

/// Stores a bit for each lane of a vector, from `byte` on, as far as the band reaches.
#[inline(always)]
fn store_arms<S: Simd>(band: &mut [u8], byte: u32, arms: u64) {
    let byte = byte as usize;
    let length = S::u8s::LEN / 8;
    match band.get_mut(byte..byte + length) {
        Some(bytes) => bytes.copy_from_slice(&arms.to_le_bytes()[..length]),
        None => store_at_end(&mut band[byte..], arms),
    }
}
