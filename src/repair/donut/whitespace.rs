//! Spaces are part of a donut. This restores those that can be, and recognises the other losses.

use memchr::{memchr_iter, memmem, memrchr};

use crate::donut::{MARGIN, OPEN, is_tile};
use crate::grid::Position;
use crate::repair::extent::Extent;
use crate::repair::maze_rows::MazeRows;
use crate::text::{Lines, find, indent};
use crate::{Error, ErrorKind};

const SAVE_AGAIN: &str =
    "the columns cannot be restored; save the input straight from the site, without pasting it";

/// The rows without their shared indentation, and with the first in its place if it was trimmed.
pub fn aligned_rows<'a>(lines: &'a Lines<'a>, extent: &Extent) -> MazeRows<'a> {
    let mut rows = MazeRows::new(lines, extent, removable_indent(lines, extent));
    if let Some(column) = column_of_trimmed_first_row(&rows) {
        rows.restore_indent(column);
    }
    rows
}

fn removable_indent(lines: &Lines<'_>, extent: &Extent) -> usize {
    let first = extent.lines.start;
    let may_be_trimmed = extent.lines.len() > 1 && indent(lines.get(first)) == 0;
    if !may_be_trimmed {
        return lines.shared_indent(extent.lines.clone()).len();
    }
    // The first line may also be right as it is. The spaces before the others then belong to the
    // maze, so only the indentation up to the last tab comes off.
    let shared = lines.shared_indent(first + 1..extent.lines.end);
    memrchr(b'\t', shared).map_or(0, |tab| tab + 1)
}

/// Where the first row belongs, if it lost its indentation and the rows below show that.
fn column_of_trimmed_first_row(rows: &MazeRows<'_>) -> Option<usize> {
    if rows.all().len() <= MARGIN || indent(rows.row(0)) > 0 {
        return None;
    }
    let column = match rows.with_tiles().start {
        0 => column_of_top_edge(rows)?,
        MARGIN => column_of_top_labels(rows)?,
        _ => return None,
    };
    // Trimming leaves no indentation. A line that kept some and is one column out has slipped.
    let kept = indent(rows.line(0));
    let lost = column + rows.shared_indent.saturating_sub(kept);
    let was_trimmed = if kept == 0 { lost > 0 } else { lost > 1 };
    if was_trimmed { Some(column) } else { None }
}

/// The shift that puts the first row's first tile above that of the second row.
fn column_of_top_edge(rows: &MazeRows<'_>) -> Option<usize> {
    let own = find(rows.row(0), 0, is_tile)?;
    let below = find(rows.row(1), 0, is_tile)?;
    below.checked_sub(own)
}

/// The shift that gives every label on the top edge its first letter.
fn column_of_top_labels(rows: &MazeRows<'_>) -> Option<usize> {
    let is_letter =
        |row: usize, column: usize| rows.get(Position { row, column }).is_ascii_alphabetic();
    let doors = memchr_iter(OPEN, rows.row(MARGIN)).filter(|&column| is_letter(1, column));
    let fits = |shift: usize| doors.clone().all(|column| is_letter(0, column - shift));
    if fits(0) {
        return Some(0);
    }
    let first_door = doors.clone().next()?;
    if fits(first_door) { Some(first_door) } else { None }
}

pub fn check_tabs(rows: &MazeRows<'_>) -> Result<(), Error> {
    let Some(at) = rows.find(|code| code == b'\t').next() else { return Ok(()) };
    let hint = "`expand -t 4` undoes that, given the right tab width; or download the input again";
    Err(rows.error(ErrorKind::LostWhitespace, at, "spaces were turned into tabs").with_hint(hint))
}

/// For a maze that has some other fault: the loss of white space that explains it, if one does.
pub fn find_loss(rows: &MazeRows<'_>) -> Option<Error> {
    let loss = |at: Position, message: &str| {
        rows.error(ErrorKind::LostWhitespace, at, message).with_hint(SAVE_AGAIN)
    };
    let top_left = Position::default();
    if rows.all().len() == 1 {
        return Some(loss(top_left, "the maze is all on one line: its line ends were lost"));
    }
    if is_every_line_trimmed(rows) {
        return Some(loss(top_left, "every line has lost its leading spaces"));
    }
    let at = first_collapsed_space(rows)?;
    Some(loss(at, "runs of spaces were collapsed into single spaces"))
}

/// A row that starts with a label sticks out to the left, so some other row should be indented.
fn is_every_line_trimmed(rows: &MazeRows<'_>) -> bool {
    let starts_with_letter =
        |row: usize| rows.row(row).first().is_some_and(u8::is_ascii_alphabetic);
    rows.all().all(|row| indent(rows.row(row)) == 0) && rows.all().any(starts_with_letter)
}

/// The first space within a row, if no line has two spaces together.
fn first_collapsed_space(rows: &MazeRows<'_>) -> Option<Position> {
    let two_spaces = memmem::Finder::new(b"  ");
    if rows.all().any(|row| two_spaces.find(rows.line(row)).is_some()) {
        return None;
    }
    rows.all().find_map(|row| {
        let codes = rows.row(row);
        let column = find(codes, indent(codes), |code| code == b' ')?;
        Some(Position { row, column })
    })
}
