//! Bitsets, 512 bits at a time.

use fearless_simd::prelude::*;
use fearless_simd::{mask64x8, u8x64, u64x8};

/// 512 bits in memory. Bit `i` is bit `i % 8` of byte `i / 8`.
pub type Block = [u8; 64];

/// 512 bits in registers.
pub type Bits<S> = u64x8<S>;

#[inline(always)]
pub fn load_bits<S: Simd>(simd: S, block: &Block) -> Bits<S> {
    u8x64::load_array_ref(simd, block).bitcast()
}

#[inline(always)]
pub fn store_bits<S: Simd>(bits: Bits<S>, block: &mut Block) {
    bits.to_bytes().store_array(block);
}

/// The sum of two numbers of 512 bits and `carry`, which then moves on to the next block.
#[inline(always)]
pub fn long_add<S: Simd>(simd: S, left: Bits<S>, right: Bits<S>, carry: &mut bool) -> Bits<S> {
    let sum = left + right;
    // One addition on a bit for each word takes the carries through the words that are all ones.
    let (overflowed, full) = (sum.simd_lt(left).to_bitmask(), sum.simd_eq(u64::MAX).to_bitmask());
    let carries = (2 * overflowed + u64::from(*carry) + full) ^ full;
    *carry = carries & (1 << 8) != 0;
    mask64x8::from_bitmask(simd, carries).select(sum + 1, sum)
}

/// Sets each bit to the parity of itself, all bits before it, and `carry`, which then moves on to
/// the next block.
///
/// ```text
/// bits       0 1 0 0 1 0 1 0
/// ^ << 1     0 1 1 0 1 1 1 1     parity of the last 2
/// ^ << 2     0 1 1 1 0 1 0 0     parity of the last 4
/// ^ << 4     0 1 1 1 0 0 1 1     parity of the last 8
/// ```
#[inline(always)]
pub fn prefix_xor<S: Simd>(simd: S, mut bits: Bits<S>, carry: &mut bool) -> Bits<S> {
    for shift in [1, 2, 4, 8, 16, 32] {
        bits ^= bits << shift;
    }
    // The top bit of a word is now its parity. The same trick on those eight tells which to flip.
    let mut parities = bits.cast_signed().simd_lt(0).to_bitmask();
    for shift in [1, 2, 4] {
        parities ^= parities << shift;
    }
    let flips = (parities << 1) ^ u64::from(*carry).wrapping_neg();
    *carry = flips & (1 << 8) != 0;
    mask64x8::from_bitmask(simd, flips).select(!bits, bits)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::simd::{Engine, dispatch};

    #[test]
    fn a_carry_runs_through_any_number_of_words() {
        for (engine, full) in Engine::all().flat_map(|e| (0..=8).map(move |full| (e, full))) {
            let ones: [u64; 8] = std::array::from_fn(|word| if word < full { u64::MAX } else { 0 });
            for (one, mut carry) in [(1, false), (0, true)] {
                let sum = dispatch!(engine, simd => {
                    let [left, right] = [ones, [one, 0, 0, 0, 0, 0, 0, 0]].map(|words| Bits::load_array(simd, words));
                    long_add(simd, left, right, &mut carry).to_array()
                });
                assert_eq!(
                    (sum, carry),
                    (std::array::from_fn(|word| (word == full).into()), full == 8)
                );
            }
        }
    }

    #[test]
    fn prefix_xor_matches_a_bit_by_bit_scan() {
        for (engine, seed) in Engine::all().flat_map(|e| (0..=255u8).map(move |seed| (e, seed))) {
            let block: Block = std::array::from_fn(|i| (i as u8).wrapping_mul(seed) ^ (seed >> 1));
            let (mut expected, mut parity) = (block, seed % 3 == 0);
            let (mut actual, mut carry) = (block, parity);
            for (byte, bit) in (0..512).map(|index| (index / 8, index % 8)) {
                parity ^= block[byte] >> bit & 1 == 1;
                expected[byte] = expected[byte] & !(1 << bit) | u8::from(parity) << bit;
            }
            dispatch!(engine, simd => {
                store_bits(prefix_xor(simd, load_bits(simd, &block), &mut carry), &mut actual);
            });
            assert_eq!((actual, carry), (expected, parity));
        }
    }
}
