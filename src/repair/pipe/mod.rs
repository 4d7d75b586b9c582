//! Cleaning a Pipe Maze, or finding its first fault.

mod loops;
mod recognise;

pub use recognise::{extent, has_row, is_row, structure};

use super::maze_rows::{Extent, MazeRows, majority};
use crate::grid::Position;
use crate::pipe::{GROUND, START, arms};
use crate::text::{Lines, box_pipe, indent};
use crate::{Error, ErrorKind, Warning};

/// The tile that `code` stands for in any accepted spelling, and otherwise some other character.
#[inline]
fn tile(code: u8) -> u8 {
    match box_pipe(code).unwrap_or(code).to_ascii_uppercase() {
        b'I' | b'O' => GROUND,
        tile => tile,
    }
}

#[inline]
fn is_tile(code: u8) -> bool {
    arms(tile(code)).is_some()
}

fn arms_of(code: u8) -> u8 {
    arms(tile(code)).unwrap_or(0)
}

pub fn rows<'a>(lines: &'a Lines<'a>, extent: &Extent) -> MazeRows<'a> {
    let mut rows = MazeRows::new(lines, extent, false);
    if rows.shared_indent > indent(rows.line(0)) {
        rows.restore_indent(0);
    }
    rows
}

pub fn clean(rows: MazeRows<'_>) -> Option<(Vec<u8>, Vec<Warning>)> {
    let mut text = rows.buffer();
    for row in rows.all() {
        text.extend_from_slice(rows.row(row));
        text.push(b'\n');
    }
    text.iter_mut().for_each(|code| *code = tile(*code));
    rows.split().is_none().then_some((text, rows.warnings))
}

pub fn diagnose(rows: &MazeRows<'_>) -> Result<(), Error> {
    check_characters(rows)?;
    check_widths(rows)?;
    rows.check_spacing(ErrorKind::RaggedRow)?;
    loops::check(rows, find_start(rows)?)
}

fn check_characters(rows: &MazeRows<'_>) -> Result<(), Error> {
    let Some(at) = rows.find(|code| !is_tile(code)).next() else { return Ok(()) };
    let hint = match rows.row(at.row)[at.column] {
        b' ' | b'\t' if at.column == 0 => {
            "this row is indented more than another; indent all rows alike"
        }
        0 => "the file was not written to its end; download it again",
        _ => "a Pipe Maze has only | - L J 7 F . and S; download the input again",
    };
    let message = format!("{} is not a pipe tile", rows.describe(at));
    Err(rows.error(ErrorKind::BadCharacter, at, message).with_hint(hint))
}

fn check_widths(rows: &MazeRows<'_>) -> Result<(), Error> {
    let widths = rows.all().map(|row| rows.row(row).len());
    let usual = majority(widths.clone()).unwrap_or(0);
    if rows.all().len() == 1 {
        return Err(rows
            .error(ErrorKind::RaggedRow, Position::default(), "the maze has only one row")
            .with_hint("its line ends were lost, or the file was cut short; download it again"));
    }
    let Some((row, width)) = widths.enumerate().find(|&(_, width)| width != usual) else {
        return Ok(());
    };
    let hint = match width {
        _ if width == 2 * usual => "a line end is missing between two rows",
        _ if width < usual && row + 1 == rows.all().end => {
            "the file was cut short; download it again"
        }
        _ => "a character was lost or added, or an editor wrapped long lines",
    };
    let message = format!("this row has length {width}, but others have length {usual}");
    let at = Position { row, column: width.min(usual) };
    Err(rows.error(ErrorKind::RaggedRow, at, message).with_hint(hint))
}

fn find_start(rows: &MazeRows<'_>) -> Result<Position, Error> {
    let mut starts = rows.find(|code| tile(code) == START);
    match (starts.next(), starts.next()) {
        (None, _) => Err(Error::new(ErrorKind::NoStart, "the maze has no S")
            .with_hint("S may have been replaced with its pipe, or the file cut short")),
        (Some(start), None) => Ok(start),
        (Some(start), Some(second)) => {
            let message = format!("a second S; the first is at {}", rows.place(start));
            Err(rows
                .error(ErrorKind::MultipleStarts, second, message)
                .with_hint("a file must hold one maze, with one S"))
        }
    }
}
