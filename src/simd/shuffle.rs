//! Halving and doubling a bitset: bits move apart or together in steps of 1, 2 and 4.

use fearless_simd::prelude::*;
use fearless_simd::u16x32;

use super::Bits;

/// Bits 0, 2, 4 and so on, side by side.
///
/// ```text
/// .a.b.c.d.e.f.g.h  →  ..ab..cd..ef..gh  →  ....abcd....efgh  →  ........abcdefgh
/// ```
#[inline(always)]
pub fn even_bits<S: Simd>(bits: Bits<S>) -> [u8; 32] {
    let singles = bits.bitcast::<u16x32<S>>() & 0x5555;
    let pairs = (singles | singles >> 1) & 0x3333;
    let nibbles = (pairs | pairs >> 2) & 0x0F0F;
    let bytes = (nibbles | nibbles >> 4) & 0x00FF;
    let (low, high) = bytes.split();
    low.relaxed_narrow(high).to_array()
}

/// The bits of `even` and `odd` in turn.
#[inline(always)]
pub fn interleave_bits<S: Simd>(even: Bits<S>, odd: Bits<S>) -> [Bits<S>; 2] {
    let (first, second) = even.to_bytes().interleave(odd.to_bytes());
    [interleave_byte_pairs(first.bitcast()), interleave_byte_pairs(second.bitcast())]
}

/// Shuffles each pair of bytes like a deck of cards, by swapping the middles of ever smaller parts.
///
/// ```text
/// ABCDEFGHabcdefgh  →  ABCDabcdEFGHefgh  →  ABabCDcdEFefGHgh  →  AaBbCcDdEeFfGgHh
/// ```
#[inline(always)]
fn interleave_byte_pairs<S: Simd>(bytes: Bits<S>) -> Bits<S> {
    let nibbles = swap_bits(bytes, 0x00F0_00F0_00F0_00F0, 4);
    let pairs = swap_bits(nibbles, 0x0C0C_0C0C_0C0C_0C0C, 2);
    swap_bits(pairs, 0x2222_2222_2222_2222, 1)
}

/// Swaps the bits in `mask` with those that are `distance` higher.
#[inline(always)]
fn swap_bits<S: Simd>(bits: Bits<S>, mask: u64, distance: u32) -> Bits<S> {
    let differing = (bits ^ bits >> distance) & mask;
    bits ^ (differing | differing << distance)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::simd::{Engine, dispatch, load_bits};

    const ODD_BITS: u64 = 0xAAAA_AAAA_AAAA_AAAA;

    #[test]
    fn each_bit_goes_to_its_place_and_comes_back() {
        for engine in Engine::all() {
            for bit in 0..512 {
                let mut even = [0; 64];
                even[bit / 8] = 1 << (bit % 8);
                let mut expected = [[ODD_BITS; 8]; 2];
                expected.as_flattened_mut()[bit / 32] |= 1 << (2 * bit % 64);
                dispatch!(engine, simd => {
                    let both = interleave_bits(load_bits(simd, &even), Bits::splat(simd, u64::MAX));
                    assert_eq!(both.map(|bits| bits.to_array()), expected);
                    assert_eq!(both.map(even_bits).as_flattened(), even);
                });
            }
        }
    }
}
