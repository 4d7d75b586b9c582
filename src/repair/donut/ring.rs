//! Fitting a ring to the tiles by majority, so that a few damaged rows do not move it.
//!
//! ```text
//!   #########
//!   ###   ###      Most rows fill columns 2 to 10, and leave columns 5 to 7 empty.
//!    ###   ###     ← so this row is shifted
//!   ###   ###  #   ← and this `#` is a mark
//!   #########
//! ```

use std::ops::Range;

use crate::donut::{MARGIN, OPEN, is_tile};
use crate::grid::{Position, Rectangle};
use crate::repair::majority::majority;
use crate::repair::maze_rows::MazeRows;
use crate::text::{find, find_all};

/// Enough rows to outvote a few that are damaged.
const VOTERS: usize = 7;

/// The ring's full width is looked for in this many rows at the top, and as many at the bottom.
const EDGE_ROWS: usize = 3;

/// Whether a row crosses the hole is judged from this many of the hole's columns.
const SAMPLED_COLUMNS: usize = 3;

pub struct Ring {
    pub outline: Rectangle,
    pub hole: Rectangle,
    /// The columns that most rows fill with tiles. Those beside the outline are a filled margin.
    pub filled: Range<usize>,
}

impl Ring {
    /// The ring that most rows agree on.
    pub fn fit(maze: &MazeRows<'_>) -> Self {
        let rows = maze.with_tiles();
        let widest = widest_run_at_the_edges(maze);
        let sides_of = |row: usize| Sides::of(maze.row(row), &widest);

        let spans = rows.clone().filter_map(sides_of).map(|sides| sides.span());
        let filled = majority(spans.take(VOTERS)).unwrap_or_default();

        // The hole is most likely to be met in the middle.
        let middle = rows.start + rows.len() / 2;
        let from_the_middle = (middle..rows.end).chain(rows.start..middle);
        let gaps = from_the_middle.filter_map(sides_of).filter_map(|sides| sides.gap());
        let gap = majority(gaps.take(VOTERS)).unwrap_or_default();

        let rows = first_to_last(rows, |row| sides_of(row).is_some());
        let clamp = |column: usize| column.clamp(filled.start, filled.end);
        let hole = Rectangle {
            rows: first_to_last(rows.clone(), |row| is_mostly_empty(maze, row, &gap)),
            columns: clamp(gap.start)..clamp(gap.end),
        };
        let mut ring = Self { outline: Rectangle { rows, columns: filled.clone() }, hole, filled };
        ring.leave_out_filled_margins(maze);
        ring
    }

    /// Where `#` protects the spaces at a side, the labels that stand among them show the true edge.
    fn leave_out_filled_margins(&mut self, maze: &MazeRows<'_>) {
        let Range { start, end } = self.filled;
        if end - start <= 2 * MARGIN {
            return;
        }
        let is_left_filled = self.covers_a_label(maze, start, start + MARGIN);
        let is_right_filled = self.covers_a_label(maze, end - MARGIN, end - MARGIN - 1);
        if is_left_filled {
            self.outline.columns.start += MARGIN;
        }
        if is_right_filled {
            self.outline.columns.end -= MARGIN;
        }
    }

    /// Whether some row has two letters on the ring from `label_column`, and an open tile for them.
    fn covers_a_label(&self, maze: &MazeRows<'_>, label_column: usize, tile_column: usize) -> bool {
        self.outline.rows.clone().any(|row| {
            let is_covered_letter = |column: usize| {
                let at = Position { row, column };
                maze.get(at).is_ascii_alphabetic() && self.contains(at)
            };
            is_covered_letter(label_column)
                && is_covered_letter(label_column + 1)
                && maze.get(Position { row, column: tile_column }) == OPEN
        })
    }

    #[inline]
    pub fn contains(&self, at: Position) -> bool {
        self.outline.contains(at) && !self.hole.contains(at)
    }

    /// The columns of `row` that lie on the ring: left and right of the hole. Either may be empty.
    pub fn bands(&self, row: usize) -> [Range<usize>; 2] {
        let Range { start, end } = self.outline.columns;
        if !self.outline.rows.contains(&row) {
            [0..0, 0..0]
        } else if self.hole.rows.contains(&row) {
            [start..self.hole.columns.start, self.hole.columns.end..end]
        } else {
            [start..end, end..end]
        }
    }

    /// The places of `row`, whose text is `codes`, that lie off the ring and hold no space.
    #[inline]
    pub fn outsiders(&self, row: usize, codes: &[u8]) -> impl Iterator<Item = Position> {
        let [left, right] = self.bands(row);
        let gaps = [0..left.start, left.end..right.start, right.end..codes.len()];
        gaps.into_iter().flat_map(move |gap| {
            let in_gap = codes.get(gap.start..gap.end.min(codes.len())).unwrap_or_default();
            let offsets = find_all(in_gap, |code| code != b' ');
            offsets.map(move |offset| Position { row, column: gap.start + offset })
        })
    }
}

/// The first run of tiles in a row, and the last if there is more than one.
struct Sides {
    first: Range<usize>,
    last: Option<Range<usize>>,
}

impl Sides {
    /// Runs that lie wholly beside the `widest` one are marks, and do not count.
    fn of(codes: &[u8], widest: &Range<usize>) -> Option<Self> {
        let mut runs = runs(codes).filter(|run| run.start < widest.end && widest.start < run.end);
        Some(Self { first: runs.next()?, last: runs.last() })
    }

    /// The columns from the row's first tile to its last.
    fn span(&self) -> Range<usize> {
        self.first.start..self.last.as_ref().unwrap_or(&self.first).end
    }

    /// The columns between the two sides.
    fn gap(&self) -> Option<Range<usize>> {
        Some(self.first.end..self.last.as_ref()?.start)
    }
}

fn widest_run_at_the_edges(maze: &MazeRows<'_>) -> Range<usize> {
    let top = maze.with_tiles().take(EDGE_ROWS);
    let bottom = maze.with_tiles().rev().take(EDGE_ROWS);
    top.chain(bottom).flat_map(|row| runs(maze.row(row))).max_by_key(Range::len).unwrap_or_default()
}

/// Whether `row` has no tile in most of a sample of `columns`.
fn is_mostly_empty(maze: &MazeRows<'_>, row: usize, columns: &Range<usize>) -> bool {
    let sample = columns.clone().step_by(columns.len() / SAMPLED_COLUMNS + 1);
    let tiles = sample.clone().filter(|&column| is_tile(maze.get(Position { row, column })));
    2 * tiles.count() < sample.len()
}

/// From the first of `rows` that passes `test` to the last.
fn first_to_last(rows: Range<usize>, test: impl Fn(usize) -> bool) -> Range<usize> {
    let Some(first) = rows.clone().find(|&row| test(row)) else { return 0..0 };
    let last = (first..rows.end).rfind(|&row| test(row)).unwrap_or(first);
    first..last + 1
}

/// The columns of each run of tiles in `codes`.
fn runs(codes: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = find(codes, end, is_tile)?;
        end = find(codes, start, |code| !is_tile(code)).unwrap_or(codes.len());
        Some(start..end)
    })
}
