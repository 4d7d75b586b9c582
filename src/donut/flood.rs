//! Breadth-first search on the tiles themselves, for mazes of open rooms.
//!
//! There nearly every tile is a junction, so a graph would be no smaller than the maze, and far
//! larger than its bitset. The flood keeps one bitset of unvisited tiles for each level.

use super::doors::Doors;
use super::search::{Outcome, OverBudget, Rules};
use crate::grid::{Grid, Tile};

/// The bitsets take at most twice the memory of the file, and 16 MiB.
const LEVELS: usize = 16;
const TILES_IN_MORE_LEVELS: usize = 1 << 27;

#[derive(Default)]
pub struct Flood {
    levels: Vec<Level>,
    in_use: usize,
    /// The indices of the doors, ordered by tile.
    doors_by_tile: Vec<u16>,
}

#[derive(Default)]
struct Level {
    unvisited: Grid,
    front: Vec<u32>,
    next_front: Vec<u32>,
}

impl Flood {
    /// Gives up rather than visit more than `budget` tiles.
    #[inline(always)]
    pub fn shortest(
        &mut self,
        open: &Grid,
        doors: &Doors,
        rules: Rules,
        mut budget: u64,
    ) -> Outcome {
        self.doors_by_tile.clear();
        self.doors_by_tile.extend(0..doors.all.len() as u16);
        let tile_of = |&door: &u16| doors.all[usize::from(door)].tile;
        self.doors_by_tile.sort_unstable_by_key(tile_of);
        self.in_use = 0;
        self.visit(open, 0, doors.all[doors.start].tile);

        let mut steps = 0;
        while self.levels[0].unvisited.get(doors.all[doors.end].tile) {
            let levels = &mut self.levels[..self.in_use];
            if levels.iter().all(|level| level.next_front.is_empty()) {
                return Ok(None);
            }
            for Level { unvisited, front, next_front } in levels {
                // After a swap, each buffer might have to grow again for the same maze.
                front.clone_from(next_front);
                budget = budget.checked_sub(front.len() as u64).ok_or(OverBudget)?;
                spread(unvisited, front, next_front);
            }
            for level in 0..self.in_use {
                for index in 0..self.levels[level].front.len() {
                    let tile = self.levels[level].front[index] as Tile;
                    if doors.tiles.get(tile) {
                        self.take_portals(open, doors, (level, tile), rules)?;
                    }
                }
            }
            steps += 1;
        }
        Ok(Some(steps))
    }

    fn take_portals(
        &mut self,
        open: &Grid,
        doors: &Doors,
        (level, tile): (usize, Tile),
        rules: Rules,
    ) -> Result<(), OverBudget> {
        let most_levels = doors.all.len().min(LEVELS + TILES_IN_MORE_LEVELS / open.shape().tiles());
        let first =
            self.doors_by_tile.partition_point(|&door| doors.all[usize::from(door)].tile < tile);
        // A tile in a corner, or in a ring one tile thick, can have two doors.
        for index in first..self.doors_by_tile.len().min(first + 2) {
            let door = &doors.all[usize::from(self.doors_by_tile[index])];
            match level.checked_add_signed(rules.descent(door)) {
                _ if door.tile != tile || !door.label.is_portal() => {}
                Some(level) if level >= most_levels => return Err(OverBudget),
                Some(level) => self.visit(open, level, doors.all[door.twin].tile),
                None => {}
            }
        }
        Ok(())
    }

    /// `level` is at most one deeper than any before.
    fn visit(&mut self, open: &Grid, level: usize, tile: Tile) {
        if level == self.levels.len() {
            self.levels.push(Level::default());
        }
        let Level { unvisited, front, next_front } = &mut self.levels[level];
        if level == self.in_use {
            self.in_use += 1;
            unvisited.copy_from(open);
            front.clear();
            next_front.clear();
        }
        if unvisited.get(tile) {
            unvisited.set(tile, false);
            next_front.push(tile as u32);
        }
    }
}

/// Takes the neighbours of `front` out of `unvisited`, and makes them `next_front`.
#[inline(always)]
pub fn spread(unvisited: &mut Grid, front: &[u32], next_front: &mut Vec<u32>) {
    let steps = unvisited.shape().steps();
    next_front.resize(4 * front.len(), 0);
    let mut count = 0;
    for &tile in front {
        for step in steps {
            let neighbour = (tile as Tile).wrapping_add(step);
            next_front[count] = neighbour as u32;
            count += usize::from(unvisited.get(neighbour));
            unvisited.set(neighbour, false);
        }
    }
    next_front.truncate(count);
}
