//! What a single line looks like: a row of a Pipe Maze, or the decoration around one.

use super::spelling::{is_box_drawing, is_official_tile, is_tile, tile};
use crate::text::{content, find, is_blank, without_trailing_nuls};

/// A row may have one foreign character in this many.
const CODES_PER_FOREIGN: usize = 10;

/// However short a row is, this many of its characters are tiles.
const FEWEST_TILES: usize = 2;

/// This many tiles in a row, with a `7` among them, are found in no word and in no HTML tag.
const TELLING_LENGTH: usize = 8;

/// As in Markdown. Fewer dashes are more likely a row.
const SHORTEST_UNDERLINE: usize = 3;

/// `line` without its indentation, and without the NULs that a failed write leaves.
pub fn written(line: &[u8]) -> &[u8] {
    content(without_trailing_nuls(line))
}

/// Whether `line` has a box-drawing character. Among those, a space may be ground.
pub fn is_drawn(line: &[u8]) -> bool {
    find(line, 0, is_box_drawing).is_some()
}

/// Whether `line` is a row, perhaps with a little damage.
pub fn is_row(line: &[u8]) -> bool {
    let codes = written(line);
    if codes.is_empty() {
        return false;
    }
    let allowed = (codes.len() / CODES_PER_FOREIGN).max(1);
    let allowed = allowed.min(codes.len().saturating_sub(FEWEST_TILES));
    let may_have_blank_ground = is_drawn(codes);
    let is_foreign = |code: u8| !(is_tile(code) || (may_have_blank_ground && code == b' '));
    codes.iter().filter(|&&code| is_foreign(code)).nth(allowed).is_none()
}

/// Like [`is_row`], but false for a line such as `F L`, which may hold a neighbouring donut's labels.
pub fn is_row_and_not_labels(line: &[u8]) -> bool {
    let codes = written(line);
    let has_only_letters = codes.iter().all(|&code| code.is_ascii_alphabetic() || is_blank(code));
    if has_only_letters { !codes.is_empty() && are_all_tiles(codes) } else { is_row(line) }
}

/// Whether `line` is a row, or one with something attached to an end, such as an HTML tag.
pub fn has_row(line: &[u8]) -> bool {
    let codes = written(line);
    let is_end_of_row = |end: &[u8; TELLING_LENGTH]| are_official_tiles(end) && end.contains(&b'7');
    is_row(line)
        || codes.first_chunk().is_some_and(is_end_of_row)
        || codes.last_chunk().is_some_and(is_end_of_row)
}

pub fn are_all_tiles(codes: &[u8]) -> bool {
    codes.iter().all(|&code| is_tile(code))
}

pub fn are_official_tiles(codes: &[u8]) -> bool {
    codes.iter().all(|&code| is_official_tile(code))
}

/// Whether `codes` are an underline or the expected answers. Both can be made of tiles alone.
pub fn is_decoration(codes: &[u8]) -> bool {
    is_underline(codes) || are_answers(codes)
}

pub fn is_underline(codes: &[u8]) -> bool {
    codes.len() >= SHORTEST_UNDERLINE && codes.iter().all(|&code| tile(code) == b'-')
}

/// Numbers, with a dash for an answer that is not known.
fn are_answers(codes: &[u8]) -> bool {
    let mut words = codes.split(|&code| code == b' ' || code == b',');
    words.all(|word| word.iter().all(u8::is_ascii_digit) || word == b"-")
}
