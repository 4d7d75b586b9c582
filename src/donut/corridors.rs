//! Measuring the corridors between the stops: the doors and the junctions.
//!
//! Each way out of a stop gets a [walker](super::walkers), unless one has arrived there already.

use super::doors::Doors;
use super::walkers::{Mirrors, WALKERS, Walker};
use crate::grid::{Direction, Grid, Tile};
use crate::simd::{Simd, simd, store_bits};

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
        self.stops.reshape(open.shape());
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
        self.walk(simd, &Mirrors::new(mirrors));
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
    fn walk<S: Simd>(&mut self, simd: S, mirrors: &Mirrors<'_>) {
        let mut walkers = [Walker::IDLE; WALKERS];
        let mut origins = [0; WALKERS];
        let (mut next, mut idle, mut arrived) = (0, u8::MAX, 0_u8);
        loop {
            while arrived != 0 {
                let index = arrived.trailing_zeros() as usize;
                let walker = std::mem::replace(&mut walkers[index], Walker::IDLE);
                let (origin, arrival) = (origins[index], self.way(walker.tile(), walker.behind()));
                self.ways[origin] = Way { to: arrival as u32, steps: walker.steps(), descent: 0 };
                self.ways[arrival] = Way { to: origin as u32, steps: walker.steps(), descent: 0 };
                arrived &= arrived - 1;
            }
            while idle != 0 && next < self.to_walk.len() {
                let (index, origin) = (idle.trailing_zeros() as usize, self.to_walk[next] as usize);
                if self.ways[origin].steps == 0 {
                    let stop = self.tiles[origin / 4] as Tile;
                    (walkers[index], origins[index]) =
                        (mirrors.set_out(stop, Direction::from_number(origin)), origin);
                    idle &= idle - 1;
                }
                next += 1;
            }
            if idle == u8::MAX {
                return;
            }
            arrived = mirrors.advance(simd, &mut walkers) & !idle;
            idle |= arrived;
        }
    }
}
