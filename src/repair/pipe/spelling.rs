//! The ways in which a pipe tile may be written: lower case, box drawing, and `I` or `O` for ground.

use crate::pipe::{GROUND, START, arms};
use crate::text::box_pipe;

/// The tile that `code` stands for in any accepted spelling, and otherwise some other character.
#[inline]
pub fn tile(code: u8) -> u8 {
    match box_pipe(code).unwrap_or(code).to_ascii_uppercase() {
        b'I' | b'O' => GROUND,
        tile => tile,
    }
}

#[inline]
pub fn is_tile(code: u8) -> bool {
    is_official_tile(tile(code))
}

/// Whether `code` is a tile as the site writes it.
#[inline]
pub fn is_official_tile(code: u8) -> bool {
    arms(code).is_some()
}

#[inline]
pub fn is_box_drawing(code: u8) -> bool {
    box_pipe(code).is_some()
}

#[inline]
pub fn is_ground(code: u8) -> bool {
    tile(code) == GROUND
}

#[inline]
pub fn is_start(code: u8) -> bool {
    tile(code) == START
}

/// The set of directions in which `code` has an arm. `S` has all four, and a foreign code has none.
#[inline]
pub fn arms_of(code: u8) -> u8 {
    arms(tile(code)).unwrap_or(0)
}
