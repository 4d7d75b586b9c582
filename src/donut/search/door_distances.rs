//! The distances from a door to the others in its room, each measured when it is first asked for.

use std::ops::Range;

use super::queue::MinQueue;
use crate::donut::corridors::Corridors;
use crate::donut::doors::Doors;
use crate::donut::maze::Maze;
use crate::donut::wave::Wave;
use crate::{Error, memory};

const INFINITE: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub struct Distance {
    pub to: u16,
    pub steps: u32,
}

#[derive(Default)]
pub struct DoorDistances {
    all: Vec<Distance>,
    /// For each door that has been measured, its part of `all`.
    of_door: Vec<Option<Range<usize>>>,
    tiles_visited: usize,
    wave: Wave,
    steps_to_stop: Vec<u32>,
    queue: MinQueue<u32, usize>,
}

impl DoorDistances {
    pub fn reset(&mut self, doors: &Doors) {
        self.all.clear();
        self.of_door.clear();
        self.of_door.resize(doors.all.len(), None);
        self.tiles_visited = 0;
    }

    /// The distances from `door` to each door of its room, itself included.
    pub fn from(&mut self, maze: Maze<'_>, door: usize) -> Result<&[Distance], Error> {
        if let Some(range) = self.of_door[door].clone() {
            return Ok(&self.all[range]);
        }
        let first = self.all.len();
        memory::reserve(&mut self.all, maze.doors.all.len())?;
        match maze.corridors {
            Some(corridors) => self.measure_along_corridors(corridors, maze.doors, door)?,
            None => self.measure_tile_by_tile(maze, door)?,
        }
        self.of_door[door] = Some(first..self.all.len());
        Ok(&self.all[first..])
    }

    /// The tiles that all measurements have visited so far.
    pub fn tiles_visited(&self) -> usize {
        self.tiles_visited
    }

    fn measure_tile_by_tile(&mut self, maze: Maze<'_>, door: usize) -> Result<(), Error> {
        self.wave.restart(maze.open)?;
        self.wave.add(maze.doors.all[door].tile);
        let mut steps = 0;
        while !self.wave.has_ended() {
            for tile in self.wave.front() {
                for other in maze.doors.at(tile) {
                    self.all.push(Distance { to: other as u16, steps });
                }
            }
            self.tiles_visited += self.wave.front().len();
            self.wave.advance()?;
            steps += 1;
        }
        Ok(())
    }

    /// Dijkstra's algorithm on the corridors, without the portals.
    fn measure_along_corridors(
        &mut self,
        corridors: &Corridors,
        doors: &Doors,
        door: usize,
    ) -> Result<(), Error> {
        let steps_to_stop = memory::resize(&mut self.steps_to_stop, corridors.stop_count())?;
        steps_to_stop.fill(INFINITE);
        steps_to_stop[corridors.stop_of_door(door)] = 0;
        self.queue.clear();
        self.queue.push(0, corridors.stop_of_door(door))?;
        while let Some((steps, stop)) = self.queue.pop() {
            if steps > steps_to_stop[stop] {
                continue;
            }
            for corridor in corridors.corridors_from(stop) {
                let next = corridor.arrival.stop();
                let next_steps = steps + corridor.steps;
                if next_steps < steps_to_stop[next] {
                    steps_to_stop[next] = next_steps;
                    self.queue.push(next_steps, next)?;
                }
            }
        }

        for other in 0..doors.all.len() {
            let between_stops = steps_to_stop[corridors.stop_of_door(other)];
            if other == door {
                self.all.push(Distance { to: other as u16, steps: 0 });
            } else if between_stops != INFINITE {
                let steps = between_stops + 2 * corridors.steps_from_door_to_stop();
                self.all.push(Distance { to: other as u16, steps });
            }
        }
        Ok(())
    }
}
