//! Finding the caps and cups of an outline.

use std::ops::Range;

use bytemuck::{Pod, Zeroable, cast_slice_mut};

use crate::grid::Direction::{North, West};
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

/// What is known of each word of a batch.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct Words {
    /// The right-hand tile of each turn.
    turns: [u64; WORDS],
    up: [u64; WORDS],
    down: [u64; WORDS],
    /// The southward links in the earlier words.
    links_before: [u32; WORDS],
}

pub struct UTurns {
    words: Box<Words>,
    /// The turns, counted from the first tile of the batch.
    tiles: Vec<u32>,
    first_tile: u32,
    /// The southward links of the batch.
    pub links: u32,
    /// Whether a run that began with a southward link goes on past the batch.
    carry: bool,
}

impl Default for UTurns {
    fn default() -> Self {
        let words = Box::new(Words::zeroed());
        Self { words, tiles: Vec::new(), first_tile: 0, links: 0, carry: false }
    }
}

impl UTurns {
    /// Finds the turns among the `cells` in a `batch` of blocks. The batches must come in order.
    #[simd]
    pub fn scan<S: Simd>(&mut self, simd: S, cells: &Grid, batch: Range<usize>) {
        let (cells, words) = (cells.view(simd), &mut *self.words);
        let mut carry = self.carry && batch.start > 0;
        let [turns, ups, downs]: [&mut [Block]; 3] = [
            cast_slice_mut(&mut words.turns),
            cast_slice_mut(&mut words.up),
            cast_slice_mut(&mut words.down),
        ];
        for (index, block) in (0..BATCH).zip(batch.clone()) {
            let (here, north) = (cells.here(block), cells.toward(North, block));
            let (down, up) = (here ^ cells.toward(West, block), north ^ cells.north_west(block));
            store_bits(u_turns(simd, here ^ north, down, up, &mut carry), &mut turns[index]);
            store_bits(up, &mut ups[index]);
            store_bits(down, &mut downs[index]);
        }
        self.tiles.clear();
        list_bits(simd, &turns[..batch.len()], 0, &mut self.tiles);
        (self.first_tile, self.carry) = (cells.first_tile(batch.start) as u32, carry);
        self.links = count_before(&words.down[..8 * batch.len()], &mut words.links_before);
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.tiles.len()
    }

    /// Calls `follow` for each turn, until that gives `None`. `owed` strands pass before the first.
    /// Returns how many are left to pass after the last.
    #[inline(always)]
    pub fn for_each(&self, owed: u32, mut follow: impl FnMut(Turn) -> Option<()>) -> Option<u32> {
        let Words { up, down, links_before, .. } = &*self.words;
        let mut links_done = owed.wrapping_neg();
        for &tile in &self.tiles {
            let (word, bit) = (tile as usize / 64 % WORDS, tile as usize % 64);
            let is_cap = up[word] >> bit & 1 == 0;
            let links = links_before[word] + (down[word] & first_bits(bit)).count_ones();
            // A cap's legs are links, but not of strands that pass.
            let passing = (links.wrapping_sub(is_cap.into())).wrapping_sub(links_done);
            links_done = links + u32::from(is_cap);
            follow(Turn { passing, is_cap, tile: self.first_tile + tile })?;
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
