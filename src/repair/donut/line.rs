//! What a single line looks like: a row of a Donut Maze, a line of its labels, or something else.

use crate::donut::{OPEN, is_tile};
use crate::text::{count, is_blank};

/// A label has two letters, so more in a row make a word.
pub const LONGEST_LABEL: usize = 2;

/// A row has a tile on each side of the hole.
const FEWEST_TILES_IN_A_ROW: usize = 2;

/// The top or bottom row also has a tile above or below the hole.
const FEWEST_TILES_IN_AN_EDGE: usize = 3;

/// Whether `code` is one that people put at the end of a line to protect its trailing spaces.
pub fn is_guard(code: u8) -> bool {
    code == b'|' || code == b'_'
}

/// Whether `code` is in a maze without being a letter. NULs are what a failed write leaves.
fn is_tile_or_filler(code: u8) -> bool {
    is_tile(code) || is_blank(code) || is_guard(code) || code == 0
}

/// Whether `line` has nothing but tiles, blanks, guards, and letters that make no word.
pub fn is_plain(line: &[u8]) -> bool {
    let mut words = line.split(|&code| is_tile_or_filler(code));
    words.all(|word| word.len() <= LONGEST_LABEL && word.iter().all(u8::is_ascii_alphabetic))
}

/// Whether `line` has at least `fewest` tiles, and they are at least half of what it shows.
fn is_mostly_tiles(line: &[u8], fewest: usize) -> bool {
    let tiles = count(line, is_tile);
    tiles >= fewest && 2 * tiles >= count(line, |code| !is_blank(code) & (code != 0))
}

/// Whether `line` is a row, perhaps with a little damage.
pub fn is_row(line: &[u8]) -> bool {
    is_mostly_tiles(line, FEWEST_TILES_IN_A_ROW)
        || (count(line, is_tile) >= FEWEST_TILES_IN_A_ROW && is_plain(line))
}

pub fn is_row_or_labels(line: &[u8]) -> bool {
    is_mostly_tiles(line, FEWEST_TILES_IN_A_ROW) || is_plain(line)
}

/// Holds for every row of every legal maze, even one such as `#ABC#`, where labels stand side by
/// side. It holds for some prose too.
pub fn could_be_row(line: &[u8]) -> bool {
    let is_legal = |&code: &u8| is_tile_or_filler(code) || code.is_ascii_alphabetic();
    is_row(line) || (count(line, is_tile) >= FEWEST_TILES_IN_A_ROW && line.iter().all(is_legal))
}

/// Whether `line` could be the top or bottom row of a ring.
pub fn is_edge(line: &[u8]) -> bool {
    if has_run_of_tiles(line) && is_mostly_tiles(line, FEWEST_TILES_IN_AN_EDGE) {
        return true;
    }
    // In a tiny ring, the labels at the sides outnumber the tiles: `AA...ZZ`.
    let mut words = line.split(|&code| is_blank(code));
    words.any(|word| has_run_of_tiles(word) && word.contains(&OPEN) && is_plain(word))
}

fn has_run_of_tiles(codes: &[u8]) -> bool {
    codes.windows(FEWEST_TILES_IN_AN_EDGE).any(|run| run.iter().all(|&code| is_tile(code)))
}
