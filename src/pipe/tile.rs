//! What each character of a Pipe Maze connects.

use crate::grid::Direction::{East, North, South, West};

pub const START: u8 = b'S';
pub const GROUND: u8 = b'.';

/// Each character with its set of arms. `S` hides its shape, so it reaches every way.
pub const TILES: [(u8, u8); 8] = [
    (b'|', North.bit() | South.bit()),
    (b'-', West.bit() | East.bit()),
    (b'L', North.bit() | East.bit()),
    (b'J', North.bit() | West.bit()),
    (b'7', South.bit() | West.bit()),
    (b'F', South.bit() | East.bit()),
    (GROUND, 0),
    (START, North.bit() | South.bit() | West.bit() | East.bit()),
];

/// The tile with exactly these arms; ground if there is none.
pub fn character(arms: u8) -> u8 {
    TILES.iter().find(|tile| tile.1 == arms).map_or(GROUND, |tile| tile.0)
}

/// The arms of `character`, or `None` if it is no tile.
#[inline]
pub const fn arms(character: u8) -> Option<u8> {
    static ARMS: [Option<u8>; 256] = {
        let (mut table, mut index) = ([None; 256], 0);
        while index < TILES.len() {
            table[TILES[index].0 as usize] = Some(TILES[index].1);
            index += 1;
        }
        table
    };
    ARMS[character as usize]
}
