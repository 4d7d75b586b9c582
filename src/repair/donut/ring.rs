//! Fitting a ring to the tiles by majority, and finding the first cell that departs from it.
//!
//! One stray space before a row leaves a maze that looks solvable and has another answer. Holding
//! every row to the ring is what turns that into an error.

use std::ops::Range;

use super::touches_open_tile;
use crate::donut::{OPEN, is_tile};
use crate::grid::{Direction, Position, Rectangle};
use crate::repair::page::{Page, Row, most_common};
use crate::repair::recognise::count;
use crate::{Error, ErrorKind};

const CUT_SHORT: &str = "the file may be cut short; download it again";

pub struct Ring {
    pub outline: Rectangle,
    pub hole: Rectangle,
}

impl Ring {
    /// The ring that the tiles in `rows` form.
    pub fn fit(page: &Page<'_>, rows: Range<usize>) -> Result<Self, Error> {
        let ring = Self::vote(page, rows);
        for row in 0..page.rows.len() {
            ring.check_row(page, row)?;
        }
        if ring.outline.surrounds(&ring.hole) && !ring.hole.rows.is_empty() {
            return Ok(ring);
        }
        let Rectangle { rows, columns } = &ring.outline;
        let (row, message) = match &ring.hole.rows {
            hole if hole.is_empty() => (rows.end - 1, "the maze ends here, and has no hole"),
            hole if hole.start == rows.start => (rows.start, "the ring is open at the top"),
            _ => (rows.end - 1, "the maze ends here, before the ring closes"),
        };
        Err(page
            .error(ErrorKind::BrokenRing, Position { row, column: columns.start }, message)
            .with_hint(CUT_SHORT))
    }

    /// The ring that most rows agree on.
    fn vote(page: &Page<'_>, rows: Range<usize>) -> Self {
        let longest = page.rows[rows.clone()]
            .iter()
            .flat_map(runs)
            .max_by_key(Range::len)
            .unwrap_or_default();
        // Runs that lie wholly beside the longest are marks, and have no vote.
        let voters = |row: usize| {
            runs(&page.rows[row]).filter(|run| run.start < longest.end && longest.start < run.end)
        };
        let (mut sides, mut gaps) = (Vec::new(), Vec::new());
        for row in rows {
            let mut runs = voters(row);
            if let Some(first) = runs.next() {
                let last = runs.last();
                gaps.extend(last.as_ref().map(|last| (first.end, last.start)));
                sides.push((row, first.start, last.unwrap_or(first).end));
            }
        }
        let (left, right) =
            most_common(sides.iter().map(|side| (side.1, side.2))).unwrap_or_default();
        let rows =
            sides.first().map_or(0, |side| side.0)..sides.last().map_or(1, |side| side.0 + 1);
        let (hole_left, hole_right) = most_common(gaps.into_iter()).unwrap_or_default();

        let is_hole_row = |&row: &usize| {
            let tiles =
                page.rows[row].part(hole_left..hole_right).filter(|&(_, cell)| is_tile(cell));
            2 * tiles.count() < hole_right - hole_left
        };
        let mut hole_rows = rows.clone().filter(is_hole_row);
        let hole_rows =
            hole_rows.next().map_or(0..0, |top| top..hole_rows.next_back().unwrap_or(top) + 1);
        Self {
            outline: Rectangle { rows, columns: left..right },
            hole: Rectangle {
                rows: hole_rows,
                columns: hole_left.clamp(left, right)..hole_right.clamp(left, right),
            },
        }
    }

    pub fn contains(&self, at: Position) -> bool {
        self.outline.contains(at) && !self.hole.contains(at)
    }

    /// The columns of `row` that hold tiles: left and right of the hole. Either may be empty.
    pub fn bands(&self, row: usize) -> [Range<usize>; 2] {
        let Range { start, end } = self.outline.columns;
        match (self.outline.rows.contains(&row), self.hole.rows.contains(&row)) {
            (false, _) => [0..0, 0..0],
            (true, false) => [start..end, end..end],
            (true, true) => [start..self.hole.columns.start, self.hole.columns.end..end],
        }
    }

    /// The columns of `row` before, between and after its bands.
    pub fn gaps(&self, row: usize) -> [Range<usize>; 3] {
        let [left, right] = self.bands(row);
        [0..left.start, left.end..right.start, right.end..usize::MAX]
    }

    fn check_row(&self, page: &Page<'_>, row: usize) -> Result<(), Error> {
        let cells = &page.rows[row];
        let is_full = |band: &Range<usize>| {
            let tiles = cells
                .content
                .get(band.start.wrapping_sub(cells.offset)..band.end.wrapping_sub(cells.offset));
            tiles.is_some_and(|tiles| count(tiles, is_tile) == band.len())
        };
        let mut broken_bands = self.bands(row).into_iter().filter(|band| !is_full(band)).flatten();
        let missing = broken_bands.find(|&column| !is_tile(cells.get(column)));
        let mut outside = self.gaps(row).into_iter().flat_map(|gap| cells.part(gap));
        let extra = outside
            .find(|&(column, cell)| is_tile(cell) && !self.is_mark(page, Position { row, column }));
        let extra = extra.map(|(column, _)| column);

        let Some(column) = missing.into_iter().chain(extra).min() else { return Ok(()) };
        let at = Position { row, column };
        let message = if Some(column) == missing {
            format!("the ring needs a tile here, not {}", page.describe(at))
        } else {
            "this tile lies outside the ring".into()
        };
        let hint = match (missing, extra) {
            (Some(_), Some(_)) => {
                "this row is shifted: a character was added or lost before this point"
            }
            (Some(_), None) if row + 1 == page.rows.len() => CUT_SHORT,
            (Some(_), None) => "a tile of this row was lost or overwritten",
            (None, _) => "a character was added to this row, or the file holds more than one maze",
        };
        Err(page.error(ErrorKind::BrokenRing, at, message).with_hint(hint))
    }

    /// Whether a `#` or `.` off the ring is harmless. One that lengthens a row is not, since the
    /// character that was added may be anywhere in that row.
    fn is_mark(&self, page: &Page<'_>, at: Position) -> bool {
        let sides = if page.get(at) == OPEN {
            &Direction::ALL[..]
        } else {
            &[Direction::West, Direction::East]
        };
        !touches_open_tile(page, at) && !sides.iter().any(|&side| self.contains(at.step(side)))
    }
}

/// The columns of each run of tiles in `row`.
fn runs<'a>(row: &Row<'a>) -> impl Iterator<Item = Range<usize>> + use<'a> {
    let (cells, offset, mut end) = (row.content, row.offset, 0);
    std::iter::from_fn(move || {
        let start = end + cells[end..].iter().position(|&cell| is_tile(cell))?;
        end = start + cells[start..].iter().take_while(|&&cell| is_tile(cell)).count();
        Some(offset + start..offset + end)
    })
}
