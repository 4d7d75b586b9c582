//! Listing and counting the set bits of a bitset.

use fearless_simd::prelude::*;

use super::{Bits, Block, load_bits};

/// Appends `first` plus the index of each set bit, in order. Made for sparse bits: it finds the
/// non-zero words among 64 without a branch, so the zero words between them cost no mispredictions.
#[inline(always)]
pub fn list_bits<S: Simd>(simd: S, blocks: &[Block], first: usize, list: &mut Vec<u32>) {
    for (group, blocks) in blocks.chunks(8).enumerate() {
        let mut nonzero = 0;
        for (index, block) in blocks.iter().enumerate() {
            nonzero |= load_bits(simd, block).simd_ne(0).to_bitmask() << (index * 8);
        }
        let words = blocks.as_flattened().as_chunks().0;
        while nonzero != 0 {
            let index = nonzero.trailing_zeros() as usize;
            list_word(u64::from_le_bytes(words[index]), first + (group * 64 + index) * 64, list);
            nonzero &= nonzero - 1;
        }
    }
}

/// The same for one block that is nearly always empty.
#[inline(always)]
pub fn list_rare_bits<S: Simd>(bits: Bits<S>, first: usize, list: &mut Vec<u32>) {
    #[cold]
    fn list_words(words: [u64; 8], first: usize, list: &mut Vec<u32>) {
        (0..8).for_each(|index| list_word(words[index], first + 64 * index, list));
    }
    if bits.simd_ne(0).any_true() {
        list_words(bits.to_array(), first, list);
    }
}

/// Three bits at a time, however few there are, since one round is easy to predict.
#[inline(always)]
fn list_word(mut word: u64, first: usize, list: &mut Vec<u32>) {
    let length = list.len() + word.count_ones() as usize;
    while word != 0 {
        list.extend_from_slice(&[(); 3].map(|()| {
            let index = word.trailing_zeros();
            word &= word.wrapping_sub(1);
            (first as u32).wrapping_add(index)
        }));
    }
    list.truncate(length);
}

/// For each of `words`, the set bits in those `before` it. Returns the number in all.
#[inline(always)]
pub fn count_before(words: &[u64], before: &mut [u32]) -> u32 {
    let mut count = 0;
    for (before, word) in before.iter_mut().zip(words) {
        (*before, count) = (count, count + word.count_ones());
    }
    count
}
