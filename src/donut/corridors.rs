//! Measuring the corridors between the stops: the doors and the junctions.
//!
//! A corridor tile has two ways out, so it acts like a mirror on whoever enters. With directions
//! numbered as in [`Direction`], the XOR of its two ways turns the one into the other:
//!
//! ```text
//! ways    N S   W E   N W   S E   N E   S W   a stop
//! XOR      1     1     2     2     3     3      0
//! ```
//!
//! Two bitsets hold that number for every tile. A step depends on the step before, so many walkers
//! take turns, and the CPU overlaps their waits.

use super::doors::Doors;
use crate::grid::{Direction, Grid, Tile};
use crate::simd::{Simd, simd, store_bits};

/// Walkers under way at a time.
const WALKERS: usize = 8;

/// What lies along one of a stop's four ways out: a corridor, a portal or nothing.
#[derive(Clone, Copy, Default)]
pub struct Way {
    /// The way by which it arrives, as four times a stop's index plus a direction.
    pub to: u32,
    /// Zero if there is no way.
    pub steps: u32,
    /// The change of level.
    pub descent: i32,
}

#[derive(Default)]
pub struct Corridors {
    /// Four for each stop.
    pub ways: Vec<Way>,
    /// The tile of each stop, in reading order.
    tiles: Vec<u32>,
    stops: Grid,
    /// For each word of `stops`, how many come before it.
    stops_before: Vec<u32>,
    /// The ways that have a corridor.
    to_walk: Vec<u32>,
}

#[derive(Clone, Copy, Default)]
struct Walker {
    tile: Tile,
    /// The direction of the tile that it came from.
    behind: usize,
    origin: usize,
    set_out_in_round: u32,
}

impl Corridors {
    /// Finds the stops and the mirrors between them, and returns the number of junctions.
    #[simd]
    pub fn survey<S: Simd>(
        &mut self,
        simd: S,
        open: &Grid,
        doors: &Grid,
        [low, high]: &mut [Grid; 2],
    ) -> usize {
        self.stops.reset(open.shape());
        let (open, doors) = (open.view(simd), doors.view(simd));
        let mirrors = low.blocks_mut().iter_mut().zip(high.blocks_mut());
        for ((block, stops), (low, high)) in open.blocks().zip(self.stops.blocks_mut()).zip(mirrors)
        {
            let [north, south, west, east] = open.around(block);
            let three_ways = north & south & (west | east) | west & east & (north | south);
            let is_stop = open.here(block) & three_ways | doors.here(block);
            store_bits(is_stop, stops);
            store_bits((south ^ east) & !is_stop, low);
            store_bits((west ^ east) & !is_stop, high);
        }
        self.stops.view(simd).count() - doors.count()
    }

    /// Fills [`Self::ways`], given the mirrors from [`Self::survey`].
    #[simd]
    pub fn connect<S: Simd>(&mut self, simd: S, open: &Grid, doors: &Doors, mirrors: &[Grid; 2]) {
        self.tiles.clear();
        self.stops.view(simd).list(&mut self.tiles);
        let mut count = 0;
        self.stops_before.clear();
        self.stops_before.extend(self.stops.words().iter().map(|word| {
            count += word.count_ones();
            count - word.count_ones()
        }));

        self.ways.clear();
        self.ways.resize(4 * self.tiles.len(), Way::default());
        for door in doors.portals() {
            let twin = &doors.all[door.twin];
            let (from, to) = (self.way(door.tile, door.side), self.way(twin.tile, twin.side));
            self.ways[from] = Way { to: to as u32, steps: 1, descent: door.descent() };
        }
        self.list_corridors(open);
        self.walk(mirrors);
    }

    /// The index of the stop at `tile`.
    #[inline(always)]
    pub fn stop_at(&self, tile: Tile) -> usize {
        let earlier_in_word = self.stops.words()[tile / 64] & ((1 << (tile % 64)) - 1);
        (self.stops_before[tile / 64] + earlier_in_word.count_ones()) as usize
    }

    #[inline(always)]
    fn way(&self, tile: Tile, direction: Direction) -> usize {
        4 * self.stop_at(tile) + direction as usize
    }

    /// Lists them direction by direction. The two ends of a corridor then seldom set out together,
    /// and the later one finds its work done.
    #[inline(always)]
    fn list_corridors(&mut self, open: &Grid) {
        self.to_walk.resize(self.ways.len(), 0);
        let mut count = 0;
        for direction in Direction::ALL {
            for (stop, &tile) in self.tiles.iter().enumerate() {
                self.to_walk[count] = 4 * stop as u32 + direction as u32;
                count += usize::from(open.get(open.shape().step(tile as Tile, direction)));
            }
        }
        self.to_walk.truncate(count);
    }

    #[inline(always)]
    fn walk(&mut self, [low, high]: &[Grid; 2]) {
        let steps = low.shape().steps();
        let (low, high) = (low.words(), &high.words()[..low.words().len()]);
        let mut walkers = [Walker::default(); WALKERS];
        let (mut walking, mut next, mut round) = (0, 0, 0);
        loop {
            while walking < WALKERS && next < self.to_walk.len() {
                let origin = self.to_walk[next] as usize;
                let tile = (self.tiles[origin / 4] as Tile).wrapping_add(steps[origin % 4]);
                walkers[walking] =
                    Walker { tile, behind: (origin % 4) ^ 1, origin, set_out_in_round: round };
                walking += usize::from(self.ways[origin].steps == 0);
                next += 1;
            }
            if walking == 0 {
                return;
            }
            round += 1;
            for index in (0..walking).rev() {
                let Walker { tile, behind, .. } = walkers[index];
                let (word, bit) = (tile / 64, tile % 64);
                let mirror = (low[word] >> bit & 1) | (high[word] >> bit & 1) << 1;
                if mirror == 0 {
                    self.arrive(walkers[index], round);
                    walking -= 1;
                    walkers[index] = walkers[walking];
                } else {
                    let ahead = (behind ^ mirror as usize) % 4;
                    (walkers[index].tile, walkers[index].behind) =
                        (tile.wrapping_add(steps[ahead]), ahead ^ 1);
                }
            }
        }
    }

    #[inline(always)]
    fn arrive(&mut self, walker: Walker, round: u32) {
        let arrival = self.way(walker.tile, Direction::from_number(walker.behind));
        let steps = round.wrapping_sub(walker.set_out_in_round);
        self.ways[walker.origin] = Way { to: arrival as u32, steps, descent: 0 };
        self.ways[arrival] = Way { to: walker.origin as u32, steps, descent: 0 };
    }
}
