//! Finding the caps and cups of an outline, 64 tiles at a time.

use std::hint::select_unpredictable;
use std::ops::Range;

use crate::grid::Grid;
use crate::simd::{Simd, simd};

/// Words scanned at a time, so that they stay in the first-level cache. As a power of two, it lets
/// a remainder stand in for a bounds check.
pub const BATCH: usize = 512;

pub struct Turn {
    /// The strands that pass between the turn before and this one, going round as often as there
    /// are rows between them.
    pub passing: u32,
    /// A cap, or else a cup.
    pub is_cap: bool,
    /// Its right-hand tile.
    pub tile: u32,
}

/// 64 tiles with at least one U-turn.
#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
struct Word {
    /// The right-hand tile of each.
    turns: u64,
    down: u64,
    /// Southward links in the earlier words of its batch.
    links_before: u32,
    first_tile: u32,
}

pub struct UTurns {
    /// One more than a batch, so that the last has a next.
    words: Box<[Word; BATCH + 1]>,
    count: usize,
    /// The southward links of the batch.
    pub links: u32,
    /// Whether a run that began with a southward link goes on past the batch.
    carry: bool,
}

impl Default for UTurns {
    fn default() -> Self {
        Self { words: Box::new([Word::default(); BATCH + 1]), count: 0, links: 0, carry: false }
    }
}

impl UTurns {
    /// Finds the turns in a `batch` of words. The batches of an outline must come in order.
    #[simd]
    pub fn scan<S: Simd>(&mut self, _: S, [cells, south]: &[Grid; 2], batch: Range<usize>) {
        let (byte, count) = (cells.shape().margin() + 8 * batch.start, batch.len().min(BATCH));
        let [inside, inside_above] = words_and_those_above(cells, byte, count);
        let [down, up] = words_and_those_above(south, byte, count);
        let (mut kept, mut links, mut carry) = (0, 0, self.carry && batch.start > 0);
        for word in 0..count {
            let east = u64::from_le_bytes(inside[word]) ^ u64::from_le_bytes(inside_above[word]);
            let down = u64::from_le_bytes(down[word]);
            let turns = u_turns(east, down, u64::from_le_bytes(up[word]), &mut carry);
            let first_tile = (byte * 8 + word * 64) as u32;
            self.words[kept % BATCH] = Word { turns, down, links_before: links, first_tile };
            kept += usize::from(turns != 0);
            links += down.count_ones();
        }
        (self.count, self.links, self.carry) = (kept, links, carry);
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.words[..self.count].iter().map(|word| word.turns.count_ones() as usize).sum()
    }

    /// Calls `follow` for each turn, until that gives `None`. `owed` strands pass before the first.
    /// Returns how many are left to pass after the last.
    #[inline(always)]
    pub fn for_each(&self, owed: u32, mut follow: impl FnMut(Turn) -> Option<()>) -> Option<u32> {
        let (mut index, mut unseen, mut links_done) = (0, self.words[0].turns, owed.wrapping_neg());
        // One loop over the turns of all words, since the number in each is unpredictable.
        while index < self.count.min(BATCH) {
            let (word, first) = (&self.words[index], unseen & unseen.wrapping_neg());
            // A cap's legs are links, but not of strands that pass.
            let legs = u32::from(word.down & first != 0);
            let links = word.links_before + (word.down & (first - 1)).count_ones();
            let passing = (links.wrapping_sub(legs)).wrapping_sub(links_done);
            links_done = links + legs;
            follow(Turn {
                passing,
                is_cap: legs == 1,
                tile: word.first_tile + first.trailing_zeros(),
            })?;
            let is_last = unseen == first;
            unseen = select_unpredictable(is_last, self.words[index + 1].turns, unseen ^ first);
            index += usize::from(is_last);
        }
        Some(self.links.wrapping_sub(links_done))
    }
}

#[inline(always)]
fn words_and_those_above(grid: &Grid, byte: usize, count: usize) -> [&[[u8; 8]]; 2] {
    let from = |byte: usize| &grid.bytes()[byte..].as_chunks().0[..count];
    [from(byte), from(byte - grid.shape().pitch())]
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
fn u_turns(east: u64, down: u64, up: u64, carry: &mut bool) -> u64 {
    let (sum, carried) = east.overflowing_add(east & down);
    let (left_leads_down, carried_again) = sum.overflowing_add(u64::from(*carry));
    *carry = carried | carried_again;
    let right_ends = (down ^ up) & !east;
    right_ends & !(left_leads_down ^ down)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bits(left_to_right: &str) -> u64 {
        u64::from_str_radix(&left_to_right.chars().rev().collect::<String>(), 2).unwrap()
    }

    #[test]
    fn caps_and_cups_are_u_turns_even_across_a_word_boundary() {
        //                ┌──┐└──┐└──┘┌──┘
        let east = bits("1110111011101110");
        let down = bits("1001000100001000");
        let up = bits("0000100010010001");
        let expected = bits("0001000000010000");
        for shift in 49..64 {
            let mut carry = false;
            let low = u_turns(east << shift, down << shift, up << shift, &mut carry);
            let back = 64 - shift;
            let high = u_turns(east >> back, down >> back, up >> back, &mut carry);
            assert_eq!((low, high), (expected << shift, expected >> back));
        }
    }
}
