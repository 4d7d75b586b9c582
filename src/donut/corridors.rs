//! Measuring the corridors of the skeleton between its stops: the doors and the junctions.
//!
//! Each way out of a stop gets a [walker](super::walkers), unless one has arrived there already.

use super::doors::Doors;
use super::skeleton::Skeleton;
use super::walkers::{Mirrors, WALKERS, Walker};
use crate::grid::{Direction, Grid, Tile};
use crate::simd::{Simd, count_before, simd, store_bits};

const EVERYONE: u8 = (1 << WALKERS) - 1;

/// What lies along one of a stop's four ways out: a corridor, a portal or nothing.
#[derive(Clone, Copy, Default)]
pub struct Way {
    /// The way by which it arrives, as four times a stop's index plus a direction.
    pub to: u32,
    /// Zero if there is no way.
    pub steps: u32,
    /// The change of level. Only a portal has one.
    pub descent: i16,
    /// For a portal, the door that it leaves by.
    pub door: u16,
}

#[derive(Default)]
pub struct Corridors {
    /// Four for each stop.
    pub ways: Vec<Way>,
    /// For each stop, the set of directions that have a way.
    pub exits: Vec<u8>,
    pub stop_of_door: Vec<u32>,
    /// The steps between a door and its stop.
    pub door_steps: u32,
    /// The tile of each stop, in reading order.
    tiles: Vec<u32>,
    stops: Grid,
    /// For each word of `stops`, how many come before it.
    stops_before: Vec<u32>,
    mirrors: Mirrors,
    /// The ways that have a corridor.
    to_walk: Vec<u32>,
}

impl Corridors {
    /// Finds the stops, and returns the number of junctions.
    #[simd]
    pub fn survey<S: Simd>(&mut self, simd: S, skeleton: &Skeleton) -> usize {
        self.stops.reshape(skeleton.links.shape());
        let (links, doors) = (skeleton.links.view(simd), skeleton.doors.view(simd));
        for (block, stops) in doors.blocks().zip(self.stops.blocks_mut()) {
            let [north, south, west, east] = links.around(block);
            let is_stop =
                north & south & (west | east) | west & east & (north | south) | doors.here(block);
            store_bits(is_stop, stops);
        }
        self.stops.view(simd).count() - doors.count()
    }

    /// Fills [`Self::ways`], after [`Self::survey`].
    #[simd]
    pub fn connect<S: Simd>(&mut self, simd: S, skeleton: &Skeleton, doors: &Doors) {
        self.number_stops(simd);
        self.ways.clear();
        self.ways.resize(4 * self.tiles.len(), Way::default());
        self.exits.resize(self.tiles.len(), 0);
        for (exits, &tile) in self.exits.iter_mut().zip(&self.tiles) {
            *exits = skeleton.links.around(tile as Tile);
        }
        self.stop_of_door.resize(doors.all.len(), 0);
        for (door, &node) in skeleton.door_nodes.iter().enumerate() {
            self.stop_of_door[door] = self.stop_at(node as Tile) as u32;
        }
        self.door_steps = skeleton.scale - 1;
        self.list_corridors();
        self.mirrors.draw(simd, &skeleton.links, &self.stops);
        self.walk(simd, skeleton.scale);
        self.add_portals(doors);
    }

    #[inline(always)]
    fn number_stops<S: Simd>(&mut self, simd: S) {
        self.tiles.clear();
        self.stops.view(simd).list(&mut self.tiles);
        self.stops_before.resize(self.stops.words().len(), 0);
        count_before(self.stops.words(), &mut self.stops_before);
    }

    /// The index of the stop at `tile`.
    #[inline(always)]
    fn stop_at(&self, tile: Tile) -> usize {
        let earlier_in_word = self.stops.words()[tile / 64] & ((1 << (tile % 64)) - 1);
        (self.stops_before[tile / 64] + earlier_in_word.count_ones()) as usize
    }

    #[inline(always)]
    fn add_portals(&mut self, doors: &Doors) {
        let way = |door: usize| 4 * self.stop_of_door[door] + doors.all[door].side as u32;
        for (index, door) in doors.all.iter().enumerate().filter(|(_, door)| door.label.is_portal())
        {
            let (steps, descent) = (1 + 2 * self.door_steps, door.descent() as i16);
            self.ways[way(index) as usize] =
                Way { to: way(door.twin), steps, descent, door: index as u16 };
            self.exits[self.stop_of_door[index] as usize] |= door.side.bit();
        }
    }

    /// Lists them direction by direction. The two ends of a corridor then seldom set out together,
    /// and the later one finds its work done.
    #[inline(always)]
    fn list_corridors(&mut self) {
        self.to_walk.resize(self.ways.len(), 0);
        let (to_walk, mut count) = (self.to_walk.as_mut_slice(), 0);
        for direction in Direction::ALL {
            for (stop, &exits) in self.exits.iter().enumerate() {
                to_walk[count] = 4 * stop as u32 + direction as u32;
                count += usize::from(exits & direction.bit() != 0);
            }
        }
        self.to_walk.truncate(count);
    }

    #[inline(always)]
    fn walk<S: Simd>(&mut self, simd: S, scale: u32) {
        let mut walkers = [Walker::IDLE; WALKERS];
        let mut origins = [0; WALKERS];
        let (mut next, mut idle, mut arrived) = (0, EVERYONE, 0_u8);
        loop {
            while arrived != 0 {
                let index = arrived.trailing_zeros() as usize;
                let walker = std::mem::replace(&mut walkers[index], Walker::IDLE);
                let (origin, arrival) =
                    (origins[index], 4 * self.stop_at(walker.tile()) + walker.behind() as usize);
                let corridor = Way { steps: scale * walker.steps(), ..Way::default() };
                self.ways[origin] = Way { to: arrival as u32, ..corridor };
                self.ways[arrival] = Way { to: origin as u32, ..corridor };
                arrived &= arrived - 1;
            }
            while idle != 0 && next < self.to_walk.len() {
                let (index, origin) = (idle.trailing_zeros() as usize, self.to_walk[next] as usize);
                if self.ways[origin].steps == 0 {
                    let stop = self.tiles[origin / 4] as Tile;
                    (walkers[index], origins[index]) =
                        (self.mirrors.set_out(stop, Direction::from_number(origin)), origin);
                    idle &= idle - 1;
                }
                next += 1;
            }
            if idle == EVERYONE {
                return;
            }
            arrived = self.mirrors.advance(simd, &mut walkers) & !idle;
            idle |= arrived;
        }
    }
}
