//! Finding the caps and cups of an outline, and where they lie among its strands.
//!
//! A U-turn is a horizontal run whose two ends lead the same way: down for a cap, and up for a cup.
//! Each southward link is a strand, so counting those links tells which strands a turn belongs to.
//!
//! ```text
//! row               │ └─┘ │ └─┐ │ ┌─┐
//! southward links   1 000 1 001 1 101      one strand is left of the cup, and four of the cap
//! ```

use std::ops::Range;

use bytemuck::{Pod, Zeroable, cast_slice_mut};

use crate::grid::Direction::{North, West};
use crate::grid::Grid;
use crate::simd::{
    Bits, Block, Simd, count_before, first_bits, list_bits, long_add, simd, store_bits,
};

/// The blocks that are scanned at a time: few enough to stay in the first-level cache. As a power
/// of two, it lets a remainder stand in for a bounds check.
pub const BLOCKS_IN_BATCH: usize = 64;
const WORDS_IN_BLOCK: usize = size_of::<Block>() / size_of::<u64>();
const WORDS_IN_BATCH: usize = WORDS_IN_BLOCK * BLOCKS_IN_BATCH;

#[derive(Clone, Copy)]
pub struct Turn {
    /// It is a cap, or else a cup.
    pub is_cap: bool,
    /// Its right-hand tile.
    pub tile: u32,
    /// The southward links from the start of the batch up to the turn's left-hand tile. This is -1
    /// for a cap that began in an earlier batch, since that batch has counted its left leg.
    pub links_before: i32,
}

/// What is known of each word of 64 tiles in a batch.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct Words {
    /// The right-hand tile of each turn.
    turns: [u64; WORDS_IN_BATCH],
    north_links: [u64; WORDS_IN_BATCH],
    south_links: [u64; WORDS_IN_BATCH],
    /// The number of southward links in the earlier words.
    links_before: [u32; WORDS_IN_BATCH],
}

/// The U-turns of one batch.
pub struct UTurns {
    words: Box<Words>,
    /// The right-hand tile of each turn, counted from `first_tile`.
    offsets: Vec<u32>,
    first_tile: u32,
    /// Tiles from one row to the next.
    stride: u32,
    link_count: u32,
    /// Whether a run that began with `┌` goes on past the batch.
    carry: bool,
}

impl Default for UTurns {
    fn default() -> Self {
        Self {
            words: Box::new(Words::zeroed()),
            offsets: Vec::new(),
            first_tile: 0,
            stride: 0,
            link_count: 0,
            carry: false,
        }
    }
}

impl UTurns {
    /// Finds the turns among the `cells` in a `batch` of blocks. The batches must come in order.
    #[simd]
    pub fn scan<S: Simd>(&mut self, simd: S, cells: &Grid, batch: Range<usize>) {
        self.stride = cells.shape().stride() as u32;
        let cells = cells.view_of(simd, batch.clone());
        let words = &mut *self.words;
        let turns: &mut [Block] = cast_slice_mut(&mut words.turns);
        let north_links: &mut [Block] = cast_slice_mut(&mut words.north_links);
        let south_links: &mut [Block] = cast_slice_mut(&mut words.south_links);
        let mut carry = batch.start > 0 && self.carry;
        for block in cells.blocks().take(BLOCKS_IN_BATCH) {
            // Four cells meet at a tile, and a link leaves it between any two that differ.
            let below_right = cells.here(block);
            let below_left = cells.toward(West, block);
            let above_right = cells.toward(North, block);
            let above_left = cells.north_west(block);
            let north = above_left ^ above_right;
            let south = below_left ^ below_right;
            let east = above_right ^ below_right;
            store_bits(u_turns(simd, north, south, east, &mut carry), &mut turns[block]);
            store_bits(north, &mut north_links[block]);
            store_bits(south, &mut south_links[block]);
        }
        self.carry = carry;
        self.first_tile = cells.first_tile(0) as u32;
        self.offsets.clear();
        list_bits(simd, &turns[..batch.len()], 0, &mut self.offsets);
        let south_links = &words.south_links[..WORDS_IN_BLOCK * batch.len()];
        self.link_count = count_before(south_links, &mut words.links_before);
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.offsets.len()
    }

    /// The number of southward links in the batch.
    #[inline(always)]
    pub fn link_count(&self) -> u32 {
        self.link_count
    }

    /// The turns in reading order.
    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = Turn> {
        self.offsets.iter().map(
            #[inline(always)]
            |&offset| {
                let (word, bit) = word_and_bit(offset);
                let is_cap = self.words.north_links[word] >> bit & 1 == 0;
                let left_leg = i32::from(is_cap);
                let links_before = self.links_before(offset) as i32 - left_leg;
                Turn { is_cap, tile: self.first_tile + offset, links_before }
            },
        )
    }

    /// The number of strands to the left of `turn`, if this is the first batch.
    #[inline(always)]
    pub fn strands_left_of(&self, turn: Turn) -> u32 {
        let offset = turn.tile - self.first_tile;
        let start_of_row = offset - offset % self.stride;
        turn.links_before as u32 - self.links_before(start_of_row)
    }

    /// The number of southward links from the start of the batch up to the tile at `offset`.
    #[inline(always)]
    fn links_before(&self, offset: u32) -> u32 {
        let (word, bit) = word_and_bit(offset);
        let earlier_in_word = self.words.south_links[word] & first_bits(bit);
        self.words.links_before[word] + earlier_in_word.count_ones()
    }
}

#[inline(always)]
fn word_and_bit(offset: u32) -> (usize, usize) {
    (offset as usize / 64 % WORDS_IN_BATCH, offset as usize % 64)
}

/// Finds the right-hand ends of the U-turns, from the links of each tile. An addition carries "the
/// left end leads south" along each run, to its right end. Bit 0 is on the left here:
///
/// ```text
///                    ┌──┐ └──┐ └──┘ ┌──┘
/// east               1110 1110 1110 1110
/// east & south       1000 0000 0000 1000
/// their sum          0001 1110 1110 0001
/// north              0000 1000 1001 0001
/// U-turns            0001 0000 0001 0000
/// ```
#[inline(always)]
fn u_turns<S: Simd>(
    simd: S,
    north: Bits<S>,
    south: Bits<S>,
    east: Bits<S>,
    carry: &mut bool,
) -> Bits<S> {
    // A tile has an even number of links.
    let west = north ^ south ^ east;
    let right_ends = west & (north | south);
    let left_end_leads_south = long_add(simd, east, east & south, carry);
    right_ends & (left_end_leads_south ^ north)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::simd::{Engine, SimdBase, dispatch};

    /// Two blocks that hold `digits`, from bit `shift` on.
    fn blocks_of(digits: &str, shift: usize) -> [[u64; 8]; 2] {
        let mut blocks = [[0; 8]; 2];
        for (index, _) in digits.match_indices('1') {
            let bit = shift + index;
            blocks.as_flattened_mut()[bit / 64] |= 1 << (bit % 64);
        }
        blocks
    }

    #[test]
    fn caps_and_cups_are_u_turns_even_across_words_and_blocks() {
        for engine in Engine::all() {
            for shift in 0..520 {
                // The `┼` holds both `┘` and `┌`.
                //                     ┌──┐└──┐└──┘┌──┘└─┼─┐┌─┼─┘
                let north = blocks_of("00001000100100011010000101", shift);
                let south = blocks_of("10010001000010000010110100", shift);
                let right = blocks_of("11101110111011101111011110", shift);
                let turns = blocks_of("00010000000100000010100000", shift);
                let mut carry = false;
                for block in 0..2 {
                    let found = dispatch!(engine, simd => {
                        let north = Bits::load_array(simd, north[block]);
                        let south = Bits::load_array(simd, south[block]);
                        let east = Bits::load_array(simd, right[block]);
                        u_turns(simd, north, south, east, &mut carry).to_array()
                    });
                    assert_eq!(found, turns[block]);
                }
            }
        }
    }
}
