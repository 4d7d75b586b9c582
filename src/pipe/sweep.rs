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

use std::hint::select_unpredictable;

use super::strands::{Strands, Turn};
use crate::grid::Grid;
use crate::simd::{Simd, first_bits, simd};

/// Words scanned at a time, so that they stay in the first-level cache. As a power of two, it lets
/// a remainder stand in for a bounds check.
const BATCH: usize = 128;

/// 64 tiles with at least one U-turn.
#[derive(Clone, Copy, Default)]
struct Word {
    /// The right-hand tile of each.
    turns: u64,
    down: u64,
    /// Southward links in the earlier words of its batch.
    links_before: u32,
    first_tile: u32,
}

/// Lists one tile of each loop of an [outline](super::outline).
#[simd]
pub fn find_loops<S: Simd>(
    simd: S,
    [cells, south]: &[Grid; 2],
    strands: &mut Strands,
    loops: &mut Vec<u32>,
) {
    let shape = cells.shape();
    strands.clear();
    loops.clear();
    let (mut words, mut carry) = ([Word::default(); BATCH], false);
    let end = shape.margin() + shape.blocks() * 64;
    for byte in (shape.margin()..end).step_by(BATCH * 8) {
        let count = BATCH.min((end - byte) / 8);
        let [inside, inside_above] = words_and_those_above(cells, byte, count);
        let [down, up] = words_and_those_above(south, byte, count);
        let (mut kept, mut total, mut links) = (0, 0, 0);
        for word in 0..count {
            let [inside, inside_above, down, up] =
                [inside[word], inside_above[word], down[word], up[word]].map(u64::from_le_bytes);
            let turns = u_turns(inside ^ inside_above, down, up, &mut carry);
            let first_tile = (byte * 8 + word * 64) as u32;
            words[kept % BATCH] = Word { turns, down, links_before: links, first_tile };
            kept += usize::from(turns != 0);
            total += turns.count_ones() as usize;
            links += down.count_ones();
        }
        strands.follow(simd, each_turn(&words, total), links, loops);
    }
}

/// One loop over the turns of all words, since the number in each is unpredictable.
#[inline(always)]
fn each_turn(words: &[Word; BATCH], total: usize) -> impl ExactSizeIterator<Item = Turn> {
    let (mut index, mut unseen) = (0, words[0].turns);
    (0..total).map(move |_| {
        let (word, bit) = (&words[index % BATCH], unseen.trailing_zeros() % 64);
        let (rest, next) = (unseen & unseen.wrapping_sub(1), words[(index + 1) % BATCH].turns);
        index += usize::from(rest == 0);
        unseen = select_unpredictable(rest == 0, next, rest);
        Turn {
            links_before: word.links_before + (word.down & first_bits(bit as usize)).count_ones(),
            is_cap: word.down >> bit & 1 != 0,
            tile: word.first_tile + bit,
        }
    })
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
