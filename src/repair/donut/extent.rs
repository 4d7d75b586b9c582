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
    let label_rows = |edge: usize| if lines[edge].cells.contains(&OPEN) { MARGIN } else { 0 };
    let above = (0..ring.start).rev().take(label_rows(ring.start)).take_while(|&i| adjoins_next(i));
    let below =
        (ring.end..lines.len()).take(label_rows(ring.end - 1)).take_while(|&i| adjoins_next(i - 1));
    Extent { maze: ring.start - above.count()..ring.end + below.count(), ring }
}
