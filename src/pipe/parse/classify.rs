//! Looking up a whole vector of characters at once.
//!
//! A shuffle instruction looks up each byte of a vector in a table of 16 slots. Once the bytes are
//! capped at `5B`, every tile character has a low nibble of its own, and that is its slot:
//!
//! ```text
//! character   |    -    L    J    7    F    .    S
//! byte        7C   2D   4C   4A   37   46   2E   53
//! slot        B    D    C    A    7    6    E    3
//! ```
//!
//! A foreign byte falls into some slot too. So one more table holds the character that belongs in
//! each slot, and a byte that differs from it is no tile.

use crate::grid::Direction::{self, East, North, West};
use crate::pipe::tile::TILE_KINDS;
use crate::simd::{Bytes, Simd, SimdBase, SimdMask, u8x16};

const SLOTS: usize = 16;

/// This moves `|` out of the slot of `L`.
const CAP: u8 = 0x5B;

const fn slot(character: u8) -> usize {
    let capped = if character < CAP { character } else { CAP };
    capped as usize % SLOTS
}

/// The character that belongs in each slot.
const CHARACTERS: [u8; SLOTS] = {
    // An unused slot holds a byte of the next slot, which nothing that falls into it can equal.
    let mut table = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0];
    let mut index = 0;
    while index < TILE_KINDS.len() {
        let character = TILE_KINDS[index].character;
        table[slot(character)] = character;
        index += 1;
    }
    table
};

/// For each slot, all ones if its tile has an arm toward `side`.
const fn arm_table(side: Direction) -> [u8; SLOTS] {
    let mut table = [0; SLOTS];
    let mut index = 0;
    while index < TILE_KINDS.len() {
        let kind = &TILE_KINDS[index];
        if kind.arms & side.bit() != 0 {
            table[slot(kind.character)] = u8::MAX;
        }
        index += 1;
    }
    table
}

/// What the bytes of one vector are. A set of arms has the first byte in its lowest bit.
pub struct Classes<S: Simd> {
    pub north_arms: u64,
    pub west_arms: u64,
    pub east_arms: u64,
    /// Zero for each byte that is a tile.
    pub foreign: S::u8s,
}

#[inline(always)]
pub fn classify<S: Simd>(simd: S, bytes: S::u8s) -> Classes<S> {
    let slots = bytes.min(S::u8s::splat(simd, CAP)) & (SLOTS as u8 - 1);
    Classes {
        north_arms: top_bits::<S>(look_up(simd, const { arm_table(North) }, slots)),
        west_arms: top_bits::<S>(look_up(simd, const { arm_table(West) }, slots)),
        east_arms: top_bits::<S>(look_up(simd, const { arm_table(East) }, slots)),
        foreign: look_up(simd, CHARACTERS, slots) ^ bytes,
    }
}

#[inline(always)]
fn look_up<S: Simd>(simd: S, table: [u8; SLOTS], slots: S::u8s) -> S::u8s {
    S::u8s::block_splat(u8x16::load_array(simd, table)).swizzle_dyn_within_blocks(slots)
}

#[inline(always)]
fn top_bits<S: Simd>(bytes: S::u8s) -> u64 {
    bytes.bitcast::<S::i8s>().simd_lt(0).to_bitmask()
}
