//! Which lines are a Pipe Maze, and which are titles, fences and answers around it.
//!
//! ```text
//! --- Day 10 ---    a title
//! .F?               3. a damaged row: it adjoins the maze, and is mostly tiles
//! .S-7.             1. the sample: the first of two sound rows of one length
//! .|.|.
//! .|?|.
//! .L-J.             2. the last certain row: all that lies between belongs to the maze
//! 77                an answer
//! ```
//!
//! A line in doubt counts as a row. A damaged row then gets its error instead of being dropped.

use std::cell::LazyCell;

use super::line::{are_all_tiles, are_official_tiles, is_decoration, is_row, written};
use super::spelling::{is_box_drawing, is_official_tile, is_tile};
use crate::repair::extent::Extent;
use crate::text::{Lines, content, count, indent};

/// In a maze narrower than this, a short title could be as wide as a row and nearly all tiles.
const NARROW: usize = 8;

/// In a maze narrower than this, a title could begin or end with a row's worth of tiles by chance.
const NARROWEST_WITH_ATTACHED_TEXT: usize = 5;

/// A row that shows what the others should look like.
struct Sample {
    width: usize,
    indent: usize,
    /// Whether it and the next row are sound. Otherwise the maze is damaged throughout.
    is_sound: bool,
}

pub fn find(lines: &Lines<'_>) -> Option<Extent> {
    let sample = find_sample(lines)?;

    // A certain row belongs to the maze however far off it is: it may be part of a second one.
    let first = lines.all().find(|&line| is_certain_row(lines, line, &sample))?;
    let last = lines.all().rfind(|&line| is_certain_row(lines, line, &sample))?;
    let mut extent = Extent::new(lines, first..last + 1);

    let spelling = LazyCell::new(|| Spelling::of(lines.text(first..last + 1)));
    extent.grow_while(lines, |line| {
        if is_full_row(line, &sample) {
            return true;
        }
        let codes = written(line);
        if is_decoration(codes) || is_title_in_dashes(codes) {
            return false;
        }
        is_row_with_attached_text(codes, sample.width)
            || (is_mostly(codes, is_tile) && is_mostly(codes, |code| spelling.has(code)))
    });
    Some(extent)
}

/// Every legal maze has two sound rows of one length. Without those, the longest row is taken,
/// which can only serve to explain an error.
fn find_sample(lines: &Lines<'_>) -> Option<Sample> {
    let width_of = |line: usize| content(lines.get(line)).len();
    let sound = lines.all().find(|&line| begins_sound_pair(lines, line));
    let line = match sound {
        Some(line) => line,
        None => {
            let rows = lines.all().filter(|&line| is_undecorated_row(lines.get(line)));
            rows.max_by_key(|&line| width_of(line))?
        }
    };
    Some(Sample {
        width: width_of(line),
        indent: indent(lines.get(line)),
        is_sound: sound.is_some(),
    })
}

fn is_certain_row(lines: &Lines<'_>, line: usize, sample: &Sample) -> bool {
    if begins_sound_pair(lines, line) || (line > 0 && begins_sound_pair(lines, line - 1)) {
        return true;
    }
    let line = lines.get(line);
    if content(line).len() != sample.width {
        return false;
    }
    if sample.is_sound && sample.width < NARROW {
        is_sound_row(line)
    } else {
        is_undecorated_row(line)
    }
}

/// Whether `line` and the next one are sound rows of one length.
fn begins_sound_pair(lines: &Lines<'_>, line: usize) -> bool {
    let upper = content(lines.get(line));
    let lower = content(lines.get(line + 1));
    upper.len() == lower.len() && is_sound_row(upper) && is_sound_row(lower)
}

fn is_sound_row(line: &[u8]) -> bool {
    let codes = content(line);
    are_all_tiles(codes) && !is_decoration(codes)
}

fn is_undecorated_row(line: &[u8]) -> bool {
    is_row(line) && !is_decoration(content(line))
}

/// Whether `line` fits the grid exactly. It is then a row, even if it is all dashes or sevens.
fn is_full_row(line: &[u8], sample: &Sample) -> bool {
    let codes = written(line);
    codes.len() == sample.width && are_all_tiles(codes) && indent(line) == sample.indent
}

/// Such as `--- Day 10 ---`, which is mostly tiles.
fn is_title_in_dashes(codes: &[u8]) -> bool {
    codes.starts_with(b"--") && codes.contains(&b' ')
}

/// Whether `codes` are a whole row with something before or after it, such as `<pre>`.
fn is_row_with_attached_text(codes: &[u8], width: usize) -> bool {
    if width < NARROWEST_WITH_ATTACHED_TEXT || codes.len() <= width {
        return false;
    }
    are_official_tiles(&codes[..width]) || are_official_tiles(&codes[codes.len() - width..])
}

/// Whether at least half of `codes` match.
fn is_mostly(codes: &[u8], matches: impl Fn(u8) -> bool) -> bool {
    !codes.is_empty() && 2 * count(codes, matches) >= codes.len()
}

/// The characters that one maze is written in. A word such as "Solo" is all tiles in some spelling,
/// so lower case, `I` and `O` count as tiles only beside a maze that uses them.
struct Spelling {
    occurs: [bool; 256],
}

impl Spelling {
    fn of(maze: &[u8]) -> Self {
        let mut occurs = [false; 256];
        for &code in maze {
            occurs[usize::from(code)] = true;
        }
        Self { occurs }
    }

    fn has(&self, code: u8) -> bool {
        is_official_tile(code)
            || is_box_drawing(code)
            || (is_tile(code) && self.occurs[usize::from(code)])
    }
}
