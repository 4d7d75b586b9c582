//! Cleaning a Donut Maze, or finding its first fault.

mod labels;
mod recognise;
mod ring;
mod whitespace;

pub use recognise::{extent, is_row, is_row_or_labels, structure};
use ring::Ring;

use super::{Extent, MazeRows};
use crate::donut::{OPEN, is_tile};
use crate::grid::{Direction, Position};
use crate::text::Lines;
use crate::{Error, ErrorKind, Parts, Warning, WarningKind};

pub fn rows<'a>(lines: &'a Lines<'a>, extent: &Extent) -> MazeRows<'a> {
    let mut rows = MazeRows::new(lines, extent, true);
    whitespace::restore_first_line(&mut rows);
    rows
}

/// The rows in capitals, and without the marks that are harmless.
pub fn clean(mut rows: MazeRows<'_>) -> Option<(Vec<u8>, Vec<Warning>)> {
    let ring = Ring::vote(&rows);
    let (mut text, mut first_mark, mut marks) = (rows.buffer(), None, 0);
    for row in rows.all() {
        let (start, codes) = (text.len(), rows.row(row));
        text.extend_from_slice(codes);
        ring.for_each_outsider(row, codes, |at| {
            let code = &mut text[start + at.column];
            if *code != b'\t' && !is_in_a_label(&rows, &ring, at) && ring.is_mark(&rows, at) {
                (*code, first_mark, marks) = (b' ', first_mark.or(Some(at)), marks + 1);
            }
            code.make_ascii_uppercase();
        });
        text.truncate(start + text[start..].trim_ascii_end().len());
        text.push(b'\n');
    }
    if let Some(at) = first_mark {
        let message = match marks {
            1 => "ignored a mark that touches no open tile".into(),
            _ => format!("ignored {marks} marks that touch no open tile; this is the first"),
        };
        rows.warn(WarningKind::IgnoredMarks, at, message);
    }
    rows.split().is_none().then_some((text, rows.warnings))
}

fn is_in_a_label(rows: &MazeRows<'_>, ring: &Ring, at: Position) -> bool {
    let is_letter = |at: Position| rows.get(at).is_ascii_alphabetic();
    let is_door = |at: Position| ring.contains(at) && rows.get(at) == OPEN;
    let leads_to_door = |&side: &Direction| {
        is_door(at.step(side)) || is_door(at.step(side).step(side)) && is_letter(at.step(side))
    };
    is_letter(at) && Direction::ALL.iter().any(leads_to_door)
}

fn touches_open_tile(rows: &MazeRows<'_>, at: Position) -> bool {
    Direction::ALL.into_iter().any(|side| rows.get(at.step(side)) == OPEN)
}

pub fn diagnose(rows: &MazeRows<'_>, parts: Parts) -> Result<(), Error> {
    whitespace::check_tabs(rows)?;
    let check = || {
        check_characters(rows)?;
        rows.check_spacing(ErrorKind::BrokenRing)?;
        let ring = Ring::vote(rows);
        ring.check(rows)?;
        labels::check(rows, &ring, parts)
    };
    // Lost spaces cause all these faults, and are then the thing to report.
    check().map_err(|error| whitespace::find_loss(rows).unwrap_or(error))
}

fn check_characters(rows: &MazeRows<'_>) -> Result<(), Error> {
    let is_foreign = |code: u8| !(is_tile(code) | (code == b' ') | code.is_ascii_alphabetic());
    let Some(at) = rows.find(is_foreign).find(|&at| touches_open_tile(rows, at)) else {
        return Ok(());
    };
    let message = format!(
        "{} stands beside an open tile, but is neither a tile nor a letter",
        rows.describe(at)
    );
    Err(rows
        .error(ErrorKind::BadCharacter, at, message)
        .with_hint("a Donut Maze has only # . spaces and letters; download the input again"))
}
