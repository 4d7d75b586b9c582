//! Fitting a ring to the tiles by majority, and finding the first place that departs from it.
//!
//! One stray space before a row leaves a maze that looks solvable and has another answer. Holding
//! every row to the ring is what turns that into an error.

use std::ops::Range;

use super::touches_open_tile;
use crate::donut::{MARGIN, OPEN, is_tile};
use crate::grid::{Direction, Position, Rectangle};
use crate::repair::maze_rows::{MazeRows, majority};
use crate::text::find;
use crate::{Error, ErrorKind};

const CUT_SHORT: &str = "the file may be cut short; download it again";

/// Enough rows to outvote a few that are damaged.
const VOTERS: usize = 7;

pub struct Ring {
    pub outline: Rectangle,
    pub hole: Rectangle,
    /// The columns that most rows fill with tiles. Those beside the outline are a filled margin.
    filled: Range<usize>,
}

impl Ring {
    /// The ring that most rows agree on.
    pub fn vote(maze: &MazeRows<'_>) -> Self {
        let top = maze.extent.tiles.start - maze.extent.lines.start;
        let rows = top..top + maze.extent.tiles.len();
        let edges = rows.clone().take(3).chain(rows.clone().rev().take(3));
        let longest =
            edges.flat_map(|row| runs(maze.row(row))).max_by_key(Range::len).unwrap_or_default();
        // Runs that lie wholly beside the longest are marks, and have no vote.
        let voters = |row: usize| {
            runs(maze.row(row)).filter(|run| run.start < longest.end && longest.start < run.end)
        };
        let ends = |row: usize| {
            let mut runs = voters(row);
            runs.next().map(|first| (first, runs.last()))
        };
        let sides = rows
            .clone()
            .filter_map(ends)
            .map(|(first, last)| first.start..last.unwrap_or(first).end);
        let filled = majority(sides.take(VOTERS)).unwrap_or_default();
        let middle = rows.start + rows.len() / 2;
        let gaps = (middle..rows.end)
            .chain(rows.start..middle)
            .filter_map(ends)
            .filter_map(|(first, last)| Some(first.end..last?.start));
        let gap = majority(gaps.take(VOTERS)).unwrap_or_default();

        let rows = span(rows, |row| voters(row).next().is_some());
        let is_hole_row = |row: usize| {
            let columns = gap.clone().step_by(gap.len() / 3 + 1);
            2 * columns
                .clone()
                .filter(|&column| is_tile(maze.get(Position { row, column })))
                .count()
                < columns.len()
        };
        let clamp = |column: usize| column.clamp(filled.start, filled.end);
        let hole = Rectangle {
            rows: span(rows.clone(), is_hole_row),
            columns: clamp(gap.start)..clamp(gap.end),
        };
        let mut ring = Self { outline: Rectangle { rows, columns: filled.clone() }, hole, filled };
        ring.leave_out_filled_margins(maze);
        ring
    }

    /// Where `#` protects the spaces at a side, the labels that stand among them show the true edge.
    fn leave_out_filled_margins(&mut self, maze: &MazeRows<'_>) {
        let Range { start, end } = self.filled;
        let holds_label = |column: usize, door: usize| {
            self.outline.rows.clone().any(|row| {
                let at = |column: usize| Position { row, column };
                let is_letter = |column| {
                    maze.get(at(column)).is_ascii_alphabetic() && self.contains(at(column))
                };
                is_letter(column) && is_letter(column + 1) && maze.get(at(door)) == OPEN
            })
        };
        if end - start > 2 * MARGIN {
            let [left, right] =
                [holds_label(start, start + MARGIN), holds_label(end - MARGIN, end - MARGIN - 1)];
            self.outline.columns =
                start + MARGIN * usize::from(left)..end - MARGIN * usize::from(right);
        }
    }

    #[inline]
    pub fn contains(&self, at: Position) -> bool {
        self.outline.contains(at) && !self.hole.contains(at)
    }

    /// The columns of `row` that hold tiles: left and right of the hole. Either may be empty.
    fn bands(&self, row: usize) -> [Range<usize>; 2] {
        let Range { start, end } = self.outline.columns;
        match (self.outline.rows.contains(&row), self.hole.rows.contains(&row)) {
            (false, _) => [0..0, 0..0],
            (true, false) => [start..end, end..end],
            (true, true) => [start..self.hole.columns.start, self.hole.columns.end..end],
        }
    }

    /// Visits the places of `row`, whose text is `codes`, that lie off the ring and are not blank.
    #[inline]
    pub fn for_each_outsider(&self, row: usize, codes: &[u8], mut visit: impl FnMut(Position)) {
        let [left, right] = self.bands(row);
        for mut gap in [0..left.start, left.end..right.start, right.end..codes.len()] {
            while let Some(column) =
                find(&codes[..gap.end.min(codes.len())], gap.start, |code| code != b' ')
            {
                visit(Position { row, column });
                gap.start = column + 1;
            }
        }
    }

    /// Whether what stands at `at`, off the ring, is harmless. A tile that lengthens its row is not,
    /// since the character that was added may be anywhere in that row.
    pub fn is_mark(&self, maze: &MazeRows<'_>, at: Position) -> bool {
        let is_in_filled_row = self.outline.rows.contains(&at.row);
        let beside = [self.filled.start.wrapping_sub(1), self.filled.end];
        let lengthens_row = is_in_filled_row && beside.contains(&at.column)
            || self.hole.contains(at)
                && [Direction::West, Direction::East]
                    .iter()
                    .any(|&side| self.contains(at.step(side)));
        let neighbours = Direction::ALL.map(|side| at.step(side));
        let mut on_ring = neighbours.into_iter().filter(|&next| self.contains(next));
        match maze.get(at) {
            OPEN if on_ring.next().is_some() => false,
            code if is_tile(code) => !lengthens_row && !touches_open_tile(maze, at),
            _ => on_ring.all(|next| maze.get(next) != OPEN),
        }
    }

    pub fn check(&self, maze: &MazeRows<'_>) -> Result<(), Error> {
        maze.all().try_for_each(|row| self.check_row(maze, row))?;
        let Rectangle { rows, columns } = &self.outline;
        let (row, message) = match &self.hole.rows {
            hole if hole.is_empty() => (rows.end.max(1) - 1, "the maze ends here, and has no hole"),
            _ if self.outline.surrounds(&self.hole) => return Ok(()),
            hole if hole.start == rows.start => (rows.start, "the ring is open at the top"),
            _ => (rows.end - 1, "the maze ends here, before the ring closes"),
        };
        let at = Position { row, column: columns.start };
        Err(maze.error(ErrorKind::BrokenRing, at, message).with_hint(CUT_SHORT))
    }

    fn check_row(&self, maze: &MazeRows<'_>, row: usize) -> Result<(), Error> {
        let mut band = self.bands(row).into_iter().flatten().map(|column| Position { row, column });
        let missing = band.find(|&at| !is_tile(maze.get(at)));
        let mut extra = None;
        self.for_each_outsider(row, maze.row(row), |at| {
            extra = extra.or((is_tile(maze.get(at)) && !self.is_mark(maze, at)).then_some(at))
        });
        let Some(at) = missing.into_iter().chain(extra).min() else { return Ok(()) };
        let message = if Some(at) == missing {
            format!("the ring needs a tile here, not {}", maze.describe(at))
        } else {
            "this tile lies outside the ring".into()
        };
        let hint = match (missing, extra) {
            (Some(_), Some(_)) => {
                "this row is shifted: a character was added or lost before this point"
            }
            (Some(_), None) if row + 1 == maze.all().end => CUT_SHORT,
            (Some(_), None) => {
                "a tile of this row was lost or overwritten, or an editor wrapped long lines"
            }
            (None, _) => "a character was added to this row, or an editor wrapped long lines",
        };
        Err(maze.error(ErrorKind::BrokenRing, at, message).with_hint(hint))
    }
}

/// From the first of `rows` that passes `test` to the last.
fn span(mut rows: Range<usize>, test: impl Fn(usize) -> bool) -> Range<usize> {
    let first = rows.find(|&row| test(row));
    first.map_or(0..0, |first| first..rows.rfind(|&row| test(row)).unwrap_or(first) + 1)
}

/// The columns of each run of tiles in `row`.
fn runs(row: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = find(row, end, is_tile)?;
        end = find(row, start, |code| !is_tile(code)).unwrap_or(row.len());
        Some(start..end)
    })
}
