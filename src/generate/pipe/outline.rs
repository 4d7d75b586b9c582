//! A loop as the outline of a set of cells, which is how mazes are both grown and shrunk.
//!
//! The cells lie between the tiles. Cell `(row, column)` has the tile of that position at its bottom
//! right, so there is one more row and one more column of cells than of tiles.
//!
//! ```text
//! F---7
//! | █ |
//! |   L---7
//! | █   █ |
//! L-------J
//! ```

use crate::grid::{Direction, Position, TextGrid, TileSet};
use crate::pipe::{GROUND, arms};

/// The arms that the outline of `cells` has at `tile`. There are none if it does not run there.
#[inline]
pub fn loop_arms(cells: &TileSet, tile: Position) -> u8 {
    let Position { row, column } = tile;
    let north_west = cells.contains(tile);
    let north_east = cells.contains(Position { row, column: column + 1 });
    let south_west = cells.contains(Position { row: row + 1, column });
    let south_east = cells.contains(Position { row: row + 1, column: column + 1 });
    // An arm runs between a cell of the set and a cell outside it.
    (u8::from(north_west != north_east) * Direction::North.bit())
        | (u8::from(south_west != south_east) * Direction::South.bit())
        | (u8::from(north_west != south_west) * Direction::West.bit())
        | (u8::from(north_east != south_east) * Direction::East.bit())
}

/// Turns the junk that points at `start`, a tile on the outline of `cells`, into ground.
pub fn remove_decoys(grid: &mut TextGrid, cells: &TileSet, start: Position) {
    for side in Direction::ALL {
        if loop_arms(cells, start) & side.bit() == 0 {
            disconnect(grid, start, side);
        }
    }
}

/// Turns the neighbour of `tile` toward `side` into ground, if it has an arm that points at `tile`.
pub fn disconnect(grid: &mut TextGrid, tile: Position, side: Direction) {
    let Some(neighbour) = grid.neighbour(tile, side) else { return };
    if arms(grid[neighbour]).is_some_and(|arms| arms & side.reverse().bit() != 0) {
        grid[neighbour] = GROUND;
    }
}
