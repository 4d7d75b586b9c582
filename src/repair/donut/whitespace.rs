//! Spaces are part of a donut. This restores those that can be, and recognises the other losses.

use super::MARGIN;
use crate::donut::{OPEN, is_tile};
use crate::grid::Position;
use crate::repair::page::{Page, Row};
use crate::{Error, ErrorKind};

const SAVE_AGAIN: &str =
    "the columns cannot be restored; save the input straight from the site, without pasting it";

pub fn check_tabs(page: &Page<'_>) -> Result<(), Error> {
    for (row, Row { line, .. }) in page.rows.iter().enumerate() {
        let own_cells = &line.cells[page.shared_indent.min(line.indent())..];
        if let Some(column) = memchr::memchr(b'\t', own_cells) {
            let at = Position { row, column };
            return Err(page.error(ErrorKind::LostWhitespace, at, "spaces were turned into tabs").with_hint(
                "`expand -t 4` undoes that, given the right tab width; or download the input again",
            ));
        }
    }
    Ok(())
}

/// Puts back a first line that was trimmed, where the lines below show that it belongs.
pub fn restore_first_line(page: &mut Page<'_>, top_of_ring: usize) {
    let [first, second, ..] = page.rows[..] else { return };
    if first.offset > 0 {
        return;
    }
    let offset = if top_of_ring == MARGIN {
        let doors = page.rows[MARGIN].part(0..usize::MAX).filter(|&(_, cell)| cell == OPEN);
        let mut doors = doors
            .map(|(column, _)| column)
            .filter(|&column| second.get(column).is_ascii_alphabetic());
        let all_doors = doors.clone();
        let fits = |&offset: &usize| {
            all_doors
                .clone()
                .all(|column| Row { offset, ..first }.get(column).is_ascii_alphabetic())
        };
        [Some(0), doors.next()].into_iter().flatten().find(fits)
    } else if top_of_ring == 0 {
        let first_tile = |row: Row<'_>| row.part(0..usize::MAX).find(|&(_, cell)| is_tile(cell));
        first_tile(second)
            .zip(first_tile(first))
            .and_then(|(below, own)| below.0.checked_sub(own.0))
    } else {
        None
    };
    // Trimming leaves no indentation. A line that kept some and is one column out has slipped.
    let lost = |offset: usize| offset + page.shared_indent.saturating_sub(first.line.indent());
    if let Some(offset) = offset.filter(|&offset| lost(offset) > first.line.indent().min(1)) {
        page.restore_indent(offset);
    }
}

/// For a maze that has some other fault: the loss of spaces that explains it, if one does.
pub fn find_loss(page: &Page<'_>) -> Option<Error> {
    let lines = || page.rows.iter().map(|row| row.line.cells);
    let lost = |at: Position, message: &str| {
        page.error(ErrorKind::LostWhitespace, at, message).with_hint(SAVE_AGAIN)
    };
    if page.rows.iter().all(|row| row.offset == 0) {
        let labels = lines()
            .any(|cells| cells.trim_ascii_start().first().is_some_and(u8::is_ascii_alphabetic));
        if labels {
            return Some(lost(Position::default(), "every line has lost its leading spaces"));
        }
    }
    if lines().any(|cells| memchr::memmem::find(cells, b"  ").is_some()) {
        return None;
    }
    let row = lines().position(|cells| cells.contains(&b' '))?;
    let at = page.find(|cell| cell == b' ', |_| true).unwrap_or(Position { row, column: 0 });
    Some(lost(at, "runs of spaces were collapsed into single spaces"))
}
