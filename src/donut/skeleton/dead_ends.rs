//! Removing the dead ends of a skeleton: its [loose ends](loose_ends), apart from the doors.
//!
//! That takes many passes, so a large skeleton is first cut into strips of rows that fit a core's
//! cache. Each strip is pruned on its own, and keeps whatever touches another. What is left for the
//! passes over the whole is the few dead ends that cross from strip to strip. On a pool, the strips
//! are shared among its threads.

use rayon::prelude::*;

use crate::grid::{Grid, Shape};
use crate::links::{Links, bands, loose_ends};
use crate::simd::Simd;

/// The four grids of a strip then fit a cache of 512 KiB.
const BYTES_IN_STRIP: usize = 128 << 10;

/// A smaller skeleton would gain less than the copying costs.
const FEWEST_STRIPS: usize = 4;

/// In a strip of fewer rows, most dead ends would touch another strip.
const FEWEST_ROWS_IN_STRIP: usize = 32;

/// `loose` and `list` are scratch space.
#[inline(always)]
pub fn remove<S: Simd>(
    simd: S,
    links: &mut Links,
    doors: &Grid,
    loose: &mut Grid,
    list: &mut Vec<u32>,
) {
    if is_worth_cutting(links.shape()) {
        prune_strips(links, doors, &|strip| {
            let Strip { links, keep, loose, list } = strip;
            loose_ends::prune(simd, links, Some(keep), loose, list);
        });
    }
    loose.reshape(links.shape());
    loose_ends::prune(simd, links, Some(doors), loose, list);
}

/// A copy of some rows of the skeleton, and the scratch space to prune it.
#[derive(Default)]
struct Strip {
    links: Links,
    keep: Grid,
    loose: Grid,
    list: Vec<u32>,
}

/// The same rows of the skeleton's three grids.
struct Rows<'a> {
    east: &'a mut [u8],
    south: &'a mut [u8],
    doors: &'a [u8],
}

#[inline(always)]
fn is_worth_cutting(shape: Shape) -> bool {
    shape.bytes_with_margins() >= FEWEST_STRIPS * BYTES_IN_STRIP
        && rows_in_strip(shape) >= FEWEST_ROWS_IN_STRIP
}

fn rows_in_strip(shape: Shape) -> usize {
    BYTES_IN_STRIP / shape.pitch()
}

fn prune_strips(links: &mut Links, doors: &Grid, prune: &(dyn Fn(&mut Strip) + Sync)) {
    let whole = links.shape();
    let size = rows_in_strip(whole) * whole.pitch();
    let east = links.east.blocks_mut().as_flattened_mut().chunks_mut(size);
    let south = links.south.blocks_mut().as_flattened_mut().chunks_mut(size);
    let doors = doors.bytes()[whole.margin()..].chunks(size);
    let all_rows =
        east.zip(south).zip(doors).map(|((east, south), doors)| Rows { east, south, doors });

    let prune_rows = |strip: &mut Strip, rows: Rows<'_>| {
        strip.copy_from(&rows, whole);
        prune(strip);
        save(&strip.links.east, rows.east);
        save(&strip.links.south, rows.south);
    };
    if bands::is_parallel(whole) {
        all_rows.par_bridge().for_each_init(Strip::default, prune_rows);
    } else {
        let mut strip = Strip::default();
        for rows in all_rows {
            prune_rows(&mut strip, rows);
        }
    }
}

impl Strip {
    fn copy_from(&mut self, rows: &Rows<'_>, whole: Shape) {
        let height = rows_in_strip(whole);
        let shape = Shape::new(height, whole.stride() - 1).expect("it is smaller than the whole");
        load(rows.east, shape, &mut self.links.east);
        load(rows.south, shape, &mut self.links.south);
        load(rows.doors, shape, &mut self.keep);
        // The first row may have links from above, and the row after the last has its own.
        for row in [0, height] {
            let first_byte = shape.margin() + row * shape.pitch();
            self.keep.bytes_mut()[first_byte..][..shape.pitch()].fill(u8::MAX);
        }
        self.loose.reshape(shape);
    }
}

fn load(rows: &[u8], shape: Shape, grid: &mut Grid) {
    grid.reset(shape);
    grid.bytes_mut()[shape.margin()..][..rows.len()].copy_from_slice(rows);
}

fn save(grid: &Grid, rows: &mut [u8]) {
    rows.copy_from_slice(&grid.bytes()[grid.shape().margin()..][..rows.len()]);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Position;
    use crate::simd::{Engine, dispatch};

    /// Half of all links, which makes trees of every size, and a few doors.
    fn random_skeleton(rows: usize, columns: usize) -> (Links, Grid) {
        let mut rng = fastrand::Rng::with_seed(columns as u64);
        let shape = Shape::new(rows, columns).unwrap();
        let mut links = Links::default();
        links.reset(shape);
        let mut doors = Grid::default();
        doors.reset(shape);
        for row in 0..rows {
            for column in 0..columns {
                let tile = shape.tile(Position { row, column });
                links.east.set(tile, column + 1 < columns && rng.bool());
                links.south.set(tile, row + 1 < rows && rng.bool());
                doors.set(tile, rng.u8(..) == 0);
            }
        }
        (links, doors)
    }

    #[test]
    fn pruning_strip_by_strip_leaves_the_same_links_as_pruning_the_whole() {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(2).build().unwrap();
        for (rows, columns) in [(2100, 2100), (30_000, 141)] {
            let (mut expected, doors) = random_skeleton(rows, columns);
            assert!(is_worth_cutting(doors.shape()));
            let prune_in_strips = || {
                let (mut links, _) = random_skeleton(rows, columns);
                let mut loose = Grid::default();
                dispatch!(Engine::fastest(), simd => {
                    remove(simd, &mut links, &doors, &mut loose, &mut Vec::new());
                });
                links
            };

            let mut loose = Grid::default();
            loose.reset(doors.shape());
            dispatch!(Engine::fastest(), simd => {
                loose_ends::prune(simd, &mut expected, Some(&doors), &mut loose, &mut Vec::new());
            });
            for links in [prune_in_strips(), pool.install(prune_in_strips)] {
                assert!(links.east.bytes() == expected.east.bytes());
                assert!(links.south.bytes() == expected.south.bytes());
            }
        }
    }
}
