//! Repairing a Donut Maze, or finding its first fault.

mod extent;
mod labels;
mod ring;
mod whitespace;

use labels::Found;
use ring::Ring;

use super::Repaired;
use super::page::{Page, Spacing};
use super::recognise::is_donut_row;
use crate::donut::{OPEN, is_tile};
use crate::grid::{Direction, Position};
use crate::text::{Line, Sheet};
use crate::{Error, ErrorKind, Parts, WarningKind};

/// Room for a label on each side of the ring.
const MARGIN: usize = 2;

pub fn repair(sheet: &Sheet<'_>, lines: &[Line<'_>], parts: Parts) -> Result<Repaired, Error> {
    let spacing = Spacing::of(lines, is_donut_row);
    let extent = extent::find(lines, spacing);
    // Spaces can stay as a margin, where a mark may stand. Tabs have to come off every row.
    let has_tabs = |line: &Line<'_>| line.cells[..line.indent()].contains(&b'\t');
    let is_tab_indented = lines[extent.maze.clone()].last().is_some_and(has_tabs);
    let mut page = Page::new(sheet, lines, extent.maze.clone(), is_tab_indented);
    let ring_rows = extent.ring.start - extent.maze.start..extent.ring.end - extent.maze.start;
    whitespace::check_tabs(&page)?;
    whitespace::restore_first_line(&mut page, ring_rows.start);

    let read = || {
        check_characters(&page)?;
        page.check_spacing(spacing, ErrorKind::BrokenRing)?;
        let ring = Ring::fit(&page, ring_rows)?;
        labels::read(&page, &ring, parts).map(|labels| (ring, labels))
    };
    // Lost spaces cause all these faults, and are then the thing to report.
    let (ring, labels) = read().map_err(|error| whitespace::find_loss(&page).unwrap_or(error))?;
    let text = redraw(&mut page, &ring, &labels);
    Ok(Repaired { text, warnings: page.warnings })
}

fn touches_open_tile(page: &Page<'_>, at: Position) -> bool {
    Direction::ALL.into_iter().any(|side| page.get(at.step(side)) == OPEN)
}

fn check_characters(page: &Page<'_>) -> Result<(), Error> {
    let is_foreign = |cell: u8| !(is_tile(cell) | (cell == b' ') | cell.is_ascii_alphabetic());
    let Some(at) = page.find(is_foreign, |at| touches_open_tile(page, at)) else { return Ok(()) };
    let message = format!(
        "{} stands beside an open tile, but is neither a tile nor a letter",
        page.describe(at)
    );
    Err(page
        .error(ErrorKind::BadCharacter, at, message)
        .with_hint("a Donut Maze has only # . spaces and letters; download the input again"))
}

/// The ring and its labels on a blank sheet, with a warning about all that this leaves out.
fn redraw(page: &mut Page<'_>, ring: &Ring, labels: &[Found]) -> Vec<u8> {
    let outline = &ring.outline;
    let (rows, width) = (outline.rows.len() + 2 * MARGIN, outline.columns.len() + 2 * MARGIN);
    let index = |at: Position| {
        let row = at.row.wrapping_add(MARGIN).wrapping_sub(outline.rows.start);
        let column = at.column.wrapping_add(MARGIN).wrapping_sub(outline.columns.start);
        (row < rows && column < width).then(|| row * (width + 1) + column)
    };
    let mut text = [vec![b' '; width], vec![b'\n']].concat().repeat(rows);
    for at in labels.iter().flat_map(Found::letters) {
        index(at).into_iter().for_each(|index| text[index] = page.get(at).to_ascii_uppercase());
    }

    let (mut first_stray, mut strays) = (None, 0);
    for (row, cells) in page.rows.iter().enumerate() {
        for band in ring.bands(row).into_iter().filter(|band| !band.is_empty()) {
            let tiles = &cells.content[band.start - cells.offset..band.end - cells.offset];
            let at = index(Position { row, column: band.start });
            at.into_iter().for_each(|at| text[at..at + tiles.len()].copy_from_slice(tiles));
        }
        for (column, cell) in ring.gaps(row).into_iter().flat_map(|gap| cells.part(gap)) {
            let at = Position { row, column };
            if cell != b' ' && index(at).is_none_or(|index| text[index] == b' ') {
                first_stray.get_or_insert(at);
                strays += 1;
            }
        }
    }
    if let Some(at) = first_stray {
        let message = match strays {
            1 => "ignored a mark that touches no open tile".into(),
            _ => format!("ignored {strays} marks that touch no open tile; this is the first"),
        };
        page.warn(WarningKind::IgnoredMarks, at, message);
    }
    text
}
