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
//! each slot, and a byte that differs from it is no plain tile.

use crate::grid::Direction::{self, East, North, West};
use crate::pipe::tile::{START, TILE_KINDS};
use crate::simd::{Bytes, Select, Simd, SimdBase, SimdInt, SimdMask, first_bits, u8x16};

const SLOTS: usize = 16;

/// This moves `|` out of the slot of `L`.
const CAP: u8 = 0x5B;

const fn slot(character: u8) -> usize {
    let capped = if character < CAP { character } else { CAP };
    capped as usize % SLOTS
}

/// The character that belongs in each slot. `S` is left out, so that it gets noticed.
const PLAIN_CHARACTERS: [u8; SLOTS] = {
    // An unused slot holds a byte of the next slot, which nothing that falls into it can equal.
    let mut table = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0];
    let mut index = 0;
    while index < TILE_KINDS.len() {
        let character = TILE_KINDS[index].character;
        if character != START {
            table[slot(character)] = character;
        }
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

/// Sets of bytes of one vector, with the first byte in the lowest bit.
pub struct Classes {
    pub north_arms: u64,
    pub west_arms: u64,
    pub east_arms: u64,
    pub start_or_foreign: u64,
}

/// Classifies the first bytes of a vector, and puts the others into no class.
#[derive(Clone, Copy)]
pub struct Classifier<S: Simd> {
    /// A byte that is to be ignored is capped at zero, and slot 0 has no arms.
    caps: S::u8s,
    wanted: u64,
}

impl<S: Simd> Classifier<S> {
    #[inline(always)]
    pub fn for_first_bytes(simd: S, count: usize) -> Self {
        let wanted = first_bits(count);
        let is_wanted = S::mask8s::from_bitmask(simd, wanted);
        let caps = is_wanted.select(S::u8s::splat(simd, CAP), S::u8s::splat(simd, 0));
        Self { caps, wanted }
    }

    #[inline(always)]
    pub fn classify(self, simd: S, bytes: S::u8s) -> Classes {
        let slots = bytes.min(self.caps) & (SLOTS as u8 - 1);
        let is_plain = look_up(simd, PLAIN_CHARACTERS, slots).simd_eq(bytes).to_bitmask();
        Classes {
            north_arms: top_bits::<S>(look_up(simd, const { arm_table(North) }, slots)),
            west_arms: top_bits::<S>(look_up(simd, const { arm_table(West) }, slots)),
            east_arms: top_bits::<S>(look_up(simd, const { arm_table(East) }, slots)),
            start_or_foreign: !is_plain & self.wanted,
        }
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
