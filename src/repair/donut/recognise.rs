//! Which lines are a Donut Maze, and which are titles, fences and answers around it.

use std::ops::Range;

use crate::donut::{Label, MARGIN, OPEN, WALL, is_tile};
use crate::grid::{Direction, Position};
use crate::repair::Extent;
use crate::repair::recognise::Structure;
use crate::text::{Lines, content, count, find, is_blank};

/// Nothing but tiles, blanks, guards such as `|`, and letters that make no word.
fn is_plain(line: &[u8]) -> bool {
    let mut words = line.split(|&code| is_tile(code) || is_blank(code) || b"|_\0".contains(&code));
    words.all(|word| word.len() <= 2 && word.iter().all(u8::is_ascii_alphabetic))
}

fn has_tiles(line: &[u8], least: usize) -> bool {
    let tiles = count(line, is_tile);
    tiles >= least && 2 * tiles >= count(line, |code| !is_blank(code) & (code != 0))
}

pub fn is_row(line: &[u8]) -> bool {
    has_tiles(line, 2) || count(line, is_tile) >= 2 && is_plain(line)
}

pub fn is_row_or_labels(line: &[u8]) -> bool {
    has_tiles(line, 2) || is_plain(line)
}

/// Whether `line` could be the top or bottom of a ring. In a tiny one, labels outnumber the tiles.
fn is_edge(line: &[u8]) -> bool {
    let has_run =
        |codes: &[u8]| codes.windows(3).any(|three| three.iter().all(|&code| is_tile(code)));
    let is_tiny_edge = |word: &[u8]| has_run(word) && word.contains(&OPEN) && is_plain(word);
    has_run(line) && has_tiles(line, 3) || line.split(|&code| is_blank(code)).any(is_tiny_edge)
}

pub fn extent(lines: &Lines<'_>) -> Option<Extent> {
    // A row with an open tile is no title, however far off it is: it may be part of a second maze.
    let is_sure = |&line: &usize| {
        let line = lines.get(line);
        let has_more = line.contains(&WALL) || line.iter().any(u8::is_ascii_alphabetic);
        line.contains(&OPEN) && has_more && (is_edge(line) || is_row(line) && is_plain(line))
    };
    let (first, last) = (lines.all().find(is_sure)?, lines.all().rfind(is_sure)?);
    // Solid walls may lie beyond those rows.
    let mut walls = Extent::new(lines, first..last + 1);
    walls.is_double_spaced |=
        first == last && lines.gap(first) > 1 && lines.gap(first.max(1) - 1) > 1;
    walls.widen(lines, [usize::MAX; 2], |line| find(lines.get(line), 0, is_tile).is_some());
    let is_edge = |&line: &usize| is_edge(lines.get(line));
    let top = (walls.lines.start..first).find(is_edge).unwrap_or(first);
    let bottom = (last..walls.lines.end).rfind(is_edge).unwrap_or(last);

    let mut extent = Extent::new(lines, top..bottom + 1);
    let label_lines =
        |edge: usize, next: usize| usize::from(has_labels(lines, edge, next)) * MARGIN;
    extent.widen(
        lines,
        [label_lines(top, top.wrapping_sub(1)), label_lines(bottom, bottom + 1)],
        |_| true,
    );
    Some(extent)
}

/// Whether the `next` line holds labels for the `edge` of the ring: most of its letters are in line
/// with open tiles, or it has no words, as when it has slipped or holds only a guard.
fn has_labels(lines: &Lines<'_>, edge: usize, next: usize) -> bool {
    let (edge, line) = (lines.get(edge), lines.get(next));
    let letters = count(line, |code| code.is_ascii_alphabetic());
    let doors = memchr::memchr_iter(OPEN, edge);
    let in_line =
        doors.filter(|&column| line.get(column).is_some_and(u8::is_ascii_alphabetic)).count();
    let is_margin =
        if letters > 0 { edge.contains(&OPEN) } else { matches!(content(line), [b'|' | b'_']) };
    2 * in_line > letters || is_margin && is_plain(line)
}

/// A wall, and `AA`, `ZZ` or two different labels. A label is two letters in line with an open tile
/// of a row. A blank lies beyond them, and the outer one touches no tile.
pub fn structure(lines: &Lines<'_>, range: Range<usize>) -> Option<Structure> {
    let code = |at: Position| lines.code(at.row, at.column);
    let (mut labels, mut start, mut has_wall) = (Vec::new(), None, false);
    for row in range.filter(|&line| is_row(lines.get(line))) {
        has_wall |= lines.get(row).contains(&WALL);
        for (column, side) in memchr::memchr_iter(OPEN, lines.get(row))
            .flat_map(|column| Direction::ALL.map(|side| (column, side)))
        {
            let near = Position { row, column }.step(side);
            let far = near.step(side);
            let Some(label) =
                Label::read(side, code(near).to_ascii_uppercase(), code(far).to_ascii_uppercase())
            else {
                continue;
            };
            let is_clear = Direction::ALL.iter().all(|&way| !is_tile(code(far.step(way))));
            // Where lines were wrapped, other rows have moved in above and below.
            let is_wrapped = far.row == row
                && !is_tile(code(far.step(side)))
                && is_plain(lines.get(row))
                && lines.get(row).len() >= 40;
            let is_in_a_word = far.row != row && !is_row_or_labels(lines.get(far.row));
            if code(far.step(side)) == b' '
                && (is_clear || is_wrapped)
                && !is_in_a_word
                && !labels.contains(&label)
            {
                start = start.or((label == Label::START).then_some(near.min(far)));
                labels.push(label);
            }
        }
    }
    let has_labels = labels.len() >= 2 || labels.iter().any(|label| !label.is_portal());
    (has_wall && has_labels).then_some(Structure { start })
}
