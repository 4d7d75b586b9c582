//! Spaces are part of a donut. This restores those that can be, and recognises the other losses.

use crate::donut::{MARGIN, OPEN, is_tile};
use crate::grid::Position;
use crate::repair::MazeRows;
use crate::text::{find, indent};
use crate::{Error, ErrorKind};

const SAVE_AGAIN: &str =
    "the columns cannot be restored; save the input straight from the site, without pasting it";

pub fn check_tabs(rows: &MazeRows<'_>) -> Result<(), Error> {
    let Some(at) = rows.find(|code| code == b'\t').next() else { return Ok(()) };
    Err(rows.error(ErrorKind::LostWhitespace, at, "spaces were turned into tabs").with_hint(
        "`expand -t 4` undoes that, given the right tab width; or download the input again",
    ))
}

/// Puts back a first line that was trimmed, where the lines below show that it belongs.
pub fn restore_first_line(rows: &mut MazeRows<'_>) {
    if rows.all().len() <= MARGIN || indent(rows.row(0)) > 0 {
        return;
    }
    let is_letter =
        |row: usize, column: usize| rows.get(Position { row, column }).is_ascii_alphabetic();
    let column = match rows.extent.tiles.start - rows.extent.lines.start {
        MARGIN => {
            let doors =
                memchr::memchr_iter(OPEN, rows.row(MARGIN)).filter(|&column| is_letter(1, column));
            let fits = |&shift: &usize| {
                doors.clone().all(|column| is_letter(0, column.wrapping_sub(shift)))
            };
            [Some(0), doors.clone().next()].into_iter().flatten().find(fits)
        }
        0 => {
            let [own, below] = [0, 1].map(|row| find(rows.row(row), 0, is_tile));
            below.zip(own).and_then(|(below, own)| below.checked_sub(own))
        }
        _ => None,
    };
    // Trimming leaves no indentation. A line that kept some and is one column out has slipped.
    let kept = indent(rows.line(0));
    let lost = |column: usize| column + rows.shared_indent.saturating_sub(kept);
    if let Some(column) = column.filter(|&column| lost(column) > kept.min(1)) {
        rows.restore_indent(column);
    }
}

/// For a maze that has some other fault: the loss of white space that explains it, if one does.
pub fn find_loss(rows: &MazeRows<'_>) -> Option<Error> {
    let lost = |at: Position, message: &str| {
        Some(rows.error(ErrorKind::LostWhitespace, at, message).with_hint(SAVE_AGAIN))
    };
    let all = || rows.all().map(|row| rows.row(row));
    if rows.all().len() == 1 {
        return lost(Position::default(), "the maze is all on one line: its line ends were lost");
    }
    let starts_with_letter = |row: &[u8]| row.first().is_some_and(u8::is_ascii_alphabetic);
    if all().all(|row| indent(row) == 0) && all().any(starts_with_letter) {
        return lost(Position::default(), "every line has lost its leading spaces");
    }
    if rows.all().any(|row| memchr::memmem::find(rows.line(row), b"  ").is_some()) {
        return None;
    }
    let is_inside = |at: &Position| at.column >= indent(rows.row(at.row));
    let at = rows.find(|code| code == b' ').find(is_inside)?;
    lost(at, "runs of spaces were collapsed into single spaces")
}
