//! Finding every closed loop in one pass from top to bottom, without walking any.
//!
//! A walk is a chain of dependent loads, one for each tile. But only the U-turns decide what is
//! connected to what, and since pipes never cross, the strands between them keep their order.
//!
//! ```text
//! ┌───┐ ┌─┐      two caps: each starts two strands         a a b b
//! │ ┌─┘ │ │      a bend changes nothing                    a a b b
//! │ └───┘ │      a cup joins two paths into one            a b
//! └───────┘      a cup joins the ends of one path: a loop
//! ```
//!
//! This file finds the U-turns, 64 tiles at a time, and [`Strands`] keeps the order.

use super::strands::{Strands, Turn};
use crate::grid::Grid;
use crate::simd::{Simd, first_bits, simd};

/// Words scanned at a time, so that the list of turns stays in the first-level cache.
const BATCH: usize = 64;

/// Turns written out for every word, however few it has, since that needs no branch.
const USUAL_TURNS: usize = 4;

pub struct Sweep {
    strands: Strands,
    /// The right-hand tile of each U-turn in the batch, counted from the start of the batch.
    turns: Box<[u16; BATCH * 64]>,
}

impl Default for Sweep {
    fn default() -> Self {
        Self { strands: Strands::default(), turns: Box::new([0; BATCH * 64]) }
    }
}

impl Sweep {
    /// Lists one tile of each loop of an [outline](super::outline).
    #[simd]
    pub fn find_loops<S: Simd>(&mut self, _: S, [cells, south]: &[Grid; 2], loops: &mut Vec<u32>) {
        let shape = cells.shape();
        self.strands.clear();
        loops.clear();
        let (mut carry, mut links_seen, mut links_made) = (false, 0, 0);
        let end = shape.margin() + shape.blocks() * 64;
        for byte in (shape.margin()..end).step_by(BATCH * 8) {
            let count = BATCH.min((end - byte) / 8);
            let [inside, inside_above] = words_and_those_above(cells, byte, count);
            let [down, up] = words_and_those_above(south, byte, count);

            let mut links_before = [0; BATCH];
            let mut found = 0;
            for word in 0..count {
                let [inside, inside_above, down, up] =
                    [inside[word], inside_above[word], down[word], up[word]]
                        .map(u64::from_le_bytes);
                let turns = u_turns(inside ^ inside_above, down, up, &mut carry);
                found += list_bits(turns, word as u16 * 64, &mut self.turns[found..found + 32]);
                links_before[word] = links_seen;
                links_seen += down.count_ones() as usize;
            }

            let turns = self.turns[..found].iter().map(|&offset| {
                let (word, bit) = (usize::from(offset) / 64, usize::from(offset) % 64);
                let down = u64::from_le_bytes(down[word]);
                let is_cap = down >> bit & 1 != 0;
                let links =
                    links_before[word % BATCH] + (down & first_bits(bit)).count_ones() as usize;
                // The last of these links is the left leg of a cap, and the next its right leg.
                let passing = links - usize::from(is_cap) - links_made;
                links_made = links + usize::from(is_cap);
                Turn { passing, is_cap, tile: byte as u32 * 8 + u32::from(offset) }
            });
            self.strands.follow(turns, found, loops);
        }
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

/// Writes `first` plus the index of each set bit, and returns their number. Ends of runs are never
/// adjacent, so `out` needs 32 places.
#[inline(always)]
fn list_bits(mut bits: u64, first: u16, out: &mut [u16]) -> usize {
    let count = bits.count_ones() as usize;
    for (index, place) in out.iter_mut().enumerate() {
        if index >= USUAL_TURNS && bits == 0 {
            break;
        }
        *place = first + bits.trailing_zeros() as u16;
        bits &= bits.wrapping_sub(1);
    }
    count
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
