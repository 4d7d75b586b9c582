//! Finding the caps and cups of an outline.

use std::ops::Range;

use crate::grid::Direction::North;
use crate::grid::Grid;
use crate::simd::{
    Bits, Block, Simd, count_before, first_bits, list_bits, long_add, simd, store_bits,
};

/// Blocks scanned at a time, so that they stay in the first-level cache. As a power of two, it lets
/// a remainder stand in for a bounds check.
pub const BATCH: usize = 64;
const WORDS: usize = 8 * BATCH;

pub struct Turn {
    /// The strands that pass between the turn before and this one, going round as often as there
    /// are rows between them.
    pub passing: u32,
    /// A cap, or else a cup.
    pub is_cap: bool,
    /// Its right-hand tile.
    pub tile: u32,
}

pub struct UTurns {
    /// The right-hand tile of each turn of the batch, as a set and as a list.
    bits: Box<[Block; BATCH]>,
    tiles: Vec<u32>,
    /// For each word, the southward links in the earlier words of the batch.
    links_before: Box<[u32; WORDS]>,
    first_word: usize,
    /// The southward links of the batch.
    pub links: u32,
    /// Whether a run that began with a southward link goes on past the batch.
    carry: bool,
}

impl Default for UTurns {
    fn default() -> Self {
        let (bits, links_before) = (Box::new([[0; 64]; BATCH]), Box::new([0; WORDS]));
        Self { bits, tiles: Vec::new(), links_before, first_word: 0, links: 0, carry: false }
    }
}

impl UTurns {
    /// Finds the turns in a `batch` of blocks. The batches of an outline must come in order.
    #[simd]
    pub fn scan<S: Simd>(&mut self, simd: S, [cells, south]: &[Grid; 2], batch: Range<usize>) {
        let (words, cells, south) = (south.words(), cells.view(simd), south.view(simd));
        let (first_tile, mut carry) =
            (cells.first_tile(batch.start), self.carry && batch.start > 0);
        for (block, bits) in batch.clone().zip(self.bits.iter_mut()) {
            let east = cells.here(block) ^ cells.toward(North, block);
            let (down, up) = (south.here(block), south.toward(North, block));
            store_bits(u_turns(simd, east, down, up, &mut carry), bits);
        }
        self.tiles.clear();
        list_bits(simd, &self.bits[..batch.len()], first_tile, &mut self.tiles);
        (self.first_word, self.carry) = (first_tile / 64, carry);
        self.links =
            count_before(&words[self.first_word..][..8 * batch.len()], &mut *self.links_before);
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.tiles.len()
    }

    /// Calls `follow` for each turn, until that gives `None`. `owed` strands pass before the first.
    /// Returns how many are left to pass after the last.
    #[inline(always)]
    pub fn for_each(
        &self,
        south: &Grid,
        owed: u32,
        mut follow: impl FnMut(Turn) -> Option<()>,
    ) -> Option<u32> {
        let mut links_done = owed.wrapping_neg();
        for &tile in &self.tiles {
            let (word, is_cap) =
                (tile as usize / 64, !south.get(tile as usize - south.shape().stride()));
            let in_word = south.words()[word] & first_bits(tile as usize % 64);
            let links = self.links_before[(word - self.first_word) % WORDS] + in_word.count_ones();
            // A cap's legs are links, but not of strands that pass.
            let passing = (links.wrapping_sub(is_cap.into())).wrapping_sub(links_done);
            links_done = links + u32::from(is_cap);
            follow(Turn { passing, is_cap, tile })?;
        }
        Some(self.links.wrapping_sub(links_done))
    }
}

/// The right-hand ends of the horizontal runs whose two ends lead the same way. An addition
/// carries "the left end leads down" along each run. Bit 0 is on the left here:
///
/// ```text
///                   ┌──┐ └──┐ └──┘ ┌──┘
/// east              1110 1110 1110 1110
/// + (east & down)   0001 1110 1110 0001
/// down              1001 0001 0000 1000
/// U-turns           0001 0000 0001 0000
/// ```
#[inline(always)]
fn u_turns<S: Simd>(
    simd: S,
    east: Bits<S>,
    down: Bits<S>,
    up: Bits<S>,
    carry: &mut bool,
) -> Bits<S> {
    let (west, left_leads_down) = (east ^ down ^ up, long_add(simd, east, east & down, carry));
    west & (down | up) & (left_leads_down ^ up)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::simd::{Engine, SimdBase, dispatch};

    fn placed(left_to_right: &str, shift: usize) -> [[u64; 8]; 2] {
        let mut blocks = [[0; 8]; 2];
        for at in left_to_right.match_indices('1').map(|(index, _)| shift + index) {
            blocks[at / 512][at / 64 % 8] |= 1 << (at % 64);
        }
        blocks
    }

    #[test]
    fn caps_and_cups_are_u_turns_even_across_words_and_blocks() {
        // The `┼` holds both `┘` and `┌`.
        //           ┌──┐└──┐└──┘┌──┘└─┼─┐┌─┼─┘
        let rows = [
            "11101110111011101111011110",
            "10010001000010000010110100",
            "00001000100100011010000101",
        ];
        let turns = "00010000000100000010100000";
        for (engine, shift) in Engine::all().flat_map(|e| (0..520).map(move |shift| (e, shift))) {
            let ([east, down, up], mut carry) = (rows.map(|row| placed(row, shift)), false);
            let found = [0, 1].map(|block| dispatch!(engine, simd => {
                let [east, down, up] = [east, down, up].map(|row| Bits::load_array(simd, row[block]));
                u_turns(simd, east, down, up, &mut carry).to_array()
            }));
            assert_eq!(found, placed(turns, shift));
        }
    }
}
