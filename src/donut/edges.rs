//! Finding where the labels must be: at the open tiles on the edges of the ring.
//!
//! ```text
//! e e e e e e e e e
//! e # # e e e # # e       The four edges that run along a row are searched with `memchr`.
//! e # e       e # e       Each other row has two tiles on an edge, or four beside the hole.
//! e # # e e e # # e
//! e e e e e e e e e
//! ```

use std::ops::Range;

use super::parse::OPEN;
use super::ring::Ring;
use super::rows::Rows;
use crate::grid::Position;

/// Lists them in reading order. Returns `None` if there are more than `most`.
#[inline(always)]
pub fn find_open_tiles(
    rows: Rows<'_>,
    ring: &Ring,
    most: usize,
    found: &mut Vec<Position>,
) -> Option<()> {
    let Ring { outline, hole } = ring;
    let left = outline.columns.start;
    let right = outline.columns.end - 1;
    found.clear();
    for row in outline.rows.clone() {
        let mut line = Line { row, text: rows.text_from(row), found };
        if row == outline.rows.start || row == outline.rows.end - 1 {
            line.search(outline.columns.clone(), most);
        } else {
            line.check(left);
            if hole.rows.contains(&row) {
                // Where a side is one tile thick, its inner edge is also its outer.
                if hole.columns.start - 1 > left {
                    line.check(hole.columns.start - 1);
                }
                if hole.columns.end < right {
                    line.check(hole.columns.end);
                }
            } else if row == hole.rows.start - 1 || row == hole.rows.end {
                line.search(hole.columns.clone(), most);
            }
            line.check(right);
        }
        if found.len() > most {
            return None;
        }
    }
    Some(())
}

struct Line<'a> {
    row: usize,
    text: &'a [u8],
    found: &'a mut Vec<Position>,
}

impl Line<'_> {
    #[inline(always)]
    fn check(&mut self, column: usize) {
        if self.text[column] == OPEN {
            self.found.push(Position { row: self.row, column });
        }
    }

    /// Stops once it has found more than `most`.
    fn search(&mut self, columns: Range<usize>, most: usize) {
        for offset in memchr::memchr_iter(OPEN, &self.text[columns.clone()]).take(most + 1) {
            self.found.push(Position { row: self.row, column: columns.start + offset });
        }
    }
}
