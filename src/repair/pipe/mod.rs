//! Repairing a Pipe Maze, or finding its first fault.

mod extent;
mod loops;

use super::Repaired;
use super::page::{Page, Spacing, most_common};
use super::recognise::{is_pipe_row, pipe_tile};
use crate::grid::Position;
use crate::pipe::{GROUND, START};
use crate::text::{Line, Sheet};
use crate::{Error, ErrorKind};

pub fn repair(sheet: &Sheet<'_>, lines: &[Line<'_>]) -> Result<Repaired, Error> {
    let spacing = Spacing::of(lines, is_pipe_row);
    let mut page = Page::new(sheet, lines, extent::find(lines, spacing), true);
    if page.shared_indent > page.rows[0].line.indent() {
        page.restore_indent(0);
    }
    check_characters(&page)?;
    check_widths(&page)?;
    let start = find_start(&page)?;
    page.check_spacing(spacing, ErrorKind::RaggedRow)?;
    loops::check(&page, start)?;

    let mut text = Vec::with_capacity(page.rows.len() * (page.rows[0].content.len() + 1));
    for row in &page.rows {
        text.extend(row.content.iter().map(|&cell| pipe_tile(cell).unwrap_or(GROUND)));
        text.push(b'\n');
    }
    Ok(Repaired { text, warnings: page.warnings })
}

fn check_characters(page: &Page<'_>) -> Result<(), Error> {
    let shifted =
        page.rows.iter().position(|row| row.offset > 0).map(|row| Position { row, column: 0 });
    let foreign = page.find(|cell| pipe_tile(cell).is_none(), |_| true);
    let Some(at) = shifted.into_iter().chain(foreign).min() else { return Ok(()) };
    let hint = if Some(at) == shifted {
        "this row is indented more than another; indent all rows alike"
    } else {
        "a Pipe Maze has only | - L J 7 F . and S; download the input again"
    };
    let message = format!("{} is not a pipe tile", page.describe(at));
    Err(page.error(ErrorKind::BadCharacter, at, message).with_hint(hint))
}

fn check_widths(page: &Page<'_>) -> Result<(), Error> {
    let widths = page.rows.iter().map(|row| row.content.len());
    let usual = most_common(widths.clone()).unwrap_or(0);
    let Some((row, width)) = widths.enumerate().find(|&(_, width)| width != usual) else {
        return Ok(());
    };
    let hint = match width {
        _ if width == 2 * usual => "a line end is missing between two rows",
        _ if width < usual && row + 1 == page.rows.len() => {
            "the file was cut short; download it again"
        }
        _ => "a character was lost or added, or an editor wrapped long lines",
    };
    let message = format!("this row has length {width}, but most have length {usual}");
    Err(page
        .error(ErrorKind::RaggedRow, Position { row, column: width.min(usual) }, message)
        .with_hint(hint))
}

fn find_start(page: &Page<'_>) -> Result<Position, Error> {
    let is_start = |cell: u8| cell.eq_ignore_ascii_case(&START);
    let Some(start) = page.find(is_start, |_| true) else {
        return Err(Error::new(ErrorKind::NoStart, "the maze has no S")
            .with_hint("S may have been replaced with its pipe, or the file cut short"));
    };
    match page.find(is_start, |at| at != start) {
        None => Ok(start),
        Some(second) => {
            let message = format!("a second S; the first is at {}", page.place(start));
            Err(page
                .error(ErrorKind::MultipleStarts, second, message)
                .with_hint("a file must hold one maze, with one S"))
        }
    }
}
