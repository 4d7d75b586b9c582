//! The *stops* of the skeleton: its doors, and the junctions where three or four links meet.
//! Everything between two stops is a plain corridor.

use super::skeleton::Skeleton;
use crate::grid::{Grid, Tile};
use crate::simd::{Simd, count_before, simd, store_bits};

#[derive(Default)]
pub struct Stops {
    grid: Grid,
    /// The tile of each stop, in reading order. Elsewhere, a stop is an index into these.
    tiles: Vec<u32>,
    /// For each word of `grid`, the number of stops before it.
    before_word: Vec<u32>,
}

impl Stops {
    /// Marks the stops, and returns how many of them are not doors.
    #[simd]
    pub fn find<S: Simd>(&mut self, simd: S, skeleton: &Skeleton) -> usize {
        self.grid.reshape(skeleton.links.shape());
        let links = skeleton.links.view(simd);
        let doors = skeleton.doors.view(simd);
        for (block, stops) in doors.blocks().zip(self.grid.blocks_mut()) {
            let [north, south, west, east] = links.around(block);
            let is_junction = north & south & (west | east) | west & east & (north | south);
            store_bits(is_junction | doors.here(block), stops);
        }
        self.grid.view(simd).count() - doors.count()
    }

    /// Numbers the stops that [`Self::find`] has marked.
    #[inline(always)]
    pub fn number<S: Simd>(&mut self, simd: S) {
        self.tiles.clear();
        self.grid.view(simd).list(&mut self.tiles);
        self.before_word.resize(self.grid.words().len(), 0);
        count_before(self.grid.words(), &mut self.before_word);
    }

    #[inline(always)]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    #[inline(always)]
    pub fn tiles(&self) -> &[u32] {
        &self.tiles
    }

    /// The stop on `tile`, which must have one.
    #[inline(always)]
    pub fn at(&self, tile: Tile) -> usize {
        let earlier_in_word = self.grid.words()[tile / 64] & ((1 << (tile % 64)) - 1);
        (self.before_word[tile / 64] + earlier_in_word.count_ones()) as usize
    }
}
