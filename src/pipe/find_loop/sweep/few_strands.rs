//! The sweep for a small maze, whose strands all fit in one machine word.
//!
//! Write the left end of each path as `(` and its right end as `)`. Paths do not cross, so these
//! brackets nest, and the other end of a strand's path is its matching bracket, or *partner*. One
//! bit for each strand is therefore enough.
//!
//! A cap inserts `( )`. A cup removes two neighbouring strands, here marked `[ ]`:
//!
//! ```text
//! before          after
//! [( )]                     they are partners, so a loop closes
//! ( [) (] )       ( )       their partners already match each other
//! [( (] ) )       ( )       the partner of the second becomes a left end
//! ( ( [) )]       ( )       the partner of the first becomes a right end
//! ```
//!
//! So a cup *flips* at most one other bracket. [`Brackets::search_for_flip`] finds it, and a table
//! has the answer ready when it is nearby.

use std::hint::select_unpredictable;

use super::u_turns::UTurns;
use crate::simd::{Simd, simd};

/// The strands do not fit in a word.
pub struct TooManyStrands;

/// Follows the `turns` of a whole outline, and adds to `places` each cup that closes a loop. If it
/// fails, `places` is as it was.
#[simd]
pub fn follow<S: Simd>(_: S, turns: &UTurns, places: &mut Vec<u32>) -> Result<(), TooManyStrands> {
    let earlier_places = places.len();
    let mut brackets = Brackets(0);
    for turn in turns.iter() {
        if brackets.is_full() {
            places.truncate(earlier_places);
            return Err(TooManyStrands);
        }
        let at = turns.strands_left_of(turn);

        // Caps and cups come in no predictable order, and a wrong guess costs more than a turn. So
        // every turn is worked out as both, and only the rare cases get a branch.
        let window_start = at.wrapping_sub(NEARBY);
        let entry = FLIPS[brackets.window(window_start)];
        let entry = select_unpredictable(turn.is_cap, NO_FLIP, entry);
        let mut flip = u64::from(entry).rotate_left(window_start);
        if entry == NOT_IN_TABLE {
            if brackets.pair(at) == OPEN_CLOSE {
                places.push(turn.tile);
            }
            flip = brackets.search_for_flip(at).unwrap_or(NO_FLIP.into());
        }
        brackets = select_unpredictable(turn.is_cap, brackets.insert(at), brackets.remove(at));
        brackets.0 ^= flip;
    }
    debug_assert_eq!(brackets.0, 0, "every path closes");
    Ok(())
}

/// The strands from left to right, from the lowest bit up: a 0 for `(` and a 1 for `)`. The last
/// strand is always a `)`, and the bits above it are zero.
#[derive(Clone, Copy)]
struct Brackets(u64);

// Two neighbouring strands. The first is in the lower bit, so the digits read backwards.
const OPEN_OPEN: u64 = 0b00;
const OPEN_CLOSE: u64 = 0b10;
const CLOSE_OPEN: u64 = 0b01;
const CLOSE_CLOSE: u64 = 0b11;

impl Brackets {
    /// Whether there is no room for another cap.
    #[inline(always)]
    fn is_full(self) -> bool {
        self.0.leading_zeros() < 2
    }

    /// The strands `at` and `at + 1`.
    #[inline(always)]
    const fn pair(self, at: u32) -> u64 {
        self.0 >> at & 0b11
    }

    /// Inserts `( )` before the strand `at`.
    #[inline(always)]
    fn insert(self, at: u32) -> Self {
        let left = self.0 & !(u64::MAX << at);
        let right = self.0 >> at;
        Self(left | (right << 2 | OPEN_CLOSE) << at)
    }

    /// Removes the strands `at` and `at + 1`.
    #[inline(always)]
    const fn remove(self, at: u32) -> Self {
        let left = self.0 & !(u64::MAX << at);
        let right = self.0 >> at;
        Self(left | right >> 2 << at)
    }

    /// The strands from `start` on, as an index into [`FLIPS`]. It does no harm that this wraps
    /// around the word, since a search from any strand finds its partner before either end.
    #[inline(always)]
    fn window(self, start: u32) -> usize {
        self.0.rotate_right(start) as usize % FLIPS.len()
    }

    /// The bit that flips once a cup has removed the strands `at` and `at + 1`, if there is one.
    #[inline(always)]
    const fn search_for_flip(self, at: u32) -> Option<u64> {
        match self.pair(at) {
            OPEN_OPEN => self.remove(at).unmatched_close_from(at),
            CLOSE_CLOSE => self.unmatched_open_before(at),
            _ => None,
        }
    }

    /// The bit of the first `)` from the strand `at` on that no `(` on the way has opened.
    #[inline(always)]
    const fn unmatched_close_from(self, at: u32) -> Option<u64> {
        let mut depth = 0;
        let mut bit = 1 << at;
        while bit <= self.0 {
            depth += if self.0 & bit == 0 { 1 } else { -1 };
            if depth < 0 {
                return Some(bit);
            }
            bit <<= 1;
        }
        None
    }

    /// The mirror image: the bit of the nearest unmatched `(` to the left of the strand `at`.
    #[inline(always)]
    const fn unmatched_open_before(self, at: u32) -> Option<u64> {
        let mut depth = 0;
        let mut bit = 1 << at >> 1;
        while bit != 0 {
            depth += if self.0 & bit == 0 { -1 } else { 1 };
            if depth < 0 {
                return Some(bit);
            }
            bit >>= 1;
        }
        None
    }
}

/// A window holds the two strands of a cup, and this many on each side. That covers most flips, with
/// a table that stays in the first-level cache.
const NEARBY: u32 = 5;
const WINDOWS: usize = 1 << (NEARBY + 2 + NEARBY);

const NO_FLIP: u16 = 0;

/// The cup closes a loop, or the bracket that it flips lies outside the window.
const NOT_IN_TABLE: u16 = u16::MAX;

/// For each window, the bit in it that its cup flips.
static FLIPS: [u16; WINDOWS] = {
    let mut table = [NOT_IN_TABLE; WINDOWS];
    let mut index = 0;
    while index < WINDOWS {
        let window = Brackets(index as u64);
        if window.pair(NEARBY) == CLOSE_OPEN {
            table[index] = NO_FLIP;
        } else if let Some(flip) = window.search_for_flip(NEARBY) {
            table[index] = flip as u16;
        }
        index += 1;
    }
    table
};
