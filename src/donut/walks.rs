//! The length of the walk between every two doors of a room.
//!
//! Only [`brackets`](super::brackets) and the pictures need all of these.

use super::doors::{Doors, MOST_DOORS};
use super::flood::spread;
use super::rooms::Rooms;
use crate::grid::{Grid, Tile};

/// A walk within one level, to a door.
#[derive(Clone, Copy)]
pub struct Walk {
    pub to: usize,
    pub steps: u64,
}

#[derive(Default)]
pub struct Walks {
    all: Vec<Walk>,
    /// Where each door's walks begin, and where the last one's end.
    first: Vec<usize>,
    doors_by_tile: Vec<(Tile, usize)>,
    fronts: [Vec<u32>; 3],
}

impl Walks {
    /// Floods the room of each door in turn. `open` ends as it began.
    pub fn measure(&mut self, open: &mut Grid, doors: &Doors) {
        self.begin(doors);
        for door in &doors.all {
            self.first.push(self.all.len());
            self.flood_from(door.tile, open, &doors.tiles);
        }
        self.first.push(self.all.len());
    }

    /// Floods each room only once, to find which doors share it.
    pub fn rooms(&mut self, open: &mut Grid, doors: &Doors) -> Rooms {
        self.begin(doors);
        let mut rooms = Rooms { leader: [u16::MAX; MOST_DOORS], tiles_times_doors: 0 };
        for (index, door) in doors.all.iter().enumerate() {
            if rooms.leader[index] == u16::MAX {
                self.all.clear();
                let tiles = self.flood_from(door.tile, open, &doors.tiles);
                rooms.tiles_times_doors += tiles * self.all.len() as u64;
                self.all.iter().for_each(|walk| rooms.leader[walk.to] = index as u16);
            }
        }
        rooms
    }

    fn begin(&mut self, doors: &Doors) {
        self.doors_by_tile.clear();
        self.doors_by_tile.extend(doors.all.iter().map(|door| door.tile).zip(0..));
        self.doors_by_tile.sort_unstable();
        self.all.clear();
        self.first.clear();
    }

    /// The walks from `door`, the empty one to itself included.
    pub fn from(&self, door: usize) -> &[Walk] {
        &self.all[self.first[door]..self.first[door + 1]]
    }

    /// Appends the walks from `origin`, and returns the number of tiles in its room.
    fn flood_from(&mut self, origin: Tile, open: &mut Grid, door_tiles: &Grid) -> u64 {
        // The references rotate, not the buffers, so a maze that is solved again allocates nothing.
        let [mut behind, mut front, mut ahead] = self.fronts.each_mut();
        behind.clear();
        front.clear();
        front.push(origin as u32);
        open.set(origin, false);
        let (mut steps, mut tiles) = (0, 0);
        while !(front.is_empty() && behind.is_empty()) {
            for tile in front.iter().map(|&tile| tile as Tile).filter(|&tile| door_tiles.get(tile))
            {
                let first = self.doors_by_tile.partition_point(|door| door.0 < tile);
                let here = self.doors_by_tile[first..].iter().take_while(|door| door.0 == tile);
                self.all.extend(here.map(|&(_, to)| Walk { to, steps }));
            }
            tiles += front.len() as u64;
            spread(open, front, ahead);
            // The flood can never touch these tiles again, so they may open behind it.
            for &tile in behind.iter() {
                open.set(tile as Tile, true);
            }
            (behind, front, ahead) = (front, ahead, behind);
            steps += 1;
        }
        tiles
    }
}
