//! A random region of the cells between tiles, whose [outline](super::outline) is a single loop.
//!
//! A new cell must not touch the region at a corner that it shares no side with, or the outline
//! would cross itself. It may be a bump, which lengthens the loop by two tiles, or fill a corner,
//! which keeps the length and encloses one tile.
//!
//! ```text
//! bump   . . .      corner   █ . .
//!        . + .               █ + .
//!        ? █ ?               █ █ █
//! ```

use crate::generate::random::Random;
use crate::grid::{Direction, Position, Rectangle, TileSet};

/// Of the bits of [`Region::around`], those for the four cells that share a side.
const SIDE_NEIGHBOURS: u8 = 0b0101_0101;

/// How a region grows.
pub struct Growth {
    /// It stops when its loop has this many tiles.
    pub loop_length: usize,
    /// The chance of going on from one of the newest cells.
    pub winding_percent: usize,
    /// The chance of filling a corner.
    pub filling_percent: usize,
}

/// A cell's position in a quarter of the memory, since a large frontier has millions of them.
struct FrontierCell {
    row: u16,
    column: u16,
}

pub struct Region {
    pub cells: TileSet,
    /// The number of tiles on the loop.
    pub loop_length: usize,
    /// The cells that have a tile at all four corners.
    bounds: Rectangle,
    /// The cells beside the region that have yet to be tried.
    frontier: Vec<FrontierCell>,
}

impl Region {
    /// One cell, at `first`, in a grid of `rows` by `columns` tiles.
    pub fn new(rows: usize, columns: usize, first: Position) -> Self {
        let mut region = Self {
            cells: TileSet::empty(rows + 1, columns + 1),
            loop_length: 4,
            bounds: Rectangle { rows: 1..rows, columns: 1..columns },
            frontier: Vec::new(),
        };
        region.add(first);
        region
    }

    /// Grows until the loop is long enough, or no cell can be added.
    pub fn grow(&mut self, random: &mut Random, growth: &Growth) {
        while self.loop_length < growth.loop_length {
            let Some(next) = random.take(&mut self.frontier, growth.winding_percent) else {
                return;
            };
            let cell = Position { row: next.row.into(), column: next.column.into() };
            if self.cells.contains(cell) {
                continue;
            }
            // Going round the cell must enter the region once and leave it once.
            let around = self.around(cell);
            let crossings = (around ^ around.rotate_left(1)).count_ones();
            if crossings != 2 {
                continue;
            }
            let shared_sides = (around & SIDE_NEIGHBOURS).count_ones();
            if shared_sides == 1 {
                self.loop_length += 2;
                self.add(cell);
            } else if shared_sides == 2 && random.percent(growth.filling_percent) {
                self.add(cell);
            }
        }
    }

    /// One bit for each of the eight cells around `cell`, clockwise from the north, which is set if
    /// that cell is in the region.
    fn around(&self, cell: Position) -> u8 {
        let north = cell.step(Direction::North);
        let south = cell.step(Direction::South);
        let clockwise = [
            north,
            north.step(Direction::East),
            cell.step(Direction::East),
            south.step(Direction::East),
            south,
            south.step(Direction::West),
            cell.step(Direction::West),
            north.step(Direction::West),
        ];
        let mut bits = 0;
        for (index, neighbour) in clockwise.into_iter().enumerate() {
            bits |= u8::from(self.cells.contains(neighbour)) << index;
        }
        bits
    }

    fn add(&mut self, cell: Position) {
        self.cells.set(cell, true);
        for side in [Direction::North, Direction::East, Direction::South, Direction::West] {
            let next = cell.step(side);
            if self.bounds.contains(next) && !self.cells.contains(next) {
                self.frontier
                    .push(FrontierCell { row: next.row as u16, column: next.column as u16 });
            }
        }
    }
}
