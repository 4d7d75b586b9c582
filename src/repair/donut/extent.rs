//! Which lines are the Donut Maze, and which are titles, underlines and fences around it.

use std::ops::Range;

use super::MARGIN;
use crate::donut::{OPEN, WALL, is_tile};
use crate::repair::page::Spacing;
use crate::repair::recognise::is_donut_row;
use crate::text::Line;

pub struct Extent {
    /// The lines with tiles.
    pub ring: Range<usize>,
    /// Those and the lines of labels above and below them.
    pub maze: Range<usize>,
}

/// `lines` must hold a donut row.
pub fn find(lines: &[Line<'_>], spacing: Spacing) -> Extent {
    // The ring is the best unbroken run of lines with tiles. A banner of `#` is a lesser run.
    let has_tiles = |line: &Line<'_>| line.cells.iter().any(|&cell| is_tile(cell));
    let (mut ring, mut most_tiles, mut first) = (0..0, 0, 0);
    for run in lines.chunk_by(|a, b| has_tiles(a) && has_tiles(b) && spacing.adjoins(*a, *b)) {
        let is_row = |&line: &Line<'_>| is_donut_row(line);
        if let (Some(top), Some(bottom)) =
            (run.iter().position(is_row), run.iter().rposition(is_row))
        {
            let tiles: usize = run[top..=bottom].iter().map(|line| line.cells.len()).sum();
            if tiles > most_tiles {
                (ring, most_tiles) = (first + top..first + bottom + 1, tiles);
            }
        }
        first += run.len();
    }

    // A row with walls and corridors is no title, however far off: it may be a second maze.
    let has_corridors = |&line: &Line<'_>| {
        line.cells.contains(&WALL) && line.cells.contains(&OPEN) && is_donut_row(line)
    };
    ring.start = lines[..ring.start].iter().position(has_corridors).unwrap_or(ring.start);
    ring.end += lines[ring.end..].iter().rposition(has_corridors).map_or(0, |last| last + 1);

    let adjoins_next = |index: usize| spacing.adjoins(lines[index], lines[index + 1]);
    let label_rows = |edge: usize, next: usize| {
        if has_door_toward(lines[edge], lines.get(next)) { MARGIN } else { 0 }
    };
    let above = (0..ring.start).rev().take(label_rows(ring.start, ring.start.wrapping_sub(1)));
    let above = above.take_while(|&index| adjoins_next(index));
    let below = (ring.end..lines.len()).take(label_rows(ring.end - 1, ring.end));
    let below = below.take_while(|&index| adjoins_next(index - 1));
    Extent { maze: ring.start - above.count()..ring.end + below.count(), ring }
}

/// Whether the first or last row of the ring needs the `next` line for its labels. An open corner
/// with a label at its side does not, unless it has a second one there.
fn has_door_toward(edge: Line<'_>, next: Option<&Line<'_>>) -> bool {
    let is_letter = |line: &Line<'_>, column: usize| {
        line.cells.get(column).is_some_and(u8::is_ascii_alphabetic)
    };
    memchr::memchr_iter(OPEN, edge.cells).any(|column| {
        let has_side_label =
            is_letter(&edge, column.wrapping_sub(1)) || is_letter(&edge, column + 1);
        let has_lone_letter = |line: &Line<'_>| {
            [column.wrapping_sub(1), column, column + 1].map(|at| is_letter(line, at))
                == [false, true, false]
        };
        !has_side_label || next.is_some_and(has_lone_letter)
    })
}
