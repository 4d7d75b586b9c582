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

use super::label::Label;
use super::parse::OPEN;
use super::ring::Ring;
use super::rows::Rows;
use crate::grid::Position;

/// Each of these tiles needs a label, and no label stands more than twice.
const MOST_OPEN_TILES: usize = 2 * Label::COUNT;

/// Lists them in reading order. Returns `None` if there are too many to have a label each.
pub fn find_open_tiles(rows: Rows<'_>, ring: &Ring, found: &mut Vec<Position>) -> Option<()> {
    let Ring { outline, hole } = ring;
    let top = outline.rows.start;
    let bottom = outline.rows.end - 1;
    let above_hole = hole.rows.start - 1;
    let below_hole = hole.rows.end;
    let left = outline.columns.start;
    let right = outline.columns.end - 1;
    let left_of_hole = hole.columns.start - 1;
    let right_of_hole = hole.columns.end;

    found.clear();
    let mut edges = Edges { rows, found };
    edges.search(top, outline.columns.clone())?;
    if above_hole > top {
        edges.check(top + 1..above_hole, [left, right])?;
        edges.search_between_sides(above_hole, ring)?;
    }
    edges.check(hole.rows.clone(), [left, left_of_hole, right_of_hole, right])?;
    if below_hole < bottom {
        edges.search_between_sides(below_hole, ring)?;
        edges.check(below_hole + 1..bottom, [left, right])?;
    }
    edges.search(bottom, outline.columns.clone())
}

/// Each method returns `None` once too many tiles have been found.
struct Edges<'a> {
    rows: Rows<'a>,
    found: &'a mut Vec<Position>,
}

impl Edges<'_> {
    /// Looks at the edges that run down these `columns`.
    #[inline(always)]
    fn check<const N: usize>(&mut self, rows: Range<usize>, columns: [usize; N]) -> Option<()> {
        for row in rows {
            let text = self.rows.text_from(row);
            for column in columns {
                if text[column] == OPEN {
                    self.add(Position { row, column })?;
                }
            }
        }
        Some(())
    }

    /// Looks at an edge that runs along a row.
    fn search(&mut self, row: usize, columns: Range<usize>) -> Option<()> {
        let text = self.rows.text_from(row);
        for offset in memchr::memchr_iter(OPEN, &text[columns.clone()]) {
            self.add(Position { row, column: columns.start + offset })?;
        }
        Some(())
    }

    /// Looks at the row just above or below the hole, which also crosses both outer sides.
    fn search_between_sides(&mut self, row: usize, ring: &Ring) -> Option<()> {
        self.check(row..row + 1, [ring.outline.columns.start])?;
        self.search(row, ring.hole.columns.clone())?;
        self.check(row..row + 1, [ring.outline.columns.end - 1])
    }

    #[inline(always)]
    fn add(&mut self, at: Position) -> Option<()> {
        // Where a side is one tile thick, its inner edge is also its outer.
        if self.found.last() != Some(&at) {
            self.found.push(at);
        }
        (self.found.len() <= MOST_OPEN_TILES).then_some(())
    }
}
