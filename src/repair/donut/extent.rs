//! Which lines are a Donut Maze, and which are titles, fences and answers around it.
//!
//! ```text
//! # Day 20       a title
//!   #######      2. the top edge: the farthest adjoining line that could be one
//! AA......#      1. the first row with an open tile
//!   #.# #.#
//!   #.....#
//!   ###.###      1. the last such row
//!      Z         3. two lines of labels, if their letters are in line with the edge's open tiles
//!      Z
//! ```

use super::line::{is_edge, is_guard, is_plain, is_row};
use crate::donut::{MARGIN, OPEN, WALL, is_tile};
use crate::repair::extent::Extent;
use crate::text::{Lines, content, count, find};

pub fn find_extent(lines: &Lines<'_>) -> Option<Extent> {
    // A certain row is no title, however far off it is: it may be part of a second maze.
    let first = lines.all().find(|&line| is_certain_row(lines.get(line)))?;
    let last = lines.all().rfind(|&line| is_certain_row(lines.get(line)))?;

    // Rows of solid wall may lie beyond those.
    let mut nearby = Extent::new(lines, first..last + 1);
    if first == last {
        // With only one row, the gaps on both sides of it have to show the spacing.
        nearby.is_double_spaced = lines.gap(first) > 1 && lines.gap(first.saturating_sub(1)) > 1;
    }
    nearby.grow_while(lines, |line| find(line, 0, is_tile).is_some());
    let top = (nearby.lines.start..first).find(|&line| is_edge(lines.get(line))).unwrap_or(first);
    let bottom = (last..nearby.lines.end).rfind(|&line| is_edge(lines.get(line))).unwrap_or(last);

    let mut extent = Extent::new(lines, top..bottom + 1);
    if top > 0 && has_labels_for(lines.get(top - 1), lines.get(top)) {
        for _ in 0..MARGIN {
            extent.grow_upwards(lines);
        }
    }
    if has_labels_for(lines.get(bottom + 1), lines.get(bottom)) {
        for _ in 0..MARGIN {
            extent.grow_downwards(lines);
        }
    }
    Some(extent)
}

/// A row with an open tile, and with a wall or a letter, which a line of dots lacks.
fn is_certain_row(line: &[u8]) -> bool {
    line.contains(&OPEN)
        && (line.contains(&WALL) || line.iter().any(u8::is_ascii_alphabetic))
        && (is_edge(line) || (is_row(line) && is_plain(line)))
}

/// Whether `line`, which lies next to the `edge` of the ring, is part of the margin for its labels.
fn has_labels_for(line: &[u8], edge: &[u8]) -> bool {
    let letters = count(line, |code| code.is_ascii_alphabetic());
    if letters == 0 {
        return matches!(content(line), [only] if is_guard(*only));
    }
    let letters_at_open_tiles = memchr::memchr_iter(OPEN, edge)
        .filter(|&column| line.get(column).is_some_and(u8::is_ascii_alphabetic))
        .count();
    // A line of labels that has slipped sideways is still told from a title by having no words.
    2 * letters_at_open_tiles > letters || (edge.contains(&OPEN) && is_plain(line))
}
