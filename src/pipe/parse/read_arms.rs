//! Reading the text of a maze into three bitsets of arms, and finding `S` on the way.

use rayon::prelude::*;

use super::classify::Classifier;
use crate::grid::{Grid, Position};
use crate::links::bands;
use crate::simd::{Simd, SimdBase, load_text, simd};
use crate::text::EvenRows;

/// The text has a byte that is no tile, or more than one `S`.
struct NotAMaze;

/// The bytes of the three grids that hold some whole rows.
struct Band<'a> {
    first_row: usize,
    north: &'a mut [u8],
    west: &'a mut [u8],
    east: &'a mut [u8],
}

/// Marks the tiles that have an arm to the `north`, `west` and `east`, and returns the place of
/// `S`. Returns `None` unless the rows hold only tiles, and one `S`.
#[inline(always)]
pub fn read_arms<S: Simd>(
    simd: S,
    text: &[u8],
    rows: EvenRows,
    north: &mut Grid,
    west: &mut Grid,
    east: &mut Grid,
) -> Option<Position> {
    let shape = north.shape();
    let whole = Band {
        first_row: 0,
        north: bytes_of_rows(north, rows.count),
        west: bytes_of_rows(west, rows.count),
        east: bytes_of_rows(east, rows.count),
    };
    let read = |band: Band<'_>| read_band(simd, text, rows, shape.pitch(), band);
    let start = if bands::is_parallel(shape) {
        read_in_parallel(whole, shape.pitch(), &read)
    } else {
        read(whole)
    };
    start.ok()?
}

/// Returns the bytes of the first `count` rows of `grid`, and clears the rest.
#[inline(always)]
fn bytes_of_rows(grid: &mut Grid, count: usize) -> &mut [u8] {
    let pitch = grid.shape().pitch();
    let (rows, rest) = grid.blocks_mut().as_flattened_mut().split_at_mut(count * pitch);
    rest.fill(0);
    rows
}

/// The place of `S` in a band, if it is there.
type BandResult = Result<Option<Position>, NotAMaze>;

fn read_in_parallel(
    whole: Band<'_>,
    pitch: usize,
    read: &(dyn Fn(Band<'_>) -> BandResult + Sync),
) -> BandResult {
    let rows_in_band = bands::BYTES_IN_BAND.div_ceil(pitch);
    let north = whole.north.par_chunks_mut(rows_in_band * pitch);
    let west = whole.west.par_chunks_mut(rows_in_band * pitch);
    let east = whole.east.par_chunks_mut(rows_in_band * pitch);
    (north, west, east)
        .into_par_iter()
        .enumerate()
        .map(|(index, (north, west, east))| {
            read(Band { first_row: index * rows_in_band, north, west, east })
        })
        .try_reduce(
            || None,
            |above, below| match (above, below) {
                (Some(_), Some(_)) => Err(NotAMaze),
                _ => Ok(above.or(below)),
            },
        )
}

/// Each row is some whole vectors and one more, which is padded with zeros. Those run on into the
/// next row, which is written afterwards.
#[simd]
fn read_band<S: Simd>(
    simd: S,
    text: &[u8],
    rows: EvenRows,
    pitch: usize,
    band: Band<'_>,
) -> BandResult {
    let lanes = S::u8s::LEN;
    let whole_vector = Classifier::for_first_bytes(simd, lanes);
    let end_of_row = Classifier::for_first_bytes(simd, rows.width % lanes);

    // With one length for all three, one bounds check serves them all.
    let north = band.north;
    let west = &mut band.west[..north.len()];
    let east = &mut band.east[..north.len()];
    let band_rows = band.first_row..band.first_row + north.len() / pitch;

    let mut start = None;
    for row in band_rows {
        let mut offset = (row * rows.period) as u32;
        let mut byte = ((row - band.first_row) * pitch) as u32;
        let mut read_vector = {
            #[inline(always)]
            |classifier: Classifier<S>| {
                let classes = classifier.classify(simd, load_text(simd, text, offset));
                if classes.start_or_foreign != 0 {
                    start = Some(find_start(text, offset, classes.start_or_foreign, start)?);
                }
                store_arms::<S>(north, byte, classes.north_arms);
                store_arms::<S>(west, byte, classes.west_arms);
                store_arms::<S>(east, byte, classes.east_arms);
                offset = offset.wrapping_add(lanes as u32);
                byte += lanes as u32 / 8;
                Ok(())
            }
        };
        for _ in 0..rows.width / lanes {
            read_vector(whole_vector)?;
        }
        read_vector(end_of_row)?;
    }
    Ok(start.map(|offset| Position { row: offset / rows.period, column: offset % rows.period }))
}

/// Returns the offset of `S`, if that is the only one of the `unusual` bytes of the vector at
/// `offset`, and there was no `earlier` one.
#[inline(always)]
fn find_start(
    text: &[u8],
    offset: u32,
    unusual: u64,
    earlier: Option<usize>,
) -> Result<usize, NotAMaze> {
    let first = offset as usize + unusual.trailing_zeros() as usize;
    if text[first] == crate::pipe::START && unusual.count_ones() == 1 && earlier.is_none() {
        Ok(first)
    } else {
        Err(NotAMaze)
    }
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

#[cold]
fn store_at_end(rest: &mut [u8], arms: u64) {
    rest.copy_from_slice(&arms.to_le_bytes()[..rest.len()]);
}
