//! The distances from a door to the others in its room, each measured when it is first asked for.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use super::{Maze, Wave};
use crate::donut::corridors::Corridors;
use crate::grid::Tile;

#[derive(Clone, Copy)]
pub struct Distance {
    pub to: usize,
    pub steps: u64,
}

#[derive(Default)]
pub struct DoorDistances {
    all: Vec<Distance>,
    /// For each door, its part of `all`: empty until it is measured.
    of_door: Vec<Range<usize>>,
    wave: Wave,
    steps_to_stop: Vec<u32>,
    queue: BinaryHeap<Reverse<(u32, u32)>>,
}

impl DoorDistances {
    #[inline]
    pub fn forget(&mut self) {
        self.all.clear();
        self.of_door.clear();
    }

    /// `door` itself is among them.
    pub fn from(&mut self, maze: Maze<'_>, door: usize) -> &[Distance] {
        self.of_door.resize(maze.doors.all.len(), 0..0);
        if self.of_door[door].is_empty() {
            let first = self.all.len();
            match maze.graph {
                Some((corridors, _)) => self.measure_along(corridors, door),
                None => self.measure_by_flood(maze, door),
            }
            self.of_door[door] = first..self.all.len();
        }
        &self.all[self.of_door[door].clone()]
    }

    fn measure_by_flood(&mut self, Maze { open, doors, .. }: Maze<'_>, door: usize) {
        self.wave.restart(open);
        self.wave.reach(doors.all[door].tile);
        let mut steps = 0;
        while !self.wave.front().is_empty() {
            for &tile in self.wave.front() {
                self.all.extend(doors.at(tile as Tile).map(|to| Distance { to, steps }));
            }
            self.wave.advance();
            steps += 1;
        }
    }

    /// Dijkstra's algorithm on the corridors, without the portals.
    fn measure_along(&mut self, corridors: &Corridors, door: usize) {
        let Self { steps_to_stop, queue, .. } = self;
        steps_to_stop.clear();
        steps_to_stop.resize(corridors.exits.len(), u32::MAX);
        steps_to_stop[corridors.stop_of_door[door] as usize] = 0;
        queue.push(Reverse((0, corridors.stop_of_door[door])));
        while let Some(Reverse((steps, stop))) = queue.pop() {
            let ways = corridors.ways[4 * stop as usize..][..4].iter();
            for way in ways.filter(|way| way.steps > 0 && way.descent == 0) {
                let known = &mut steps_to_stop[way.to as usize / 4];
                if steps + way.steps < *known {
                    *known = steps + way.steps;
                    queue.push(Reverse((*known, way.to / 4)));
                }
            }
        }
        let reached =
            corridors.stop_of_door.iter().map(|&stop| steps_to_stop[stop as usize]).enumerate();
        self.all.extend(reached.filter(|&(_, steps)| steps != u32::MAX).map(|(to, steps)| {
            Distance {
                to,
                steps: if to == door { 0 } else { u64::from(steps + 2 * corridors.door_steps) },
            }
        }));
    }
}
