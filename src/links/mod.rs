//! A maze as a graph on a grid, which is what both puzzles become.

pub mod loose_ends;

use crate::grid::{Direction, Grid, Shape, Tile, View};
use crate::simd::{Bits, Simd};

/// Each link between two neighbours is stored once, at its western or northern tile.
#[derive(Default)]
pub struct Links {
    pub east: Grid,
    pub south: Grid,
}

#[derive(Clone, Copy)]
pub struct LinksView<'a, S: Simd> {
    pub east: View<'a, S>,
    pub south: View<'a, S>,
}

impl<S: Simd> LinksView<'_, S> {
    /// For each tile of `block`, whether it is linked to the north, south, west and east.
    #[inline(always)]
    pub fn around(self, block: usize) -> [Bits<S>; 4] {
        [
            self.south.toward(Direction::North, block),
            self.south.here(block),
            self.east.toward(Direction::West, block),
            self.east.here(block),
        ]
    }
}

impl Links {
    pub fn reset(&mut self, shape: Shape) {
        self.east.reset(shape);
        self.south.reset(shape);
    }

    #[inline(always)]
    pub fn shape(&self) -> Shape {
        self.east.shape()
    }

    #[inline(always)]
    pub fn view<S: Simd>(&self, simd: S) -> LinksView<'_, S> {
        LinksView { east: self.east.view(simd), south: self.south.view(simd) }
    }

    /// The set of directions in which `tile` is linked.
    #[inline(always)]
    pub fn around(&self, tile: Tile) -> u8 {
        u8::from(self.south.get(tile - self.shape().stride()))
            | u8::from(self.south.get(tile)) << 1
            | u8::from(self.east.get(tile - 1)) << 2
            | u8::from(self.east.get(tile)) << 3
    }

    /// Removes the link from `tile` toward `direction`, and returns the tile at its other end.
    #[inline(always)]
    pub fn cut(&mut self, tile: Tile, direction: Direction) -> Tile {
        let next = self.shape().step(tile, direction);
        let grid = std::hint::select_unpredictable(
            direction.is_vertical(),
            &mut self.south,
            &mut self.east,
        );
        grid.set(tile.min(next), false);
        next
    }

    /// Removes the path that ends at `tile`, up to a junction, its other end or a tile to `keep`.
    #[inline(always)]
    pub fn erase_from(&mut self, mut tile: Tile, keep: Option<&Grid>) {
        let mut exits = self.around(tile);
        while exits.count_ones() == 1 && !keep.is_some_and(|keep| keep.get(tile)) {
            let heading = Direction::first_of(exits);
            // Read before the cut, so that the next step need not wait for the write.
            exits = self.around(self.shape().step(tile, heading)) & !heading.reverse().bit();
            tile = self.cut(tile, heading);
        }
    }

    /// The tiles of the closed loop through `first`, up to and including `first` again.
    #[inline]
    pub fn trace(&self, first: Tile) -> impl Iterator<Item = Tile> {
        let (mut tile, mut came_from, mut closed) = (first, 0, false);
        std::iter::from_fn(move || {
            if closed {
                return None;
            }
            let heading = Direction::first_of(self.around(tile) & !came_from);
            tile = self.shape().step(tile, heading);
            came_from = heading.reverse().bit();
            closed = tile == first;
            Some(tile)
        })
    }
}
