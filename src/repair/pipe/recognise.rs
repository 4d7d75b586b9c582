//! Which lines are a Pipe Maze, and which are titles, fences and answers around it.
//!
//! A line in doubt counts as a row. A damaged row then gets its error instead of being dropped.

use std::ops::Range;

use super::{arms_of, is_tile, tile};
use crate::grid::Direction::{East, North, South, West};
use crate::grid::Position;
use crate::pipe::{START, arms};
use crate::repair::Extent;
use crate::repair::recognise::Structure;
use crate::text::{Lines, box_pipe, content, count, find, indent};

/// Without indentation, and without the NULs that a failed write leaves.
fn written(line: &[u8]) -> &[u8] {
    content(&line[..line.iter().rposition(|&code| code != 0).map_or(0, |last| last + 1)])
}

/// At most one character in ten is foreign, and one always may be.
pub fn is_row(line: &[u8]) -> bool {
    let codes = written(line);
    let allowed = (codes.len() / 10).max(1).min(codes.len().saturating_sub(2));
    !codes.is_empty() && codes.iter().filter(|&&code| !is_tile(code)).nth(allowed).is_none()
}

/// A row, or one with something glued to an end, such as an HTML tag.
pub fn has_row(line: &[u8]) -> bool {
    let codes = written(line);
    let ends = [codes.first_chunk::<8>(), codes.last_chunk()];
    let is_maze_like =
        |end: &[u8; 8]| end.iter().all(|&code| arms(code).is_some()) && end.contains(&b'7');
    is_row(line) || ends.into_iter().flatten().any(is_maze_like)
}

/// An underline of dashes, or expected answers: numbers, with a dash for one that is not known.
fn is_decoration(codes: &[u8]) -> bool {
    let is_dash = |&code: &u8| box_pipe(code).unwrap_or(code) == b'-';
    let is_answer = |word: &[u8]| word.iter().all(u8::is_ascii_digit) || word == b"-";
    codes.len() >= 3 && codes.iter().all(is_dash)
        || codes.split(|code| b" ,".contains(code)).all(is_answer)
}

pub fn extent(lines: &Lines<'_>) -> Option<Extent> {
    let codes = |line: usize| content(lines.get(line));
    let is_solid =
        |line: usize| codes(line).iter().all(|&code| is_tile(code)) && !is_decoration(codes(line));
    let is_pair = |upper: usize| {
        is_solid(upper)
            && is_solid(upper.wrapping_add(1))
            && codes(upper).len() == codes(upper + 1).len()
    };
    let is_any_row = |line: usize| is_row(codes(line)) && !is_decoration(codes(line));
    // Every maze has two rows of one length. Without those, this can only serve an error.
    let pair = lines.all().find(|&line| is_pair(line));
    let sample = pair.or_else(|| {
        lines.all().filter(|&line| is_any_row(line)).max_by_key(|&line| codes(line).len())
    })?;
    let width = codes(sample).len();
    // A row belongs to the maze however far off it is: it may be part of a second one.
    let is_sure = |&line: &usize| {
        codes(line).len() == width
            && if width < 8 && pair.is_some() { is_solid(line) } else { is_any_row(line) }
            || is_pair(line)
            || is_pair(line.wrapping_sub(1))
    };
    let mut extent =
        Extent::new(lines, lines.all().find(is_sure)?..lines.all().rfind(is_sure)? + 1);

    // Words such as "Solo" are all tiles in some spelling, so go by how this maze is spelt.
    let maze = lines.text(extent.lines.clone());
    let is_spelt = |code: u8| {
        arms(code).is_some()
            || is_tile(code) && (code >= 0x80 || memchr::memchr(code, maze).is_some())
    };
    let is_damaged_row = |line: usize| {
        let codes = written(lines.get(line));
        let words = if codes.starts_with(b"--") && codes.contains(&b' ') { &[] } else { codes };
        let is_whole = |end: &[u8]| width >= 5 && end.iter().all(|&code| arms(code).is_some());
        let is_glued = words.len() > width
            && (is_whole(&words[..width]) || is_whole(&words[words.len() - width..]));
        let is_mostly = |test: &dyn Fn(u8) -> bool| 2 * count(words, test) >= words.len().max(1);
        let is_full = codes.len() == width
            && count(codes, is_tile) == width
            && indent(lines.get(line)) == indent(lines.get(sample));
        is_full
            || !is_decoration(codes) && (is_glued || is_mostly(&is_tile) && is_mostly(&is_spelt))
    };
    extent.widen(lines, [usize::MAX; 2], is_damaged_row);
    Some(extent)
}

/// Three of the six shapes, and at least three links for each foreign character.
pub fn structure(lines: &Lines<'_>, range: Range<usize>) -> Option<Structure> {
    let (mut shapes, mut pipes, mut links, mut foreign) = (0_u16, 0, 0, 0);
    let (mut above, mut start, mut is_drawn): (&[u8], _, _) = (&[], None, false);
    for line in range {
        let row = if is_row(lines.get(line)) { written(lines.get(line)) } else { &[] };
        let joins = |a: u8, b: u8, [out, back]: [u8; 2]| {
            usize::from(arms_of(a) & out != 0 && arms_of(b) & back != 0)
        };
        for (column, &code) in row.iter().enumerate() {
            shapes |= 1 << arms_of(code);
            pipes += usize::from(arms_of(code) != 0);
            links +=
                joins(code, row.get(column + 1).copied().unwrap_or(0), [East.bit(), West.bit()]);
            links +=
                joins(code, above.get(column).copied().unwrap_or(0), [North.bit(), South.bit()]);
            foreign += usize::from(!is_tile(code));
            is_drawn |= box_pipe(code).is_some();
        }
        let column = find(row, 0, |code| tile(code) == START);
        start = start
            .or(column
                .map(|column| Position { row: line, column: indent(lines.get(line)) + column }));
        above = row;
    }
    // Neither ground nor S is a shape.
    let has_structure = (shapes & 0x7FFE).count_ones() >= 3 && links >= 3 * foreign.max(1);
    // Solvers print their loop without junk or in box characters, and seldom keep its S.
    let is_drawing =
        if start.is_none() { is_drawn || links == pipes } else { is_drawn && foreign > 1 };
    (has_structure && !is_drawing).then_some(Structure { start })
}
