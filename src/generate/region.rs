//! A random region of the cells between tiles, whose border is a single loop.
//!
//! A new cell must not touch the region at a corner that it shares no side with, or the border
//! would cross itself. It may be a bump, which lengthens the loop by two tiles, or fill a corner,
//! which keeps the length and encloses one tile.
//!
//! ```text
//! bump   . . .      corner   █ . .
//!        . + .               █ + .
//!        ? █ ?               █ █ █
//! ```

use super::random::Random;
use crate::grid::{Direction, Position};

const OUTSIDE: u8 = 0;
const INSIDE: u8 = 1;
/// Beyond the border of the grid.
const FORBIDDEN: u8 = 2;

/// Cell `(row, column)` has the tile of that position at its bottom right.
pub struct Region {
    cells: Vec<u8>,
    stride: usize,
    frontier: Vec<u32>,
    /// The number of tiles on the loop.
    pub length: usize,
}

impl Region {
    /// One cell, at `seed`, in a grid of `rows` by `columns` tiles.
    pub fn new(rows: usize, columns: usize, seed: Position) -> Self {
        let stride = columns + 1;
        let mut cells = vec![FORBIDDEN; (rows + 1) * stride];
        for row in 1..rows {
            cells[row * stride..][1..columns].fill(OUTSIDE);
        }
        let mut region = Self { cells, stride, frontier: Vec::new(), length: 4 };
        region.add(seed.row * stride + seed.column);
        region
    }

    /// Grows until the loop has `length` tiles, or no cell can be added. The percentages are the
    /// chances of going on from the newest cell, and of filling a corner.
    pub fn grow(&mut self, random: &mut Random, length: usize, winding: usize, filling: usize) {
        while self.length < length {
            let Some(cell) = random.take(&mut self.frontier, winding) else { return };
            let cell = cell as usize;
            if self.cells[cell] != OUTSIDE {
                continue;
            }
            let (above, below) = (cell - self.stride, cell + self.stride);
            let clockwise =
                [above, above + 1, cell + 1, below + 1, below, below - 1, cell - 1, above - 1];
            let around = clockwise
                .iter()
                .rev()
                .fold(0_u8, |set, &next| set << 1 | self.cells[next] & INSIDE);
            let touches_once = (around ^ around.rotate_left(1)).count_ones() == 2;
            match (around & 0b0101_0101).count_ones() {
                1 if touches_once => self.length += 2,
                2 if touches_once && random.percent(filling) => {}
                _ => continue,
            }
            self.add(cell);
        }
    }

    fn add(&mut self, cell: usize) {
        self.cells[cell] = INSIDE;
        for next in [cell - self.stride, cell + 1, cell + self.stride, cell - 1] {
            if self.cells[next] == OUTSIDE {
                self.frontier.push(next as u32);
            }
        }
    }

    /// The arms that the loop has at `tile`; none if it does not run there.
    pub fn arms(&self, tile: Position) -> u8 {
        let cell = tile.row * self.stride + tile.column;
        let [nw, ne, sw, se] =
            [0, 1, self.stride, self.stride + 1].map(|step| self.cells[cell + step] & INSIDE);
        (nw ^ ne) << Direction::North as u8
            | (sw ^ se) << Direction::South as u8
            | (nw ^ sw) << Direction::West as u8
            | (ne ^ se) << Direction::East as u8
    }
}
