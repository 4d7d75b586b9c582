//! Walking four corridors at once, without a branch.
//!
//! A corridor tile has two ways out, so it acts like a mirror on whoever enters. With directions
//! numbered as in [`Direction`], the XOR of its two ways turns the one into the other:
//!
//! ```text
//! ways    N S   W E   N W   S E   N E   S W   a stop
//! XOR      1     1     2     2     3     3      0
//! ```
//!
//! Two bitsets hold that number for every tile. A step depends on the step before, so the walkers
//! take turns, and the CPU overlaps their waits. One that reaches a stop marks time there.

use crate::grid::{Direction, Grid, Tile};
use crate::simd::{Simd, simd};

/// More would not fit in the registers.
pub const WALKERS: usize = 4;

/// Steps between two looks at who has arrived.
const BURST: usize = 6;

/// From the lowest bit: the direction behind it in 2 bits, its tile in 32, and its steps in 30. So
/// a step is one addition.
#[derive(Clone, Copy)]
pub struct Walker(u64);

const STEPS_SHIFT: u32 = 34;

/// No corridor may be longer than this.
pub const MOST_STEPS: usize = (u64::MAX >> STEPS_SHIFT) as usize;

impl Walker {
    /// It stands in the margin, which is all stops.
    pub const IDLE: Self = Self(0);

    #[inline(always)]
    pub fn behind(self) -> Direction {
        Direction::from_number(self.0 as usize)
    }

    #[inline(always)]
    pub fn tile(self) -> Tile {
        (self.0 >> 2) as u32 as Tile
    }

    #[inline(always)]
    pub fn steps(self) -> u32 {
        (self.0 >> STEPS_SHIFT) as u32
    }
}

pub struct Mirrors<'a> {
    low: &'a [u64],
    high: &'a [u64],
    /// What to add to a walker, by its mirror and the direction behind it.
    moves: [[u64; 4]; 4],
}

impl<'a> Mirrors<'a> {
    #[inline(always)]
    pub fn new([low, high]: &'a [Grid; 2]) -> Self {
        let steps = low.shape().steps();
        let mut moves = [[0; 4]; 4];
        for (mirror, moves) in moves.iter_mut().enumerate().skip(1) {
            for (behind, change) in moves.iter_mut().enumerate() {
                let ahead = behind ^ mirror;
                let turn = (ahead ^ 1) as i64 - behind as i64;
                *change = ((1 << STEPS_SHIFT) + 4 * steps[ahead] as isize as i64 + turn) as u64;
            }
        }
        Self { low: low.words(), high: high.words(), moves }
    }

    /// A walker that has taken one step from `stop`.
    #[inline(always)]
    pub fn set_out(&self, stop: Tile, heading: Direction) -> Walker {
        let behind = heading.reverse() as usize;
        Walker((4 * stop as u64 + behind as u64).wrapping_add(self.moves[1][behind]))
    }

    /// Moves all walkers some steps on, and returns the set of those that stand at a stop.
    #[simd]
    pub fn advance<S: Simd>(&self, _: S, walkers: &mut [Walker; WALKERS]) -> u8 {
        let (low, high) = (self.low, &self.high[..self.low.len()]);
        let mirror = |walker: Walker| {
            let (word, bit) = (walker.tile() / 64, walker.tile() % 64);
            ((low[word] >> bit & 1) + 2 * (high[word] >> bit & 1)) as usize
        };
        let mut now = *walkers;
        for _ in 0..BURST {
            for walker in &mut now {
                walker.0 =
                    walker.0.wrapping_add(self.moves[mirror(*walker)][walker.behind() as usize]);
            }
        }
        *walkers = now;
        (0..WALKERS).fold(0, |set, index| set | u8::from(mirror(now[index]) == 0) << index)
    }
}
