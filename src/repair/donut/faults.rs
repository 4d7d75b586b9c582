//! The faults in a Donut Maze's tiles: foreign characters, and places that depart from the ring.
//!
//! One stray space before a row leaves a maze that looks solvable and has another answer. Holding
//! every row to the ring is what turns that into an error.

use super::marks::{is_harmless, touches_open_tile};
use super::ring::Ring;
use crate::donut::is_tile;
use crate::grid::Position;
use crate::repair::maze_rows::MazeRows;
use crate::{Error, ErrorKind};

const CUT_SHORT: &str = "the file may be cut short; download it again";

pub fn check_characters(rows: &MazeRows<'_>) -> Result<(), Error> {
    let is_foreign = |code: u8| !(is_tile(code) | (code == b' ') | code.is_ascii_alphabetic());
    let Some(at) = rows.find(is_foreign).find(|&at| touches_open_tile(rows, at)) else {
        return Ok(());
    };
    let character = rows.describe(at);
    let message =
        format!("{character} stands beside an open tile, but is neither a tile nor a letter");
    Err(rows
        .error(ErrorKind::BadCharacter, at, message)
        .with_hint("a Donut Maze has only # . spaces and letters; download the input again"))
}

/// Passes if the tiles fill the ring and nothing else, and the ring is closed.
pub fn check_ring(rows: &MazeRows<'_>, ring: &Ring) -> Result<(), Error> {
    for row in rows.all() {
        check_row(rows, ring, row)?;
    }

    let Ring { outline, hole, .. } = ring;
    let error_in = |row: usize, message: &str| {
        let at = Position { row, column: outline.columns.start };
        Err(rows.error(ErrorKind::BrokenRing, at, message).with_hint(CUT_SHORT))
    };
    let last_row = outline.rows.end.saturating_sub(1);
    if hole.rows.is_empty() {
        error_in(last_row, "the maze ends here, and has no hole")
    } else if outline.surrounds(hole) {
        Ok(())
    } else if hole.rows.start == outline.rows.start {
        error_in(outline.rows.start, "the ring is open at the top")
    } else {
        error_in(last_row, "the maze ends here, before the ring closes")
    }
}

fn check_row(rows: &MazeRows<'_>, ring: &Ring, row: usize) -> Result<(), Error> {
    let mut on_ring = ring.bands(row).into_iter().flatten().map(|column| Position { row, column });
    let missing_tile = on_ring.find(|&at| !is_tile(rows.get(at)));
    let extra_tile = ring
        .outsiders(row, rows.row(row))
        .find(|&at| is_tile(rows.get(at)) && !is_harmless(rows, ring, at));
    let Some(at) = missing_tile.into_iter().chain(extra_tile).min() else { return Ok(()) };

    let message = if Some(at) == missing_tile {
        format!("the ring needs a tile here, not {}", rows.describe(at))
    } else {
        "this tile lies outside the ring".into()
    };
    let hint = if missing_tile.is_none() {
        "a character was added to this row, or an editor wrapped long lines"
    } else if extra_tile.is_some() {
        "this row is shifted: a character was added or lost before this point"
    } else if row + 1 == rows.all().end {
        CUT_SHORT
    } else {
        "a tile of this row was lost or overwritten, or an editor wrapped long lines"
    };
    Err(rows.error(ErrorKind::BrokenRing, at, message).with_hint(hint))
}
