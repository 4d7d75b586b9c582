//! Removing the dead ends of a skeleton: its [loose ends](loose_ends), apart from the doors.
//!
//! That takes many passes, so a large skeleton is first cut into bands of rows that fit a core's
//! cache. Each band is pruned on its own, and keeps whatever touches another. What is left for the
//! passes over the whole is the few dead ends that cross from band to band.

use rayon::prelude::*;

use crate::grid::{Grid, Shape};
use crate::links::{Links, bands, loose_ends};
use crate::simd::Simd;

/// The four grids of a band then fit a cache of 512 KiB.
const BYTES_IN_BAND: usize = 128 << 10;

/// In a band of fewer rows, most dead ends would touch another band.
const FEWEST_ROWS_IN_BAND: usize = 32;

/// `loose` and `list` are scratch space.
#[inline(always)]
pub fn remove<S: Simd>(
    simd: S,
    links: &mut Links,
    doors: &Grid,
    loose: &mut Grid,
    list: &mut Vec<u32>,
) {
    if bands::is_parallel(links.shape()) {
        prune_bands(links, doors, &|band| {
            loose_ends::prune(
                simd,
                &mut band.links,
                Some(&band.keep),
                &mut band.loose,
                &mut band.list,
            );
        });
    }
    loose.reshape(links.shape());
    loose_ends::prune(simd, links, Some(doors), loose, list);
}

/// A copy of some rows of the skeleton, and the scratch space to prune it.
#[derive(Default)]
struct Band {
    links: Links,
    keep: Grid,
    loose: Grid,
    list: Vec<u32>,
}

fn prune_bands(links: &mut Links, doors: &Grid, prune: &(dyn Fn(&mut Band) + Sync)) {
    let whole = links.shape();
    let rows = BYTES_IN_BAND / whole.pitch();
    if rows < FEWEST_ROWS_IN_BAND {
        return;
    }
    let shape = Shape::new(rows, whole.stride() - 1).expect("a band is smaller than the whole");
    let size = rows * whole.pitch();
    let east = links.east.blocks_mut().as_flattened_mut().par_chunks_mut(size);
    let south = links.south.blocks_mut().as_flattened_mut().par_chunks_mut(size);
    let doors = doors.bytes()[whole.margin()..].par_chunks(size);

    east.zip(south).zip(doors).for_each_init(Band::default, |band, ((east, south), doors)| {
        load(east, shape, &mut band.links.east);
        load(south, shape, &mut band.links.south);
        load(doors, shape, &mut band.keep);
        // The first row may have links from above, and the row after the last has its own.
        for row in [0, rows] {
            let first_byte = shape.margin() + row * shape.pitch();
            band.keep.bytes_mut()[first_byte..][..shape.pitch()].fill(u8::MAX);
        }
        band.loose.reshape(shape);
        prune(band);
        save(&band.links.east, east);
        save(&band.links.south, south);
    });
}

fn load(rows: &[u8], shape: Shape, grid: &mut Grid) {
    grid.reset(shape);
    grid.bytes_mut()[shape.margin()..][..rows.len()].copy_from_slice(rows);
}

fn save(grid: &Grid, rows: &mut [u8]) {
    rows.copy_from_slice(&grid.bytes()[grid.shape().margin()..][..rows.len()]);
}
