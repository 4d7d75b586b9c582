//! The strands as balanced brackets in one word.
//!
//! Paths do not cross, so their ends nest. One bit tells whether a strand is an opening bracket, and
//! that is all it takes to find its partner.
//!
//! ```text
//! cap                     inserts ( )
//! cup on ( )              closes a loop
//! cup on ) (              ( [) (] )  →  ( )
//! cup on ( (              [( (] ) )  →  ( )       the inner partner turns round
//! cup on ) )              ( ( [) )]  →  ( )       likewise
//! ```

use std::hint::select_unpredictable;

use super::u_turns::{Turn, UTurns};
use crate::simd::{Simd, simd};

/// How many strands beside a cup the tables cover. A partner farther off is searched for.
const NEAR: u32 = u8::BITS;

/// The strands come in pairs, and a shift by their number must stay below 64.
const FULL: u32 = 62;

/// The first of `strands`, from the lowest bit on, that closes a bracket which none of them opened.
const fn partner(strands: u64, most: u32) -> Option<u32> {
    let (mut index, mut depth) = (0, 0);
    while index < most {
        depth += if strands >> index & 1 == 1 { 1 } else { -1 };
        if depth < 0 {
            return Some(index);
        }
        index += 1;
    }
    None
}

/// The same to the left, for `strands` that end in the highest bit.
const fn partner_to_the_left(strands: u64, most: u32) -> Option<u32> {
    partner(!strands.reverse_bits(), most)
}

/// For a cup's two strands and those after them: the one that turns round. For `) (` it is one of
/// the two, which leave anyway. Zero if the cup closes a loop, or the partner is farther off.
static TURNS_RIGHT: [u16; 4 << NEAR] = {
    let (mut table, mut strands) = ([0; 4 << NEAR], 0);
    while strands < table.len() {
        table[strands] = match (strands & 3, partner(strands as u64 >> 2, NEAR)) {
            (0b11, Some(index)) => 4 << index,
            (0b10, _) => 1,
            _ => 0,
        };
        strands += 1;
    }
    table
};

/// For the strands before a cup on `) )`: the one that turns round, or zero if it is farther off.
static TURNS_LEFT: [u8; 1 << NEAR] = {
    let (mut table, mut strands) = ([0; 1 << NEAR], 0);
    while strands < table.len() {
        if let Some(index) = partner_to_the_left((strands as u64) << (64 - NEAR), NEAR) {
            table[strands] = 1 << 7 >> index;
        }
        strands += 1;
    }
    table
};

/// Follows the `turns` of a whole outline, and notes each cup that closes a loop. `None` if the
/// strands outgrow the word.
#[simd]
pub fn follow<S: Simd>(_: S, turns: &UTurns, closings: &mut Vec<u32>) -> Option<()> {
    // The head of the queue is the lowest bit, and the bits from `count` up are zero.
    let (mut strands, mut count) = (0_u64, 0_u32);
    turns.for_each(
        0,
        #[inline(always)]
        |Turn { mut passing, is_cap, tile }| {
            // Whole rounds leave the queue as it was.
            passing %= count.max(1);
            let passed = strands & !u64::MAX.wrapping_shl(passing);
            strands = strands.wrapping_shr(passing) | passed.wrapping_shl(count - passing);
            debug_assert!(strands >> count == 0 && (is_cap || count >= 2));

            // The strands to the left of the turn are at the tail, here moved up to the highest bit.
            let tail_first = strands.rotate_right(count);
            let right = TURNS_RIGHT[strands as usize % (4 << NEAR)];
            let left = u64::from(TURNS_LEFT[(tail_first >> (64 - NEAR)) as usize]);
            let left = left.rotate_left(64 - NEAR + count);
            let mut turned = select_unpredictable(strands & 3 == 0, left, right.into());
            if select_unpredictable(is_cap, u64::from(count ^ FULL), turned) == 0 {
                turned = match strands & 3 {
                    _ if is_cap => return None,
                    0b11 => 4 << partner(strands >> 2, 64)?,
                    0b00 => 1 << (count - 1 - partner_to_the_left(tail_first, 64)?),
                    _ => {
                        closings.push(tile);
                        0
                    }
                };
            }
            strands = select_unpredictable(
                is_cap,
                strands | 1_u64.wrapping_shl(count),
                (strands ^ turned) >> 2,
            );
            count = count + 4 * u32::from(is_cap) - 2;
            Some(())
        },
    )?;
    debug_assert_eq!(count, 0, "every path closes");
    Some(())
}
