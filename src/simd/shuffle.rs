//! Halving and doubling a bitset: bits move apart or together in steps of 1, 2 and 4.

use fearless_simd::prelude::*;
use fearless_simd::u16x32;

use super::Bits;

/// Bits 0, 2, 4 and so on, side by side.
#[inline(always)]
pub fn even_bits<S: Simd>(bits: Bits<S>) -> [u8; 32] {
    let mut pairs = bits.bitcast::<u16x32<S>>() & 0x5555;
    for (shift, kept) in [(1, 0x3333), (2, 0x0F0F), (4, 0x00FF)] {
        pairs = (pairs | pairs >> shift) & kept;
    }
    let (low, high) = pairs.split();
    low.relaxed_narrow(high).to_array()
}

/// The bits of `even` and `odd` in turn.
#[inline(always)]
pub fn interleave_bits<S: Simd>(even: Bits<S>, odd: Bits<S>) -> [Bits<S>; 2] {
    let (first, second) = even.to_bytes().interleave(odd.to_bytes());
    let mut halves = [first.bitcast::<Bits<S>>(), second.bitcast()];
    for bits in &mut halves {
        // Each pair of bytes is shuffled like a deck of cards.
        for (shift, middle) in
            [(4, 0x00F0_00F0_00F0_00F0), (2, 0x0C0C_0C0C_0C0C_0C0C), (1, 0x2222_2222_2222_2222)]
        {
            let differing = (*bits ^ *bits >> shift) & middle;
            *bits ^= differing | differing << shift;
        }
    }
    halves
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::simd::{Engine, dispatch, load_bits};

    #[test]
    fn each_bit_goes_to_its_place_and_comes_back() {
        for (engine, bit) in Engine::all().flat_map(|e| (0..512).map(move |bit| (e, bit))) {
            let (mut even, mut expected) = ([0; 64], [[0xAAAA_AAAA_AAAA_AAAA; 8]; 2]);
            even[bit / 8] = 1 << (bit % 8);
            expected.as_flattened_mut()[bit / 32] |= 1 << (2 * bit % 64);
            dispatch!(engine, simd => {
                let both = interleave_bits(load_bits(simd, &even), Bits::splat(simd, u64::MAX));
                assert_eq!(both.map(|bits| bits.to_array()), expected);
                assert_eq!(both.map(even_bits).as_flattened(), even);
            });
        }
    }
}
