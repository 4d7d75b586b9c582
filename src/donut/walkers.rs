//! Walking several corridors at once, without a branch.
//!
//! A corridor tile has two ways out, so it acts like a mirror on whoever enters. With directions
//! numbered as in [`Direction`], the XOR of its two ways turns the one into the other:
//!
//! ```text
//! ways    N S   W E   N W   S E   N E   S W   a stop
//! XOR      1     1     2     2     3     3      0
//! ```
//!
//! Two bits hold that number for every tile. A step depends on the step before, so the walkers
//! take turns, and the CPU overlaps their waits. One that reaches a stop marks time there.

use crate::grid::{Direction, Grid, Tile};
use crate::links::Links;
use crate::simd::{Simd, SimdBase, interleave_bits, simd};

/// More would not fit in the registers.
pub const WALKERS: usize = 5;

/// Steps between two looks at who has arrived.
const BURST: usize = 6;

/// From the lowest bit: twice its tile in 32 bits, its steps in 30, and the direction behind it in 2. So a
/// step is one addition.
#[derive(Clone, Copy)]
pub struct Walker(u64);

const STEPS_SHIFT: u32 = 32;
const BEHIND_SHIFT: u32 = 62;

/// No corridor may be longer than this, and no maze may have more tiles.
pub const MOST_STEPS: usize = (1 << (BEHIND_SHIFT - STEPS_SHIFT)) - 1;

impl Walker {
    /// It stands in the margin, which is all stops.
    pub const IDLE: Self = Self(0);

    #[inline(always)]
    pub fn behind(self) -> Direction {
        Direction::from_number((self.0 >> BEHIND_SHIFT) as usize)
    }

    #[inline(always)]
    pub fn tile(self) -> Tile {
        self.0 as u32 as Tile / 2
    }

    #[inline(always)]
    pub fn steps(self) -> u32 {
        (self.0 >> STEPS_SHIFT) as u32 & MOST_STEPS as u32
    }
}

#[derive(Default)]
pub struct Mirrors {
    /// Two bits for each tile, margins included.
    words: Vec<u64>,
    /// What to add to a walker, by the direction behind it and its mirror.
    moves: [[u64; 4]; 4],
}

impl Mirrors {
    #[inline(always)]
    pub fn draw<S: Simd>(&mut self, simd: S, links: &Links, stops: &Grid) {
        let (shape, links, stops) = (links.shape(), links.view(simd), stops.view(simd));
        self.words.clear();
        self.words.resize(shape.bytes_with_margins() / 4, 0);
        let blocks = self.words[shape.margin() / 4..].as_chunks_mut().0.as_chunks_mut().0;
        for (block, [first, second]) in stops.blocks().zip(blocks) {
            let ([_, south, west, east], is_stop) = (links.around(block), stops.here(block));
            let mirrors = interleave_bits((south ^ east) & !is_stop, (west ^ east) & !is_stop);
            (*first, *second) = (mirrors[0].to_array(), mirrors[1].to_array());
        }
        self.moves = Direction::ALL.map(|behind| {
            [0, 1, 2, 3].map(|mirror| {
                let ahead = Direction::from_number(behind as usize ^ mirror);
                let turn = (ahead.reverse() as u64).wrapping_sub(behind as u64) << BEHIND_SHIFT;
                let offset = 2 * shape.step(0, ahead) as isize as i64;
                let step = (1_u64 << STEPS_SHIFT).wrapping_add_signed(offset);
                if mirror == 0 { 0 } else { turn | step }
            })
        });
    }

    /// A walker that has taken one step from `stop`.
    #[inline(always)]
    pub fn set_out(&self, stop: Tile, heading: Direction) -> Walker {
        let behind = heading.reverse() as usize;
        Walker(
            ((2 * stop as u64) | (behind as u64) << BEHIND_SHIFT)
                .wrapping_add(self.moves[behind][1]),
        )
    }

    /// Moves all walkers some steps on, and returns the set of those that stand at a stop.
    #[simd]
    pub fn advance<S: Simd>(&self, _: S, walkers: &mut [Walker; WALKERS]) -> u8 {
        let words = self.words.as_slice();
        let mirror = |walker: Walker| {
            let bit = walker.0 as u32 as usize;
            (words[bit / 64] >> (bit % 64) & 3) as usize
        };
        let mut now = *walkers;
        for _ in 0..BURST {
            for walker in &mut now {
                walker.0 =
                    walker.0.wrapping_add(self.moves[walker.behind() as usize][mirror(*walker)]);
            }
        }
        *walkers = now;
        (0..WALKERS).fold(0, |set, index| set | u8::from(mirror(now[index]) == 0) << index)
    }
}
