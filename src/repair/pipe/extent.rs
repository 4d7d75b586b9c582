//! Which lines are the Pipe Maze, and which are titles, underlines and fences around it.
//!
//! A line in doubt counts as a row. A damaged row then gets its error instead of being dropped.

use std::ops::Range;

use crate::pipe::arms;
use crate::repair::page::{Spacing, most_common};
use crate::repair::recognise::{count, is_pipe_row, pipe_tile};
use crate::text::{Line, box_shape};

/// `lines` must hold a pipe row.
pub fn find(lines: &[Line<'_>], spacing: Spacing) -> Range<usize> {
    let pipe_rows = || lines.iter().copied().filter(|&line| is_pipe_row(line));
    let width = most_common(
        pipe_rows().filter(|line| !is_rule(line.content())).map(|line| line.content().len()),
    );
    let is_full_row =
        |line: Line<'_>| width.is_none_or(|w| w == line.content().len()) && is_pipe_row(line);

    // Words such as "Solo" are pipe rows by the lenient rule, so judge by how this maze is spelt.
    let mut spelling: [bool; 256] =
        std::array::from_fn(|cell| arms(cell as u8).or(box_shape(cell as u8)).is_some());
    for line in pipe_rows().filter(|&line| is_full_row(line)) {
        line.cells.iter().for_each(|&cell| spelling[usize::from(cell)] = true);
    }
    let tiles_in = |cells: &[u8]| {
        count(cells, |cell| spelling[usize::from(cell)] && pipe_tile(cell).is_some())
    };

    // Any line of tiles belongs to the maze, however far off: it may be part of a second one.
    let is_row = |&line: &Line<'_>| {
        let cells = line.content();
        let only_tiles = cells.len() >= 2 && tiles_in(cells) == cells.len();
        (is_full_row(line) || only_tiles) && !is_rule(cells)
    };
    let could_be_row = |line: Line<'_>| {
        let cells = line.content();
        let words = if Some(cells.len()) == width { cells } else { without_rules(cells) };
        !words.is_empty() && 2 * tiles_in(words) >= words.len()
    };
    let mut start = lines.iter().position(is_row).unwrap_or(0);
    let mut end = lines.iter().rposition(is_row).unwrap_or(start) + 1;
    while start > 0
        && spacing.adjoins(lines[start - 1], lines[start])
        && could_be_row(lines[start - 1])
    {
        start -= 1;
    }
    while end < lines.len()
        && spacing.adjoins(lines[end - 1], lines[end])
        && could_be_row(lines[end])
    {
        end += 1;
    }
    start..end
}

/// An underline of dashes.
fn is_rule(cells: &[u8]) -> bool {
    cells.len() >= 3 && cells.iter().all(|&cell| box_shape(cell).unwrap_or(cell) == b'-')
}

/// What is left of `--- Day 10 ---` without its dashes.
fn without_rules(cells: &[u8]) -> &[u8] {
    if !(is_rule(cells) || cells.starts_with(b"--") && cells.contains(&b' ')) {
        return cells;
    }
    let is_text = |&cell: &u8| box_shape(cell).unwrap_or(cell) != b'-';
    let end = cells.iter().rposition(is_text).map_or(0, |last| last + 1);
    &cells[cells.iter().position(is_text).unwrap_or(0)..end]
}
