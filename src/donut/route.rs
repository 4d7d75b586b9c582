//! A route tile by tile, for pictures. Solving never runs any of this.
//!
//! The search tells which portals a route takes. Between two of them it takes a shortest *walk*
//! within one room. A deep route takes the same few walks on level after level, so each is found
//! once, and one wave finds all that end at one door.

use std::collections::{BTreeMap, BTreeSet};

use bitvec::vec::BitVec;

use super::maze::Maze;
use super::rules::Rules;
use super::wave::Wave;
use crate::grid::Tile;
use crate::trace::{Route, Step};
use crate::{Error, memory};

/// The doors at which a walk ends and begins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ends {
    to: usize,
    from: usize,
}

/// Lists the tiles of the routes through one maze.
pub struct Tracer<'a> {
    maze: Maze<'a>,
    /// The tiles of each walk, without its first.
    walks: BTreeMap<Ends, Vec<u32>>,
    wave: Wave,
    /// Bit 1 of each tile's distance from the start of the wave. A tile's neighbours are each one
    /// step nearer or one step farther, and those two distances differ in this bit.
    distance_bits: BitVec,
}

impl<'a> Tracer<'a> {
    pub fn new(maze: Maze<'a>) -> Self {
        Self { maze, walks: BTreeMap::new(), wave: Wave::default(), distance_bits: BitVec::new() }
    }

    /// The route that leaves by the doors in `portals`.
    pub fn route(&mut self, portals: &[usize], rules: Rules) -> Result<Route, Error> {
        let doors = self.maze.doors;
        let beginnings = portals.iter().map(|&door| doors.all[door].twin);
        let walks = std::iter::once(doors.start)
            .chain(beginnings)
            .zip(portals.iter().chain([&doors.end]))
            .map(|(from, &to)| Ends { to, from });
        self.find_walks(walks.clone())?;

        let shape = self.maze.open.shape();
        let count = walks.clone().map(|ends| 1 + self.walks[&ends].len()).sum();
        let mut steps = memory::with_capacity(count)?;
        let mut level = 0;
        let mut through = None;
        for ends in walks {
            steps.push(Step { tile: doors.all[ends.from].at, level: level as usize, through });
            for &tile in &self.walks[&ends] {
                let tile = shape.position(tile as Tile);
                steps.push(Step { tile, level: level as usize, through: None });
            }
            if let Some(next_level) = rules.level_behind(&doors.all[ends.to], level) {
                level = next_level;
                through = Some(ends.to);
            }
        }
        Ok(Route::Found(steps))
    }

    /// Every tile in the rooms of the `reached` doors.
    pub fn blocked(&mut self, reached: &[usize]) -> Result<Route, Error> {
        let Maze { open, doors, .. } = self.maze;
        self.wave.restart(open)?;
        for &door in reached {
            self.wave.add(doors.all[door].tile);
        }
        let mut count = 0;
        while !self.wave.has_ended() {
            count += self.wave.front().len();
            self.wave.advance()?;
        }
        let mut positions = memory::with_capacity(count)?;
        let tiles = open.ones().filter(|&tile| self.wave.has_reached(tile));
        positions.extend(tiles.map(|tile| open.shape().position(tile)));
        Ok(Route::Blocked(positions))
    }

    /// Adds those of the `wanted` walks that are not known yet.
    fn find_walks(&mut self, wanted: impl Iterator<Item = Ends>) -> Result<(), Error> {
        let mut beginnings: BTreeMap<usize, BTreeSet<usize>> = BTreeMap::new();
        for ends in wanted.filter(|ends| !self.walks.contains_key(ends)) {
            beginnings.entry(ends.to).or_default().insert(ends.from);
        }
        for (to, beginnings) in beginnings {
            self.find_walks_to(to, beginnings)?;
        }
        Ok(())
    }

    fn find_walks_to(&mut self, to: usize, mut beginnings: BTreeSet<usize>) -> Result<(), Error> {
        let Maze { open, doors, .. } = self.maze;
        if self.distance_bits.is_empty() {
            memory::ensure_room(open.bytes().len())?;
            self.distance_bits.resize(open.bits().len(), false);
        }
        self.wave.restart(open)?;
        self.wave.add(doors.all[to].tile);
        let mut distance = 0;
        while !beginnings.is_empty() && !self.wave.has_ended() {
            let mut reached = Vec::new();
            let distance_bits = self.distance_bits.as_mut_bitslice();
            for tile in self.wave.front() {
                distance_bits.set(tile, bit_1(distance));
                reached.extend(doors.at(tile));
            }
            for from in reached {
                if beginnings.remove(&from) {
                    let tiles = self.walk_back(doors.all[from].tile, distance)?;
                    self.walks.insert(Ends { to, from }, tiles);
                }
            }
            self.wave.advance()?;
            distance += 1;
        }
        Ok(())
    }

    /// The tiles after `tile` on a shortest walk to the start of the wave, which is `distance` away.
    fn walk_back(&self, mut tile: Tile, distance: usize) -> Result<Vec<u32>, Error> {
        let open = self.maze.open;
        let mut tiles = memory::with_capacity(distance)?;
        for nearer in (0..distance).rev() {
            let is_nearer = |&neighbour: &Tile| {
                open.bits()[neighbour]
                    && self.wave.has_reached(neighbour)
                    && self.distance_bits[neighbour] == bit_1(nearer)
            };
            let neighbours = open.shape().steps().map(|step| tile.wrapping_add(step));
            tile = neighbours.into_iter().find(is_nearer).expect("the wave came from a neighbour");
            tiles.push(tile as u32);
        }
        Ok(tiles)
    }
}

fn bit_1(distance: usize) -> bool {
    distance & 0b10 != 0
}
