//! The pipes as a graph: two tiles are linked when each has an arm toward the other.

use crate::grid::{Direction, Grid, Tile};

/// Each link is stored once, at its western or northern tile.
#[derive(Default)]
pub struct Links {
    pub east: Grid,
    pub south: Grid,
}

impl Links {
    /// The set of directions in which `tile` is linked.
    #[inline(always)]
    pub fn around(&self, tile: Tile) -> u8 {
        u8::from(self.south.get(tile - self.south.shape().stride()))
            | u8::from(self.south.get(tile)) << 1
            | u8::from(self.east.get(tile - 1)) << 2
            | u8::from(self.east.get(tile)) << 3
    }

    /// Removes the link from `tile` toward `direction`, and returns the tile at its other end.
    #[inline(always)]
    pub fn cut(&mut self, tile: Tile, direction: Direction) -> Tile {
        let next = self.east.shape().step(tile, direction);
        let is_vertical = matches!(direction, Direction::North | Direction::South);
        let grid = if is_vertical { &mut self.south } else { &mut self.east };
        grid.set(tile.min(next), false);
        next
    }

    /// Removes the pipe that ends at `tile`, up to its other end or to `start`.
    #[inline(always)]
    pub fn erase_from(&mut self, mut tile: Tile, start: Tile) {
        while tile != start {
            let exits = self.around(tile);
            if exits.count_ones() != 1 {
                break;
            }
            tile = self.cut(tile, Direction::first_of(exits));
        }
    }

    /// The tiles of the closed loop through `first`, up to and including `first` again.
    pub fn trace(&self, first: Tile) -> impl Iterator<Item = Tile> {
        let (mut tile, mut came_from, mut closed) = (first, 0, false);
        std::iter::from_fn(move || {
            if closed {
                return None;
            }
            let heading = Direction::first_of(self.around(tile) & !came_from);
            tile = self.east.shape().step(tile, heading);
            came_from = heading.reverse().bit();
            closed = tile == first;
            Some(tile)
        })
    }
}
