//! Which doors share a room. A *room* is all the open tiles that are joined without a portal.

use crate::donut::corridors::Corridors;
use crate::donut::doors::Doors;
use crate::donut::maze::Maze;
use crate::donut::wave::Wave;
use crate::{Error, memory};

/// A room is known by the index of its first door.
#[derive(Default)]
pub struct Rooms {
    of_door: Vec<usize>,
    of_stop: Vec<Option<u16>>,
    stack: Vec<usize>,
    wave: Wave,
}

impl Rooms {
    /// Visits each room once, and returns the room of each door.
    pub fn find(&mut self, maze: Maze<'_>) -> Result<&[usize], Error> {
        self.of_door.clear();
        self.of_door.extend(0..maze.doors.all.len());
        match maze.corridors {
            Some(corridors) => self.find_along_corridors(corridors, maze.doors)?,
            None => self.find_tile_by_tile(maze)?,
        }
        Ok(&self.of_door)
    }

    fn find_along_corridors(&mut self, corridors: &Corridors, doors: &Doors) -> Result<(), Error> {
        let room_of_stop = memory::resize(&mut self.of_stop, corridors.stop_count())?;
        room_of_stop.fill(None);
        memory::reserve(&mut self.stack, corridors.stop_count())?;
        for door in 0..doors.all.len() {
            let first = corridors.stop_of_door(door);
            if let Some(room) = room_of_stop[first] {
                self.of_door[door] = room.into();
                continue;
            }
            room_of_stop[first] = Some(door as u16);
            self.stack.push(first);
            while let Some(stop) = self.stack.pop() {
                for corridor in corridors.corridors_from(stop) {
                    let next = corridor.arrival.stop();
                    if room_of_stop[next].is_none() {
                        room_of_stop[next] = Some(door as u16);
                        self.stack.push(next);
                    }
                }
            }
        }
        Ok(())
    }

    fn find_tile_by_tile(&mut self, maze: Maze<'_>) -> Result<(), Error> {
        self.wave.restart(maze.open)?;
        for (room, first_door) in maze.doors.all.iter().enumerate() {
            self.wave.add(first_door.tile);
            while !self.wave.has_ended() {
                for tile in self.wave.front() {
                    for door in maze.doors.at(tile) {
                        self.of_door[door] = room;
                    }
                }
                self.wave.advance()?;
            }
        }
        Ok(())
    }
}
